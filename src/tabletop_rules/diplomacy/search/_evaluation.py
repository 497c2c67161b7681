"""What positions are worth, without any search."""

from typing import overload

from tabletop_rules.diplomacy._model.state import State, check_state
from tabletop_rules.diplomacy.batch._chunks import thread_count
from tabletop_rules.diplomacy.batch._layout import Layout
from tabletop_rules.diplomacy.batch._positions import Positions
from tabletop_rules.diplomacy.search._endgames.engine import EndgameEngine
from tabletop_rules.diplomacy.search._engine import Engine, Floats


@overload
def evaluate(state: State, *, threads: int | None = 1, progress: bool = True) -> dict[str, float]: ...
@overload
def evaluate(state: Positions, *, threads: int | None = 1, progress: bool = True) -> Floats: ...
def evaluate(
    state: State | Positions, *, threads: int | None = 1, progress: bool = True
) -> dict[str, float] | Floats:
    """Each player's expected share of the game, from 0 to 1. The shares add up to 1.

    A solo is the whole game, and a draw is shared by the sum of squares. For `Positions` the result is an
    array, by row and by power in the order of `layout.powers`, with 0 for a neutral power.

    In a `State`, a solo that a stalemate line denies has no chance. `Positions` are not searched for lines.
    """
    if isinstance(state, Positions):
        return Engine(state, thread_count(threads)).evaluate(progress=progress).shares
    check_state(state)
    engine = EndgameEngine(state, thread_count(threads))
    return by_player(engine.layout, engine.evaluate(progress=progress).shares[0])


def by_player(layout: Layout, figures: Floats) -> dict[str, float]:
    """An array by power as a dict, without the neutral powers."""
    return dict(zip(layout.map.players, figures[layout.players].tolist(), strict=True))
