"""A game's review as plain values. The search makes it, and the game's page shows it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

import attrs

from tabletop_rules._common.tables import html_table, text_table
from tabletop_rules.diplomacy._games.game import Game

Proof = Literal["forced solo", "missed solo", "allowed solo", "held line", "left line"]
_HEADINGS, _SIDES = ("Phase", "Power", "Share", "Change", "Loss", "Proven", "Better"), "<<>>><<"
_CAPTION = "The moments of the game. The search knows nothing of deals."


class Row(NamedTuple):
    """One power in one phase. Orders are text, as `resolve` takes them."""

    phase: str
    power: str
    #: Its expected share of the game before the phase.
    share: float
    played: tuple[str, ...]
    best: tuple[str, ...]
    #: What `best` would add to its share against the others' mixes, and the standard error of that.
    loss: float
    error: float
    mistake: bool
    #: What `best` would have added against the orders that the others really gave.
    hindsight: float
    #: How that changed by the next movement phase, or by the end.
    change: float
    proof: Proof | None
    #: The index of the phase in `game.resolutions`.
    step: int


@attrs.frozen(repr=False)
class Review:
    """What `review` found in `game`. It prints its moments, and `draw.page(game, review=)` shows it all.

    `rows` has [a named tuple](../review.md#the-rows) for each phase played and each player still in the game,
    and `moments` the few that decided the game, in order. `final_shares` are the result, or a forecast of it.
    """

    game: Game
    rows: tuple[Row, ...]
    moments: tuple[Row, ...]
    final_shares: Mapping[str, float]

    def __str__(self) -> str:
        if not self.moments:
            return "The review found no moment that decided the game."
        return f"{_CAPTION}\n{text_table([_HEADINGS, *map(_cells, self.moments)], _SIDES)}"

    def __repr__(self) -> str:
        mistakes = sum(row.mistake for row in self.rows)
        return f"<Review of {self.game!r}: mistakes {mistakes}, moments {len(self.moments)}>"

    def _repr_html_(self) -> str:
        return html_table(_HEADINGS, map(_cells, self.moments), _SIDES, _CAPTION)


def _cells(row: Row) -> tuple[str, ...]:
    is_fault = row.mistake and (row.proof or row.change < 0)  # A great gain is a moment whatever it missed.
    loss = f"{row.loss:.3f} ± {row.error:.3f}" if is_fault else ""
    figures = f"{row.share:.3f}", f"{row.change:+z.3f}", loss
    better = (order for order in row.best if is_fault and order not in row.played)
    return row.phase, row.power, *figures, row.proof or "", ", ".join(better)
