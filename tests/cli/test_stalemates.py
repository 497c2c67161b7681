import json
import sys
from pathlib import Path

import pytest
from helpers import position

from tabletop_rules import diplomacy as dip
from tabletop_rules.cli import stalemates
from tabletop_rules.cli.wording import command_wording

# The two lines of Sharp's The Game of Diplomacy, chapter 3, diagram 3.
EAST = "A BOH, A MOS, A PIE, A SIL, F TUN, A TYR, F TYS, A WAR, A GAL, F ION, F NAP, A SEV, F TUS, A UKR"
WEST = "F LYO, A LVN, A MUN, F WES, A MAR, A BER, A BUR, A KIE, F NAF, A PRU, A RUH, F SPA/SC, A STP"
EASTERN = [
    "ANK", "BUD", "BUL", "CON", "GRE", "MOS", "NAP", "ROM", "RUM",
    "SER", "SEV", "SMY", "TRI", "TUN", "VEN", "VIE", "WAR",
]  # fmt: skip
CENTERS = {"TURKEY": EASTERN, "ENGLAND": sorted(set(dip.load_map().supply_centers) - set(EASTERN))}


def halves(east=EAST, west=WEST, centers=CENTERS):
    return position("S1915M", TURKEY=east, ENGLAND=west, centers=centers)


def notice(state, lang="en"):
    return stalemates.stalemate_notice(state, command_wording(state.map, lang))


@pytest.fixture
def stalemate(run):
    dip.Game(halves(west="F LON")).save("game.json")
    return lambda side, *options: run("tactics", "stalemate", "--game", "game.json", "--side", side, *options)


@pytest.mark.parametrize(
    ("lang", "verdict", "order"),
    [
        ("en", "The line holds 17 centres, and denies the enemy a solo.", "A BOH S A SIL"),
        ("ja", "このラインは補給都市17か所を守り、敵の単独勝利を阻止する。", "A ボヘミア S A シレジア"),
    ],
)
def test_a_line_is_printed_and_drawn(stalemate, lang, verdict, order):
    result = stalemate("Turkey", "--lang", lang, "--picture", "line.svg")
    assert (result.exit_code, result.stdout.splitlines()[0]) == (0, verdict)
    assert order in result.stdout
    assert verdict in Path("line.svg").read_text("utf-8")


def test_a_line_as_json(stalemate):
    line = json.loads(stalemate("Turkey", "--json").stdout)["stalemate"]
    assert (line["centers"], line["denies_solo"], line["contenders"]) == (EASTERN, True, [])
    assert "A BOH S A SIL" in line["orders"]["TURKEY"]
    assert "BLA" in line["provinces"]


def test_no_line_and_no_time(stalemate):
    result = stalemate("England", "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (1, {"stalemate": None})
    assert stalemate("Turkey", "--seconds", 0).exit_code == 3


def test_every_solo_is_denied_only_by_a_line_against_each_power():
    assert notice(halves()) == [
        "Stalemate: nobody can force a solo. Against each power, the others have a line."
    ]
    assert notice(halves(west="F LON")) == [
        "A stalemate line of 17 centres, held by Turkey, denies every other power a solo.",
        "It does not stop Turkey from playing on for a solo.",
    ]
    assert notice(halves(EAST.replace(", A UKR", ""), "F LON")) == []


def test_a_line_with_enough_centres_for_a_solo_is_no_news():
    """Six powers have shut the seventh in, and have the whole game still to play."""
    state = position(FRANCE="A PAR", ITALY="A ROM", GERMANY="A LON", centers={"FRANCE": ["PAR", "BRE"]})
    assert notice(state) == []


def test_there_is_no_notice_without_time(monkeypatch):
    monkeypatch.setattr(stalemates, "_SECONDS", 0)
    assert notice(halves()) == []


def test_there_is_no_notice_without_the_extra(monkeypatch):
    monkeypatch.delattr(dip, "tactics", raising=False)
    monkeypatch.delitem(sys.modules, "tabletop_rules.diplomacy.tactics", raising=False)
    monkeypatch.setitem(sys.modules, "pysat", None)
    assert notice(halves()) == []


def test_the_opening_does_not_import_the_solver(monkeypatch):
    monkeypatch.delattr(dip, "tactics", raising=False)
    monkeypatch.delitem(sys.modules, "tabletop_rules.diplomacy.tactics", raising=False)
    assert notice(dip.start()) == []
    assert "tabletop_rules.diplomacy.tactics" not in sys.modules


def test_the_game_master_is_told_in_the_status(gm, monkeypatch):
    monkeypatch.setattr(stalemates, "_SECONDS", 60)
    dip.Game(halves()).save("theirs.json")
    gm("new", "--from", "theirs.json")
    assert "Stalemate: nobody can force a solo." in gm("status")
