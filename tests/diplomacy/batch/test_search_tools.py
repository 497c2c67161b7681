"""What a search needs: shared random draws, settling retreats and winters, and the map as arrays."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from helpers import position
from hypothesis import given
from hypothesis import strategies as st

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch
from tabletop_rules.testing import strategies

LAYOUT = batch.Layout.of()
AT = {code: number for number, code in enumerate(LAYOUT.locations)}
STARTS = batch.Positions.from_states([dip.start()]).repeat(5_000)  # Several chunks.
WON = position("W1905A", FRANCE="A PAR", centers={"FRANCE": dip.load_map().supply_centers[:18]})


def retreat(phase):
    return position(
        phase,
        FRANCE="A BUR",
        centers={"FRANCE": ["PAR"], "GERMANY": ["MUN"]},
        dislodged={"GERMANY": ["A BUR"]},
        retreats={"A BUR": ["BEL", "RUH"]},
    )


def test_a_stream_gives_the_draws_of_the_row_of_that_number():
    streams = np.random.default_rng(1).integers(50, size=len(STARTS))
    orders, games = batch.random_orders(STARTS[:50], 3), batch.rollout(STARTS[:50], 1, 3)
    assert np.array_equal(batch.random_orders(STARTS, 3, streams=streams, threads=2), orders[streams])
    assert batch.rollout(STARTS, 1, 3, streams=streams) == games[streams]
    with ThreadPoolExecutor(2) as pool:
        assert batch.rollout(STARTS, 1, 3, executor=pool, streams=streams) == games[streams]


def test_streams_may_be_any_integers_that_fit():
    streams = [2**63 - 1, 7, 2**63 - 1]
    first, second, third = batch.random_orders(STARTS[:3], 1, streams=streams).tolist()
    assert first == third != second
    assert batch.random_orders(STARTS[:1], 1, streams=np.array([7], ">u2")).tolist() == [second]
    assert len(batch.settle(STARTS[:0], streams=[])) == 0


@pytest.mark.parametrize("function", [batch.random_orders, batch.rollout, batch.settle])
@pytest.mark.parametrize(
    ("streams", "message"),
    [
        ([0], r"streams must have the shape \(2,\), not \(1,\)"),
        (3, "streams must have the shape"),
        ([0, 0.5], "integers, not of float64"),
        ([0, -1], r"streams\[1\] is -1, but must be from 0"),
        (np.array([2**63, 0], np.uint64), rf"streams\[0\] is {2**63}"),
    ],
)
def test_bad_streams(function, streams, message):
    with pytest.raises(tr.RulesError, match=message):
        function(STARTS[:2], seed=1, streams=streams)


def test_settling_stops_at_the_next_movement():
    positions = batch.Positions.from_states([dip.start(), WON, retreat("S1901R"), retreat("F1901R")])
    start, won, spring, autumn = batch.settle(positions)
    assert (start, won) == (dip.start(), WON)
    assert (str(spring.phase), spring.power_at("BEL")) == ("F1901M", "GERMANY")
    assert (str(autumn.phase), autumn.centers["GERMANY"]) == ("S1902M", ("BEL", "MUN"))
    assert autumn.units["GERMANY"] == (dip.Unit("A", "BEL"), dip.Unit("A", "MUN"))


def test_settling_can_leave_the_winter():
    positions = batch.settle(batch.Positions.from_states([retreat("F1901R")]), winters=False)
    assert (str(positions[0].phase), positions[0].adjustments["GERMANY"]) == ("W1901A", 1)
    assert batch.settle(positions, winters=False) == positions
    with pytest.raises(tr.RulesError, match="winters must be"):
        batch.settle(positions, winters=np.array([True, False]))


def test_settling_plays_the_orders_that_random_orders_draws():
    positions = batch.Positions.from_states([retreat("S1901R")]).repeat(60)
    draws = {"seed": 4, "policy": "uniform", "streams": np.arange(60) % 30}
    settled = batch.settle(positions, **draws)
    assert settled == batch.resolve(positions, batch.random_orders(positions, **draws))
    assert len(set(settled)) == 3  # Belgium, the Ruhr, or disbanded.


def test_the_standard_map_as_arrays():
    def reach(value, province):
        return [LAYOUT.locations[to] for to in LAYOUT.adjacency[value, AT[province]].nonzero()[0]]

    assert reach(1, "POR") == ["SPA"]
    assert reach(2, "POR") == ["MAO", "SPA/NC", "SPA/SC"]
    assert (reach(2, "STP"), reach(3, "STP")) == (["BAR", "NWY"], ["BOT", "FIN", "LVN"])
    assert reach(0, "POR") == reach(1, "NTH") == reach(2, "PAR") == []
    assert LAYOUT.unit_locations[:, AT["STP"]].tolist() == [-1, AT["STP"], AT["STP/NC"], AT["STP/SC"]]
    assert LAYOUT.unit_locations[:, AT["NTH"]].tolist() == [-1, -1, AT["NTH"], -1]
    assert LAYOUT.location_provinces[[AT["SPA/SC"], AT["SPA"]]].tolist() == [AT["SPA"]] * 2
    assert (LAYOUT.centers.sum(), LAYOUT.centers[[AT["BEL"], AT["BUR"]]].tolist()) == (34, [True, False])
    assert LAYOUT.homes[[AT["VIE"], AT["CON"], AT["BEL"], AT["BUR"]]].tolist() == [0, 6, -1, -1]


@pytest.mark.parametrize("name", ["adjacency", "unit_locations", "location_provinces", "centers", "homes"])
def test_the_arrays_of_a_map_are_read_only(name):
    with pytest.raises(ValueError, match="read-only"):
        getattr(LAYOUT, name)[0] = 1


@given(strategies.states(strategies.maps() | st.just(dip.load_map())))
def test_adjacency_gives_each_unit_its_moves(state):
    positions = batch.Positions.from_states([state])
    layout, columns = positions.layout, np.arange(positions.units.shape[1])
    reach, places = (
        layout.adjacency[positions.units[0], columns],
        layout.unit_locations[positions.units[0], columns],
    )
    for column, province in enumerate(layout.provinces):
        unit = state.unit_at(province)
        expected = state.map.neighbors(unit.location, "army" if unit.type == "A" else "fleet") if unit else ()
        assert {layout.locations[to] for to in reach[column].nonzero()[0]} == set(expected)
        assert places[column] == (layout.locations.index(unit.location) if unit else -1)
