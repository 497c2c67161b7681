"""A file gives the same result however an editor saved it."""

import re

import pytest
from robustness import samples
from robustness.samples import as_json, as_lines, as_yaml

from tabletop_rules import diplomacy as dip
from tabletop_rules.testing import read_cases, run_case


def sheet(path):
    return dip.read_sheet(path.read_bytes(), dip.start())


def board(path):
    """Names and aliases are shown as they were written, so they are left out."""
    board = dip.load_map(path)
    graphs = board.army_graph.edges, board.fleet_graph.edges
    return *map(sorted, graphs), board.victory_centers, dip.start(board).to_dict() | {"map": None}


def cases(path):
    return [(case.state, len(case.steps), run_case(case)) for case in read_cases(path)]


def games(path):
    return [
        (
            game.resolutions,
            game.ending,
            [(message.sender, message.recipients, message.time) for message in game.messages],
        )
        for game in dip.read_games(path)
    ]


# A checksum covers the letter case of the history, as it does any other edit.
UNSEALED = {key: value for key, value in samples.OURS.items() if key != "checksum"}
FILES = {
    "sheet.txt": (samples.SHEET, sheet),
    "map.yaml": (as_yaml(samples.MAP), board),
    "extension.yaml": (as_yaml(samples.EXTENSION), board),
    "strait.map": (samples.DPJUDGE, board),
    "case.yaml": (as_yaml(samples.CASE), cases),
    "case.json": (as_json(samples.CASE), cases),
    "sealed.json": (as_json(samples.OURS), games),
    "ours.json": (as_json(UNSEALED), games),
    "theirs.json": (as_json(samples.THEIRS), games),
    "archive.jsonl": (as_lines(samples.THEIRS, UNSEALED), games),
    "archive": (as_lines(samples.THEIRS, UNSEALED), games),
}
WAYS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", " \n\n  \n")).encode(),
    "lower case": lambda text: text.lower().encode(),
    "upper case": lambda text: re.sub(
        "TRUE|FALSE|NULL", lambda match: match[0].lower(), text.upper()
    ).encode(),
}
# In a DPjudge map the letter case of a neighbour has a meaning.
PAIRS = [
    (name, way)
    for name in FILES
    for way in WAYS
    if "case" not in way or name not in ("strait.map", "sealed.json")
]


@pytest.mark.parametrize(("name", "way"), PAIRS)
def test_the_result_is_that_of_the_clean_file(tmp_path, name, way):
    (text, read), path = FILES[name], tmp_path / name
    path.write_bytes(text.encode())
    clean = read(path)
    path.write_bytes(WAYS[way](text))
    assert read(path) == clean


def test_archives_with_byte_order_marks_may_be_joined(tmp_path):
    (tmp_path / "a.jsonl").write_bytes(as_lines(samples.OURS).encode("utf-8-sig") * 2)
    assert list(dip.read_games(tmp_path / "a.jsonl")) == [samples.GAME] * 2
