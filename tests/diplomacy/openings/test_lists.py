import subprocess
import sys

import pytest

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import openings

POWERS = dip.load_map().powers
MAGINOT = ["A MAR S A PAR - BUR", "A PAR - BUR", "F BRE - MAO"]


@pytest.mark.parametrize(
    ("supports", "counts"),
    [(False, [144, 125, 125, 240, 175, 672, 80]), (True, [1170, 900, 990, 1672, 1782, 9216, 693])],
)
def test_the_number_of_order_sets(supports, counts):
    frame = openings.order_sets(supports=supports)
    assert frame.groupby("power")["orders"].nunique().tolist() == counts
    assert len(frame) == sum(counts)


def test_every_published_opening_is_a_listed_set_with_its_name():
    named, listed = openings.named(), openings.order_sets()
    assert len(named) == listed["name"].count() == 205
    assert set(openings.survey()["orders"]) <= set(listed["orders"])
    state = dip.start()
    for power, orders, name in named[["power", "orders", "name"]].itertuples(index=False):
        assert openings.name_of(power, orders) == name
        assert (
            openings.name_of(power, [dip.parse_order(text, state) for text in orders.split(", ")[::-1]])
            == name
        )


def test_the_survey():
    frame = openings.survey()
    assert frame.groupby("power")["games"].sum().tolist() == [314, 322, 225, 305, 285, 293, 295]
    first = openings.survey("Austria").iloc[0]
    assert (first["name"], first["games"], first["share"]) == (
        "Balkan Gambit, Budapest Variation",
        80,
        80 / 314,
    )


@pytest.mark.parametrize(
    "orders",
    [
        MAGINOT,
        set(MAGINOT),
        "; ".join(MAGINOT),
        "France:\na par-bur\nA Mar s Par-Bur\nF(Bre)-Mid",
        ["Paris to Burgundy", "Marseilles supports Paris to Burgundy", "Fleet Brest -> Mid-Atlantic Ocean"],
        ["パリの陸軍をブルゴーニュへ", "A MAR S A PAR - BUR", "( FRA FLT BRE ) MTO MAO"],
    ],
)
def test_a_name_is_found_in_any_notation(orders):
    assert openings.name_of("france", orders) == "Maginot Opening"


def test_holds_and_coasts_need_not_be_written():
    assert openings.name_of("AUSTRIA", ["A BUD - SER", "F TRI - ALB"]) == "Balkan Gambit"
    assert openings.name_of("FRANCE", ["A MAR - SPA/SC", "A PAR - BUR", "F BRE - MAO"]) == "Burgundy Opening"
    russian = openings.named("RUSSIA").iloc[0]
    assert openings.name_of("RUSSIA", russian["orders"].replace("STP/SC", "STP")) == russian["name"]


@pytest.mark.parametrize("extra", ["A VIE - MOS", "A VIE S A BUD", "A PAR H", "A BUD H", "A VIE B"])
def test_orders_without_a_name(extra):
    assert openings.name_of("AUSTRIA", ["A BUD - SER", "F TRI - ALB", extra]) is None


def test_unreadable_orders_raise():
    with pytest.raises(tr.OrderError, match="Burgundia") as raised:
        openings.name_of("FRANCE", ["A MAR H", "A PAR - Burgundiaaa"])
    assert raised.value.kind == "unknown-province"
    with pytest.raises(tr.RulesError, match="unknown power"):
        openings.name_of("GAUL", MAGINOT)


def test_names_need_no_extra():
    program = (
        "import sys; sys.modules.update(pandas=None, numpy=None)\n"
        "from tabletop_rules.diplomacy import openings\n"
        f"print(openings.name_of('FRANCE', {MAGINOT})); openings.survey()"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "Maginot Opening\n"
    assert "openings.survey needs pandas: install the extra tabletop-rules[analysis]" in done.stderr
