"""Wording the problems of reading, in either language."""

from collections.abc import Iterable

from tabletop_rules._common.catalogue import Catalogue
from tabletop_rules._common.errors import quote
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._notation.parser import english, japanese

PHRASES = Catalogue(english.PHRASES, japanese.PHRASES)


def quoted(text: str, lang: str, limit: int = 60) -> str:
    """A user's text in the quotation marks of a language: on one line, and cut if it is long."""
    shown = quote(text, limit)
    bare = shown[1:-1] if shown[-1] == shown[0] else shown[1:]
    return f"「{bare}」" if lang == "ja" else shown


def alternatives(items: Iterable[str], lang: str) -> str:
    """Join one or more items as in "a, b or c"."""
    *most, last = items
    return PHRASES.say("or", lang, most=PHRASES.say("comma", lang).join(most), last=last) if most else last


def power_name(board: Map, power: str, lang: str) -> str:
    """English messages call a power by its code, and Japanese ones by its name."""
    return board.name_of(power, lang) if lang == "ja" else power


def order_name(board: Map, canonical: str, lang: str) -> str:
    """English messages show an order in canonical form, and Japanese ones with the names of its places."""
    if lang != "ja":
        return canonical
    words = canonical.split()
    for index, word in enumerate(words):
        code, slash, coast = word.partition("/")
        if word == "-":
            words[index] = "→"
        elif index and code in board._lookups.provinces:
            words[index] = (board._lookups.provinces[code].names.ja or code) + slash + coast
    return quoted(" ".join(words), lang)
