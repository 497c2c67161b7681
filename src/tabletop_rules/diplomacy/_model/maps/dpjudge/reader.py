"""The lines of a DPjudge map and of the files that it uses, each sent to the part that understands it."""

import io
import os
from pathlib import Path
from typing import Any

from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules._files.documents import MAX_DEPTH, MEGABYTE, read_bytes
from tabletop_rules._files.encodings import guess_encoding
from tabletop_rules._files.fields import Fields
from tabletop_rules._files.located import at_line
from tabletop_rules.diplomacy._model.maps.dpjudge.geography import TERRAINS, Geography
from tabletop_rules.diplomacy._model.maps.dpjudge.lacks import DIRECTIVES, Lacks
from tabletop_rules.diplomacy._model.maps.dpjudge.points import add_points
from tabletop_rules.diplomacy._model.maps.dpjudge.politics import Politics
from tabletop_rules.diplomacy._model.maps.dpjudge.settings import Settings
from tabletop_rules.diplomacy._model.maps.format import MAX_BYTES
from tabletop_rules.diplomacy._model.maps.names import unaccented

_INCLUDES = ("MAP", "USE", "USES")
_AREAS = (*TERRAINS, "AMEND")
_SETTINGS = ("BEGIN", "VICTORY", "RULE", "RULES", "FLOW")
_HOLDINGS = ("A", "F", "UNITS", "OWNS", "CENTERS", "HOME", "HOMES", "INHABITS")
_NEUTRAL = ("UNOWNED", "NEUTRAL")
_DUMMIES = ("DUMMY", "DUMMIES")
# These are about pictures and e-mail.
_IGNORED = ("FLAG", "FLAGS", "NOTIFY", "TEXTONLY")
_KEYWORDS = (
    *_INCLUDES,
    *_AREAS,
    *_SETTINGS,
    *_HOLDINGS,
    *_NEUTRAL,
    *_DUMMIES,
    *_IGNORED,
    *DIRECTIVES,
    "DROP",
    "UNPLAYED",
)
# A DIRECTIVES block holds lines of a game's status file. These describe the game or set its deadlines.
_IGNORED_STATUS = ("DESC", "NAME", "TIMING", "ZONE", "DEADLINE", "DELAY", "PRIVATE", "ALLOW")


def read_dpjudge(path: Path, fields: Fields) -> dict[str, Any]:
    """The map as data for `read_map`. Raises `FaultsError` if it needs a rule that we lack."""
    reader = _Reader(fields)
    reader.read(path, depth=0)
    data = reader.data(path.stem)
    add_points(data["provinces"], [path, *reader.pictured])
    return data


class _Reader:
    def __init__(self, fields: Fields) -> None:
        self.fields = fields
        self.lacks = Lacks()
        self.geography = Geography(fields, self.lacks)
        self.politics = Politics(fields, self.lacks)
        self.settings = Settings(fields, self.lacks)
        self.files: set[Path] = set()
        self.size = 0
        #: The files that MAP lines name. Unlike USE, MAP also takes that map's picture.
        self.pictured: list[Path] = []

    def read(self, path: Path, depth: int) -> None:
        if path.resolve() in self.files:
            return
        if depth > MAX_DEPTH:
            raise RulesError(f"{path} is over the limit of {MAX_DEPTH} maps that include one another")
        self.files.add(path.resolve())
        data = read_bytes(path, MAX_BYTES, "a map")
        self.size += len(data)
        if self.size > MAX_BYTES:
            raise RulesError(
                f"{self.fields.subject}, with the maps that it uses, is over the limit of "
                f"{MAX_BYTES // MEGABYTE} MB for a map"
            )
        included = path.name if depth else ""
        variant = None  # The kind of game that the open DIRECTIVES block is for.
        lines = io.StringIO(data.decode(guess_encoding(data), "replace"), newline=None)
        for number, line in enumerate(lines, 1):
            if line.lstrip()[:1] in ("", "#"):
                continue
            words: list[str] = [at_line(word, number, included) for word in _words_of(line)]
            keyword = words[0].upper()
            if "\ufffd" in line:
                self.fields.fault("encoding", "the file is damaged, or is in an unknown encoding", words[0])
                self.fields.raise_faults()
            elif len(words) <= 2 and words[-1].upper() in ("DIRECTIVE", "DIRECTIVES"):
                variant = None if keyword == "END" else keyword if words[1:] else "STANDARD"
                if variant not in (None, "STANDARD", "PAYOLA", "XTALBALL"):
                    message = f"DIRECTIVES are for STANDARD, PAYOLA or XTALBALL games, not {quote(keyword)}"
                    self.fields.fault("syntax", message, words[0])
            elif variant == "STANDARD":
                self.read_status_line(keyword, words)
            elif variant:
                continue
            elif "=" in line and not (keyword in ("FLOW", "IN", "FROM") and ":" in line.partition("=")[0]):
                self.read_names(line, words[0])
            elif keyword in _INCLUDES and words[1:]:
                for name in words[1:]:
                    used = path.parent / (name if "." in name else f"{name}.map")
                    self.pictured += [used] * (keyword == "MAP")
                    self.include(used, name, depth)
            else:
                self.read_line(keyword, words)

    def include(self, path: Path, written: str, depth: int) -> None:
        if not os.path.isfile(path):  # noqa: PTH113  (Path.is_file raises on a name that is too long)
            self.fields.fault("syntax", f"there is no map {quote(written)} in this map's folder", written)
            self.fields.raise_faults()  # Every line that builds on that map would be a fault too.
        self.read(path, depth + 1)

    def read_line(self, keyword: str, words: list[str]) -> None:
        if keyword in _AREAS:
            self.geography.read_area(keyword, words)
        elif keyword in _SETTINGS:
            self.settings.read(keyword, words)
        elif keyword in _NEUTRAL or (keyword == "CENTERS" and not self.politics.current):
            self.politics.read_neutral(words[1:])
        elif keyword in _HOLDINGS:
            self.politics.read_holdings(keyword, words)
        elif keyword == "UNPLAYED":
            self.politics.read_unplayed(words)
        elif keyword in _DUMMIES:
            self.politics.read_dummies(words)
        elif keyword == "DROP":
            self.drop(words[1:])
        elif keyword in _INCLUDES:
            self.fields.fault("syntax", f"write {keyword} and the name of a map", words[0])
        elif keyword in DIRECTIVES:
            if not _changes_nothing(keyword, [word.upper() for word in words[1:]]):
                self.lacks.add(DIRECTIVES[keyword], words[0])
        elif keyword not in _IGNORED:
            self.politics.read_power(words)

    def read_status_line(self, keyword: str, words: list[str]) -> None:
        if keyword in (*_SETTINGS, *TERRAINS, *DIRECTIVES):
            self.read_line(keyword, words)
        elif keyword not in _IGNORED_STATUS:
            self.lacks.add("a setting of one game, in a DIRECTIVES block", words[0])

    def read_names(self, line: str, at: str) -> None:
        left, _, spellings = line.partition("=")
        old, arrow, name = (part.strip() for part in left.rpartition("->"))
        code, *aliases = spellings.split() or [""]
        if name.upper() in _SETTINGS:
            self.fields.fault("syntax", f"write {name} without =", at)
            return
        plain = _as_code(code).upper()
        if arrow:
            self.rename(_as_code(old).upper(), plain, at)
        self.geography.name(plain, name, aliases if plain == code.upper() else [code, *aliases], at)

    def rename(self, old: str, new: str, at: str) -> None:
        if old not in self.geography.areas:
            self.fields.fault("syntax", f"{quote(old)} is not defined before this line", at)
        elif not new or (new != old and new in self.geography.areas):
            self.fields.fault("syntax", f"{quote(old)} needs a code that is not in use, not {quote(new)}", at)
        elif new != old:
            self.geography.rename(old, new)
            self.politics.rename(old, new)

    def drop(self, words: list[str]) -> None:
        for word in words:
            code = word.upper().strip(",")
            if code not in self.geography.areas:
                self.fields.fault("syntax", f"{quote(word)} is not defined before this line", word)
            self.geography.drop(code)
            self.politics.drop(code)

    def data(self, name: str) -> dict[str, Any]:
        top, rebuilds = self.settings.data(bool(self.politics.dummies())), self.settings.has("CD_BUILDS")
        self.politics.check_dummies(rebuilds, self.settings.has("BUILD_ANY"))
        self.lacks.refuse_if_any(self.fields.subject)
        self.politics.remove_typos(self.geography.areas, _KEYWORDS)
        centers = self.politics.centers()
        for code, written in centers.items():
            if code not in self.geography.areas or "/" in code:
                self.fields.fault("home", f"the centre {quote(written)} is not a province", written)
        provinces = self.geography.provinces(centers)
        self.lacks.refuse_if_any(self.fields.subject)
        powers = {power.code: power.entry(rebuilds) for power in self.politics.powers.values()}
        return {"name": name, **top, "powers": powers, "provinces": provinces}


def _as_code(word: str) -> str:
    """Our codes have no accents, and VIA is a word of orders."""
    return f"{word}_" if word.upper().lstrip("-") == "VIA" else unaccented(word)


def _words_of(line: str) -> list[str]:
    """A power's name, which comes first or after an arrow, is kept as it is written."""
    words = line.split()
    return [
        word if before in ("", "->") else _as_code(word)
        for before, word in zip(["", *words], words, strict=False)
    ]


def _changes_nothing(keyword: str, rest: list[str]) -> bool:
    """Whether this is a harmless form of a directive that we lack. A league's bare name restricts no one."""
    if keyword == "LEAGUE":
        return len(rest) == 1
    return [keyword, *rest] in (["FROM", "START"], ["RESERVES", "0"], ["MILITIA", "0"])
