"""A game on disk, as a `Table`. The game file has what all may see, and its store has the rest."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import attrs
import click

from tabletop_rules import Message, RulesError, SealedOrders, Table, diplomacy
from tabletop_rules._files.documents import parse_json
from tabletop_rules._files.records import read_records
from tabletop_rules._referee.table import RefusalError
from tabletop_rules.cli.game_settings import Settings
from tabletop_rules.cli.position import power_named
from tabletop_rules.cli.store import Store, open_store
from tabletop_rules.cli.terminal import echo
from tabletop_rules.cli.wording import PHRASES, command_wording
from tabletop_rules.diplomacy._games.cases import FORMAT
from tabletop_rules.diplomacy._games.loading import read_game

Orders = Sequence[diplomacy.Order]


def without_secrets(game: diplomacy.Game) -> diplomacy.Game:
    """What every player may have: no private messages, and no orders that are not yet revealed."""
    if not game.pending and all(message.recipients is None for message in game.messages):
        return game
    public = [message for message in game.messages if message.recipients is None]
    return game._with_only_messages(public)._with(pending=SealedOrders())


class StoredGame:
    """`game` is the history. `table` is the referee of its last position, with all the game's messages."""

    def __init__(self, game: diplomacy.Game, store: Store, lang: str) -> None:
        self.store, self.settings, self._lang = store, store.settings(), lang
        self.words = command_wording(game.state.map, lang)
        # A game file may hold secrets. They move to the store, where a sheet beats its pending orders.
        handed_in = store.sheets(game.state)
        store.put_sheets(
            game.state, {power: own for power, own in game.pending.items() if power not in handed_in}
        )
        self.table: Table[diplomacy.State, str, Any] = Table(
            diplomacy,
            game.state,
            clock=time.time if self.settings.has_a_clock else None,
            negotiation_seconds=self.settings.talk_seconds,
            order_seconds=self.settings.order_seconds,
        )
        self.table._messages = _all_messages(game, store)
        self.go_to(game)
        self.table._timer = store.timer(game.state) or self.table._timer

    def go_to(self, game: diplomacy.Game) -> None:
        """Begin a position with a fresh clock, and with the sheets that are stored for it."""
        self.game = game._with(pending=SealedOrders())
        self.table._begin(game.state, len(game.resolutions))
        self._unreadable = set[str]()
        for power, sheet in self.store.sheets(game.state).items():
            if power in diplomacy.actors(game.state):
                self.table._orders[power] = self._read(sheet, power)

    def _read(self, sheet: str, power: str) -> Orders:
        """One damaged sheet must not stop the other players' commands."""
        try:
            texts = parse_json(sheet, "a sheet")
            return tuple(diplomacy.parse_order(text, self.game.state, power) for text in texts)
        except (RulesError, TypeError):
            self._unreadable.add(power)
            return ()

    @property
    def handed_in(self) -> list[str]:
        return sorted(self.table._orders)

    def powers(self, name: str) -> list[str]:
        """A power by any of its names, or else a player's powers: while the game lasts, those still in."""
        try:
            return [power_named(name, self.game.state, self._lang)]
        except RulesError:
            if not (powers := self.settings.powers_of(name)):
                raise
        out = () if self.game.ending else self.game.state.eliminated
        return [power for power in powers if power not in out] or powers[:1]

    def power(self, name: str) -> str:
        if len(powers := self.powers(name)) > 1:
            named = self.words.join(map(self.words.power, powers))
            raise RulesError(self.words.say("which power", name=name, powers=named))
        return powers[0]

    def sheet(self, power: str) -> Orders:
        """The orders of a power that has handed in. An error does not quote them."""
        if power in self._unreadable:
            raise RulesError(self.words.say("bad sheet", power=self.words.power(power)))
        orders: Orders = self.table._orders[power]
        return orders

    def sheets(self) -> dict[str, Orders]:
        return {power: self.sheet(power) for power in self.handed_in}

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """Put what the table refuses into the commands' words."""
        try:
            yield
        except RefusalError as refusal:
            waiting = self.words.join(map(self.words.power, self.table.waiting_for))
            raise RulesError(self.words.say(refusal.kind, powers=waiting)) from None

    def submit(self, sheets: Mapping[str, Orders]) -> None:
        for power, orders in sheets.items():
            self.table.submit(power, orders)
        self.store.put_sheets(self.game.state, sheets)

    def reveal(self, force: bool) -> None:
        """Play the phase, and end the game if it was the last."""
        if not self.sheets() and self.store.is_new:
            raise RulesError(self.words.say("sheets unknown"))
        game = self.game._after(self.table.reveal(force=force))
        self.go_to(game.stop() if self.settings.is_past_the_end(game.state) and not game.ending else game)

    def with_secrets(self) -> diplomacy.Game:
        """The game with all its messages, and with the sheets that are in as its pending orders."""
        pending = {power: list(map(str, own)) for power, own in self.sheets().items()}
        return self.game._with_only_messages(self.table._messages)._with(pending=SealedOrders(pending))

    def save(self, path: Path, on_disk: diplomacy.Game | None) -> None:
        """The store reaches the disk first. If either write fails, the game stays at its position."""
        self.store.put_messages(self.table._messages)
        if self.table._timer:
            self.store.put_setting(self.game.state, self.table._timer)
        self.store.commit()
        if (public := self.game._with_only_messages(self.table.messages())) != on_disk:
            public.save(path)


def _all_messages(game: diplomacy.Game, store: Store) -> list[Message]:
    """The game file says which public messages there are. The store has the others, and each one's step.

    A saved game cannot hold the step of a phase that was taken back, so the file's may be too early.
    """

    unmatched = Counter(attrs.evolve(message, step=0) for message in game.messages)

    def take(message: Message) -> bool:
        unmatched[content := attrs.evolve(message, step=0)] -= 1
        return unmatched[content] >= 0

    known = []
    for number, message in store.messages():
        if take(message) or message.recipients is not None:
            known.append((number, message))
    messages = list(filter(take, reversed(game.messages)))[::-1]
    for number, message in known:
        messages.insert(number, message)
    return messages


def _require_file(path: Path, lang: str) -> None:
    if not path.exists():
        raise RulesError(PHRASES.say("no game", lang, file=path))


def public_game(path: Path, lang: str) -> diplomacy.Game:
    """For a command that needs no secrets, and so also works on a player's copy."""
    _require_file(path, lang)
    return diplomacy.Game.load(path)


@contextmanager
def open_game(path: Path, lang: str, to: Literal["read", "change"]) -> Iterator[StoredGame]:
    """Lock the game for one command. A change is saved only if the command ends without an error."""
    _require_file(path, lang)
    with open_store(path, lang, to_change=to == "change") as store:
        if store.is_new:
            _warn_once(PHRASES.say("no store", lang, store=store.path, game=path))
        records = list(read_records(path, lambda data, place: (data, place), None))
        game = read_game(*records[0])
        if len(records) > 1 or records[0][0].get("format") != FORMAT:
            raise RulesError(PHRASES.say("not our game", lang, game=path))
        stored = StoredGame(game, store, lang)
        with stored.refusals():
            yield stored
        if to == "change":
            stored.save(path, game)


def begin_game(path: Path, game: diplomacy.Game, settings: Settings) -> StoredGame:
    lang = settings.lang
    if path.exists():
        raise RulesError(PHRASES.say("exists", lang, file=path))
    if not path.resolve().parent.is_dir():
        raise RulesError(PHRASES.say("no folder", lang, folder=path.parent))
    for power, orders in game.pending.items():
        problems = diplomacy.check(game.state, power, orders, lang=lang)
        if not game.ending and (unreadable := [problem for problem in problems if problem.fatal]):
            raise RulesError(PHRASES.say("bad pending", lang, power=power, problem=unreadable[0]))
    with open_store(path, lang, to_change=True) as store:
        if path.exists():  # Another command held the lock, and was first.
            raise RulesError(PHRASES.say("exists", lang, file=path))
        if copy := store.set_aside():
            echo(PHRASES.say("earlier store", lang, store=store.path, copy=copy), err=True)
        store.put_setting(None, settings)
        stored = StoredGame(game, store, lang)
        stored.save(path, None)
    return stored


def _warn_once(warning: str) -> None:
    """A command may open its game twice."""
    given = click.get_current_context().meta.setdefault("warnings", set())
    if warning not in given:
        given.add(warning)
        echo(warning, err=True)
