import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from helpers import position

from tabletop_rules import diplomacy as dip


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
    for text in (Path("club.json").read_text().replace('"version": 2', '"version": 9'), '{"id": '):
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


@pytest.mark.parametrize("version", [1, 99])
def test_sheets_stored_by_version_1_are_played_and_newer_ones_refused(gm, version):
    stored = Path(__file__).parent / "version_1.json"
    Path("club.json").write_bytes(stored.read_bytes())
    with closing(sqlite3.connect("club.json.sheets")) as sheets:
        sheets.executescript(f"{stored.with_suffix('.sql').read_text()}PRAGMA user_version = {version};")
    if version == 1:
        assert "Handed in: France." in gm("status")
        gm("export", "out.json", "--secrets")
        assert "A MAR S A PAR - BUR succeeded" in gm("adjudicate", "--force")
    else:
        assert "written by a newer tabletop-rules" in gm("adjudicate", "--force", code=2)


def test_the_sender_is_told_what_a_correction_has_lost(gm, run):
    gm("new")
    gm("submit", sheet="A Par - Pic\nA Mar - Spa\nF Bre - Mao")
    result = run("game", "submit", "club.json", "--power", "France", input="A Par - Bur\nThanks!")
    assert not any(secret in result.stdout for secret in ("BUR", "SPA", "Thanks"))
    assert "  A PAR - BUR\n  Without an order: A MAR and F BRE.\n" in result.stderr
    assert "no longer count: A MAR - SPA and F BRE - MAO" in result.stderr
    assert "line 2: 'Thanks!'" in result.stderr
    assert gm("show", "--power", "仏").splitlines()[1:] == [
        "  A PAR - BUR",
        "  Without an order: A MAR and F BRE.",
    ]
    assert "Italy has handed in no sheet" in gm("show", "--power", "Italy")


def test_a_report_is_printed_again_as_it_was(gm):
    gm("new")
    assert "no phase has been played" in gm("report", code=2)
    reports = []
    for sheet in ("A Par - Bur", "A Bur - Bel"):
        gm("submit", sheet=sheet)
        reports.append(gm("adjudicate", "--force"))
    gm("concede", "France")
    assert [gm("report", "--phase", "s1901m"), gm("report")] == reports
    assert "has not been played yet" in gm("report", "--phase", "W1901A", code=2)


def test_a_concession_scores_as_a_solo_and_can_be_undone(gm):
    gm("new")
    assert "1. Italy: 3 centres" in gm("concede", "Italy")
    assert "Italy: 100.00" in gm("score")
    assert "エラー：ゲームは終了している" in gm("concede", "France", "--lang", "ja", code=2)
    assert "Waiting for" in gm("undo")


def autumn_retreat(attack, support, victim):
    """France has dislodged a German army. Each power owns its home centres."""
    state = position("F1902M", FRANCE=f"A {attack}, A {support}", GERMANY=f"A {victim}")
    orders = [f"A {attack} - {victim}", f"A {support} S A {attack} - {victim}"]
    dip.Game(state).play({"FRANCE": orders}).save("theirs.json")


@pytest.mark.parametrize("command", ["stop", "declare-draw", "concede Italy", "score"])
def test_nothing_is_ranked_before_the_autumns_centres_are_counted(gm, command):
    autumn_retreat("BUR", "TYR", "MUN")
    gm("new", "--from", "theirs.json")
    assert "MUN may change hands" in gm(*command.split(), code=2)
    gm("adjudicate", "--force")
    # France has four centres, as has Russia. The squares add up to 2 * 16 + 4 * 9 + 4 = 72.
    assert ("France: 22.22" if command == "score" else "France: 4 centres") in gm(*command.split())


def test_a_centre_that_only_a_retreat_could_take_counts_too(gm):
    autumn_retreat("PAR", "MAR", "BUR")
    gm("new", "--from", "theirs.json")
    assert "BEL may change hands" in gm("stop", code=2)


def test_a_game_may_end_in_an_autumn_retreat_that_cannot_change_the_count(gm):
    retreat = {"dislodged": {"GERMANY": ["A BUR"]}, "retreats": {"A BUR": ["MUN", "RUH"]}}
    dip.Game(position("F1902R", FRANCE="A BUR", **retreat)).save("theirs.json")
    gm("new", "--from", "theirs.json")
    assert "1. Russia: 4 centres" in gm("stop")


def test_the_position_after_the_turn_is_drawn_too(gm):
    gm("new")
    gm("adjudicate", "--force", "--picture", "turn.svg", "--position-picture", "next.svg")
    assert "Spring 1901" in Path("turn.svg").read_text("utf-8")
    assert "Fall 1901" in Path("next.svg").read_text("utf-8")


def test_missing_sheets_are_reported_until_a_new_one_is_handed_in(gm, run):
    gm("new")
    gm("submit", sheet="A Par - Bur")
    Path("club.json.sheets").unlink()
    for command in ("status", "adjudicate", "status", "submit"):
        assert (
            run("game", command, "club.json", input="A Par H").stderr.count("club.json.sheets is missing")
            == 1
        )
    assert not run("game", "status", "club.json").stderr


@pytest.mark.parametrize("name", ["棋" * 80 + ".json", "g" * 255])
def test_the_longest_file_names(run, name):
    run("game", "new", name)
    run("game", "submit", name, input="A Par - Bur")
    assert "A PAR - BUR succeeded" in run("game", "adjudicate", name, "--force").stdout


def in_a_process(*arguments, before="", **options):
    program = f"from tabletop_rules.cli import main; {before or 'pass'}; main()"
    return subprocess.run(
        [sys.executable, "-B", "-c", program, *arguments], stderr=subprocess.PIPE, **options
    )


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the size of files")
@pytest.mark.parametrize("room", [0, 6000])
def test_a_full_disk_leaves_no_half_made_game(gm, room):
    """6,000 bytes hold the game but not its sheets."""
    record = dip.Game(dip.start()).to_diplomacy_package()
    record["phases"][-1]["orders"]["FRANCE"] = ["A PAR - BUR"]
    Path("theirs.json").write_text(json.dumps(record))
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))"
    assert in_a_process("game", "new", "club.json", "--from", "theirs.json", before=limit).returncode == 2
    assert "Handed in: France." in gm("new", "--from", "theirs.json")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_report_that_cannot_be_written_is_not_lost(gm):
    gm("new")
    gm("submit", sheet="A Par - Bur")
    with Path("/dev/full").open("w") as full:
        done = in_a_process("game", "adjudicate", "club.json", "--force", stdout=full)
    assert done.returncode == 2
    [message] = done.stderr.decode().splitlines()
    assert "adjudicated and saved" in message
    assert "tabletop-rules game report club.json" in message
    assert "A PAR - BUR succeeded" in gm("report")


def test_a_redirected_stream_gets_utf_8_whatever_the_code_page(gm):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = in_a_process("game", "new", "club.json", "--lang", "ja", stdout=subprocess.PIPE, env=environment)
    assert "フランス" in done.stdout.decode("utf-8")
