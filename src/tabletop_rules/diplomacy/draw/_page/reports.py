"""What a game's page says beside each board, as HTML."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

import attrs

from tabletop_rules.diplomacy._explain.explanations import Narrator
from tabletop_rules.diplomacy._explain.report import changes, duties, game_over, rulings_of
from tabletop_rules.diplomacy._explain.wording import Wording
from tabletop_rules.diplomacy._games.game import Discrepancy, Game
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy.draw._captions import caption
from tabletop_rules.diplomacy.draw._svg import Markup, element


def tag(name: str, /, *children: str | None, **attributes: str | float | None) -> Markup:
    """An HTML element. Unlike one in SVG, it needs its end tag even when it is empty."""
    markup = element(name, *children, **attributes)
    return markup if any(children) else Markup(f"{markup[:-2]}></{name}>")


@attrs.frozen
class Reporter:
    """Reads only the positions, rulings and ending of a game: never its messages or pending orders."""

    game: Game
    words: Wording
    lang: str
    colours: Mapping[str, str]

    @cached_property
    def _discrepancies(self) -> tuple[Discrepancy, ...]:
        return self.game.discrepancies

    def of_turn(self, turn: Resolution) -> Iterator[Markup]:
        yield self._counts(turn.before, turn.state)
        yield from _notice(changes(turn.before, turn.state, self.words))
        if differences := [
            discrepancy.message
            for discrepancy in self._discrepancies
            if discrepancy.phase == turn.before.phase
        ]:
            yield from _notice([caption("differs", self.lang), *differences])
        narrator = Narrator(turn.before, self.words, turn._dislodged)
        for power in turn.before.map.powers:
            if rulings := list(rulings_of(power, narrator, turn._rulings)):
                yield tag("h3", tag("i"), self.words.power(power), style=f"--power:{self.colours[power]}")
                yield tag("ul", *(tag("li", text, class_=status) for text, status in rulings))

    def of_the_end(self) -> Iterator[Markup]:
        state, ending, words = self.game.state, self.game.ending, self.words
        yield self._counts(state, state, self.game.ranks)
        if ending:
            yield from _notice([game_over(state, words, ending.kind, ending.powers)])
        else:
            yield from _notice(duty for power in state.map.powers for duty in duties(state, words, power))
        out = sorted(self.game.eliminations.items(), key=lambda item: item[1])
        yield from _notice(words.say("out", power=words.power(power), year=year) for power, year in out)

    def _counts(self, before: State, after: State, powers: Iterable[str] | None = None) -> Markup:
        """Centres and units as the board shows them, and how the phase changed them.

        A full bar is a win: enough centres, and enough of a lead.
        """
        head = tag("tr", *(tag("th", caption(key, self.lang)) for key in ("power", "centers", "units")))
        rows = (self._row(power, before, after) for power in powers or before.map.players)
        return tag("table", tag("thead", head), tag("tbody", *rows))

    def _row(self, power: str, before: State, after: State) -> Markup:
        centers = [len(state.centers[power]) for state in (before, after)]
        units = [len(state.units[power]) + len(state.dislodged[power]) for state in (before, after)]
        rivals = (len(before.centers[rival]) for rival in before.map.players if rival != power)
        needed = max(before.map.victory_centers, max(rivals, default=0) + before.map.victory_lead)
        share = min(centers[0] / needed, 1)
        return tag(
            "tr",
            tag("th", self.words.power(power)),
            tag(
                "td", tag("i", style=f"--power:{self.colours[power]};--share:{share:.2f}"), _change(*centers)
            ),
            tag("td", _change(*units)),
            class_=None if centers[0] or units[0] else "out",
        )


def _change(before: int, after: int) -> str:
    return str(before) if before == after else f"{before} → {after}"


def _notice(lines: Iterable[str]) -> Iterator[Markup]:
    if paragraphs := [tag("p", line) for line in lines]:
        yield tag("div", *paragraphs, class_="news")
