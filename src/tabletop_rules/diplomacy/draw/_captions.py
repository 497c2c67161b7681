"""Looking up the words of a picture in its language."""

from tabletop_rules._common.catalogue import Catalogue
from tabletop_rules.diplomacy._judge.outcomes import Reason
from tabletop_rules.diplomacy.draw import _english, _japanese

_REASONS = Catalogue(_english.REASONS, _japanese.REASONS)
caption = Catalogue(_english.PHRASES, _japanese.PHRASES).say


def reason_caption(reason: Reason, lang: str) -> str:
    """A ruling in a word or two."""
    return _REASONS.table(lang).get(reason) or caption(reason.status, lang)
