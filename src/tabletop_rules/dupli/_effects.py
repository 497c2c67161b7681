"""The cards on the table after the reveal, and the effects that their players choose one by one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import attrs

from tabletop_rules._common.errors import OrderError, int_if_integral, listing, quote
from tabletop_rules._files.fields import STRICT
from tabletop_rules.dupli._cards import (
    BENEVOLENCE,
    PATRIOTISM,
    REVERSED,
    REVOLUTION,
    STRENGTH,
    TARGETABLE,
    Card,
    Pair,
)
from tabletop_rules.dupli._rules import Rules


def _card_or_none(card: str | None) -> Card | None:
    return None if card is None else Card(str(card))


@attrs.frozen(repr=False)
class Target:
    """`Target(seat)` for a Revolution, `Target(seat, card)` for a Benevolence, `Target(None)` to decline."""

    seat: int | None
    card: Card | None = attrs.field(default=None, converter=_card_or_none)

    def to_dict(self) -> dict[str, Any]:
        """Plain data that `from_dict` takes back."""
        return {"seat": int_if_integral(self.seat), "card": self.card and self.card.value}

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> Target:
        """A target from its `seat` and, for a Benevolence, its `card`."""
        record = STRICT.record(data, "a target", ("seat",), ("card",))
        return Target(record["seat"], record.get("card"))

    def __repr__(self) -> str:
        return f"Target({self.seat!r})" if self.card is None else f"Target({self.seat!r}, '{self.card}')"


DECLINE = Target(None)


@attrs.frozen
class Choice:
    """What the player in `seat` did with one Revolution or Benevolence."""

    seat: int
    card: Card
    target: Target


@attrs.frozen(cache_hash=True)
class Effects:
    """A round after the cards are revealed and before their strengths are compared.

    `queue` holds the effect cards that have yet to act, in order. The first always has a legal target.
    """

    rules: Rules
    plays: tuple[Pair, ...]
    queue: tuple[tuple[int, Card], ...]
    choices: tuple[Choice, ...] = ()

    @staticmethod
    def reveal(rules: Rules, plays: tuple[Pair, ...], precedence: Sequence[int]) -> Effects:
        """Queue Revolutions, then Benevolences. Seats with two copies go first, then by `precedence`."""
        queue = [
            (seat, card)
            for card in (REVOLUTION, BENEVOLENCE)
            for copies in (2, 1)
            for seat in precedence
            if plays[seat].count(card) == copies
            for _ in range(copies)
        ]
        return Effects(rules, plays, tuple(queue))._skip_cards_without_target()

    def _skip_cards_without_target(self) -> Effects:
        for index, (seat, card) in enumerate(self.queue):
            if self._targets(seat, card):
                return Effects(self.rules, self.plays, self.queue[index:], self.choices)
        return Effects(self.rules, self.plays, (), self.choices)

    def options(self) -> tuple[Target, ...]:
        """What the first card in the queue may do. Declining comes last."""
        return (*self._targets(*self.queue[0]), DECLINE)

    def choose(self, given: object) -> Effects:
        """Carry out the first card's choice. Raises `OrderError` with the rule that it breaks."""
        seat, card = self.queue[0]
        choice = Choice(seat, card, self._read_target(seat, card, given))
        return Effects(
            self.rules, self.plays, self.queue[1:], (*self.choices, choice)
        )._skip_cards_without_target()

    def eliminated(self) -> tuple[int, ...]:
        seats = (choice.target.seat for choice in self.choices if choice.card is REVOLUTION)
        return tuple(sorted(seat for seat in seats if seat is not None))

    def reversed_cards(self, seat: int) -> list[Card]:
        """A Benevolence that acts reverses both its target and itself."""
        acted = [choice for choice in self.choices if choice.target.card is not None]
        own = [BENEVOLENCE for choice in acted if choice.seat == seat]
        return own + [
            choice.target.card for choice in acted if choice.target.seat == seat and choice.target.card
        ]

    def played_cards(self, seat: int) -> Iterator[tuple[Card, bool]]:
        """Each card of a seat's pair, and whether it is reversed."""
        reversed_cards = self.reversed_cards(seat)
        for index, card in enumerate(self.plays[seat]):
            yield card, self.plays[seat][:index].count(card) < reversed_cards.count(card)

    def strengths(self) -> tuple[int | None, ...]:
        """Each seat's strength, or `None` if it is eliminated."""
        out = self.eliminated()
        return tuple(
            None
            if seat in out
            else sum(STRENGTH[card] for card in pair)
            + sum(REVERSED[card] - STRENGTH[card] for card in self.reversed_cards(seat))
            for seat, pair in enumerate(self.plays)
        )

    def _targets(self, seat: int, card: Card) -> list[Target]:
        if seat in self.eliminated():
            return []
        candidates = [
            Target(other, target_card if card is BENEVOLENCE else None)
            for other, pair in enumerate(self.plays)
            for target_card in TARGETABLE
            if target_card in pair
        ]
        return [
            target for target in dict.fromkeys(candidates) if self._why_illegal(seat, card, target) is None
        ]

    def _why_illegal(self, seat: int, card: Card, target: Target) -> str | None:
        """The rule that a target breaks, or `None` if it is legal."""
        assert target.seat is not None
        pair = self.plays[target.seat]
        if target.seat == seat and not (card is REVOLUTION and self.rules.self_revolution):
            return f"{card} must target another player"
        if target.seat in self.eliminated():
            return f"seat {target.seat} is eliminated from this round, and can no longer be targeted"
        if pair[0] not in TARGETABLE and pair[1] not in TARGETABLE:
            return f"{card} acts only against TYRANNY or CHARGE, and seat {target.seat} played neither"
        if card is REVOLUTION:
            return (
                None if target.card is None else "REVOLUTION targets a player, not a card: use Target(seat)"
            )
        if PATRIOTISM in pair:
            return f"PATRIOTISM shields the card of seat {target.seat} from BENEVOLENCE"
        if target.card is None:
            return "BENEVOLENCE targets a card: use Target(seat, card)"
        if target.card not in TARGETABLE or target.card not in pair:
            target_card = listing(dict.fromkeys(played for played in pair if played in TARGETABLE), "or")
            return f"of the cards of seat {target.seat}, BENEVOLENCE can reverse only {target_card}"
        if self.reversed_cards(target.seat).count(target.card) == pair.count(target.card):
            return f"the {target.card} of seat {target.seat} is already reversed"
        return None

    def _read_target(self, seat: int, card: Card, given: object) -> Target:
        if not isinstance(given, Target):
            options = listing(self.options(), "or")
            raise OrderError(f"{card} now needs a target: give {options}, not {quote(given)}", "not-a-target")
        if given == DECLINE:
            return DECLINE
        if isinstance(given.seat, bool) or given.seat not in range(len(self.plays)):
            raise OrderError(f"there is no seat {quote(given.seat)} to target", "illegal-target")
        if rule := self._why_illegal(seat, card, given):
            raise OrderError(rule, "illegal-target")
        return Target(int(given.seat or 0), given.card)
