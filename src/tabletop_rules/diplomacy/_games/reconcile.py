"""Replaying another program's record, and comparing its positions with our rulings.

A format only has to yield a `RecordedPhase` for each phase. `game_from_record` does the rest.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Flag, auto
from math import inf

import attrs

from tabletop_rules._common.errors import OrderError, RulesError, listing
from tabletop_rules._files.fields import within
from tabletop_rules._referee.negotiation import Message
from tabletop_rules._referee.sealed import SealedOrders
from tabletop_rules.diplomacy._games.game import Discrepancy, Ending, Game, UnreadOrder
from tabletop_rules.diplomacy._judge.outcomes import Status
from tabletop_rules.diplomacy._judge.seasons import adjudicate
from tabletop_rules.diplomacy._judge.switches import may_differ_under
from tabletop_rules.diplomacy._model.maps.map import Map
from tabletop_rules.diplomacy._model.phase import MOVEMENT, RETREAT, Phase
from tabletop_rules.diplomacy._model.rules import PRESETS, Rules
from tabletop_rules.diplomacy._model.state import State, winner_among
from tabletop_rules.diplomacy._notation.reading import read_order
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy._play.ruleset import resolve, start

Orders = Mapping[str, Sequence[str]]


class Shown(Flag):
    """The parts of a position that a record shows. Play supplies the others, which are not compared."""

    NOTHING = 0
    UNITS = auto()
    CENTERS = auto()
    DISLODGED = auto()
    #: Where each dislodged unit may go. Without it, the record may list units that have nowhere to go.
    RETREATS = auto()
    ALL = UNITS | CENTERS | DISLODGED | RETREATS


def empty_state(board: Map, phase: Phase) -> State:
    """The `state` of a recorded phase that shows nothing."""
    return State(board, PRESETS["datc3"], phase, {}, {}, {}, {}, None)


@attrs.frozen
class RecordedPhase:
    """One phase of a record: the position before its orders, and those orders by power."""

    state: State
    #: Or a function that writes them for the whole position, if the record lacks unit types or powers.
    orders: Orders | Callable[[State], Orders]
    #: What counts in `state`, besides its map and phase. What the first phase lacks is as the map begins.
    shows: Shown = attrs.field(default=Shown.ALL, kw_only=True)
    #: By province: whether the record says that the order of the unit there succeeded.
    verdicts: Mapping[str, bool] = attrs.field(factory=dict, kw_only=True)
    #: The preset that the program is known to follow, which is tried first. Only the first phase's counts.
    preset: str = attrs.field(default="datc3", kw_only=True)
    #: The rules that the record itself states, which need no guess. Only the first phase's count.
    rules: Rules | None = attrs.field(default=None, kw_only=True)
    messages: Sequence[Message] = attrs.field(default=(), kw_only=True)
    #: Messages that name their own phase, which the record may not list. `None` is after the end.
    dated_messages: Sequence[tuple[Phase | None, Message]] = attrs.field(default=(), kw_only=True)
    #: The text that the format's reader could not turn into orders.
    unread: tuple[UnreadOrder, ...] = attrs.field(default=(), kw_only=True)
    #: Set only on a closing entry, which holds the final board. The phase of its `state` is ignored.
    #: It may be a function of the final position, if the record does not name the winner or the survivors.
    ending: Ending | Callable[[State], Ending | None] | None = attrs.field(default=None, kw_only=True)
    #: Whether the record shows that the orders were resolved.
    has_results: bool = attrs.field(default=False, kw_only=True)
    #: Whether the program saves any text as an order. Unreadable text is then set aside, and is no error.
    is_unchecked: bool = attrs.field(default=False, kw_only=True)
    #: The value that it was read from. Errors name that value's line, if it has one.
    written: object = attrs.field(default=None, kw_only=True)

    def orders_in(self, state: State) -> Orders:
        return self.orders(state) if callable(self.orders) else self.orders

    def completed(self, ours: State, resolution: Resolution | None = None) -> State:
        """The recorded position under our rules, with what the record does not show taken from ours."""
        recorded, shows = self.state, self.shows
        standing = recorded if Shown.UNITS in shows else ours
        owners = (recorded if Shown.CENTERS in shows else ours)._center_owners
        dislodged = recorded._dislodged
        if Shown.DISLODGED not in shows:
            dislodged = ours._dislodged if ours.phase == recorded.phase else {}
        elif Shown.RETREATS not in shows and resolution:
            ruled = {(victim.power, victim.unit): victim for victim in resolution._dislodged}
            victims = (ruled.get((victim.power, victim.unit), victim) for victim in dislodged.values())
            dislodged = {victim.unit.province: victim for victim in victims if victim.retreats}
        winner = winner_among(owners, ours.map)
        return State(
            ours.map,
            ours.rules,
            recorded.phase,
            standing._units,
            standing._unit_powers,
            owners,
            dislodged,
            winner,
        )


def with_rules(state: State, rules: Rules) -> State:
    board = state._units, state._unit_powers, state._center_owners, state._dislodged
    return State(state.map, rules, state.phase, *board, state._winner)


def resolve_again(earlier: Resolution, state: State) -> Resolution:
    """The same orders in the same position under other rules. The result is reused where it cannot differ."""
    orders = earlier.orders
    if state._dislodged != earlier.before._dislodged or may_differ_under(state.rules, earlier.before, orders):
        after, dislodged = adjudicate(state, orders)
        return Resolution(state, orders, after, tuple(dislodged))
    return Resolution(state, orders, with_rules(earlier.state, state.rules), earlier._dislodged)


def game_from_record(phases: Iterable[RecordedPhase], name: str, rules: Rules | None = None) -> Game:
    """Unless rules are given or stated, take the first preset that fits, or the one that differs least."""
    if not (recorded := list(phases)):
        raise RulesError("the record has no phases")
    rules = rules or recorded[0].rules
    candidates = [rules] if rules else dict.fromkeys([PRESETS[recorded[0].preset], *PRESETS.values()])
    best, fewest = None, inf
    resolved: dict[int, Resolution] = {}
    for tried in candidates:
        player = _RecordPlayer(recorded, tried, name, resolved)
        if game := player.play_all(tolerated=fewest - 1):
            best, fewest = game, player.differing
        if not fewest:
            break
    assert best is not None
    if dated := [message for phase in recorded for message in phase.dated_messages]:
        best = _with_dated(best, dated)
    return best._with(_rules_guessed=rules is None)


def _with_dated(game: Game, dated: list[tuple[Phase | None, Message]]) -> Game:
    """A message from a phase that we skip joins the next one."""
    phases = [state.phase for state in game.states]
    placed = (
        attrs.evolve(message, step=bisect_left(phases, phase) if phase else len(phases))
        for phase, message in dated
    )
    return game._with_only_messages([*game.messages, *placed])


class _RecordPlayer:
    """Plays the phases of a record under one set of rules."""

    def __init__(
        self, phases: list[RecordedPhase], rules: Rules, name: str, resolved: dict[int, Resolution]
    ) -> None:
        self.phases = phases
        #: Our rulings by the index of their phase, shared with the players that try other rules.
        self.resolved = resolved
        self.differing = 0
        first = phases[0]
        known = first.state if first.shows is Shown.ALL else start(first.state.map)
        self.game = Game(first.completed(attrs.evolve(known, rules=rules)), id=name)

    def play_all(self, tolerated: float = inf) -> Game | None:
        """The game, or `None` as soon as more than `tolerated` phases differ from the record."""
        index = 0
        self.take_notes(self.phases[:1])
        while index + 1 < len(self.phases):
            with within(str(self.game.state.phase), self.phases[index].written):
                reached = self.play(index)
            if self.differing > tolerated:
                return None
            self.take_notes(self.phases[index + 1 : reached + 1])
            index = reached
        last = self.phases[-1]
        if last.ending:
            if self.game.state.winner:
                return self.game
            ending = last.ending(self.game.state) if callable(last.ending) else last.ending
            return self.game._with(_declared=ending)
        if last.state.phase == self.game.state.phase:
            with within(f"phase {len(self.phases)}", last.written):
                return self.game._with(pending=_pending_orders(last, self.game.state))
        return self.game

    def take_notes(self, phases: list[RecordedPhase]) -> None:
        """Keep the messages and the unread orders of the phases that were just reached."""
        step = self.game._played
        added = [
            Message(message.sender, message.recipients, message.text, step, message.time)
            for phase in phases
            for message in phase.messages
        ]
        if added:
            self.game = self.game._with(_messages=(*self.game._messages, *added))
        if unread := tuple(order for phase in phases for order in phase.unread):
            self.game = self.game._with(_unread=self.game._unread + unread)

    def play(self, index: int) -> int:
        """Play one recorded phase. Return the index of the recorded phase that the game has then reached."""
        game, current, following = self.game, self.phases[index], self.phases[index + 1]
        ends_unchanged = following.ending and _same_board(game.state, following.completed(game.state))
        if game.state.winner or (ends_unchanged and not current.has_results):
            return self.end_before(index)
        resolution, unread = self.resolve(index)
        disputed = tuple(_disputed_verdicts(resolution, current.verdicts)) if current.verdicts else ()
        played = game._after(resolution, disputed)
        if unread:
            played = played._with(_unread=unread)
        if following.shows is Shown.ALL and not following.ending and agrees(played.state, following.state):
            self.game = played
            self.differing += bool(disputed)
            return index + 1
        # The record may list phases that we skip because nobody has a choice, and may leave out some of ours.
        for reached, later in enumerate(self.phases[index + 1 : index + 4], index + 1):
            ours = played
            while not later.ending and ours.state.phase < later.state.phase and _may_be_left_out(ours.state):
                ours = ours.play({})
            recorded = later.state if later.shows is Shown.ALL else later.completed(ours.state, resolution)
            skipped = (
                not later.ending and recorded.phase < ours.state.phase and _is_idle(recorded, ours.state)
            )
            if skipped and reached + 1 < len(self.phases):
                continue
            if skipped or agrees(ours.state, recorded, bool(later.ending)):
                self.game = ours
                self.differing += bool(disputed)
                return reached
            break
        if ends_unchanged:  # The game ended before these orders were resolved.
            return self.end_before(index)
        recorded = following.completed(resolution.state, resolution)
        if following.ending:
            recorded = attrs.evolve(recorded, phase=resolution.state.phase)
        self.game = keep_recorded(game, resolution, recorded, disputed)._with(_unread=unread)
        self.differing += bool(self.game._discrepancies)
        return index + 1

    def resolve(self, index: int) -> tuple[Resolution, tuple[UnreadOrder, ...]]:
        state, earlier = self.game.state, self.resolved.get(index)
        if earlier and agrees(state, earlier.before):
            return resolve_again(earlier, state), ()
        resolution, unread = _resolve_recorded(state, self.phases[index])
        if not unread:
            self.resolved[index] = resolution
        return resolution, unread

    def end_before(self, index: int) -> int:
        """Leave the orders of a phase pending, and return the index of the last phase."""
        state = self.game.state
        if state.winner and any(
            later.orders_in(state) or not _same_board(state, later.completed(state))
            for later in self.phases[index + 1 :]
        ):
            raise RulesError(f"the record goes on after {state.winner} has won in {state.phase.year}")
        self.game = self.game._with(pending=_pending_orders(self.phases[index], state))
        return len(self.phases) - 1


def _resolve_recorded(state: State, phase: RecordedPhase) -> tuple[Resolution, tuple[UnreadOrder, ...]]:
    orders = phase.orders_in(state)
    try:
        return resolve(state, orders), ()
    except OrderError:
        if not phase.is_unchecked:
            raise
    readable: dict[str, list[str]] = {}
    unread = []
    for name, texts in orders.items():
        power = state.map._power(name)
        for text in texts:
            try:
                read_order(text, state, power)
            except OrderError:
                unread.append(UnreadOrder(state.phase, power, str(text)))
            else:
                readable.setdefault(power, []).append(text)
    return resolve(state, readable), tuple(unread)


def _disputed_verdicts(resolution: Resolution, verdicts: Mapping[str, bool]) -> Iterator[Discrepancy]:
    for province, succeeded in verdicts.items():
        outcome = resolution.outcome(province)
        if succeeded != (outcome is not None and not outcome.automatic and outcome.status is Status.SUCCEEDS):
            theirs, ours = ("succeeds", "fails") if succeeded else ("fails", "succeeds")
            message = f"the order in {province} {theirs} in the record, where we rule that it {ours}"
            yield Discrepancy(resolution.before.phase, message)


def _pending_orders(phase: RecordedPhase, state: State) -> SealedOrders[str, list[str]]:
    orders: dict[str, list[str]] = {}
    for power, texts in phase.orders_in(state).items():
        orders.setdefault(phase.state.map._power(power), []).extend(map(str, texts))
    return SealedOrders(orders)


def _may_be_left_out(state: State) -> bool:
    """A record may omit a retreat or winter phase in which nobody gave an order."""
    return state.phase.kind is not MOVEMENT and not state.winner


def _is_idle(recorded: State, ours: State) -> bool:
    """Whether nothing happened in a recorded phase that we skipped: its board is the one we have after it."""
    if rebuilders := ours.map._lookups.rebuilders:  # Their armies come back only after that phase.
        kept = {
            at: by for at, by in ours._unit_powers.items() if by not in rebuilders or at in recorded._units
        }
        ours = attrs.evolve(ours, units={at: ours._units[at] for at in kept}, unit_powers=kept)
    if recorded.phase.kind is RETREAT:  # Centres are not compared, as they change hands after this phase.
        return _same_units(ours, recorded) and not recorded._dislodged
    return recorded.phase.kind is not MOVEMENT and _same_board(ours, recorded)


def _same_units(ours: State, recorded: State) -> bool:
    return ours._units == recorded._units and ours._unit_powers == recorded._unit_powers


def _same_board(ours: State, recorded: State) -> bool:
    return _same_units(ours, recorded) and ours._center_owners == recorded._center_owners


def agrees(ours: State, recorded: State, is_closing: bool = False) -> bool:
    """Lists of retreats are not compared: the `diplomacy` package's are wrong after an attack by convoy."""
    if is_closing:
        return _same_board(ours, recorded)
    # A unit that the record destroys at once, for lack of a retreat, must be destroyed by us too.
    return (
        ours.phase == recorded.phase
        and _same_board(ours, recorded)
        and (not (ours._dislodged or recorded._dislodged) or _victims(ours) == _victims(recorded))
    )


def _victims(state: State) -> set[tuple[str, str]]:
    return {(victim.power, victim.unit._text) for victim in state._dislodged.values()}


def keep_recorded(
    game: Game, resolution: Resolution, recorded: State, others: tuple[Discrepancy, ...] = ()
) -> Game:
    """Continue from the recorded position, and note how it differs from our ruling."""
    phase = resolution.before.phase
    found = tuple(Discrepancy(phase, message) for message in differences(resolution.state, recorded))
    return game._after(attrs.evolve(resolution, state=recorded), (*others, *found))


def differences(ours: State, recorded: State) -> Iterator[str]:
    if ours.phase != recorded.phase:
        yield f"the record goes on with {recorded.phase}, where we rule {ours.phase}"
    yield from _table_differences("units of", ours.units, recorded.units)
    yield from _table_differences("dislodged units of", ours.dislodged, recorded.dislodged)
    yield from _table_differences("centres of", ours.centers, recorded.centers)
    both = [unit for unit in ours.retreats if unit in recorded.retreats]
    retreats = ({str(unit): state.retreats[unit] for unit in both} for state in (ours, recorded))
    yield from _table_differences("retreats of", *retreats)


def _table_differences(
    what: str, ours: Mapping[str, tuple[object, ...]], recorded: Mapping[str, tuple[object, ...]]
) -> Iterator[str]:
    for name in ours:
        if ours[name] != recorded[name]:
            theirs = listing(item for item in recorded[name] if item not in ours[name]) or "nothing"
            mine = listing(item for item in ours[name] if item not in recorded[name]) or "nothing"
            yield f"among the {what} {name}, the record has {theirs} where we rule {mine}"
