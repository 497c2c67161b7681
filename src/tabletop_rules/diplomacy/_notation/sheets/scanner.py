"""The parser as a sheet uses it: it remembers text that comes again, and stops at a limit of work."""

import re
from difflib import get_close_matches

from tabletop_rules.diplomacy._model.orders import Hold, Move
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._notation.parser.atoms import Atom
from tabletop_rules.diplomacy._notation.parser.cues import Cues
from tabletop_rules.diplomacy._notation.parser.meaning import Meaning
from tabletop_rules.diplomacy._notation.parser.parser import MAX_LENGTH, Attempt, Parsed, Parser
from tabletop_rules.diplomacy._notation.parser.remarks import ACTIONS, Remark
from tabletop_rules.diplomacy._notation.parser.tokens import Token
from tabletop_rules.diplomacy._notation.reading import read_if_canonical
from tabletop_rules.diplomacy._notation.sheets.findings import LimitReached

# Work is counted in bytes scanned. This much is about 4,000 distinct orders in English words.
# A large map gets more for each of its units.
_MAX_WORK, _WORK_FOR_A_UNIT = 200_000, 200
# Text that is not an order costs more, as every reading of it is tried.
_COST_OF_A_SCAN, _COST_OF_A_FAILURE = 10, 4


class Scanner(Parser):
    def __init__(self, state: State, lang: str) -> None:
        super().__init__(state, lang)
        self._scans: dict[str, tuple[list[Atom], list[Token]]] = {}
        self._attempts: dict[tuple[str, str | None], Attempt] = {}
        self.start_next_step()

    def spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise LimitReached("work limit")

    def start_next_step(self) -> None:
        """Each step of the reading has the whole limit."""
        self._work_left = _MAX_WORK + _WORK_FOR_A_UNIT * len(self.state._units)

    def scan(self, text: str) -> tuple[list[Atom], list[Token]]:
        if text not in self._scans:
            self.spend(len(text[:MAX_LENGTH].encode(errors="replace")) + _COST_OF_A_SCAN)
            self._scans[text] = super().scan(text)
        return self._scans[text]

    def attempt(self, text: str, power: str | None) -> Attempt:
        if (text, power) not in self._attempts:
            order = read_if_canonical(text, self.state, power)
            found = Parsed(Meaning(order)) if order else super().attempt(text, power)
            self._attempts[text, power] = found
            if not isinstance(found, Parsed):
                self.spend(min(len(text), MAX_LENGTH) * _COST_OF_A_FAILURE)
        return self._attempts[text, power]

    def checks_later(self, remark: Remark) -> bool:
        is_in_brackets = remark.text[0] in "(（" and isinstance(remark.order, Move | Hold)
        supporters = [province for province, is_support in remark.implied_orders() if is_support]
        return is_in_brackets and bool(supporters) and all(map(self.state._units.__contains__, supporters))

    def kinds(self, text: str) -> set[str]:
        return {token.kind for token in self.scan(text)[1]}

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

    def tries_an_order(self, text: str) -> bool:
        """Whether a text looks like an order, readable or not, rather than like talk."""
        if len(text) > MAX_LENGTH:
            return True
        atoms, tokens = self.scan(text)
        bullets = {index for token in tokens if token.kind == "BULLET" for index in range(*token[1:3])}
        first = next((index for index in range(len(atoms)) if index not in bullets), len(atoms))
        length = len(Cues(text).words)
        places = self.places(text)
        opening = {token.kind for token in tokens if token.start == first}
        actions = {token.start for token in tokens if token.kind in ACTIONS and token.start >= first}
        if not places:
            starts_like_one = opening & {"BUILD", "DISBAND", "WAIVE", "RETREAT", "HOLD", "SUPPORT", "CONVOY"}
            return (length <= 3 and bool(starts_like_one)) or (
                length <= 8
                and bool(actions)
                and ("TYPE" in opening or "→" in text or self._has_a_misspelt_place(text))
            )
        known = {index for token in tokens for index in range(token.start, token.end)}
        if (
            length <= 2
            or "→" in text[:20]
            or (actions and len(known) >= 0.75 * len(atoms) and "POWER" not in self.kinds(text))
        ):
            return True
        if len(places) > 1 and length <= 6:
            return True
        types = [token for token in tokens if token.kind == "TYPE"]
        for place in places:
            has_type = any(
                0 <= place.start - token.end <= 1 or 0 <= token.start - place.end <= 1 for token in types
            )
            is_first = place.start <= first + 2 * has_type
            if (is_first and has_type) or (
                place.end in actions and (is_first or has_type or len(places) > 1)
            ):
                return True
        return False

    def _has_a_misspelt_place(self, text: str) -> bool:
        self.spend(200)
        words = re.findall(r"[A-Za-z]{4,}|[ァ-ー]{3,}", text)[:3]
        return any(
            get_close_matches(word.title(), self.lexicon.spellings, n=1, cutoff=0.78) for word in words
        )
