import json

import pytest
from helpers import ROOT

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.testing import Case, CaseFailure, read_cases, run_case

START = {"id": "burgundy", "phase": "S1901M", "units": {"FRANCE": ["A PAR", "A MAR"], "GERMANY": ["A BUR"]}}
ORDERS = {"FRANCE": ["A PAR - BUR", "A MAR S A PAR - BUR"]}
YAML = """\
- id: 3.10
  rules: 1971
  phase: S1901M
  units: {FRANCE: [A PAR], GERMANY: [A MUN]}
  steps:
    - orders: {FRANCE: [A PAR - BUR], GERMANY: [A MUN - BUR]}
      units: {FRANCE: [A PAR], GERMANY: [A MUN]}
"""


def case(**expected):
    return Case.from_dict({**START, "steps": [{"orders": ORDERS, **expected}]})


@pytest.mark.parametrize(
    ("expected", "difference"),
    [
        ({"phase": "F1901M"}, "expected the phase F1901M, but the game is in S1901M"),
        ({"results": {"FRANCE": ["fails", "succeeds"]}}, "A PAR - BUR: expected fails, actual succeeds"),
        ({"results": {"FRANCE": ["succeeds"]}}, "A MAR S A PAR - BUR: expected nothing, actual succeeds"),
        ({"units": {"FRANCE": ["A PAR", "A MAR"]}}, "expected A MAR, A PAR; actual A BUR, A MAR"),
        ({"dislodged": {}}, "dislodged of GERMANY: expected none; actual A BUR"),
        ({"retreats": {"A BUR": ["GAS"]}}, "expected GAS; actual BEL, GAS, MUN, PIC, RUH"),
        ({"retreats": {"A MAR": []}}, "it is not dislodged"),
        ({"centers": {}}, "centers of FRANCE: expected none; actual BRE, MAR, PAR"),
        ({"legal": ["A PAR - MUN"]}, "A PAR - MUN: expected legal"),
        ({"illegal": ["par-pic"]}, "par-pic: expected illegal"),
        ({"illegal": ["A PAR - PIC"]}, "A PAR - PIC: expected illegal"),
    ],
)
def test_each_expectation_can_fail(expected, difference):
    with pytest.raises(CaseFailure, match=difference):
        run_case(case(**expected))


def test_a_failure_shows_the_rulings():
    with pytest.raises(CaseFailure, match="its attack of 2, with support from MAR, beat A BUR H"):
        run_case(case(units={}))


def test_expectations_may_be_in_any_order_and_letter_case():
    state = run_case(case(units={"France": ["a mar", "A  Bur"], "Italy": []}, retreats={}))
    assert str(state.phase) == "S1901R"


def test_a_resolution_is_a_step_of_a_case():
    result = dip.resolve(dip.State.from_dict(START), ORDERS)
    saved = json.loads(json.dumps({**result.before.to_dict(), "steps": [result.to_dict()]}))
    assert run_case(Case.from_dict(saved)) == result.state


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"orders": {}, "dislodge": {}}, "unknown key 'dislodge' .did you mean dislodged"),
        ({"units": {}}, "step 1 lacks 'orders'"),
        ({"orders": {"FRANCE": "A PAR H"}}, "must be a list"),
        ({"orders": {}, "results": {"FRANCE": ["bounced"]}}, "not 'bounced'"),
    ],
)
def test_a_malformed_step_is_refused(step, message):
    with pytest.raises(tr.RulesError, match=message):
        Case.from_dict({**START, "steps": [step]})


def test_unreadable_text_does_not_pass_as_illegal():
    with pytest.raises(tr.RulesError, match=r"burgundy, step 1.*XYZ"):
        run_case(case(illegal=["A PAR - XYZ"]))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["a.yaml", "a.json", "a.jsonl"])
def test_files_as_windows_saves_them(tmp_path, encoding, name):
    text = (
        YAML if name == "a.yaml" else json.dumps({**START, "id": "3.10", "rules": 1971, "steps": []}) + "\n\n"
    )
    (tmp_path / name).write_bytes(text.replace("\n", "\r\n").encode(encoding))
    [read] = read_cases(tmp_path / name)
    assert (read.id, read.state.rules.name) == ("3.10", "1971")


def test_a_bad_line_is_reported_with_its_number_and_the_rest_is_read(tmp_path):
    good = json.dumps({**START, "steps": []})
    (tmp_path / "a.jsonl").write_text(
        f'{good}\n{{"id": \n{{"id": 1, "id": 2}}\n{"[" * 65}{"]" * 65}\n{good}\n'
    )
    errors = []
    assert len(list(read_cases(tmp_path / "a.jsonl", on_error=errors.append))) == 2
    assert [(error.faults[0].line, error.faults[0].kind) for error in errors] == [
        (2, "syntax"),
        (3, "duplicate-key"),
        (4, "limit"),
    ]


def test_a_case_finds_its_map_beside_it(tmp_path):
    standard = (ROOT / "maps/standard.yaml").read_text(encoding="utf-8")
    (tmp_path / "mine.yaml").write_text(standard.replace("name: standard", "name: mine"), encoding="utf-8")
    (tmp_path / "a.yaml").write_text(YAML.replace("rules: 1971", "map: mine.yaml"))
    assert next(read_cases(tmp_path / "a.yaml")).state.map.name == "mine"


def test_our_own_cases_are_named_and_cover_every_preset():
    cases = [case for path in (ROOT / "tests/datc").glob("*.yaml") for case in read_cases(path)]
    assert len({case.id for case in cases}) == len(cases) >= 150
    assert all(case.note and case.steps for case in cases)
    assert all(case.datc for case in cases if case.state.map.name == "standard")
    presets = {"datc3", "datc2", "webdiplomacy", "2023", "2000", "1982", "1971", "dptg"}
    assert {case.state.rules.name for case in cases} >= presets


PLUGIN = ("-p", "tabletop_rules.testing.plugin")


def test_the_plugin_is_opt_in(pytester):
    pytester.makefile(".cases.yaml", mine=YAML)
    pytester.runpytest().assert_outcomes()
    pytester.runpytest(*PLUGIN).assert_outcomes(passed=1)


def test_the_plugin_collects_other_files_only_when_they_are_named(pytester):
    pytester.makefile(
        ".yaml", mine=YAML.replace("      units: {FRANCE: [A PAR]", "      units: {FRANCE: [A BUR]")
    )
    pytester.runpytest(*PLUGIN).assert_outcomes()
    result = pytester.runpytest(*PLUGIN, "mine.yaml")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(
        ["*units of FRANCE: expected A BUR; actual A PAR*", "*did not beat A MUN - BUR*"]
    )


def test_the_plugin_runs_another_adjudicator(pytester):
    pytester.makefile(".cases.yaml", mine=YAML)
    pytester.makepyfile(
        theirs="""
        def nobody_moves(state, orders):
            return {"units": state["units"]}

        def nobody_survives(state, orders):
            return {"units": {}}

        def says_nothing(state, orders):
            return {}
        """
    )
    pytester.runpytest(*PLUGIN, "--adjudicator=theirs:nobody_moves").assert_outcomes(passed=1)
    pytester.runpytest(*PLUGIN, "--adjudicator=theirs:nobody_survives").assert_outcomes(failed=1)
    pytester.runpytest(*PLUGIN, "--adjudicator=theirs:says_nothing").assert_outcomes(failed=1)
    assert pytester.runpytest(*PLUGIN, "--adjudicator=theirs:missing").ret == pytest.ExitCode.USAGE_ERROR


def test_the_plugin_reports_a_faulty_file(pytester):
    pytester.makefile(".cases.yaml", mine=YAML.replace("A MUN]}\n  steps", "A NTH]}\n  steps"))
    result = pytester.runpytest(*PLUGIN)
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["*line 4: A NTH is impossible*"])
