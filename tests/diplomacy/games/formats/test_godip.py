import pytest
from helpers import map_of, texts

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip


@pytest.fixture
def load(tmp_path):
    """Loads a record whose lines are parted by semicolons."""

    def load(text, **options):
        path = tmp_path / "club.v2.txt"
        path.write_text(text.replace(";", "\n"))
        return dip.Game.load(path, **options)

    return load


def test_four_codes_differ_and_the_last_orders_are_pending(load):
    game = load("""PHASE 1901 Spring Movement; POSITIONS
        France: fleet spa/sc; France: fleet mid; England: fleet nat
        ORDERS; spa/sc move gol; nat move nrg
        PHASE 1901 Fall Movement; POSITIONS; France: fleet gol; France: fleet mid; England: fleet nrg
        ORDERS; gol move wes; mid support gol move wes""")
    assert (game.id, game.discrepancies, game.ending) == ("club.v2", (), None)
    assert texts(game.state.units["ENGLAND"]) == ["F NWG"]
    assert game.pending == {"FRANCE": ("F LYO - WES", "F MAO S F LYO - WES")}


def test_a_retreat_belongs_to_the_dislodged_unit_and_a_build_to_the_owner(load):
    centers = "Italy: supply ven; Italy: supply rom; Italy: supply nap"
    game = load(f"""PHASE 1903 Fall Retreat; POSITIONS; {centers}
        Italy: army tri; Austria: fleet/dislodged tri; Austria: supply tri; ORDERS; tri move alb
        PHASE 1903 Fall Adjustment; POSITIONS; {centers}; Italy: supply tri
        Italy: army tri; Austria: fleet alb; ORDERS; build anywhere Fleet nap; remove alb
        PHASE 1904 Spring Movement; POSITIONS; {centers}; Italy: supply tri
        Italy: army tri; Italy: fleet nap; ORDERS""")
    given = [{power: texts(own) for power, own in step.orders.items()} for step in game.resolutions]
    assert given == [{"AUSTRIA": ["F TRI R ALB"]}, {"AUSTRIA": ["F ALB D"], "ITALY": ["F NAP B"]}]
    assert game.discrepancies == ()


def test_stray_orders_are_dropped_and_an_army_marked_via_convoy_walks(load):
    game = load("""PHASE 1901 Spring Movement; POSITIONS; France: army bre; France: supply par
        ORDERS; build Army par; bre disband; remove bre; mun hold; bre move pic via convoy
        PHASE 1901 Fall Movement; POSITIONS; France: army pic; France: supply par""")
    assert texts(game.resolutions[0].orders["FRANCE"]) == ["A BRE - PIC VIA"]
    assert game.discrepancies == ()


def test_a_variant_has_tabs_repeated_lines_and_its_own_names(load):
    board = map_of(["MID", "GOL"], [], [("MID", "GOL")]).to_dict()
    board["powers"] = {"OLD-ROME": {"name": "Old Rome"}, "BLUE": {}}
    record = """PHASE\u00a01 Spring Movement;POSITIONS;\tOld Rome: fleet mid;\tOld Rome: fleet mid
        ORDERS;\tmid move gol;\tmid move gol;PHASE 1 Fall Movement;POSITIONS;\tOld Rome: fleet gol"""
    game = load(record, map=dip.load_map(board))
    assert (texts(game.resolutions[0].orders["OLD-ROME"]), game.discrepancies) == (["F MID - GOL"], ())
    with pytest.raises(RulesError, match=r"unknown power.*`map`"):
        load(record)


def test_another_position_is_a_discrepancy(load):
    game = load("""PHASE 1901 Spring Movement; POSITIONS; France: army par; ORDERS; par move bur
        PHASE 1901 Fall Movement; POSITIONS; France: army pic""")
    assert "the record has A PIC where we rule A BUR" in str(game.discrepancies[0])


@pytest.mark.parametrize(
    ("last", "message"),
    [
        ("France: tank bre", "cannot read 'FRANCE: TANK BRE'"),
        ("France: fleet bur", "F BUR is impossible"),
        ("Italy: army par", "two units in PAR"),
        ("Italy: supply bur", "not a supply centre"),
        ("PHASE 1902 Summer Movement", "cannot read the heading"),
        ("PHASE 1902 Year Movement", "1902 is no turn of the map 'standard'"),
        ("PHASE 1900 Fall Movement", "cannot follow"),
        ("PHASE 1901 Fall Movement", "cut short"),
    ],
)
def test_a_fault_names_its_line(load, last, message):
    with pytest.raises(RulesError, match=message) as caught:
        load(f"PHASE 1901 Spring Movement; POSITIONS; France: army par; {last}")
    assert caught.value.faults[0].line == 4


@pytest.mark.parametrize(
    "title", ["Club final, 2014;=====;", "Phase two of the league", "[game 7]", "# Note: a"]
)
def test_a_title_is_passed_over(load, tmp_path, title):
    game = load(f"{title};PHASE 1901 Spring Movement; POSITIONS; France: army par; ORDERS; par hold")
    assert game.pending == {"FRANCE": ("A PAR H",)}
    assert list(dip.read_games(tmp_path)) == [game]


@pytest.mark.parametrize(("first", "second", "line"), [("PHSE", "PHASE", 2), ("PHASE", "PHSE", 6)])
def test_a_mistyped_heading_is_neither_a_title_nor_an_order(load, first, second, line):
    block = "{} 1901 {} Movement; POSITIONS; France: army par; ORDERS;"
    with pytest.raises(RulesError, match="expected a heading") as caught:
        load(block.format(first, "Spring") + block.format(second, "Fall"))
    assert caught.value.faults[0].line == line


def test_a_mistyped_order_is_unread_and_stays_so_when_saved(load):
    """We skip the retreat phase, and the last phase is not played."""
    game = load("""PHASE 1901 Spring Movement; POSITIONS; France: army par; France: army mar
        ORDERS; par move bru; mar move spa; remove dan
        PHASE 1901 Spring Retreat; POSITIONS; France: army par; France: army spa; ORDERS; oops
        PHASE 1901 Fall Movement; POSITIONS; France: army par; France: army spa; ORDERS; Spa dance""")
    assert [(str(order.phase), order.power, order.text) for order in game.unread_orders] == [
        ("S1901M", "FRANCE", "par move bru"),
        ("S1901M", "", "remove dan"),
        ("S1901R", "", "oops"),
        ("F1901M", "FRANCE", "Spa dance"),
    ]
    assert (texts(game.resolutions[0].orders["FRANCE"]), game.discrepancies) == (["A MAR - SPA"], ())
    assert str(game.unread_orders[1]) == "S1901M: the order 'remove dan' cannot be read, and was not played"
    assert dip.Game.from_dict(game.to_dict()).unread_orders == game.unread_orders


def test_hundred_in_godips_codes_and_years(load):
    owned = "England: supply lon"
    game = load(
        f"""PHASE 1425 Year Movement; POSITIONS; {owned}; England: fleet thw; ORDERS; thw move nos
        PHASE 1430 Year Movement; POSITIONS; {owned}; England: fleet nos; ORDERS; nos move not/ec
        PHASE 1435 Year Movement; POSITIONS; {owned}; England: fleet not/ec""",
        map="hundred",
    )
    assert [str(state.phase) for state in game.states] == ["S1425M", "F1425M", "S1435M"]
    assert (texts(game.state.units["ENGLAND"]), game.discrepancies) == (["F NUM/EC"], ())


def test_phases_that_concern_only_neutrals_are_passed_over(load):
    board = {"name": "mine", "extends": "six_players", "powers": {"ITALY": {"rebuilds": True}}}
    owned = "POSITIONS; Italy: supply ven; Austria: supply tri; Austria: supply vie; Austria: army tyr"
    game = load(
        f"""PHASE 1901 Spring Movement; {owned}; Austria: army tri; Italy: army ven
        ORDERS; tri move ven; tyr support tri move ven
        PHASE 1901 Spring Retreat; {owned}; Austria: army ven; Italy: army/dislodged ven; ORDERS; ven disband
        PHASE 1901 Fall Movement; {owned}; Austria: army ven; ORDERS; ven move pie
        PHASE 1901 Fall Adjustment; {owned}; Austria: army pie
        PHASE 1902 Spring Movement; {owned}; Austria: army pie; Italy: army ven""",
        map=dip.load_map(board),
    )
    assert ([str(state.phase) for state in game.states], game.discrepancies) == (
        ["S1901M", "F1901M", "S1902M"],
        (),
    )
