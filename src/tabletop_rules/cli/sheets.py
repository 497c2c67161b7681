"""The sheets that a command is given, from files or standard input, and whether they may be played."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import attrs
import click

from tabletop_rules import Problem, RulesError, diplomacy
from tabletop_rules._files.documents import read_bytes
from tabletop_rules.cli import bulletins
from tabletop_rules.cli.options import stacked
from tabletop_rules.cli.terminal import confirm, echo
from tabletop_rules.cli.wording import PHRASES, command_wording
from tabletop_rules.diplomacy._notation.parser.phrases import quoted
from tabletop_rules.diplomacy._notation.sheets.reader import MAX_BYTES

Orders = dict[str, tuple[diplomacy.Order, ...]]
#: The kinds of problem that leave a reading which a person can accept.
_UNUSED_TEXT = ("remark", "set-aside")

accept_option = click.option(
    "--accept", is_flag=True, help="Take the orders as read, although a sheet has text that was not used."
)
sheets_argument = click.argument(
    "sheets", nargs=-1, type=click.Path(path_type=Path, allow_dash=True), metavar="[SHEET]..."
)
#: Their values go to `read_sheets`.
reading_options = stacked(
    click.option(
        "--encoding", metavar="NAME", help="The sheets' encoding, such as cp932.  [default: detected]"
    ),
    click.option("--strict", is_flag=True, help="Count greetings and sign-offs as free text too."),
)


@attrs.define
class Sheets:
    """The orders of all sheets by power, in the sequence given, with lines about them for their sender."""

    orders: Orders = attrs.Factory(dict)
    #: Each line names its sheet. `unused` are the problems that a person may accept, and `faults` the rest.
    faults: list[str] = attrs.Factory(list)
    unused: list[str] = attrs.Factory(list)
    skipped: list[str] = attrs.Factory(list)
    is_for_another_phase: bool = False

    @property
    def problems(self) -> list[str]:
        return [*self.faults, *self.unused]


def read_sheets(
    paths: tuple[Path, ...], state: diplomacy.State, lang: str, power: str | None = None, **reading: Any
) -> Sheets:
    if not paths and sys.stdin.isatty():
        raise click.UsageError("Give a sheet of orders, or pipe one in. To type one, give - as the sheet.")
    read: Callable[..., diplomacy.Sheet] = partial(diplomacy.read_sheet, lang=lang, **reading)
    sheets, named_orders = Sheets(), []
    for path in paths or (Path("-"),):
        piped = str(path) == "-"
        name = PHRASES.say("standard input", lang) if piped else str(path)
        data = sys.stdin.buffer.read(MAX_BYTES + 1) if piped else read_bytes(path, MAX_BYTES, "a sheet")
        sheet = read(data, state, power)
        orders = dict(sheet.orders)
        # A sheet without orders stands for a power only if it names that power and says nothing more.
        if not any(orders.values()) and (sheet.problems or (power and power not in read(data, state).orders)):
            orders = {}
        if not orders and not sheet.problems:
            raise RulesError(PHRASES.say("empty sheet", lang, sheet=name))
        named_orders.append((name, orders))
        for problem in sheet.problems:
            line = PHRASES.say("in sheet", lang, sheet=name, problem=problem)
            if problem.kind in _UNUSED_TEXT:
                sheets.unused.append(line + _whole_text(problem, lang))
            else:
                sheets.faults.append(line)
        reported = {(problem.line, problem.text) for problem in sheet.problems}
        sheets.skipped += [
            PHRASES.say(
                "skipped line", lang, sheet=name, line=skipped.line, text=quoted(skipped.text, lang, 200)
            )
            for skipped in sheet.skipped
            if (skipped.line, skipped.text) not in reported
        ]
        sheets.is_for_another_phase |= any(problem.kind == "wrong-phase" for problem in sheet.problems)
    sheets.orders, conflicts = _merged(named_orders, state, lang)
    sheets.faults += conflicts
    return sheets


def _whole_text(problem: Problem, lang: str) -> str:
    """A message cuts a long text short, but its last words may be the ones that take an order back."""
    if not problem.text or problem.text in problem.message:
        return ""
    return f"\n    {quoted(problem.text, lang, 10 * len(problem.text))}"


def _merged(
    sheets: Sequence[tuple[str, Mapping[str, Sequence[diplomacy.Order]]]], state: diplomacy.State, lang: str
) -> tuple[Orders, list[str]]:
    """As within one sheet, a repeated order counts once, and a unit with two different ones keeps neither."""
    words, conflicts, disputed = command_wording(state.map, lang), [], set()
    first: dict[str, dict[object, tuple[str, diplomacy.Order]]] = {}
    for name, orders in sheets:
        for power, own in orders.items():
            known = first.setdefault(power, {})
            for order in own:
                key = order.unit.province if order.unit else len(known)
                other, earlier = known.setdefault(key, (name, order))
                if len({diplomacy.legal_form(each, state, power) or each for each in (earlier, order)}) > 1:
                    disputed.add((power, key))
                    texts = {"order": words.order(order), "earlier": words.order(earlier)}
                    conflicts.append(words.say("sheets conflict", sheet=name, other=other, **texts))
    return {
        power: tuple(order for key, (_, order) in known.items() if (power, key) not in disputed)
        for power, known in first.items()
    }, conflicts


def orders_to_play(
    state: diplomacy.State, refusal: str, lang: str, sheets: tuple[Path, ...], accept: bool, **reading: Any
) -> Orders:
    """The orders of sheets that have no fault. `refusal` is the phrase that heads a list of faults."""
    read = read_sheets(sheets, state, lang, **reading)
    if read.faults:
        raise RulesError(listed(refusal, read.problems, lang))
    require_consent(read, state, accept, lang)
    return read.orders


def require_consent(read: Sheets, state: diplomacy.State, accept: bool, lang: str) -> None:
    """Raise if the sheets have text that was not used, unless a person takes the orders as read."""
    if not read.unused:
        return
    if not read.orders:
        raise RulesError(listed("no order read", read.problems, lang))
    if accept:
        echo(listed("unused", read.unused, lang), err=True)
        return
    words = command_wording(state.map, lang)
    for power, orders in read.orders.items():
        lines = bulletins.orders_as_read(state, power, orders, words)
        echo("\n  ".join([words.say("as read", power=words.power(power)), *lines]), err=True)
    for key, notes in (("skipped", read.skipped), ("left out", read.faults), ("unused", read.unused)):
        if notes:
            echo(listed(key, notes, lang), err=True)
    if not (answer := confirm(words.say("take as read"))):
        raise RulesError(words.say("needs accept" if answer is None else "declined"))


def listed(key: str, lines: Sequence[str], lang: str) -> str:
    """A phrase as a heading, with these lines indented under it."""
    return "\n  ".join([PHRASES.say(key, lang), *lines])
