"""The time limits of a step. A timer reads no clock: it is told the time, so it is plain data."""

import attrs

from tabletop_rules._referee.negotiation import Negotiation


@attrs.frozen
class Timer:
    """Talk comes first, and `order_seconds` follow it. All times are on the table's clock."""

    negotiation_seconds: float | None
    order_seconds: float | None
    began: float
    paused_at: float | None = None
    #: What `extended` has added in this step.
    more_talk: float = 0.0
    more_orders: float = 0.0

    def restarted(self, now: float) -> "Timer":
        """For a new step. A timer that is paused stays so."""
        paused_at = None if self.paused_at is None else now
        return Timer(self.negotiation_seconds, self.order_seconds, now, paused_at)

    def paused(self, now: float) -> "Timer":
        return attrs.evolve(self, paused_at=now) if self.paused_at is None else self

    def resumed(self, now: float) -> "Timer":
        if self.paused_at is None:
            return self
        return attrs.evolve(self, began=self.began + (now - self.paused_at), paused_at=None)

    def extended(self, seconds: float, talks: Negotiation | None, now: float) -> "Timer":
        """More time for talk while that lasts, and after it for orders, if they have a deadline."""
        talk_ends = self.resumed(now).talk_ends(talks)
        if self.order_seconds is None or (talk_ends is not None and now < talk_ends):
            return attrs.evolve(self, more_talk=self.more_talk + seconds)
        return attrs.evolve(self, more_orders=self.more_orders + seconds)

    def talk_ends(self, talks: Negotiation | None) -> float | None:
        if talks is None:
            return self.began
        seconds = talks.seconds if self.negotiation_seconds is None else self.negotiation_seconds
        return None if seconds is None else self.began + seconds + self.more_talk

    def deadline(self, talks: Negotiation | None) -> float | None:
        if self.order_seconds is None:
            return None
        talk_ends = self.talk_ends(talks)
        return (self.began if talk_ends is None else talk_ends) + self.order_seconds + self.more_orders
