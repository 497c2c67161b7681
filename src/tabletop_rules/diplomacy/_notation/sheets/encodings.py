"""Working out how a sheet's bytes were encoded."""

import codecs
import re
from collections import Counter
from functools import cache

from tabletop_rules.diplomacy._notation.parser.lexicon import vocabulary

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CANDIDATES = ("utf-8", "cp1252", "cp932", "utf-16-le", "utf-16-be")
# ASCII, common punctuation and arrows, kana, and full-width forms.
_USUAL = re.compile(r"[\t\n\r -~\u00a0–—‘’“”•…→⇒−\u3000-\u30ff\uff01-\uff9f]")


def decode_sheet(data: bytes) -> str:
    """By the byte-order mark, else as UTF-8, else in the encoding that gives the least strange text.

    Bytes that fit no encoding become U+FFFD, which no order can hold, so their line is a problem.
    """
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    texts = [data.decode(encoding, "replace") for encoding in _CANDIDATES]
    if "\ufffd" not in texts[0] and "\0" not in texts[0]:
        return texts[0]
    return min(texts, key=_strangeness)


def _strangeness(text: str) -> float:
    """Half-width kana count a little: Windows-1252 accents and broken UTF-8 look like them in Shift-JIS."""
    return sum(
        count * (3 if character in "\ufffd\0" else 0.4 if "\uff61" <= character <= "\uff9f" else 1)
        for character, count in Counter(text).items()
        if "\uff61" <= character <= "\uff9f"
        or not (_USUAL.match(character) or character in _known_characters())
    )


@cache
def _known_characters() -> frozenset[str]:
    return frozenset(
        "".join(word for section in vocabulary().values() for words in section.values() for word in words)
    )
