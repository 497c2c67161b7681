"""A unit's aim is the province in which it uses its strength: by staying, moving or giving support.

This lists each unit's possible aims in a movement phase, describes them, and reads from a later position
which aims the units may have had. Arrays are by unit and slot. Slot 0 is the unit's own province, and the
others are its moves, in the order of the batch engine's links.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.rules import Rules
from tabletop_rules.diplomacy.batch._board import board_of, scratch
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._layout import Layout
from tabletop_rules.diplomacy.batch._positions import Positions
from tabletop_rules.diplomacy.search._engine import Engine, Floats, Mask, Orders, new_seed
from tabletop_rules.diplomacy.search._kernels import entries
from tabletop_rules.diplomacy.search._kernels.workspace import Weighing

Integers = NDArray[np.integer[Any]]
#: After how many moves the pull of the centres is looked at.
_DISTANCES = (0, 1, 2, 4)
#: The sweeps over all units in one run of `Weighing`.
_SWEEPS, _MOST_RUNS = 5, 50


class _Geography(NamedTuple):
    """A placement is a kind of unit at a location. Placement 0 is none, and fills unused slots."""

    placement_of: Integers
    #: By placement: its province, and by slot the placement that it leads to.
    provinces: Integers
    slots: Integers


def _geography(board: Map) -> _Geography:
    tables: Any = board_of(Layout.of(board), Rules())
    placements = tables.placements[: len(tables.steps)]
    moves = [
        tables.links[first:end] for first, end in zip(placements["moves"], placements["end"], strict=True)
    ]
    slots = np.zeros((len(placements), 1 + max(map(len, moves))), np.intp)
    for placement, ends in enumerate(moves):
        slots[placement, : 1 + len(ends)] = placement, *ends
    return _Geography(tables.placement_of, placements["province"].astype(np.intp), slots)


class Aims:
    """The possible aims of the players' units in one position, apart from those of any that is watching."""

    def __init__(self, positions: Positions, watcher: int = codes.NO_POWER) -> None:
        self.positions, self._geography = positions, positions.map._derive(_geography)
        self._board = board_of(positions.layout, positions.rules)
        origins = np.flatnonzero(positions.units[0])
        powers = positions.unit_powers[0, origins].astype(np.intp)
        ends = self._geography.slots[self._geography.placement_of[origins, positions.units[0, origins]]]
        plays = positions.layout.players[powers]
        ends[~plays, 1:] = 0
        #: By power and province: its units that stand there or can move there.
        self._reach = np.zeros((len(positions.layout.powers), len(positions.layout.provinces)))
        np.add.at(self._reach, (powers[:, None], self._geography.provinces[ends]), ends > 0)
        #: By unit: its province and its power.
        self.origins, self.powers, self._ends = (
            array[plays & (powers != watcher)] for array in (origins, powers, ends)
        )
        self.exists, self.targets = self._ends > 0, self._geography.provinces[self._ends]
        self._is_rival = 1 - np.eye(len(self._reach))[:, :, None]
        self._rivals = (self._is_rival * self._reach).max(axis=1)[self.powers[:, None], self.targets]

    def near(self, power: int) -> Mask:
        """By unit: it is another power's, and can meet this one's units or centres, or a unit that can."""
        is_at_stake = (self._reach[power] > 0) | (self.positions.owners[0] == power)
        meets = (is_at_stake[self.targets] & self.exists).any(axis=1)
        is_at_stake[self.targets[meets[:, None] & self.exists]] = True
        return np.asarray((is_at_stake[self.targets] & self.exists).any(axis=1) & (self.powers != power))

    def frequencies(self, drawn: Orders) -> Floats:
        """How often each aim comes up in some rows of orders. A voyage or a convoy counts as staying."""
        orders, provinces = drawn[:, self.origins], self.positions.layout.location_provinces
        kinds = orders & codes.KIND_MASK
        aims = np.select(
            [(kinds == codes.MOVE) | (kinds == codes.SUPPORT_MOVE), kinds == codes.SUPPORT_HOLD],
            [provinces[orders >> codes.DESTINATION_SHIFT], orders >> codes.OTHER_SHIFT & codes.OTHER_MASK],
            self.origins,
        )
        return np.asarray((aims[:, :, None] == self.targets).mean(axis=0))

    def features(self) -> Floats:
        """By unit, slot and feature: what any player might look at."""
        positions, powers, targets = self.positions, self.powers[:, None], self.targets
        owners, occupants = positions.owners[0, targets], positions.unit_powers[0, targets]
        is_center, is_occupied = positions.layout.centers[targets], occupants != codes.NO_POWER
        stays = targets == self.origins[:, None]
        is_own, is_friend, is_contested = owners == powers, occupants == powers, self._rivals > 0
        plain = {
            "stays": stays,
            "stays under threat": stays & is_contested,
            "stays to capture": stays & is_center & ~is_own,
            "own centre": is_center & is_own,
            "own centre under threat": is_center & is_own & is_contested,
            "centre to win": is_center & ~is_own,
            "neutral centre": is_center & (owners == codes.NO_POWER),
            "own unit": ~stays & is_friend,
            "own unit in safety": ~stays & is_friend & ~is_contested,
            "foreign unit": is_occupied & ~is_friend,
            "own strength": self._reach[powers, targets] / 2,
            "strongest rival": self._rivals / 2,
        }
        return np.concatenate([np.stack(list(plain.values()), axis=2), *self._pulls()], axis=2)

    def _pulls(self) -> list[Floats]:
        """How near an aim is to centres to win and to defend, beside the unit's best aim.

        Centres count first alike, and then by the size of the power that owns or threatens them.
        """
        positions, geography = self.positions, self._geography
        owners, is_center = positions.owners[0], positions.layout.centers
        is_own = owners == np.arange(len(self._reach))[:, None]
        # Centres without an owner, -1, count as those of one more power.
        counts = np.append(is_own.sum(axis=1), (is_center & (owners == codes.NO_POWER)).sum())
        pulls = []
        for sizes in (np.ones(len(counts)), (counts + 2.0) ** 2):
            threats = (self._is_rival * (self._reach > 0) * sizes[:-1, None]).max(axis=1)
            worth = np.stack([~is_own * is_center * sizes[owners], is_own * threats], axis=2)
            field, fields = worth.transpose(1, 0, 2)[geography.provinces], []
            field[0] = 0
            for distance in range(_DISTANCES[-1] + 1):
                if distance in _DISTANCES:
                    fields.append(field[self._ends, self.powers[:, None]])
                field = field[geography.slots].sum(axis=1) / 5
            pull = np.concatenate(fields, axis=2)
            pulls.append(8 * pull / (pull.sum(axis=2).max(axis=1)[:, None, None] + 1e-9))
        return pulls

    def draw(self, chances: Floats, count: int, rng: np.random.Generator) -> Orders:
        """Rows of orders in which each unit draws its aim by these chances."""
        sequences = rng.random((count, len(self.origins))).argsort(axis=1)
        slots: Any = np.take_along_axis(_draw_slots(chances, count, rng), sequences, axis=1)
        orders: Any = np.zeros((count, len(self.positions.layout.provinces)), np.int32)
        root = self.positions._arrays.copy().for_kernels()
        entries.order_rows(self._board, scratch.turns, root, self.origins[sequences], slots, orders)
        return np.asarray(orders)

    def likelihoods(
        self, known: Orders, later: Positions, chances: Floats, effort: int, rng: np.random.Generator
    ) -> Floats:
        """How well each aim explains a later position, given the watcher's orders and the aims' `chances`."""
        ends, total = Engine(Positions.concatenate([self.positions, later])), np.zeros(chances.shape)
        # A unit that has left was no supporter, so it comes before any other with the same aim.
        has_stayed = later.unit_powers[0, self.origins] == self.powers
        runs = min(max(effort // (_SWEEPS * int(self.exists.sum())), 1), _MOST_RUNS)
        for slots in _draw_slots(chances, runs, rng):
            sequence = np.argsort(has_stayed + rng.random(len(slots)))
            found = np.zeros(chances.shape)
            units = self.origins[sequence], slots[sequence], chances[sequence]
            arguments: Any = known, *units, found
            ends.do(Weighing(new_seed(rng), _SWEEPS, *arguments))
            total[sequence] += found
        return total


def _draw_slots(chances: Floats, count: int, rng: np.random.Generator) -> Integers:
    limits = chances.cumsum(axis=1)
    return np.asarray((rng.random((count, len(chances), 1)) * limits[:, -1:] > limits).sum(axis=2))
