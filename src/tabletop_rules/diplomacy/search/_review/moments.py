"""Choosing the few rows that decided a game."""

from collections import Counter
from collections.abc import Mapping

from tabletop_rules.diplomacy._games.review import Row

#: The most moments, the most estimates of one power among them, and the least sway of an estimate.
_MOST, _MOST_OF_A_POWER, _LEAST_SWAY = 5, 2, 0.02


def sway(played: Mapping[str, float], better: Mapping[str, float], final: Mapping[str, float]) -> float:
    """How much nearer to the final shares a turn brought the game than better orders would have."""
    return sum(abs(better[power] - share) - abs(played[power] - share) for power, share in final.items()) / 2


def moments_of(sways: Mapping[Row, float]) -> tuple[Row, ...]:
    """One phase for each kind of proof, and then the mistakes that were punished and swayed the game most."""
    chosen = _proven(list(sways))
    estimates: Counter[str] = Counter()
    for row in sorted(sways, key=lambda row: -sways[row]):
        steps = {moment.step for moment in chosen}
        if len(steps) >= _MOST or sways[row] < _LEAST_SWAY:
            break
        is_new = row.step not in steps and estimates[row.power] < _MOST_OF_A_POWER
        if is_new and row.mistake and not row.proof and row.hindsight > 0:
            chosen.append(row)
            estimates[row.power] += 1
    return tuple(row for row in sways if row in chosen)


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
