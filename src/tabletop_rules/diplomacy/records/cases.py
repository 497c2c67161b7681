"""The case format (docs/cases.md): a position, then steps with what to expect after each."""

import codecs
import io
import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import attrs

from tabletop_rules._documents import MEGABYTE, decode, line_of, parse_json, parse_yaml, read_bytes
from tabletop_rules._errors import FaultsError, Problem, RulesError, listing, quote
from tabletop_rules._fields import Fields
from tabletop_rules.diplomacy._state import State
from tabletop_rules.diplomacy.judge.outcomes import Status

MAX_BYTES = 100 * MEGABYTE
SUFFIXES = (".yaml", ".yml", ".json", ".jsonl")
_TABLES = ("orders", "results", "units", "dislodged", "retreats", "centers")
_LISTS = ("legal", "illegal")
_STATUSES = frozenset(Status)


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
        return _read_case(data, None, None)

    def __repr__(self) -> str:
        return f"<Case {self.id!r}: {len(self.steps)} steps from {self.state.phase}>"


def read_cases(
    path: str | os.PathLike[str], *, on_error: Callable[[RulesError], object] | None = None
) -> Iterator[Case]:
    """The cases in a YAML, JSON or JSON Lines file. JSON Lines is streamed.

    A faulty case raises `RulesError`, unless `on_error` is given to take the error; the reading
    then goes on. A file that cannot be read, or that holds no case, always raises.
    """
    path = Path(path)
    entries = _lines(path) if _is_json_lines(path) else _documents(path)
    empty = True
    for line, entry in entries:
        empty = False
        try:
            if isinstance(entry, bytes):
                entry = parse_json(decode(entry, str(path), line or 1), str(path), line or 1)
            case = _read_case(entry, path, line)
        except RulesError as error:
            if on_error is None:
                raise
            on_error(error)
        else:
            yield case
    if empty:
        raise RulesError(f"{path} holds no cases")


def _is_json_lines(path: Path) -> bool:
    return path.suffix.lower() in (".jsonl", ".ndjson")


def _lines(path: Path) -> Iterator[tuple[int | None, object]]:
    try:
        with path.open("rb") as file:
            wide = file.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            text = io.TextIOWrapper(file, "utf-16" if wide else "utf-8-sig", errors="surrogateescape")
            for number, line in enumerate(iter(lambda: text.readline(MAX_BYTES + 1), ""), 1):
                if len(line) > MAX_BYTES:
                    raise RulesError(f"{path}: line {number} is over the limit of 100 MB for one game")
                if line.strip():
                    yield number, line.rstrip().encode(errors="surrogateescape")
    except OSError as error:
        raise RulesError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeError as error:
        raise RulesError(f"{path} is not valid UTF-16; save it as UTF-8") from error


def _documents(path: Path) -> Iterator[tuple[int | None, object]]:
    text = decode(read_bytes(path, MAX_BYTES, "one game"), str(path))
    fields = Fields()
    if path.suffix.lower() == ".json":
        documents = [parse_json(text, str(path))]
    else:
        documents = parse_yaml(text, str(path), MAX_BYTES, fields.faults)
    fields.raise_faults(str(path))
    for document in documents:
        for entry in document if isinstance(document, list) else [document]:
            yield line_of(entry), entry


def _read_case(data: object, path: Path | None, line: int | None) -> Case:
    fields = Fields()
    top = dict(fields.mapping(data, "a case"))
    name = str(top.get("id", ""))
    subject = ", ".join(filter(None, [str(path or ""), f"case {quote(name)}" if name else ""])) or "the case"
    if path and isinstance(top.get("map"), str) and top["map"].lower().endswith((".yaml", ".yml")):
        top["map"] = path.parent / top["map"]
    state = None
    try:
        state = State.from_dict(top) if not fields.faults else None
    except FaultsError as error:
        fields.faults += error.faults
    steps = top.get("steps")
    if state and not isinstance(steps, list):
        fields.fault("shape", "a case needs `steps`, a list", steps)
    steps = (
        [_read_step(step, f"step {n}", fields) for n, step in enumerate(steps, 1)]
        if isinstance(steps, list)
        else []
    )
    note, datc = (str(fields.text(top.get(key), key)) for key in ("note", "datc"))
    if fields.faults or state is None:
        raise FaultsError(subject, (_on_line(fault, line) for fault in fields.faults))
    where = f"{path}:{line}" if path and line else str(path or "")
    return Case(name or where or "case", state, tuple(steps), note, datc, where)


def _on_line(fault: Problem, line: int | None) -> Problem:
    return fault if fault.line else attrs.evolve(fault, line=line)


def _read_step(data: object, what: str, fields: Fields) -> dict[str, Any]:
    """An unknown key is a fault: a misspelt expectation would otherwise never be checked."""
    record = fields.record(data, what, ("orders",), ("phase", "note", *_TABLES, *_LISTS))
    step: dict[str, Any] = {}
    for key, value in record.items():
        if key in _TABLES:
            table = fields.mapping(value, f"`{key}` in {what}").items()
            step[str(key)] = {
                str(name): list(map(str, fields.texts(items, f"`{key}` of {name} in {what}")))
                for name, items in table
            }
        elif key in _LISTS:
            step[str(key)] = list(map(str, fields.texts(value, f"`{key}` in {what}")))
        elif key in ("phase", "note"):
            step[str(key)] = str(fields.text(value, f"`{key}` in {what}"))
    for status in (status for statuses in step.get("results", {}).values() for status in statuses):
        if status.lower() not in _STATUSES:
            fields.fault(
                "shape",
                f"a result in {what} is {listing(Status, 'or')}, not {quote(status)}",
                record["results"],
            )
    return step
