"""Picture files that commands write: SVG, PNG or HTML, by the suffix."""

import os
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules.cli.options import PATH
from tabletop_rules.diplomacy._games.sources import game_of_season

if TYPE_CHECKING:
    from tabletop_rules.diplomacy.draw import Picture

picture_option = click.option(
    "--picture", type=PATH, metavar="FILE", help="Also draw the turn as .svg or .png, or the game as .html."
)
answer_option = click.option("--picture", type=PATH, metavar="FILE", help="Draw the answer as .svg or .png.")
#: Its value is what `draw.board` takes.
labels_option = click.option(
    "--labels",
    type=click.Choice(["code", "en", "ja", "none"]),
    callback=lambda _context, _option, labels: None if labels == "none" else labels or "auto",
    help="How a picture's provinces are labelled.  [default: code, or ja with --lang ja]",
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
        if any(source and _is_read_from(Path(source), path) for source in inputs):
            raise RulesError(f"cannot draw to {path}: this command reads that file")
    try:
        tempfile.TemporaryFile(dir=Path(os.path.realpath(path)).parent).close()
    except FileNotFoundError as error:
        raise RulesError(f"cannot draw to {path}: its folder does not exist") from error
    except OSError as error:
        raise RulesError(f"cannot draw to {path}: {error.strerror}") from error


def _is_read_from(source: Path, file: Path) -> bool:
    """A folder of games may hold a season's saved page, whose name ends as a picture's does."""
    if source.is_dir():
        return file.resolve().is_relative_to(source.resolve()) and game_of_season(file) is not None
    return source.exists() and file.samefile(source)


def check_picture(
    path: Path | None, labels: str | None, inputs: Iterable[Path | str | None], *, page: bool = False
) -> None:
    """Check `--picture`, if it is given, and `--labels`. With `page`, the picture may be HTML."""
    if path is None:
        if labels != "auto":
            raise click.UsageError("--labels is for a picture, so it needs --picture.")
    elif page or path.suffix.lower() in (".svg", ".png"):
        check_output(path, inputs)
    else:
        raise RulesError(f"cannot draw to {path}: the file name must end in .svg or .png")


def content(picture: "Picture", path: Path, width: int | None = None) -> str | bytes:
    if not is_png(path):
        return picture.svg
    return picture.png() if width is None else picture.png(width)


def of_game(game: diplomacy.Game, path: Path, *, last_turn: bool, **options: Any) -> str | bytes:
    """A picture of the last turn or of the present position. As `.html`, it is the game so far."""
    from tabletop_rules.diplomacy import draw  # Imported late, so that other commands start faster.

    if is_page(path):
        return draw.page(game, **options)
    return content(draw.board(game.resolutions[-1] if last_turn else game.state, **options), path)
