"""Choosing the fonts for a PNG. The renderer drops, without a word, any text that it has no font for."""

import os
import struct
import sys
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from unicodedata import category, east_asian_width

import attrs

from tabletop_rules._common.errors import RulesError, quote

# Tried in this order, by file name. Each regular face is followed by its bold, if it has one.
_PREFERRED = {
    "liberationsans-regular": "liberationsans-bold",
    "arial": "arialbd",
    "dejavusans": "dejavusans-bold",
    "notosanscjk-regular": "notosanscjk-bold",
    "yugothm": "yugothb",
}
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_UNICODE = ((3, 1), (3, 10))
# These claim every letter, and draw a box for each.
_PLACEHOLDERS = ("lastresort", "adobeblank")


@attrs.frozen
class Font:
    """The first face in a file. `spans` are the ranges of code points that it draws."""

    path: Path
    family: str
    spans: tuple[range, ...]

    def has(self, letter: str) -> bool:
        return any(ord(letter) in span for span in self.spans)


def fonts_for(letters: set[str]) -> list[Font]:
    """Fonts that between them draw all of these letters, the main one first."""
    missing = {letter for letter in letters if _leaves_ink(letter)}
    files = _font_files()
    chosen: list[Font] = []
    for path in files:
        if not missing:
            break
        if (font := _read_font(path)) and (found := set(filter(font.has, missing))):
            missing -= found
            bold = [it for it in files if it.stem.lower() == _PREFERRED.get(path.stem.lower())]
            chosen += [font, *filter(None, map(_read_font, bold[:1]))]
    if missing:
        raise RulesError(_advice("".join(sorted(missing))))
    return chosen


def _leaves_ink(letter: str) -> bool:
    return not letter.isspace() and category(letter) != "Cf" and not "\ufe00" <= letter <= "\ufe0f"


def _advice(letters: str) -> str:
    if any(east_asian_width(letter) == "W" and category(letter) == "Lo" for letter in letters):
        font = "a Japanese font, such as Noto Sans CJK (on Debian and Ubuntu: apt install fonts-noto-cjk)"
    elif letters.isascii():
        font = "a font, such as DejaVu Sans (pip install matplotlib, or apt install fonts-dejavu-core)"
    else:
        font = "a font that has them, such as one of the Noto family (apt install fonts-noto)"
    return f"no font on this machine has the letters {quote(letters, 12)}: install {font}, or save as SVG"


def _font_files() -> list[Path]:
    found = [
        path
        for folder in _folders()
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in _SUFFIXES and not path.name.lower().startswith(_PLACEHOLDERS)
    ]
    return sorted(found, key=_rank)


def _rank(path: Path) -> tuple[int, bool]:
    name, preferred = path.stem.lower(), list(_PREFERRED)
    plain = not any(style in name for style in ("bold", "italic", "oblique", "serif", "mono"))
    return preferred.index(name) if name in preferred else len(preferred), not plain


def _folders() -> list[Path]:
    if sys.platform == "win32":
        places = ["$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        places = ["/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"]
    else:
        places = ["/usr/share/fonts", "/usr/local/share/fonts", "$HOME/.local/share/fonts", "$HOME/.fonts"]
    folders = [*(Path(os.path.expandvars(place)) for place in places), Path(sys.prefix, "fonts")]
    if (matplotlib := find_spec("matplotlib")) and matplotlib.origin:
        folders.append(Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf")
    return folders


@cache
def _read_font(path: Path) -> Font | None:
    """`None` for a file that cannot be read as an OpenType font."""
    try:
        tables = _tables(path.read_bytes())
        return Font(path, _family(tables[b"name"]), tuple(_spans(tables[b"cmap"])))
    except (OSError, LookupError, ValueError, struct.error):
        return None


def _tables(data: bytes) -> dict[bytes, memoryview]:
    (start,) = struct.unpack_from(">I", data, 12) if data[:4] == b"ttcf" else (0,)
    (count,) = struct.unpack_from(">H", data, start + 4)
    records = (struct.unpack_from(">4s4xII", data, start + 12 + 16 * i) for i in range(count))
    return {tag: memoryview(data)[offset : offset + length] for tag, offset, length in records}


def _family(table: memoryview) -> str:
    count, strings = struct.unpack_from(">2xHH", table)
    names = {}
    for i in range(count):
        platform, _, language, kind, length, offset = struct.unpack_from(">6H", table, 6 + 12 * i)
        if kind in (1, 16):  # The family, and the typographic family that takes its place.
            name = bytes(table[strings + offset :][:length])
            encoding = "mac-roman" if platform == 1 else "utf-16-be"
            names[kind, language == 0x409] = name.decode(encoding, "replace")
    return names[max(names)]


def _spans(table: memoryview) -> Iterator[range]:
    """From the Unicode subtables, in the formats 4 (segments) and 12 (groups)."""
    (count,) = struct.unpack_from(">2xH", table)
    records = (struct.unpack_from(">HHI", table, 4 + 8 * i) for i in range(count))
    offsets = (at for platform, encoding, at in records if platform == 0 or (platform, encoding) in _UNICODE)
    subtables = {struct.unpack_from(">H", table, at)[0]: table[at:] for at in offsets}
    if 12 in subtables:
        (groups,) = struct.unpack_from(">I", subtables[12], 12)
        for first, last in struct.iter_unpack(">II4x", subtables[12][16 : 16 + 12 * groups]):
            yield range(first, last + 1)
    else:
        yield from _segments(subtables[4])


def _segments(table: memoryview) -> Iterator[range]:
    (size,) = struct.unpack_from(">H", table, 6)
    for at in range(0, size, 2):
        fields = (14 + at, 16 + size + at, 16 + 3 * size + at)
        last, first, glyphs = (struct.unpack_from(">H", table, field)[0] for field in fields)
        if not glyphs:
            yield range(first, last + 1)
        elif first != 0xFFFF:  # A segment that lists its glyphs may have gaps.
            listed = struct.unpack_from(f">{last - first + 1}H", table, fields[2] + glyphs)
            yield from (range(code, code + 1) for code, glyph in enumerate(listed, first) if glyph)
