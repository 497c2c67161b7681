"""The fitted weights, and laying them out for a map. scripts/search/fit.py makes `weights.npz`."""

import hashlib
import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, cast

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from tabletop_rules._common.errors import RulesError, listing
from tabletop_rules.diplomacy._model.maps.lookups import backwards
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.rules import Rules
from tabletop_rules.diplomacy.batch._board import board_of, room_for_moves
from tabletop_rules.diplomacy.batch._layout import Layout
from tabletop_rules.diplomacy.search._kernels.habits import (
    ERAS,
    FEATURE_VALUES,
    FEATURES,
    SITUATIONS,
    Features,
)
from tabletop_rules.diplomacy.search._kernels.shares import SIGN_NAMES, SIGNS
from tabletop_rules.diplomacy.search._kernels.workspace import CENTER_ROWS, HORIZONS, SIZES, Desk, Model

Weights = Mapping[str, NDArray[np.floating[Any]]]

#: A claim by distance depends on three things. First, what makes it: an army, a fleet, or one of the three
#: rows of a centre. Second, the number of borders between that and the centre claimed. Third, for a unit,
#: how many more moves it needs than that. The last value of each also stands for any larger one.
_SORTS, _DISTANCES, _DETOURS = 5, 8, 3
CLASSES = _SORTS * _DISTANCES * _DETOURS
BOT_PREFIX = "bot_"
_FIRMNESS = np.float32(1.2)
SHIPPED = Path(__file__).with_name("weights.npz")


def _stamp() -> dict[str, object]:
    """What gives the weights' rows and columns their meaning, as JSON data."""
    layout = Layout.of("standard")
    links: Any = board_of(layout, Rules()).links
    numbering = [*layout._places, *layout.map.supply_centers, *layout.homes.tolist(), *links.tolist()]
    return {
        "horizons": list(HORIZONS),
        "distances": [_SORTS, _DISTANCES, _DETOURS],
        "signs": list(SIGN_NAMES),
        "features": [*Features._fields, FEATURE_VALUES],
        "preferences": [ERAS, SITUATIONS, key_count(layout.map)],
        "standard map": hashlib.sha256(json.dumps(numbering).encode()).hexdigest(),
    }


def save_weights(path: Path, weights: Weights) -> None:
    arrays: dict[str, Any] = {name: array.astype(np.float16) for name, array in weights.items()}
    with path.open("wb") as file:
        np.savez_compressed(file, fitted_for=json.dumps(_stamp()), **arrays)


def load_weights(path: Path) -> Weights:
    """Weights that were fitted for other code are refused, since they would silently give wrong values."""
    with np.load(path) as file:
        arrays = dict(file)
    stamp = json.loads(str(arrays.pop("fitted_for", "{}")))
    if changed := [part for part, value in _stamp().items() if stamp.get(part) != value]:
        raise RulesError(
            f"{path} was not fitted for the present {listing(changed)}: run scripts/search/fit.py again"
        )
    return {name: array.astype(np.float32) for name, array in arrays.items()}


@cache
def shipped_weights() -> Weights:
    return load_weights(SHIPPED)


def model_of(board: Map) -> Model:
    return board._derive(_shipped_model)


def bot_model_of(board: Map) -> Model:
    """The bot values positions by weights of its own: those that forecast best do not play best."""
    return board._derive(_shipped_bot_model)


def competent_model_of(board: Map) -> Model:
    """With firmer habits. As fitted, each unit's choice is so loose that a power gains too few centres."""
    return board._derive(_firmer_model)


def _firmer_model(board: Map) -> Model:
    model: Any = model_of(board)
    firmer = {name: getattr(model, name) * _FIRMNESS for name in ("output_weights", "preferences")}
    return cast(Model, model._replace(**firmer))


def _shipped_model(board: Map) -> Model:
    return lay_out(board, shipped_weights())


def _shipped_bot_model(board: Map) -> Model:
    weights = shipped_weights()
    return lay_out(board, {name: weights.get(BOT_PREFIX + name, weights[name]) for name in weights})


def lay_out(board: Map, weights: Weights, *, by_distance: bool = False) -> Model:
    """The standard map adds its own tables to the weights by distance, unless `by_distance` is set."""
    layout, classes = Layout.of(board), board._derive(classes_of)
    centers = [layout._location_numbers[center] for center in board.supply_centers]
    # From (season, row, centre, horizon) to (season, row, horizon and centre).
    claims = weights["claims_by_distance"].astype(np.float32)[:, classes].transpose(0, 1, 3, 2)
    claims = claims.reshape(2, len(classes), len(HORIZONS) * len(centers))
    neutrality = np.repeat(weights["neutrality"], len(centers), axis=1)
    preferences = np.zeros((ERAS, SITUATIONS * key_count(board)))
    if _has_standard_geography(board) and not by_distance:
        claims += weights["standard_claims"]
        preferences += weights["standard_preferences"]

    first_center_row = len(classes) - CENTER_ROWS * len(centers)
    sizes = np.array([(len(centers), first_center_row, board.first_year, _centers_to_win(board), 0)], SIZES)[
        0
    ]
    center_of = np.zeros(len(layout.provinces), np.uint16)
    center_of[centers] = range(len(centers))
    tables = claims, neutrality, weights["shares"], weights["features"], weights["outputs"], preferences
    return Model(
        *cast(Any, (sizes, center_of, *(np.ascontiguousarray(table, np.float32) for table in tables)))
    )


def _centers_to_win(board: Map) -> float:
    """A solo needs the map's number of centres, and its lead over the players who share the rest."""
    rivals = len(board.players) - 1
    return max(
        board.victory_centers, (len(board.supply_centers) + rivals * board.victory_lead) / (rivals + 1)
    )


def _has_standard_geography(board: Map) -> bool:
    """The powers matter too: the tables know who the neighbours of each centre usually are."""

    def facts(of: Map) -> tuple[object, ...]:
        return of._lookups.moves, of._lookups.homes, of.players, of.supply_centers, of._lookups.all_seas

    return facts(board) == facts(load_map("standard"))


def key_count(board: Map) -> int:
    """One more than the highest `habits.key_of`."""
    tables = board_of(Layout.of(board), Rules())
    return 2 * (len(tables.links) + len(tables.placements)) + len(tables.provinces)


def classes_of(board: Map) -> NDArray[np.uint8]:
    """By row of claims and by centre: which of the weights by distance applies."""
    layout, lookups = Layout.of(board), board._lookups
    units = [lookups.units[text] for text in layout._places]
    row_of = {unit._text: row for row, unit in enumerate(units, 1)}
    provinces = [0, *(layout._location_numbers[unit.province] for unit in units)]
    provinces += [layout._location_numbers[at] for at in board.supply_centers for _ in range(CENTER_ROWS)]
    sorts = np.array([0, *(unit._text[0] == "F" for unit in units), *[2, 3, 4] * len(board.supply_centers)])

    classes = np.empty((len(sorts), len(board.supply_centers)), np.uint8)
    for column, center in enumerate(board.supply_centers):
        borders = np.full(len(layout.provinces), _DISTANCES - 1)
        for province, distance in _near(lookups.ways, [center]).items():
            borders[layout._location_numbers[province]] = distance
        moves = np.where(sorts < 2, _DISTANCES + _DETOURS, 0)
        for letter, graph in (("A", board.army_graph), ("F", board.fleet_graph)):
            ends = [text[2:] for text in lookups.provinces[center].units if text[0] == letter]
            for location, distance in _near(graph, ends).items():
                moves[row_of[f"{letter} {location}"]] = distance
        distances = borders[provinces]
        detours = np.where(distances < _DISTANCES - 1, np.clip(moves - distances, 0, _DETOURS - 1), 0)
        classes[:, column] = (sorts * _DISTANCES + distances) * _DETOURS + detours
    return classes


def _near(graph: "nx.Graph[str]", ends: list[str]) -> dict[str, int]:
    """The moves from each place to the nearest end, as far as the weights tell them apart."""
    layers = zip(range(_DISTANCES), nx.bfs_layers(backwards(graph), ends), strict=False)
    return {place: distance for distance, layer in layers for place in layer}


def new_desk(layout: Layout, model: Model) -> Desk:
    powers, provinces, centers = len(layout.powers), len(layout.provinces), len(layout.map.supply_centers)
    terms, columns, options = provinces + 2 * centers + 1, len(HORIZONS) * centers, 2 * len(layout.locations)
    parts: dict[str, Any] = {
        "retreats": np.zeros((len(layout.moves) + 7) // 8, np.uint8),
        "possible": room_for_moves(layout),
        "term_powers": np.zeros(terms, np.uint16),
        "term_rows": np.zeros(terms, np.uint16),
        "term_amounts": np.zeros(terms, np.float32),
        "holdings": np.zeros((powers, 4), np.int32),
        "chances": np.zeros((powers, columns), np.float32),
        "highest": np.zeros(columns, np.float32),
        "total": np.zeros(columns, np.float32),
        "signs": np.zeros((powers, SIGNS)),
        "shares": np.zeros(powers),
        "options": np.zeros(options, np.int32),
        "odds": np.zeros(options),
        "features": np.zeros(FEATURES, np.uint16),
        "hidden": np.zeros(len(model.output_weights), np.float32),
        "is_free": np.zeros(provinces, np.bool_),
        "landing": np.zeros(provinces, np.uint16),
        "entrant": np.zeros(provinces, np.uint16),
    }
    return Desk(**parts)
