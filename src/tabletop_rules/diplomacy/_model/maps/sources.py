"""Where a map's data comes from: a YAML or DPjudge file, a site's folder, or another map that it extends."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules._files.documents import MAX_DEPTH, check_plain, parse_yaml, read_bytes
from tabletop_rules._files.fields import Fields
from tabletop_rules.diplomacy._model.maps.dpjudge.reader import read_dpjudge
from tabletop_rules.diplomacy._model.maps.format import MAX_BYTES, read_map
from tabletop_rules.diplomacy._model.maps.parts import MapParts
from tabletop_rules.diplomacy._model.maps.site.reader import read_site_variant
from tabletop_rules.diplomacy._model.maps.writing import write_map


@cache
def bundled_files() -> dict[str, Path]:
    package = Path(__file__).resolve().parents[2]
    # A wheel has the maps inside the package. An editable install has them at the top of the checkout.
    folder = package / "maps" if (package / "maps").is_dir() else package.parents[2] / "maps"
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def bundled_name(name: object) -> str | None:
    """The bundled map that `name` means, if any. It may be written as `standard_fleet_rome`, too."""
    # The `diplomacy` package puts "standard_" before the names of its variants.
    stem = name.lower().replace("-", "_").removeprefix("standard_") if isinstance(name, str) else None
    return stem if stem in bundled_files() else None


def find_map(name_or_path: object, folder: Path | None = None) -> Path:
    if name := bundled_name(name_or_path):
        return bundled_files()[name]
    if isinstance(name_or_path, str | os.PathLike):
        path = (folder or Path()) / name_or_path
        # Path.is_file raises on a name that is too long.
        if any(map(os.path.isfile, (path, path / "variant.php"))):
            return path
    shown = quote(str(name_or_path), limit=300)
    bundled = listing(bundled_files(), "or")
    raise RulesError(f"no map {shown}: give a file path, a folder with a variant.php, or {bundled}")


def parts_from_file(path: Path, extended_by: tuple[Path, ...] = ()) -> MapParts:
    """Read a file or folder. `extended_by` holds those that led here through `extends`, to detect a cycle."""
    if path.resolve() in extended_by or len(extended_by) > MAX_DEPTH:
        raise RulesError(
            f"{path} extends itself, or is over the limit of {MAX_DEPTH} maps that extend one another"
        )
    fields = Fields(str(path))
    if path.is_dir():
        return read_map(read_site_variant(path, fields, _standard()), fields)
    if path.suffix.lower() == ".map":
        return read_map(read_dpjudge(path, fields), fields)
    documents = parse_yaml(read_bytes(path, MAX_BYTES, "a map"), str(path), MAX_BYTES, fields.faults)
    if len(documents) != 1:
        raise RulesError(f"{path} must hold one map, but holds {len(documents)} YAML documents")
    return read_map(_extended(documents[0], fields, path.parent, (*extended_by, path.resolve())), fields)


@cache
def _standard() -> MapParts:
    return parts_from_file(bundled_files()["standard"])


def parts_from_data(data: Mapping[str, Any]) -> MapParts:
    fields = Fields("the map")
    check_plain(data, fields.subject, MAX_BYTES)
    return read_map(_extended(data, fields, None, ()), fields)


def _extended(data: object, fields: Fields, folder: Path | None, extended_by: tuple[Path, ...]) -> object:
    """A map's keys replace those of the map that it extends. Powers and provinces are merged key by key."""
    if not isinstance(data, Mapping) or "extends" not in (str(key).lower() for key in data):
        return data
    changes = dict(fields.keyed(data, "the map"))
    if not changes:
        fields.raise_faults()
    base = write_map(parts_from_file(find_map(changes.pop("extends"), folder), extended_by))
    del base["name"]
    if "build_sites" in changes or "build_anywhere" in changes:  # These two say one thing.
        del base["build_anywhere"]
        base.pop("build_sites", None)
    for power in fields.texts(changes.pop("without_powers", None), "without_powers"):
        base.pop("site_ids", None)  # The site's games have that power.
        if base["powers"].pop(power.upper(), None) is None:
            fields.fault("unknown-key", f"the extended map has no power {quote(power)} to leave out", power)
    for section in ("powers", "provinces"):
        for code, entry in fields.mapping(changes.pop(section, None), section).items():
            keys = dict(fields.keyed(entry, code))
            if (
                section == "powers"
                and code.upper() not in base[section]
                and {"home", "centers"}.isdisjoint(keys)
            ):
                hint = fields.hint(code, base[section])
                fields.fault("unknown-key", f"{quote(code)} is a new power, so it needs a `home`{hint}", code)
            base[section][code] = base[section].pop(code.upper(), {}) | keys
    return base | changes
