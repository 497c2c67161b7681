"""Reading an order as people write it: atoms, tokens, readings by the grammar, then one meaning."""

from tabletop_rules._common.errors import OrderError, language
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._notation.parser.atoms import Atom, atoms_of
from tabletop_rules.diplomacy._notation.parser.diagnosis import Diagnosis
from tabletop_rules.diplomacy._notation.parser.grammar import readings_of
from tabletop_rules.diplomacy._notation.parser.lexicon import Lexicon
from tabletop_rules.diplomacy._notation.parser.meaning import Doubt, Meaning, settle
from tabletop_rules.diplomacy._notation.parser.phrases import PHRASES, quoted
from tabletop_rules.diplomacy._notation.parser.remarks import is_harmless, remark_starts, without_comment
from tabletop_rules.diplomacy._notation.parser.tokens import Token, covers, tokens_of

MAX_LENGTH = 1_000


class Parser:
    """Reads text against one position. `power` is who gives the order, if that is known."""

    def __init__(self, state: State, lang: str = "en") -> None:
        self.state, self.lang = state, language(lang)
        self.lexicon = state.map._derive(Lexicon)

    def scan(self, text: str) -> tuple[list[Atom], list[Token]]:
        atoms = atoms_of(text[:MAX_LENGTH])
        return atoms, tokens_of(atoms, self.lexicon, winter=self.state.phase.kind is ADJUSTMENT)

    def knows(self, text: str) -> bool:
        """Whether every word of a text is known."""
        atoms, tokens = self.scan(text)
        return covers(tokens, len(atoms))

    def is_retracted(self, text: str) -> bool:
        """Whether a comment takes back, or is more than a note on, what stands before it."""
        comment = text[len(without_comment(text)) :]
        if comment.startswith("//") and " // " in comment:  # These divide orders; they are no comment.
            return True
        return bool(comment) and any(token.kind == "CANCEL" for token in self.scan(comment)[1])

    def attempt(self, text: str, power: str | None) -> Meaning | Doubt | None:
        """What the text says, or `None` if it is no order."""
        if len(text) > MAX_LENGTH:
            return None
        if self.is_retracted(text):
            return None
        text = without_comment(text)
        if found := self._whole(text, power)[0]:
            return found
        for start in remark_starts(text):
            found, after_verdict = self._whole(text[:start], power)
            if isinstance(found, Doubt):
                return found
            if found and is_harmless(
                text[start:], *self.scan(text[start:]), found.order, self.state, after_verdict
            ):
                return found
        return None

    def _whole(self, text: str, power: str | None) -> tuple[Meaning | Doubt | None, bool]:
        """Also says whether the text ends in a verdict."""
        atoms, tokens = self.scan(text)
        found = settle(readings_of(tokens, len(atoms)), self.state, power)
        return found, any(token.kind == "VERDICT" and token.end == len(atoms) for token in tokens)

    def refusal(self, text: str, doubt: Doubt | None, *, hints: bool = True) -> OrderError:
        """The error for text that `attempt` found no order in, or more than one."""
        if len(text) > MAX_LENGTH:
            message = PHRASES.say("too-long", self.lang, text=quoted(text, self.lang), limit=MAX_LENGTH)
            return OrderError(message, text=text, position=MAX_LENGTH)
        atoms, tokens = self.scan(text if self.is_retracted(text) else without_comment(text))
        if doubt is None:
            return Diagnosis(text, atoms, tokens, self.lexicon, hints, self.lang).error()
        position = atoms[doubt.token.start].start if doubt.token else 0
        question = doubt.question(self.state.map, self.lang)
        message = PHRASES.say("ambiguous", self.lang, text=quoted(text.strip(), self.lang), question=question)
        return OrderError(message, "ambiguous", text=text, position=position, candidates=doubt.candidates)
