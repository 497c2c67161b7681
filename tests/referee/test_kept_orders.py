"""Nothing that a caller keeps can change orders that have been handed in."""

import dataclasses
from collections import UserString, deque, namedtuple
from types import MappingProxyType

import pytest

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules import dupli

np, pd = pytest.importorskip("numpy"), pytest.importorskip("pandas")


class Sheet:
    def __init__(self, lines):
        self.lines = list(lines)

    def __iter__(self):
        return iter(self.lines)

    def __setitem__(self, index, line):
        self.lines[index] = line


KINDS = [list, deque, Sheet, np.array, lambda items: np.array(items, dtype=object), pd.Series, pd.array]


@pytest.mark.parametrize("kind", KINDS)
def test_diplomacy_orders_stay_as_submitted(kind):
    table, orders = tr.Table(dip, dip.start()), kind(["A PAR - BUR", "A MAR H"])
    table.submit("FRANCE", orders)
    table.close()
    orders[0] = "A PAR - PIC"
    assert table.reveal(force=True).state.power_at("BUR") == "FRANCE"


@pytest.mark.parametrize("kind", KINDS)
def test_a_dupli_pair_stays_as_submitted(kind):
    table, pair = tr.Table(dupli, dupli.start(seed=1)), kind(["DRILL", "TYRANNY"])
    table.submit(0, pair)
    table.submit(1, ["DRILL", "DRILL"])
    pair[0] = "CHARGE"
    assert table.reveal().orders[0] == ("DRILL", "TYRANNY")


@pytest.mark.parametrize("kind", KINDS)
def test_a_commitment_has_the_digest_of_the_list(kind):
    orders = kind(["A PAR - BUR"])
    commitment = tr.Commitment("FRANCE", orders)
    orders[0] = "A PAR - PIC"
    assert commitment.digest == tr.Commitment("FRANCE", ["A PAR - BUR"], commitment.salt).digest


def test_an_array_does_not_match_the_digest_of_its_printed_form():
    orders = np.array(["A PAR - BUR"])
    printed = tr.Commitment("FRANCE", str(orders))
    assert not tr.Commitment("FRANCE", orders, printed.salt).matches(printed.digest)


def test_what_an_immutable_wrapper_holds_is_copied_too():
    bid, note = namedtuple("Bid", "cards"), dataclasses.make_dataclass("Note", ["cards"], frozen=True)
    cards, raw, text, number = ["a"], bytearray(b"a"), UserString("a"), np.array(1)
    wrapped = [bid(cards), note(cards), MappingProxyType({0: cards}), tr.SealedOrders({0: cards})]
    sealed = tr.SealedOrders({0: wrapped, 1: [raw, memoryview(raw), text, number], 2: dupli.Target(number)})
    cards[0], raw[0], text.data, number[()] = "b", 0, "b", 2
    assert sealed[0] == (bid(("a",)), note(["a"]), {0: ("a",)}, {0: ("a",)})
    assert sealed[0][0].cards == ("a",)
    assert (sealed[1], sealed[2]) == (((97,), (97,), "a", 1), dupli.Target(1))


def test_a_piece_that_is_compared_by_identity_is_kept():
    piece = object()
    assert tr.SealedOrders({0: [piece]})[0] == (piece,)


def test_orders_that_contain_themselves_are_refused():
    orders = []
    orders.append(orders)
    with pytest.raises(tr.RulesError, match="contain themselves"):
        tr.SealedOrders({0: orders})
