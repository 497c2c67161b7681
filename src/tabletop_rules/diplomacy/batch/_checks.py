"""Refusing malformed arrays and arguments. Kernels check nothing, so all input passes through here."""

import hashlib
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tabletop_rules._common.arguments import as_choice, whole_number
from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._layout import Layout
from tabletop_rules.diplomacy.batch._states import Arrays, Integers

LAST_YEAR = 999_999_999
PLANES = ("units", "unit_powers", "owners", "dislodged", "dislodged_powers")
_ROWS_COUNTED_AT_ONCE = 2_000
POLICIES = {"uniform": codes.UNIFORM, "coordinated": codes.COORDINATED, "greedy": codes.GREEDY}


def policy_and_seed(policy: str, seed: int) -> tuple[int, int]:
    """Check both, and return the numbers that kernels take."""
    return POLICIES[as_choice(policy, POLICIES, "the policy")], hashed_seed(seed)


def hashed_seed(seed: int) -> int:
    """A seed of any size, hashed to the 63 bits that kernels take."""
    digest = hashlib.sha256(hex(whole_number(seed, "the seed", 0)).encode()).digest()
    return int.from_bytes(digest[:8]) >> 1


def stream_numbers(streams: ArrayLike | None, count: int) -> NDArray[np.int64]:
    """The number of each row's stream of random draws: by default, the number of the row."""
    if streams is None:
        return np.arange(count, dtype=np.int64)
    numbers = integers(streams, "streams", (count,), "iu" if count else "iuf")  # An empty list is of floats.
    converted = numbers.astype(np.int64)
    refuse(converted < 0, numbers, "streams", "but must be from 0 to 2**63 - 1")
    return converted


def integers(value: ArrayLike, name: str, shape: tuple[int | None, ...], kinds: str = "iu") -> Integers:
    """`value` as an array of integers of this shape. `None` in the shape stands for any length."""
    try:
        array = np.asarray(value)
    except (TypeError, ValueError) as error:
        raise RulesError(f"{name} is not an array: {error}") from None
    if type(value) is not np.ndarray and np.ma.is_masked(value):
        raise RulesError(f"{name} must be an array of integers, not a masked array")
    if array.dtype.kind not in kinds:
        raise RulesError(f"{name} must be an array of integers, not of {array.dtype}")
    if array.ndim != len(shape) or any(
        want not in (None, got) for want, got in zip(shape, array.shape, strict=True)
    ):
        raise RulesError(
            f"{name} must have the shape {str(shape).replace('None', 'rows')}, not {array.shape}"
        )
    return array


def refuse(wrong: NDArray[np.bool_], values: NDArray[Any], name: str, fault: str, columns: Any = ()) -> None:
    """Raise for the first value that is wrong, if there is one."""
    if wrong.any():
        index = tuple(int(coordinate) for coordinate in np.unravel_index(np.argmax(wrong), wrong.shape))
        place = f" ({columns[index[-1]]})" if columns else ""
        raise RulesError(f"{name}{list(index) or ''}{place} is {values[index]}, {fault}")


def checked_arrays(layout: Layout, given: Mapping[str, ArrayLike | None]) -> Arrays:
    """Copies of a user's arrays, if they hold possible positions."""
    count = len(integers(_required(given, "units"), "units", (None, len(layout.provinces))))
    arrays = Arrays.blank(layout, count)
    for plane, name in enumerate(PLANES):
        if given[name] is not None or plane <= codes.OWNERS:
            values = integers(_required(given, name), name, (count, len(layout.provinces)))
            is_units = plane in (codes.UNITS, codes.DISLODGED)
            least, end = (
                (codes.EMPTY, layout._unit_values) if is_units else (codes.NO_POWER, len(layout.powers))
            )
            wrong = (values < least) | (values >= end)
            refuse(wrong, values, name, f"but must be from {least} to {end - 1}", layout.provinces)
            arrays.planes[:, plane] = values
    for column, name, most in ((codes.PHASE, "phase", codes.WINTER), (codes.YEAR, "year", LAST_YEAR)):
        value = _required(given, name)
        values = integers(value, name, () if np.isscalar(value) else (count,))
        refuse((values < 0) | (values > most), values, name, f"but must be from 0 to {most:,}")
        arrays.clock[:, column] = values
    _check_planes(layout, arrays)
    arrays.retreats[:] = np.packbits(_retreats(layout, arrays, given["retreats"]), axis=1, bitorder="little")
    arrays.clock[:, codes.WINNER] = _winners(layout, count_centers(layout, arrays))
    return arrays


def _required(given: Mapping[str, ArrayLike | None], name: str) -> ArrayLike:
    if (value := given[name]) is None:
        raise RulesError(f"{name} must be an array of integers, not None")
    return value


def _check_planes(layout: Layout, arrays: Arrays) -> None:
    provinces = layout.provinces
    can_stand = np.array(
        [[value in (0, *here) for value in range(layout._unit_values)] for here in layout._units]
    )
    for plane in (codes.UNITS, codes.DISLODGED):
        units, powers = arrays.planes[:, plane], arrays.planes[:, plane + 1]
        wrong = ~can_stand[np.arange(len(provinces)), units]
        refuse(wrong, units, PLANES[plane], "a unit that cannot stand there", provinces)
        wrong = (units == codes.EMPTY) != (powers == codes.NO_POWER)
        fault = f"but must be -1 exactly where {PLANES[plane]} is 0"
        refuse(wrong, powers, PLANES[plane + 1], fault, provinces)
    owners, dislodged = arrays.planes[:, codes.OWNERS], arrays.planes[:, codes.DISLODGED]
    wrong = (owners != codes.NO_POWER) & ~layout.centers
    refuse(wrong, owners, "owners", "but that is not a supply centre", provinces)
    retreating = np.isin(arrays.clock[:, [codes.PHASE]], (codes.SPRING_RETREAT, codes.FALL_RETREAT))
    refuse(
        (dislodged != 0) & ~retreating, dislodged, "dislodged", "but this is not a retreat phase", provinces
    )
    powers = arrays.planes[:, codes.DISLODGED_POWERS]
    wrong = (dislodged != 0) & ~layout.players[powers]
    refuse(wrong, powers, "dislodged_powers", "a neutral power, whose units never retreat", provinces)


def _retreats(layout: Layout, arrays: Arrays, given: ArrayLike | None) -> NDArray[np.bool_]:
    """The allowed retreats. If none are given, a dislodged unit may retreat to any empty neighbour."""
    origins, values = np.array([layout._places[unit._text] for unit, _ in layout.moves], int).reshape(-1, 2).T
    targets = [layout._location_numbers[province_of(to)] for _, to in layout.moves]
    possible: NDArray[np.bool_] = arrays.planes[:, codes.DISLODGED, origins] == values
    possible &= arrays.planes[:, codes.UNITS, targets] == codes.EMPTY
    if given is None:
        return possible
    retreats = integers(given, "retreats", possible.shape, "biu")
    names = [f"{unit} R {to}" for unit, to in layout.moves]
    refuse((retreats != 0) & (retreats != 1), retreats, "retreats", "but must be 0 or 1", names)
    fault = "but that is not a move of a dislodged unit to an empty province"
    refuse((retreats != 0) & ~possible, retreats, "retreats", fault, names)
    return retreats.astype(bool)


def count_centers(layout: Layout, arrays: Arrays) -> NDArray[np.int16]:
    width = 1 + len(layout.powers)  # The first column counts the unowned centres, whose owner is -1.
    counts = np.empty((len(arrays.clock), width), np.int16)
    for start in range(0, len(counts), _ROWS_COUNTED_AT_ONCE):
        owners = arrays.planes[start : start + _ROWS_COUNTED_AT_ONCE, codes.OWNERS][:, layout.centers]
        size = len(owners) * width
        cells = owners + np.arange(1, size, width)[:, None]
        counts[start : start + len(owners)] = np.bincount(cells.ravel(), minlength=size).reshape(-1, width)
    return counts[:, 1:]


def _winners(layout: Layout, centers: NDArray[np.int16]) -> Integers:
    counts = centers * layout.players
    second, most = np.sort(np.pad(counts, ((0, 0), (1, 0))), axis=1)[:, -2:].T
    has_won = (most >= layout.map.victory_centers) & (most - second >= layout.map.victory_lead)
    return np.where(has_won, counts.argmax(axis=1), codes.NO_POWER)
