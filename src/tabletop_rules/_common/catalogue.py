"""The phrases of one part of the library, in English and Japanese."""

from collections.abc import Mapping

import attrs

from tabletop_rules._common.errors import language


@attrs.frozen
class Catalogue:
    """Two tables with the same keys. A phrase has `{slots}`, which `say` fills.

    Each part of the library keeps its tables in a pair of modules, `english` and `japanese`.
    """

    english: Mapping[str, str]
    japanese: Mapping[str, str]

    def table(self, lang: str) -> Mapping[str, str]:
        return self.japanese if language(lang) == "ja" else self.english

    def say(self, key: str, lang: str, /, **slots: object) -> str:
        return self.table(lang)[key].format_map(slots)
