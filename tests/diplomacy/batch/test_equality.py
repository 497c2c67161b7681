"""The compiled engine against the readable judge."""

import itertools
import json
import random
import subprocess
import sys
from pathlib import Path

import diplomacy as package
import pytest
from helpers import CORPUS, ROOT, corpus_files, map_of, needs_corpus, position, texts
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch
from tabletop_rules.testing import read_cases, strategies

PRESETS = ("datc3", "datc2", "webdiplomacy", "2023", "2000", "1982", "1971", "dptg")
PACKAGE_MAPS = Path(package.__file__).parent / "maps"


def assert_equal(turns):
    for _, group in itertools.groupby(turns, lambda turn: (turn[0].map, turn[0].rules)):
        states, orders = zip(*group, strict=True)
        positions = batch.Positions.from_states(states)
        after = batch.resolve(positions, positions.encode(orders))
        expected = [dip.resolve(*turn).state for turn in zip(states, orders, strict=True)]
        assert after.to_states() == expected
        assert [state.winner for state in after] == [state.winner for state in expected]
        assert after == batch.Positions.from_states(expected)


def assert_masks_equal(states, power=None):
    vocabulary = batch.Vocabulary.of(states[0].map)
    for state, mask in zip(states, batch.legal_mask(batch.Positions.from_states(states), power), strict=True):
        ours = [
            (vocabulary.layout.provinces[vocabulary.provinces[index]], str(vocabulary[index]))
            for index in mask.nonzero()[0]
        ]
        listed = [(at, str(order)) for at, own in dip.legal_orders(state, power).items() for order in own]
        assert sorted(ours) == sorted(listed)


def turns_of(path, rules=None):
    for case in read_cases(path):
        state = dip.State.from_dict(case.state.to_dict() | {"rules": rules}) if rules else case.state
        for step in case.steps:
            if not state.winner:
                yield state, step["orders"]
                state = dip.resolve(state, step["orders"]).state


@pytest.mark.parametrize("rules", PRESETS)
def test_our_own_cases_under_every_preset(rules):
    turns = [turn for path in sorted(ROOT.glob("tests/datc/*.yaml")) for turn in turns_of(path, rules)]
    assert len(turns) > 250
    assert_equal(turns)


@needs_corpus
@pytest.mark.parametrize("path", corpus_files("diplomacy/**/*.jsonl"), ids=lambda path: path and path.stem)
def test_every_case_and_game_of_the_corpus(path):
    turns = list(turns_of(path))
    assert turns
    assert_equal(turns)
    for state, _ in turns[::25]:
        assert_masks_equal([state])


@needs_corpus
def test_every_game_of_the_corpus_on_a_variant():
    games = list(map(json.loads, (CORPUS / "variants/games.jsonl").read_text("utf-8").splitlines()))
    assert len(games) > 20
    for game in games:
        start = {key: game[key] for key in ("phase", "rules", "units", "centers")}
        state = dip.State.from_dict(start | {"map": dip.load_map(CORPUS / "variants" / game["map_file"])})
        positions, turns = batch.Positions.from_states([state]), []
        for step in game["steps"]:
            turns.append((positions[0], step["orders"]))
            positions = batch.resolve(positions, positions.encode([step["orders"]]))
            for key in ("units", "centers"):
                ours, recorded = (
                    {power: sorted(texts(own)) for power, own in by_power.items() if own}
                    for by_power in (getattr(positions[0], key), step[key])
                )
                assert ours == recorded, (game["id"], step["phase"])
        assert_equal(turns)


@settings(max_examples=200)
@given(strategies.turns(strategies.states("standard", strategies.rules()), illegal=True))
def test_crowded_positions(turn):
    assert_equal([turn])
    assert_masks_equal([turn[0]])


@settings(max_examples=200)
@given(strategies.turns(strategies.states(strategies.maps(), strategies.rules()), illegal=True))
def test_random_maps(turn):
    assert_equal([turn])
    assert_masks_equal([turn[0]], "RED")
    assert_masks_equal([turn[0]])


@pytest.mark.parametrize("seed", range(12))
def test_convoys_through_a_maze_of_one_way_seas(seed):
    rng, seas, shores = random.Random(seed), [f"S{n}" for n in range(11)], ["C0", "C1", "C2"]
    provinces = {
        code: {"terrain": "sea" if code in seas else "coast", "fleet": [], "fleet_one_way": []}
        for code in seas + shores
    }
    for pair in rng.sample(list(itertools.combinations(provinces, 2)), 30):
        here, there = rng.sample(pair, 2)
        if rng.randrange(3):
            provinces[here]["fleet_one_way"].append(there)
        else:
            provinces[here]["fleet"].append(there)
            provinces[there]["fleet"].append(here)
    board = dip.load_map({"name": "maze", "powers": {"RED": {}}, "provinces": provinces})
    armies = [f"A {shore}" for shore in shores]
    crews = [[f"F {sea}" for sea in rng.sample(seas, size)] for size in range(6, 12)]
    assert_masks_equal([position(map=board, RED=", ".join(armies + fleets)) for fleets in crews])


@given(strategies.maps(), st.sampled_from(["uniform", "coordinated", "greedy"]))
def test_whole_games_on_random_maps(board, policy):
    positions = batch.Positions.from_states([dip.start(board)] * 3)
    for seed in range(12):
        positions = positions[positions.winner < 0]
        numbers = batch.random_orders(positions, seed, policy=policy)
        assert_equal(zip(positions, positions.decode(numbers), strict=True))
        positions = batch.resolve(positions, numbers)


@given(strategies.states(strategies.maps(), strategies.rules()), st.randoms(use_true_random=False))
def test_any_well_formed_numbers_do_what_they_decode_to(state, rng):
    positions = batch.Positions.from_states([state] * 20)
    layout, kinds = positions.layout, batch.OrderKind
    rng = random.Random(rng.random())

    def number():
        kind = rng.choice(list(kinds))
        named = kind in (kinds.SUPPORT_HOLD, kinds.SUPPORT_MOVE, kinds.CONVOY)
        other = rng.randint(1, 2) if kind is kinds.BUILD else rng.randrange(len(layout.provinces)) * named
        aimed = kind in (kinds.MOVE, kinds.MOVE_VIA_CONVOY, kinds.SUPPORT_MOVE, kinds.CONVOY, kinds.RETREAT)
        return kind | other << 4 | rng.randrange(len(layout.locations)) * aimed << 17

    numbers = [[number() for _ in layout.provinces] for _ in positions]
    expected = [dip.resolve(state, orders).state for orders in positions.decode(numbers)]
    assert batch.resolve(positions, numbers).to_states() == expected


@pytest.mark.parametrize("board", ["standard", "chaos", "five_players", "hundred"])
def test_plain_orders_are_encoded_as_the_judge_reads_them(board):
    """Lists of canonical orders are looked up in tables. An iterator always goes to the judge."""
    rng, state, kinds = random.Random(1), dip.start(board), set()
    vocabulary = batch.Vocabulary.of(state.map)
    for _ in range(40):
        if state.winner:
            break
        played = {power: dip.random_orders(state, power, rng) for power in dip.actors(state)}
        options, rows = dip.legal_orders(state), [played]
        for _ in range(40):
            # One more order or one other: a legal one of any power, or any that its province can have.
            power = rng.choice(list(played))
            province = rng.choice([*options, rng.choice(vocabulary.layout.provinces)])
            span = vocabulary.span(province)
            any_order = vocabulary[rng.randrange(span.start, span.stop)]
            order = rng.choice([any_order, *rng.sample(options.get(province, [any_order]), 1)])
            rows.append({power: texts([order, *played[power][rng.randrange(2) :]])})
        positions = batch.Positions.from_states([state] * len(rows))
        judged = positions.encode([{power: iter(own) for power, own in row.items()} for row in rows])
        assert positions.encode(rows).tolist() == judged.tolist()
        kinds.add(state.phase.kind)
        state = dip.resolve(state, played).state
    assert len(kinds) == 3


@pytest.mark.parametrize("board", ["chaos", "france_austria", "ancmed.map", "modern.map", "world.map"])
def test_played_out_games_on_other_maps(board):
    start = dip.start(PACKAGE_MAPS / board if board.endswith(".map") else board)
    positions = batch.rollout(batch.Positions.from_states([start] * 6), 2, policy="greedy")
    for seed in range(6):
        positions = positions[positions.winner < 0]
        numbers = batch.random_orders(positions, seed, policy=("uniform", "coordinated")[seed % 2])
        assert_equal(zip(positions, positions.decode(numbers), strict=True))
        positions = batch.resolve(positions, numbers)
    if board != "world.map":
        assert_masks_equal(positions.to_states())


def test_a_ring_and_a_convoy_of_hundreds():
    shores, seas = [f"C{n}" for n in range(600)], [f"S{n}" for n in range(400)]
    ring = list(itertools.pairwise([*shores, shores[0]]))
    board = map_of(seas, [*shores, "FROM", "TO"], itertools.pairwise(["FROM", *seas, "TO"]), ring)
    units = [f"A {shore}" for shore in (*shores, "FROM")] + [f"F {sea}" for sea in seas]
    state = dip.State.from_dict(
        {"phase": "S1901M", "map": board, "units": {"RED": units[1:], "BLUE": units[:1]}}
    )
    orders = [f"A {a} - {b}" for a, b in ring] + ["A FROM - TO"] + [f"F {sea} C A FROM - TO" for sea in seas]
    positions = batch.Positions.from_states([state])
    after = batch.resolve(positions, positions.encode([{"RED": orders[1:], "BLUE": orders[:1]}]))[0]
    assert (after.power_at("C1"), after.power_at("TO"), after.power_at("FROM")) == ("BLUE", "RED", None)


def test_the_script_that_compares_the_engines():
    done = subprocess.run(
        [sys.executable, ROOT / "scripts/compare_engines.py", "--phases", "3000"],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("No difference in")
