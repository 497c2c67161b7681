"""Playing a case, and comparing each step with what it expects."""

from collections.abc import Callable, Iterator, Mapping
from itertools import zip_longest
from typing import Any

from tabletop_rules._common.arguments import check_type, wrong_type
from tabletop_rules._common.errors import RulesError, printable
from tabletop_rules.diplomacy._games.cases import Case, position_on
from tabletop_rules.diplomacy._judge.statuses import order_statuses
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._notation.canonical import read_canonical
from tabletop_rules.diplomacy._notation.reading import parse_order
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy._play.ruleset import legal_orders, resolve

Step = Mapping[str, Any]
#: Another adjudicator. It takes a state and orders by power, as plain data, and returns a step.
Adjudicator = Callable[[dict[str, Any], dict[str, list[str]]], Step]


class CaseFailure(AssertionError):
    """A step did not give what the case expects. The message shows both, and the rulings."""

    def __str__(self) -> str:
        return printable(super().__str__())


def run_case(case: Case, adjudicator: Adjudicator | None = None) -> State:
    """Play a case and return its last state. Raises `CaseFailure` at the first step that differs.

    An `adjudicator` is checked in place of this library's. It gets `State.to_dict()` and the
    orders by power, and returns a step. That must have `units`; its other keys are compared if
    it has them. A case with unreadable orders raises `RulesError`.
    """
    check_type(case, Case, "case", "a Case, such as one from read_cases or Case.from_dict")
    if adjudicator is not None and not callable(adjudicator):
        raise wrong_type("adjudicator", "a function", adjudicator)
    state = case.state
    for number, step in enumerate(case.steps, 1):
        title = f"{case.id}{f' ({case.where})' if case.where not in ('', case.id) else ''}, step {number}"
        if problem := _why_unplayable(state, step):
            raise CaseFailure(f"{title}: {problem}")
        try:
            resolution, differences = check_step(state, step, adjudicator)
            following = position_on(state, step["recorded"]) if "recorded" in step else resolution.state
        except RulesError as error:
            raise RulesError(f"{title}: {error}") from error
        if differences:
            whose = "Rulings" if adjudicator is None else "How tabletop-rules rules"
            lines = [
                f"{title} ({state.phase})",
                *filter(None, [case.note]),
                *(f"  {difference}" for difference in differences),
            ]
            raise CaseFailure("\n".join([*lines, "", f"{whose}:", resolution.explain()]))
        state = following
    return state


def check_step(
    state: State, step: Step, adjudicator: Adjudicator | None = None
) -> tuple[Resolution, list[str]]:
    """Resolve a step, and list how the result (the adjudicator's, if given) differs from what it expects."""
    if problem := _why_unplayable(state, step):
        raise RulesError(problem)
    resolution = resolve(state, step["orders"])
    if adjudicator is None and step.keys() <= {"phase", "orders", "note"}:  # It expects nothing.
        return resolution, []
    actual = (
        _our_step(resolution, step) if adjudicator is None else _adjudicators_step(adjudicator, state, step)
    )
    return resolution, list(_differences(step, actual, state))


def _why_unplayable(state: State, step: Step) -> str | None:
    if state.winner:
        return f"the game is already over, won by {state.winner}"
    if step.get("phase", str(state.phase)).upper() != str(state.phase):
        return f"expected the phase {step['phase']}, but the game is in {state.phase}"
    return None


def _our_step(resolution: Resolution, step: Step) -> Step:
    """Our result, with only the keys that the step checks, because statuses and legal orders are slow."""
    actual = resolution._board_dict()
    if "results" in step:
        actual["results"] = order_statuses(resolution.before, resolution.orders)
    if "legal" in step or "illegal" in step:
        actual["legal"] = [
            str(order) for orders in legal_orders(resolution.before).values() for order in orders
        ]
    return {"dislodged": {}, "retreats": {}, **actual}


def _adjudicators_step(adjudicator: Adjudicator, state: State, step: Step) -> Step:
    orders = {power.upper(): list(texts) for power, texts in step["orders"].items()}
    actual = adjudicator(state.to_dict(), orders)
    if not isinstance(actual, Mapping) or "units" not in actual:
        raise RulesError("the adjudicator must return a step, a mapping that has at least `units`")
    return actual


def _differences(step: Step, actual: Step, state: State) -> Iterator[str]:
    if "results" in step and "results" in actual and step["results"] != actual["results"]:
        orders, results = _normalised_table(step["orders"]), _normalised_table(actual["results"])
        for power, expected in _normalised_table(step["results"]).items():
            rows = zip_longest(orders.get(power, ()), expected, results.get(power, ()), fillvalue="nothing")
            for order, wanted, got in rows:
                if wanted.lower() != got.lower():
                    yield f"result of {power}'s {order}: expected {wanted.lower()}, actual {got.lower()}"
    for key in ("units", "dislodged", "centers", "retreats"):
        if key in step and key in actual and step[key] != actual[key]:
            yield from _table_differences(key, _normalised_table(step[key]), _normalised_table(actual[key]))
    if "legal" in actual:
        listed = {str(order).upper() for order in actual["legal"]}
        for key, other in (("legal", "not listed"), ("illegal", "listed as legal")):
            for text in step.get(key, ()):
                # Canonical text is not corrected, so that a case can check that a wrong coast is not listed.
                written = str(read_canonical(text, state.map._lookups) or parse_order(text, state))
                if (written in listed) != (key == "legal"):
                    yield f"{text}: expected {key}, actual {other}"


def _table_differences(
    key: str, expected: dict[str, list[str]], actual: dict[str, list[str]]
) -> Iterator[str]:
    # Retreats are checked for the units named. In the other tables, a power left out has nothing.
    for name in sorted(expected.keys() if key == "retreats" else expected.keys() | actual.keys()):
        wanted, got = sorted(expected.get(name, ())), sorted(actual.get(name, ()))
        if key == "retreats" and name not in actual:
            yield f"retreats of {name}: expected {_joined(wanted)}, but it is not dislodged"
        elif wanted != got:
            yield f"{key} of {name}: expected {_joined(wanted)}; actual {_joined(got)}"


def _normalised_table(table: Mapping[str, Any]) -> dict[str, list[str]]:
    merged: dict[str, list[str]] = {}
    for name, items in table.items():
        merged.setdefault(_normalised(name), []).extend(map(_normalised, items))
    return merged


def _normalised(text: object) -> str:
    return " ".join(str(text).upper().split())


def _joined(items: list[str]) -> str:
    return ", ".join(items) or "none"
