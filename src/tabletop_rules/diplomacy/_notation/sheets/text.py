"""Going through a sheet's text: JSON, tables, comments, headings and plain lines."""

import re
from collections.abc import Iterable

import attrs

from tabletop_rules.diplomacy._notation.parser.parser import MAX_LENGTH
from tabletop_rules.diplomacy._notation.sheets.courtesy import Courtesy, courtesy_in, is_a_signature
from tabletop_rules.diplomacy._notation.sheets.fields import Row
from tabletop_rules.diplomacy._notation.sheets.findings import MAX_PROBLEMS, LimitReached, Line, lines_of
from tabletop_rules.diplomacy._notation.sheets.json_sheets import JsonReader, Section, has_orders_key
from tabletop_rules.diplomacy._notation.sheets.json_values import json_in
from tabletop_rules.diplomacy._notation.sheets.layout import COMMENT, Layout, is_layout
from tabletop_rules.diplomacy._notation.sheets.lines import Unread
from tabletop_rules.diplomacy._notation.sheets.markup import spaces
from tabletop_rules.diplomacy._notation.sheets.sections import Sections
from tabletop_rules.diplomacy._notation.sheets.tables import Table, record_at, table_headed_by
from tabletop_rules.diplomacy._notation.sheets.titles import read_title

_MARKDOWN = re.compile(r"[\ufeff\s]*(?P<marks>#++)(?!\d)\s*+(?P<words>.*[^\s#])[\s#]*")
_MARKDOWN_ORDERS = re.compile(r"(?im)^# .{0,40}(?:orders|命令)")
_UNDERLINE = re.compile(r"\s*(?:-{3,}|={3,})\s*")
_LOOKS_LIKE_A_HEADING = re.compile(
    r"""  .*[:：][\s*_\[{|>]*                    # It ends in a colon,
        | \s*(\*\*|__)[^*]+\1\s*                # is bold,
        | \s*[\[【〔<＜].*[\]】〕>＞]\s*         # is in square or angle brackets
        | \s*[-=*~─━＝]{2,}.*[-=*~─━＝]\s*       # or between rules,
        | \s*[■◆▼◎].*                           # or starts with a square.
    """,
    re.VERBOSE,
)
_OPENING_TAG, _CLOSING_TAG = (re.compile(rf"(?i)<{end}(?:final_)?(?:orders|answer)\b") for end in ("", "/"))
_MOST_FIELDS = 10


class TextReader:
    def __init__(self, sections: Sections) -> None:
        self.sections, self.scanner, self.findings = sections, sections.scanner, sections.findings
        #: The number of the line in hand.
        self.line = 1
        self._layout = Layout(self.scanner)
        self._table: Table | None = None
        self._follows_an_order = self._follows_a_sign_off = self._has_markdown_orders = False
        self._open_tag: Line | None = None

    def read(self, text: str) -> None:
        text = re.sub("[│┃║]", "|", text)
        self._layout = Layout.of(text, self.scanner)
        self._has_markdown_orders = bool(_MARKDOWN_ORDERS.search(text))
        position, line = 0, 1
        for start, end, value in json_in(text):
            before = text[max(start - 80, 0) : start].rpartition("\n")[2]
            is_alone = not before.strip(" \t\ufeff") and not text[end : end + 80].partition("\n")[0].strip(
                " \t,"
            )
            # Other JSON within a line, as in `"rejected": ["A PAR H"],`, is read with the rest of that line.
            if value is None:
                number = line + text.count("\n", position, start)
                self.findings.problem(
                    "syntax", "cut short", Line(number, text[start : start + 40].split("\n")[0])
                )
            elif is_alone or (has_orders_key(value) and not COMMENT.search(before)):
                self._read_lines(text[position:start], line)
                self.line = value.line
                self._read_json(JsonReader(self.scanner, self.findings).contents(value))
                self.sections.follows_a_block |= has_orders_key(value)
                position, line = end, line + text.count("\n", position, end)
        self._read_lines(spaces(text[:position].rpartition("\n")[2]) + text[position:], line)
        self.sections.finish()
        if self._open_tag:
            self.findings.problem("syntax", "cut short", self._open_tag)

    def _read_json(self, contents: Iterable[Line | Section]) -> None:
        for content in contents:
            if isinstance(content, Section):
                with self.sections.under(content.key):
                    self._read_json(content.contents)
            elif isinstance(content, Row):
                self.line = content.line
                self.sections.add_row(content)
            else:
                self.line = content.line
                self._read_line(content, "")

    def _read_lines(self, text: str, first_line: int) -> None:
        lines = [
            Line(line.line, line.text.strip(" "), column=len(line.text) - len(line.text.lstrip(" ")) + 1)
            for line in lines_of(text, first_line)
        ]
        index = 0
        while index < len(lines):
            line, following = lines[index], lines[index + 1 : index + _MOST_FIELDS]
            self.line, count = line.line, 1
            self.scanner.spend(1)
            if len(self.findings.problems) > MAX_PROBLEMS:
                raise LimitReached("problem limit")
            if self._table and (not self._table.has(line) or courtesy_in(line.text, self.scanner)):
                self._table = None
            if self._table:
                for row in self._table.rows(line, self.scanner):
                    self.sections.add_row(row)
            elif self.sections.add_if_canonical(line):
                self._follows_an_order, self._follows_a_sign_off = True, False
            elif record := record_at([line, *following], self.scanner):
                count = record[0]
                self.sections.add_row(record[1])
            elif table := table_headed_by(line, self.scanner):
                self._table = table
                for name in table.unknown_names:
                    self.findings.free_text(Line(line.line, name))
            else:
                self._read_line(line, following[0].text if following else "")
            index += count
        self._table = None

    def _read_line(self, line: Line, following: str) -> None:
        if opening := _OPENING_TAG.match(line.text.lstrip()):
            self._open_tag = Line(line.line, opening[0])
        text = self._layout.taken_off(line.text)
        if text.lstrip().startswith((">", "＞")):  # A chat's message quotes another.
            self.findings.leave_out("set-aside", "quoted", line)
            return
        markdown = _MARKDOWN.fullmatch(text[:MAX_LENGTH])
        is_a_heading = bool(
            markdown and (len(markdown["marks"]) > 1 or self._is_a_heading(markdown["words"]))
        )
        if markdown and is_a_heading:
            text = " " * markdown.start("words") + markdown["words"] + text[MAX_LENGTH:]
            parts = self.sections.divide(text)
            if parts and parts[0].is_an_order and not markdown["words"][0].isdigit():
                self.findings.problem("remark", "aside", line)
        comment = COMMENT.search(text)
        words = text[: comment.start() if comment else None]
        if not is_layout(words):
            has_the_form = _UNDERLINE.fullmatch(following) or _LOOKS_LIKE_A_HEADING.fullmatch(
                words[:MAX_LENGTH]
            )
            self._read_words(attrs.evolve(line, text=words), is_a_heading or bool(has_the_form))
        self._follows_a_sign_off |= words.strip() == "--"  # Mail puts this above a signature.
        if comment:
            self.sections.add_comment(line.part(comment.start()))
        if _CLOSING_TAG.search(line.text):
            self._open_tag, self.sections.follows_a_block = None, True

    def _is_a_heading(self, text: str) -> bool:
        """One `#` starts a comment, unless it has a title, or a few words in a sheet with "# Orders"."""
        words = text.split()
        if read_title(text, self.scanner).is_understood:
            return not self.scanner.read(text, None)
        is_brief = 0 < len(words) <= 4 and not words[0][0].islower()
        return self._has_markdown_orders and is_brief and not self.scanner.places(text)

    def _read_words(self, line: Line, has_the_form_of_a_heading: bool) -> None:
        parts = self.sections.divide(line.text)
        contents = [part.content for part in parts]
        is_unread = any(isinstance(content, Unread) for content in contents)
        if self._follows_an_order and is_unread and self.scanner.is_a_result(line.text, or_part=False):
            return
        self._follows_an_order = any(part.is_an_order for part in parts)
        if contents != [Unread.FREE_TEXT]:
            self.sections.add_line(line)
        elif self._follows_a_sign_off and is_a_signature(line.text, self.scanner):
            self.sections.add_courtesy(line.part(0))
        else:
            self.sections.add_free_text(line.part(0), is_a_heading=has_the_form_of_a_heading)
        self._follows_a_sign_off = contents[-1:] == [Courtesy.SIGN_OFF]
