"""Reading an order as people write it: atoms, tokens, readings by the grammar, then one meaning."""

from typing import NamedTuple

from tabletop_rules._common.errors import OrderError, language
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._notation.parser.atoms import Atom, atoms_of
from tabletop_rules.diplomacy._notation.parser.cues import simplified
from tabletop_rules.diplomacy._notation.parser.diagnosis import Diagnosis
from tabletop_rules.diplomacy._notation.parser.grammar import Reading, readings_of
from tabletop_rules.diplomacy._notation.parser.lexicon import Lexicon
from tabletop_rules.diplomacy._notation.parser.meaning import Completed, Doubt, Meaning, settle
from tabletop_rules.diplomacy._notation.parser.phrases import PHRASES, quoted
from tabletop_rules.diplomacy._notation.parser.remarks import Kind, Objection, Remark
from tabletop_rules.diplomacy._notation.parser.tails import (
    UNTICKED_BOX,
    comment_start,
    remark_starts,
    result_start,
)
from tabletop_rules.diplomacy._notation.parser.tokens import Token, covers, tokens_of

MAX_LENGTH = 1_000
# A text's readings do not depend on the position, so each map remembers this many, in about 20 MB at most.
MAX_REMEMBERED, _LONGEST_REMEMBERED = 10_000, 200


def _remembered_readings(_: Map) -> dict[tuple[str, bool], list[Reading]]:
    """By text, and by whether it is winter, which gives some words another meaning."""
    return {}


class Parsed(NamedTuple):
    """An order, with the free text beside it that was passed over."""

    meaning: Meaning
    remarks: tuple[Remark, ...] = ()

    @property
    def order(self) -> Order:
        return self.meaning.order


#: What a text is: one order, several possible ones, an order that its remark puts in doubt, or none.
Attempt = Parsed | Doubt | Objection | None


class Parser:
    """Reads text against one position. `power` is who gives the order, if that is known."""

    def __init__(self, state: State, lang: str = "en") -> None:
        self.state, self.lang = state, language(lang)
        self.lexicon = state.map._derive(Lexicon)
        self._remembered = state.map._derive(_remembered_readings)

    def scan(self, text: str) -> tuple[list[Atom], list[Token]]:
        atoms = atoms_of(text[:MAX_LENGTH])
        return atoms, tokens_of(atoms, self.lexicon, winter=self.state.phase.kind is ADJUSTMENT)

    def knows(self, text: str) -> bool:
        """Whether every word of a text is known."""
        atoms, tokens = self.scan(text)
        return covers(tokens, len(atoms))

    def attempt(self, text: str, power: str | None) -> Attempt:
        if len(text) > MAX_LENGTH:
            return None
        order_text, tails = self.split_tails(text)
        found = self._with_inline_remarks(order_text, power)
        for tail, kind in tails:
            found = self.add_remark(found, tail, kind)
        if isinstance(found, Parsed) and (box := UNTICKED_BOX.search(text)):
            return Objection("unticked", box[0].lstrip("-+*•・> "), text)
        return found

    def has_one_reading(self, text: str) -> bool:
        """Whether a text just read has no remark, and no name or role that the board had to settle."""
        readings = self._remembered.get((text, self.state.phase.kind is ADJUSTMENT), ())
        tokens = [token for reading in readings for token in reading.slots.values()]
        distinct = {
            (marks, frozenset((slot, token.values) for slot, token in slots.items()))
            for marks, slots in readings
        }
        return len(distinct) == 1 and all(len(token.values) == 1 and not token.also for token in tokens)

    def split_tails(self, text: str) -> tuple[str, list[tuple[str, Kind]]]:
        """Cut off the pasted result and the comment that may end a line."""
        comment = comment_start(text)
        result = result_start(text[:comment], self.state) if comment <= MAX_LENGTH else comment
        tails = [(text[result:comment], Kind.RESULT), (text[comment:], Kind.COMMENT)]
        return text[:result], [(tail, kind) for tail, kind in tails if tail]

    def add_remark(self, found: Attempt, text: str, kind: Kind) -> Attempt:
        """The order with one more remark, if that is harmless."""
        if not isinstance(found, Parsed):
            return found
        if len(text) > MAX_LENGTH:
            return None
        remark = Remark(text, *self.scan(text), found.order, self.state, kind)
        return remark.objection() or found._replace(remarks=(*found.remarks, remark))

    def _with_inline_remarks(self, text: str, power: str | None, most: int = 2) -> Attempt:
        """The whole text as an order if it is one, or else an order with up to `most` remarks."""
        if whole := self._whole(text, power):
            is_a_label = _is_completed(whole) and text.rstrip(" *_").endswith((":", "："))  # "Disband:"
            return None if is_a_label else whole
        for start in remark_starts(text) if most else ():
            before, rest = text[:start], text[start:]
            found = self._with_inline_remarks(before, power, most - 1 if rest[0] in "(（[" else 0)
            if isinstance(found, Doubt | Objection):
                return found
            if found is None or _is_completed(found):  # "Disband (none)" orders nothing.
                continue
            if (repeated := self._whole(rest, power)) and repeated == found:
                return found  # The order is said twice, as in "A Par - Bur (Paris to Burgundy)".
            kind = Kind.RESULT if self._ends_in_a_verdict(before) else Kind.REMARK
            remark = Remark(rest, *self.scan(rest), found.order, self.state, kind)
            if not remark.is_more_of_the_order() or self.checks_later(remark):
                return self.add_remark(found, rest, kind)
        return None

    def checks_later(self, remark: Remark) -> bool:
        """Whether the caller will check a remark such as "(Mar supports)" against the other orders."""
        return False

    def _whole(self, text: str, power: str | None) -> Parsed | Doubt | None:
        key = text, self.state.phase.kind is ADJUSTMENT
        remembered = self._remembered
        if (readings := remembered.get(key)) is None:
            atoms, tokens = self.scan(text)
            readings = readings_of(tokens, len(atoms))
            if len(remembered) >= MAX_REMEMBERED:
                remembered.clear()
            if len(text) <= _LONGEST_REMEMBERED:
                remembered[key] = readings
        found = settle(readings, self.state, power)
        return Parsed(found) if isinstance(found, Meaning) else found

    def _ends_in_a_verdict(self, text: str) -> bool:
        atoms, tokens = self.scan(text)
        return any(token.kind == "VERDICT" and token.end == len(atoms) for token in tokens)

    def refusal(self, text: str, found: Doubt | Objection | None, *, hints: bool = True) -> OrderError:
        """The error for text in which `attempt` did not find exactly one order."""
        shown = quoted(text.strip(), self.lang)
        if len(text) > MAX_LENGTH:
            message = PHRASES.say("too-long", self.lang, text=shown, limit=MAX_LENGTH)
            return OrderError(message, text=text, position=MAX_LENGTH)
        if isinstance(found, Objection):
            start = max(text.rfind(found.remark), 0)
            position = min(start + max(simplified(found.remark).find(simplified(found.word)), 0), len(text))
            why = PHRASES.say(found.why, self.lang, word=quoted(found.word, self.lang))
            return OrderError(
                PHRASES.say("unreadable", self.lang, text=shown, why=why), text=text, position=position
            )
        atoms, tokens = self.scan(self.split_tails(text)[0])
        if found is None:
            return Diagnosis(text, atoms, tokens, self.lexicon, hints, self.lang).error()
        position = atoms[found.token.start].start if found.token and found.token.start < len(atoms) else 0
        question = found.question(self.state.map, self.lang)
        message = PHRASES.say("ambiguous", self.lang, text=shown, question=question)
        return OrderError(message, "ambiguous", text=text, position=position, candidates=found.candidates)


def _is_completed(found: Attempt) -> bool:
    """Whether the board had to supply the unit or the action. Such text could as well be a heading."""
    return isinstance(found, Parsed) and isinstance(found.meaning, Completed)
