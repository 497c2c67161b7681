"""What the shapes alone do not show: borders between provinces that do not touch, and one-way borders."""

import math
from collections import defaultdict
from collections.abc import Iterator

from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.units import province_of
from tabletop_rules.diplomacy.draw._board.scene import Scene, hover
from tabletop_rules.diplomacy.draw._board.symbols import joined
from tabletop_rules.diplomacy.draw._geometry.curves import Curve
from tabletop_rules.diplomacy.draw._geometry.layout import Box, Link, Point
from tabletop_rules.diplomacy.draw._geometry.outlines import ground, shore
from tabletop_rules.diplomacy.draw._palette import PAPER
from tabletop_rules.diplomacy.draw._svg import Markup, element, placed

_ARMY, _FLEET = "#96682b", "#3f83a0"
LINKS = {"army-link": (_ARMY, "9 5"), "fleet-link": (_FLEET, "2 5"), "shared-link": ("#6b675e", None)}
ONE_WAYS = {"army-one-way": _ARMY, "fleet-one-way": _FLEET}


def draw_crossings(scene: Scene) -> None:
    # Where units leap over provinces, so many links would hide the map.
    opacity = 0.3 if len(scene.layout.links) > max(len(scene.layout.sites), 20) else None
    for link in scene.layout.links:
        passes = scene.map.graph[link.here][link.there]
        key = "fleet-link" if not passes["army"] else "shared-link" if passes["fleet"] else "army-link"
        curve, ends = _curve(link), f"{link.here} – {link.there}"
        text = hover(scene.say("detail", subject=scene.say(key), detail=ends))
        mark = element("g", text, link_line(key, curve), class_=key, opacity=opacity)
        scene.add("scenery", mark, curve.bounds, key)
    links = {(link.here, link.there): link for link in scene.layout.links}
    for (here, there), moves in scene.map._derive(_one_ways).items():
        for number, (key, origin, destination) in enumerate(moves, 1):
            share, joining = number / (len(moves) + 1), links.get((here, there))
            at, heading = _on_link(joining, share) if joining else _on_edge(scene, here, there, share)
            text = hover(scene.say("detail", subject=scene.say(key), detail=f"{origin} → {destination}"))
            mark = placed(at, text, one_way_sign(key), turn=heading + 180 * (origin != here), class_=key)
            scene.add("centers", mark, Box.around(at, 10), key)


def link_line(key: str, curve: Curve) -> Markup:
    colour, dashes = LINKS[key]
    line = element(
        "path", d=curve.path(), fill="none", stroke=colour, stroke_width=2.2, stroke_dasharray=dashes
    )
    ends = map(curve.at, (0, curve.length))
    return joined(line, *(element("circle", cx=x, cy=y, r=3.5, fill=colour) for x, y in ends))


def one_way_sign(key: str) -> Markup:
    return element("path", d="M-11-3.5H0V-9L12 0 0 9V3.5h-11z", fill=ONE_WAYS[key], stroke=PAPER)


def exits(scene: Scene) -> dict[Point, list[str]]:
    """Each point at which links leave the board, with the provinces that they lead to."""
    found = defaultdict(list)
    for link in scene.layout.links:
        if link.is_wrapped:
            found[link.stops[1]].append(link.there)
            found[link.stops[-2]].append(link.here)
    return found


def _curve(link: Link) -> Curve:
    if link.is_wrapped:
        return Curve(complex(*stop) for stop in link.stops)
    return Curve.between(link.stops[0], link.stops[-1], keep_right=True)


def _one_ways(board: Map) -> dict[tuple[str, str], list[tuple[str, str, str]]]:
    """For each border, with its provinces sorted: its one-way moves, as a legend key, from and to."""
    found = defaultdict(list)
    for move in dict.fromkeys(_one_way_moves(board)):
        found[min(move[1:]), max(move[1:])].append(move)
    return found


def _one_way_moves(board: Map) -> Iterator[tuple[str, str, str]]:
    for province in board._parts.provinces:
        yield from (("army-one-way", province.code, to) for to in province.army_one_way)
        for _, reached in province.fleet_one_way:
            yield from (("fleet-one-way", province.code, province_of(to)) for to in reached)


def _on_link(link: Link, share: float) -> tuple[Point, float]:
    """A point on the part of a link that can be seen, and the link's direction there."""
    curve = _curve(link)
    along = share * (math.dist(*link.stops[:2]) if link.is_wrapped else curve.length)
    return curve.at(along), curve.heading(along)


def _on_edge(scene: Scene, here: str, there: str, share: float) -> tuple[Point, float]:
    """A point on the edge that two provinces share, and the direction out of the first."""
    path = scene.layout.sites[here].path
    stretch = max(shore(path, [scene.layout.sites[there].path]), key=len)
    edge = Curve(complex(*point) for point in stretch)
    along = edge.length * share
    chord = Curve(complex(*edge.at(min(max(along + step, 0), edge.length))) for step in (-14, 14))
    at, right = complex(*edge.at(along)), 1j * (chord.points[1] - chord.points[0]) / chord.length

    def depth(side: int) -> int:
        probes = (at + side * far * right for far in (3, 6, 9, 12))
        return sum(ground(path).meets(Box.around((probe.real, probe.imag), 0.5)) for probe in probes)

    return edge.at(along), chord.heading(0) + 90 * min((1, -1), key=depth)
