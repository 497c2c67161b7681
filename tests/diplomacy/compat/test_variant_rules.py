"""The stand-in on maps with rules of their own."""

import pytest

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy.compat import Game, Map
from tabletop_rules.diplomacy.compat._core import map as lookup


def game_on(rules=None, **keys):
    return Game(map_name=dip.load_map({"name": "mine", "extends": "standard", **keys}), rules=rules)


def test_a_neutral_power_takes_no_orders_and_is_in_no_draw():
    game = Game(map_name="six_players")
    game.set_orders("ITALY", ["A VEN - TYR"])
    assert (game.get_orderable_locations("ITALY"), game.get_all_possible_orders()["VEN"]) == ([], [])
    assert (game.get_orders("ITALY"), len(game.error)) == ([], 1)
    with pytest.raises(RulesError, match="ITALY is neutral"):
        game.draw(["ITALY", "FRANCE"])
    game.draw()
    assert game.outcome[1:] == ["AUSTRIA", "ENGLAND", "FRANCE", "GERMANY", "RUSSIA", "TURKEY"]


@pytest.mark.parametrize(("rules", "phases"), [([], 2), (["DONT_SKIP_PHASES"], 5)])
def test_a_neutral_army_comes_back_only_as_the_year_ends(rules, phases):
    game = game_on(rules, powers={"ITALY": {"neutral": True, "rebuilds": True, "units": []}})
    for _ in range(phases):
        assert game.get_units("ITALY") == []
        game.process()
    assert (game.get_current_phase(), game.get_units("ITALY")) == ("S1902M", ["A NAP", "A ROM", "A VEN"])
    assert game.native_game().discrepancies == ()


def test_a_game_lasts_a_hundred_of_its_own_years():
    game = game_on(year_step=10)
    game.set_current_phase("F2881M")
    game.process()
    assert game.get_current_phase() == "S2891M"
    game.process()
    game.process()
    assert game.outcome[0] == "W2891A"


@pytest.mark.parametrize(("lead", "is_won"), [(1, True), (2, False)])
def test_a_victory_needs_the_lead(lead, is_won):
    game = game_on(victory_centers=5, victory_lead=lead)
    game.set_orders("RUSSIA", ["F SEV - RUM"])
    game.set_orders("GERMANY", ["F KIE - DEN"])
    game.process()
    game.process()
    assert game.is_game_done is is_won


def test_builds_in_any_home():
    game = game_on(build_sites="any_home")
    game.clear_units("GERMANY")
    game.set_centers("FRANCE", ["BEL", "MUN"])
    game.set_current_phase("W1901A")
    assert game.get_orderable_locations("FRANCE") == ["MUN"]


def test_a_one_way_border_is_listed_from_one_side():
    provinces = {"PAR": {"army": ["BRE", "GAS", "PIC"], "army_one_way": ["BUR"]}}
    provinces["BUR"] = {"army": ["BEL", "GAS", "MAR", "MUN", "PIC", "RUH"]}
    board = game_on(provinces=provinces).map
    assert ("BUR" in board.abut_list("PAR"), "PAR" in board.abut_list("BUR")) == (True, False)


def test_a_support_for_a_one_way_move_to_a_coast_is_also_listed_without_the_coast():
    spain = {"coasts": {"NC": ["MAO", "POR"], "SC": ["LYO", "MAO", "MAR", "POR", "WES"]}}
    game = game_on(provinces={"SPA": spain, "GAS": {"fleet": ["BRE", "MAO"], "fleet_one_way": ["SPA/NC"]}})
    game.set_units("FRANCE", "F GAS")
    assert {"A MAR S F GAS - SPA/NC", "A MAR S F GAS - SPA"} <= set(game.get_all_possible_orders()["MAR"])


@pytest.mark.parametrize("name", ["hundred", "five_players", "modern", "empire"])
def test_a_native_game_keeps_its_map(name):
    native = dip.Game(dip.start(name)).play({}).play({})
    game = Game.from_native(native)
    assert (game.native_state(), game.native_game().states) == (native.state, native.states)


@pytest.mark.parametrize("name", ["ancmed", "modern", "empire"])
def test_the_packages_bundled_maps_are_the_same_without_the_package(name, monkeypatch):
    def facts(board):
        return board.loc_abut, board.units, board.homes, board.scs, board.first_year, board.board.build_sites

    from_its_file = Map(name)
    monkeypatch.setattr(lookup, "find_spec", lambda _: None)
    monkeypatch.setattr(lookup, "_package_board", lookup._package_board.__wrapped__)
    assert Map(name).board != from_its_file.board
    assert facts(Map(name)) == facts(from_its_file)
