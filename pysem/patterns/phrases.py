"""A phrase or a wildcard, as a pattern."""

import re
from collections.abc import Collection

from pysem.errors import PatternError
from pysem.parsing.wordlists import TOKEN
from pysem.patterns.tree import Sequence, Test, Token

MAX_WORDS = 24


def has_wildcard(query: str) -> bool:
    """`*` is any letters, or by itself any word. `?` is one letter, except at the end of a word."""
    return bool(re.search(r"\*|\?\w", query)) and query != "*"


def phrase(query: str, whole: Collection[str], is_exact: bool) -> Sequence:
    """Its words are cut as the text was, except for those that the corpus has `whole`."""
    tokens = []
    for word in query.split():
        if has_wildcard(word) or word == "*":
            value = re.sub(r"\\\*|\\\?", lambda m: ".*" if "*" in m[0] else ".", re.escape(word))
            tokens.append(Token(None if word == "*" else Test("form", value, True)))
            continue
        for part in [word] if word.lower() in whole else re.findall(TOKEN, word):
            tokens.append(Token(Test("form" if is_exact else "spelling", re.escape(part), True)))
    if len(tokens) > MAX_WORDS:
        raise PatternError(f"a phrase has at most {MAX_WORDS} words")
    return Sequence(tuple(tokens))
