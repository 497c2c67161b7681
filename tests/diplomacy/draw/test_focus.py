"""`focus` is read in one way by every picture."""

import re

import pytest

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import draw

TURN = dip.resolve(dip.start(), {"RUSSIA": ["F STP/SC - BOT"], "FRANCE": ["A PAR - BUR"]})
each_picture = pytest.mark.parametrize("picture", [draw.board, draw.dependencies])


@each_picture
@pytest.mark.parametrize("focus", ["STP", " stp ", "Stp/nc", ("STP/SC", "stp"), {"STP"}])
def test_ways_to_name_one_province(picture, focus):
    assert picture(TURN, focus=focus) == picture(TURN, focus=iter(["STP"])) != picture(TURN)


def test_an_impassable_province_has_surroundings_and_no_orders():
    close_up = draw.board(TURN, focus="swi").svg
    assert 'data-unit="A MUN"' in close_up
    assert 'data-unit="A MOS"' not in close_up
    assert "There was nothing to decide." in draw.dependencies(TURN, focus="swi").svg


def test_an_impassable_province_without_a_point_has_no_place():
    walled = {"name": "walled", "extends": "standard", "provinces": {"ALP": {"terrain": "impassable"}}}
    state = dip.start(dip.load_map(walled))
    assert draw.board(state, focus="ALP") == draw.board(state)
    assert draw.board(state, focus=["ALP", "LON"]) == draw.board(state, focus="LON")


@each_picture
@pytest.mark.parametrize(
    ("focus", "message"),
    [
        ("", "the focus has an unknown province"),
        ("PAR/NC", "the focus has an unknown province 'PAR/NC'"),
        (b"PAR", "the focus has an unknown province b'PAR'"),
        (["PAR", None], "the focus has an unknown province None"),
        ([], "the focus is empty"),
        (3, "a province or a list of provinces"),
    ],
)
def test_a_bad_focus_is_named(picture, focus, message):
    with pytest.raises(RulesError, match=re.escape(message)):
        picture(TURN, focus=focus)
