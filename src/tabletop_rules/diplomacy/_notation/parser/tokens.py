"""Every way to group an order's atoms into words. Where words overlap, the grammar chooses."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy._notation.parser.atoms import Atom
from tabletop_rules.diplomacy._notation.parser.kana import in_katakana, is_hiragana, is_kana, sound_of
from tabletop_rules.diplomacy._notation.parser.lexicon import Lexicon

_LONGEST_NAME = 30
# An x is no letter of a list, as it may cross the item out.
_LIST_LETTER = re.compile("[a-wyz]|[ivx]{2,4}")


class Token(NamedTuple):
    """A word over the atoms `start:end`, with the `values` that it can stand for.

    A province's code has only that province as its value, and any that it is an alias of in `also`.
    """

    kind: str
    start: int
    end: int
    values: tuple[str, ...] = ()
    also: tuple[str, ...] = ()


def tokens_of(atoms: Sequence[Atom], lexicon: Lexicon, winter: bool) -> list[Token]:
    words = _longest_names(list(_words(atoms, lexicon, winter)), atoms)
    words = _with_list_letters(words, atoms)
    words += list(_respelt_names(atoms, words, lexicon))
    places = _Places(atoms, words, lexicon).all()
    tokens = [word for word in words if word.kind != "PLACE"] + places
    for place in places:
        if not lexicon.lookups.all_seas.isdisjoint((*place.values, *place.also)):
            tokens.append(Token("SEA", place.start, place.end))
        if not atoms[place.start].is_latin and {",", "・"}.isdisjoint(atoms[place.start].gap):
            tokens.append(place._replace(kind="KANA_PLACE"))
    return tokens


def covers(tokens: Sequence[Token], length: int) -> bool:
    """Whether each of so many atoms is part of some word."""
    return len({index for token in tokens for index in range(token.start, token.end)}) == length


def _words(atoms: Sequence[Atom], lexicon: Lexicon, winter: bool) -> Iterator[Token]:
    for start, atom in enumerate(atoms):
        if atom.text.isdigit() and _gap(atoms, start + 1).startswith((".", ")", ":", "]")):
            yield from (Token(kind, start, start + 1) for kind in ("BULLET", "ITEM"))
        if atom.text.isdigit():
            yield Token("NUMBER", start, start + 1)
        if atom.text.isdigit() and _gap(atoms, start + 1) == ":" and atoms[start + 1].text.isdigit():
            yield Token("STRENGTHS", start, start + 2)
        if atom.text == "#" and start + 1 < len(atoms) and atoms[start + 1].text.isdigit():
            yield Token("BULLET", start, start + 2)
        if atom.text == "x" and atom.gap.endswith("["):
            yield Token("BULLET", start, start + 1)
        if atom.text == "-" and not atom.gap + _gap(atoms, start + 1):
            yield Token("HYPHEN", start, start + 1)
        if atom.text == "海" and _is_set_apart(atoms, start):  # アンカラ(海)
            yield Token("TYPE", start, start + 1, ("F",))
        for end, meanings in lexicon.orders.matches(atoms, start):
            if "LABEL" in meanings and (
                ":" in _gap(atoms, end) or ":" in _gap(atoms, end + 1) + _gap(atoms, end + 2)
            ):
                yield Token("BULLET", start, end)
            if "DETAIL" in meanings and atom.gap.endswith("(*"):  # The mark of a judge's note.
                yield Token("VERDICT", start, end)
            if "RETREATED" in meanings and "(" in atom.gap:
                yield Token("LATER_RETREAT", start, end)
            for kind, values in meanings.items():
                if kind == "PLACE" and "CODE" in meanings:
                    code = meanings["CODE"]
                    yield Token(kind, start, end, code, tuple(other for other in values if other not in code))
                elif kind == "WINTER":
                    yield from (Token(action, start, end) for action in values if winter)
                elif kind != "CODE":
                    yield Token(kind, start, end, values)
            if "POWER" in meanings and ("PLACE" not in meanings or ":" in _gap(atoms, end)):
                yield Token("NATION", start, end, meanings["POWER"])


def _with_list_letters(words: list[Token], atoms: Sequence[Atom]) -> list[Token]:
    """The c of "c) Mun - Bur" numbers an item of a list. It is no convoy."""
    first = next((index for index, atom in enumerate(atoms) if atom.is_a_word), 0)
    mark = _gap(atoms, first + 1)[:1]
    if mark not in (")", "]", ".") or not _LIST_LETTER.fullmatch(atoms[first].text):
        return words
    kinds = {(word.kind, word.start) for word in words}
    may_be_a_type = mark == "." or bool(atoms[first].gap.strip())  # "F. Bre" and "(F) Bre"
    if may_be_a_type and {("TYPE", first), ("PLACE", first + 1)} <= kinds:
        return words
    others = [word for word in words if word[1:3] != (first, first + 1) or word.kind == "PLACE"]
    return [Token("BULLET", first, first + 1), *others]


def _gap(atoms: Sequence[Atom], index: int) -> str:
    return atoms[index].gap if index < len(atoms) else ""


def _is_set_apart(atoms: Sequence[Atom], index: int) -> bool:
    """Whether an atom is in brackets, or is the first and has a space after it."""
    return "(" in atoms[index].gap or "[" in atoms[index].gap or (index == 0 and bool(_gap(atoms, 1)))


def _respelt_names(atoms: Sequence[Atom], words: list[Token], lexicon: Lexicon) -> Iterator[Token]:
    """Names in kana that the map spells another way. A name that the map has is never taken for another."""
    unknown = {index for index, atom in enumerate(atoms) if is_kana(atom.text[0])}
    if unknown:
        unknown -= {index for word in words for index in range(word.start, word.end)}
    if not unknown:
        return
    edges = {0, len(atoms), *(word.start for word in words), *(word.end for word in words)}

    def is_edge(index: int) -> bool:
        """Whether a word can begin or end here. No name is looked for inside やっぱり."""
        if index in edges or atoms[index].gap:
            return True
        before, after = atoms[index - 1].text[0], atoms[index].text[0]
        return not (is_kana(before) and is_kana(after)) or is_hiragana(before) != is_hiragana(after)

    for start in filter(is_edge, range(len(atoms))):
        name = ""
        for end in range(start + 1, min(start + _LONGEST_NAME, len(atoms)) + 1):
            name += atoms[end - 1].text
            sound = sound_of(name)
            # The next kana may still change the last two, as イ after ツ does.
            if (
                not sound
                or sound[:-2] not in lexicon.sound_starts
                or (name[1:] and atoms[end - 1].gap.strip("・"))
            ):
                break
            if sound not in lexicon.sounds or unknown.isdisjoint(range(start, end)) or name[-1] in "-=":
                continue
            exact = lexicon.orders.meanings_of(in_katakana(name), "PLACE")
            # A short word in hiragana, such as よく, is not a name unless it is spelt just like one.
            if is_edge(end) and (exact or len(sound) > 2 or not is_hiragana(name[0])):
                yield Token("PLACE", start, end, exact or lexicon.sounds[sound])


def _longest_names(words: list[Token], atoms: Sequence[Atom]) -> list[Token]:
    """In Latin script a name of several words is never taken apart: "Mid-Atlantic" is not a move.

    Japanese has no spaces, so there ノルウェー海軍 must stay open to being Norway and a fleet.
    """
    inside = {
        (start, end)
        for name in words
        if name.kind == "PLACE" and name.end - name.start > 1 and atoms[name.start].is_latin
        for start in range(name.start, name.end)
        for end in range(start + 1, name.end + 1)
        if (start, end) != (name.start, name.end)
    }
    return [word for word in words if (word.start, word.end) not in inside]


class _Places:
    """Names with what belongs to them: "Spain (south coast)", "the Tyr Sea", "London (LON)"."""

    def __init__(self, atoms: Sequence[Atom], words: list[Token], lexicon: Lexicon) -> None:
        self.atoms, self.words, self.lexicon = atoms, words, lexicon
        self.starting: dict[tuple[str, int], list[Token]] = {}
        for word in words:
            self.starting.setdefault((word.kind, word.start), []).append(word)

    def at(self, kind: str, start: int) -> list[Token]:
        return self.starting.get((kind, start), [])

    def all(self) -> list[Token]:
        places = [word for word in self.words if word.kind == "PLACE"]
        places += [longer for place in places for longer in (*self.with_coast(place), *self.as_sea(place))]
        places += [place for word in self.words if word.kind == "COAST" for place in self.coast_of(word)]
        bracketed: dict[int, list[Token]] = {}
        for place in places:
            if "(" in self.atoms[place.start].gap:
                bracketed.setdefault(place.start, []).append(place)
        return places + [
            both for place in places for both in self.glossed(place, bracketed.get(place.end, []))
        ]

    def on_coast(self, place: Token, coast: Token) -> Token:
        values = (self.lexicon.location(province_of(name), coast.values[0]) for name in place.values)
        return Token(
            "PLACE", min(place.start, coast.start), max(place.end, coast.end), tuple(values), place.also
        )

    def with_coast(self, place: Token) -> Iterator[Token]:
        if any("/" in value for value in place.values) or place.end == len(self.atoms):
            return
        following = self.atoms[place.end]
        coasts = list(self.at("COAST", place.end))
        if following.text in ("/", "-", "の"):
            coasts += self.at("COAST", place.end + 1)
        if following.text == "/" and not following.gap:  # After a space, "/s" marks sarcasm.
            coasts += self.at("COMPASS", place.end + 1)
        elif any(self.lexicon.lookups.provinces[code].coasts for code in place.values):
            # A lone S is a support, unless it is in brackets.
            lone = following.is_latin and len(following.text) == 1 and "(" not in following.gap
            coasts += [] if lone else self.at("COMPASS", place.end)
        for coast in coasts:
            longer = self.on_coast(place, coast)
            # EC is a coast of Bulgaria, but in "F Bre - EC" it is the Channel.
            is_a_name = any(name.end == coast.end for name in self.at("PLACE", coast.start))
            is_marked = following.text == "/" or "(" in following.gap
            if not is_a_name or is_marked or any("/" in value for value in longer.values):
                yield longer

    def coast_of(self, coast: Token) -> Iterator[Token]:
        for word in self.at("OF", coast.end):
            yield from (self.on_coast(place, coast) for place in self.at("PLACE", word.end))

    def as_sea(self, place: Token) -> Iterator[Token]:
        seas = tuple(code for code in (*place.values, *place.also) if code in self.lexicon.lookups.all_seas)
        yield from (
            Token("PLACE", place.start, word.end, seas) for word in self.at("SEA_WORD", place.end) if seas
        )

    def glossed(self, place: Token, glosses: list[Token]) -> Iterator[Token]:
        """A second name in brackets must agree with the first, and may add the coast."""
        for gloss in glosses:
            both = tuple(
                max(name, other, key=len)
                for name in (*place.values, *place.also)
                for other in gloss.values
                if name in (other, province_of(other)) or other == province_of(name)
            )
            if both:
                yield Token("PLACE", place.start, gloss.end, both)
