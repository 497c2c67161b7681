"""The tables that a notebook shows."""

from random import Random
from xml.etree import ElementTree

import pytest

from tabletop_rules import dupli


def tables(subject):
    """Each table as its caption and its rows."""
    root = ElementTree.fromstring(f"<div>{subject._repr_html_()}</div>")
    return [
        (table.findtext("caption"), [[c.text or "" for c in row] for row in table.iter("tr")])
        for table in root
    ]


@pytest.fixture
def revealed():
    return dupli.resolve(dupli.start(seed=1), {0: ("DRILL", "BENEVOLENCE"), 1: ("TYRANNY", "CHARGE")})


def test_a_state_shows_points_and_hands():
    hand = "Drill ×2, Tyranny ×2, Benevolence ×2, Patriotism, Charge, Revolution"
    assert tables(dupli.start(seed=1)) == [
        ("Round 1 of 4. Remainder: 0.", [["Seat", "Points", "Hand"], ["0", "0", hand], ["1", "0", hand]])
    ]


def test_an_unsettled_round_shows_the_table_and_who_chooses(revealed):
    [(caption, rows)] = tables(revealed)
    assert "seat 0 picks a target for Benevolence" in caption
    assert [row[-1] for row in rows] == ["Played", "Drill (1), Benevolence (0)", "Tyranny (2), Charge (3)"]


def test_a_war_shows_reversals_and_its_resolution_adds_the_next_state(revealed):
    result = dupli.resolve(revealed.state, {0: dupli.Target(1, "CHARGE")})
    [(caption, rows)] = tables(result.war)
    assert caption == "Round 1: seat 0 won."
    assert rows[1:] == [
        ["0", "Drill (1), reversed Benevolence (1)", "reversed seat 1’s Charge", "2", "4"],
        ["1", "Tyranny (2), reversed Charge (-2)", "", "0", ""],
    ]
    assert tables(result) == tables(result.war) + tables(result.state)


def test_a_war_shows_an_elimination():
    state = dupli.resolve(dupli.start(seed=1), {0: ("DRILL", "REVOLUTION"), 1: ("TYRANNY", "CHARGE")}).state
    [(caption, rows)] = tables(dupli.resolve(state, {0: dupli.Target(1)}).war)
    assert caption == "Round 1: seat 0 won. To the remainder: 2."
    assert (rows[1][2], rows[2][3]) == ("eliminated seat 1", "eliminated")


def test_a_view_does_not_change_with_the_secrets():
    data = dupli.start(3, "chaos", seed=4).to_dict()
    mine, second, third = data["hands"]
    assert second != third
    other = data | {"hands": [mine, third, second], "tiebreak": data["tiebreak"][::-1]}
    one, two = (tables(dupli.view(dupli.State.from_dict(position), 0)) for position in (data, other))
    assert one == two
    assert one[0][1][2:] == [["1", "0", "hidden"], ["2", "0", "hidden"]]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_step_of_a_game_has_a_row_for_each_seat(players):
    state, rng = dupli.start(players, "chaos", seed=players), Random(1)
    while seats := dupli.actors(state):
        result = dupli.resolve(state, {seat: dupli.random_orders(state, seat, rng) for seat in seats})
        assert {len(rows) for _, rows in tables(result)} == {players + 1}
        state = result.state
    assert tables(state)[0][0].startswith("Game over: seat")
