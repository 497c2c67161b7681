"""Where the names of provinces and coasts are drawn, and where a close-up is cut."""

import itertools
import random
import re
import runpy

import pytest
import shapely
from helpers import ROOT, play, position, random_phases, random_position
from pictures import LAYOUT, SHAPES, Drawn, packed, place

from tabletop_rules import diplomacy as dip

MEASURE = runpy.run_path(str(ROOT / "scripts" / "board" / "overlaps.py"))
COASTS = ["BUL/EC", "BUL/SC", "SPA/NC", "SPA/SC", "STP/NC", "STP/SC"]


def crossed(svg):
    return [name for name, share in MEASURE["overlaps"](svg).items() if share > MEASURE["CROSSED"]]


def box_of(label):
    lines = [[float(text.get(key)) for key in ("x", "y", "font-size", "textLength")] for text in label]
    boxes = [shapely.box(x, y - 0.85 * size, x + length, y + 0.15 * size) for x, y, size, length in lines]
    return shapely.union_all(boxes).envelope


def window(drawn):
    left, top, width, height = map(float, drawn.root.find(".//{*}svg").get("viewBox").split())
    return shapely.box(left, top, left + width, top + height)


def crowded_turn():
    """Attacks from several sides on Rome, Naples, Warsaw, Moscow and Budapest."""
    orders = {
        "ITALY": ["A ROM - NAP", "F NAP - ION", "A APU S A ROM - NAP", "A VEN - ROM", "F TUS S A VEN - ROM"],
        "TURKEY": ["F TYS - NAP", "F ION S F TYS - NAP", "A SEV - MOS", "A RUM - BUD", "F BUL/EC - RUM"],
        "RUSSIA": ["A WAR - GAL", "A MOS - UKR", "A LVN S A STP - MOS", "A STP - MOS", "A UKR S A WAR - GAL"],
        "AUSTRIA": ["A BUD - SER", "A GAL - WAR", "A VIE - BUD", "A TRI S A VIE - BUD", "A SER - RUM"],
        "GERMANY": [
            "A SIL S A GAL - WAR",
            "A PRU - WAR",
            "A MUN - BUR",
            "A RUH S A MUN - BUR",
            "F HOL - BEL",
        ],
        "FRANCE": ["A BUR - MUN", "A PIC - BEL", "A MAR S A PAR - BUR", "A PAR - BUR", "F SPA/SC - LYO"],
        "ENGLAND": ["A YOR - BEL", "F NTH C A YOR - BEL", "F ENG S A YOR - BEL", "F LON S F NTH", "F NWY H"],
    }
    units = {power: [" ".join(order.split()[:2]) for order in own] for power, own in orders.items()}
    return dip.resolve(dip.State.from_dict({"phase": "F1905M", "units": units}), orders)


@pytest.mark.parametrize("seed", [None, 1, 2])
def test_names_are_clear_of_a_crowded_turn_and_in_their_own_province(seed):
    rng = random.Random(seed)
    turn = next(iter(random_phases(rng, random_position(rng, units=34), 1))) if seed else crowded_turn()
    for kind in "code", "en", "ja":
        drawn = Drawn(turn, labels=kind)
        boxes = {code: box_of(label) for code, label in drawn.having("data-label").items()}
        assert boxes.keys() == SHAPES.keys()
        assert crossed(drawn.svg) == []
        assert [code for code, box in boxes.items() if SHAPES[code].distance(box.centroid) > 1] == []
        every = [*boxes.values(), *map(box_of, drawn.having("data-coast").values())]
        assert not any(one.intersects(other) for one, other in itertools.combinations(every, 2))


def test_the_measure_sees_a_name_under_a_unit():
    svg = Drawn(position(FRANCE="A PAR")).svg
    here, (x, y) = LAYOUT.units["PAR"], LAYOUT.sites["UKR"].labels["code"].middle
    assert crossed(svg) == []
    assert crossed(svg.replace("translate({} {})".format(*here), f"translate({x} {y})")) == ["UKR"]


def test_names_are_drawn_over_everything_with_a_halo():
    last = Drawn(crowded_turn()).root.find(".//{*}svg")[-1]
    assert (last.get("class"), last.get("paint-order")) == ("labels", "stroke")


@pytest.mark.parametrize(
    ("kind", "names"), [("code", "EC SC NC"), ("en", "EC SC NC"), ("ja", "東岸 南岸 北岸")]
)
def test_each_coast_is_labelled_by_its_fleet(kind, names):
    east, south, north = names.split()
    for fleets in COASTS[::2], COASTS[1::2]:
        drawn = Drawn(position(FRANCE=", ".join(f"F {at}" for at in fleets)), labels=kind)
        labels = drawn.having("data-coast")
        assert [labels[at][0].text for at in COASTS] == [east, south, north, south, north, south]
        assert all(box_of(labels[at]).distance(shapely.Point(LAYOUT.units[at])) < 50 for at in COASTS)
        assert list(drawn.having("data-shore")) == fleets


def test_the_two_shores_of_spain_are_apart_though_one_sea_touches_both():
    def heights(coast):
        lining = Drawn(position(FRANCE=f"F {coast}")).having("data-shore")[coast]
        return [float(number) for number in re.findall(r"[\d.]+", lining[0].get("d"))[1::2]]

    assert max(heights("SPA/NC")) < min(heights("SPA/SC"))


@pytest.mark.parametrize("subject", [crowded_turn(), packed(dip.load_map())], ids=["turn", "full"])
def test_a_close_up_cuts_no_unit_and_no_name(subject):
    for code in sorted(LAYOUT.sites)[::4]:
        drawn = Drawn(subject, focus=[code], labels="en")
        units = [shapely.Point(place(unit)).buffer(20) for unit in drawn.having("data-unit").values()]
        names = map(box_of, drawn.of_class("labels")[0])
        assert all(map(window(drawn).contains, [*units, *names])), code
        assert code in drawn.having("data-label")


def test_a_close_up_stays_close_on_a_crowded_turn():
    turn = play(dip.start(), FRANCE="A PAR - BUR")
    assert window(Drawn(crowded_turn(), focus=["BUR"])).area < 1.5 * window(Drawn(turn, focus=["BUR"])).area
