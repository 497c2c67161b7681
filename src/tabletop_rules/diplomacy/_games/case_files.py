"""Which files hold cases or games, and how one is checked, for both `replay` and the pytest plugin."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tabletop_rules._common.errors import RulesError
from tabletop_rules._files.compression import plain_name
from tabletop_rules._files.records import SUFFIXES, Place, kind_of, read_records
from tabletop_rules._files.streams import sources_in, start_of_file
from tabletop_rules.diplomacy._games.cases import Case
from tabletop_rules.diplomacy._games.formats import is_text_format, is_text_game, reader_for
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._games.replay import Adjudicator, CaseFailure, run_case

PASSED_OVER = "Passed over, as it is not a file of cases or games"
_CODE_AND_DOCS = (".py", ".pyc", ".js", ".css", ".md", ".rst")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg")


def is_case_file(path: Path) -> bool:
    """Whether a file in a folder of cases is to be checked: by its suffix, or else by its first record."""
    if not path.is_file():  # A link that leads nowhere is reported if its name promises games.
        return not path.exists() and kind_of(path) in SUFFIXES
    if kind_of(path) in SUFFIXES:
        return not is_map(path)
    if path.suffix.lower() in _CODE_AND_DOCS or path.name.startswith(".") or _is_backup(path):
        return False
    try:
        if is_text_game(start_of_file(path)):
            return True
    except RulesError as error:
        # If decompressing failed, it may be a game that was cut short, which is then reported.
        return plain_name(path) != path.name and error.__cause__ is not None
    with suppress(RulesError):
        return next(read_records(path, _is_record, None, is_text_format))
    return False


def belongs_with_cases(path: Path) -> bool:
    """Whether a file that is not checked needs no mention, as it cannot be meant to hold games."""
    if path.name.startswith(".") or path.suffix.lower() in _CODE_AND_DOCS + _PICTURES:
        return True
    return path.stem.upper() in ("README", "LICENSE", "LICENCE") or (path.is_file() and is_map(path))


def is_map(path: Path) -> bool:
    with suppress(RulesError):
        # The search spares most files of cases from being parsed twice.
        first = next(sources_in(path), None)
        if first and re.search(rb"provinces[\"']?\s*:", first.data or b""):
            return all(read_records(path, _is_map_record, None))
    return False


def _is_backup(path: Path) -> bool:
    return path.name.lower().endswith(("~", ".bak", ".orig"))


def _is_record(data: object, _: Place) -> bool:
    return reader_for(data) is not None or (isinstance(data, Mapping) and "steps" in data)


def _is_map_record(data: object, place: Place) -> bool:
    return isinstance(data, Mapping) and "provinces" in data and not _is_record(data, place)


def check_record(record: Case | Game, place: Place, adjudicator: Adjudicator | None = None) -> int:
    """Returns the number of steps, or raises `CaseFailure`."""
    if isinstance(record, Case):
        run_case(record, adjudicator)
        return len(record.steps)
    if record.discrepancies:
        lines = "".join(f"\n  {discrepancy}" for discrepancy in record.discrepancies)
        verdict = (
            "no preset reproduces it" if record._rules_guessed else "the rules given do not reproduce it"
        )
        rules = record.state.rules
        raise CaseFailure(f"{record.id} ({place}): {verdict}. Under {rules.name or rules}:{lines}")
    if adjudicator:
        run_case(Case.from_dict(record.to_dict()), adjudicator)
    return len(record.resolutions)
