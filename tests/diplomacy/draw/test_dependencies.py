"""The picture of which decision waited on which."""

import os
import re
import subprocess
import sys
from itertools import combinations, pairwise
from random import Random
from xml.etree import ElementTree

import networkx as nx
import pytest
from helpers import ROOT, map_of, play, position, random_phases, random_position

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import draw
from tabletop_rules.diplomacy.draw._dependencies.flowchart import BOX_HEIGHT, flowchart


def parts(picture, kind):
    """The groups of a class, each with its place in the picture."""

    def walk(node, x, y):
        if moved := node.get("transform"):
            dx, dy = map(float, re.findall(r"[-\d.]+", moved))
            x, y = x + dx, y + dy
        if kind in node.get("class", "").split():
            yield node, x, y
        for child in node:
            yield from walk(child, x, y)

    return list(walk(ElementTree.fromstring(picture.svg), 0, 0))


def orders(picture, kind="decision"):
    return sorted(node.findtext("{*}text") for node, _, _ in parts(picture, kind))


def words(picture):
    return [node.text for node in ElementTree.fromstring(picture.svg).iterfind(".//{*}text")]


def rectangles(picture):
    return {
        node.findtext("{*}text"): (x, y, x + float(node.find("{*}rect").get("width")), y + BOX_HEIGHT)
        for node, x, y in parts(picture, "decision")
    }


def arrows(picture):
    """The edges as a reader sees them: between the boxes that a line touches, towards each arrowhead."""
    boxes = rectangles(picture)

    def box_at(x, y):
        [name] = [label for label, (a, b, c, d) in boxes.items() if a < x < c and b - 10 < y < d + 10]
        return name

    for node, dx, dy in parts(picture, "wait"):
        line, heads = (path.get("d") for path in node)
        x0, y0, *_, x1, y1 = map(float, re.findall(r"[-\d.]+", line))
        ends = {box_at(x0 + dx, y0 + dy), box_at(x1 + dx, y1 + dy)}
        for x, y in re.findall(r"M([-\d.]+) ([-\d.]+)", heads):
            target = box_at(float(x) + dx, float(y) + dy)
            yield *(ends - {target}), target


@pytest.fixture
def knots():
    return play(
        position(TURKEY="A SMY, F AEG", ITALY="F GRE, F ION", GERMANY="A BER, A KIE, A MUN", FRANCE="A PAR"),
        TURKEY="A SMY - GRE, F AEG C A SMY - GRE",
        ITALY="F GRE S F ION - AEG, F ION - AEG",
        GERMANY="A BER - KIE, A KIE - MUN, A MUN - BER",
        FRANCE="A PAR - BUR",
    )


def test_knots_and_failures_are_marked_in_words_too(knots):
    picture = draw.dependencies(knots)
    assert orders(picture, "paradox") == ["F AEG C A SMY - GRE", "F GRE S F ION - AEG", "F ION - AEG"]
    assert orders(picture, "circular-movement") == ["A BER - KIE", "A KIE - MUN", "A MUN - BER"]
    assert orders(picture, "fails") == ["A SMY - GRE", "F AEG C A SMY - GRE"]
    notes = {"Turkey · Szykman rule · PARADOX", "Germany · moved · RING"}
    legend = {"waited on", "succeeded", "failed", "convoy paradox", "ring of moves"}
    assert notes | legend <= set(words(picture))


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_each_box_has_its_ruling_to_hover_over(knots, lang):
    hovers = [
        node.findtext("{*}title") for node, _, _ in parts(draw.dependencies(knots, lang=lang), "decision")
    ]
    assert sorted(hovers) == sorted(knots.explain(outcome, lang=lang) for outcome in knots.outcomes)


@pytest.mark.parametrize("seed", range(8))
def test_crowded_play_is_drawn_as_its_graph_without_overlaps(seed):
    rng = Random(seed)
    for result in random_phases(rng, random_position(rng, units=60, powers=7), 4):
        picture, graph = draw.dependencies(result), result.graph()
        assert orders(picture) == sorted(graph)
        assert sorted(arrows(picture)) == sorted(graph.edges)
        boxes = rectangles(picture).values()
        assert all(
            a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1] for a, b in combinations(boxes, 2)
        )
        *_, width, height = map(float, ElementTree.fromstring(picture.svg).get("viewBox").split())
        assert all(0 < a < c < width and 0 < b < d < height for a, b, c, d in boxes)


@pytest.mark.parametrize("seed", range(20))
def test_no_link_passes_through_a_box(seed):
    rng = Random(seed)
    graph = nx.gnm_random_graph(14, 26, seed=seed, directed=True)
    nx.add_path(graph, list(graph))
    widths = {node: rng.uniform(80, 300) for node in graph}
    chart = flowchart(graph, widths)
    for (x0, y0), (x1, y1) in (step for link in chart.links for step in pairwise(link.points)):
        for node, (x, y) in chart.boxes.items():
            assert y1 <= y or y0 >= y + BOX_HEIGHT or max(x0, x1) < x or min(x0, x1) > x + widths[node]


def test_focus_keeps_what_a_province_waited_on(knots):
    assert orders(draw.dependencies(knots, focus="ION")) == orders(draw.dependencies(knots), "paradox")
    assert orders(draw.dependencies(knots, focus=["bur"])) == ["A PAR - BUR"]
    assert "There was nothing to decide." in words(draw.dependencies(knots, focus=["MOS"]))


def test_retreats_that_clash_wait_on_each_other():
    state = position("S1901R", ITALY="A BUR, A MAR", dislodged={"FRANCE": ["A MAR"], "GERMANY": ["A BUR"]})
    picture = draw.dependencies(play(state, FRANCE="A MAR R GAS", GERMANY="A BUR R GAS"))
    assert sorted(arrows(picture)) == [("A BUR R GAS", "A MAR R GAS"), ("A MAR R GAS", "A BUR R GAS")]


def test_a_winter_is_a_list():
    picture = draw.dependencies(
        play(position("W1901A", FRANCE="A BUR"), FRANCE="A PAR B, F BRE B"), title="冬"
    )
    assert (orders(picture), list(arrows(picture))) == (["A PAR B", "F BRE B"], [])
    assert words(picture)[0] == "冬"


def test_a_ring_longer_than_the_recursion_limit():
    places = [f"P{n}" for n in range(1100)]
    steps = list(pairwise([*places, places[0]]))
    state = position(map=map_of([], places, [], steps), RED=", ".join(f"A {place}" for place in places))
    result = dip.resolve(state, {"RED": [dip.Move(f"A {a}", b) for a, b in steps]})
    assert len(orders(draw.dependencies(result), "circular-movement")) == len(places)


def test_names_stay_text():
    name = "</text><script>&\x07"
    board = dip.load_map({"name": "odd", "extends": "standard", "powers": {"FRANCE": {"name": name}}})
    picture = draw.dependencies(play(dip.start(board), FRANCE="A PAR - BUR"), title=name)
    assert {"</text><script>&\\x07", "</text><script>&\\x07 · moved"} <= set(words(picture))


def test_the_hash_seed_changes_nothing():
    script = (
        "from random import Random; from helpers import *; from tabletop_rules.diplomacy import draw\n"
        "for result in random_phases(Random(1), random_position(Random(1), 60), 3):\n"
        "    focused = draw.dependencies(result, focus=['MUN', 'NTH', 'SER'])\n"
        "    print(ascii(draw.dependencies(result).svg + focused.svg))"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT / "tests", env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert b"decision" in first
    assert first == second


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"lang": "fr"}, "language must be"),
        ({"focus": "XYZ"}, "XYZ"),
        ({"focus": []}, "one or more provinces"),
        ({"focus": 3}, "list of provinces"),
        ({"focus": [3]}, "3"),
        ({"title": 3}, "the title must be text"),
    ],
)
def test_bad_options_are_named(knots, options, message):
    with pytest.raises(RulesError, match=message):
        draw.dependencies(knots, **options)


def test_a_state_has_no_dependencies():
    with pytest.raises(RulesError, match="must be a Resolution, not State"):
        draw.dependencies(dip.start())
