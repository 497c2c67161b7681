import pickle
from collections import UserList, deque

import pytest

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip


def test_printing_shows_who_and_never_what():
    sealed = tr.SealedOrders({"FRANCE": ["A PAR - BUR"], "ITALY": []})
    for shown in (repr(sealed), str(sealed), f"{sealed}", repr(sealed.items()), repr(sealed.values())):
        assert "FRANCE, ITALY" in shown
        assert "PAR" not in shown


def test_it_cannot_be_changed_from_outside():
    orders = {"FRANCE": ["A PAR - BUR"]}
    sealed = tr.SealedOrders(orders)
    orders["FRANCE"].append("A MAR H")
    orders["ITALY"] = []
    assert sealed == {"FRANCE": ("A PAR - BUR",)}
    with pytest.raises(TypeError):
        sealed["ITALY"] = []


@pytest.mark.parametrize("kind", [deque, UserList, lambda items: dict(enumerate(items)).values()])
def test_any_mutable_collection_is_copied(kind):
    assert tr.SealedOrders({0: kind(["a", "b"])})[0] == ("a", "b")


def test_it_is_a_value():
    sealed = tr.SealedOrders({0: ["a", ["b"]], 1: iter("cd")})
    same = tr.SealedOrders({1: ("c", "d"), 0: ("a", ("b",))})
    assert len({sealed, same, pickle.loads(pickle.dumps(sealed))}) == 1


def test_it_resolves_like_a_plain_mapping():
    orders = {"FRANCE": ["A PAR - BUR"]}
    assert dip.resolve(dip.start(), tr.SealedOrders(orders)) == dip.resolve(dip.start(), orders)


def test_a_list_is_refused():
    with pytest.raises(tr.RulesError, match="mapping by player"):
        tr.SealedOrders(["A PAR H"])


@pytest.mark.parametrize(
    "error",
    [
        tr.OrderError("why", "ambiguous", text="F Nor H", position=2, candidates=["NTH", "NWY"]),
        tr.FaultsError("map", [tr.Problem("border", "one way", line=3)]),
    ],
)
def test_errors_are_value_errors_that_cross_processes(error):
    copy = pickle.loads(pickle.dumps(error))
    assert isinstance(copy, tr.RulesError)
    assert isinstance(copy, ValueError)
    assert (str(copy), vars(copy)) == (str(error), vars(error))
