"""Solving the equations: make every decision that can be made, and settle the rest by backup rules."""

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

    A decision that cannot be made yet sleeps until one that it depends on is made. So a long chain
    takes linear time, and nothing recurses.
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
    """Make the decision if its worst case succeeds or its best case fails. Returns whether it is made."""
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
    """The groups that wait only on each other. Any other group may be decided once these are."""
    graph: nx.DiGraph[Decision] = nx.DiGraph()
    graph.add_edges_from((decision, other) for decision in undecided for other in _waits_on(decision))
    groups = [
        sorted(group, key=lambda decision: decision.province) for group in nx.attracting_components(graph)
    ]
    return [
        Knot(tuple(group), paradox=any(isinstance(decision, ConvoyDecision) for decision in group))
        for group in sorted(groups, key=lambda group: group[0].province)
    ]


def _apply_backup_rule(knot: Knot) -> list[Decision]:
    """In a paradox the convoy orders fail (the Szykman rule); in a ring every move succeeds."""
    settled = [
        decision for decision in knot.decisions if isinstance(decision, ConvoyDecision) or not knot.paradox
    ]
    for decision in settled:
        decision.succeeds = not knot.paradox
    return settled
