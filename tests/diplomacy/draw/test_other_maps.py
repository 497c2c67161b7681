"""Boards that are made from points, and the rules of variants in pictures."""

import cmath
import itertools
import math
import random
import re

import pytest
import shapely
from helpers import map_of, play, random_phases
from pictures import OTHER_MAPS, Drawn, hover, packed, place, polygon

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy.draw._geometry.choose_layout import layout_of
from tabletop_rules.diplomacy.draw._palette import power_colours

each_board = pytest.mark.parametrize("name", ["ancmed", "modern", "empire", "youngstown", "hundred"])


def shapes_of(board):
    return {code: shapely.make_valid(polygon(site.path)) for code, site in layout_of(board).sites.items()}


def check_borders(board):
    """Each border is a shared edge or a link, and nothing else is. Returns the links."""
    shapes, links = shapes_of(board), {link[:2] for link in layout_of(board).links}
    assert shapes.keys() == set(board.graph)
    pairs = itertools.combinations(sorted(shapes), 2)
    touching = {(a, b) for a, b in pairs if shapes[a].intersects(shapes[b])}
    assert touching | links == {tuple(sorted(border)) for border in board.graph.edges}
    for location, spot in layout_of(board).units.items():
        assert shapes[location.partition("/")[0]].contains(shapely.Point(spot).buffer(10)), location
    return links


def seas(points, borders):
    data = map_of(list(points), [], list(borders)).to_dict()
    for code, at in points.items():
        data["provinces"][code]["at"] = at
    return dip.load_map(data)


def lattice(columns, rows):
    """Points named by column and row, and the borders that make triangles of them."""
    points = {f"S{x}X{y}": [x, y] for x in range(columns) for y in range(rows)}
    pairs = itertools.combinations(points.items(), 2)
    return points, [(a, b) for (a, (x, y)), (b, (u, v)) in pairs if {u - x, v - y} <= {0, 1}]


@each_board
def test_nearly_every_border_of_a_bundled_board_is_a_shared_edge(name):
    board = dip.load_map(name)
    assert len(check_borders(board)) < 0.03 * len(board.graph.edges)


@each_board
def test_north_is_up_and_east_is_right(name):
    board = dip.load_map(name)
    given, drawn = board.to_dict()["provinces"], layout_of(board).units
    for axis in 0, 1:
        codes = sorted(board.graph, key=lambda code: given[code]["at"][axis])
        quarter = len(codes) // 4
        assert max(drawn[at][axis] for at in codes[:quarter]) < min(
            drawn[at][axis] for at in codes[-quarter:]
        )


@each_board
def test_a_fleet_stands_by_the_water_of_its_own_coast(name):
    board = dip.load_map(name)
    shapes, units = shapes_of(board), layout_of(board).units
    for location in board.fleet_graph:
        code = location.partition("/")[0]
        waters = [at for at in board.fleet_graph[location] if board.graph.nodes[at[:3]]["terrain"] == "sea"]
        shores = [shapes[sea] for sea in waters if shapes[sea].intersects(shapes[code])]
        if shores and board.graph.nodes[code]["terrain"] != "sea":
            assert min(shore.distance(shapely.Point(units[location])) for shore in shores) < 60, location


@each_board
def test_nothing_hides_anything_on_a_full_board_or_in_play(name):
    board = dip.load_map(name)
    assert Drawn(packed(board)).collisions() == []
    *_, turn = random_phases(random.Random(name), dip.start(board), 2)
    drawn = Drawn(turn, labels="en")
    assert drawn.collisions() == []
    assert drawn.having("data-label").keys() == set(board.graph)


def test_a_strait_that_armies_cross_stays_water():
    assert {link[:2] for link in layout_of(dip.load_map("hundred")).links} == {("CAL", "LON")}


def test_a_named_coast_is_labelled_and_lined():
    state = dip.State.from_dict({"phase": "S1995M", "units": {"EGYPT": ["F IRN/SC"]}, "map": "modern"})
    drawn = Drawn(state, lang="ja", focus="IRN")
    assert [drawn.having("data-coast")[at][0].text for at in ("IRN/NC", "IRN/SC")] == ["北岸", "南岸"]
    assert list(drawn.having("data-shore")) == ["IRN/SC"]
    assert place(drawn.having("data-unit")["F IRN/SC"])[1] > layout_of(state.map).units["IRN/NC"][1]


def test_a_close_up_of_an_impassable_province_shows_its_neighbours():
    shown = Drawn(dip.start("youngstown"), focus="SWI").having("data-unit")
    assert "A MUN" in shown
    assert "F TOK" not in shown


@pytest.mark.parametrize(
    ("count", "point", "borders"),
    [
        (1, lambda i: None, lambda codes: []),
        (2, lambda i: [5, 5], itertools.pairwise),
        (3, lambda i: [0, i * 1e-300], itertools.pairwise),
        (20, lambda i: [i, i], itertools.pairwise),
        (12, lambda i: [i % 4, i // 4] if i else [-1e6, 1e6], itertools.pairwise),
        (12, lambda i: None, lambda codes: []),
        (8, lambda i: None, lambda codes: itertools.combinations(codes, 2)),
        (12, lambda i: None, lambda codes: [(codes[0], code) for code in codes[1:]]),
    ],
    ids=["one", "equal", "tiny", "in line", "outlier", "apart", "complete", "star"],
)
def test_any_points_and_borders_make_a_board(count, point, borders):
    points = {f"S{i}": point(i) for i in range(count)}
    board = seas(points, borders(list(points)))
    links, drawn = check_borders(board), Drawn(packed(board))
    assert len(drawn.of_class("fleet-link")) == len(links)
    assert drawn.collisions() == []
    assert max(layout_of(board).bounds) < 2500


def test_a_map_without_points_is_laid_out_from_its_borders():
    board = dip.load_map(OTHER_MAPS / "ancmed.map")
    assert len(check_borders(board)) < 0.1 * len(board.graph.edges)


@pytest.mark.parametrize("east", [1, -1])
def test_a_few_points_turn_the_rest_the_right_way(east):
    points, borders = lattice(5, 5)
    few = {"S0X0": [0, 0], "S4X0": [4 * east, 0], "S0X4": [0, 4]}
    units = layout_of(seas(dict.fromkeys(points) | few, borders)).units
    assert (units["S3X2"][0] - units["S1X2"][0]) * east > 0
    assert units["S2X3"][1] > units["S2X1"][1]


def test_orders_go_round_the_back_of_a_world():
    points, borders = lattice(12, 4)
    board = seas(points, [*borders, ("S0X1", "S11X1"), ("S0X2", "S11X1")])
    state = dip.State.from_dict({"phase": "S1901M", "units": {"RED": ["F S0X1", "F S0X2"]}, "map": board})
    drawn = Drawn(play(state, RED="F S0X1 - S11X1, F S0X2 S F S0X1 - S11X1"))
    middle = shapely.box(*layout_of(board).bounds.grown(-300, 0))
    for kind in "move", "support-move":
        (mark,) = drawn.of_class(kind)
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", mark.find("{*}path").get("d"))]
        assert not shapely.LineString(zip(numbers[::2], numbers[1::2], strict=True)).intersects(middle)
    assert sorted(drawn.words("exit")) == ["S0X1 S0X2", "S11X1", "S11X1"]


@pytest.mark.parametrize("name", ["standard", "hundred"])
def test_a_one_way_border_points_the_way(name):
    data, rng = dip.load_map(name).to_dict(), random.Random(name)
    moves = [rng.sample(border, 2) for border in sorted(dip.load_map(name).army_graph.edges)]
    for here, there in moves:
        data["provinces"][here]["army"].remove(there)
        data["provinces"][there]["army"].remove(here)
        data["provinces"][here].setdefault("army_one_way", []).append(there)
    board = dip.load_map(data)
    drawn, shapes = Drawn(dip.start(board)), shapes_of(board)
    signs = {hover(sign): sign for sign in drawn.of_class("army-one-way")}
    assert len(signs) == len(moves)
    for here, there in moves:
        sign = signs[f"One way for armies: {here} → {there}"]
        turn = re.search(r"rotate\((.+?)\)", sign.get("transform"))
        step = cmath.rect(6, math.radians(float(turn[1]) if turn else 0))
        tail, tip = (
            shapely.Point((at := complex(*place(sign)) + way).real, at.imag) for way in (-step, step)
        )
        assert shapes[there].distance(tip) < shapes[there].distance(tail), (here, there)
    assert "One way for armies" in drawn.words("legend")


def test_a_neutral_power_is_grey_and_no_player():
    drawn = Drawn(dip.start("six_players"))
    assert drawn.fill("ROM") == drawn.fill("TUS") == drawn.fill("SPA")
    red, green, blue = bytes.fromhex(power_colours(dip.load_map("six_players"))["ITALY"][1:])
    assert max(red, green, blue) - min(red, green, blue) < 8
    assert "Neutral unit" in drawn.words("legend")
    assert not any("Italy" in words for words in drawn.words("legend"))


@pytest.mark.parametrize("leaving", [[], ["A ROM"]])
def test_an_army_that_is_rebuilt_in_autumn_is_drawn_as_a_build(leaving):
    board = {"name": "again", "extends": "six_players", "powers": {"ITALY": {"rebuilds": True}}}
    units = {"FRANCE": leaving or ["A PAR"]}
    centers = {"FRANCE": ["PAR"], "ITALY": ["ROM"]}
    state = dip.State.from_dict({"phase": "F1901M", "units": units, "centers": centers, "map": board})
    drawn = Drawn(dip.resolve(state, {"FRANCE": [f"{unit} - TUS" for unit in leaving]}))
    assert drawn.marks("A ROM B") == {"build"}
    assert len(drawn.of_class("army")) == 2
    assert drawn.of_class("dislodged") == []
    assert math.dist(*map(place, drawn.of_class("army"))) > 40


@pytest.mark.parametrize("name", ["modern", "empire", "youngstown", "chaos"])
def test_no_two_players_have_like_colours(name):
    colours = [bytes.fromhex(colour[1:]) for colour in power_colours(dip.load_map(name)).values()]
    assert min(itertools.starmap(math.dist, itertools.combinations(colours, 2))) > 45
