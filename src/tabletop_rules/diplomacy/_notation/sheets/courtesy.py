"""Greetings, thanks, sign-offs and a player's name. Every word of the text must be one of these."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from tabletop_rules.diplomacy._notation.parser.atoms import Atom
from tabletop_rules.diplomacy._notation.parser.diagnosis import ACTIONS
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner
from tabletop_rules.diplomacy._notation.sheets.titles import read_title

_LONGEST = 200
# A capitalised word or an initial. A long word in -ed or -ing is more likely a verb than a name.
_CAPITALISED = r"(?!\w{5,}(?:ed|ing)\b)[A-ZÀ-Þ](?:\.|['’]?[A-Z]?[a-zß-ÿ]+(?:-?[A-Z][a-z]+)?)?"
_NAME = re.compile(rf"(?:[A-Z]\. ?)?{_CAPITALISED}(?: {_CAPITALISED})?(?![\w'’])")
_DAYS_AND_MONTHS = "Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec"
_FIELD = re.compile(
    rf"""[\s*_・■-]*
        (?i: player(?:\ name)? | name | from | to | cc | sender | signed | submitted\ by | e-?mail
           | gm | game(?:\ name|\ id)?
           | プレ[イー]ヤー名? | 名前 | 氏名 | 担当者? | 提出者 | 差出人 | 卓名? | ゲーム名? )
        [\s*_]* [:：] [\s*_]* (?=[\w<])
        (?P<name> (?:(?:{_CAPITALISED}|\d+)\ ?){{1,4}}+ | [^\W\u3041-\u3096]{{1,20}} )?
        \ ?(?:<?[\w.+-]+@[\w.-]+>?)? [\s*_]*
      | (?i:date|sent|日付) [:：] (?: [\d\s,:/.+()年月日-] | [AP]M | at | (?:{_DAYS_AND_MONTHS})[a-z]*+ )+""",
    re.VERBOSE,
)
# Japanese marks a name by what stands beside it.
_MARKED_NAME = re.compile(
    r"(?<!\w)(?:[^\W\u3041-\u3096]{1,8}|[\u3041-\u3096]{2,5})(?=さん)|(?<=担当の)\w{1,8}(?=です)"
)


class Courtesy(Enum):
    PLAIN = auto()
    #: A name may stand on the next line.
    SIGN_OFF = auto()


def courtesy_in(text: str, scanner: Scanner, *, stands_alone: bool = False) -> Courtesy | None:
    """Emoji are a greeting only where they stand alone, on a line with no order."""
    if len(text) > _LONGEST:
        return None
    if field := _FIELD.fullmatch(text.strip()):
        return Courtesy.PLAIN if _is_no_more_than_a_name(field["name"] or "", scanner, "POWER") else None
    text = _MARKED_NAME.sub(lambda name: "gm" if _is_no_more_than_a_name(name[0], scanner) else name[0], text)
    atoms = scanner.scan(text)[0]
    # For each point that whole phrases reach, the courtesy that they make so far.
    reached: dict[int, Courtesy | None] = {0: None}
    for index in range(len(atoms)):
        for end, courtesy in _phrases(text, atoms, index, scanner, stands_alone) if index in reached else ():
            reached[end] = courtesy or reached.get(end) or reached[index]
    return reached.get(len(atoms))


def is_a_signature(text: str, scanner: Scanner) -> bool:
    """A short name, perhaps with its power. It counts only under a sign-off."""
    bare = text.strip(" \t\u3000-–—~*_")
    name = _NAME.match(bare)
    if not name:
        atoms = scanner.scan(bare)[0]
        phrases = scanner.lexicon.titles.matches(atoms, 0)
        return any(end == len(atoms) and "SURNAME" in meanings for end, meanings in phrases)
    rest = bare[name.end() :]
    return _is_no_more_than_a_name(name[0], scanner) and (not rest or bool(scanner.is_only("POWER", rest)))


def _phrases(
    text: str, atoms: Sequence[Atom], index: int, scanner: Scanner, stands_alone: bool
) -> Iterator[tuple[int, Courtesy | None]]:
    """The phrases that start at an atom, with their ends. `None` is no courtesy by itself."""
    if atoms[index].text == "!":
        yield index + 1, None
    for end, meanings in scanner.lexicon.titles.matches(atoms, index):
        if "SIGN_OFF" in meanings:
            yield end, Courtesy.SIGN_OFF
        elif meanings.keys() & {"GREETING", "PLEASANTRY", "SURNAME"} or (
            "EMOJI" in meanings and stands_alone
        ):
            yield end, Courtesy.PLAIN
        elif meanings.keys() & {"TRIMMING", "POWER"}:
            yield end, None
        if meanings.keys() & {"GREETING", "SIGN_OFF"} and end < len(atoms) and atoms[end].gap in (" ", ", "):
            name = _NAME.match(text, atoms[end].start)
            if name and _is_no_more_than_a_name(name[0], scanner):
                yield sum(atom.start < name.end() for atom in atoms), Courtesy.PLAIN


def _is_no_more_than_a_name(name: str, scanner: Scanner, *also_not: str) -> bool:
    """Whether no word of it, an initial aside, is a word of an order or a name for "orders"."""
    atoms, tokens = scanner.scan(name)
    kinds = {token.kind for token in tokens if atoms[token.end - 1].end - atoms[token.start].start > 1}
    kinds |= read_title(name, scanner).classes - {"POWER", "FILLER"}
    return kinds.isdisjoint({*ACTIONS, "PLACE", "TYPE", "COAST", "DETAIL", "ORDERS", *also_not})
