"""Taking the markup of HTML, XML and JSON out of a sheet. Every line keeps its number."""

import json
import re

_ASIDES = "think|thinking|thoughts?|reasons?|reasoning|rationale|scratchpad|analysis|explanation|strategy"
_COMMENT = re.compile(
    rf"""
      <!-- (?:(?!<!--|-->).)*+ -->
    | <({_ASIDES})> (?:(?!</?(?:{_ASIDES})>).)*+ </\1>
    | "(?:{_ASIDES})" \s*+ : \s*+ "(?:[^"\\\n]|\\.)*+"
    """,
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_TAG = re.compile(r"</?(?:final_)?(?:orders?|answer)>", re.IGNORECASE)
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4})+")
_MARKS = "\r\n\x85\u2028\u2029"


def blank(match: re.Match[str]) -> str:
    """Spaces in place of text, so that lines and columns stay as they are."""
    return re.sub(f"[^{_MARKS}]", " ", match[0])


def without_markup(text: str) -> str:
    """Comments and a model's reasoning are blanked, tags divide orders, and JSON's escapes are read."""
    text = _TAG.sub(lambda tag: ";".ljust(len(tag[0])), _COMMENT.sub(blank, text))
    return _ESCAPES.sub(lambda escapes: re.sub(f"[{_MARKS}]", " ", json.loads(f'"{escapes[0]}"')), text)
