"""A winter: builds, removals and civil disorder."""

from tabletop_rules.diplomacy.batch._kernels.codes import (
    ARMY,
    BUILD,
    DISBAND,
    EMPTY,
    FLEET,
    MAX_PROVINCES,
    NO_POWER,
    NONE,
    WAIVE,
)
from tabletop_rules.diplomacy.batch._kernels.compiling import inline, kernel
from tabletop_rules.diplomacy.batch._kernels.workspace import (
    Board,
    Turn,
    is_player,
    kind_in,
    other_in,
    placement_in,
)

_UNREACHED = 0xFFFF


@kernel
def count_surplus(board: Board, turn: Turn) -> None:
    """Write each power's centres minus its units into `tally`, or 0 if it is neutral."""
    for power in range(board.setup.powers):
        turn.tally[power] = 0
    for province in range(board.setup.provinces):
        owner, power = turn.owners[province], turn.powers[province]
        turn.tally[max(owner, 0)] += owner != NO_POWER
        turn.tally[max(power, 0)] -= power != NO_POWER
    for power in range(board.setup.powers * board.setup.has_neutrals):
        turn.tally[power] *= is_player(board, power)


@inline
def is_build_site(board: Board, province: int, player: int) -> bool:
    return board.provinces[province].is_open_site or board.provinces[province].home_of == player


@inline
def can_build(board: Board, turn: Turn, province: int) -> bool:
    """Whether the owner of this province may build here, and has builds left in `tally`."""
    owner = turn.owners[province]
    return (
        owner != NO_POWER
        and turn.tally[owner] > 0
        and turn.units[province] == EMPTY
        and is_build_site(board, province, owner)
    )


@inline
def must_remove(turn: Turn, province: int) -> bool:
    """Whether the unit here belongs to a power that has removals left in `tally`."""
    return turn.units[province] != EMPTY and turn.tally[turn.powers[province]] < 0


@kernel
def play_winter(board: Board, turn: Turn) -> None:
    """Carry out each power's legal orders, by province, until it has made all of its adjustments."""
    count_surplus(board, turn)
    for province in range(board.setup.provinces):
        kind = kind_in(turn.orders[province])
        if kind == NONE:
            continue
        owner, unit = turn.owners[province], other_in(turn.orders[province])
        if kind == DISBAND and must_remove(turn, province):
            _remove(turn, province)
        elif kind == WAIVE and owner != NO_POWER and turn.tally[owner] > 0:
            turn.tally[owner] -= 1
        elif kind == BUILD and can_build(board, turn, province) and can_stand(board, province, unit):
            turn.units[province], turn.powers[province] = unit, owner
            turn.tally[owner] -= 1
    for power in range(board.setup.powers):
        if turn.tally[power] < 0:
            _measure_distances(board, turn, power)
        while turn.tally[power] < 0:
            _remove(turn, _next_to_remove(board, turn, power))


@inline
def rebuild(board: Board, turn: Turn) -> None:
    """A neutral power that rebuilds gets an army in each of its empty centres where one can stand."""
    for index in range(board.setup.rebuilder_count):
        power = board.setup.rebuilders[index]
        for link in range(board.setup.centers, len(board.links)):
            center = board.links[link]
            if (
                turn.owners[center] == power
                and turn.units[center] == EMPTY
                and can_stand(board, center, ARMY)
            ):
                turn.units[center], turn.powers[center] = ARMY, power


@inline
def can_stand(board: Board, province: int, unit: int) -> bool:
    return unit < board.setup.unit_values and board.placement_of[province, unit] != 0


@inline
def _remove(turn: Turn, province: int) -> None:
    turn.tally[turn.powers[province]] += 1
    turn.units[province], turn.powers[province] = EMPTY, NO_POWER


@inline
def _next_to_remove(board: Board, turn: Turn, power: int) -> int:
    """The farthest unit. Ties go to a fleet before an army, then by the province's English name."""
    first, highest = 0, -1
    for province in range(board.setup.provinces):
        if turn.powers[province] == power:
            is_fleet = turn.units[province] >= FLEET
            sails = is_fleet and board.setup.distance_from_home
            placement = placement_in(board, turn, province) if sails else board.provinces[province].any_unit
            rank = (2 * turn.distances[placement] + is_fleet + 1) * MAX_PROVINCES
            rank -= board.provinces[province].alphabetical
            if rank > highest:
                first, highest = province, rank
    return first


@inline
def _measure_distances(board: Board, turn: Turn, power: int) -> None:
    """Fill `distances`: the moves from each placement to the nearest home or owned centre, by the rules."""
    tail = 0
    for placement in range(1, len(board.placements)):
        province = board.placements[placement].province
        holder = (
            board.provinces[province].home_of if board.setup.distance_from_home else turn.owners[province]
        )
        turn.distances[placement] = 0 if holder == power else _UNREACHED
        turn.queue[tail] = placement
        tail += holder == power
    head = 0
    while head < tail:
        here = turn.queue[head]
        head += 1
        for link in range(board.placements[here].sources, board.placements[here].sources_end):
            there = board.links[link]
            if turn.distances[there] == _UNREACHED:
                turn.distances[there], turn.queue[tail] = turn.distances[here] + 1, there
                tail += 1
