"""The sites know places and countries by name only. This gives each a code for orders."""

import html
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, count, islice

from tabletop_rules.diplomacy._model.maps.names import name_key, unaccented
from tabletop_rules.diplomacy._model.maps.parts import Province
from tabletop_rules.diplomacy._model.maps.site.php import decoded

_SHORT = "[A-Za-z][A-Za-z0-9]{1,3}"
_ENDS_IN_CODE = re.compile(rf"(.+) [({{]({_SHORT})[)}}]")
_LISTED_CODE = re.compile(rf"({_SHORT}) ?[-\u2013=:] ?(.+)")
#: Words of orders, which no code should look like.
_RESERVED = frozenset(
    "A F H S C R D B VIA WAIVE TO THE AND AT IN NC SC EC WC SUP RET MOV DIS NMR".split()  # noqa: SIM905
)
#: A name that starts with one of these is told from others by its second word.
_SIDES = re.compile("(?:NORTH|SOUTH|EAST|WEST)(?:ERN)?|CENTRAL|UPPER|LOWER|NEW|SAN|LAKE|MARE")


def shown(name: str) -> str:
    """A name as a browser shows it."""
    return " ".join(html.unescape(name).split())


def without_code(name: str) -> tuple[str, str]:
    """Many variants write `Iceland (ICE)`."""
    found = _ENDS_IN_CODE.fullmatch(name)
    return (found[1], found[2].upper()) if found else (name, "")


def listed_codes(page: str) -> dict[str, str]:
    """By the key of a name: its code, from lines such as `Adr - Adriatic Sea` in a variant's rules."""
    lines = (shown(decoded(line)) for line in re.split(r"<[^<>]*+>|\n", page) if len(line) < 200)
    return {name_key(found[2]): found[1].upper() for found in map(_LISTED_CODE.fullmatch, lines) if found}


def province_codes(names: list[str], listed: dict[str, str], standard: dict[str, Province]) -> list[str]:
    """The variant's own codes come first, then short names, the standard map's codes, and made-up ones."""
    plain = [without_code(name)[0] for name in names]
    keys = [name_key(name) for name in plain]
    # A code is read before a name, so a made-up code must not be another province's name.
    spelt = {name_key(unaccented(name)).upper() for name in plain}
    codes = _Codes(len(names), _RESERVED)
    codes.offer(lambda at: [without_code(names[at])[1]])
    codes.offer(lambda at: [whole for whole in ["".join(_words(plain[at]))] if len(whole) <= 3])
    codes.taken |= spelt
    codes.offer(lambda at: [listed.get(keys[at], "")])
    codes.offer(lambda at: [standard[keys[at]].code] if keys[at] in standard else [])
    codes.offer(lambda at: _abbreviations(_words(plain[at]), 1))
    codes.offer(lambda at: chain(_abbreviations(_words(plain[at]), 40), (f"P{n}" for n in count(at + 1))))
    return codes.codes


def coast_codes(sides: list[str]) -> list[str]:
    """`NC` for North, `NEC` for North East, and `RIVER` for River."""
    codes = _Codes(len(sides), _RESERVED - {"NC", "SC", "EC", "WC"})
    words = ["".join(_words(side))[:30] for side in sides]
    compass = [re.sub("(?:ORTH|OUTH|AST|EST)(?:ERN)?", "", word) for word in words]
    codes.offer(lambda at: [f"{compass[at]}C"] if re.fullmatch("[NS]?[EW]?|.", compass[at]) else [words[at]])
    codes.offer(lambda at: (f"C{n}" for n in count(at + 1)))
    return codes.codes


def power_codes(names: list[str]) -> list[str]:
    codes = _Codes(len(names), ())
    codes.offer(lambda at: ["-".join(_words(names[at])).lstrip("0123456789-")[:40]])
    codes.offer(lambda at: (f"POWER{n}" for n in count(at + 1)))
    return codes.codes


class _Codes:
    def __init__(self, wanted: int, reserved: Iterable[str]) -> None:
        self.codes, self.taken = [""] * wanted, {"", *reserved}

    def offer(self, choices: Callable[[int], Iterable[str]]) -> None:
        """Give each that has no code yet the first of its choices that is free."""
        for at, code in enumerate(self.codes):
            self.codes[at] = code or next((each for each in choices(at) if each not in self.taken), "")
            self.taken.add(self.codes[at])


def _words(name: str) -> list[str]:
    return re.findall("[A-Z0-9]+", unaccented(name).upper().replace("'", ""))


def _abbreviations(words: list[str], most: int) -> Iterator[str]:
    """The usual form of a code for such a name, the first three letters, and then other letters in order."""
    if words[1:] and (words[0] == "THE" or words[0].isdigit()):
        words = words[1:]
    letters, usual = "".join(words)[:12], []
    if words[1:] and words[-1].isdigit():
        usual = [letters[:3] + words[-1][:3]]
    elif words[2:]:
        usual = ["".join(word[0] for word in words[:3])]
    elif words[1:] and _SIDES.fullmatch(words[0]):
        usual = [words[0][0] + words[1][:2]]
    others = (letters[0] + "".join(pair) for pair in combinations(letters[1:], 2))
    return islice(chain(usual, [letters[:3]], others), most)
