"""No command plays a sheet with text that it did not use, unless a person takes it as read."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SHEET = "A Mar - Spa\nA Par - Bur (unless Germany objects)\n"


@pytest.mark.parametrize(
    ("lang", "order", "heading"), [("en", "A MAR - SPA", "not used"), ("ja", "スペイン", "使わなかった文")]
)
def test_without_a_terminal_a_sheet_is_shown_and_not_stored(gm, run, lang, order, heading):
    gm("new")
    result = run("game", "submit", "club.json", "--lang", lang, input=SHEET)
    assert (result.exit_code, result.stdout) == (2, "")
    assert all(words in result.stderr for words in (order, heading, "unless Germany objects", "--accept"))
    assert "Handed in" not in gm("status")


def test_accept_takes_it_as_read_and_tells_only_the_sender_what_was_not_used(gm, run):
    gm("new")
    result = run("game", "submit", "club.json", "--accept", input=SHEET)
    assert ("Germany objects" in result.stderr, "objects" in result.stdout) == (True, False)
    assert all(order in gm("show", "--power", "France") for order in ("A MAR - SPA", "A PAR - BUR"))


def test_accept_leaves_out_what_was_set_aside(gm):
    gm("new")
    sheet = "A Par - Pic\n\n> A Par - Bur\n> A Mar - Spa"
    assert "> A Mar - Spa" in gm("submit", sheet=sheet, code=2)
    gm("submit", "--accept", sheet=sheet)
    shown = gm("show", "--power", "France")
    assert ("A PAR - PIC" in shown, "SPA" in shown) == (True, False)


def test_the_end_of_a_long_remark_is_shown(gm):
    gm("new")
    sheet = f"A Mar - Spa\nA Par - Bur\n(unless Germany objects {'and so on ' * 30}but cancel it)"
    assert "but cancel it" in gm("submit", sheet=sheet, code=2)


@pytest.mark.parametrize("line", ["F Bre - Madrid", "A Mar - Pie", "Germany: A Mun H\nFrance:"])
def test_accept_does_not_take_an_unreadable_order_a_conflict_or_another_powers_order(gm, line):
    gm("new")
    assert "not taken" in gm("submit", "--accept", "--power", "France", sheet=f"{line}\n{SHEET}", code=2)
    assert "Handed in" not in gm("status")


@pytest.mark.parametrize(
    "command", ["adjudicate --picture out.svg", "adjudicate --picture out.svg --lenient", "draw out.svg -"]
)
def test_other_commands_need_the_same_consent(run, command):
    result = run(*command.split(), input=SHEET)
    assert (result.exit_code, result.stdout, Path("out.svg").exists()) == (2, "", False)
    assert "--accept" in result.stderr
    assert "unless Germany objects" in run(*command.split(), "--accept", input=SHEET).stderr
    assert "A MAR - SPA succeeded" in Path("out.svg").read_text("utf-8")


def test_two_sheets_that_disagree_are_a_conflict(gm, run):
    Path("old.txt").write_text("A Par - Bur\nF Stp - Bot")
    Path("new.txt").write_text("A Par - Pic\nF Stp/sc - Bot")
    gm("new")
    for command in (["adjudicate"], ["draw", "out.svg"], ["game", "submit", "club.json", "--all"]):
        result = run(*command, "old.txt", "new.txt", "--accept")
        assert result.exit_code == 2
        assert "new.txt orders A PAR - PIC, but old.txt orders A PAR - BUR" in result.stderr
        assert "STP" not in result.stderr
    report = run("adjudicate", "old.txt", "new.txt", "--lenient").stdout
    assert (report.count("F STP/SC - BOT"), "A PAR - BUR succeeded" in report) == (1, False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("piped", "answer", "taken"),
    [(False, "y\n", True), (True, "はい\n", True), (True, "\n", False), (False, "\x04", False)],
)
def test_a_terminal_is_asked_even_if_the_sheet_is_piped(gm, piped, answer, taken):
    gm("new")
    Path("sheet.txt").write_text(SHEET)
    ours, theirs = os.openpty()
    program = "import fcntl, termios; fcntl.ioctl(2, termios.TIOCSCTTY); "  # Makes it the child's /dev/tty.
    program += "from tabletop_rules.cli import main; main()"
    command = [sys.executable, "-Xutf8", "-c", program, "game", "submit", "club.json"]
    with (
        Path("sheet.txt").open() as sheet,
        subprocess.Popen(
            command if piped else [*command, "sheet.txt"],
            stdin=sheet if piped else theirs,
            stderr=theirs,
            start_new_session=True,
        ) as process,
    ):
        os.close(theirs)
        shown = b""
        while b"[y/N]" not in shown:
            shown += os.read(ours, 1000) or pytest.fail(f"there was no question in {shown!r}")
        waiting = gm("status")  # The game is not locked while the question stands.
        os.write(ours, answer.encode())
    os.close(ours)
    assert (b"A MAR - SPA" in shown, b"unless Germany objects" in shown) == (True, True)
    assert "Handed in" not in waiting
    assert (process.returncode, "Handed in: France." in gm("status")) == (0 if taken else 2, taken)
