"""Committing to orders without showing them, for play without a trusted game master."""

import hmac
import json
import re
import secrets
from collections.abc import Mapping
from typing import Any

import attrs

from tabletop_rules._common.errors import RulesError
from tabletop_rules._referee.sealed import freeze

_SCHEME = "tabletop-rules commitment 1"
_MIN_SALT = 32
DIGEST = re.compile("[0-9a-f]{64}")


@attrs.frozen(repr=False)
class Commitment:
    """A player's orders with a secret salt. Publish `digest` now, and the orders and salt at the reveal.

    Anyone can then check `Commitment(player, orders, salt).matches(digest)`. The player is part of
    the digest, so nobody can copy another's. Never reuse a salt; by default a new one is drawn.
    """

    player: Any = attrs.field(converter=freeze)
    orders: Any = attrs.field(converter=freeze)
    salt: str = attrs.field(factory=lambda: secrets.token_hex(_MIN_SALT // 2))

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.salt, str) or len(self.salt) < _MIN_SALT:
            raise RulesError(f"a salt must be text of at least {_MIN_SALT} random characters")

    @property
    def digest(self) -> str:
        """HMAC-SHA-256 in hexadecimal, keyed with the salt, of the player and the orders as text.

        The input is compact ASCII JSON, such as `["tabletop-rules commitment 1","FRANCE",["A PAR - BUR"]]`.
        """
        message = json.dumps([_SCHEME, _as_text(self.player), _as_text(self.orders)], separators=(",", ":"))
        return hmac.digest(self.salt.encode(errors="replace"), message.encode(), "sha256").hex()

    def matches(self, digest: str) -> bool:
        """Whether these are the orders behind a published digest."""
        return hmac.compare_digest(self.digest.encode(), str(digest).strip().lower().encode(errors="replace"))

    def __repr__(self) -> str:
        return f"<Commitment of {self.player}: {self.digest}>"


def _as_text(value: object) -> object:
    """Orders as nested lists of text, so that an order and its printed form have one digest."""
    if isinstance(value, tuple):
        return [_as_text(item) for item in value]
    if isinstance(value, frozenset):
        return sorted(map(_as_text, value), key=json.dumps)
    if isinstance(value, Mapping):
        return dict(sorted((str(key), _as_text(item)) for key, item in value.items()))
    if str(value) == object.__repr__(value):
        raise RulesError(
            f"the type {type(value).__name__} has no text form, so others could not check these orders"
        )
    return str(value)
