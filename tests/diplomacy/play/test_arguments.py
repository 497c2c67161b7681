"""The slips that callers make."""

import numpy as np
import pytest

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules import dupli
from tabletop_rules.rl import DupliEnv

START = dip.start()


def test_numpy_integers_are_integers():
    one, two = np.int64(1), np.int8(2)
    assert dip.Game(START).play({}).back(one).state == START
    assert dip.Phase("S", np.int64(1901), "M") == START.phase
    assert dupli.start(two, "chaos", one) == dupli.start(2, "chaos", 1)
    assert dupli.State.from_dict(dupli.start(seed=1).to_dict() | {"round": one}) == dupli.start(seed=1)
    assert DupliEnv(two, max_cycles=one).possible_agents == ["seat_0", "seat_1"]


def test_a_narrow_integer_goes_back_in_a_long_game():
    game = dip.Game(START)
    for _ in range(130):
        game = game.play({})
    assert len(game.back(np.int8(1)).resolutions) == 129


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: dip.resolve({}, START), "not dict: are the arguments in the right places"),
        (lambda: dip.legal_orders("FRANCE", START), "not str"),
        (lambda: dip.check("FRANCE", START, []), "not str"),
        (lambda: dip.read_sheet("", "FRANCE", START), "not str"),
        (lambda: dip.parse_order("A PAR H", "FRANCE"), "not str"),
        (lambda: dip.format_order("A PAR H", "english"), "not str"),
        (lambda: dip.actors(dip.Game(START)), r"not Game: pass its \.state"),
        (lambda: dip.standings(dip.resolve(START, {})), r"not Resolution: pass its \.state"),
        (lambda: dip.random_orders(START, "FRANCE", np.random.default_rng(1)), r"random\.Random"),
        (lambda: dupli.random_orders(dupli.start(seed=1), 0, 1), r"random\.Random"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(call, message):
    with pytest.raises(tr.RulesError, match=message):
        call()
