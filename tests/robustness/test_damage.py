"""Damaged input is refused with a RulesError, or else gives a value that is sound and ignores nothing."""

import contextlib
import gzip
import json
import random

import pytest
from robustness import samples
from robustness.mutations import EFFORT, damaged_bytes, damaged_data, paths_in, replaced
from robustness.samples import as_json, as_lines, as_yaml

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules import dupli
from tabletop_rules.diplomacy._games.saving import _checksum
from tabletop_rules.testing import Case, CaseFailure, read_cases, run_case


def plays_on(game, state):
    rng = random.Random(0)
    if players := game.actors(state):
        assert (
            game.resolve(state, {player: game.random_orders(state, player, rng) for player in players}).state
            != state
        )


def sound_map(board):
    assert dip.load_map(board.to_dict()) == board
    plays_on(dip, dip.start(board))
    assert dip.read_sheet("xyzzy plugh", dip.start(board)).problems


def sound_position(state):
    assert dip.State.from_dict(state.to_dict()) == state
    plays_on(dip, state)


def sound_dupli(state):
    assert dupli.State.from_dict(state.to_dict()) == state
    plays_on(dupli, state)


def sound_case(case):
    sound_position(case.state)
    with contextlib.suppress(CaseFailure, tr.RulesError):
        run_case(case)


def sound_game(game):
    again = dip.Game.from_dict(json.loads(json.dumps(game.to_dict())))
    assert (again.states, again.messages, again.ending) == (game.states, game.messages, game.ending)


def same_history(game):
    assert game.resolutions == samples.GAME.resolutions


def resealed(data):
    """As if another release had written the damage, so that it gets past the checksum."""
    is_sealable = isinstance(data, dict) and "checksum" in data
    with contextlib.suppress(TypeError):
        data = data | {"checksum": _checksum(data)} if is_sealable else data
    return dip.Game.from_dict(data)


def one_map(path):
    return [dip.load_map(path)]


FILES = {
    "map.yaml": (as_yaml(samples.MAP), one_map, sound_map),
    "strait.map": (samples.DPJUDGE, one_map, sound_map),
    "case.yaml": (as_yaml([samples.CASE]), read_cases, sound_case),
    "case.json": (as_json([samples.CASE]), read_cases, sound_case),
    "ours.json": (as_json(samples.OURS), dip.read_games, same_history),
    "theirs.json": (as_json(samples.THEIRS), dip.read_games, sound_game),
    "archive": (as_lines(samples.THEIRS, samples.OURS), dip.read_games, sound_game),
}
DATA = {
    "map": (samples.MAP, dip.load_map, sound_map),
    "extension": (samples.EXTENSION, dip.load_map, sound_map),
    "position": (samples.POSITION, dip.State.from_dict, sound_position),
    "dupli": (samples.DUPLI, dupli.State.from_dict, sound_dupli),
    "case": (samples.CASE, Case.from_dict, sound_case),
    "ours": (samples.OURS, resealed, sound_game),
    "theirs": (samples.THEIRS, dip.Game.from_dict, sound_game),
}


def accepted(read, given):
    try:
        return list(read(given))
    except tr.RulesError:
        return []


@pytest.mark.parametrize("name", FILES)
def test_damaged_bytes(tmp_path, name):
    (text, read, check), path, counts = FILES[name], tmp_path / name, set()
    for seed in range(400 * EFFORT):
        path.write_bytes(damaged_bytes(text.encode(), random.Random(seed)))
        values = accepted(read, path)
        counts.add(bool(values))
        for value in values:
            check(value)
    assert counts == {False, True}


@pytest.mark.parametrize("name", DATA)
def test_damaged_data(name):
    (data, read, check), counts = DATA[name], set()
    for seed in range((60 if name == "extension" else 500) * EFFORT):
        values = accepted(lambda damaged: [read(damaged)], damaged_data(data, random.Random(seed)))
        counts.add(bool(values))
        for value in values:
            check(value)
    assert counts == {False, True}


# Keys of other programs that we have no use for, and those that repeat what stands higher up.
UNREAD = {"results", "rules", "homes", "influence", "builds", "civil_disorder", "note", "zobrist_hash"}
REPEATED = {"name", "map", "game_id", "phase"}


@pytest.mark.parametrize("junk", ["?", 7777, [["?"]], {"?": {"?": 1}}], ids=str)
@pytest.mark.parametrize("name", DATA)
def test_no_value_is_passed_over(name, junk):
    data, read, _ = DATA[name]
    read = dip.Game.from_dict if read is resealed else read
    clean = read(data)
    ignored = [
        path
        for path in paths_in(data)
        if accepted(lambda damaged: [read(damaged)], replaced(data, path, junk)) == [clean]
        and not (name == "theirs" and is_unread(path))
    ]
    assert ignored == []


def is_unread(path):
    return not UNREAD.isdisjoint(path) or not REPEATED.isdisjoint(path[3:])


def test_a_damaged_gzip_file_gives_the_same_games_or_is_refused(tmp_path):
    path, data = tmp_path / "a.jsonl.gz", gzip.compress(FILES["archive"][0].encode(), mtime=0)
    path.write_bytes(data)
    games = list(dip.read_games(path))
    for seed in range(400 * EFFORT):
        path.write_bytes(damaged_bytes(data, random.Random(seed)))
        assert accepted(dip.read_games, path) in ([], games)


def test_damage_to_one_line_of_an_archive_spares_the_others(tmp_path):
    path, line = tmp_path / "a.jsonl", as_lines(samples.OURS).encode()
    for seed in range(100 * EFFORT):
        path.write_bytes(line + damaged_bytes(line, random.Random(seed)) + b"\n" + line)
        errors = []
        games = list(dip.read_games(path, on_error=errors.append))
        assert [games[0], games[-1]] == [samples.GAME] * 2
        assert len(games) >= 2
        assert all(fault.line > 1 for error in errors for fault in error.faults)


def test_damage_to_one_line_of_a_sheet_loses_or_misplaces_no_other_order_in_silence():
    state, lines = dip.start(), samples.SHEET.encode().splitlines()
    clean = dip.read_sheet(samples.SHEET, state)
    assert (sum(map(len, clean.orders.values())), clean.problems) == (7, ())
    orders = {
        index: next(iter(own.items()))
        for index, line in enumerate(lines)
        if any((own := dip.read_sheet(line, state).orders).values())
    }
    for seed in range(600 * EFFORT):
        rng = random.Random(seed)
        index = rng.choice(list(orders))
        damage = damaged_bytes(lines[index], rng).replace(b"\n", b"").replace(b"\r", b"")
        sheet = dip.read_sheet(b"\n".join([*lines[:index], damage, *lines[index + 1 :]]), state)
        for other, (power, [order]) in orders.items():
            is_reported = any(problem.line >= other + 1 for problem in sheet.problems)
            assert other == index or order in sheet.orders.get(power, ()) or is_reported, damage


@pytest.mark.parametrize("style", ["canonical", "english", "japanese", "daide"])
def test_a_damaged_order_is_refused_or_reads_back(style):
    state, counts = dip.start(), set()
    orders = [order for options in dip.legal_orders(state).values() for order in options]
    for seed in range(400 * EFFORT):
        rng = random.Random(seed)
        data = damaged_bytes(dip.format_order(rng.choice(orders), state, style).encode(), rng)
        read = accepted(lambda text: [dip.parse_order(text, state)], data.decode(errors="surrogateescape"))
        counts.add(bool(read))
        assert [dip.parse_order(str(order), state) for order in read] == read
    assert counts == {False, True}
