"""The encoding of a text file that a person saved."""

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932", "cp1252")
# A line of codes such as "A Vie-Gal" is in no language, and with one curly quote or long dash it passes for
# Japanese. One English word tips such a tie to Windows-1252, and does not outweigh real Japanese.
_HINT = b"\norders"


def guess_encoding(data: bytes) -> str:
    import chardet  # Most programs pass text, and should not wait for this import.

    sample = data + _HINT
    found = chardet.detect(
        sample, max_bytes=len(sample), include_encodings=_ENCODINGS, no_match_encoding="cp932"
    )
    return found["encoding"] or "utf-8"
