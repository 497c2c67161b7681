"""Each rule, example and answer of the rulebook, and each ruling of docs/dupli.md.

A pair is written by its initials. Expected values are model-labelled from the rules.
"""

from collections import Counter
from itertools import combinations_with_replacement

import pytest

import tabletop_rules as tr
from tabletop_rules import dupli
from tabletop_rules.dupli import Card, Target

CARDS = {card[0]: card for card in Card}
NO = Target(None)


def cards(initials):
    return [CARDS[initial] for initial in initials]


def reveal(pairs, round=1, **keys):
    pairs = [cards(pair) for pair in pairs.split()]
    hands = [pair + ["DRILL"] * (9 - 2 * round) for pair in pairs]
    state = dupli.State.from_dict(
        {"round": round, "hands": hands, "scores": [0] * len(pairs), "remainder": 0} | keys
    )
    return dupli.resolve(state, dict(enumerate(pairs)))


def fight(pairs, *choices, **keys):
    result = reveal(pairs, **keys)
    for seat, target in choices:
        assert (result.war, dupli.actors(result.state)) == (None, (seat,))
        result = dupli.resolve(result.state, {seat: target})
    return result


def on(seat, initial=None):
    return Target(seat, CARDS.get(initial))


LAST = {"round": 4, "remainder": 3}
# Pairs, choices, setup; then strengths, scores and remainder.
ROUNDS = {
    "example: tyranny beats drill": ("DD DT TT", [], {}, (2, 3, 4), (0, 0, 6), 0),
    "example: benevolence beats tyranny": (
        "DB TT DB", [(0, on(1, "T")), (2, on(1, "T"))], {}, (2, 0, 2), (3, 0, 3), 0,
    ),
    "example: drill beats benevolence": ("DD DB BB", [], {}, (2, 1, 0), (6, 0, 0), 0),
    "charge is 3": ("CD TD", [], {}, (4, 3), (4, 0), 0),
    "reversed charge is -2": ("CD BP", [(1, on(0, "C"))], {}, (-1, 1), (0, 4), 0),
    "one benevolence reverses one card": ("TC BD", [(1, on(0, "T"))], {}, (3, 2), (4, 0), 0),
    "patriotism stops every benevolence (R5)": ("PT BB BD", [], {}, (2, 0, 1), (6, 0, 0), 0),
    "revolution ignores patriotism": ("PC RD", [(1, on(0))], {}, (None, 1), (0, 2), 2),
    "revolution needs a harsh card": ("DD RD", [], {}, (2, 1), (4, 0), 0),
    "revolution comes before benevolence": (
        "BD TT TD RD", [(3, on(1)), (0, on(2, "T"))], {}, (2, None, 1, 1), (6, 0, 0, 0), 2,
    ),
    "a tie is shared and odd cards are set aside": ("DD DD DD DP", [], {}, (2, 2, 2, 1), (2, 2, 2, 0), 2),
    "the remainder waits in round 3": ("TT DD", [], {"round": 3, "remainder": 2}, (4, 2), (4, 0), 2),
    "the remainder is paid in round 4": ("TT DD", [], LAST, (4, 2), (7, 0), 0),
    "final odd cards go to nobody": ("DD DD", [], LAST, (2, 2), (3, 3), 1),
    "faq: benevolence may be declined": ("BD TD", [(0, NO)], {}, (1, 3), (0, 4), 0),
    "faq: revolution may be declined": ("RC PT", [(0, NO)], {}, (3, 2), (4, 0), 0),
    "faq: no card is reversed twice": ("BB TD", [(0, on(1, "T"))], {}, (1, 1), (2, 2), 0),
    "faq: more copies act first, all at once": (
        "BD BB TT", [(1, on(2, "T")), (1, on(2, "T"))], {"scores": [0, 2, 0]}, (1, 2, 0), (0, 8, 0), 0,
    ),
    "faq: fewer points act first": (
        "BD BD TD", [(1, on(2, "T"))], {"scores": [2, 0, 0]}, (1, 2, 1), (2, 6, 0), 0,
    ),
    "faq: the tiebreak comes last (R9)": ("RT RC", [(1, on(0))], {"tiebreak": [1, 0]}, (None, 3), (0, 2), 2),
    "faq: an eliminated player cannot act (R4)": ("RT RC", [(0, on(1))], {}, (2, None), (2, 0), 2),
    "faq: eliminated cards are no target": ("RD TT BD", [(0, on(1))], {}, (1, None, 1), (2, 0, 2), 2),
    "R2: two harsh cards": ("CC TC", [], {}, (6, 5), (4, 0), 0),
    "R3: no revolution against oneself": ("RT DP", [], {}, (2, 1), (4, 0), 0),
    "R3 reversed: a loser shrinks the pot": (
        "RT CD", [(0, on(0))], {"rules": {"self_revolution": True}}, (None, 4), (0, 2), 2,
    ),
    "R3 reversed: nobody survives": (
        "RT RC", [(0, on(0)), (1, on(1))], {"rules": {"self_revolution": True}, **LAST},
        (None, None), (0, 0), 7,
    ),
    "R4: an elimination outlives its author": (
        "RT RD TT", [(0, on(2)), (1, on(0))], {}, (None, 1, None), (0, 2, 0), 4,
    ),
    "R4: who declined can be eliminated": ("RT RC", [(0, NO), (1, on(0))], {}, (None, 3), (0, 2), 2),
    "R6: pooled, then divided": (
        "DD DD DD DP", [], {"round": 4, "remainder": 1}, (2, 2, 2, 1), (3, 3, 3, 0), 0,
    ),
    "R7: cards eliminated in round 4 are lost": ("RD TT", [(0, on(1))], LAST, (1, None), (5, 0), 2),
    "R7 reversed": (
        "RD TT", [(0, on(1))], {"rules": {"pay_final_eliminated": True}, **LAST}, (1, None), (7, 0), 0,
    ),
    "R8: zero wins": ("RP TT", [(0, on(1))], {}, (0, None), (2, 0), 2),
    "R9: copies are counted by kind": (
        "BD RB TT PC", [(1, on(3)), (0, on(2, "T")), (1, NO)], {}, (2, 0, 2, None), (3, 0, 3, 0), 2,
    ),
    "R10: each copy is decided alone": ("BB TC", [(0, NO), (0, on(1, "C"))], {}, (1, 0), (4, 0), 0),
    "R10: a declined target stays open": (
        "BD BD TD", [(0, NO), (1, on(2, "T"))], {}, (1, 2, 1), (0, 6, 0), 0,
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", ROUNDS)
def test_round(name):
    pairs, choices, keys, strengths, scores, remainder = ROUNDS[name]
    result = fight(pairs, *choices, **keys)
    assert (result.war.strengths, result.state.scores, result.state.remainder) == (
        strengths,
        scores,
        remainder,
    )


@pytest.mark.parametrize(
    ("name", "pot", "share", "carried", "set_aside"),
    [
        ("a tie is shared and odd cards are set aside", 8, 2, 0, 2),
        ("the remainder waits in round 3", 4, 4, 0, 0),
        ("final odd cards go to nobody", 7, 3, 3, 1),
        ("R7: cards eliminated in round 4 are lost", 5, 5, 3, 2),
        ("R7 reversed", 7, 7, 5, 0),
        ("R3 reversed: nobody survives", 0, 0, 0, 4),
    ],
)
def test_a_war_accounts_for_every_card(name, pot, share, carried, set_aside):
    pairs, choices, keys, *_ = ROUNDS[name]
    war = fight(pairs, *choices, **keys).war
    assert (war.pot, war.share, war.carried, war.set_aside) == (pot, share, carried, set_aside)


def test_a_round_is_recorded_with_its_plays_choices_and_result():
    result = fight("DR TT", (0, on(1)))
    assert (result.war.round, result.war.plays) == (1, (tuple(cards("DR")), tuple(cards("TT"))))
    assert result.war.choices == (dupli.Choice(0, Card.REVOLUTION, on(1)),)
    assert (result.war.eliminated, dupli.standings(result.state)) == ((1,), {0: 2, 1: 0})
    revealed = reveal("DR TT")
    assert (revealed.orders, result.orders) == (dict(enumerate(result.war.plays)), {0: on(1)})
    so_far = revealed.before.to_dict() | {"plays": [cards("DR"), cards("TT")], "choices": []}
    assert revealed.to_dict() == so_far
    assert result.to_dict() == so_far | {
        "choices": [{"player": 0, "card": "REVOLUTION", "target": 1, "target_card": None}],
        "strengths": [1, None],
        "winners": [0],
        "scores_after": [2, 0],
        "remainder_after": 2,
    }


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("deal", ["balanced", "chaos"])
def test_r1_the_deck_is_nine_cards_a_player(players, deal):
    state = dupli.start(players, deal, seed=1)
    assert Counter(sum(state.hands, ())) == Counter(cards("DDTTBBPCR") * players)
    assert {len(hand) for hand in state.hands} == {9}
    assert (len(set(state.hands)) == 1) == (deal == "balanced")


def test_the_balanced_hand_makes_sixteen_pairs():
    assert len(dupli.legal_orders(dupli.start(seed=1), 0)) == 16


def test_r12_every_hand_has_a_legal_pair():
    legal = set()
    for hand in combinations_with_replacement(Card, 3):
        state = dupli.State.from_dict({"round": 4, "hands": [hand] * 2, "scores": [6, 6], "remainder": 0})
        assert dupli.legal_orders(state, 0)
        legal.update(dupli.legal_orders(state, 0))
    assert len(legal) == 19


def test_faq_won_cards_are_not_played_and_the_eliminated_come_back():
    state = dupli.play_round(dupli.start(seed=1), {0: cards("RD"), 1: cards("TC")}).state
    assert state.hands == (tuple(cards("DTTBBPC")), tuple(cards("DDTBBPR")))
    assert (state.scores, dupli.actors(state)) == ((2, 0), (0, 1))


def test_faq_played_cards_lie_face_up():
    state = dupli.start(3, "chaos", seed=2)
    plays = {seat: dupli.legal_orders(state, seat)[0] for seat in range(3)}
    assert Counter(dupli.view(dupli.play_round(state, plays).state, 0).played) == Counter(
        sum(plays.values(), ())
    )


@pytest.mark.parametrize(("scores", "winners"), [([6, 6, 6], (0,)), ([3, 9, 6], (0, 1)), ([0, 12, 6], (1,))])
def test_r11_most_points_win_and_tied_leaders_draw(scores, winners):
    result = reveal("TT DD DD", round=4, scores=scores)
    assert (result.before.winners, result.state.winners, dupli.actors(result.state)) == ((), winners, ())
    with pytest.raises(tr.RulesError, match="over"):
        dupli.resolve(result.state, {})


@pytest.mark.parametrize(
    ("play", "kind", "rule"),
    [
        (cards("BT"), "banned-pair", "BENEVOLENCE may not be played together with TYRANNY"),
        (cards("CB"), "banned-pair", "BENEVOLENCE may not be played together with CHARGE"),
        (cards("CC"), "not-in-hand", "only one CHARGE"),
        (cards("DDT"), "not-a-pair", "exactly two cards"),
        ("DRILL", "not-a-pair", "exactly two cards"),
        ({"DRILL": 2, "CHARGE": 0}, "not-a-pair", "exactly two cards"),
        (NO, "not-a-pair", "exactly two cards"),
        (["DRILL", "TYRANY"], "unknown-card", "did you mean TYRANNY"),
    ],
)
def test_an_illegal_play_names_its_rule(play, kind, rule):
    with pytest.raises(tr.OrderError, match=f"seat 1: .*{rule}") as caught:
        dupli.resolve(dupli.start(seed=1), {0: cards("DD"), 1: play})
    assert (
        [problem.kind for problem in dupli.check(dupli.start(seed=1), 1, play)]
        == [kind]
        == [caught.value.kind]
    )


@pytest.mark.parametrize(
    ("pairs", "choices", "rule"),
    [
        ("RT TT", [(0, on(0))], "another player"),
        ("RD TT DD", [(0, on(2))], "played neither"),
        ("RD TT", [(0, on(1, "T"))], "a player, not a card"),
        ("RD TT", [(0, on(2))], "no seat 2"),
        ("RD TT", [(0, on(-1))], "no seat -1"),
        ("RD TT", [(0, on(None, "T"))], "no seat None"),
        ("RD TT", [(0, cards("DD"))], "needs a target"),
        ("RR TT TD", [(0, on(1)), (0, on(1))], "is eliminated"),
        ("BD TT PC", [(0, on(2, "C"))], "PATRIOTISM shields"),
        ("BD TD", [(0, on(1, "D"))], "only TYRANNY"),
        ("BD TD", [(0, on(1, "C"))], "only TYRANNY"),
        ("RD TT", [(0, on(True))], "no seat True"),
        ("BD TC", [(0, on(1))], "targets a card"),
        ("BB TC", [(0, on(1, "T")), (0, on(1, "T"))], "already reversed"),
    ],
)
def test_an_illegal_target_names_its_rule(pairs, choices, rule):
    with pytest.raises(tr.OrderError, match=rule) as caught:
        fight(pairs, *choices)
    assert caught.value.kind == ("illegal-target" if isinstance(choices[-1][1], Target) else "not-a-target")


def test_everyone_must_play_and_only_in_turn():
    with pytest.raises(tr.OrderError, match="no order from seat 1") as missing:
        dupli.resolve(dupli.start(seed=1), {0: cards("DD")})
    with pytest.raises(tr.OrderError, match="only seat 0") as early:
        dupli.resolve(reveal("RD TT").state, {0: NO, 1: NO})
    [late] = dupli.check(reveal("TT DD", round=4).state, 0, cards("DD"))
    assert (missing.value.kind, early.value.kind, late.kind) == ("missing", "out-of-turn", "out-of-turn")
    assert "the game is over" in late.message


def test_orders_are_given_by_seat():
    with pytest.raises(tr.RulesError, match="a mapping by seat, not list"):
        dupli.resolve(dupli.start(seed=1), [cards("DD"), cards("TT")])


def test_a_played_card_is_no_longer_in_the_hand():
    [problem] = dupli.check(reveal("CD DD").state, 0, cards("CD"))
    assert (problem.kind, "has no CHARGE" in problem.message) == ("not-in-hand", True)


def test_a_game_is_played_under_the_rules_it_was_dealt_with():
    plays = {0: cards("RT"), 1: cards("DD")}
    state = dupli.resolve(dupli.start(seed=1, rules=dupli.Rules(self_revolution=True)), plays).state
    assert dupli.legal_orders(state, 0) == (on(0), NO)


def test_cards_by_either_name_and_in_either_order():
    expected = dupli.resolve(dupli.start(seed=1), {0: cards("DB"), 1: cards("TC")})
    assert dupli.resolve(dupli.start(seed=1), {0: ["善政", "練兵"], 1: (" charge", "Tyranny")}) == expected


def test_a_war_explains_itself():
    war = fight("DB TC", (0, on(1, "C"))).war
    assert war.explain().splitlines() == [
        "Round 1",
        "Seat 0 played Drill and Benevolence.",
        "Seat 1 played Tyranny and Charge.",
        "Seat 0 used Benevolence to reverse the Charge of Seat 1.",
        "Strength of Seat 0: 2 (Drill 1 and reversed Benevolence 1).",
        "Strength of Seat 1: 0 (Tyranny 2 and reversed Charge -2).",
        "Seat 0 won and took 4 cards.",
    ]
    assert "甲は善政で乙の特攻命令を逆転させた。" in war.explain(lang="ja", names=["甲", "乙"])
    assert "Patriotism shielded the Tyranny of Seat 0." in reveal("PT BD").explain()
    assert "Seat 1 was eliminated with its Revolution unused." in fight("RT RC", (0, on(1))).explain()


def test_a_whole_round_in_one_call():
    plays = {0: cards("RC"), 1: cards("PT")}
    # Eliminating would win 2 cards, and declining wins 4.
    assert dupli.play_round(dupli.start(seed=1), plays).state.scores == (4, 0)
    assert dupli.play_round(dupli.start(seed=1), plays, lambda view: view.options[0]).state.scores == (2, 0)
