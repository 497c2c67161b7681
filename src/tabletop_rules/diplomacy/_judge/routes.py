"""Chains of fleets at sea. Everything here is geometry: a set of seas stands for the fleets in them."""

from collections.abc import Collection, Iterable, Mapping
from collections.abc import Set as Seas
from functools import lru_cache

from tabletop_rules.diplomacy._model.maps.lookups import Lookups

Touching = Mapping[str, Collection[str]]
_MAX_ROUTES = 2_000


def linked_fleets(lookups: Lookups, origin: str, fleets: Seas[str]) -> frozenset[str]:
    """The fleets that some chain links to `origin`."""
    linked: set[str] = set()
    frontier = {origin}
    while frontier:
        frontier = {sea for place in frontier for sea in lookups.seas[place] if sea in fleets} - linked
        linked |= frontier
    return frozenset(linked)


def has_chain(lookups: Lookups, origin: str, destination: str, fleets: Seas[str]) -> bool:
    """Whether a chain of these fleets joins two provinces."""
    return _shortest_chain(lookups.seas, origin, destination, fleets) is not None


def shortest_route(lookups: Lookups, origin: str, destination: str, fleets: Seas[str]) -> list[str]:
    """The seas of a shortest chain in sailing order, the same one every time. Empty if there is none."""
    touching = {place: sorted(lookups.seas[place]) for place in (origin, destination, *fleets)}
    return _shortest_chain(touching, destination, origin, fleets) or []


def crossings_from(
    lookups: Lookups, origin: str, fleets: Seas[str]
) -> dict[str, tuple[Seas[str], Seas[str]]]:
    """For each shore that linked fleets reach: the fleets on some proper route, and those on all.

    On a usual board there are few routes, and walking them all is quickest. If there turn out to
    be many, each shore is worked out without listing any.
    """
    found: dict[str, tuple[Seas[str], Seas[str]]] = {}
    first = lookups.seas[origin]
    # A route so far: its last fleet, all of its fleets, and the seas and shores that its earlier links touch.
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

    for shore in {shore for sea in fleets for shore in lookups.shores[sea]} - {origin}:
        suspects = _shortest_chain(lookups.seas, origin, shore, fleets) or ()
        needed = {sea for sea in suspects if not has_chain(lookups, origin, shore, fleets - {sea})}
        if suspects:
            found[shore] = on_proper_routes(lookups, origin, shore, fleets), needed
    return found


def on_proper_routes(lookups: Lookups, origin: str, destination: str, fleets: Seas[str]) -> frozenset[str]:
    """The fleets that lie on some proper route."""
    afloat = frozenset(fleets)
    return frozenset(sea for sea in afloat if is_on_proper_route(lookups, origin, destination, afloat, sea))


def is_on_proper_route(
    lookups: Lookups, origin: str, destination: str, fleets: frozenset[str], sea: str
) -> bool:
    """Whether one fleet lies on some proper route."""
    proven = _proven(lookups, origin, destination, fleets)
    if proven and sea not in proven and sea != destination:
        proven.update(_proper_route(lookups, origin, destination, fleets, sea) or ())
    return sea in proven


@lru_cache(maxsize=16)
def _proven(lookups: Lookups, origin: str, destination: str, fleets: frozenset[str]) -> set[str]:
    """The fleets of the routes found so far. The fleets of a long convoy all ask about one route."""
    return set(_shortest_chain(lookups.seas, origin, destination, fleets) or ())


def _proper_route(
    lookups: Lookups, origin: str, destination: str, fleets: Seas[str], sea: str
) -> list[str] | None:
    """The fleets of one proper route through `sea`: a chain from which no link can be left out.

    Such a route is two arms that lead from `sea` to the two ends and touch each other nowhere.
    Routes are never listed, as there can be exponentially many. Each arm has a set of seas that
    it may use, and takes its shortest way through them. Where the arms then touch, the sets are
    narrowed: by deduction if possible, and otherwise by trying both ways to part them.
    """
    touching, ends = lookups.seas, (origin, destination)
    others = fleets - {sea, destination}
    untried = [(others - touching[destination], others - touching[origin])]
    while untried:
        allowed = list(untried.pop())
        first = _arm(touching, sea, origin, allowed[0])
        second = _arm(touching, sea, destination, allowed[1])
        if first is None or second is None:
            continue
        for side, arm in enumerate((first, second)):
            clear = allowed[1 - side] - _around(touching, arm)
            if (other := _arm(touching, sea, ends[1 - side], clear)) is not None:
                return [*arm, sea, *other]

        # Neither arm can pass the other. A link that cuts the other arm off by itself is of no use.
        useless = [
            {
                link
                for link in arm
                if _arm(touching, sea, ends[1 - side], allowed[1 - side] - _around(touching, [link])) is None
            }
            for side, arm in enumerate((first, second))
        ]
        if any(useless):
            untried.append((allowed[0] - useless[0], allowed[1] - useless[1]))
            continue

        # Either the first arm does without this link, or the second keeps clear of it.
        link = _blocking_link(touching, sea, destination, allowed[1], first)
        untried.append((allowed[0], allowed[1] - _around(touching, [link])))
        untried.append((allowed[0] - {link}, allowed[1]))
    return None


def _blocking_link(touching: Touching, sea: str, end: str, allowed: Seas[str], arm: list[str]) -> str:
    """The link of `arm` that, with those before it, closes the last way from `sea` to `end`."""
    for link in arm:
        allowed = allowed - _around(touching, [link])
        if _arm(touching, sea, end, allowed) is None:
            break
    return link


def _arm(touching: Touching, sea: str, end: str, allowed: Seas[str]) -> list[str] | None:
    return [] if sea in touching[end] else _shortest_chain(touching, sea, end, allowed)


def _around(touching: Touching, seas: Iterable[str]) -> set[str]:
    return {place for sea in seas for place in (sea, *touching[sea])}


def _shortest_chain(touching: Touching, start: str, end: str, fleets: Seas[str]) -> list[str] | None:
    """One or more fleets that lead from `start` to `end`, listed from the end, by breadth-first search."""
    came_from = {start: start, end: end}  # A fleet in the port at the end is no link.
    queue = [start]
    for place in queue:
        for sea in touching[place]:
            if sea in fleets and sea not in came_from:
                came_from[sea] = place
                if sea in touching[end]:
                    chain = [sea]
                    while came_from[chain[-1]] != start:
                        chain.append(came_from[chain[-1]])
                    return chain
                queue.append(sea)
    return None
