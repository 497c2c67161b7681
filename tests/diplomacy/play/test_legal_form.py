import random

import pytest
from helpers import position, random_phases, random_position

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip

UNITS = {"ENGLAND": "A LON, F NTH, F MAO, F POR, A BEL", "FRANCE": "A GAS, A PAR, F STP/SC"}


@pytest.mark.parametrize(
    ("text", "rules", "listed"),
    [
        ("A LON - HOL", "datc3", "A LON - HOL VIA"),
        ("A LON - HOL", "1971", "A LON - HOL VIA"),
        ("A BEL - HOL", "datc3", "A BEL - HOL"),
        ("A BEL - HOL VIA", "datc3", "A BEL - HOL VIA"),
        ("A BEL - HOL VIA", "1971", "A BEL - HOL"),
        ("F GAS - SPA/NC", "datc3", "A GAS - SPA"),
        ("stp-bot", "datc3", "F STP/SC - BOT"),
        ("F POR S F MAO - SPA", "datc3", "F POR S F MAO - SPA/NC"),
        ("F POR S F MAO - SPA/SC", "datc3", "F POR S F MAO - SPA/SC"),
        ("F MAO - SPA", "datc3", None),
        ("A PAR - MUN", "datc3", None),
        ("A BUR H", "datc3", None),
        ("WAIVE", "datc3", None),
    ],
)
def test_the_listed_form(text, rules, listed):
    found = dip.legal_form(text, position(rules=rules, **UNITS))
    assert (found and str(found)) == listed


def test_whose_order_it_is():
    assert dip.legal_form(dip.Hold("A PAR"), dip.start(), "仏") == dip.Hold("A PAR")
    assert dip.legal_form(dip.Hold("A PAR"), dip.start(), "GERMANY") is None
    winter = position("W1901A", centers={"FRANCE": ["PAR"], "ITALY": ["ROM"]})
    assert dip.legal_form("WAIVE", winter) == dip.legal_form("WAIVE", winter, "ITALY") == dip.Waive()
    assert dip.legal_form("WAIVE", winter, "TURKEY") is None


def test_nothing_is_legal_in_a_game_that_is_won():
    state = position("S1910M", FRANCE="A PAR", centers={"FRANCE": dip.load_map().supply_centers[:18]})
    assert state.winner
    assert dip.legal_form("A PAR H", state) is None


def test_unreadable_text_raises():
    with pytest.raises(tr.OrderError, match="unknown province"):
        dip.legal_form("A PAR - XYZ", dip.start())


def respellings(order, rng, state):
    """The order, and others like it: without VIA or coasts, with them, and with another type or place."""
    text = str(order)
    yield from (
        text,
        text.removesuffix(" VIA"),
        text.replace("/NC", "").replace("/SC", "").replace("/EC", ""),
    )
    yield text.replace("F ", "A ", 1) if text.startswith("F ") else text.replace("A ", "F ", 1)
    if isinstance(order, dip.Move) and not order.via_convoy:
        yield f"{text} VIA"
    if hasattr(order, "destination"):
        start = text.rpartition(order.destination)[0]
        yield start + rng.choice(sorted(state.map.fleet_graph))
        if order.destination[:3] in ("SPA", "BUL"):
            yield f"{start}{order.destination[:3]}/SC"


@pytest.mark.parametrize("rules", ["datc3", "1971", {"land_fallback": True}], ids=str)
def test_it_agrees_with_the_list_and_the_judge(rules):
    rng = random.Random(5)
    results = list(random_phases(rng, random_position(rng, 40, rules, powers=7), 9))
    assert {result.before.phase.kind for result in results} >= {"M", "A"}
    for state in (result.before for result in results):
        for power in dip.actors(state):
            listed = [order for options in dip.legal_orders(state, power).values() for order in options]
            for order in rng.sample(listed, min(len(listed), 12)):
                assert dip.legal_form(order, state) == order
                for text in set(respellings(order, rng, state)):
                    found = dip.legal_form(text, state, power)
                    given = [one for one in dip.resolve(state, {power: text}).outcomes if not one.automatic]
                    assert found is None if given[0].status == "illegal" else found in listed, text
