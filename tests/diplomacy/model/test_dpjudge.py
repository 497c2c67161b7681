import pytest

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.testing import check_ruleset

BASE = """\
The Cape = cap cape
COAST CAP/EC ABUTS EAS
COAST CAP/WC ABUTS WES BAY
COAST cap ABUTS EAS WES INL BAY
COAST BAY ABUTS CAP/WC WES INL tor
COAST TOR ABUTS bay INL EAS
LAND INL ABUTS CAP BAY TOR ALP
SHUT ALP ABUTS INL
WATER EAS ABUTS CAP/EC WES TOR
WATER WES ABUTS CAP/WC EAS BAY
UNOWNED TOR
NORTH (NORTHERN) CAP
F CAP/EC
SOUTH (SOUTHERN) INL BAY
A INL
A BAY
"""


@pytest.fixture
def load(tmp_path):
    def load(lines):
        (tmp_path / "base.map").write_text(BASE)
        (tmp_path / "mine.map").write_text(f"USE base\n{lines}\n")
        return dip.load_map(tmp_path / "mine.map")

    return load


def units(board):
    return {power: sorted(map(str, own)) for power, own in dip.start(board).units.items()}


@pytest.mark.parametrize(
    "lines",
    [
        "FLAGS\nFLAGS standard other\nFLAG NORTH\nNOTIFY a@example.org\nTEXTONLY",
        "RULE FTF_PRESS NO_DIAS",
        "RULE !BUILD_ANY !MOBILIZE\nRULE BUILD_ANY MOBILIZE",
        "PAYOLA DIRECTIVES\nRULE BUILD_ANY\nTAX INL 3",
        "DIRECTIVES\nDESC x = y\nEND DIRECTIVES\nFROM START",
        "FLOW NEWYEAR:5\nFLOW",
        "LEAGUE HANSA\nRESERVES 0\nMILITIA 0",
        "AMEND BAY ABUTS bay",
        "BEGIN FALL 1 RETREATS\nBEGIN SPRING 1901 MOVEMENT",
        "CENTERS INL BAY\nUNOWNED\nCENTERS TOR",
    ],
)
def test_lines_that_change_nothing(load, lines):
    assert load(lines) == load("")


def test_a_later_unit_replaces_an_earlier_one_of_any_power(load):
    assert units(load("F BAY\nA cap")) == {"NORTH": [], "SOUTH": ["A CAP", "A INL", "F BAY"]}


@pytest.mark.parametrize(
    ("written", "again", "code", "name"),
    [
        ("NEW+YORK", "NewYork", "NEW-YORK", "New York"),
        ("B.C.", "BC", "BC", "B.C."),
        ("_ISLES", "ISLES", "ISLES", "Isles"),
    ],
)
def test_the_name_of_a_power(load, written, again, code, name):
    board = load(f"{written} (Far+Off:F) TOR\nNORTH\n{again}\nF TOR")
    entry = {"name": name, "aliases": ["Far Off"], "home": ["TOR"], "units": ["F TOR"]}
    assert board.to_dict()["powers"][code] == entry


@pytest.mark.parametrize(
    ("lines", "homes", "owned", "centers"),
    [
        ("SOUTH -BAY", "INL", "INL", "BAY CAP INL TOR"),
        ("SOUTH -BAY\nUNOWNED -BAY -TOR", "INL", "INL", "CAP INL"),
        ("INHABITS TOR\nINHABITS INL", "INL TOR", "INL TOR", "BAY CAP INL TOR"),
        ("INHABITS TOR\nHOMES INL", "INL", "INL", "BAY CAP INL TOR"),
        ("OWNS TOR\nOWNS INL", "BAY INL", "INL TOR", "BAY CAP INL TOR"),
        ("OWNS TOR\nCENTERS", "BAY INL", "", "BAY CAP INL TOR"),
        ("UNPLAYED NORTH", "BAY INL", "BAY INL", "BAY INL TOR"),
        ("NORTH\nUNPLAYED\nNEUTRAL CAP", "BAY INL", "BAY INL", "BAY CAP INL TOR"),
        ("UNPLAYED ALL EXCEPT SOUTH", "BAY INL", "BAY INL", "BAY INL TOR"),
        ("DROP BAY", "INL", "INL", "CAP INL TOR"),
    ],
)
def test_centers(load, lines, homes, owned, centers):
    board = load(lines)
    assert sorted(board.homes["SOUTH"]) == homes.split()
    assert sorted(dip.start(board).centers["SOUTH"]) == owned.split()
    assert sorted(board.supply_centers) == centers.split()


def test_renaming_carries_borders_centers_and_units(load):
    board = load(
        "BAY -> Harbour = har bay\nCAP/EC -> East = hor/ec\nCAP/WC -> West = hor/wc\nCAP -> Horn = hor\n"
        "NORTH -> POLAR (ARCTIC)"
    )
    assert units(board) == {"POLAR": ["F HOR/EC"], "SOUTH": ["A HAR", "A INL"]}
    assert (list(board.homes["POLAR"]), board.name_of("HAR")) == (["HOR"], "Harbour")
    assert board.neighbors("HAR", "fleet") == ("HOR/WC", "WES")
    assert board.neighbors("HAR", "army") == ("HOR", "INL", "TOR")
    assert check_ruleset(dip, dip.start(board), steps=3).phase != dip.start(board).phase


def test_changes_to_the_board(load):
    assert load("LAND ALP").neighbors("ALP", "army") == ("INL",)
    assert load("AMEND BAY ABUTS -CAP\nAMEND CAP ABUTS -BAY\nAMEND CAP/WC ABUTS -BAY").neighbors(
        "BAY", "army"
    ) == ("INL", "TOR")
    joined = (
        "COAST CAP ABUTS EAS WES INL BAY\nAMEND EAS ABUTS -CAP/EC CAP\nAMEND WES ABUTS -CAP/WC CAP\n"
        "AMEND BAY ABUTS -CAP/WC CAP\nNORTH\nF CAP"
    )
    for lines in (joined, f"DROP CAP/EC CAP/WC\n{joined}"):
        assert load(lines).neighbors("CAP", "fleet") == ("BAY", "EAS", "WES")


def test_the_usual_year_in_another_language_and_a_block_for_standard_games(load):
    board = load(
        "FLOW HARU:MOVEMENT,RETREATS AKI:MOVEMENT,RETREATS\nFLOW FUYU:ADJUSTMENTS NEWYEAR\n"
        "STANDARD DIRECTIVES\nBEGIN AKI 1600 MOVEMENT\nRULE BUILD_ANY\nVICTORY 4 4"
    )
    assert (str(dip.start(board).phase), board.build_anywhere, board.victory_centers) == ("F1600M", True, 4)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("RULE CD_DUMMIES CD_BUILDS", "automatic builds"),
        ("RULE CD_SUPPORTS", "automatic supports"),
        ("DUMMY\nA TOR", "a dummy with a unit outside its own centres"),
        ("DUMMY\nOWNS INL BAY TOR\nRULE CD_DUMMIES CD_BUILDS", "builds in only some of its centres"),
        ("DUMMY EAST", "'EAST' is not defined"),
        ("FLOW NEWYEAR:-1 BC:MOVEMENT,RETREATS IFYEARDIV:2 BC:ADJUSTMENTS", "calendar"),
        ("FLOW NEWYEAR AD:MOVEMENT,RETREATS IFYEARDIV:3 AD:ADJUSTMENTS", "calendar"),
        ("CONTROL NORTH", "one player in control"),
        ("ROTATE", "one player in control"),
        ("TEAMS NORTH-SOUTH", "one player in control"),
        ("NEWHOMES 1903", "reassigned"),
        ("LEAGUE HANSA STRICT", "leagues"),
        ("MILITIA", "more units than"),
        ("IN SPRING: WATER ALP", "board that changes"),
        ("FROM S1904M: Peak = alp", "board that changes"),
        ("FLOW IFYEARDIV:2=1", "calendar"),
        ("VICTORY 4 3", "changes by the year"),
        ("BEGIN FALL 1901 RETREATS", "a start in that phase"),
        ("RULE REMOTE_BUILDS", "while a home centre is held"),
        ("RULE CONVOY_BACK", "the rule 'CONVOY_BACK'"),
        ("NORTH &SC", "claimed"),
        ("NORTH +ALP", "outside supply centres"),
        ("NORTH *ALP", "loss of a home centre"),
        ("NORTH @TOR(CAP)", "alternative"),
        ("HOMES ~INL", "hidden builds"),
        ("OWNS SC!", "does not own"),
        ("AMEND BAY ABUTS N:EAS", "only to some powers"),
        ("AMEND BAY ABUTS EAS(CAP,INL)", "owner of a centre"),
        ("AMEND BAY ABUTS tor~", "no strength"),
        ("AMEND BAY ABUTS *EAS", "half strength"),
        ("COAST tor ABUTS bay INL EAS", "convoys to a coast that no fleet may enter"),
        ("AMEND tor ABUTS INL", "convoys to a coast that no fleet may enter"),
        ("UNOWEND ALP\nLAND ALP", "did you mean UNOWNED"),
        ("COLOUR red blue", "'COLOUR' is not a keyword"),
        ("UNITS A TOR", "write UNITS alone"),
        ("A TOR A CAP", "one unit on a line"),
        ("USE", "the name of a map"),
        ("USE other\nAMEND XYZ ABUTS ZYX", "no map 'other'"),
        ("BAY -> Tor = tor", "not in use"),
        ("NORTH -> SOUTH", "already a power"),
    ],
)
def test_a_refusal_is_one_fault_with_its_line(load, line, message):
    with pytest.raises(tr.FaultsError, match=message) as caught:
        load(line)
    assert [fault.line for fault in caught.value.faults] == [2]


def test_one_fault_names_every_rule_that_we_lack(load):
    with pytest.raises(tr.FaultsError, match=r"needs 'ROTATE' .* also needs 'NEWHOMES' .* on line 4$"):
        load("ROTATE\nCONTROL NORTH\nNEWHOMES 1903\nA XYZ")


def test_amending_a_coast_in_lower_case_closes_it_to_fleets(load):
    two = "COAST TWO ABUTS BAY\nAMEND BAY ABUTS TWO\n"
    assert load(two).neighbors("TWO", "fleet") == ("BAY",)
    closed = load(f"{two}AMEND two ABUTS BAY")
    assert ("TWO" in closed.fleet_graph, closed.neighbors("TWO", "army")) == (False, ("BAY",))
    assert load(f"{two}AMEND two\nAMEND TWO") == load(two)


def test_an_army_reaches_an_island_only_by_convoy_and_may_walk_off_it(load):
    board = load("PORT ISL ABUTS BAY WES\nAMEND BAY ABUTS Isl\nAMEND WES ABUTS ISL")
    assert dip.load_map(board.to_dict()) == board

    def orders(province, *units):
        state = dip.State.from_dict({"phase": "S1901M", "map": board, "units": {"SOUTH": units}})
        return set(map(str, dip.legal_orders(state)[province]))

    assert not any("ISL" in order for order in orders("BAY", "A BAY"))
    assert orders("BAY", "A BAY", "F WES") & {"A BAY - ISL", "A BAY - ISL VIA"} == {"A BAY - ISL VIA"}
    assert "F BAY - ISL" in orders("BAY", "F BAY")
    assert {"A ISL - BAY", "A ISL S A BAY"} <= orders("ISL", "A ISL", "A BAY")
    assert "A BAY S A ISL" not in orders("BAY", "A ISL", "A BAY")
    assert "A INL S A ISL - BAY" in orders("INL", "A ISL", "A INL")
    assert "F WES S A BAY - ISL" not in orders("WES", "A BAY", "F WES")


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8", "utf-16"])
def test_a_map_in_another_encoding(tmp_path, encoding):
    (tmp_path / "a.map").write_bytes(
        f"{BASE}bay -> Côte d'Azur = côt\nSOUTH -> ITALIË\nF CÔT".encode(encoding)
    )
    board = dip.load_map(tmp_path / "a.map")
    assert (board.name_of("COT"), board.name_of("ITALIE")) == ("Côte d'Azur", "Italië")
    assert str(dip.parse_order("F Côt H", dip.start(board), "Italië")) == "F COT H"


def test_a_province_may_be_called_via(load):
    state = dip.start(load("inl -> Viadna = via\nAMEND TOR ABUTS -VIA\nAMEND VIA ABUTS -TOR"))
    assert str(dip.parse_order("A Viadna - Bay", state)) == "A VIA_ - BAY"


def test_a_map_that_cannot_be_decoded(tmp_path):
    (tmp_path / "a.map").write_bytes(BASE.encode("utf-16") + b"\x00\xd8A\x00")
    with pytest.raises(tr.FaultsError, match=r"line \d+: the file is damaged, or is in an unknown encoding"):
        dip.load_map(tmp_path / "a.map")


@pytest.mark.parametrize("line", ["DUMMY", "DUMMY SOUTH", "DUMMIES ALL EXCEPT NORTH"])
def test_a_dummy_is_neutral_and_rebuilds_if_absent_powers_build(load, line):
    def south(lines):
        entry = load(lines).to_dict()["powers"]["SOUTH"]
        return entry.get("neutral"), entry.get("rebuilds")

    assert load(line).players == ("NORTH",)
    assert (south(line), south(f"{line}\nRULE CD_DUMMIES CD_BUILDS")) == ((True, None), (True, True))


@pytest.mark.parametrize(
    ("rules", "sites"),
    [("HOME_BUILDS", "any_home"), ("HOME_BUILDS BUILD_ANY", "owned"), ("HOME_BUILDS !HOME_BUILDS", "home")],
)
def test_where_to_build(load, rules, sites):
    assert load(f"RULE {rules}").build_sites == sites


DATED = "FLOW NEWYEAR:5 A.D.:MOVEMENT,RETREATS IFYEARDIV:10{} A.D.:ADJUSTMENTS\nBEGIN A.D. {}"


@pytest.mark.parametrize(
    ("lines", "phase", "step"),
    [
        (DATED.format("", "1425 MOVEMENT"), "S1425M", 10),
        (DATED.format("", "1430 MOVEMENT"), "F1425M", 10),
        (DATED.format("=5", "1430 MOVEMENT"), "S1430M", 10),
        ("FLOW NEWYEAR:4 SPRING:MOVEMENT,RETREATS FALL:MOVEMENT,RETREATS WINTER:ADJUSTMENTS", "S1901M", 4),
        ("FLOW SPRING:MOVEMENT,RETREATS FALL:MOVEMENT,RETREATS WINTER:ADJUSTMENTS NEWYEAR:4", "S1901M", 4),
    ],
)
def test_years_that_are_further_apart(load, lines, phase, step):
    state = dip.start(load(lines))
    assert (str(state.phase), state.map.year_step) == (phase, step)


def test_a_colon_closes_a_border_from_one_side(load):
    board = load("AMEND WES ABUTS :CAP/WC :EAS\nAMEND INL ABUTS :TOR\nEAS -> Far Sea = far")
    assert board.neighbors("WES", "fleet") == ("BAY",)
    assert board.neighbors("CAP/WC", "fleet") == ("BAY", "WES")
    assert board.neighbors("FAR", "fleet") == ("CAP/EC", "TOR", "WES")
    assert (board.distance("TOR", "INL", "army"), board.distance("INL", "TOR", "army")) == (1, 2)


def test_a_fleet_sails_one_way_if_only_the_other_shore_is_in_lower_case(load):
    board = load("AMEND BAY ABUTS TOR")
    assert ("TOR" in board.neighbors("BAY", "fleet"), "BAY" in board.neighbors("TOR", "fleet")) == (
        True,
        False,
    )


def test_points_come_from_the_picture_of_the_map_or_of_the_one_that_it_names(load, tmp_path):
    def points(lines):
        provinces = load(lines).to_dict()["provinces"]
        return {code: entry["at"] for code, entry in provinces.items() if "at" in entry}

    table = "% INFO\r\n%  10  -20 BAY Bay\r\n% 3\t4\tKAP The Cape\r\n% junk\r\n% MAP\r\n% 1 1 TOR Tor\r\n"
    (tmp_path / "base.ps").write_bytes(table.encode() + b"\xff\x00")
    assert (points(""), points("MAP base")) == ({}, {"BAY": [10, 20], "CAP": [3, -4]})
    (tmp_path / "mine.ps").write_text("% INFO\n% 7 8 INL Inland\n% MAP")
    assert points("MAP base") == {"INL": [7, -8]}
