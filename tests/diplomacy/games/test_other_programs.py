"""The saved-game family, with the real `diplomacy` package as both writer and reader."""

import gzip
import json
import random
import tracemalloc

import diplomacy as package
import pytest
from diplomacy.utils.export import from_saved_game_format, is_valid_saved_game, to_saved_game_format
from helpers import corpus_files, needs_corpus, position, random_phases

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import compat
from tabletop_rules.testing import read_cases, run_case


def played(*turns, units=None, **keys):
    """A game that the package adjudicated."""
    game = package.Game(**keys)
    if units:
        game.clear_units()
        for power, own in units.items():
            game.set_units(power, own)
    for orders in turns:
        for power, own in orders.items():
            game.set_orders(power, own)
        game.process()
    return game


def saved(game):
    return json.loads(json.dumps(to_saved_game_format(game)))


def units_of(game):
    return {
        power: sorted(unit for unit in units if unit[0] != "*")
        for power, units in game.get_units().items()
        if units
    }


YEAR = [{"FRANCE": ["A MAR - SPA"]}, {}, {"FRANCE": ["F MAR B"]}]


def test_a_game_of_the_package_with_its_messages_and_unresolved_orders():
    theirs = played(*YEAR, rules=["POWER_CHOICE"])
    theirs.add_message(message(theirs))
    theirs.set_orders("ITALY", ["A VEN - PIE"])
    game = dip.Game.from_dict(saved(theirs))
    assert (game.id, game.state.to_dict()["units"], game.discrepancies) == (
        theirs.game_id,
        units_of(theirs),
        (),
    )
    assert (game.pending, game.ending) == ({"ITALY": ("A VEN - PIE",)}, None)
    assert game.messages == (tr.Message("FRANCE", ("ITALY",), "Hello", step=3, time=2.5),)
    assert dip.Game.from_dict(game.to_dict()) == game == dip.Game.from_dict(game.to_diplomacy_package())


def message(game):
    return package.Message(
        sender="FRANCE",
        recipient="ITALY",
        phase=game.get_current_phase(),
        message="Hello",
        time_sent=2_500_000,
    )


@pytest.mark.parametrize(("winners", "kind"), [(["FRANCE", "ITALY"], "draw"), (["ITALY"], "victory")])
def test_a_declared_end(winners, kind):
    theirs = played(*YEAR)
    theirs.draw(winners)
    game = dip.Game.from_dict(saved(theirs))
    assert (game.ending, len(game.resolutions)) == (dip.Ending(kind, tuple(winners)), 3)
    assert dip.Game.from_dict(game.to_dict()) == game
    assert kind == "draw" or game.ranks["ITALY"] == 1
    assert from_saved_game_format(game.to_diplomacy_package()).is_game_done


def test_a_draw_with_a_power_that_has_just_lost_its_last_centre_is_no_solo():
    data = (
        dip.Game(position("W1905A", FRANCE="A PAR", GERMANY="A BOH", centers={"FRANCE": ["PAR"]}))
        .stop()
        .to_diplomacy_package()
    )
    data["phases"][-1]["state"]["note"] = "Victory by: FRA, GER"
    assert dip.Game.from_dict(data).ending == dip.Ending("draw", ("FRANCE", "GERMANY"))


def test_a_bad_first_line_need_not_stop_an_archive_by_any_name(tmp_path):
    good = json.dumps(saved(played({})))
    (tmp_path / "games.json").write_text(f"{good[:50]}\n{good}\n{good}\n")
    errors = []
    assert len(list(dip.read_games(tmp_path / "games.json", on_error=errors.append))) == 2
    assert [error.faults[0].line for error in errors] == [1]


def test_the_preset_is_the_one_that_reproduces_the_record():
    """Here the army walks, although its convoy was not ordered."""
    units = {"ITALY": ["A ROM", "F TYS"]}
    game = dip.Game.from_dict(saved(played({"ITALY": ["A ROM - NAP VIA"]}, units=units)))
    assert (game.state.rules.name, game.state.power_at("NAP"), game.discrepancies) == ("datc2", "ITALY", ())


def test_where_no_preset_does_the_recorded_positions_stand(tmp_path, run):
    data = saved(played(*YEAR))
    for phase in data["phases"][1:]:
        phase["state"]["units"]["RUSSIA"] = ["A UKR", "A WAR", "F SEV", "F STP/SC"]
    game = dip.Game.from_dict(data)
    assert [str(discrepancy) for discrepancy in game.discrepancies] == [
        "S1901M: among the units of RUSSIA, the record has A UKR where we rule A MOS"
    ]
    assert all(result.state.power_at("UKR") == "RUSSIA" for result in game.resolutions)
    game.save(tmp_path / "ours.json")
    loaded = dip.Game.load(tmp_path / "ours.json")
    assert (loaded, loaded.discrepancies) == (game, game.discrepancies)
    assert run_case(next(read_cases(tmp_path / "ours.json"))) == game.state
    (tmp_path / "theirs.json").write_text(json.dumps(data))
    result = run("replay", "theirs.json")
    assert (result.exit_code, "the record has A UKR" in result.stdout) == (1, True)


def test_a_variant_is_known_by_its_name_or_given(tmp_path):
    assert (
        dip.Game.from_dict(saved(played({}, map_name="standard_germany_italy"))).state.map.name
        == "germany_italy"
    )
    to_saved_game_format(played({}, map_name="pure"), tmp_path / "pure.json")
    with pytest.raises(tr.RulesError, match="'pure', which is not bundled"):
        dip.Game.load(tmp_path / "pure.json")
    [game] = dip.read_games(tmp_path / "pure.json", map=f"{package.__path__[0]}/maps/pure.map")
    assert len(game.state.map.graph) == 7


def test_one_bad_line_need_not_stop_an_archive(tmp_path):
    good = json.dumps(saved(played(*YEAR)))
    lines = [good, good[:-9], good.replace("A MAR - SPA", "A MAR - XYZ"), '{"phases": [7]}', "[]", good]
    path = tmp_path / "archive.jsonl.gz"
    path.write_bytes(gzip.compress("\n".join(lines).encode()))
    errors = []
    assert len(list(dip.read_games(path, on_error=errors.append))) == 2
    assert [error.faults[0].line for error in errors] == [2, 3, 4, 5]
    with pytest.raises(tr.RulesError, match="line 2"):
        list(dip.read_games(path))
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(tr.RulesError, match="cut short"):
        list(dip.read_games(path, on_error=errors.append))


def test_an_archive_is_streamed(tmp_path):
    line = json.dumps(saved(played({})) | {"padding": "x" * 100_000}) + "\n"
    (tmp_path / "archive.jsonl").write_text(line * 100)
    tracemalloc.start()
    count = sum(1 for _ in dip.read_games(tmp_path / "archive.jsonl"))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert count == 100
    assert peak < 20 * len(line)


def test_the_package_loads_our_file_and_plays_on_from_each_kind_of_phase():
    game = dip.Game(position(FRANCE="A PAR, A MAR", GERMANY="A BUR, F KIE"))
    turns = [
        {"FRANCE": ["A PAR - BUR", "A MAR S A PAR - BUR"]},
        {"GERMANY": ["A BUR R BEL"]},
        {"FRANCE": ["A MAR - SPA"], "GERMANY": ["F KIE - DEN"]},
        {"GERMANY": ["A MUN B", "WAIVE"], "RUSSIA": ["F STP/NC B"]},
        {"RUSSIA": ["F STP/NC - NWY"]},
    ]
    for orders in turns:
        theirs = from_saved_game_format(json.loads(json.dumps(game.to_diplomacy_package())))
        assert len(theirs.get_phase_history()) == len(game.resolutions)
        for power, own in orders.items():
            theirs.set_orders(power, own)
        assert theirs.error == []
        theirs.process()
        game = game.play(orders)
        assert (theirs.get_current_phase(), units_of(theirs)) == (
            str(game.state.phase),
            game.state.to_dict()["units"],
        )


def test_a_game_of_the_package_resumes_under_its_own_rules():
    assert dip.Game.from_dict(saved(played(*YEAR))).state.rules.name == "datc2"


def test_the_package_finds_our_export_valid():
    game = dip.Game(dip.start())
    for orders in YEAR:
        game = game.play(orders)
    for exported in (game.back(3), game.back(), game, game.declare_draw(), game.play({}).play({})):
        assert is_valid_saved_game(json.loads(json.dumps(exported.to_diplomacy_package())))


@pytest.mark.parametrize("season", "SF")
def test_the_export_has_the_retreat_phase_that_the_package_holds_after_a_convoy(season):
    state = position(f"{season}1901M", FRANCE="A BRE, F MAO, A SPA", ITALY="A POR")
    game = dip.Game(state).play({"FRANCE": ["A BRE - POR VIA", "F MAO C A BRE - POR", "A SPA S A BRE - POR"]})
    exported = game.to_diplomacy_package()
    assert [phase["name"] for phase in exported["phases"]][:2] == [f"{season}1901M", f"{season}1901R"]
    assert exported["phases"][1]["orders"]["ITALY"] == ["A POR D"]
    assert is_valid_saved_game(exported)
    assert dip.Game.from_dict(exported).states == game.states
    assert list(compat.Game.from_native(game).order_history) == [f"{season}1901M"]


def test_the_export_adds_that_unit_to_a_retreat_phase_that_we_hold_too():
    state = position(FRANCE="A BRE, F MAO, A SPA, A BUR, A RUH", ITALY="A POR, A MUN")
    orders = [
        "A BRE - POR",
        "F MAO C A BRE - POR",
        "A SPA S A BRE - POR",
        "A BUR - MUN",
        "A RUH S A BUR - MUN",
    ]
    game = dip.Game(state).play({"FRANCE": orders}).play({"ITALY": ["A MUN R TYR"]})
    assert game.to_diplomacy_package()["phases"][1]["orders"]["ITALY"] == ["A MUN R TYR", "A POR D"]
    for exported in (game.back(), game):
        assert is_valid_saved_game(exported.to_diplomacy_package())
        assert dip.Game.from_dict(exported.to_diplomacy_package()).states == exported.states


def test_the_export_words_orders_as_the_package_lists_them():
    state = position(FRANCE="A BRE, F ENG, F MAO, F POR, F GAS")
    orders = ["A BRE - WAL", "F ENG C A BRE - WAL", "F MAO - SPA/SC", "F POR S F MAO - SPA/SC", "F GAS - SPA"]
    exported = dip.Game(state).play({"FRANCE": orders}).to_diplomacy_package()
    assert exported["phases"][0]["orders"]["FRANCE"] == [
        "A BRE - WAL VIA",
        *orders[1:3],
        "F POR S F MAO - SPA",
        "F GAS - SPA/NC",
    ]
    assert is_valid_saved_game(exported)


@needs_corpus
def test_the_package_finds_real_games_with_such_retreats_valid():
    games = list(dip.read_games(corpus_files("diplomacy/games/cicero.jsonl")[0]))
    chosen = [
        game
        for game in games
        if any(
            victim.attacked_from == "" and not victim.retreats
            for r in game.resolutions
            for victim in r._dislodged
        )
    ]
    assert len(chosen) >= 2
    assert all(is_valid_saved_game(game.to_diplomacy_package()) for game in chosen)


def test_unchecked_orders_that_cannot_be_read_are_set_aside(tmp_path, run):
    data = saved(played({"FRANCE": ["A PAR S", "F BRE - MAO"]}, {}, rules=["NO_CHECK"]))
    game = dip.Game.from_dict(data)
    assert (game.state.power_at("MAO"), game.discrepancies) == ("FRANCE", ())
    assert game.unread_orders == (dip.UnreadOrder(dip.Phase.parse("S1901M"), "FRANCE", "A PAR S"),)
    assert dip.Game.from_dict(game.to_dict()).unread_orders == game.unread_orders
    (tmp_path / "theirs.json").write_text(json.dumps(data))
    for result in (run("replay", "theirs.json"), run("game", "new", "club.json", "--from", "theirs.json")):
        assert (result.exit_code, "'A PAR S' cannot be read" in result.stderr) == (0, True)


def test_the_package_drops_hyphens_from_the_names_of_powers(tmp_path):
    board = tmp_path / "cities.map"
    board.write_text(
        "VICTORY 3\nAlbany = ALB\nHavana = HAV\nMiami = MIA\n"
        "LAND ALB ABUTS MIA\nLAND HAV ABUTS MIA\nLAND MIA ABUTS ALB HAV\n"
        "NEW-YORK ALB\nA ALB\nCUBA HAV\nA HAV\nUNOWNED MIA\n"
    )
    game = dip.Game(dip.start(board), id="cities").with_messages(
        [tr.Message("NEW-YORK", ("CUBA",), "Hi", 0, 1)]
    )
    game = game.play({"NEW-YORK": ["A ALB - MIA"]}).declare_draw()
    text = json.dumps(game.to_diplomacy_package())
    assert ("NEWYORK" in text, "NEW-YORK" in text) == (True, False)
    (tmp_path / "theirs.json").write_text(text)
    assert dip.Game.load(tmp_path / "theirs.json", map=board) == game


@pytest.mark.parametrize(
    "sent", [166_095_791_800, 16_609_579_180_000, 1_660_957_918_000_000, 166_095_791_800_000_000]
)
def test_dipcc_on_its_map_for_two_with_its_clocks(sent):
    absent = {power: [] for power in ("ENGLAND", "GERMANY", "ITALY", "RUSSIA", "TURKEY")}
    start = dip.start("france_austria", "webdiplomacy")
    state = {key: start.to_dict()[key] | absent for key in ("units", "centers")}
    hello = {"sender": "FRANCE", "recipient": "ALL", "message": "Hello", "time_sent": sent}
    phase = {"name": "S1901M", "state": state, "orders": absent, "messages": {str(sent): hello}}
    game = dip.Game.from_dict({"version": "1.0", "map": "fva", "phases": [phase]})
    assert (game.state, game.messages[0].time) == (start, 1_660_957_918)


def test_what_we_write_we_read_back():
    game = dip.Game(dip.start("france_austria"), id="duel")
    for result in random_phases(random.Random(3), game.state, 3000):
        game = game.play(result.orders)
        if game.state.phase.year > 1960:
            break
    assert dip.Game.from_dict(game.to_diplomacy_package()).states == game.states


@needs_corpus
@pytest.mark.parametrize("path", corpus_files("saved-games/*.json*"), ids=lambda path: path and path.name)
def test_each_outside_sample_loads_with_its_last_position(path):
    text = path.read_text(encoding="utf-8")
    last = json.loads(text if path.suffix == ".json" else text.splitlines()[0])["phases"][-1]
    game = next(dip.read_games(path))
    units = {
        power: sorted(unit for unit in own if unit[0] != "*")
        for power, own in last["state"]["units"].items()
        if own
    }
    assert (game.state.to_dict()["units"], game.discrepancies) == (units, ())
    assert (game.ending is not None) == (last["name"] == "COMPLETED")


def opening_phase(*times, orders=()):
    state = {key: dip.start().to_dict()[key] for key in ("units", "centers")}
    said = [{"sender": "FRANCE", "recipient": "GLOBAL", "message": "Hi", "time_sent": sent} for sent in times]
    return {"name": "S1901M", "state": state, "orders": {"FRANCE": list(orders)}, "messages": said}


@pytest.mark.parametrize("sent", [1_300_000_000, 1_300_000_000_000_000])
def test_dipnet_counts_seconds_and_the_package_microseconds(sent):
    assert dip.Game.from_dict({"phases": [opening_phase(sent)]}).messages[0].time == 1_300_000_000


def test_a_small_time_in_our_export_is_not_taken_for_dipnets():
    game = dip.Game(dip.start()).with_messages([tr.Message("FRANCE", None, "Hi", 0, 1300)])
    assert dip.Game.from_dict(game.to_diplomacy_package()).messages[0].time == 1300


@pytest.mark.parametrize(("again", "pending"), [([], "A PAR H"), (["A PAR - BUR"], "A PAR - BUR")])
def test_dipcc_may_list_its_last_phase_twice(again, pending):
    phases = [opening_phase(100, orders=["A PAR H"]), opening_phase(100, 200, orders=again)]
    game = dip.Game.from_dict({"version": "1.0", "phases": phases})
    assert (game.state.units, game.resolutions, game.pending) == (
        dip.start().units,
        (),
        {"FRANCE": (pending,)},
    )
    assert [message.time for message in game.messages] == [1, 2]
    phases[1]["state"]["units"]["FRANCE"] = ["A BUR"]
    with pytest.raises(tr.RulesError, match="S1901M cannot follow S1901M"):
        dip.Game.from_dict({"version": "1.0", "phases": phases})
