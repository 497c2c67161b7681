"""What kernels work on: a `Board`, which never changes, and one `Turn` for each thread.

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
    NO_STEP,
    OTHER_MASK,
    OTHER_SHIFT,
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


# Indexes are unsigned, which spares the test for a negative one.
Flag = Annotated[bool, np.bool_]
Small = Annotated[int, np.uint8]
Index = Annotated[int, np.uint16]
Power = Annotated[int, np.int16]
Offset = Annotated[int, np.uint32]
Count = Annotated[int, np.int64]
Plane = Annotated[Array[int], np.int16, MAX_PROVINCES]
#: One longer than needed, so that a list can be written to before it is known whether it grows.
Provinces = Annotated[Array[int], np.uint16, MAX_PROVINCES + 1]
Counts = Annotated[Array[int], np.int64, MAX_PROVINCES]
MAX_STANDS = 1 + 2 * MAX_PROVINCES + MAX_LOCATIONS


class Setup:
    """The size of the map, and the rule switches. `centers` begins the last run in `Board.links`."""

    provinces: Count
    locations: Count
    powers: Count
    unit_values: Count
    centers: Count
    victory_centers: Count
    build_anywhere: Flag
    any_route: Flag
    necessary_fleet: Flag
    any_convoy_sea: Flag
    intent: Flag
    swap_only: Flag
    land_fallback: Flag
    distance_from_home: Flag


class Province:
    """`seas` and `shores` begin its runs in `Board.links`: the provinces of each sort that it touches.

    `alphabetical` is the rank of its English name. `walker` is a stand that crosses any border.
    """

    seas: Offset
    shores: Offset
    end: Offset
    walker: Index
    alphabetical: Index
    home_of: Power
    is_center: Flag
    is_sea: Flag
    is_shore: Flag


class Stand:
    """A unit as it can stand on the map, such as `F STP/NC`. Number 0 is no unit.

    `moves` begins its run in `Board.links`: the stands that it can move to.
    """

    moves: Offset
    end: Offset
    province: Index
    location: Index
    unit: Small


class Board(NamedTuple):
    setup: Setup
    provinces: Array[Province]
    stands: Array[Stand]
    #: By province and value in a plane of units.
    stand_of: Array[int]
    #: By location.
    province_of: Array[int]
    #: By stand and location: the stand after that move.
    steps: Array[int]
    links: Array[int]


class Cell:
    """A province in a movement phase, and the decision of its unit.

    `kind` is `HOLD` unless the unit has a legal move or a matched support or convoy. `other` is the
    unit that it helps, and `target` the province aimed at. Moves into a province are a linked list,
    from its `attacker` through each one's `rival`. Its supports are counted as `sure` and `unsure`,
    and again, for an attack, without those of the defender's power.
    """

    attacker: Index
    sure: Index
    unsure: Index
    kind: Small
    leaves: Small
    other: Index
    target: Index
    arrival: Index
    rival: Index
    sure_in_attack: Index
    unsure_in_attack: Index
    verdict: Small
    way: Small
    crossing: Small
    path: Small
    sails: Small
    can_cut: Flag
    on_route: Flag


class Turn:
    """One position while it is played, with all scratch space. Only the pages in use take memory."""

    phase: Count
    year: Count
    winner: Count
    dice: Annotated[int, np.uint64]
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
    knot_of: Provinces
    roots: Provinces

    # Searches. A province has been seen if it bears the number of the search.
    search: Count
    seen: Counts
    landed: Counts
    queue: Annotated[Array[int], np.uint16, MAX_STANDS]
    came_from: Provinces
    arms: Annotated[Array[int], np.uint16, (2, MAX_PROVINCES)]
    barred: Annotated[Array[int], np.uint8, MAX_PROVINCES]
    trail: Annotated[Array[int], np.uint16, 2 * MAX_PROVINCES]
    trail_count: Count
    choices: Annotated[Array[int], np.uint16, (MAX_PROVINCES, 2)]
    distances: Annotated[Array[int], np.uint16, MAX_STANDS]

    # By power.
    tally: Counts

    # Options: where each province's runs begin in the list of possible moves, and in its copy by target.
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
def stand_in(board: Board, turn: Turn, province: int) -> int:
    return board.stand_of[province, turn.units[province] & 0xFF]


@inline
def is_step(step: int) -> bool:
    return (step != NO_STEP) & (step != COAST_NEEDED)
