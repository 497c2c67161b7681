"""The rules that a map can set, with results worked out from those rules."""

import numpy as np
import pytest
from helpers import position

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch

POLICIES = ("uniform", "coordinated", "greedy")


def standard_with(neutral="ITALY", rebuilds=False, **keys):
    data = dip.load_map().to_dict() | keys
    data["powers"][neutral] |= {"neutral": True, "rebuilds": rebuilds}
    return dip.load_map(data)


SIX = standard_with()


def after(state, **orders):
    positions = batch.Positions.from_states([state])
    return batch.resolve(positions, positions.encode([{p: own.split(", ") for p, own in orders.items()}]))[0]


def rebuilt_from_arrays(state, **changes):
    positions = batch.Positions.from_states([state])
    arrays = {name: getattr(positions, name) for name in ("units", "unit_powers", "owners", "phase", "year")}
    return batch.Positions.from_arrays(map=state.map, **arrays | changes)


def test_a_neutral_unit_holds_whatever_its_order():
    state = position(map=SIX, ITALY="A VEN, A ROM", AUSTRIA="A TYR, F TRI")
    attack = "A TYR - VEN, F TRI S A TYR - VEN"
    result = after(state, ITALY="A VEN H, A ROM S A VEN", AUSTRIA=attack)
    assert (str(result.phase), result.power_at("VEN")) == ("F1901M", "AUSTRIA")
    assert after(state, ITALY="A ROM - NAP").power_at("ROM") == "ITALY"


@pytest.mark.parametrize("policy", POLICIES)
def test_no_policy_orders_a_neutral_unit_or_sails_on_it(policy):
    state = position(map=SIX, ITALY="F ION", TURKEY="A GRE, F AEG")
    positions = batch.Positions.from_states([state]).repeat(300)
    ionian = positions.layout.provinces.index("ION")
    assert not batch.random_orders(positions, 1, policy=policy)[:, ionian].any()
    assert positions.orderers[0, ionian] == -1
    assert not batch.legal_mask(positions[:1], "ITALY").any()


def test_a_neutral_power_neither_builds_nor_removes():
    for centers in (["ROM", "NAP", "VEN"], []):
        state = position("F1901M", map=SIX, ITALY="A APU", centers={"ITALY": centers})
        assert (str(after(state).phase), after(state).units["ITALY"]) == ("S1902M", state.units["ITALY"])


def test_armies_are_rebuilt_as_the_year_ends():
    board = standard_with(rebuilds=True)
    centers = {"ITALY": ["ROM", "NAP", "VEN"], "AUSTRIA": ["VIE"]}
    winter = after(position("F1901M", map=board, ITALY="F NAP", AUSTRIA="A VEN", centers=centers))
    assert (str(winter.phase), list(map(str, winter.units["ITALY"]))) == ("W1901A", ["F NAP"])
    assert list(map(str, after(winter).units["ITALY"])) == ["A ROM", "F NAP"]


def test_a_dislodged_neutral_is_refused():
    state = position("S1901R", map=SIX, FRANCE="A VEN")
    units = batch.Positions.from_states([state]).units
    powers = np.where(units, SIX.powers.index("ITALY"), -1)
    with pytest.raises(RulesError, match=r"dislodged_powers.*VEN.*a neutral power"):
        rebuilt_from_arrays(state, dislodged=units, dislodged_powers=powers)


@pytest.mark.parametrize(
    ("counts", "winner"),
    [
        ({"FRANCE": 10, "TURKEY": 7}, "FRANCE"),
        ({"FRANCE": 10, "TURKEY": 8}, None),
        ({"FRANCE": 10, "AUSTRIA": 8}, None),
        ({"FRANCE": 9}, None),
        ({"FRANCE": 10, "ITALY": 20}, "FRANCE"),
        ({"FRANCE": 1, "ITALY": 20}, None),
    ],
)
def test_a_solo_needs_its_lead_over_the_next_player(counts, winner):
    board = standard_with(victory_centers=10, victory_lead=3)
    free = iter(board.supply_centers)
    centers = {power: [next(free) for _ in range(count)] for power, count in counts.items()}
    taken = centers["FRANCE"].pop()
    result = after(position("F1905M", map=board, FRANCE=f"A {taken}", centers=centers))
    assert result.winner == rebuilt_from_arrays(result)[0].winner == winner


@pytest.mark.parametrize(
    ("sites", "built"), [("home", {"PAR"}), ("any_home", {"PAR", "MUN"}), ("owned", {"PAR", "MUN", "BEL"})]
)
def test_build_sites(sites, built):
    centers = {"FRANCE": ["PAR", "MUN", "BEL"]}
    state = position("W1901A", map=standard_with(build_sites=sites), centers=centers)
    result = after(state, FRANCE="A PAR B, A MUN B, A BEL B")
    assert {unit.province for unit in result.units["FRANCE"]} == built


def test_a_rollout_counts_springs():
    start = batch.Positions.from_states([dip.start(standard_with(year_step=10))])
    assert str(batch.rollout(start, 3)[0].phase) == "S1931M"
