import pickle
import random
import subprocess
import sys
from functools import partial
from itertools import zip_longest

import pytest
from helpers import corpus_files, near_victory, needs_corpus, position, random_phases, texts
from hypothesis import assume, given, settings

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import baselines, search
from tabletop_rules.testing import strategies

START = dip.start()


def game_of(players, state, years, rng):
    """The positions, with each phase's orders."""
    last = state.phase.year + (years + (state.phase.season is dip.Season.WINTER)) * state.map.year_step
    while dip.actors(state) and state.phase.year < last:
        orders = {power: players(power)(state, power, rng) for power in dip.actors(state)}
        yield state, orders
        state = dip.resolve(state, orders).state


def checked_game(start, years):
    """The bot plays every power. Returns the kinds of phase that came up."""
    bot, kinds = search.bot(400), set()
    for state, orders in game_of(lambda _: bot, start, years, random.Random(1)):
        kinds.add(state.phase.kind)
        for power, own in orders.items():
            assert dip.check(state, power, own) == ()
            legal = dip.legal_orders(state, power)
            assert all(order in legal[order.unit.province] for order in own if order.unit)
            assert state.phase.kind is dip.PhaseKind.ADJUSTMENT or len(own) == len(legal)
    return kinds


@pytest.mark.parametrize(
    ("board", "years"),
    [("standard", 5), ("chaos", 2), ("france_austria", 8), ("five_players", 5), ("hundred", 8)],
)
def test_its_orders_are_complete_and_pass_the_check(board, years):
    assert checked_game(dip.start(board), years) == set(dip.PhaseKind)


@needs_corpus
@pytest.mark.parametrize("path", corpus_files("variants/maps/*.yaml"), ids=lambda path: path and path.stem)
def test_it_plays_the_variants_of_the_corpus(path):
    assert dip.PhaseKind.MOVEMENT in checked_game(dip.start(path), 1)


@settings(max_examples=40)
@given(strategies.states(strategies.maps()))
def test_it_plays_on_random_maps(state):
    assume(dip.actors(state))
    assert checked_game(state, 2)


def test_it_remembers_across_a_step_of_ten_years():
    bot, start = search.bot(400), dip.start("hundred")
    movements = [
        state for state, _ in game_of(lambda _: bot, start, 3, random.Random(1)) if state.phase.kind == "M"
    ]
    assert len(bot._memories["FRANCE"][-1].known.style.seen) >= len(movements) - 1


def test_it_plays_on_when_no_player_has_a_unit():
    state = position(map="six_players", ITALY="A ROM", centers={"FRANCE": ["PAR"], "TURKEY": ["CON"]})
    assert dip.PhaseKind.ADJUSTMENT in checked_game(state, 1)


def test_it_takes_a_forced_win():
    state = near_victory(FRANCE="A BUR, A TYR", GERMANY="A MUN")
    orders = search.bot()(state, "France", random.Random(1))
    assert dip.resolve(state, {"FRANCE": orders}).state.power_at("MUN") == "FRANCE"


def test_it_stops_a_win():
    state = near_victory(FRANCE="A BUR", GERMANY="A KIE")
    assert texts(search.bot()(state, "GERMANY", random.Random(1))) == ["A KIE - MUN"]


def test_it_outgrows_random_players():
    bot = search.bot(1_000)
    players = {"AUSTRIA": bot}
    *_, (state, _) = game_of(lambda power: players.get(power, dip.random_orders), START, 6, random.Random(1))
    assert len(state.centers["AUSTRIA"]) >= 10


def test_a_game_repeats_with_a_used_or_a_pickled_bot():
    def game(bot):
        return list(
            game_of(lambda power: bot if power == "ITALY" else dip.random_orders, START, 3, random.Random(1))
        )

    bot = search.bot(1_000)
    assert game(bot) == game(bot) == game(pickle.loads(pickle.dumps(bot)))


def test_games_side_by_side_go_as_with_a_bot_each():
    def player(bot, power):
        return bot if power == "ITALY" else dip.random_orders

    def games(bots):
        running = [
            game_of(partial(player, bot), START, 4, random.Random(seed)) for seed, bot in enumerate(bots)
        ]
        return list(zip_longest(*running))

    assert games([search.bot(1_000)] * 3) == games([search.bot(1_000) for _ in range(3)])


def test_it_learns_whether_the_others_search():
    def depth(others):
        bot = search.bot(30_000)
        list(game_of(lambda power: bot if power == "AUSTRIA" else others, START, 2, random.Random(1)))
        return bot._memories["AUSTRIA"][-1].known.depths(7).mean()

    assert depth(baselines.influence) < 0.4 < depth(search.bot(5_000))


WHOLE_GAMES = """
import random
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import search
from tabletop_rules.diplomacy.batch._kernels import compiling

def signatures():
    return [len(entry.signatures) for entry in compiling._announcer.messages]

search.bot()
before, rng, kinds = signatures(), random.Random(1), set()
for board, effort, last in (("standard", 400, 1905), ("germany_italy", 20_000, 1902), ("hundred", 1, 1440)):
    bot, state = search.bot(effort), dip.start(board)
    while state.phase.year < last:
        kinds.add(state.phase.kind)
        state = dip.resolve(state, {power: bot(state, power, rng) for power in dip.actors(state)}).state
assert kinds == set(dip.PhaseKind) and signatures() == before
"""


def test_nothing_is_compiled_once_a_bot_is_made():
    subprocess.run([sys.executable, "-c", WHOLE_GAMES], check=True)


@pytest.mark.parametrize("learn", [True, False])
def test_only_a_bot_that_learns_is_changed_by_what_it_saw(learn):
    bot, are_same = search.bot(1_000, learn=learn), []
    for step in random_phases(random.Random(1), START, 12):
        players = bot, bot, search.bot(1_000)
        first, again, fresh = (player(step.before, "RUSSIA", random.Random(1)) for player in players)
        assert first == again
        are_same.append(first == fresh)
    assert all(are_same) != learn


def test_a_power_with_nothing_to_decide_gives_no_orders():
    assert search.bot(1)(near_victory(FRANCE="A BUR"), "ITALY", random.Random(1)) == ()


def test_the_random_module_is_no_generator():
    with pytest.raises(RulesError, match=r"rng must be a random\.Random"):
        search.bot()(START, "FRANCE", random)


def test_an_unknown_power_is_refused():
    with pytest.raises(RulesError, match="FRANCE"):
        search.bot()(START, "FRANSE", random.Random(1))
