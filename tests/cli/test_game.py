import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tabletop_rules import diplomacy as dip


@pytest.fixture
def gm(run):
    def gm(command, *arguments, sheet=None, code=0):
        result = run("game", command, "club.json", *arguments, input=sheet)
        assert result.exit_code == code, result.stderr
        return result.stdout if code == 0 else result.stderr

    return gm


def test_three_years_with_a_retreat_builds_a_late_correction_and_an_undo(gm, run):
    def turn(france=None, austria=None):
        for power, sheet in (("France", france), ("Austria", austria)):
            if sheet:
                gm("submit", "--power", power, sheet=sheet)
        return gm("adjudicate")

    assert "Waiting for: Austria and France." in gm("new", "--map", "france_austria")
    turn("Par-Bur, Mar-Pie, Bre-Mao", "Vie-Tyr, Bud-Ser, Tri-Alb")
    assert "France may build 1 unit in BRE, MAR or PAR." in turn("Mao-Por, Bur-Mun", "Tyr-Mun, Alb-Gre")
    turn("Build A Par", "Build A Vie, A Bud")
    gm("submit", sheet="France: Bur-Bel")
    report = turn("Bur-Mun, Par-Bur", "Vie-Boh")
    assert ("A BUR - MUN succeeded" in report, "BEL" in report) == (True, False)
    assert "France must retreat A MUN to" in turn("Bur-Bel", "Boh-Mun, Tyr S Boh-Mun")
    assert "France captures BEL and KIE." in turn("Mun-Kie")
    assert "All orders are in." in gm("undo")
    assert "France captures BEL and BER." in turn("Mun-Ber")
    turn("Build F Bre\nWaive", "Build F Tri")
    assert "No orders came from Austria and France." in gm("adjudicate", "--force")
    assert "Next: Winter 1903 adjustments." in gm("adjudicate", "--force")
    assert "a draw between Austria and France" in gm("declare-draw")
    assert gm("score", "--system", "draw-size") == "draw-size\nAustria: 50.00\nFrance: 50.00\n"
    assert "the game is over" in gm("submit", sheet="France: Waive", code=2)
    assert run("replay", "club.json").stdout == "1 passed (9 steps), 0 failed\n"
    assert "Waiting for: France." in gm("undo")
    assert "stopped by the game master" in gm("stop")


def test_no_order_shows_before_the_reveal(gm):
    gm("new")
    shown = (
        gm("submit", sheet="A Par - Bur")
        + gm("status")
        + gm("adjudicate", code=2)
        + gm("status", "--lang", "ja")
    )
    assert "Handed in: France." in shown
    assert not any(word in shown + Path("club.json").read_text() for word in ("BUR", "ブルゴーニュ"))


def test_a_refused_sheet_leaves_the_earlier_one(gm):
    gm("new")
    gm("submit", sheet="A Par - Bur")
    assert "line 1" in gm("submit", sheet="A Par - Bux", code=2)
    assert "the game is in S1901M" in gm("submit", sheet="Fall 1901\nA Par - Pic", code=2)
    assert "--all" in gm("submit", sheet="A Par - Pic\nA Mun - Bur", code=2)
    assert "A PAR - BUR succeeded" in gm("adjudicate", "--force")


def test_a_bare_heading_among_several_wipes_no_sheet(gm):
    gm("new")
    gm("submit", "--all", sheet="France\nA Par - Bur\nAustria\nA Vie - Tyr")
    assert gm("submit", "--all", sheet="France\nA Par - Pic\nAustria").count("in place of the earlier") == 1
    assert "A VIE - TYR succeeded" in gm("adjudicate", "--force")
    gm("submit", sheet="A Pic - Bel")
    assert gm("undo").startswith(
        "Taken back: Spring 1901 movement.\nThe sheets for the phase after it are set aside"
    )


def test_commands_at_once_lose_no_sheet(gm):
    gm("new")
    command = [
        sys.executable,
        "-c",
        "from tabletop_rules.cli import main; main()",
        "game",
        "submit",
        "club.json",
    ]
    running = []
    for power, units in dip.start().units.items():
        Path(power).write_text(f"{units[0]} H")
        running.append(subprocess.Popen([*command, power], stdout=subprocess.DEVNULL))
    assert [process.wait() for process in running] == [0] * 7
    assert "All orders are in." in gm("status")


def test_no_command_harms_a_file_that_it_cannot_use(gm):
    assert "there is no game" in gm("status", code=2)
    gm("new")
    assert "already exists" in gm("new", code=2)
    assert "nothing to undo" in gm("undo", code=2)
    assert "already exists" in gm("export", "club.json", code=2)
    for text in (Path("club.json").read_text().replace('"version": 1', '"version": 9'), '{"id": '):
        Path("club.json").write_text(text)
        gm("adjudicate", "--force", code=2)
        assert Path("club.json").read_text() == text


def test_a_game_goes_on_from_another_programs_file_and_back(gm):
    record = dip.Game(dip.start()).play({"FRANCE": ["A PAR - BUR"]}).to_diplomacy_package()
    record["phases"][-1]["orders"]["FRANCE"] = ["A BUR - BEL"]
    Path("theirs.json").write_text(json.dumps(record))
    assert "Handed in: France." in gm("new", "--from", "theirs.json")
    assert "BEL" not in Path("club.json").read_text()
    gm("adjudicate", "--force")
    gm("export", "out.json")
    assert json.loads(Path("out.json").read_text())["phases"][-1]["state"]["builds"]["FRANCE"]["count"] == 1


@pytest.mark.parametrize("version", [1, 2])
def test_sheets_stored_by_version_1_are_played_and_newer_ones_refused(gm, version):
    stored = Path(__file__).parent / "version_1.json"
    Path("club.json").write_bytes(stored.read_bytes())
    with closing(sqlite3.connect("club.json.sheets")) as sheets:
        sheets.executescript(f"{stored.with_suffix('.sql').read_text()}PRAGMA user_version = {version};")
    if version == 1:
        assert "A MAR S A PAR - BUR succeeded" in gm("adjudicate", "--force")
    else:
        assert "written by a newer tabletop-rules" in gm("adjudicate", "--force", code=2)
