"""A finished picture, which can be saved as SVG or PNG."""

import os
from pathlib import Path
from xml.etree import ElementTree

import attrs

from tabletop_rules._common.arguments import check_type, whole_number
from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules._common.extras import needs_extra
from tabletop_rules._files.records import write_atomically

MAX_WIDTH = 10_000


@attrs.frozen(repr=False)
class Picture:
    """An SVG image. It shows itself in a notebook, and `svg` is its text."""

    svg: str

    def __attrs_post_init__(self) -> None:
        check_type(self.svg, str, "svg", "SVG text")

    def png(self, width: int = 1600) -> bytes:
        """The picture as a PNG file, `width` pixels wide. It needs the extra `analysis`.

        Raises `RulesError` if no font on this machine has one of the letters in the picture.
        """
        width = whole_number(width, "the width", 1, MAX_WIDTH)
        with needs_extra("analysis", "making a PNG"):
            import resvg_py

            from tabletop_rules.diplomacy.draw._fonts import fonts_for
        fonts = fonts_for(self._letters())
        family = next(iter(fonts.values()), None)
        image = resvg_py.svg_to_bytes(
            svg_string=self.svg,
            width=width,
            skip_system_fonts=True,
            font_files=list(map(str, fonts)),
            font_family=family,
            serif_family=family,
            sans_serif_family=family,
            monospace_family=family,
        )
        return bytes(image)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write an `.svg` or a `.png` file, according to the path's suffix.

        An older file is replaced only when the whole picture is on the disk.
        """
        suffix = Path(path).suffix.lower() if isinstance(path, str | os.PathLike) else None
        if suffix not in (".svg", ".png"):
            raise RulesError(f"a picture is saved as .svg or .png, not as {quote(str(path))}")
        write_atomically(path, self.png() if suffix == ".png" else self.svg.encode())

    def _letters(self) -> set[str]:
        """The letters that are drawn. Hover text is left out, as a PNG does not have it."""
        try:
            root = ElementTree.fromstring(self.svg)
        except ElementTree.ParseError as error:
            raise RulesError(f"the picture is not well-formed SVG: {error}") from None
        if root.tag.rpartition("}")[2] != "svg":
            raise RulesError(f"the picture is not SVG, but {quote(root.tag)}")
        drawn = (
            (part.text or "") + "".join(child.tail or "" for child in part)
            for part in root.iter()
            if part.tag.rpartition("}")[2] in ("text", "tspan", "textPath")
        )
        return set("".join(drawn))

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return f"<Picture: {len(self.svg):,} characters of SVG>"
