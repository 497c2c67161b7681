import pickle
import random
from xml.etree import ElementTree

import pytest
from helpers import near_victory, position, random_phases, texts

from tabletop_rules import OrderError, RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import openings, search

START = dip.start()
MAGINOT = ["A MAR S A PAR - BUR", "A PAR - BUR", "F BRE - MAO"]
IDLE = ["A MAR H", "A PAR H", "F BRE H"]


def mix(found, power):
    return {", ".join(texts(orders)): probability for orders, probability in found.mix(power)}


@pytest.fixture(scope="module")
def opening():
    return search.analyse(START, threads=2)


def test_a_forced_win_is_found():
    found = search.analyse(near_victory(FRANCE="A BUR, A TYR", GERMANY="A MUN"), 20_000)
    assert (found.values["FRANCE"], found.gains["FRANCE"]) == (1, 0)
    assert mix(found, "FRANCE").keys() <= {
        "A BUR - MUN, A TYR S A BUR - MUN",
        "A BUR S A TYR - MUN, A TYR - MUN",
    }


def test_a_win_by_convoy_is_found():
    found = search.analyse(near_victory(FRANCE="A BRE, F ENG, F NTH", GERMANY="A HOL, A DEN"), 50_000)
    assert found.values["FRANCE"] < 1  # Both are guarded, and no fleet is left to give support.
    found = search.analyse(near_victory(FRANCE="A BRE, F ENG, F NTH, F HEL", GERMANY="A MUN"), 50_000)
    assert found.values["FRANCE"] == 1


def test_a_guess_is_played_half_and_half():
    """One army can reach two centres, and one defender can cover either: matching pennies."""
    found = search.analyse(near_victory(FRANCE="A SIL", GERMANY="A KIE"), 200_000)
    assert mix(found, "FRANCE") == pytest.approx({"A SIL - BER": 0.5, "A SIL - MUN": 0.5}, abs=0.1)
    assert mix(found, "GERMANY") == pytest.approx({"A KIE - BER": 0.5, "A KIE - MUN": 0.5}, abs=0.1)
    assert max(found.gains.values()) < 0.02


def test_a_fixed_opponent_is_exploited():
    state = near_victory(FRANCE="A SIL", GERMANY="A KIE")
    found = search.analyse(state, 50_000, against={"germany": [(["A KIE - MUN"], 3), ("Kiel to Berlin", 1)]})
    assert mix(found, "GERMANY") == {"A KIE - MUN": 0.75, "A KIE - BER": 0.25}
    assert mix(found, "FRANCE") == {"A SIL - BER": 1}
    assert found.values["FRANCE"] > 0.75
    assert found.value_of("GERMANY", ["A KIE - MUN"]) == (0, 0)
    assert found.gains["GERMANY"] > 0.1


def test_a_mix_can_be_given_back_as_against(opening):
    found = search.analyse(START, 2_000, against={"FRANCE": opening.mix("FRANCE")})
    assert mix(found, "FRANCE") == pytest.approx(mix(opening, "FRANCE"))


def test_an_anchor_holds_as_firmly_as_its_weight():
    def idle(weight):
        anchor = {"FRANCE": [(MAGINOT, 1), (IDLE, 3)]}
        found = search.analyse(START, 10_000, anchor=anchor, anchor_weight=weight)
        return mix(found, "FRANCE").get(", ".join(IDLE), 0)

    assert idle(0) < 0.01
    assert idle(0.01) < idle(0.1) < idle(1000) == pytest.approx(0.75, abs=0.01)


def test_anchored_to_one_survey_it_plays_much_as_the_other():
    found, shared = search.analyse(START, 50_000, anchor=openings.survey(source="droidippy")), 0
    for row in openings.survey().itertuples():
        shared += min(row.share, mix(found, row.power).get(row.orders, 0))
    assert shared / 7 > 0.65


def test_the_first_spring_is_one_that_people_play(opening):
    usual = openings.survey().query("share >= 0.03")
    assert sum(mix(opening, row.power).get(row.orders, 0) for row in usual.itertuples()) / 7 > 0.75
    assert max(opening.gains.values()) < 0.002


def test_another_seed_finds_the_same_first_spring(opening):
    other = search.analyse(START, seed=2, threads=2)
    for power in START.map.powers:
        assert mix(other, power) == pytest.approx(mix(opening, power), abs=0.1)


def test_the_orders_of_a_mix_average_to_its_value(opening):
    assert sum(opening.values.values()) == pytest.approx(1)
    for power, value in opening.values.items():
        mean = sum(chance * opening.value_of(power, orders).value for orders, chance in opening.mix(power))
        assert mean == pytest.approx(value, abs=0.002)


def test_an_illegal_order_is_valued_as_a_hold(opening):
    idle = opening.value_of("FRANCE", IDLE)
    assert opening.value_of("France", ["A PAR - MOS"]) == opening.value_of("FRANCE", []) == idle
    assert idle.value + 3 * idle.error < opening.values["FRANCE"]
    with pytest.raises(OrderError):
        opening.value_of("FRANCE", ["A PAR - XYZZY"])


def test_only_the_seed_and_the_effort_count():
    *_, state = (
        step.state
        for step in random_phases(random.Random(1), START, 10)
        if step.state.phase.kind.name == "MOVEMENT"
    )
    found = search.analyse(state, 40_000, 5)
    assert found == search.analyse(state, 40_000, 5, threads=3) == pickle.loads(pickle.dumps(found))
    assert found != search.analyse(state, 40_000, 6)


@pytest.mark.parametrize(
    ("board", "rules"), [("standard", "1971"), ("chaos", "datc3"), ("germany_italy", "2000")]
)
def test_every_mix_is_of_legal_orders(board, rules):
    for number, step in enumerate(random_phases(random.Random(2), dip.start(board, rules=rules), 14)):
        found = search.analyse(step.before, 1 + 300 * number)
        for power in step.before.map.powers:
            chances = [chance for _, chance in found.mix(power)]
            assert sum(chances) == pytest.approx(1)
            assert chances == sorted(chances, reverse=True)
            legal = {order for own in dip.legal_orders(step.before, power).values() for order in own}
            assert all(legal.issuperset(orders) for orders, _ in found.mix(power))


def test_a_retreat_goes_to_the_centre_that_wins():
    state = near_victory(FRANCE="A RUH", GERMANY="A MUN, A KIE")
    retreat = dip.resolve(state, {"GERMANY": ["A MUN - RUH", "A KIE S A MUN - RUH"]}).state
    found = search.analyse(retreat, 2_000)
    assert (mix(found, "FRANCE"), found.values["FRANCE"]) == ({"A RUH R HOL": 1}, 1)
    assert found.mix("GERMANY") == (((), 1),)


def test_a_winter_uses_its_builds():
    state = position("W1901A", FRANCE="A BUR", GERMANY="A BER, A MUN, F KIE")
    for orders, _ in search.analyse(state, 5_000).mix("FRANCE"):
        assert [type(order) for order in orders] == [dip.Build, dip.Build]


def test_a_game_that_is_over_has_nothing_to_choose():
    won = dip.resolve(near_victory(FRANCE="A SIL"), {"FRANCE": ["A SIL - MUN"]}).state
    found = search.analyse(won)
    assert (found.values["FRANCE"], found.mix("FRANCE")) == (1, (((), 1),))
    assert found.value_of("FRANCE", []) == (1, 0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"effort": 0}, "effort"),
        ({"effort": 0.2}, "effort"),
        ({"anchor_weight": -1}, "anchor_weight"),
        ({"against": {"FRANSE": IDLE}}, "FRANCE"),
        ({"against": {"FRANCE": []}}, "against has nothing for FRANCE"),
        ({"against": {"FRANCE": ["A PAR - MOS"]}}, "against has orders that FRANCE cannot give: A PAR - MOS"),
        ({"anchor": {"FRANCE": ["A PAR H", "A PAR - BUR"]}}, "anchor has .* A PAR has two orders"),
        ({"anchor": {"FRANCE": [(IDLE, -1)]}}, "weight"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(RulesError, match=message):
        search.analyse(START, **{"effort": 10} | arguments)


def test_it_shows_as_a_table_and_a_board(opening):
    page = ElementTree.fromstring(f"<div>{opening._repr_html_()}</div>")
    assert [child.tag.rpartition("}")[2] for child in page] == ["table", "svg"]
    for power in START.map.powers:
        likeliest = next(iter(mix(opening, power)))
        assert likeliest in str(opening)
        assert likeliest in page[0].itertext()


def test_a_neutral_power_is_left_out():
    found = search.analyse(dip.start("six_players"), 2_000)
    assert tuple(found.values) == tuple(found.gains) == found.state.map.players
    assert sum(found.values.values()) == pytest.approx(1)
    assert "ITALY" not in str(found)
    with pytest.raises(RulesError, match="ITALY is neutral"):
        found.value_of("ITALY", [])
    with pytest.raises(RulesError, match="ITALY cannot give"):
        search.analyse(found.state, 1, against={"ITALY": ["A ROM - TUS"]})


def test_no_order_is_in_vain():
    steps = random_phases(random.Random(3), START, 30)
    for state in [step.state for step in steps if step.state.phase.kind is dip.PhaseKind.MOVEMENT][::3]:
        found = search.analyse(state, 3_000)
        mixes = [orders for power in found.values for orders, _ in found.mix(power)]
        moves = {(one.unit, one.destination[:3]) for own in mixes for one in own if isinstance(one, dip.Move)}
        for orders in mixes:
            walks = [one for one in orders if isinstance(one, dip.Move) and not one.via_convoy]
            ends = {one.unit.province: one.destination[:3] for one in walks}
            stays = {one.unit.province for one in orders if not isinstance(one, dip.Move)}
            assert not [start for start, end in ends.items() if ends.get(end) == start or end in stays]
            for order in orders:
                if isinstance(order, dip.Convoy | dip.SupportMove):
                    helped = order.convoyed if isinstance(order, dip.Convoy) else order.supported
                    assert (helped, order.destination[:3]) in moves
