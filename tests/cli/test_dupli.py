import json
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
    for words in ("may not be played together", "1から16の番号", "あなたは練兵と練兵を出した。"):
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
