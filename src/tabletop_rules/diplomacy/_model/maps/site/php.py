"""As much of PHP's syntax as it takes to split a file into statements and to read its literals."""

import re
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from itertools import accumulate
from typing import NoReturn

from tabletop_rules._common.errors import quote
from tabletop_rules._files.documents import MAX_DEPTH
from tabletop_rules._files.fields import Fields
from tabletop_rules._files.located import Text, at_line

# What to skip, and then one token. Nothing here backtracks. A string or comment that is never closed
# takes the rest of the file as one token.
_TOKEN = re.compile(
    r"""((?: \s++ | (?://|\#) (?:[^\n?]++|\?(?!>))*+ | /\* (?:[^*]++|\*(?!/))*+ \*/
           | \?> (?:[^<]++|<(?!\?))*+ (?:<\?(?i:php)?)? )*+)
        ( '(?:[^'\\]++|\\.)*+' | "(?:[^"\\]++|\\.)*+" | (?:['"]|/\*|<<<).*+
        | [0-9]++\.[0-9]++ | \$?\w++ | -> | => | :: | . | \Z )""",
    re.VERBOSE | re.DOTALL,
)
_STRING = re.compile(r"""'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+\"""", re.DOTALL)
_ESCAPE = re.compile(r"\\(x[0-9A-Fa-f]{1,2}|[0-3]?[0-7]{1,2}|.)|\$(?=[\w{])", re.DOTALL)
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "\\": "\\", "$": "$", '"': '"'}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,8})(?:\.[0-9]{1,20})?")
_OCTAL = re.compile(r"0[0-7]{1,9}")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_MAX_STATEMENTS = 100_000


class Source:
    """The tokens of one file, with the line of each and the closer of each bracket."""

    def __init__(self, text: str, file: str, fields: Fields) -> None:
        self.file, self.fields = file, fields
        pairs = _TOKEN.findall(f"?>{text}")
        self.tokens: list[str] = [token for _, token in pairs if token]
        if self.tokens.count(";") + self.tokens.count("}") > _MAX_STATEMENTS:
            refuse(fields, "limit", f"{file} is over the limit of {_MAX_STATEMENTS:,} statements", None)
        # A token is placed on its last line.
        self.lines = list(
            accumulate((gap.count("\n") + token.count("\n") for gap, token in pairs), initial=1)
        )
        self.closers: dict[int, int] = {}
        last = self.tokens[-1] if self.tokens else ""
        if last.startswith(("'", '"', "/*", "<<<")) and not _STRING.fullmatch(last):
            cause = "a heredoc cannot be read" if last[0] == "<" else "a string or comment is never closed"
            refuse(
                fields, "syntax", cause, at_line("", self.lines[len(self.tokens)] - last.count("\n"), file)
            )
        opened: list[int] = []
        for index, token in enumerate(self.tokens):
            if token in _CLOSERS:
                opened.append(index)
                if len(opened) > MAX_DEPTH:
                    Code(self, index, index).refuse(f"nested deeper than the limit of {MAX_DEPTH}", "limit")
            elif token in (")", "]", "}"):
                if not opened or _CLOSERS[self.tokens[opened[-1]]] != token:
                    Code(self, index, index).refuse(f"this {quote(token)} closes nothing")
                self.closers[opened.pop()] = index
        for index in opened:
            Code(self, index, index).refuse(f"this {quote(self.tokens[index])} is never closed")


class Code:
    """A run of tokens whose brackets balance."""

    __slots__ = ("end", "source", "start")

    def __init__(self, source: Source, start: int, end: int) -> None:
        self.source, self.start, self.end = source, start, end

    @property
    def tokens(self) -> list[str]:
        return self.source.tokens[self.start : self.end]

    def __str__(self) -> str:
        return "".join(self.tokens)

    def placed(self, text: str = "") -> Text:
        """Text that is marked with this code's file and line."""
        return at_line(text, self.source.lines[self.start + 1], self.source.file)

    def refuse(self, message: str, kind: str = "syntax") -> NoReturn:
        refuse(self.source.fields, kind, message, self.placed())

    def fingerprint(self) -> str:
        """A digest that comments, spacing and the style of quotes do not change."""
        return sha256(ascii([_plain(token) for token in self.tokens]).encode()).hexdigest()[:12]

    def split(self, separator: str) -> Iterator["Code"]:
        """The parts between separators outside brackets. Between statements, a block also ends a part."""
        tokens, closers = self.source.tokens, self.source.closers
        start = index = self.start
        while index < self.end:
            index = closers.get(index, index) + 1
            if (last := tokens[index - 1]) == separator or (last == "}" and separator == ";"):
                if (end := index - (last == separator)) > start:
                    yield Code(self.source, start, end)
                start = index
        if start < self.end:
            yield Code(self.source, start, self.end)

    def match(self, pattern: str) -> "list[Code] | None":
        """What fills the gaps, if the code has this form, in any letter case.

        `_` stands for one token, and `__` for all up to the end of the enclosing brackets or of the code.
        """
        tokens, index, ends, gaps = self.source.tokens, self.start, [self.end], []
        for expected in _pattern(pattern):
            if expected == "__":
                gaps.append(Code(self.source, index, ends[-1]))
                index = ends[-1]
                continue
            if index >= self.end:
                return None
            if expected == "_" and index not in self.source.closers and index < ends[-1]:
                gaps.append(Code(self.source, index, index + 1))
            elif _plain(tokens[index]).lower() != expected:
                return None
            elif expected in _CLOSERS:
                ends.append(self.source.closers[index])
            elif index == ends[-1]:
                ends.pop()
            index += 1
        return gaps if index == self.end else None

    def text(self) -> Text:
        """A literal string or number, as text."""
        written = str(self)
        if self.end - self.start == 1 and written[0] in "'\"":
            return self.placed(self._unquoted(written))
        if _OCTAL.fullmatch(written):
            return self.placed(str(int(written, 8)))
        if not _NUMBER.fullmatch(written):
            self.refuse(f"expected one string or number, not {quote(written)}")
        return self.placed(written)

    def items(self) -> Iterator["Code"]:
        """The items of a literal array."""
        if (inside := self.match("array(__)") or self.match("[__]")) is None:
            self.refuse(f"expected an array, not {quote(str(self))}")
        return inside[0].split(",")

    def entries(self) -> dict[str, "Code"]:
        """The items of a literal array with keys. As in PHP, a repeated key keeps its last value."""
        found: dict[str, Code] = {}
        for item in self.items():
            key, value = item.match("_ => __") or item.refuse(f"expected a key and => in {quote(str(item))}")
            found[key.text()] = value
        return found

    def _unquoted(self, written: str) -> str:
        def unescape(match: re.Match[str]) -> str:
            if not (escape := match[1]):
                self.refuse(f"the string {quote(written)} holds a variable")
            if escape[0] in "01234567" or (escape[0] == "x" and escape[1:]):
                byte = int(escape[1:], 16) if escape[0] == "x" else int(escape, 8)
                return bytes([byte]).decode(errors="surrogateescape")
            return _ESCAPED.get(escape, match[0])

        inside = written[1:-1]
        return decoded(
            re.sub(r"\\([\\'])", r"\1", inside) if written[0] == "'" else _ESCAPE.sub(unescape, inside)
        )


def parse(text: str, file: str, fields: Fields) -> Iterator[Code]:
    """A file's statements, without the usual one that stops it from being run by itself."""
    source = Source(text, file, fields)
    for statement in Code(source, 0, len(source.tokens)).split(";"):
        if not (statement.match("defined(_) or die(__)") or statement.match("defined(_) or exit(__)")):
            yield statement


def required_file(statement: Code) -> Text | None:
    """The path, if the statement reads another file."""
    if statement.source.tokens[statement.start].lower() not in (
        "require",
        "require_once",
        "include",
        "include_once",
    ):
        return None
    found = statement.match("_(l_r(_))") or statement.match("_(_)") or statement.match("_ __")
    return found[1].text() if found else None


def decoded(text: str) -> str:
    """The sites mix encodings, even within a file. What is not UTF-8 is Windows' Western encoding."""
    data = text.encode(errors="surrogateescape")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def refuse(fields: Fields, kind: str, message: str, at: object) -> NoReturn:
    """Stop at a fault after which nothing more can be read."""
    fields.fault(kind, message, at)
    fields.raise_faults()
    raise AssertionError


def _plain(token: str) -> str:
    if token[0] == "'" or (token[0] == '"' and "$" not in token):
        return f"'{''.join(token[1:-1].split())}'"
    return token


@cache
def _pattern(pattern: str) -> list[str]:
    return [_plain(token).lower() for _, token in _TOKEN.findall(pattern) if token]
