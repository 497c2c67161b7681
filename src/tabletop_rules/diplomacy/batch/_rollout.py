"""Random play over many phases, in threads or on an executor."""

from concurrent.futures import Executor
from typing import Any

from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy.batch._board import board_of, room_for_moves, scratch
from tabletop_rules.diplomacy.batch._checks import policy_and_seed, whole_number
from tabletop_rules.diplomacy.batch._chunks import (
    chunks,
    in_threads,
    on_executor,
    thread_count,
    with_progress,
)
from tabletop_rules.diplomacy.batch._kernels.entries import play_rows
from tabletop_rules.diplomacy.batch._positions import Positions, as_positions

_MAX_YEARS = 1_000_000
#: Rows times provinces times years in one chunk: about a hundredth of a second for a thread.
_WORK_PER_CHUNK = 75_000
#: A chunk sent to an executor is up to this many times larger, as sending it takes time.
_REMOTE_FACTOR = 32


def rollout(
    positions: Positions,
    years: int = 5,
    seed: int = 1,
    threads: int | None = None,
    executor: Executor | None = None,
    *,
    policy: str = "uniform",
    progress: bool = True,
) -> Positions:
    """Play random legal orders in each row for `years` years, stopping at a spring or when a power wins.

    The random draws depend only on the seed and the row number. `policy` is `"uniform"`, `"coordinated"`
    or `"greedy"`. With an `executor`, each chunk of rows is one task with one thread.
    """
    after, threads = as_positions(positions)._arrays.empty_like(), thread_count(threads)
    years, draw = whole_number(years, "years", 0, _MAX_YEARS), policy_and_seed(policy, seed)
    size = _WORK_PER_CHUNK // (len(positions.layout.provinces) * max(years, 1))

    def task(part: slice) -> tuple[Any, ...]:
        return positions[part], years, (*draw, part.start)

    if executor is None:
        parts = chunks(len(positions), size)
        results = in_threads(lambda part: _play(*task(part)), parts, threads)
    elif callable(getattr(executor, "submit", None)):
        parts = chunks(len(positions), min(size * _REMOTE_FACTOR, max(size // 4, len(positions) // 64)))
        results = on_executor(executor, _play, map(task, parts))
    else:
        raise RulesError(f"the executor must be a concurrent.futures.Executor, not {type(executor).__name__}")
    for part, played in with_progress(results, parts, progress):
        after.put(part, played._arrays)
    return positions._with(after)


def _play(positions: Positions, years: int, draw: tuple[int, int, int]) -> Positions:
    layout, arrays = positions.layout, positions._arrays.copy()
    board = board_of(layout, positions.rules)
    play_rows(board, scratch.turn, arrays.for_kernels(), room_for_moves(layout), draw, years)
    return positions._with(arrays)
