"""Where the `diplomacy` package is wrong or fails, and we do not follow it."""

import os
import subprocess
import sys

import pytest

from tabletop_rules import RulesError
from tabletop_rules.diplomacy.compat import Game


def played(**orders):
    """Each unit that has an order is put on an empty board."""
    game = Game()
    game.clear_units()
    for power, text in orders.items():
        game.set_units(power, [" ".join(order.split()[:2]) for order in text.split(", ")])
    for power, text in orders.items():
        game.set_orders(power, text.split(", "))
    return game, game.process()


def test_no_retreat_to_an_occupied_province_after_a_convoyed_attack():
    game, _ = played(
        ENGLAND="A LON - BEL VIA, F NTH C A LON - BEL, F ENG S A LON - BEL, A HOL H, A PAR - BUR",
        FRANCE="A BEL H, A MAR - BUR",
    )
    assert game.powers["FRANCE"].retreats == {"A BEL": ["PIC", "RUH"]}
    assert game.dislodged == {"A BEL": "LON"}


def test_support_against_its_own_fleet_does_not_break_a_convoy():
    game, _ = played(
        ENGLAND="A LON - BEL VIA, F NTH C A LON - BEL, F EDI S F HEL - NTH", GERMANY="F HEL - NTH"
    )
    assert "A BEL" in game.get_units("ENGLAND")


def test_support_for_a_convoyed_army_cannot_dislodge_its_own_unit():
    game, phase = played(
        ENGLAND="A LON - BEL VIA, F NTH C A LON - BEL", FRANCE="A BEL H, A PIC S A LON - BEL"
    )
    assert game.get_units("FRANCE") == ["A BEL", "A PIC"]
    assert (phase.results["A LON"], phase.results["A PIC"]) == (["bounce"], ["void"])


def test_civil_disorder_breaks_a_tie_by_name():
    game = Game()
    game.set_current_phase("W1901A")
    game.set_units("RUSSIA", ["F BOT", "F FIN"], reset=True)
    game.set_centers("RUSSIA", "STP", reset=True)
    assert game.process().results == {"F FIN": [""]}


def test_support_for_an_army_that_only_the_supporter_could_carry_is_illegal():
    _, phase = played(ENGLAND="A LON H, F NTH S A LON - BEL")
    assert phase.orders["ENGLAND"] == ["A LON H"]


def test_a_coast_in_a_convoy_is_ignored():
    game, _ = played(FRANCE="A BRE - SPA/NC VIA, F MAO C A BRE - SPA/NC")
    assert game.get_units("FRANCE") == ["F MAO", "A SPA"]


def test_support_to_a_coast_that_the_fleet_cannot_reach_is_dropped():
    _, phase = played(FRANCE="F GAS - SPA/NC, A MAR S F GAS - SPA/SC")
    assert phase.orders["FRANCE"] == ["F GAS - SPA/NC"]


def test_a_spare_fleet_beside_a_broken_convoy_has_one_word():
    _, phase = played(
        TURKEY="A TUS - SPA VIA, F LYO C A TUS - SPA, F WES C A TUS - SPA, F TYS H",
        FRANCE="F MAR - LYO, F PIE S F MAR - LYO",
    )
    assert phase.results["F WES"] == ["no convoy"]


def test_a_broken_convoy_to_an_adjacent_province_is_no_bounce():
    _, phase = played(
        ENGLAND="A BUL - GRE, F AEG C A BUL - GRE, F GRE - AEG", FRANCE="F SMY - AEG, F EAS S F SMY - AEG"
    )
    assert phase.results["A BUL"] == ["no convoy"]


@pytest.mark.parametrize(("name", "value"), [("win", 10), ("victory", [18, 10])])
def test_the_centres_that_win_cannot_be_changed(name, value):
    with pytest.raises(RulesError, match="18 centres win on the map 'standard', not 10"):
        setattr(Game(), name, value)


def test_setting_a_unit_opens_no_retreat_to_where_the_attacker_came_from():
    game, _ = played(FRANCE="A PIE H", ITALY="A TYR - PIE, A VEN S A TYR - PIE")
    game.set_units("ITALY", "A TUS")
    assert game.powers["FRANCE"].retreats == {"A PIE": ["MAR"]}
    loaded = Game()
    loaded.set_state(game.get_state())
    loaded.set_units("ITALY", "A ROM")
    assert loaded.powers["FRANCE"].retreats == {"A PIE": ["MAR"]}


def test_an_impossible_unit_evicts_nobody():
    game = Game()
    game.set_units("FRANCE", "F MUN")
    assert game.get_units() == Game().get_units()


def test_a_finished_game_stays_as_it_is():
    game = Game()
    game.draw(["FRANCE"])
    game.process(), game.draw()
    assert (list(game.state_history), game.outcome) == (["S1901M"], ["S1901M", "FRANCE"])


def test_an_unknown_power_or_phase_raises():
    with pytest.raises(RulesError, match="unknown power 'SPAIN'"):
        Game().set_units("SPAIN", "A SPA")
    with pytest.raises(RulesError, match="'W1901M' is not a phase"):
        Game().set_current_phase("W1901M")


def test_rules_are_kept_in_upper_case():
    game = Game(rules=["no_press", "house_rule"])
    game.add_rule("build_any"), game.remove_rule("no_press")
    assert game.rules == ["HOUSE_RULE", "BUILD_ANY"]


def test_junk_is_read_or_dropped():
    game = Game()
    game.set_orders("FRANCE", ("A PAR - BUR", "WAIVE", "```", 7, None, ["A MAR H"], "A" * 5000))
    game.set_orders("FRANCE", 7)
    assert game.get_orders("FRANCE") == ["A PAR - BUR"]
    assert len(game.error) == 6


def test_results_leave_out_waives_doubled_words_and_units_destroyed_earlier():
    game, phase = played(FRANCE="A POR H", GERMANY="A SPA - POR, F MAO S A SPA - POR")
    assert phase.results["A POR"] == ["dislodged"]
    game.process()
    game.set_orders("FRANCE", ["WAIVE", "A MUN B", "A MUN B"])
    assert game.process().results == {"A MUN": ["void"]}


def test_influence_holds_provinces():
    """After a retreat the package adds `SPA/NC`, and leaves `SPA` with the power that was there before."""
    game, _ = played(FRANCE="F MAO H", ITALY="F SPA/SC - WES, F IRI - MAO, F ENG S F IRI - MAO")
    game.set_orders("FRANCE", "F MAO R SPA/NC")
    game.process()
    assert game.powers["FRANCE"].influence == ["SPA"]
    assert "SPA" not in game.powers["ITALY"].influence


def test_order_lists_and_the_hash_are_the_same_in_every_process():
    code = "import tabletop_rules.diplomacy.compat as c; g = c.Game()\n"
    code += "print(g.get_all_possible_orders(), g.get_hash())"
    environment = os.environ | {"PYTHONHASHSEED": "4"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed.strip() == f"{Game().get_all_possible_orders()} {Game().get_hash()}"


def test_an_unknown_map_raises():
    with pytest.raises(RulesError, match="atlantis"):
        Game(map_name="atlantis")
