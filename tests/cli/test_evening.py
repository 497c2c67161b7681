"""What a club needs of the `game` commands: lots, talk, a clock, a last year and a language."""

import json
import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from helpers import position

from tabletop_rules import diplomacy as dip


@pytest.fixture
def wait(monkeypatch):
    now = [1_000_000.0]
    monkeypatch.setattr(time, "time", lambda: now[0])

    def wait(minutes):
        now[0] += 60 * minutes

    return wait


def players(count):
    return [f"--player=P{number}" for number in range(count)]


def lots(text):
    return {name: re.split(", | and ", own) for name, own in re.findall(r"(P\d+) plays (.*)\.", text)}


@pytest.mark.parametrize(
    ("board", "shares"),
    [
        ("standard", "Austria England France Germany Italy Russia Turkey"),
        ("six_players", "Austria England France Germany Russia Turkey"),
        ("five_players", "Austria England France Russia Turkey"),
        ("standard", "Austria+France England Germany+Turkey Italy+Russia"),
        ("standard", "Austria+England+Germany France+Turkey Italy+Russia"),
        ("france_austria", "Austria France"),
    ],
)
def test_the_rulebooks_shares_are_drawn_by_lot(gm, board, shares):
    drawn = lots(gm("new", *players(len(shares.split()))))
    assert sorted(map("+".join, drawn.values())) == shares.split()
    assert (dip.Game.load("club.json").state.map.name, lots(gm("status"))) == (board, drawn)


def test_a_seed_repeats_the_lots(run):
    drawn = [
        lots(run("game", "new", f"{n}.json", *players(7), "--seed", str(n // 2)).stdout) for n in range(4)
    ]
    assert drawn[0] == drawn[1] != drawn[2] == drawn[3]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (players(1), "2 to 7 players, not 1"),
        (players(8), "2 to 7 players, not 8"),
        ([*players(4), "--map", "ancmed"], "4 players, but this map has 5"),
        (["--player=Ann", "--player= ａnn"], "a different name"),
        (["--player=A", "--player=\x1b[2J"], "printable"),
        (["--seed", "1"], "needs --player"),
        (["--last-year", "1900"], "cannot be 1900"),
        (["--talk-minutes", "nan"], "number of minutes"),
        (["--order-minutes", "-1"], "number of minutes"),
    ],
)
def test_a_game_that_cannot_be_is_not_begun(gm, options, words):
    assert words in gm("new", *options, code=2)
    assert not list(Path().iterdir())


def test_a_player_of_several_powers_hands_in_one_sheet(gm):
    gm("new", *players(4))
    assert "Handed in: Austria and France." in gm("submit", sheet="A Par - Bur\nA Vie - Gal")
    assert "--all" in gm("submit", sheet="A Mun - Bur\nA War - Gal", code=2)


def test_a_players_name_stands_for_their_one_power(gm):
    names = {"+".join(powers): name for name, powers in lots(gm("new", *players(4))).items()}
    assert "Handed in: England." in gm("submit", "--power", names["England"], sheet="F Lon - Nth")
    assert "plays Italy and Russia, so name" in gm("send", "--power", names["Italy+Russia"], "Hi", code=2)
    assert f"1. England ({names['England']}): 3 centres" in gm("concede", names["England"])


def test_a_players_name_stands_for_all_their_powers(gm):
    names = {"+".join(powers): name.lower() for name, powers in lots(gm("new", *players(4))).items()}
    mine = "--power", names["Italy+Russia"]
    gm("send", "--power", "France", "--to", "Russia", "One")
    gm("send", "--power", "France", "--to", "Turkey", "Hush")
    gm("send", "--power", "England", "--to", mine[1], "Two")
    assert gm("inbox", *mine).splitlines()[1:] == [
        *("France to Russia:", "  > One", "England to Italy and Russia:", "  > Two")
    ]
    gm("submit", *mine, sheet="A Rom - Apu\nA War - Gal")
    gm("submit", *mine, sheet="A War - Ukr")
    assert "orders of France, which" in gm("submit", *mine, sheet="A War - Sil\nA Par H", code=2)
    assert re.findall(r"A \w+ - \w+", gm("show", *mine)) == ["A ROM - APU", "A WAR - UKR"]
    assert "a draw between England, Italy and Russia" in gm("declare-draw", mine[1], "England")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (["declare-draw", "英"], "2か国以上"),
        (["report", "--phase", "秋"], "フェイズではない"),
        (["export", "out.json"], "書き出せない"),
        (["send", "--power", "英", "\udc82\udca0"], "文字コード"),
    ],
)
def test_a_japanese_game_master_is_refused_in_japanese(gm, command, words):
    gm("new", *players(6), "--lang", "ja")
    assert words in gm(*command, code=2)


@pytest.mark.parametrize("command", ["score", "report", "status"])
def test_a_missing_game_is_named(gm, command):
    assert "ゲームclub.jsonはない" in gm(command, "--lang", "ja", code=2)


def test_a_player_who_has_lost_a_power_talks_as_the_other(gm):
    names = {"+".join(powers): name for name, powers in lots(gm("new", *players(4))).items()}
    dip.Game(position("S1903M", ITALY="A ROM", FRANCE="A PAR", centers={"ITALY": ["ROM"]})).save("club.json")
    gm("send", "--power", names["Italy+Russia"], "--to", names["Austria+France"], "Still here")
    assert "Italy to France:" in gm("inbox", "--power", names["Austria+France"])


def test_the_sender_sees_a_message_whose_encoding_was_guessed(gm, run):
    gm("new")
    send = "game", "send", "club.json", "--power", "France"
    assert "read as cp932: '平和を望む。'" in run(*send, input="平和を望む。".encode("cp932")).stderr
    assert run(*send, input="平和を望む。".encode()).stderr == ""


def test_only_its_parties_read_a_private_message(gm):
    gm("new")
    shown = gm("send", "--power", "France", "--to", "Italy", "--to", "独", "Hush\nItaly to everybody:")
    gm("send", "--power", "Italy", sheet="平和を望む。\r\n \r\n".encode("cp932"))
    assert gm("inbox", "--power", "Germany").splitlines() == [
        "Spring 1901 movement",
        "France to Italy and Germany:",
        "  > Hush",
        "  > Italy to everybody:",
        "Italy to everybody:",
        "  > 平和を望む。",
    ]
    others = shown + gm("inbox", "--power", "Turkey") + gm("status") + Path("club.json").read_text("utf-8")
    assert ("Hush" in others, "Italy" in shown) == (False, False)
    assert [message.text for message in dip.Game.load("club.json").messages] == ["平和を望む。"]


def test_the_eliminated_and_the_neutral_do_not_talk_and_nobody_does_in_winter(gm):
    centers = {"FRANCE": ["PAR", "BRE"], "AUSTRIA": ["VIE"], "ITALY": ["ROM"]}
    dip.Game(position("F1901M", map="six_players", FRANCE="A PAR", centers=centers)).save("theirs.json")
    gm("new", "--from", "theirs.json")
    for power, cause in (("Turkey", "eliminated"), ("Italy", "neutral")):
        assert cause in gm("send", "--power", power, "Hello", code=2)
        assert cause in gm("send", "--power", "France", "--to", power, "Hello", code=2)
        assert cause in gm("inbox", "--power", power, code=2)
    gm("adjudicate", "--force")
    assert "no negotiation" in gm("send", "--power", "France", "Hello", code=2)
    assert gm("inbox", "--power", "France") == "There are no messages.\n"


def test_a_message_keeps_its_step_through_an_undo(gm):
    gm("new")
    gm("adjudicate", "--force")
    gm("send", "--power", "France", "public in autumn")
    gm("send", "--power", "France", "--to", "Italy", "private in autumn")
    gm("undo")
    gm("send", "--power", "Italy", "spring again")
    assert re.findall("^[IS].* (?:back|movement)$", gm("inbox", "--power", "Italy"), re.MULTILINE) == [
        "In a phase that was taken back",
        "Spring 1901 movement",
    ]
    gm("adjudicate", "--force")
    gm("export", "whole.json", "--secrets")
    steps = {"spring again": 0, "public in autumn": 1}
    for file, more in (("club.json", {}), ("whole.json", {"private in autumn": 1})):
        assert {message.text: message.step for message in dip.Game.load(file).messages} == steps | more


def test_talk_then_silence_then_the_deadline(gm, wait):
    assert "Talk ends in 20 min 0 s.\nOrders are due in 25 min 0 s." in gm("new", "--order-minutes", "5")
    wait(20)
    assert "Talk is over.\nOrders are due in 5 min 0 s." in gm("submit", sheet="A Par - Bur")
    assert "talk is over" in gm("send", "--power", "France", "Wait!", code=2)
    assert "still waiting for Austria" in gm("adjudicate", code=2)
    wait(5)
    assert "deadline has passed" in gm("submit", "--power", "France", sheet="A Par - Pic", code=2)
    report = gm("adjudicate")
    assert ("A PAR - BUR succeeded" in report, "Talk ends in 15 min 0 s." in report) == (True, True)
    wait(60)
    assert "Orders are due in 25 min 0 s." in gm("undo")


def test_the_game_master_moves_and_stops_the_clock(gm, wait):
    gm("new", "--talk-minutes", "10", "--order-minutes", "2.5")
    assert gm("extend", "5") == "Talk ends in 15 min 0 s.\nOrders are due in 17 min 30 s.\n"
    wait(16)
    assert "The clock is stopped." in gm("pause")
    wait(600)
    assert gm("resume") == "Talk is over.\nOrders are due in 1 min 30 s.\n"
    wait(30)
    assert gm("extend", "3") == "Talk is over.\nOrders are due in 3 min 0 s.\n"
    gm("submit", sheet="A Par - Bur")


def test_without_a_clock_nothing_is_ever_late(gm, wait):
    gm("new")
    wait(1_000_000)
    gm("send", "--power", "France", "Hello")
    assert "due" not in gm("submit", sheet="A Par - Bur") + gm("status")
    assert "still waiting" in gm("adjudicate", code=2)
    assert "no clock" in gm("pause", code=2)


def test_the_game_ends_once_the_last_autumns_retreats_are_done(gm):
    dip.Game(position("F1902M", FRANCE="A BUR, A TYR", GERMANY="A MUN")).save("theirs.json")
    assert "ends after the autumn of 1902" in gm("new", "--from", "theirs.json", "--last-year", "1902")
    gm("submit", sheet="A Bur - Mun\nA Tyr S A Bur - Mun")
    assert "The game is over" not in gm("adjudicate", "--force")
    report = gm("adjudicate", "--force")
    assert "1902 was its last year.\n1. France: 4 centres" in report
    assert ("Next:" in report, gm("report")) == (False, report)
    assert dip.Game.load("club.json").ending == dip.Ending("stopped")
    assert gm("undo").startswith("Taken back: Fall 1902 retreats.")
    assert gm("adjudicate", "--force") == report


def test_the_last_year_need_not_have_a_winter_or_be_a_year_of_the_calendar(gm):
    gm("new", "--map", "hundred", "--last-year", "1440")
    reports = [gm("adjudicate", "--force")]
    while "The game is over" not in reports[-1]:
        reports.append(gm("adjudicate", "--force"))
    assert str(dip.Game.load("club.json").resolutions[-1].before.phase) == "F1435M"


def test_a_game_remembers_its_language(gm, run):
    gm("new", "--lang", "ja")
    assert "未提出" in gm("status")
    assert "エラー" in gm("adjudicate", code=2)
    assert "Waiting for" in gm("status", "--lang", "en")
    assert "問題はない" in run("check", "--game", "club.json", input="A Par H").stdout
    assert "未提出" in run("game", "new", "next.json", "--from", "club.json").stdout
    Path("club.json").unlink()
    assert "Waiting for" in gm("new")


@pytest.mark.parametrize("value", ["{", "[]", '{"lang": "fr"}', '{"began": "now"}'])
def test_damaged_settings_are_named(gm, value):
    gm("new", "--order-minutes", "5")
    for rows, words in (("name != 'game'", "the clock"), ("name = 'game'", "settings")):
        with closing(sqlite3.connect("club.json.sheets")) as store, store:
            store.execute(f"UPDATE settings SET value = ? WHERE {rows}", [value])
        assert f"{words} is damaged" in gm("status", code=2)


def test_a_command_that_dies_between_its_two_writes_loses_nothing(gm, wait, monkeypatch):
    gm("new", "--order-minutes", "5")
    gm("send", "--power", "France", "--to", "Italy", "Hush")
    gm("submit", sheet="A Par - Bur")
    wait(10)
    before = gm("status"), gm("inbox", "--power", "Italy")
    with monkeypatch.context() as patch:
        patch.setattr(dip.Game, "save", lambda *_: (_ for _ in ()).throw(OSError(28, "full")))
        gm("adjudicate", "--force", code=2)
        gm("send", "--power", "France", "Never sent", code=2)
    assert (gm("status"), gm("inbox", "--power", "Italy")) == before
    assert "A PAR - BUR succeeded" in gm("adjudicate", "--force")
    assert json.loads(Path("club.json").read_text("utf-8"))["messages"] == []
