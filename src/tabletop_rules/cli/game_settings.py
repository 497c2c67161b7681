"""How a game is run: its language, its clock, its last year, and who plays which powers."""

from collections.abc import Sequence
from random import Random
from typing import Any
from unicodedata import normalize

import attrs
from attrs.validators import deep_iterable, deep_mapping, ge, in_, instance_of, optional

from tabletop_rules import RulesError, diplomacy
from tabletop_rules._common.errors import LANGUAGES
from tabletop_rules.cli.wording import PHRASES

#: The rulebook's map for each number of players.
MAP_FOR = {
    2: "france_austria",
    3: "standard",
    4: "standard",
    5: "five_players",
    6: "six_players",
    7: "standard",
}
#: The rulebook's shares of the seven powers.
_SHARES = {
    3: (["AUSTRIA", "ENGLAND", "GERMANY"], ["ITALY", "RUSSIA"], ["FRANCE", "TURKEY"]),
    4: (["ENGLAND"], ["AUSTRIA", "FRANCE"], ["GERMANY", "TURKEY"], ["ITALY", "RUSSIA"]),
}
_SECONDS: Any = optional(ge(0))
_POWERS: Any = deep_iterable(instance_of(str), instance_of(list))


@attrs.frozen(kw_only=True)
class Settings:
    lang: str = attrs.field(default="en", validator=in_(LANGUAGES))
    talk_seconds: float | None = attrs.field(default=None, validator=_SECONDS)
    order_seconds: float | None = attrs.field(default=None, validator=_SECONDS)
    last_year: int | None = attrs.field(default=None, validator=optional(instance_of(int)))
    #: By name, each player's powers.
    players: dict[str, list[str]] = attrs.field(
        factory=dict,
        validator=deep_mapping(instance_of(str), _POWERS, instance_of(dict)),
    )

    @property
    def has_a_clock(self) -> bool:
        return self.talk_seconds is not None or self.order_seconds is not None

    def powers_of(self, name: str) -> list[str]:
        """Empty if no player has this name."""
        return next(
            (powers for player, powers in self.players.items() if _folded(player) == _folded(name)), []
        )

    def is_past_the_end(self, state: diplomacy.State) -> bool:
        """Whether the last autumn, with its retreats, lies behind this position."""
        is_winter = state.phase.season is diplomacy.Season.WINTER
        next_autumn = state.phase.year + (state.map.year_step if is_winter else 0)
        return self.last_year is not None and next_autumn > self.last_year


def _folded(name: str) -> str:
    """A name counts as the same in any letter case and width, and with or without its spaces."""
    return "".join(normalize("NFKC", name).casefold().split())


def draw_lots(
    names: Sequence[str], state: diplomacy.State, seed: int | None, lang: str
) -> dict[str, list[str]]:
    """Each player's powers. With three or four players for the seven powers, they share them."""
    names = [" ".join(name.split()) for name in names]
    if len(set(map(_folded, names))) < len(names) or not all(name and name.isprintable() for name in names):
        raise RulesError(PHRASES.say("bad names", lang))
    powers = [power for power in state.map.players if power not in state.eliminated]
    shares = list(_SHARES.get(len(names), ()))
    if sorted(power for share in shares for power in share) != powers:
        shares = [[power] for power in powers]
    if len(shares) != len(names):
        raise RulesError(PHRASES.say("seats", lang, players=len(names), powers=len(powers)))
    rng = Random() if seed is None else Random(str(seed))
    shares.sort(key=lambda _: rng.random())  # Unlike `shuffle`, this is the same in every version of Python.
    return dict(zip(names, shares, strict=True))
