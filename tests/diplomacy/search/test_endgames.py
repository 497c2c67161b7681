"""The bot and the analysis where a solo is near. Proofs must not depend on effort, so it is tiny here."""

import json
import random
from itertools import product

import pytest
from helpers import corpus_files, near_victory, needs_corpus, position, texts

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import search, tactics
from tabletop_rules.diplomacy.search._endgames.duels import forcing_solo

#: Richard Sharp's eastern stalemate line, its 17 centres, and the units that face it.
LINE = "A BOH, A MOS, A PIE, A SIL, F TUN, A TYR, F TYS, A WAR, A GAL, F ION, F NAP, A SEV, F TUS, A UKR"
WEST = "F LYO, A LVN, A MUN, F WES, A MAR, A BER, A BUR, A KIE, F NAF, A PRU, A RUH, F SPA/SC, A STP"
EASTERN = "ANK BUD BUL CON GRE MOS NAP ROM RUM SER SEV SMY TRI TUN VEN VIE WAR"
CENTERS = dip.load_map().supply_centers
HALVES = {"TURKEY": EASTERN.split(), "ENGLAND": [center for center in CENTERS if center not in EASTERN]}
ONE_TURKEY = position("S1915M", centers=HALVES, ENGLAND=WEST, TURKEY=LINE + ", A SER, A ROM")
#: The same line, with Russia holding its north.
TWO_DEFENDERS = position(
    "S1915M",
    centers=HALVES | {"TURKEY": EASTERN.split()[:4] + EASTERN.split()[-7:], "RUSSIA": EASTERN.split()[4:-7]},
    ENGLAND=WEST,
    RUSSIA="A MOS, A SEV, F NAP, A WAR, A UKR",
    TURKEY="A BOH, A PIE, A SIL, F TUN, A TYR, F TYS, A GAL, F ION, F TUS, A BUL",
)
SEEDS = range(3)


def orders_of(state, power, seed=1, effort=1):
    orders = search.bot(effort)(state, power, random.Random(seed))
    assert dip.check(state, power, orders) == ()
    return orders


def winners(state, power, orders):
    """Who has won after these orders, for every reply and every retreat."""

    def turns(state, powers):
        options = [(one, own) for one in powers for own in dip.legal_orders(state, one).values()]
        for chosen in product(*(own for _, own in options)):
            pairs = list(zip(options, chosen, strict=True))
            yield {one: [order for (giver, _), order in pairs if giver == one] for one in powers}

    found = set()
    for reply in turns(state, [other for other in dip.actors(state) if other != power]):
        after = dip.resolve(state, {power: orders, **reply}).state
        if after.phase.kind is dip.PhaseKind.RETREAT:
            found |= {dip.resolve(after, turn).state.winner for turn in turns(after, dip.actors(after))}
        else:
            found.add(after.winner)
    return found


@pytest.mark.parametrize("seed", SEEDS)
def test_it_takes_the_solo_that_no_reply_stops(seed):
    """Munich is attacked with support, and the one unit that could support it is attacked too."""
    state = near_victory(FRANCE="A BUR, A TYR, F HEL", GERMANY="A MUN, A KIE")
    assert winners(state, "FRANCE", orders_of(state, "FRANCE", seed)) == {"FRANCE"}


@pytest.mark.parametrize("seed", SEEDS)
def test_it_stops_a_solo_at_the_centre_of_a_third_power(seed):
    centers = near_victory().centers
    rest = {"GERMANY": [center for center in centers["GERMANY"] if center != "MUN"], "AUSTRIA": ["MUN"]}
    units = {"FRANCE": "A BUR", "GERMANY": "A KIE, A BER", "AUSTRIA": "A BOH"}
    state = position("F1910M", centers={"FRANCE": centers["FRANCE"], **rest}, **units)
    assert "FRANCE" not in winners(state, "GERMANY", orders_of(state, "GERMANY", seed))


def test_sure_orders_keep_no_voyage_or_support_that_cannot_work():
    state = near_victory(FRANCE="A BUR, A TYR, F HEL, A LON, F NTH", GERMANY="A MUN, A KIE, A DEN, A HOL")
    wished = ["A LON - NWY VIA", "F NTH S F HEL - HOL", "A BUR S A TYR - BOH"]
    orders = forcing_solo(state, "FRANCE", tuple(dip.parse_order(text, state) for text in wished))
    assert dip.check(state, "FRANCE", orders) == ()
    assert tactics.refute(state, "FRANCE", tactics.Goal(centers=18), orders) is None


def retreat(owners, dislodged, retreats):
    state = near_victory(**owners).to_dict() | {"phase": "F1910R"}
    return dip.State.from_dict(state | {"dislodged": dislodged, "retreats": retreats})


@pytest.mark.parametrize("seed", SEEDS)
def test_a_retreat_wins_where_no_other_retreat_can_meet_it(seed):
    dislodged = {"FRANCE": ["A RUH"], "GERMANY": ["A BOH"]}
    retreats = {"A RUH": ["HOL", "MUN"], "A BOH": ["MUN"]}
    state = retreat({"GERMANY": "A RUH", "FRANCE": "A BOH"}, dislodged, retreats)
    assert texts(orders_of(state, "FRANCE", seed)) == ["A RUH R HOL"]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_retreat_stops_a_solo_by_a_standoff(seed):
    dislodged = {"FRANCE": ["A RUH"], "GERMANY": ["A BOH"]}
    retreats = {"A RUH": ["BUR", "MUN"], "A BOH": ["MUN", "SIL"]}
    state = retreat({"GERMANY": "A RUH", "FRANCE": "A BOH"}, dislodged, retreats)
    assert texts(orders_of(state, "GERMANY", seed)) == ["A BOH R MUN"]


@pytest.mark.parametrize("state", [ONE_TURKEY, TWO_DEFENDERS], ids=["alone", "shared"])
def test_it_stays_on_a_line_year_after_year(state):
    side, rng = [power for power in dip.actors(state) if power != "ENGLAND"], random.Random(1)
    bots = {power: search.bot(2_000) for power in dip.actors(state)}
    front = tactics.Goal(hold=[unit[2:] for unit in LINE.split(", ")])
    while state.phase.year < 1917:
        orders = {power: bots[power](state, power, rng) for power in dip.actors(state)}
        if state.phase.kind is dip.PhaseKind.MOVEMENT:
            assert tactics.refute(state, side, front, {power: orders[power] for power in side}) is None
        state = dip.resolve(state, orders).state
    assert sorted(center for power in side for center in state.centers[power]) == HALVES["TURKEY"]


@pytest.mark.parametrize("seed", SEEDS)
def test_it_removes_no_unit_of_a_line(seed):
    spare = ["A BEL", "F DEN", "F NTH", "A PIC"]
    state = position("W1915A", centers=HALVES, ENGLAND=WEST, TURKEY=", ".join([LINE, *spare]))
    [removal] = orders_of(state, "TURKEY", seed)
    assert str(removal.unit) in spare


@needs_corpus
@pytest.mark.parametrize("path", corpus_files("archive/endgames.jsonl"))
def test_it_solves_the_end_games_of_the_corpus(path):
    for case in map(json.loads, path.read_text().splitlines()[::3]):
        state, power = dip.State.from_dict(case["position"]), case["power"]
        goal = tactics.Goal(hold=case.get("hold", ()), centers=case.get("goal", {}).get("centers"))
        if case.get("defensible", True):
            assert tactics.refute(state, power, goal, orders_of(state, power), progress=False) is None


def test_a_solo_that_a_line_denies_has_no_chance():
    found = search.analyse(ONE_TURKEY, 3_000, progress=False)
    assert found.values["ENGLAND"] == pytest.approx(0.5, abs=0.001)
    assert search.evaluate(ONE_TURKEY)["ENGLAND"] == pytest.approx(0.5, abs=0.001)
    most = 17**2 / (17**2 + 9**2 + 8**2)  # Russia is about to own Warsaw and Sevastopol.
    assert search.analyse(TWO_DEFENDERS, 3_000, progress=False).values["ENGLAND"] <= most


def test_a_line_that_is_left_denies_nothing():
    attack = ["A LVN - WAR", "A PRU S A LVN - WAR", "F WES - TUN", "F NAF S F WES - TUN"]
    found = search.analyse(ONE_TURKEY, 100, against={"ENGLAND": attack}, progress=False)
    assert found.value_of("TURKEY", []).value < 0.49 < found.values["TURKEY"]


def test_an_analysis_finds_a_forced_solo_and_plain_orders_for_the_loser():
    found = search.analyse(near_victory(FRANCE="A BUR, A TYR, F HEL, F MAO", GERMANY="A MUN, F SMY"), 1)
    assert found.values["FRANCE"] == 1
    assert all("F MAO H" in texts(orders) for orders, _ in found.mix("FRANCE"))
    assert [texts(orders) for orders, _ in found.mix("GERMANY")] == [["A MUN H", "F SMY H"]]


def test_defenders_leave_each_other_in_peace_when_the_leader_is_near():
    centers = {"ENGLAND": HALVES["ENGLAND"][1:], "RUSSIA": ["RUM", "SEV"], "TURKEY": ["BUL", "CON", "SER"]}
    state = position("F1912M", centers=centers, ENGLAND="F LON", RUSSIA="A RUM", TURKEY="A BUL, A SER, F BLA")
    for orders, _ in search.analyse(state, 5_000).mix("TURKEY"):
        assert not [order for order in texts(orders) if order.endswith(("RUM", "SEV"))]
