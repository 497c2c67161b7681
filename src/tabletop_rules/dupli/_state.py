"""A game of Dupli between two steps."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal

import attrs

from tabletop_rules._common.arguments import is_array, is_one_of, wrong_type
from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules._files.documents import check_plain
from tabletop_rules._files.fields import Fields, is_blank
from tabletop_rules.dupli._cards import BALANCED_HAND, ROUNDS, Card, Hand, Pair, in_order, read_pair, without
from tabletop_rules.dupli._effects import Choice, Effects, Target
from tabletop_rules.dupli._html import position_table
from tabletop_rules.dupli._rules import Rules

Deal = Literal["balanced", "chaos"]
SEATS = range(2, 5)


@attrs.frozen
class State:
    """The full state, including hidden cards. Make one with `start`, `State.from_dict` or `resolve`.

    Seats count from 0. `round` is 5 once the game is over. While targets are being chosen, `plays`
    and `choices` say what is on the table, and those cards have left the `hands`.
    """

    round: int
    hands: tuple[Hand, ...]
    scores: tuple[int, ...]
    remainder: int
    deal: Deal
    rules: Rules
    #: The seat order for full ties in priority, in this round and each later one.
    _tiebreaks: tuple[tuple[int, ...], ...] = attrs.field(repr=False)
    _effects: Effects | None = attrs.field(default=None, repr=False)

    @property
    def plays(self) -> tuple[Pair, ...] | None:
        """Each seat's pair while targets are being chosen, and otherwise `None`."""
        return self._effects.plays if self._effects else None

    @property
    def choices(self) -> tuple[Choice, ...]:
        """The targets chosen so far in this round."""
        return self._effects.choices if self._effects else ()

    @property
    def effect(self) -> Card | None:
        """The Revolution or Benevolence whose target is to be chosen now."""
        return self._effects.queue[0][1] if self._effects else None

    @property
    def winners(self) -> tuple[int, ...]:
        """Once the game is over, the seats with the most points. More than one means a draw."""
        best = max(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score == best and self.round > ROUNDS)

    def _reveal(self, plays: tuple[Pair, ...]) -> Effects:
        """Among players with equally many copies, fewer points act first, and then the tie-break."""
        return Effects.reveal(self.rules, plays, sorted(self._tiebreaks[0], key=self.scores.__getitem__))

    def _seat(self, player: object) -> int:
        if type(player) is int and 0 <= player < len(self.hands):
            return player
        for seat in range(len(self.hands)):
            if not is_array(player) and player == seat and not isinstance(player, bool):
                return seat
        raise RulesError(f"there is no seat {quote(player)}: the seats are 0 to {len(self.hands) - 1}")

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> State:
        """Set up a state from `round`, `hands`, `scores`, `remainder`, and any other key of `to_dict`.

        Hands must have the right size for the round, but the state need not be one that play could reach.
        Raises `FaultsError` with all the faults of the data.
        """
        check_plain(data, "the state")
        fields = Fields("the state")
        optional = ("tiebreak", "later_tiebreaks", "deal", "rules", "plays", "choices")
        top = fields.record(data, "the state", ("round", "hands", "scores", "remainder"), optional)
        fields.raise_faults()
        state = _read_round(top, fields)
        fields.raise_faults()
        return _read_table(state, top) if top.get("plays") or top.get("choices") else state

    def to_dict(self) -> dict[str, Any]:
        """Plain data that `from_dict` takes back. It includes the hidden hands and tie-breaks."""
        table = self.plays or [()] * len(self.hands)
        data: dict[str, Any] = {
            "round": self.round,
            "hands": [_names(in_order((*hand, *pair))) for hand, pair in zip(self.hands, table, strict=True)],
            "scores": list(self.scores),
            "remainder": self.remainder,
            "deal": self.deal,
            "rules": attrs.asdict(self.rules),
        }
        if self._tiebreaks:
            data["tiebreak"], *data["later_tiebreaks"] = map(list, self._tiebreaks)
        return data | effects_dict(self._effects) if self._effects else data

    def _repr_html_(self) -> str:
        return position_table(self.round, self.hands, self.scores, self.remainder, self._effects)


def effects_dict(effects: Effects) -> dict[str, Any]:
    return {
        "plays": [_names(pair) for pair in effects.plays],
        "choices": [
            {
                "player": choice.seat,
                "card": choice.card.value,
                "target": choice.target.seat,
                "target_card": choice.target.card and choice.target.card.value,
            }
            for choice in effects.choices
        ],
    }


def _names(cards: Sequence[Card]) -> list[str]:
    return [card.value for card in cards]


def _read_round(top: Mapping[str, Any], fields: Fields) -> State:
    before = len(fields.faults)
    round = fields.number(top["round"], "round", ROUNDS + 1)
    size = len(BALANCED_HAND) - 2 * (round - 1) if len(fields.faults) == before else None
    hands = [_read_hand(hand, seat, size, fields) for seat, hand in enumerate(_list(top, "hands", fields))]
    if len(hands) not in SEATS:
        fields.fault("shape", f"Dupli is for 2 to 4 players, but `hands` has {len(hands)}")
    scores = [fields.number(score, "a score", 999, least=0) for score in _list(top, "scores", fields)]
    if len(scores) != len(hands):
        fields.fault("shape", f"there are {len(hands)} hands but {len(scores)} scores")
    remainder = fields.number(top["remainder"], "remainder", 999, least=0)
    deal = top.get("deal", "chaos")
    if not is_one_of(deal, ("balanced", "chaos")):
        fields.fault("shape", f"deal must be 'balanced' or 'chaos', not {quote(deal)}")
    rules = top.get("rules", {})
    if not isinstance(rules, Rules):
        options = fields.record(rules, "rules", (), attrs.fields_dict(Rules))
        rules = Rules(**{key: fields.flag(options.get(key, False), key) for key in attrs.fields_dict(Rules)})
    tiebreaks = _read_tiebreaks(top, len(hands), ROUNDS + 1 - round, fields)
    return State(round, tuple(hands), tuple(scores), remainder, deal, rules, tiebreaks)


def _list(top: Mapping[str, Any], key: str, fields: Fields) -> Sequence[Any]:
    if isinstance(value := top.get(key, ()), list | tuple):
        return value
    fields.fault("shape", f"`{key}` must be a list, not {quote(value)}")
    return ()


def _read_hand(data: object, seat: int, size: int | None, fields: Fields) -> Hand:
    names, cards = fields.texts(data, f"the hand of seat {seat}"), []
    if size not in (None, len(names)):
        fields.fault("shape", f"seat {seat} must hold {size} cards in this round, not {len(names)}")
    for name in names[: len(BALANCED_HAND)]:
        try:
            cards.append(Card(name))
        except RulesError as error:
            fields.fault("unknown-card", f"seat {seat} holds the {error}")
    return in_order(cards)


def _read_tiebreaks(
    top: Mapping[str, Any], players: int, rounds: int, fields: Fields
) -> tuple[tuple[int, ...], ...]:
    """The seat order for each remaining round. The default is 0, 1, ..., rotated by one each round."""
    seats = list(range(players))
    first = () if is_blank(top.get("tiebreak")) else _list(top, "tiebreak", fields)
    orders = [first or seats, *_list(top, "later_tiebreaks", fields)]
    for order in orders:
        if not isinstance(order, list | tuple) or sorted(map(repr, order)) != list(map(repr, seats)):
            fields.fault("shape", f"a tiebreak must list each of the seats {seats} once, not {quote(order)}")
            return ()
    if len(orders) > max(rounds, 1):
        fields.fault("shape", f"there are {len(orders)} tiebreaks for {rounds} rounds")
    while len(orders) < rounds:
        orders.append([*orders[-1][1:], *orders[-1][:1]])
    return tuple(map(tuple, orders[:rounds]))


def _read_table(state: State, top: Mapping[str, Any]) -> State:
    """Play `plays` and `choices` again, so that they are checked by the rules themselves."""
    fields = Fields("the state")
    plays, choices = _list(top, "plays", fields), _list(top, "choices", fields)
    keys = ("player", "card", "target", "target_card")
    choices = [fields.record(choice, "a choice", keys) for choice in choices]
    if len(plays) != len(state.hands) or state.round > ROUNDS:
        fields.fault("shape", "`plays` must have a pair for each seat, in one of the four rounds")
    fields.raise_faults()
    effects = state._reveal(tuple(map(read_pair, plays, state.hands)))
    for choice in choices:
        if effects.queue[:1] != ((choice["player"], choice["card"]),):
            raise RulesError(f"the state: the choice {quote(choice, 100)} is out of turn")
        effects = effects.choose(Target(choice["target"], choice["target_card"]))
    if not effects.queue:
        raise RulesError("the state: no target is left to choose, so give `plays` to `resolve` instead")
    return attrs.evolve(state, hands=tuple(map(without, state.hands, effects.plays)), effects=effects)


def check_state(state: object) -> None:
    if not isinstance(state, State):
        raise wrong_type("state", "a Dupli State, such as dupli.start()", state)
