"""The shapes of the standard board, checked against the map."""

import itertools

import pytest
import shapely
from pictures import LAYOUT, SHAPES, lines, polygon

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy.draw._geometry.choose_layout import layout_of
from tabletop_rules.diplomacy.draw._geometry.layout import CENTER_ROOM, DISLODGED_ROOM, UNIT_ROOM, Box

BOARD = dip.load_map()


def test_shapes_touch_exactly_where_the_map_has_a_border():
    assert SHAPES.keys() == set(BOARD.graph)
    touching = {
        (a, b) for a, b in itertools.combinations(sorted(SHAPES), 2) if SHAPES[a].intersects(SHAPES[b])
    }
    assert touching == {tuple(sorted(edge)) for edge in BOARD.graph.edges}


def test_every_border_is_long_enough_to_see():
    lengths = {(a, b): (SHAPES[a].boundary & SHAPES[b].boundary).length for a, b in BOARD.graph.edges}
    assert {edge: length for edge, length in lengths.items() if length < 14} == {}


def test_provinces_with_no_border_do_not_seem_to_have_one():
    apart = (pair for pair in itertools.combinations(SHAPES, 2) if not BOARD.graph.has_edge(*pair))
    assert [(a, b) for a, b in apart if SHAPES[a].distance(SHAPES[b]) < 6] == []


def test_shapes_and_scenery_fill_the_frame_once():
    scenery = [
        shapely.Polygon(ring) for kind in ("impassable", "lakes") for ring in lines(LAYOUT.scenery[kind])
    ]
    pieces = [*SHAPES.values(), *scenery]
    assert all(piece.is_valid for piece in pieces)
    frame = shapely.box(*LAYOUT.bounds).area
    assert shapely.union_all(pieces).area == pytest.approx(frame, rel=1e-4)
    assert sum(piece.area for piece in pieces) == pytest.approx(frame, rel=1e-4)


@pytest.mark.parametrize("code", sorted(SHAPES))
def test_anchors_lie_in_their_province(code):
    site, shape = LAYOUT.sites[code], SHAPES[code]
    locations = [code, *(f"{code}/{coast}" for coast in BOARD.graph.nodes[code]["coasts"])]
    points = [site.center, *(box.middle for box in site.labels.values())]
    points += [spots[at] for spots in (LAYOUT.units, LAYOUT.dislodged) for at in locations]
    assert [point for point in points if not shape.contains(shapely.Point(point))] == []
    for location in locations:
        token = shapely.Point(LAYOUT.units[location]).buffer(17)
        assert (token & shape).area > 0.9 * token.area
    assert site.bounds == shape.bounds


@pytest.mark.parametrize("location", [at for at in sorted(BOARD.fleet_graph) if "/" in at])
def test_a_fleet_stands_by_its_own_coast(location):
    def distance(coast):
        seas = [sea for sea in BOARD.fleet_graph[coast] if BOARD.graph.nodes[sea[:3]]["terrain"] == "sea"]
        return min(SHAPES[sea].distance(shapely.Point(LAYOUT.units[location])) for sea in seas)

    (other,) = (at for at in BOARD.fleet_graph if at[:3] == location[:3] and at != location)
    assert distance(location) < 45
    assert distance(location) <= distance(other)
    assert shapely.Point(LAYOUT.units[location]).distance(shapely.Point(LAYOUT.units[other])) > 70


def test_canals_run_from_sea_to_sea():
    canals = [shapely.LineString(line) for line in lines(LAYOUT.scenery["canals"])]
    crossed = [
        sorted(code for code, shape in SHAPES.items() if shape.distance(canal) < 1) for canal in canals
    ]
    assert crossed == [["BAL", "HEL", "KIE"], ["BAL", "DEN", "SKA"], ["AEG", "BLA", "CON"]]


@pytest.mark.parametrize("kind", ["code", "en", "ja"])
def test_no_two_things_that_can_be_shown_together_share_room(kind):
    rooms = [(f"unit {at[:3]}", Box.around(point, UNIT_ROOM)) for at, point in LAYOUT.units.items()]
    rooms += [
        (f"dislodged {at[:3]}", Box.around(point, DISLODGED_ROOM)) for at, point in LAYOUT.dislodged.items()
    ]
    rooms += [(f"centre {code}", Box.around(site.center, CENTER_ROOM)) for code, site in LAYOUT.sites.items()]
    rooms += [(f"label {code}", site.labels[kind]) for code, site in LAYOUT.sites.items()]
    pairs = itertools.combinations(rooms, 2)
    assert [(a, b) for (a, one), (b, other) in pairs if a != b and one.meets(other)] == []
    assert all(LAYOUT.bounds.holds(box) for _, box in rooms)


def test_detours_are_between_neighbours():
    edges = [*BOARD.army_graph.edges, *BOARD.fleet_graph.edges]
    assert LAYOUT.detours.keys() <= {tuple(sorted(edge)) for edge in edges}
    assert LAYOUT.detour("WES", "MAO") == LAYOUT.detour("MAO", "WES")[::-1] != ()


@pytest.mark.parametrize("name", ["chaos", "fleet_rome", "france_austria", "germany_italy", "six_players"])
def test_the_bundled_variants_have_the_shapes(name):
    assert layout_of(dip.load_map(name)) is LAYOUT


def test_geography_decides_and_not_the_name():
    changes = {"BUR": {"name": "Bourgogne", "supply_center": True}}
    assert layout_of(dip.load_map({"name": "mine", "extends": "standard", "provinces": changes})) is LAYOUT
    data = BOARD.to_dict()
    for here, there in ("PAR", "BUR"), ("BUR", "PAR"):
        data["provinces"][here]["army"].remove(there)
    changed = layout_of(dip.load_map(data))
    assert not shapely.intersects(*(polygon(changed.sites[code].path) for code in ("PAR", "BUR")))
    assert changed.units["NWY"][1] < changed.units["MUN"][1] < changed.units["TUN"][1]
    assert changed.units["POR"][0] < changed.units["MUN"][0] < changed.units["MOS"][0]
