"""Telling what each line of plain text is: a heading, a comment, a courtesy, a table's row, or orders."""

import html
import re

from tabletop_rules.diplomacy._notation.parser.cues import Cues
from tabletop_rules.diplomacy._notation.parser.parser import MAX_LENGTH, Parsed
from tabletop_rules.diplomacy._notation.parser.remarks import Kind, Objection
from tabletop_rules.diplomacy._notation.parser.tails import comment_start
from tabletop_rules.diplomacy._notation.sheets.courtesy import is_name_line, without_chat_time, without_names
from tabletop_rules.diplomacy._notation.sheets.findings import Findings, Line
from tabletop_rules.diplomacy._notation.sheets.headings import (
    MOST_WORDS,
    Heading,
    Role,
    has_words_of_orders,
    read_heading,
    sets_aside,
)
from tabletop_rules.diplomacy._notation.sheets.markup import blank, lines_of
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner
from tabletop_rules.diplomacy._notation.sheets.shorthand import shorthand_in
from tabletop_rules.diplomacy._notation.sheets.structure import LABEL, Note, Structure, Title
from tabletop_rules.diplomacy._notation.sheets.tables import Table, record_at, table_headed_by

FENCE = re.compile(
    r"\s*(?:```+|~~~+) ?(?:text|txt|json|ya?ml|markdown|md|python|plaintext|[ct]sv|xml|diplomacy|orders)?\s*"
)
_ORNAMENT = re.compile(r"""[-\s\ufeff=_*~#>|:+.,;'"`\[\]{}─━═]*""")
_EXCEL = re.compile(r"\ufeff?sep=.")  # Excel's hint at the delimiter of a CSV file.
_UNDERLINE = re.compile(r"\s*(?:-{3,}|={3,})\s*")
_TAG = re.compile(
    r"</?(?:final_)?(?:orders?|answer|code|pre|ul|ol|li|p|br ?/?)>|\[/?(?:code|b|list)\]", re.IGNORECASE
)
_EMPHASIS = re.compile(r"</?(?:b|i|u|em|strong)>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[a-z]{2,6}|#\d{2,5});")
_ESCAPES = re.compile(r"\\u([0-9a-fA-F]{4})")
_MARKDOWN = re.compile(r"[\ufeff\s]*(#+)(?![\d#])")
# "## France: A Par - Bur" and "### 1. A Par - Bur" are Markdown headings that hold orders.
_HEADING_WITH_ORDERS = re.compile(
    r"\s*(?:##+[^:：]{1,40}[:：]\s*[AF] |###+[\s*_`]*(?:A|F|Army|Fleet) |##+\s*\d)"
)
_COMMENT = re.compile(r"[\ufeff\s]*(?://+|※|＃|%+ )")
_IN_BRACKETS = re.compile(r"[\s*_]*[(（][^()（）]*[)）][\s*_.。]*")
_LABEL = re.compile(r"(?:[^:：】(（]|[(（][^()（）]*[)）]){1,60}[:：】]")
_LOOKS_LIKE_A_HEADING = re.compile(
    r"""  .*[:：][\s*_\[{|>]*                    # It ends in a colon,
        | \s*(\*\*|__)[^*]+\1\s*                # is bold,
        | \s*[\[【〔<＜].*[\]】〕>＞]\s*         # is in brackets
        | \s*[-=*~─━＝]{2,}.*[-=*~─━＝]\s*       # or between rules,
        | \s*[■◆▼◎].*                           # starts with a square,
        | [A-Z\s]{4,}                           # or is in capitals.
    """,
    re.VERBOSE,
)
# After these labels comes any kind of comment. After "Reason:" and the like comes only an explanation.
_NOTE_LABEL = re.compile(r"note|comment|\bp\.?s|\bnb|備考|メモ|コメント|追伸|補足", re.IGNORECASE)
_COST_OF_A_LINE = 15
_MOST_FIELDS = 10


class TextReader:
    """Sorts lines into a `Structure`. It reads an order only to tell it from a heading."""

    def __init__(self, structure: Structure, scanner: Scanner, findings: Findings) -> None:
        self.structure, self.scanner, self.findings = structure, scanner, findings
        #: The number of the line in hand.
        self.line = 1
        self._table: Table | None = None
        self._quote: Title | None = None
        #: The line before this one, if that was a line of orders.
        self._previous: Line | None = None
        self._expects_a_signature = False
        #: The lines that are known to be one order each.
        self._orders: set[str] = set()

    def read(self, text: str, first_line: int) -> None:
        lines, index = list(lines_of(text, first_line)), 0
        while index < len(lines):
            line, following = lines[index], lines[index + 1 : index + _MOST_FIELDS]
            self.line = line.line
            self.scanner.spend(1)
            if record := record_at([line, *following], self.scanner):
                self.structure.add_line(record[1])
                index += record[0]
                continue
            self._expects_a_signature |= not following and self._previous is not None
            self._read_line(line, following[0].text if following else "")
            index += 1
        self._table = self._previous = None

    def _read_line(self, line: Line, following: str) -> None:
        if self._table and self._table.has(line) and not _MARKDOWN.match(line.text):
            self.scanner.spend(_COST_OF_A_LINE)
            for row in self._table.rows(line, self.scanner):
                self.structure.add_line(row)
            return
        self._table = None
        if _ORNAMENT.fullmatch(line.text) or FENCE.fullmatch(line.text) or _EXCEL.fullmatch(line.text):
            return
        self._follow_quotes(line)
        previous, self._previous = self._previous, None
        if line.text in self._orders or len(line.text) > MAX_LENGTH:
            self._add_orders(line)
            return
        self.scanner.spend(_COST_OF_A_LINE)
        text = _TAG.sub(lambda tag: ";".ljust(len(tag[0])), without_chat_time(line.text))
        text = _ESCAPES.sub(lambda escape: chr(int(escape[1], 16)), _EMPHASIS.sub(blank, text))
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
        self._expects_a_signature |= text.rstrip() != line.text.rstrip() and line.text.startswith(
            text.rstrip()
        )
        line = Line(line.line, text)
        if _ORNAMENT.fullmatch(text):
            return
        if text.strip() in ("```diff", "```patch"):
            self.findings.problem("ambiguous", "diff", line)
        elif markdown := _MARKDOWN.match(text):
            self._read_markdown_heading(line, len(markdown[1]))
        elif marker := _COMMENT.match(text):
            self._read_comment(line, text[marker.end() :])
        elif table := table_headed_by(line, self.scanner):
            self._table = table
        elif not (previous and self._is_wrapped(previous, line)):
            self._read_text(line, previous, following)

    def _read_text(self, line: Line, previous: Line | None, following: str) -> None:
        scanner, text = self.scanner, line.text[: comment_start(line.text)]
        may_be_signature, self._expects_a_signature = self._expects_a_signature, False
        ends_in_a_colon = text.rstrip(" *_").endswith((":", "："))
        is_order = not ends_in_a_colon and (
            scanner.attempt(text, None) is not None or shorthand_in(text, scanner.state.phase) is not None
        )
        if is_order and not _LABEL.match(text):
            self._orders.add(line.text)
            self._add_orders(line)
            return
        has_the_form = bool(_UNDERLINE.fullmatch(following) or _LOOKS_LIKE_A_HEADING.fullmatch(text))
        heading = read_heading(without_names(text, scanner), scanner)
        if heading.is_understood and not is_order and (has_the_form or heading.verb != "HOLD"):
            self._add_heading(Line(line.line, text), heading, LABEL)
            if text != line.text:
                self._read_comment(Line(line.line, line.text[len(text) :]), line.text[len(text) + 1 :])
        elif self._read_label(line):
            pass
        elif is_order or (scanner.tries_an_order(text) and not ends_in_a_colon):
            self._add_orders(line)
        elif _IN_BRACKETS.fullmatch(text):
            self._read_comment(line, text)
        elif previous and _indent(line) > _indent(previous):
            self.structure.add_line(Note(line.line, line.text, Kind.COMMENT))
            self._previous = previous
        elif has_the_form or self._is_a_title(line, heading) or self._warns(text):
            self._add_heading(line, heading, LABEL)
        elif is_name_line(text, scanner, may_be_bare=may_be_signature):
            self.findings.pass_over(line, "prose")
        elif (
            len(Cues(text).words) <= MOST_WORDS
            and text.strip()[-1].isalnum()
            and self._has_an_order(following)
        ):
            self._add_heading(line, heading, LABEL)  # A few words that are no sentence, above an order.
        else:
            self.structure.add_line(line)

    def _add_orders(self, line: Line) -> None:
        self.structure.add_line(line)
        self._previous, self._expects_a_signature = line, False

    def _add_heading(self, line: Line, heading: Heading, level: int) -> None:
        cues, role = Cues(line.text), heading.role
        is_a_game_id = re.fullmatch(r"\(\w+\.\d+\)\s*", heading.remark)  # njudge's "(example.001)"
        if (
            (heading.unknown or heading.remark)
            and not is_a_game_id
            and sets_aside(heading.remark or line.text)
        ):
            role = Role.SET_ASIDE
        elif role is Role.UNKNOWN and cues.anywhere("analysis") and len(cues.words) <= 4:
            role = Role.ANALYSIS
        elif role is Role.PLAIN and "COURTESY" in heading.classes and not heading.is_dated:
            self.findings.pass_over(line, "prose")
            self._expects_a_signature = True
            return
        is_prose = role is Role.UNKNOWN and level == LABEL and not self._is_a_title(line, heading)
        self.structure.add_heading(Title(line, heading, role, level, is_prose))

    def _is_a_title(self, line: Line, heading: Heading) -> bool:
        """A line with a season and a year may have any other words, but none of an order."""
        return heading.is_dated and not has_words_of_orders(line.text, self.scanner)

    def _warns(self, text: str) -> bool:
        """Whether a short line such as "Only if Germany agrees" acts as a heading, whatever its form."""
        return len(Cues(text).words) <= MOST_WORDS and sets_aside(text, is_comment=True)

    def _read_label(self, line: Line) -> bool:
        """Take the heading off a line such as "Final orders: A Par - Bur". Returns whether there was one."""
        label = _LABEL.match(line.text)
        if not label or _ORNAMENT.fullmatch(rest := blank(label) + line.text[label.end() :]):
            return False
        scanner, name = self.scanner, Line(line.line, label[0])
        heading = read_heading(label[0], scanner)
        if Cues(label[0]).consists_of("analysis"):
            kind = Kind.COMMENT if _NOTE_LABEL.search(label[0]) else Kind.REASON
            self.structure.add_line(Note(line.line, rest.strip(), kind))
        elif (
            (heading.unknown or heading.remark)
            and sets_aside(label[0])
            and not scanner.attempt(label[0], None)
        ):
            self.structure.enter(title := Title(name, heading, Role.SET_ASIDE))
            self.structure.add_line(Line(line.line, rest))
            self.structure.leave(title)
        elif heading.is_understood and (heading.powers or heading.role is not Role.PLAIN):
            if scanner.places(label[0]) and not scanner.places(rest):
                return False  # "Eng: holds" is about the Channel.
            self._add_heading(name, heading, LABEL)
            self._add_orders(Line(line.line, rest))
        else:
            return False
        return True

    def _read_markdown_heading(self, line: Line, level: int) -> None:
        """A single `#` starts a comment as often as a heading."""
        text = _MARKDOWN.sub(blank, line.text, count=1)
        heading, cues = read_heading(text, self.scanner), Cues(text)
        is_order = not heading.is_understood and self._has_an_order(text)
        if is_order and _HEADING_WITH_ORDERS.match(line.text):
            self._add_orders(Line(line.line, text))
        elif is_order and level > 1:
            self.findings.problem("ambiguous", "order or heading", line)
        elif level == 1 and not heading.is_understood and not heading.powers and not heading.is_dated:
            is_comment = (
                is_order
                or cues.explains
                or self.scanner.places(text)
                or (text.strip()[0].islower() and len(cues.words) > 2)
            )
            self._read_comment(line, text) if is_comment else self._add_heading(line, heading, level)
        else:
            self._add_heading(line, heading, level)

    def _has_an_order(self, text: str) -> bool:
        pieces = re.split(r"[,;:：、]", text)[:4]
        return any(
            isinstance(self.scanner.attempt(piece, None), Parsed | Objection) for piece in [text, *pieces]
        )

    def _read_comment(self, line: Line, text: str) -> None:
        """An order that is commented out is skipped. Other comments may govern the orders around them."""
        heading = read_heading(text, self.scanner)
        if isinstance(self.scanner.attempt(text, None), Parsed | Objection):
            self.findings.pass_over(line)
        elif heading.is_understood:
            self._add_heading(line, heading, LABEL)
        elif sets_aside(text, is_comment=True):
            self.structure.add_heading(Title(line, heading, Role.SET_ASIDE))
        else:
            self.structure.add_line(Note(line.line, line.text, Kind.COMMENT))

    def _is_wrapped(self, previous: Line, line: Line) -> bool:
        """Whether this line, such as "- Eng", may be the tail of the order above. Then neither is read."""
        scanner = self.scanner
        is_short = len(line.text.split()) <= 4 and not line.text.rstrip(" *_").endswith((":", "："))
        if not is_short or not scanner.knows(line.text) or scanner.attempt(line.text, None):
            return False
        if read_heading(line.text, scanner).verb:
            return False
        head = re.split(r"[,;:、。]", previous.text)[-1]
        alone, joined = scanner.attempt(head, None), scanner.attempt(f"{head} {line.text}", None)
        if not isinstance(joined, Parsed) or (isinstance(alone, Parsed) and alone.order == joined.order):
            return False
        self.structure.withdraw(previous)
        self.findings.problem("ambiguous", "wrapped", line, head=self.findings.quoted(head))
        return True

    def _follow_quotes(self, line: Line) -> None:
        """Quoted lines are a section of their own: in a reply they are often the earlier orders."""
        is_quoted = line.text.lstrip().startswith(">")
        if is_quoted and not self._quote:
            self._quote = Title(Line(line.line, ">"), Heading(), Role.QUOTE, level=0)
            self.structure.enter(self._quote)
        elif self._quote and not is_quoted:
            self.structure.leave(self._quote)
            self._quote = None


def _indent(line: Line) -> int:
    return len(line.text) - len(line.text.lstrip())
