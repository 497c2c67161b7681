import json
import pickle
import random
from collections import Counter
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tabletop_rules as tr
from tabletop_rules import dupli

starts = st.builds(
    dupli.start,
    players=st.integers(2, 4),
    deal=st.sampled_from(["balanced", "chaos"]),
    seed=st.integers(),
    rules=st.builds(dupli.Rules, self_revolution=st.booleans(), pay_final_eliminated=st.booleans()),
)


@given(starts, st.data())
def test_cards_are_conserved_and_the_game_ends(state, data):
    players, deck, played = len(state.hands), Counter(sum(state.hands, ())), Counter()
    # A round is one reveal, and at most one choice for each card on the table.
    for _ in range(4 * (1 + 2 * players)):
        if not (seats := dupli.actors(state)):
            break
        result = dupli.resolve(
            state, {seat: data.draw(st.sampled_from(dupli.legal_orders(state, seat))) for seat in seats}
        )
        state = result.state
        if result.war:
            played.update(sum(result.war.plays, ()))
        assert Counter(sum(state.hands + (state.plays or ()), ())) + played == deck
        assert sum(state.scores) + state.remainder == played.total()
        assert dupli.State.from_dict(json.loads(json.dumps(state.to_dict()))) == state
        assert result.explain() != result.explain(lang="ja")
    assert (dupli.actors(state), played.total()) == ((), 8 * players)
    assert state.winners


def test_a_deal_is_reproducible_from_its_seed():
    assert (
        dupli.start(3, "chaos", seed=7) == dupli.start(3, "chaos", seed=7) != dupli.start(3, "chaos", seed=8)
    )


def test_without_a_seed_a_chaos_deal_is_a_new_one():
    assert len({dupli.start(4, "chaos") for _ in range(3)}) == 3


def test_without_a_seed_the_tiebreaks_cannot_be_foreseen():
    assert len({dupli.start(4) for _ in range(3)}) > 1


def test_tiebreaks_are_fair_and_fresh_each_round():
    deals = [dupli.start(seed=seed).to_dict() for seed in range(800)]
    counts = Counter((deal["tiebreak"][0], deal["later_tiebreaks"][0][0]) for deal in deals)
    assert len(counts) == 4
    assert all(150 < count < 250 for count in counts.values())


def test_a_view_hides_other_hands_in_a_chaos_deal_and_the_tiebreaks():
    data = dupli.start(3, "chaos", seed=1).to_dict()
    mine, second, third = data["hands"]
    other = data | {"hands": [mine, third, second], "tiebreak": data["tiebreak"][::-1], "later_tiebreaks": []}
    first, same = (dupli.view(dupli.State.from_dict(position), 0) for position in (data, other))
    assert first.hands == (tuple(mine), None, None)
    assert pickle.dumps(first) == pickle.dumps(same)
    assert len({dupli.view(dupli.start(seed=seed), 1) for seed in range(20)}) == 1
    assert None not in dupli.view(dupli.start(seed=1), 1).hands


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"round": 0}, "round must be"),
        ({"round": 2}, "must hold 7 cards"),
        ({"hands": [["DRILL"] * 9]}, "2 to 4 players"),
        ({"hands": [["DRILL"] * 9, ["PEACE"] * 9]}, "unknown card 'PEACE'"),
        ({"scores": [0]}, "2 hands but 1 scores"),
        ({"scores": [0, -1]}, "a score must be"),
        ({"tiebreak": [0, 0]}, "each of the seats"),
        ({"deal": "fair"}, "deal must be"),
        ({"remaindr": 0}, "did you mean remainder"),
        ({"plays": [["DRILL", "DRILL"]] * 2}, "no target is left"),
    ],
)
def test_a_faulty_state_is_refused(change, message):
    with pytest.raises(tr.RulesError, match=message):
        dupli.State.from_dict(dupli.start(seed=1).to_dict() | change)


@pytest.mark.parametrize(
    "arguments", [{"players": 1}, {"players": 5}, {"players": 2.0}, {"deal": "x"}, {"seed": "x"}]
)
def test_a_faulty_start_is_refused(arguments):
    with pytest.raises(tr.RulesError):
        dupli.start(**arguments)


def test_random_orders_are_the_legal_ones_and_only_in_turn():
    state, rng = dupli.start(seed=1), random.Random(0)
    assert {dupli.random_orders(state, 0, rng) for _ in range(300)} == set(dupli.legal_orders(state, 0))
    choosing = dupli.resolve(state, {0: ("REVOLUTION", "DRILL"), 1: ("TYRANNY", "DRILL")}).state
    with pytest.raises(tr.RulesError, match="seat 1 has no choice"):
        dupli.random_orders(choosing, 1, rng)


def share_of_wins(bot, players, deal, games):
    entries, start = {"bot": bot, "random": dupli.random_bot}, partial(dupli.start, players, deal)
    result = tr.match(dupli, entries, games=games, seed=0, start=start, progress=False)
    assert not any(result.failures.values())
    return result.shares["bot"].mean


@pytest.mark.parametrize(("players", "deal"), [(3, "chaos"), (3, "balanced"), (4, "chaos")])
def test_the_sampling_bot_clearly_beats_random(players, deal):
    # Chance gives 1 / players, with a standard error near 0.06 over 60 games.
    assert share_of_wins(dupli.sampling_bot, players, deal, 60) > 1 / players + 0.15


def test_the_equilibrium_bot_beats_random():
    assert share_of_wins(dupli.equilibrium_bot, 2, "balanced", 200) > 0.6


def test_the_equilibrium_bot_counts_cards_in_a_chaos_deal():
    state = dupli.start(2, "chaos", seed=4)
    for _ in range(2):
        state = dupli.play_round(state, {seat: dupli.legal_orders(state, seat)[0] for seat in (0, 1)}).state
    drawn = {dupli.equilibrium_bot(dupli.view(state, 1), 1, random.Random(seed)) for seed in range(200)}
    assert drawn == set(dupli.solve(state).strategies[1])


def test_a_bot_refuses_the_random_module_as_its_generator():
    with pytest.raises(tr.RulesError, match=r"must be a random\.Random.*not module"):
        dupli.random_bot(dupli.view(dupli.start(seed=1), 0), 0, random)


@pytest.mark.parametrize(
    "bot", [dupli.random_bot, dupli.sampling_bot, dupli.equilibrium_bot, dupli.search_bot]
)
def test_a_bot_plays_only_the_seat_whose_view_it_has(bot):
    view, rng = dupli.view(dupli.start(seed=1), 0), random.Random(1)
    with pytest.raises(tr.RulesError, match="view of seat 0, so a bot cannot play seat 1"):
        bot(view, 1, rng)
    with pytest.raises(tr.RulesError, match="the player must be a whole number, not Random"):
        bot(view, rng, 0)
