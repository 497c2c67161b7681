"""Taking block comments, a model's reasoning and struck-out text out of a sheet. Lines keep their numbers."""

import re
from collections.abc import Iterator

from tabletop_rules.diplomacy._notation.sheets.findings import Findings, Line

_REASONING = "think(?:ing)?|thoughts?|reason(?:s|ing)?|rationale|scratchpad|analysis|explanation|strategy"
_STRUCK = "s|del|strike"
_OPENING = re.compile(
    rf"""(?P<comment> <!-- | /\* | ^[ \t]*(?:\"\"\"|''') (?=[ \t]*$) )
       | <(?P<reasoning> {_REASONING} )>
       | (?P<struck> [<\[](?:{_STRUCK})[>\]] | (?<!~)~~(?!~) )""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_END_OF_REASONING = re.compile(rf"</({_REASONING})>", re.IGNORECASE)
_TICKED_BOX = re.compile(r"(?m)^[ \t\u3000]*(?:[☑☒✅✓✔]|■.*→)")
_CLOSERS = {"<!--": "-->", "/*": "*/"}


def blank(match: re.Match[str]) -> str:
    """Spaces in place of a match, so that columns stay as they are."""
    return " " * len(match[0])


def lines_of(text: str, first_line: int) -> Iterator[Line]:
    """The lines of a text that are not blank."""
    return (Line(number, line) for number, line in enumerate(text.split("\n"), first_line) if line.strip())


def without_markup(text: str, findings: Findings) -> str:
    """A comment that ends its line becomes a `//` comment, to be checked like any other."""
    kept: list[str] = []
    position, number = 0, 1
    text = _with_reasoning_opened(text)
    if _TICKED_BOX.search(text) or (text.count("□") == 1 and "\n" in text.strip()):
        text = text.replace("□", "☐")  # Otherwise it is only a bullet.
    while opening := _OPENING.search(text, position):
        number += text.count("\n", position, opening.start())
        kept.append(text[position : opening.start()])
        closer = _closer_of(opening[0].strip())
        closing = re.compile(re.escape(closer), re.IGNORECASE).search(text, opening.end())
        end = closing.end() if closing else len(text)
        whole, inner = text[opening.start() : end], text[opening.end() : closing.start() if closing else end]
        kept.append(_replacement(opening, whole, inner, number, findings) if closing else "")
        if not closing:
            findings.problem("syntax", "unclosed", Line(number, opening[0]), closer=closer)
            for line in lines_of(whole, number):
                findings.skip(line)
        position, number = end, number + whole.count("\n")
    return "".join([*kept, text[position:]])


def _with_reasoning_opened(text: str) -> str:
    """Some models are given the opening `<think>` in their prompt, and write only the closing tag."""
    closing = _END_OF_REASONING.search(text)
    if closing and f"<{closing[1].lower()}>" not in text[: closing.start()].lower():
        return f"<{closing[1]}>{text}"
    return text


def _closer_of(opener: str) -> str:
    return _CLOSERS.get(opener) or (f"{opener[0]}/{opener[1:]}" if opener[0] in "<[" else opener)


def _replacement(opening: re.Match[str], whole: str, inner: str, number: int, findings: Findings) -> str:
    text, start = opening.string, opening.start()
    if opening["struck"] and "\n" not in whole:
        return whole  # It spoils its own line, which is then reported as unreadable.
    ends_its_line = re.compile(r"[ \t]*(?:\n|\Z)").match(text, start + len(whole))
    follows_text = bool(text[max(start - 20, 0) : start].rpartition("\n")[2].strip())
    if opening["comment"] and ends_its_line and (follows_text or "\n" not in whole):
        return f"// {' '.join(inner.split())}" + "\n" * whole.count("\n")
    if opening["struck"]:
        findings.problem("set-aside", "struck out", Line(number, whole))
    for line in lines_of(whole, number):
        findings.pass_over(line) if opening["comment"] else findings.skip(line)
    return "\n" * whole.count("\n") + " " * len(whole.rpartition("\n")[2])
