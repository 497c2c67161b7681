"""Whatever `Game.save` writes, under any name and with any text, loads equal."""

import json
import random
from pathlib import Path

import numpy as np
import pytest
from helpers import random_phases
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop_rules import Message
from tabletop_rules import diplomacy as dip
from tabletop_rules.testing import strategies

SUFFIXES = ["", ".json", ".jsonl", ".ndjson", ".yaml", ".yml", ".map", ".txt", ".JSONL", ".YAML"]
NAMES = [f"game{suffix}{zipped}" for suffix in SUFFIXES for zipped in ("", ".gz", ".GZ")]
NAMES += [
    "棋" * 80 + ".json",
    "棋" * 85,
    "x" * 249 + ".jsonl",
    "😀" * 62 + ".yaml",
    ".gz",
    ".jsonl",
    "- a b #",
]
PIECES = [
    *"\x7f\x85\u2028\u2029\0\r\n\t\x1a\ufeff\uffff\ud83d\ude00\udc80\\\"'#:{}😀仏 ~",
    "null",
    "NO",
    "1e3",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=4).map("".join) | st.text(max_size=5)
TIMES = st.none() | st.floats(allow_infinity=False) | st.integers(0, 2**70) | st.just(np.float32(0.1))


def assert_loads_equal(game, path):
    game.save(path)
    assert [dip.Game.load(path)] == list(dip.read_games(path)) == [game]


@st.composite
def games(draw):
    board = draw(st.just(dip.load_map()) | strategies.maps(6))
    if board.name != "standard":
        board = dip.load_map(board.to_dict() | {"name": draw(st.sampled_from(["null", "1.10", "standard"]))})
    state = draw(strategies.states(board, draw(strategies.rules()), max_units=5))
    game, powers = dip.Game(state, id=draw(TEXTS)), st.sampled_from(board.powers)
    recipients = st.none() | powers | st.lists(powers, min_size=1, max_size=2)
    messages = st.lists(st.builds(Message, powers, recipients, TEXTS, st.just(0), TIMES), max_size=2)
    game = game.with_messages(draw(messages))
    for turn in random_phases(random.Random(draw(st.integers(0, 99))), state, draw(st.integers(0, 2))):
        game = game.play(turn.orders).with_messages(draw(messages))
    return game.stop() if not game.ending and draw(st.booleans()) else game


@settings(max_examples=60, derandomize=True, deadline=None)
@given(game=games(), name=st.sampled_from(NAMES))
def test_any_game_loads_equal(tmp_path_factory, game, name):
    assert_loads_equal(game, tmp_path_factory.mktemp("saved") / name)


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_every_name_keeps_every_awkward_text(tmp_path, name):
    game = dip.Game(dip.start(), id="".join(PIECES)).play({"FRANCE": ["A PAR - BUR"]})
    game = game.with_messages(Message("FRANCE", None, text, 0) for text in [*PIECES, "", "".join(PIECES)])
    assert_loads_equal(game, tmp_path / name)
    assert list(tmp_path.iterdir()) == [tmp_path / name]


def test_games_saved_as_json_lines_can_be_joined_into_an_archive(tmp_path):
    saved, path = [dip.Game(dip.start(), id=name) for name in ("a\u2028", "b\x85")], tmp_path / "all.jsonl"
    text = ""
    for game in saved:
        game.save(path)
        text += path.read_text("utf-8")
    assert [json.loads(line)["id"] for line in text.splitlines()] == ["a\u2028", "b\x85"]
    path.write_text(text, "utf-8")
    assert list(dip.read_games(path)) == saved


def test_a_saved_game_named_yaml_may_be_edited_as_yaml(tmp_path):
    game, path = dip.Game(dip.start()), tmp_path / "game.yaml"
    game.save(path)
    path.write_text(path.read_text() + "# Our first game.\n")
    assert dip.Game.load(path) == game


@pytest.mark.parametrize("name", ["game.jsonl", "game.ndjson.gz", "game.yaml"])
def test_what_release_1_0_0_saved_opens_whole(name):
    game = dip.Game.load(Path(__file__).parent / "saved_by_1_0_0" / name)
    assert (game.id, game.state.map.name, game.ending.kind) == ("~", "null", "stopped")
    assert [state.power_at("BBB") for state in game.states] == [None, "RED"]
    assert game.messages == (
        Message("RED", ("NO",), "a\x7f\x85\u2028\0\ud800 仏", 1, 1.5),
        Message("NO", None, "null", 1),
    )
