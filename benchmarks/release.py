"""Time this checkout beside release 1.0.0, in one run.

    python benchmarks/release.py [GAMES] [--job NAME]... [--against COMMIT]

Each version runs in a process of its own, on the same games. The two take turns, and time is processor
time. A ratio is this checkout's time divided by the release's, so a ratio below 1 is an improvement.

To add a job, write a function that prepares its input and returns the work to time, and put it in JOBS.
It may use only names that both versions have.
"""

import argparse
import gc
import io
import json
import multiprocessing
import platform
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median, quantiles
from time import process_time
from typing import Any
from unittest.mock import patch

from games import Case, add_games_argument, load_cases, states_of

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "3a16723"  # 1.0.0
Work = Callable[[], object]


def resolve(cases: list[Case]) -> Work:
    """Replay every game from order text to its last position."""
    starts = [dip.State.from_dict(case) for case in cases]

    def work() -> None:
        for state, case in zip(starts, cases, strict=True):
            for step in case["steps"]:
                state = dip.resolve(state, step["orders"]).state

    return work


def legal_orders(cases: list[Case]) -> Work:
    """List every legal order before every phase."""
    states = [state for case in cases for state in states_of(case)]
    return lambda: sum(len(dip.legal_orders(state)) for state in states)


def outcomes(cases: list[Case]) -> Work:
    """Resolve every phase, and ask for the outcome of each order."""
    turns = _turns(cases)
    return lambda: sum(len(dip.resolve(state, orders).outcomes) for state, orders in turns)


def check(cases: list[Case]) -> Work:
    """Check each power's orders before every phase."""
    turns = _turns(cases)
    return lambda: [dip.check(state, power, own) for state, orders in turns for power, own in orders.items()]


def english(cases: list[Case]) -> Work:
    """Read every order in English words, in a new process, so that nothing is remembered at the start."""
    lines = [
        (state, power, [dip.format_order(order, state, "english", power) for order in own])
        for state, orders in _turns(cases)
        for power, own in orders.items()
    ]

    def work() -> float:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            return process.submit(_read_lines, lines).result()

    return work


def _read_lines(lines: list[tuple[dip.State, str, list[str]]]) -> "Seconds":
    gc.freeze()
    start = process_time()
    for state, power, texts in lines:
        for text in texts:
            dip.parse_order(text, state, power)
    return Seconds(process_time() - start)


class Seconds(float):
    """What a job returns if it has timed itself."""


def _turns(cases: list[Case]) -> list[tuple[dip.State, dict[str, list[str]]]]:
    return [
        (state, step["orders"])
        for case in cases
        for state, step in zip(states_of(case), case["steps"], strict=False)
    ]


def encode(cases: list[Case]) -> Work:
    """Turn the order text of every phase into an array."""
    positions, orders = _rows(cases)
    return lambda: positions.encode(orders)


def decode(cases: list[Case]) -> Work:
    """Turn that array into orders."""
    positions, orders = _rows(cases)
    numbers = positions.encode(orders)
    return lambda: positions.decode(numbers)


def greedy(cases: list[Case]) -> Work:
    """Play 25 greedy games of ten years from the start of each game."""
    starts = _positions([dip.State.from_dict(case) for case in cases]).repeat(25)
    return lambda: batch.rollout(starts, 10, threads=1, policy="greedy", progress=False)


def one_row(cases: list[Case]) -> Work:
    """Draw orders and resolve them, for one position at a time."""
    positions, _ = _rows(cases)
    rows = [positions[row : row + 1] for row in range(len(positions))]
    return lambda: [batch.resolve(row, batch.random_orders(row, 1)) for row in rows]


def _rows(cases: list[Case]) -> tuple[batch.Positions, Sequence[dict[str, list[str]]]]:
    states, orders = zip(*_turns(cases), strict=True)
    return _positions(states), orders


def _positions(states: Sequence[dip.State]) -> batch.Positions:
    """A batch has one set of rules, and the games may have been played under several."""
    return batch.Positions.from_states(
        [dip.State.from_dict(state.to_dict() | {"rules": "datc3"}) for state in states]
    )


def read_package_archive(cases: list[Case]) -> Work:
    """Read an archive in the format of the `diplomacy` package, with every position checked."""
    games = [dip.Game.from_dict(case).to_diplomacy_package() for case in cases]
    for game in games:  # Give both versions the same keys, and no hint of the preset.
        game.pop("preset", None)
        for phase in game["phases"]:
            phase["state"].update(zobrist_hash="0", timestamp=0)
    return _reading(games)


def read_own_archive(cases: list[Case]) -> Work:
    """Read an archive of our saved games, with every status, position and checksum checked."""
    return _reading([dip.Game.from_dict(case).to_dict() for case in cases])


def _reading(games: list[dict[str, Any]]) -> Work:
    folder = tempfile.TemporaryDirectory()  # It is removed when the work is dropped.
    Path(folder.name, "games.jsonl").write_text("".join(json.dumps(game) + "\n" for game in games))
    return lambda: sum(1 for _ in dip.read_games(Path(folder.name, "games.jsonl")))


JOBS: dict[str, Callable[[list[Case]], Work]] = {
    "resolve": resolve,
    "legal_orders": legal_orders,
    "read_package_archive": read_package_archive,
    "read_own_archive": read_own_archive,
    "outcomes": outcomes,
    "check": check,
    "english": english,
    "encode": encode,
    "decode": decode,
    "greedy": greedy,
    "one_row": one_row,
}


def seconds(job: str, cases: list[Case]) -> float:
    """One pass of a job, in a worker. The input is prepared again, so that no pass reuses a result."""
    work = JOBS[job](cases)
    gc.collect()
    gc.freeze()  # The garbage collector should not spend the job's time on its input.
    start = process_time()
    result = work()
    elapsed = process_time() - start
    gc.unfreeze()
    return float(result) if isinstance(result, Seconds) else elapsed


def imported_from() -> Path:
    return Path(dip.__file__).resolve()


def start_worker(checkout: Path) -> ProcessPoolExecutor:
    """A process that imports the library from `checkout`."""
    source = checkout.resolve() / "src"
    # A spawned process starts with its parent's `sys.path`.
    with patch.object(sys, "path", [str(source), *sys.path]):
        worker = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        if not (found := worker.submit(imported_from).result()).is_relative_to(source):
            sys.exit(f"the library was imported from {found}, not from {source}")
    return worker


def unpack(commit: str, folder: Path) -> None:
    command = ["git", "-C", ROOT, "archive", "--format=zip", commit, "src", "maps"]
    archive = subprocess.run(command, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"git could not export {commit}. In a shallow clone, run `git fetch --unshallow` first.")
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)


def compare(job: str, cases: list[Case], workers: list[ProcessPoolExecutor], passes: int) -> str:
    """A row of the table. The first pass only fills caches, and the versions alternate in going first."""
    times: dict[ProcessPoolExecutor, list[float]] = {worker: [] for worker in workers}
    for number in range(passes + 1):
        for worker in workers[:: -1 if number % 2 else 1]:
            times[worker].append(worker.submit(seconds, job, cases).result())
    old, new = (times[worker][1:] for worker in workers)
    ratios = [after / before for before, after in zip(old, new, strict=True)]
    low, middle, high = quantiles(ratios, method="inclusive")
    milliseconds = f"{median(old) * 1000:.1f} | {median(new) * 1000:.1f}"
    return f"| {job} | {milliseconds} | {middle:.2f} | {low:.2f} to {high:.2f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add_games_argument(parser)
    parser.add_argument("--job", action="append", choices=JOBS, help="a job to run (default: all)")
    parser.add_argument("--against", default=RELEASE, metavar="COMMIT", help="a commit in place of 1.0.0")
    parser.add_argument("--passes", type=int, default=15)
    arguments = parser.parse_args()
    if arguments.passes < 2:
        parser.error("--passes must be at least 2")

    with tempfile.TemporaryDirectory() as folder:
        unpack(arguments.against, Path(folder))
        cases = load_cases(arguments.games)
        name = "1.0.0" if arguments.against == RELEASE else arguments.against
        print(f"{sum(len(case['steps']) for case in cases)} phases; Python {platform.python_version()}\n")
        print(f"| Job | {name}, ms | This checkout, ms | Median ratio | Middle half of the ratios |")
        print("| --- " * 5 + "|")
        with start_worker(Path(folder)) as old, start_worker(ROOT) as new:
            for job in arguments.job or JOBS:
                print(compare(job, cases, [old, new], arguments.passes), flush=True)


if __name__ == "__main__":
    main()
