"""Cutting text into atoms: words of Latin script, and single characters of anything else."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_UNSEEN = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
_SAME_AS = str.maketrans(
    dict.fromkeys("‐‑‒–—―−─━﹘﹣", "-")
    | dict.fromkeys("→⇒⟶⟹➡➔➜➝➞➤⇨⇾↦⮕", ">")
    | dict.fromkeys("‘’ʼ", "'")
    | dict.fromkeys("“”„«»「」『』", '"')
    | dict.fromkeys("〔〈《", "(")
    | dict.fromkeys("〕〉》", ")")
    | dict.fromkeys(map(chr, range(ord("①"), ord("⑳") + 1)), "•")
    | {"【": "[", "】": "]", "、": ",", "。": ".", "·": "・", "〜": "~"}
    | dict.fromkeys(_UNSEEN, "")
)
_LETTER = "a-z0-9\u00df-\u00f6\u00f8-\u052f"
_ATOM = re.compile(
    rf"""
      (?P<arrow> [-=]*>+ | \$?\\(?:rightarrow|to)\b\$? )
    | (?P<dash> -+ )
    | (?P<tag> </?orders?> )                              # as a prompt asks a model to write
    | (?<![^{_LETTER})])'s(?![{_LETTER}])                 # France's
    | (?<=[\u3000-\u9fff)])[sc](?=[af](?![{_LETTER}]))    # the S of ベルリンSFキール
    | [{_LETTER}]+ (?:'t(?![{_LETTER}]))?
    | (?P<box> \[[-\s_]+\] | \(\s+\) | \[\](?=.*\w) )
    | (?P<stop> (?<=[^\s!]) !+ (?=[\s)\]}}"'`*_,.]*\Z) )  # anywhere else, ! may mean "not"
    | [^\s()\[\]{{}}"'`*_,.:;|・]                          # these say nothing by themselves
    """,
    re.VERBOSE,
)


class Atom(NamedTuple):
    """`start` and `end` are indexes in the text as written. `gap` is the punctuation and space before it."""

    text: str
    start: int
    end: int
    gap: str

    @property
    def is_a_word(self) -> bool:
        return self.text[0].isalnum()

    @property
    def is_latin(self) -> bool:
        return self.is_a_word and self.text[0] < "\u0530"


def fold(text: str) -> tuple[str, list[int] | range]:
    """Text in one case and width, and the index that each of its characters, and its end, came from."""
    if text.isascii():
        return text.lower(), range(len(text) + 1)
    folded: list[str] = []
    origins: list[int] = []
    for index, character in enumerate(text):
        plain = _folded(character)
        if folded and plain and unicodedata.combining(plain[0]):
            joined = unicodedata.normalize("NFC", folded[-1] + plain[0])
            if len(joined) == 1:  # ﾊ and ﾟ make パ.
                folded[-1], plain = joined, plain[1:]
        folded += plain
        origins += [index] * len(plain)
    return "".join(folded), [*origins, len(text)]


def simplified(text: str) -> str:
    """Text in one case and width, with single spaces between its words."""
    return " ".join(fold(text)[0].replace("_", " ").split())


@lru_cache(maxsize=4096)
def _folded(character: str) -> str:
    return unicodedata.normalize("NFKC", character.translate(_SAME_AS)).translate(_SAME_AS).casefold()


def atoms_of(text: str) -> list[Atom]:
    folded, origins = fold(text)
    atoms, previous = [], 0
    for match in _ATOM.finditer(folded):
        if match["tag"] or match["stop"]:
            continue
        word = ">" if match["arrow"] else "-" if match["dash"] else match[0]
        start, end = origins[match.start()], origins[match.end()]
        # One written character, such as ½, can make several atoms.
        atoms.append(Atom(word, start, max(end, start + 1), folded[previous : match.start()]))
        previous = match.end()
    return atoms
