"""Tell a text that is clearly not English from one that is, or may be."""

import re
from functools import cache
from typing import Any

from pysem.parsing import wordlists

_SAMPLE = 600  # characters from each of five places
_LEAST_LETTERS = 40  # a shorter text is doubtful
_DOUBT = 0.001  # a text with a greater chance of being English is kept
_NO_PROSE = re.compile(r"[@#]\w+|\S+[/@]\S+")
_SIGNS = frozenset("@#/")
_WORD = re.compile(r"[^\W\d_]+")


def other_language(text: str) -> str | None:
    """The code of the text's language, if every sampled part of it is surely not English."""
    doubted = []
    for start in range(0, len(text), max(_SAMPLE, len(text) // 5)):
        sample = text[start : start + _SAMPLE]
        if any(map(sample.__contains__, _SIGNS)):
            sample = _NO_PROSE.sub(" ", sample)
        words = _WORD.findall(sample.lower())
        if sum(map(len, words)) < _LEAST_LETTERS:
            continue
        # Most English is settled in this loop, since the model takes a second to load.
        if 20 * sum(map(wordlists.SURELY_ENGLISH.__contains__, words)) >= len(words):
            return None
        # Names and codes have no language, so there must be words in lower case.
        plain = [word for word in _WORD.findall(sample) if word == word.lower()]
        if 2 * sum(map(len, plain)) < _LEAST_LETTERS or len(set(plain)) < 3 and sample.isascii():
            continue
        if _mostly_english(plain):
            return None
        doubted.append(" ".join(words))
    rankings = [_identifier().rank(sample) for sample in doubted]
    is_other = rankings and all(dict(ranking)["en"] < _DOUBT for ranking in rankings)
    return str(rankings[0][0][0]) if is_other else None


def _mostly_english(words: list[str]) -> bool:
    from pysem.parsing.cleaning import is_word

    long = [word for word in words if len(word) > 3]
    return 2 * sum(map(is_word, long)) > len(long)


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
