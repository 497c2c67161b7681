"""Convoy routes against their definition, and sizes at which recursion or listing routes would never end."""

import random
from itertools import pairwise

import networkx as nx
import pytest
from helpers import map_of, position, texts

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy._judge import routes


def at_sea(seas, west, east):
    """An army in WEST, and a fleet in each sea of a graph."""
    seas = nx.convert_node_labels_to_integers(seas, ordering="sorted", label_attribute="was")
    code = {was: f"S{n}" for n, was in seas.nodes(data="was")}
    borders = [(f"S{a}", f"S{b}") for a, b in seas.edges]
    borders += [("WEST", code[sea]) for sea in west] + [("EAST", code[sea]) for sea in east]
    board = map_of(code.values(), ["WEST", "EAST"], borders)
    units = {"RED": ["A WEST", *(f"F {sea}" for sea in code.values())]}
    return dip.State.from_dict({"phase": "S1901M", "units": units, "map": board}), code


def judged_and_listed(state):
    """The seas whose convoy order is legal, by the judge and by `legal_orders`."""
    convoys = [f"{unit} C A WEST - EAST" for unit in state.units["RED"] if unit.type == "F"]
    result = dip.resolve(state, {"RED": ["A WEST - EAST", *convoys]})
    judged = {outcome.order.unit.province for outcome in result.outcomes[1:] if outcome.status == "succeeds"}
    assert (result.state.unit_at("EAST") is not None) == bool(judged)
    options = dip.legal_orders(state).items()
    return judged, {sea for sea, orders in options if any(isinstance(order, dip.Convoy) for order in orders)}


def chordless(graph, path):
    if "EAST" in graph[path[-1]]:
        yield path
        return
    for sea in graph[path[-1]]:
        if sea not in path and not any(sea in graph[earlier] for earlier in path[:-1]):
            yield from chordless(graph, [*path, sea])


@pytest.mark.parametrize("max_routes", [0, routes._MAX_ROUTES])
def test_a_convoy_is_legal_exactly_on_a_proper_route(monkeypatch, max_routes):
    monkeypatch.setattr(routes, "_MAX_ROUTES", max_routes)
    rng = random.Random(max_routes)
    for seed in range(300):
        size = rng.randint(2, 20)
        seas = nx.gnp_random_graph(size, rng.uniform(2, 5) / size, seed=seed)
        state, _ = at_sea(seas, *(rng.sample(range(size), rng.randint(1, 2)) for _ in "WE"))
        expected = {sea for path in chordless(state.map.graph, ["WEST"]) for sea in path[1:]}
        assert judged_and_listed(state) == (expected, expected)


@pytest.mark.parametrize(
    ("borders", "west"),
    [("ab bc cd de ef cg dg fg ch eh", "ah"), ("ab bc cd de ef ag cg eg ch dh fh", "a")],
)
def test_a_fleet_is_on_a_route_that_keeps_clear_of_every_shorter_way(borders, west):
    rng = random.Random(0)
    for _ in range(10):
        # The names decide which of two equally short ways is tried first.
        name = dict(zip("abcdefgh", rng.sample(range(8), 8), strict=True))
        seas = nx.Graph((name[a], name[b]) for a, b in borders.split())
        state, code = at_sea(seas, [name[letter] for letter in west], [name["f"]])
        assert ["WEST", *(code[name[letter]] for letter in "abcdef")] in chordless(state.map.graph, ["WEST"])
        convoy = f"F {code[name['d']]} C A WEST - EAST"
        assert dip.resolve(state, {"RED": ["A WEST - EAST", convoy]}).outcomes[1].status == "succeeds"


@pytest.mark.parametrize("max_routes", [0, routes._MAX_ROUTES])
def test_no_needed_fleet_supports_the_landing_and_no_port_convoys_to_itself(monkeypatch, max_routes):
    monkeypatch.setattr(routes, "_MAX_ROUTES", max_routes)
    provinces = {
        "WEST": {"terrain": "coast", "army": [], "fleet": ["BAY", "PORT"]},
        "BAY": {"terrain": "sea", "fleet": ["WEST", "GULF"]},
        "GULF": {"terrain": "sea", "fleet": ["BAY", "PORT", "EAST"]},
        "PORT": {"terrain": "port", "army": [], "fleet": ["WEST", "GULF", "EAST", "COVE"]},
        "COVE": {"terrain": "sea", "fleet": ["PORT"]},
        "EAST": {"terrain": "coast", "army": [], "fleet": ["GULF", "PORT"]},
    }
    # Equal maps share their listed orders, so each way of listing needs a map of its own.
    board = dip.load_map({"name": f"port{max_routes}", "powers": {"RED": {}}, "provinces": provinces})
    state = position(map=board, RED="A WEST, F BAY, F GULF, F PORT, F COVE")
    result = dip.resolve(state, {"RED": ["F PORT C A WEST - PORT", "F COVE C A WEST - PORT"]})
    assert [outcome.reason for outcome in result.outcomes] == ["off-route"] * 2
    alone = dip.legal_orders(position(map=board, RED="A WEST, F PORT, F COVE"))
    assert texts(order for order in alone["WEST"] if isinstance(order, dip.Move)) == ["A WEST - EAST VIA"]
    options = dip.legal_orders(state)
    assert {text for text in texts(options["GULF"] + options["PORT"]) if "A WEST - " in text} == {
        "F GULF C A WEST - EAST",
        "F GULF C A WEST - PORT",
        "F GULF S A WEST - EAST",
        "F PORT C A WEST - EAST",
        "F PORT S A WEST - EAST",
    }


def test_an_ocean_of_four_hundred_seas():
    state, code = at_sea(nx.grid_2d_graph(20, 20), [(0, 10)], [(19, 10)])
    assert judged_and_listed(state) == (set(code.values()), set(code.values()))


def test_a_great_bay_behind_a_narrow_mouth_is_on_no_route():
    seas = nx.grid_2d_graph(15, 15)
    seas.add_edges_from([((-1, 0), (-1, 1)), ((-1, 0), (0, 3)), ((-1, 1), (0, 11))])
    state, code = at_sea(seas, [(-1, 0)], [(-1, 1)])
    assert judged_and_listed(state) == ({code[-1, 0], code[-1, 1]},) * 2


def test_a_convoy_of_twelve_hundred_fleets():
    state, code = at_sea(nx.path_graph(1200), [0], [1199])
    assert judged_and_listed(state) == (set(code.values()), set(code.values()))


@pytest.mark.parametrize("blocked", [False, True])
def test_a_ring_of_four_thousand_armies(blocked):
    ring = [f"P{n}" for n in range(4000)]
    steps = list(pairwise([*ring, ring[0]]))
    board = map_of([], [*ring, "OUT"], [], land=[*steps, ("OUT", "P7")])
    units = {"RED": [f"A {province}" for province in ring], "BLUE": ["A OUT"]}
    state = dip.State.from_dict({"phase": "S1901M", "units": units, "map": board})
    orders = {"RED": [f"A {a} - {b}" for a, b in steps], "BLUE": ["A OUT - P7"] * blocked}
    result = dip.resolve(state, orders)
    assert {outcome.status for outcome in result.outcomes} == {"fails" if blocked else "succeeds"}
    assert blocked or "and 3994 more" in result.explain("P0")


def test_among_many_fleets_each_power_gets_the_orders_that_the_judge_accepts():
    """More fleets than `routes.FEW_FLEETS`, so that only the asking power's routes are searched for."""
    rng, seas = random.Random(1), nx.convert_node_labels_to_integers(nx.grid_2d_graph(4, 6))
    seas.add_edges_from(rng.sample(range(24), 2) for _ in range(6))
    coasts = {f"C{n}": rng.sample(range(24), rng.randint(1, 2)) for n in range(6)}
    borders = [(f"S{a}", f"S{b}") for a, b in seas.edges]
    borders += [(coast, f"S{sea}") for coast, beside in coasts.items() for sea in beside]
    board = map_of([f"S{sea}" for sea in seas], coasts, borders)
    units = [f"F S{sea}" for sea in seas] + ["A C0", "A C1", "A C2"]
    state = position(map=board, RED=", ".join(units[::2]), BLUE=", ".join(units[1::2]))
    for power in ("RED", "BLUE"):
        tried = [
            f"{fleet} {verb} A C{origin} - {shore}"
            for fleet in texts(state.units[power])
            for verb in "CS"
            for origin in range(3)
            for shore in coasts
        ]
        accepted = {text for text in tried if dip.legal_form(text, state, power)}
        listed = {text for orders in dip.legal_orders(state, power).values() for text in texts(orders)}
        assert listed.intersection(tried) == accepted
        assert 0 < len(accepted) < len(tried)
