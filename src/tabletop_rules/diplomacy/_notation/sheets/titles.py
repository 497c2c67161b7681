"""What a title says: whose orders follow, for which phase, and under which verb."""

import re
from collections.abc import Sequence

import attrs

from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, RETREAT, PhaseKind, Season
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._notation.parser.atoms import Atom
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner

_PHASE_CODE = re.compile(r"(s|f|w|spring|fall|winter)(\d{4}|\d{2}|\d{1,3}(?=[mra]))([mra]?)")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]")
_SEASONS = {"SPRING": Season.SPRING, "SUMMER": Season.SPRING, "FALL": Season.FALL, "WINTER": Season.WINTER}
# Before a year, these are DAIDE's seasons. Anywhere else, AUT is Austria and WIN a word.
_SHORT_SEASONS = {
    "spr": ["SPRING"],
    "sum": ["SUMMER"],
    "fal": ["FALL"],
    "aut": ["FALL", "RETREAT"],
    "win": ["WINTER"],
}
_VERBS = {"BUILD", "DISBAND", "HOLD"}
_SUBJECTS = {"POWER", "ORDERS", "TOPIC", "GROUP", *_SEASONS, *_VERBS, *PhaseKind.__members__}


@attrs.define
class Title:
    """The words of a title. `classes` are those of vocabulary.yaml, and `unknown` counts other atoms."""

    powers: list[str] = attrs.Factory(list)
    seasons: set[Season] = attrs.Factory(set)
    years: set[str] = attrs.Factory(set)
    kinds: set[PhaseKind] = attrs.Factory(set)
    classes: set[str] = attrs.Factory(set)
    unknown: int = 0
    opens_with_a_power: bool = False

    @property
    def is_understood(self) -> bool:
        has_a_subject = bool(self.years or self.classes & _SUBJECTS)
        return has_a_subject and not self.unknown and len(set(self.powers)) <= 1

    @property
    def verb(self) -> str:
        """The one action that the units listed under it share, as under "Builds:"."""
        verbs = self.classes & _VERBS
        return verbs.pop() if len(verbs) == 1 else ""

    def fits(self, state: State) -> bool:
        """Only what the title says is compared. Some sites count the builds as part of the autumn."""
        phase, seasons = state.phase, self.seasons
        if ADJUSTMENT in self.kinds and phase.kind is ADJUSTMENT:
            seasons = seasons - {Season.FALL}
        this_year = {str(phase.year), f"{phase.year:04}", f"{phase.year % 100:02}"}
        if phase.season is not Season.SPRING:  # Hundred's players call the autumn of 1425 "1430".
            this_year.add(str(phase.year + state.map.year_step // 2))
        return (
            seasons <= {phase.season}
            and (not self.kinds or phase.kind in self.kinds)
            and self.years <= this_year
        )


def read_title(text: str, scanner: Scanner) -> Title:
    """The powers, the phase and the other words of a title that any text has."""
    if len(text) > 200:
        return Title(unknown=len(text))
    atoms, title, index = scanner.scan(text)[0], Title(), 0
    while index < len(atoms):
        end, meanings = _word_at(atoms, index, scanner)
        word = atoms[index].text
        if code := _PHASE_CODE.fullmatch(word):
            title.seasons.add(Season(code[1][0].upper()))
            title.years.add(code[2])
            title.kinds.update(map(PhaseKind, code[3].upper()))
        elif word.isascii() and word.isdigit():
            before = [atom.text for atom in atoms[max(index - 2, 0) : index] if atom.text != "#"]
            is_a_count = len(word) == 1 and title.verb  # "Builds (2)"
            if before[-1:] != ["game"] and not is_a_count:
                is_a_year = len(word) == 4 or (len(word) > 1 and bool(title.seasons))
                if scanner.state.map.first_year < 1000:  # "Spring 1" and "1年春"
                    is_a_year |= bool(title.seasons) or "年" in [
                        atom.text[0] for atom in atoms[end : end + 1]
                    ]
                title.years.update([word] * is_a_year)
                title.unknown += not is_a_year
        elif not meanings and not _FLAG.fullmatch(word):
            title.unknown += 1
        title.opens_with_a_power |= "POWER" in meanings and not title.unknown
        title.classes.update(meanings)
        title.powers += meanings.get("POWER", ())
        title.kinds.update(PhaseKind[kind] for kind in meanings if kind in PhaseKind.__members__)
        title.kinds.update([RETREAT] * ("SUMMER" in meanings))
        title.seasons.update(_SEASONS[kind] for kind in meanings if kind in _SEASONS)
        index = end
    # Without the marks of a heading, "Fleet" may be the end of the order above.
    title.unknown += "GROUP" in title.classes and not re.search(r"[:：】]|\*\*", text)
    return title


def _word_at(atoms: Sequence[Atom], index: int, scanner: Scanner) -> tuple[int, dict[str, tuple[str, ...]]]:
    """The end and the classes of the longest word of a title that starts at an atom."""
    word, following = atoms[index].text, atoms[index + 1 : index + 2]
    is_austria = word == "aut" and "(" not in atoms[index].gap
    if word in _SHORT_SEASONS and following and following[0].text.isdigit() and not is_austria:
        return index + 1, dict.fromkeys(_SHORT_SEASONS[word], ())
    matches = scanner.lexicon.titles.matches(atoms, index)
    words = [(end, dict(meanings)) for end, meanings in matches if meanings.keys() & {*_SUBJECTS, "FILLER"}]
    return max(words, key=lambda match: match[0], default=(index + 1, {}))
