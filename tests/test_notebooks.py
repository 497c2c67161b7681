import json
import runpy

import pytest
from helpers import CORPUS, ROOT

NOTEBOOKS = sorted(ROOT.glob("notebooks/*.ipynb"))
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
run = runpy.run_path(ROOT / "scripts/run_notebooks.py")["run"]


def kinds_of_output(notebook):
    return [
        [sorted(output.get("data", ["text"])) for output in cell.get("outputs", [])]
        for cell in notebook["cells"]
    ]


def printed(notebook):
    return "".join(
        "".join(output.get("text", "")) for cell in notebook["cells"] for output in cell.get("outputs", [])
    )


@each_notebook
def test_a_notebook_is_stored_with_its_outputs(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if path.stem == "openings":
        if CORPUS is None:
            pytest.skip("its outputs come from the archive of the outside corpus")
        monkeypatch.setenv("TABLETOP_ARCHIVE", str(CORPUS / "archive/droidippy.jsonl.gz"))
    stored, fresh = json.loads(path.read_text(encoding="utf-8")), run(path)
    assert kinds_of_output(fresh) == kinds_of_output(stored)
    assert printed(fresh).split()[:20] == printed(stored).split()[:20]
    assert path.stat().st_size < 500_000


def test_the_opening_study_runs_without_an_archive(monkeypatch):
    monkeypatch.delenv("TABLETOP_ARCHIVE", raising=False)
    assert printed(run(ROOT / "notebooks/openings.ipynb")).count("This needs an archive.") == 2
