"""The parser as a sheet uses it: it remembers text that comes again, and stops at a limit of work."""

from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._notation.parser.atoms import Atom
from tabletop_rules.diplomacy._notation.parser.diagnosis import ACTIONS, Diagnosis
from tabletop_rules.diplomacy._notation.parser.grammar import readings_of
from tabletop_rules.diplomacy._notation.parser.meaning import Doubt, Meaning
from tabletop_rules.diplomacy._notation.parser.parser import MAX_LENGTH, Parser
from tabletop_rules.diplomacy._notation.parser.tokens import Token
from tabletop_rules.diplomacy._notation.reading import read_if_canonical
from tabletop_rules.diplomacy._notation.sheets.findings import LimitReached

# Work is counted in bytes scanned. This much is about 4,000 distinct orders in English words.
# A large map gets more for each of its units.
_MAX_WORK, _WORK_FOR_A_UNIT = 160_000, 200
# Text that is not an order costs more, as every reading of it is tried.
_COST_OF_A_SCAN, _COST_OF_A_FAILURE = 10, 3


class Scanner(Parser):
    def __init__(self, state: State, lang: str) -> None:
        super().__init__(state, lang)
        self._scans: dict[str, tuple[list[Atom], list[Token]]] = {}
        self._meanings: dict[tuple[str, str | None], Meaning | Doubt | None] = {}
        self._work_left = _MAX_WORK + _WORK_FOR_A_UNIT * len(state._units)

    def spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise LimitReached("work limit")

    def scan(self, text: str) -> tuple[list[Atom], list[Token]]:
        if text not in self._scans:
            self.spend(len(text[:MAX_LENGTH].encode(errors="replace")) + _COST_OF_A_SCAN)
            self._scans[text] = super().scan(text)
        return self._scans[text]

    def read(self, text: str, power: str | None) -> Meaning | Doubt | None:
        if (text, power) not in self._meanings:
            order = read_if_canonical(text, self.state, power)
            meaning = self._meanings[text, power] = Meaning(order) if order else super().read(text, power)
            if not isinstance(meaning, Meaning):
                self.spend(min(len(text), MAX_LENGTH) * _COST_OF_A_FAILURE)
        return self._meanings[text, power]

    def places(self, text: str) -> list[Token]:
        """The names of places in a text, from left to right, each at its full length."""
        places: list[Token] = []
        for token in sorted(self.scan(text)[1], key=lambda token: (token.start, -token.end)):
            if token.kind == "PLACE" and (not places or token.start >= places[-1].end):
                places.append(token)
        return places

    def is_only(self, kind: str, text: str) -> tuple[str, ...]:
        """The values of a text that is one word of this kind, such as a POWER. Empty for any other text."""
        atoms, tokens = self.scan(text)
        whole = (token for token in tokens if token[:3] == (kind, 0, len(atoms)))
        return next((token.values or (kind,) for token in whole), ())

    def is_a_result(self, text: str, *, or_part: bool = True) -> bool:
        """Whether a text is what a site prints after an order."""
        self.spend(5)
        atoms, tokens = self.scan(text)
        return bool(readings_of(tokens, len(atoms), "results" if or_part else "result"))

    def tries_an_order(self, text: str) -> bool:
        """Whether unread text looks like a faulty order rather than like talk. Either is a problem."""
        if len(text) > MAX_LENGTH:
            return True
        atoms, tokens = self.scan(text)
        known = {index for token in tokens for index in range(token.start, token.end)}
        unknown = [atom for index, atom in enumerate(atoms) if index not in known]
        first = max((token.end for token in tokens if token[:2] == ("BULLET", 0)), default=0)
        places, kinds = self.places(text), self.kinds(text)
        opens_with_a_type = any(token[:2] == ("TYPE", first) for token in tokens)
        if opens_with_a_type and places and places[0].start <= first + 2 and len(unknown) <= 3:
            return True
        acts = not ACTIONS.isdisjoint(kinds)
        if not unknown:
            return (
                len(places) > 1
                or (bool(places) and (acts or "TYPE" in kinds))
                or (acts and opens_with_a_type)
            )
        if not acts or not (places or "TYPE" in kinds) or sum(atom.is_latin for atom in unknown) > 2:
            return False
        if len(unknown) == 1 and len(places) > 1:
            return True
        # Among names with capitals, a word without one is no misspelt name.
        has_capitals = any(text[atoms[place.start].start].isupper() for place in places)
        if has_capitals and any(text[atom.start].islower() for atom in unknown):
            return False
        return Diagnosis(text, atoms, tokens, self.lexicon, False).error().kind == "unknown-province"
