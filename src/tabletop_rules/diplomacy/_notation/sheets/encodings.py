"""Turning a sheet's bytes into text."""

from tabletop_rules._common.errors import RulesError, quote

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932", "cp1252")
#: Stands in the text for bytes that could not be decoded.
UNDECODED = "\ufffd"


def detect_encoding(data: bytes) -> str:
    import chardet  # Most programs pass text, and should not wait for this import.

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, no_match_encoding="cp932"
    )
    return found["encoding"] or "utf-8"


def decode_sheet(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding, "replace")
    except (LookupError, TypeError, ValueError) as error:
        raise RulesError(f"{quote(encoding)} is not a text encoding, such as 'utf-8' or 'cp932'") from error
