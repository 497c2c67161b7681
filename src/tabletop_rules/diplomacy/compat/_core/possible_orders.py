"""The judge's legal orders, listed as the package lists them."""

from operator import attrgetter

from tabletop_rules.diplomacy._judge.legal_orders import list_options
from tabletop_rules.diplomacy._model.maps.lookups import backwards
from tabletop_rules.diplomacy._model.maps.map import Map as Board
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, MOVEMENT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of

_TEXT = attrgetter("_text")


def possible_orders(state: State) -> dict[str, list[str]]:
    """By location, for those that have any. A fleet on a coast has its orders under its province too."""
    coasts, kind = state.map._derive(_coasts), state.phase.kind
    supports_to_coasts = state.map._derive(_supports_to_coasts) if kind is MOVEMENT else {}
    listed = {}
    for province, orders in list_options(state, None).items():
        texts = listed[province] = list(map(_TEXT, orders))
        if bare := supports_to_coasts.get(province):
            texts += dict.fromkeys(map(bare.__getitem__, filter(bare.__contains__, texts)))
        for coast in coasts.get(province, ()):
            on_coast = [text for text in texts if text.startswith(coast, 2)]
            if kind is ADJUSTMENT and "WAIVE" in texts:
                on_coast.append("WAIVE")
            listed[coast] = on_coast
    return listed


def _coasts(board: Board) -> dict[str, list[str]]:
    return {
        code: [f"{code}/{coast}" for coast in province.coasts]
        for code, province in board._lookups.provinces.items()
        if province.coasts
    }


def _supports_to_coasts(board: Board) -> dict[str, dict[str, str]]:
    """By the supporter's province: each support to a named coast, and the same without the coast."""
    lookups, coasts = board._lookups, board._derive(_coasts)
    supports: dict[str, dict[str, str]] = {}
    for text, unit in lookups.units.items():
        for target in lookups.reach[text].intersection(coasts):
            for coast in coasts[target]:
                for origin in backwards(board.fleet_graph)[coast]:
                    support = f"{text} S F {origin} - "
                    supports.setdefault(unit.province, {})[support + coast] = support + province_of(coast)
    return supports
