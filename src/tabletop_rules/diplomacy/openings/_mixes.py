"""Reading the arguments that say which openings each power plays, and how often."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, cast

import pandas as pd

from tabletop_rules._common.arguments import as_list
from tabletop_rules._common.errors import OrderError, RulesError, listing, quote
from tabletop_rules.diplomacy._notation.reading import PowerOrders, read_order
from tabletop_rules.diplomacy._play.mixes import mixes_by_power, read_mix, rows_of
from tabletop_rules.diplomacy.openings._names import Opening, as_power, first_state, published, read_opening

#: The probability of each opening. They add up to 1.
Mix = dict[Opening, float]
#: A frame with `power` and `orders`; or, by power, one opening, weights by opening, or a frame.
Against = pd.DataFrame | Mapping[str, Any] | None
#: Several openings of one power.
Openings = pd.DataFrame | Iterable[PowerOrders] | str | None


def read_against(against: Against) -> dict[str, Mix]:
    """A power that `against` leaves out plays as in the survey."""
    given = mixes_by_power(against, first_state().map, "against")
    return {power: _read_mix(power, given.get(power)) for power in first_state().map.powers}


def _read_mix(power: str, given: Any) -> Mix:
    if given is None:
        given = {text: entry.games for text, entry in published(power).items()}
    return read_mix(first_state().map, power, given, partial(read_opening, power))


def most_played(power: str, against: Against, count: int) -> list[Opening]:
    """A power's most played openings in an archive's frame, or in the survey if `against` has none for it.

    A frame with a `weight`, such as the mix of an equilibrium, is not an archive's.
    """
    given = against
    if isinstance(against, Mapping):
        given = {as_power(name): mix for name, mix in against.items()}.get(power)
    if not isinstance(given, pd.DataFrame) or "weight" in given or _rows_of(power, given).empty:
        return read_openings(power, None, count)
    mix = _read_mix(power, given)
    return sorted(mix, key=lambda opening: -mix[opening])[:count]


def read_openings(power: str, given: Openings, count: int | None = None) -> list[Opening]:
    """If none are given, the `count` most played in the survey, or all that were played in it."""
    if given is None:
        given = [text for text, entry in published(power).items() if entry.games][:count]
    elif isinstance(given, pd.DataFrame):
        given = list(_rows_of(power, given)["orders"])
    elif isinstance(given, str) or not isinstance(given, Iterable):
        given = [given]
    given = as_list(given, "the openings", "a list of openings")
    openings = list(dict.fromkeys(read_opening(power, opening) for opening in given))
    if not openings:
        raise RulesError(f"the list of openings for {power} is empty")
    _refuse_unwrapped_opening(power, given)
    return openings


def _refuse_unwrapped_opening(power: str, given: list[PowerOrders]) -> None:
    """Refuse `["A PAR - BUR", "A MAR - SPA"]`: it would be read as two openings, but is meant as one."""
    try:
        units = {read_order(order, first_state(), power).unit for order in cast(list[str], given[:5])}
    except OrderError:
        return
    if len(given) == len(units) > 1:
        raise RulesError(
            f"{listing(map(quote, given))} look like one opening: put them in a list of their own"
        )


def _rows_of(power: str, frame: pd.DataFrame) -> pd.DataFrame:
    return cast(pd.DataFrame, rows_of(first_state().map, power, frame))
