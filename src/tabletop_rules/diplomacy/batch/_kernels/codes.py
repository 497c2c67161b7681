"""The numbers that stand for things in arrays. Those that users see are listed in docs/batch.md."""

from tabletop_rules.diplomacy._model.maps.format import MAX_PROVINCES as MAX_PROVINCES

MAX_LOCATIONS = 16_384
MAX_COASTS = 250

#: The planes of a position. A plane is an array with one value for each province.
UNITS, POWERS, OWNERS, DISLODGED, DISLODGED_POWERS = range(5)
#: The columns of a position's `clock` array.
PHASE, YEAR, WINNER = range(3)
SPRING_MOVEMENT, SPRING_RETREAT, FALL_MOVEMENT, FALL_RETREAT, WINTER = range(5)

#: In a plane of units. A fleet on a province's second coast is `FLEET + 1`, and so on.
EMPTY, ARMY, FLEET = range(3)
NO_POWER = -1
#: No province.
NOWHERE = 0xFFFF
#: In the table of steps: the unit cannot move there, or it can reach several coasts and must name one.
NO_STEP, COAST_NEEDED = 0, 0xFFFF

#: An order is `kind | other << OTHER_SHIFT | destination << DESTINATION_SHIFT`.
NONE, HOLD, MOVE, VIA, SUPPORT_HOLD, SUPPORT_MOVE, CONVOY, RETREAT, DISBAND, BUILD, WAIVE = range(11)
OTHER_SHIFT, DESTINATION_SHIFT = 4, 17
KIND_MASK, OTHER_MASK = (1 << OTHER_SHIFT) - 1, (1 << DESTINATION_SHIFT - OTHER_SHIFT) - 1
#: The kinds that use each field, as sets of bits.
WITH_OTHER = sum(1 << kind for kind in (SUPPORT_HOLD, SUPPORT_MOVE, CONVOY, BUILD))
WITH_DESTINATION = sum(1 << kind for kind in (MOVE, VIA, SUPPORT_MOVE, CONVOY, RETREAT))

#: What is known of a decision.
NO, MAYBE, YES = range(3)
#: How a move goes. Under the 1971 rules an army whose convoy fails may still walk.
BY_LAND, BY_SEA, BY_SEA_OR_LAND = range(3)

UNIFORM, COORDINATED, GREEDY = range(3)

#: An order's key in the vocabulary packs, from the highest bits down: its province, the value of the unit
#: ordered, the value of the unit helped, and the order's number.
HELPED_SHIFT, UNIT_SHIFT, PROVINCE_SHIFT = 31, 40, 49
#: These hash a key to a slot of the vocabulary's table, which is probed linearly. An empty slot holds `NONE`.
HASH_FACTOR, HASH_SHIFT = 0x2545F4914F6CDD1D, 40
