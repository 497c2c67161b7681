"""A name in a file, a game or a map never reaches the terminal as a command to it."""

import json
import sys
from pathlib import Path

import pytest

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="file names cannot hold control characters")
NAME, SPELT = "x\x1b]0;title\a\r\x9b", r"x\x1b]0;title\x07\r\x9b"


@pytest.mark.parametrize(
    "command",
    [
        "replay NAME.none",
        "replay cases",
        "replay failing.json",
        "replay unread.json",
        "check NAME.txt",
        "check --map map.json",
        "adjudicate --map map.json",
        "draw NAME.doc",
        "game status NAME.json",
        "game new club.json --map map.json",
        "game new club.json NAME",
        "--NAME",
        "dupli play --lang ja --NAME",
    ],
)
def test_names_are_spelt_out(run, command):
    Path("cases").mkdir()
    Path("cases", f"{NAME}.bak").write_text("?")
    Path(f"{NAME}.txt").write_text("A Par - Bux")
    dip.Game(dip.start()).save(f"{NAME}.json")
    step = {"orders": {}, "units": {"ITALY": ["A NAP"]}}
    case = {"id": NAME, "phase": "S1901M", "units": {"ITALY": ["A ROM"]}, "steps": [step]}
    Path("failing.json").write_text(json.dumps(case))
    record = dip.Game(dip.start(), id=NAME).play({}).to_diplomacy_package() | {"rules": ["NO_CHECK"]}
    record["phases"][0]["orders"]["FRANCE"] = ["A PAR S"]
    Path("unread.json").write_text(json.dumps(record))
    board = {"name": "mine", "extends": "standard", "powers": {"FRANCE": {"name": NAME}}}
    Path("map.json").write_text(json.dumps(board))

    output = run(*(word.replace("NAME", NAME) for word in command.split()), input="A Par H").output
    assert SPELT in output
    assert output.replace("\n", "").isprintable()


def test_the_librarys_errors_spell_them_out_too():
    with pytest.raises(RulesError) as caught:
        dip.Game.load(NAME)
    assert str(caught.value).startswith(f"cannot read {SPELT}: ")


@pytest.mark.filterwarnings("default")
def test_the_warning_about_a_file_that_was_passed_over(run):
    Path("games").mkdir()
    dip.Game(dip.start()).save("games/a.json")
    Path(f"games/{NAME}.zip").write_bytes(b"PK\x03\x04")
    result = run("draw", "out.svg", "--game", "games")
    assert (result.exit_code, result.stderr.startswith(f"no games were read from {SPELT}.zip")) == (0, True)
