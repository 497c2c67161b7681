"""The worked examples are those of the DipTV software's tests, and for Carnage the Liberty Cup's."""

import pytest
from helpers import position

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip

MAP = dip.load_map()


def owning(*counts):
    centers = iter(MAP.supply_centers)
    return position(
        centers={
            power: [next(centers) for _ in range(n)] for power, n in zip(MAP.powers, counts, strict=True)
        }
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
        # These three are worked from the formulas.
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
