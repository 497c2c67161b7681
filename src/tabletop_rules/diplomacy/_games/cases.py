"""The case format (docs/cases.md): a position, then steps with what to expect after each."""

from collections.abc import Iterator, Mapping
from itertools import chain, filterfalse
from typing import Any

import attrs

from tabletop_rules._common.errors import FaultsError, listing, quote
from tabletop_rules._files.documents import check_plain
from tabletop_rules._files.fields import Fields, is_plain_table
from tabletop_rules._files.located import in_place_of
from tabletop_rules._files.records import FilePath, OnError, Place, read_records
from tabletop_rules.diplomacy._judge.outcomes import Status
from tabletop_rules.diplomacy._model.state import State

FORMAT = "tabletop-rules-diplomacy"
# The last is the one that is written. Version 1 lacks only the key `unread_orders`.
VERSIONS = (1, 2)
_TABLES = ("orders", "results", "units", "dislodged", "retreats", "centers")
_LISTS = ("legal", "illegal")
_STATUSES = frozenset(status.value for status in Status)


@attrs.frozen(repr=False)
class Case:
    """A test case or a whole game. `steps` is plain data; `where` is its file and line."""

    id: str
    state: State
    steps: tuple[Mapping[str, Any], ...] = attrs.field(hash=False)
    note: str = ""
    datc: str = ""
    where: str = attrs.field(default="", eq=False)

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "Case":
        """A case from plain data. Raises `FaultsError` with every fault."""
        check_plain(data, "the case")
        return read_case(data, Place())

    def __repr__(self) -> str:
        return f"<Case {self.id!r}: {len(self.steps)} steps from {self.state.phase}>"


def read_cases(path: FilePath, *, on_error: OnError = None) -> Iterator[Case]:
    """The cases in a YAML, JSON or JSON Lines file, plain or compressed. JSON Lines is streamed.

    A faulty case raises `RulesError`. If `on_error` is given, it gets the error instead, and reading
    continues. A file that cannot be read, or that holds no case, always raises.
    """
    return read_records(path, read_case, on_error)


def position_on(state: State, position: Mapping[str, Any]) -> State:
    """Another position, with the map and rules of `state`."""
    return State.from_dict({**position, "map": state.map, "rules": state.rules})


def read_case(data: object, place: Place) -> Case:
    fields, name = Fields(), ""
    try:
        top = fields.keyed(data, "a case")
        name = fields.name(top.get("id"), "the id")
        if problem := _version_problem(top):
            fields.fault("version", problem, top.get("version"))
            fields.raise_faults()
        state = _read_start(top, place, fields) if top or not fields.faults else None
        listed = top.get("steps")
        if not isinstance(listed, list):
            if state:
                fields.fault("shape", "a case needs a list of `steps`", listed)
            listed = []
        steps = tuple(_read_step(step, f"step {n}", fields) for n, step in enumerate(listed, 1))
        note, datc = (str(fields.text(top.get(key), key)) for key in ("note", "datc"))
        fields.raise_faults()
    except FaultsError as error:
        raise place.refusal(name, list(error.faults)) from None
    assert state is not None
    return Case(name or str(place) or "case", state, steps, note, datc, str(place))


def _read_start(top: Mapping[str, Any], place: Place, fields: Fields) -> State | None:
    position = {key: value for key, value in top.items() if key not in ("steps", "messages")}
    board = position.get("map")
    if place.path and isinstance(board, str) and board.lower().endswith((".yaml", ".yml", ".map")):
        position["map"] = in_place_of(str(place.path.parent / board), board)
    try:
        return State.from_dict(position)
    except FaultsError as error:
        fields.faults += error.faults
        return None


def _version_problem(top: Mapping[str, Any]) -> str | None:
    """Check the format and version before anything else, as a later version may have different keys."""
    if "format" not in top and "version" not in top:
        return None
    if str(top.get("format")).lower() != FORMAT:
        return f"the format is {quote(top.get('format'))}, not {FORMAT!r}"
    if str(top.get("version")).removesuffix(".0") not in map(str, VERSIONS):
        version = quote(top.get("version"))
        known = listing(VERSIONS)
        return f"its format version is {version} and this release reads {known}: try a newer tabletop-rules"
    return None


def _read_step(data: object, what: str, fields: Fields) -> dict[str, Any]:
    """An unknown key is a fault: a misspelt expectation would otherwise never be checked."""
    record = fields.record(
        data, what, ("orders",), ("phase", "note", "recorded", "reasons", *_TABLES, *_LISTS)
    )
    step: dict[str, Any] = {}
    for key, value in record.items():
        if key in _TABLES and is_plain_table(value):
            step[str(key)] = {name: items.copy() for name, items in value.items()}
        elif key in _TABLES:
            table = fields.mapping(value, f"`{key}` in {what}").items()
            step[str(key)] = {
                str(name): list(map(str, fields.texts(items, f"`{key}` of {name} in {what}")))
                for name, items in table
            }
        elif key == "recorded":
            step["recorded"] = dict(fields.keyed(value, f"`recorded` in {what}"))
        elif key in _LISTS:
            step[str(key)] = list(map(str, fields.texts(value, f"`{key}` in {what}")))
        elif key in ("phase", "note"):
            step[str(key)] = str(fields.text(value, f"`{key}` in {what}"))
    for status in filterfalse(_STATUSES.__contains__, chain(*step.get("results", {}).values())):
        if status.lower() not in _STATUSES:
            fields.fault(
                "shape",
                f"a result in {what} must be {listing(Status, 'or')}, not {quote(status)}",
                record["results"],
            )
    return step
