"""Let a language model play a whole game against bots. A reply with a problem is not played, but sent back.

    python examples/language_model_harness.py

The models here are scripts, so that it needs no network. Put a call to your own in place of `careless_model`.
"""

import re
from collections.abc import Callable
from random import Random

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip


def ask_for_orders(
    model: Callable[[str], str], state: dip.State, power: str, tries: int = 3
) -> tuple[dip.Order, ...]:
    """The orders of the first reply without a problem. If every reply has one, the power gives no orders."""
    task = (
        f"{dip.describe(state, power)}\n\n"
        "Think first. End with all your orders between <orders> and </orders>, and write nothing after that."
    )
    prompt = task
    for _ in range(tries):
        reply = model(prompt)
        sheet = dip.read_sheet(reply, state, power)
        orders = sheet.orders[power]
        problems = [*sheet.problems, *dip.check(state, power, orders), *missing(orders, state, power)]
        if not problems:
            return orders
        prompt = "\n".join(
            [task, "You replied:", reply, "That was not played, because:", *map(str, problems)]
        )
    return ()


def missing(orders: tuple[dip.Order, ...], state: dip.State, power: str) -> list[str]:
    legal = dip.legal_orders(state, power)
    if state.phase.kind is dip.PhaseKind.ADJUSTMENT:
        due = min(abs(state.adjustments[power]), len(legal))
        return [f"Give {due} orders. WAIVE declines a build."] if len(orders) < due else []
    ordered = {order.unit.province for order in orders if order.unit}
    return [f"The unit in {province} has no order." for province in legal if province not in ordered]


def play(model: Callable[[str], str], games: int = 1) -> tr.Match:
    """The model plays each power in turn, against six bots."""

    def player(state: dip.State, power: str, rng: Random) -> tuple[dip.Order, ...]:
        orders = ask_for_orders(model, state, power)
        if not orders and dip.legal_orders(state, power):
            raise RuntimeError("every reply had a problem")  # The match counts this, and goes on.
        return orders

    return tr.match(dip, {"model": lambda: player, "bots": dip.baselines.influence}, games=games, seed=1)


def careless_model(prompt: str) -> str:
    """Reads only the prompt. It moves at random, never retreats, and builds or removes what comes first."""
    rng, choices = Random(prompt), {}
    for order, province in re.findall(r"^([AF] (\w+)\S* (?:[HBD]|- {.*}|- \S+))$", prompt, re.MULTILINE):
        choices[province] = re.sub("{(.*)}", lambda braces: rng.choice(braces[1].split(", ")), order)
    due = re.search(r"(?:may build|must remove) (\d+)", prompt)
    return "\n".join(["<orders>", *list(choices.values())[: due and int(due[1])], "</orders>"])


REPLIES = [
    """Germany is the danger.
<orders>
Army Paris -> Munich
A Marseilles supports Paris to Burgundy
Fleet Brest heads for the Gulf
</orders>""",
    """<orders>A Par → Pic; A Mar → Spa; F Bre → MAO</orders>
On second thoughts, that leaves Burgundy open. Send both armies there.""",
    """Picardy was too slow, so I take Burgundy with support.
<orders>
A Par → Bur
A Mar S A Par → Bur
F Brest moves to the Mid-Atlantic Ocean.
</orders>""",
]

if __name__ == "__main__":
    replies = iter(REPLIES)

    def scripted_model(prompt: str) -> str:
        print(f"{prompt}\n{'-' * 40}")
        return next(replies)

    state = dip.start()
    result = dip.resolve(state, {"FRANCE": ask_for_orders(scripted_model, state, "FRANCE")})
    for outcome in result.outcomes:
        print(result.explain(outcome))

    match = play(careless_model)
    print(f"{'-' * 40}\n{match.games[0].to_game()}\n{match}")
