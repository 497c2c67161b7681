"""The fields of the package's `to_dict`: writing them, and checking those that are read."""

from collections.abc import Iterable, Mapping
from typing import Any

from tabletop_rules._common.arguments import check_type
from tabletop_rules.diplomacy.compat._core.copying import copied

#: A field that is `None` or absent keeps its default. Each of the others must have the shape given here:
#: a type, a list of one shape, or a dict with the shape of its values.
_SHAPES: dict[str, Any] = {
    **dict.fromkeys(("game_id", "map_name", "phase", "note", "status", "name", "abbrev"), str),
    **dict.fromkeys(("win", "timestamp_created", "order_is_set"), int),
    **{name: [str] for name in ("rules", "error", "outcome", "units", "centers", "homes", "influence")},
    "adjust": [str],
    "victory": [int],
    "retreats": {str: [str]},
    "orders": {str: str},
    "powers": {str: dict},
    "messages": [dict],
    "state_history": {str: dict},
    "order_history": {str: dict},
    "result_history": {str: {str: [str]}},
    "message_history": {str: [dict]},
}
_NAMES = {str: "text", int: "a whole number", dict: "a dict"}


def written(owner: object, names: Iterable[str], defaults: Mapping[str, Any]) -> dict[str, Any]:
    """Plain copies of the attributes in `names`, and of those in `defaults`, which `owner` may lack."""
    found = {name: getattr(owner, name, default) for name, default in defaults.items()}
    found |= {name: getattr(owner, name) for name in names}
    return {name: copied(sorted(value) if isinstance(value, set) else value) for name, value in found.items()}


def read(data: Mapping[str, Any], names: Iterable[str], subject: str) -> dict[str, Any]:
    """Checked copies of those of the fields that `data` has."""
    check_type(data, Mapping, subject, "a dict")
    found = {name: data[name] for name in names if data.get(name) is not None}
    for name, value in found.items():
        _check(value, _SHAPES.get(name, object), f"{subject}[{name!r}]")
    return {name: copied(value) for name, value in found.items()}


def _check(value: Any, shape: Any, place: str) -> None:
    if isinstance(shape, list):
        check_type(value, list, place, "a list")
        for index, item in enumerate(value):
            _check(item, shape[0], f"{place}[{index}]")
    elif isinstance(shape, dict):
        check_type(value, Mapping, place, "a dict")
        for key, item in value.items():
            _check(item, shape[str], f"{place}[{key!r}]")
    else:
        check_type(value, shape, place, _NAMES.get(shape, ""))
