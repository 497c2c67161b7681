import json
from pathlib import Path

from helpers import ROOT

CASE = {"id": "walk", "phase": "S1901M", "units": {"ITALY": ["A ROM"]}}


def line(where):
    return (
        json.dumps({**CASE, "steps": [{"orders": {"ITALY": ["A ROM - APU"]}, "units": {"ITALY": [where]}}]})
        + "\n"
    )


def test_a_folder_of_cases_passes(run):
    result = run("replay", ROOT / "tests/datc")
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.endswith(", 0 failed\n")


def test_a_folder_may_hold_the_map_of_its_cases(run):
    Path("mine.yaml").write_bytes((ROOT / "maps/standard.yaml").read_bytes())
    Path("a.jsonl").write_text(json.dumps({**CASE, "map": "mine.yaml", "steps": []}))
    assert run("replay", ".").stdout == "1 passed (0 steps), 0 failed\n"


def test_a_difference_exits_with_1(run):
    Path("a.jsonl").write_text(line("A APU") + line("A ROM"))
    result = run("replay", "a.jsonl")
    assert result.exit_code == 1
    assert "FAILED walk (a.jsonl:2), step 1" in result.stdout
    assert result.stdout.endswith("1 passed (1 step), 1 failed\n")


def test_bad_input_exits_with_2_and_the_rest_still_runs(run):
    Path("a.jsonl").write_text("{\n" + line("A APU"))
    Path("empty.yaml").write_text("# nothing\n")
    result = run("replay", "missing.yaml", "empty.yaml", "a.jsonl")
    assert result.exit_code == 2
    for words in ("cannot read missing.yaml", "empty.yaml holds no cases", "a.jsonl: line 1"):
        assert words in result.stderr
    assert result.stdout == "1 passed (1 step), 0 failed, 3 unreadable\n"
