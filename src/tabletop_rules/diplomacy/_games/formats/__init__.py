"""The records of other programs, one module for each format.

To add a format, write a function that yields a `RecordedPhase` for each phase, and list it below.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from tabletop_rules._files.fields import lower_keys
from tabletop_rules._files.records import TextFile
from tabletop_rules.diplomacy._games.formats import (
    backstabbr,
    backstabbr_files,
    diplicity,
    godip,
    package_reader,
    webdiplomacy,
)
from tabletop_rules.diplomacy._games.reconcile import RecordedPhase
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.setup import CASE_KEYS, HEADER_KEYS, STATE_KEYS


class DataFormat(NamedTuple):
    """A format in JSON or YAML. Both functions get one record, with its top-level keys in lower case."""

    recognises: Callable[[Mapping[str, Any]], bool]
    #: Also gets the map that the user gave, if any.
    read: Callable[[Mapping[str, Any], Map | None], Iterable[RecordedPhase]]
    #: The keys that lead to the game's name.
    id_keys: tuple[str, ...] = ("id",)


class TextFormat(NamedTuple):
    """A format of plain text, with one game to a file. The game is named after the file."""

    #: Gets the start of the file, from its first character that is not blank.
    recognises: Callable[[bytes], bool]
    #: Gets the numbered lines, and the map that the user gave, if any.
    read: Callable[[Iterator[tuple[int, str]], Map | None], Iterable[RecordedPhase]]


# The first format that recognises a record reads it.
DATA_FORMATS = [
    DataFormat(webdiplomacy.recognises, webdiplomacy.read_phases, ("gameid",)),
    DataFormat(diplicity.recognises, diplicity.read_phases, ("source", "original_game_id_hash")),
    DataFormat(package_reader.recognises, package_reader.read_phases),
    DataFormat(backstabbr_files.recognises, backstabbr.refuse_without_file),
]
TEXT_FORMATS = [TextFormat(godip.recognises, godip.read_phases)]
UNKNOWN_FORMAT = (
    "this is not in a known format. The formats are: our cases and saved games (YAML or JSON); "
    "the JSON of the diplomacy package, dipcc, DipNet and AI_Diplomacy; Backstabbr's season files and "
    "saved pages; webDiplomacy's game/status reply; Diplicity's replay JSON; and godip's text"
)


def is_text_game(start: bytes) -> bool:
    return any(known.recognises(start) for known in TEXT_FORMATS)


def is_text_format(start: bytes) -> bool:
    """Whether a file is to be read as lines: a game in plain text, or a page that may hold a season."""
    return is_text_game(start) or backstabbr_files.is_page(start)


def reader_for(record: object) -> Callable[[Any, Map | None], Iterable[RecordedPhase]] | None:
    """The `read` function of a record's format, or `None` if the record is not another program's."""
    if isinstance(record, backstabbr_files.Seasons):
        return backstabbr.read_phases
    if isinstance(record, TextFile):
        return next((known.read for known in TEXT_FORMATS if known.recognises(record.start)), None)
    known = _data_format(record)
    return known.read if known else None


def is_known(record: object) -> bool:
    """Whether a record is another program's that we read, or is meant as ours, however faulty."""
    if reader_for(record):
        return True
    keys = lower_keys(record).keys()
    # Other programs also have keys such as `phase` and `units`, but among many that we lack.
    is_mostly_ours = 2 * len(keys & {*STATE_KEYS, *CASE_KEYS, *HEADER_KEYS}) >= len(keys)
    is_position = bool(keys & {"phase", "units", "centers"}) and is_mostly_ours and "phases" not in keys
    return is_position or bool(keys & {"format", "steps"})


def id_keys(record: object) -> tuple[str, ...]:
    known = _data_format(record)
    return known.id_keys if known else ("id",)


def _data_format(record: object) -> DataFormat | None:
    data = lower_keys(record)
    if "format" in data:  # Our own saved games have this key.
        return None
    return next((known for known in DATA_FORMATS if known.recognises(data)), None)
