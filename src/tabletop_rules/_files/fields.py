"""Reading typed fields from plain data, and collecting all faults instead of stopping at the first."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from itertools import chain
from math import isfinite
from typing import Any, TypeGuard

import attrs

from tabletop_rules._common.arguments import check_type
from tabletop_rules._common.errors import (
    FaultsError,
    Problem,
    RulesError,
    did_you_mean,
    int_if_integral,
    listing,
    quote,
)
from tabletop_rules._files.documents import MAX_FAULTS, TOO_MANY_FAULTS
from tabletop_rules._files.located import Dict, file_of, in_place_of, line_of

_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_TEXT, _LIST = frozenset([str]), frozenset([list])


class Fields:
    """Each method checks one value. If it is of the wrong type, it notes a fault and returns an empty value.

    `what` names the value in the message. An empty YAML value counts as an empty collection.
    `subject` names the whole file or data in the error. After 1,000 faults that error is raised at once.
    """

    def __init__(self, subject: str = "the data") -> None:
        self.subject = subject
        self.faults: list[Problem] = []

    def fault(self, kind: str, message: str, at: object = None) -> None:
        if len(self.faults) >= MAX_FAULTS:
            last = max(fault.line or 0 for fault in self.faults) or None
            raise FaultsError(self.subject, [*self.faults, Problem("limit", TOO_MANY_FAULTS, line=last)])
        message = f"in {file_of(at)}: {message}" if file_of(at) else message
        self.faults.append(Problem(kind, message, line=line_of(at)))

    def hint(self, word: str, known: Iterable[str], likeness: float = 0.6) -> str:
        """`did_you_mean`, for the first faults only: it takes time in proportion to all that is known."""
        return did_you_mean(word, known, likeness) if len(self.faults) < 20 else ""

    def raise_faults(self) -> None:
        if self.faults:
            raise FaultsError(self.subject, self.faults)

    def mapping(self, value: object, what: str) -> Mapping[str, Any]:
        if type(value) is dict and _TEXT.issuperset(map(type, value)):
            return value
        if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
            return value
        if not is_blank(value):
            self.fault("shape", f"{what} must be a mapping with names as keys, not {quote(value)}", value)
        return {}

    def keyed(self, value: object, what: str) -> Mapping[str, Any]:
        """A mapping whose keys may be written in any letter case. They are returned in lower case."""
        written = self.mapping(value, what)
        if all(map(str.islower, written)):
            return written
        keyed: dict[str, Any] = {}
        if isinstance(written, Dict):
            keyed = Dict()
            keyed.line = written.line
        for key, item in written.items():
            if key.lower() in keyed:
                self.fault("duplicate-key", f"duplicate key {quote(key)}", key)
            keyed[in_place_of(key.lower(), key)] = item
        return keyed

    def record(
        self, value: object, what: str, required: Collection[str], optional: Collection[str] = ()
    ) -> Mapping[str, Any]:
        """A mapping with fixed keys."""
        before = len(self.faults)
        record = self.keyed(value, what)
        missing = [key for key in required if key not in record]
        if missing and len(self.faults) == before:
            self.fault("missing-key", f"{what} lacks {listing(map(quote, missing))}", value)
        for key in record:
            if key not in required and key not in optional:
                hint = did_you_mean(key, [*required, *optional])
                self.fault("unknown-key", f"{what} has the unknown key {quote(key)}{hint}", key)
        return record

    def text(self, value: object, what: str) -> str:
        if isinstance(value, str):
            return value
        if value is not None:
            self.fault("shape", f"{what} must be text, not {quote(value)}", value)
        return ""

    def name(self, value: object, what: str) -> str:
        """Text. A whole number is accepted too, and converted to text."""
        value = int(value) if isinstance(value, float) and value.is_integer() else int_if_integral(value)
        is_number = isinstance(value, int) and not isinstance(value, bool)
        return str(value if is_number else self.text(value, what))

    def texts(self, value: object, what: str) -> list[str]:
        if isinstance(value, list | tuple) and all(isinstance(item, str) for item in value):
            return list(value)
        if not is_blank(value):
            self.fault("shape", f"{what} must be a list of text, not {quote(value)}", value)
        return []

    def items(self, value: object, what: str) -> list[Any]:
        if isinstance(value, list):
            return value
        if not is_blank(value):
            self.fault("shape", f"{what} must be a list, not {quote(value)}", value)
        return []

    def flag(self, value: object, what: str) -> bool:
        word = str(value).lower()
        if word not in _BOOLEANS:
            self.fault("shape", f"{what} must be true or false, not {quote(value)}", value)
        return _BOOLEANS.get(word, False)

    def number(self, value: object, what: str, most: int, least: int = 1) -> int:
        digits = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
        if digits.isascii() and digits.isdigit() and len(digits) < 10 and least <= int(digits) <= most:
            return int(digits)
        self.fault(
            "shape", f"{what} must be a whole number from {least} to {most}, not {quote(value)}", value
        )
        return least

    def real(self, value: object, what: str) -> float | None:
        """A finite number, or `None` for a blank."""
        if isinstance(value, int | float | str) and not isinstance(value, bool):
            with suppress(ValueError, OverflowError):
                if isfinite(number := float(value)):
                    return number
        if not is_blank(value):
            self.fault("shape", f"{what} must be a number, not {quote(value)}", value)
        return None


class _StrictFields(Fields):
    def fault(self, kind: str, message: str, at: object = None) -> None:
        raise FaultsError(self.subject, [Problem(kind, message, line=line_of(at))])


#: The same checks, for a reader that stops at the first fault.
STRICT = _StrictFields()


class within:
    """Put `what` before the message of any error in the block. A fault without a line gets that of `at`."""

    def __init__(self, what: str, at: object) -> None:
        self.what, self.at = what, at

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, RulesError):
            faults = error.faults if isinstance(error, FaultsError) else [Problem("record", str(error))]
            placed = (
                Problem(fault.kind, f"{self.what}: {fault.message}", line=fault.line or line_of(self.at))
                for fault in faults
            )
            raise FaultsError("the record", placed) from error


def check_flag(_: object, field: "attrs.Attribute[bool]", value: object) -> None:
    """An attrs validator that accepts only a `bool`. Otherwise the text "no" would count as true."""
    check_type(value, bool, field.name, "True or False")


def is_plain_table(value: object) -> TypeGuard[dict[str, list[str]]]:
    """A quick test for the usual case: lists of text by name, in exactly the types that JSON gives."""
    return (
        type(value) is dict
        and _LIST.issuperset(map(type, value.values()))
        and _TEXT.issuperset(map(type, chain(value, *value.values())))
    )


def lower_keys(value: object) -> dict[str, Any]:
    """A mapping with its keys in lower case, for telling formats apart. Any other value counts as empty."""
    return {str(key).lower(): item for key, item in value.items()} if isinstance(value, Mapping) else {}


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and value in ("", "~", "null", "Null", "NULL"))
