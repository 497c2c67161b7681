"""Finding one season of a Backstabbr game in a file: a JSON object, or a page saved from the site."""

import html
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from tabletop_rules._common.errors import RulesError
from tabletop_rules._files.documents import parse_json
from tabletop_rules._files.fields import Fields, lower_keys
from tabletop_rules._files.records import Place, TextFile
from tabletop_rules.diplomacy._model.phase import Phase

_PHASES = {"spring": "S{}M", "fall": "F{}M", "winter": "W{}A"}
_SEASON = "(spring|fall|winter)"
# A game begins in 1901. Any other number, as in `Game1234_fall_1902`, is part of its name.
_YEAR = "(?<![0-9])(19[0-9]{2})(?![0-9])"
_WHEN = re.compile(rf"{_YEAR}[\s_.-]*{_SEASON}|{_SEASON}[\s_.-]*{_YEAR}", re.IGNORECASE)
_VARIABLE = re.compile(r"\bvar\s+(orders|territories|unitsByPlayer)\s*=\s*")
_SHOWN_SEASON = re.compile(r"""id=["']?history_current_season\b[^>]*+>(.{0,300}?)</a""", re.DOTALL)
_TITLE = re.compile(r"""<meta(?=[^>]{0,500}og:title)[^>]{0,500}?content="([^"]*)""")


class Season(NamedTuple):
    """`game` is "" if only the folder names it. The keys of `data` are in lower case."""

    game: str
    phase: Phase
    data: Mapping[str, Any]
    path: Path


class Seasons(NamedTuple):
    """The record of a game: its seasons, in any order."""

    id: str
    seasons: list[Season]


def recognises(data: Mapping[str, Any]) -> bool:
    return "orders" in data and "territories" in data


def is_page(start: bytes) -> bool:
    """Whether a file is HTML, from any site."""
    return re.match(rb"<[!a-zA-Z]", start) is not None


def game_and_phase(name: str) -> tuple[str, Phase] | None:
    """What a name such as `Game4_1902_fall.json` or `Club (Fall 1902)` says."""
    if not (matches := list(_WHEN.finditer(name))):
        return None
    match = matches[-1]  # The game's own name may hold a season too.
    year, season = match[1] or match[4], match[2] or match[3]
    return name[: match.start()].rstrip(" _-.("), Phase.parse(_PHASES[season.lower()].format(year))


def season_in(record: object, place: Place) -> Season | None:
    """`None` if the record is not Backstabbr's."""
    if place.path is None:
        return None
    found = game_and_phase(place.path.name)
    if isinstance(record, TextFile) and is_page(record.start):
        page = "".join(line for _, line in record.lines)
        if not recognises(data := _variables(page, place.path)):
            return None
        titled = game_and_phase(html.unescape(match[1])) if (match := _TITLE.search(page)) else None
        shown = game_and_phase(match[1]) if (match := _SHOWN_SEASON.search(page)) else None
        if (dated := shown or found or titled) is not None:
            found = (found or titled or ("",))[0], dated[1]
    elif recognises(lower_keys(record)):
        fields = Fields(str(place.path))
        data = fields.keyed(record, "a season")
        fields.raise_faults()
    else:
        return None
    if found is None:
        raise RulesError(
            f"{place.path} is a season of a Backstabbr game, but does not say which: "
            "name the file like Game4_1902_fall.json"
        )
    return Season(*found, data, place.path)


def _variables(page: str, path: Path) -> Mapping[str, Any]:
    """The JSON values that the page's script assigns. Nothing is run."""
    values = {}
    for variable in _VARIABLE.finditer(page):
        if (name := variable[1].lower()) not in values and page.startswith("{", start := variable.end()):
            end = len(page)
            with suppress(ValueError, RecursionError):  # `parse_json` reports the fault.
                _, end = json.JSONDecoder().raw_decode(page, start)
            values[name] = page[start:end], 1 + page.count("\n", 0, start)
    if "unitsbyplayer" not in values and not recognises(values):
        return {}
    return {name: parse_json(text, str(path), line) for name, (text, line) in values.items()}
