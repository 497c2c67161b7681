"""Reading an order as people write it: atoms, tokens, readings by the grammar, then one meaning."""

import re
from typing import NamedTuple

from tabletop_rules._common.errors import OrderError, language
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.orders import Hold, Move, Order, SupportHold
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import ARMY
from tabletop_rules.diplomacy._notation.parser.atoms import Atom, atoms_of
from tabletop_rules.diplomacy._notation.parser.diagnosis import Diagnosis
from tabletop_rules.diplomacy._notation.parser.grammar import Reading, order_ends, readings_of
from tabletop_rules.diplomacy._notation.parser.lexicon import Lexicon
from tabletop_rules.diplomacy._notation.parser.meaning import Completed, Doubt, Meaning, settle
from tabletop_rules.diplomacy._notation.parser.phrases import PHRASES, quoted
from tabletop_rules.diplomacy._notation.parser.tokens import Token, covers, tokens_of

MAX_LENGTH = 1_000
# A text's readings do not depend on the position, so each map remembers this many, in about 20 MB at most.
MAX_REMEMBERED, _LONGEST_REMEMBERED = 10_000, 200
# Free text is looked for at so many places, from the end of the longest order backwards.
_MOST_ENDS = 6
_GLOSS = re.compile(r"[(（][^()（）]*[)）][\s.。]*\Z")
_CLOSING_MARKS = re.compile(r"""[)）\]」*_`"'”.。]*""")
_OPEN_BRACKET = re.compile(r"\w.*[(（\[【][^)）\]】]*\Z")
_ONE_MORE_PLACE = re.compile(r"\s*(?:[-–—=>→]+|to\b)\s*\w{0,15}[\s.]*(?:\Z|[(（/])")


def _remembered_readings(_: Map) -> dict[tuple[str, bool], list[Reading]]:
    """By text, and by whether it is winter, which gives some words another meaning."""
    return {}


class Found(NamedTuple):
    """An order at `start:end` of a text. The rest is free text."""

    meaning: Meaning | Doubt
    start: int
    end: int
    #: Whether words follow it with no bracket, dash or the like between, as they do in a sentence.
    runs_on: bool


class Parser:
    """Reads text against one position. `power` is who gives the order, if that is known."""

    def __init__(self, state: State, lang: str = "en") -> None:
        self.state, self.lang = state, language(lang)
        self.lexicon = state.map._derive(Lexicon)
        self._remembered = state.map._derive(_remembered_readings)

    def scan(self, text: str) -> tuple[list[Atom], list[Token]]:
        atoms = atoms_of(text[:MAX_LENGTH])
        return atoms, tokens_of(atoms, self.lexicon, winter=self.state.phase.kind is ADJUSTMENT)

    def kinds(self, text: str) -> set[str]:
        return {token.kind for token in self.scan(text)[1]}

    def knows(self, text: str) -> bool:
        """Whether every word of a text is known."""
        atoms, tokens = self.scan(text)
        return covers(tokens, len(atoms))

    def read(self, text: str, power: str | None) -> Meaning | Doubt | None:
        """What a text means if all of it is one order, perhaps said again in brackets."""
        if len(text) > MAX_LENGTH:
            return None
        meaning = self._settled(text, power)
        if meaning is None and (gloss := _GLOSS.search(text)):
            meaning = self._settled(text[: gloss.start()], power)
            return meaning if meaning == self._settled(gloss[0], power) else None
        return meaning

    def find(self, text: str, power: str | None) -> Found | None:
        """The order that a text opens with, perhaps after symbols, if `read` found more than an order."""
        if len(text) > MAX_LENGTH:
            return None
        first_word = next((atom.start for atom in self.scan(text)[0] if atom.is_a_word), 0)
        for start in dict.fromkeys([0, first_word]):
            found = self._opening(text[start:], power)
            if found and not (start and isinstance(found.meaning, Completed)):  # "-A Mos" is no build.
                return found._replace(start=start, end=start + found.end)
        return None

    def _opening(self, text: str, power: str | None) -> Found | None:
        """Of the ways to end the longest order, the last that sets it off from what follows, if one does."""
        atoms, tokens = self.scan(text)
        found: list[Found] = []
        for index in order_ends(tokens, len(atoms))[:_MOST_ENDS]:
            marks = _CLOSING_MARKS.match(text, atoms[index - 1].end)
            end = marks.end() if marks and index < len(atoms) else len(text)
            runs_on = index < len(atoms) and atoms[index].is_a_word and not atoms[index].gap.strip(" *_`")
            if not _OPEN_BRACKET.search(text, 0, end) and (meaning := self._settled(text[:end], power)):
                if runs_on and not found and not atoms[index].gap and not atoms[index].is_latin:
                    return None  # It ends inside a word, as in 移動しない.
                found.append(Found(meaning, 0, end, runs_on))
        if not found:
            return None
        best = next(
            (each for each in found if each.meaning == found[0].meaning and not each.runs_on), found[0]
        )
        if isinstance(best.meaning, Completed) and (
            best.runs_on or "PLACE" not in self.kinds(text[: best.end])
        ):
            return None
        is_untyped = not any(
            token.kind == "TYPE" and token.start < 3 and token.values != ("any",) for token in tokens
        )
        if best.runs_on and is_untyped and isinstance(best.meaning[0], Hold | SupportHold):
            return None  # "Paris holds the key" is only talk.
        return None if self._goes_on(best.meaning, text[best.end :]) else best

    def _goes_on(self, meaning: Meaning | Doubt, rest: str) -> bool:
        """Whether the rest is more of an order that cannot be read, as in "A Mar S A Par - Burgandy"."""
        if (
            isinstance(meaning, Meaning)
            and self._may_be_unfinished(meaning.order)
            and _ONE_MORE_PLACE.match(rest)
        ):
            return True
        return self.knows(rest) and "PLACE" in self.kinds(rest) and not _GLOSS.match(rest.lstrip())

    def _may_be_unfinished(self, order: Order) -> bool:
        if isinstance(order, Move):
            return order.unit.type is ARMY and order.destination in self.state.map._lookups.all_seas
        return isinstance(order, SupportHold)

    def has_one_reading(self, text: str) -> bool:
        """Whether a text just read has no name or role that the board had to settle."""
        readings = self._remembered.get((text, self.state.phase.kind is ADJUSTMENT), ())
        tokens = [token for reading in readings for token in reading.slots.values()]
        distinct = {
            (marks, frozenset((slot, token.values) for slot, token in slots.items()))
            for marks, slots in readings
        }
        return len(distinct) == 1 and all(len(token.values) == 1 and not token.also for token in tokens)

    def _settled(self, text: str, power: str | None) -> Meaning | Doubt | None:
        key = text, self.state.phase.kind is ADJUSTMENT
        remembered = self._remembered
        if (readings := remembered.get(key)) is None:
            atoms, tokens = self.scan(text)
            readings = readings_of(tokens, len(atoms))
            if len(remembered) >= MAX_REMEMBERED:
                remembered.clear()
            if len(text) <= _LONGEST_REMEMBERED:
                remembered[key] = readings
        meaning = settle(readings, self.state, power)
        names_no_unit = isinstance(meaning, Completed) or (
            isinstance(meaning, Meaning) and not meaning.order.unit
        )
        # "Disband:" and "Do not build:" head a list.
        return None if names_no_unit and text.rstrip(" *_").endswith((":", "：")) else meaning

    def refusal(
        self, text: str, power: str | None, *, hints: bool = True, in_a_sheet: bool = False
    ) -> OrderError:
        """The error for text that `read` does not take for exactly one order."""
        shown = quoted(text.strip(), self.lang)
        if len(text) > MAX_LENGTH:
            message = PHRASES.say("too-long", self.lang, text=shown, limit=MAX_LENGTH)
            return OrderError(message, text=text, position=MAX_LENGTH)
        atoms, tokens = self.scan(text)
        if isinstance(doubt := self.read(text, power), Doubt):
            position = atoms[doubt.token.start].start if doubt.token and doubt.token.start < len(atoms) else 0
            question = doubt.question(self.state.map, self.lang)
            message = PHRASES.say("ambiguous", self.lang, text=shown, question=question)
            return OrderError(message, "ambiguous", text=text, position=position, candidates=doubt.candidates)
        if not in_a_sheet and (remark := self._free_text(text, power)):
            message = PHRASES.say("remark", self.lang, text=shown, remark=quoted(remark, self.lang))
            return OrderError(message, "remark", text=text, position=text.rindex(remark))
        return Diagnosis(text, atoms, tokens, self.lexicon, hints, self.lang).error()

    def _free_text(self, text: str, power: str | None) -> str:
        """The text beside an order, or the unknown symbol inside it."""
        if found := self.find(text, power):
            return text[found.end :].strip() or text[: found.start].strip()
        atoms, tokens = self.scan(text)
        known = {index for token in tokens for index in range(token.start, token.end)}
        strays = [atom for index, atom in enumerate(atoms) if index not in known]
        if len(strays) == 1 and not strays[0].is_a_word:
            _, start, end, _ = strays[0]
            return text[start:end] if self.read(f"{text[:start]} {text[end:]}", power) else ""
        return ""
