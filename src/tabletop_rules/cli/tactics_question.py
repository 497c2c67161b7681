"""What the `tactics` commands share: a position, a side and a goal from the options, and the picture."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules._files.records import write_atomically
from tabletop_rules.cli import pictures
from tabletop_rules.cli.errors import OUT_OF_TIME
from tabletop_rules.cli.options import lang_option, stacked
from tabletop_rules.cli.position import chosen_turn, power_named, turn_options
from tabletop_rules.cli.terminal import echo
from tabletop_rules.cli.wording import command_wording

if TYPE_CHECKING:
    from tabletop_rules.diplomacy.tactics import Stalemate

T = TypeVar("T")
Orders = Mapping[str, Sequence[diplomacy.Order]]


def _list_option(flag: str, metavar: str, help: str, required: bool = False) -> Any:
    """Names with commas between them. The option may also be repeated."""

    def split(_: click.Context, __: click.Parameter, texts: Iterable[str]) -> list[str]:
        return [name.strip() for text in texts for name in text.split(",")]

    return click.option(
        flag, metavar=f"{metavar},...", multiple=True, required=required, callback=split, help=help
    )


_side_options = stacked(
    turn_options,
    _list_option("--side", "POWER", "The power, or the allies. All the rest are the enemy.", required=True),
)
_goal_options = stacked(
    _list_option("--hold", "PROVINCE", "Goal: no enemy stands there after the enemy's retreats."),
    _list_option("--take", "PROVINCE", "Goal: a unit of the side stands there after the moves."),
    _list_option("--keep", "PROVINCE", "Goal: the side's unit that is there now is not dislodged."),
    click.option(
        "--centers",
        type=click.IntRange(0),
        metavar="N",
        help="Goal: the side would own N centres or more after the enemy's retreats.",
    ),
)
_answer_options = stacked(
    click.option("--seconds", type=click.FloatRange(0), metavar="N", help="Give up after so long."),
    click.option("--json", "as_json", is_flag=True, help="Print the answer as JSON."),
    pictures.answer_option,
    pictures.labels_option,
    lang_option,
)


class Question:
    """Takes its own options out of `options`, and leaves those of the one command."""

    def __init__(self, options: dict[str, Any]) -> None:
        from tabletop_rules.diplomacy import tactics  # Imported late, as it needs an extra.

        self.tactics, take = tactics, options.pop
        self.lang: str = take("lang")
        self.as_json: bool = take("as_json")
        self._seconds, self._picture, self._labels = take("seconds"), take("picture"), take("labels")
        inputs = [options["game"], options["board"], *options.get("sheets", ())]
        pictures.check_picture(self._picture, self._labels, inputs)

        #: `played` is the turn as it was played, if it is a past one.
        self.state, self.played = chosen_turn(options, self.lang)
        self.side = list(dict.fromkeys(power_named(name, self.state, self.lang) for name in take("side")))
        self.words = command_wording(self.state.map, self.lang)

    def ask(self, function: Callable[..., T], *more: object, **options: object) -> T:
        try:
            return function(self.state, self.side, *more, seconds=self._seconds, **options)
        except TimeoutError:
            echo(self.words.say("tactics out of time", seconds=self._seconds), err=True)
            raise click.exceptions.Exit(OUT_OF_TIME) from None

    def draw(self, answer: diplomacy.Resolution | Orders | None, phrase: str, **slots: str) -> None:
        """With `--picture`: a turn, or orders without results, or else the position alone."""
        if self._picture is None:
            return
        from tabletop_rules.diplomacy import draw  # Imported late, for a faster start-up.

        subject, orders = (answer, None) if isinstance(answer, diplomacy.Resolution) else (self.state, answer)
        title = self.words.say(phrase, **slots)
        picture = draw.board(subject, orders=orders, labels=self._labels, lang=self.lang, title=title)
        write_atomically(self._picture, pictures.content(picture, self._picture))

    def draw_line(self, line: "Stalemate", verdict: str) -> None:
        if self._picture is not None:
            title = self.words.say("tactics line shaded", verdict=verdict)
            picture = line._picture(title, labels=self._labels, lang=self.lang)
            write_atomically(self._picture, pictures.content(picture, self._picture))


class GoalQuestion(Question):
    """A question about one turn."""

    def __init__(self, options: dict[str, Any]) -> None:
        parts = {part: options.pop(part) for part in ("hold", "take", "keep", "centers")}
        if all(value in (None, []) for value in parts.values()):
            raise click.UsageError("Give a goal: --hold, --take, --keep or --centers.")
        super().__init__(options)
        self.goal = self.tactics.Goal(**parts)
        if self.state.phase.kind is not diplomacy.PhaseKind.MOVEMENT:
            raise RulesError(self.words.say("tactics not a movement", phase=self.state.phase))

    def ask(self, function: Callable[..., T], *more: object, **options: object) -> T:
        return super().ask(function, self.goal, *more, progress=sys.stderr.isatty(), **options)


def _asks(kind: type[Question], *shared: Callable[..., Any]) -> Callable[..., Any]:
    """A decorator that adds the shared options, and passes them on as one question."""

    def decorate(command: Callable[..., None]) -> Any:
        @wraps(command)
        def with_question(**options: Any) -> None:
            question = kind(options)
            command(question, **options)

        return stacked(*shared)(with_question)

    return decorate


asks_about_a_side = _asks(Question, _side_options, _answer_options)
asks_about_a_goal = _asks(GoalQuestion, _side_options, _goal_options, _answer_options)
