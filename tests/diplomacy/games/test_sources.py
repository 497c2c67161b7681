"""Folders of games, and files in no known format."""

import bz2
import gc
import gzip
import json
import lzma
import shutil
from pathlib import Path

import pytest
from helpers import ROOT

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import openings

GODIP = b"PHASE 1901 Spring Movement\nPOSITIONS\nFrance: army par\nORDERS\n"


def fill(folder):
    files = {
        "game10.txt": GODIP,
        "Game2.txt.gz": gzip.compress(GODIP),
        "game3/deeper": GODIP,
        "README": b"Our games: all: of them",
        "board.png": b"\x89PNG\r\n\x1a\n\x00",
        "map.yaml": (ROOT / "maps/standard.yaml").read_bytes(),
        ".DS_Store": b"\x00\x01",
        "._game4.json": b"\x00\x05",
        ".git/index.json": b"{}",
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    dip.Game(dip.start(), id="ours").play({"FRANCE": ["A PAR - BUR"]}).save(folder / "game4.json")
    return folder


def test_a_folder_is_read_in_natural_order_without_its_stray_files(tmp_path):
    assert [game.id for game in dip.read_games(fill(tmp_path))] == ["Game2", "deeper", "ours", "game10"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("game5.json", b"{broken", "not valid JSON"),
        ("game5.txt.gz", gzip.compress(GODIP, mtime=0)[:-9], "cut short"),
        ("game5.txt.bz2", bz2.compress(GODIP)[:-9], "cut short"),
        ("game5.txt.bz2", b"BZh9" + GODIP, "damaged"),
        ("game5.txt.xz", lzma.compress(GODIP)[:-9], "cut short"),
        ("game5.txt.xz", lzma.compress(GODIP)[:12] + GODIP, "damaged"),
        ("game5.txt", GODIP + b"PHASE 1901", "cannot read the heading"),
        ("game5.txt", GODIP + b"\xe9", "not UTF-8"),
    ],
)
def test_a_broken_file_is_reached_in_its_turn_and_spares_the_rest(tmp_path, name, content, message):
    (fill(tmp_path) / name).write_bytes(content)
    errors = []
    assert len(list(dip.read_games(tmp_path, on_error=errors.append))) == 4
    assert [name in str(error) and message in str(error) for error in errors] == [True]
    games = dip.read_games(tmp_path)
    assert next(games).id == "Game2"
    with pytest.raises(RulesError, match=message):
        list(games)


@pytest.mark.parametrize(("suffix", "module"), [(".gz", gzip), (".bz2", bz2), (".XZ", lzma)])
def test_compressed_files_are_read_and_written(tmp_path, suffix, module):
    ours = dip.Game(dip.start(), id="ours").play({"FRANCE": ["A PAR - BUR"]})
    ours.save(tmp_path / f"a.jsonl{suffix}")
    assert module.decompress((tmp_path / f"a.jsonl{suffix}").read_bytes()).count(b"\n") == 1
    (tmp_path / f"b.txt{suffix}").write_bytes(module.compress(GODIP))
    (tmp_path / "c").write_bytes(module.compress(GODIP))
    ours.save(tmp_path / "d")
    (tmp_path / "d").rename(tmp_path / f"d.jsonl{suffix}")  # As release 1.1.0 saved under some such names.
    games = list(dip.read_games(tmp_path))
    assert ([game.id for game in games], games[0], games[3]) == (["ours", "b", "c", "ours"], ours, ours)


@pytest.mark.parametrize("kind", ["zip", "tar", "bztar"])
def test_an_archive_is_named_and_is_not_taken_for_its_first_game(tmp_path, kind):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/one.txt").write_bytes(b"\n" + GODIP)
    archive = Path(shutil.make_archive(tmp_path / "all", kind, tmp_path / "in"))
    with pytest.raises(RulesError, match="unpack it first"):
        dip.Game.load(archive)
    with pytest.warns(UserWarning, match=f"no games were read from {archive.name} in"):
        assert [game.id for game in dip.read_games(tmp_path)] == ["one"]


def test_whatever_may_hold_games_is_named_when_it_is_passed_over(tmp_path):
    (fill(tmp_path) / "link").symlink_to(tmp_path)
    (tmp_path / "mail.txt").write_text("France: A Par - Bur")
    (tmp_path / "x_1901_fall.html").write_text("<html>Please log in</html>")
    with pytest.warns(UserWarning, match=r"from link, mail\.txt and x_1901_fall\.html in"):
        assert len(list(dip.read_games(tmp_path))) == 4


def test_a_link_to_a_missing_game_is_an_error(tmp_path):
    (fill(tmp_path) / "lost.json").symlink_to(tmp_path / "nowhere")
    with pytest.raises(RulesError, match=r"cannot read .*lost\.json"):
        list(dip.read_games(tmp_path))


@pytest.mark.parametrize(
    "data",
    [
        {"variant": "Classical", "phases": [{"season": "Spring", "year": 1901, "orders": []}]},
        {"id": 1, "phases": [{"name": "Setup", "state": "done", "owner": "me"}]},
        {"gameId": "a1", "phases": [{"turn": 1}]},
        {"project": "house", "phases": ["dig", "build"]},
        {"Season": "Spring", "Year": 1901, "Type": "Movement", "Units": {}},
    ],
)
def test_the_json_of_an_unknown_program_is_told_so(tmp_path, data):
    (tmp_path / "game.json").write_text(json.dumps(data))
    for read in (lambda: dip.Game.load(tmp_path / "game.json"), lambda: dip.Game.from_dict(data)):
        with pytest.raises(RulesError, match=r"not in a known format.*Diplicity"):
            read()


def test_a_folder_without_games_is_refused(tmp_path):
    (tmp_path / "README").write_text("Nothing yet")
    with pytest.raises(RulesError, match="holds no cases or games"):
        list(dip.read_games(tmp_path, on_error=print))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("mail.txt", b"Subject: Re: results\n\tFrance: A Par -> Bur"),
        ("guide.md", b"# Guide\n\nEach case has units: a table.\nIt is `so`: see below.\n"),
        ("notes", b"Just a few words"),
        ("page.html", b"<html><p>Hello</p></html>"),
        ("board.png", b"\x89PNG\r\n\x1a\n\x00"),
        ("other.json", b'{"players": []}'),
    ],
)
def test_an_unknown_format_lists_the_known_ones(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(RulesError, match=r"not in a known format.*Backstabbr.*webDiplomacy.*godip"):
        dip.Game.load(tmp_path / name)


@pytest.mark.parametrize("name", ["case.yaml", "case.txt"])
def test_a_broken_case_keeps_its_precise_error(tmp_path, name):
    (tmp_path / name).write_text("phase: S1901M\nunits: [\n")
    with pytest.raises(RulesError, match="not valid YAML"):
        dip.Game.load(tmp_path / name)


def test_draw_chooses_a_game_of_a_folder(run):
    fill(Path("games"))
    run("draw", "file.svg", "--game", "games/game4.json")
    for choice in (["--id", "ours"], ["--number", 3]):
        assert run("draw", "chosen.svg", "--game", "games", *choice).exit_code == 0
        assert Path("chosen.svg").read_bytes() == Path("file.svg").read_bytes()
    assert run("draw", "text.svg", "--game", "games", "--id", "game10").exit_code == 0
    assert "--number or --id" in run("draw", "any.svg", "--game", "games").stderr


def test_openings_are_counted_in_a_folder(tmp_path):
    dip.Game(dip.start()).play({"FRANCE": ["A PAR - BUR"]}).save(tmp_path / "a.json.gz")
    assert openings.statistics(tmp_path).equals(openings.statistics(tmp_path / "a.json.gz"))


@pytest.mark.parametrize("enabled", [True, False])
def test_reading_leaves_the_garbage_collector_as_it_was(tmp_path, enabled):
    (tmp_path / "games.jsonl").write_text(json.dumps(dip.Game(dip.start()).to_dict()) + "\n{broken\n")
    seen = []
    (gc.enable if enabled else gc.disable)()
    try:
        for _ in dip.read_games(tmp_path / "games.jsonl", on_error=lambda _: seen.append(gc.isenabled())):
            seen.append(gc.isenabled())
    finally:
        gc.enable()
    assert seen == [enabled, enabled]
