"""`to_dict` and `from_dict` against the `diplomacy` package's, and writes that fail."""

import errno
import gzip
import json
import re
from contextlib import contextmanager

import diplomacy
import pytest
from twins import Twins, comparable_state, same, unordered

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy.compat import Game, Message, Power
from tabletop_rules.diplomacy.compat.utils import export


def in_a_retreat():
    """With a phase of history, messages in both phases, and an order that is not yet played."""
    twins = Twins()
    twins.both("set_units", "ITALY", ["A GAS", "A BUR"])
    twins.edited()
    twins.set_orders("ITALY", ["A BUR - MAR", "A GAS S A BUR - MAR"])
    for time, phase in enumerate(("S1901M", "S1901R"), 1):
        for game, kind in ((twins.ours, Message), (twins.theirs, diplomacy.Message)):
            game.add_message(
                kind(sender="ITALY", recipient="FRANCE", phase=phase, message="!", time_sent=time)
            )
        if time == 1:
            twins.process()
    twins.set_orders("FRANCE", ["A MAR R SPA"])
    return twins


def through_json(game):
    return json.loads(json.dumps(game.to_dict()))


def without_times(game):
    data = through_json(game) | {"timestamp_created": 0}
    data["state_history"] = {name: comparable_state(part, ()) for name, part in data["state_history"].items()}
    for power in data["powers"].values():
        power["controller"] = list(power["controller"].values())
    return data | {"powers": unordered(data["powers"])}


def test_to_dict_is_the_package_s():
    twins = in_a_retreat()
    same("to_dict", without_times(twins.ours), without_times(twins.theirs))


def test_each_plays_on_from_the_dict_of_the_other():
    twins = in_a_retreat()
    ours, theirs = through_json(twins.ours), through_json(twins.theirs)
    twins.ours, twins.theirs = Game.from_dict(theirs), diplomacy.Game.from_dict(ours)
    twins.compare()
    twins.process()
    assert "A SPA" in twins.ours.get_units("FRANCE")


def test_a_finished_game_of_the_package_loses_nothing():
    theirs = in_a_retreat().theirs
    theirs.set_controlled("FRANCE", "ann")
    theirs.deadline = 300
    theirs.draw(["ITALY"])
    ours = Game.from_dict(through_json(theirs))
    same("to_dict", through_json(ours), through_json(theirs))
    assert (ours.is_game_done, str(ours.native_state().phase)) == (True, "S1901R")


def test_unchecked_orders_of_the_package_are_read():
    theirs = diplomacy.Game(rules=["NO_CHECK"])
    theirs.set_orders("FRANCE", ["A PAR - BUR", "A MAR - MOS"])
    ours = Game.from_dict(theirs.to_dict())
    assert (ours.get_orders("FRANCE"), len(ours.error)) == (["A PAR - BUR"], 1)


def test_a_dict_shares_nothing_with_a_game():
    game = in_a_retreat().ours
    data, before = game.to_dict(), through_json(game)
    loaded = Game.from_dict(data)
    data["powers"]["ITALY"]["units"].clear()
    data["powers"]["ITALY"]["tokens"].append("x")
    data["state_history"]["S1901M"]["units"].clear()
    data["rules"].clear()
    assert through_json(game) == through_json(loaded) == before


def test_native_rules_and_a_lone_power_come_back():
    state = dip.start("france_austria", rules="1971")
    assert Game.from_dict(through_json(Game.from_native(state))).native_state() == state
    data = in_a_retreat().theirs.powers["FRANCE"].to_dict()
    assert Power.from_dict(data).to_dict() == data


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], "game must be a dict"),
        ({"powers": {"FRANCE": {"units": "A PAR"}}}, "game['powers']['FRANCE']['units'] must be a list"),
        ({"powers": {"SPAIN": {}}}, "unknown power 'SPAIN'"),
        ({"result_history": {"S1901M": {"A PAR": [1]}}}, "['S1901M']['A PAR'][0] must be text"),
        ({"message_history": {"S1901M": [{}]}}, "game['message_history']['S1901M'] has a faulty message"),
        ({"phase": "NOON"}, "'NOON' is not a phase"),
        ({"victory": [10]}, "18 centres win"),
        ({"id": "a", "map": "standard", "phases": []}, "use from_saved_game_format"),
    ],
)
def test_a_faulty_dict_names_the_place(data, message):
    with pytest.raises(RulesError, match=re.escape(message)):
        Game.from_dict(data)


@contextmanager
def room_for(size):
    """As on a disk that fills up, a write stops part of the way."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def ids_in(path, **options):
    return [game.game_id for game in export.load_saved_games_from_disk(path, **options)]


@pytest.mark.parametrize(
    ("write", "room"),
    [
        (lambda path: export.to_saved_game_format(Game("lost"), path), 1.5),
        (lambda path: export.to_saved_game_format(Game("lost"), path, "w"), 0.5),
        (lambda path: Game().render(output_path=path), 0.5),
    ],
    ids=["append", "replace", "picture"],
)
def test_a_full_disk_leaves_the_file_as_it_was(tmp_path, write, room):
    path = tmp_path / "games.json"
    export.to_saved_game_format(Game("first"), path)
    before = path.read_bytes()
    Game().render()  # It imports what it needs while there is room.
    with pytest.raises(OSError, match=r"games\.json") as caught, room_for(int(len(before) * room)):
        write(path)
    assert (caught.value.errno, path.read_bytes()) == (errno.EFBIG, before)
    export.to_saved_game_format(Game("next"), path)
    assert ids_in(path) == ["first", "next"]


def test_half_a_line_from_another_writer_does_not_spoil_the_next_game(tmp_path):
    path = tmp_path / "games.jsonl"
    path.write_text('{"id": "killed", "ma')
    export.to_saved_game_format(Game("next"), path)
    assert ids_in(path, on_error="ignore") == ["next"]


def test_a_gzipped_file_stays_gzipped(tmp_path):
    path = tmp_path / "games.jsonl.gz"
    path.write_bytes(gzip.compress(json.dumps(export.to_saved_game_format(Game("first"))).encode()))
    export.to_saved_game_format(Game("next"), path)
    assert ids_in(path) == ["first", "next"]


@pytest.mark.parametrize("mode", ["a", "w"])
def test_a_new_file_is_gzipped_if_its_name_says_so(tmp_path, mode):
    path = tmp_path / "games.json.gz"
    export.to_saved_game_format(Game("first"), path, mode)
    assert json.loads(gzip.decompress(path.read_bytes()))["id"] == "first"


def test_output_modes(tmp_path):
    path = tmp_path / "games.json"
    for name, mode in (("gone", "x"), ("first", "w"), ("next", "a+")):
        export.to_saved_game_format(Game(name), path, mode)
    with pytest.raises(FileExistsError):
        export.to_saved_game_format(Game(), path, "x")
    with pytest.raises(RulesError, match="output_mode must be 'a', 'w' or 'x', not 'r'"):
        export.to_saved_game_format(Game(), path, "r")
    assert ids_in(path) == ["first", "next"]


def test_the_waives_in_the_packages_dict_are_not_listed_as_orders():
    theirs = diplomacy.Game()
    theirs.set_units("FRANCE", ["F BRE"], reset=True)
    theirs.set_current_phase("W1901A")
    theirs.set_orders("FRANCE", ["A PAR B", "WAIVE"])
    assert Game.from_dict(theirs.to_dict()).get_orders("FRANCE") == theirs.get_orders("FRANCE") == ["A PAR B"]
