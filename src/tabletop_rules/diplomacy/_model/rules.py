"""The points on which the editions of the rulebook differ."""

from collections.abc import Mapping
from typing import Any, Literal, get_args

import attrs

from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules._files.fields import Fields


def _check_choice(_: object, switch: "attrs.Attribute[Any]", value: object) -> None:
    choices = get_args(switch.type) or (False, True)
    if not isinstance(value, type(choices[0])) or value not in choices:
        raise RulesError(f"{switch.name} must be {listing(map(repr, choices), 'or')}, not {quote(value)}")


@attrs.frozen(kw_only=True)
class Rules:
    """Five switches, described in docs/rules.md. The defaults are the preset `datc3`."""

    convoy_disruption: Literal["all_routes", "any_route"] = attrs.field(
        default="all_routes", validator=_check_choice
    )
    paradox: Literal["szykman", "necessary_fleet", "any_convoy_sea"] = attrs.field(
        default="szykman", validator=_check_choice
    )
    adjacent_convoy: Literal["intent", "explicit", "swap_only"] = attrs.field(
        default="intent", validator=_check_choice
    )
    land_fallback: bool = attrs.field(default=False, validator=_check_choice)
    removal_distance: Literal["owned", "home"] = attrs.field(default="owned", validator=_check_choice)

    @staticmethod
    def preset(name: str) -> "Rules":
        """The rules of a preset of docs/rules.md, such as `datc3`, `webdiplomacy2024` or `1971`."""
        try:
            return PRESETS[str(name).lower()]
        except KeyError:
            raise RulesError(f"unknown rules {quote(name)}: the presets are {listing(PRESETS)}") from None

    @property
    def name(self) -> str | None:
        """The name of the preset with exactly these switches, or `None` if there is none."""
        return next((name for name, rules in PRESETS.items() if rules == self), None)


PRESETS = {
    "datc3": Rules(),
    "datc2": Rules(land_fallback=True, removal_distance="home"),
    "webdiplomacy": Rules(adjacent_convoy="explicit", land_fallback=True, removal_distance="home"),
    "2023": Rules(paradox="necessary_fleet"),
    "2000": Rules(paradox="necessary_fleet", removal_distance="home"),
    "1982": Rules(paradox="any_convoy_sea", removal_distance="home"),
    "1971": Rules(
        convoy_disruption="any_route",
        paradox="necessary_fleet",
        adjacent_convoy="swap_only",
        removal_distance="home",
    ),
    "dptg": Rules(adjacent_convoy="explicit", removal_distance="home"),
    "webdiplomacy2024": Rules(adjacent_convoy="explicit", land_fallback=True),
}

GivenRules = Rules | str | Mapping[str, Any]


def as_rules(rules: GivenRules) -> Rules:
    """Rules from a preset's name, or from a mapping of the switches that differ from `datc3`."""
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, Mapping):
        return Rules.preset(rules)
    fields = Fields()
    switches: dict[str, Any] = {
        str(switch): fields.flag(value, switch) if switch == "land_fallback" else str(value).lower()
        for switch, value in fields.record(rules, "rules", (), attrs.fields_dict(Rules)).items()
    }
    if fields.faults:
        raise RulesError("; ".join(fault.message for fault in fields.faults))
    return Rules(**switches)
