"""The titles and headings of a sheet: which phase it is for, and whose orders follow."""

import re
import unicodedata
from collections.abc import Sequence

import attrs

from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, RETREAT, Phase, PhaseKind, Season
from tabletop_rules.diplomacy._notation.parser.atoms import Atom, atoms_of
from tabletop_rules.diplomacy._notation.parser.lexicon import Lexicon
from tabletop_rules.diplomacy._notation.parser.parser import MAX_LENGTH, Parser

_PHASE_CODE = re.compile(r"(s|f|w|spring|fall|winter)(\d{4}|\d{2})([mra]?)")
_ASIDE = re.compile(r"[(（][^()（）]*[)）][\s:：*_]*\Z")
_OF_ORDERS = ("PLACE", "TYPE", "HOLD", "WAIVE", "CANCEL")
_SEASONS = {"SPRING": Season.SPRING, "SUMMER": Season.SPRING, "FALL": Season.FALL, "WINTER": Season.WINTER}


@attrs.define
class Heading:
    """What a line says if it is a heading. `unknown` counts the atoms that no heading has.

    A tentative one names powers without clearly heading their orders.
    """

    powers: set[str] = attrs.Factory(set)
    seasons: set[Season] = attrs.Factory(set)
    years: set[str] = attrs.Factory(set)
    kinds: set[PhaseKind] = attrs.Factory(set)
    unknown: int = 0
    is_tentative: bool = False

    @property
    def is_dated(self) -> bool:
        return bool(self.seasons and self.years)

    def fits(self, phase: Phase) -> bool:
        """Only what is said is compared. Some sites count the builds as part of the autumn."""
        seasons = self.seasons
        if ADJUSTMENT in self.kinds and phase.kind is ADJUSTMENT:
            seasons = seasons - {Season.FALL}
        return (
            seasons <= {phase.season}
            and (not self.kinds or phase.kind in self.kinds)
            and (
                not self.years
                or any(year in (str(phase.year), f"{phase.year % 100:02}") for year in self.years)
            )
        )


def heading_in(text: str, parser: Parser) -> Heading | None:
    """Text of nothing but a heading's words, at most one power, and perhaps an aside: "France (Alice)"."""
    if len(text) > MAX_LENGTH:
        return None
    heading = _read(atoms_of(text), parser.lexicon)
    if heading.unknown and _ASIDE.search(text) and not _has_order_words(text, parser):
        bare = _read(atoms_of(_ASIDE.sub("", text)), parser.lexicon)
        if not bare.unknown and (bare.powers or bare.is_dated):
            heading = attrs.evolve(heading if heading.is_dated else bare, powers=bare.powers, unknown=0)
    return None if heading.unknown or len(heading.powers) > 1 else heading


def title_in(text: str, parser: Parser) -> Heading | None:
    """A title that has a season and a year may hold any other words, but none of an order."""
    heading = mentions_in(text, parser)
    return heading if heading.is_dated and not _has_order_words(text, parser) else None


def mentions_in(text: str, parser: Parser) -> Heading:
    """The powers and the phase that any text names."""
    return attrs.evolve(_read(atoms_of(text[:MAX_LENGTH]), parser.lexicon), is_tentative=True)


def _has_order_words(text: str, parser: Parser) -> bool:
    tokens = parser.scan(text)[1]
    powers = {token[1:3] for token in tokens if token.kind == "POWER"}
    return len(text) > MAX_LENGTH or any(
        token.kind in _OF_ORDERS and token[1:3] not in powers for token in tokens
    )


def _read(atoms: Sequence[Atom], lexicon: Lexicon) -> Heading:
    heading, index, ornaments = Heading(), 0, 0
    numbers: dict[int, str] = {}
    seasons: list[tuple[int, int]] = []
    while index < len(atoms):
        end, meanings = max(
            lexicon.titles.matches(atoms, index), key=lambda it: it[0], default=(index + 1, {})
        )
        word = atoms[index].text
        if (
            word == "aut"
            and index + 1 < len(atoms)
            and atoms[index + 1].text.isdigit()
            and "(" in atoms[index].gap
        ):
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
        heading.powers.update(meanings.get("POWER", ()))
        heading.unknown += "POWER" in meanings and index > 0 and atoms[index - 1].text == "to"
        heading.kinds.update(PhaseKind[kind] for kind in meanings if kind in PhaseKind.__members__)
        for kind in _SEASONS.keys() & meanings:
            heading.seasons.add(_SEASONS[kind])
            heading.kinds.update([RETREAT] if kind == "SUMMER" else [])
            seasons.append((index, end))
        index = end
    # A year stands next to its season, as in "Spring of 1901" and 1901年春. Other numbers may name the game.
    for index, number in numbers.items():
        beside = any(start - 3 <= index <= end + 1 for start, end in seasons[:4])
        if len(number) == 4 if not seasons else beside and len(number) > 1:
            heading.years.add(number)
        elif not seasons and "game" not in (atom.text for atom in atoms[max(index - 2, 0) : index]):
            heading.unknown += 1
    if (
        not heading.powers and not heading.seasons
    ):  # A flag beside a name is an ornament. Alone, it is unread.
        heading.unknown += ornaments
    return heading
