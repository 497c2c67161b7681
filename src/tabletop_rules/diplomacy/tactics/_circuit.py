"""Logic gates and numbers, written as clauses for a SAT solver. Nothing here knows the game.

A `Bit` is a variable's number, and its negative means "not". A `Number` is unary: the bits "at least 1",
"at least 2" and so on. Constants are folded away, and a gate that exists already is not made again.
"""

from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from itertools import zip_longest

from pysat.solvers import Minisat22

from tabletop_rules.diplomacy.tactics._clock import Clock

Bit = int
Number = Sequence[Bit]
Neighbors = Mapping[str, AbstractSet[str]]
TRUE, FALSE = 1, -1
_CONFLICTS_PER_SLICE = 1000
_BITS_PER_CHECK = 2000


class _Solver(Minisat22):  # type: ignore[misc]
    # The inherited `__del__` frees the solver a second time if Ctrl-C stopped `delete`, which crashes.
    # And Python ignores a Ctrl-C that arrives in a `__del__` written in Python. So this is a built-in no-op.
    __del__ = int


class Circuit:
    """Use it in a `with` block, since nothing else frees its solver."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self._solver = _Solver()
        self._add = self._solver.add_clause
        self._add([TRUE])
        self._last = TRUE
        self._gates: dict[tuple[Bit, ...], Bit] = {}
        self._model: list[Bit] = []

    def __enter__(self) -> "Circuit":
        return self

    def __exit__(self, *_: object) -> None:
        self._solver.delete()

    def variable(self) -> Bit:
        self._last += 1
        if not self._last % _BITS_PER_CHECK:
            self.clock.check()
        return self._last

    def require(self, *alternatives: Bit) -> None:
        """At least one of these must be true."""
        self._add(alternatives)

    def equate(self, first: Bit, second: Bit) -> None:
        self._add((first, -second))
        self._add((-first, second))

    def both(self, first: Bit, second: Bit) -> Bit:
        if first in (TRUE, second):
            return second
        if second == TRUE:
            return first
        if first == FALSE or second == FALSE or first == -second:
            return FALSE
        inputs = (first, second) if first < second else (second, first)
        if (gate := self._gates.get(inputs)) is None:
            gate = self._gates[inputs] = self.variable()
            self._add((-gate, first))
            self._add((-gate, second))
            self._add((gate, -first, -second))
        return gate

    def either(self, first: Bit, second: Bit) -> Bit:
        return -self.both(-first, -second)

    def all(self, bits: Iterable[Bit]) -> Bit:
        """Like Python's `all`, this stops reading at the first constant that settles it."""
        unknown = set()
        for bit in bits:
            if bit == FALSE:
                return FALSE
            if bit != TRUE:
                unknown.add(bit)
        if len(unknown) < 2:
            return unknown.pop() if unknown else TRUE
        inputs = tuple(sorted(unknown))
        if (gate := self._gates.get(inputs)) is None:
            gate = self._gates[inputs] = self.variable()
            for bit in inputs:
                self._add((-gate, bit))
            self._add([gate, *[-bit for bit in inputs]])
        return gate

    def any(self, bits: Iterable[Bit]) -> Bit:
        return -self.all(-bit for bit in bits)

    def count(self, bits: Iterable[Bit], limit: int | None = None) -> Number:
        """How many of these are true, counted up to `limit`."""
        total: list[Bit] = []
        for bit in bits:
            if bit == TRUE:
                total = [TRUE, *total][:limit]
            elif bit != FALSE:
                steps = zip([TRUE, *total], [*total, FALSE][:limit], strict=False)
                total = [self.either(already, self.both(one_less, bit)) for one_less, already in steps]
        return total

    def at_least(self, number: int, bits: Sequence[Bit]) -> Bit:
        if not 0 < number <= len(bits):
            return TRUE if number <= 0 else FALSE
        if 2 * number > len(bits) + 1:  # Then the false ones are fewer to count.
            return -self.at_least(len(bits) - number + 1, [-bit for bit in bits])
        total = self.count(bits, number)
        return total[-1] if len(total) == number else FALSE

    def zero_unless(self, condition: Bit, number: Number) -> Number:
        return () if condition == FALSE else [self.both(condition, bit) for bit in number]

    def greatest(self, numbers: Iterable[Number]) -> Number:
        return [self.any(level) for level in zip_longest(*numbers, fillvalue=FALSE)]

    def exceeds(self, first: Number, second: Number) -> Bit:
        return self.any(
            self.both(reached, -matched)
            for reached, matched in zip_longest(first, second[: len(first)], fillvalue=FALSE)
        )

    def connects(
        self, onward: Neighbors, back: Neighbors, links: Mapping[str, Bit], start: str, end: str
    ) -> Bit:
        """Whether a chain of one or more true `links` leads from `start` to `end`.

        `onward` has the links that follow each place, and `back` those that lead to it. Listing the chains
        would be exponential. Instead each link is taken out in turn, and each place that leads to it is
        joined through it to each that follows it.
        """
        joined = {
            place: dict.fromkeys(sorted(links.keys() & onward[place]), TRUE) for place in (*links, start)
        }
        for link in sorted(links.keys() & back[end]):
            joined[link][end] = TRUE
        left = dict(links)
        while left:
            link = min(left, key=lambda link: len(joined[link]))
            is_true, ways = left.pop(link), joined.pop(link)
            for here, from_here in joined.items():
                if (way_in := from_here.pop(link, None)) is not None:
                    for there, way_out in ways.items():
                        if there != here and (direct := from_here.get(there, FALSE)) != TRUE:
                            from_here[there] = self.either(direct, self.all((way_in, is_true, way_out)))
        return joined[start].get(end, FALSE)

    def solve(self, assumptions: Sequence[Bit]) -> bool:
        """Whether all these bits can be true. If so, `value` tells how; if not, `core` tells why."""
        answer = None
        while answer is None:
            self.clock.check()
            self._solver.conf_budget(_CONFLICTS_PER_SLICE)
            # Without `expect_interrupt`, python-sat would catch Ctrl-C itself and raise an error of its own.
            answer = self._solver.solve_limited(assumptions, expect_interrupt=True)
        if answer:
            self._model = self._solver.get_model()
        return bool(answer)

    def value(self, bit: Bit) -> bool:
        """In the last solution found. A variable that no clause names is false."""
        variable = abs(bit)
        return (variable <= len(self._model) and self._model[variable - 1] > 0) == (bit > 0)

    def core(self) -> list[Bit]:
        """Some of the assumptions, which cannot all be true."""
        if not (core := self._solver.get_core()):
            raise RuntimeError("the circuit admits no turn at all, which is a bug in tactics")
        return list(core)
