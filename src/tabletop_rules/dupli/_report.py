"""A round in sentences, in English or Japanese."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from tabletop_rules._common.arguments import is_iterable, wrong_type
from tabletop_rules._common.catalogue import Catalogue
from tabletop_rules._common.errors import RulesError, language, listing
from tabletop_rules.dupli import _english, _japanese
from tabletop_rules.dupli._cards import BENEVOLENCE, PATRIOTISM, REVERSED, REVOLUTION, TARGETABLE, Card
from tabletop_rules.dupli._effects import Choice, Effects

_PHRASES = Catalogue(_english.PHRASES, _japanese.PHRASES)


def card_name(card: Card, lang: str) -> str:
    return card.ja if lang == "ja" else card.title()


def joined(items: Iterable[str], lang: str) -> str:
    """As in "1, 2 and 3". Japanese repeats its word for "and"."""
    conjunction = _PHRASES.say("and", lang)
    return conjunction.join(items) if lang == "ja" else listing(items, conjunction)


def _listed(names: object) -> list[str]:
    if names is None:
        return []
    if isinstance(names, Mapping) and names.keys() == set(range(len(names))):
        names = [names[seat] for seat in range(len(names))]
    if isinstance(names, Mapping | bytes) or not is_iterable(names):
        raise wrong_type("names", "a list with a name for each seat", names)
    return list(map(str, names))


class Narrator:
    """Tells of one round, calling the seats by `names`."""

    def __init__(self, effects: Effects, lang: str, names: Sequence[str] | None) -> None:
        self.effects, self.lang = effects, language(lang)
        self.names = _listed(names) or [self.say("seat", n=seat) for seat in range(len(effects.plays))]
        if len(self.names) != len(effects.plays):
            raise RulesError(f"give one name for each of the {len(effects.plays)} seats")

    def say(self, phrase: str, **slots: object) -> str:
        named = {
            key: card_name(value, self.lang) if isinstance(value, Card) else value
            for key, value in slots.items()
        }
        return _PHRASES.say(phrase, self.lang, **named)

    def join(self, items: Iterable[str]) -> str:
        return joined(items, self.lang)

    def choice(self, choice: Choice) -> str:
        who, target = self.names[choice.seat], choice.target
        if target.seat is None:
            return self.say("declined", who=who, card=choice.card)
        phrase = "eliminated" if choice.card is REVOLUTION else "reversed"
        return self.say(
            phrase, who=who, card=choice.card, whom=self.names[target.seat], target_card=target.card
        )

    def unused_cards(self, seat: int) -> Iterator[str]:
        """Why an effect card made no choice, and what Patriotism did."""
        effects, who = self.effects, self.names[seat]
        pair, out = effects.plays[seat], seat in effects.eliminated()
        for card in (REVOLUTION, BENEVOLENCE):
            used = sum((choice.seat, choice.card) == (seat, card) for choice in effects.choices)
            if pair.count(card) > used:
                phrase = "too late" if out else "second idle" if used else "no target"
                yield self.say(phrase, who=who, card=card)
        if PATRIOTISM in pair and not out and any(BENEVOLENCE in other for other in effects.plays):
            yield from (
                self.say("shielded", who=who, card=PATRIOTISM, target_card=played)
                for played in pair
                if played in TARGETABLE
            )

    def strengths(self) -> Iterator[str]:
        for seat, total in enumerate(self.effects.strengths()):
            if total is not None:
                values = (
                    self.say("reversed value", card=card, n=REVERSED[card])
                    if is_reversed
                    else self.say("value", card=card, n=card.strength)
                    for card, is_reversed in self.effects.played_cards(seat)
                )
                yield self.say("strength", who=self.names[seat], n=total, cards=self.join(values))

    def so_far(self, round: int) -> Iterator[str]:
        """The plays, and the choices made so far."""
        yield self.say("round", n=round)
        for who, pair in zip(self.names, self.effects.plays, strict=True):
            yield self.say("played", who=who, cards=self.join(card_name(card, self.lang) for card in pair))
        yield from map(self.choice, self.effects.choices)
