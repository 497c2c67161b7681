"""Whole games through both engines, compared after every phase."""

import json
from random import Random

import diplomacy
import pytest
from diplomacy.utils import export as their_export
from helpers import corpus_files, needs_corpus
from twins import Twins, comparable_phase, plain, same

from tabletop_rules.diplomacy import compat
from tabletop_rules.diplomacy.compat.utils import export

JUNK = ("", "  ", "junk", "A PAR - MOS", "F XXX H", "F PAR H", "A SWI - MUN")


def play_at_random(twins, seed, phases):
    rng = Random(seed)
    for _ in range(phases):
        possible = twins.ours.get_all_possible_orders()
        anybody = [order for own in possible.values() for order in own if order != "WAIVE"]
        for power, places in twins.ours.get_orderable_locations().items():
            orders = []
            for place in places:
                plain_orders = [order for order in possible[place] if " S " not in order]
                for _ in range(rng.choice([0, 1, 1, 1, 1, 1, 2])):
                    orders.append(rng.choice(rng.choice([plain_orders, possible[place]])))
            stray = rng.choice([*JUNK, *rng.sample(anybody, min(len(anybody), 1))])
            twins.set_orders(power, [*orders, *[stray] * (twins.ours.phase_type == "M")])
        twins.process()
    assert twins.compared >= 0.9 * phases


@needs_corpus
def test_the_cicero_games():
    compared = excused = 0
    for line in corpus_files("diplomacy/games/cicero.jsonl")[0].read_text("utf-8").splitlines():
        twins = Twins()
        for step in json.loads(line)["steps"]:
            if step["phase"] != twins.ours.get_current_phase():
                break  # The site ruled by other rules than the package's.
            for power, orders in step["orders"].items():
                twins.set_orders(power, orders)
            twins.process()
        compared, excused = compared + twins.compared, excused + twins.excused
    assert compared > 1300
    assert excused < 40


@pytest.mark.parametrize(
    ("seed", "rules"),
    [(0, None), (1, None), (2, ["DONT_SKIP_PHASES", "IGNORE_ERRORS"]), (3, ["BUILD_ANY", "IGNORE_ERRORS"])],
)
def test_random_games_with_junk_and_repeated_orders(seed, rules):
    play_at_random(Twins(**({"rules": rules} if rules else {})), seed, 30)


@pytest.mark.parametrize(
    "name",
    [
        *("standard_france_austria", "standard_germany_italy", "standard_fleet_rome"),
        *("standard_age_of_empires", "ancmed", "modern", "pure"),
        *("standard_age_of_empires_2", "ancmed_age_of_empires"),
    ],
)
def test_other_maps(name):
    play_at_random(Twins(name), 5, 10)


@pytest.mark.parametrize("name", ["standard", "pure"])
def test_each_loads_the_saved_game_of_the_other(name):
    twins = Twins(name)
    play_at_random(twins, 6, 8)
    ours, theirs = export.to_saved_game_format(twins.ours), their_export.to_saved_game_format(twins.theirs)
    assert {key: ours[key] for key in ("id", "map", "rules")} == {
        key: theirs[key] for key in ("id", "map", "rules")
    }
    for own, other in zip(ours["phases"], theirs["phases"], strict=True):
        same(own["name"], comparable_phase(own, twins.coasted), comparable_phase(other, twins.coasted))
    twins.ours = export.from_saved_game_format(plain(theirs))
    twins.theirs = their_export.from_saved_game_format(ours)
    twins.ours.add_rule("IGNORE_ERRORS"), twins.theirs.add_rule("IGNORE_ERRORS")
    twins.compare()
    play_at_random(twins, 7, 3)


@pytest.mark.parametrize(
    "keywords",
    [
        *({"map": "standard"}, {"map": "pure"}, {"map_name": None}, {"powers": {}}, {"status": None}),
        *({"process": 1}, {"is_game_done": True}, {"no_press": False}, {"state_history": {}}),
        *({"status": "active"}, {"win": 18}),
    ],
    ids=str,
)
def test_keywords_do_not_break_the_game(keywords):
    twins = Twins(**keywords)
    twins.process()
    twins.agree("map", lambda game: [game.map_name, game.map.name, game.no_press])


@pytest.mark.parametrize("clear_history", [True, False])
@pytest.mark.parametrize("change", [{}, {"name": "S1905M"}, {"name": "F1901R"}], ids=str)
def test_set_state_clears_the_orders_only_with_the_history(change, clear_history):
    twins = Twins()
    twins.process()
    twins.set_orders("FRANCE", ["A PAR - BUR"])
    twins.both("set_state", twins.theirs.get_state() | change, clear_history=clear_history)
    twins.agree("orders", lambda game: [game.get_orders(), game.powers["FRANCE"].order_is_set])
    twins.both("process")
    twins.agree("units", lambda game: [sorted(game.get_units("FRANCE")), list(game.order_history)])


def test_winter_orders_do_not_count_once_the_phase_is_set_to_spring():
    twins = Twins()
    twins.both("set_current_phase", "W1901A")
    twins.both("set_units", "FRANCE", ["A SPA", "A PAR"], reset=True)
    twins.set_orders("FRANCE", ["A MAR B", "A PAR B"])
    twins.both("set_state", {"name": "S1902M"}, clear_history=False)
    twins.edited()
    twins.set_orders("FRANCE", ["A PAR - BUR"])
    twins.process()


def test_set_phase_data_replaces_the_orders_even_if_it_keeps_the_history():
    twins = Twins()
    blank = twins.both("get_phase_data")
    twins.set_orders("FRANCE", ["A PAR - BUR"])
    for game, phase in zip((twins.ours, twins.theirs), blank, strict=True):
        game.set_phase_data(phase, clear_history=False)
    twins.agree("orders", lambda game: game.get_orders())


@pytest.mark.parametrize(("second", "has_it"), [("A PAR - PIC", True), ("A PAR - BUR", False)])
def test_influence_reaches_a_new_unit_s_province_when_another_follows_it(second, has_it):
    twins = Twins()
    twins.both("set_current_phase", "W1901A")
    twins.both("set_units", "FRANCE", ["A GAS"], reset=True)
    twins.edited()
    twins.set_orders("FRANCE", ["A PAR B"])
    twins.process()
    twins.set_orders("FRANCE", ["A GAS - PAR", second])
    twins.set_orders("GERMANY", ["A MUN - BUR"])
    twins.process()
    assert ("PAR" in twins.ours.powers["FRANCE"].influence) is has_it


def test_the_histories_sort_in_order_of_play():
    def filled(game):
        history, key = game.state_history, game.state_history.key_type
        for name in ("F1902M", "COMPLETED", "S1901M", "W1901A", "junk", "F1901R", "F1901M"):
            history.put(key(name), {"name": name})
        first, second = key("S1901M"), key("F1901M")
        return [
            *(list(history), sorted(history.keys(), reverse=True), list(history.reversed_items())),
            *(history.sub(second, key("S1902M")), history.sub(None, second), history.get("F1901M")),
            *(first < second, first > second, max(first, second), first == "S1901M"),
        ]

    Twins().agree("history", filled)


def test_messages_that_are_put_sort_by_time():
    twins = Twins()
    for game, kind in ((twins.ours, compat.Message), (twins.theirs, diplomacy.Message)):
        for time in map(game.messages.key_type, (5, 9, 2, 7)):
            sent = kind(sender="ITALY", recipient="GLOBAL", phase="S1901M", message="Hi", time_sent=time)
            game.messages.put(time, sent)
    twins.agree("messages", lambda game: [list(game.messages), game.messages.sub(5, 7)])


def test_a_win_and_a_draw():
    twins = Twins()
    twins.both("clear_units")
    twins.both("set_units", "FRANCE", "A BEL")
    twins.both("set_centers", "FRANCE", twins.ours.map.scs[:17])
    twins.edited()
    twins.process(), twins.process()
    assert twins.ours.outcome == ["W1901A", "FRANCE"]
    twins = Twins()
    for ours, theirs in zip(*twins.both("draw"), strict=True):
        same("draw", comparable_phase(ours, twins.coasted), comparable_phase(theirs, twins.coasted))
    twins.compare()


def test_the_hundredth_year_ends_in_a_draw():
    twins = Twins()
    twins.both("set_current_phase", "F2000M")
    twins.process()
    assert twins.ours.outcome[0] == "W2000A"


def test_orders_are_read_back_alike():
    twins = Twins()
    twins.both("clear_units")
    twins.both("set_units", "FRANCE", ["A BRE", "F MAO", "F WES", "F GAS", "A MAR", "F POR"])
    for order in (
        *(
            "A BRE - MAO - SPA",
            "A BRE - SPA",
            "A BRE - GAS VIA",
            "A MAR - BUR VIA",
            "F WES - SPA",
            "A MAR - SPA/NC",
        ),
        *(
            "F POR S F GAS - SPA/SC",
            "F POR S F MAO - SPA/NC",
            "A MAR S F MAO - SPA/NC",
            "F WES S A BRE - SPA/NC",
        ),
        *(
            "F BRE H",
            "F POR S A MAO",
            "mar bur",
            "A MAR S A BRE GAS",
            "F MAO C BRE - POR",
            "F GAS S A BRE H",
            "F MAO - SPA",
        ),
    ):
        twins.both("clear_orders")
        twins.set_orders("FRANCE", order)
    twins.set_orders("FRANCE", ["A MAR H", "A BRE H", "A MAR - PIE"])
    twins.set_orders("FRANCE", ["A BRE - PAR"], replace=False)


def test_refused_and_surplus_winter_orders():
    twins = Twins()
    twins.both("set_current_phase", "W1901A")
    twins.both("set_units", "FRANCE", ["A SPA", "A POR"], reset=True)
    twins.both("set_centers", "RUSSIA", "MUN")
    twins.edited()
    twins.set_orders("FRANCE", ["WAIVE", "F PAR B", "A MAR B", "A BRE B", "A MUN B"])
    twins.set_orders("GERMANY", ["F MUN D", "A BER D", "A BER D", "F KIE D"])
    twins.process()


def test_a_destroyed_unit_stays_in_dislodged_for_one_phase():
    twins = Twins()
    twins.both("set_units", "FRANCE", "F POR")
    twins.both("set_units", "ITALY", ["A SPA", "F MAO"])
    twins.set_orders("ITALY", ["A SPA - POR", "F MAO S A SPA - POR"])
    twins.process()
    assert (twins.ours.phase, twins.ours.dislodged) == ("FALL 1901 MOVEMENT", {"F POR": "SPA"})
    twins.process()
    assert twins.ours.dislodged == {}


def test_a_unit_that_is_set_as_dislodged_may_retreat_to_any_free_neighbour():
    twins = Twins()
    twins.both("set_state", {"name": "S1901R", "units": {"FRANCE": ["*A MUN"], "GERMANY": ["A MUN"]}})
    twins.both("set_units", "ITALY", ["A TYR", "*F MAO"])
    assert twins.ours.powers["FRANCE"].retreats == {"A MUN": ["BER", "BOH", "BUR", "KIE", "RUH", "SIL"]}
    twins.compare()
    twins.edited()
    twins.set_orders("FRANCE", "A MUN R KIE")
    twins.set_orders("ITALY", "F MAO R SPA/NC")
    twins.process()
    assert twins.ours.get_units("FRANCE") == ["A KIE"]


@pytest.mark.parametrize("rules", [["IGNORE_ERRORS"], ["IGNORE_ERRORS", "DONT_SKIP_PHASES", "BUILD_ANY"]])
def test_a_saved_game_is_valid_until_it_is_tampered_with(rules):
    twins = Twins(rules=rules)
    play_at_random(twins, 8, 7)
    saved = export.to_saved_game_format(twins.ours)
    assert export.is_valid_saved_game(saved)
    assert export.is_valid_saved_game(plain(their_export.to_saved_game_format(twins.theirs)))
    saved["phases"][1]["state"]["units"]["FRANCE"].pop()
    assert not export.is_valid_saved_game(saved)
    assert not their_export.is_valid_saved_game(saved)
    assert not export.is_valid_saved_game({})
