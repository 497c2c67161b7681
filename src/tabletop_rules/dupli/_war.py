"""The end of a round: comparing strengths and sharing out the cards."""

from collections.abc import Iterator, Sequence

import attrs

from tabletop_rules.dupli._cards import ROUNDS, Pair
from tabletop_rules.dupli._effects import Choice, Effects
from tabletop_rules.dupli._html import war_table
from tabletop_rules.dupli._report import Narrator


@attrs.frozen
class War:
    """A settled round. An eliminated seat has the strength `None`.

    Each of the `winners` gets `share` cards of the `pot`. `carried` is the part of the pot that
    came from the remainder, and `set_aside` counts the cards of this round's table that nobody got.
    """

    round: int
    plays: tuple[Pair, ...]
    choices: tuple[Choice, ...]
    strengths: tuple[int | None, ...]
    winners: tuple[int, ...]
    pot: int
    share: int
    carried: int
    set_aside: int
    _effects: Effects = attrs.field(repr=False, eq=False)

    @property
    def eliminated(self) -> tuple[int, ...]:
        """The seats that a Revolution put out of this round."""
        return self._effects.eliminated()

    def explain(self, *, lang: str = "en", names: Sequence[str] | None = None) -> str:
        """What was played, chosen, compared and won, in English or Japanese. `names` is in seat order."""
        return "\n".join(self._sentences(Narrator(self._effects, lang, names)))

    def _sentences(self, narrator: Narrator) -> Iterator[str]:
        yield from narrator.so_far(self.round)
        for seat in range(len(self.plays)):
            yield from narrator.unused_cards(seat)
        yield from narrator.strengths()
        if self.carried:
            yield narrator.say("carried", n=self.carried)
        phrase = "nobody" if not self.winners else "won" if len(self.winners) == 1 else "shared"
        who = narrator.join(narrator.names[seat] for seat in self.winners)
        yield narrator.say(phrase, who=who, n=self.share)
        if self.set_aside:
            yield narrator.say("unclaimed" if self.round == ROUNDS else "set aside", n=self.set_aside)

    def _added_to(self, scores: Sequence[int]) -> tuple[int, ...]:
        return tuple(score + self.share * (seat in self.winners) for seat, score in enumerate(scores))

    def _repr_html_(self) -> str:
        return war_table(self.round, self._effects, self.winners, self.share, self.set_aside)


def settle(effects: Effects, round: int, remainder: int) -> War:
    """The strongest survivors share the survivors' cards, and in the last round the remainder too."""
    strengths = effects.strengths()
    standing = [strength for strength in strengths if strength is not None]
    winners = tuple(
        seat for seat, strength in enumerate(strengths) if strength is not None and strength == max(standing)
    )
    lost = 2 * (len(strengths) - len(standing))
    carried = 0
    if round == ROUNDS and winners:
        carried = remainder
        if effects.rules.pay_final_eliminated:
            carried, lost = carried + lost, 0
    pot = 2 * len(standing) + carried
    share, odd = divmod(pot, len(winners) or 1)
    return War(
        round, effects.plays, effects.choices, strengths, winners, pot, share, carried, lost + odd, effects
    )
