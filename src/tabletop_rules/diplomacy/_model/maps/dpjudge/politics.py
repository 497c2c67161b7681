"""The powers of a DPjudge map: their names, home centres, centres and units."""

import re
from collections.abc import Collection, Container
from typing import Any

import attrs

from tabletop_rules._common.errors import quote
from tabletop_rules._files.fields import Fields
from tabletop_rules._files.located import in_place_of
from tabletop_rules.diplomacy._model.maps.dpjudge.lacks import CENTER_MARKS, Lacks
from tabletop_rules.diplomacy._model.maps.names import unaccented
from tabletop_rules.diplomacy._model.units import province_of

_POWER = re.compile(r"(.[^\s(]*)(?:\s*\(([^:)]*)[^)]*\))?(.*)")


@attrs.define(eq=False)
class _Power:
    """A power. Its centres are held as written, by their codes."""

    written: str
    adjective: str = ""
    home: dict[str, str] = attrs.Factory(dict)
    #: `None` while it owns just its home centres.
    owns: dict[str, str] | None = None
    #: Its units as written, by their provinces.
    units: dict[str, str] = attrs.Factory(dict)
    #: Whether INHABITS or HOMES has replaced the home centres of its own line.
    inhabits: bool = False
    #: The word that made it a dummy, which no player leads.
    dummy: str = ""

    def entry(self, rebuilds: bool) -> dict[str, Any]:
        entry: dict[str, Any] = {"home": list(self.home.values()), "units": list(self.units.values())}
        if self.owns is not None:
            entry["centers"] = list(self.owns.values())
        if self.dummy:
            entry |= {"neutral": True, "rebuilds": rebuilds}
        if self.adjective:
            entry["aliases"] = [self.adjective.replace("+", " ").title()]
        return entry | {"name": self.written.lstrip("_").replace("+", " ").title()}

    @property
    def code(self) -> str:
        code = unaccented(self.written).upper().lstrip("_").replace("+", "-").replace(".", "")
        return in_place_of(code, self.written)


def _key(name: str) -> str:
    """`U+S+A`, `U.S.A.` and `USA` are one power."""
    return re.sub(r"^_+|[-+.,]", "", unaccented(name).upper())


class Politics:
    def __init__(self, fields: Fields, lacks: Lacks) -> None:
        self.fields = fields
        self.lacks = lacks
        self.powers: dict[str, _Power] = {}
        self.current: _Power | None = None
        #: The provinces that are supply centres whether or not a power has them.
        self.neutral: dict[str, str] = {}
        #: The powers that may have a centre or a unit in each province.
        self.present: dict[str, set[_Power]] = {}

    def read_power(self, words: list[str]) -> None:
        if words[1:2] == ["->"] and len(words) > 2:
            old, words = words[0], words[2:]
            if _key(words[0]) != _key(old) and _key(words[0]) in self.powers:
                self.fields.fault("syntax", f"{quote(words[0])} is already a power", old)
            elif self.is_known(old):
                renamed = self.powers[_key(words[0])] = self.powers.pop(_key(old))
                renamed.written, renamed.adjective = words[0], ""
        match = _POWER.fullmatch(" ".join(words))
        assert match is not None
        self.current = self.powers.setdefault(_key(match[1]), _Power(in_place_of(match[1], words[0])))
        self.current.adjective = match[2] or self.current.adjective
        self.read_centers([in_place_of(word, words[0]) for word in match[3].split()], self.current.home)

    def is_known(self, name: str) -> bool:
        if _key(name) not in self.powers:
            self.fields.fault("syntax", f"{quote(name)} is not defined before this line", name)
        return _key(name) in self.powers

    def read_neutral(self, words: list[str]) -> None:
        self.current = None
        self.read_centers(words, self.neutral)

    def read_centers(self, words: list[str], held: dict[str, str]) -> None:
        for word in words:
            code = word.upper()
            if lack := CENTER_MARKS.get(code[0]) or CENTER_MARKS.get(code):
                self.lacks.add(lack, word)
            elif code.startswith("-"):
                if (removed := held.pop(code[1:], None)) and held is not self.neutral:
                    self.neutral[code[1:]] = removed
            else:
                held[code] = word
                if self.current:
                    self.present.setdefault(code, set()).add(self.current)

    def read_holdings(self, keyword: str, words: list[str]) -> None:
        power = self.current
        if power is None:
            self.fields.fault("syntax", f"{keyword} must follow the line of a power", words[0])
        elif keyword in ("A", "F"):
            if len(words) == 2:
                self.place(power, in_place_of(" ".join(words).upper(), words[0]))
            else:
                self.fields.fault("unit", f"write one unit on a line, as in '{keyword} BRE'", words[0])
        elif keyword == "UNITS":
            if words[1:]:
                self.fields.fault("syntax", "write UNITS alone, and each unit on a line below it", words[0])
            power.units.clear()
        elif keyword in ("OWNS", "CENTERS"):
            if power.owns is None or keyword == "CENTERS":
                self.neutral.update(power.owns or {})
                power.owns = {}
            self.read_centers(words[1:], power.owns)
        else:
            if keyword != "INHABITS" or not power.inhabits:
                self.neutral.update(power.home)
                power.home, power.inhabits = {}, True
            self.read_centers(words[1:], power.home)

    def place(self, power: _Power, unit: str) -> None:
        """The unit replaces any earlier one in its province, whoever owned that."""
        province = province_of(unit[2:])
        for other in self.present.setdefault(province, set()):
            other.units.pop(province, None)
        self.present[province].add(power)
        power.units[province] = unit

    def named_by(self, words: list[str]) -> set[str]:
        """The keys of the powers that a line lists, or of ALL, ALL EXCEPT those, or the current one."""
        heads = [word.upper() for word in words[1:3]]
        skipped = 2 if heads == ["ALL", "EXCEPT"] else 1 if heads[:1] == ["ALL"] else 0
        named = {_key(word) for word in words[1 + skipped :] if self.is_known(word)}
        if not heads and self.current:
            named = {_key(self.current.written)}
        elif not heads:
            self.fields.fault(
                "syntax", f"{words[0].upper()} must name a power, or follow the line of one", words[0]
            )
        return self.powers.keys() - named if skipped else named

    def read_unplayed(self, words: list[str]) -> None:
        """The powers go, and so do their centres, unless another line lists them."""
        for key in self.named_by(words):
            if self.powers.pop(key) is self.current:
                self.current = None

    def read_dummies(self, words: list[str]) -> None:
        for key in self.named_by(words):
            self.powers[key].dummy = words[0]
        if words[1:]:
            self.current = None

    def dummies(self) -> list[_Power]:
        return [power for power in self.powers.values() if power.dummy]

    def check_dummies(self, rebuilds: bool, builds_anywhere: bool) -> None:
        """A dummy is a neutral power, unless it could have to remove a unit, or to choose where to build."""
        for power in self.dummies():
            centers = (power.home if power.owns is None else power.owns).keys()
            if power.units.keys() - centers:
                self.lacks.add("a dummy with a unit outside its own centres", power.dummy)
            if rebuilds and not builds_anywhere and centers - power.home.keys():
                self.lacks.add("a dummy that builds in only some of its centres", power.dummy)

    def drop(self, code: str) -> None:
        self.neutral.pop(code, None)
        for power in self.present.pop(code, ()):
            for held in (power.home, power.owns or {}, power.units):
                held.pop(code, None)

    def rename(self, old: str, new: str) -> None:
        """`old` and `new` are both provinces, or both coasts."""
        source, target = province_of(old), province_of(new)
        _rekey(self.neutral, old, new)
        for power in list(self.present.get(source, ())):
            self.present.setdefault(target, set()).add(power)
            _rekey(power.home, old, new)
            _rekey(power.owns or {}, old, new)
            if power.units.get(source, "")[2:] == old:
                unit = power.units.pop(source)
                self.place(power, in_place_of(unit[:2] + new, unit))

    def remove_typos(self, places: Container[str], keywords: Collection[str]) -> None:
        """Any line that starts with no keyword declares a power, so a misspelt keyword would be one."""
        for key, power in list(self.powers.items()):
            if power.units or power.owns or (power.home and power.adjective):
                continue
            hint = self.fields.hint(power.written, keywords, likeness=0.85)
            if hint or not any(code in places for code in power.home):
                message = f"{quote(power.code)} is not a keyword, nor a power with a centre or a unit"
                if hint:
                    message = f"{quote(power.code)} is not a keyword{hint}; if it is a power, add (ADJECTIVE)"
                self.fields.fault("syntax", message, power.written)
                del self.powers[key]

    def centers(self) -> dict[str, str]:
        centers = dict(self.neutral)
        for power in self.powers.values():
            centers |= power.home | (power.owns or {})
        return centers


def _rekey(held: dict[str, str], old: str, new: str) -> None:
    if old in held:
        held[new] = in_place_of(new, held.pop(old))
