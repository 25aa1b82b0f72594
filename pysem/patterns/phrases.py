"""A phrase or a wildcard, as a pattern."""

import re

from pysem.errors import PatternError
from pysem.patterns.tree import Sequence, Test, Token

MAX_WORDS = 24


def has_wildcard(query: str) -> bool:
    """`*` is any letters, or by itself any word. `?` is one letter, except at the end of a word."""
    return bool(re.search(r"\*|\?\w", query)) and query != "*"


def phrase(words: list[str], is_exact: bool) -> Sequence:
    """Each of the words is one token."""
    if len(words) > MAX_WORDS:
        raise PatternError(f"a phrase has at most {MAX_WORDS} words")
    return Sequence(tuple(_token(word, is_exact) for word in words))


def _token(word: str, is_exact: bool) -> Token:
    if word == "*":
        return Token(None)
    if has_wildcard(word):
        return Token(Test("form", re.escape(word).replace(r"\*", ".*").replace(r"\?", "."), True))
    return Token(Test("form" if is_exact else "spelling", re.escape(word), True))
