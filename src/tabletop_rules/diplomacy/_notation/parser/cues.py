"""Finding the words of cues.txt in free text."""

import re
import unicodedata
from functools import cache
from importlib.resources import files

# A text of up to so many words is short. Japanese has about a word to every two characters.
_SHORT = 3
_WORD = re.compile(r"[a-z0-9']+|[^\W\x00-\x7f]{1,2}")
_BEFORE_THE_FIRST_WORD = re.compile(r"[\W_]*")


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    text = re.sub("(?m)^#.*", "", files(__package__).joinpath("cues.txt").read_text(encoding="utf-8"))
    patterns = {}
    for name, body in re.findall(r"^(\w+):\n((?: .*\n)+)", text, re.MULTILINE):
        entries = re.split(r",\s+", body.strip())
        latin = [entry for entry in entries if re.match(r"\(?(?:[a-z]|\\w)", entry)]
        others = [entry for entry in entries if entry not in latin]
        patterns[name] = re.compile("|".join([rf"(?<![a-z0-9])(?:{'|'.join(latin)})(?![a-z0-9])", *others]))
    return patterns


def simplified(text: str) -> str:
    """Text in lower case and normal width, with plain apostrophes, and spaces for underscores."""
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'").replace("_", " ")


class Cues:
    """The cues in one text. Each method returns the words that it found, or an empty string."""

    def __init__(self, text: str) -> None:
        self.text = _patterns()["idiom"].sub("idiom", simplified(text))
        self.words: list[str] = _WORD.findall(self.text)

    @property
    def is_short(self) -> bool:
        return len(self.words) <= _SHORT

    @property
    def is_a_lone_participle(self) -> bool:
        """One word such as "shelved", which reports what became of an order."""
        return (
            len(self.words) == 1 and self.words[0].endswith("ed") and not self.anywhere("harmless_participle")
        )

    @property
    def explains(self) -> bool:
        """Whether the text says what an order is for, or how it will fare."""
        return bool(self.anywhere("aim", "purpose", "outcome"))

    def anywhere(self, *names: str) -> str:
        return next((match[0] for name in names if (match := _patterns()[name].search(self.text))), "")

    def at_the_start(self, *names: str) -> str:
        before = _BEFORE_THE_FIRST_WORD.match(self.text)
        start = before.end() if before else 0
        return next((match[0] for name in names if (match := _patterns()[name].match(self.text, start))), "")

    def prominent(self, *names: str) -> str:
        """A cue that opens the text, or stands anywhere in a short one."""
        return self.anywhere(*names) if self.is_short else self.at_the_start(*names)

    def consists_of(self, name: str) -> bool:
        """Whether the text has no words but these cues, joined by "and"."""
        rest = _WORD.findall(_patterns()[name].sub(" ", self.text))
        return len(rest) < len(self.words) and set(rest) <= {"and", "my", "our", "the", "と"}
