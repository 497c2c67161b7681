"""Time `read_sheet` on sheets of 1 MB, the limit, in the shapes that cost the most.

    python benchmarks/sheets.py

Time is processor time. The ratio compares each sheet with the first, a megabyte of one canonical order.
"""

import json
from collections.abc import Callable
from itertools import count
from random import Random
from time import process_time

from markdown_table import print_headings, print_row

from tabletop_rules import diplomacy as dip

SIZE = 1_000_000
STATE = dip.start()
RNG = Random(1)
LEGAL = [order for options in dip.legal_orders(STATE).values() for order in options]
WORDS = ["A", "F", "Par", "Bur", "Nor", "-", "S", "C", "the", "army", "to", "Eng", "via", "xyz"]
STYLED = {
    style: [dip.format_order(order, STATE, style) for order in LEGAL] for style in ("english", "japanese")
}


def junk(words: int) -> str:
    return " ".join(RNG.choices(WORDS, k=words))


#: For each shape: how the sheet starts, its n-th part, and how it ends.
SHAPES: dict[str, tuple[str, Callable[[int], str], str]] = {
    "One canonical order": ("", lambda n: "A PAR - BUR\n", ""),
    "One order, as typed": ("", lambda n: "Paris to Burgundy\n", ""),
    "English orders": ("", lambda n: f"{n}. {RNG.choice(STYLED['english'])}\n", ""),
    "Japanese orders": ("", lambda n: f"{n}. {RNG.choice(STYLED['japanese'])}\n", ""),
    "Orders with remarks": ("", lambda n: f"A Par - Bur (note {n})\n", ""),
    "Orders on one line": ("", lambda n: "A Par - Bur, ", ""),
    "Headings": ("", lambda n: "France:\n", ""),
    "Comments": ("A Par - Bur\n", lambda n: f"// comment {n}\n", ""),
    "Reasoning outside a block": ("", lambda n: f"Thought {n} is long.\n", "<orders>A Par - Bur</orders>"),
    "JSON": ('{"orders": [', lambda n: json.dumps({"unit": "A PAR", "to": "BUR", "id": n}) + ",\n", "null]}"),
    "CSV": ("Unit,Action,To\n", lambda n: "A Par,Move,Bur\n", ""),
    "Junk, short lines": ("", lambda n: junk(8) + "\n", ""),
    "Junk, long lines": ("", lambda n: junk(150) + "\n", ""),
    "Junk between commas": ("", lambda n: junk(1) + ",", ""),
    "Open brackets and tags": ("", lambda n: '[{"<orders>(/**/', ""),
}


def sheet_of(start: str, part: Callable[[int], str], end: str) -> str:
    parts, size = [start], len((start + end).encode())
    for text in map(part, count(1)):
        size += len(text.encode())
        if size > SIZE:
            break
        parts.append(text)
    return "".join(parts) + end


def main() -> None:
    print_headings("Sheet of 1 MB", "Seconds", "Ratio", "Result")
    first = None
    for name, shape in SHAPES.items():
        text = sheet_of(*shape)
        start = process_time()
        problems = dip.read_sheet(text, STATE).problems
        seconds = process_time() - start
        first = first or seconds
        result = "stopped at a limit" if problems and problems[-1].kind == "limit" else "read to the end"
        print_row(name, f"{seconds:.1f}", f"{seconds / first:.1f}", result)


if __name__ == "__main__":
    main()
