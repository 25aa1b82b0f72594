"""Undo typesetting, so that text gives the same words however it was laid out."""

import re
import unicodedata

from pysem.parsing.morphology import RULES, shipped

_REPLACEMENTS = {
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
    **dict.fromkeys("\u00ad\u200b\u200c\u2060\ufeff", ""),
    "\u2029": "\n\n",
}
_SOFT_BREAK = re.compile("\u00ad[ \t]*\n[ \t]*")
_HYPHEN_BREAK = re.compile(r"-\n[ \t]*(?=([a-z]{2,}))")
_FOOTNOTES = re.compile(r"""\[(?<=[.,;:!?”]\[)\^?\d{1,3}(?:[,– -]+\d{1,3})*\](?:\[\^?\d{1,3}\])*""")
_LAST_WORD = re.compile(r"[A-Za-z]*$")


def clean(text: str) -> str:
    """Compose accents, open ligatures, drop invisible and footnote marks, and mend split words."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = _FOOTNOTES.sub("", text.replace("\0", " "))
    if not text.isascii():
        if "\u00ad" in text:
            text = _SOFT_BREAK.sub("", text)
        for old, new in _REPLACEMENTS.items():
            if old in text:
                text = text.replace(old, new)
        text = unicodedata.normalize("NFC", text)
    return _HYPHEN_BREAK.sub(_mend, text) if "-\n" in text else text


def _mend(match: re.Match[str]) -> str:
    at = match.start()
    before = _LAST_WORD.findall(match.string[max(0, at - 30) : at])[0].lower()
    if not before or match[1] in ("and", "or"):
        return match[0]
    return "" if _is_word(before + match[1]) else "-"


def _is_word(form: str) -> bool:
    wordnet = shipped()
    return any(form in wordnet.counts[pos] or wordnet.bases(form, pos) for pos in RULES)
