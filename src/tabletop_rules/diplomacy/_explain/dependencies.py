"""A phase as a graph of which decision waited on which."""

from __future__ import annotations

from collections.abc import Iterable

import networkx as nx

from tabletop_rules.diplomacy._judge.decisions import Decision, SupportDecision
from tabletop_rules.diplomacy._judge.movement import Movement, Orders
from tabletop_rules.diplomacy._judge.outcomes import Outcome, Status
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.state import State


def dependency_graph(state: State, orders: Orders, outcomes: Iterable[Outcome]) -> nx.DiGraph[str]:
    """See `Resolution.graph`. `outcomes` includes the holds of units without orders."""
    graph: nx.DiGraph[str] = nx.DiGraph(knots=[])
    legal = [outcome for outcome in outcomes if outcome.status is not Status.ILLEGAL and outcome.order.unit]
    waits: dict[Order, Iterable[Order]] = {outcome.order: outcome.causes for outcome in legal}
    movement = Movement(state, orders) if state.phase.kind is MOVEMENT else None
    if movement:
        # Before anything is decided, an equation reads all that it can depend on.
        waits = {
            decision.order: [other.order for other in _inputs(decision)]
            for decision in movement.decisions.values()
        }
    for outcome in legal:
        if outcome.order.unit and (outcome.order in waits or not outcome.automatic):
            graph.add_node(
                str(outcome.order),
                order=outcome.order,
                power=outcome.power,
                province=outcome.order.unit.province,
                status=outcome.status,
                reason=outcome.reason,
                knot=None,
            )
    graph.add_edges_from(sorted((str(order), str(other)) for order in waits for other in waits[order]))
    if movement:
        movement.resolve()
        for knot in movement.knots:
            members = tuple(str(decision.order) for decision in knot.decisions)
            graph.graph["knots"].append(members)
            for member in members:
                graph.nodes[member]["knot"] = "paradox" if knot.paradox else "circular-movement"
    return graph


def _inputs(decision: Decision) -> list[Decision]:
    if not decision.valid:
        return []
    # An attack by land cuts a support whether or not it succeeds, but belongs in the picture.
    cutters = decision.threats if isinstance(decision, SupportDecision) else ()
    by_land = [attacker for attacker in cutters if attacker.crossing is None]
    return [other for other in (*decision.reads(), *by_land) if other.valid]
