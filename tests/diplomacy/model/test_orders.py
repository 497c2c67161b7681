import pickle

import pytest
from helpers import play, position

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip

START = dip.start()


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("A PAR H", dip.Hold("A PAR")),
        ("F STP/SC - BOT", dip.Move(dip.Unit("fleet", "stp/sc"), "bot")),
        ("A LVP - BEL VIA", dip.Move("A LVP", "BEL", via_convoy=True)),
        ("A MAR S A PAR", dip.SupportHold("A MAR", "A PAR")),
        ("A MAR S A PAR - BUR", dip.SupportMove("A MAR", "A PAR", "BUR")),
        ("F NTH C A LVP - BEL", dip.Convoy("F NTH", "A LVP", "BEL")),
        ("A BUR R GAS", dip.Retreat("A BUR", "GAS")),
        ("A BUR D", dip.Disband("A BUR")),
        ("F STP/NC B", dip.Build("F STP/NC")),
        ("WAIVE", dip.Waive()),
    ],
)
def test_canonical_text(text, order):
    assert str(order) == text
    assert len({order, dip.parse_order(text, START), dip.parse_order(f" {text.lower()} ", START)}) == 1
    assert pickle.loads(pickle.dumps(order)) == order == eval(repr(order), vars(dip))


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("F PAR - BUR", "A PAR - BUR"),
        ("A STP - BOT", "F STP/SC - BOT"),
        ("F STP/NC H", "F STP/SC H"),
        ("A MOS S A STP/NC - LVN", "A MOS S F STP/SC - LVN"),
        ("F BRE - GAS/NC", "F BRE - GAS"),
        ("A STP/NC B", "A STP B"),
        ("A MAR - SWI", "A MAR - SWI"),
    ],
)
def test_the_board_decides_the_unit(text, read):
    assert str(dip.parse_order(text, START)) == read


def test_remembered_text_is_read_against_each_board():
    for unit in ("A BRE", "F BRE", "A BRE"):
        [outcome] = play(position(FRANCE=unit), FRANCE="A BRE - PAR").outcomes
        assert (str(outcome.order.unit), outcome.status) == (
            unit,
            "succeeds" if unit == "A BRE" else "illegal",
        )


def test_in_a_retreat_phase_a_move_is_a_retreat_of_the_dislodged_unit():
    state = position("S1901R", ENGLAND="F BRE", dislodged={"FRANCE": ["A BRE"]})
    assert str(dip.parse_order("F BRE - GAS", state)) == "A BRE R GAS"
    assert str(dip.parse_order("A BRE - GAS", state, "england")) == "F BRE R GAS"


@pytest.mark.parametrize(
    ("order", "kind"),
    [
        ("A PAR - XYZ", "unknown-province"),
        (dip.Move("A PAR", "XYZ"), "unknown-province"),
        ("A PAR -", "syntax"),
        ("A PAR", "syntax"),
        ("", "syntax"),
        ("A PAR H" + " " * 1000, "syntax"),
        (None, "syntax"),
        (["A PAR H"], "syntax"),
    ],
    ids=range(8),
)
def test_unreadable_orders_raise(order, kind):
    with pytest.raises(tr.OrderError, match="FRANCE") as caught:
        dip.resolve(START, {"FRANCE": ["A MAR H", order]})
    assert caught.value.kind == kind


def test_the_forms_that_a_powers_orders_can_take():
    expected = dip.resolve(START, {"FRANCE": ["A PAR - BUR"]})
    for orders in ("A PAR - BUR", dip.Move("A PAR", "BUR"), {"a par - bur"}, iter(["A Par - Bur"])):
        assert dip.resolve(START, {"France": orders}) == expected


def test_an_unknown_power_raises():
    with pytest.raises(tr.RulesError, match="did you mean FRANCE"):
        dip.resolve(START, {"FRANSE": []})
