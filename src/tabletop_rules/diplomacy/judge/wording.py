"""The pieces that sentences are put together from, in one language."""

from collections.abc import Iterable

from tabletop_rules.diplomacy._map import Map
from tabletop_rules.diplomacy._orders import Order
from tabletop_rules.diplomacy._phase import Phase
from tabletop_rules.diplomacy._units import Unit
from tabletop_rules.diplomacy.judge import english


class Wording:
    def __init__(self, board: Map) -> None:
        self.map = board
        self.reasons, self.phrases = english.REASONS, english.PHRASES

    def say(self, phrase: str, /, **slots: object) -> str:
        return self.phrases[phrase].format_map(slots)

    def count(self, noun: str, n: int) -> str:
        return self.phrases.get(f"{noun} {n}", self.phrases[noun]).format(n=n)

    def join(self, items: Iterable[str], conjunction: str = "and") -> str:
        *most, last = list(items) or [""]
        return self.phrases["comma"].join(most) + self.phrases[conjunction] + last if most else last

    def order(self, order: Order) -> str:
        return str(order)

    def unit(self, unit: Unit | None) -> str:
        return str(unit)

    def place(self, location: str) -> str:
        return location

    def places(self, locations: Iterable[str], conjunction: str = "and") -> str:
        return self.join(map(self.place, locations), conjunction)

    def power(self, power: str) -> str:
        return self.map.name_of(power)

    def phase(self, phase: Phase) -> str:
        return self.say(phase.season + phase.kind, year=phase.year)
