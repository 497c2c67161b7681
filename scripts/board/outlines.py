"""The provinces as they lie on the earth, in km on an equal-area projection."""

import json
import math
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely
from pyproj import Transformer
from shapely import Geometry, Polygon

Recipe = dict[str, Any]

IMPASSABLE, LAKE = "impassable", "lakes"
EUROPE = shapely.box(-60, 20, 89, 84)
SMALLEST_ISLAND, SMALLEST_LAKE = 4_200, 20_000  # km²
NARROWEST_INLET, NARROWEST_CAPE = 20, 9  # km
_PROJECTION = Transformer.from_crs(4326, "+proj=laea +lat_0=52 +lon_0=15 +units=km", always_xy=True)


class Piece(NamedTuple):
    """A province, or a piece of scenery."""

    name: str
    shape: Polygon

    @property
    def is_province(self) -> bool:
        return self.name not in (IMPASSABLE, LAKE)


def degrees(text: str) -> np.ndarray:
    return np.array([[float(number) for number in point.split(",")] for point in text.split()])


def project(points: np.ndarray) -> np.ndarray:
    return np.column_stack(_PROJECTION.transform(*points.T))


def polygons(geometry: Geometry) -> list[Polygon]:
    """Its polygons, the largest first."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return sorted(
        (part for part in parts if isinstance(part, Polygon) and part.area), key=lambda part: -part.area
    )


def outline_pieces(recipe: Recipe, folder: Path) -> list[Piece]:
    """Pieces that fill the frame, with the same vertices on both sides of each border."""
    frame = shapely.box(*recipe["frame"])
    lands = _lands(recipe, folder, frame.buffer(100))
    dry = _dry_land(lands, [_outline(text) for text in recipe["straits"].values()])
    lands = _patched(lands, recipe["patches"])
    waters = {name: _outline(text) for name, text in recipe["waters"].items()}
    lines = [frame.boundary, dry.boundary]
    lines += [land.boundary & dry for land in lands.values()]
    lines += [water.boundary - dry for water in waters.values()]
    noded = shapely.union_all(lines, grid_size=0.01).segmentize(15)
    shapely.prepare([dry, *lands.values(), *waters.values()])
    faces = defaultdict(list)
    for face in polygons(shapely.polygonize(shapely.get_parts(noded))):
        if frame.contains(inside := face.representative_point()):
            faces[_owner(inside, dry, lands, waters)].append(face)
    return _one_piece_each({name: shapely.union_all(own) for name, own in faces.items()}, dry)


def _outline(text: str) -> Polygon:
    return shapely.transform(Polygon(degrees(text)).segmentize(1), project)


def _regions(path: Path) -> Iterator[Geometry]:
    for feature in json.loads(path.read_text(encoding="utf-8"))["features"]:
        if region := shapely.make_valid(shapely.geometry.shape(feature["geometry"])) & EUROPE:
            yield region


def _nearest(region: Geometry, provinces: dict[str, str]) -> str:
    x, y = region.centroid.coords[0]

    def distance(name: str) -> float:
        points = degrees(provinces[name])
        return min(math.hypot((lon - x) * math.cos(math.radians(lat)), lat - y) for lon, lat in points)

    return min(provinces, key=distance)


def _lands(recipe: Recipe, folder: Path, frame: Polygon) -> dict[str, Geometry]:
    regions = defaultdict(list)
    for name, countries in recipe["countries"].items():
        for country in countries:
            regions[name] += _regions(folder / f"{country}.json")
    for country, provinces in recipe["divided"].items():
        for region in _regions(folder / f"{country}.json"):
            regions[_nearest(region, provinces)].append(region)
    return {name: _merged(own, frame) for name, own in regions.items()}


def _patched(lands: dict[str, Geometry], patches: dict[str, str]) -> dict[str, Geometry]:
    for name, text in patches.items():
        patch = _outline(text)
        lands = {other: land | patch if other == name else land - patch for other, land in lands.items()}
    return lands


def _merged(regions: list[Geometry], frame: Polygon) -> Geometry:
    """Join regions into one shape, closing the small gaps that the data leaves between them."""
    projected = (shapely.make_valid(shapely.transform(region, project)) & frame for region in regions)
    whole = shapely.union_all([part for region in projected for part in polygons(region)])
    return whole.buffer(1.5, quad_segs=2).buffer(-1, quad_segs=2).simplify(0.5)


def _dry_land(lands: dict[str, Geometry], straits: list[Polygon]) -> Geometry:
    """All of the land, without the fjords, capes, islets and lakes that are too small to draw."""
    inlet, cape = NARROWEST_INLET / 2, NARROWEST_CAPE / 2
    filled = shapely.union_all(list(lands.values())).buffer(inlet, quad_segs=3).buffer(-inlet, quad_segs=3)
    smooth = (filled - shapely.union_all(straits)).buffer(-cape, quad_segs=3).buffer(cape, quad_segs=3)
    return shapely.union_all(
        [
            Polygon(
                island.exterior, [hole for hole in island.interiors if Polygon(hole).area > SMALLEST_LAKE]
            )
            for island in polygons(smooth)
            if island.area > SMALLEST_ISLAND
        ]
    )


def _owner(point: Geometry, dry: Geometry, lands: dict[str, Geometry], waters: dict[str, Polygon]) -> str:
    if not dry.contains(point):
        return next((name for name, water in waters.items() if water.contains(point)), LAKE)
    inside = (name for name, land in lands.items() if land.contains(point))
    return next(inside, None) or min(lands, key=lambda name: lands[name].distance(point))


def _one_piece_each(areas: dict[str, Geometry], dry: Geometry) -> list[Piece]:
    """A province keeps its largest part. Its other large parts become scenery."""
    pieces, fragments = [], []
    for name, area in sorted(areas.items()):
        for rank, part in enumerate(polygons(area)):
            if rank == 0 and Piece(name, part).is_province:
                pieces.append(Piece(name, part))
            elif part.area > SMALLEST_ISLAND:
                pieces.append(Piece(IMPASSABLE if dry.contains(part.representative_point()) else LAKE, part))
            else:
                fragments.append(part)
    while fragments:
        left = [fragment for fragment in fragments if not _absorb(fragment, pieces)]
        if len(left) == len(fragments):
            raise SystemExit(f"no province borders on the land at {left[0].centroid}")
        fragments = left
    return pieces


def _absorb(fragment: Polygon, pieces: list[Piece]) -> bool:
    """Join a fragment to the piece that it shares the longest border with, if there is any."""
    shared = [
        (fragment.boundary & piece.shape.boundary).length if fragment.intersects(piece.shape) else 0
        for piece in pieces
    ]
    best = int(np.argmax(shared))
    if shared[best]:
        pieces[best] = Piece(pieces[best].name, pieces[best].shape | fragment)
    return bool(shared[best])
