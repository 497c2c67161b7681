"""Solving the equations: decide all that can be decided, and cut the knots that remain."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

import attrs
import networkx as nx

from tabletop_rules.diplomacy._judge.decisions import ConvoyDecision, Decision


@attrs.frozen
class Knot:
    """Decisions that wait on each other and on nothing else: a convoy paradox, or a ring of moves."""

    decisions: tuple[Decision, ...]
    paradox: bool


def decide_all(decisions: Iterable[Decision]) -> list[Knot]:
    """Set `succeeds` on every decision. Returns the knots that needed a backup rule.

    A decision that cannot be made yet sleeps until one that it read is made. So long chains cost
    linear time, and nothing recurses.
    """
    queue = [decision for decision in decisions if not _try(decision)]
    sleepers: defaultdict[Decision, dict[Decision, None]] = defaultdict(dict)
    undecided: dict[Decision, None] = {}
    knots: list[Knot] = []
    while queue:
        decision = queue.pop()
        if _try(decision):
            undecided.pop(decision, None)
            queue.extend(sleepers.pop(decision, ()))
        elif decision not in undecided:
            undecided[decision] = None
            for other in _waits_on(decision):
                sleepers[other][decision] = None
        if undecided and not queue:
            for knot in _knots_among(undecided):
                knots.append(knot)
                queue.extend(_apply_backup_rule(knot))
    return knots


def _try(decision: Decision) -> bool:
    """Decide it, if it holds at the worst or fails at the best. Returns whether it is decided."""
    if decision.succeeds is None:
        if decision.equation(False):
            decision.succeeds = True
        elif decision.equation(True):
            return False
        else:
            decision.succeeds = False
    return True


def _waits_on(decision: Decision) -> list[Decision]:
    return [other for other in decision.reads() if other.succeeds is None]


def _knots_among(undecided: Iterable[Decision]) -> list[Knot]:
    """The strongly connected components that no edge leaves. The others may yet come undone."""
    graph: nx.DiGraph[Decision] = nx.DiGraph()
    graph.add_edges_from((decision, other) for decision in undecided for other in _waits_on(decision))
    groups = [sorted(group, key=lambda it: it.province) for group in nx.attracting_components(graph)]
    return [
        Knot(tuple(group), paradox=any(isinstance(it, ConvoyDecision) for it in group))
        for group in sorted(groups, key=lambda group: group[0].province)
    ]


def _apply_backup_rule(knot: Knot) -> list[Decision]:
    """In a paradox the convoy orders fail (the Szykman rule); in a ring every move succeeds."""
    settled = [it for it in knot.decisions if isinstance(it, ConvoyDecision) or not knot.paradox]
    for decision in settled:
        decision.succeeds = not knot.paradox
    return settled
