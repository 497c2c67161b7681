"""The map format (docs/maps.md): from checked parts back to plain data."""

from typing import Any

from tabletop_rules.diplomacy._model.maps.format import FORMAT
from tabletop_rules.diplomacy._model.maps.parts import MapParts, Names, Power, Province, SiteIds


def write_map(parts: MapParts) -> dict[str, Any]:
    """The plain data that `read_map` reads back to `parts`.

    Saved games hold it under a checksum, so a key that a map does not need is left out.
    """
    unusual = {
        "year_step": parts.year_step > 1,
        "victory_lead": parts.victory_lead > 1,
        "build_sites": parts.build_sites == "any_home",
    }
    return {
        "format": FORMAT,
        "name": parts.name,
        "first_year": parts.first_year,
        "first_season": parts.first_season,
        "victory_centers": parts.victory_centers,
        "build_anywhere": parts.build_sites == "owned",
        **{key: getattr(parts, key) for key, is_needed in unusual.items() if is_needed},
        "powers": {power.code: _power_entry(power) for power in parts.powers},
        "provinces": {province.code: _province_entry(province) for province in parts.provinces},
        **({"site_ids": _site_entry(parts.site_ids)} if parts.site_ids else {}),
    }


def _site_entry(ids: SiteIds) -> dict[str, Any]:
    return {"variant": ids.variant, "powers": list(ids.powers), "places": list(ids.places)}


def _power_entry(power: Power) -> dict[str, Any]:
    entry = _entry(
        power.names,
        home=list(power.home),
        units=list(power.units),
        neutral=power.neutral,
        rebuilds=power.rebuilds,
    )
    return entry if power.centers == power.home else entry | {"centers": list(power.centers)}


def _province_entry(province: Province) -> dict[str, Any]:
    fleet, one_way = (
        {location.partition("/")[2]: list(borders) for location, borders in listed}
        for listed in (province.fleet, province.fleet_one_way)
    )
    return _entry(
        province.names,
        terrain=province.terrain,
        supply_center=province.supply_center,
        army=list(province.army),
        army_one_way=list(province.army_one_way),
        fleet=fleet.pop("", None),
        fleet_one_way=one_way.get("", one_way),
        coasts=fleet,
        coast_aliases=dict(province.coast_aliases),
        at=list(province.at or ()),
    )


def _entry(names: Names, **rest: object) -> dict[str, Any]:
    entry = {"name": names.name, "ja": names.ja, "aliases": list(names.aliases), "daide": names.daide, **rest}
    return {key: value for key, value in entry.items() if value}
