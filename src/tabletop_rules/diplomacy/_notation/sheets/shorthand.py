"""Phrases that stand for several orders: "all others hold", 全軍待機, "Waive 2"."""

import re
from typing import Literal, NamedTuple

from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, MOVEMENT, Phase, PhaseKind
from tabletop_rules.diplomacy._notation.parser.atoms import simplified

Meaning = Literal["others hold", "all hold", "waive", "waive the rest"]

NUMBERS = {"a": 1, "one": 1, "two": 2, "both": 2, "three": 3, "four": 4, "five": 5, "一": 1, "二": 2, "三": 3}
_COUNT = rf"(?P<count>\d\d?|{'|'.join(NUMBERS)})"
_UNITS = r"(?: (?:of )?(?:my |our |the )?(?:units?|pieces|forces))?"
_EVERY = r"(?:all|every|everything|everyone|everybody)"
_OTHERS = rf"(?:{_EVERY}(?: of)? )?(?:the |my |our )?(?:others?|else|rest|remaining|remainder){_UNITS}"
_ALL = rf"{_EVERY}{_UNITS}"
_HOLD = (
    r"(?:(?:to|will|just|should) )?(?:h|holds?|holding|stands?|stays?)(?: (?:position|in place|put|fast))?"
)
_JA_ALL = r"(?:全軍|全部隊|全ユニット|全部|すべて|全て|全員)(?:の(?:ユニット|部隊|駒|軍))?"
_JA_OTHERS = r"(?:その他|そのほか|他|ほか|残り|それ以外|あと)(?:の(?:ユニット|部隊|駒|軍))?"
_JA_END = r"(?:する|します|させる|させます|です|で|せよ)?(?:お願いします)?"
_JA_HOLD = rf"(?:は|も|とも)?(?:その場で)?(?:待機|維持|現状維持|ホールド|そのまま|h){_JA_END}"
_JA_WAIVE = rf"(?:とも)?[をは]?(?:放棄|棄権|見送り|見送る|見送ります){_JA_END}"
_BUILDS = r"(?: (?:unused|unusable|of my|of our))?(?: builds?)?"
_PATTERNS: list[tuple[Meaning, PhaseKind, str]] = [
    (
        "others hold",
        MOVEMENT,
        rf"{_OTHERS} {_HOLD}|hold {_OTHERS}|{_JA_OTHERS}[はも]?(?:{_JA_ALL})?{_JA_HOLD}",
    ),
    ("all hold", MOVEMENT, rf"{_ALL} {_HOLD}|hold {_ALL}|{_JA_ALL}{_JA_HOLD}"),
    ("waive", ADJUSTMENT, rf"waives? (?:x ?)?{_COUNT}{_BUILDS}"),
    ("waive", ADJUSTMENT, rf"{_COUNT}{_BUILDS} waived"),
    ("waive", ADJUSTMENT, rf"(?:増設権?[をは]?)?{_COUNT}(?:つ|個|回|枠)分?(?:の増設権?)?{_JA_WAIVE}"),
    ("waive the rest", ADJUSTMENT, rf"waives? (?:all|{_OTHERS})(?: my| our)?{_BUILDS}"),
    ("waive the rest", ADJUSTMENT, rf"(?:増設権?は)?(?:{_JA_OTHERS}|{_JA_ALL})(?:の増設権?)?{_JA_WAIVE}"),
]
_AROUND = re.compile(r"""\A(?:[-+•・\s"'\[*`]|\d+[.)])*(?:(?:and|i|we) |今回は|今期は)?|[\s.!"'\]*`]+\Z""")


class Shorthand(NamedTuple):
    meaning: Meaning
    count_of_builds: int = 0


def shorthand_in(text: str, phase: Phase) -> Shorthand | None:
    """The phrase that the whole text is, if it is one in this kind of phase."""
    if len(text.strip()) > 100:
        return None
    words = " ".join(re.sub(r"[:*`,、()]", " ", _AROUND.sub("", simplified(text))).split())
    if not words.isascii():
        words = words.replace(" ", "")
    for meaning, kind, pattern in _PATTERNS:
        if kind is phase.kind and (match := re.fullmatch(pattern, words)):
            count = match.groupdict().get("count") or "0"
            return Shorthand(meaning, NUMBERS.get(count) or int(count))
    return None
