"""Looking up the commands' phrases in the user's language."""

from tabletop_rules._common.catalogue import Catalogue
from tabletop_rules.cli import english, japanese
from tabletop_rules.diplomacy import Map
from tabletop_rules.diplomacy._explain.wording import Wording, wording

PHRASES = Catalogue(english.PHRASES, japanese.PHRASES)


def command_wording(board: Map, lang: str) -> Wording:
    """The wording of rulings on this map, with the commands' own phrases added."""
    words = wording(board, lang)
    words.phrases = {**words.phrases, **PHRASES.table(lang)}
    return words
