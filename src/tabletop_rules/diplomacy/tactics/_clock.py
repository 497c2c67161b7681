"""The time limit and the progress line of one question."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from numbers import Real
from typing import Any

from tqdm import tqdm

from tabletop_rules._common.arguments import as_flag, wrong_type

_PROGRESS_DELAY = 2


class Clock:
    """Every loop that can be long calls `check`."""

    def __init__(self, seconds: float, bar: "tqdm[Any]") -> None:
        self._seconds, self._bar = seconds, bar
        self._deadline = time.monotonic() + seconds

    def check(self) -> None:
        if time.monotonic() >= self._deadline:
            raise TimeoutError(f"no answer within {self._seconds:g} seconds, so nothing is proved")
        self._bar.update(0)

    def count_search(self) -> None:
        self._bar.update()

    def show_bounds(self, lower: float, upper: float) -> None:
        self._bar.set_postfix_str(f"the value is between {lower:.3f} and {upper:.3f}", refresh=False)


@contextmanager
def running_clock(seconds: float | None, progress: bool) -> Iterator[Clock]:
    if seconds is not None and (
        isinstance(seconds, bool) or not isinstance(seconds, Real) or not seconds >= 0
    ):
        raise wrong_type("seconds", "None or a number that is not negative", seconds)
    with tqdm(
        bar_format="Proving: {elapsed}, {n} searches{postfix}",
        delay=_PROGRESS_DELAY,
        mininterval=0.5,
        miniters=0,
        leave=False,
        disable=not as_flag(progress, "progress"),
    ) as bar:
        clock = Clock(math.inf if seconds is None else float(seconds), bar)
        try:
            clock.check()
            yield clock
        finally:
            del clock._bar  # Left to the garbage collector, its `__del__` could swallow a later Ctrl-C.
