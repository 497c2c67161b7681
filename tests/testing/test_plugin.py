"""The plugin checks the same files as `replay`."""

import gzip
import json
from pathlib import Path

import pytest
import yaml
from helpers import ROOT

from tabletop_rules import diplomacy as dip
from tabletop_rules.testing.plugin import _matches

PLUGIN = ("-p", "tabletop_rules.testing.plugin")
STEP = {"orders": {"ITALY": ["A ROM - APU"]}, "units": {"ITALY": ["A ROM"]}}
FAILING = json.dumps({"id": "walk", "phase": "S1901M", "units": {"ITALY": ["A ROM"]}, "steps": [STEP]})
NAMES = ["a.jsonl.gz", "b.ndjson", "C.JSON", "D.YML.GZ", "deeper/e.yaml", "f.dat", "g"]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(text.encode()) if path.suffix.lower() == ".gz" else text.encode())


def test_both_check_the_same_files_and_name_those_they_pass_over(pytester, run):
    cases, board = pytester.path / "cases", (ROOT / "maps/standard.yaml").read_text(encoding="utf-8")
    for name in [*NAMES, "old.yaml.bak"]:
        write(cases / name, FAILING)
    write(cases / "map.yaml.gz", board)
    write(cases / "map.json", json.dumps(yaml.safe_load(board)))
    write(cases / "README.md", "Our cases.")
    write(cases / "b.jsonl.zst", "packed")
    tested, replayed = pytester.runpytest(*PLUGIN, pytester.path), run("replay", cases)
    tested.assert_outcomes(failed=len(NAMES))
    assert replayed.stdout.endswith(f"0 passed (0 steps), {len(NAMES)} failed\n")
    for lines in (tested.outlines, replayed.stderr.splitlines()):
        named = [line.partition(": ")[2] for line in lines if line.startswith("Passed over")]
        assert named == [str(cases / "b.jsonl.zst"), str(cases / "old.yaml.bak")]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("mine.CASES.jsonl.gz", []),
        ("mine.jsonl.gz", ["mine.jsonl.gz"]),
        ("mine.dat", ["mine.dat"]),
        ("ours/B.JSONL.gz", ["-o", "diplomacy_cases=ours/*.jsonl"]),
    ],
)
def test_a_file_outside_a_folder_of_cases(pytester, name, options):
    write(pytester.path / name, FAILING)
    pytester.runpytest(*PLUGIN, *options).assert_outcomes(failed=1)


def test_another_programs_game_is_checked(pytester):
    game = dip.Game(dip.start()).play({"ITALY": ["A ROM - APU"]}).play({})
    record = json.dumps(game.to_diplomacy_package())
    write(pytester.path / "cases/right.json", record)
    write(pytester.path / "cases/wrong.json", record.replace("A ROM - APU", "A ROM - TUS"))
    pytester.runpytest(*PLUGIN).assert_outcomes(passed=1, failed=1)
    pytester.makepyfile(theirs="def nobody_moves(state, orders): return {'units': state['units']}")
    pytester.runpytest(*PLUGIN, "--adjudicator=theirs:nobody_moves").assert_outcomes(failed=2)


@pytest.mark.parametrize("suffix", [".gz", ".bz2", ".XZ"])
def test_a_pattern_ignores_compression(suffix):
    assert _matches(Path(f"games/a.yaml{suffix}"), ["games/*.yaml"])
    assert not _matches(Path(f"games/a.json{suffix}"), ["games/*.yaml"])
