"""The fast reader for canonical notation. What it reads does not depend on the position."""

from tabletop_rules.diplomacy._model.maps.lookups import Lookups
from tabletop_rules.diplomacy._model.orders import (
    Build,
    Convoy,
    Disband,
    Hold,
    Move,
    Order,
    Retreat,
    SupportHold,
    SupportMove,
    Waive,
)


def read_canonical(text: str, lookups: Lookups) -> Order | None:
    """The order as written, or `None` unless it is canonical and names only units that can exist."""
    words = text.upper().split()
    unit = lookups.written_units.get(" ".join(words[:2]))
    if unit is None:
        return Waive() if words == ["WAIVE"] else None
    places, other = lookups.province_of, lookups.written_units.get(" ".join(words[3:5]))
    match words[2:]:
        case ["-", destination] if destination in places:
            return Move(unit, destination)
        case ["S", _, _, "-", destination] if other and destination in places:
            return SupportMove(unit, other, destination)
        case ["S", _, _] if other:
            return SupportHold(unit, other)
        case ["H"]:
            return Hold(unit)
        case ["-", destination, "VIA"] if destination in places:
            return Move(unit, destination, via_convoy=True)
        case ["C", _, _, "-", destination] if other and destination in places:
            return Convoy(unit, other, destination)
        case ["R", destination] if destination in places:
            return Retreat(unit, destination)
        case ["D"]:
            return Disband(unit)
        case ["B"]:
            return Build(unit)
    return None
