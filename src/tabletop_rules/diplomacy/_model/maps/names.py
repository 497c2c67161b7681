"""The powers and locations that a name can mean, whatever its case, width and punctuation."""

import unicodedata
from collections.abc import Iterable, Iterator

from tabletop_rules.diplomacy._model.maps.parts import MapParts, Province

_COAST_NAMES = {
    "NC": ("north coast", "north", "北岸"),
    "SC": ("south coast", "south", "南岸"),
    "EC": ("east coast", "east", "東岸"),
    "WC": ("west coast", "west", "西岸"),
}


def name_key(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def unaccented(word: str) -> str:
    return "".join(
        letter for letter in unicodedata.normalize("NFD", word) if not "\u0300" <= letter <= "\u036f"
    )


def powers_by_name(parts: MapParts) -> dict[str, list[str]]:
    """A power's code or full name beats another's short name."""
    full = ((power.code, (power.code, power.names.name, power.names.ja)) for power in parts.powers)
    short = (
        (power.code, (power.names.daide or power.code[:3], *power.names.aliases)) for power in parts.powers
    )
    return _by_name(short) | _by_name(full)


def locations_by_name(parts: MapParts) -> dict[str, list[str]]:
    """A province's code beats another's name."""
    codes: list[tuple[str, list[str]]] = []
    names: list[tuple[str, list[str]]] = []
    for province in parts.provinces:
        codes += _locations(province, [province.code])
        names += _locations(province, province.names.spellings)
    return _by_name(names) | _by_name(codes)


def _locations(province: Province, names: list[str]) -> Iterator[tuple[str, list[str]]]:
    yield province.code, names
    for written, location in province.coast_spellings:
        endings = (written, *_COAST_NAMES.get(written, ()))
        yield location, [name + ending for name in names for ending in endings]


def _by_name(spellings: Iterable[tuple[str, Iterable[str]]]) -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for code, names in spellings:
        for key in set(map(name_key, names)) - {""}:
            table.setdefault(key, []).append(code)
    return table
