"""Picture files that commands write: SVG, PNG or HTML, by the suffix."""

import os
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules.diplomacy._games.sources import game_of_season

if TYPE_CHECKING:
    from tabletop_rules.diplomacy.draw import Picture

picture_option = click.option(
    "--picture",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Also draw the turn as .svg or .png, or the game so far as .html.",
)
answer_option = click.option(
    "--picture", type=click.Path(path_type=Path), metavar="FILE", help="Also draw the answer as .svg or .png."
)
labels_option = click.option(
    "--labels",
    type=click.Choice(["code", "en", "ja", "none"]),
    help="How a picture's provinces are labelled.  [default: code, or ja with --lang ja]",
)


def label_style(labels: str | None, lang: str) -> str | None:
    """What `--labels` means to `draw.board`. Where it is not given, the language decides."""
    if labels is None:
        return "ja" if lang == "ja" else "code"
    return None if labels == "none" else labels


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


def refuse_unused_labels(path: Path | None, labels: str | None) -> None:
    if labels and path is None:
        raise click.UsageError("--labels is for a picture, so it needs --picture.")


def check_answer_picture(path: Path | None, labels: str | None, inputs: Iterable[Path | str | None]) -> None:
    refuse_unused_labels(path, labels)
    if path is None:
        return
    if path.suffix.lower() not in (".svg", ".png"):
        raise RulesError(f"cannot draw to {path}: the file name must end in .svg or .png")
    check_output(path, inputs)


def content(picture: "Picture", path: Path, width: int | None = None) -> str | bytes:
    if not is_png(path):
        return picture.svg
    return picture.png() if width is None else picture.png(width)


def last_turn(played: diplomacy.Game, path: Path, lang: str, labels: str | None = None) -> str | bytes:
    """What `--picture` writes."""
    return _drawn(played, played.resolutions[-1], path, lang, labels)


def position(game: diplomacy.Game, path: Path, lang: str, labels: str | None = None) -> str | bytes:
    """A picture of the game's present position or, as `.html`, the game so far."""
    return _drawn(game, game.state, path, lang, labels)


def _drawn(
    game: diplomacy.Game,
    subject: diplomacy.State | diplomacy.Resolution,
    path: Path,
    lang: str,
    labels: str | None,
) -> str | bytes:
    from tabletop_rules.diplomacy import draw  # Imported late, so that other commands start faster.

    style = label_style(labels, lang)
    if is_page(path):
        return draw.page(game, labels=style, lang=lang)
    return content(draw.board(subject, labels=style, lang=lang), path)
