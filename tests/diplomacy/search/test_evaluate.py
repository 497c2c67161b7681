import random

import attrs
import numpy as np
import pytest
from helpers import CORPUS, near_victory, needs_corpus, play, position, random_phases

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch, search

START = dip.start()


def with_centers(state, **centers):
    owned = {power: list(own) for power, own in state.centers.items()}
    for power, gained in centers.items():
        owned = {other: [center for center in own if center not in gained] for other, own in owned.items()}
        owned[power] += gained
    return dip.State.from_dict(state.to_dict() | {"centers": owned})


@pytest.mark.parametrize("board", ["standard", "chaos", "france_austria"])
def test_shares_add_up_in_every_kind_of_phase_and_an_array_agrees(board):
    states = [step.state for step in random_phases(random.Random(1), dip.start(board), 30)]
    array = search.evaluate(batch.Positions.from_states(states))
    assert array.min() >= 0
    assert array.sum(axis=1) == pytest.approx(1)
    assert [list(search.evaluate(state).values()) for state in states] == array.tolist()
    assert list(search.evaluate(states[0])) == list(states[0].map.powers)


def test_threads_change_nothing():
    positions = batch.rollout(batch.Positions.from_states([START]).repeat(5_000), 2)
    assert np.array_equal(search.evaluate(positions), search.evaluate(positions, threads=3))


def test_no_positions_give_no_rows():
    assert search.evaluate(batch.Positions.from_states([START])[:0]).shape == (0, 7)


def test_a_solo_is_the_whole_game():
    won = with_centers(START, ITALY=list(START.map.supply_centers[:18]))
    assert search.evaluate(won) == dict.fromkeys(START.map.powers, 0) | {"ITALY": 1}


def test_a_neutral_power_has_no_share():
    state = dip.start("five_players")
    shares = search.evaluate(state)
    assert tuple(shares) == state.map.players
    assert sum(shares.values()) == pytest.approx(1)
    bare = position(map=state.map, ITALY="A ROM", centers={"ITALY": ["ROM"]})
    assert search.evaluate(batch.Positions.from_states([bare])).tolist() == [[0.2, 0.2, 0.2, 0, 0, 0.2, 0.2]]


def test_a_neutral_unit_guards_its_centre_and_threatens_no_other():
    def share(**neutral):
        centers = {"AUSTRIA": ["TRI"], "ENGLAND": ["LON"], "ITALY": ["VEN"]}
        state = position(
            "F1905M", map="six_players", AUSTRIA="A TYR", ENGLAND="F LON", centers=centers, **neutral
        )
        return search.evaluate(state)["AUSTRIA"]

    assert share(ITALY="A VEN") < share() == share(ITALY="F ADR")


def test_a_solo_without_its_lead_is_not_the_whole_game():
    def share(lead):
        state = near_victory(FRANCE="A MUN", map=dip.load_map(START.map.to_dict() | {"victory_lead": lead}))
        return search.analyse(state, 2_000).values["FRANCE"]

    assert share(3) < share(2) == 1


def test_a_power_that_is_out_has_no_share():
    state = position(FRANCE="A PAR", GERMANY="A MUN", centers={"FRANCE": ["PAR"], "GERMANY": ["MUN"]})
    assert {power for power, share in search.evaluate(state).items() if share} == {"FRANCE", "GERMANY"}


@pytest.mark.parametrize("phase", ["W1901A", "W1904A", "W1912A"])
def test_a_centre_that_a_unit_stands_in_is_better_owned(phase):
    tried = 0
    for step in random_phases(random.Random(1), START, 40):
        if step.state.phase.kind is not dip.PhaseKind.MOVEMENT:
            continue
        state = attrs.evolve(step.state, phase=dip.Phase.parse(phase))
        for center in state.map.supply_centers:
            if (power := state.power_at(center)) and center not in state.centers[power]:
                owned, tried = with_centers(state, **{power: [center]}), tried + 1
                assert search.evaluate(owned)[power] > search.evaluate(state)[power], center
    assert tried > 10


def test_a_dislodged_unit_that_can_retreat_is_worth_more_than_none():
    def share(**blockers):
        state = position(FRANCE="A BUR", GERMANY="A MUN, A RUH", **blockers)
        return search.evaluate(play(state, GERMANY="A MUN - BUR, A RUH S A MUN - BUR").state)["FRANCE"]

    assert share(ITALY="A PAR, A MAR, A GAS, A PIC, A PRU") > share(ITALY="A PAR, A MAR, A GAS, A PIC, A BEL")


def test_something_else_is_refused():
    with pytest.raises(RulesError, match="State"):
        search.evaluate([START])


@needs_corpus
def test_it_forecasts_real_games_better_than_their_centres_do():
    def squares(state):
        counts = np.array(list(dip.standings(state).values())) ** 2
        return np.eye(7)[state.map.powers.index(state.winner)] if state.winner else counts / counts.sum()

    errors = np.zeros(2)
    for game, _ in zip(dip.read_games(CORPUS / "archive/droidippy.jsonl.gz"), range(150), strict=False):
        states = [state for state in game.states[:-1] if state.phase.kind is dip.PhaseKind.MOVEMENT]
        forecasts = search.evaluate(batch.Positions.from_states(states)), list(map(squares, states))
        errors += ((np.array(forecasts) - squares(game.state)) ** 2).sum(axis=(1, 2))
    assert errors[0] < 0.9 * errors[1]
