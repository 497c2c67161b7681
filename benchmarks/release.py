"""Time this checkout beside the last release, to check that no job has become slower.

    python benchmarks/release.py [GAMES] [--job NAME]... [--against COMMIT]

Each version runs in a process of its own, on the same games. The two take turns, and time is processor
time. A ratio is this checkout's time divided by the release's, so a ratio below 1 is an improvement.

To add a job, write a function that prepares its input and returns the work to time, and put it in JOBS.
It may use only names that both versions have.
"""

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

from games import Case, load_cases, parser_with_games, states_of, turns_of, under_one_preset
from markdown_table import print_headings, print_row

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch, search

ROOT = Path(__file__).resolve().parent.parent
#: The commit of the last release. Change it with each release.
RELEASE = "7bd9598"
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
    turns = turns_of(cases)
    return lambda: sum(len(dip.resolve(state, orders).outcomes) for state, orders in turns)


def check(cases: list[Case]) -> Work:
    """Check each power's orders before every phase."""
    turns = turns_of(cases)
    return lambda: [dip.check(state, power, own) for state, orders in turns for power, own in orders.items()]


def english(cases: list[Case]) -> Work:
    """Read every order in English words, in a new process, so that nothing is remembered at the start."""
    lines = [
        (state, power, [dip.format_order(order, state, "english", power) for order in own])
        for state, orders in turns_of(cases)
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


def read_sheet(cases: list[Case]) -> Work:
    """Read each phase's orders as one sheet, with a heading for each power."""
    sheets = [
        ("".join(f"{power}:\n" + "\n".join(own) + "\n" for power, own in orders.items()), state)
        for state, orders in turns_of(cases)
    ]
    return lambda: [dip.read_sheet(text, state) for text, state in sheets]


class Seconds(float):
    """What a job returns if it has timed itself."""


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
    starts = batch.Positions.from_states(under_one_preset(map(dip.State.from_dict, cases))).repeat(25)
    return lambda: batch.rollout(starts, 10, threads=1, policy="greedy", progress=False)


def one_row(cases: list[Case]) -> Work:
    """Draw orders and resolve them, for one position at a time."""
    positions, _ = _rows(cases)
    rows = [positions[row : row + 1] for row in range(len(positions))]
    return lambda: [batch.resolve(row, batch.random_orders(row, 1)) for row in rows]


def evaluate(cases: list[Case]) -> Work:
    """Forecast the shares in every position, ten times."""
    positions = _rows(cases)[0].repeat(10)
    return lambda: search.evaluate(positions, progress=False)


def analyse(cases: list[Case]) -> Work:
    """Search the first position."""
    state = dip.State.from_dict(cases[0])
    return lambda: search.analyse(state, 50_000, progress=False)


def _rows(cases: list[Case]) -> tuple[batch.Positions, Sequence[dict[str, list[str]]]]:
    states, orders = zip(*turns_of(cases), strict=True)
    return batch.Positions.from_states(under_one_preset(states)), orders


def read_package_archive(cases: list[Case]) -> Work:
    """Read an archive in the format of the `diplomacy` package, with every position checked."""
    return _reading([dip.Game.from_dict(case).to_diplomacy_package() for case in cases])


def read_own_archive(cases: list[Case]) -> Work:
    """Read an archive of our saved games, with every status, position and checksum checked."""
    return _reading([dip.Game.from_dict(case).to_dict() for case in cases])


def _reading(games: list[dict[str, Any]]) -> Work:
    folder = tempfile.TemporaryDirectory()  # It is removed when the work is dropped.
    Path(folder.name, "games.jsonl").write_text("".join(json.dumps(game) + "\n" for game in games))
    return lambda: sum(1 for _ in dip.read_games(Path(folder.name, "games.jsonl")))


JOBS: dict[str, Callable[[list[Case]], Work]] = {
    job.__name__: job
    for job in (
        *(
            resolve,
            legal_orders,
            outcomes,
            check,
            english,
            read_sheet,
            read_package_archive,
            read_own_archive,
        ),
        *(encode, decode, greedy, one_row, evaluate, analyse),
    )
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


def compare(job: str, cases: list[Case], workers: list[ProcessPoolExecutor], passes: int) -> list[str]:
    """A row of the table. The first pass only fills caches, and the versions alternate in going first."""
    times: dict[ProcessPoolExecutor, list[float]] = {worker: [] for worker in workers}
    for number in range(passes + 1):
        for worker in workers[:: -1 if number % 2 else 1]:
            times[worker].append(worker.submit(seconds, job, cases).result())
    old, new = (times[worker][1:] for worker in workers)
    ratios = [after / before for before, after in zip(old, new, strict=True)]
    low, middle, high = quantiles(ratios, method="inclusive")
    milliseconds = (f"{median(taken) * 1000:.1f}" for taken in (old, new))
    return [job, *milliseconds, f"{middle:.2f}", f"{low:.2f} to {high:.2f}"]


def main() -> None:
    parser = parser_with_games(__doc__)
    parser.add_argument("--job", action="append", choices=JOBS, help="a job to run (default: all)")
    parser.add_argument("--against", default=RELEASE, metavar="COMMIT", help="default: the last release")
    parser.add_argument("--passes", type=int, default=15)
    arguments = parser.parse_args()
    if arguments.passes < 2:
        parser.error("--passes must be at least 2")

    with tempfile.TemporaryDirectory() as folder:
        unpack(arguments.against, Path(folder))
        cases = load_cases(arguments.games)
        print(f"{sum(len(case['steps']) for case in cases)} phases; Python {platform.python_version()}")
        print_headings("Job", f"{arguments.against}, ms", "This checkout, ms", "Median ratio", "Middle half")
        with start_worker(Path(folder)) as old, start_worker(ROOT) as new:
            for job in arguments.job or JOBS:
                print_row(*compare(job, cases, [old, new], arguments.passes))


if __name__ == "__main__":
    main()
