"""The review's estimates on plain positions, and its proofs on positions that can be worked out by hand."""

import json
import pickle
from random import Random

import pandas as pd
import pytest
from helpers import near_victory, position

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import search
from tabletop_rules.diplomacy._games.review import Row
from tabletop_rules.diplomacy.search._review.moments import moments_of


def reviewed(state, *turns, effort=2_000, seed=1):
    game = dip.Game(state)
    for orders in turns:
        game = game.play({power: text.split(", ") for power, text in orders.items()})
    return search.review(game, effort=effort, seed=seed)


def row_of(review, power, step=0):
    (row,) = (row for row in review.rows if (row.power, row.step) == (power, step))
    return row


def proofs(review):
    return {(row.step, row.power): row.proof for row in review.rows if row.proof}


def chain(links, centers, units, owners, phase="F1901M", **keys):
    """A map of land, whose provinces are the letters of `links`, each three times."""
    borders = {letter: [] for letter in links.replace(" ", "")}
    for here, there in links.split():
        borders[here].append(there * 3)
        borders[there].append(here * 3)
    provinces = {
        letter * 3: {"terrain": "land", "army": near, "supply_center": letter in centers}
        for letter, near in borders.items()
    }
    board = dip.load_map(
        {"name": "chain", "powers": {power: {} for power in owners}, "provinces": provinces, **keys}
    )
    return dip.State.from_dict(
        {
            "map": board,
            "phase": phase,
            "units": {power: [f"A {letter * 3}" for letter in own] for power, own in units.items()},
            "centers": {power: [letter * 3 for letter in own] for power, own in owners.items()},
        }
    )


@pytest.fixture(scope="module")
def opening():
    """A retreat and a winter, with missing and illegal orders."""
    return reviewed(
        dip.start(),
        {"FRANCE": "A PAR - PIC, A MAR - GAS", "GERMANY": "A MUN - BUR, A BER - MOS"},
        {"FRANCE": "A PIC - BUR, A GAS S A PIC - BUR", "GERMANY": "F KIE - HOL"},
        {"GERMANY": "A BUR D"},
        {"GERMANY": "WAIVE"},
    )


def test_rows_go_into_pandas_and_json(opening):
    frame = pd.DataFrame(opening.rows)
    assert list(frame)[:8] == ["phase", "power", "share", "played", "best", "loss", "error", "mistake"]
    shares = frame.pivot(index="phase", columns="power", values="share")
    assert shares.shape == (4, 7)
    assert list(shares.sum(axis=1)) == pytest.approx([1] * 4)
    assert json.loads(json.dumps(row_of(opening, "GERMANY")._asdict()))["played"] == [
        "A MUN - BUR",
        "A BER - MOS",
    ]
    assert pickle.loads(pickle.dumps(opening)) == opening


def test_best_orders_are_legal_and_a_mistake_is_beyond_its_noise(opening):
    for row in opening.rows:
        assert not dip.check(opening.game.states[row.step], row.power, row.best)
        assert row.loss >= 0
        assert not row.mistake or row.loss > 2 * row.error


def test_a_retreat_to_a_centre_and_a_build_are_missed(opening):
    retreat, winter = row_of(opening, "GERMANY", 2), row_of(opening, "GERMANY", 3)
    assert retreat.mistake
    assert retreat.best in [(f"A BUR R {center}",) for center in ("BEL", "MAR", "PAR")]
    assert winter.mistake
    assert [order[-1] for order in winter.best] == ["B", "B"]
    idle = row_of(opening, "TURKEY", 3)
    assert (idle.played, idle.best, idle.loss, idle.mistake) == ((), (), 0, False)


def test_the_seed_decides_the_review_and_later_phases_do_not_change_a_loss(opening):
    first = opening.game.back(3)
    once, again, other = (search.review(first, effort=2_000, seed=seed) for seed in (1, 1, 2))
    assert once == again != other
    assert [row.loss for row in once.rows] == [row.loss for row in opening.rows[:7]]


def test_random_orders_are_mistakes_and_those_of_an_analysis_are_not():
    state = dip.start()
    spring = search.analyse(state, 20_000)
    state = dip.resolve(state, {power: spring.mix(power)[0][0] for power in state.map.powers}).state
    found, rng = search.analyse(state, 50_000, seed=5), Random(1)

    def mistakes(orders_of):
        game = dip.Game(state).play({power: orders_of(power) for power in state.map.powers})
        return sum(row.mistake for row in search.review(game, effort=50_000).rows)

    assert sum(mistakes(lambda power: dip.random_orders(state, power, rng)) for _ in range(3)) > 21 / 2
    assert mistakes(lambda power: found.mix(power)[0][0]) <= 1


def test_moments_are_the_turns_and_the_punished_mistakes():
    def row(step, power, change, loss=0.0, hindsight=0.0):
        return Row("S1901M", power, 0.3, (), (), loss, 0.0, loss > 0, hindsight, change, None, step)

    turn, punished, cause = (
        row(0, "RED", 0.2),
        row(1, "BLUE", -0.1, 0.1, 0.1),
        row(5, "BLUE", -0.3, 0.1, 0.1),
    )
    lucky, harmless = row(2, "BLUE", -0.1, 0.1, 0.01), row(3, "BLUE", 0.01, 0.1, 0.1)
    lost_again, handed_over = row(4, "BLUE", 0.4), row(5, "RED", 0.3)
    rows = [turn, punished, lucky, harmless, lost_again, cause, handed_over]
    assert moments_of(dict.fromkeys(rows, 0.1), {"RED": 1, "BLUE": 0}) == (turn, punished, cause)


def test_a_game_without_a_phase_has_no_rows():
    review = search.review(dip.Game(dip.start()).concede("ITALY"))
    assert (review.rows, review.moments) == ((), ())
    assert review.final_shares == dict.fromkeys(dip.start().map.powers, 0) | {"ITALY": 1}
    assert "no moment" in str(review)


def test_a_missed_solo_comes_with_orders_that_win():
    state = near_victory(FRANCE="A BUR, A TYR, A PAR", GERMANY="A MUN")
    review = reviewed(state, {"FRANCE": "A BUR - MUN, A PAR - PIC"})
    assert {row.power for row in review.rows} == {"FRANCE", "GERMANY"}
    row = row_of(review, "FRANCE")
    assert (row.proof, row.mistake) == ("missed solo", True)
    assert "A PAR - PIC" in row.best
    assert dip.resolve(state, {"FRANCE": row.best}).state.power_at("MUN") == "FRANCE"
    assert row in review.moments
    assert "missed solo" in str(review)


#: RED needs CCC, which BLUE's one army holds. DDD is no centre.
SIEGE = ("AC BC CD DE", "ABCE", {"RED": "AB", "BLUE": "C"}, {"RED": "AB", "BLUE": "CE"})


def test_a_forced_solo_is_no_mistake_of_either_side():
    review = reviewed(chain(*SIEGE), {"RED": "A AAA - CCC, A BBB S A AAA - CCC"}, {})
    assert review.game.state.winner == "RED"
    assert proofs(review) == {(0, "RED"): "forced solo"}
    assert not any(row.mistake for row in review.rows)


def test_a_solo_that_was_won_by_orders_that_could_be_beaten():
    review = reviewed(chain(*SIEGE), {"RED": "A AAA - CCC", "BLUE": "A CCC - DDD"})
    assert review.game.state.winner == "RED"
    assert proofs(review) == {(0, "RED"): "missed solo"}


def test_no_solo_is_claimed_without_the_lead_that_the_map_asks_for():
    links, centers, units, _ = SIEGE
    state = chain(
        links + " EF", centers + "F", units, {"RED": "AB", "BLUE": "CEF"}, victory_centers=3, victory_lead=2
    )
    assert "missed solo" not in proofs(reviewed(state, {})).values()


def test_only_the_defender_that_had_to_change_is_blamed_for_a_solo():
    units, owners = {"RED": "AB", "BLUE": "C", "GREEN": "D"}, {"RED": "AB", "BLUE": "C", "GREEN": "D"}
    state = chain("AC BC CD", "ABCD", units, owners)
    review = reviewed(state, {"RED": "A AAA - CCC, A BBB S A AAA - CCC"})
    assert proofs(review) == {(0, "GREEN"): "allowed solo"}
    row = row_of(review, "GREEN")
    assert (row.best, row.mistake) == (("A DDD S A CCC",), True)
    assert review.moments == (row,)


@pytest.mark.parametrize(("retreat", "proof"), [("A XXX D", "missed solo"), ("A XXX R CCC", "forced solo")])
def test_a_solo_by_a_retreat(retreat, proof):
    state = chain("AB BP XP XQ XC", "ABCP", {"RED": "X", "BLUE": "PQ"}, {"RED": "AB", "BLUE": "P"})
    review = reviewed(state, {"BLUE": "A PPP - XXX, A QQQ S A PPP - XXX"}, {"RED": retreat})
    row = row_of(review, "RED", 1)
    assert (row.proof, row.best) == (proof, ("A XXX R CCC",))


def test_a_retreat_that_would_have_bounced_the_winner():
    units, owners = {"RED": "XRS", "BLUE": "YPQ"}, {"RED": "AB", "BLUE": "D"}
    state = chain("AB BD DP XP XQ YR YS XC YC", "ABCD", units, owners)
    moves = {"RED": "A RRR - YYY, A SSS S A RRR - YYY", "BLUE": "A PPP - XXX, A QQQ S A PPP - XXX"}
    review = reviewed(state, moves, {"RED": "A XXX R CCC"})
    row = row_of(review, "BLUE", 1)
    assert (row.proof, row.best) == ("allowed solo", ("A YYY R CCC",))
    assert row_of(review, "RED", 1).proof is None


@pytest.mark.parametrize(
    ("red", "blue", "proof"),
    [
        ("A AAA - DDD, A BBB S A AAA - DDD", "A EEE S A DDD", "held line"),
        ("A AAA - DDD, A BBB S A AAA - DDD", "A EEE H", "left line"),
        ("A AAA H", "A EEE H", "left line"),
    ],
)
def test_a_line_is_held_or_left(red, blue, proof):
    """Two armies can attack DDD, so it needs the support. RED's three centres are one short."""
    state = chain(
        "CA CB AD BD DE",
        "ABCDE",
        {"RED": "AB", "BLUE": "DE"},
        {"RED": "ABC", "BLUE": "DE"},
        "S1901M",
        victory_centers=4,
    )
    review = reviewed(state, {"RED": red, "BLUE": blue})
    assert proofs(review) == {(0, "BLUE"): proof}
    row = row_of(review, "BLUE")
    assert row.best == ("A DDD H", "A EEE S A DDD")
    assert row.mistake == (proof == "left line")
    assert row in review.moments


def test_a_neutral_power_has_no_rows():
    owners = {"RED": "A", "BLUE": "D", "GREY": "B"}
    powers = {"RED": {}, "BLUE": {}, "GREY": {"neutral": True}}
    review = reviewed(chain("AB BC CD", "ABCD", owners, owners, powers=powers), {"BLUE": "A DDD - CCC"})
    assert [row.power for row in review.rows] == ["BLUE", "RED"]


def test_a_record_that_differs_is_judged_by_its_orders():
    saved = dip.Game(position("F1901M", FRANCE="A GAS", centers={"FRANCE": ["PAR"], "ITALY": ["ROM"]}))
    record = saved.play({"FRANCE": ["A GAS - SPA"]}).play({}).to_diplomacy_package()
    record["phases"][0]["orders"]["FRANCE"] = ["A GAS H"]
    game = dip.Game.from_dict(record)
    assert game.discrepancies
    row = row_of(search.review(game, effort=2_000), "FRANCE")
    assert row.played == ("A GAS H",)
    assert row.hindsight > 0


@pytest.mark.parametrize("arguments", [{"effort": 0}, {"seed": -1}, {"game": dip.start()}])
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(RulesError, match=next(iter(arguments))):
        search.review(**{"game": dip.Game(dip.start()), **arguments})
