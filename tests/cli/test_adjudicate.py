import json
from pathlib import Path

from helpers import ROOT

from tabletop_rules import diplomacy as dip

EXAMPLE = ROOT / "examples/spring-1901.txt"


def test_the_example_sheet(run):
    result = run("adjudicate", EXAMPLE)
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Germany\n  A MUN - BUR failed: its attack of 1 did not beat A PAR - BUR" in result.stdout
    assert result.stdout.endswith("Next: Fall 1901 movement.\n")


def test_a_game_goes_on_from_its_steps(run):
    step = json.loads(run("adjudicate", EXAMPLE, "--json").stdout)
    assert step["results"]["GERMANY"] == ["fails", "succeeds", "succeeds"]
    Path("game.json").write_text(json.dumps({**dip.start().to_dict(), "steps": [step]}))
    Path("fall.txt").write_text("FRANCE\nA BUR - BEL\n")
    report = run("adjudicate", "fall.txt", "--game", "game.json").stdout
    assert "France captures BEL." in report
    assert "France may build 1 unit in BRE or PAR." in report


def test_every_problem_is_listed_and_nothing_is_resolved(run):
    Path("sheet.txt").write_text("France:\nA PAR - BUX\nA MAR H\nF BRE -\n")
    result = run("adjudicate", "sheet.txt")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "line 2" in result.stderr
    assert "line 4" in result.stderr


def test_a_missing_sheet_or_unknown_rules(run):
    for arguments, words in [(["none.txt"], "cannot read none.txt"), ([EXAMPLE, "--rules", "x"], "datc3")]:
        result = run("adjudicate", *arguments)
        assert result.exit_code == 2
        assert words in result.stderr


def test_several_sheets_and_standard_input_are_merged(run):
    Path("france.txt").write_bytes("パリの陸軍をブルゴーニュへ".encode("cp932"))
    result = run("adjudicate", "france.txt", "-", "--json", input="Munich to Burgundy\nMar S Par-Bur")
    orders = {"FRANCE": ["A PAR - BUR", "A MAR S A PAR - BUR"], "GERMANY": ["A MUN - BUR"]}
    assert json.loads(result.stdout)["orders"] == orders
    assert "「A パリ → ブルゴーニュ」は成功。" in run("adjudicate", "--lang", "ja", input="par-bur").stdout


def test_lenient_leaves_out_what_it_cannot_read_and_says_so(run):
    result = run("adjudicate", "--lenient", input="France\nA Par - Bux\nA Mar - Spa\n")
    assert result.exit_code == 0
    assert "Held without a legal order: F BRE and A PAR." in result.stdout
    assert "so their units hold" in result.stdout
    assert "standard input, line 2, column 9" in result.stdout
    result = run("adjudicate", "--lenient", "--json", input="A Par - Bux\nA Mar - Spa\n")
    assert (json.loads(result.stdout)["orders"], "line 1" in result.stderr) == (
        {"FRANCE": ["A MAR - SPA"]},
        True,
    )


def test_an_empty_sheet_or_one_for_another_phase_is_refused_even_leniently(run):
    for sheet, words in [("", "holds no orders"), ("Fall 1901\nA Par H", "another phase")]:
        result = run("adjudicate", "--lenient", input=sheet)
        assert (result.exit_code, result.stdout) == (2, "")
        assert words in result.stderr
