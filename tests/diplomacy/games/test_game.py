import pickle

import pytest
from helpers import position

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip

BURGUNDY = {"FRANCE": ["A PAR - BUR"]}


def test_a_game_forks_and_goes_back_without_copying():
    start = dip.Game(dip.start())
    one, other = start.play(BURGUNDY), start.play({"FRANCE": ["A PAR - PIC"]})
    two = one.play({})
    assert (start.resolutions, one.state.power_at("BUR"), other.state.power_at("BUR")) == ((), "FRANCE", None)
    assert two.back() is one
    assert two.back(2) is start
    assert two.states == (start.state, one.state, two.state)
    with pytest.raises(tr.RulesError, match="2 have been played"):
        two.back(3)


def test_a_long_game_is_a_value():
    game = again = dip.Game(position(ITALY="A ROM", centers={"ITALY": ["ROM"]}))
    for _ in range(3000):
        game, again = game.play({}), again.play({})
    assert len({game, again, pickle.loads(pickle.dumps(game)), game.back(), game.stop()}) == 3


def conquest():
    """Austria falls in 1901 and Italy in 1902. The other three are out from the start."""
    centers = {"FRANCE": ["PAR", "MAR"], "GERMANY": ["MUN"], "AUSTRIA": ["TRI"], "ITALY": ["VEN"]}
    game = dip.Game(
        position("F1901M", FRANCE="A TYR, A PAR", GERMANY="A MUN", ITALY="A APU", centers=centers)
    )
    for orders in ("A TYR - TRI", "WAIVE", "A TRI - VEN", None):
        game = game.play({"FRANCE": orders})
    return game


def test_eliminations_and_ranks():
    game = conquest()
    assert game.eliminations == {
        "AUSTRIA": 1901,
        "ITALY": 1902,
        "ENGLAND": 1900,
        "RUSSIA": 1900,
        "TURKEY": 1900,
    }
    assert list(game.ranks.items())[:5] == [
        ("FRANCE", 1),
        ("GERMANY", 2),
        ("ITALY", 3),
        ("AUSTRIA", 4),
        ("ENGLAND", 5),
    ]
    assert game.ranks["TURKEY"] == 5


def test_carnage_ranks_the_later_elimination_higher():
    game = conquest()
    assert list(dip.score(game, "carnage").values()) == [4000, 2000, 7004, 6001, 5000, 2000, 2000]


def test_a_draw_or_a_stop_ends_the_game_until_it_is_resumed():
    game = conquest()
    assert (game.ending, game.declare_draw().ending) == (None, dip.Ending("draw", ("FRANCE", "GERMANY")))
    assert game.stop().ending == dip.Ending("stopped")
    for ended in (game.declare_draw(), game.stop()):
        for action in (ended.stop, ended.declare_draw, lambda ended=ended: ended.play({})):
            with pytest.raises(tr.RulesError, match="the game is over"):
                action()
        assert ended.resume() == game
    for powers in (["FRANCE", "ITALY"], ["FRANCE"], "FRANCE"):
        with pytest.raises(tr.RulesError, match="two or more powers that own centres"):
            game.declare_draw(powers)


def test_messages_belong_to_their_phase():
    table = tr.Table(dip, dip.start())
    table.send("FRANCE", "Peace", to="GERMANY")
    game = dip.Game(dip.start()).play({}).with_messages(table.messages("FRANCE")).play({})
    assert game.messages == (tr.Message("FRANCE", ("GERMANY",), "Peace", step=1),)
    assert game.back(2).messages == ()
