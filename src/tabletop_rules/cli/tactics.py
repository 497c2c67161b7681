"""`tabletop-rules tactics`: the three questions about one turn, and stalemates."""

import json
import sys
from collections.abc import Iterator
from typing import Any

import click

from tabletop_rules import RulesError, diplomacy
from tabletop_rules.cli.bulletins import announce, orders_as_read
from tabletop_rules.cli.errors import CHECK_FAILED
from tabletop_rules.cli.sheets import accept_option, orders_to_play, reading_options, sheets_argument
from tabletop_rules.cli.tactics_question import (
    GoalQuestion,
    Orders,
    Question,
    asks_about_a_goal,
    asks_about_a_side,
)
from tabletop_rules.cli.terminal import echo


@click.group()
def tactics() -> None:
    """Prove what a side can hold or take, in one turn or for ever. Needs the extra tactics.

    All other powers act as one enemy. The proof of a goal covers these units, for this turn and the
    enemy's retreats. refute and guarantee exit with 1 if the goal is not safe, and stalemate if there is no
    line. The exit code is 3 if --seconds ran out.
    """


@tactics.command()
@sheets_argument
@click.option("--played", is_flag=True, help="Take the orders that were played in --phase.")
@accept_option
@asks_about_a_goal
@reading_options
def refute(question: GoalQuestion, **reading: Any) -> None:
    """Find enemy orders that beat the side's, or prove that none do.

    The side's orders come from sheets, or standard input, or --played. Free text needs a yes at the
    terminal, or --accept.
    """
    words, orders = question.words, _orders_to_refute(question, **reading)
    result = question.ask(question.tactics.refute, orders)
    question.draw(result or orders, "tactics refuted" if result else "tactics safe")
    if question.as_json:
        echo(json.dumps({"refutation": result and result.to_dict()}))
    elif result:
        enemy = {power: own for power, own in result.orders.items() if power not in question.side}
        announce(
            [words.say("tactics refuted"), words.say("tactics not met", parts=_unmet(question, result))],
            [words.say("tactics enemy plays", orders=_in_a_line(question, enemy))],
            [result.explain(lang=question.lang).rstrip()],
        )
    else:
        announce([words.say("tactics safe")], _as_a_sheet(question, orders))
    sys.exit(CHECK_FAILED if result else 0)


@tactics.command()
@asks_about_a_goal
def guarantee(question: GoalQuestion) -> None:
    """Find orders that reach the goal against every reply, or prove that none do."""
    orders = question.ask(question.tactics.guarantee)
    verdict = "tactics guaranteed" if orders else "tactics not guaranteed"
    question.draw(orders, verdict)
    if question.as_json:
        echo(json.dumps({"orders": orders and _texts(orders)}))
    else:
        announce([question.words.say(verdict)], _as_a_sheet(question, orders) if orders else ())
    sys.exit(0 if orders else CHECK_FAILED)


@tactics.command()
@asks_about_a_goal
def odds(question: GoalQuestion) -> None:
    """Give the side's chance against the best counter-play, and both sides' best mixes of orders.

    A picture shows the side's likeliest orders.
    """
    from tabletop_rules.diplomacy.tactics._odds import chance_text

    answer = question.ask(question.tactics.odds)
    chance, (likeliest, share) = chance_text(answer.value), answer.mix[0]
    if answer.value:
        question.draw(likeliest, "tactics likeliest", chance=chance, share=chance_text(share))
    else:
        question.draw(None, "tactics chance", chance=chance)
    if question.as_json:
        mixes = {
            name: [{"orders": _texts(orders), "probability": probability} for orders, probability in mix]
            for name, mix in (("mix", answer.mix), ("enemy_mix", answer.enemy_mix))
        }
        echo(json.dumps({"value": answer.value, **mixes}))
        return
    blocks = [[question.words.say("tactics chance", chance=chance)]]
    for name, mix in answer._mixes_worth_showing().items():
        rows = (f"  {chance_text(share)}  {_in_a_line(question, orders)}" for orders, share in mix)
        blocks.append([question.words.say(f"tactics {name} mix"), *rows])
    announce(*blocks)


@tactics.command()
@asks_about_a_side
def stalemate(question: Question) -> None:
    """Find the line with the most centres that the side can hold for ever, with its units where they stand.

    The enemy is every army and fleet that could ever stand outside the line.
    """
    words, line = question.words, question.ask(question.tactics.stalemate)
    if line is None:
        question.draw(None, "tactics no line")
        echo(json.dumps({"stalemate": None}) if question.as_json else words.say("tactics no line"))
        sys.exit(CHECK_FAILED)
    phrase = "tactics line denies" if line.denies_solo else "tactics line"
    verdict = words.say(phrase, centers=words.count("centers", len(line.centers)))
    question.draw_line(line, verdict)
    if question.as_json:
        facts = {name: getattr(line, name) for name in ("provinces", "centers", "denies_solo", "contenders")}
        echo(json.dumps({"stalemate": {"orders": _texts(line.orders), **facts}}))
        return
    summary, sheet = [verdict], []
    others = [province for province in line.provinces if province not in line.centers]
    for name, places in (("centers", line.centers), ("provinces", others)):
        if listed := words.say("comma").join(map(words.place, places)):
            summary.append(words.say(f"tactics line {name}", places=listed))
    for power in filter(line.orders.get, question.side):
        sheet += [words.power(power), *(f"  {words.order(order)}" for order in line.orders[power])]
    announce(summary, sheet)


def _orders_to_refute(question: Question, played: bool, **reading: Any) -> Orders:
    """Orders that can have no effect are named on standard error, since they would pass for holds."""
    state, lang = question.state, question.lang
    if played:
        if reading["sheets"]:
            raise click.UsageError("Give sheets or --played, not both.")
        if question.played is None:
            raise RulesError(question.words.say("tactics not played", phase=state.phase))
        return {power: question.played.orders.get(power, ()) for power in question.side}
    orders = orders_to_play(state, "tactics not asked", lang, **reading)
    for power in question.side:
        for problem in diplomacy.check(state, power, orders.get(power, ()), lang=lang):
            echo(problem, err=True)
    return orders


def _unmet(question: GoalQuestion, result: diplomacy.Resolution) -> str:
    """The parts of the goal that failed, as the options that asked for them."""
    goal = question.goal
    parts: list[tuple[str, Any]] = [
        (part, place) for part in ("hold", "take", "keep") for place in getattr(goal, part)
    ]
    parts += [("centers", goal.centers)] if goal.centers else []
    failed = [
        (part, value)
        for part, value in parts
        if not question.tactics.Goal(**{part: value}).met(result, question.side)
    ]
    return " ".join(f"--{part} {value}" for part, value in failed)


def _as_a_sheet(question: Question, orders: Orders) -> Iterator[str]:
    for power in question.side:
        yield question.words.power(power)
        for line in orders_as_read(question.state, power, orders.get(power, ()), question.words):
            yield f"  {line}"


def _in_a_line(question: Question, orders: Orders) -> str:
    active = [order for own in orders.values() for order in own if not isinstance(order, diplomacy.Hold)]
    words = question.words
    return words.say("comma").join(map(words.order, active)) or words.say("tactics all hold")


def _texts(orders: Orders) -> dict[str, list[str]]:
    return {power: list(map(str, own)) for power, own in orders.items()}
