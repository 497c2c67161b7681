import random

import pytest
from helpers import map_of, position, random_phases, random_position
from hypothesis import given, settings
from hypothesis import strategies as st

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip

STYLES = ("canonical", "english", "japanese", "daide")
BOARD = position(ENGLAND="A LON, F ENG, F MAO", FRANCE="F POR")


@pytest.mark.parametrize(
    "forms",
    [
        (
            "F POR S F MAO - SPA/NC",
            "Fleet Portugal supports Fleet Mid-Atlantic Ocean to Spain (north coast)",
            "ポルトガルの海軍は中大西洋の海軍のスペイン北岸への移動を支援",
            "( FRA FLT POR ) SUP ( ENG FLT MAO ) MTO ( SPA NCS )",
        ),
        (
            "A LON - SPA VIA",
            "Army London moves to Spain via convoy",
            "ロンドンの陸軍は輸送でスペインへ移動",
            "( ENG AMY LON ) CTO SPA VIA ( ECH MAO )",
        ),
        (
            "F ENG C A LON - SPA",
            "Fleet English Channel convoys Army London to Spain",
            "イギリス海峡の海軍はロンドンの陸軍をスペインへ輸送",
            "( ENG FLT ECH ) CVY ( ENG AMY LON ) CTO SPA",
        ),
    ],
)
def test_the_four_styles(forms):
    assert tuple(dip.format_order(forms[0], BOARD, style) for style in STYLES) == forms


def assert_all_read_back(state):
    for power in dip.actors(state):
        for order in {order for options in dip.legal_orders(state, power).values() for order in options}:
            for style in STYLES:
                text = dip.format_order(order, state, style, power)
                assert dip.parse_order(text, state, power) == order == dip.parse_order(text, state), text


@settings(max_examples=8)
@given(st.integers(0, 2**32), st.integers(15, 45))
def test_every_legal_order_reads_back_from_every_style(seed, units):
    rng = random.Random(seed)
    state = random_position(rng, units, powers=7)
    assert_all_read_back(state)
    for result in random_phases(rng, state, 30):
        if result.before.phase.kind != "M":
            assert_all_read_back(result.before)


def test_orders_read_back_on_a_map_whose_codes_are_also_words():
    board = map_of(
        ["TO", "SEA"], ["NO", "IN", "P_1"], [("TO", "NO"), ("TO", "SEA"), ("SEA", "IN"), ("SEA", "P_1")]
    )
    assert_all_read_back(position(map=board, RED="A NO, F TO", BLUE="F SEA, F IN"))


def test_daide_needs_to_know_who_waives():
    state = position("W1901A")
    assert dip.format_order(dip.Waive(), state, "daide", "Italy") == "ITA WVE"
    with pytest.raises(tr.RulesError, match="pass `power`"):
        dip.format_order(dip.Waive(), state, "daide")
    with pytest.raises(tr.RulesError, match="style"):
        dip.format_order(dip.Waive(), state, "french")
