import _thread
import gc
import pickle
import signal
import subprocess
import sys
import threading
from itertools import pairwise

import pytest
from brute_force import QUESTIONS
from helpers import map_of, play, position, texts
from pysat.solvers import Minisat22

from tabletop_rules import OrderError, RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import tactics
from tabletop_rules.diplomacy.tactics import Goal, _clock

BALKANS = position(AUSTRIA="A SER, A VIE", RUSSIA="A GAL, A RUM", ENGLAND="F LON")
HOME = Goal(hold=["BUD", "SER", "VIE"])
STANDOFF = ["A SER - BUD", "A VIE - BUD"]


def question_named(name):
    [question] = [question for question in QUESTIONS if question["id"] == name]
    state = dip.State.from_dict({key: question[key] for key in ("phase", "units")})
    return state, question["side"], Goal(**question["goal"])


def test_a_goal_is_a_value():
    goal = Goal(hold=["vie", "BUD", "VIE"], take="SER", centers=3)
    assert goal == Goal(hold=("BUD", "VIE"), take=["SER"], centers=3) == pickle.loads(pickle.dumps(goal))
    assert repr(goal) == "Goal(hold=['BUD', 'VIE'], take=['SER'], centers=3)"
    assert len({goal, goal, HOME}) == 2


@pytest.mark.parametrize(
    ("goal", "is_met"),
    [
        (Goal(hold=["BRE", "PAR"]), True),
        (Goal(hold="BUR"), False),
        (Goal(take="BRE"), False),
        (Goal(take="SPA/NC"), True),
        (Goal(take="SPA/SC"), False),
        (Goal(keep="MAO"), True),
        (Goal(keep="BUR"), False),
        (Goal(centers=4), True),
        (Goal(centers=5), False),
        (Goal(centers=4, keep="BUR"), False),
    ],
    ids=repr,
)
def test_what_each_part_means(goal, is_met):
    state = position(FRANCE="F MAO, A BUR", GERMANY="A MUN, A RUH")
    result = play(state, FRANCE="F MAO - SPA/NC", GERMANY="A MUN - BUR, A RUH S A MUN - BUR")
    assert goal.met(result, "France") == is_met


def test_a_refutation_is_a_turn_in_which_idle_units_hold():
    result = tactics.refute(BALKANS, "AUSTRIA", HOME, {"AUSTRIA": STANDOFF})
    assert result == dip.resolve(BALKANS, result.orders)
    assert result == tactics.refute(BALKANS, ["austria"], HOME, STANDOFF)
    assert not HOME.met(result, "AUSTRIA")
    assert (texts(result.orders["AUSTRIA"]), texts(result.orders["ENGLAND"])) == (STANDOFF, ["F LON H"])


def test_a_guarantee_orders_every_unit_and_moves_only_those_it_needs():
    state = position(AUSTRIA="A SER, A VIE, F ADR", RUSSIA="A GAL")
    orders = tactics.guarantee(state, "AUSTRIA", Goal(hold="BUD"))
    assert sorted(texts(orders["AUSTRIA"])) in (
        ["A SER - BUD", "A VIE H", "F ADR H"],
        ["A SER H", "A VIE - BUD", "F ADR H"],
    )


def test_a_line_that_can_stand_still_does():
    state, side, goal = question_named("line-sharp-east")
    orders = tactics.guarantee(state, side, goal)["TURKEY"]
    assert {type(order) for order in orders} == {dip.Hold, dip.SupportHold}


def test_an_illegal_order_holds_and_the_first_legal_one_counts():
    goal = Goal(take="VIE")
    assert tactics.refute(BALKANS, "AUSTRIA", goal, ["A VIE - MOS"]) is None
    assert tactics.refute(BALKANS, "AUSTRIA", goal, ["A VIE H", "A VIE - TYR"]) is None
    assert tactics.refute(BALKANS, "AUSTRIA", goal, ["A VIE - MOS", "A VIE - TYR"])


def test_a_side_without_units_or_without_enemies():
    assert tactics.guarantee(BALKANS, "ITALY", Goal(hold="ROM")) == {"ITALY": ()}
    assert tactics.odds(BALKANS, "ITALY", Goal(hold="BUD")).value == 0
    assert tactics.odds(BALKANS, ["AUSTRIA", "RUSSIA", "ENGLAND"], Goal(take="BUD")).value == 1


def test_odds_as_text_and_as_a_table():
    odds = tactics.odds(position(FRANCE="A BUR", GERMANY="A GAS"), "FRANCE", Goal(hold=["MAR", "PAR"]))
    assert odds == pickle.loads(pickle.dumps(odds))
    assert str(odds).startswith("The side's chance is 1/2.")
    for order in ("A BUR - MAR", "A BUR - PAR", "A GAS - MAR", "A GAS - PAR"):
        assert f"\n  1/2  {order}" in str(odds)
        assert f">{order}</td>" in odds._repr_html_()


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: tactics.odds(BALKANS, "AUSTRIA", Goal(hold="BUDA")), "unknown province 'BUDA'"),
        (lambda: tactics.odds(BALKANS, "AUSTRALIA", HOME), "unknown power 'AUSTRALIA'"),
        (lambda: tactics.odds(BALKANS, [], HOME), "at least one power"),
        (lambda: tactics.odds(BALKANS, "AUSTRIA", Goal(keep="GAL")), "cannot keep GAL: no unit of AUSTRIA"),
        (lambda: tactics.odds(position("W1901A", AUSTRIA="A VIE"), "AUSTRIA", HOME), "W1901A is not one"),
        (lambda: tactics.odds(BALKANS, "AUSTRIA", HOME, seconds=-1), "seconds must be"),
        (lambda: tactics.refute(BALKANS, "AUSTRIA", HOME, {"RUSSIA": ["A GAL H"]}), "orders for RUSSIA"),
        (lambda: tactics.refute(BALKANS, ["AUSTRIA", "ENGLAND"], HOME, STANDOFF), "a mapping by power"),
        (lambda: Goal(centers=-1), "centers must be at least 0"),
    ],
)
def test_a_bad_question(ask, message):
    with pytest.raises(RulesError, match=message):
        ask()


def test_an_unreadable_order_raises():
    with pytest.raises(OrderError):
        tactics.refute(BALKANS, "AUSTRIA", HOME, ["Vienna waltzes"])


def ocean(width, rules):
    """A square of seas, all with RED's fleets, between RED's army in WEST and an empty EAST."""
    rows = [[f"S{row}{column}" for column in range(width)] for row in range(width)]
    borders = [pair for line in (*rows, *zip(*rows, strict=True)) for pair in pairwise(line)]
    seas = [sea for row in rows for sea in row]
    borders += [("WEST", seas[0]), ("EAST", seas[-1]), ("EAST", "BAY")]
    board = map_of([*seas, "BAY"], ["WEST", "EAST"], borders)
    units = {"RED": ["A WEST", *(f"F {sea}" for sea in seas)], "BLUE": ["F BAY"]}
    return dip.State.from_dict({"phase": "S1901M", "map": board, "rules": rules, "units": units})


def test_routes_are_not_listed_unless_the_rules_need_it():
    orders = [
        "A WEST - EAST",
        *(f"F S{row}{column} C A WEST - EAST" for row in range(8) for column in range(8)),
    ]
    assert tactics.refute(ocean(8, "datc3"), "RED", Goal(hold="EAST"), orders) is None
    with pytest.raises(RulesError, match=r"convoy_disruption='any_route'.* too many from WEST to EAST"):
        tactics.guarantee(ocean(8, "1971"), "RED", Goal(hold="EAST"))


@pytest.mark.parametrize("seconds", [0, 0.05])
def test_running_out_of_time_is_no_answer(seconds):
    with pytest.raises(TimeoutError, match="nothing is proved"):
        tactics.odds(*question_named("game-odds-01"), seconds=seconds)


def test_ctrl_c_stops_a_search():
    question, timer = question_named("game-odds-01"), threading.Timer(0.1, _thread.interrupt_main)
    gc.collect()  # The `__del__` of something that another test left could swallow the interrupt.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            tactics.odds(*question)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)


def test_a_solver_is_freed_once_even_if_ctrl_c_stops_that(monkeypatch):
    calls, delete = [], Minisat22.delete

    def interrupted(solver):
        calls.append(delete(solver))
        raise KeyboardInterrupt

    monkeypatch.setattr(Minisat22, "delete", interrupted)
    with pytest.raises(KeyboardInterrupt):
        tactics.refute(BALKANS, "AUSTRIA", HOME, STANDOFF)
    gc.collect()
    assert len(calls) == 1


@pytest.mark.parametrize("progress", [True, False])
def test_long_work_shows_progress(progress, monkeypatch, capsys):
    monkeypatch.setattr(_clock, "_PROGRESS_DELAY", 0)
    tactics.odds(BALKANS, "AUSTRIA", HOME, progress=progress)
    assert ("Proving" in capsys.readouterr().err) == progress


def test_a_missing_extra_is_named():
    program = "import sys; sys.modules['pysat'] = None; from tabletop_rules.diplomacy import tactics"
    error = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert "MissingExtraError: tactics needs pysat: install the extra tabletop-rules[tactics]" in error
