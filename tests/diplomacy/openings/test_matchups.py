import itertools
import math
import random
from collections import Counter

import numpy as np
import pandas as pd
import pytest

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import openings

POWERS = dip.load_map().powers
IDLE = {power: [] for power in POWERS}


def test_a_move_fails_as_often_as_its_rival_is_played():
    survey = openings.survey("GERMANY")
    rival = survey["games"][survey["orders"].str.contains("A MUN - BUR")].sum() / 305
    assert 0 < rival < 1
    alone = openings.matchup("FRANCE", "Burgundy Opening").loc["A PAR - BUR"]
    assert alone[["succeeds", "moves", "stays", "dislodged"]].tolist() == pytest.approx(
        [1 - rival, 1 - rival, rival, 0]
    )
    assert openings.matchup("FRANCE", "maginot opening").loc["A PAR - BUR", "succeeds"] == pytest.approx(1)


def test_chances_that_can_be_worked_out():
    against = IDLE | {"ITALY": {"A VEN - TYR, A ROM S F TRI - VEN": 1, "A VEN H, A ROM S F TRI - VEN": 3}}
    assert openings.matchup("AUSTRIA", "F TRI - VEN", against).loc["F TRI - VEN", "moves"] == pytest.approx(
        0.25
    )
    against = {"AUSTRIA": {"A VIE - GAL, A BUD S A VIE - GAL": 1, "A VIE - GAL": 1, "A VIE H": 2}}
    assert openings.matchup("RUSSIA", "A WAR - GAL", against).loc["A WAR - GAL", "moves"] == pytest.approx(
        0.5
    )
    against = {"ITALY": {"A VEN - TRI": 1, "A VEN H": 1}}
    fate = openings.matchup("AUSTRIA", "A VIE S A VEN - TRI", against)
    assert fate.loc["F TRI H", "dislodged"] == 0  # Nobody's support counts against their own unit.


@pytest.mark.parametrize("seed", range(12))
def test_against_every_combination(seed):
    rng, state, everything = random.Random(seed), dip.start(), openings.order_sets()
    heat = everything["orders"].str.count("TYR|VEN|TRI|GAL|BUR|BLA|RUM|SIL|ARM")
    hot = everything[heat >= heat.groupby(everything["power"]).transform("quantile", 0.7)]
    sizes = {"AUSTRIA": 5, "ITALY": 5, "GERMANY": 3, "RUSSIA": 3, "TURKEY": 2, "FRANCE": 2, "ENGLAND": 1}
    field = {
        power: {text: rng.randint(1, 5) for text in rng.sample(list(rows["orders"]), sizes[power])}
        for power, rows in hot.groupby("power")
    }
    power = ("AUSTRIA", "ITALY", "RUSSIA")[seed % 3]
    field[power] = {(own := next(iter(field[power]))): 1}
    total, expected = math.prod(sum(mix.values()) for mix in field.values()), Counter()
    for choice in itertools.product(*(mix.items() for mix in field.values())):
        result = dip.resolve(
            state, {player: text.split(", ") for player, (text, _) in zip(field, choice, strict=True)}
        )
        for outcome in result.outcomes:
            chance = math.prod(weight for _, weight in choice) / total
            expected[str(outcome.order), "succeeds"] += chance * (outcome.status == "succeeds")
            expected[str(outcome.order), "dislodged"] += chance * (
                outcome.order.unit in result.dislodged[outcome.power]
            )
    frame = openings.matchup(power, own, field)
    assert list(frame.index) == own.split(", ")
    for order, column in itertools.product(frame.index, ("succeeds", "dislodged")):
        assert frame.loc[order, column] == pytest.approx(expected[order, column])
    assert frame[["moves", "stays", "dislodged"]].sum(axis=1).tolist() == pytest.approx([1] * len(frame))


def test_against_all_order_sets_evenly():
    """Munich has 19 legal orders, and one of them contests Burgundy."""
    fate = openings.matchup("FRANCE", "Burgundy Opening", openings.order_sets("GERMANY"))
    assert fate.loc["A PAR - BUR", "succeeds"] == pytest.approx(18 / 19)


@pytest.mark.parametrize(
    ("opening", "against", "message"),
    [
        ("Maginot Openin", None, "did you mean Maginot Opening"),
        ("Atlantic Opening, Piedmont System", None, "names several openings"),
        ("A PAR - MOS", None, "not an opening of FRANCE: A PAR - MOS"),
        ("A PAR H, A PAR - BUR", None, "A PAR has two orders"),
        ([], {"GERMANY": {"A MUN H": -1}}, "0 or more"),
        ([], {"GERMANY": {"A MUN H": math.nan}}, "0 or more"),
        ([], {"GERMANY": {"A MUN H": 0}}, "no orders with a weight"),
        ([], {"GERMANY": "A PAR H"}, "not an opening of GERMANY"),
        ([], pd.DataFrame({"orders": []}), "no column 'power'"),
        ([], pd.DataFrame({"power": [], "orders": []}), "no rows"),
        ([], ["A MUN H"], "frame or a mapping"),
    ],
)
def test_bad_arguments(opening, against, message):
    with pytest.raises(tr.RulesError, match=message):
        openings.matchup("FRANCE", opening, against)


def test_an_evaluation_that_can_be_worked_out():
    """In one autumn, a power gains at most the neutral centres that its units can reach."""
    stuck, free = "A MAR - BUR, A PAR - BUR, F BRE - PIC", "Picardy Opening"
    frame = openings.evaluate("FRANCE", [stuck, free], IDLE, samples=200)
    # The first reaches Spain and Belgium, and the second Portugal too.
    assert 3 < frame["centers"][0] <= 5 < frame["centers"][1] <= 6


def test_an_evaluation_is_near_the_real_games():
    real = openings.survey(source="droidippy").query("scored >= 60")
    found = pd.concat(openings.evaluate(power, rows, samples=400) for power, rows in real.groupby("power"))
    errors = np.abs(found["centers"].to_numpy() - real["centers"].to_numpy())
    assert errors.mean() < 0.15
    assert errors.max() < 0.6


def test_staying_at_home_lowers_the_expected_share():
    frame = openings.evaluate("FRANCE", ["A PAR H", "Maginot Opening"], samples=400)
    assert 0 < frame["expected_share_high"][0] < frame["expected_share_low"][1] < 1
    assert "Expected share of the game" in openings.draw_chart(frame).svg
    found = openings.equilibrium("FRANCE", "ITALY", frame, samples=50, figure="expected_share")
    assert found.mix["weight"][:2].tolist() == pytest.approx([0, 1])
    assert np.abs(found.payoffs.to_numpy()).max() < 0.3


def test_an_unknown_figure_gets_the_choices():
    with pytest.raises(tr.RulesError, match="'centers' or 'expected_share', not 'score'"):
        openings.equilibrium("FRANCE", "ITALY", figure="score")


def test_an_evaluation_weighs_the_other_openings():
    """A German army in Burgundy contests Belgium."""
    against = IDLE | {"GERMANY": {"A MUN - BOH": 3, "A MUN - BUR": 1}}
    frame = openings.evaluate(
        "FRANCE", [["A PAR - PIC", "A MAR - SPA", "F BRE - MAO"]], against, samples=2000, confidence=0.999
    )
    assert frame.equals(
        openings.evaluate("FRANCE", "Picardy Opening", against, samples=2000, confidence=0.999)
    )
    parts = [
        openings.evaluate("FRANCE", "Picardy Opening", IDLE | {"GERMANY": opening}, samples=20_000)[
            "centers"
        ][0]
        for opening in against["GERMANY"]
    ]
    assert parts[0] > parts[1]
    assert frame["centers_low"][0] < 0.75 * parts[0] + 0.25 * parts[1] < frame["centers_high"][0]


def test_loose_orders_are_not_taken_for_three_openings():
    with pytest.raises(tr.RulesError, match="list of their own"):
        openings.evaluate("FRANCE", ["A MAR - SPA", "A PAR - PIC", "F BRE - MAO"])


def test_neither_power_gains_by_leaving_the_equilibrium():
    found = openings.equilibrium("Russia", "Turkey", samples=200)
    rows, columns = (
        found.mix.query("power == @power")["weight"].to_numpy() for power in ("RUSSIA", "TURKEY")
    )
    assert found.payoffs.shape == found.margins.shape == (6, 6)
    assert (rows.sum(), columns.sum()) == pytest.approx((1, 1))
    assert np.min(rows @ found.payoffs.to_numpy()) == pytest.approx(found.value)
    assert np.max(found.payoffs.to_numpy() @ columns) == pytest.approx(found.value)
    assert len(openings.matchup("AUSTRIA", "Balkan Gambit", found.mix)) == 3


def test_a_payoff_is_the_lead_in_centres():
    found = openings.equilibrium(
        "FRANCE",
        "ITALY",
        ["Gascony Opening", "Picardy Opening"],
        ["F NAP - ION"],
        IDLE | {"GERMANY": "A MUN - BOH, F KIE - BAL", "AUSTRIA": "F TRI H, A VIE S F TRI"},
        samples=100,
    )
    # Italy's fleet takes Tunis, and the Picardy Opening reaches one centre more than the Gascony Opening.
    assert 0 < found.payoffs.iloc[0, 0] < found.payoffs.iloc[1, 0] < 2.5
    assert found.mix["weight"].tolist() == pytest.approx([0, 1, 1])
    with pytest.raises(tr.RulesError, match="two powers"):
        openings.equilibrium("FRANCE", "france")


def test_a_frame_may_be_weighted_by_its_shares():
    survey = openings.survey()
    shares = openings.matchup("FRANCE", "Burgundy Opening", survey[["power", "orders", "share"]])
    assert shares.loc["A PAR - BUR", "succeeds"] == pytest.approx(1 - 54 / 305)
