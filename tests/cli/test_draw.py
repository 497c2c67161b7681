"""`tabletop-rules draw`, and `--picture` on the commands that adjudicate."""

import errno
import json
import struct
import sys
from pathlib import Path

import pytest

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import draw

BOUNCE = "Paris to Burgundy, Munich to Burgundy"
BOUNCED = dip.resolve(dip.start(), {"FRANCE": ["A PAR - BUR"], "GERMANY": ["A MUN - BUR"]})
GAME = dip.Game(dip.start(), id="club").play({"FRANCE": ["A MAR - SPA"]}).play({"ITALY": ["A VEN - TYR"]})


def text(name):
    return Path(name).read_text("utf-8")


@pytest.fixture
def drawn(run):
    """What `draw` writes, in a folder that has a game and an archive."""
    GAME.save("club.json")
    games = [dip.Game(dip.start("france_austria"), id="duel"), GAME]
    Path("all.jsonl").write_text("".join(json.dumps(game.to_diplomacy_package()) + "\n" for game in games))

    def drawn(command, sheet=None):
        result = run("draw", *command.split(), input=sheet)
        assert (result.exit_code, result.output) == (0, "")
        return text(command.split()[0])

    return drawn


@pytest.mark.parametrize(
    ("options", "subject"),
    [
        ("", dip.start()),
        ("--map france_austria", dip.start("france_austria")),
        ("--game club.json", GAME.state),
        ("--game club.json --phase W1901A", GAME.state),
        ("--game club.json --phase s1901m", GAME.resolutions[0]),
        ("--game club.json --phase last", GAME.resolutions[1]),
        ("--game club.json --phase last --no-orders", GAME.states[1]),
        ("--game all.jsonl --id club --phase last", GAME.resolutions[1]),
        ("--game all.jsonl --number 1", dip.start("france_austria")),
        ("-", BOUNCED),
        ("- --game club.json --phase S1901M", BOUNCED),
    ],
)
def test_choosing_what_to_draw(drawn, options, subject):
    assert drawn(f"out.svg {options}", BOUNCE) == draw.board(subject).svg


def test_options_reach_the_picture(drawn):
    expected = draw.board(dip.start(), labels=None, lang="ja", title="春", focus=["PAR", "MUN"])
    assert drawn("out.SVG --labels none --lang ja --title 春 --focus PAR --focus MUN") == expected.svg
    assert (
        drawn("out.svg - --dependencies --focus PAR", BOUNCE) == draw.dependencies(BOUNCED, focus="PAR").svg
    )


def test_pages(drawn):
    assert drawn("out.html --game club.json --labels en --title T") == draw.page(GAME, labels="en", title="T")
    assert drawn("out.html --game club.json --phase S1901M") == draw.page(GAME.back())


def test_a_png_has_the_width_asked_for(run):
    assert run("draw", "out.png", "--width", 300).exit_code == 0
    assert struct.unpack_from(">x3s12xI", Path("out.png").read_bytes()) == (b"PNG", 300)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("out.gif", "must end in .svg, .png or .html"),
        ("club.json", "must end in .svg, .png or .html"),
        ("nowhere/out.svg", "its folder does not exist"),
        ("club.json/out.svg", "cannot draw to"),
        (f"{'x' * 300}.svg", "too long"),
        ("out.svg --game missing.json", "cannot read missing.json"),
        ("out.svg --game all.jsonl", "choose one with --number or --id"),
        ("out.svg --game all.jsonl --number 3", "it holds 2"),
        ("out.svg --game all.jsonl --id clob", "did you mean club"),
        ("out.svg --game all.jsonl --id club --number 1", "not both"),
        ("out.svg --number 1", "they need --game"),
        ("out.svg --game club.json --rules 2023", "its own rules"),
        ("out.svg --game club.json --phase S1901R", "it was skipped"),
        ("out.svg --game club.json --phase S1950M", "from S1901M to W1901A"),
        ("out.svg --game club.json --phase spring", "is not a phase"),
        ("out.svg --phase last", "no phase has been played"),
        ("out.svg --dependencies", "needs orders"),
        ("out.svg --unresolved", "needs order sheets"),
        ("out.svg - --unresolved", "standard input, line 1"),
        ("out.html - --unresolved", "is for a board"),
        ("out.svg - --unresolved --dependencies", "is for a board"),
        ("out.svg --focus XYZ", "XYZ"),
        ("out.svg --width 100", "--width is for a .png"),
        ("out.png --width 99999", "width must be"),
        ("out.html --focus PAR", "for a .svg or .png"),
        ("out.svg -", "standard input, line 1"),
    ],
)
@pytest.mark.usefixtures("drawn")
def test_bad_input_writes_nothing(run, command, message):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    result = run("draw", *command.split(), input="Paris to Atlantis")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize("command", ["draw link.svg sheet.txt", "adjudicate sheet.txt --picture link.svg"])
def test_an_input_is_never_overwritten(run, command):
    Path("sheet.txt").write_text(BOUNCE)
    Path("link.svg").symlink_to("sheet.txt")
    assert "this command reads that file" in run(*command.split()).stderr
    assert text("sheet.txt") == BOUNCE


def test_adjudicate_prints_the_same_with_a_picture(run):
    assert run("adjudicate", "--picture", "out.svg", input=BOUNCE).output == BOUNCED.explain() + "\n"
    assert text("out.svg") == draw.board(BOUNCED).svg


@pytest.fixture
def running(run):
    """A game whose first sheets are in."""
    run("game", "new", "club.json")
    run("game", "submit", "club.json", "--all", input=BOUNCE)
    return lambda picture: run("game", "adjudicate", "club.json", "--force", "--picture", picture)


def test_a_game_master_gets_the_picture_with_the_report(running):
    assert BOUNCED.explain() in running("turn.svg").stdout
    assert text("turn.svg") == draw.board(BOUNCED).svg
    assert running("game.html").exit_code == 0
    assert text("game.html") == draw.page(dip.Game.load("club.json"))


@pytest.mark.usefixtures("running")
def test_sealed_sheets_are_not_drawn(run):
    assert run("game", "adjudicate", "club.json", "--picture", "early.svg").exit_code == 2
    assert not Path("early.svg").exists()
    run("draw", "now.html", "--game", "club.json")
    assert text("now.html") == draw.page(dip.Game(dip.start(), id="club"))


@pytest.mark.parametrize(
    "picture", ["turn.gif", "no/turn.svg", "folder.svg", "game.svg", "sheets.svg", "a.png"]
)
def test_a_bad_picture_adjudicates_nothing_and_keeps_the_sheets(running, picture, monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    Path("folder.svg").mkdir()
    Path("game.svg").symlink_to("club.json")
    Path("sheets.svg").symlink_to("club.json.sheets")
    result = running(picture)
    assert (result.exit_code, result.stdout, dip.Game.load("club.json").resolutions) == (2, "", ())
    assert BOUNCED.explain() in running("turn.svg").stdout


def test_a_full_disk_loses_only_the_picture(running, monkeypatch):
    def fail(path, content):
        raise OSError(errno.ENOSPC, "No space left on device", str(path))

    monkeypatch.setattr(sys.modules["tabletop_rules.cli.game_turns"], "write_atomically", fail)
    result = running("turn.svg")
    assert (result.exit_code, dip.Game.load("club.json").state) == (2, BOUNCED.state)
    assert BOUNCED.explain() in result.stdout
    assert "adjudicated and saved, but turn.svg was not written: No space left" in result.stderr


@pytest.mark.parametrize("command", ["draw out.svg -", "adjudicate --picture out.svg"])
@pytest.mark.parametrize(
    ("options", "labels"), [("", "ja"), ("--labels code", "code"), ("--labels none", None)]
)
def test_labels_are_japanese_in_japanese_unless_chosen(run, command, options, labels):
    assert run(*command.split(), "--lang", "ja", *options.split(), input=BOUNCE).exit_code == 0
    assert text("out.svg") == draw.board(BOUNCED, lang="ja", labels=labels).svg


def test_labels_need_a_picture(run):
    assert "needs --picture" in run("adjudicate", "--labels", "en", input=BOUNCE).stderr


@pytest.mark.parametrize("options", ["", "--game club.json --phase S1901M"])
def test_a_sheet_can_be_drawn_without_its_results(drawn, options):
    expected = draw.board(dip.start(), orders={"FRANCE": ["A PAR - BUR"], "GERMANY": ["A MUN - BUR"]})
    assert drawn(f"out.svg - --unresolved {options}", BOUNCE) == expected.svg


@pytest.mark.parametrize(("key", "name"), [("ID", "club"), ("Id", "club"), ("id", 0)])
def test_the_id_is_found_as_the_readers_find_it(drawn, key, name):
    record = GAME.to_diplomacy_package()
    del record["id"]
    Path("more.jsonl").write_text(
        text("all.jsonl").splitlines()[0] + "\n" + json.dumps({key: name, **record})
    )
    assert drawn(f"out.svg --game more.jsonl --id {name}") == draw.board(GAME.state).svg
