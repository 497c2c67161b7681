"""Finding the last explicit block of a sheet. It supersedes the text before it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tabletop_rules.diplomacy._notation.sheets.findings import Line, lines_of
from tabletop_rules.diplomacy._notation.sheets.json_sheets import has_orders_key, labels_of
from tabletop_rules.diplomacy._notation.sheets.json_values import json_in
from tabletop_rules.diplomacy._notation.sheets.layout import COMMENT, POWER_OF_A_TAG, is_layout
from tabletop_rules.diplomacy._notation.sheets.lines import divide
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner
from tabletop_rules.diplomacy._notation.sheets.titles import read_title

# An `<answer>` is a block only in a sheet that has no `<orders>`.
_TAGS = [
    re.compile(
        rf"[<\[]({names}){POWER_OF_A_TAG}[>\]](?P<inner>(?:(?![<\[]/?\1\b).)*+)[<\[]/\1[>\]]",
        re.DOTALL | re.IGNORECASE,
    )
    for names in ("(?:final_)?orders", "(?:final_)?answer")
]
_FINAL = re.compile(
    r"""^[ \t\ufeff#*_=■◆【\[-]{0,20} (?: (?:my\ |our\ )?final[ _](?:orders|answer) | 最終(?:命令|回答) )
        [ \t*_=■◆】\]-]{0,20} (?:[:：]|$) (?=(?P<rest>.{0,40}))""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_NAMES_A_POWER = re.compile(r"""(?:power|country)"?\s?[=:]\s?["']?(?P<power>\w+)""", re.IGNORECASE)
# How far before and after a block its own line, and the lines next to it, are looked at.
_NEAR = 300


class _Block(NamedTuple):
    start: int
    #: The text in it that may name its power.
    label: str


def start_of_the_orders(text: str, scanner: Scanner) -> int:
    """Where reading starts. Blocks that each name another power do not supersede each other."""
    start, powers = 0, set[str]()
    for block in sorted(_blocks(text, scanner), reverse=True):
        if _is_set_in_other_text(text, block.start):
            continue
        if (final := _FINAL.match(text, block.start)) and not _heads_orders(
            text[final.end() : final.end() + _NEAR], scanner
        ):
            continue
        above, title = _line_above(text, block.start)
        own, headed = _power_in(block.label, scanner), _power_in(title, scanner)
        power = own or headed
        if powers and (not power or power in powers):
            break
        start = above if headed else block.start
        if not power:
            break
        powers.add(power)
    return start


def superseded_titles(text: str, scanner: Scanner) -> Iterator[tuple[Line, str]]:
    """The titles and blocks in superseded text that name a power, and that power."""
    for line in lines_of(text):
        named = _NAMES_A_POWER.search(line.text)
        title = named["power"] if named else re.split("[:：】]", line.text)[0]
        if (
            len(title) <= 30
            and not title.rstrip().endswith((".", "。"))
            and (power := _power_in(title, scanner))
        ):
            yield line, power


def _blocks(text: str, scanner: Scanner) -> Iterator[_Block]:
    for pattern in _TAGS:
        if tags := [tag for tag in pattern.finditer(text) if re.search(r"\w", tag["inner"])]:
            yield from (_Block(tag.start(), tag["power"] or "") for tag in tags)
            break
    for start, _, value in json_in(text):
        scanner.spend(10)
        if value and has_orders_key(value):
            keys = [key for _, inner in value.members for key, _ in inner.members]
            yield _Block(start, " ".join(label.text for label in labels_of(value) or keys))
    yield from (_Block(title.start(), title["rest"]) for title in _FINAL.finditer(text))


def _is_set_in_other_text(text: str, start: int) -> bool:
    """Whether a block is in a comment, or is a value in JSON that is damaged further out."""
    before = text[max(start - _NEAR, 0) : start]
    return bool(COMMENT.search(before.rpartition("\n")[2]) or re.search(r"""["']\s*:[\s\[]*\Z""", before))


def _heads_orders(following: str, scanner: Scanner) -> bool:
    """Whether orders follow a heading: on its own line if that goes on, or else on one of the next."""
    rest, *below = following.split("\n")
    lines = below if is_layout(rest) or _power_in(rest, scanner) else [rest]
    return any(
        line.lstrip().startswith(("{", "[", "|"))
        or any(part.is_an_order for part in divide(line, None, "", scanner))
        for line in lines
    )


def _line_above(text: str, start: int) -> tuple[int, str]:
    """The last text before a block that is more than layout, and where it starts."""
    for line in reversed(text[max(start - _NEAR, 0) : start].split("\n")):
        start -= len(line)
        if not is_layout(line):
            return start, line
        start -= 1
    return 0, ""


def _power_in(text: str, scanner: Scanner) -> str | None:
    title = read_title(text, scanner)
    return title.powers[0] if title.is_understood and title.powers else None
