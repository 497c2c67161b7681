"""What the usual spellings of one foreign name in kana have in common."""

import re
from functools import lru_cache

_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
# Sounds that Japanese writes in more than one way.
_SAME_SOUND = {
    "ヴァ": "バ", "ヴィ": "ビ", "ヴェ": "ベ", "ヴォ": "ボ", "ヴ": "ブ",
    "ティ": "チ", "ツィ": "チ", "ツイ": "チ",
    "ディ": "ジ", "ヂ": "ジ", "ヅ": "ズ", "ウェ": "エ", "ウエ": "エ",
}  # fmt: skip
_SOUND = re.compile("|".join(_SAME_SOUND))
# Small kana become large, voicing is dropped, and so is length. ハ, バ and パ stay apart.
_PLAIN = str.maketrans(
    "ァィゥェォャュョヮガギグゲゴザジズゼゾダデド",
    "アイウエオヤユヨワカキクケコサシスセソタテト",
    "ーッ・=- ",
)
_LONG_E = re.compile("(?<=[エケセテネヘベペメレ])イ")
_GLIDE = re.compile("(?<=[イキシチニヒビピミリ])ヤ")


def is_hiragana(character: str) -> bool:
    return "ぁ" <= character <= "ゖ"


def is_kana(character: str) -> bool:
    return is_hiragana(character) or "ァ" <= character <= "ヺ"


def in_katakana(text: str) -> str:
    return text.translate(_TO_KATAKANA)


@lru_cache(maxsize=4096)
def sound_of(name: str) -> str:
    """The same text for ウィーン and ウイーン, ブダペスト and ブタペスト, or ベネチア and ヴェネツィア."""
    spelt = _SOUND.sub(lambda match: _SAME_SOUND[match[0]], in_katakana(name))
    return _GLIDE.sub("ア", _LONG_E.sub("", spelt.translate(_PLAIN)))
