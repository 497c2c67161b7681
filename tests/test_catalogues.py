"""Every table of phrases has the same keys and the same slots in English and in Japanese."""

from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

import tabletop_rules

SOURCE = Path(tabletop_rules.__file__).parent
ENGLISH = sorted(
    ".".join(path.relative_to(SOURCE.parent).with_suffix("").parts) for path in SOURCE.rglob("*english.py")
)
assert len(ENGLISH) >= 4


def slots(table):
    """English has extra keys for the singular, such as "units 1"."""
    return {
        key: {slot for _, slot, _, _ in Formatter().parse(phrase) if slot}
        for key, phrase in table.items()
        if not key.endswith(" 1")
    }


@pytest.mark.parametrize("name", ENGLISH)
def test_every_phrase_is_translated_with_the_same_slots(name):
    english, japanese = import_module(name), import_module(name.replace("english", "japanese"))
    assert slots(english.PHRASES) == slots(japanese.PHRASES)
    assert slots(getattr(english, "REASONS", {})) == slots(getattr(japanese, "REASONS", {}))
