"""Telling a player, after the game, which of their choices cost the most."""

from collections.abc import Sequence

from tabletop_rules.cli.dupli.display import label, say
from tabletop_rules.dupli import Target, View, advise
from tabletop_rules.dupli._cards import Pair
from tabletop_rules.dupli._report import card_name

Decision = tuple[View, Pair | Target]

#: A smaller gap between two exact chances would not show, and one between two estimates may be luck.
_LEAST_COST = {True: 0.001, False: 0.04}


def review(decisions: Sequence[Decision], names: Sequence[str], lang: str) -> str:
    """Each of one seat's choices is judged from the view that it had then, not by what the others played."""
    who = names[decisions[0][0].seat]
    mistakes = []
    for view, order in decisions:
        advice = advise(view)
        if (cost := advice.chances[advice.best] - advice.chances[order]) >= _LEAST_COST[advice.exact]:
            mistakes.append((cost, view, order, advice))
    if not mistakes:
        return say(lang, "no mistake", who=who)
    _, view, order, advice = max(mistakes, key=lambda mistake: mistake[0])
    choice = (
        say(lang, "the target", card=card_name(view.effect, lang)) if view.effect else say(lang, "the pair")
    )
    lines = [
        say(lang, "costliest", who=who, choice=choice, n=view.round),
        say(lang, f"against {advice.against}"),
        *(
            say(lang, phrase, order=label(shown, names, lang), chance=advice._percent(shown))
            for phrase, shown in (("you chose", order), ("best was", advice.best))
        ),
    ]
    return "\n".join(lines)
