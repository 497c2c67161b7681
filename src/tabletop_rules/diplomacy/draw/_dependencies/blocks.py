"""Arranging rectangular parts of a picture so that none overlaps another."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from tabletop_rules.diplomacy.draw._svg import layer, placed


class Block(NamedTuple):
    """A part of the picture, drawn from its own top left corner."""

    svg: str
    width: float
    height: float


def flowed(blocks: Iterable[Block], width: float, gap: float) -> Block:
    """Blocks from left to right, with a new row where the next would pass `width`."""
    spots = []
    x = y = bottom = 0.0
    for block in blocks:
        if x and x + block.width > width:
            x, y = 0, bottom + gap
        spots.append((x, y, block))
        x, bottom = x + block.width + gap, max(bottom, y + block.height)
    return _joined(spots)


def packed_tightly(blocks: Sequence[Block], gap: float) -> Block:
    """Pack the blocks at several widths, and keep the packing that best fits a landscape frame."""
    side = sqrt(sum((block.width + gap) * (block.height + gap) for block in blocks))
    widest = max(block.width for block in blocks)
    packings = (_packed(blocks, max(side * tenths / 10, widest), gap) for tenths in range(10, 24))
    return min(
        packings,
        key=lambda packing: (max(packing.width, 1.7 * packing.height), packing.width * packing.height),
    )


def _packed(blocks: Iterable[Block], width: float, gap: float) -> Block:
    """Put each block as high as it can go without lying above an earlier one, and then as far left."""
    spots = []
    skyline = [(0.0, 0.0)]  # Steps of (x, y): from this x to the next, the space below y is free.
    for block in blocks:
        y, x = min(
            (max(low for at, low in skyline if left <= at < left + block.width + gap), left)
            for left, _ in skyline
            if not left or left + block.width <= width
        )
        spots.append((x, y, block))
        right = x + block.width + gap
        beyond = [low for at, low in skyline if at <= right][-1]
        outside = [step for step in skyline if not x <= step[0] <= right]
        skyline = sorted([*outside, (x, y + block.height + gap), (right, beyond)])
    return _joined(spots)


def _joined(spots: Sequence[tuple[float, float, Block]]) -> Block:
    return Block(
        layer("g", *(placed((x, y), block.svg) for x, y, block in spots)),
        max(x + block.width for x, _, block in spots),
        max(y + block.height for _, y, block in spots),
    )
