"""Deciding which sections count. The orders of the others are reported, and never played."""

from collections.abc import Iterator

from tabletop_rules.diplomacy._model.phase import Phase
from tabletop_rules.diplomacy._notation.parser.cues import Cues
from tabletop_rules.diplomacy._notation.parser.parser import Parsed
from tabletop_rules.diplomacy._notation.sheets.findings import Findings, Line
from tabletop_rules.diplomacy._notation.sheets.headings import Role
from tabletop_rules.diplomacy._notation.sheets.sections import Contents, Given
from tabletop_rules.diplomacy._notation.sheets.structure import LABEL, Structure, Title

#: The headings over some orders, without those that name only a power or the like.
_Path = tuple[Title, ...]
_NOT_UNDERSTOOD = (Role.UNKNOWN, Role.ANALYSIS, Role.QUOTE, Role.BLOCK)


def orders_that_count(
    structure: Structure, contents: Contents, phase: Phase, findings: Findings
) -> list[Given]:
    """Also reports each heading, and each unread line that is not in a section that is passed over."""
    titles = [title for title, _ in structure.sections if title]
    with_orders = {title for given in contents.orders for title in given.section.path}
    first_order = min((given.at.line for given in contents.orders), default=None)
    for title in titles:
        _check_heading(title, title in with_orders, first_order, phase, findings)

    if any(not given.section.innermost(Role.UNKNOWN) for given in contents.orders):
        # Beside orders that are plainly headed, "Germany's most natural reply" may be a forecast.
        for title in titles:
            if title.role is Role.UNKNOWN and title.heading.powers and title.heading.unknown > 2:
                title.role = Role.SET_ASIDE

    by_power: dict[str, dict[_Path, list[Given]]] = {}
    for given in contents.orders:
        if aside := given.section.innermost(Role.SET_ASIDE):
            _set_aside(given, "set-aside", "under", aside, findings)
        else:
            path = tuple(title for title in given.section.path if _matters(title, phase))
            by_power.setdefault(given.power, {}).setdefault(path, []).append(given)
    counted = [given for groups in by_power.values() for given in _choose(groups, phase, findings)]

    has_an_answer = any(given.section.innermost(Role.ORDERS, Role.FINAL) for given in counted)
    in_use = {title for given in counted for title in given.section.path}
    for section, problem in contents.unread:
        heading = section.innermost(*set(Role) - {Role.PLAIN})
        is_analysis = heading and heading.role is Role.ANALYSIS and has_an_answer and heading not in in_use
        if is_analysis or section.innermost(Role.SET_ASIDE) in with_orders:
            findings.pass_over(Line(problem.line or 0, problem.text or ""), "prose")
        else:
            findings.problems.append(problem)
    return sorted(counted, key=lambda given: given.at.line)


def _matters(title: Title, phase: Phase) -> bool:
    return title.role is not Role.PLAIN or not title.heading.fits(phase)


def _check_heading(
    title: Title, has_orders: bool, first_order: int | None, phase: Phase, findings: Findings
) -> None:
    heading, at = title.heading, title.at
    follows_orders = first_order is not None and first_order < at.line
    if not heading.fits(phase) and title.role is not Role.SET_ASIDE:
        if heading.is_understood or (heading.is_dated and not follows_orders):
            findings.problem(
                "wrong-phase", "wrong phase", Line(at.line, at.text.strip(" \t#*:")), phase=phase
            )
        elif heading.seasons - {phase.season} and has_orders:
            title.role = Role.SET_ASIDE  # "Fall plan"
    if title.role is Role.SET_ASIDE and not has_orders:
        # With no orders under it, it can only be about those around it.
        cues = Cues(at.text)
        if cues.anywhere("retraction") or (follows_orders and not title.lines):
            findings.problem("remark", "warning", at)
        elif title.level == LABEL and not title.lines:
            findings.problem("prose", "prose", at)
    if title.is_prose and title.level == LABEL:
        findings.problem("prose", "prose", at)
    elif title.role in (Role.UNKNOWN, Role.ANALYSIS, Role.SET_ASIDE):
        findings.pass_over(at, "prose")
    elif heading.remark or "COURTESY" in heading.classes:
        findings.pass_over(Line(at.line, heading.remark or at.text))


def _choose(groups: dict[_Path, list[Given]], phase: Phase, findings: Findings) -> Iterator[Given]:
    """One power's orders, if they stand under several headings.

    Final orders beat all others. Orders headed as such beat those with no heading, and any heading that we
    understand beats those that we do not. Of several that we do not understand, none counts.
    """
    distinct = {frozenset(map(_content, orders)): path for path, orders in groups.items()}
    if len(distinct) == 1:
        yield from next(iter(groups.values()))
        return
    shared = set.intersection(*map(set, groups))
    roles = {path: _role_of(set(path) - shared, phase) for path in groups}
    best = next((role for role in (Role.FINAL, Role.ORDERS, Role.PLAIN) if role in roles.values()), None)
    winner = next((path[-1] for path in groups if roles[path] is best and best is not Role.PLAIN), None)
    for path, orders in groups.items():
        for given in orders:
            is_headed = any(title.heading.powers or title.heading.verb for title in given.section.path)
            if roles[path] is best or (best is Role.ORDERS and roles[path] is Role.PLAIN and is_headed):
                yield given
            elif winner:
                _set_aside(given, "set-aside", "beaten", winner, findings)
            else:
                _set_aside(given, "ambiguous", "several sections", path[-1], findings)


def _content(given: Given) -> object:
    return given.content.order if isinstance(given.content, Parsed) else given.content


def _role_of(path: set[Title], phase: Phase) -> Role:
    if any(title.role in _NOT_UNDERSTOOD or not title.heading.fits(phase) for title in path):
        return Role.UNKNOWN
    roles = {title.role for title in path}
    return next((role for role in (Role.FINAL, Role.ORDERS) if role in roles), Role.PLAIN)


def _set_aside(given: Given, kind: str, key: str, title: Title, findings: Findings) -> None:
    heading = findings.quoted(title.at.text.strip(" \t#*:："))
    findings.problem(kind, key, given.at, heading=heading, line=title.at.line)
    findings.skip(given.at)
