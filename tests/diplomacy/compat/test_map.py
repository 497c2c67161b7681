"""`compat.Map` against the `Map` of the `diplomacy` package."""

import copy
import json
import pickle
from itertools import product
from pathlib import Path

import pytest

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy.compat.engine.map import Map

BUNDLED = ["standard", "standard_france_austria", "standard_germany_italy", "standard_fleet_rome"]
# The package spends minutes on the convoy routes of its other maps.
FILES = ["ancmed", "modern", "pure"]


@pytest.fixture(scope="module", params=BUNDLED + FILES)
def maps(request):
    package, name = pytest.importorskip("diplomacy"), request.param
    ours = Map(name if name in BUNDLED else Path(package.__path__[0]) / "maps" / f"{name}.map")
    return ours, package.Map(name)


def unordered(table):
    return {key: sorted(values) for key, values in table.items()}


def test_attributes(maps):
    ours, theirs = maps
    for name in ("powers", "first_year", "loc_type", "loc_name"):
        assert getattr(ours, name) == getattr(theirs, name), name
    for name in ("homes", "centers", "units", "loc_abut", "loc_coasts", "dest_with_coasts"):
        assert unordered(getattr(ours, name)) == unordered(getattr(theirs, name)), name
    arrange = list if theirs.name in BUNDLED else sorted
    assert arrange(ours.scs) == arrange(theirs.scs)
    assert arrange(ours.loc_name) == arrange(theirs.loc_name)
    assert arrange(ours.locs) == arrange(theirs.locs)


def test_every_location(maps):
    ours, theirs = maps
    for place in [*map(str.upper, theirs.locs), *map(str.lower, theirs.locs), "XXX", "", "PAR/NC"]:
        assert ours.area_type(place) == theirs.area_type(place), place
        assert ours.find_coasts(place) == theirs.find_coasts(place), place
        for option in (False, True):
            assert sorted(ours.abut_list(place, option)) == sorted(theirs.abut_list(place, option)), place
    for unit_type, place, *options in product("AF?", [*theirs.locs, "XXX"], (0, 1), (0, 1)):
        unit = f"{unit_type} {place}"
        assert ours.is_valid_unit(unit, *options) == bool(theirs.is_valid_unit(unit, *options)), unit


def test_every_pair(maps):
    ours, theirs = maps
    places = [*theirs.locs, "XXX"]
    questions = product("AF?", places, "-SC", places)
    assert [question for question in questions if ours.abuts(*question) != theirs.abuts(*question)] == []


@pytest.mark.parametrize(
    "text",
    [
        "f stp/sc - bot",
        "F MAO-SPA/NC",
        "A Paris -> Burgundy",
        "fleet St. Petersburg (south coast) moves to Gulf of Bothnia",
        "a par supports a mar-bur",
        "Spain(nc)",
        "a lon-bel via convoy",
        "build A par",
        "waive",
        "*A PAR",
        "foo, bar!",
        "  a par\tholds ",
        "",
    ],
)
def test_norm(text):
    assert Map().norm(text) == pytest.importorskip("diplomacy").Map().norm(text)


def test_phase_names():
    board = Map()
    for short, long in [
        ("S1901M", "SPRING 1901 MOVEMENT"),
        ("F1902R", "FALL 1902 RETREATS"),
        ("W1910A", "WINTER 1910 ADJUSTMENTS"),
    ]:
        assert (board.phase_long(short.lower()), board.phase_abbr(long.lower())) == (long, short)
    assert board.phase_abbr("COMPLETED") == "COMPLETED"
    for junk in ("", "W1901M", "COMPLETED!", "a b c"):
        assert board.phase_long(junk) == board.phase_abbr(junk) == "?????"
        assert board.phase_long(junk, default="none") == board.phase_abbr(junk, default="none") == "none"


def test_values_are_plain_and_not_shared_between_maps():
    board = Map()
    for name in ("powers", "homes", "centers", "units", "scs", "locs", "loc_abut", "dest_with_coasts"):
        assert json.loads(json.dumps(getattr(board, name))) == getattr(board, name)
    board.homes["FRANCE"].clear()
    board.abut_list("PAR").clear()
    assert Map().homes["FRANCE"] == ["BRE", "MAR", "PAR"]
    assert board.abut_list("PAR") == ["BRE", "BUR", "GAS", "PIC"]


def test_copies_are_small():
    board = Map("standard_france_austria")
    assert board.loc_abut
    assert len(pickle.dumps(board)) < 400
    for other in (copy.copy(board), copy.deepcopy(board), pickle.loads(pickle.dumps(board))):
        assert (str(other), other.powers) == ("standard_france_austria", ["AUSTRIA", "FRANCE"])
        assert other.board == dip.load_map("france_austria")


def test_a_map_from_a_yaml_file_outlives_the_file(tmp_path):
    path = tmp_path / "no_italy.yaml"
    path.write_text("name: no_italy\nextends: standard\nwithout_powers: [ITALY]\n")
    saved = pickle.dumps(Map(path))
    path.unlink()
    assert pickle.loads(saved).powers == ["AUSTRIA", "ENGLAND", "FRANCE", "GERMANY", "RUSSIA", "TURKEY"]


def test_an_unknown_map_raises():
    with pytest.raises(RulesError, match=r"no map .*atlantis"):
        Map("atlantis")
