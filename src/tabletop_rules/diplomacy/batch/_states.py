"""Converting between states and rows of arrays."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tabletop_rules.diplomacy._model.phase import PHASES, phase_of
from tabletop_rules.diplomacy._model.rules import Rules
from tabletop_rules.diplomacy._model.setup import Dislodged
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._kernels.entries import Rows
from tabletop_rules.diplomacy.batch._layout import Layout

Integers = NDArray[np.signedinteger[Any]]


class Arrays(NamedTuple):
    """The `Rows` of the kernels, as numpy sees them."""

    planes: Integers
    retreats: NDArray[np.uint8]
    clock: NDArray[np.int32]

    @staticmethod
    def blank(layout: Layout, count: int) -> "Arrays":
        """Empty boards."""
        planes = np.full((count, 5, len(layout.provinces)), codes.NO_POWER, layout._dtype)
        planes[:, [codes.UNITS, codes.DISLODGED]] = codes.EMPTY
        retreats = np.zeros((count, (len(layout.moves) + 7) // 8), np.uint8)
        return Arrays(planes, retreats, np.zeros((count, 3), np.int32))

    def take(self, rows: Any) -> "Arrays":
        return Arrays(self.planes[rows], self.retreats[rows], self.clock[rows])

    def put(self, rows: Any, other: "Arrays") -> None:
        self.planes[rows], self.retreats[rows], self.clock[rows] = other

    def empty_like(self) -> "Arrays":
        return Arrays._make([np.empty(array.shape, array.dtype) for array in self])

    def copy(self) -> "Arrays":
        return Arrays(self.planes.copy(), self.retreats.copy(), self.clock.copy())

    def for_kernels(self) -> Rows:
        """The arrays must be writable and contiguous, or numba would compile the kernels a second time."""
        return Rows._make(self)


def write_states(layout: Layout, states: Sequence[State]) -> Arrays:
    arrays = Arrays.blank(layout, len(states))
    places, numbers, columns = layout._places, layout._power_numbers, layout._location_numbers
    width, cells = len(layout.provinces), arrays.planes.reshape(-1).data
    for row, state in enumerate(states):
        units, powers, owners, dislodged, dislodged_powers = range(
            5 * width * row, 5 * width * (row + 1), width
        )
        for province, unit in state._units.items():
            column, value = places[unit._text]
            cells[units + column], cells[powers + column] = value, numbers[state._unit_powers[province]]
        for center, power in state._center_owners.items():
            cells[owners + columns[center]] = numbers[power]
        for retreating in state._dislodged.values():
            column, value = places[retreating.unit._text]
            cells[dislodged + column], cells[dislodged_powers + column] = value, numbers[retreating.power]
            for move in (layout._move_numbers[retreating.unit._text, to] for to in retreating.retreats):
                arrays.retreats[row, move >> 3] |= 1 << (move & 7)
        phase, winner = state.phase, numbers[state.winner] if state.winner else codes.NO_POWER
        arrays.clock[row] = PHASES.index(phase.season + phase.kind), phase.year, winner
    return arrays


def read_states(layout: Layout, rules: Rules, arrays: Arrays) -> Iterator[State]:
    names, provinces = layout.powers, layout.provinces
    for planes, retreats, clock in zip(*arrays, strict=True):
        (units, powers, owners, *beaten), (phase, year, winner) = planes.tolist(), clock.tolist()
        occupied = [column for column, value in enumerate(units) if value]
        yield State(
            layout.map,
            rules,
            phase_of(PHASES[phase][0], year, PHASES[phase][1]),
            {provinces[column]: layout._units[column][units[column]] for column in occupied},
            {provinces[column]: names[powers[column]] for column in occupied},
            {provinces[column]: names[owner] for column, owner in enumerate(owners) if owner >= 0},
            _read_dislodged(layout, beaten[0], beaten[1], retreats) if any(beaten[0]) else {},
            names[winner] if winner >= 0 else None,
        )


def _read_dislodged(
    layout: Layout, units: list[int], powers: list[int], retreats: NDArray[np.uint8]
) -> dict[str, Dislodged]:
    moves = [layout.moves[number] for number in np.flatnonzero(np.unpackbits(retreats, bitorder="little"))]
    dislodged = {}
    for column, value in enumerate(units):
        if unit := layout._units[column].get(value):
            destinations = tuple(to for mover, to in moves if mover is unit)
            dislodged[unit.province] = Dislodged(layout.powers[powers[column]], unit, destinations)
    return dislodged
