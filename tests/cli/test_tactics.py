import json
import sys
from pathlib import Path

import pytest
from helpers import position

from tabletop_rules import diplomacy as dip

GAME = ("--game", "game.json", "--side", "austria")
HOME = (*GAME, "--phase", "S1901M", "--hold", "BUD,SER", "--hold", "vie")
STANDOFF = "A SER - BUD\nA VIE - BUD"


@pytest.fixture
def tactics(run):
    state = position(AUSTRIA="A SER, A VIE", RUSSIA="A GAL, A RUM")
    dip.Game(state).play({"AUSTRIA": STANDOFF.splitlines()}).save("game.json")
    return lambda *arguments, **options: run("tactics", *arguments, **options)


def test_a_refutation_is_explained_and_drawn(tactics):
    result = tactics("refute", *HOME, "--picture", "answer.svg", input=STANDOFF)
    assert result.exit_code == 1
    assert result.stdout.startswith("These orders can be beaten.\nNot met: --hold ")
    assert "- BUD succeeded: its attack of 2" in result.stdout
    assert "These orders can be beaten." in Path("answer.svg").read_text("utf-8")
    assert tactics("refute", *HOME, "--played").stdout == result.stdout


def test_a_refutation_as_json_is_a_step_that_replays(tactics):
    step = json.loads(tactics("refute", *HOME, "--played", "--json").stdout)["refutation"]
    after = dip.resolve(dip.Game.load("game.json").states[0], step["orders"]).state
    assert "RUSSIA" in map(after.power_at, ["BUD", "SER", "VIE"])


def test_only_the_parts_that_fail_are_named(run):
    """No unit goes to Brest, France has at most Belgium and its three centres, and Portugal is far off."""
    dip.Game(position("F1901M", FRANCE="A BEL, A PIC, A GAS", GERMANY="A BUR")).save("game.json")
    question = ("--game", "game.json", "--side", "France", "--hold", "POR", "--take", "BRE", "--centers", 5)
    result = run("tactics", "refute", *question, input="A GAS - BUR\nA PIC S A GAS - BUR")
    assert result.stdout.startswith("These orders can be beaten.\nNot met: --take BRE --centers 5\n")


def test_a_sheet_with_free_text_needs_consent(tactics):
    sheet = f"{STANDOFF}\n(unless Russia objects)"
    result = tactics("refute", *HOME, input=sheet)
    assert (result.exit_code, result.stdout) == (2, "")
    assert all(words in result.stderr for words in ("A SER - BUD", "unless Russia objects", "--accept"))
    result = tactics("refute", *HOME, "--accept", input=sheet)
    assert (result.exit_code, result.stdout) == (1, tactics("refute", *HOME, input=STANDOFF).stdout)
    assert "unless Russia objects" in result.stderr


def test_safe_orders_are_shown_as_read_and_an_illegal_one_is_named(tactics):
    result = tactics("refute", *GAME, "--take", "VIE", input="A VIE - MOS")
    assert (result.exit_code, result.stdout.splitlines()[0]) == (0, "No enemy orders beat these.")
    assert "Without an order: A SER." in result.stdout
    assert "A VIE - MOS is illegal" in result.stderr


def test_a_guarantee(tactics):
    result = tactics("guarantee", *GAME, "--take", "GRE", "--keep", "VIE", "--picture", "answer.svg")
    assert (result.exit_code, result.stdout.splitlines()[2:]) == (
        0,
        ["Austria", "  A SER - GRE", "  A VIE H"],
    )
    assert "A SER - GRE" in Path("answer.svg").read_text("utf-8")
    result = tactics("guarantee", *HOME, "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (1, {"orders": None})


def test_odds(tactics):
    assert tactics("odds", *HOME, "--picture", "answer.svg").stdout.startswith("The side's chance is 1/2.")
    assert "The chance is 1/2." in Path("answer.svg").read_text("utf-8")
    assert "確率は1/2" in tactics("odds", *HOME, "--lang", "ja").stdout
    answer = json.loads(tactics("odds", *HOME, "--json").stdout)
    assert answer["value"] == 0.5
    assert sum(entry["probability"] for entry in answer["enemy_mix"]) == pytest.approx(1)


def test_running_out_of_time_has_its_own_exit_code(tactics):
    result = tactics("guarantee", *HOME, "--seconds", 0)
    assert (result.exit_code, result.stdout) == (3, "")
    assert "nothing is proved" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("odds", *GAME), "Give a goal"),
        (("odds", *GAME, "--hold", "BUDA"), "unknown province 'BUDA'"),
        (("odds", *HOME, "--picture", "answer.html"), "must end in .svg or .png"),
        (("odds", *HOME, "--rules", "1971"), "has its own rules"),
        (("refute", *GAME, "--hold", "BUD", "--played"), "F1901M has not been played"),
        (("refute", *HOME, "--played", "-"), "not both"),
        (("refute", *HOME), "nothing was proved"),
        (("refute", *HOME, "--accept"), "nothing was proved"),
    ],
)
def test_bad_input(tactics, arguments, message):
    result = tactics(*arguments, input="A VIE - Narnia")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_missing_extra_is_named(tactics, monkeypatch):
    monkeypatch.delattr(dip, "tactics", raising=False)
    monkeypatch.delitem(sys.modules, "tabletop_rules.diplomacy.tactics", raising=False)
    monkeypatch.setitem(sys.modules, "pysat", None)
    result = tactics("odds", *HOME)
    assert result.exit_code == 2
    assert "install the extra tabletop-rules[tactics]" in result.stderr
