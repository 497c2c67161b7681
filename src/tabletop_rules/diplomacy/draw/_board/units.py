"""The units, including dislodged units and the places to which they may retreat."""

from tabletop_rules.diplomacy._explain.report import retreat_duty
from tabletop_rules.diplomacy._model.setup import Dislodged
from tabletop_rules.diplomacy._model.units import ARMY, Unit
from tabletop_rules.diplomacy.draw._board import arrows, symbols
from tabletop_rules.diplomacy.draw._board.routes import Routes
from tabletop_rules.diplomacy.draw._board.scene import Scene, hover
from tabletop_rules.diplomacy.draw._geometry.layout import Box, Point
from tabletop_rules.diplomacy.draw._svg import element, placed

DISLODGED_SCALE = 0.76


def draw_position(scene: Scene) -> None:
    state, routes = scene.state, Routes(scene)
    for province, unit in sorted(state._units.items()):
        draw_unit(scene, state._unit_powers[province], unit)
    for _, dislodged in sorted(state._dislodged.items()):
        draw_dislodged(scene, routes, dislodged)


def draw_dislodged(scene: Scene, routes: Routes, dislodged: Dislodged) -> None:
    text = retreat_duty(scene.state, scene.words, dislodged.power, dislodged.unit)
    draw_unit(scene, dislodged.power, dislodged.unit, text, aside=True)
    for location in dislodged.retreats:
        curve = routes.retreat(dislodged.unit, location).trimmed(24, 10)
        arrow = arrows.retreat_option(curve, scene.colours[dislodged.power])
        mark = element("g", hover(text), arrow, class_="retreat-option")
        scene.add("orders", mark, curve, "retreat-option")


def draw_unit(
    scene: Scene,
    power: str,
    unit: Unit,
    text: str | None = None,
    *,
    aside: bool = False,
    dislodged: bool = True,
) -> Point:
    """Draw a unit, and return its place. One that stands `aside` is smaller, and as a rule `dislodged`."""
    at = (scene.layout.dislodged if aside else scene.layout.units)[unit.location]
    kind, coast = "army" if unit.type is ARMY else "fleet", unit.location.partition("/")[2]
    keys = (kind, "dislodged") if aside and dislodged else (kind,)
    mark = placed(
        at,
        hover(scene.say("detail", subject=scene.words.power(power), detail=text or scene.words.unit(unit))),
        symbols.DISLODGED if "dislodged" in keys else None,
        symbols.unit(unit.type, scene.colours[power], scene.tags.get(power)),
        scale=DISLODGED_SCALE if aside else 1,
        class_=" ".join(keys),
        data_unit=str(unit),
    )
    neutral = ["neutral-unit"] * (power in scene.map._lookups.neutrals)
    scene.add("units", mark, Box.around(at, symbols.UNIT_REACH), *keys, *neutral, power=power)
    if coast:
        scene.fleets_on_coasts.setdefault(unit.location, power)
    return at
