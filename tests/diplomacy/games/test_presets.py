"""Which rules another program's games get."""

import json
import random
from itertools import permutations

import attrs
import pytest
from helpers import position, random_phases

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import compat
from tabletop_rules.diplomacy._games.presets import LOOK_AHEAD
from tabletop_rules.diplomacy._games.reconcile import resolve_again
from tabletop_rules.diplomacy._model.rules import PRESETS
from tabletop_rules.diplomacy.compat.utils import export

# Any preset fits a hold. The army walks only with `land_fallback`, and bounces only if a convoy needs VIA.
HOLDS = ("datc3", ["A ROM H"])
WALKS = ("datc2", ["A ROM - TUS VIA"])
STAYS = ("datc3", ["A ROM - TUS VIA"])
BOUNCES = ("webdiplomacy", ["A ROM - NAP", "F TYS C A ROM - NAP"])


def record(rules, orders):
    state = attrs.evolve(position(ITALY="A ROM, F TYS", TURKEY="A NAP"), rules=dip.Rules.preset(rules))
    return dip.Game(state).play({"ITALY": orders, "TURKEY": ["A NAP - ROM"]}).to_diplomacy_package() | {
        "preset": None
    }


def archive(tmp_path, *records):
    path = tmp_path / "games.jsonl"
    path.write_text("".join(json.dumps(data) + "\n" for data in records))
    return path


def presets(path, **options):
    return [game.state.rules.name for game in dip.read_games(path, **options)]


@pytest.mark.parametrize("games", list(permutations([HOLDS, WALKS, BOUNCES])))
def test_a_file_shares_the_preset_that_fits_all_its_games(tmp_path, games):
    path = archive(tmp_path, *(record(*game) for game in games))
    assert presets(path) == ["webdiplomacy"] * 3
    assert list(dip.read_games(path)) == list(dip.read_games(path, rules="webdiplomacy"))


def test_where_none_fits_all_the_others_keep_their_own(tmp_path):
    path = archive(tmp_path, *(record(*game) for game in (STAYS, WALKS, HOLDS, WALKS)))
    assert presets(path) == ["datc3", "datc2", "datc2", "datc2"]


def test_later_games_take_the_shared_preset_if_it_fits(tmp_path):
    first = [record(*WALKS)] + [record(*HOLDS)] * LOOK_AHEAD
    path = archive(tmp_path, *first, record(*STAYS), record(*HOLDS))
    assert presets(path) == ["datc2"] * len(first) + ["datc3", "datc2"]


def test_games_and_errors_keep_their_order(tmp_path):
    path = archive(tmp_path, record(*HOLDS), {"phases": [7]}, record(*WALKS))
    seen = []
    for game in dip.read_games(path, on_error=lambda error: seen.append(error.faults[0].line)):
        seen.append(game.state.rules.name)
    assert seen == ["datc2", 2, "datc2"]
    games = dip.read_games(path)
    assert next(games).state.phase == dip.Phase.parse("F1901M")
    with pytest.raises(tr.RulesError, match="line 2"):
        next(games)


def test_our_own_games_keep_their_rules(tmp_path):
    path = archive(tmp_path, record(*WALKS), dip.Game(dip.start(rules="1971")).to_dict())
    assert presets(path) == ["datc2", "1971"]
    assert presets(path, rules="2023") == ["2023", "1971"]


# No preset has these switches.
HOUSE_RULES = dip.Rules(convoy_disruption="any_route", land_fallback=True)


def test_exports_keep_the_rules_that_they_state(tmp_path):
    stated = [*PRESETS.values(), HOUSE_RULES]
    for number, rules in enumerate(stated):
        game = dip.Game(dip.start(rules=rules))
        for turn in random_phases(random.Random(number), game.state, 12):
            game = game.play(turn.orders)
        (tmp_path / f"{number}.json").write_text(json.dumps(game.to_diplomacy_package()))
    games = list(dip.read_games(tmp_path))
    assert [(game.state.rules, game.discrepancies) for game in games] == [(rules, ()) for rules in stated]
    assert presets(tmp_path, rules="2023") == ["2023"] * len(stated)


def test_an_export_that_breaks_its_own_rules_is_not_given_others(tmp_path, run):
    path = archive(tmp_path, record(*WALKS) | {"preset": "datc3"})
    assert "the rules given do not reproduce it. Under datc3" in run("replay", path.name).stdout
    with pytest.raises(tr.RulesError, match="`switches`: paradox must be"):
        dip.Game.from_dict(record(*WALKS) | {"switches": {"paradox": "coin"}})


@pytest.mark.parametrize("rules", [PRESETS["1971"], HOUSE_RULES])
def test_the_stand_in_saves_and_loads_a_games_own_rules(rules):
    saved = export.to_saved_game_format(compat.Game.from_native(dip.start(rules=rules)))
    assert export.from_saved_game_format(saved).native_state().rules == rules


def test_given_rules_replace_the_guess(tmp_path, run):
    path = archive(tmp_path, record(*WALKS))
    game = dip.Game.load(path, rules="2023")
    assert game == dip.Game.from_dict(record(*WALKS), rules=dip.Rules(paradox="necessary_fleet"))
    assert (game.state.rules.name, len(game.discrepancies)) == ("2023", 2)  # Neither army moves.
    with pytest.raises(tr.RulesError, match="unknown rules"):
        dip.read_games(path, rules="datc9")
    assert "the rules given do not reproduce it" in run("replay", path.name, "--rules", "2023").stdout
    assert run("draw", "out.svg", "--game", path.name, "--rules", "2023").exit_code == 0
    assert run("game", "new", "club.json", "--from", path.name, "--rules", "webdiplomacy").exit_code == 0
    assert dip.Game.load(tmp_path / "club.json").state.rules.name == "webdiplomacy"
    assert "its own rules" in run("game", "new", "b.json", "--from", "club.json", "--rules", "2023").stderr


def test_the_short_cuts_agree_with_the_judge():
    for resolution in random_phases(random.Random(5), dip.start(), 150):
        statuses = [status for own in resolution.to_dict()["results"].values() for status in own]
        assert statuses == [outcome.status for outcome in resolution.outcomes if not outcome.automatic]
        for rules in PRESETS.values():
            state = attrs.evolve(resolution.before, rules=rules)
            assert resolve_again(resolution, state) == dip.resolve(state, resolution.orders)
