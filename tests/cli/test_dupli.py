import json
import os
import re
import select
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("options", [[], ["--players", 4, "--deal", "chaos"], ["--bot", "random"]])
def test_a_whole_game(run, options):
    first, again = (run("dupli", "play", "--seed", 1, *options, input="1\n" * 12) for _ in "12")
    assert (first.exit_code, first.stdout) == (0, again.stdout)
    assert first.stdout.count("Scores:") == 4
    assert ("Bot 1 holds" in first.stdout) == ("chaos" not in options)


def test_a_wrong_answer_is_explained_and_asked_again(run):
    answers = "善政 悪政\n0\n練兵と練兵\n" + "1\n" * 12
    result = run("dupli", "play", "--bot", "random", "--lang", "ja", input=answers)
    assert result.exit_code == 0
    for words in ("一緒には出せません。\n出す2枚", "1から16の番号", "あなたは練兵と練兵を出した。"):
        assert words in result.stdout


def test_solve_the_balanced_game(run):
    assert "0.510937  Drill + Benevolence" in run("dupli", "solve").stdout


def test_solve_a_state_from_a_file(run):
    hands = [["TYRANNY"] * 3, ["DRILL"] * 3]
    Path("state.json").write_text(json.dumps({"round": 4, "hands": hands, "scores": [6, 6], "remainder": 0}))
    solution = json.loads(run("dupli", "solve", "state.json", "--json").stdout)
    assert solution["value"] == 1
    assert solution["strategies"][1] == [{"play": ["DRILL", "DRILL"], "probability": 1}]
    Path("state.json").write_text("[]")
    assert run("dupli", "solve", "state.json").exit_code == 2


def test_people_who_always_tie(run):
    rounds = ["drill drill", "tyranny tyranny", "benevolence benevolence", "patriotism charge"]
    result = run("dupli", "play", "--humans", 3, "--name", "Aki", input="".join(f"{p}\n" * 3 for p in rounds))
    assert result.exit_code == 0
    for words in (
        "Charge       3 (-2)",
        "Aki, Player 2 and Player 3 tied and took 2 cards each.",
        "Drill 6/6, Tyranny 6/6, Benevolence 0/6,\n               Patriotism 0/3, Charge 0/3, Revolution 0/3",
        "The game is a draw between Aki, Player 2 and Player 3.",
    ):
        assert words in result.stdout
    assert result.output.splitlines()[-1].startswith("To play this same game again, add --seed ")


@pytest.mark.parametrize(("deal", "seeds"), [("balanced", (1, 1)), ("chaos", (1, 2))])
def test_the_output_before_the_reveal_depends_on_no_secret(run, deal, seeds):
    first, second = (
        run("dupli", "play", "--humans", 2, "--deal", deal, "--seed", seed, input=answers)
        for seed, answers in zip(seeds, ("charge charge\n1\n", "99\n2\n"), strict=True)
    )
    assert "Player 1 has put two cards face down." in first.stdout
    assert (first.exit_code, first.stdout) == (1, second.stdout)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("", 1),
        ("--humans 2 --deal chaos", 1),
        ("--players 3 --bot equilibrium", 2),
        ("--players 2 --humans 3", 2),
        ("--humans 1 --name 春 --name 秋", 2),
        ("--name 春 --name 春", 2),
        ("--players 5", 2),
        ("--deal 1", 2),
        ("--seed 種", 2),
        ("--seed", 2),
        ("--colour", 2),
        ("余分", 2),
    ],
)
def test_mistakes_and_aborts_are_in_japanese(run, options, code):
    answers = "剣 盾\n練兵\n特攻命令 特攻命令\n善政 悪政\n99\n？\n"
    result = run("dupli", "play", "--lang", "ja", "--bot", "random", *options.split(), input=answers)
    assert result.exit_code == code
    assert ("エラー：" if code == 2 else "中断しました") in result.stderr
    assert not re.findall("[A-Za-z]+", re.sub("--[a-z]+( [a-z]+)?|balanced、chaos", "", result.output))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_a_hidden_hand_only_on_the_alternate_screen_and_echoes_nothing():
    ours, theirs = os.openpty()
    command = [sys.executable, "-c", "from tabletop_rules.cli import main; main()", "dupli", "play"]
    streams, shown = dict.fromkeys(("stdin", "stdout", "stderr"), theirs), b""
    options, env = ["--humans", "2", "--deal", "chaos"], {**os.environ, "TERM": "xterm"}
    with subprocess.Popen([*command, *options], **streams, env=env, start_new_session=True) as process:
        try:
            steps = [(b"1, press", b""), (b"hidden): ", b"xyzzy"), (b"names.\r\nPlayer 1, play", b"1")]
            for prompt, answer in [*steps, (b"2, press", b"")]:
                while prompt not in shown:
                    assert select.select([ours], [], [], 60)[0], shown
                    shown += os.read(ours, 4096)
                os.write(ours, answer + b"\n")
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
    before, private, after = re.split(rb"\x1b\[\?1049[hl]", shown)
    assert b"Player 1 holds" in private
    assert not re.search(rb"holds| \+ ", before + after)
    assert b"xyzzy" not in shown
