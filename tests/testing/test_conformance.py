from types import SimpleNamespace

import pytest

import tabletop_rules as tr
from tabletop_rules import diplomacy, dupli
from tabletop_rules.testing import check_ruleset


@pytest.mark.parametrize("seed", range(3))
def test_diplomacy(seed):
    assert check_ruleset(diplomacy, seed=seed, steps=25).phase.year > 1905


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("deal", ["balanced", "chaos"])
def test_dupli(players, deal):
    assert check_ruleset(dupli, dupli.start(players, deal), seed=players).winners


@pytest.mark.parametrize(
    ("broken", "promise"),
    [
        ({"view": None}, "all eight functions"),
        ({"start": list}, "hashable"),
        ({"actors": lambda state: (0, 0)}, "each once"),
        ({"legal_orders": lambda state, player: ()}, "exactly the actors"),
        ({"view": lambda state, player: object()}, "equal views"),
        ({"random_orders": lambda state, player, rng: object()}, "rng alone"),
        ({"check": lambda state, player, orders: [tr.Problem("x", "y")]}, "no problem"),
        ({"resolve": lambda state, orders: SimpleNamespace(state=next(iter(orders)))}, "in any order"),
        ({"resolve": lambda state, orders: dupli.resolve(state, orders) if orders else None}, "raises"),
    ],
)
def test_a_broken_promise_is_named(broken, promise):
    functions = {name: getattr(dupli, name) for name in dupli.__all__} | broken
    with pytest.raises(AssertionError, match=promise):
        check_ruleset(SimpleNamespace(**{name: function for name, function in functions.items() if function}))
