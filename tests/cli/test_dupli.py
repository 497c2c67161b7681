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


def test_a_hint_lists_the_options_by_their_numbers_best_first(run):
    lines = run("dupli", "play", input="hint\n").stdout.splitlines()
    first = lines.index("Exact chances of winning, against perfect play (a draw counts half):") + 1
    best = {re.match(r" +(\d+)\. .*? (\S+%)", line).groups() for line in lines[first : first + 3]}
    # The three pairs of the equilibrium each keep the fair game at one half.
    assert best == {("3", "50.0%"), ("7", "50.0%"), ("11", "50.0%")}


def test_the_review_names_each_persons_costliest_choice(run):
    # Aki and Ben tie three rounds. Then both hold Drill, Drill and Charge, and Charge with a Drill is best.
    rounds = ["tyranny tyranny", "benevolence benevolence", "patriotism revolution"]
    answers = "".join(f"{pair}\n" * 2 for pair in rounds) + "drill drill\ndrill charge\n"
    output = run("dupli", "play", "--name", "Aki", "--name", "Ben", input=answers).stdout
    aki, ben = output.split("Ben wins the game.\n\n")[1].split("\n\n")
    assert aki.splitlines() == [
        "Aki: by what you could know, your costliest choice was the pair in round 4.",
        "Exact chances of winning, against perfect play (a draw counts half):",
        "  You chose Drill + Drill (0.0%).",
        "  The best was Drill + Charge (50.0%).",
    ]
    assert ben.startswith("Ben: ")
    assert "round 4" not in ben


def test_a_whole_game_with_hints_is_in_japanese(run):
    options = ["--players", 3, "--memory", "--lang", "ja", "--seed", 1]
    result = run("dupli", "play", *options, input="1\n1\nヒント\n" + "1\n" * 9)
    assert result.exit_code == 0
    assert "推定の勝率" in result.stdout
    assert not re.findall("[A-Za-z]+", result.stdout)


def test_a_hint_is_not_printed_where_others_could_read_a_hidden_hand_from_it(run):
    for options in (["--deal", "chaos"], ["--memory"]):
        output = run("dupli", "play", "--humans", 2, *options, input="hint\n").stdout
        assert "There is no hint here" in output
        assert "%" not in output


def test_under_the_memory_rule_nothing_shows_the_cards_of_earlier_rounds(run):
    second_rounds = {}
    for seed in range(12):
        options = ["--memory", "--bot", "random", "--seed", seed]
        output = run("dupli", "play", *options, input="patriotism charge\n?\nhint\n").stdout
        assert not re.search("holds|Played so far", output)
        if "Scores: Player 4, Bot 1 0. Remainder: 0." in output:
            second_rounds[re.search("Bot 1 played .*", output)[0]] = output.split("Scores:")[1]
    assert len(second_rounds) > 2
    [shown] = set(second_rounds.values())
    assert "Estimated chances" in shown


def in_a_terminal(options, steps):
    """Answer each prompt in turn. Returns what was shown on the main screen, and on the alternate one."""
    ours, theirs = os.openpty()
    command = [sys.executable, "-c", "from tabletop_rules.cli import main; main()", "dupli", "play"]
    streams, shown, seen = dict.fromkeys(("stdin", "stdout", "stderr"), theirs), b"", 0
    env = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(
        [*command, *options.split()], **streams, env=env, start_new_session=True
    ) as process:
        try:
            for prompt, answer in steps:
                while prompt not in shown[seen:]:
                    assert select.select([ours], [], [], 60)[0], shown
                    shown += os.read(ours, 4096)
                seen = len(shown)
                os.write(ours, answer + b"\n")
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
    parts = re.split(rb"\x1b\[\?1049[hl]", shown)
    return b"".join(parts[::2]), b"".join(parts[1::2])


needs_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@needs_a_terminal
def test_a_terminal_shows_a_hidden_hand_and_its_hint_only_on_the_alternate_screen_and_echoes_nothing():
    steps = [(b"screen. ", b""), *((b"hidden): ", answer) for answer in (b"xyzzy", b"hint", b"1"))]
    main, private = in_a_terminal("--humans 2 --deal chaos", [*steps, (b"2, press", b"")])
    assert b"Player 1 holds" in private
    assert b"%" in private
    assert not re.search(rb"holds| \+ |%", main)
    assert b"xyzzy" not in main + private


@needs_a_terminal
def test_under_the_memory_rule_a_round_and_a_hint_for_a_target_are_wiped():
    steps = [
        (b"begin the round. ", b""),
        *[(b"screen. ", b""), (b"hidden): ", b"drill benevolence")],
        *[(b"screen. ", b""), (b"hidden): ", b"tyranny charge")],
        *[(b"your Benevolence: ", b"hint"), (b"screen. ", b""), (b"hide the hint. ", b"")],
        *[(b"your Benevolence: ", b"2"), (b"these cards face down. ", b""), (b"begin the round. ", b"")],
    ]
    main, private = in_a_terminal("--humans 2 --memory", steps)
    assert b"Scores: Player 1 4, Player 2 0." in main
    assert not re.search(rb"Player \d (played|holds|used)|%", main)
    for page in private.split(b"\x1b[H\x1b[J"):
        assert not (re.search(rb"holds|%", page) and re.search(rb"Player \d played", page))
    assert b"Player 2 played Tyranny and Charge." in private.split(b"hide the hint")[1]
