"""What a game does besides ruling: copies, live powers, messages, pictures, imports and our own values."""

import copy
import importlib
import json
import pickle
import subprocess
import sys
from random import Random

import pytest

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import compat
from tabletop_rules.diplomacy.compat import Game, Message
from tabletop_rules.diplomacy.compat.utils import exceptions, export


class Subclass(Game):
    def __init__(self):
        super().__init__(rules=["IGNORE_ERRORS"])
        self.notes = []


def played(phases, game=None):
    game, rng = game or Game(), Random(1)
    for _ in range(phases):
        possible = game.get_all_possible_orders()
        for power, places in game.get_orderable_locations().items():
            game.set_orders(power, [rng.choice(possible[place]) for place in places])
        game.add_message(
            Message(sender="ITALY", recipient="FRANCE", phase=game.current_short_phase, message="Peace?")
        )
        game.process()
    return game


def record(game):
    saved = export.to_saved_game_format(game)
    del saved["phases"][-1]["state"]["timestamp"]
    return saved


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_is_equal_and_independent(duplicate):
    game = played(6, Subclass())
    game.state_history["S1901M"]["note"] = "edited"
    game.set_orders("ITALY", game.get_all_possible_orders()[game.get_orderable_locations("ITALY")[0]][:1])
    before, twin = record(game), duplicate(game)
    assert record(twin) == before
    assert type(twin) is Subclass
    assert twin.powers["ITALY"].game is twin
    twin.notes.append(1)
    twin.state_history["S1901M"]["units"]["ITALY"].clear()
    twin.result_history["F1901M"].clear()
    twin.message_history.first_value().first_value().message = "War!"
    played(3, twin)
    assert (record(game), game.notes) == (before, [])


def test_a_pickle_is_tens_of_kilobytes():
    game = played(30)
    record(game)
    assert len(pickle.dumps(game)) < 90_000


def test_the_game_follows_changes_to_a_power():
    game = Game()
    france = game.get_power("france")
    game.set_orders("FRANCE", "A PAR - BUR")
    france.units.remove("A PAR")
    france.units.append("A GAS")
    france.orders["A GAS"] = "- SPA"
    france.centers = {"PAR", "BRE", "MAR", "POR"}
    france.homes.append("POR")
    assert game.get_orderable_locations("FRANCE") == ["BRE", "GAS", "MAR"]
    assert game.process().orders["FRANCE"] == ["A GAS - SPA"]
    game.process()
    assert game.get_state()["builds"]["FRANCE"] == {"count": 2, "homes": ["PAR", "POR"]}


def test_a_board_without_centres_gets_its_homes_back():
    game = Game()
    game.clear_centers()
    game.clear_units("ITALY")
    game.process()
    assert game.get_centers("ITALY") == []
    game.process()
    assert game.get_centers("ITALY") == ["NAP", "ROM", "VEN"]


def test_messages():
    game = Game()
    times = [
        game.add_message(Message(sender="ITALY", recipient=to, phase="S1901M", message="Hello"))
        for to in ("GLOBAL", "FRANCE", "TURKEY")
    ]
    assert list(game.messages) == sorted(set(times))
    assert [message.time_sent for message in sorted(set(game.messages.values()))] == times
    assert list(game.filter_messages(game.messages, ["TURKEY", "RUSSIA"])) == times[::2]
    with pytest.raises(exceptions.GamePhaseException):
        game.add_message(Message(sender="ITALY", recipient="GLOBAL", phase="F1901M", message="Early"))
    game.process()
    assert list(game.get_phase_history(game_role="FRANCE")[0].messages) == times[:2]
    with pytest.raises(exceptions.MapPowerException):
        game.set_orders("SPAIN", [])


def test_games_are_appended_to_a_file_and_load_equal(tmp_path):
    games = [played(4), played(1)]
    games[0].draw()
    games[1].set_orders("ITALY", [])
    for game in games:
        export.to_saved_game_format(game, tmp_path / "games.json")
    loaded = export.load_saved_games_from_disk(tmp_path / "games.json")
    assert [record(game) for game in loaded] == json.loads(json.dumps([record(game) for game in games]))


def test_a_picture_has_the_pending_orders_and_outlives_the_game(tmp_path):
    game = Game()
    game.set_orders("FRANCE", "A PAR - BUR")
    assert game.render(output_path=tmp_path / "board.svg") != game.render(incl_orders=False)
    assert "<svg" in (tmp_path / "board.svg").read_text("utf-8")
    game.draw(["FRANCE"])
    assert "Victory by: FRA" in game.render()


def test_to_our_own_values_and_back():
    assert Game().native_state() == dip.start(rules="datc2")
    assert Game().native_resolution() is None
    game = played(7)
    native = game.native_game()
    assert (native.state, len(native.messages), native.discrepancies) == (game.native_state(), 7, ())
    back = Game.from_native(native.declare_draw())
    assert back.is_game_done
    assert back.native_game().ending.kind == "draw"
    assert back.native_resolution().state == game.native_resolution().state == native.state
    state = dip.start("france_austria", rules="1971")
    assert Game.from_native(state).native_state() == state


@pytest.mark.parametrize("name", ["server", "client.connection"])
def test_importing_the_network_says_that_it_is_left_out(name):
    with pytest.raises(ImportError, match="leaves out the network server and client"):
        importlib.import_module(f"tabletop_rules.diplomacy.compat.{name}")


@pytest.mark.parametrize("name", ["Server", "Connection", "connect"])
def test_a_program_can_ask_whether_there_is_a_network(name):
    assert not hasattr(compat, name)
    with pytest.raises(AttributeError, match="leaves out the network server and client"):
        getattr(compat, name)
    with pytest.raises(ImportError, match=name):
        exec(f"from tabletop_rules.diplomacy.compat import {name}")


def test_it_works_under_the_name_of_the_package_and_needs_no_extra():
    code = """
import pickle, sys
from tabletop_rules.diplomacy import compat
sys.modules["diplomacy"] = compat
import diplomacy.utils.export
from diplomacy.engine.game import Game
from diplomacy.engine.map import Map
from diplomacy.engine.message import Message
assert (Game, Map, Message) == (diplomacy.Game, diplomacy.Map, compat.Message)
game = pickle.loads(pickle.dumps(Game()))
assert diplomacy.utils.export.to_saved_game_format(game)["map"] == "standard" and game.render()
assert diplomacy.utils.order_results.VOID == "void"
assert not {"numpy", "numba", "pandas"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_powers_are_named_without_hyphens_as_in_the_package():
    game = Game(map_name="empire")
    assert {"NEWYORK", "BRITISHCOLUMBIA"} <= set(game.powers) == set(game.map.homes)
    assert game.get_state()["units"]["BRITISHCOLUMBIA"] == ["A CGY", "A VAN", "F ANC"]
    game.set_orders("BRITISH-COLUMBIA", ["A CGY H"])
    assert game.process().orders["BRITISHCOLUMBIA"] == ["A CGY H"]
    assert pickle.loads(pickle.dumps(game)).native_game().discrepancies == ()
