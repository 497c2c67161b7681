import subprocess
import sys

import numpy as np
import pytest
from helpers import position, texts
from pettingzoo.test import parallel_api_test, parallel_seed_test

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules import dupli
from tabletop_rules.rl import DiplomacyEnv, DupliEnv

MAKERS = {
    "standard": lambda: DiplomacyEnv(years=4),
    "duel": lambda: DiplomacyEnv("france_austria", "1971", years=3),
    "chaos": lambda: DiplomacyEnv("chaos", years=2),
    "dupli": DupliEnv,
    "dupli-chaos": lambda: DupliEnv(4, "chaos", dupli.Rules(self_revolution=True)),
}
each_environment = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


@each_environment
def test_pettingzoos_own_tests(make, capsys):
    parallel_api_test(make(), num_cycles=200)
    parallel_seed_test(make, num_cycles=200)
    assert "Passed Parallel API test" in capsys.readouterr().out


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
    env = DiplomacyEnv()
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


def test_elimination_and_victory_terminate_and_time_truncates():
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
    ("module", "missing", "extra"), [("diplomacy.batch", "numba", "fast"), ("rl", "pettingzoo", "rl")]
)
def test_a_missing_extra_is_named(module, missing, extra):
    program = f"import sys; sys.modules[{missing!r}] = None; import tabletop_rules.{module}"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert f"needs {missing}: install the extra tabletop-rules[{extra}]" in done.stderr
