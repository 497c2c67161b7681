"""Random maps, positions and orders, with far more battles, convoys and paradoxes than real games have."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import Any, get_args

import attrs

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy._judge.legal_orders import Options
from tabletop_rules.diplomacy._model.orders import destination_of, other_unit
from tabletop_rules.diplomacy._model.units import province_of

_TERRAINS = ("coast", "sea", "coast", "sea", "coast", "land", "port")
_POWERS = ("RED", "BLUE", "GREEN")
PHASES = ("S1901M", "S1901R", "F1901M", "F1901R", "W1901A")


def draw_map(rng: Random, max_provinces: int = 12) -> dip.Map:
    """A small map with many borders. It may have ports, a province of two coasts, and any variant's rule."""
    size, density = rng.randint(3, max_provinces), rng.randint(3, 7)
    terrains = {f"P{number:02}": rng.choice(_TERRAINS) if number else "coast" for number in range(size)}
    provinces: dict[str, Any] = {code: {"terrain": terrain} for code, terrain in terrains.items()}
    waters = [code for code, terrain in terrains.items() if terrain != "land"]
    if rng.randrange(3) == 1:
        provinces["P00"]["coasts"] = {"NC": [], "SC": []}
        waters[:1] = ["P00/NC", "P00/SC"]
    lands = [code for code, terrain in terrains.items() if terrain != "sea"]
    for kind, places in (("army", lands), ("fleet", waters)):
        neighbors: dict[str, list[str]] = {place: [] for place in places}
        one_way: dict[str, list[str]] = {place: [] for place in places}
        tenths_one_way = rng.choice((0, 0, 1, 4))
        for here, there in combinations(places, 2):
            if province_of(here) != province_of(there) and rng.randrange(10) < density:
                if tenths_one_way and rng.randrange(10) < tenths_one_way:
                    start, end = rng.sample([here, there], 2)
                    one_way[start].append(end)
                else:
                    neighbors[here].append(there)
                    neighbors[there].append(here)
        for place, listed in neighbors.items():
            code, _, coast = place.partition("/")
            if coast:
                provinces[code]["coasts"][coast] = listed
                provinces[code].setdefault("fleet_one_way", {})[coast] = one_way[place]
            else:
                provinces[code] |= {kind: listed, f"{kind}_one_way": one_way[place]}
    powers: dict[str, Any] = {power: {"home": []} for power in _POWERS}
    if rng.randrange(3) == 1:
        powers["GREY"] = {"home": [], "neutral": True, "rebuilds": rng.randrange(2) == 1}
    for code in lands:
        if code == "P00" or rng.randrange(3):
            provinces[code]["supply_center"] = True
            if owner := rng.choice([*powers.values(), None]):
                owner["home"].append(code)
    centers = sum("supply_center" in province for province in provinces.values())
    if rng.randrange(4) == 1:
        for province in provinces.values():
            province["at"] = [rng.randrange(1000), rng.randrange(1000)]
    rules = {
        "build_sites": rng.choice(("home", "home", "any_home", "owned")),
        "year_step": rng.choice((1, 1, 1, 10)),
        "victory_lead": min(rng.choice((1, 1, 2, 4)), centers),
    }
    return dip.load_map({"name": "random", "powers": powers, "provinces": provinces, **rules})


def draw_rules(rng: Random) -> dip.Rules:
    """Any setting of the switches."""
    switches = attrs.fields(dip.Rules)
    return dip.Rules(
        **{switch.name: rng.choice(get_args(switch.type) or (False, True)) for switch in switches}
    )


def draw_state(rng: Random, board: dip.Map, rules: dip.Rules, phase: str, max_units: int) -> dip.State:
    """An unfinished game, with its units packed into one region."""
    powers = rng.sample(board.powers, min(rng.randint(2, 4), len(board.powers)))
    region = _region(rng, board, rng.randint(min(3, max_units), max_units))
    data: dict[str, Any] = {
        "phase": phase,
        "map": board,
        "rules": rules,
        "centers": {power: [] for power in powers},
    }
    data["units"] = _place_units(
        rng, board, [province for province in region if rng.randrange(8) != 7], powers
    )
    if phase.endswith("R"):
        data["dislodged"] = _place_units(
            rng, board, [province for province in region if rng.randrange(3) == 0], powers
        )
    for center in board.supply_centers:
        home = board.graph.nodes[center]["home"]
        owned = data["centers"].get(rng.choice([home, home, None, *powers]))
        if owned is not None and len(owned) + 1 < max(board.victory_centers, board.victory_lead):
            owned.append(center)
    return dip.State.from_dict(data)


def _region(rng: Random, board: dip.Map, size: int) -> list[str]:
    region: list[str] = []
    frontier = [rng.choice(sorted(board.graph))]
    seen = set(frontier)
    while frontier and len(region) < size:
        region.append(frontier.pop(rng.randrange(min(len(frontier), 4))))
        frontier += [neighbor for neighbor in board.neighbors(region[-1]) if neighbor not in seen]
        seen.update(frontier)
    return region


def _place_units(
    rng: Random, board: dip.Map, provinces: list[str], powers: Sequence[str]
) -> dict[str, list[str]]:
    units: dict[str, list[str]] = {}
    for province in provinces:
        units.setdefault(rng.choice(powers), []).append(rng.choice(board._lookups.provinces[province].units))
    return units


def draw_orders(rng: Random, state: dip.State, illegal: bool) -> dict[str, list[dip.Order]]:
    """Legal orders that clash with and support each other. With `illegal`, some are bad, extra or missing."""
    options = dip.legal_orders(state)
    is_movement = state.phase.kind is dip.PhaseKind.MOVEMENT
    if is_movement:
        given = list(_interacting_orders(rng, state, options).items())
    else:
        given = [(at, rng.choice(options[at])) for at in rng.sample(list(options), len(options))]
        given = given[rng.randint(0, len(given)) :] if illegal and rng.randrange(2) else given
    orders: dict[str, list[dip.Order]] = {}
    left = dict(state.adjustments)
    for province, order in given:
        power = state._orderer(province)
        if state.phase.kind is dip.PhaseKind.ADJUSTMENT and not illegal:
            if not left[power]:
                continue
            left[power] += 1 if left[power] < 0 else -1
        # 36 drops the order, 37 replaces it, 38 adds an arbitrary one, 39 adds one from any power.
        roll = rng.randrange(0 if is_movement else 30, 40) if illegal else 0
        if roll >= 37:
            sender = rng.choice(state.map.powers) if roll == 39 else power
            orders.setdefault(sender, []).append(_arbitrary_order(rng, state, order))
        if roll not in (36, 37):
            orders.setdefault(power, []).append(order)
    return orders


def _interacting_orders(rng: Random, state: dip.State, options: Options) -> dict[str, dip.Order]:
    """About half of the units move, mostly against others. The rest convoy and support, if they can."""
    chosen = _paradox_orders(rng, options)
    for province, orders in options.items():
        moves = [order for order in orders if isinstance(order, dip.Move) and province not in chosen]
        moves += [move for move in moves if province_of(move.destination) in options or move.via_convoy] * 2
        if moves and rng.randrange(10) < (3 if province in state.map._lookups.all_seas else 6):
            chosen[province] = rng.choice(moves)
    for province, orders in options.items():
        if province not in chosen:
            helps = _matching_help(orders, chosen)
            helps += [order for order in helps if isinstance(order, dip.Convoy)] * 6
            chosen[province] = rng.choice(helps if helps and rng.randrange(12) != 11 else orders)
    for province, order in chosen.items():
        if isinstance(order, dip.Move) and order.via_convoy and rng.randrange(4) == 1:
            chosen[province] = dip.Move(order.unit, order.destination)
    return chosen


def _matching_help(orders: Sequence[dip.Order], chosen: dict[str, dip.Order]) -> list[dip.Order]:
    """The supports and convoys that match the chosen orders. A unit that has none yet will not move."""
    goals = {at: order.destination for at, order in chosen.items() if isinstance(order, dip.Move)}
    named = ((order, other_unit(order)) for order in orders)
    return [order for order, other in named if other and goals.get(other.province) == destination_of(order)]


def _paradox_orders(rng: Random, options: Options) -> dict[str, dip.Order]:
    """Likely paradoxes: a convoy is attacked, while its army attacks a unit that supports in that battle."""
    chosen: dict[str, dip.Order] = {}
    landings: list[str] = []
    moves = [order for orders in options.values() for order in orders if isinstance(order, dip.Move)]
    voyages = [move for move in moves if move.via_convoy and move.destination in options]
    for voyage in rng.sample(voyages, min(len(voyages), rng.randrange(4))):
        if chosen.keys() & {voyage.unit.province, voyage.destination} or voyage.unit.province in landings:
            continue
        chosen[voyage.unit.province] = voyage
        landings.append(voyage.destination)
        for sea, orders in options.items():
            convoys = _matching_help([order for order in orders if isinstance(order, dip.Convoy)], chosen)
            if convoys and sea not in chosen and rng.randrange(3) != 2:
                chosen[sea] = convoys[0]
    fleets = {sea for sea, order in chosen.items() if isinstance(order, dip.Convoy)}
    attacks = [move for move in moves if move.destination in fleets and not move.via_convoy]
    for attack in rng.sample(attacks, len(attacks)):
        if attack.destination in fleets and attack.unit.province not in (*chosen, *landings):
            chosen[attack.unit.province] = attack
            fleets.remove(attack.destination)
    for shore in landings:
        helps = [
            order
            for order in _matching_help(options[shore], chosen)
            if isinstance(chosen.get(_target_of(order)), dip.Convoy)
        ]
        if helps and shore not in chosen:
            chosen[shore] = rng.choice(helps)
    return chosen


def _target_of(order: dip.Order) -> str:
    return order.supported.province if isinstance(order, dip.SupportHold) else destination_of(order) or ""


def _arbitrary_order(rng: Random, state: dip.State, order: dip.Order) -> dip.Order:
    """An order of any kind for the same unit, naming places near or far."""
    lookups = state.map._lookups
    anyone = sorted(lookups.written_units.values())
    unit, other = order.unit or rng.choice(anyone), other_unit(order) or rng.choice(anyone)
    near = province_of(
        destination_of(order) or rng.choice([unit.province, *state.map.neighbors(unit.province)])
    )
    to = rng.choice([at for at, province in lookups.province_of.items() if province == near])
    to = rng.choice(sorted(lookups.province_of)) if rng.randrange(3) == 2 else to
    return rng.choice(
        [
            *(dip.Move(unit, to), dip.Move(unit, to, via_convoy=True), dip.Retreat(unit, to)),
            *(dip.SupportHold(unit, other), dip.SupportMove(unit, other, to), dip.Convoy(unit, other, to)),
            *(dip.Hold(unit), dip.Disband(unit), dip.Build(unit), dip.Build(other), dip.Waive()),
        ]
    )
