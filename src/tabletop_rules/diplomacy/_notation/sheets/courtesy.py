"""Greetings, thanks, sign-offs and a player's name: lines that say nothing about the orders."""

import re

from tabletop_rules.diplomacy._notation.parser.cues import Cues
from tabletop_rules.diplomacy._notation.sheets.headings import has_words_of_orders, read_heading
from tabletop_rules.diplomacy._notation.sheets.scanner import Scanner

# Up to three capitalised words, a chat handle, or a few kanji or katakana.
_NAME = r"(?:[A-Z][\w.'’-]*(?: [A-Z][\w.'’-]*){0,2}|@\w+|[\u4e00-\u9fff]{1,4}|[\u30a1-\u30fc]{2,8})"
_NAME_FIELD = re.compile(
    r"""[\s*_>・■-]*
        (?: player(?:\ name)? | name | from | sender | signed | submitted\ by | date | sent | cc | e-?mail
          | gm | game(?:\ name|\ id)?
          | プレ[イー]ヤー名? | 名前 | 氏名 | 担当者? | 提出者 | 差出人 | 日付 | 卓名? | ゲーム名? )
        [\s*_]* [:：] .+
      | To:\ \S+@\S+""",
    re.IGNORECASE | re.VERBOSE,
)
_GREETING = "hi|hello|hey|dear|thanks|thank you|cheers|regards|best|yours|sincerely|morning|evening"
_NAME_AFTER_A_GREETING = re.compile(rf"(?i:\b(?:{_GREETING}),? )({_NAME})")
_NAME_WITH_A_TITLE = re.compile(
    r"[^\s、。]{1,10}(?:さん|さま|様|殿|氏)へ?|(?<=担当の)[^\s、。]{1,10}(?=です)"
)
_SIGNATURE = re.compile(rf"\s*(?P<dash>[-–—~]+\s*)?{_NAME}(?:\s*[(（][^()（）]*[)）])?[\s—]*")
_CHAT_TIME = re.compile(
    r"""\[? (?: (?:today|yesterday|今日|昨日)\s*(?:at\ )? | \d{1,4}[/.-]\d\d?[/.-]\d{1,4},?\ )?
        (?<![\d:]) \d\d?:\d\d (?::\d\d)? (?:\ ?[ap]m)? (?!\d) \]?""",
    re.IGNORECASE | re.VERBOSE,
)


def without_chat_time(line: str) -> str:
    """Blank the time that a chat puts before a message, or after its sender's name."""
    match = _CHAT_TIME.search(line[:80])
    if match and (not line[: match.start()].strip() or not line[match.end() :].strip()):
        return line[: match.start()] + " " * len(match[0]) + line[match.end() :]
    return line


def without_names(line: str, scanner: Scanner) -> str:
    """Blank the people in "Hi Alice" and 甲さん, so that the rest can be read as a heading."""

    def blank_name(match: re.Match[str]) -> str:
        name = match[match.lastindex or 0]
        if has_words_of_orders(name, scanner) or "POWER" in scanner.kinds(name):
            return match[0]
        return match[0].replace(name, " thanks ")

    return _NAME_WITH_A_TITLE.sub(blank_name, _NAME_AFTER_A_GREETING.sub(blank_name, line))


def is_name_line(line: str, scanner: Scanner, *, may_be_bare: bool) -> bool:
    """ "Player: Alice" or "-- Alice". A bare name counts only where the caller expects a signature."""
    if _NAME_FIELD.fullmatch(line):
        heading = read_heading(line, scanner)
        return not heading.is_dated and not heading.is_understood and not scanner.tries_an_order(line)
    signature = _SIGNATURE.fullmatch(line)
    if not signature or not (may_be_bare or signature["dash"]) or "PLACE" in scanner.kinds(line):
        return False
    return not scanner.tries_an_order(line) and not Cues(line).is_a_lone_participle
