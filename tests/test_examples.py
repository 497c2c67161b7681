import runpy

from helpers import ROOT, position, texts


def test_the_search_finds_the_supported_attack_and_beats_random_play(capsys):
    search = runpy.run_path(ROOT / "examples/one_turn_search.py", run_name="__main__")["search"]
    assert int(capsys.readouterr().out.split()[-1]) >= 7
    state = position("F1901M", FRANCE="A BUR, A PIC", GERMANY="A BEL")
    assert set(texts(search(state, "FRANCE", seed=1))) in (
        {"A BUR - BEL", "A PIC S A BUR - BEL"},
        {"A PIC - BEL", "A BUR S A PIC - BEL"},
        {"A BUR - MUN", "A PIC - BEL"},
    )


def test_the_harness_reports_each_problem_and_takes_the_second_reply(capsys):
    runpy.run_path(ROOT / "examples/language_model_harness.py", run_name="__main__")
    _, feedback, rulings = capsys.readouterr().out.split("\n\n")
    assert "line 5" in feedback
    assert "The unit in BRE has no order" in feedback
    assert "A PAR - MUN is illegal" in feedback
    assert [line.split(" succeeded")[0] for line in rulings.splitlines()] == [
        "A PAR - BUR",
        "A MAR S A PAR - BUR",
        "F BRE - MAO",
    ]
