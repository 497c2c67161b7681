"""Where to draw each province: the table at the top of the PostScript picture that goes with a map."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from tabletop_rules._files.documents import MEGABYTE
from tabletop_rules.diplomacy._model.maps.names import name_key

_ROW = re.compile(r"^%[ \t]+(-?[0-9]{1,6})[ \t]+(-?[0-9]{1,6})[ \t]+(\S+)(.*)", re.MULTILINE)


def add_points(provinces: Mapping[str, dict[str, Any]], maps: Iterable[Path]) -> None:
    """Set `at` from the first of these map files that has a picture. Rows are matched by code, or by name."""
    pictures = (path.with_suffix(".ps") for path in maps)
    if (picture := next(filter(os.path.isfile, pictures), None)) is None:
        return
    with picture.open(encoding="latin-1") as file:
        table = file.read(MEGABYTE).partition("% INFO")[2].partition("% MAP")[0]
    rows = _ROW.findall(table)
    by_code = {code.upper(): [int(x), -int(y)] for x, y, code, _ in rows}  # PostScript's y runs upwards.
    by_name = {name_key(name): [int(x), -int(y)] for x, y, _, name in rows}
    for code, entry in provinces.items():
        entry["at"] = by_code.get(code) or by_name.get(name_key(entry.get("name", code)))
