"""From one phase to the next: the package's calendar, and writing a new position into the powers' lists."""

from collections.abc import Mapping, Sequence

import attrs

from tabletop_rules.diplomacy._judge.outcomes import Status
from tabletop_rules.diplomacy._model.orders import Move
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, MOVEMENT, RETREAT, Season, phase_of
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy._play.ruleset import resolve
from tabletop_rules.diplomacy.compat._core.power import Power, refilled, spread_influence

#: The package calls a draw in the winter of a game's hundredth year.
_YEARS = 100


def play(state: State, orders: Mapping[str, list[str]], skip_phases: bool) -> tuple[Resolution, State]:
    """The resolution, and the position in which the game goes on or ends."""
    season, year, owners = state.phase.season, state.phase.year, state._center_owners
    if season is Season.FALL and not owners:  # A board set up without centres gets its home centres back.
        homes = {center: power for power, centers in state.map.homes.items() for center in centers}
        state = attrs.evolve(state, center_owners=homes)
    resolution = resolve(state, orders)
    after = resolution.state
    if after.phase.kind is RETREAT:
        return resolution, after if owners else attrs.evolve(after, center_owners=owners)
    if state.phase.kind is MOVEMENT and not skip_phases:
        retreats, waiting = phase_of(season, year, RETREAT), _before_rebuilding(state, after)
        return resolution, attrs.evolve(waiting, phase=retreats, center_owners=owners, winner=None)
    if season is Season.FALL:
        winter = attrs.evolve(
            _before_rebuilding(state, after), phase=phase_of(Season.WINTER, year, ADJUSTMENT)
        )
        if not skip_phases or is_out_of_time(winter):
            return resolution, winter
    return resolution, after


def _before_rebuilding(before: State, after: State) -> State:
    """Neutral powers get armies back as the year ends, which is not yet if we stop at a skipped phase."""
    rebuilders = after.map._lookups.rebuilders
    owners = after._unit_powers.items() if rebuilders else ()
    rebuilt = {at for at, power in owners if power in rebuilders and before._unit_powers.get(at) != power}
    if not rebuilt:
        return after
    units = {province: unit for province, unit in after._units.items() if province not in rebuilt}
    return attrs.evolve(after, units=units, unit_powers={at: after._unit_powers[at] for at in units})


def is_out_of_time(state: State) -> bool:
    last_year = state.map.first_year + (_YEARS - 1) * state.map.year_step
    return state.phase.kind is ADJUSTMENT and state.phase.year == last_year


def write_position(powers: Mapping[str, Power], before: State, after: State, resolution: Resolution) -> None:
    """Units that stay keep their place in the lists, and the others come last. So do new centres."""
    arrived: dict[str, dict[str, None]] = {name: {} for name in powers}
    entered = {}
    for province, unit in after._units.items():
        name = after._unit_powers[province]
        arrived[name][unit._text] = None
        if before.phase.kind is not ADJUSTMENT and (
            before._unit_powers.get(province) != name
            or (province not in powers[name].influence and _has_left(province, resolution))
        ):
            entered[province] = powers[name]
    for name, power in powers.items():
        power.units = refilled(power.units, _old_first(power.units, arrived[name]))
        power.retreats = {}
    for dislodged in after._dislodged.values():
        powers[dislodged.power].retreats[dislodged.unit._text] = list(dislodged.retreats)
    if after._center_owners != before._center_owners:
        owned: dict[str, dict[str, None]] = {name: {} for name in powers}
        for center, name in sorted(after._center_owners.items()):
            owned[name][center] = None
        for name, power in powers.items():
            power.centers = refilled(power.centers, _old_first(power.centers, owned[name]))
    spread_influence(powers.values(), entered)


def _has_left(province: str, resolution: Resolution) -> bool:
    """Whether the unit moved out. The reasons are slow to work out, so they are asked for last."""
    orders = resolution.orders.get(resolution.before._unit_powers[province], ())
    if not any(isinstance(order, Move) and order.unit.province == province for order in orders):
        return False
    outcome = resolution.outcome(province)
    return outcome is not None and outcome.status is Status.SUCCEEDS


def _old_first(old: Sequence[str], new: dict[str, None]) -> list[str]:
    return [*dict.fromkeys(filter(new.__contains__, old)) | new]


def attackers(resolution: Resolution) -> dict[str, str]:
    """Each dislodged unit, with the province that its attacker came from."""
    origins = {}
    for victim in resolution._dislodged:
        origin = victim.attacked_from
        if not origin:  # It came by convoy.
            outcome = resolution.outcome(victim.unit.province)
            assert outcome and outcome.dislodged_by and outcome.dislodged_by.unit  # noqa: PT018
            origin = outcome.dislodged_by.unit.province
        origins[victim.unit._text] = origin
    return origins
