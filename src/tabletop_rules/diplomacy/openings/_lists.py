"""Lists of openings: all legal ones, the named ones, and those played in a published survey."""

from collections.abc import Iterable, Iterator
from importlib.resources import files
from itertools import product

import pandas as pd

from tabletop_rules._common.arguments import as_choice, as_flag
from tabletop_rules.diplomacy._model.orders import other_unit
from tabletop_rules.diplomacy.openings._intervals import with_intervals, with_shares
from tabletop_rules.diplomacy.openings._names import (
    Published,
    as_power,
    first_state,
    label_of,
    options_of,
    published,
    published_name,
    text_of,
)


def frame_of(openings: Iterable[tuple[str, str]]) -> pd.DataFrame:
    """The columns that every frame of openings begins with, from powers and the texts of their orders."""
    rows = [(power, text, published_name(power, text)) for power, text in openings]
    return pd.DataFrame(rows, columns=["power", "orders", "name"])


def _powers(power: str | None) -> tuple[str, ...]:
    return first_state().map.powers if power is None else (as_power(power),)


def _published(power: str | None) -> Iterator[tuple[tuple[str, str], Published]]:
    return (((owner, text), entry) for owner in _powers(power) for text, entry in published(owner).items())


def order_sets(power: str | None = None, *, supports: bool = True) -> pd.DataFrame:
    """Every legal set of orders of a power, or of each. Without `supports`, only holds and moves."""
    supports = as_flag(supports, "supports")
    return frame_of(
        (owner, text_of(opening))
        for owner in _powers(power)
        for opening in product(
            *([order for order in own if supports or not other_unit(order)] for own in options_of(owner))
        )
    )


def named(power: str | None = None) -> pd.DataFrame:
    """The openings that have a conventional `name`, with any `other_names`."""
    others = {opening: entry.names[1:] for opening, entry in _published(power) if entry.names}
    return frame_of(others).assign(other_names=pd.Series(list(others.values())))


def survey(power: str | None = None, *, confidence: float = 0.95, source: str = "loeb") -> pd.DataFrame:
    """How often each opening was played, the most played first.

    `source` is `"loeb"`, for Daniel Loeb's survey of e-mail games, or `"droidippy"`, for 1,288 games of
    that app. The second also has results, in a frame like that of `statistics`.
    """
    if as_choice(str(source).lower(), ("loeb", "droidippy"), "source") == "droidippy":
        with files(__package__).joinpath("droidippy.tsv").open(encoding="utf-8") as file:
            totals = pd.read_csv(file, sep="\t", comment="#")
        totals["name"] = list(map(label_of, totals["power"], totals["orders"]))
        return with_intervals(totals[totals["power"].isin(_powers(power))], confidence)
    counts = {opening: entry.games for opening, entry in _published(power) if entry.games}
    return with_shares(frame_of(counts).assign(games=list(counts.values())), confidence)
