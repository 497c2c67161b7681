"""Convoy routes. Everything here is geometry: a set of seas stands for the fleets in them.

A *chain* is a row of seas, each touching the next, that joins two coastal provinces. A *proper route*
is a chain from which no sea can be left out. Only a fleet on a proper route may convoy.

For example, with fleets in ENG, IRI and MAO, an army can go from Wales to Brest by chains like these:

    WAL - ENG - BRE             proper
    WAL - IRI - MAO - BRE       proper: without either sea the chain breaks
    WAL - IRI - ENG - BRE       not proper: WAL touches ENG, so IRI can be left out

So all three fleets may convoy. Take away the fleet in MAO, and the one in IRI may not.

A one-way border counts only in its direction. Each step of a chain, the first and the last included, must
be one that a fleet could make: `lookups.seas` has the steps forwards, and `seas_into` those backwards.
"""

from collections.abc import Collection, Mapping
from collections.abc import Set as Seas
from functools import lru_cache, partial

from tabletop_rules.diplomacy._model.maps.lookups import Lookups

Touching = Mapping[str, Collection[str]]
#: The seas on some proper route to a shore, and those of them that no route can do without.
Crossing = tuple[Seas[str], Seas[str]]
Crossings = dict[str, Crossing]
# The routes of up to so many linked fleets are followed one by one, for up to so many steps.
FEW_FLEETS, _MAX_ROUTES = 20, 2_000


def linked_fleets(lookups: Lookups, origin: str, fleets: Seas[str]) -> frozenset[str]:
    """The fleets that some chain leads to from `origin`."""
    linked: set[str] = set()
    frontier = {origin}
    while frontier:
        frontier = {sea for place in frontier for sea in lookups.seas[place] if sea in fleets} - linked
        linked |= frontier
    return frozenset(linked)


def has_chain(lookups: Lookups, origin: str, destination: str, fleets: Seas[str]) -> bool:
    """Whether a chain of these fleets leads from one province to the other."""
    return _shortest_chain(lookups.seas, lookups.seas_into, origin, destination, fleets) is not None


def shortest_route(lookups: Lookups, origin: str, destination: str, fleets: Seas[str]) -> list[str]:
    """The seas of a shortest chain in sailing order, the same one every time. Empty if there is none."""
    backwards = {place: sorted(lookups.seas_into[place]) for place in (destination, *fleets)}
    return _shortest_chain(backwards, lookups.seas, destination, origin, fleets) or []


def crossings_from(lookups: Lookups, origin: str, fleets: frozenset[str], asked: frozenset[str]) -> Crossings:
    """For each shore that the fleets reach: the seas on some proper route, and those that its landing needs.

    A usual board has few routes, and following them all is quickest. Otherwise each shore is searched
    for separately, and the answer covers only the seas that are `asked` about.
    """
    if len(fleets) <= FEW_FLEETS and (found := _by_following_routes(lookups, origin, fleets)) is not None:
        return found
    found = {}
    for shore in {
        shore for sea in linked_fleets(lookups, origin, fleets) for shore in lookups.shores[sea]
    } - {origin}:
        if shore in fleets:  # A fleet in a port cannot convoy to its own province.
            if has_chain(lookups, origin, shore, fleets):
                found[shore] = _search(lookups, origin, shore, fleets, asked)
            continue
        # Provinces that touch the same seas have the same routes, and the same way back if all go both ways.
        answers = _answers(lookups, fleets, asked)
        ends = lookups.seas[origin] & fleets, lookups.seas_into[shore] & fleets
        if ends not in answers:
            back = answers.get(ends[::-1]) if lookups.seas_into is lookups.seas else None
            answers[ends] = _search(lookups, origin, shore, fleets, asked, back)
        found[shore] = answers[ends]
    return found


@lru_cache(maxsize=8)
def _answers(*_: object) -> dict[tuple[Seas[str], Seas[str]], Crossing]:
    """What `_search` has found for these fleets, by the seas at the two ends. The caller adds to it."""
    return {}


def _search(
    lookups: Lookups,
    origin: str,
    shore: str,
    fleets: frozenset[str],
    asked: frozenset[str],
    back: Crossing | None = None,
) -> Crossing:
    """`back` is the answer for the opposite direction, if that is known."""
    if back:
        on_routes = back[0]
    else:
        useful = _without_dead_ends(lookups, origin, shore, fleets) if asked else fleets
        on_routes = {sea for sea in asked & useful if is_on_proper_route(lookups, origin, shore, useful, sea)}
    beside = lookups.seas_into[shore].intersection(on_routes)
    return on_routes, {sea for sea in beside if not has_chain(lookups, origin, shore, fleets - {sea})}


def _without_dead_ends(lookups: Lookups, origin: str, shore: str, fleets: frozenset[str]) -> frozenset[str]:
    """Leave out each sea that routes can always skip: what comes before it touches what follows it."""
    left = set(fleets - {shore})
    first, last = lookups.seas[origin], lookups.seas_into[shore]
    unchecked = set(left)
    while unchecked:
        sea = unchecked.pop()
        before, after = lookups.seas_into[sea] & left, lookups.seas[sea] & left
        if (
            (sea not in first or (sea not in last and after <= first))
            and (sea not in last or before <= last)
            and all(after - lookups.seas[other] <= {other} for other in before)
        ):
            left.remove(sea)
            unchecked |= before | after
    return frozenset(left)


def _by_following_routes(lookups: Lookups, origin: str, fleets: Seas[str]) -> Crossings | None:
    """`None` if there turn out to be too many."""
    found: Crossings = {}
    first = lookups.seas[origin]
    # An unfinished route: its last sea, all its seas, and the seas and shores that its earlier links touch.
    # Going on to one of those would make a link unnecessary.
    unfinished = [(sea, frozenset([sea]), first, frozenset([origin, sea])) for sea in first if sea in fleets]
    for _ in range(_MAX_ROUTES):
        if not unfinished:
            return found
        sea, route, seas, shores = unfinished.pop()
        for shore in lookups.shores[sea] - shores:
            found[shore] = (
                (found[shore][0] | route, found[shore][1] & route) if shore in found else (route, route)
            )
        if onward := [other for other in lookups.seas[sea] - seas if other in fleets]:
            seas, shores = seas | lookups.seas[sea], shores | lookups.shores[sea]
            unfinished += [(other, route | {other}, seas, shores) for other in onward]
    return None


def on_proper_routes(lookups: Lookups, origin: str, destination: str, fleets: Seas[str]) -> frozenset[str]:
    """The fleets that lie on some proper route."""
    afloat = frozenset(fleets)
    return frozenset(sea for sea in afloat if is_on_proper_route(lookups, origin, destination, afloat, sea))


def is_on_proper_route(
    lookups: Lookups, origin: str, destination: str, fleets: frozenset[str], sea: str
) -> bool:
    """Whether one fleet lies on some proper route."""
    known = _known_route_seas(lookups, origin, destination, fleets)
    if known and sea not in known and sea != destination:
        known.update(_proper_route(lookups, origin, destination, fleets, sea) or ())
    return sea in known


@lru_cache(maxsize=16)
def _known_route_seas(lookups: Lookups, origin: str, destination: str, fleets: frozenset[str]) -> set[str]:
    """The seas of the proper routes found so far, starting with a shortest chain, which is always proper.

    The caller adds to this set. The fleets of a long convoy then share one search.
    """
    return set(_shortest_chain(lookups.seas, lookups.seas_into, origin, destination, fleets) or ())


def _proper_route(
    lookups: Lookups, origin: str, destination: str, fleets: Seas[str], sea: str
) -> list[str] | None:
    """The seas of one proper route through `sea`, or `None` if there is none.

    There can be exponentially many routes, so they are not listed. Instead, think of the route as two
    *arms* that start at `sea`: one leads to the origin and the other to the destination. The route is
    proper if each arm is a shortest way and the arms do not touch, since a touch would be a short cut
    past `sea`. Each arm has a set of seas that it may use, and the search shrinks those sets:

    1. Take one arm's shortest way, and look for the other arm clear of it. If there is one, we are done.
    2. Otherwise, forbid each sea that by itself blocks the other arm, and start again.
    3. If no single sea does, take the first sea at which the origin's arm blocks the other. Either that
       arm avoids this sea, or the other arm stays clear of it. Try both.

    Take WAL to BRE through IRI, with fleets in ENG, IRI and MAO. IRI touches WAL, so that arm is empty.
    The arm to BRE may not use ENG, which touches WAL. It goes by MAO, and step 1 gives IRI and MAO.
    Without a fleet in MAO it has no way, and IRI is on no proper route.
    """
    forwards, backwards = lookups.seas, lookups.seas_into
    others = fleets - {sea, destination}
    # An arm may not use a sea that touches the far end, as that would be a short cut too.
    untried = [(others - backwards[destination], others - forwards[origin])]
    while untried:
        origin_seas, destination_seas = untried.pop()
        to_origin = partial(_arm, backwards, forwards, sea, origin, origin_seas)
        to_destination = partial(_arm, forwards, backwards, sea, destination, destination_seas)
        if (origin_arm := to_origin()) is None:
            continue
        if (clear_arm := to_destination(clear_of=origin_arm)) is not None:
            return [*origin_arm, sea, *clear_arm]
        if (destination_arm := to_destination()) is None:
            continue
        if (clear_arm := to_origin(clear_of=destination_arm)) is not None:
            return [*clear_arm, sea, *destination_arm]

        blocks_destination = {link for link in origin_arm if to_destination(clear_of=[link]) is None}
        blocks_origin = {link for link in destination_arm if to_origin(clear_of=[link]) is None}
        if blocks_destination or blocks_origin:
            untried.append((origin_seas - blocks_destination, destination_seas - blocks_origin))
            continue

        link = next(
            link
            for count, link in enumerate(origin_arm, 1)
            if to_destination(clear_of=origin_arm[:count]) is None
        )
        untried.append((origin_seas, destination_seas - _with_neighbors(forwards, [link])))
        untried.append((origin_seas - {link}, destination_seas))
    return None


def _arm(
    onward: Touching, back: Touching, sea: str, end: str, allowed: Seas[str], clear_of: Collection[str] = ()
) -> list[str] | None:
    """A shortest way from `sea` to `end` through `allowed`, which touches no sea of `clear_of`."""
    if sea in back[end]:
        return []
    usable = allowed - _with_neighbors(onward, clear_of) if clear_of else allowed
    return _shortest_chain(onward, back, sea, end, usable)


def _with_neighbors(touching: Touching, seas: Collection[str]) -> set[str]:
    return set(seas).union(*[touching[sea] for sea in seas])


def _shortest_chain(
    onward: Touching, back: Touching, start: str, end: str, fleets: Seas[str]
) -> list[str] | None:
    """One or more fleets that lead from `start` to `end`, listed from the end, by breadth-first search."""
    came_from = {start: start, end: end}  # A fleet in a port at the end is not a link.
    queue, last_links = [start], back[end]
    for place in queue:
        for sea in onward[place]:
            if sea in fleets and sea not in came_from:
                came_from[sea] = place
                if sea in last_links:
                    chain = [sea]
                    while came_from[chain[-1]] != start:
                        chain.append(came_from[chain[-1]])
                    return chain
                queue.append(sea)
    return None
