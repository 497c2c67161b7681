"""The course of a game: which phase follows, when centres change hands, and who has to act."""

from tabletop_rules.diplomacy._judge.adjustments import Adjustments, adjusting_powers, rebuilt_armies
from tabletop_rules.diplomacy._judge.battles import movement_outcomes
from tabletop_rules.diplomacy._judge.movement import Movement, Orders
from tabletop_rules.diplomacy._judge.outcomes import Outcome
from tabletop_rules.diplomacy._judge.retreats import Retreats
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, MOVEMENT, RETREAT, Season, phase_of
from tabletop_rules.diplomacy._model.setup import Dislodged
from tabletop_rules.diplomacy._model.state import State, check_state, winner_among
from tabletop_rules.diplomacy._model.units import Unit

SPRING, FALL, WINTER = Season


def adjudicate(state: State, orders: Orders) -> tuple[State, list[Dislodged]]:
    """The next state, and every unit that was dislodged, with or without a retreat."""
    dislodged: list[Dislodged] = []
    if state.phase.kind is MOVEMENT:
        movement = Movement(state, orders)
        movement.resolve()
        units, powers, dislodged = movement.board_after()
        movement.unlink()
    elif state.phase.kind is RETREAT:
        units, powers = Retreats(state, orders).board_after()
    else:
        units, powers = Adjustments(state, orders).board_after()
    return _next_state(state, units, powers, dislodged), dislodged


def all_outcomes(state: State, orders: Orders) -> list[Outcome]:
    """One outcome for each order given, followed by the automatic ones."""
    if state.phase.kind is MOVEMENT:
        movement = Movement(state, orders)
        movement.resolve()
        outcomes = movement_outcomes(movement, orders)
        movement.unlink()
        return outcomes
    return (Retreats if state.phase.kind is RETREAT else Adjustments)(state, orders).outcomes()


def _next_state(
    state: State, units: dict[str, Unit], powers: dict[str, str], dislodged: list[Dislodged]
) -> State:
    """Skips a retreat phase in which no unit can retreat, and a winter with nothing to adjust."""
    board, rules, owners = state.map, state.rules, state._center_owners
    season, year = state.phase.season, state.phase.year
    if retreating := {victim.unit.province: victim for victim in dislodged if victim.retreats}:
        return State(board, rules, phase_of(season, year, RETREAT), units, powers, owners, retreating, None)
    if season is SPRING:
        return State(board, rules, phase_of(FALL, year, MOVEMENT), units, powers, owners, {}, None)
    if season is FALL:
        taken = {
            center: powers[center]
            for center in board._lookups.centers.intersection(powers)
            if owners.get(center) != powers[center]
        }
        owners = owners | taken
        winner = winner_among(owners, board) if taken else None
        winter = State(board, rules, phase_of(WINTER, year, ADJUSTMENT), units, powers, owners, {}, winner)
        if winner or adjusting_powers(winter):
            return winter
    if board._lookups.rebuilders:
        rebuilt = rebuilt_armies(board, owners, units)
        units, powers = units | rebuilt, powers | {center: owners[center] for center in rebuilt}
    spring = phase_of(SPRING, year + board.year_step, MOVEMENT)
    return State(board, rules, spring, units, powers, owners, {}, None)


def actors(state: State) -> tuple[str, ...]:
    """The powers that have a decision to make. In a played game, there are none only when it is over."""
    check_state(state)
    if state.winner:
        return ()
    if state.phase.kind is ADJUSTMENT:
        return adjusting_powers(state)
    if state.phase.kind is RETREAT:
        return tuple(sorted({dislodged.power for dislodged in state._dislodged.values()}))
    # If no player has a unit the game still goes on: those with centres pass until they can build.
    neutrals = state.map._lookups.neutrals
    with_units = set(state._unit_powers.values()) - neutrals
    return tuple(sorted(with_units or set(state._center_owners.values()) - neutrals))
