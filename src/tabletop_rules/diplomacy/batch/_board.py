"""A map and its rules as the tables that kernels read, and each thread's scratch space."""

import threading
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from tabletop_rules.diplomacy._model.maps.lookups import backwards
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.rules import Rules
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._kernels.workspace import (
    SETUP,
    TURN,
    Board,
    Placement,
    Province,
    dtype_of,
)
from tabletop_rules.diplomacy.batch._layout import Layout


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.turns: Any = np.zeros(1, TURN)


scratch = _Scratch()


def board_of(layout: Layout, rules: Rules) -> Board:
    return layout.map._derive(_Geometry).board(rules)


def room_for_moves(layout: Layout) -> Any:
    """The array `possible` of `_kernels/possible_moves.py`, large enough for any position on this map."""
    return np.empty((2, len(layout.moves) + len(layout.map._lookups.all_shores) ** 2), np.int32)


class _Geometry:
    def __init__(self, board: Map) -> None:
        self.layout = layout = Layout.of(board)
        self.lookups = board._lookups
        self.number = layout._location_numbers
        self.boards: dict[Rules, Board] = {}
        self.placement_numbers = {text: number for number, text in enumerate(layout._places, 1)}
        self.first_any_unit = len(self.placement_numbers) + 1
        # A move's index in `links` is also its bit in a row of retreats, so the units' moves must come first.
        self.links: list[int] = []
        self.placements = self._placements()
        self.provinces = self._provinces()
        self.centers, _ = self._link([self.number[code] for code in board.supply_centers])
        self.steps = self._steps()
        self.placement_of = np.zeros((len(layout.provinces), layout._unit_values), np.uint16)
        for text, place in layout._places.items():
            self.placement_of[place] = self.placement_numbers[text]

    def board(self, rules: Rules) -> Board:
        if rules not in self.boards:
            links, columns = np.array(self.links, np.uint16), self.layout.location_provinces.astype(np.uint16)
            parts = (
                self._setup(rules),
                self.provinces,
                self.placements,
                self.placement_of,
                columns,
                self.steps,
                links,
            )
            self.boards[rules] = Board(*cast(Any, parts))
        return self.boards[rules]

    def _link(self, numbers: list[int]) -> tuple[int, int]:
        self.links += numbers
        return len(self.links) - len(numbers), len(self.links)

    def _placements(self) -> NDArray[np.void]:
        lookups, numbers, first = self.lookups, self.placement_numbers, self.first_any_unit
        places, neighbors = [(0, 0, codes.EMPTY)], [[list[int](), list[int]()]]
        for text, (column, value) in self.layout._places.items():
            places.append((column, self.number[lookups.units[text].location], value))
            tables = lookups.moves, lookups.sources
            neighbors.append([[numbers[f"{text[0]} {at}"] for at in table[text]] for table in tables])
        graphs = lookups.ways, backwards(lookups.ways)
        for column, code in enumerate(self.layout.provinces):
            places.append((column, column, codes.EMPTY))
            neighbors.append([sorted(first + self.number[at] for at in graph[code]) for graph in graphs])
        runs = [self._link(moves) for moves, _ in neighbors]
        placements = [
            (*run, *(run if sources == moves else self._link(sources)), *place)
            for run, (moves, sources), place in zip(runs, neighbors, places, strict=True)
        ]
        return np.array(placements, dtype_of(Placement))

    def _provinces(self) -> NDArray[np.void]:
        lookups, layout = self.lookups, self.layout
        by_name = sorted(
            layout.provinces, key=lambda code: (lookups.provinces[code].names.name.casefold(), code)
        )
        ranks = {code: rank for rank, code in enumerate(by_name)}
        sites = {lookups.build_sites[player] for player in layout.map.players}
        open_sites = lookups.centers.intersection(*sites)
        provinces = []
        for column, code in enumerate(layout.provinces):
            into, onward = lookups.seas_into[code], lookups.seas[code]
            offsets = [len(self.links)]
            for places in (into - onward, into & onward, onward - into, lookups.shores[code]):
                offsets.append(self._link(sorted(self.number[place] for place in places))[1])
            numbers = self.first_any_unit + column, ranks[code], layout.homes[column]
            kinds = lookups.centers, lookups.all_seas, lookups.all_shores, open_sites
            provinces.append((*offsets, *numbers, *(code in kind for kind in kinds)))
        return np.array(provinces, dtype_of(Province))

    def _steps(self) -> NDArray[np.uint16]:
        steps = np.zeros((self.first_any_unit, len(self.layout.locations)), np.uint16)
        for text, placement in self.placement_numbers.items():
            steps[placement, [self.number[target] for target in self.lookups.reach[text]]] = (
                codes.COAST_NEEDED
            )
            for written, arrival in self.lookups.steps[text].items():
                steps[placement, self.number[written]] = self.placement_numbers[arrival._text]
        return steps

    def _setup(self, rules: Rules) -> np.void:
        setup: np.void = np.zeros(1, SETUP)[0]
        rebuilders = sorted(self.layout._power_numbers[power] for power in self.lookups.rebuilders)
        setup["rebuilders"][: len(rebuilders)] = rebuilders
        setup["neutrals"][: len(self.layout.powers)] = ~self.layout.players
        for name, value in {
            "provinces": len(self.layout.provinces),
            "locations": len(self.layout.locations),
            "powers": len(self.layout.powers),
            "unit_values": self.layout._unit_values,
            "centers": self.centers,
            "victory_centers": self.layout.map.victory_centers,
            "victory_lead": self.layout.map.victory_lead,
            "year_step": self.layout.map.year_step,
            "rebuilder_count": len(rebuilders),
            "has_neutrals": bool(self.lookups.neutrals),
            "any_route": rules.convoy_disruption == "any_route",
            "necessary_fleet": rules.paradox == "necessary_fleet",
            "any_convoy_sea": rules.paradox == "any_convoy_sea",
            "intent": rules.adjacent_convoy == "intent",
            "swap_only": rules.adjacent_convoy == "swap_only",
            "land_fallback": rules.land_fallback,
            "distance_from_home": rules.removal_distance == "home",
        }.items():
            setup[name] = value
        return setup
