"""Asking the people at the keyboard for their choices, without showing one's secrets to another."""

import getpass
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, TextIO

import attrs
import click

from tabletop_rules import OrderError, RulesError
from tabletop_rules.cli.dupli import display
from tabletop_rules.dupli import Card, View, advise
from tabletop_rules.dupli._advice import advise_face_down
from tabletop_rules.dupli._cards import read_pair
from tabletop_rules.dupli._report import card_name

# A terminal's alternate screen has no scrollback. It is also wiped, as some terminals keep it.
_WIPE = "\x1b[H\x1b[J"
_ENTER_PRIVATE, _LEAVE_PRIVATE = "\x1b[?1049h" + _WIPE, _WIPE + "\x1b[?1049l"
_ASKS_FOR_HINT = ("hint", "h", "ヒント", "ひんと")


def private_terminal() -> TextIO | None:
    """A stream on which a hand can be shown and then taken away again."""
    if os.environ.get("TERM") == "dumb":
        return None
    return next((stream for stream in (sys.stdout, sys.stderr) if stream.isatty()), None)


@attrs.define
class Keyboard:
    """`shared` means that several people use it, so that each pair is a secret.

    With `memory`, the cards of earlier rounds lie face down, and nothing that is shown depends on them.
    """

    names: Sequence[str]
    lang: str
    shared: bool
    memory: bool
    #: While a round is on the alternate screen: what has been told of it.
    _told: list[str] | None = attrs.field(default=None, init=False)

    @contextmanager
    def round(self) -> Iterator[None]:
        """Under the memory rule, a terminal keeps no trace of a round once its cards are face down."""
        if not (self.memory and sys.stdin.isatty() and sys.stdout.isatty() and private_terminal()):
            yield
            return
        _read_line(self._say("begin round"), secret=True)
        with self._private(sys.stdout):
            self._told = []
            try:
                yield
                _read_line(self._say("face down"), secret=True)
            finally:
                self._told = None

    def tell(self, lines: Sequence[str]) -> None:
        """Show what everybody may see until the round is over."""
        _show(lines)
        if self._told is not None:
            self._told += lines

    def show_standing(self, view: View, screen: TextIO | None = None) -> None:
        _show([display.scores(view, self.names, self.lang), *self._tally(view)], screen)

    def show_hands(self, view: View) -> None:
        """Begin a round with the hands that everybody at the keyboard may see."""
        if self.shared:
            self.tell(["", self._say("round", n=view.round)])
        else:
            self.tell(["", self._say("hand", n=view.round, cards=display.card_list(view.hand, self.lang))])
        if self._told is not None:
            self.tell([display.scores(view, self.names, self.lang)])
        if not self._hands_are_hidden(view):
            _show(self._hand(view, seat) for seat in range(0 if self.shared else 1, len(view.hands)))

    def ask(self, view: View) -> Any:
        """A legal order for this seat. Targets are chosen after the reveal, and so in the open."""
        who, menu = self.names[view.seat], display.menu(view, self.names, self.lang)
        question = (
            self._say("target", card=card_name(view.effect, self.lang)) if view.effect else self._say("pair")
        )
        if self.shared and view.effect:
            question = self._say("addressed", who=who, question=question)
        if view.effect or not self.shared:
            _show(menu if view.effect or self._told is None else display.in_two_columns(menu))
            return self._choose(view, question, secret=False)
        screen = None
        if not self._hands_are_hidden(view):
            _show(["", self._say("turn", who=who), *display.in_two_columns(menu)])
        elif sys.stdin.isatty():  # Piped answers are written beforehand, and nobody needs to see the hand.
            screen = private_terminal()
            _read_line(self._say("hand over", who=who), secret=True)
        with self._private_hand(view, screen) if screen else nullcontext():
            pair = self._choose(view, self._say("secret pair", who=who), secret=True, screen=screen)
        click.echo(self._say("chosen", who=who))
        return pair

    @contextmanager
    def _private(self, screen: TextIO) -> Iterator[None]:
        """What is shown inside is taken away at the end, and the screen is put back."""
        told = self._told
        try:
            print(_ENTER_PRIVATE if told is None else _WIPE, end="", file=screen, flush=True)
            yield
        finally:
            print(_LEAVE_PRIVATE if told is None else _WIPE, end="", file=screen, flush=True)
            _show(told or ())

    @contextmanager
    def _private_hand(self, view: View, screen: TextIO) -> Iterator[None]:
        with self._private(screen):
            _show(display.legend(self.lang), screen)
            self.show_standing(view, screen)
            _show([self._hand(view, view.seat)], screen)
            _show(display.in_two_columns(display.menu(view, self.names, self.lang)), screen)
            yield

    def _show_hint(self, view: View, screen: TextIO | None) -> None:
        """A hint tells of its hand, so it is shown only where that hand could be."""
        if screen or not (self.shared and self._hands_are_hidden(view)):
            _show(self._hint(view), screen)
        elif sys.stdin.isatty() and (screen := private_terminal()):
            _read_line(self._say("hand over", who=self.names[view.seat]), secret=True)
            with self._private(screen):
                _show(self._hint(view), screen)
                _read_line(self._say("hide hint"), secret=True)
            _show(display.menu(view, self.names, self.lang))
        else:
            _show([self._say("no private hint")])

    def _hint(self, view: View) -> list[str]:
        advice = advise_face_down(view) if self.memory else advise(view)
        note = [self._say("forgetful hint")] if self.memory and view.round > 1 else []
        return [*display.hint(view, advice, self.names, self.lang), *note]

    def _hands_are_hidden(self, view: View) -> bool:
        """What is left of a balanced hand tells what has been played from it."""
        return self.memory or None in view.hands

    def _tally(self, view: View) -> list[str]:
        return [] if self.memory else [display.tally(view, self.lang)]

    def _choose(self, view: View, question: str, *, secret: bool, screen: TextIO | None = None) -> Any:
        while True:
            answer = _read_line(question + self._say("colon"), secret=secret)
            if answer in ("?", "？"):
                _show([*display.legend(self.lang), *self._tally(view)], screen)
            elif unicodedata.normalize("NFKC", answer).lower() in _ASKS_FOR_HINT:
                self._show_hint(view, screen)
            elif answer:
                try:
                    return self._read_answer(answer, view)
                except RulesError as error:
                    # The cause would tell the others what was typed, or what the hand holds.
                    _show([self._say("secret mistake") if secret else str(error)], screen)

    def _read_answer(self, answer: str, view: View) -> Any:
        if answer.isdecimal() and len(answer) < 3 and 1 <= int(answer) <= len(view.options):
            return view.options[int(answer) - 1]
        if answer.isdecimal() or view.effect:
            raise RulesError(self._say("number", n=len(view.options)))
        cards = [self._read_card(word) for word in re.findall(r"[^\s,，+、＋・と]+", answer) if word != "and"]
        try:
            return read_pair(cards, view.hand)
        except OrderError as error:
            raise RulesError(self._say(error.kind, cards=display.card_list(view.hand, self.lang))) from error

    def _read_card(self, word: str) -> Card:
        try:
            return Card(word)
        except OrderError as error:
            cards = display.card_list(Card, self.lang)
            raise RulesError(self._say("unknown-card", word=repr(word[:40]), cards=cards)) from error

    def _hand(self, view: View, seat: int) -> str:
        cards = display.card_list(view.hands[seat] or (), self.lang)
        return self._say("other hand", who=self.names[seat], cards=cards)

    def _say(self, phrase: str, **slots: object) -> str:
        return display.say(self.lang, phrase, **slots)


def _show(lines: Iterable[str], screen: TextIO | None = None) -> None:
    for line in lines:
        click.echo(line, file=screen)


def _read_line(prompt: str, *, secret: bool) -> str:
    """Raises `EOFError` at the end of the input. `getpass` reads from the terminal even if input is piped."""
    if secret and sys.stdin.isatty():
        return getpass.getpass(prompt).strip()
    click.echo(prompt, nl=False)
    if not (line := sys.stdin.readline()):
        raise EOFError
    if not sys.stdin.isatty():
        click.echo()
    return line.removeprefix("\ufeff").strip()
