"""What only arranges a line: rules, fences, tags, and a chat's name and time."""

import html
import re

import attrs

from tabletop_rules.diplomacy._notation.sheets.markup import blank
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner

#: Where a comment starts. It runs to the end of the line.
COMMENT = re.compile(r"(?<![#&])[#＃](?![#\d])|※|//|\A\s*%")
_ONLY_LAYOUT = re.compile(
    r"""  [-\s\ufeff=_*~#|｜:+.,;'"`\[\]{}\u2500-\u257f―—＝・]*
        | \s*(?:```+|~~~+)\ ?
          (?:text|txt|json|ya?ml|markdown|md|python|plaintext|[ct]sv|xml|diplomacy|orders)\s*
        | \ufeff?sep=.  # Excel's hint at the delimiter of a CSV file.""",
    re.VERBOSE,
)
POWER_OF_A_TAG = r"""(?:\ (?:power|country)=["']?(?P<power>[^"'>\]\n]{1,40})["']?)?"""
_TAG = re.compile(
    rf"[<\[]/?(?:(?:final_)?(?:orders?|answer)|code|pre|ul|ol|li|list|p|br ?/?){POWER_OF_A_TAG}[>\]]",
    re.IGNORECASE,
)
_DECORATION = re.compile(
    r"""  [<\[]/?(?:b|i|u|em|strong)[>\]](?<!\A\[[biu]\]\ )
        | \x1b\[[\d;]{0,20}m  # A colour, on a terminal.
        | \A(?:\s*<@[!&]?\d+>)+ | [(（](?:edited|編集済み?)[)）]
        | (?<=\d\.)\ +\(\w+\.\d+\)  # njudge ends a title with the name of the game.""",
    re.IGNORECASE | re.VERBOSE,
)
_ENTITY = re.compile(r"&(?:[a-z]{2,6}|#\d{2,5});")
_DAY = r"(?:(?i:today|yesterday)(?:\ at)?|今日|昨日|\d{1,4}[/.-]\d\d?[/.-]\d{1,4},?)"
_TIME = rf"(?:{_DAY}\s*)?(?:午[前後])?\d\d?:\d\d(?::\d\d)?(?:\s?(?i:[ap]m))?"
_WORD = r"\w[^\s:：<>\[\]()（）]{0,31}"
_NAME = rf"(?P<name>{_WORD}(?:\ [A-Z]\w*\.?){{0,2}})"
_DISCORD = rf"\s*+{_NAME}?\s*+(?:[—–]\s*{_TIME}|\[{_TIME}\]|(?:(?<=\s)(?={_DAY})|(?<=\s\s)){_TIME})\s*\Z"
_IRC = rf"\s*\[?{_TIME}\]?\s*<[@+ ]?{_NAME}>"
_COMPACT = rf"\s*\[?{_TIME}\]?\s*+(?:- )?{_NAME}\s?[:：\t]"  # Discord, WhatsApp, and LINE's saved history.
_LINE = re.compile(rf"\s*{_TIME} (?P<name>(?![a-z]+ ){_WORD}) ")
_TIME_ALONE = rf"\s*\[?{_TIME}\]?(?!\w)(?P<name>)"
_NEW_DAY = r"\s*\d{4}[/.]\d\d?[/.]\d\d?\s*(?:\(\w{1,3}\)|\w曜日|[A-Z]\w+day)\s*\Z(?P<name>)"
_CHAT_FORMS = [re.compile(form) for form in (_DISCORD, _IRC, _COMPACT, _LINE, _TIME_ALONE, _NEW_DAY)]
_MENTIONS = re.compile(r"\A\s*(?:@\w+[\s,:]*)+")


def is_layout(text: str) -> bool:
    return bool(_ONLY_LAYOUT.fullmatch(text))


def undecorated(text: str) -> str:
    """Text without bold type, colours and HTML's entities, at the same length."""
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]).ljust(len(entity[0])), text)
    return _DECORATION.sub(blank, text)


@attrs.define
class Layout:
    scanner: Scanner
    #: Where only spaces set a name off, it is trusted if it is the first and heads more than one message.
    sender: str = ""
    _has_met_a_power: bool = False

    @classmethod
    def of(cls, sheet: str, scanner: Scanner) -> "Layout":
        names = [match["name"] for line in sheet.split("\n") if (match := _LINE.match(line))]
        return cls(scanner, names[0] if names and names.count(names[0]) > 1 else "")

    def taken_off(self, text: str) -> str:
        """The line with spaces for its layout. A tag divides orders as a semicolon does."""
        text = undecorated(self._unsigned(text))
        text = _TAG.sub(lambda tag: (f";{tag['power']}:" if tag["power"] else ";").ljust(len(tag[0])), text)
        return _MENTIONS.sub(
            lambda names: names[0] if self.scanner.kinds(names[0]) & {"PLACE", "POWER"} else blank(names),
            text,
        )

    def _unsigned(self, text: str) -> str:
        """A power's name stays, as a title. A name that could begin an order is left as it is."""
        scanner = self.scanner
        for form in _CHAT_FORMS if re.search(r"\d[:/.]\d", text[:80]) else ():
            if not (match := form.match(text)):
                continue
            name, rest = match["name"] or "", text[match.end() :]
            is_a_power = scanner.is_only("POWER", name) and not scanner.places(name)
            may_be_an_order = scanner.read(name, None) or scanner.find(name, None) or scanner.knows(name)
            if name and may_be_an_order and not is_a_power and not re.search(r"[<\t]", match[0]):
                continue
            # After a power's message, another sender's is not that power's.
            stays = is_a_power or self._has_met_a_power or (form is _LINE and name != self.sender)
            self._has_met_a_power |= bool(is_a_power)
            return (f"{name}:" if name and stays else "").rjust(match.end()) + rest
        return text
