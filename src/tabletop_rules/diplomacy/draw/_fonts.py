"""Choosing the fonts for a PNG. The renderer silently drops any text that it has no font for.

This module needs the `analysis` extra, so it is imported only when a PNG is made.
"""

import sys
from pathlib import Path
from typing import NamedTuple
from unicodedata import category, east_asian_width

import matplotlib
from matplotlib.font_manager import findSystemFonts
from matplotlib.ft2font import FT2Font

from tabletop_rules._common.errors import RulesError, quote

# The fonts to try first, in this order. Each maps the file name of a regular face to that of its bold.
_PREFERRED = {
    "liberationsans-regular": "liberationsans-bold",
    "arial": "arialbd",
    "dejavusans": "dejavusans-bold",
    "notosanscjk-regular": "notosanscjk-bold",
    "yugothm": "yugothb",
}
# These fonts claim to have every letter, but draw only a box or a blank.
_PLACEHOLDERS = ("lastresort", "adobeblank")


class Font(NamedTuple):
    """A font file, and the family name of its first face."""

    path: Path
    family: str


def fonts_for(letters: set[str]) -> list[Font]:
    """Fonts that together have all of these letters, the main one first."""
    missing = set(filter(_is_visible, letters))
    files = sorted(_font_files(), key=_preference)
    chosen: list[Font] = []
    for path in files:
        if not missing:
            break
        try:
            face = FT2Font(str(path))
        except (OSError, RuntimeError):  # One damaged font on the machine must not prevent every PNG.
            continue
        if found := {letter for letter in missing if face.get_char_index(ord(letter))}:
            missing -= found
            bold = [file for file in files if file.stem.lower() == _PREFERRED.get(path.stem.lower())]
            chosen += [Font(file, face.family_name) for file in (path, *bold[:1])]
    if missing:
        raise RulesError(_missing_font_message("".join(sorted(missing))))
    return chosen


def _is_visible(letter: str) -> bool:
    return not letter.isspace() and category(letter) != "Cf" and not "\ufe00" <= letter <= "\ufe0f"


def _missing_font_message(letters: str) -> str:
    if any(east_asian_width(letter) == "W" and category(letter) == "Lo" for letter in letters):
        font = "a Japanese font, such as Noto Sans CJK (on Debian and Ubuntu: apt install fonts-noto-cjk)"
    elif letters.isascii():
        font = "a font, such as DejaVu Sans (on Debian and Ubuntu: apt install fonts-dejavu-core)"
    else:
        font = "a font that has them, such as one of the Noto family (apt install fonts-noto)"
    return f"no font on this machine has the letters {quote(letters, 12)}: install {font}, or save as SVG"


def _font_files() -> list[Path]:
    """The system's fonts, and those that come with a conda environment or with matplotlib.

    matplotlib's cached list is not used: it would miss a font that was installed after our error message.
    """
    bundled = [Path(sys.prefix, "fonts"), Path(matplotlib.get_data_path(), "fonts", "ttf")]
    paths = map(Path, [*sorted(findSystemFonts()), *sorted(findSystemFonts(list(map(str, bundled))))])
    return [path for path in paths if not path.name.lower().startswith(_PLACEHOLDERS)]


def _preference(path: Path) -> tuple[int, bool]:
    """Sorts the preferred fonts first, then other regular faces, then the rest."""
    name, preferred = path.stem.lower(), list(_PREFERRED)
    styled = any(style in name for style in ("bold", "italic", "oblique", "serif", "mono"))
    return preferred.index(name) if name in preferred else len(preferred), styled
