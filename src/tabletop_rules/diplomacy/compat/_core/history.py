"""The phases that have been played. Each is kept once, and put into dicts only when it is read."""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import copy, deepcopy
from typing import Any

import attrs

from tabletop_rules.diplomacy._games.formats.package_results import VOID, result_words
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy._play.ruleset import resolve
from tabletop_rules.diplomacy.compat._core.copying import copied
from tabletop_rules.diplomacy.compat._core.message import Messages
from tabletop_rules.diplomacy.compat._core.position import Position
from tabletop_rules.diplomacy.compat._core.timeline import InOrder, PhaseName

PARTS = ("state", "orders", "results", "messages")
_REFUSED_UNIT = re.compile(r"VOID ([AF] \S+)")


class PastPhase:
    """The four parts of a phase. Copies of a game share them, so a program is only ever given copies."""

    def __init__(self, parts: dict[str, Any]) -> None:
        self.parts = parts

    def part(self, name: str) -> Any:
        return self.parts[name]

    def __deepcopy__(self, memo: object) -> PastPhase:
        return self


@attrs.define(eq=False)
class PlayedPhase(PastPhase):
    """A phase that `process` has played, with just enough to work out its parts."""

    position: Position
    note: str
    timestamp: int
    influence: list[tuple[str, ...]]
    orders: dict[str, list[str]]
    #: The entries of `Power.adjust` that start with VOID.
    refused: list[str]
    messages: Messages
    resolution: Resolution | None = None
    parts: dict[str, Any] = attrs.field(init=False, factory=dict)

    def resolved(self) -> Resolution:
        if self.resolution is None:
            self.resolution = resolve(self.position.state, self.orders)
        return self.resolution

    def part(self, name: str) -> Any:
        if name not in self.parts:
            if name == "state":
                phase = str(self.position.phase)
                self.parts[name] = self.position.as_dict(phase, self.note, self.timestamp, self.influence)
            else:
                self.parts[name] = self._results() if name == "results" else getattr(self, name)
        return self.parts[name]

    def _results(self) -> dict[str, list[str]]:
        results = result_words(self.resolved())
        ordered = [text.rpartition(" ")[0] for own in self.orders.values() for text in own]
        in_winter = self.position.phase.kind is ADJUSTMENT
        refused = [match[1] for match in map(_REFUSED_UNIT.match, self.refused) if match]
        surplus = [unit for unit in ordered if unit not in results] if in_winter else []
        for unit in dict.fromkeys(refused + surplus):
            results[unit] = [VOID, *results.get(unit, ())]
        return results

    def __reduce__(self) -> tuple[Any, ...]:
        facts = self.position, self.note, self.timestamp, self.influence
        return PlayedPhase, (*facts, self.orders, self.refused, self.messages)


class History(InOrder[str, Any]):
    """One part of each past phase, by its short name, in order of play."""

    key_type = PhaseName

    def __init__(self, part: str) -> None:
        self._part = part
        self._phases: dict[str, PastPhase | None] = {}
        #: The values that a program has read or set, and so may have changed.
        self._given: dict[str, Any] = {}

    def _add(self, name: str, phase: PastPhase) -> None:
        self._given.pop(name, None)
        if isinstance(phase, PlayedPhase):  # It is the latest, even if the program has turned back the clock.
            self._phases.pop(name, None)
            self._phases[name] = phase
        else:
            self._insert(name, phase)

    def _insert(self, name: str, phase: PastPhase | None) -> None:
        is_early = name not in self._phases and PhaseName(name) < next(reversed(self._phases), name)
        self._phases[name] = phase
        if is_early:
            self._phases = {key: self._phases[key] for key in sorted(self._phases, key=PhaseName)}

    def __getitem__(self, name: str) -> Any:
        if name not in self._given and (phase := self._phases[name]):
            self._given[name] = copied(phase.part(self._part))
        return self._given[name]

    def __setitem__(self, name: str, value: Any) -> None:
        self._insert(name, None)
        self._given[name] = value

    def __delitem__(self, name: str) -> None:
        del self._phases[name]
        self._given.pop(name, None)

    def __contains__(self, name: object) -> bool:
        return name in self._phases

    def __iter__(self) -> Iterator[str]:
        return map(PhaseName, self._phases)

    def __reversed__(self) -> Iterator[str]:
        return map(PhaseName, reversed(self._phases))

    def __len__(self) -> int:
        return len(self._phases)

    def clear(self) -> None:
        self._phases, self._given = {}, {}

    def copy(self) -> History:
        return copy(self)

    def __repr__(self) -> str:
        return f"<History of {self._part}: {', '.join(self)}>"

    def _changed(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in self._given.items()
            if (phase := self._phases[name]) is None or value != phase.part(self._part)
        }

    def __getstate__(self) -> dict[str, Any]:
        return {"_part": self._part, "_phases": self._phases.copy(), "_given": self._changed()}

    def __deepcopy__(self, memo: dict[int, Any]) -> History:
        twin = History(self._part)
        twin._phases, twin._given = self._phases.copy(), deepcopy(self._changed(), memo)
        return twin
