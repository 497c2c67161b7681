"""What `game status` says about stalemate lines."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from time import monotonic
from typing import TYPE_CHECKING

from tabletop_rules import diplomacy
from tabletop_rules._common.extras import MissingExtraError
from tabletop_rules.diplomacy._explain.wording import Wording

if TYPE_CHECKING:
    from tabletop_rules.diplomacy.tactics import Stalemate

_SECONDS = 1


def stalemate_notice(state: diplomacy.State, words: Wording) -> list[str]:
    """Lines of text about a stalemate. There are none without the extra, or without a quick proof.

    A line binds only its enemies, so every solo is denied only if there is a line against each power. One
    line alone is news if it leaves too few centres for a solo on both of its sides.
    """
    powers = [power for power in state.map.players if power not in state.eliminated]
    if state.winner or len(powers) < 2:
        return []
    powers.sort(key=lambda power: -len(state.centers[power]))
    rivals = [tuple(other for other in powers if other != power) for power in powers]
    seconds = float(_SECONDS)

    @cache
    def denial(side: tuple[str, ...]) -> "Stalemate | None":
        nonlocal seconds
        if _is_hopeless(state, side):
            return None
        from tabletop_rules.diplomacy import tactics  # Imported late, as it is slow and needs an extra.

        start = monotonic()
        line = tactics.stalemate(state, side, seconds=max(seconds, 0))
        seconds -= monotonic() - start
        return line if line and line.denies_solo else None

    with suppress(MissingExtraError, TimeoutError):
        if all(map(denial, rivals)):
            return [words.say("tactics all denied")]
        for line in map(denial, (rivals[0], (powers[0],))):
            if line and not line.contenders and len(line.centers) < state.map.victory_centers:
                side = words.join(map(words.power, line.orders))
                held = words.say("tactics held", side=side, centers=words.count("centers", len(line.centers)))
                return [held, words.say("tactics plays on", side=side)]
    return []


def _is_hopeless(state: diplomacy.State, side: Collection[str]) -> bool:
    board, centers = state.map, state.map._lookups.centers
    lost = len(centers & _overrun(state, side))
    return lost >= max(board.victory_centers, len(centers) - lost + board.victory_lead)


def _overrun(state: diplomacy.State, side: Collection[str]) -> set[str]:
    """Where the enemy gets to, even if each unit in its way is supported by all of its neighbours."""
    lookups, enemies = state.map._lookups, [power for power in state.map.players if power not in side]
    units = {unit._text for power in enemies for unit in state.units[power]}
    sites = {site for power in enemies for site in lookups.build_sites[power]}
    while True:
        entered = {lookups.units[text].province for text in units}
        standing = {at: unit for at, unit in state._units.items() if at not in entered}
        help_for = Counter(near for unit in standing.values() for near in lookups.reach[unit._text])
        fronts = {(lookups.units[text].province, near) for text in units for near in lookups.reach[text]}
        attacks = Counter(near for _, near in fronts)
        falls = {at for at, attack in attacks.items() if at not in standing or attack > 1 + help_for[at]}
        more = {to._text for text in units for to in lookups.steps[text].values() if to.province in falls}
        more.update(text for site in sites & entered for text in lookups.provinces[site].units)
        seas = {sea for sea in lookups.all_seas & entered if f"F {sea}" in units}
        carriers = {sea for at in entered if f"A {at}" in units for sea in lookups.seas[at] & seas}
        more.update(f"A {shore}" for sea in carriers for shore in lookups.shores[sea] & falls)
        if more <= units:
            return entered
        units |= more
