import runpy

import numpy as np
from helpers import ROOT, position, texts

from tabletop_rules import diplomacy as dip


def test_a_little_self_play_beats_random_players():
    example, rng = runpy.run_path(ROOT / "examples/train_self_play.py"), np.random.default_rng(1)
    mean, error = example["against_random"](example["train"](12, rng, games=32), rng, games=70)
    assert mean - 4 * error > 1 / 7


def test_the_search_finds_the_supported_attack_and_beats_random_play(capsys):
    search = runpy.run_path(ROOT / "examples/one_turn_search.py", run_name="__main__")["search"]
    assert int(capsys.readouterr().out.split()[-1]) >= 7
    state = position("F1901M", FRANCE="A BUR, A PIC", GERMANY="A BEL")
    assert set(texts(search(state, "FRANCE", seed=1))) in (
        {"A BUR - BEL", "A PIC S A BUR - BEL"},
        {"A PIC - BEL", "A BUR S A PIC - BEL"},
        {"A BUR - MUN", "A PIC - BEL"},
    )


def test_the_harness_asks_again_until_a_reply_has_no_problem(capsys):
    harness = runpy.run_path(ROOT / "examples/language_model_harness.py", run_name="__main__")
    first, second, third, rulings, game = capsys.readouterr().out.split("-" * 40 + "\n")
    for prompt, reply in zip((second, third), harness["REPLIES"], strict=False):
        assert prompt.startswith(first)
        assert reply in prompt
    assert "line 5" in second
    assert "The unit in BRE has no order" in second
    assert "A PAR - MUN is illegal" in second
    assert "is free text" in third
    assert [line.split(" succeeded")[0] for line in rulings.splitlines()] == [
        "A PAR - BUR",
        "A MAR S A PAR - BUR",
        "F BRE - MAO",
    ]
    assert first.startswith(dip.describe(dip.start(), "FRANCE"))
    [played] = harness["match"].games
    assert repr(played.to_game()) in game
    assert played.state.winner or played.state.phase.year == 2001
    assert not played.failures
    assert {str(order)[-2:] for step in played.orders for order in step.get("AUSTRIA", ())} > {" D"}


def test_a_table_is_kept_in_sqlite_between_requests(capsys):
    runpy.run_path(ROOT / "examples/table_in_sqlite.py", run_name="__main__")
    messages, ruling = capsys.readouterr().out.splitlines()
    assert messages == "[('FRANCE', 'Shall we leave Burgundy empty?')] []"
    assert ruling.startswith("A PAR - BUR failed")


def test_the_harness_never_plays_a_reply_that_changes_its_mind():
    harness = runpy.run_path(ROOT / "examples/language_model_harness.py")
    assert harness["ask_for_orders"](lambda _: harness["REPLIES"][1], dip.start(), "FRANCE") == ()
