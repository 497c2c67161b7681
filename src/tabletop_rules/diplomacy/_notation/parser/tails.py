"""Where an order ends and free text begins: a comment, a pasted result or a remark."""

import re
from collections.abc import Iterator

from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.state import State

_COMMENT = re.compile(r"[#＃](?!\d)|※|//")
_BRACKET = re.compile(
    r"""[(（\[] [^()（）\[\]]* (?: [(（][^()（）]*[)）] [^()（）\[\]]* )* [)）\]]  # with one level inside it
        [\s*_`"'.,;。、]* \Z""",
    re.VERBOSE,
)
DASH = re.compile(r"\s(?:—|–|--?)\s|:\s|：")
CAUSE = re.compile(r"\sby\s", re.IGNORECASE)
_REASON = re.compile(
    r"\s(?:because|since|so that|in order to|as (?:agreed|planned|discussed|promised)"
    r"|to (?:cut|threaten|block|protect|cover|guard|secure|prevent|stop|keep|bounce|prepare|contest|deny))\b",
    re.IGNORECASE,
)
# The results that njudge, jDip and play-by-forum games print after an order.
_RESULT = re.compile(
    r"""(?: \(\* (?:bounce|cut|dislodged|void|no\ convoy|destroyed|fail|invalid) [^()]* \*\)
          | \( (?:retreats?|retreated)\ to\ [^()]* \) | \( annihilated \)
          | (?<=[\s)]) \d\d?:\d\d? (?!\d)
          | (?:->\ *)? \b (?: Bounced\ with | Dislodged\ from | Convoy\ path\ taken | Support\ cut\ by
                          | Failed\ because )
            [^.;,]* )
        [.\s]*""",
    re.VERBOSE | re.IGNORECASE,
)
_BOX = r"[\[［【][-_\s]*[\]］】]|\(\s+\)|[☐⬜🔲]"
UNTICKED_BOX = re.compile(rf"\A[-+*•・>\d.)\s]*(?:{_BOX})|(?:{_BOX})\s*\Z")


def comment_start(text: str) -> int:
    """Where a comment starts, or else the length of the text."""
    match = _COMMENT.search(text)
    return match.start() if match else len(text)


def result_start(text: str, state: State) -> int:
    """Where the results at the end of a text start, or else its length."""
    start = len(text)
    if state.phase.kind is MOVEMENT:
        for match in reversed(list(_RESULT.finditer(text))):
            if match.end() == start:
                start = match.start()
    return start


def remark_starts(text: str) -> Iterator[int]:
    """Where a remark might start: a last bracket, the "by" of "cut by", a reason, a late dash or colon."""
    for pattern in (_BRACKET, CAUSE, _REASON):
        if match := pattern.search(text):
            yield match.start()
    yield from reversed([match.start() for match in DASH.finditer(text)][-3:])
