"""Take a language model's sloppy orders: read what can be read, tell it what is wrong, and let it try again.

    python examples/language_model_harness.py

The model here is a script. Put a call to your own in its place.
"""

from collections.abc import Callable

from tabletop_rules import diplomacy as dip

TALK = ("prose", "set-aside")


def ask_for_orders(
    model: Callable[[str], str], state: dip.State, power: str, tries: int = 3
) -> tuple[dip.Order, ...]:
    """The orders of the first reply without a problem, or else what could be read of the last."""
    legal = dip.legal_orders(state, power)
    options = "\n".join(", ".join(map(str, own)) for own in legal.values())
    prompt = f"You are {power} in {state.phase}. Think, then give orders in <orders> tags, from:\n{options}"
    for _ in range(tries):
        sheet = dip.read_sheet(model(prompt), state, power)
        orders = sheet.orders.get(power, ())
        # Talk around the orders, and drafts that the reply itself sets aside, need no second try.
        problems: list[object] = [problem for problem in sheet.problems if problem.kind not in TALK]
        problems += dip.check(state, power, orders)
        if state.phase.kind is dip.PhaseKind.ADJUSTMENT:
            due = min(abs(state.adjustments[power]), len(legal))
            problems += [f"Give {due} orders. WAIVE declines a build."] * (len(orders) < due)
        else:
            ordered = {order.unit.province for order in orders if order.unit}
            problems += [
                f"The unit in {province} has no order." for province in legal if province not in ordered
            ]
        if not problems:
            break
        prompt = "\n".join(["Send all your orders again, and correct this:", *map(str, problems)])
    return orders


REPLIES = [
    """**France, Spring 1901**

1. Army Paris -> Munich
2. A Marseilles supports Paris to Burgundy  # in case Germany comes
3. Fleet Brest heads for the Gulf
""",
    """You are right, Munich is too far away.

## Options
- A Par → Pic

## Final orders
- A Par → Bur
- A Mar S A Par → Bur
- F Brest moves to the Mid-Atlantic Ocean.

That should keep Germany at a distance.""",
]

if __name__ == "__main__":
    replies = iter(REPLIES)

    def scripted_model(prompt: str) -> str:
        print(f"> {prompt}\n")
        return next(replies)

    state = dip.start()
    result = dip.resolve(state, {"FRANCE": ask_for_orders(scripted_model, state, "FRANCE")})
    for outcome in result.outcomes:
        print(result.explain(outcome))
