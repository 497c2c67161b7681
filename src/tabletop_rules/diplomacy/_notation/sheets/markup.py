"""Taking reasoning, block comments, struck-out text and quotations out of a sheet. Nothing else moves."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_REASONING = "think(?:ing)?|thoughts?|reason(?:s|ing)?|rationale|scratchpad|analysis|explanation|strategy"
_OPENING = re.compile(
    rf"""(?P<comment> <!-- | /\* | ^[ \t]*(?:\"\"\"|''') (?=[ \t]*$) )
       | <(?P<reasoning> {_REASONING} )>
       | (?P<struck> [<\[](?:s|del|strike)[>\]] | (?<!~)~~(?=[^~]+~~) | (?<!\S)~(?=[^\s~][^~\n]*~(?!\S)) )""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_END_OF_THINKING = re.compile(r"^</think>[ \t]*\n(?=\W{0,200}\w)", re.MULTILINE)
_CLOSERS = {"<!--": "-->", "/*": "*/"}
_QUOTED = re.compile(
    r"""  ^[ \t\u3000]*+[>＞].*
        | [\[<](?:block)?quote\b (?s:.*?) (?: [\[<]/(?:block)?quote[\]>] | \Z )
        # The rest of the sheet, if a mail program introduces it and does not mark each line.
        | (?: ^.{0,200} (?:(?<!\bI\ )\bwrote|書きました|のメッセージ|@[\w.]{1,60}>)
              \ ?[:：][ \t]*$ (?!\s*+[>＞])
            | ^[-_= ]{0,40} (?: original\ message | (?:begin\ )?forwarded\ message
                              | 元のメッセージ | 転送メッセージ ) [-_=: ]{0,40}$
            | (?<=\n\n) (?:from|差出人)[:：].*\n(?:sent|送信日時)[:：] ) (?s:.*)""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_QUOTATION_MARKS = re.compile(r"(?im)^[ \t\u3000>＞]+|[\[<]/?(?:block)?quote\b[^\]>\n]{0,80}[\]>]")


class Aside(NamedTuple):
    """Text at `start:end` that is no part of the orders: a comment, reasoning, struck, unclosed or quoted."""

    kind: str
    start: int
    end: int


def blank(match: re.Match[str]) -> str:
    """Spaces in place of a match, so that lines and columns stay as they are."""
    return spaces(match[0])


def spaces(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def take_out(text: str) -> tuple[str, str, list[Aside]]:
    """The writer's own text, the text that the writer quotes, and where each aside was."""
    asides = list(_marked_up(text))
    text = _blanked(text, asides)
    quotes = [Aside("quoted", *match.span()) for match in _QUOTED.finditer(text)]
    ends = [0, *(index for quote in quotes for index in quote[1:]), len(text)]
    between = [Aside("own", start, end) for start, end in zip(ends[::2], ends[1::2], strict=True)]
    quoted = _QUOTATION_MARKS.sub(blank, _blanked(text, between)) if quotes else ""
    return _blanked(text, quotes), quoted, sorted(asides + quotes, key=lambda aside: aside.start)


def _marked_up(text: str) -> Iterator[Aside]:
    position = 0
    # Some models are given the opening `<think>` in their prompt, and write only the closing tag.
    closing = _END_OF_THINKING.search(text)
    if closing and "<think>" not in text[: closing.start()].lower():
        position = closing.end()
        yield Aside("reasoning", 0, position)
    while opening := _OPENING.search(text, position):
        opener = opening[0].strip()
        closer = _CLOSERS.get(opener) or (f"{opener[0]}/{opener[1:]}" if opener[0] in "<[" else opener)
        closing = re.compile(re.escape(closer), re.IGNORECASE).search(text, opening.end())
        position = closing.end() if closing else len(text)
        yield Aside(str(opening.lastgroup) if closing else "unclosed", opening.start(), position)


def _blanked(text: str, asides: list[Aside]) -> str:
    kept: list[str] = []
    position = 0
    for _, start, end in asides:
        kept += text[position:start], spaces(text[start:end])
        position = end
    return "".join([*kept, text[position:]])
