"""The worked examples are those of the DipTV software's tests, and for Carnage the Liberty Cup's."""

import pytest
from helpers import ROOT, position

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip

MAP = dip.load_map()


def owning(*counts, phase="S1901M"):
    centers = iter(MAP.supply_centers)
    return position(
        phase,
        centers={
            power: [next(centers) for _ in range(n)] for power, n in zip(MAP.powers, counts, strict=True)
        },
    )


LEVEL = (5, 4, 5, 5, 4, 5, 4)


@pytest.mark.parametrize(
    ("system", "counts", "points"),
    [
        ("draw-size", LEVEL, [100 / 7] * 7),
        ("sum-of-squares", LEVEL, [2500 / 148 if count == 5 else 1600 / 148 for count in LEVEL]),
        ("carnage", (1, 8, 7, 0, 4, 8, 6), [2001, 6508, 5007, 1000, 3004, 6508, 4006]),
        ("c-diplo-100", LEVEL, [20.75 if count == 5 else 5 for count in LEVEL]),
        ("tribute", (0, 5, 3, 13, 3, 4, 6), [0, 9, 7, 59, 7, 8, 10]),
        ("tribute", (0, 5, 4, 8, 4, 5, 8), [0, 14, 13, 23, 13, 14, 23]),
        ("open-tribute", (0, 5, 3, 13, 3, 4, 6), [0, 41, 33, 130, 33, 37, 45]),
        ("open-tribute", (0, 5, 4, 8, 4, 5, 8), [0, 46, 42, 63, 42, 46, 63]),
        ("carnage-2023", LEVEL, [5505 if count == 5 else 2004 for count in LEVEL]),
        ("open-mind-the-gap", LEVEL, [18.75 if count == 5 else 15 for count in LEVEL]),
        ("open-mind-the-gap", (0, 5, 4, 8, 4, 5, 8), [0, 17.25, 15, 24.75, 15, 17.25, 24.75]),
        ("open-mind-the-gap", (0, 5, 3, 13, 3, 4, 6), [0, 11, 6.75, 67.5, 6.75, 8, 14]),
        ("open-mind-the-gap", (0, 5, 0, 17, 0, 5, 7), [0, 8.625, 0, 66.25, 0, 8.625, 12.5]),
        ("world-classic", (4, 4, 4, 6, 4, 6, 6), [70, 70, 70, 106, 70, 106, 106]),
        ("detour09", (0, 5, 4, 8, 4, 5, 8), [0, *(100 * n / 54 for n in (8, 6, 13, 6, 8, 13))]),
        ("detour09", (0, 5, 3, 13, 3, 4, 6), [0, *(100 * n / 63 for n in (9, 5, 26, 5, 7, 11))]),
        ("bangkok-pike", (0, 5, 4, 8, 2, 7, 8), [0.1, 8, 7, 15, 5, 14, 15]),
        ("bangkok-pike", (0, 5, 3, 13, 3, 4, 6), [0.1, 8, 6, 28, 6, 7, 9]),
        ("bangkok-pike", (0, 7, 2, 8, 1, 7, 9), [0.1, 12, 5, 15, 4, 12, 18]),
        # The rest are worked from the formulas.
        ("bangkok-pike", (0, 7, 2, 7, 2, 7, 9), [0.1, 12, 5, 12, 5, 12, 22]),
        ("whipping", (0, 5, 3, 13, 3, 4, 6), [1, 60, 40, 166, 40, 50, 70]),
        ("whipping", (0, 5, 4, 8, 4, 5, 8), [1, 60, 50, 90, 50, 60, 90]),
        ("summer-classic", (4, 4, 4, 6, 4, 6, 6), [70, 70, 70, 90, 70, 90, 90]),
        ("summer-classic", (0, 5, 4, 8, 4, 5, 8), [0, 80, 70, 134, 70, 80, 134]),
        ("bangkok", (3, 3, 3, 4, 6, 7, 8), [6, 6, 6, 7, 11, 14, 17]),
        ("c-diplo-80", (0, 5, 3, 13, 3, 4, 6), [0, 12, 3, 38, 3, 4, 20]),
        ("c-diplo-100", (0, 5, 3, 13, 3, 4, 6), [1, 13, 4, 52, 4, 5, 21]),
        ("tribute", (0, 0, 0, 0, 0, 17, 17), [0, 0, 0, 0, 0, 50, 50]),
    ],
)
def test_a_draw(system, counts, points):
    assert list(dip.score(owning(*counts), system).values()) == pytest.approx(points)


@pytest.mark.parametrize(
    ("system", "points"),
    {
        "draw-size": 100,
        "sum-of-squares": 100,
        "carnage": 28034,
        "c-diplo-100": 100,
        "c-diplo-80": 80,
        "tribute": 100,
        "open-tribute": 340,
        "carnage-2023": 28034,
        "open-mind-the-gap": 100,
    }.items(),
)
def test_a_solo_takes_all(system, points):
    assert list(dip.score(owning(0, 18, 4, 4, 4, 2, 2), system).values()) == [0, points, 0, 0, 0, 0, 0]


def test_draw_size_pays_only_those_in_the_draw():
    game = dip.Game(dip.start()).declare_draw(["Italy", "Turkey"])
    assert list(dip.score(game, "draw-size").values()) == [0, 0, 0, 0, 50, 0, 50]


def test_an_unknown_system_lists_the_known():
    with pytest.raises(tr.RulesError, match="open-tribute"):
        dip.score(dip.start(), "elo")


def war(last_year):
    """Germany takes Austria's last centre in 1904, France's and Italy's in 1906, and its 18th in 1907."""
    germany = "BER BUD DEN HOL KIE MAR MUN NAP PAR ROM SPA TRI POR BEL"
    owned = {"AUSTRIA": "VIE", "ENGLAND": "EDI LON LVP NWY SWE", "FRANCE": "BRE", "GERMANY": germany}
    owned |= {"ITALY": "VEN", "RUSSIA": "MOS RUM SEV STP WAR", "TURKEY": "ANK BUL CON GRE SER SMY TUN"}
    centers = {power: names.split() for power, names in owned.items()}
    game = dip.Game(position("F1904M", GERMANY="A BOH, A GAS, A TYR, A DEN", centers=centers))
    moves = {"F1904M": ["A BOH - VIE"], "F1906M": ["A GAS - BRE", "A TYR - VEN"], "F1907M": ["A DEN - SWE"]}
    while not game.ending and game.state.phase.year <= last_year:
        game = game.play({"GERMANY": moves.get(str(game.state.phase), [])})
    return game


@pytest.mark.parametrize(
    ("system", "last_year", "points"),
    [
        ("carnage-2023", 1906, [1000, 4505, 2500, 10017, 2500, 4505, 6007]),
        ("bangkok", 1906, [0.9, 8, 1.5, 32, 1.5, 8, 10]),
        ("world-classic", 1906, [3, 80, 5, 248, 5, 80, 100]),
        ("bangkok", 1907, [0, 2, 0, 41, 0, 2.5, 3.5]),
        ("world-classic", 1907, [3, 6, 5, 420, 5, 6, 6]),
    ],
)
def test_a_game_with_eliminations_in_different_years(system, last_year, points):
    assert list(dip.score(war(last_year), system).values()) == pytest.approx(points)


@pytest.mark.parametrize(
    ("system", "points"),
    {
        "carnage-2023": [0, 0, 0, 0, 0, 0, 28034],
        "open-mind-the-gap": [0, 0, 0, 0, 0, 0, 100],
        "bangkok": [0, 2.5, 0, 8.5, 0, 2.5, 41],
        "world-classic": [3, 6, 5, 6, 5, 6, 420],
    }.items(),
)
def test_a_concession_in_spring_1907_to_the_second_power_is_its_solo(system, points):
    assert list(dip.score(war(1906).concede("TURKEY"), system).values()) == points


def test_years_count_from_the_first_year_of_the_map(tmp_path):
    standard = (ROOT / "maps/standard.yaml").read_text(encoding="utf-8")
    (tmp_path / "early.yaml").write_text(standard.replace("1901", "1898"), encoding="utf-8")
    game = dip.Game(position("S1900M", map=dip.load_map(tmp_path / "early.yaml"))).concede("ITALY")
    assert dip.score(game, "world-classic")["FRANCE"] == 2


@pytest.mark.parametrize(
    ("system", "winner", "loser"),
    [("whipping", 468, 11), ("detour09", 110, 2), ("summer-classic", 420, 10), ("bangkok-pike", 60, 1.1)],
)
def test_the_losers_to_a_solo_in_1911_score_for_their_years(system, winner, loser):
    points = dip.score(owning(0, 4, 0, 18, 0, 5, 7, phase="W1911A"), system)
    assert points == pytest.approx(dict.fromkeys(MAP.powers, loser) | {"GERMANY": winner})
