"""The `zobrist_hash` of a position, which the `diplomacy` package compares when it checks a saved game.

It is the exclusive or of one random number for each fact on the board, which is Albert Zobrist's method.
The seed and the sequence of the draws are those of that package, by Philip Paquette and its other authors
(https://github.com/diplomacy/diplomacy). They are not documented, so the tests compare our hashes with its.
"""

from functools import reduce
from operator import xor
from random import Random

from tabletop_rules.diplomacy._games.formats.package_maps import package_name
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.state import State


def zobrist_hash(state: State) -> str:
    facts = [("center", power, center) for center, power in state._center_owners.items()]
    facts += [("home", power, home) for power, homes in state.map.homes.items() for home in homes]
    placed = [("", state._unit_powers[province], unit) for province, unit in state._units.items()]
    placed += [("dislodged ", victim.power, victim.unit) for victim in state._dislodged.values()]
    for prefix, power, unit in placed:
        facts += [(f"{prefix}type", str(unit)[0], unit.location), (f"{prefix}unit", power, unit.location)]
    return str(reduce(xor, map(state.map._derive(_numbers).__getitem__, facts), 0))


def _numbers(board: Map) -> dict[tuple[str, str, str], int]:
    locations = sorted({unit.location for unit in board._lookups.units.values()})
    powers = sorted(board.powers, key=package_name)
    centers = "-".join(sorted(board.supply_centers))
    digest = sum(ord(letter) * pow(7, index, 2**32) for index, letter in enumerate(centers))
    rng = Random((12345 + len(locations) + digest) % 2**32)
    tables = (
        ("type", "AF"),
        ("unit", powers),
        ("dislodged type", "AF"),
        ("dislodged unit", powers),
        ("center", powers),
        ("home", powers),
    )
    return {
        (table, row, location): rng.randint(1, 2**63 - 1)
        for table, rows in tables
        for row in rows
        for location in locations
    }
