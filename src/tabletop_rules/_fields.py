"""Taking typed fields out of plain data, gathering every fault on the way."""

from collections.abc import Collection, Mapping
from typing import Any

import attrs

from tabletop_rules._documents import line_of
from tabletop_rules._errors import FaultsError, Problem, RulesError, did_you_mean, listing, quote

_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}


class Fields:
    """Each method notes a fault for a value of the wrong shape and returns an empty one instead.

    `what` names the value in the message. An empty YAML value counts as an empty collection.
    """

    def __init__(self) -> None:
        self.faults: list[Problem] = []

    def fault(self, kind: str, message: str, at: object = None) -> None:
        self.faults.append(Problem(kind, message, line=line_of(at)))

    def raise_faults(self, subject: str) -> None:
        if self.faults:
            raise FaultsError(subject, self.faults)

    def mapping(self, value: object, what: str) -> Mapping[str, Any]:
        if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
            return value
        if not is_blank(value):
            self.fault("shape", f"{what} must be a mapping by name, not {quote(value)}", value)
        return {}

    def record(
        self, value: object, what: str, required: Collection[str], optional: Collection[str] = ()
    ) -> Mapping[str, Any]:
        """A mapping with fixed keys."""
        before = len(self.faults)
        record = self.mapping(value, what)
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

    def texts(self, value: object, what: str) -> list[str]:
        if isinstance(value, list | tuple) and all(isinstance(item, str) for item in value):
            return list(value)
        if not is_blank(value):
            self.fault("shape", f"{what} must be a list of text, not {quote(value)}", value)
        return []

    def flag(self, value: object, what: str) -> bool:
        word = str(value).lower()
        if word not in _BOOLEANS:
            self.fault("shape", f"{what} must be true or false, not {quote(value)}", value)
        return _BOOLEANS.get(word, False)

    def number(self, value: object, what: str, most: int, least: int = 1) -> int:
        digits = str(value)
        if digits.isascii() and digits.isdigit() and len(digits) < 10 and least <= int(digits) <= most:
            return int(digits)
        self.fault(
            "shape", f"{what} must be a whole number from {least} to {most}, not {quote(value)}", value
        )
        return least


def check_flag(_: object, field: "attrs.Attribute[bool]", value: object) -> None:
    """An attrs validator, since the text "no" would count as true."""
    if not isinstance(value, bool):
        raise RulesError(f"{field.name} must be True or False, not {quote(value)}")


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and value in ("", "~", "null"))
