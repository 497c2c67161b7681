"""Messages between powers."""

from tabletop_rules.diplomacy.compat._core.message import GLOBAL, SYSTEM, Message

__all__ = ["GLOBAL", "SYSTEM", "Message"]
