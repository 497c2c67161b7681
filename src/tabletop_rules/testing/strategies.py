"""Hypothesis strategies for Diplomacy. Boards are crowded, and orders clash with and support each other."""

from collections.abc import Iterable

from tabletop_rules import diplomacy as dip
from tabletop_rules._common.arguments import as_flag, as_list, check_type, whole_number
from tabletop_rules._common.extras import needs_extra
from tabletop_rules.diplomacy._model.rules import as_rules
from tabletop_rules.diplomacy._model.state import check_state
from tabletop_rules.testing._generators import PHASES, draw_map, draw_orders, draw_rules, draw_state

with needs_extra("test", "a strategy"):
    from hypothesis import strategies as st

__all__ = ["maps", "orders", "rules", "states", "turns"]

_RANDOMS = st.randoms(use_true_random=False)


def maps(max_provinces: int = 12) -> st.SearchStrategy[dip.Map]:
    """Small maps for three powers, with many seas.

    Some have ports, split coasts, one-way borders, a neutral power, or the other keys of a variant.
    """
    max_provinces = whole_number(max_provinces, "max_provinces", 3, 100)
    return _RANDOMS.map(lambda rng: draw_map(rng, max_provinces))


def rules() -> st.SearchStrategy[dip.Rules]:
    """Every setting of the switches of `Rules`."""
    return _RANDOMS.map(draw_rules)


def states(
    map: dip.Map | str | st.SearchStrategy[dip.Map] = "standard",
    rules: dip.Rules | str | st.SearchStrategy[dip.Rules] = "datc3",
    *,
    phases: Iterable[str] = PHASES,
    max_units: int = 20,
) -> st.SearchStrategy[dip.State]:
    """Unfinished games, in one of `phases`, with their units packed into one region."""
    listed = [phases] if isinstance(phases, str) else as_list(phases, "phases", "a list of phases")
    return st.builds(
        draw_state,
        _RANDOMS,
        map if isinstance(map, st.SearchStrategy) else st.just(dip.load_map(map)),
        rules if isinstance(rules, st.SearchStrategy) else st.just(as_rules(rules)),
        st.sampled_from([str(dip.Phase.parse(phase)) for phase in listed]),
        st.just(whole_number(max_units, "max_units", 1)),
    )


def orders(state: dip.State, *, illegal: bool = False) -> st.SearchStrategy[dict[str, list[dip.Order]]]:
    """Everybody's orders for a state. With `illegal`, a few are illegal, doubled or missing."""
    check_state(state)
    illegal = as_flag(illegal, "illegal")
    return _RANDOMS.map(lambda rng: draw_orders(rng, state, illegal))


def turns(
    positions: st.SearchStrategy[dip.State] | None = None, *, illegal: bool = False
) -> st.SearchStrategy[tuple[dip.State, dict[str, list[dip.Order]]]]:
    """A state from `positions`, by default `states()`, together with `orders` for it."""
    positions = states() if positions is None else positions
    check_type(positions, st.SearchStrategy, "positions", "a strategy, such as states()")
    return positions.flatmap(lambda state: st.tuples(st.just(state), orders(state, illegal=illegal)))
