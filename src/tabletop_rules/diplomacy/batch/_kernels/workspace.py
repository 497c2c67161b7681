"""What kernels work on: a `Board`, which never changes, and one `Turn` for each thread.

Lists of varying length, such as a province's neighbours, lie end to end in the one array `Board.links`.
Each such list is called a run, and a record holds the offsets at which its runs begin and end.

The record classes are never instantiated. Their annotations give numpy its dtypes and mypy its types.
"""

from typing import Annotated, NamedTuple, Protocol, TypeVar, get_args, get_type_hints

import numpy as np

from tabletop_rules.diplomacy.batch._kernels.codes import (
    COAST_NEEDED,
    DESTINATION_SHIFT,
    KIND_MASK,
    MAX_LOCATIONS,
    MAX_PROVINCES,
    MOVE,
    NO_POWER,
    NO_STEP,
    NOWHERE,
    OTHER_MASK,
    OTHER_SHIFT,
    RETREAT,
    VIA,
)
from tabletop_rules.diplomacy.batch._kernels.compiling import SOURCE_DIGEST, inline

T = TypeVar("T")


class Array(Protocol[T]):
    def __getitem__(self, index: int | tuple[int, ...], /) -> T: ...
    def __setitem__(self, index: int | tuple[int, ...], value: T, /) -> None: ...
    def __len__(self) -> int: ...


def dtype_of(record: type, *tags: str) -> np.dtype[np.void]:
    hints = get_type_hints(record, include_extras=True)
    fields = [(name, *get_args(hint)[1:]) for name, hint in hints.items()]
    return np.dtype([*fields, *((name, np.uint8) for name in tags)], align=True)


# Indexes are unsigned, so that numba does not test them for being negative.
Flag = Annotated[bool, np.bool_]
Small = Annotated[int, np.uint8]
Index = Annotated[int, np.uint16]
Power = Annotated[int, np.int16]
Offset = Annotated[int, np.uint32]
Count = Annotated[int, np.int64]
Plane = Annotated[Array[int], np.int16, MAX_PROVINCES]
#: One longer than needed: to avoid a branch, kernels write past a list, then add 0 or 1 to its count.
Provinces = Annotated[Array[int], np.uint16, MAX_PROVINCES + 1]
Counts = Annotated[Array[int], np.int64, MAX_PROVINCES]
MAX_PLACEMENTS = 1 + 2 * MAX_PROVINCES + MAX_LOCATIONS


class Setup:
    """The map's size and rules, and the rule switches. `Board.links[centers:]` are the supply centres."""

    provinces: Count
    locations: Count
    powers: Count
    unit_values: Count
    centers: Count
    victory_centers: Count
    victory_lead: Count
    year_step: Count
    rebuilder_count: Count
    has_neutrals: Flag
    any_route: Flag
    necessary_fleet: Flag
    any_convoy_sea: Flag
    intent: Flag
    swap_only: Flag
    land_fallback: Flag
    distance_from_home: Flag
    #: By power: 1 if it is neutral.
    neutrals: Plane
    #: The neutral powers that get their armies back.
    rebuilders: Plane


class Province:
    """From here a fleet can move to the seas `Board.links[seas:shores]` and the shores `[shores:end]`.

    It can come from the seas `[seas_into:seas_into_end]`. The two runs of seas overlap in those with a border
    that goes both ways, so `[seas_into:shores]` has every sea that the province touches.

    `alphabetical` is the rank of its English name. `any_unit` is the placement here of an imaginary unit
    that can make every move, by land or sea. It is used to find neighbours and to measure distances.
    """

    seas_into: Offset
    seas: Offset
    seas_into_end: Offset
    shores: Offset
    end: Offset
    any_unit: Index
    alphabetical: Index
    home_of: Power
    is_center: Flag
    is_sea: Flag
    is_shore: Flag
    #: Whether any player that owns it may build here, and not only the one whose home it is.
    is_open_site: Flag


class Placement:
    """A type of unit at a location, such as `F STP/NC`. Placement number 0 means no unit.

    It can move to the placements `Board.links[moves:end]`, and come from `Board.links[sources:sources_end]`.
    """

    moves: Offset
    end: Offset
    sources: Offset
    sources_end: Offset
    province: Index
    location: Index
    unit: Small


class Board(NamedTuple):
    setup: Setup
    provinces: Array[Province]
    placements: Array[Placement]
    #: By province and value in a plane of units.
    placement_of: Array[int]
    #: By location.
    province_of: Array[int]
    #: By placement and destination: the placement after that move, or `NO_STEP` or `COAST_NEEDED`.
    steps: Array[int]
    links: Array[int]


class Cell:
    """A province in a movement phase, and the decision of its unit.

    The moves into a province form a linked list, which starts at its `attacker` and follows each `rival`.
    """

    attacker: Index
    #: The unit's certain strength (1 and its uncut supports), and the supports that are still undecided.
    sure: Index
    unsure: Index
    #: `HOLD`, unless the unit has a legal move, or a support or convoy that matches another order.
    kind: Small
    #: The decision of a move.
    leaves: Small
    #: The province of the unit that it supports or convoys.
    other: Index
    #: The province that it moves or supports into.
    target: Index
    #: Its placement if the move succeeds.
    arrival: Index
    rival: Index
    #: As `sure` and `unsure`, but without the supports of the defender's power.
    sure_in_attack: Index
    unsure_in_attack: Index
    #: The decision of a support or convoy.
    verdict: Small
    #: `BY_LAND`, `BY_SEA` or `BY_SEA_OR_LAND`.
    way: Small
    #: Three decisions of a move: whether its convoy holds, it has any way to its target, and it goes by sea.
    crossing: Small
    path: Small
    sails: Small
    #: Whether this move can cut the support given from its target.
    can_cut: Flag
    #: Whether this convoying fleet is on a proper route: see `routes`.
    on_route: Flag


class Turn:
    """One position while it is played, with all scratch space. Only the pages in use take memory."""

    phase: Count
    year: Count
    winner: Count
    random_state: Annotated[int, np.uint64]
    units: Plane
    powers: Plane
    owners: Plane
    dislodged: Plane
    dislodged_powers: Plane
    orders: Annotated[Array[int], np.int32, MAX_PROVINCES]

    # Movement. Each list of provinces has a count.
    cells: Annotated[Array[Cell], dtype_of(Cell), MAX_PROVINCES]
    moves: Provinces
    move_count: Count
    supports: Provinces
    support_count: Count
    convoys: Provinces
    convoy_count: Count
    sailing: Provinces
    sailing_count: Count
    undecided: Provinces
    root_of: Provinces
    roots: Provinces

    # Searches. Each has a new number, and marks provinces with it, so the marks never need clearing.
    search: Count
    seen: Counts
    landed: Counts
    queue: Annotated[Array[int], np.uint16, MAX_PLACEMENTS]
    came_from: Provinces
    # The search for a proper route: see `routes`.
    arms: Annotated[Array[int], np.uint16, (2, MAX_PROVINCES)]
    blocked: Annotated[Array[int], np.uint8, MAX_PROVINCES]
    block_log: Annotated[Array[int], np.uint16, 2 * MAX_PROVINCES]
    block_count: Count
    branches: Annotated[Array[int], np.uint16, (MAX_PROVINCES, 2)]
    # Civil disorder.
    distances: Annotated[Array[int], np.uint16, MAX_PLACEMENTS]

    # Counters: by power for centres and adjustments, and by province for retreats.
    tally: Counts

    # Legal orders: where each province's moves begin in the two rows of `possible`. See `possible_moves`.
    moves_from: Annotated[Array[int], np.int64, MAX_PROVINCES + 1]
    voyages_from: Annotated[Array[int], np.int64, MAX_PROVINCES + 1]
    moves_into: Annotated[Array[int], np.int64, MAX_PROVINCES + 2]
    group: Provinces
    #: The provinces that need an order, in the sequence in which they draw one.
    shuffled: Provinces
    shuffled_count: Count


SETUP, TURN = dtype_of(Setup, f"source_{SOURCE_DIGEST}"), dtype_of(Turn)


@inline
def pack(kind: int, other: int, destination: int) -> int:
    return kind | other << OTHER_SHIFT | destination << DESTINATION_SHIFT


@inline
def kind_in(order: int) -> int:
    return order & KIND_MASK


@inline
def other_in(order: int) -> int:
    return order >> OTHER_SHIFT & OTHER_MASK


@inline
def destination_in(order: int) -> int:
    return order >> DESTINATION_SHIFT & MAX_LOCATIONS - 1


@inline
def placement_in(board: Board, turn: Turn, province: int) -> int:
    return board.placement_of[province, turn.units[province] & 0xFF]


@inline
def is_neutral(board: Board, power: int) -> bool:
    """The flag is tested first, as looking up every unit's power slows the maps without neutrals."""
    return board.setup.has_neutrals and power != NO_POWER and board.setup.neutrals[power] != 0


@inline
def is_player(board: Board, power: int) -> bool:
    return (power != NO_POWER) & (not is_neutral(board, power))


@inline
def is_step(step: int) -> bool:
    return (step != NO_STEP) & (step != COAST_NEEDED)


@inline
def target_of(board: Board, order: int) -> int:
    """The province that an order sends its unit to, or `NOWHERE`."""
    kind = kind_in(order)
    leaves = kind == MOVE or kind == VIA or kind == RETREAT
    return board.province_of[destination_in(order)] if leaves else NOWHERE


@inline
def reaches(board: Board, turn: Turn, province: int, target: int) -> bool:
    """Whether there is a unit in `province`, and it can move to `target` without a convoy."""
    return board.steps[placement_in(board, turn, province), target] != NO_STEP


@inline
def is_in_foreign_reach(board: Board, turn: Turn, power: int, target: int) -> bool:
    """Whether another player's unit could step into `target`."""
    around = board.placements[board.provinces[target].any_unit]
    for link in range(around.sources, around.sources_end):
        other = board.placements[board.links[link]].province
        owner = turn.powers[other]
        if owner != power and reaches(board, turn, other, target) and not is_neutral(board, owner):
            return True
    return False
