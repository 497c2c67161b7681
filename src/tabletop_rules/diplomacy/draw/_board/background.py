"""The map under the units: provinces in their owners' colours, scenery and supply centres."""

from tabletop_rules.diplomacy.draw import _palette as palette
from tabletop_rules.diplomacy.draw._board import symbols
from tabletop_rules.diplomacy.draw._board.crossings import draw_crossings
from tabletop_rules.diplomacy.draw._board.scene import Scene, hover
from tabletop_rules.diplomacy.draw._board.shading import Shading
from tabletop_rules.diplomacy.draw._geometry.layout import CENTER_ROOM, Box
from tabletop_rules.diplomacy.draw._svg import element, placed

#: The share of a power's colour in a supply centre that it owns, and in land that is only tinted.
OWNED, TINTED = 0.44, 0.24
UNSHADED_LAND, UNSHADED_SEA = "#ebebe8", "#f4f9fb"


def draw_background(scene: Scene, shading: Shading | None) -> None:
    # The seas come first, so that the coasts are drawn in the land's darker line.
    seas = [code for code in sorted(scene.layout.sites) if scene.is_sea(code)]
    lands = [code for code in sorted(scene.layout.sites) if not scene.is_sea(code)]
    for code in seas:
        _province(scene, code, shading)
    if shading and any(code in shading.values for code in seas):
        _coastline(scene, lands)
    for code in lands:
        _province(scene, code, shading)
    for code in scene.map.supply_centers:
        _center(scene, code)
    _scenery(scene, palette.SEA if shading is None else UNSHADED_SEA)
    draw_crossings(scene)


def _province(scene: Scene, code: str, shading: Shading | None) -> None:
    site, at_sea, keys = scene.layout.sites[code], scene.is_sea(code), []
    text = _description(scene, code)
    if shading is None:
        fill = palette.SEA if at_sea else _land_colour(scene, code)
    elif code in shading.values:
        fill, text = shading.colour(shading.values[code]), f"{text}\n{shading.written(shading.values[code])}"
    else:
        fill, keys = UNSHADED_SEA if at_sea else UNSHADED_LAND, ["no-value"]
    stroke = palette.SEA_BORDER if at_sea else palette.LAND_BORDER
    path = element("path", hover(text), d=site.path, fill=fill, stroke=stroke, data_province=code)
    scene.add("provinces", path, site.bounds, *keys)


def _coastline(scene: Scene, lands: list[str]) -> None:
    """A heavy line that separates shaded seas from land. The land is drawn over its inner half."""
    for site in map(scene.layout.sites.__getitem__, lands):
        outline = element("path", d=site.path, fill="none", stroke=palette.INK, stroke_width=5.5)
        scene.add("provinces", outline, site.bounds)


def _land_colour(scene: Scene, code: str) -> str:
    """A supply centre has its owner's colour.

    Other land has a paler tint: that of the unit in it, or else that of the owner of a nearby centre.
    A neutral power colours no land.
    """
    owners, nearby_center = scene.state._center_owners, scene.layout.sites[code].nearby_center
    if code in scene.map._lookups.centers:
        power, share = owners.get(code), OWNED
    else:
        power, share = scene.state._unit_powers.get(code) or owners.get(nearby_center or code), TINTED
    if power is None or power in scene.map._lookups.neutrals:
        return palette.LAND
    return palette.mix(palette.PAPER, scene.colours[power], share)


def _description(scene: Scene, code: str) -> str:
    names = scene.map._lookups.provinces[code].names
    text = scene.say("province", name=names.in_language(scene.lang), code=code)
    if code not in scene.map._lookups.centers:
        return text
    if owner := scene.state._center_owners.get(code):
        return f"{text}\n{scene.say('owned', power=scene.words.power(owner))}"
    return f"{text}\n{scene.say('neutral')}"


def _center(scene: Scene, code: str) -> None:
    at, owner = scene.layout.sites[code].center, scene.state._center_owners.get(code)
    figure = symbols.center(scene.colours[owner] if owner else None)
    mark = placed(at, hover(_description(scene, code)), figure, data_center=code)
    scene.add("centers", mark, Box.around(at, CENTER_ROOM), "center", power=owner)


def _scenery(scene: Scene, water: str) -> None:
    paths, edge = scene.layout.scenery, palette.LAND_BORDER
    for path in (
        element("path", d=paths["lakes"], fill=water, stroke=edge),
        element("path", d=paths["impassable"], fill=palette.IMPASSABLE, stroke=edge),
        element("path", d=paths["canals"], fill="none", stroke=edge, stroke_width=7.5, stroke_linecap="butt"),
        element("path", d=paths["canals"], fill="none", stroke=water, stroke_width=5),
    ):
        scene.add("scenery", path, scene.layout.bounds)
