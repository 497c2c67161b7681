"""Variants' folders from webDiplomacy and vDiplomacy. The folders here are our own, in the sites' layout."""

import pickle

import pytest
from click.testing import CliRunner

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules._files.fields import Fields
from tabletop_rules.cli import main
from tabletop_rules.diplomacy._model.maps.site.known import METHODS, Effect
from tabletop_rules.diplomacy._model.maps.site.php import parse

VARIANT = """<?php
class IslesVariant extends WDVariant {
    public $id = 77;
    public $name = 'Isles';
    public $countries = array('Red', "Côte Bleue");
    public function __construct() {
        parent::__construct();
        $this->variantClasses['drawMap'] = 'Isles';
        $this->variantClasses['adjudicatorPreGame'] = $this->name;
        // $this->variantClasses['adjMove'] = 'Isles';
    }
    public function turnAsDate($turn) { return ($turn % 2 ? "Autumn " : "Spring ").(floor($turn/2) + 1700); }
}
"""
INSTALL = r"""<?php
require_once("variants/install.php");
$territoryRawData = array(
    array('Alder', 'Coast', 'Yes', 1, 10, 20, 1, 2),
    array('Bl&aring;berg (BLB)', 'Land', 'Yes', 0, 30, 20, 3, 2), # array('Nowhere'),
    array('King\\\'s Cape', 'Coast', 'Yes', 2, 50, 20, 5, 2),
    array('King\\\'s Cape (North Coast)', 'Coast', 'No', 2, 50, 15, 5, 1),
    array('King\\\'s Cape (South Coast)', 'Coast', 'No', 2, 50, 25, 5, 3),
    array("North Sea", 'Sea', 'No', 0, 30, 0, 3, 0), /* it's cold */
    array('Aldersey', 'Sea', 'No', 0, 30, 40, 3, 4),
    array('Dün', 'Land', 'Yes', 0, 30, 30, 3, 3),
);
foreach ($territoryRawData as $row) {
    list($n, $t, $s, $c, $x, $y, $u, $v) = $row;
    new InstallTerritory($n, $t, $s, $c, $x, $y, $u, $v);
}
$bordersRawData = [
    ['Alder', 'Bl&aring;berg (BLB)', 'No', 'Yes'],
    ['Alder', 'Dün', 'No', 'Yes'],
    ['Bl&aring;berg (BLB)', 'King\\\'s Cape', 'No', 'Yes'],
    ['Alder', 'North Sea', 'Yes', 'No'],
    ['Alder', 'Aldersey', 'Yes', 'No'],
    ['North Sea', 'King\\\'s Cape (North Coast)', 'Yes', 'No'],
    ['Aldersey', 'King\\\'s Cape (South Coast)', 'Yes', 'No'],
];
foreach ($bordersRawData as $row) {
    list($a, $b, $f, $m) = $row;
    InstallTerritory::$Territories[$a]->addBorder(InstallTerritory::$Territories[$b], $f, $m);
}
InstallTerritory::runSQL($this->mapID);
"""
OPENING = r"""<?php
class IslesVariant_adjudicatorPreGame extends adjudicatorPreGame {
    protected $countryUnits = array(
        'Red' => array('Alder' => 'Army'),
        'Côte Bleue' => array('King\'s Cape (South Coast)' => 'Fleet'),
    );
}
"""
UNITS = "classes/adjudicatorPreGame.php"


@pytest.fixture
def folder(tmp_path):
    isles = tmp_path / "variants" / "Isles"
    (isles / "classes").mkdir(parents=True)
    for name, text in (("variant.php", VARIANT), ("install.php", INSTALL), (UNITS, OPENING)):
        (isles / name).write_text(text, encoding="utf-8")
    return isles


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def add_member(file, code):
    file.write_text(f"{file.read_text(encoding='utf-8').rstrip()[:-1]}{code}\n}}", encoding="utf-8")


def replace_class(folder, base, code):
    edit(folder / "variant.php", "// $this", f"$this->variantClasses['{base}'] = 'Isles';\n// $this")
    (folder / f"classes/{base}.php").write_text(
        f"<?php\nclass IslesVariant_{base} extends {base} {{\n{code}}}"
    )


def fingerprint(code):
    return next(parse(f"<?php {code}", "", Fields())).fingerprint()


@pytest.fixture
def with_effect(folder, monkeypatch):
    """The sites' own methods are not ours to copy, so a method of ours is made known in their place."""

    def add(base, *effects):
        methods = [f"function step{number}() {{ return 'any'; }}" for number in range(len(effects))]
        for method, effect in zip(methods, effects, strict=True):
            monkeypatch.setitem(METHODS[base], fingerprint(method), effect)
        replace_class(folder, base, "\n".join(methods))

    return add


def add_neutral(folder):
    test = "if ($countryName == 'Locals') return count($this->countries) + 1;"
    method = f"function countryID($countryName) {{ {test} return parent::countryID($countryName); }}"
    add_member(folder / "variant.php", method)
    edit(folder / "install.php", "'Dün', 'Land', 'Yes', 0", "'Dün', 'Land', 'Yes', 3")
    edit(folder / UNITS, "'Red' =>", "'Locals' => array('Dün' => 'Army'), 'Red' =>")


def test_a_folder_is_read_whole(folder):
    board = dip.load_map(folder)
    assert (board.name, board.first_year, board.victory_centers, board.build_sites) == (
        "Isles",
        1700,
        3,
        "home",
    )
    assert board.homes == {"COTE-BLEUE": ("KIN",), "RED": ("ALD",)}
    assert board.supply_centers == ("ALD", "BLB", "DUN", "KIN")
    assert [board.name_of(code) for code in ("BLB", "KIN", "NTH", "ALE")] == [
        "Blåberg",
        "King's Cape",
        "North Sea",
        "Aldersey",
    ]
    assert board.neighbors("ALD", "army") == ("BLB", "DUN")
    assert board.neighbors("KIN/SC", "fleet") == ("ALE",)
    assert board.to_dict()["provinces"]["KIN"]["at"] == [50, 20]
    orders = {"Red": ["A Alder - Blåberg (BLB)"], "Côte Bleue": ["F King's Cape (South Coast) - Aldersey"]}
    after = dip.resolve(dip.start(board), orders).state
    assert (str(after.phase), [str(unit) for units in after.units.values() for unit in units]) == (
        "F1700M",
        ["F ALE", "A BLB"],
    )


def test_the_folder_may_be_renamed_or_named_in_any_way(folder, monkeypatch):
    board = dip.load_map(folder)
    copy = folder.rename(folder.with_name("my copy"))
    monkeypatch.chdir(copy)
    assert dip.load_map(f"{copy}/") == dip.load_map(".") == board
    assert dip.load_map(board.to_dict()) == pickle.loads(pickle.dumps(board)) == board


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("cp1252", "\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]
)
def test_encodings_and_line_ends_make_no_difference(folder, encoding, newline):
    board = dip.load_map(folder)
    (folder / "install.php").write_text(INSTALL, encoding=encoding, newline=newline)
    assert dip.load_map(folder) == board


def test_a_country_may_be_named_in_the_last_column(folder):
    board, lines = dip.load_map(folder), INSTALL.splitlines()
    for number in range(3, 11):
        name, kind, supply, country, rest = lines[number].split(", ", 4)
        owner = ["Neutral", "Red", "Côte Bleue"][int(country)]
        lines[number] = ", ".join([name, kind, supply, rest.replace(")", f", '{owner}')", 1)])
    lines[13] = "list($n, $t, $s, $x, $y, $u, $v, $country) = $row;"
    lines[13] += "if ($country == 'Neutral') $countryID = 0; else $countryID = $this->countryID($country);"
    lines[14] = lines[14].replace("$c,", "$countryID,")
    for kept in (lines, lines[:12] + lines[16:25]):  # With the loops, and without.
        (folder / "install.php").write_text("\n".join(kept), encoding="utf-8")
        assert dip.load_map(folder) == board


def test_the_rules_page_gives_codes(folder):
    (folder / "rules.html").write_text("<p>Asy &ndash; Aldersey</p><p>Dun - Alder</p>")
    board = dip.load_map(folder)
    assert (board.name_of("ASY"), board.name_of("DUN")) == ("Aldersey", "Dün")


def test_the_small_map_gives_the_points_if_there_is_no_large_one(folder):
    edit(folder / "install.php", "$c, $x, $y, $u, $v);", "$c, 0, 0, $u, $v);")
    assert dip.load_map(folder).to_dict()["provinces"]["KIN"]["at"] == [5, 2]


@pytest.mark.parametrize(
    ("years", "expected"),
    [
        ("(floor($turn/2)*5 + 1450)", (1450, 5)),
        ("(1066 + floor($turn/2))", (1066, 1)),
        ("round(($turn * 5) + 1425)", (1425, 10)),
        ("(floor($turn/2))", (1, 1)),
        ("(-1 * (floor($turn/2) - 400)).' BC'", (1, 1)),
    ],
)
def test_calendars(folder, years, expected):
    edit(folder / "variant.php", "(floor($turn/2) + 1700)", years)
    board = dip.load_map(folder)
    assert (board.first_year, board.year_step) == expected


def test_the_victory_count_is_the_variants_or_else_its_sites(folder):
    (folder.parent / "variant.php").write_text("<?php $target = round((18.0/34.0)*$centres);")
    assert dip.load_map(folder).victory_centers == 2
    add_member(
        folder / "variant.php",
        "function initialize() { parent::initialize(); $this->supplyCenterTarget = 4; }",
    )
    assert dip.load_map(folder).victory_centers == 4


def test_a_deleted_direction_makes_a_border_one_way(folder):
    delete = "$DB->sql_put('DELETE FROM {} WHERE mapID='.$this->mapID.' AND fromTerrID=8 AND toTerrID=1');"
    (folder / "install.php").write_text(INSTALL + delete.format("wD_Borders"), encoding="utf-8")
    with pytest.raises(RulesError, match="for moves and for supports differ"):
        dip.load_map(folder)
    edit(folder / "install.php", "$DB", delete.format("wD_CoastalBorders") + "$DB")
    board = dip.load_map(folder)
    assert (board.neighbors("ALD", "army"), board.neighbors("DUN", "army")) == (("BLB", "DUN"), ())


def test_a_variant_builds_on_its_neighbour_and_reads_no_further(folder, tmp_path):
    child = folder.with_name("Later")
    child.mkdir()
    (child / "variant.php").write_text("<?php class LaterVariant extends IslesVariant { public $id = 78; }")
    assert dip.load_map(child).graph.edges == dip.load_map(folder).graph.edges
    add_member(child / "variant.php", "public $name = 'Later';")
    edit(folder / "variant.php", "$this->name", "'Isles'")
    (child / "install.php").write_text("<?php require_once('variants/Isles/install.php');")
    assert dip.load_map(child).supply_centers == ("ALD", "BLB", "DUN", "KIN")
    (tmp_path / "outside.php").write_text(INSTALL, encoding="utf-8")
    edit(child / "install.php", "Isles/install", "../outside")
    with pytest.raises(RulesError, match="outside the folder of variants"):
        dip.load_map(child)
    (folder / "install.php").unlink()
    (folder / "install.php").symlink_to(tmp_path / "outside.php")
    with pytest.raises(RulesError, match="outside the folder of variants"):
        dip.load_map(folder)
    with pytest.raises(RulesError, match=r"'\.\./Isles/variant\.php' is missing"):
        dip.load_map(child.rename(tmp_path / "Later"))


def test_a_fingerprint_follows_the_code_and_not_its_layout():
    """If the digest itself changes, the sites' methods are no longer known."""
    assert fingerprint("function f() { return 'a b'; }") == "e712c0b8e8f4"
    assert fingerprint('function f ( )\n{ /* why */ return "a\n  b"; }') == "e712c0b8e8f4"
    assert fingerprint("function f() { return 'a c'; }") != "e712c0b8e8f4"


def test_building_anywhere_needs_both_of_its_classes(folder, with_effect):
    with_effect("userOrderBuilds", Effect.BUILDS_ANYWHERE)
    with pytest.raises(RulesError, match="no more builds than vacant home centres"):
        dip.load_map(folder)
    with_effect("processOrderBuilds", Effect.COUNTS_ALL_BUILDS)
    assert dip.load_map(folder).build_sites == "owned"
    edit(folder / "classes/userOrderBuilds.php", "any", "some")
    with pytest.raises(
        RulesError, match=r"line 3: in classes/userOrderBuilds\.php: .*its own rules for builds"
    ):
        dip.load_map(folder)


def test_a_custom_start_opens_in_the_winter_before(folder, with_effect):
    with_effect("processGame", Effect.OPENS_WITH_BUILDS)
    add_member(folder / UNITS, "protected function assignUnits() { }")
    state = dip.start(dip.load_map(folder))
    assert (str(state.phase), any(state.units.values())) == ("W1699A", False)
    with_effect("processOrderBuilds", Effect.LISTS_FIRST_BUILDS)
    add_member(
        folder / "classes/processOrderBuilds.php", "var $countryUnits = ['Red' => ['Alder' => 'Army']];"
    )
    with pytest.raises(RulesError, match="a set number of first builds"):
        dip.load_map(folder)


def test_neutral_units_and_their_rebuilding(folder, with_effect):
    add_neutral(folder)
    expected = {"name": "Locals", "home": ["DUN"], "units": ["A DUN"], "neutral": True}
    assert dip.load_map(folder).to_dict()["powers"]["NEUTRAL"] == expected
    with_effect("processGame", Effect.FINDS_NEUTRAL_WINTERS, Effect.REBUILDS_NEUTRALS)
    assert dip.load_map(folder).to_dict()["powers"]["NEUTRAL"] == expected | {"rebuilds": True}


def test_a_coast_that_convoys_is_a_port(folder, with_effect):
    add_member(folder / "variant.php", "public $convoyCoasts = array('1');")
    assert dip.load_map(folder).graph.nodes["ALD"]["terrain"] == "coast"
    with_effect("userOrderDiplomacy", Effect.CONVOYS_FROM_COASTS)
    assert dip.load_map(folder).graph.nodes["ALD"]["terrain"] == "port"


@pytest.mark.parametrize(
    ("base", "code", "cause"),
    [
        ("Maps", "", "fog of war"),
        ("adjMove", "", "IslesVariant_adjMove changes play"),
        ("processGame", "function process() { }", "IslesVariant_processGame changes play"),
        ("processGame", "function __construct($id) { parent::__construct(1); }", "changes play"),
        ("processMembers", "function checkForWinner() { return false; }", "a special victory"),
        ("userOrderDiplomacy", "function typeCheck() { return 'Transform'; }", "transforming units"),
        ("OrderInterface", "function jsLoadBoard() { echo 'CloseStraits();'; }", "straits"),
    ],
)
def test_a_class_that_changes_play_is_refused_by_name(folder, base, code, cause):
    replace_class(folder, base, code)
    with pytest.raises(RulesError, match=rf"line \d+: in \S+\.php: .*{cause}"):
        dip.load_map(folder)


@pytest.mark.parametrize(
    ("base", "code"),
    [
        ("Chatbox", "function output() { }"),
        ("OrderInterface", "function jsLoadBoard() { echo 'IconsCorrect();'; }"),
        ("processGame", "public function __construct($id) { parent::__construct($id); }"),
    ],
)
def test_a_class_that_changes_no_play_is_ignored(folder, base, code):
    board = dip.load_map(folder)
    replace_class(folder, base, code)
    assert dip.load_map(folder) == board


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "cause"),
    [
        ("install.php", "['Alder', 'Dün'", "['Aldre', 'Dün'", 19, "unknown territory 'Aldre'"),
        ("install.php", INSTALL[INSTALL.index("    ['Alder', 'North") :], "", 17, "never closed"),
        ("install.php", "cold */", "cold", 9, "never closed"),
        ("install.php", ", 3, 4)", ")", 10, "has 6 values"),
        ("install.php", "'Aldersey', 'Sea'", "'Alder', 'Sea'", 10, "two territories"),
        ("install.php", "'Sea'", "'Lake'", 9, "Land, Coast or Sea"),
        ("install.php", "'Yes', 1", "'Yes', 3", 4, "belongs to country 3"),
        ("install.php", "'Yes', 1", "'Yes', 1 + 1", 4, "one string or number"),
        ("install.php", "'Yes', 1, 10", "'Yes', 1, 'west'", 4, "point must be a number"),
        ("install.php", '"North Sea"', '"$north Sea"', 9, "holds a variable"),
        ("install.php", "Cape (North Coast)', 'Yes'", "Cape', 'Yes'", 23, "must name a coast"),
        ("install.php", "'North Sea', 'Yes', 'No'", "'North Sea', 'Yes', 'Yes'", 21, "armies at sea"),
        ("install.php", "'Alder', 'Aldersey'", "'Dün', 'Aldersey'", 11, "fleets inland"),
        ("install.php", "['North Sea', ", r"['King\\\'s Cape (South Coast)', ", 23, "between the coasts"),
        ("install.php", "InstallTerritory::runSQL", "system", 30, "cannot tell what"),
        ("install.php", "InstallTerritory::runSQL", "(" * 65, 30, "nested deeper"),
        ("variant.php", "+ 1700", "% 7", 12, "unknown calendar"),
        ("variant.php", "// $this", "if ($x) $this", 10, "IslesVariant changes play"),
        ("variant.php", '"Côte Bleue"', "'Red'", 5, "different names"),
        ("variant.php", "extends WDVariant", "extends IslesVariant", 2, "not a class that extends"),
        (UNITS, "'Alder'", "'Elder'", 4, "unknown territory 'Elder'"),
        (UNITS, "'Red'", "'Green'", 4, "no country 'Green'"),
        (UNITS, " (South Coast)", "", 5, "must be on the coast NC or SC"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_has_its_file_and_line(folder, file, old, new, line, cause):
    edit(folder / file, old, new)
    with pytest.raises(RulesError, match=f"line {line}: in {file}: .*{cause}"):
        dip.load_map(folder)


@pytest.mark.parametrize("file", ["variant.php", "install.php", UNITS])
def test_a_missing_or_huge_file_is_named(folder, file):
    (folder / file).write_bytes(b" " * 5_000_001)
    with pytest.raises(RulesError, match=f"{file} is over the limit of 5 MB"):
        dip.load_map(folder)
    (folder / file).unlink()
    with pytest.raises(RulesError, match=file):
        dip.load_map(folder)


def test_too_many_provinces_are_refused(folder):
    rows = "".join(f"['P{number}', 'Land', 'No', 0, 1, 1, 1, 1]," for number in range(5_001))
    edit(folder / "install.php", "array('Alder'", f"{rows}array('Alder'")
    with pytest.raises(RulesError, match="limit of 5,000 provinces"):
        dip.load_map(folder)


def test_too_many_statements_are_refused(folder):
    edit(folder / "install.php", "$bordersRawData", "unset($row);" * 100_001 + "$bordersRawData")
    with pytest.raises(RulesError, match="limit of 100,000 statements"):
        dip.load_map(folder)


def test_a_command_takes_a_folder(folder, tmp_path):
    result = CliRunner().invoke(main, ["game", "new", str(tmp_path / "game.json"), "--map", str(folder)])
    assert result.exit_code == 0, result.output
    assert dip.Game.load(tmp_path / "game.json").state.map == dip.load_map(folder)


def test_the_sites_numbers_must_be_the_maps(folder):
    data = dip.load_map(folder).to_dict()
    data["site_ids"]["places"][0] = "ELM"
    with pytest.raises(RulesError, match="site_ids has 'ELM'"):
        dip.load_map(data)
    assert (
        "site_ids"
        not in dip.load_map({"name": "alone", "extends": str(folder), "without_powers": ["RED"]}).to_dict()
    )
