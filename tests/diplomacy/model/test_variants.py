import random
from pathlib import Path

import diplomacy as package
import pytest
from diplomacy.utils.export import from_saved_game_format
from helpers import corpus_files, needs_corpus, play, position, random_phases, texts

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.testing import check_ruleset

THEIRS = Path(package.__path__[0]) / "maps"


@pytest.mark.parametrize(
    "name", ["standard", "standard_france_austria", "standard_germany_italy", "standard_fleet_rome"]
)
def test_our_maps_are_the_same_boards_as_the_packages(name):
    ours, theirs = dip.load_map(name), dip.load_map(THEIRS / f"{name}.map")
    for graph in ("army_graph", "fleet_graph"):
        assert getattr(ours, graph).adj == getattr(theirs, graph).adj
    assert (ours.supply_centers, ours.homes, ours.victory_centers) == (
        theirs.supply_centers,
        theirs.homes,
        18,
    )
    assert dip.start(ours).units == dip.start(theirs).units


# Players, provinces, centres, units, centres to win and first phase, as each variant's rules give them.
PUBLISHED = {
    "england_turkey": (2, 75, 34, 6, 18, "S1901M"),
    "frankland_juggernaut": (2, 75, 34, 13, 18, "S1901M"),
    "five_players": (5, 75, 34, 22, 18, "S1901M"),
    "six_players": (6, 75, 34, 22, 18, "S1901M"),
    "ancmed": (5, 79, 34, 15, 18, "S0001M"),
    "modern": (10, 141, 64, 38, 33, "S1995M"),
    "empire": (10, 161, 58, 30, 30, "S1999M"),
    "youngstown": (10, 180, 72, 39, 37, "S1901M"),
    "hundred": (3, 41, 17, 14, 9, "S1425M"),
}
# Two provinces of each other board, the first to the north-west of the second.
BOARDS = {
    "ancmed": ("GAU", "THB"),
    "modern": ("ICE", "SAU"),
    "empire": ("ANC", "LIM"),
    "youngstown": ("LON", "JAV"),
    "hundred": ("SCO", "PRO"),
}


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_bundled_variant_is_as_published_and_can_be_played(name):
    state = dip.start(name)
    board, units = state.map, sum(map(len, state.units.values()))
    counts = len(board.players), len(board.graph), len(board.supply_centers), units, board.victory_centers
    assert (*counts, str(state.phase)) == PUBLISHED[name]
    assert check_ruleset(dip, state, steps=5).phase.year > state.phase.year


def test_the_openings_of_the_variants_on_the_standard_board():
    assert texts(dip.start("england_turkey").units["ENGLAND"]) == ["A LON", "F ENG", "F NTH"]
    standard, pairs = dip.start(), dip.start("frankland_juggernaut")
    for pair, powers in {"FRANKLAND": ("FRANCE", "GERMANY"), "JUGGERNAUT": ("RUSSIA", "TURKEY")}.items():
        assert set(pairs.units[pair]) == {unit for power in powers for unit in standard.units[power]}
        assert set(pairs.map.homes[pair]) == {home for power in powers for home in standard.centers[power]}
    for name, neutral in {"six_players": {"ITALY"}, "five_players": {"GERMANY", "ITALY"}}.items():
        assert set(standard.map.powers) - set(dip.actors(dip.start(name))) == neutral


@pytest.mark.parametrize("name", BOARDS)
def test_each_province_has_a_point_of_its_own_and_north_is_up(name):
    provinces = dip.load_map(name).to_dict()["provinces"]
    assert len({tuple(entry["at"]) for entry in provinces.values()}) == len(provinces)
    (west, north), (east, south) = (provinces[code]["at"] for code in BOARDS[name])
    assert (west < east, north < south) == (True, True)


@pytest.mark.parametrize("name", BOARDS)
def test_every_name_of_a_province_is_read_in_an_order(name):
    board = dip.load_map(name)
    provinces = board.to_dict()["provinces"]
    for code in board.graph:
        entry = provinces[code]
        kind = "A" if entry.get("army") else "F"
        origin = board.neighbors(code, kind)[0]
        state = position("S1999M", map=board, units={board.players[0]: [f"{kind} {origin}"]})
        for written in (code.lower(), entry["name"], entry["ja"], *entry.get("aliases", ())):
            assert str(dip.parse_order(f"{kind} {origin} to {written}", state)) == f"{kind} {origin} - {code}"


@needs_corpus
@pytest.mark.parametrize("path", corpus_files("variants/maps/hundred.yaml"))
def test_hundred_is_the_same_board_as_godips(path):
    def facts(board):
        renamed = {"Atlantic Sea": "Atlantic Ocean", "Biscay": "Bay of Biscay", "Charlerois": "Charolais"}

        def name(place):
            return renamed.get(board.name_of(place), board.name_of(place)) + place[3:]

        borders = [
            {frozenset(map(name, ends)) for ends in moves.edges}
            for moves in (board.army_graph, board.fleet_graph)
        ]
        homes = {power: set(map(name, own)) for power, own in board.homes.items()}
        return borders, homes, set(map(name, board.supply_centers)), board.year_step, board.build_sites

    assert facts(dip.load_map("hundred")) == facts(dip.load_map(path))


def test_the_packages_known_world_has_neutral_armies():
    board = dip.load_map(THEIRS / "known_world_901.map")
    assert (len(board.players), set(board.powers) - set(board.players)) == (15, {"NEUTRAL-STATE"})


def test_chaos_opens_with_builds_and_builds_anywhere():
    state = dip.start("chaos")
    assert (str(state.phase), len(dip.actors(state))) == ("W1900A", 34)
    sheet = dip.read_sheet("Build Paris\nSpain: Build F Spain (north coast)", state)
    state = dip.resolve(state, sheet.orders).state
    assert dip.negotiation(state).seconds == 20 * 60
    state = play(play(state, SPAIN="F SPA/NC - POR").state).state
    assert texts(dip.legal_orders(state, "SPAIN")["SPA"]) == ["A SPA B", "F SPA/NC B", "F SPA/SC B", "WAIVE"]
    state = position("W1901A", map="chaos", centers={"PARIS": ["MOS"]})
    assert [outcome.status for outcome in play(state, PARIS="A PAR B, A MOS B").outcomes] == [
        "illegal",
        "succeeds",
    ]


def test_a_map_extends_another(tmp_path):
    (tmp_path / "base.yaml").write_text(
        "name: base\nextends: fleet_rome\nvictory_centers: 5\nfirst_year: 1900\n"
    )
    (tmp_path / "mine.yaml").write_text(
        "name: mine\nextends: base.yaml\nwithout_powers: [Turkey]\n"
        "powers: {France: {units: [A BUR]}}\nprovinces: {BUR: {supply_center: true}}\n"
    )
    state = dip.start(tmp_path / "mine.yaml")
    assert (str(state.phase), len(state.map.powers), len(state.map.supply_centers)) == ("S1900M", 6, 35)
    assert (texts(state.units["FRANCE"]), str(state.unit_at("ROM"))) == (["A BUR"], "F ROM")
    assert play(play(state, RUSSIA="F SEV - RUM").state).state.winner == "RUSSIA"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: mine.yaml", "extends itself"),
        ("extends: standard\npowers: {FRNACE: {units: [A BUR]}}", "line 3: .*did you mean FRANCE"),
        ("extends: nowhere", "no map 'nowhere'"),
        ("extends: standard\nwithout_powers: [SPAIN]", "line 3: the extended map has no power 'SPAIN'"),
        ("extends: standard\nprovinces:\n  PAR: {army: [BRE, BUR, GAS]}", "line 4: one-way border: PIC"),
    ],
)
def test_a_faulty_extension(tmp_path, text, message):
    (tmp_path / "mine.yaml").write_text(f"name: mine\n{text}")
    with pytest.raises(tr.RulesError, match=message):
        dip.load_map(tmp_path / "mine.yaml")


@pytest.mark.parametrize("line", ["BUILD_ANY", "VICTORY=4", "UNPLAYED FRNACE", "DROP XXX", "USE nope"])
def test_a_typo_in_a_dpjudge_map_is_refused_with_its_line(tmp_path, line):
    (tmp_path / "mine.map").write_text(f"USE {THEIRS / 'pure.map'}\n{line}\n")
    with pytest.raises(tr.RulesError, match="line 2"):
        dip.load_map(tmp_path / "mine.map")


def test_a_map_that_needs_a_rule_we_lack_is_refused_by_its_name(tmp_path):
    (tmp_path / "mine.map").write_text((THEIRS / "pure.map").read_text() + "\nRULE NO_PRESS CONVOY_BACK\n")
    with pytest.raises(tr.RulesError, match="the rule 'CONVOY_BACK'"):
        dip.load_map(tmp_path / "mine.map")


@pytest.mark.parametrize("name", ["ancmed.map", "modern.map", "world.map", "chaos"])
def test_random_games(name):
    state = dip.start(THEIRS / name if "." in name else name)
    assert check_ruleset(dip, state, steps=12).phase.year > state.phase.year + 1


def test_a_fleet_convoys_through_a_port_but_not_into_it():
    board = dip.load_map(THEIRS / "ancmed.map")
    state = position(map=board, ROME="A ROM, F LIG, F BAL, A SAG")
    listed = {text for orders in dip.legal_orders(state).values() for text in texts(orders)}
    assert {"A ROM - SAG VIA", "F BAL C A ROM - SAG", "A ROM - BAL VIA", "F LIG C A ROM - BAL"} <= listed
    assert not {"A SAG - BAL VIA", "A SAG - BAL", "F BAL C A ROM - BAL"} & listed
    result = play(state, ROME="A SAG - ROM, F LIG C A SAG - ROM, F BAL C A SAG - ROM, A ROM - ETR")
    assert {outcome.status for outcome in result.outcomes} == {"succeeds"}
    assert (
        play(position(map=board, ROME="A BAL, F LIG, A SAG"), ROME="A SAG - ROM").outcomes[0].status
        == "illegal"
    )


def is_accounted_for(order, state):
    """The differences in legal orders that docs/maps.md lists."""
    if state.map.name == "modern":
        return isinstance(order, dip.SupportMove) and (order.supported.type, order.destination) == (
            "F",
            "IRN",
        )
    army = getattr(order, "convoyed", None) or getattr(order, "supported", None) or order.unit
    ends = {army.province, getattr(order, "destination", None)}
    return str(state.unit_at("BAL")) == "F BAL" and army.type == "A" and bool(ends & {"SAG", "TAR"})


@pytest.mark.parametrize("name", ["ancmed", "modern"])
def test_random_play_agrees_with_the_package(name):
    for result in random_phases(random.Random(1), dip.start(THEIRS / f"{name}.map", "datc2"), 80):
        state, after = result.before, result.state
        theirs = from_saved_game_format(dip.Game(state).to_diplomacy_package())
        listed = {text for orders in theirs.get_all_possible_orders().values() for text in orders}
        listed ^= {text for orders in dip.legal_orders(state).values() for text in texts(orders)}
        assert all(is_accounted_for(dip.parse_order(text, state), state) for text in listed)
        if any(str(order) in listed for orders in result.orders.values() for order in orders):
            continue
        for power, orders in result.orders.items():
            theirs.set_orders(power, texts(orders))
        while dip.Phase.parse(theirs.get_current_phase()) < after.phase:
            theirs.process()
        for power in state.map.powers:
            standing = sorted(unit for unit in theirs.get_units(power) if unit[0] != "*")
            assert (standing, sorted(theirs.get_centers(power))) == (
                texts(after.units[power]),
                list(after.centers[power]),
            )
