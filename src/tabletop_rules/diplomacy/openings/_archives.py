"""What was played in a collection of games, and with what results."""

import warnings
from collections.abc import Iterator

import pandas as pd
from tqdm import tqdm

from tabletop_rules._common.errors import RulesError
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._games.loading import Games, each_game
from tabletop_rules.diplomacy._games.scoring import score
from tabletop_rules.diplomacy.openings._digests import FIRST_YEAR, POWERS, digest_of
from tabletop_rules.diplomacy.openings._intervals import upper_quantile, with_intervals
from tabletop_rules.diplomacy.openings._names import (
    first_state,
    is_first_state,
    label_of,
    text_of,
    with_holds,
)


def played(games: Games, *, system: str = "sum-of-squares") -> pd.DataFrame:
    """A row for each game and power: its opening, its `centers` after 1901, and its final `score`.

    `games` are `Game` values or paths that `read_games` reads. An illegal order counts as a hold.
    `submitted` is false for a power that gave no order at all, and its `name` is "No orders". Any other
    opening without a name is labelled with its orders. A game is scored at the last position of its record.
    If the record stops before the winter of 1901, `centers` and `score` are NaN. So is `score` if the record
    says that the game was won, but not by whom.
    Games that do not open with the standard Spring 1901 are left out, with a warning.
    """
    score(first_state(), system)
    idle = {power: text_of(with_holds(power, [])) for power in POWERS}
    rows = []
    for number, game in standard_games(games):
        digest = digest_of(number, game, system, first_state().phase)
        for seat, power in enumerate(POWERS):
            sent = digest.orders(seat, 0)
            opening = (sent, label_of(power, sent), True) if sent else (idle[power], "No orders", False)
            rows.append((number, game.id, power, *opening, *digest.result(seat, FIRST_YEAR)))
    return pd.DataFrame(
        rows, columns=["game", "id", "power", "orders", "name", "submitted", "centers", "score"]
    )


def standard_games(games: Games, progress: bool = False) -> Iterator[tuple[int, Game]]:
    """The games that open with the standard Spring 1901, each with its place among all the games."""
    found = skipped = 0
    with tqdm(each_game(games), unit=" games", delay=1, leave=False, disable=not progress) as bar:
        for number, game in enumerate(bar):
            if game.resolutions and is_first_state(game.states[0]):
                found += 1
                yield number, game
            else:
                skipped += 1
    if not found:
        raise RulesError(f"none of the {skipped} games opens with Spring 1901 on the standard map")
    if skipped:
        warnings.warn(f"left out {skipped} games that lack a Spring 1901 on the standard map", stacklevel=3)


def statistics(
    games: Games | pd.DataFrame, *, system: str | None = None, confidence: float = 0.95
) -> pd.DataFrame:
    """A row for each power and opening: its `games` and `share`, and its mean `centers` and `score`.

    `scored` counts the games that have a score, and the means are over those. Each figure has a
    confidence interval, in the columns that end in `_low` and `_high`. `games` is anything that `played`
    takes, or rows of the frame that it returns. A power that sent no orders is left out of its own rows.
    """
    upper_quantile(confidence)
    if not isinstance(games, pd.DataFrame):
        rows = played(games, system="sum-of-squares" if system is None else system)
    elif system is not None:
        raise RulesError("the games in a frame already have scores: pass system= to openings.played instead")
    elif games.empty or not {"game", "power", "orders", "centers", "score"} <= set(games.columns):
        raise RulesError("a frame of games must be one or more rows from openings.played")
    else:
        rows = games
    return summary_of(rows[rows["submitted"]] if "submitted" in rows else rows, confidence)


def summary_of(rows: pd.DataFrame, confidence: float, named: bool = True) -> pd.DataFrame:
    """Sum up rows of `played`. Only the orders of the first spring are `named`."""
    totals = totals_of(rows).reset_index()
    names = list(map(label_of, totals["power"], totals["orders"])) if named else totals["orders"]
    return with_intervals(totals.assign(name=names), confidence)


def totals_of(rows: pd.DataFrame) -> pd.DataFrame:
    """Both means are over the games that have a score, so that `scored` counts the games behind each."""
    scored = rows.assign(centers=rows["centers"].where(rows["score"].notna()))
    return scored.groupby(["power", "orders"]).agg(
        games=("centers", "size"),
        scored=("centers", "count"),
        centers=("centers", "mean"),
        centers_deviation=("centers", "std"),
        score=("score", "mean"),
        score_deviation=("score", "std"),
    )
