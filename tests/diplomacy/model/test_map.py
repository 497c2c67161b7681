import pickle

import networkx as nx
import pytest
from helpers import ROOT

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip

MAP = dip.load_map("standard")
SMALL = """\
name: strait
powers:
  NORTH: {home: [NO], units: [F NO]}
  SOUTH: {home: [INL], units: [A INL]}
provinces:
  NO:
    terrain: coast
    supply_center: true
    army: [INL]
    fleet: [SEA]
  INL:
    terrain: land
    supply_center: true
    army: [NO]
  SEA:
    terrain: sea
    fleet: [NO]
"""


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "map.yaml").write_text(text, encoding="utf-8")
        return dip.load_map(tmp_path / "map.yaml")

    return load


def test_the_standard_board():
    terrains = list(nx.get_node_attributes(MAP.graph, "terrain").values())
    assert [terrains.count(terrain) for terrain in ("land", "coast", "sea")] == [14, 42, 19]
    assert (len(MAP.supply_centers), MAP.victory_centers, MAP.first_year) == (34, 18, 1901)
    assert [len(MAP.homes[power]) for power in MAP.powers] == [3, 3, 3, 3, 3, 4, 3]
    assert MAP.graph.nodes["STP"] == {
        "name": "St. Petersburg",
        "ja": "サンクトペテルブルク",
        "terrain": "coast",
        "supply_center": True,
        "home": "RUSSIA",
        "coasts": ("NC", "SC"),
    }
    assert MAP.graph.edges["ROM", "VEN"] == {"army": True, "fleet": False}
    assert MAP.graph.edges["SPA", "MAO"] == {"army": False, "fleet": True}
    assert MAP.graph.edges["SPA", "GAS"] == {"army": True, "fleet": True}
    assert all(map(nx.is_frozen, (MAP.graph, MAP.army_graph, MAP.fleet_graph)))


def test_switzerland_has_a_name_but_no_node():
    assert (MAP.name_of("swi"), MAP.name_of("SWI", "ja")) == ("Switzerland", "スイス")
    assert "SWI" not in MAP.graph
    assert MAP.neighbors("SWI") == ()


def test_neighbors():
    assert MAP.neighbors("STP", "army") == ("FIN", "LVN", "MOS", "NWY")
    assert MAP.neighbors("stp/nc", "F") == ("BAR", "NWY")
    assert MAP.neighbors("STP", "fleet") == ("BAR", "BOT", "FIN", "LVN", "NWY")
    assert MAP.neighbors("POR") == ("MAO", "SPA")
    assert MAP.neighbors("PAR", "fleet") == ()
    with pytest.raises(tr.RulesError, match="did you mean PAR"):
        MAP.neighbors("PARI")
    with pytest.raises(tr.RulesError, match="army"):
        MAP.neighbors("PAR", "tank")


@pytest.mark.parametrize(
    ("arguments", "steps"),
    [
        (("ROM", "VEN", "army"), 1),
        (("ROM", "VEN", "fleet"), 3),
        (("LON", "PAR", "army"), None),
        (("LON", "PAR"), 3),
        (("GAS", "SPA", "fleet"), 1),
        (("GAS", "SPA/SC", "fleet"), 2),
        (("PAR", "BRE", "fleet"), None),
        (("PAR", "PAR"), 0),
    ],
)
def test_distance(arguments, steps):
    assert MAP.distance(*arguments) == steps


def test_a_map_is_a_value(load):
    assert dip.load_map(ROOT / "maps/standard.yaml") == MAP == dip.load_map(MAP.to_dict())
    small = load(SMALL)
    assert len({small, pickle.loads(pickle.dumps(small)), dip.load_map(small.to_dict())}) == 1
    assert small != MAP


def test_a_game_on_another_map_knows_nothing_of_europe(load):
    state = dip.start(load(SMALL))
    for orders in ({"NORTH": ["F NO - SEA"]}, {"SOUTH": ["A INL - NO"]}):
        state = dip.resolve(state, orders).state
    assert state.winner == "SOUTH"
    assert dip.State.from_dict(state.to_dict()) == state == pickle.loads(pickle.dumps(state))


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("    army: [NO]\n", "", 9, "one-way border: NO lists an army border with INL"),
        ("army: [NO]", "army: [NO, SEE]", 14, "unknown province 'SEE' (did you mean SEA?)"),
        ("army: [NO]", "army: [NO, SEA]", 14, "an army cannot be at sea"),
        ("army: [NO]", "army: [NO, INL]", 14, "border with itself"),
        ("army: [NO]", "army: [NO, NO]", 14, "twice"),
        ("fleet: [NO]", "fleet: [NO, INL]", 17, "at INL a fleet cannot be inland"),
        ("army: [NO]", "army: [NO]\n    fleet: [SEA]", 15, "at INL a fleet cannot be inland"),
        ("fleet: [NO]", "fleet: [NO, NO/SC]", 17, "NO has no named coasts"),
        ("terrain: sea", "terrain: sea\n    terrain: sea", 17, "duplicate key 'terrain'"),
        ("  SEA:", "  no: {terrain: land}\n  SEA:", 15, "duplicate key 'no'"),
        ("terrain: sea", "terrain: ocean", 16, "land, coast, port, sea or impassable"),
        ("terrain: sea", "terrain: sea\n    suply_center: true", 17, "did you mean supply_center?"),
        ("terrain: sea", "terrain: sea\n    supply_center: maybe", 17, "true or false"),
        ("home: [NO]", "home: [SEA]", 3, "not a supply centre"),
        ("home: [INL]", "home: [NO]", 4, "already a home of NORTH"),
        ("[A INL]", "[F INL]", 4, "a fleet cannot be inland"),
        ("[A INL]", "[A NO]", 4, "NO has two units"),
        ("  SEA:", "  VIA: {terrain: land}\n  SEA:", 15, "cannot be the code"),
        ("army: [INL]", "army: [INL", 10, "not valid YAML"),
    ],
)
def test_a_fault_is_refused_with_its_line(load, old, new, line, message):
    with pytest.raises(tr.FaultsError) as caught:
        load(SMALL.replace(old, new))
    [fault] = caught.value.faults
    assert fault.line == line
    assert message in fault.message
    assert f"map.yaml: line {line}" in str(caught.value)


def test_every_fault_is_reported_at_once(load):
    text = (
        SMALL.replace("army: [NO]", "army: [XYZ]").replace("fleet: [NO]", "fleet: [NO, INL]")
        + "name: again\n"
    )
    with pytest.raises(tr.FaultsError) as caught:
        load(text)
    assert [fault.line for fault in caught.value.faults] == [9, 14, 17, 18]


ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40))
MANY = "name: x\npowers: {P: {}}\nprovinces:\n" + "".join(f"  P{n}: {{terrain: land}}\n" for n in range(5001))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#" * 5_000_001, "limit of 5 MB"),
        ("[" * 100_000, "limit of 64"),
        (ALIAS_BOMB, "limit of 5 MB"),
        ("a: &a [*a]", "no anchor"),
        (MANY, "limit of 5,000 provinces"),
        ("", "holds 0 YAML documents"),
        ("format: 2\n" + SMALL, "map format '2'"),
        ("a: b\nc: \x00", "line 2"),
    ],
    ids=range(8),
)
def test_limits_and_files_that_are_no_map(load, text, message):
    with pytest.raises(tr.RulesError, match=message):
        load(text)


def test_a_missing_map_names_the_bundled_ones():
    with pytest.raises(tr.RulesError, match=r"no map 'standrad'.*standard"):
        dip.load_map("standrad")


def test_a_one_way_border_has_no_way_back():
    data = dip.load_map().to_dict()
    data["provinces"]["PAR"]["army"].remove("BUR")
    data["provinces"]["PAR"]["army_one_way"] = ["BUR"]
    with pytest.raises(tr.FaultsError, match="as one-way, but BUR lists PAR"):
        dip.load_map(data)
    data["provinces"]["BUR"]["army"].remove("PAR")
    board = dip.load_map(data)
    assert (board.distance("PAR", "BUR", "army"), board.distance("BUR", "PAR", "army")) == (1, 2)
    position = {"phase": "S1901R", "map": board, "units": {}, "dislodged": {"FRANCE": ["A BUR"]}}
    assert "A BUR R PAR" not in map(str, dip.legal_orders(dip.State.from_dict(position))["BUR"])
