import pytest
from helpers import texts

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip

HOMES = {"ber": "Germany", "kie": "Germany", "mun": "Germany", "nap": "Italy", "rom": "Italy", "ven": "Italy"}


def phase(name, orders, units=None, centers=HOMES):
    """Orders are like "Italy ven Move tyr OK", and units like "Italy Army ven", with a star if dislodged."""
    season, year, kind = name.split()
    given = [
        {"nation": nation, "selected": selected, "expected_resolution": None if verdict == "-" else verdict}
        for nation, *selected, verdict in map(str.split, orders)
    ]
    placed = [
        {"nation": nation, "type": unit, "province": place, "dislodged": bool(star)}
        for nation, unit, place, *star in map(str.split, units or ())
    ]
    after = {"units": placed, "supply_centers": centers} if units else None
    return {"season": season, "year": int(year), "type": kind, "orders": given, "expected_state_after": after}


def load(*phases, **top):
    header = {"schema_version": 1, "source": {"original_game_id_hash": "ab12"}, "variant": "Italy vs Germany"}
    game = dip.Game.from_dict(header | {"phases": list(phases)} | top)
    assert dip.Game.from_dict(game.to_dict()) == game
    return game


STILL = ["Germany Army ber", "Germany Fleet kie", "Italy Army ven"]
SPRING = [*STILL, "Germany Army tyr", "Italy Fleet tys", "Italy Army rom"]
OPENING = phase("Spring 1901 Movement", ["Germany mun Move tyr OK", "Italy nap Move tys OK"], SPRING)


def test_a_year_with_a_convoy_a_build_and_a_draw():
    autumn, owners = [*SPRING[:-1], "Italy Army tun"], HOMES | {"tun": "Italy"}
    orders = [
        "Italy rom MoveViaConvoy tun OK",
        "Italy tys Convoy rom tun OK",
        "Germany tyr Move ven ErrBounce",
        "Germany ber Support kie kie OK",
        "Germany kie Hold OK",
    ]
    game = load(
        OPENING,
        phase("Spring 1901 Retreat", [], SPRING),
        phase("Fall 1901 Movement", orders, autumn),
        phase("Fall 1901 Retreat", [], autumn, owners),
        phase("Fall 1901 Adjustment", ["Italy nap Build Fleet OK"], [*autumn, "Italy Fleet nap"], owners),
        phase("Spring 1902 Movement", ["Italy tys Move gol -", "Italy nap Support ven rom -"]),
        outcome={"type": "draw", "winners": ["Italy", "Germany"]},
    )
    assert (game.id, game.discrepancies, game.ending) == (
        "ab12",
        (),
        dip.Ending("draw", ("GERMANY", "ITALY")),
    )
    assert [str(state.phase) for state in game.states] == ["S1901M", "F1901M", "W1901A", "S1902M"]
    assert {power: texts(own) for power, own in game.resolutions[1].orders.items()} == {
        "GERMANY": ["A TYR - VEN", "A BER S F KIE", "F KIE H"],
        "ITALY": ["A ROM - TUN VIA", "F TYS C A ROM - TUN"],
    }
    assert game.pending == {"ITALY": ("F TYS - LYO", "F NAP S A VEN - ROM")}


def test_a_retreat_is_a_move_of_the_dislodged_unit():
    rest = [*STILL[:2], "Italy Fleet nap"]
    spring = [*rest, "Germany Army tyr", "Italy Army pie", "Italy Army ven"]
    opening = ["Germany mun Move tyr OK", "Italy ven Move pie OK", "Italy rom Move ven OK"]
    attack, after = (
        ["Italy ven Move tyr OK", "Italy pie Support ven tyr OK"],
        [*rest, "Italy Army pie", "Italy Army tyr"],
    )
    game = load(
        phase("Spring 1901 Movement", opening, spring),
        phase("Fall 1901 Movement", attack, [*after, "Germany Army tyr *"]),
        phase("Fall 1901 Retreat", ["Germany tyr Move vie OK"], [*after, "Germany Army vie"]),
    )
    assert (texts(game.resolutions[2].orders["GERMANY"]), game.discrepancies) == (["A TYR R VIE"], ())
    assert (game.state.centers["GERMANY"][-1], game.ending) == ("VIE", None)


@pytest.mark.parametrize(
    ("choices", "text"),
    [
        ("stp Build Fleet stp/nc", "F STP/NC B"),
        ("mid Move spa spa/sc", "F MAO - SPA/SC"),
        ("mos Disband", "A MOS D"),
    ],
)
def test_a_coast_is_chosen_last(choices, text):
    game = load(phase("Spring 1901 Movement", [f"Russia {choices} -"]), variant="Classical")
    assert game.pending == {"RUSSIA": (text,)}


def test_positions_and_verdicts_are_checked():
    game = load(phase("Spring 1901 Movement", ["Germany mun Move tyr ErrBounce"], SPRING))
    verdict, units = map(str, game.discrepancies)
    assert "MUN fails in the record" in verdict
    assert "the record has F TYS where we rule F NAP" in units


@pytest.mark.parametrize(
    ("top", "message"),
    [
        ({"variant": "Canton"}, "'Canton' has no bundled map"),
        ({"schema_version": 2}, "only Diplicity's `schema_version` 1"),
        ({"variant": None}, "`variant` must be a name"),
        ({"phases": [phase("Spring 1901 Movement", ["Italy rom Hold Fine"])]}, "must be OK, or a failure"),
        ({"phases": []}, "no phases"),
        ({"phases": [OPENING, OPENING]}, "phase 2: S1901M cannot follow S1901M"),
        (
            {"phases": [OPENING | {"season": "Year"}]},
            "phase 1: the year 1901 is no turn of the map 'germany_italy'",
        ),
        ({"phases": [phase("Spring 1901 Movement", ["Italy rom Fly OK"], SPRING)]}, "the order 'ROM FLY'"),
        ({"outcome": {"type": "solo", "winners": []}}, "`outcome`: it must be a solo with one winner"),
    ],
)
def test_faults_are_named(top, message):
    with pytest.raises(RulesError, match=message):
        load(OPENING, **top)


def test_hundred_has_a_year_for_each_turn():
    first = phase("Year 1425 Movement", ["England lon Move str OK"])
    game = load(first, phase("Year 1430 Movement", ["England str Move nom -"]), variant="Hundred")
    assert (game.state.map, str(game.state.phase)) == (dip.load_map("hundred"), "F1425M")
    assert game.pending == {"ENGLAND": ("F DOV - NMD",)}
