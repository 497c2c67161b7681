"""Games of the `diplomacy` package on other maps than the standard one."""

import json
from pathlib import Path

import diplomacy as package
import pytest
from diplomacy.utils.export import from_saved_game_format, to_saved_game_format

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip

THEIRS = Path(package.__path__[0]) / "maps"


def exported(board):
    return dip.Game(dip.start(board)).to_diplomacy_package()


def facts(board):
    borders = board.army_graph.adj, board.fleet_graph.adj
    return borders, board.supply_centers, board.build_sites, board.victory_centers, board.first_year


@pytest.mark.parametrize("name", ["ancmed", "modern", "empire"])
def test_a_game_opens_on_the_board_that_the_package_has_by_that_name(name):
    theirs = dip.load_map(THEIRS / f"{name}.map")
    saved = exported(theirs)
    assert (saved["map"], "bundled_map" in saved) == (name, False)
    assert facts(dip.Game.from_dict(saved).state.map) == facts(theirs)


def test_a_game_that_the_package_played_opens_on_the_bundled_map():
    game = package.Game(map_name="ancmed")
    game.set_orders("ROME", ["F NEA - SIC"])
    game.process()
    ours = dip.Game.from_dict(to_saved_game_format(game))
    assert (ours.state.map, ours.discrepancies) == (dip.load_map("ancmed"), ())
    assert from_saved_game_format(ours.to_diplomacy_package()).get_hash() == game.get_hash()


@pytest.mark.parametrize("name", ["ancmed", "modern", "empire", "youngstown", "frankland_juggernaut"])
def test_a_bundled_map_comes_back_from_an_export(name):
    assert dip.Game.from_dict(exported(name)).state == dip.start(name)


def test_the_callers_copy_of_a_bundled_map_is_used_but_not_for_other_games(tmp_path):
    mine = dip.load_map({"name": "mine", "extends": "ancmed", "victory_centers": 12})
    archive = tmp_path / "games.jsonl"
    archive.write_text("\n".join(json.dumps(exported(name)) for name in ("ancmed", "youngstown")))
    boards = [game.state.map for game in dip.read_games(archive, map=mine)]
    assert boards == [mine, dip.load_map("youngstown")]


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"powers": {"ITALY": {"neutral": True}}}, "neutral"),
        ({"build_sites": "any_home"}, "build_sites"),
        ({"year_step": 2}, "year_step"),
        ({"victory_lead": 2}, "victory_lead"),
    ],
)
def test_a_rule_that_the_format_cannot_state_is_refused(changes, rule):
    with pytest.raises(RulesError, match=f"`{rule}`"):
        exported(dip.load_map({"name": "standard", "extends": "standard", **changes}))


ONE_WAY = {
    "BAR": {"fleet": ["NWY", "STP/NC"]},
    "NWG": {"fleet": ["CLY", "EDI", "NAO", "NTH", "NWY"], "fleet_one_way": ["BAR"]},
}


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("standard", {"provinces": ONE_WAY}),
        ("hundred", {"year_step": 1}),
        ("six_players", {"powers": {"ITALY": {"neutral": False}}}),
        ("ancmed", {"provinces": {"BAL": {"terrain": "coast"}}}),
    ],
)
def test_a_changed_map_is_not_exported_under_a_bundled_name(name, changes):
    assert exported(dip.load_map({"name": name, "extends": name, **changes}))["map"] == f"custom_{name}"
