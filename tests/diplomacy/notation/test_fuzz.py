"""Nothing but RulesError escapes the readers, and damage to an order never makes it another."""

import re

import pytest
from helpers import position
from hypothesis import given, settings
from hypothesis import strategies as st

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy._notation.parser.lexicon import vocabulary

STATES = [
    dip.start(),
    position("F1901R", RUSSIA="F NWY, A LVN", ITALY="F TYS", dislodged={"ENGLAND": ["F NWY", "A LVP"]}),
    position("W1901A", FRANCE="A BUR, A GAS, A PIC, F SPA/NC"),
]
NAMES = [
    "Par",
    "Bur",
    "StP",
    "Spa",
    "Nor",
    "Liv",
    "Tyr",
    "Eng",
    "North Sea",
    "Swi",
    "パリ",
    "ノルウェー",
    "France",
    "仏",
]
MARKS = [*"()[]【】/,.:;|#*\"'—ﾞ①\n\r\t\0\ufeff\ud800ß", "1901", "S1901M", "```", "SUB (", " - ", " xyz "]
WORDS = [str(word) for section in vocabulary().values() for words in section.values() for word in words]
COMMON = ["A", "F", "S", "C", "-", "の", "を", "へ", "build"]
pieces = st.one_of(*map(st.sampled_from, (NAMES, MARKS, WORDS, COMMON)), st.text(max_size=3))
soup = st.builds(str.join, st.sampled_from([" ", ""]), st.lists(pieces, max_size=10))
powers = st.sampled_from([None, "FRANCE", "RUSSIA"])


@settings(max_examples=1000)
@given(soup, st.sampled_from(STATES), powers)
def test_an_order_is_read_or_refused_with_a_position(text, state, power):
    try:
        order = dip.parse_order(text, state, power)
    except tr.OrderError as error:
        refusal = error
    else:
        assert dip.parse_order(str(order), state, power) == order
        return
    assert refusal.kind in ("syntax", "unknown-province", "ambiguous", "remark")
    assert 0 <= refusal.position <= len(text)


@settings(max_examples=500)
@given(st.lists(soup, max_size=4).map("\n".join) | st.binary(), st.sampled_from(STATES), powers)
def test_any_sheet_is_read_and_can_be_resolved(sheet, state, power):
    read = dip.read_sheet(sheet, state, power)
    assert all(problem.line >= 1 for problem in read.problems)
    assert dip.resolve(state, read.orders).orders == read.orders


ORDERS = [order for options in dip.legal_orders(dip.start()).values() for order in options]
STRAYS = ["not", "never", "or", "if", "xyzzy", "maybe", "?", "しない", "ではなく", "Madrid", "7"]


@settings(max_examples=500)
@given(st.sampled_from(ORDERS), st.sampled_from(["canonical", "english", "japanese", "daide"]), st.data())
def test_a_stray_word_anywhere_is_refused(order, style, data):
    words = re.split("(?<= )|(?<=[はをへ])", dip.format_order(order, dip.start(), style))
    words.insert(data.draw(st.integers(0, len(words))), f" {data.draw(st.sampled_from(STRAYS))} ")
    with pytest.raises(tr.OrderError):
        dip.parse_order("".join(words), dip.start())


@pytest.mark.parametrize(
    "unit", ["Eng ", "Nth - ", "(", "ー", "ノルウェー海", "a ", "Nor (Nor) ", "cut ", ": ", "1. "]
)
def test_a_repetition_up_to_the_limit_does_not_explode(unit):
    text = ("A Lon - " + unit * 1000)[:999] + "x"
    with pytest.raises(tr.OrderError):
        dip.parse_order(text, dip.start())
    assert dip.read_sheet(text, dip.start()).problems


def test_the_limits():
    assert str(dip.parse_order("A Par-Bur".ljust(1000), dip.start())) == "A PAR - BUR"
    with pytest.raises(tr.OrderError, match="1,000 characters"):
        dip.parse_order("A Par-Bur".ljust(1001), dip.start())
    [problem] = dip.read_sheet("A Par " + "-" * 900_000 + " Bur", dip.start()).problems
    assert "1,000 characters" in problem.message
    for sheet in ("\n" * 1_000_001, b"\n" * 1_000_001, "パ" * 400_000):
        with pytest.raises(tr.RulesError, match="1 MB"):
            dip.read_sheet(sheet, dip.start())
