"""Walking a folder in the order in which people number files: `game2` comes before `game10`."""

import re
from pathlib import Path

from tabletop_rules._common.errors import RulesError


def natural_order(path: Path) -> tuple[list[str | int], str]:
    parts = re.split(r"([0-9]+)", path.name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name


def entries_of(folder: Path) -> list[Path]:
    """All that it holds, except what is hidden."""
    try:
        visible = (path for path in folder.iterdir() if not path.name.startswith((".", "__MACOSX")))
        return sorted(visible, key=natural_order)
    except OSError as error:
        raise RulesError(f"cannot read {folder}: {error.strerror}") from error
