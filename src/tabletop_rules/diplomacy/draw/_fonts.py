"""Choosing the fonts for a PNG. Importing this needs the `analysis` extra.

Left to itself, the renderer silently drops text that it has no font for, and may fall back on a serif face.
"""

import sys
from contextlib import suppress
from pathlib import Path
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


def fonts_for(letters: set[str]) -> dict[Path, str]:
    """Font files that together have all of these letters, each with its family. The main one comes first."""
    missing, files = set(filter(_is_visible, letters)), sorted(_font_files(), key=_preference)
    chosen: dict[Path, str] = {}
    for path in files:
        if not missing:
            break
        with suppress(OSError, RuntimeError):  # One damaged font on the machine must not prevent every PNG.
            face = FT2Font(str(path))
            if found := {letter for letter in missing if face.get_char_index(ord(letter))}:
                missing -= found
                bold = [file for file in files if file.stem.lower() == _PREFERRED.get(path.stem.lower())]
                chosen |= dict.fromkeys([path, *bold[:1]], face.family_name)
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
