"""All the words that can be read on one map: the vocabulary, and the map's own names."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from tabletop_rules._files.documents import MEGABYTE, parse_yaml
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._notation.parser.atoms import Atom, atoms_of, fold
from tabletop_rules.diplomacy._notation.parser.kana import is_kana, sound_of

# What may stand between the parts of one word, as in "St. Petersburg" and "Mid-Atlantic".
_WITHIN_A_WORD = frozenset(" \t._・'")
_JOINERS = ("-", "=", "/")
_CLASSES_WITH_VALUES = {
    "types": "TYPE",
    "coasts": "COAST",
    "compass": "COMPASS",
    "support_of": "SUPPORT_OF",
    "convoy_of": "CONVOY_OF",
}


@cache
def vocabulary() -> Mapping[str, Mapping[str, Sequence[str]]]:
    text = files(__package__).joinpath("vocabulary.yaml").read_text(encoding="utf-8")
    sections: Mapping[str, Any] = parse_yaml(text, "the vocabulary", MEGABYTE, [])[0]
    return sections


class Words:
    """A trie of atoms. Each word has classes, and in each class the values that it can stand for."""

    def __init__(self) -> None:
        self.next: dict[str, Words] = {}
        self.meanings: dict[str, tuple[str, ...]] = {}
        self.begins_punctuated_name = False

    def add(self, words: Iterable[str], kind: str, value: str = "") -> None:
        """Each word is also known with its parts run together."""
        for word in words:
            parts = _parts(word)
            for spelling in (parts, ["".join(parts)]) if parts else ():
                self._add(spelling, kind, value)
            if parts and not word.isalnum() and value not in self.meanings_of(word, kind):  # "Desert (Inner)"
                first, *rest = atoms_of(word)
                self._add([first.text, *map(_with_punctuation, rest)], kind, value)
                self.next[first.text].begins_punctuated_name = True

    def _add(self, spelling: list[str], kind: str, value: str) -> None:
        node = self
        for part in spelling:
            node = node.next.get(part) or node.next.setdefault(part, Words())
        if value not in node.meanings.get(kind, ()):
            node.meanings[str(kind)] = (*node.meanings.get(kind, ()), str(value))

    def meanings_of(self, word: str, kind: str) -> tuple[str, ...]:
        atoms = atoms_of(word)
        whole = [meanings for end, meanings in self.matches(atoms, 0) if end == len(atoms)]
        return tuple(dict.fromkeys(value for meanings in whole for value in meanings.get(kind, ())))

    def matches(
        self, atoms: Sequence[Atom], start: int
    ) -> Iterator[tuple[int, Mapping[str, tuple[str, ...]]]]:
        """Every word that begins at an atom, with the index just past it."""
        if first := self.next.get(atoms[start].text) if atoms else None:
            yield from first._plain_matches(atoms, start + 1)
            if first.begins_punctuated_name:
                yield from first._punctuated_matches(atoms, start + 1)

    def _punctuated_matches(
        self, atoms: Sequence[Atom], start: int
    ) -> Iterator[tuple[int, Mapping[str, tuple[str, ...]]]]:
        node = self
        for index in range(start, len(atoms)):
            if (key := _with_punctuation(atoms[index])) not in node.next:
                return
            node = node.next[key]
            if node.meanings:
                yield index + 1, node.meanings

    def _plain_matches(
        self, atoms: Sequence[Atom], index: int
    ) -> Iterator[tuple[int, Mapping[str, tuple[str, ...]]]]:
        node: Words | None = self
        while node is not None:
            if node.meanings:
                yield index, node.meanings
            if (
                index + 1 < len(atoms)
                and atoms[index].text in _JOINERS
                and not atoms[index].gap + atoms[index + 1].gap
            ):
                index += 1
            if index == len(atoms) or not _WITHIN_A_WORD.issuperset(atoms[index].gap):
                return
            if not atoms[index].is_latin and " " in atoms[index].gap:  # A Japanese word has no space in it.
                return
            node, index = node.next.get(atoms[index].text), index + 1


def _with_punctuation(atom: Atom) -> str:
    """The key of an atom within a name that has brackets, commas or the like. No plain key has a space."""
    return f"{''.join(atom.gap.split())} {atom.text}"


def _parts(word: str) -> list[str]:
    parts = [atom.text for atom in atoms_of(word)]
    return [part for part in parts if part not in _JOINERS] or parts


class Lexicon:
    """`orders` has the words of an order, and `titles` those of a sheet's titles and courtesies.

    A PLACE is a name or an alias. A CODE is a province's own code, which is never another's alias.
    """

    def __init__(self, board: Map) -> None:
        self.lookups = board._lookups
        self.orders, self.titles = Words(), Words()
        #: How each province and word may be spelt in a suggestion.
        self.spellings: dict[str, str] = {}
        words = vocabulary()
        for kind, spellings in (*words["words"].items(), *words["results"].items()):
            self.orders.add(spellings, kind)
        for kind, spellings in words["winter"].items():
            self.orders.add(spellings, "WINTER", kind)
        for section, kind in _CLASSES_WITH_VALUES.items():
            for value, spellings in words[section].items():
                self.orders.add(spellings, kind, value)
        for kind, spellings in (*words["titles"].items(), *words["courtesy"].items()):
            self.titles.add(spellings, kind)
        self.titles.add(words["words"]["BULLET"], "FILLER")

        for power in board._parts.powers:
            names = [power.code, power.names.daide or power.code[:3], *power.names.spellings]
            self.orders.add(names, "POWER", power.code)
            self.titles.add(names, "POWER", power.code)
        for code, province in self.lookups.provinces.items():
            names = [code, *province.names.spellings]
            self.orders.add([code], "CODE", code)
            self.orders.add(names, "PLACE", code)
            self.spellings.update(dict.fromkeys(names, code))
            for coast in province.coasts:
                self.orders.add([coast, f"{coast} coast"], "COAST", coast)
            for written, location in province.coast_spellings:
                self.orders.add([name + written for name in names], "PLACE", location)
        self._add_nicknames()
        #: The provinces whose names in kana have each sound, and how those sounds begin.
        self.sounds: dict[str, tuple[str, ...]] = {}
        for code, province in self.lookups.provinces.items():
            for sound in {
                sound_of(fold(name)[0]) for name in province.names.spellings if any(map(is_kana, name))
            }:
                self.sounds[sound] = (*self.sounds.get(sound, ()), code)
        self.sound_starts = {sound[:end] for sound in self.sounds for end in range(len(sound) + 1)}

    def _add_nicknames(self) -> None:
        nicknames = {tuple(_parts(name)): more for name, more in vocabulary()["nicknames"].items()}
        for code, province in self.lookups.provinces.items():
            for nickname in nicknames.get(tuple(_parts(province.names.name)), ()):
                if not self.orders.meanings_of(nickname, "PLACE"):
                    self.orders.add([nickname], "PLACE", code)

    def location(self, province: str, coast: str) -> str:
        """A coast that the province does not have is ignored."""
        known = self.lookups.provinces[province]
        coast = dict(known.coast_aliases).get(coast, coast)
        return f"{province}/{coast}" if coast in known.coasts else province
