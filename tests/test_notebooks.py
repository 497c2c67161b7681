import json
import runpy

import pytest
from helpers import CORPUS, ROOT, needs_corpus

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
def test_a_notebook_runs_anywhere_and_is_stored_with_its_outputs(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TABLETOP_ARCHIVE", raising=False)
    stored, fresh = json.loads(path.read_text(encoding="utf-8")), run(path)
    assert kinds_of_output(fresh) == kinds_of_output(stored)
    assert printed(fresh).split()[:20] == printed(stored).split()[:20]
    assert path.stat().st_size < 500_000


@needs_corpus
def test_the_opening_study_takes_an_archive(monkeypatch):
    monkeypatch.setenv("TABLETOP_ARCHIVE", str(CORPUS / "diplomacy/games/cicero.jsonl"))
    assert " of 40: " in printed(run(ROOT / "notebooks/openings.ipynb"))
