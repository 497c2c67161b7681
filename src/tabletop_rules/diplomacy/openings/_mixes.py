"""Reading the arguments that say which openings each power plays, and how often."""

from collections.abc import Iterable, Mapping
from math import fsum, isfinite
from numbers import Real
from typing import Any, cast

import pandas as pd

from tabletop_rules._common.arguments import as_list
from tabletop_rules._common.errors import OrderError, RulesError, listing, quote
from tabletop_rules.diplomacy._notation.reading import PowerOrders, read_order
from tabletop_rules.diplomacy.openings._names import Opening, as_power, first_state, published, read_opening

#: The probability of each opening. They add up to 1.
Mix = dict[Opening, float]
#: A frame with `power` and `orders`; or, by power, one opening, weights by opening, or a frame.
Against = pd.DataFrame | Mapping[str, Any] | None
#: Several openings of one power.
Openings = pd.DataFrame | Iterable[PowerOrders] | str | None
_WEIGHTS = ("weight", "games", "share")


def read_against(against: Against) -> dict[str, Mix]:
    """A power that `against` leaves out plays as in the survey."""
    if isinstance(against, pd.DataFrame):
        _require(against, "power", "orders")
        against = _submitted(against)
        if against.empty:
            raise RulesError("the frame of openings to play against has no rows")
        against = dict.fromkeys(map(as_power, against["power"].unique()), against)
    if not isinstance(against, Mapping | None):
        raise RulesError(f"against must be a frame or a mapping by power, not {type(against).__name__}")
    given = {as_power(power): mix for power, mix in (against or {}).items()}
    return {power: _read_mix(power, given.get(power)) for power in first_state().map.powers}


def _read_mix(power: str, given: Any) -> Mix:
    weighted: Iterable[tuple[Any, Any]]
    if given is None:
        weighted = ((text, entry.games) for text, entry in published(power).items())
    elif isinstance(given, pd.DataFrame):
        rows = _rows_of(power, given)
        weights = next((rows[column] for column in _WEIGHTS if column in rows), [1] * len(rows))
        weighted = zip(rows["orders"], weights, strict=True)
    else:
        weighted = given.items() if hasattr(given, "items") else [(given, 1)]
    mix: Mix = {}
    for orders, weight in weighted:
        if not isinstance(weight, Real) or not isfinite(weight) or weight < 0:
            raise RulesError(
                f"the weight of {quote(orders)} must be a number, 0 or more, not {quote(weight)}"
            )
        opening = read_opening(power, orders)
        mix[opening] = mix.get(opening, 0) + float(weight)
    if not (total := fsum(mix.values())):
        raise RulesError(f"{power} has no opening with a weight above 0")
    return {opening: weight / total for opening, weight in mix.items() if weight}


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
    _require(frame, "orders")
    frame = _submitted(frame)
    return frame.loc[[as_power(name) == power for name in frame["power"]]] if "power" in frame else frame


def _submitted(frame: pd.DataFrame) -> pd.DataFrame:
    """In rows of `played`, a power that sent no orders played no opening."""
    return frame[frame["submitted"]] if "submitted" in frame else frame


def _require(frame: pd.DataFrame, *columns: str) -> None:
    if missing := [repr(column) for column in columns if column not in frame]:
        raise RulesError(f"the frame of openings has no column {listing(missing, 'or')}")
