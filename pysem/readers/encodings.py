"""Which encoding a file's text is in."""

import re

# Letters and signs as UTF-8 writes them. Windows text seldom has these bytes together.
_UTF_8 = re.compile(rb"[\xc2-\xc5\xce-\xd1][\x80-\xbf]|[\xe0-\xf4][\x80-\xbf]{2}")
_WESTERN = ["utf-16", "cp1252", "latin-1"]
# What no one writes: a sign between letters, a capital or a run of odd letters within a word.
_GARBLED = re.compile(
    "[a-z][\x80-\x9fÀ-Þ¡-¬¯-±¶¸¼-¾ƒ†‡ˆ‰ŠŒŽ˜][a-z]|[\x80-\x9fÀ-ÿ¡-¿ƒ‚„†-•]{4}|[a-z]Ž|Õ[st]\\b|[\x80-\x9f]"
)
# What `surrogateescape` makes of a byte that is not text in the encoding.
STRAY_BYTE = re.compile("[\udc80-\udcff]")


def detect(sample: bytes) -> str:
    """A detector takes UTF-8 with one stray byte for some other encoding, which garbles it all."""
    stray_bytes = len(sample) - len(sample.decode("utf-8", "ignore").encode())
    if not stray_bytes or len(_UTF_8.findall(sample)) > stray_bytes:
        return "utf-8"
    import chardet

    found = chardet.detect(sample, include_encodings=_WESTERN, max_bytes=len(sample))
    return found["encoding"] or "utf-8"


def garbling(sample: bytes, encoding: str) -> str | None:
    """Why text that was taken for Western European must be in some other encoding, if it must."""
    if encoding.lower().startswith("utf"):
        return None
    text = sample.decode(encoding, "replace")
    odd = _GARBLED.findall(text)
    if 10 * len(odd) <= len(re.findall("[^\x00-\x7f]+", text)):
        return None
    at = text.find(odd[0])
    near = text[max(0, at - 20) : at + 20]
    return f"is neither UTF-8 nor Windows-1252, which gives {near!r}: name its --encoding"


def fault(text: str) -> str | None:
    """What is wrong with a decoded line or record, if anything."""
    if "\0" in text:
        return (
            "holds NUL bytes, so it is not text (for UTF-16 with no BOM, give --encoding utf-16-le)"
        )
    is_clean = text.isascii() or text.encode(errors="ignore") == text.encode(errors="replace")
    if not is_clean and (stray := STRAY_BYTE.search(text)):  # which takes ten times as long
        near = STRAY_BYTE.sub("\ufffd", text[max(0, stray.start() - 30) : stray.end() + 9])
        return f"has a stray byte near {near!r}: mend it, or name its encoding with --encoding"
    return None
