"""A review's rows in words, for the page and the command."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

import attrs

from tabletop_rules._common.catalogue import Catalogue
from tabletop_rules.diplomacy._explain.wording import Wording, wording
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._games.review import Review, Row
from tabletop_rules.diplomacy._judge.outcomes import Outcome
from tabletop_rules.diplomacy._model.orders import Build, Move, destination_of, other_unit
from tabletop_rules.diplomacy._model.phase import MOVEMENT, Season
from tabletop_rules.diplomacy._model.units import Unit, province_of
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy._play.ruleset import resolve
from tabletop_rules.diplomacy.draw._page.review import english, japanese

say = Catalogue(english.PHRASES, japanese.PHRASES).say


@attrs.frozen
class Remark:
    """One power's mistake or great gain in a phase, or a proven fact about one or more powers."""

    rows: Sequence[Row]
    turn: Resolution
    winner: str | None
    words: Wording
    lang: str
    #: For a moment that is an estimate: the power whose share went farthest the other way.
    rival: Row | None = None

    @property
    def step(self) -> int:
        return self.rows[0].step

    @property
    def kind(self) -> str:
        return "proven" if self.rows[0].proof else "estimate"

    @property
    def _is_turn(self) -> bool:
        return self.rival is not None and self.rows[0].change > 0

    @cached_property
    def better(self) -> Resolution:
        """The turn with the better orders in place of the played ones."""
        return resolve(self.turn.before, {**self.turn.orders, **{row.power: row.best for row in self.rows}})

    def headline(self) -> str:
        row = self.rows[0]
        key = "won anyway" if row.proof == "missed solo" and row.power == self.winner else row.proof
        powers = self.words.join(self.words.power(row.power) for row in self.rows)
        if self.rival:
            rival = self.words.power(self.rival.power)
            return say("turn" if self._is_turn else "slip", self.lang, powers=powers, rival=rival)
        return say(key or "mistake", self.lang, powers=powers)

    def title(self) -> str:
        return say(
            "moment", self.lang, phase=self.words.phase(self.turn.before.phase), headline=self.headline()
        )

    def text(self) -> str:
        return self.words.say("space").join(self._sentences())

    def _sentences(self) -> Iterator[str]:
        row = self.rows[0]
        if row.proof:
            yield say(f"{row.proof} told", self.lang, winner=self.winner and self.words.power(self.winner))
            return
        if self.rival:
            yield from map(self._swing, (row, self.rival) if self._is_turn else (self.rival, row))
        before = self.turn.before
        played, better = (_centers_after(turn, row.power) for turn in (self.turn, self.better))
        is_harvest = before.phase.season is Season.FALL and before.phase.kind is MOVEMENT
        if self._is_turn:
            if is_harvest and (taken := sorted(played.difference(before.centers[row.power]))):
                places = self.words.join(map(self._place, taken))
                yield self.words.say("captures", power=self.words.power(row.power), places=places)
            return
        yield say("mistake told", self.lang, loss=f"{100 * row.loss:.1f}", error=f"{100 * row.error:.1f}")
        gain = f"{100 * row.hindsight:.1f}"
        yield say("hindsight" if float(gain) > 0 else "no hindsight", self.lang, gain=gain)
        if is_harvest and len(better) > len(played):
            count = self.words.count("centers", len(better))
            yield say("centers after", self.lang, better=count, played=len(played))
        attacked = _attacked(self.better, row.power) - _attacked(self.turn, row.power)
        if betrayed := sorted(attacked & _partners(self.turn, row.power)):
            yield say("deal", self.lang, powers=self.words.join(map(self.words.power, betrayed)))

    def _swing(self, row: Row) -> str:
        figures = {"before": _percent(row.share), "after": _percent(row.share + row.change)}
        return say(
            "rose" if row.change > 0 else "fell", self.lang, power=self.words.power(row.power), **figures
        )

    def differences(self) -> Iterator[tuple[str, str, str]]:
        """Each unit whose order differs, with what it did and what it had better do."""
        for row in () if self._is_turn else self.rows:
            played, better = (_by_unit(turn, row.power) for turn in (self.turn, self.better))
            for unit in sorted(played | better, key=lambda unit: (unit.location, unit.type)):
                old, new = played.get(unit), better.get(unit)
                if old and new and old.order == new.order:
                    continue
                name = say(unit.type, self.lang, place=self._place(unit.location))
                if len(self.rows) > 1:
                    name = say("owned", self.lang, unit=name, power=self.words.power(row.power))
                yield name[0].upper() + name[1:], self._order(old, new), self._order(new, old)

    def _order(self, ruling: Outcome | None, other: Outcome | None) -> str:
        if ruling is None:
            return say("not built" if other and isinstance(other.order, Build) else "kept", self.lang)
        order = ruling.order
        key = "by convoy" if isinstance(order, Move) and order.via_convoy else type(order).__name__
        to, unit = destination_of(order), other_unit(order)
        text = say(key, self.lang, to=to and self._place(to), other=unit and self._place(unit.province))
        return say("unordered", self.lang, order=text) if ruling.automatic else text

    def _place(self, location: str) -> str:
        if self.lang == "ja":
            return self.words.place(location)
        province, _, coast = location.partition("/")
        return self.words.map._lookups.provinces[province].names.name + (coast and f" ({coast.lower()})")


def moments(review: Review, lang: str) -> list[Remark]:
    def rival(row: Row) -> Row:
        phase = (other for other in review.rows if other.step == row.step)
        return min(phase, key=lambda other: other.change * row.change)

    found = remarks(review.game, review.moments, lang)
    return [one if one.rows[0].proof else attrs.evolve(one, rival=rival(one.rows[0])) for one in found]


def remarks(game: Game, rows: Iterable[Row], lang: str) -> list[Remark]:
    """Rows of one phase with the same proof go together, since the orders are sure only together."""
    groups: dict[tuple[int, str], list[Row]] = {}
    for row in rows:
        is_shared = row.proof in ("allowed solo", "held line", "left line")
        groups.setdefault((row.step, row.proof if row.proof and is_shared else row.power), []).append(row)
    turns, words = game.resolutions, wording(game.state.map, lang)
    last_move = max(
        (step for step, turn in enumerate(turns) if turn.before.phase.kind is MOVEMENT), default=0
    )
    return [
        Remark(group, turns[step], game.state.winner if step >= last_move else None, words, lang)
        for (step, _), group in groups.items()
    ]


def _percent(share: float) -> str:
    return f"{100 * share:.{0 if share >= 0.0995 else 1}f}"


def _centers_after(turn: Resolution, power: str) -> set[str]:
    owners = turn.before._center_owners | turn.state._unit_powers
    return {center for center in turn.before.map._lookups.centers if owners.get(center) == power}


def _attacked(turn: Resolution, power: str) -> set[str]:
    """The powers whose units or centres it moves against."""
    holders = turn.before._center_owners | turn.before._unit_powers
    moves = (order for order in turn.orders.get(power, ()) if isinstance(order, Move))
    return {holders[to] for move in moves if (to := province_of(move.destination)) in holders} - {power}


def _partners(turn: Resolution, power: str) -> set[str]:
    """The powers that it supports or convoys, and those that do so for it."""
    pairs = (
        {giver, turn.before._unit_powers.get(unit.province, giver)}
        for giver, orders in turn.orders.items()
        for unit in filter(None, map(other_unit, orders))
    )
    return {partner for pair in pairs if power in pair for partner in pair} - {power}


def _by_unit(turn: Resolution, power: str) -> dict[Unit, Outcome]:
    counted = (ruling for ruling in turn._rulings if ruling.power == power and ruling.status != "illegal")
    return {ruling.order.unit: ruling for ruling in counted if ruling.order.unit}
