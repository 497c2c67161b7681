"""The pieces that sentences are put together from, in one language."""

from collections.abc import Iterable

from tabletop_rules._common.errors import language
from tabletop_rules.diplomacy._explain import english, japanese
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.phase import Phase
from tabletop_rules.diplomacy._model.units import Unit


class Wording:
    """English, and the base of other languages."""

    reasons, phrases = english.REASONS, english.PHRASES

    def __init__(self, board: Map) -> None:
        self.map = board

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


class _JapaneseWording(Wording):
    """Places have their names. An order keeps the letters that players use: A パリ → ブルゴーニュ."""

    reasons, phrases = japanese.REASONS, japanese.PHRASES

    def order(self, order: Order) -> str:
        places = self.map._lookups.province_of
        words = (
            self.place(word) if word in places else japanese.ORDER_WORDS.get(word, word)
            for word in str(order).split()
        )
        return f"「{' '.join(words)}」"

    def join(self, items: Iterable[str], conjunction: str = "and") -> str:
        named = list(items)
        return (
            "、".join(named) if conjunction == "and" and len(named) > 2 else super().join(named, conjunction)
        )

    def unit(self, unit: Unit | None) -> str:
        assert unit is not None
        return f"{self.place(unit.location)}の{japanese.UNITS[unit.type]}"

    def place(self, location: str) -> str:
        province, slash, coast = location.partition("/")
        names = self.map._lookups.provinces[province].names
        return names.in_language("ja") + japanese.COASTS.get(coast, slash + coast)

    def power(self, power: str) -> str:
        return self.map.name_of(power, "ja")


def wording(board: Map, lang: str) -> Wording:
    return _JapaneseWording(board) if language(lang) == "ja" else Wording(board)
