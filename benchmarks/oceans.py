"""Time `legal_orders` for one power when there is a fleet in every sea of a large map.

    python benchmarks/oceans.py

The maps are the world map of the PyPI `diplomacy` package, and a grid. Time is processor time, of the
first call in a new process, since later calls find the routes remembered.
"""

import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from time import process_time

import diplomacy as peer
import networkx as nx
from markdown_table import print_headings, print_row

from tabletop_rules import diplomacy as dip


def world() -> dip.Map:
    return dip.load_map(Path(peer.__file__).parent / "maps/world.map")


def grid() -> dip.Map:
    """342 seas, with twelve islands on the rim. Six of seven powers have an army on one."""
    graph = nx.relabel_nodes(nx.grid_2d_graph(18, 19), lambda at: f"S{at[0]:02}{at[1]:02}")
    rim = [sea for sea in graph if graph.degree(sea) < 4]
    islands = {f"I{number:02}": sea for number, sea in enumerate(rim[::6])}
    graph.add_edges_from(islands.items())
    provinces = {
        code: {"terrain": "coast" if code in islands else "sea", "fleet": list(graph[code])} for code in graph
    }
    powers = {f"POWER{n}": {"units": [f"A I{2 * n:02}"] if n < 6 else []} for n in range(7)}
    return dip.load_map({"name": "ocean", "powers": powers, "provinces": provinces})


def row(make: Callable[[], dip.Map], shared: bool) -> tuple[str, ...]:
    """The map's own opening, with the seas dealt out to all powers or given to the first."""
    start = dip.start(make())
    board, powers = start.map, start.map.powers
    seas = sorted(code for code, terrain in board.graph.nodes(data="terrain") if terrain == "sea")
    units = {power: [unit for unit in start.units[power] if unit.province not in seas] for power in powers}
    for number, sea in enumerate(seas):
        units[powers[number % len(powers) if shared else 0]].append(dip.Unit("F", sea))
    state = dip.State.from_dict({"phase": "S1901M", "map": board, "units": units})
    before = process_time()
    options = dip.legal_orders(state, powers[0])
    seconds = process_time() - before
    owner = "Shared out" if shared else "All its own"
    orders = sum(map(len, options.values()))
    return f"{make.__name__}, {len(seas)} seas", owner, f"{orders:,}", f"{seconds:.2f}"


def main() -> None:
    print_headings("Map", "The fleets", "Orders listed", "Seconds")
    for make in (world, grid):
        for shared in (True, False):
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                print_row(*process.submit(row, make, shared).result())


if __name__ == "__main__":
    main()
