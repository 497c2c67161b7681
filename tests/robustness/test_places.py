"""A refusal names the line at fault, and input that once was misread or crashed a reader is understood."""

import json

import pytest
from robustness import samples
from robustness.mutations import replaced
from robustness.samples import as_json, as_yaml

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy._games.saving import _checksum
from tabletop_rules.testing import Case, read_cases

UNSEALED = {key: value for key, value in samples.OURS.items() if key != "checksum"}


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def faults_of(read, given):
    with pytest.raises(tr.FaultsError) as caught:
        read(given)
    return caught.value.faults


@pytest.mark.parametrize(("name", "dump"), [("game.json", as_json), ("game.yaml", as_yaml)])
@pytest.mark.parametrize(
    ("data", "path", "value"),
    [
        (UNSEALED, ("units", "FRANCE", 1), "A XYZ"),
        (UNSEALED, ("map",), "XYZ.yaml"),
        (UNSEALED, ("version",), 4242),
        (UNSEALED, ("steps", 1, "units", "GERMANY"), 4242),
        (UNSEALED, ("messages", 1, "step"), 4242),
        (UNSEALED, ("messages", 1, "time"), "XYZ"),
        (UNSEALED, ("messages", 1, "step"), 42.42),
        (samples.THEIRS, ("phases", 1, "state", "centers", "FRANCE", 1), "XYZ"),
        (samples.THEIRS, ("phases", 1, "orders", "GERMANY"), "XYZ"),
    ],
)
def test_a_faulty_value_is_named_by_its_line(write, name, dump, data, path, value):
    text = dump(replaced(data, path, value))
    [fault] = faults_of(dip.Game.load, write(name, text))
    assert str(value) in text.splitlines()[fault.line - 1]


def test_a_step_that_cannot_be_played_is_named_by_its_line(tmp_path, write):
    samples.GAME.save(tmp_path / "game.json")
    text = (tmp_path / "game.json").read_text(encoding="utf-8")
    for order in ("A BUR R XYZ", "A BUR R RUH"):
        damaged = text.replace("A BUR R MUN", order)
        [fault] = faults_of(dip.Game.load, write("game.json", damaged))
        assert fault.message.startswith("step 2 (F1901R)")
        assert order in damaged.splitlines()[fault.line - 1]


@pytest.mark.parametrize(
    ("third", "message"),
    [
        ('"id": 2', "duplicate key 'id'"),
        ('"a": ' + "9" * 5000, "digits"),
        ('"a": ' + "[" * 64 + "]" * 64, "64"),
    ],
    ids=["duplicate", "number", "depth"],
)
def test_json_that_is_refused_as_a_whole_is_named_by_its_line(write, third, message):
    [fault] = faults_of(dip.Game.load, write("game.json", f'{{\n"id": "[\\"",\n{third}\n}}'))
    assert (fault.line, message in fault.message) == (3, True)


@pytest.mark.parametrize("text", ["[" * 70, "]" * 70, '"[' * 70, "\\", '\\"{é', ""])
def test_brackets_inside_text_do_not_count_as_nesting(write, text):
    def kinds(depth):
        nested = text
        for _ in range(depth - 1):
            nested = [text, nested]
        path = write("case.json", json.dumps(samples.CASE | {"note": nested}, ensure_ascii=False))
        with pytest.raises(tr.FaultsError) as caught:
            list(read_cases(path))
        return [fault.kind for fault in caught.value.faults]

    assert (kinds(64), kinds(65)) == (["shape"], ["limit"])


def test_a_duplicate_key_is_found_beside_colons_and_quotes_in_text(write):
    [fault] = faults_of(dip.Game.load, write("game.jsonl", r'{"a:": "\":", "b": {"c": "\\", "c": ":"}}'))
    assert (fault.line, fault.message) == (1, "duplicate key 'c'")


def test_a_control_character_in_yaml_is_named_by_its_line(write):
    [fault] = faults_of(dip.load_map, write("map.yaml", "name: 和平\n\npowers: \x01\n"))
    assert (fault.kind, fault.line) == ("syntax", 3)


def test_each_faulty_case_of_a_json_list_has_its_own_line(write):
    good = json.dumps(samples.CASE)
    errors = []
    path = write("cases.json", f"[\n{good},\n{{}},\n{good},\n{good.replace('1971', '1871')}\n]")
    assert len(list(read_cases(path, on_error=errors.append))) == 2
    assert [error.faults[0].line for error in errors] == [3, 5]


@pytest.mark.parametrize("layout", ['{{{top}, "steps": [\n{step}\n]}}', '{{{top}\n, "steps": [{step}]}}'])
def test_json_whose_lines_look_like_objects_is_not_an_archive(write, layout):
    text = layout.format(top=json.dumps(samples.START)[1:-1], step='{"orders": {}}')
    assert len(dip.Game.load(write("game.json", text)).resolutions) == 1


def test_a_sheet_is_read_up_to_the_line_where_reading_stops():
    sheet = dip.read_sheet("A Par - Bur\n" + "A Xyz H\n" * 600 + "A Mar - Spa", dip.start())
    assert [problem.line for problem in sheet.problems] == list(range(2, 503))
    assert (sheet.problems[-1].kind, list(map(str, sheet.orders["FRANCE"]))) == ("limit", ["A PAR - BUR"])


def test_dpjudge_codes_with_digits_keep_their_army_borders(write):
    board = dip.load_map(write("a.map", "RED P1\nLAND P1 ABUTS P2\nLAND P2 ABUTS P1\n"))
    assert board.neighbors("P1", "army") == ("P2",)


@pytest.mark.parametrize("line", ["A INL =", "Atlantis = atl", "COAST XYZ/NC", "LAND WAIVE"])
def test_no_line_of_a_dpjudge_map_is_passed_over(write, line):
    [fault] = faults_of(dip.load_map, write("a.map", f"{line}\n{samples.DPJUDGE}"))
    assert fault.line == 1


def test_a_dpjudge_map_drops_each_province_of_a_list_but_no_single_coast(write):
    board = dip.load_map(write("a.map", f"{samples.DPJUDGE}DROP EAS, ALP\n"))
    assert sorted(board.graph) == ["BAY", "CAP", "INL", "WES"]
    with pytest.raises(tr.RulesError, match="dropping one coast"):
        dip.load_map(write("a.map", f"{samples.DPJUDGE}DROP CAP/WC\n"))


def test_what_other_tools_make_of_a_space_and_of_a_whole_number():
    theirs = replaced(samples.THEIRS, ("phases", -1, "state", "note"), "Victory\u00a0by: FRA,\u00a0GER")
    assert dip.Game.from_dict(theirs).ending == samples.GAME.ending
    assert dip.Game.from_dict(samples.OURS | {"version": 1.0}) == samples.GAME


def test_a_fault_in_a_map_that_is_used_names_that_file(write):
    write("base.map", "\n\nDUMMY\n" + samples.DPJUDGE)
    [fault] = faults_of(dip.load_map, write("a.map", "USE base\n"))
    assert str(fault).startswith("line 3: in base.map:")


def test_a_saved_game_in_yaml_keeps_its_public_messages(write):
    assert dip.Game.load(write("game.yaml", as_yaml(UNSEALED))) == samples.GAME


def test_one_name_in_two_spellings_loses_nothing():
    twice = {"FRANCE": ["A BUR H"], "France": ["A MAR H"]}
    ours = dip.Game.from_dict(UNSEALED | {"pending": twice})
    theirs = dip.Game.from_dict(
        replaced(dip.Game(dip.start()).to_diplomacy_package(), ("phases", 0, "orders"), twice)
    )
    assert ours.pending == theirs.pending == {"FRANCE": ("A BUR H", "A MAR H")}
    with pytest.raises(tr.RulesError, match="listed twice"):
        dip.State.from_dict(samples.POSITION | {"retreats": {"A BUR": ["MUN"], "a bur": []}})
    with pytest.raises(tr.RulesError, match="duplicate key 'Units'"):
        Case.from_dict(samples.CASE | {"Units": {}})


def test_a_step_of_another_release_needs_a_position_to_go_on_from():
    data = replaced(samples.OURS, ("steps", 2), {"orders": {}, "units": {}})
    with pytest.raises(tr.RulesError, match=r"step 3 .*lacks 'centers'"):
        dip.Game.from_dict(data | {"checksum": _checksum(data)})


@pytest.mark.parametrize(
    ("data", "path", "value", "message"),
    [
        (UNSEALED, ("messages", 0, "recipients"), [], "recipients or null"),
        (UNSEALED, ("messages",), 0, "must be a list"),
        (UNSEALED, ("id",), ["a"], "the id must be text"),
        (UNSEALED, ("version",), 10**5000, "too many digits"),
        (
            samples.THEIRS,
            ("phases", 0, "messages", 0),
            {"sender": "FRANCE"},
            "lacks 'recipient' and 'message'",
        ),
    ],
    ids=range(5),
)
def test_a_value_of_the_wrong_shape_is_not_made_to_fit(data, path, value, message):
    with pytest.raises(tr.RulesError, match=message):
        dip.Game.from_dict(replaced(data, path, value))
