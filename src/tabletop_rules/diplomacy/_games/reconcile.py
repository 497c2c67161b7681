"""Setting a recorded position beside the one that we rule."""

from collections.abc import Iterator, Mapping

import attrs

from tabletop_rules._common.errors import listing
from tabletop_rules.diplomacy._games.game import Discrepancy, Game
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._play.resolution import Resolution


def keep_recorded(game: Game, resolution: Resolution, recorded: State) -> Game:
    """Go on from the recorded position, and note how it differs from our ruling."""
    found = tuple(Discrepancy(resolution.before.phase, it) for it in differences(resolution.state, recorded))
    return game._after(attrs.evolve(resolution, state=recorded), found)


def differences(ours: State, recorded: State) -> Iterator[str]:
    if ours.phase != recorded.phase:
        yield f"the record goes on with {recorded.phase}, where we rule {ours.phase}"
    yield from _by_name("units of", ours.units, recorded.units)
    yield from _by_name("dislodged units of", ours.dislodged, recorded.dislodged)
    yield from _by_name("centres of", ours.centers, recorded.centers)
    both = [unit for unit in ours.retreats if unit in recorded.retreats]
    yield from _by_name(
        "retreats of", *({str(unit): it.retreats[unit] for unit in both} for it in (ours, recorded))
    )


def _by_name(
    what: str, ours: Mapping[str, tuple[object, ...]], recorded: Mapping[str, tuple[object, ...]]
) -> Iterator[str]:
    for name in ours:
        if ours[name] != recorded[name]:
            theirs = listing(it for it in recorded[name] if it not in ours[name]) or "nothing"
            mine = listing(it for it in ours[name] if it not in recorded[name]) or "nothing"
            yield f"among the {what} {name}, the record has {theirs} where we rule {mine}"
