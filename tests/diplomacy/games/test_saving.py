import errno
import json
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from helpers import corpus_files, needs_corpus, random_phases

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy._games.saving import _checksum
from tabletop_rules.testing import read_cases, run_case

# This file is never to be changed: every later release must open it.
VERSION_1 = Path(__file__).with_name("version_1.json")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def test_a_version_1_file_opens_whole():
    game = dip.Game.load(VERSION_1)
    assert (game.id, game.state.map.name, game.state.rules) == (
        "version one",
        "isle",
        dip.Rules(land_fallback=True),
    )
    assert [str(state.phase) for state in game.states] == [
        "S1850M",
        "F1850M",
        "W1850A",
        "S1851M",
        "S1851R",
        "F1851M",
    ]
    assert game.state.to_dict()["units"] == {"BLUE": ["F SEA"], "RED": ["A AAA", "A CCC"]}
    assert (game.resolutions[0].outcomes[0].status, game.discrepancies) == ("illegal", ())
    assert game.ending == dip.Ending("draw", ("BLUE", "RED"))
    assert game.messages == (
        tr.Message("RED", ("BLUE",), '和平 "now"', 0, 12.5),
        tr.Message("BLUE", None, "Draw?", 5),
    )


def test_a_version_1_file_is_saved_again_as_version_2(path):
    game = dip.Game.load(VERSION_1)
    game.save(path)
    assert (json.loads(path.read_bytes())["version"], dip.Game.load(path)) == (2, game)


@pytest.mark.parametrize("name", ["game.json", "game.json.gz", "game"])
def test_a_game_survives_and_replays_as_a_case(tmp_path, name):
    game = dip.Game(dip.start("fleet_rome", "1971"), id="ours")
    for result in random_phases(random.Random(1), game.state, 30):
        game = game.play(result.orders)
    game = game.with_messages([tr.Message("ITALY", None, "\ud800\n\u2028</script>", 0)]).stop()
    game.save(tmp_path / name)
    assert (
        dip.Game.load(tmp_path / name) == game == dip.Game.from_dict(json.loads(json.dumps(game.to_dict())))
    )
    assert [run_case(case) for case in read_cases(tmp_path / name)] == [game.state]
    assert os.listdir(tmp_path) == [name]  # noqa: PTH208


@needs_corpus
def test_every_real_game_survives(path):
    games = [game for file in corpus_files("diplomacy/games/*.jsonl") for game in dip.read_games(file)]
    assert len(games) >= 157
    for game in games:
        game.save(path)
        assert dip.Game.load(path) == game
        exported = dip.Game.from_dict(game.to_diplomacy_package())
        assert [(state.phase, state.units) for state in exported.states] == [
            (state.phase, state.units) for state in game.states
        ]


def test_a_full_disk_leaves_the_old_file_whole(path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = dip.Game(dip.start())
    game.save(path)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"No space.*game\.json"):
        game.play({}).save(path)
    assert (dip.Game.load(path), list(path.parent.iterdir())) == (game, [path])


@pytest.mark.parametrize("moment", ["fsync", "replace"])
def test_the_next_save_removes_what_a_killed_one_left(path, moment):
    game = dip.Game(dip.start())
    game.save(path)
    program = (
        f"import os, sys, tabletop_rules.diplomacy as dip; os.{moment} = lambda *_: os._exit(9); "
        "dip.Game(dip.start()).play({}).save(sys.argv[1])"
    )
    for _ in range(2):
        assert subprocess.run([sys.executable, "-B", "-c", program, path]).returncode == 9
    assert (dip.Game.load(path), len(list(path.parent.iterdir()))) == (game, 2)
    game.save(path)
    assert list(path.parent.iterdir()) == [path]


def test_saves_at_once_leave_each_others_drafts_alone(path):
    games = [dip.Game(dip.start(), id="x" * 1000 * number) for number in range(8)]

    def save_and_load(game):
        game.save(path)
        return dip.Game.load(path)

    with ThreadPoolExecutor(8) as pool:
        assert all(loaded in games for loaded in pool.map(save_and_load, games * 25))
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 3, "clocks": []', "format version is 3"),
        ('"F CCC R SEA"', '"F CCC D"', "step 5 .S1851R. is damaged"),
        ('"reached": "F1851M"', '"reached": "S1860M"', "is damaged"),
        ('"centers": {"BLUE": ["CCC"], "RED": ["AAA"]},\n', '"centers": {},\n', "step 1 .S1850M. is damaged"),
        ('"land_fallback": true', '"land_fallback": false', "does not match its checksum"),
        (' "ending": {"kind": "draw", "powers": ["BLUE", "RED"]},', "", "lacks 'ending'"),
        ("12.5", "1" + "0" * 400, "the time of a message"),
        ('"kind": "draw"', '"kind": "truce"', "the ending must be"),
        ('"step": 5', '"step": 6', "the step of a message"),
        ('"pending": {}', '"pendng": {}', "did you mean pending"),
        ('"\n}', "", "not valid JSON"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_and_left_alone(path, old, new, message):
    text = VERSION_1.read_text(encoding="utf-8").replace(old, new)
    path.write_text(text, encoding="utf-8")
    with pytest.raises(tr.RulesError, match=f"game.json.*{message}"):
        dip.Game.load(path)
    assert path.read_text(encoding="utf-8") == text


def test_a_game_that_another_release_ruled_otherwise_keeps_its_history():
    data = dip.Game(dip.start()).play({"FRANCE": ["A PAR - BUR"]}).to_dict()
    data["steps"][0]["units"]["FRANCE"] = ["A PAR", "A MAR", "F BRE"]
    game = dip.Game.from_dict(data | {"checksum": _checksum(data)})
    assert game.state.power_at("PAR") == "FRANCE"
    assert [str(discrepancy) for discrepancy in game.discrepancies] == [
        "S1901M: among the units of FRANCE, the record has A PAR where we rule A BUR"
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
def test_a_save_syncs_its_folder_after_the_rename(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append((os.fstat(file), sorted(tmp_path.iterdir()))))
    dip.Game(dip.start()).save(tmp_path / "a.json")
    assert os.path.samestat(synced[-1][0], tmp_path.stat())
    assert synced[-1][1] == [tmp_path / "a.json"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_gets_the_game_and_is_not_replaced(path):
    game = dip.Game(dip.start())
    os.mkfifo(path)
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        game.save(path)
        assert json.load(reader) == game.to_dict()
    assert path.is_fifo()
