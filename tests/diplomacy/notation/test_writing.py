import random
from pathlib import Path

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


ODD_NAMES = {
    "PAR": ("Desert", "砂漠"),
    "BUR": ("Desert (Inner)", "砂漠（内側）"),
    "PIC": ("Desert - Far Side", "砂漠 - 向こう"),
    "GAS": ("Hill & Dale", "丘＆谷"),
    "MAR": ("Bosnia and Herzegovina", "ボスニア ヘルツェゴビナ"),
    "BRE": ("Washington, D.C.", "ワシントン、ＤＣ"),
    "MAO": ("Gamma (mao)", "ガンマ【海】"),
    "SPA": ("Upper/Lower: Nile [2]", "ナイル／上下"),
}


def test_a_province_is_read_by_its_full_name_whatever_is_in_it():
    data = dip.load_map().to_dict()
    for code, (name, ja) in ODD_NAMES.items():
        data["provinces"][code] |= {"name": name, "ja": ja}
    state = position(map=dip.load_map(data), FRANCE="A PAR, A BUR, A PIC, A GAS, A MAR, F BRE, F MAO")
    assert_all_read_back(state)
    for code, names in ODD_NAMES.items():
        for name in names:
            assert dip.parse_order(f"A Munich to {name}", state) == dip.Move("A MUN", code)
            assert dip.parse_order(f"A {name} - Munich", state).unit.province == code


@pytest.mark.parametrize("name", ["ancmed", "modern", "empire", "world", "pure"])
def test_orders_read_back_on_the_diplomacy_packages_maps(name):
    path = Path(pytest.importorskip("diplomacy").__path__[0]) / "maps" / f"{name}.map"
    state = dip.start(path)
    assert_all_read_back(state)
    unit = next(unit for units in state.units.values() for unit in units)
    for code, written in state.map.graph.nodes(data="name"):
        if [other for _, other in state.map.graph.nodes(data="name")].count(written) == 1:
            assert dip.parse_order(f"{unit} moves to {written}", state).destination == code, written
