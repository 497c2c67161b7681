"""Canonical text that the fast reader passes on: units that cannot exist, odd coasts, and mistakes."""

import re

from tabletop_rules._errors import OrderError, did_you_mean, quote
from tabletop_rules.diplomacy._orders import (
    Build,
    Convoy,
    Disband,
    Hold,
    Move,
    Order,
    Retreat,
    SupportHold,
    SupportMove,
)
from tabletop_rules.diplomacy._state import State
from tabletop_rules.diplomacy._units import Unit, province_of


def read_freely(text: str, state: State, power: str | None) -> Order:
    places = state.map._tables.province_of

    def place(word: str) -> str:
        if province_of(word) not in places:
            message = f"cannot read {quote(text)}: unknown province {quote(word)}{did_you_mean(word, places)}"
            raise OrderError(message, "unknown-province", text=text)
        return word if word in places else province_of(word)

    def unit(kind: str, word: str) -> Unit:
        return Unit(kind, place(word if kind == "F" else province_of(word)))

    match re.findall(r"-|[^\s-]+", text.upper()):
        case ["A" | "F" as kind, at, "H" | "D" | "B" as verb]:
            return {"H": Hold, "D": Disband, "B": Build}[verb](unit(kind, at))
        case ["A" | "F" as kind, at, "-", to, *via] if via in ([], ["VIA"]):
            return Move(unit(kind, at), place(to), bool(via))
        case ["A" | "F" as kind, at, "R", to]:
            return Retreat(unit(kind, at), place(to))
        case ["A" | "F" as kind, at, "S", "A" | "F" as other, there]:
            return SupportHold(unit(kind, at), unit(other, there))
        case ["A" | "F" as kind, at, "S" | "C" as verb, "A" | "F" as other, there, "-", to]:
            return (SupportMove if verb == "S" else Convoy)(unit(kind, at), unit(other, there), place(to))
    raise OrderError(f"cannot read {quote(text)}: write an order such as 'A PAR - BUR'", text=text)
