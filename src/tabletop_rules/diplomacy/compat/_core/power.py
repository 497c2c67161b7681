"""One power's part of the board, as lists and dicts that a program may change."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from tabletop_rules.diplomacy.compat._core import fields

_FIELDS = ("abbrev", "adjust", "centers", "homes", "influence", "order_is_set", "orders", "retreats", "units")
#: We make no use of these, but hand them on. The values are those of a new power of the package.
_CARRIED = {
    "civil_disorder": 0,
    "controller": {"0": "dummy"},
    "role": "server_type",
    "tokens": [],
    "vote": "neutral",
    "wait": True,
}


class Power:
    """A power's `units`, `centers`, `homes`, `retreats` and `orders`. Change them, and the game follows.

    `orders` holds those of a movement phase, as `{"A PAR": "- BUR"}`. `adjust` lists those of other phases,
    with `VOID` before each that was refused. `influence` has the provinces that it was the last to enter.
    """

    name: str
    abbrev: str
    units: list[str]
    centers: list[str]
    homes: list[str]
    retreats: dict[str, list[str]]
    influence: list[str]
    orders: dict[str, str]
    adjust: list[str]
    order_is_set: int

    def __init__(self, game: object = None, name: str = "") -> None:
        self.game = game
        self.name, self.abbrev = name, name[:1]
        self.units, self.centers, self.homes, self.retreats, self.influence = [], [], [], {}, []
        self.clear_orders()

    def is_eliminated(self) -> bool:
        return not (self.units or self.centers or self.retreats)

    def clear_units(self) -> None:
        self.units, self.retreats, self.influence = [], {}, []

    def clear_centers(self) -> None:
        self.centers = []

    def clear_orders(self) -> None:
        self.orders, self.adjust, self.order_is_set = {}, [], 0

    def to_dict(self) -> dict[str, Any]:
        """Plain data, as in the `powers` of `Game.to_dict`."""
        return fields.written(self, ("name", *_FIELDS), _CARRIED)

    @classmethod
    def from_dict(cls, json_dict: Mapping[str, Any]) -> Self:
        """The reverse of `to_dict`, for a power in no game. Unknown keys are ignored."""
        power = cls(**fields.read(json_dict, ["name"], "power"))
        power._load(json_dict, "power")
        return power

    def _load(self, data: Mapping[str, Any], place: str) -> None:
        vars(self).update(fields.read(data, (*_FIELDS, *_CARRIED), place))

    def __repr__(self) -> str:
        return f"<Power {self.name}: {', '.join(self.units) or 'no units'}>"


def refilled(old: Iterable[str], new: list[str]) -> list[str]:
    """`new`, in the same list if `old` is one, as a program may hold on to it. It may also be a set."""
    if isinstance(old, list):
        old[:] = new
        return old
    return new


def spread_influence(powers: Iterable[Power], entered: dict[str, Power]) -> None:
    """Give each province to the power that has entered it."""
    for power in powers:
        if not entered.keys().isdisjoint(power.influence):
            power.influence = [province for province in power.influence if province not in entered]
    for province, power in entered.items():
        power.influence.append(province)
