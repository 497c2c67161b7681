"""Large arrays that are new in every step, without the cost of new memory from the system."""

import weakref
from collections import deque
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray


class Recycler:
    """Uses an array's memory again, but only once that array and every view of it are gone."""

    def __init__(self) -> None:
        self._spare: deque[NDArray[np.uint8]] = deque(maxlen=1)

    def zeros(self, shape: tuple[int, ...], dtype: type[np.generic]) -> Any:
        size = prod(shape) * np.dtype(dtype).itemsize
        if self._spare and len(self._spare[0]) >= size:
            memory = self._spare.pop()
            memory[:size] = 0
        else:
            self._spare.clear()
            memory = np.zeros(size + size // 8, np.uint8)
        # As this array rests on a memoryview, each view of it refers to it, and not straight to `memory`.
        array = np.frombuffer(memory[:size].data, dtype)
        weakref.finalize(array, self._spare.append, memory)
        return array.reshape(shape)

    def __reduce__(self) -> tuple[Any, ...]:
        return Recycler, ()
