"""Reading the `focus` of a picture. Every kind of picture reads it here."""

from collections.abc import Iterable

from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.units import province_of


def focused_provinces(focus: str | Iterable[str], board: Map) -> set[str]:
    """One code or several, in any letter case. A coast means its province, which may be impassable."""
    try:
        places = [focus] if isinstance(focus, str | bytes) else list(focus)
    except TypeError:
        raise RulesError(
            f"the focus must be a province or a list of provinces, such as ['LON', 'NTH'], not {quote(focus)}"
        ) from None
    if not places:
        raise RulesError("the focus is empty: give one or more provinces, or leave it out to draw everything")
    try:
        return {province_of(board._location(place)) for place in places}
    except RulesError as error:
        raise RulesError(f"the focus has an {error}") from None
