"""A table that was stored, as data or in a pickle, goes on as if it never had been."""

import copy
import json
import pickle
from collections import namedtuple
from decimal import Decimal
from fractions import Fraction
from random import Random
from types import SimpleNamespace

import attrs
import numpy as np
import pytest
from helpers import position

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules import dupli


class Clock:
    now = 1000.0

    def __call__(self):
        return Clock.now


@pytest.fixture(autouse=True)
def clock():
    Clock.now = 1000.0
    return Clock()


def through_json(game, table):
    return tr.Table.from_dict(game, json.loads(json.dumps(table.to_dict(), allow_nan=False)), clock=Clock())


def through_pickle(_, table):
    return pickle.loads(pickle.dumps(table))


def seen(game, table):
    players = list(game.standings(table.state))
    return (
        (table.step, table.state, table.waiting_for, table.commitments),
        (table.deadline, table.negotiation_ends, table.paused),
        {player: opening.digest for player, opening in table.opened.items()},
        [table.messages(player) for player in players],
    )


def some_request(game, table, rng, promises):
    player = rng.choice(game.actors(table.state))
    orders = game.random_orders(table.state, player, rng)
    name, seconds = player.title() if isinstance(player, str) else player, rng.randrange(50)
    roll = rng.randrange(30)
    if roll < 3:
        promises[player] = promise = tr.Commitment(name, orders)
        return lambda table: table.commit(name, promise.digest)
    if roll < 12 and player in table.commitments:
        return lambda table: table.submit(name, promises[player].orders, salt=promises[player].salt)
    if roll < 17:
        return lambda table: table.submit(name, orders)
    return rng.choice(
        [
            *[lambda table: table.reveal(force=seconds % 2).state] * 4,
            lambda table: table.send(name, "こんにちは\n", to=None if seconds % 2 else player),
            lambda table: table.extend(seconds),
            *(tr.Table.close, tr.Table.restart, tr.Table.pause, tr.Table.resume, tr.Table.resume),
        ]
    )


def answer(request, table):
    try:
        return request(table)
    except tr.RulesError as error:
        return str(error)


@pytest.mark.parametrize("store", [through_json, through_pickle])
@pytest.mark.parametrize(
    ("game", "state"), [(dip, dip.start("germany_italy")), (dupli, dupli.start(3, "chaos", seed=4))]
)
def test_a_table_that_is_stored_after_every_request_answers_as_one_in_memory(game, state, store, clock):
    rng, promises, conditions = Random(0), {}, set()
    for _ in range(6):
        limits = {"negotiation_seconds": 60, "order_seconds": 90, "talk_until_deadline": rng.random() < 0.5}
        kept, stored = (tr.Table(game, state, clock=clock, **limits) for _ in range(2))
        for _ in range(150):
            if not game.actors(kept.state):
                break
            request = some_request(game, kept, rng, promises)
            assert answer(request, stored) == answer(request, kept)
            stored = store(game, stored)
            Clock.now += rng.randrange(20)
            assert seen(game, stored) == seen(game, kept)
            data = stored.to_dict()
            conditions.update(key for key, value in data.items() if value)
            conditions.update(["Target"] if "Target" in str(data["orders"]) else [])
    particular = {"messages"} if game is dip else {"needed", "Target"}
    assert conditions >= {"orders", "commitments", "opened", "closed", *particular}


def test_a_stored_retreat_is_refused_for_the_same_reason():
    table = tr.Table(dip, position(FRANCE="A BUR, A RUH", GERMANY="A MUN"))
    table.submit("FRANCE", ["A BUR - MUN", "A RUH S A BUR - MUN"])
    table.reveal(force=True)
    [problem] = through_json(dip, table).submit("GERMANY", ["A MUN R BUR"])
    assert problem.kind == "attackers-origin"


def test_a_copy_shares_no_orders():
    table = tr.Table(dip, dip.start())
    copy.copy(table).submit("FRANCE", [])
    assert "FRANCE" in table.waiting_for


def test_a_table_that_kept_time_needs_its_clock_and_another_gets_none(clock):
    timed = tr.Table(dip, dip.start(), clock=clock, negotiation_seconds=float("inf"))
    assert through_json(dip, timed).negotiation_ends == float("inf")
    with pytest.raises(tr.RulesError, match="pass the clock"):
        tr.Table.from_dict(dip, timed.to_dict())
    assert through_json(dip, tr.Table(dip, dip.start())).negotiation_ends is None


def test_a_third_game_is_stored_if_its_values_are_plain():
    game = SimpleNamespace(actors=lambda state: ((0, "a"),), check=lambda *_: (), resolve=print)
    table = tr.Table(game, (1, frozenset("ab"), None))
    table.submit((0, "a"), {1: [2.5, {"x"}]})
    stored = through_json(game, table)
    assert (stored.state, stored._orders) == (table.state, table._orders)
    with pytest.raises(tr.RulesError, match="Bid cannot be stored"):
        tr.Table(game, namedtuple("Bid", "x")(1)).to_dict()


def full_table(clock):
    table = tr.Table(dip, dip.start("germany_italy"), clock=clock, order_seconds=60)
    for _ in range(2):
        promise = tr.Commitment("ITALY", ["A ROM H"], "SALT" * 8)
        table.send("ITALY", "WHISPER", to="GERMANY")
        table.commit("ITALY", promise.digest)
        table.submit("GERMANY", ["A BER - SIL"])
        table.submit("ITALY", promise.orders, salt=promise.salt)
        if not table.step:
            table.reveal()
    return table


def places(data, path=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*path, key)
        if isinstance(value, dict | list) and key != "State":
            yield from places(value, (*path, key))


@pytest.mark.parametrize(
    "damage", [{"A BER - SIL": 1}, [["WHISPER"]], -1.5, "SALT?", float("nan"), None, ...]
)
def test_damage_anywhere_is_refused_without_giving_a_secret_away(damage, clock):
    whole, accepted = full_table(clock).to_dict(), set()
    for *parents, key in places(whole):
        data = parent = copy.deepcopy(whole)
        for step in parents:
            parent = parent[step]
        if damage is ... and isinstance(parent, list):
            continue  # A shorter list may be a sound table.
        parent.pop(key) if damage is ... else parent.__setitem__(key, damage)
        result = answer(lambda data: tr.Table.from_dict(dip, data, clock=clock), data)
        if not isinstance(result, str):
            accepted.add(key if isinstance(key, str) else parents[-1])
        elif (*parents, key)[0] not in ("state", "version"):
            assert not any(secret in result for secret in ("SIL", "WHISPER", "SALT"))
    harmless = {
        float: {"time", "began", "paused_at"},
        str: {"text"},
        type(None): {
            "clock",
            "recipients",
            "time",
            "paused_at",
            "negotiation_seconds",
            "order_seconds",
            "orders",
        },
    }
    assert accepted <= harmless.get(type(damage), set())


@pytest.mark.parametrize(
    ("game", "change", "words"),
    [
        (dip, {"version": 2}, "needs a newer tabletop-rules"),
        (dip, {"format": "other"}, "not the data of a table"),
        (dip, {"order": []}, "unknown key 'order'"),
        (dip, {"orders": [{"player": "FRANCE", "orders": []}]}, "`orders`.*other than GERMANY or ITALY"),
        (
            dip,
            {"orders": [{"player": "ITALY", "orders": ["A ROM - NAP"]}]},
            "not those that were committed to",
        ),
        (dupli, {}, "`state` is damaged, or is another game's"),
    ],
)
def test_the_error_names_the_cause(game, change, words, clock):
    with pytest.raises(tr.RulesError, match=words):
        tr.Table.from_dict(game, full_table(clock).to_dict() | change, clock=clock)


def test_a_damaged_state_is_quoted_only_if_it_is_public():
    hands = tr.Table(dupli, dupli.start(seed=1)).to_dict()
    hands["state"]["State"]["hands"][0][-1] = None
    assert answer(lambda data: tr.Table.from_dict(dupli, data), hands).endswith("this game's table writes")
    board = tr.Table(dip, dip.start()).to_dict()
    board["state"]["State"]["units"]["FRANCE"] = ["A XYZ"]
    assert "XYZ" in answer(lambda data: tr.Table.from_dict(dip, data), board)


@pytest.mark.parametrize("now", [np.float32(5), Fraction(5), Decimal(5)])
@pytest.mark.parametrize(
    ("limit", "deadline"), [(np.int64(60), 1265), (10**400, float("inf"))], ids=["numpy", "huge"]
)
def test_any_kind_of_number_may_be_a_time(now, limit, deadline):
    table = tr.Table(dip, dip.start(), clock=lambda: now, order_seconds=limit)
    table.send("FRANCE", "Hello")
    with pytest.raises(tr.RulesError, match="number of seconds"):
        table.extend(10**400)
    stored = json.dumps(table.to_dict(), allow_nan=False)
    assert tr.Table.from_dict(dip, json.loads(stored), clock=lambda: now).deadline == deadline


def test_data_of_version_1_opens(clock):
    state = {"phase": "F1901M", "units": {"FRANCE": ["A BUR"], "ITALY": ["A ROM"]}}
    limits = {"negotiation_seconds": None, "order_seconds": 60, "more_talk": 5, "more_orders": 0}
    message = {"sender": "FRANCE", "recipients": ["ITALY"], "text": "Hello", "step": 0, "time": 3}
    data = {
        "format": "tabletop-rules-table",
        "version": 1,
        "state": {"State": state},
        "step": 1,
        "talk_until_deadline": False,
        "closed": False,
        "needed": [],
        "commitments": [],
        "opened": [],
        "clock": limits | {"began": 100, "paused_at": None},
        "orders": [{"player": "FRANCE", "orders": ["A BUR - BEL"]}],
        "messages": [message],
    }
    table = tr.Table.from_dict(dip, data, clock=clock)
    assert (table.deadline, table.waiting_for) == (100 + 15 * 60 + 5 + 60, ("ITALY",))
    assert attrs.astuple(table.messages("ITALY")[0]) == ("FRANCE", ("ITALY",), "Hello", 0, 3)
    assert table.reveal(force=True).state.power_at("BEL") == "FRANCE"
