"""Saying why text is no order, and where."""

import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

import attrs

from tabletop_rules._common.errors import OrderError, did_you_mean, listing, quote
from tabletop_rules.diplomacy._notation.parser.atoms import Atom
from tabletop_rules.diplomacy._notation.parser.grammar import readings_of
from tabletop_rules.diplomacy._notation.parser.lexicon import Lexicon, vocabulary
from tabletop_rules.diplomacy._notation.parser.tokens import Token

_MOVING = {"ARROW", "TO", "GO", "ATTACK", "GO_BY_SEA", "RETREAT"}
_HELPING = {"SUPPORT", "SUPPORT_HOLD", "SUPPORT_MOVE", "CONVOY"}
_ACTIONS = _MOVING | _HELPING | {"GOAL", "HOLD", "DISBAND", "BUILD", "WAIVE"}
_HEDGES = {
    "NEGATION": "is a negation; write what the unit does",
    "CANCEL": "takes an order back; write only the order that counts",
    "CONDITION": "makes the order uncertain; write the one thing that the unit does",
}
# How many atoms are searched for an order that ends before its text does.
_LONGEST_ORDER = 40


@attrs.frozen
class Diagnosis:
    """Text that has no reading. Without `hints`, no time is spent on what may have been meant."""

    text: str
    atoms: Sequence[Atom]
    tokens: Sequence[Token]
    lexicon: Lexicon
    hints: bool

    def error(self) -> OrderError:
        if not self.atoms:
            return self._at(0, "there is no order in it")
        return self._hedge() or self._unknown_word() or self._missing_part() or self._misplaced_word()

    def _at(self, index: int, why: str, kind: str = "syntax", candidates: Iterable[str] = ()) -> OrderError:
        ends = [0, *(atom.end for atom in self.atoms[-1:])]
        position = self.atoms[index].start if index < len(self.atoms) else ends[-1]
        message = f"cannot read {quote(self.text.strip())}: {why}"
        return OrderError(message, kind, text=self.text, position=position, candidates=candidates)

    def _written(self, start: int, end: int) -> str:
        return self.text[self.atoms[start].start : self.atoms[end - 1].end]

    def _words(self) -> list[Token]:
        """From left to right, the tokens of the longest word at each point."""
        words: list[Token] = []
        for token in sorted(self.tokens, key=lambda token: (token.start, -token.end)):
            if not words or token.start >= words[-1].end or token[1:3] == words[-1][1:3]:
                words.append(token)
        return words

    def _hedge(self) -> OrderError | None:
        for word in self.tokens:
            if word.kind in _HEDGES and not self._in_a_place(word.start):
                return self._at(
                    word.start, f"{quote(self._written(word.start, word.end))} {_HEDGES[word.kind]}"
                )
        return None

    def _unknown_word(self) -> OrderError | None:
        """An unknown word is a province if the text reads with a place put there."""
        spans = self._unknown_spans()
        if not spans:
            return None
        start, end = spans[0]
        guesses = [
            Token(kind, *span)
            for span in spans
            for kind in ("PLACE", "SEA", "KANA_PLACE")[: 2 if self.atoms[span[0]].is_latin else 3]
        ]
        word = self._written(start, end)
        if not word[0].isalpha() or not readings_of([*self.tokens, *guesses], len(self.atoms)):
            verbs = [it for kind in sorted(_ACTIONS) for it in vocabulary()["words"][kind] if len(it) > 3]
            hint = (
                did_you_mean(
                    word, [*verbs, *map(str.title, self.lexicon.lookups.homes), *self.lexicon.spellings], 0.75
                )
                if self.hints
                else ""
            )
            return self._at(start, f"{quote(word)} is no part of an order{hint}")
        spellings = (
            {name.upper(): code for name, code in self.lexicon.spellings.items()} if self.hints else {}
        )
        folded = unicodedata.normalize("NFKC", word[:60]).upper()
        near = list(dict.fromkeys(spellings[it] for it in get_close_matches(folded, spellings, n=6)))[:3]
        names = [f"{self.lexicon.lookups.provinces[code].names.name} ({code})" for code in near]
        hint = f"; did you mean {listing(names, 'or')}?" if near else ""
        return self._at(start, f"unknown province {quote(word)}{hint}", "unknown-province", near)

    def _unknown_spans(self) -> list[tuple[int, int]]:
        """Runs of unknown atoms, with the little words of a name: "Gulf of Mexico", マドリード."""
        kinds: list[set[str]] = [set() for _ in self.atoms]
        for token in self.tokens:
            for index in range(token.start, token.end):
                kinds[index].add(token.kind)
        spans: list[tuple[int, int]] = []
        for index, atom in enumerate(self.atoms):
            joins = bool(spans) and spans[-1][1] == index and not atom.gap.strip()
            little = kinds[index] <= {"OF", "SEA_WORD", "COMPASS"} or atom.text in "ーヘ"
            if joins and little and self.atoms[index - 1].is_latin == atom.is_latin:
                spans[-1] = spans[-1][0], index + 1
            elif not kinds[index] or (
                kinds[index] == {"COMPASS"} and not atom.is_latin and not self._in_a_place(index)
            ):
                spans.append((index, index + 1))
        # The slash of "Xyz/nc" is not a second unknown word.
        return [
            self._with_coast(span) for span in spans if self.atoms[span[0]].text != "/" or span == spans[0]
        ]

    def _in_a_place(self, index: int) -> bool:
        return any(token.kind == "PLACE" and token.start <= index < token.end for token in self.tokens)

    def _with_coast(self, span: tuple[int, int]) -> tuple[int, int]:
        start, end = span
        after = end + (end < len(self.atoms) and self.atoms[end].text == "/")
        return start, max([end, *(it.end for it in self.tokens if it.kind == "COAST" and it.start == after)])

    def _missing_part(self) -> OrderError | None:
        words = self._words()
        places = [word for word in words if word.kind == "PLACE"]
        if not places:
            return self._at(len(self.atoms), "it names no province")
        bullets = {word.start for word in words if word.kind == "BULLET" and word.start < places[0].start}
        kinds = {word.kind for word in words if word.start not in bullets}
        missing = None
        if not kinds & _ACTIONS:
            missing = "it names no action, such as a hold or a move"
        elif "CONVOY" in kinds and len(places) < 3:
            missing = "a convoy names the fleet, the army and the army's destination"
        elif kinds & _HELPING and len(places) < 2:
            missing = "a support names the unit that it supports"
        elif kinds & _HELPING and kinds & _MOVING and len(places) < 3:
            missing = "a support for a move names the unit that moves and its destination"
        elif kinds & {*_MOVING, "GOAL"} and len(places) < 2 and not kinds & {"BUILD", "DISBAND", "HOLD"}:
            missing = "a move names both the unit and its destination"
        return self._at(len(self.atoms), missing) if missing else None

    def _misplaced_word(self) -> OrderError:
        for end in range(min(len(self.atoms) - 1, _LONGEST_ORDER), 0, -1) if self.hints else ():
            if readings_of([token for token in self.tokens if token.end <= end], end):
                rest = quote(self._written(end, len(self.atoms)))
                return self._at(end, f"{rest} is left over after the order")
        return self._at(0, "its words do not make an order, such as 'A MAR S A PAR - BUR'")
