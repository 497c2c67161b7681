"""The map with its orders, and the marks that lie over it while an order is given."""

import json
from collections.abc import Iterator

from tabletop_rules.diplomacy._model.orders import destination_of
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy.draw._board.frame import board
from tabletop_rules.diplomacy.draw._geometry.choose_layout import layout_of
from tabletop_rules.diplomacy.draw._svg import Markup, element, number, placed
from tabletop_rules.diplomacy.notebook._session import Session


def picture(session: Session, *, plain: bool = False) -> str:
    """Only the `plain` picture, which stands alone, has a title and a legend."""
    node, played = session.node, session.node.outcome()
    return board(
        played.arrival if played else session.state,
        orders=None if played else node.orders or None,
        lang=session.lang,
        title=None if plain else "",
        legend=plain,
    ).svg


def marks(session: Session) -> Markup:
    bounds = layout_of(session.state.map).bounds
    window = " ".join(map(number, (bounds.left, bounds.top, bounds.width, bounds.height)))
    return element("svg", *_marks(session), viewBox=window)


def _marks(session: Session) -> Iterator[Markup]:
    layout, pick, state = layout_of(session.state.map), session.pick, session.state
    if pick is None:
        if state.phase.kind is not MOVEMENT and not session.node.outcome():
            yield from (element("path", d=layout.sites[at].path, class_="open") for at in session.options)
        return
    for province in pick.targets:
        yield element("path", d=layout.sites[province].path, class_="target", data_target=province)
    for province in (pick.province, *pick.places):
        yield element("path", d=layout.sites[province].path, class_="chosen")
    for province in pick.targets:
        unit = state._units.get(province)
        x, y = layout.units[unit.location if unit else province]
        yield element("circle", cx=x, cy=y, r=28 if unit else 9, class_="ring" if unit else "dot")
    for order in pick.finished:
        location = destination_of(order) or ""
        if coast := location.partition("/")[2]:
            figure = element("circle", r=28), element("text", coast, y=9)
            action = json.dumps(["place", location])
            yield placed(layout.units[location], *figure, class_="coast", data_do=action)
