"""A round in sentences, in English or Japanese."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from tabletop_rules._common.arguments import is_iterable, wrong_type
from tabletop_rules._common.catalogue import Catalogue
from tabletop_rules._common.errors import RulesError, listing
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


class _Narrator:
    def __init__(self, effects: Effects, lang: str, names: Sequence[str] | None) -> None:
        self.effects, self.lang = effects, lang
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

    def strength(self, seat: int, total: int) -> str:
        reversed_cards, values = self.effects.reversed_cards(seat), []
        for card in self.effects.plays[seat]:
            if card in reversed_cards:
                reversed_cards.remove(card)
                values.append(self.say("reversed value", card=card, n=REVERSED[card]))
            else:
                values.append(self.say("value", card=card, n=card.strength))
        return self.say("strength", who=self.names[seat], n=total, cards=self.join(values))


def describe_effects(effects: Effects, round: int, lang: str, names: Sequence[str] | None) -> Iterator[str]:
    """The plays, and the choices made so far."""
    narrator = _Narrator(effects, lang, names)
    yield narrator.say("round", n=round)
    for who, pair in zip(narrator.names, effects.plays, strict=True):
        yield narrator.say("played", who=who, cards=narrator.join(card_name(card, lang) for card in pair))
    yield from map(narrator.choice, effects.choices)


def describe_result(
    effects: Effects,
    lang: str,
    names: Sequence[str] | None,
    *,
    winners: Sequence[int],
    share: int,
    carried: int,
    set_aside: int,
    final: bool,
) -> Iterator[str]:
    """The end of a settled round: unused cards, strengths, and who won how many cards."""
    narrator = _Narrator(effects, lang, names)
    for seat in range(len(effects.plays)):
        yield from narrator.unused_cards(seat)
    yield from (
        narrator.strength(seat, total) for seat, total in enumerate(effects.strengths()) if total is not None
    )
    if carried:
        yield narrator.say("carried", n=carried)
    phrase = "nobody" if not winners else "won" if len(winners) == 1 else "shared"
    yield narrator.say(phrase, who=narrator.join(narrator.names[seat] for seat in winners), n=share)
    if set_aside:
        yield narrator.say("unclaimed" if final else "set aside", n=set_aside)
