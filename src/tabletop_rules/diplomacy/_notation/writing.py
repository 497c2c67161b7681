"""Writing an order in a style. Each style reads back to the same order."""

from typing import Literal, get_args

from tabletop_rules._common.arguments import as_choice
from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy._judge import routes
from tabletop_rules.diplomacy._judge.legality import fleets_at_sea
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
    destination_of,
    other_unit,
)
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT
from tabletop_rules.diplomacy._model.state import State, check_state
from tabletop_rules.diplomacy._model.units import ARMY, Unit, province_of
from tabletop_rules.diplomacy._notation.board import owner_of
from tabletop_rules.diplomacy._notation.parser.lexicon import Lexicon, vocabulary
from tabletop_rules.diplomacy._notation.reading import parse_order

Style = Literal["canonical", "english", "japanese", "daide"]

# Each row has the English, the Japanese and the DAIDE form.
_FORMS: dict[object, tuple[str, str, str]] = {
    Hold: ("{unit} holds", "{unit}は待機", "{unit} HLD"),
    Move: ("{unit} moves to {to}", "{unit}を{to}へ移動", "{unit} MTO {to}"),
    "via": ("{unit} moves to {to} via convoy", "{unit}は輸送で{to}へ移動", "{unit} CTO {to} VIA ( {route})"),
    SupportHold: ("{unit} supports {other}", "{unit}は{other}を支援", "{unit} SUP {other}"),
    SupportMove: (
        "{unit} supports {other} to {to}",
        "{unit}は{other}の{to}への移動を支援",
        "{unit} SUP {other} MTO {to}",
    ),
    Convoy: ("{unit} convoys {other} to {to}", "{unit}は{other}を{to}へ輸送", "{unit} CVY {other} CTO {to}"),
    Retreat: ("{unit} retreats to {to}", "{unit}を{to}へ撤退", "{unit} RTO {to}"),
    Disband: ("{unit} disbands", "{unit}を解体", "{unit} DSB"),
    "removal": ("Remove {unit}", "{unit}を解体", "{unit} REM"),
    Build: ("Build {unit}", "{place}に{type}を増設", "{unit} BLD"),
    Waive: ("Waive a build", "増設しない", "{power} WVE"),
    "unit": ("{type} {place}", "{place}の{type}", "( {power} {type} {place} )"),
    "army": ("Army", "陸軍", "AMY"),
    "fleet": ("Fleet", "海軍", "FLT"),
    "coast": ("{name} ({coast})", "{name}{coast}", "( {name} {coast} )"),
}


def format_order(
    order: Order | str, state: State, style: Style = "canonical", power: str | None = None
) -> str:
    """Write an order in `"canonical"`, `"english"`, `"japanese"` or `"daide"` form.

    DAIDE names each unit's power. Where the board does not tell it, as for a `Waive`, give `power`.
    """
    check_state(state)
    as_choice(style, get_args(Style), "the style")
    order = parse_order(str(order) if isinstance(order, Order) else order, state, power)
    if style == "canonical":
        return str(order)
    power = owner_of(order, state) if power is None else state.map._power(power)
    return _Writer(state, get_args(Style).index(style) - 1, power).order(order)


class _Writer:
    def __init__(self, state: State, column: int, power: str | None) -> None:
        self.state, self.column, self.sender = state, column, power
        self.is_daide = column == 2

    def form(self, key: object, **slots: str) -> str:
        return _FORMS[key][self.column].format_map(slots)

    def order(self, order: Order) -> str:
        key: object = type(order)
        slots = {"power": self.power(self.sender)}
        if order.unit:
            slots |= self.parts(order.unit, self.sender)
            slots["unit"] = self.form("unit", **slots)
        if other := other_unit(order):
            slots["other"] = self.form(
                "unit", **self.parts(other, self.state._unit_powers.get(other.province, self.sender))
            )
        if destination := destination_of(order):
            slots["to"] = self.place(destination)
        if isinstance(order, Move) and order.via_convoy:
            key, slots["route"] = "via", "".join(f"{self.place(sea)} " for sea in self.route(order))
        if isinstance(order, Disband) and self.state.phase.kind is ADJUSTMENT:
            key = "removal"
        return self.form(key, **slots)

    def parts(self, unit: Unit, power: str | None) -> dict[str, str]:
        kind = self.form("army" if unit.type is ARMY else "fleet")
        return {"type": kind, "place": self.place(unit.location), "power": self.power(power)}

    def power(self, power: str | None) -> str:
        if not self.is_daide:
            return ""
        if power is None:
            raise RulesError(
                "DAIDE names the power that gives an order, and the board does not tell it: pass `power`"
            )
        names = self.state.map._parts.powers[self.state.map.powers.index(power)].names
        return self.unique(names.daide or power[:3], "POWER", power)

    def place(self, location: str) -> str:
        code, _, coast = location.partition("/")
        names = self.state.map._lookups.provinces[code].names
        name = self.unique(
            (names.name, names.ja or names.name, names.daide or code)[self.column], "PLACE", code
        )
        if not coast:
            return name
        words = vocabulary()["coasts"].get(coast)
        return self.form("coast", name=name, coast=words[self.column] if words else coast)

    def unique(self, name: str, kind: str, code: str) -> str:
        """The name, unless this map gives it to something else as well."""
        return name if self.state.map._derive(Lexicon).orders.meanings_of(name, kind) == (code,) else code

    def route(self, move: Move) -> list[str]:
        """DAIDE spells out the seas: those of a shortest chain on the board."""
        ends = move.unit.province, province_of(move.destination)
        return routes.shortest_route(self.state.map._lookups, *ends, fleets_at_sea(self.state))
