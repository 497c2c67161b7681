import pickle
from collections import Counter
from functools import partial
from itertools import combinations, product
from random import Random

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules import dupli
from tabletop_rules.dupli import Card, Target, _openings
from tabletop_rules.dupli._advice import advise_face_down
from tabletop_rules.dupli._cards import BALANCED_HAND, in_order
from tabletop_rules.dupli._lookahead import PAIRS
from tabletop_rules.dupli._odds import Round, Standing

CARDS = {card[0]: card for card in Card}
EVERY_RULE = [
    dupli.Rules(self_revolution=first, pay_final_eliminated=second)
    for first, second in product((False, True), repeat=2)
]


def cards(initials):
    return tuple(map(CARDS.get, initials))


def position(hands, scores, plays="", **more):
    hands = list(map(cards, hands.split()))
    data = {"round": (11 - len(hands[0])) // 2, "hands": hands, "scores": scores, "remainder": 0}
    state = dupli.State.from_dict(data | {"deal": "balanced"} | more)
    return dupli.resolve(state, dict(enumerate(map(cards, plays.split())))).state if plays else state


def after_random_rounds(state, rounds, seed):
    rng = Random(seed)
    for _ in range(rounds):
        plays = {seat: dupli.random_orders(state, seat, rng) for seat in dupli.actors(state)}
        state = dupli.play_round(state, plays).state
    return state


def choices(state, seat=0, times=10):
    return Counter(dupli.search_bot(dupli.view(state, seat), seat, Random(seed)) for seed in range(times))


def ends_of_round(state, orders):
    result = dupli.resolve(state, orders)
    if result.war:
        return {(result.state.scores, result.state.remainder)}
    [seat] = dupli.actors(result.state)
    options = dupli.legal_orders(result.state, seat)
    return set().union(*(ends_of_round(result.state, {seat: option}) for option in options))


def test_a_round_of_a_playout_ends_as_the_resolver_can_end_it():
    rng = Random(0)
    for _ in range(500):
        players, rounds, rules = rng.randint(2, 4), rng.randint(1, 2), rng.choice(EVERY_RULE)
        plays, tiebreak = rng.choices(range(len(PAIRS)), k=players), rng.sample(range(players), players)
        scores, remainder = tuple(rng.choices(range(3), k=players)), rng.randrange(6)
        hands = [[*PAIRS[play], *["DRILL"] * (2 * rounds - 1)] for play in plays]
        data = {"round": 5 - rounds, "hands": hands, "scores": scores, "remainder": remainder}
        state = dupli.State.from_dict(data | {"rules": rules, "tiebreak": tiebreak})
        end = Round(Standing(scores, remainder, rounds, rules.pay_final_eliminated), plays, tiebreak).after()
        assert end[:2] in ends_of_round(state, {seat: PAIRS[play] for seat, play in enumerate(plays)})


def test_the_stored_rounds_are_those_of_best_target():
    rng = Random(1)
    for _ in range(300):
        players = rng.randint(2, 4)
        plays, tiebreak = rng.choices(range(len(PAIRS)), k=players), list(range(players))[::-1]
        hands = [[*PAIRS[play], *["DRILL"] * 3] for play in plays]
        data = {"round": 3, "hands": hands, "scores": [0] * players, "remainder": 0, "tiebreak": tiebreak}
        after = dupli.play_round(
            dupli.State.from_dict(data), dict(enumerate(PAIRS[play] for play in plays))
        ).state
        end = Round(Standing((0,) * players, 0, 2, False), plays, tiebreak).after()
        assert end[:2] == (after.scores, after.remainder)


@pytest.mark.parametrize(
    ("players", "deal", "rules"),
    [(*table, EVERY_RULE[n % 4]) for n, table in enumerate(product((2, 3, 4), ("balanced", "chaos")), 1)],
)
def test_whole_games_are_legal_and_repeatable(players, deal, rules):
    entries = {"search": dupli.search_bot, "random": dupli.random_bot}
    start = partial(dupli.start, players, deal, rules=rules)
    first, again = (tr.match(dupli, entries, games=1, seed=3, start=start, progress=False) for _ in "12")
    assert not any(first.failures.values())
    assert first.games == again.games


def test_it_clearly_beats_random_play():
    entries, start = {"search": dupli.search_bot, "random": dupli.random_bot}, partial(dupli.start, 3)
    # Chance gives a third, with a standard error near 0.1.
    assert (
        tr.match(dupli, entries, games=21, seed=0, start=start, progress=False).shares["search"].mean > 0.53
    )


def test_it_mixes_its_openings():
    assert max(choices(dupli.start(3, seed=1)).values()) < 8


def test_it_keeps_its_strength_for_the_round_that_pays_the_remainder():
    # Tyranny twice wins either round. Only the last, with its 12 extra cards, overtakes the leader.
    state = position("TTPPR DDDDD DDDDD", [0, 10, 0], remainder=12)
    assert all(Card.TYRANNY not in pair for pair in choices(state))


def test_it_counts_cards():
    # The six hidden cards must be these, so Charge is safe and wins. Against one Benevolence it would lose.
    state = position("DDC DDD DPP", [4, 4, 4], deal="chaos")
    assert set(choices(state)) == {cards("DC")}
    # Here every rival's pair has a Benevolence, and none is stronger than 2.
    assert set(choices(position("DDC BBB BBP", [4, 4, 4], deal="chaos"))) == {cards("DD")}


def test_it_picks_a_target_for_the_game_and_not_for_the_round():
    # Eliminating seat 1 lets seat 2 take 4 cards; eliminating seat 2 lets seat 1. Only seat 1 can catch up.
    state = position("DRDDD TTDDD TTDDD", [12, 9, 0], "DR TT TT")
    assert set(choices(state, times=3)) == {Target(1)}


def test_it_eliminates_itself_where_that_is_allowed_and_wins():
    # Seat 0 cannot win the round. If it leaves, the winners get 2 cards each, and not the 3 that draw.
    rules = {"self_revolution": True}
    state = position("TRD TTD TTD", [9, 6, 6], "TR TT TT", rules=rules)
    advice = dupli.advise(dupli.view(state, 0))
    assert advice.chances == {Target(0): 1, Target(None): pytest.approx(1 / 3), Target(1): 0, Target(2): 0}
    assert (advice.exact, advice.against, set(choices(state, times=2))) == (True, "any play", {Target(0)})


def test_every_two_player_deal_has_its_opening_stored():
    hands = sorted(set(combinations(in_order(BALANCED_HAND * 2), 9)))
    for rules, hand in product(EVERY_RULE, hands):
        assert sum(_openings._stored()[_openings.key(rules, hand)].values()) == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize(("deal", "rules"), [("balanced", EVERY_RULE[0]), ("chaos", EVERY_RULE[3])])
def test_no_reply_gains_against_a_stored_opening(deal, rules):
    state = dupli.start(2, deal, 5, rules)
    mix = dict(zip(dupli.legal_orders(state, 0), _openings.stored_mix(state, 0), strict=True))
    coins = [dupli.State.from_dict(state.to_dict() | {"tiebreak": order}) for order in ([0, 1], [1, 0])]
    for reply in dupli.legal_orders(state, 1):
        value = sum(
            chance / 2 * dupli.solve(dupli.resolve(coin, {0: pair, 1: reply}).state).value
            for (pair, chance), coin in product(mix.items(), coins)
        )
        assert value > dupli.solve(state).value - 1e-3
    assert all(mix[pair] for pair in choices(state))


@pytest.mark.parametrize("seat", [0, 1])
def test_advice_for_two_is_exact(seat):
    state = after_random_rounds(dupli.start(2, "chaos", 4), 1, 0)
    advice, solution = dupli.advise(dupli.view(state, seat)), dupli.solve(state)
    assert (advice.exact, advice.against) == (True, "the equilibrium")
    assert set(advice.chances) == set(dupli.legal_orders(state, seat))
    coins = [dupli.State.from_dict(state.to_dict() | {"tiebreak": order}) for order in ([0, 1], [1, 0])]
    for pair, chance in advice.chances.items():
        value = sum(
            weight / 2 * dupli.solve(dupli.resolve(coin, {seat: pair, 1 - seat: reply}).state).value
            for (reply, weight), coin in product(solution.strategies[1 - seat].items(), coins)
        )
        assert chance == pytest.approx((1 - value if seat else 1 + value) / 2, abs=1e-8)


def test_advice_prints_as_a_table():
    # Eliminating takes 2 cards and draws; declining takes 4 and wins.
    advice = dupli.advise(dupli.view(position("CRD TPD", [4, 6], "CR TP"), 0))
    assert str(advice).splitlines() == [
        "Exact chances of winning, against any play",
        "Decline           100.0%",
        "Eliminate seat 1   50.0%",
    ]
    assert ">Eliminate seat 1</td>" in advice._repr_html_()
    assert pickle.loads(pickle.dumps(advice)) == advice


def test_a_result_that_a_rival_can_still_change_is_not_exact():
    # Seat 2 cannot win, and its Benevolence decides who does.
    advice = dupli.advise(dupli.view(position("TRD TTD DBD", [8, 8, 0], "TR TT DB"), 0))
    assert not advice.exact
    assert "Estimated" in str(advice)


@pytest.mark.parametrize(("scores", "exact"), [([9, 2, 0], True), ([8, 2, 0], False), ([2, 9, 0], True)])
def test_advice_is_exact_once_the_lead_is_more_than_the_cards_left(scores, exact):
    advice = dupli.advise(dupli.view(position("DTB DTB DTB", scores), 0))
    assert advice.exact == exact
    assert not exact or set(advice.chances.values()) == {scores[0] > scores[1]}


def test_an_estimate_agrees_with_a_game_that_can_be_worked_out():
    # Both rivals have strength 2. Tyranny twice wins, and Tyranny with Patriotism ties all three.
    advice = dupli.advise(dupli.view(position("TTP DDD DDD", [6, 6, 6]), 0))
    assert advice.chances == pytest.approx({cards("TT"): 1, cards("TP"): 1 / 3})
    assert ">99%" in str(advice)


@pytest.mark.parametrize(("players", "deal"), [(2, "chaos"), (3, "balanced"), (3, "chaos")])
def test_face_down_advice_does_not_depend_on_the_cards_played(players, deal):
    first, second = (
        position(" ".join(["DTC", *[hand] * (players - 1)]), [4] * players, deal=deal)
        for hand in ("BBR", "DTP")
    )
    views = dupli.view(first, 0), dupli.view(second, 0)
    assert advise_face_down(views[0]) == advise_face_down(views[1])
    assert dupli.advise(views[0]) != dupli.advise(views[1])


def test_advice_is_the_same_whatever_is_cached():
    view = dupli.view(after_random_rounds(dupli.start(4, "chaos", 1), 3, 1), 0)
    view = attrs.evolve(view, scores=(6, 6, 6, 6))
    first = dupli.advise(view)
    dupli._advice._searched.cache_clear()
    dupli._odds._ends.cache_clear()
    assert dupli.advise(view) == first


def test_there_is_no_advice_out_of_turn():
    with pytest.raises(tr.RulesError, match="seat 1 has no choice"):
        dupli.advise(dupli.view(position("CRD TPD", [4, 6], "CR TP"), 1))
