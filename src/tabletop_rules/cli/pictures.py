"""Picture files that commands write: SVG, PNG or HTML, by the suffix."""

import os
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tabletop_rules import RulesError, diplomacy

if TYPE_CHECKING:
    from tabletop_rules.diplomacy.draw import Picture

picture_option = click.option(
    "--picture",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Also draw the turn as .svg or .png, or the game so far as .html.",
)


def is_page(path: Path) -> bool:
    return path.suffix.lower() in (".html", ".htm")


def is_png(path: Path) -> bool:
    return path.suffix.lower() == ".png"


def check_output(path: Path, inputs: Iterable[Path | str | None]) -> None:
    """Refuse, before any work is done, a picture that cannot or must not be written."""
    if not (is_page(path) or is_png(path) or path.suffix.lower() == ".svg"):
        raise RulesError(f"cannot draw to {path}: the file name must end in .svg, .png or .html")
    if path.exists():
        if not path.is_file():
            raise RulesError(f"cannot draw to {path}: it is not a regular file")
        if any(source and Path(source).exists() and path.samefile(source) for source in inputs):
            raise RulesError(f"cannot draw to {path}: this command reads that file")
    try:
        tempfile.TemporaryFile(dir=Path(os.path.realpath(path)).parent).close()
    except FileNotFoundError as error:
        raise RulesError(f"cannot draw to {path}: its folder does not exist") from error
    except OSError as error:
        raise RulesError(f"cannot draw to {path}: {error.strerror}") from error


def content(picture: "Picture", path: Path, width: int | None = None) -> str | bytes:
    if not is_png(path):
        return picture.svg
    return picture.png() if width is None else picture.png(width)


def last_turn(played: diplomacy.Game, path: Path, lang: str) -> str | bytes:
    """What `--picture` writes."""
    from tabletop_rules.diplomacy import draw  # Imported late, so that other commands start faster.

    if is_page(path):
        return draw.page(played, lang=lang)
    return content(draw.board(played.resolutions[-1], lang=lang), path)
