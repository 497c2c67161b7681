"""Each argument of each public function, given values of the wrong type, works or raises `RulesError`."""

import inspect
import io
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from tabletop_rules import Commitment, Message, RulesError, SealedOrders, Table, dupli, match, rl, testing
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch, draw, openings, search, tactics
from tabletop_rules.testing import strategies

STATE, BOARD, RNG = dip.start(), dip.load_map(), random.Random(1)
ORDER, UNIT = "A PAR - BUR", dip.Unit("A", "PAR")
ORDERS = {"FRANCE": [ORDER]}
GAME = dip.Game(STATE).play(ORDERS)
TURN = GAME.resolutions[0]
SAVED = Path(__file__).parent.parent / "diplomacy" / "games" / "version_1.json"
CASE = testing.Case.from_dict(GAME.to_dict())
GOAL = tactics.Goal(hold=["PAR"])
DEAL = dupli.start(seed=1)
PLAYS = {seat: dupli.legal_orders(DEAL, seat)[0] for seat in dupli.actors(DEAL)}
VIEW = dupli.view(DEAL, 0)
ROUND = dupli.resolve(DEAL, PLAYS)
POSITIONS, VOCABULARY = batch.Positions.from_states([STATE]), batch.Vocabulary.of()
PLANES = {name: getattr(POSITIONS, name) for name in ("units", "unit_powers", "owners", "phase", "year")}


def wrong_values():
    return [
        *(None, True, -7, 1.5, float("nan"), b"x", "?", object(), io.StringIO("x")),
        *(["x"], [["x"]], [None], {"x": 1}, {1: None}, {"x"}),
        *(np.array([1, 2]), np.array(["x", "y"]), np.array(1.5), np.zeros((2, 2))),
        *(pd.Series([1, 2]), pd.DataFrame({"x": [1, 2]}), pd.NA),
    ]


def on_new(make, method):
    """A method that changes its object, so that each call needs a new one."""

    def call(**arguments):
        return getattr(make(), method)(**arguments)

    call.__signature__, call.__qualname__ = inspect.signature(getattr(make(), method)), method
    return call


def table():
    return Table(dip, STATE)


def started(environment):
    environment.reset(seed=1)
    return environment


def check_dupli(seed, steps):
    return testing.check_ruleset(dupli, seed=seed, steps=steps)


def send(sender, recipients, text, time=None):
    return GAME.with_messages([Message(sender, recipients, text, 0, time)]).save("game.json")


# Each function, with good values for its first arguments.
CALLS = [
    (Commitment, "FRANCE", [ORDER]),
    (Commitment("FRANCE", [ORDER]).matches, "0" * 64),
    (SealedOrders,),
    (Table, dip, STATE),
    (on_new(table, "commit"), "FRANCE", "0" * 64),
    (on_new(table, "submit"), "FRANCE", [ORDER]),
    (on_new(table, "send"), "FRANCE", "hi"),
    (on_new(table, "reveal"), True),
    (table().view, "FRANCE"),
    (table().messages,),
    (send, "FRANCE", "GERMANY", "hi"),
    (dip.Game, STATE),
    (dip.Game.from_dict, GAME.to_dict()),
    (dip.Game.load, SAVED),
    (GAME.back,),
    (GAME.concede, "FRANCE"),
    (GAME.declare_draw,),
    (GAME.play, {}),
    (GAME.save, "game.json"),
    (GAME.with_messages, []),
    (BOARD.distance, "PAR", "MUN"),
    (BOARD.name_of, "PAR"),
    (BOARD.neighbors, "PAR"),
    (dip.Unit, "A", "PAR"),
    (dip.Hold, UNIT),
    (dip.Build, UNIT),
    (dip.Disband, UNIT),
    (dip.Move, UNIT, "BUR"),
    (dip.Retreat, UNIT, "BUR"),
    (dip.SupportHold, UNIT, UNIT),
    (dip.SupportMove, UNIT, UNIT, "BUR"),
    (dip.Convoy, UNIT, UNIT, "BUR"),
    (dip.Phase, "S", 1901, "M"),
    (dip.Phase.parse, "S1901M"),
    (dip.Rules,),
    (dip.Rules.preset, "1971"),
    (dip.State.from_dict, STATE.to_dict()),
    (STATE.power_at, "PAR"),
    (STATE.unit_at, "PAR"),
    (TURN.explain, "PAR"),
    (TURN.outcome, "PAR"),
    (dip.actors, STATE),
    (dip.check, STATE, "FRANCE", [ORDER]),
    (dip.format_order, dip.Move(UNIT, "BUR"), STATE),
    (dip.legal_form, ORDER, STATE),
    (dip.legal_orders, STATE, "FRANCE"),
    (dip.load_map,),
    (dip.negotiation, STATE),
    (dip.parse_order, ORDER, STATE),
    (dip.random_orders, STATE, "FRANCE", RNG),
    (dip.read_games, SAVED),
    (dip.read_sheet, ORDER, STATE, "FRANCE"),
    (dip.resolve, STATE, ORDERS),
    (dip.score, GAME, "draw-size"),
    (dip.standings, STATE),
    (dip.start,),
    (dip.view, STATE, "FRANCE"),
    (batch.Layout.of,),
    (batch.Vocabulary.of,),
    (VOCABULARY.index, ORDER),
    (VOCABULARY.span, "PAR"),
    (batch.Positions.concatenate, [POSITIONS]),
    (batch.Positions.from_states, [STATE]),
    (batch.Positions.from_arrays, *PLANES.values()),
    (POSITIONS.encode, [ORDERS]),
    (POSITIONS.decode, POSITIONS.encode([ORDERS])),
    (POSITIONS.repeat, 2),
    (batch.training_set, [GAME]),
    (batch.training_set(GAME).save, "set.npz"),
    (batch.TrainingSet.load, SAVED),
    (draw.Picture, "<svg/>"),
    (draw.Picture("<svg/>").save, "picture.svg"),
    (draw.dependencies, TURN),
    (openings.matchup, "FRANCE", [ORDER]),
    (openings.name_of, "FRANCE", [ORDER]),
    (openings.named, "FRANCE"),
    (openings.played, [GAME]),
    (openings.statistics, [GAME]),
    (openings.survey, "FRANCE"),
    (search.analyse, STATE, 1),
    (search.bot,),
    (search.bot(1), STATE, "FRANCE", RNG),
    (search.evaluate, STATE),
    (partial(search.review, effort=1), dip.Game(STATE)),
    (tactics.Goal,),
    (GOAL.met, TURN, "FRANCE"),
    (tactics.guarantee, STATE, "FRANCE", GOAL),
    (tactics.odds, STATE, "FRANCE", GOAL),
    (tactics.refute, STATE, "FRANCE", GOAL, ORDERS),
    (dupli.Rules,),
    (dupli.State.from_dict, DEAL.to_dict()),
    (dupli.Target, 0),
    (ROUND.explain,),
    (dip.baselines.influence, STATE, "FRANCE", RNG),
    (dip.describe, STATE, "FRANCE"),
    (partial(match, games=1, seed=1), dupli, {"all": dupli.random_bot}),
    (dupli.actors, DEAL),
    (dupli.advise, None),
    (dupli.best_target, VIEW),
    (dupli.check, DEAL, 0, PLAYS[0]),
    (dupli.equilibrium_bot, None, 0, RNG),
    (dupli.legal_orders, DEAL, 0),
    (dupli.play_round, DEAL, PLAYS),
    (dupli.random_bot, VIEW, 0, RNG),
    (dupli.random_orders, DEAL, 0, RNG),
    (dupli.resolve, DEAL, PLAYS),
    (dupli.sampling_bot, None, 0, RNG),
    (dupli.search_bot, None, 0, RNG),
    (dupli.solve, None),
    (dupli.standings, DEAL),
    (dupli.start,),
    (dupli.view, DEAL, 0),
    (rl.DiplomacyVectorEnv, 2),
    (rl.DiplomacyVectorEnv(2).reset,),
    (on_new(lambda: started(rl.DiplomacyVectorEnv(1)), "step"), POSITIONS.encode([ORDERS])),
    (rl.DupliEnv,),
    (rl.DupliEnv().action_space, None),
    (rl.DupliEnv().observation_space, None),
    (rl.DupliEnv().reset,),
    (on_new(lambda: started(rl.DupliEnv()), "step"), {}),
    (started(rl.DupliEnv()).random_action, "seat_0"),
    (testing.Case.from_dict, GAME.to_dict()),
    (check_dupli, 0, 1),
    (strategies.maps,),
    (strategies.orders, STATE),
    (strategies.states,),
    (strategies.turns,),
    (testing.read_cases, SAVED),
    (testing.run_case, CASE),
]


def bare_errors(function, *good):
    signature = inspect.signature(function)
    arguments = dict(zip(signature.parameters, good, strict=False))
    for name in signature.parameters:
        for value in wrong_values():
            try:
                result = function(**arguments | {name: value})
                if isinstance(result, Iterator):
                    list(result)
            except RulesError:
                pass
            except Exception as error:
                yield name, value, error


@pytest.mark.parametrize("call", CALLS, ids=lambda call: getattr(call[0], "__qualname__", "bot"))
def test_no_argument_causes_a_bare_error(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert list(bare_errors(*call)) == []


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: GAME.with_messages(["hi"]), "each of the messages must be a Message.*, not 'hi'"),
        (lambda: GAME.with_messages(Message("FRANCE", None, "hi", 0)), "messages must be a list"),
        (lambda: GAME.with_messages([Message("FRANCE", None, b"hi", 0)]), "text must be text, not b'hi'"),
        (lambda: GAME.save(io.StringIO()), "path is an open file"),
        (lambda: GAME.declare_draw(True), "powers must be a list of powers.*, not True"),
        (lambda: dupli.actors(STATE), "state must be a Dupli State"),
        (lambda: table().reveal(force=np.array([1, 2])), "force must be True or False, not ndarray"),
    ],
)
def test_the_error_names_the_argument(mistake, message):
    with pytest.raises(RulesError, match=message):
        mistake()


def test_one_name_or_an_array_does_as_the_recipients():
    [message] = GAME.with_messages([Message("FRANCE", "GERMANY", "hi", 0)]).messages
    assert message.recipients == ("GERMANY",)
    assert table().send("FRANCE", "hi", np.array(["ITALY", "RUSSIA"])).recipients == ("ITALY", "RUSSIA")
