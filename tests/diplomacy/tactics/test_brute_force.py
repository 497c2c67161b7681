"""`None` is a proof, so every answer must be that of trying all the orders. See tests/brute_force.py."""

from collections import Counter
from random import Random

import pytest
from brute_force import (
    check_circuit,
    check_whole_game,
    compare_circuit,
    compare_replies,
    compare_retreats,
    compare_whole_game,
)
from helpers import ROOT, position

from tabletop_rules import diplomacy as dip
from tabletop_rules.testing import read_cases


def test_all_three_questions_on_random_positions():
    seen = Counter()
    for seed in range(100):
        compare_whole_game(seed, seen, max_turns=2000)
        if seed >= 7 and seen["guesses"]:  # They are rare, so go on until there has been one.
            break
    assert min(seen["guaranteed"], seen["lost"], seen["guesses"]) > 0


@pytest.mark.parametrize("rules", ["datc3", "2023", "1982", "1971"])
def test_all_three_questions_on_the_units_of_a_paradox(rules):
    state = position(FRANCE="A TUN, F ION", ITALY="F NAP, F APU", rules=rules)
    seen = Counter()
    check_whole_game(Random(rules), state, seen)
    assert seen["guaranteed"] + seen["lost"] + seen["guesses"] >= 3


def test_refutations_on_random_positions():
    seen = Counter()
    for seed in range(15):
        compare_replies(seed, seen)
    assert min(seen["safe orders"], seen["refuted orders"]) > 30


def test_retreats_on_random_turns():
    seen = Counter()
    for seed in range(6):
        compare_retreats(seed, seen)
    assert seen["lost to a retreat"] > 15


def test_the_circuit_on_random_turns():
    seen = Counter()
    for seed in range(25):
        compare_circuit(seed, seen)
    assert min(seen["paradoxes"], seen["rings"], seen["corrections"]) > 10


def test_the_circuit_on_our_cases():
    seen = Counter()
    for path in sorted(ROOT.glob("tests/datc/*.yaml")):
        for case in read_cases(path):
            if case.state.phase.kind is dip.PhaseKind.MOVEMENT:
                check_circuit(Random(case.id), case.state, case.steps[0]["orders"], seen)
    assert min(seen["paradoxes"], seen["rings"], seen["corrections"]) > 10
