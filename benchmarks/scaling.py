"""Measure how time and memory grow when a map, a game, an archive or a sheet is ten times as large.

    python benchmarks/scaling.py

Time is processor time, the fastest of several passes that alternate between the sizes. Memory is the peak
of what Python allocates, in a pass of its own.
"""

import argparse
import gc
import gzip
import json
import platform
import sys
import tempfile
import tracemalloc
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

import networkx as nx
import yaml
from games import random_game
from markdown_table import print_headings, print_row

from tabletop_rules import diplomacy as dip

# A job is its name, the size of its input, and the work to measure.
Job = tuple[str, int, Callable[[], object]]
SERIAL = count()
# Random play never wins here, so a game can have any length.
ENDLESS = dip.load_map({"name": "endless", "extends": "standard", "victory_centers": 34})


def board_data(scale: int) -> dict[str, Any]:
    """A grid of 80 provinces for each unit of `scale`. Every fourth row is a strait between two shores."""
    grid = nx.grid_2d_graph(8 * scale, 10)
    code = {(row, column): f"P{row:03}{column}" for row, column in grid}
    seas = {(row, column) for row, column in grid if row % 4 == 1 and column < 8}
    provinces: dict[str, dict[str, Any]] = {}
    for at in grid:
        entry = provinces[code[at]] = {"terrain": "sea" if at in seas else "coast"}
        if at not in seas:
            entry["army"] = [code[other] for other in grid[at] if other not in seas]
            entry["supply_center"] = sum(at) % 2 == 0
        entry["fleet"] = [code[other] for other in grid[at] if at in seas or other in seas]
    powers: dict[str, dict[str, list[str]]] = {f"POWER{n}": {"home": [], "units": []} for n in range(7)}
    for number, at in enumerate(cell for cell in grid if sum(cell) % 2 == 0):
        power = powers[f"POWER{number % 7}"]
        power["units"].append(f"{'F' if at in seas else 'A'} {code[at]}")
        power["home"] += [] if at in seas else [code[at]]
    return {"name": "grid", "powers": powers, "provinces": provinces}


def as_dpjudge(data: dict[str, Any]) -> str:
    lines = []
    for name, power in data["powers"].items():
        lines += [f"{name} {' '.join(power['home'])}", *power["units"]]
    for code, province in data["provinces"].items():
        by_land = [other.lower() for other in province.get("army", ())]
        lines.append(
            f"{'COAST' if by_land else 'WATER'} {code} ABUTS {' '.join(by_land + province['fleet'])}"
        )
    return "\n".join(lines)


def turns_of(game: dip.Game) -> list[tuple[dip.State, dict[str, list[str]]]]:
    return [(result.before, result.to_dict()["orders"]) for result in game.resolutions]


def map_jobs(scale: int, folder: Path) -> Iterator[Job]:
    data = board_data(scale)

    def load(suffix: str, text: str) -> dip.Map:
        """Equal maps are built only once, so each has a name of its own."""
        name = f"grid{next(SERIAL)}"
        path = folder / f"{name}{suffix}"
        path.write_text(text.replace("name: grid", f"name: {name}"))
        return dip.load_map(path)

    size, text, dpjudge = len(data["provinces"]), yaml.safe_dump(data), as_dpjudge(data)
    yield "Map: load YAML", size, lambda: load(".yaml", text)
    yield "Map: load DPjudge", size, lambda: load(".map", dpjudge)
    turns = turns_of(random_game(dip.load_map(data), 20))
    yield "Map: resolve", size, lambda: sum(len(dip.resolve(*turn).state.units) for turn in turns)
    yield "Map: resolve with reasons", size, lambda: sum(len(dip.resolve(*turn).outcomes) for turn in turns)
    yield "Map: list legal orders", size, lambda: sum(len(dip.legal_orders(state)) for state, _ in turns)
    opening = turns[0][0]
    yield "Map: list the opening's orders", size, lambda: sum(len(dip.legal_orders(opening)) for _ in turns)


def game_jobs(scale: int, folder: Path) -> Iterator[Job]:
    game = random_game(ENDLESS, 40 * scale)
    ours, theirs = folder / f"ours{scale}.json", folder / f"theirs{scale}.json"
    game.save(ours)
    theirs.write_text(json.dumps(game.to_diplomacy_package()))
    turns = [orders for _, orders in turns_of(game)]
    size = sum(len(own) for orders in turns for own in orders.values())

    def play() -> dip.Game:
        again = dip.Game(game.states[0])
        for orders in turns:
            again = again.play(orders)
        return again

    yield "Game: load ours", size, lambda: dip.Game.load(ours)
    yield "Game: load the package's", size, lambda: dip.Game.load(theirs, map=game.state.map)
    yield "Game: play", size, play


def archive_jobs(scale: int, folder: Path) -> Iterator[Job]:
    game, path = random_game(ENDLESS, 40), folder / f"archive{scale}.jsonl.gz"
    line = json.dumps(game.to_diplomacy_package()) + "\n"
    path.write_bytes(gzip.compress(line.encode() * 5 * scale))
    yield (
        "Archive: load and judge",
        5 * scale,
        lambda: sum(1 for _ in dip.read_games(path, map=game.state.map)),
    )


def sheet_jobs(scale: int, _: Path) -> Iterator[Job]:
    """One order for each unit of the grid, since a second one would be a conflict, and not be judged."""
    state, rng = dip.start(dip.load_map(board_data(scale))), Random(1)
    orders = [rng.choice(options) for options in dip.legal_orders(state).values()]
    text = "\n".join(dip.format_order(order, state, "english") for order in orders)
    sheet = dip.read_sheet(text, state)
    if sheet.problems or sum(map(len, sheet.orders.values())) != len(orders):
        sys.exit(f"the sheet was not read in full: {sheet.problems}")
    yield "Sheet: read", len(text), lambda: dip.read_sheet(text, state)
    yield (
        "Sheet: read and judge",
        len(text),
        lambda: dip.resolve(state, dip.read_sheet(text, state).orders).outcomes,
    )


def seconds(work: Callable[[], object]) -> float:
    gc.collect()
    start = process_time()
    work()
    return process_time() - start


def peak(work: Callable[[], object]) -> int:
    gc.collect()
    tracemalloc.start()
    work()
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return most


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--passes", type=int, default=15)
    passes = parser.parse_args().passes
    print(f"{platform.python_implementation()} {platform.python_version()}")
    print_headings("Job", "Usual, ms", "Usual, KB", "Input ×", "Time ×", "Memory ×")
    with tempfile.TemporaryDirectory() as name:
        for jobs in (map_jobs, game_jobs, archive_jobs, sheet_jobs):
            pairs = zip(jobs(1, Path(name)), jobs(10, Path(name)), strict=True)
            for (title, size, usual), (_, larger_size, larger) in pairs:
                times = [(seconds(usual), seconds(larger)) for _ in range(passes)]
                time, larger_time = map(min, zip(*times, strict=True))
                memory = peak(usual)
                ratios = larger_size / size, larger_time / time, peak(larger) / memory
                growth = (f"{ratio:.1f}" for ratio in ratios)
                print_row(title, f"{time * 1000:.1f}", f"{memory / 1000:,.0f}", *growth)


if __name__ == "__main__":
    main()
