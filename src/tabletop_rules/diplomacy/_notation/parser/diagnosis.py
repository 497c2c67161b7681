"""Saying why text is no order, and where."""

import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

import attrs

from tabletop_rules._common.errors import OrderError
from tabletop_rules.diplomacy._notation.parser.atoms import Atom
from tabletop_rules.diplomacy._notation.parser.grammar import order_ends, readings_of
from tabletop_rules.diplomacy._notation.parser.kana import is_hiragana
from tabletop_rules.diplomacy._notation.parser.lexicon import Lexicon, vocabulary
from tabletop_rules.diplomacy._notation.parser.phrases import PHRASES, alternatives, quoted
from tabletop_rules.diplomacy._notation.parser.tokens import Token

_MOVING = {"ARROW", "TO", "GO", "ATTACK", "GO_BY_SEA", "RETREAT"}
_HELPING = {"SUPPORT", "SUPPORT_HOLD", "SUPPORT_MOVE", "CONVOY", "SUPPORT_OF", "CONVOY_OF"}
ACTIONS = _MOVING | _HELPING | {"GOAL", "HOLD", "DISBAND", "BUILD", "WAIVE", "NO_ORDER"}
_PARTICLES = ("SUBJECT", "OBJECT", "MEANS", "GOAL", "SOURCE", "NO")


def _script(atom: Atom) -> str:
    """HIRAGANA, KATAKANA or CJK; nothing for any other character."""
    script = unicodedata.name(atom.text[0], "").replace("-", " ").partition(" ")[0]
    return script if script in ("HIRAGANA", "KATAKANA", "CJK") else ""


@attrs.frozen
class Diagnosis:
    """Text that has no reading. Without `hints`, no time is spent on what may have been meant."""

    text: str
    atoms: Sequence[Atom]
    tokens: Sequence[Token]
    lexicon: Lexicon
    hints: bool
    lang: str = "en"

    def error(self) -> OrderError:
        if not self.atoms:
            return self._at(0, self._say("empty"))
        return self._unknown_word() or self._missing_part() or self._misplaced_word()

    def _say(self, key: str, **slots: str) -> str:
        return PHRASES.say(key, self.lang, **slots)

    def _at(self, index: int, why: str, kind: str = "syntax", candidates: Iterable[str] = ()) -> OrderError:
        ends = [0, *(atom.end for atom in self.atoms[-1:])]
        position = self.atoms[index].start if index < len(self.atoms) else ends[-1]
        message = self._say("unreadable", text=quoted(self.text.strip(), self.lang), why=why)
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

    def _unknown_word(self) -> OrderError | None:
        """An unknown word is a province if the text reads with a place put there."""
        parts = self._unknown_spans()
        if not parts:
            return None
        words = [self._whole_word(*part) for part in parts]
        guesses = [
            Token(kind, *span)
            for span in dict.fromkeys(parts + words)
            for kind in ("PLACE", "SEA", "KANA_PLACE")[: 2 if self.atoms[span[0]].is_latin else 3]
        ]
        start, word = words[0][0], self._written(*words[0])
        shown = quoted(word, self.lang)
        is_an_ending = start > 0 and is_hiragana(word[0]) and _script(self.atoms[start - 1]) == "CJK"
        may_be_a_name = word[0].isalpha() and not is_an_ending
        if not may_be_a_name or not readings_of([*self.tokens, *guesses], len(self.atoms)):
            hint = self._word_hint(word) if self.hints else ""
            return self._at(start, self._say("unknown-word", word=shown, hint=hint))
        near = self._near_provinces(word) if self.hints else []
        names = [self._province(code) for code in near]
        hint = self._say("province-hint", provinces=alternatives(names, self.lang)) if near else ""
        return self._at(start, self._say("unknown-province", word=shown, hint=hint), "unknown-province", near)

    def _word_hint(self, word: str) -> str:
        verbs = [
            verb for kind in sorted(ACTIONS) for verb in vocabulary()["words"].get(kind, ()) if len(verb) > 3
        ]
        known = [*verbs, *map(str.title, self.lexicon.lookups.homes), *self.lexicon.spellings]
        spellings = {name.upper(): name for name in known}
        near = [spellings[name] for name in get_close_matches(word[:60].upper(), spellings, cutoff=0.75)]
        if self.lang == "ja":
            near = [quoted(name, self.lang) for name in near]
        return self._say("word-hint", words=alternatives(near, self.lang)) if near else ""

    def _near_provinces(self, word: str) -> list[str]:
        codes = {name.upper(): code for name, code in self.lexicon.spellings.items()}
        folded = unicodedata.normalize("NFKC", word[:60]).upper()
        return list(dict.fromkeys(codes[name] for name in get_close_matches(folded, codes, n=6)))[:3]

    def _province(self, code: str) -> str:
        names = self.lexicon.lookups.provinces[code].names
        return self._say("province", name=names.in_language(self.lang), code=code)

    def _whole_word(self, start: int, end: int) -> tuple[int, int]:
        """Widen some Japanese characters to the word that they are part of.

        Japanese has no spaces. A word runs on while its script stays the same, or kanji take an ending
        in hiragana. It stops at a known word in kanji, and at a ー that is a dash.
        """
        known = [
            token
            for token in self.tokens
            if token.end - token.start > 1
            and (token.end <= start or token.start >= end)
            and _script(self.atoms[token.start]) != "HIRAGANA"
        ]
        known_ends = {token.end for token in known}
        particles = {token.start for token in self.tokens if token.kind in _PARTICLES}

        def joined(index: int) -> bool:
            scripts = _script(self.atoms[index - 1]), _script(self.atoms[index])
            if self.atoms[index].gap or not all(scripts):
                return False
            return scripts[0] == scripts[1] or (scripts == ("CJK", "HIRAGANA") and index not in particles)

        def is_known(index: int) -> bool:
            return any(token.start <= index < token.end for token in known)

        def ends_word(index: int) -> bool:
            return is_known(index) and _script(self.atoms[index]) != "KATAKANA"

        while start > 0 and joined(start) and not ends_word(start - 1):
            if start - 1 in particles and (start == 1 or is_known(start - 2)):
                break
            if self.atoms[start - 1].text == "ー" and start - 1 in known_ends:  # It is a dash.
                break
            start -= 1
        while end < len(self.atoms) and joined(end) and not ends_word(end):
            if self.atoms[end - 1].text == "ー" and is_known(end):
                break
            end += 1
        return start, end

    def _unknown_spans(self) -> list[tuple[int, int]]:
        """Runs of unknown atoms, with the little words of a name: "Gulf of Mexico", マドリード."""
        kinds: list[set[str]] = [set() for _ in self.atoms]
        for token in self.tokens:
            for index in range(token.start, token.end) if token.kind not in ("NUMBER", "ITEM") else ():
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
        return start, max(
            [end, *(word.end for word in self.tokens if word.kind == "COAST" and word.start == after)]
        )

    def _missing_part(self) -> OrderError | None:
        words = self._words()
        places = [word for word in words if word.kind == "PLACE"]
        if not places:
            return self._at(len(self.atoms), self._say("no-province"))
        bullets = {word.start for word in words if word.kind == "BULLET" and word.start < places[0].start}
        kinds = {word.kind for word in words if word.start not in bullets}
        missing = None
        if not kinds & ACTIONS:
            missing = "no-action"
        elif kinds & {"CONVOY", "CONVOY_OF"} and len(places) < 3:
            missing = "short-convoy"
        elif kinds & _HELPING and len(places) < 2:
            missing = "short-support"
        elif kinds & _HELPING and kinds & _MOVING and len(places) < 3:
            missing = "short-move-support"
        elif kinds & {*_MOVING, "GOAL"} and len(places) < 2 and not kinds & {"BUILD", "DISBAND", "HOLD"}:
            missing = "short-move"
        return self._at(len(self.atoms), self._say(missing)) if missing else None

    def _misplaced_word(self) -> OrderError:
        for end in order_ends(self.tokens, len(self.atoms)):
            if end < len(self.atoms):
                rest = quoted(self._written(end, len(self.atoms)), self.lang)
                return self._at(end, self._say("left-over", rest=rest))
        return self._at(0, self._say("no-order"))
