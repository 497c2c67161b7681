import copy
import pickle
from collections import Counter
from random import Random

import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList
from helpers import corpus_files, near_victory, needs_corpus, position, random_position
from hypothesis import assume, given, settings

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch
from tabletop_rules.diplomacy.batch._orders import number_of
from tabletop_rules.rl import DiplomacyEnv, DiplomacyVectorEnv
from tabletop_rules.testing import strategies


def listed(infos, game):
    """By province: the agent, and its orders' numbers."""
    units = zip(*(infos[key][game].tolist() for key in ("provinces", "agents", "legal_orders")), strict=True)
    lists = {}
    for province, agent, orders in units:
        count = np.count_nonzero(orders)
        assert not any(orders[count:])
        assert (province >= 0) == (agent >= 0) == (count > 0)
        if count:
            lists[province] = agent, sorted(orders[:count])
    return lists


def choices(single, seen):
    """From the masks of a `DiplomacyEnv`: by province and order's number, the agent and its choice."""
    vocabulary, found = single.vocabulary, {}
    for agent, observation in seen.items():
        for column, mask in enumerate(observation["action_mask"]):
            first = np.searchsorted(vocabulary.provinces, column)
            for choice in np.flatnonzero(mask[1:]):
                found.setdefault(column, {})[vocabulary.numbers[first + choice]] = agent, choice + 1
    return found


def follow(env, game, years, state=None, policy=None):
    """Play until that game has ended, beside a `DiplomacyEnv`, and compare everything at each step."""
    observations, infos = env.reset(seed=1, options={"state": state})
    first, agents = env.positions[game], env.possible_agents
    single = DiplomacyEnv(first.map, first.rules, years=years, mask="tuple", keep_eliminated=True)
    seen, _ = single.reset(options={"state": first})
    assert agents == single.possible_agents
    last = np.zeros(len(env.layout.provinces)), np.full(len(env.layout.provinces), -1)
    while True:
        assert env.observation_space.contains(observations)
        assert env.positions[game] == single.game_state
        assert np.array_equal(observations["observation"][game], single.state())
        assert np.array_equal((observations["last_orders"][game], observations["last_powers"][game]), last)
        allowed = choices(single, seen) if single.agents else {}
        assert listed(infos, game) == {
            column: (agents.index(next(iter(options.values()))[0]), sorted(options))
            for column, options in allowed.items()
        }
        if not single.agents:
            return
        actions = batch.random_orders(env.positions, 1, policy=policy) if policy else env.random_actions()
        theirs = {agent: np.zeros(actions.shape[1], int) for agent in agents}
        for column in np.flatnonzero(actions[game]):
            agent, choice = allowed[column][actions[game, column]]
            theirs[agent][column] = choice
        if single.game_state.phase.kind == "M":
            last = actions[game], env.positions.unit_powers[game]
        observations, rewards, terminations, truncations, infos = env.step(actions)
        seen, their_rewards, their_terminations, their_truncations, _ = single.step(theirs)
        assert rewards[game].tolist() == list(their_rewards.values())
        assert {terminations[game]} == set(their_terminations.values())
        assert not any([*truncations, *their_truncations.values(), infos["illegal"][game].any()])


@pytest.mark.parametrize(
    ("map", "rules", "policy"),
    [
        ("standard", "datc3", None),
        ("standard", "1971", "greedy"),
        ("five_players", "datc2", "greedy"),
        ("chaos", "datc3", None),
        ("hundred", "dptg", "coordinated"),
        ("ancmed", "datc3", "greedy"),
    ],
)
def test_it_equals_the_single_environment_step_by_step(map, rules, policy):
    follow(DiplomacyVectorEnv(3, map, rules, years=5), 1, 5, policy=policy)


@settings(max_examples=40)
@given(strategies.states(strategies.maps(), strategies.rules()))
def test_it_equals_the_single_environment_on_random_maps(state):
    assume(not dip.start(state.map).winner)
    follow(DiplomacyVectorEnv(2, state.map, years=2), 1, 2, state)


def check_lists(positions):
    env = DiplomacyVectorEnv(len(positions), positions.map)
    _, infos = env.reset(options={"state": positions})
    for game, state in enumerate(positions):
        expected = {
            env.layout.provinces.index(province): sorted(number_of(env.layout, order) for order in orders)
            for province, orders in dip.legal_orders(state).items()
        }
        assert {column: orders for column, (_, orders) in listed(infos, game).items()} == expected


@pytest.mark.parametrize("rules", ["datc3", "1971"])
def test_the_lists_of_crowded_seas_are_the_legal_orders(rules):
    rng = Random(1)
    check_lists(batch.Positions.from_states(random_position(rng, n, rules) for n in range(16, 76, 3)))


@needs_corpus
@pytest.mark.parametrize("path", corpus_files("variants/maps/*.yaml"), ids=lambda path: path and path.stem)
def test_the_lists_of_other_variants_are_the_legal_orders(path):
    env = DiplomacyVectorEnv(2, path)
    env.reset(seed=1)
    for _ in range(12):
        env.step(env.random_actions())
    check_lists(env.positions[env.positions.winner < 0])


@pytest.mark.parametrize(("reward", "solo"), [("centers", [0, 0, 1, -1, 0, 0, 0]), ("share", np.eye(7)[2])])
def test_a_finished_game_restarts_in_the_next_step(reward, solo):
    env = DiplomacyVectorEnv(2, reward=reward)
    starts = batch.Positions.from_states([near_victory(FRANCE="A BUR"), dip.start()])
    first, first_infos = env.reset(options={"state": starts})
    actions = starts.encode([{"FRANCE": ["A BUR - MUN"]}, {}])
    _, rewards, terminations, _, infos = env.step(actions)
    assert (rewards.tolist(), terminations.tolist()) == ([list(solo), [0] * 7], [True, False])
    assert (env.positions[0].winner, listed(infos, 0)) == ("FRANCE", {})
    seen, rewards, terminations, _, infos = env.step(actions)
    assert not any([rewards.any(), terminations.any(), infos["illegal"].any()])
    assert (env.positions[0], str(env.positions[1].phase)) == (starts[0], "S1902M")
    assert all(np.array_equal(seen[key][0], first[key][0]) for key in seen)
    assert listed(infos, 0) == listed(first_infos, 0)
    assert env.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP


def test_a_share_is_paid_once_and_is_the_score():
    env, paid = DiplomacyVectorEnv(4, "five_players", years=2, reward="share"), 0
    env.reset(seed=1)
    for _ in range(20):
        _, rewards, terminations, *_ = env.step(env.random_actions())
        assert not rewards[~terminations].any()
        for state, shares in zip(env.positions[terminations], rewards[terminations], strict=True):
            assert str(state.phase) == "S1903M"
            assert 100 * shares == pytest.approx(list(dip.score(state, "sum-of-squares").values()))
            paid += 1
    assert paid >= 8


def test_an_order_that_is_not_listed_is_no_order_and_is_marked():
    state = position(FRANCE="A PAR, A BRE, F ENG, A MAR", ITALY="A ROM", map="six_players")
    env = DiplomacyVectorEnv(1, "six_players")
    env.reset(options={"state": state})
    # The move by sea lacks its VIA, Rome is neutral, and nothing stands in the Adriatic.
    orders = ["A PAR - MUN", "A BRE - LON", "F ENG C A BRE - LON", "A MAR - SPA"]
    actions = env.positions.encode([{"FRANCE": orders, "ITALY": ["A ROM - APU"]}])
    actions[0, 0] = batch.OrderKind.HOLD
    seen, *_, infos = env.step(actions)
    names = np.array(env.layout.provinces)
    assert names[infos["illegal"][0]].tolist() == ["ADR", "BRE", "PAR", "ROM"]
    assert names[seen["last_orders"][0] > 0].tolist() == ["ENG", "MAR"]
    assert env.positions[0] == dip.resolve(state, {"FRANCE": "A MAR - SPA"}).state


def test_too_many_adjustments_are_chosen_among_fairly():
    centers = {"FRANCE": ["BRE", "MAR", "PAR"], "ITALY": ["ROM", "VEN"]}
    winter = position("W1901A", FRANCE="A GAS", ITALY="A ROM, A VEN, A TUS", centers=centers)
    orders = {"FRANCE": ["A BRE B", "A MAR B", "A PAR B"], "ITALY": ["A ROM D", "A VEN D", "A TUS D"]}
    env, single, results = DiplomacyVectorEnv(300), DiplomacyEnv(), [[], []]
    env.reset(seed=1, options={"state": winter})
    each = [{power: [order]} for power, own in orders.items() for order in own]
    assert not env.step(np.tile(env.positions[:6].encode(each).sum(axis=0), (300, 1)))[-1]["illegal"].any()
    results[0] = env.positions.to_states()
    single.reset(options={"state": winter})
    actions = {power: sum(single.action_of(power, [order]) for order in orders[power]) for power in orders}
    for seed in range(300):
        single.reset(seed=seed, options={"state": winter})
        single.step(actions)
        results[1].append(single.game_state)
    for states in results:
        for power in orders:
            counts = Counter(state.units[power] for state in states).values()
            assert len(counts) == 3
            assert all(70 < count < 130 for count in counts)  # 100, with a standard deviation of 8.


def test_random_actions_reach_every_legal_order():
    env = DiplomacyVectorEnv(300)
    _, infos = env.reset(seed=1)
    actions = env.random_actions()
    drawn = {column: sorted(set(actions[:, column])) for column in np.flatnonzero(actions.any(axis=0))}
    assert drawn == {column: orders for column, (_, orders) in listed(infos, 0).items()}


def play(env, steps=8):
    return [(env.step(env.random_actions()), env.positions)[1] for _ in range(steps)]


def test_a_seed_or_a_copy_gives_the_same_games():
    first, second, third = (DiplomacyVectorEnv(3, years=1) for _ in range(3))
    for env, seed in ((first, 1), (second, np.int64(1)), (third, 2)):
        env.reset(seed=seed)
    assert play(first) == play(second) != play(third)
    copies = copy.deepcopy(first), pickle.loads(pickle.dumps(first))
    assert [play(other) for other in copies] == [play(first)] * 2


def test_results_belong_to_the_caller():
    """Later steps change nothing that was returned, even if only a view of it was kept, and the reverse."""
    env, twin, kept = DiplomacyVectorEnv(3, years=1), DiplomacyVectorEnv(3, years=1), []
    env.reset(seed=1)
    twin.reset(seed=1)
    for _ in range(10):
        seen, *arrays, infos = env.step(env.random_actions())
        views = [array[1:][:1] for array in (*seen.values(), *arrays, *infos.values(), env.positions.units)]
        kept += [(view, view.copy()) for view in views]
        seen, *arrays, infos = twin.step(twin.random_actions())
        for ours, theirs in zip(views, (*seen.values(), *arrays, *infos.values()), strict=False):
            assert np.array_equal(ours, theirs[1:2])
            theirs[:] = 1
    assert all(np.array_equal(*pair) for pair in kept)


def test_gymnasiums_samples_and_wrappers_work():
    env = DictInfoToList(DiplomacyVectorEnv(50))
    env.reset(seed=1)
    env.action_space.seed(1)
    actions = env.action_space.sample()
    assert actions in env.action_space
    assert actions[0] in env.single_action_space
    assert actions | 15 not in env.action_space
    assert [info["illegal"].shape for info in env.step(actions)[-1]] == [(75,)] * 50


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        (np.zeros((2, 74), int), r"must have the shape \(2, 75\)"),
        (np.zeros((2, 75)), "integers, not of float64"),
        (np.full((2, 75), -1), r"\[0, 0\] \(ADR\) is -1"),
        (np.full((2, 75), 2 + (900 << 17), np.int32), "destination 900"),
        ({"FRANCE": []}, "an array of integers"),
    ],
)
def test_a_malformed_action_raises_and_plays_nothing(actions, message):
    env = DiplomacyVectorEnv(2)
    env.reset()
    with pytest.raises(RulesError, match=message):
        env.step(actions)
    assert env.positions.to_states() == [dip.start()] * 2


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda env: env.random_actions(), "call reset"),
        (lambda env: env.step(np.zeros((2, 75), int)), "call reset"),
        (lambda env: env.reset(options={"state": dip.start("hundred")}), "unfinished game on the map"),
        (lambda env: env.reset(options={"state": batch.Positions.from_states([])}), "but 0 positions"),
        (lambda env: env.reset(options={"reset_mask": None}), "must be 'state', not 'reset_mask'"),
        (lambda _: DiplomacyVectorEnv(2, reward="solo"), "reward must be 'centers' or 'share'"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises(RulesError, match=message):
        mistake(DiplomacyVectorEnv(2))


@pytest.mark.parametrize(("named", "played"), [(None, "1971"), ("datc3", "datc3"), ("dptg", "dptg")])
def test_named_rules_hold_for_a_given_state(named, played):
    env, single = DiplomacyVectorEnv(1, rules=named), DiplomacyEnv(rules=named)
    for one in (env, single):
        one.reset(options={"state": dip.start(rules="1971")})
    assert env.positions[0] == single.game_state == dip.start(rules=played)
