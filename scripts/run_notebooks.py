"""Run the named notebooks, or all of them, and store their outputs in them.

python scripts/run_notebooks.py [NOTEBOOK...]
"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient


def run(path: Path) -> nbformat.NotebookNode:
    """Run a notebook, and drop the output that varies: timings, progress bars and compiler notices.

    A widget cannot work without its kernel, so only its plain picture is kept.
    """
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook, timeout=900, record_timing=False, coalesce_streams=True, store_widget_state=False
    ).execute()
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [output for output in cell.outputs if output.get("name") != "stderr"]
            for output in cell.outputs:
                output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    return notebook


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:] or sorted(Path(__file__).parent.parent.glob("notebooks/*.ipynb"))):
        nbformat.write(run(path), path)
