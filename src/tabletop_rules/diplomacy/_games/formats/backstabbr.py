"""Reading a Backstabbr game from its seasons: spring, fall and winter, with retreats inside the orders.

Only saved pages list the units, so the board supplies them, and the verdicts on the orders are checked.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple, NoReturn

from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules._files.fields import STRICT, is_blank, within
from tabletop_rules.diplomacy._games.formats.backstabbr_files import Season
from tabletop_rules.diplomacy._games.formats.positions import Setup, ordered_unit, unit_in
from tabletop_rules.diplomacy._games.reconcile import Orders, RecordedPhase, Shown, empty_state
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, MOVEMENT, RETREAT, Phase
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import UnitType, province_of


class _Order(NamedTuple):
    power: str
    at: str
    #: The order's text, with `{unit}` and `{other}` for the units in `at` and `origin`.
    form: str
    origin: str
    #: `None` if the order has not been resolved.
    succeeded: bool | None
    #: Whether its verdict changes the board. The verdicts on holds, supports and convoys are not compared.
    is_decisive: bool


def refuse_without_file(*_: object) -> NoReturn:
    raise RulesError("this is one season of a Backstabbr game: give read_games the folder of its files")


def read_phases(seasons: list[Season], _: Map | None) -> Iterator[RecordedPhase]:
    board, seasons = load_map("standard"), sorted(seasons, key=lambda season: season.phase)
    _check_sequence(seasons, board)
    for season in seasons:
        with within(season.path.name, None):
            orders, retreats = _read_orders(season, board)
            state, shows = _position(season, board, orders, is_first=season is seasons[0])
        phase, is_last = season.phase, season is seasons[-1]
        if phase.kind is ADJUSTMENT and not orders and not is_last and season is not seasons[0]:
            # Such a winter may hold the owners at the end of the game. The next spring has the right ones.
            continue
        yield _recorded(state, orders, shows)
        if is_last and not any(order.succeeded is not None for order in orders):
            return
        if phase.kind is MOVEMENT and (retreats or is_last):
            yield _recorded(empty_state(board, Phase(phase.season, phase.year, RETREAT)), retreats)
            if is_last and (not retreats or any(order.succeeded is None for order in retreats)):
                return
    yield _recorded(empty_state(board, _after(seasons[-1].phase, board)), [])


def _recorded(state: State, orders: list[_Order], shows: Shown = Shown.NOTHING) -> RecordedPhase:
    verdicts = {
        order.at: order.succeeded for order in orders if order.is_decisive and order.succeeded is not None
    }
    return RecordedPhase(state, partial(_order_texts, orders), shows=shows, verdicts=verdicts)


def _order_texts(orders: list[_Order], state: State) -> Orders:
    texts: dict[str, list[str]] = {}
    for order in orders:
        text = order.form.format(unit=ordered_unit(state, order.at), other=unit_in(state, order.origin))
        texts.setdefault(order.power, []).append(text)
    return texts


def _after(phase: Phase, board: Map) -> Phase:
    following = {"S": f"F{phase.year}M", "F": f"W{phase.year}A", "W": f"S{phase.year + board.year_step}M"}
    return Phase.parse(following[phase.season])


def _name(phase: Phase) -> str:
    return f"{phase.season.name.lower()} {phase.year}"


def _check_sequence(seasons: list[Season], board: Map) -> None:
    first = seasons[0]
    if str(first.phase) != "S1901M" and "unitsbyplayer" not in first.data:
        raise RulesError(
            f"{first.path.name} is {_name(first.phase)} of a Backstabbr game, and lists no units: "
            "give the folder that holds all its seasons, from spring 1901"
        )
    for earlier, later in pairwise(seasons):
        names = f"{earlier.path.name} and {later.path.name}"
        if later.phase == earlier.phase:
            raise RulesError(f"{names} are both {_name(later.phase)}: remove one")
        if later.phase != (expected := _after(earlier.phase, board)):
            raise RulesError(f"the season {_name(expected)} is missing, between {names}")


def _location(place: object, coast: object, board: Map) -> str:
    """A coast is ignored where the province has only one."""
    province = board._location(str(place))
    if is_blank(coast) or province_of(province) != province or f"F {province}" in board._lookups.units:
        return province
    return board._location(f"{province}/{coast}")


def _position(season: Season, board: Map, orders: list[_Order], is_first: bool) -> tuple[State, Shown]:
    setup = Setup(board, season.phase)
    for center, power in STRICT.keyed(season.data["territories"], "`territories`").items():
        with within("`territories`", center):
            setup.own(board._power(power), board._location(center))
    is_winter = season.phase.kind is ADJUSTMENT
    if "unitsbyplayer" not in season.data or (is_winter and not is_first):
        return setup.state(), Shown.CENTERS
    # A winter's page may already show its builds.
    built = {order.at for order in orders if order.succeeded and order.form.endswith(" B")}
    for power, units in STRICT.keyed(season.data["unitsbyplayer"], "`unitsByPlayer`").items():
        for place, written in STRICT.keyed(units, f"the units of {power}").items():
            unit = {"type": written} if isinstance(written, str) else STRICT.keyed(written, "a unit")
            kind = UnitType(str(unit.get("type")))
            location = _location(place, unit.get("coast") if kind == "F" else None, board)
            if province_of(location) not in built:
                setup.put(board._power(power), kind, location)
    return setup.state(), Shown.CENTERS | Shown.UNITS


def _read_orders(season: Season, board: Map) -> tuple[list[_Order], list[_Order]]:
    """The season's orders, and its retreats."""
    orders, retreats = [], []
    for name, own in STRICT.keyed(season.data["orders"], "`orders`").items():
        with within("`orders`", name):
            power = board._power(name)
        for place, written in STRICT.keyed(own, f"the orders of {power}").items():
            with within(f"the order of {power} in {place.upper()}", place):
                at, data = province_of(board._location(place)), STRICT.keyed(written, "an order")
                order = _read_order(power, at, data, board)
                if not (order.origin == at and " C " in order.form):  # The site lets a fleet convoy itself.
                    orders.append(order)
                if retreat := STRICT.keyed(data.get("retreat"), "its retreat"):
                    retreats.append(_read_order(power, at, retreat, board, "R"))
    orders.sort()  # The order of keys in JSON means nothing.
    retreats.sort()
    if season.phase.kind is ADJUSTMENT:  # If there are too many, the first ones count.
        orders.sort(key=lambda order: not order.succeeded)
    return orders, retreats


def _read_order(power: str, at: str, data: Mapping[str, Any], board: Map, move: str = "-") -> _Order:
    def needed(key: str) -> object:
        if is_blank(data.get(key)):
            raise RulesError(f"it lacks `{key}`")
        return data[key]

    def to() -> str:
        return _location(needed("to"), data.get("to_coast"), board)

    kind, origin = str(needed("type")).upper(), at
    if kind in ("SUPPORT", "CONVOY"):
        origin = province_of(board._location(str(needed("from"))))
    match kind:
        case "HOLD":
            form = "{unit} H"
        case "MOVE":
            form = f"{{unit}} {move} {to()}"
        case "SUPPORT" if is_blank(data.get("to")):
            form = "{unit} S {other}"
        case "SUPPORT" | "CONVOY":
            form = f"{{unit}} {kind[0]} {{other}} - {to()}"
        case "BUILD":
            unit = UnitType(str(needed("unit_type")))
            form = f"{unit} {_location(at, data.get('coast') if unit == 'F' else None, board)} B"
        case "DISBAND":
            form = "{unit} D"
        case _:
            raise RulesError(f"it has the unknown type {quote(data['type'])}")
    result = None if is_blank(data.get("result")) else str(data["result"]).upper()
    if result not in (None, "SUCCEEDS", "FAILS"):
        raise RulesError(f"its result must be SUCCEEDS or FAILS, not {quote(data['result'])}")
    succeeded = None if result is None else result == "SUCCEEDS"
    is_decisive = kind in ("MOVE", "BUILD") or (kind == "DISBAND" and move != "R")
    return _Order(power, at, form, origin, succeeded, is_decisive)
