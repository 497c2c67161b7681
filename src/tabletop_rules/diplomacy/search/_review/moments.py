"""Choosing the few rows that decided a game."""

from collections.abc import Mapping

from tabletop_rules.diplomacy._games.review import Row
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, MOVEMENT, Phase, PhaseKind

#: The most phases with a moment, and the most mistakes of one power.
_MOST, _MOST_OF_A_POWER = 5, 2
#: The least that a mistake sways the game, and the least that its power's share falls.
_LEAST_SWAY = 0.02
#: The game turns where a power gains so much, and keeps it to the end. Only the greatest turns count.
_LEAST_TURN, _MOST_TURNS = 0.1, 2
#: A fall that is under this part of the greatest change is no news.
_NEWS = 0.25


def sway(played: Mapping[str, float], better: Mapping[str, float], final: Mapping[str, float]) -> float:
    """How much nearer to the final shares a turn brought the game than better orders would have."""
    return sum(abs(better[power] - share) - abs(played[power] - share) for power, share in final.items()) / 2


def moments_of(sways: Mapping[Row, float], final: Mapping[str, float]) -> tuple[Row, ...]:
    """What is proven, the phases in which the game turned, and then the mistakes that swayed it most.

    A turn is shown by a mistake in it, or else by the row of the power that gained.
    """
    chosen = _proven(list(sways))
    # A winter after the last moves can have decided nothing.
    end = max((row.step for row in sways if _kind(row) is not ADJUSTMENT), default=0)
    punished = [row for row in sways if _was_punished(row) and sways[row] >= _LEAST_SWAY and row.step <= end]
    punished.sort(key=lambda row: row.change - sways[row])
    gains = [row for row in sways if min(row.change, final[row.power] - row.share) >= _LEAST_TURN]
    turns = sorted((row for row in gains if _kind(row) is MOVEMENT), key=lambda row: -row.change)[
        :_MOST_TURNS
    ]
    greatest = max((abs(row.change) for row in (*turns, *punished)), default=0)
    punished = [row for row in punished if -row.change >= _NEWS * greatest]
    causes = [next((row for row in punished if row.step == turn.step), turn) for turn in turns]
    for row in (*causes, *punished):
        steps = {moment.step for moment in chosen}
        alike = sum(one.power == row.power and not one.proof and one.change < 0 for one in chosen)
        if row.step not in steps and len(steps) < _MOST and alike < _MOST_OF_A_POWER and not row.proof:
            chosen.append(row)
    return tuple(row for row in sways if row in chosen)


def _kind(row: Row) -> PhaseKind:
    return Phase.parse(row.phase).kind


def _was_punished(row: Row) -> bool:
    """The share fell, and the better orders would also have been better against what was really played.

    A retreat or a build is blamed for the fall only if it explains half of it.
    """
    if _kind(row) is not MOVEMENT and row.hindsight < -row.change / 2:
        return False
    return row.mistake and row.change <= -_LEAST_SWAY and row.hindsight >= row.loss / 2


def _proven(rows: list[Row]) -> list[Row]:
    """The first solo that was missed, the last line that was left, the first held after it, and the end."""

    def of(proof: str) -> list[Row]:
        return [row for row in rows if row.proof == proof]

    left = of("left line")
    left = [row for row in left if row.mistake] or left
    left = [row for row in left if row.step == left[-1].step]
    held = [row for row in of("held line") if not left or row.step > left[0].step]
    held = sorted(held, key=lambda row: (row.step, -row.share))
    return [*of("missed solo")[:1], *left, *held[:1], *of("allowed solo"), *of("forced solo")[:1]]
