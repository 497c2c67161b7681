"""Small HTML tables for notebooks. They set no colours, so they suit any theme."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from tabletop_rules._common.errors import listing
from tabletop_rules._common.tables import html_table
from tabletop_rules.dupli._cards import REVERSED, ROUNDS, Hand
from tabletop_rules.dupli._effects import Choice, Effects


def position_table(
    round: int,
    hands: Sequence[Hand | None],
    scores: Sequence[int],
    remainder: int,
    effects: Effects | None,
    viewer: int | None = None,
) -> str:
    """Each seat's points and hand, and what is on the table. A hand that is `None` is hidden."""
    seats = range(len(hands))
    columns = {
        "Seat": [f"{seat} (you)" if seat == viewer else str(seat) for seat in seats],
        "Points": list(map(str, scores)),
        "Hand": ["hidden" if hand is None else _hand(hand) for hand in hands],
    }
    if effects:
        columns |= _round_columns(effects)
    return _table(f"{_stage(round, scores, effects)} Remainder: {remainder}.", columns)


def war_table(round: int, effects: Effects, winners: Sequence[int], share: int, set_aside: int) -> str:
    """Each seat's cards, choices, strength and winnings in a settled round."""
    seats = range(len(effects.plays))
    columns = {
        "Seat": list(map(str, seats)),
        **_round_columns(effects),
        "Strength": ["eliminated" if strength is None else str(strength) for strength in effects.strengths()],
        "Cards won": [str(share) if seat in winners else "" for seat in seats],
    }
    rest = f" {'Unclaimed' if round == ROUNDS else 'To the remainder'}: {set_aside}." if set_aside else ""
    return _table(f"Round {round}: {_who_won(winners)}.{rest}", columns)


def _stage(round: int, scores: Sequence[int], effects: Effects | None) -> str:
    if round > ROUNDS:
        return f"Game over: {_who_won([seat for seat, score in enumerate(scores) if score == max(scores)])}."
    if effects:
        seat, card = effects.queue[0]
        return f"Round {round} of {ROUNDS}: seat {seat} picks a target for {card.title()}."
    return f"Round {round} of {ROUNDS}."


def _who_won(winners: Sequence[int]) -> str:
    if not winners:
        return "nobody won"
    return f"seat {winners[0]} won" if len(winners) == 1 else f"seats {listing(winners)} tied"


def _hand(hand: Hand) -> str:
    counts = [(card.title(), len(list(copies))) for card, copies in groupby(hand)]
    return ", ".join(name if n == 1 else f"{name} ×{n}" for name, n in counts)


def _round_columns(effects: Effects) -> dict[str, list[str]]:
    seats = range(len(effects.plays))
    columns = {"Played": [_played(effects, seat) for seat in seats]}
    if effects.choices:
        columns["Effects"] = [
            "; ".join(_choice(choice) for choice in effects.choices if choice.seat == seat) for seat in seats
        ]
    return columns


def _played(effects: Effects, seat: int) -> str:
    return ", ".join(
        f"reversed {card.title()} ({REVERSED[card]})" if is_reversed else f"{card.title()} ({card.strength})"
        for card, is_reversed in effects.played_cards(seat)
    )


def _choice(choice: Choice) -> str:
    target = choice.target
    if target.seat is None:
        return f"declined {choice.card.title()}"
    if target.card is None:
        return f"eliminated seat {target.seat}"
    return f"reversed seat {target.seat}’s {target.card.title()}"


def _table(caption: str, columns: Mapping[str, Sequence[str]]) -> str:
    return html_table(list(columns), zip(*columns.values(), strict=True), "<" * len(columns), caption)
