"""Dividing a sheet into sections: explicit blocks first, then JSON and tables, then line by line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tabletop_rules.diplomacy._notation.parser.cues import Cues
from tabletop_rules.diplomacy._notation.sheets.findings import Findings, LimitReached, Line
from tabletop_rules.diplomacy._notation.sheets.headings import (
    MOST_WORDS,
    Heading,
    Role,
    read_heading,
    sets_aside,
)
from tabletop_rules.diplomacy._notation.sheets.json_sheets import JsonReader, has_orders_key
from tabletop_rules.diplomacy._notation.sheets.json_values import Value, json_in
from tabletop_rules.diplomacy._notation.sheets.markup import lines_of
from tabletop_rules.diplomacy._notation.sheets.plain_text import FENCE, TextReader
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner
from tabletop_rules.diplomacy._notation.sheets.structure import Structure, Title

# An `<answer>` is the block only in a sheet that has no `<orders>`.
_BLOCKS = [
    re.compile(
        rf"""[<\[]({names}) (?:\ (?:power|country)=["']?(?P<power>[^"'>\]\n]{{1,40}})["']?)? [>\]]
             (?P<inner> (?:(?![<\[]/?\1\b).)*+ )
             [<\[]/\1[>\]]""",
        re.DOTALL | re.IGNORECASE | re.VERBOSE,
    )
    for names in ("final_orders", "orders", "(?:final_)?answer")
]


class _Block(NamedTuple):
    """An explicit block at `start:end` of the sheet: the text within tags, or JSON with a key `orders`."""

    start: int
    end: int
    content: str | Value
    power: str = ""


def outline(text: str, scanner: Scanner, findings: Findings) -> Structure:
    builder = _Outliner(scanner, findings)
    try:
        builder.read_sheet(text)
    except LimitReached as limit:
        findings.stop(builder.text.line, limit.args[0])
    return builder.structure


class _Outliner:
    def __init__(self, scanner: Scanner, findings: Findings) -> None:
        self.scanner, self.findings = scanner, findings
        self.structure = Structure(scanner)
        self.json = JsonReader(self.structure, scanner, findings)
        self.text = TextReader(self.structure, scanner, findings)

    def read_sheet(self, text: str) -> None:
        """If a sheet has explicit blocks, they are the whole answer."""
        blocks = _explicit_blocks(text, self.findings)
        if not blocks:
            self._read(text, 1)
            return
        position, line = 0, 1
        for block in blocks:
            outside = self._skip(text[position : block.start], line)
            line += text.count("\n", position, block.start)
            self._read_block(block, line, outside[-1] if outside else None)
            position, line = block.end, line + text.count("\n", block.start, block.end)
        self._skip(text[position:], line)

    def _skip(self, text: str, first_line: int) -> list[Line]:
        lines = [line for line in lines_of(text, first_line) if not FENCE.fullmatch(line.text)]
        for line in lines:
            self.findings.skip(line)
        return lines

    def _read_block(self, block: _Block, line: int, above: Line | None) -> None:
        """Even a block does not count if it stands right under a heading such as "Do not submit:"."""
        self.text.line = line
        heading = read_heading(block.power, self.scanner)
        title = Title(Line(line, "<orders>"), Heading(powers=heading.powers), Role.BLOCK, level=0)
        if above and _disowns(above.text):
            title = Title(above, Heading(), Role.SET_ASIDE, level=0)
        self.structure.enter(title)
        if isinstance(block.content, Value):
            self.json.read(block.content)
        else:
            self._read(block.content, line)
        self.structure.leave(title)

    def _read(self, text: str, line: int) -> None:
        position = 0
        for start, end, value in _json_on_its_own(text, line, self.findings):
            self.text.read(text[position:start], line)
            self.json.read(value)
            position, line = end, line + text.count("\n", position, end)
        self.text.read(text[position:], line)


def _disowns(heading: str) -> bool:
    """Unlike a draft mark, a correction such as "Wait, better:" introduces the orders that count."""
    is_heading = heading.rstrip(" *_").endswith((":", "：")) or heading.lstrip().startswith(("#", "**", "【"))
    if len(heading.split()) > MOST_WORDS:
        return is_heading and bool(Cues(heading[:100]).at_the_start("condition", "weak_condition"))
    return is_heading and sets_aside(heading, corrections=False)


def _explicit_blocks(text: str, findings: Findings) -> list[_Block]:
    for pattern in _BLOCKS:
        if matches := list(pattern.finditer(text)):
            return [_Block(*match.span(), match["inner"], match["power"] or "") for match in matches]
    if unclosed := re.search(r"(?im)^[ \t]*<orders>", text):
        findings.problem("syntax", "cut short", Line(text.count("\n", 0, unclosed.start()) + 1, unclosed[0]))
    return [_Block(*found) for found in json_in(text, 1, findings) if has_orders_key(found[2])]


def _json_on_its_own(text: str, line: int, findings: Findings) -> Iterator[tuple[int, int, Value]]:
    """JSON within a line, as in `"rejected": ["A PAR H"],`, is left to be read with the rest of that line."""
    for start, end, value in json_in(text, line, findings):
        before, after = text[max(start - 80, 0) : start], text[end : end + 80]
        if not before.rpartition("\n")[2].strip(" \t\ufeff") and not after.partition("\n")[0].strip(" \t,"):
            yield start, end, value
