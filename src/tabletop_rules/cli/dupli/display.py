"""A game of Dupli as lines of text for the terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Any
from unicodedata import east_asian_width

from tabletop_rules.cli.wording import PHRASES
from tabletop_rules.dupli import Advice, Card, Target, View
from tabletop_rules.dupli._cards import BALANCED_HAND, REVERSED, Pair
from tabletop_rules.dupli._report import card_name


def say(lang: str, phrase: str, /, **slots: object) -> str:
    return PHRASES.say(f"dupli {phrase}", lang, **slots)


def card_list(cards: Iterable[Card], lang: str) -> str:
    counted = (
        card_name(card, lang) + (say(lang, "copies", n=n) if n > 1 else "")
        for card, n in Counter(cards).items()
    )
    return say(lang, "comma").join(counted)


def label(order: Any, names: Sequence[str], lang: str) -> str:
    if not isinstance(order, Target):
        return " + ".join(card_name(card, lang) for card in order)
    if order.seat is None:
        return say(lang, "decline")
    return names[order.seat] + (f": {card_name(order.card, lang)}" if order.card else "")


def legend(lang: str) -> Iterator[str]:
    """Each card's strength and effect."""
    yield say(lang, "legend")
    for card in Card:
        strength = f"{card.strength} ({REVERSED[card]})" if card in REVERSED else str(card.strength)
        yield f"  {_padded(card_name(card, lang), 13)}{strength:8}{say(lang, card.lower())}"


def tally(view: View, lang: str) -> str:
    """How many of each card lie face up, out of those in the deck."""
    counts = [
        f"{card_name(card, lang)} {view.played.count(card)}/{BALANCED_HAND.count(card) * len(view.hands)}"
        for card in Card
    ]
    comma = say(lang, "comma")
    return say(lang, "tally", basic=comma.join(counts[:3]), special=comma.join(counts[3:]))


def scores(view: View, names: Sequence[str], lang: str) -> str:
    each = (say(lang, "score", who=name, n=score) for name, score in zip(names, view.scores, strict=True))
    return say(lang, "scores", scores=say(lang, "comma").join(each), n=view.remainder)


def menu(view: View, names: Sequence[str], lang: str) -> list[str]:
    """The numbered options. A pair comes with its strength before any effect."""
    options: Sequence[Pair | Target] = view.options
    return [
        f"{number:4}. {label(order, names, lang)}"
        + ("" if isinstance(order, Target) else f" ({sum(card.strength for card in order)})")
        for number, order in enumerate(options, 1)
    ]


def hint(view: View, advice: Advice, names: Sequence[str], lang: str) -> list[str]:
    """The options with their numbers in the menu, best first."""
    labels = {order: label(order, names, lang) for order in advice.chances}
    lines = [
        f"{view.options.index(order) + 1:4}. {_padded(text, 25)}{advice._percent(order):>6}"
        for order, text in labels.items()
    ]
    return [say(lang, f"against {advice.against}"), *(lines if view.effect else in_two_columns(lines))]


def in_two_columns(lines: Sequence[str]) -> list[str]:
    half = (len(lines) + 1) // 2
    return [
        _padded(left, 38) + right for left, right in zip_longest(lines[:half], lines[half:], fillvalue="")
    ]


def _padded(text: str, width: int) -> str:
    """A kanji takes two columns."""
    return text + " " * (width - sum(1 + (east_asian_width(letter) in "WF") for letter in text))
