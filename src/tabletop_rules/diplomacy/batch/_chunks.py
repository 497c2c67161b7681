"""Splitting rows into chunks, to run in threads or on an executor."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Any, TypeVar

from tqdm import tqdm

from tabletop_rules._common.arguments import as_flag, whole_number

T = TypeVar("T")
#: How many chunks an executor is given at a time.
_MAX_PENDING = 1024
#: Seconds before a progress bar appears.
_PROGRESS_DELAY = 2


def thread_count(threads: int | None) -> int:
    if threads is not None:
        return whole_number(threads, "threads", 1)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def chunks(count: int, size: int) -> list[slice]:
    size = max(size, 1)
    return [slice(start, min(start + size, count)) for start in range(0, count, size)]


def in_threads(work: Callable[[slice], T], parts: list[slice], threads: int) -> Iterator[T]:
    """The result for each part, in order."""
    if threads == 1 or len(parts) <= 1:
        yield from map(work, parts)
    else:
        with ThreadPoolExecutor(min(threads, len(parts))) as pool:
            yield from on_executor(pool, work, ((part,) for part in parts))


def on_executor(executor: Executor, work: Callable[..., T], tasks: Iterable[tuple[Any, ...]]) -> Iterator[T]:
    """The results in order. After a failure or an interrupt, tasks that have not started are cancelled."""
    pending: deque[Future[T]] = deque()
    try:
        for task in tasks:
            pending.append(executor.submit(work, *task))
            if len(pending) == _MAX_PENDING:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def with_progress(results: Iterable[T], parts: list[slice], shown: bool) -> Iterator[tuple[slice, T]]:
    """Each part with its result. A long run draws a progress bar on standard error."""
    if not as_flag(shown, "progress") or len(parts) <= 1:
        yield from zip(parts, results, strict=True)
        return
    with tqdm(
        total=parts[-1].stop, unit=" positions", unit_scale=True, delay=_PROGRESS_DELAY, mininterval=0.5
    ) as bar:
        for part, result in zip(parts, results, strict=True):
            bar.update(part.stop - part.start)
            yield part, result


def run(work: Callable[[slice], None], parts: list[slice], threads: int, progress: bool) -> None:
    if len(parts) == 1:
        as_flag(progress, "progress")
        work(parts[0])
    else:
        deque(with_progress(in_threads(work, parts, threads), parts, progress), maxlen=0)
