"""An archive of games as arrays to learn from."""

from __future__ import annotations

import json
import os
from collections import Counter
from typing import Any

import attrs
import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from tabletop_rules._common.arguments import as_flag, as_path
from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules._files.documents import parse_json
from tabletop_rules._files.fields import within
from tabletop_rules._files.records import FilePath, writing
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._games.loading import Games, each_game
from tabletop_rules.diplomacy._games.scoring import can_be_scored
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.maps.sources import bundled_name
from tabletop_rules.diplomacy._model.rules import Rules
from tabletop_rules.diplomacy._play.ruleset import start
from tabletop_rules.diplomacy.batch._checks import PLANES, integers, refuse
from tabletop_rules.diplomacy.batch._chunks import chunks
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._layout import Layout
from tabletop_rules.diplomacy.batch._orders import check_orders, number_of, shaped_orders
from tabletop_rules.diplomacy.batch._played import played_orders
from tabletop_rules.diplomacy.batch._positions import Positions
from tabletop_rules.diplomacy.batch._shares import shares_of
from tabletop_rules.diplomacy.batch._states import Arrays, write_states

_FORMAT, _VERSION = "tabletop-rules training set", 1
_COLUMNS = ("orders", "given", "final_shares", "finished", "game_numbers")
_ROWS_CHECKED_AT_ONCE = 10_000


@attrs.frozen(repr=False, eq=False)
class TrainingSet:
    """What `training_set` gives. Each array has a row for each phase that was played."""

    #: The position before the orders.
    positions: Positions
    #: By row and province: what was played, as `legal_orders` spells it and `batch.resolve` takes it.
    orders: NDArray[np.int32]
    #: By row and province: whether the player gave that order. If not, the rules supplied it.
    given: NDArray[np.bool_]
    #: By row and power: its share of the game, from 0 to 1, where the record ends.
    final_shares: NDArray[np.float64]
    #: By row: whether the record has the game's result.
    finished: NDArray[np.bool_]
    #: By row: the game's place in the archive, from 0.
    game_numbers: NDArray[np.int64]

    def save(self, path: FilePath) -> None:
        """Write one file in numpy's `.npz` format. If writing fails, any existing file is left unchanged."""
        positions = self.positions
        header = {
            "format": _FORMAT,
            "version": _VERSION,
            "map": positions.map._reference(),
            "rules": attrs.asdict(positions.rules),
            "numbering": _numbering(positions.layout),
        }
        arrays: dict[str, Any] = {name: getattr(positions, name) for name in (*PLANES, "phase", "year")}
        arrays |= {name: getattr(self, name) for name in _COLUMNS}
        with writing(path) as file:
            text = np.array(json.dumps(header).encode())
            np.savez_compressed(file, header=text, retreats=positions._arrays.retreats, **arrays)

    @staticmethod
    def load(path: FilePath) -> TrainingSet:
        """What `save` wrote. Nothing in the file is run, and a damaged one raises `RulesError`."""
        source = as_path(path)
        try:
            with source.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as packed:
                arrays = {name: np.asarray(packed[name]) for name in packed}
        except Exception as error:  # A damaged zip file or array can raise almost anything.
            if isinstance(error, OSError) and error.filename:
                raise RulesError(f"cannot read {path}: {error.strerror}") from error
            raise RulesError(f"{path} is not a training set, or is damaged: {error}") from error
        try:
            return _checked(arrays)
        except KeyError as error:
            raise RulesError(f"{path} is not a training set: it lacks {error}") from None
        except RulesError as error:
            raise RulesError(f"{path} cannot be loaded as a training set: {error}") from error

    def __len__(self) -> int:
        return len(self.positions)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, TrainingSet):
            return NotImplemented
        columns = (np.array_equal(getattr(self, name), getattr(other, name)) for name in _COLUMNS)
        return self.positions == other.positions and all(columns)

    def __repr__(self) -> str:
        games = len(np.unique(self.game_numbers))
        return f"<TrainingSet: {len(self):,} phases of {games:,} games on {self.positions.map.name!r}>"


def training_set(
    games: Games, *, map: Map | str | os.PathLike[str] | None = None, progress: bool = True
) -> TrainingSet:
    """Every phase of some games as a row of arrays: its position, its orders, and how the game ended.

    `games` are `Game` values or paths that `read_games` reads, and are taken one at a time. They must be on
    one map, unless `map` says which to keep. If their rules differ, the positions get the commonest.
    """
    board = chosen = None if map is None else load_map(map)
    parts, presets, read = [], Counter[Rules](), 0
    hidden = not as_flag(progress, "progress")
    with tqdm(each_game(games, chosen), unit=" games", delay=2, disable=hidden) as bar:
        for read, game in enumerate(bar, 1):
            board = board or game.state.map
            if game.state.map == board:
                parts.append(_rows_of(game, read - 1))
                presets[game.state.rules] += 1
            elif chosen is None:
                raise RulesError(
                    f"game {read - 1} is on another map ({game.state.map.name!r}) than those before it "
                    f"({board.name!r}): a training set has one map, so choose it with map="
                )
    layout, rules = Layout.of(board or "standard"), max(presets, key=presets.__getitem__, default=Rules())
    if read and not parts:
        raise RulesError(f"none of the {read:,} games is on the map {layout.map.name!r}")
    columns = zip(*(parts or [_rows_of(Game(start(layout.map)), 0)]), strict=True)
    planes, retreats, clock, orders, *others = (np.concatenate(column) for column in columns)
    if rules.adjacent_convoy == "swap_only":  # These rules have no VIA for a move to a neighbour.
        rows, at = np.nonzero(orders & codes.KIND_MASK == codes.VIA)
        near = layout.adjacency[codes.ARMY, at, orders[rows, at] >> codes.DESTINATION_SHIFT]
        orders[rows[near], at[near]] += codes.MOVE - codes.VIA
    return TrainingSet(Positions(layout, rules, Arrays(planes, retreats, clock)), orders, *others)


def _rows_of(game: Game, number: int) -> tuple[NDArray[Any], ...]:
    """The arrays of its positions, then those of `_COLUMNS`."""
    layout, resolutions, ending = Layout.of(game.state.map), game.resolutions, game.ending
    count, columns = len(resolutions), layout._location_numbers
    orders = np.zeros((count, len(layout.provinces)), np.int32)
    given = np.zeros(orders.shape, np.bool_)
    for row, resolution in enumerate(resolutions):
        own, automatic = played_orders(resolution.before, resolution.orders)
        places = [columns[province] for province in (*own, *automatic)]
        orders[row, places] = [number_of(layout, order) for order in (*own.values(), *automatic.values())]
        given[row, places[: len(own)]] = True
    last = write_states(layout, [game.state])
    if ending and ending.kind == "victory":  # It may be a concession.
        last.clock[:, codes.WINNER] = layout._power_numbers[ending.powers[0]]
    return (
        *write_states(layout, [resolution.before for resolution in resolutions]),
        orders,
        given,
        shares_of(Positions(layout, game.state.rules, last)).repeat(count, axis=0),
        np.full(count, ending is not None and can_be_scored(game)),
        np.full(count, number, np.int64),
    )


def _numbering(layout: Layout) -> list[str]:
    """What gives the arrays their meaning. A file names a bundled map, which a later release may correct."""
    return [*layout.powers, *layout.locations, *(f"{unit} - {to}" for unit, to in layout.moves)]


def _layout_in(header: Any) -> Layout:
    if not isinstance(header, dict) or header.get("format") != _FORMAT:
        raise RulesError("its header is another program's")
    if header["version"] != _VERSION:
        raise RulesError(f"its version is {quote(header['version'])}, and this release reads {_VERSION}")
    if not isinstance(header["map"], dict) and not bundled_name(header["map"]):
        raise RulesError(f"its map {quote(header['map'])} is not a bundled one")
    layout = Layout.of(load_map(header["map"]))
    if header["numbering"] != _numbering(layout):
        raise RulesError(f"the map {layout.map.name!r} has changed since: make it again from the games")
    return layout


def _checked(arrays: dict[str, NDArray[Any]]) -> TrainingSet:
    header = parse_json(arrays["header"].tobytes(), "its header")
    layout, numbers = _layout_in(header), integers(arrays["game_numbers"], "game_numbers", (None,))
    count, width = len(numbers), len(layout.provinces)
    expected: tuple[tuple[str, type[np.generic], tuple[int, ...]], ...] = (
        *((name, layout._dtype, (count, width)) for name in PLANES),
        *((name, np.int32, (count,)) for name in ("phase", "year")),
        ("retreats", np.uint8, (count, (len(layout.moves) + 7) // 8)),
        ("given", np.bool_, (count, width)),
        ("final_shares", np.float64, (count, len(layout.powers))),
        ("finished", np.bool_, (count,)),
    )
    for name, dtype, shape in expected:
        if arrays[name].dtype != dtype or arrays[name].shape != shape:
            raise RulesError(f"{name} must be an array of {np.dtype(dtype)} with the shape {shape}")
    parts = []
    for part in chunks(count, _ROWS_CHECKED_AT_ONCE) or [slice(0)]:
        rows = {name: arrays[name][part] for name in (*PLANES, "phase", "year")}
        rows["retreats"] = np.unpackbits(arrays["retreats"][part], 1, len(layout.moves), "little")
        with within(f"from row {part.start or 0:,} on", None):
            parts.append(Positions.from_arrays(**rows, map=layout.map, rules=header["rules"]))
    orders, shares = shaped_orders(layout, arrays["orders"], count), arrays["final_shares"]
    check_orders(layout, orders, slice(0, count))
    refuse(~((shares >= 0) & (shares <= 1)), shares, "final_shares", "but must be from 0 to 1", layout.powers)
    return TrainingSet(Positions.concatenate(parts), orders, *(arrays[name] for name in _COLUMNS[1:]))
