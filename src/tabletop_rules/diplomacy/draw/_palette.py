"""The colours of the board and of the powers."""

import colorsys
import itertools
from collections.abc import Iterator

from tabletop_rules.diplomacy._model.maps.map import Map

PAPER, INK, FADED = "#ffffff", "#22252b", "#777b82"
LAND, SEA, IMPASSABLE = "#f6efdc", "#d9e8ea", "#c9c5ba"
LAND_BORDER, SEA_BORDER, SEA_INK = "#6b675e", "#86a9b5", "#3b6a7e"
ALARM, BUILD_GREEN, WARNING, CONVOY_BLUE = "#d1001c", "#0a7a34", "#ffd43b", "#0b5c8a"
NEUTRAL = "#d5d5d2"

_USUAL = {
    "AUSTRIA": "#d9412f",
    "ENGLAND": "#2b3f9e",
    "FRANCE": "#1492f0",
    "GERMANY": "#4a4642",
    "ITALY": "#2f9e44",
    "RUSSIA": "#a455b8",
    "TURKEY": "#f0b90b",
}
_OTHERS = (
    *("#d9412f", "#2b3f9e", "#f0b90b", "#2f9e44", "#a455b8", "#1492f0"),
    *("#f07c18", "#4a4642", "#f06fae", "#0d8f86", "#8a5a2b", "#9bc22b"),
)


def power_colours(board: Map) -> dict[str, str]:
    """The seven powers have their usual colours on any map, and all neutral powers are pale grey."""
    return board._derive(_assign)


def _assign(board: Map) -> dict[str, str]:
    usual = {power: _USUAL[power] for power in board.players if power in _USUAL}
    usual |= dict.fromkeys(board._lookups.neutrals, NEUTRAL)
    spare = _spare_colours(list(usual.values()))
    return {power: usual.get(power) or next(spare) for power in board.powers}


def _spare_colours(used: list[str]) -> Iterator[str]:
    """Colours without end: the fixed list, then always the one that is least like any so far."""
    yield from (colour for colour in _OTHERS if colour not in used)
    shades = itertools.product(range(36), (0.22, 0.34, 0.48, 0.66), (0.3, 0.62))
    choices = [_hex(*(255 * part for part in colorsys.hls_to_rgb(hue / 36, *rest))) for hue, *rest in shades]
    taken = {*used, *_OTHERS, NEUTRAL, SEA}
    gaps = {choice: min(_difference(choice, colour) for colour in taken) for choice in choices}
    while gaps:
        yield (best := max(gaps, key=gaps.__getitem__))
        gaps = {choice: min(gap, _difference(choice, best)) for choice, gap in gaps.items() if choice != best}
    yield from itertools.cycle(choices)


def _difference(colour: str, other: str) -> int:
    """The eye is most sensitive to green."""
    channels = zip((3, 4, 2), _channels(colour), _channels(other), strict=True)
    return sum(weight * (a - b) ** 2 for weight, a, b in channels)


def mix(colour: str, other: str, share: float) -> str:
    """A blend of two colours, in which `other` has this share, from 0 to 1."""
    return _hex(*(a + (b - a) * share for a, b in zip(_channels(colour), _channels(other), strict=True)))


def ink_on(colour: str) -> str:
    """Black or white, whichever is easier to read."""
    red, green, blue = _channels(colour)
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else PAPER


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _hex(*channels: float) -> str:
    return "#" + bytes(map(round, channels)).hex()
