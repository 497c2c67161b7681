import hashlib
import hmac
import traceback
from types import SimpleNamespace

import pytest
from helpers import position, texts

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules import dupli


@pytest.fixture
def table():
    return tr.Table(dip, position(FRANCE="A PAR", GERMANY="A MUN", centers={"ITALY": ["ROM"]}))


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


def test_orders_are_collected_replaced_and_revealed(table):
    assert table.waiting_for == ("FRANCE", "GERMANY")
    assert [problem.kind for problem in table.submit("FRANCE", ["A PAR - MUN"])] == ["not-adjacent"]
    orders = ["A PAR - BUR"]
    assert table.submit("france", orders) == ()
    orders.clear()
    with pytest.raises(tr.RulesError, match="still waiting for GERMANY"):
        table.reveal()
    table.submit("GERMANY", [])
    assert table.reveal().state == table.state
    assert (table.state.power_at("BUR"), table.waiting_for) == ("FRANCE", ("FRANCE", "GERMANY"))


def test_unreadable_orders_are_refused_and_the_earlier_ones_stand(table):
    table.submit("FRANCE", ["A PAR - BUR"])
    with pytest.raises(tr.OrderError, match="XYZ"):
        table.submit("FRANCE", ["A PAR - XYZ"])
    assert texts(table.reveal(force=True).orders["FRANCE"]) == ["A PAR - BUR"]


@pytest.mark.parametrize("player", ["ITALY", "SPAIN", 3, []])
def test_only_actors_hand_in(table, player):
    with pytest.raises(tr.RulesError, match="the players now are FRANCE and GERMANY"):
        table.submit(player, [])


def test_a_forced_reveal_follows_the_rules_of_diplomacy():
    table = tr.Table(
        dip,
        position("F1901R", ITALY="A PIE, A ROM", dislodged={"ITALY": ["A VEN"]}, centers={"ITALY": ["ROM"]}),
    )
    for reason in ("disbanded", "civil-disorder"):
        assert [outcome.reason for outcome in table.reveal(force=True).outcomes] == [reason]
    assert texts(table.reveal(force=True).state.units["ITALY"]) == ["A ROM"]


def test_dupli_refuses_a_forced_reveal_and_no_order_is_lost_or_leaked():
    table = tr.Table(dupli, dupli.start(3, seed=1))
    view = table.view(1)
    table.submit(0, ("PATRIOTISM", "CHARGE"))
    with pytest.raises(tr.RulesError, match="the orders of 1 and 2") as caught:
        table.reveal(force=True)
    assert "CHARGE" not in f"{caught.value!r} {table!r} {table}"
    assert (table.view(1), table.state) == (view, dupli.start(3, seed=1))
    for seat in (1, 2):
        table.submit(seat, ("DRILL", "DRILL"))
    assert table.reveal().war.winners == (0,)


def test_an_error_of_the_game_never_carries_an_order_out():
    def resolve(state, orders):
        raise tr.RulesError(f"cannot play {orders['a']}")

    bad = tr.Problem("bad", "write in capitals")
    game = SimpleNamespace(
        actors=lambda state: "ab",
        check=lambda state, player, orders: [bad] * orders.islower(),
        resolve=resolve,
    )
    table = tr.Table(game, 0)
    assert (table.submit("a", "secret"), table.submit("b", "FINE")) == ((bad,), ())
    with pytest.raises(tr.RulesError, match=r"orders of a$") as caught:
        table.reveal()
    assert "secret" not in "".join(traceback.format_exception(caught.value))
    assert (caught.value.__context__, table.waiting_for) == (None, ())


def test_a_finished_game_takes_nothing():
    table = tr.Table(
        dupli, dupli.State.from_dict({"round": 5, "hands": [["DRILL"]] * 2, "scores": [8, 8], "remainder": 0})
    )
    for action in (table.reveal, lambda: table.submit(0, ())):
        with pytest.raises(tr.RulesError, match="over"):
            action()


def test_messages_are_read_only_by_their_parties(table):
    table.send("FRANCE", "Peace!")
    table.send("FRANCE", "Burgundy stays empty?", to="germany")
    table.reveal(force=True)
    table.send("ITALY", "Help.", to=["GERMANY", "GERMANY"])
    read = {
        reader: [message.text[0] for message in table.messages(reader)]
        for reader in (None, "France", "GERMANY", "TURKEY")
    }
    assert read == {None: ["P"], "France": ["P", "B"], "GERMANY": ["P", "B", "H"], "TURKEY": ["P"]}
    assert table.messages("ITALY")[-1] == tr.Message("ITALY", ("GERMANY",), "Help.", step=1)


@pytest.mark.parametrize(
    ("sender", "to"), [("TURKEY", None), ("FRANCE", "TURKEY"), ("FRANCE", []), ("FRANCE", [None])]
)
def test_only_players_still_in_negotiate(table, sender, to):
    with pytest.raises(tr.RulesError):
        table.send(sender, "Hello", to)
    assert table.messages(sender) == ()


@pytest.mark.parametrize(
    ("game", "state", "player"),
    [
        (dip, position("S1901R", dislodged={"ITALY": ["A VEN"]}), "ITALY"),
        (dip, position("W1901A"), "ITALY"),
        (dupli, dupli.start(seed=1), 0),
    ],
)
def test_no_negotiation_where_the_game_has_none(game, state, player):
    with pytest.raises(tr.RulesError, match="no negotiation"):
        tr.Table(game, state).send(player, "Hello")


def test_diplomacy_talks_for_twenty_minutes_and_then_fifteen():
    clock = Clock()
    table = tr.Table(dip, dip.start(), clock=clock)
    for minutes in (20, 15, 15):
        clock.now += minutes * 60 - 1
        assert table.send("ITALY", "Quick!").time == table.negotiation_ends - 1
        clock.now += 1
        with pytest.raises(tr.RulesError, match="time for negotiation is over"):
            table.send("ITALY", "Too late.")
        assert table.submit("ITALY", []) == ()
        table.reveal(force=True)


def test_at_the_deadline_orders_close_and_the_reveal_waits_no_longer():
    clock = Clock()
    table = tr.Table(dip, dip.start(), clock=clock, negotiation_seconds=60, order_seconds=30)
    table.submit("FRANCE", ["A PAR - BUR"])
    assert table.deadline == 1090
    clock.now = 1090
    with pytest.raises(tr.RulesError, match="deadline"):
        table.submit("GERMANY", ["A MUN - BUR"])
    assert (table.reveal().state.power_at("BUR"), table.deadline) == ("FRANCE", 1180)
    with pytest.raises(tr.RulesError, match="needs a clock"):
        tr.Table(dip, dip.start(), order_seconds=30)


def test_a_player_whom_the_game_cannot_do_without_may_hand_in_late():
    clock = Clock()
    table = tr.Table(dupli, dupli.start(seed=1), clock=clock, order_seconds=60)
    table.submit(0, ("DRILL", "DRILL"))
    clock.now += 61
    for refused in (table.reveal, lambda: table.submit(0, ("TYRANNY", "CHARGE"))):
        with pytest.raises(tr.RulesError):
            refused()
    table.submit(1, ("TYRANNY", "TYRANNY"))
    assert table.reveal().war.winners == (1,)


def test_orders_for_an_earlier_step_are_refused(table):
    seen = table.step
    table.reveal(force=True)
    with pytest.raises(tr.RulesError, match="for step 0, but the table is at step 1"):
        table.submit("FRANCE", ["A PAR - BUR"], step=seen)


def test_nobody_can_react_to_an_opened_commitment(table):
    mine = tr.Commitment("France", ["A PAR - BUR"])
    table.commit("France", mine.digest)
    with pytest.raises(tr.RulesError, match="GERMANY could still choose orders"):
        table.submit("France", mine.orders, salt=mine.salt)
    table.submit("GERMANY", ["A MUN H"])
    table.submit("France", mine.orders, salt=mine.salt)
    with pytest.raises(tr.RulesError, match="no orders can change"):
        table.submit("GERMANY", ["A MUN - BUR"])
    table.restart()
    assert (table.submit("GERMANY", ["A MUN - BUR"]), table.waiting_for, table.commitments) == (
        (),
        ("FRANCE",),
        {},
    )


def test_the_digest_is_the_documented_hmac():
    message = b'["tabletop-rules commitment 1","FRANCE",["A PAR - BUR"]]'
    expected = hmac.new(b"s" * 32, message, hashlib.sha256).hexdigest()
    for order in ("A PAR - BUR", dip.Move("A PAR", "BUR")):
        assert tr.Commitment("FRANCE", [order], "s" * 32).digest == expected


def test_a_commitment_hides_and_binds():
    mine = tr.Commitment("FRANCE", ["A PAR - BUR", "A MAR H"])
    assert mine.digest != tr.Commitment("FRANCE", mine.orders).digest
    assert "PAR" not in repr(mine)
    assert mine.salt not in repr(mine)
    assert tr.Commitment("FRANCE", list(mine.orders), mine.salt).matches(mine.digest.upper())
    for player, orders in [
        ("ITALY", mine.orders),
        ("FRANCE", mine.orders[:1]),
        ("FRANCE", [",".join(mine.orders)]),
    ]:
        assert not tr.Commitment(player, orders, mine.salt).matches(mine.digest)
    with pytest.raises(tr.RulesError, match="salt"):
        tr.Commitment("FRANCE", [], "1234")


def test_a_table_holds_players_to_their_commitments(table):
    french, german = tr.Commitment("FRANCE", ["A PAR - BUR"]), tr.Commitment("GERMANY", ["A MUN H"])
    table.commit("FRANCE", french.digest)
    table.commit("GERMANY", german.digest)
    published = table.commitments
    table.submit("FRANCE", french.orders, salt=french.salt)
    assert table.opened == {}
    for salt in (None, german.salt):
        with pytest.raises(tr.RulesError, match="commit"):
            table.submit("GERMANY", ["A MUN - BUR"], salt=salt)
    with pytest.raises(tr.RulesError, match="no orders can change"):
        table.commit("GERMANY", tr.Commitment("GERMANY", ["A MUN - BUR"]).digest)
    table.submit("GERMANY", german.orders, salt=german.salt)
    table.reveal()
    assert {power: opening.digest for power, opening in table.opened.items()} == published
    assert table.commitments == {}


def timed(**options):
    clock = Clock()
    return tr.Table(dip, dip.start(), clock=clock, negotiation_seconds=60, order_seconds=30, **options), clock


def test_talk_may_go_on_until_orders_close():
    table, clock = timed(talk_until_deadline=True)
    clock.now = 1089
    assert table.send("ITALY", "Just in time.").time == table.negotiation_ends - 1 == table.deadline - 1
    for end in (lambda: setattr(clock, "now", 1090), lambda: (table.restart(), table.close())):
        end()
        with pytest.raises(tr.RulesError, match="negotiation is over"):
            table.send("ITALY", "Too late.")


def test_more_time_goes_to_talk_while_it_lasts_and_then_to_orders():
    table, clock = timed()
    table.extend(10)
    assert (table.negotiation_ends, table.deadline) == (1070, 1100)
    clock.now = 1100
    table.extend(20)
    assert (table.negotiation_ends, table.deadline, table.submit("ITALY", [])) == (1070, 1120, ())
    table.reveal(force=True)
    assert (table.negotiation_ends, table.deadline) == (1160, 1190)
    for seconds in (-1, "5", True, float("nan"), float("inf")):
        with pytest.raises(tr.RulesError, match="seconds"):
            table.extend(seconds)


def test_a_paused_clock_keeps_the_time_left_until_it_is_resumed():
    table, clock = timed()
    clock.now += 20
    table.pause()
    for _ in range(2):
        clock.now += 500
        table.pause()
        table.send("ITALY", "Still talking.")
        assert (table.paused, table.deadline - clock.now) == (True, 70)
    table.resume()
    clock.now += 5
    table.resume()
    assert (table.paused, table.deadline - clock.now) == (False, 65)
    table.pause()
    table.reveal(force=True)
    clock.now += 500
    assert (table.paused, table.deadline - clock.now) == (True, 90)


def test_only_a_limit_can_be_moved(table):
    for action in (table.pause, table.resume, lambda: table.extend(1)):
        with pytest.raises(tr.RulesError, match="no clock"):
            action()
    with pytest.raises(tr.RulesError, match="no time limit"):
        tr.Table(dupli, dupli.start(), clock=Clock()).extend(1)


def test_a_message_keeps_its_step_through_a_restart(table):
    table.reveal(force=True)
    sent = table.send("FRANCE", "Again?")
    table.restart()
    assert (table.messages(), sent.step) == ((sent,), 1)
