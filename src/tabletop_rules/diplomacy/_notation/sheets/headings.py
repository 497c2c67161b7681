"""What a heading says: whose orders follow, for which phase, and whether they are meant to be played."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto

import attrs

from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, RETREAT, Phase, PhaseKind, Season
from tabletop_rules.diplomacy._notation.parser.atoms import Atom
from tabletop_rules.diplomacy._notation.parser.cues import Cues
from tabletop_rules.diplomacy._notation.parser.parser import MAX_LENGTH
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner

_PHASE_CODE = re.compile(r"(s|f|w|spring|fall|winter)(\d{4}|\d{2})([mra]?)")
_BRACKET_AT_THE_END = re.compile(r"(?:[(（][^()（）]*[)）]|(?<=\w )\[[^\[\]]*\])[\s:：*_]*\Z")
_WORDS_OF_ORDERS = ("PLACE", "TYPE", "HOLD", "WAIVE")
_SEASONS = {"SPRING": Season.SPRING, "SUMMER": Season.SPRING, "FALL": Season.FALL, "WINTER": Season.WINTER}
_VERBS = ("BUILD", "DISBAND", "HOLD")
# A line of up to so many words can be a heading. In a longer one, common words such as "not" prove nothing.
MOST_WORDS = 8


class Role(Enum):
    """What a heading means for the orders under it."""

    #: It names only a power, a phase or the like.
    PLAIN = auto()
    ORDERS = auto()
    FINAL = auto()
    #: It has a negation, a condition or a draft mark. The orders under it never count.
    SET_ASIDE = auto()
    ANALYSIS = auto()
    UNKNOWN = auto()
    #: Not headings, but sections all the same: an explicit block such as `<orders>`, and quoted lines.
    BLOCK = auto()
    QUOTE = auto()


@attrs.define
class Heading:
    """The words of a heading. `classes` are those of vocabulary.yaml, and `unknown` counts other atoms."""

    powers: set[str] = attrs.Factory(set)
    seasons: set[Season] = attrs.Factory(set)
    years: set[str] = attrs.Factory(set)
    kinds: set[PhaseKind] = attrs.Factory(set)
    classes: set[str] = attrs.Factory(set)
    unknown: int = 0
    #: Free text in brackets after a heading that is otherwise understood: "France (Alice)".
    remark: str = ""

    @property
    def is_understood(self) -> bool:
        return not self.unknown and len(self.powers) <= 1

    @property
    def is_dated(self) -> bool:
        return bool(self.seasons and self.years)

    @property
    def verb(self) -> str:
        """The one action that the units listed under it share, as under "Builds:"."""
        verbs = self.classes.intersection(_VERBS)
        return verbs.pop() if len(verbs) == 1 and self.is_understood else ""

    @property
    def role(self) -> Role:
        """The role of a heading that has no cue."""
        if not self.is_understood:
            return Role.UNKNOWN
        if "FINAL" in self.classes:
            return Role.FINAL
        return Role.ORDERS if "ORDERS" in self.classes else Role.PLAIN

    def fits(self, phase: Phase) -> bool:
        """Only what the heading says is compared. Some sites count the builds as part of the autumn."""
        seasons = self.seasons
        if ADJUSTMENT in self.kinds and phase.kind is ADJUSTMENT:
            seasons = seasons - {Season.FALL}
        this_year = {str(phase.year), f"{phase.year % 100:02}"}
        return (
            seasons <= {phase.season}
            and (not self.kinds or phase.kind in self.kinds)
            and (not self.years or bool(self.years & this_year))
        )


def read_heading(text: str, scanner: Scanner) -> Heading:
    """The powers, the phase and the other words of a heading that any text has."""
    if len(text) > MAX_LENGTH:
        return Heading(unknown=len(text))
    heading = _read(scanner.scan(text)[0], scanner)
    bracket = _BRACKET_AT_THE_END.search(text) if heading.unknown else None
    if bracket and not has_words_of_orders(bracket[0], scanner):
        bare = _read(scanner.scan(text[: bracket.start()])[0], scanner)
        if not bare.unknown and (bare.powers or bare.is_dated or "ORDERS" in bare.classes):
            dated = heading if heading.is_dated else bare
            return attrs.evolve(dated, powers=bare.powers, classes=bare.classes, unknown=0, remark=bracket[0])
    return heading


def has_words_of_orders(text: str, scanner: Scanner) -> bool:
    tokens = scanner.scan(text)[1]
    powers = {token[1:3] for token in tokens if token.kind == "POWER"}
    return any(token.kind in _WORDS_OF_ORDERS and token[1:3] not in powers for token in tokens)


def sets_aside(text: str, *, is_comment: bool = False, corrections: bool = True) -> bool:
    """Whether a heading says that what follows is rejected, a draft, for another turn or on a condition.

    A comment is ordinary prose more often than a heading is, so fewer words count in it.
    """
    cues = Cues(text[:MAX_LENGTH])
    openers = ["weak_condition", "correction"] if corrections else ["weak_condition"]
    weak = [*openers, "negation", "opening", "other_turn"]
    if cues.anywhere("retraction", "condition") or cues.at_the_start(*openers):
        return True
    if is_comment:
        return bool(cues.is_short and cues.anywhere(*weak) and not cues.explains)
    if len(cues.words) <= MOST_WORDS:
        return bool(cues.anywhere(*weak))
    return bool(cues.at_the_start(*weak) or (text.lstrip().startswith("##") and cues.anywhere("negation")))


def _read(atoms: Sequence[Atom], scanner: Scanner) -> Heading:
    heading, index, ornaments = Heading(), 0, 0
    numbers: dict[int, str] = {}
    seasons: list[tuple[int, int]] = []
    while index < len(atoms):
        matches = scanner.lexicon.titles.matches(atoms, index)
        end, meanings = max(matches, key=lambda match: match[0], default=(index + 1, {}))
        word = atoms[index].text
        if word == "aut" and "(" in atoms[index].gap and end < len(atoms) and atoms[end].text.isdigit():
            meanings = {"FALL": (), "RETREAT": ()}  # DAIDE's autumn, not Austria.
        if code := _PHASE_CODE.fullmatch(word):
            heading.seasons.add(Season(code[1][0].upper()))
            heading.years.add(code[2])
            heading.kinds.update(map(PhaseKind, code[3].upper()))
        elif word.isascii() and word.isdigit():
            numbers[index] = word
        elif not meanings:
            is_ornament = unicodedata.category(word[0]) == "So" and word != "\ufffd"
            ornaments += is_ornament
            heading.unknown += not is_ornament
        heading.classes.update(meanings)
        heading.powers.update(meanings.get("POWER", ()))
        # "To: England" addresses a letter. It does not head England's orders.
        heading.unknown += "POWER" in meanings and index > 0 and atoms[index - 1].text == "to"
        heading.kinds.update(PhaseKind[kind] for kind in meanings if kind in PhaseKind.__members__)
        for kind in _SEASONS.keys() & meanings:
            heading.seasons.add(_SEASONS[kind])
            heading.kinds.update([RETREAT] if kind == "SUMMER" else [])
            seasons.append((index, end))
        index = end
    # A year stands next to its season, as in "Spring of 1901" and 1901年春. Other numbers may name the game.
    for index, number in numbers.items():
        is_beside_a_season = any(start - 3 <= index <= end + 1 for start, end in seasons[:4])
        if (is_beside_a_season and len(number) > 1) if seasons else len(number) == 4:
            heading.years.add(number)
        elif not seasons and "game" not in (atom.text for atom in atoms[max(index - 2, 0) : index]):
            heading.unknown += 1
    if not heading.powers and not heading.seasons and heading.classes.isdisjoint(("ORDERS", "COURTESY")):
        heading.unknown += ornaments  # A flag beside a name is an ornament, but alone it may mean anything.
    return heading
