"""The game commands show a secret only to its owner, and lose none."""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tabletop_rules import Message
from tabletop_rules import diplomacy as dip

TALK = (
    dip.Game(dip.start())
    .with_messages([Message("FRANCE", "ITALY", "secret one"), Message("ITALY", None, "public one")])
    .play({})
    .with_messages([Message("ITALY", None, "public two"), *[Message("ITALY", "FRANCE", "secret two")] * 2])
)
WITH_PENDING = TALK.to_dict() | {"pending": {"FRANCE": ["A PAR - BUR"]}}


def said(file):
    return [message.text for message in dip.Game.load(file).messages]


def assert_only_the_store_has_secrets(gm):
    gm("export", "public.json")
    for file in ("club.json", "public.json"):
        assert said(file) == ["public one", "public two"]
        assert "A PAR - BUR" not in Path(file).read_text()
    gm("export", "whole.json", "--secrets")
    whole = dip.Game.load("whole.json")
    assert [(message.text, message.recipients, message.step) for message in whole.messages] == [
        (message.text, message.recipients, message.step) for message in TALK.messages
    ]
    assert dict(whole.pending) == {"FRANCE": ("A PAR - BUR",)}
    assert sys.platform == "win32" or Path("whole.json").stat().st_mode & 0o077 == 0


def test_a_game_that_goes_on_from_a_record_keeps_its_secrets_in_the_store(gm, run):
    Path("theirs.json").write_text(json.dumps(WITH_PENDING))
    assert "private messages are kept in" in run("game", "new", "club.json", "--from", "theirs.json").stderr
    assert_only_the_store_has_secrets(gm)


def test_a_game_that_goes_on_from_one_of_ours_takes_its_secrets_along(gm, run):
    Path("theirs.json").write_text(json.dumps(WITH_PENDING))
    run("game", "new", "first.json", "--from", "theirs.json")
    gm("new", "--from", "first.json")
    assert_only_the_store_has_secrets(gm)


def test_secrets_that_a_game_file_already_holds_leave_it_with_the_first_change(gm, run):
    Path("club.json").write_text(json.dumps(WITH_PENDING))
    assert "Handed in: France." in gm("status")
    assert "were left out" in run("game", "export", "club.json", "early.json").stderr
    assert (said("early.json"), "secret one" in said("club.json")) == (["public one", "public two"], True)
    gm("stop")
    gm("undo")
    assert_only_the_store_has_secrets(gm)
    Path("club.json").write_text(json.dumps(WITH_PENDING))
    gm("submit", "--power", "France", sheet="A Par - Pic")
    assert said("club.json") == ["public one", "public two"]
    assert "A PAR - PIC succeeded" in gm("adjudicate", "--force")


def test_an_undo_keeps_every_message(gm):
    TALK.save("theirs.json")
    gm("new", "--from", "theirs.json")
    gm("undo")
    assert said("club.json") == ["public one", "public two"]
    gm("export", "whole.json", "--secrets")
    assert said("whole.json") == said("theirs.json")


def test_only_a_named_sender_replaces_a_sheet_and_sees_what_it_held(gm, run):
    gm("new")
    gm("submit", "--power", "France", sheet="A Mar - Spa")
    for sheet in ("A Par H", "France: A Par H"):
        refusal = gm("submit", "--accept", sheet=sheet, code=2)
        assert ("--power" in refusal, "SPA" in refusal) == (True, False)
    assert "A MAR - SPA" in gm("show", "--power", "France")
    output = run("game", "submit", "club.json", "--all", input="A Par H").output
    assert ("in place of the earlier" in output, "SPA" in output) == (True, False)


@pytest.mark.parametrize("sheet", ["", "Hello!\nThanks", "France", "France\nlet me think about it"])
@pytest.mark.parametrize("flag", ["--power=France", "--all"])
def test_a_message_without_orders_wipes_no_sheet(gm, sheet, flag):
    gm("new")
    gm("submit", sheet="A Mar - Spa")
    gm("submit", flag, "--accept", sheet=sheet, code=2)
    assert "A MAR - SPA" in gm("show", "--power", "France")


def test_a_first_sheet_without_orders_must_name_its_power(gm):
    gm("new")
    assert "holds no orders" in gm("submit", "--power", "France", sheet="Hello!", code=2)
    assert "Handed in: France." in gm("submit", "--power", "France", sheet="France")


@pytest.mark.parametrize("damaged", ['["A PAR - BUR", "A MAR - SPAX"]', '["A PAR - BUR", "A MAR - SPA', "7"])
def test_a_damaged_sheet_is_not_quoted_and_can_be_replaced(gm, damaged):
    gm("new")
    gm("submit", sheet="A Par - Bur")
    with closing(sqlite3.connect("club.json.sheets")) as store, store:
        store.execute("UPDATE sheets SET orders = ?", [damaged])
    assert "Handed in: France and Germany." in gm("submit", sheet="A Mun H")
    refusal = gm("adjudicate", "--force", code=2)
    assert ("sheet of France cannot be read" in refusal, "SPA" in refusal) == (True, False)
    gm("submit", "--power", "France", sheet="A Par - Pic")
    assert "A PAR - PIC succeeded" in gm("adjudicate", "--force")


def test_a_game_that_was_moved_without_its_store_loses_no_sheet(gm, run):
    gm("new")
    gm("submit", sheet="A Par - Bur")
    Path("club.json").rename("moved.json")
    assert "nothing was adjudicated" in run("game", "adjudicate", "moved.json", "--force").stderr
    result = run("game", "new", "club.json")
    [earlier] = Path().glob("earlier-*.sheets")
    assert (earlier.name in result.stderr, "Handed in" in result.stdout) == (True, False)
    assert sys.platform == "win32" or earlier.stat().st_mode & 0o077 == 0
    earlier.replace("moved.json.sheets")
    assert "A PAR - BUR succeeded" in run("game", "adjudicate", "moved.json", "--force").stdout
