import json
from pathlib import Path

import pytest
from helpers import near_victory

from tabletop_rules import diplomacy as dip


@pytest.fixture
def analyse(run):
    """France missed a forced win."""
    dip.Game(near_victory(FRANCE="A BUR, A TYR", GERMANY="A MUN")).play({}).save("game.json")
    return lambda *arguments: run("analyse", "--game", "game.json", "--effort", 5000, *arguments)


def test_a_past_turn_is_set_beside_what_was_played(analyse):
    result = analyse("--phase", "F1910M", "--picture", "answer.svg")
    mixes, played = (block.splitlines() for block in result.stdout.split("\n\n"))
    assert mixes[0] == "Analysis of F1910M"
    assert mixes[2].split()[:3] == ["FRANCE", "1.000", "0.000"]
    assert played[2].startswith("FRANCE")
    assert played[2].endswith("no orders")
    assert float(played[2].split()[2]) < 0
    assert "F1910M: the likeliest orders" in Path("answer.svg").read_text("utf-8")


def test_json_has_orders_that_can_be_played(analyse):
    france = json.loads(analyse("--phase", "last", "--json").stdout)["powers"]["FRANCE"]
    assert france["played"]["value"] < france["value"] == 1
    start = dip.Game.load("game.json").states[0]
    assert dip.resolve(start, {"FRANCE": france["mix"][0]["orders"]}).state.power_at("MUN") == "FRANCE"


def test_by_default_it_takes_the_present_phase(analyse):
    assert analyse().stdout.startswith("Analysis of W1910A\n")
    assert "played" not in analyse("--json").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(("--phase", "S1901M"), "S1901M"), (("--picture", "a.pdf"), ".svg or .png"), (("--top", 0), "--top")],
)
def test_bad_input_is_refused(analyse, arguments, message):
    result = analyse(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
