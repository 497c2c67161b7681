"""Random play over many phases, in threads or on an executor."""

from concurrent.futures import Executor
from typing import Any

from numpy.typing import ArrayLike

from tabletop_rules._common.arguments import as_flag, whole_number, wrong_type
from tabletop_rules.diplomacy.batch._board import board_of, room_for_moves, scratch
from tabletop_rules.diplomacy.batch._checks import policy_and_seed, stream_numbers
from tabletop_rules.diplomacy.batch._chunks import chunks, on_executor, run, thread_count, with_progress
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._kernels.entries import play_rows
from tabletop_rules.diplomacy.batch._positions import Positions, as_positions

_MAX_YEARS = 1_000_000
#: Rows times provinces times years in one chunk: about a hundredth of a second for a thread.
_WORK_PER_CHUNK = 75_000
#: A chunk sent to an executor is up to this many times larger, as sending it takes time.
_REMOTE_FACTOR = 32
#: Sets of phases, as bits.
_RETREATS, _WINTERS = 1 << codes.SPRING_RETREAT | 1 << codes.FALL_RETREAT, 1 << codes.WINTER


def rollout(
    positions: Positions,
    years: int = 5,
    seed: int = 1,
    threads: int | None = None,
    executor: Executor | None = None,
    *,
    policy: str = "uniform",
    progress: bool = True,
    streams: ArrayLike | None = None,
) -> Positions:
    """Play random legal orders in each row for `years` years, stopping at a spring or when a power wins.

    `seed`, `policy` and `streams` are as for `random_orders`. `threads=None` uses all cores. With an
    `executor`, each chunk of rows is one task with one thread, and the result is the same. Start its
    processes with `spawn`, since a forked one can hang.
    """
    count, threads = len(as_positions(positions)), thread_count(threads)
    span, draw = (whole_number(years, "years", 0, _MAX_YEARS), 0), policy_and_seed(policy, seed)
    numbers = stream_numbers(streams, count)
    if executor is None:
        return _play(positions, span, draw, numbers, threads, progress)
    if not callable(getattr(executor, "submit", None)):
        raise wrong_type("the executor", "a concurrent.futures.Executor", executor)
    size, after = _chunk_size(positions, span[0]), positions._arrays.empty_like()
    parts = chunks(count, min(size * _REMOTE_FACTOR, max(size // 4, count // 64)))
    tasks = ((positions[part], span, draw, numbers[part]) for part in parts)
    for part, played in with_progress(on_executor(executor, _play, tasks), parts, progress):
        after.put(part, played._arrays)
    return positions._with(after)


def settle(
    positions: Positions,
    seed: int = 1,
    *,
    policy: str = "greedy",
    winters: bool = True,
    streams: ArrayLike | None = None,
    threads: int | None = 1,
    progress: bool = True,
) -> Positions:
    """Play random orders in retreat phases and winters, until each row is in a movement phase or is won.

    With `winters=False`, rows stop before a winter too. The other arguments are those of `rollout`.
    """
    numbers = stream_numbers(streams, len(as_positions(positions)))
    phases = _RETREATS | _WINTERS if as_flag(winters, "winters") else _RETREATS
    return _play(
        positions, (0, phases), policy_and_seed(policy, seed), numbers, thread_count(threads), progress
    )


def _chunk_size(positions: Positions, years: int) -> int:
    return _WORK_PER_CHUNK // (len(positions.layout.provinces) * max(years, 1))


def _play(
    positions: Positions,
    span: tuple[int, int],
    draw: tuple[int, int],
    streams: Any,
    threads: int = 1,
    progress: bool = False,
) -> Positions:
    layout, after = positions.layout, positions._arrays.copy()
    board = board_of(layout, positions.rules)

    def work(part: slice) -> None:
        rows, numbers = after.take(part).for_kernels(), streams[part].copy()  # It may have come read-only.
        play_rows(board, scratch.turns, rows, room_for_moves(layout), draw, numbers, span)

    run(work, chunks(len(positions), _chunk_size(positions, span[0])), threads, progress)
    return positions._with(after)
