"""Undo typesetting, so that text gives the same words however it was laid out."""

import re
import unicodedata
from functools import cache

from pysem.parsing import wordlists
from pysem.parsing.morphology import RULES, shipped
from pysem.resources import word_list

_REPLACEMENTS = {
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
    **dict.fromkeys("\u00ad\u200b\u200c\u2060\ufeff\ufe0f", ""),
    "\u2029": "\n\n",
}
# Each pattern begins with a fixed character, which Python finds many times faster than a class.
_SOFT_BREAK = re.compile("\u00ad[ \t]*\n[ \t]*")
_HYPHEN_BREAK = re.compile(r"-[ \t]*\n[ \t]*(?=(\w+))")
_FOOTNOTES = re.compile(r"""\[(?<=[.,;:!?”]\[)\^?\d{1,3}(?:[,– -]+\d{1,3})*\](?:\[\^?\d{1,3}\])*""")
_CITATIONS = re.compile(r"\.(?<=[a-z)]{4}\.)\d{1,3}(?:[,–-]\d{1,3})*(?=\s+[A-Z][a-z ]|\s*\Z|\n\n)")
_EMPHASIS = re.compile(r"_(?<![\w/.]_)([^\W_](?:[^_\n]|\n(?!\n)){0,400}?)(?<=\S)_(?!\w)")
_LOOSE_CLITIC = re.compile(r"'(?<=[a-zA-Z] ') ?(?=(?:t|s|re|ve|ll|m|d)\b)")
_CUT_OFF = re.compile(r" [^\W\d]\w*…\s*\Z")
_LAST_WORD = re.compile(r"[^\W_]*$")


def clean(text: str) -> str:
    """Compose accents, open ligatures, drop invisible and footnote marks, and mend split words."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = _CITATIONS.sub(".", _FOOTNOTES.sub("", text.replace("\0", " ")))
    if not text.isascii():
        if "\u00ad" in text:
            text = _SOFT_BREAK.sub("", text)
        for old, new in _REPLACEMENTS.items():
            if old in text:
                text = text.replace(old, new)
        if "‐" in text:
            text = re.sub("‐(?=[ \t]*\n)", "-", text)
        text = unicodedata.normalize("NFC", text)
    if text.startswith("RT @"):  # a retweet is cut to length, even within a word
        text = _CUT_OFF.sub(" …", text)
    if "_" in text:
        text = _EMPHASIS.sub(r"\1", text)
    if " '" in text:  # didn 't, as tokenisers leave it
        text = _LOOSE_CLITIC.sub("\0'", text).replace(" \0", "")
    return _HYPHEN_BREAK.sub(_mend, text) if "-" in text else text


def _mend(match: re.Match[str]) -> str:
    """A hyphen at a line's end goes if the pieces make a word, or are no words themselves."""
    at, after = match.start(), match[1]
    before = _LAST_WORD.findall(match.string[max(0, at - 30) : at])[0]
    if not before or after in ("and", "or", "to"):
        return match[0]
    if not (before + after).isalpha() or after[0].isupper() != before.isupper():
        return "-"
    if is_word((before + after).lower()):
        return ""
    nearby = match.string[max(0, at - 50_000) : at + 50_000]
    if f"{before}-{after}" in nearby:
        return "-"
    if before + after in nearby:
        return ""
    is_prefix = before.lower() in wordlists.PREFIXES
    return "-" if (is_prefix or is_word(before.lower())) and is_word(after.lower()) else ""


def is_word(form: str) -> bool:
    wordnet = shipped()
    listed = any(form in wordnet.counts[pos] or wordnet.bases(form, pos) for pos in RULES)
    return listed or form in _function_words() or form.title() in wordnet.counts["name"]


@cache
def _function_words() -> frozenset[str]:
    return wordlists.PRONOUNS | wordlists.LONG_FUNCTION_WORDS | {*word_list("stop_words")}
