"""Take a language model's orders: play only a reply without problems, and otherwise ask again.

    python examples/language_model_harness.py

The model here is a script. Put a call to your own in its place.
"""

from collections.abc import Callable

from tabletop_rules import diplomacy as dip


def ask_for_orders(
    model: Callable[[str], str], state: dip.State, power: str, tries: int = 3
) -> tuple[dip.Order, ...]:
    """The orders of the first reply without a problem. If every reply has one, the power gives no orders."""
    options = "\n".join(", ".join(map(str, own)) for own in dip.legal_orders(state, power).values())
    task = (
        f"You are {power} in {state.phase}. The position:\n{state}\nYour legal orders:\n{options}\n"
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
