"""Which of our maps the `diplomacy` package means by a name, and what it calls one of ours."""

from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.maps.sources import bundled_name

# Where the package departs from a variant's rules.
_CHANGES: dict[str, dict[str, object]] = {
    "modern": {
        "first_year": 1994,
        "build_sites": "owned",
        "powers": {"RUSSIA": {"units": ["A GOR", "A MOS", "F MUR", "F ROS", "F STP"]}},
    },
    "empire": {  # The Beaufort Sea touches Nunavut.
        "provinces": {
            "BEF": {"fleet": ["ANC", "ARO", "NUN", "NWT", "YUK"]},
            "NUN": {"fleet": ["ARO", "BAB", "BEF", "HUB", "MAN", "NWT", "SOL", "UNG"]},
        },
    },
}


def package_name(power: str) -> str:
    """The package drops the hyphens from a power's name: NEW-YORK is NEWYORK."""
    return power.replace("-", "")


def as_the_package_has_it(bundled: Map) -> Map:
    changes = _CHANGES.get(bundled.name)
    return load_map({"name": bundled.name, "extends": bundled.name, **changes}) if changes else bundled


def naming(board: Map) -> dict[str, str | bool]:
    """The keys of a saved game that say which map it is on. The package reads only `map`."""
    name = board.name
    if not bundled_name(name):
        return {"map": name}
    bundled, is_bundled = load_map(name), isinstance(board._reference(), str)
    if is_bundled and name != "standard" and board.supply_centers == load_map().supply_centers:
        return {"map": f"standard_{name}"}
    if _is_same_board(board, bundled._derive(as_the_package_has_it)):
        return {"map": name}
    if _is_same_board(board, bundled):
        return {"map": name, "bundled_map": True}
    return {"map": f"custom_{name}"}  # A changed map must not be mistaken for the bundled one.


def _is_same_board(board: Map, other: Map) -> bool:
    """The opening position is saved with the game, and so is the rule BUILD_ANY."""

    def facts(of: Map) -> tuple[object, ...]:
        homes = {package_name(power): of.homes[power] for power in of.players}
        ports = {province.code for province in of._parts.provinces if province.terrain == "port"}
        return of._lookups.moves, ports, of.supply_centers, homes, of.victory_centers, of.year_step

    return facts(board) == facts(other) and board.build_sites in (other.build_sites, "owned")


def refuse_rules_that_it_lacks(board: Map) -> None:
    """Its map files have one-way borders, so those are not among them."""
    rules = {
        "neutral powers (`neutral`)": board.players != board.powers,
        "builds in any power's home centres (`build_sites`)": board.build_sites == "any_home",
        "years that are more than one apart (`year_step`)": board.year_step > 1,
        "a lead for victory (`victory_lead`)": board.victory_lead > 1,
    }
    if needed := [rule for rule, is_needed in rules.items() if is_needed]:
        raise RulesError(
            f"the map {quote(board.name)} has {listing(needed)}, which the format of the `diplomacy` package "
            "cannot state: save the game in our own format"
        )
