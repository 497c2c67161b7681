"""Drawing legal orders at random."""

from random import Random

from tabletop_rules.diplomacy._judge.checks import mismatches
from tabletop_rules.diplomacy._judge.legal_orders import list_options
from tabletop_rules.diplomacy._model.orders import Order, Retreat
from tabletop_rules.diplomacy._model.phase import MOVEMENT, RETREAT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import province_of


def draw_orders(state: State, power: str, rng: Random) -> tuple[Order, ...]:
    options = list(list_options(state, power).values())
    if state.phase.kind is MOVEMENT:
        return _draw_movement(state, power, options, rng)
    if state.phase.kind is RETREAT:
        return _draw_retreats(options, rng)
    count = min(abs(state._surplus()[power]), len(options))
    return tuple(rng.choice(choices) for choices in rng.sample(options, count))


def _draw_movement(
    state: State, power: str, options: list[tuple[Order, ...]], rng: Random
) -> tuple[Order, ...]:
    """Draw again for each order that does not match the others. A hold always matches, so this ends."""
    left = [list(choices) for choices in options]

    def draw(choices: list[Order]) -> Order:
        return choices.pop(rng.randrange(len(choices)))

    orders = [draw(choices) for choices in left]
    while mismatched := {order.unit.province for order in mismatches(state, power, orders) if order.unit}:
        orders = [
            draw(choices) if order.unit and order.unit.province in mismatched else order
            for order, choices in zip(orders, left, strict=True)
        ]
    return tuple(orders)


def _draw_retreats(options: list[tuple[Order, ...]], rng: Random) -> tuple[Order, ...]:
    """No two units of the power go to one province."""
    orders: list[Order] = []
    for choices in options:
        taken = {province_of(order.destination) for order in orders if isinstance(order, Retreat)}
        free = [
            choice
            for choice in choices
            if not isinstance(choice, Retreat) or province_of(choice.destination) not in taken
        ]
        orders.append(rng.choice(free))
    return tuple(orders)
