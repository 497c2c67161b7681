"""What players say to each other between steps."""

from collections.abc import Sequence
from typing import Any

import attrs


@attrs.frozen
class Negotiation:
    """What a game's optional `negotiation(state)` returns: who may talk now, and for how long."""

    players: Sequence[Any]
    seconds: float | None = None


def _one_or_several(recipients: Any) -> Any:
    return (recipients,) if isinstance(recipients, str | int) else recipients


@attrs.frozen
class Message:
    """`recipients` is `None` in a public message. One name may be given in place of a tuple.

    `step` counts the reveals before it was sent.
    """

    sender: Any
    recipients: tuple[Any, ...] | None = attrs.field(converter=_one_or_several)
    text: str
    step: int = 0
    time: float | None = None

    def _is_for(self, reader: object) -> bool:
        return self.recipients is None or reader == self.sender or reader in self.recipients
