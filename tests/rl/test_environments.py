import copy
import os
import pickle
import subprocess
import sys
from functools import partial

import numpy as np
import pytest
from helpers import position, texts
from hypothesis import assume, given, settings
from pettingzoo.test import parallel_api_test, parallel_seed_test, render_test
from pettingzoo.test.state_test import state_test
from pettingzoo.utils import parallel_to_aec

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules import dupli
from tabletop_rules.rl import DiplomacyEnv, DupliEnv
from tabletop_rules.testing import strategies

MAKERS = {
    "standard": partial(DiplomacyEnv, years=4),
    "tuple": partial(DiplomacyEnv, years=4, mask="tuple", keep_eliminated=True),
    "duel": partial(DiplomacyEnv, "france_austria", "1971", years=3),
    "chaos": partial(DiplomacyEnv, "chaos", years=2),
    "neutrals": partial(DiplomacyEnv, "five_players", years=2),
    "hundred": partial(DiplomacyEnv, "hundred", years=2),
    "dupli": DupliEnv,
    "dupli-chaos": partial(DupliEnv, 4, "chaos", dupli.Rules(self_revolution=True)),
}
each_environment = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


@each_environment
def test_pettingzoos_own_tests(make, capsys):
    parallel_api_test(make(), num_cycles=200)
    parallel_seed_test(make, num_cycles=200)
    assert "Passed Parallel API test" in capsys.readouterr().out


@each_environment
def test_pettingzoos_tests_of_rendering_and_state(make):
    render_test(lambda render_mode: parallel_to_aec(make(render_mode=render_mode)))
    state_test(parallel_to_aec(make()), make(), num_cycles=3)


@each_environment
def test_the_human_mode_prints_what_the_ansi_mode_returns(make, capsys):
    quiet, loud, returned = make(render_mode="ansi"), make(render_mode="human"), []
    for env in (quiet, loud):
        env.reset(seed=1)
    returned.append(quiet.render())
    for env in (quiet, loud):
        env.step({agent: env.random_action(agent) for agent in env.agents})
    returned.append(quiet.render())
    assert returned[-1]
    assert capsys.readouterr().out == "".join(f"{text}\n\n" for text in returned if text)


def play_randomly(env):
    """The states of the rest of the game."""
    states = []
    while env.agents:
        actions = {agent: env.random_action(agent) for agent in env.agents}
        assert all(env.action_space(agent).contains(action) for agent, action in actions.items())
        assert not any(info["illegal"] for info in env.step(actions)[-1].values())
        assert env.state_space.contains(env.state())
        states.append(env.game_state)
    return states


@each_environment
def test_random_actions_are_legal_and_follow_the_seed(make):
    def games(seed):
        env = make()
        return [(env.reset(seed=first), play_randomly(env))[1] for first in (seed, None)]

    first, second = games(1)
    assert [first, second] == games(np.int64(1))
    assert second != first != games(2)[0]


@each_environment
def test_a_copy_plays_on_like_its_original(make):
    env = make()
    env.reset(seed=1)
    copies = copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    assert [play_randomly(other) for other in copies] == [play_randomly(env)] * 2


@pytest.mark.parametrize("make", [DiplomacyEnv, DupliEnv])
def test_a_random_action_needs_a_game_and_an_agent(make):
    env = make()
    with pytest.raises(tr.RulesError, match="call reset"):
        env.random_action(env.possible_agents[0])
    env.reset()
    with pytest.raises(tr.RulesError, match="unknown agent 'GAUL'"):
        env.random_action("GAUL")


def test_random_actions_reach_every_legal_order_and_remove_what_is_due():
    env = DiplomacyEnv()
    mask = env.reset(seed=1)[0]["FRANCE"]["action_mask"]
    sizes = env.action_space("FRANCE").nvec
    starts = np.cumsum(sizes) - sizes
    drawn = {place for _ in range(200) for place in starts + env.random_action("FRANCE")}
    holding = starts[[env.vocabulary.layout.provinces.index(at) for at in ("BRE", "MAR", "PAR")]]
    assert drawn == set(np.flatnonzero(mask)) - set(holding)
    winter = position("W1901A", ITALY="A VIE, A ROM, A VEN, F ION", centers={"ITALY": ["ROM", "VEN"]})
    env.reset(options={"state": winter})
    assert {np.count_nonzero(env.random_action("ITALY")) for _ in range(20)} == {2}


def test_a_neutral_power_is_no_agent():
    env = DiplomacyEnv("five_players")
    assert list(env.reset()[0]) == env.possible_agents == ["AUSTRIA", "ENGLAND", "FRANCE", "RUSSIA", "TURKEY"]
    with pytest.raises(tr.RulesError, match="unknown agent 'ITALY'"):
        env.action_of("ITALY", [])


def test_years_are_counted_in_springs():
    env, seen = DiplomacyEnv("hundred", years=2), []
    env.reset()
    while env.agents:
        env.step({})
        seen.append((str(env.game_state.phase), env.state()[0, -1]))
    springs = [pair for pair in seen if pair[0].startswith("S")]
    assert springs == [("S1435M", 0.5), ("S1445M", 0)]


@settings(max_examples=30)
@given(strategies.states(strategies.maps(), strategies.rules()))
def test_it_follows_the_judge_on_random_maps(state):
    assume(not dip.start(state.map).winner)
    env = DiplomacyEnv(state.map, state.rules, years=2)
    observations, _ = env.reset(seed=1, options={"state": state})
    while env.agents:
        for agent in env.agents:
            legal = sum(map(len, dip.legal_orders(state, agent).values()))
            assert observations[agent]["action_mask"].sum() == legal + len(env.vocabulary.layout.provinces)
        actions = {agent: env.random_action(agent) for agent in env.agents}
        orders = {agent: env._choices.orders(action, agent).values() for agent, action in actions.items()}
        observations, state = env.step(actions)[0], dip.resolve(state, orders).state
        assert env.game_state == state


def test_a_flat_mask_is_the_tuple_in_one_array():
    flat, ragged = (DiplomacyEnv(mask=mask).reset()[0]["RUSSIA"]["action_mask"] for mask in ("flat", "tuple"))
    assert (flat.dtype, flat.tolist()) == (np.int8, np.concatenate(ragged).tolist())
    with pytest.raises(tr.RulesError, match="mask must be 'flat' or 'tuple', not 'dense'"):
        DiplomacyEnv(mask="dense")


def test_sampling_with_a_flat_mask():
    env = DiplomacyEnv()
    mask, space = env.reset()[0]["FRANCE"]["action_mask"], env.action_space("FRANCE")
    space.seed(1)
    starts = np.cumsum(space.nvec) - space.nvec
    assert {place for _ in range(200) for place in starts + space.sample(mask)} == set(np.flatnonzero(mask))
    assert not space.sample(mask * 0).any()
    for wrong, message in ((mask[1:], "must have the shape"), (mask * 2, "must be 0 or 1")):
        with pytest.raises(tr.RulesError, match=message):
            space.sample(wrong)


def test_a_diplomacy_state_is_an_observation_without_the_observer():
    env = DiplomacyEnv()
    env.reset(seed=1)
    seen = env.step({agent: env.random_action(agent) for agent in env.agents})[0]["ITALY"]["observation"]
    assert np.array_equal(env.state(), np.delete(seen, range(33, 40), axis=1))


def test_a_dupli_state_shows_every_hand():
    env = DupliEnv(3, "chaos")
    env.reset(seed=1)
    seats = env.state()[13:].reshape(3, 18)
    assert seats[:, 2:8].tolist() == [
        [hand.count(card) for card in dupli.Card] for hand in env.game_state.hands
    ]
    assert seats[:, 0].tolist() == [1, 1, 1]


def test_an_eliminated_power_can_be_kept_until_the_game_ends():
    env = DiplomacyEnv(years=2, keep_eliminated=True)
    state = position("F1901M", FRANCE="A ROM", centers={"FRANCE": ["PAR"], "ITALY": ["ROM"]})
    env.reset(options={"state": state})
    observations, rewards, terminations, *_ = env.step({})
    assert (rewards["ITALY"], terminations["ITALY"], env.agents) == (-1, False, env.possible_agents)
    assert observations["ITALY"]["action_mask"].sum() == 75  # No order, in each province.
    assert str(play_randomly(env)[-1].phase) == "S1903M"


def test_a_game_compiles_nothing(tmp_path):
    program = """
from tabletop_rules.rl import DiplomacyEnv
env = DiplomacyEnv(years=1)
env.reset()
env.step({"FRANCE": env.action_of("FRANCE", "A MAR - SPA")})
while env.agents:
    env.step({agent: env.random_action(agent) for agent in env.agents})
"""
    subprocess.run(
        [sys.executable, "-c", program], env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}, check=True
    )
    assert not list(tmp_path.rglob("*.nbi"))


@each_environment
def test_masked_actions_are_legal_and_rewards_add_up(make):
    env = make()
    observations, _ = env.reset(seed=3)
    game = dip if isinstance(env, DiplomacyEnv) else dupli
    points = dict(zip(env.possible_agents, game.standings(env.game_state).values(), strict=True))
    for agent in env.agents:
        env.action_space(agent).seed(1)
    while env.agents:
        actions = {
            agent: env.action_space(agent).sample(observations[agent]["action_mask"]) for agent in env.agents
        }
        observations, rewards, _, _, infos = env.step(actions)
        for agent, reward in rewards.items():
            assert env.observation_space(agent).contains(observations[agent])
            assert infos[agent] == {"illegal": ()}
            points[agent] += reward
    assert list(points.values()) == list(game.standings(env.game_state).values())
    with pytest.raises(tr.RulesError, match="call reset"):
        env.step({})


def test_a_diplomacy_mask_is_the_powers_legal_orders():
    env = DiplomacyEnv(mask="tuple")
    retreat = position("S1901R", FRANCE="A BUR", dislodged={"GERMANY": ["A BUR"]})
    for state in (
        dip.start(),
        retreat,
        position("W1901A", RUSSIA="A UKR", ITALY="A VIE, A ROM, A VEN, F ION"),
    ):
        for power, observation in env.reset(options={"state": state})[0].items():
            allowed = {
                province: {
                    env.vocabulary[env.vocabulary.span(province).start + choice]
                    for choice in np.flatnonzero(mask[1:])
                }
                for province, mask in zip(
                    env.vocabulary.layout.provinces, observation["action_mask"], strict=True
                )
                if mask[1:].any()
            }
            assert allowed == {at: set(orders) for at, orders in dip.legal_orders(state, power).items()}


def test_nobody_orders_anothers_unit():
    env = DiplomacyEnv(render_mode="ansi")
    env.reset()
    french, german = env.action_of("FRANCE", ["A PAR - BUR"]), env.action_of("GERMANY", "Munich to Ruhr")
    *_, infos = env.step({"FRANCE": french, "ITALY": german})
    assert texts(infos["ITALY"]["illegal"]) == ["A MUN - RUH"]
    assert env.game_state == dip.resolve(dip.start(), {"FRANCE": "A PAR - BUR"}).state
    assert "FRANCE (3): A BUR, A MAR, F BRE" in env.render()
    with pytest.raises(tr.RulesError, match="A MUN - MOS"):
        env.action_of("GERMANY", "A MUN - MOS")


def test_elimination_victory_and_the_last_year_terminate_and_max_cycles_truncates():
    env, others = (
        DiplomacyEnv(years=1),
        [center for center in dip.load_map().supply_centers if center not in ("ROM", "VIE")],
    )
    for owned, ended in ((5, {"ITALY"}), (17, {"AUSTRIA", "FRANCE", "ITALY"})):
        centers = {"FRANCE": others[:owned], "ITALY": ["ROM"], "AUSTRIA": ["VIE"]}
        env.reset(options={"state": position("F1901M", FRANCE="A ROM", AUSTRIA="A VIE", centers=centers)})
        _, rewards, terminations, truncations, _ = env.step({})
        assert rewards == {"AUSTRIA": 0, "FRANCE": 1, "ITALY": -1}
        assert {agent for agent, over in terminations.items() if over} == ended
        assert not any(truncations.values())
    env.reset()
    env.step({})
    *_, terminations, truncations, _ = env.step({})
    assert (set(terminations.values()), set(truncations.values()), env.agents) == ({True}, {False}, [])
    env = DiplomacyEnv(max_cycles=1)
    env.reset()
    assert (set(env.step({})[3].values()), env.agents) == ({True}, [])


def test_the_columns_of_a_diplomacy_observation():
    env = DiplomacyEnv()
    row = env.reset()[0]["ITALY"]["observation"][env.vocabulary.layout.provinces.index("BRE")]
    assert (len(row), np.flatnonzero(row).tolist()) == (41, [1, 3 + 2, 10 + 2, 27, 28, 33 + 4, 40])


def test_a_dupli_observation_hides_the_other_hands():
    data = dupli.start(3, "chaos", seed=1).to_dict()
    swapped = data | {"hands": [data["hands"][seat] for seat in (0, 2, 1)]}
    env = DupliEnv(3, "chaos")
    seen = [env.reset(options={"state": dupli.State.from_dict(deal)})[0] for deal in (data, swapped)]
    assert np.array_equal(*(observations["seat_0"]["observation"] for observations in seen))
    assert not np.array_equal(*(observations["seat_1"]["observation"] for observations in seen))


def test_named_rules_hold_for_a_given_dupli_state():
    own, named = dupli.Rules(pay_final_eliminated=True), dupli.Rules(self_revolution=True)
    start = dupli.start(seed=1, rules=own)
    plays = {0: ("DRILL", "REVOLUTION"), 1: ("DRILL", "CHARGE")}
    for rules, expected in ((None, start), (named, dupli.start(seed=1, rules=named))):
        env = DupliEnv(rules=rules)
        for step in (lambda state: state, lambda state: dupli.resolve(state, plays).state):
            env.reset(options={"state": step(start)})
            assert env.game_state == step(expected)


def test_dupli_deals_follow_the_seed():
    def deals(seed):
        env = DupliEnv(3, "chaos")
        return [(env.reset(seed=given), env.game_state)[1] for given in (seed, None, None)]

    assert deals(1) == deals(1) != deals(2)
    assert len(set(deals(1))) == 3


def test_an_illegal_dupli_action_is_replaced_and_reported():
    env = DupliEnv()
    env.reset()
    double_charge, drills = (env.actions.index((card, card)) for card in ("CHARGE", "DRILL"))
    _, rewards, _, _, infos = env.step({"seat_0": double_charge, "seat_1": drills})
    assert infos == {"seat_0": {"illegal": (("CHARGE", "CHARGE"),)}, "seat_1": {"illegal": ()}}
    assert rewards == {"seat_0": 4, "seat_1": 0}  # Charge and Revolution have 3 against 2.


@pytest.mark.parametrize(
    ("make", "actions", "message"),
    [
        (DiplomacyEnv, {"GAUL": 0}, "unknown agent 'GAUL'"),
        (DiplomacyEnv, {"FRANCE": [0] * 74}, r"action of FRANCE must have the shape \(75,\)"),
        (DiplomacyEnv, {"FRANCE": [-1] * 75}, r"\(ADR\) is -1"),
        (DiplomacyEnv, [], "mapping by agent"),
        (DupliEnv, {"seat_0": 99}, "number from 0 to"),
        (DupliEnv, {"seat_1": "DRILL"}, "number from 0 to"),
    ],
)
def test_a_malformed_action_raises_and_plays_nothing(make, actions, message):
    env = make()
    env.reset()
    before = env.game_state
    with pytest.raises(tr.RulesError, match=message):
        env.step(actions)
    assert env.game_state == before


@pytest.mark.parametrize(
    ("module", "missing", "extra"),
    [("diplomacy.batch", "numba", "fast"), ("diplomacy.search", "pysat", "fast"), ("rl", "pettingzoo", "rl")],
)
def test_a_missing_extra_is_named(module, missing, extra):
    program = f"import sys; sys.modules[{missing!r}] = None; import tabletop_rules.{module}"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert f"needs {missing}: install the extra tabletop-rules[{extra}]" in done.stderr
