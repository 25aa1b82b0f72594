"""What the tagger and the parser know about a word form, computed once for each distinct form."""

from typing import NamedTuple

import numpy as np

from pysem.parsing import wordlists
from pysem.parsing.batch import Array
from pysem.parsing.scanner import DIGIT, KIND, LOWER, PLAIN, SYMBOL, UPPER, code_points

WORD, CLASS, SHAPE, PREFIX, SUFFIX1, SUFFIX2, SUFFIX3, SUFFIX4 = range(8)
_WIDTH = 24
_WEIGHTS = np.array([pow(0x9E3779B97F4A7C15, n + 1, 2**64) for n in range(_WIDTH)], np.uint64)
_SPELLINGS = {
    **dict.fromkeys(["-", "–", "—", "―", "‒", "‐", "‑", "−", "---", "----"], "--"),
    **dict.fromkeys(["…", "..", "...."], "..."),
    **dict.fromkeys(["``", "''"], '"'),
    "<": "(",
    ">": ")",
    **wordlists.RESPELLINGS,
}
_ENDINGS = list(wordlists.FUSED_ENDINGS)
_HYPHENATED = 4096  # above every class
_HYPHENS = frozenset("-–‒‐‑−")


class Vocabulary(NamedTuple):
    """Known forms by hash: a number for those seen in training, and what WordNet lets each be."""

    hashes: Array
    words: Array
    classes: Array


def letters(forms: list[str]) -> Array:
    """One row of code points for each form, cut or padded to a fixed width."""
    code_points("".join(forms))
    return np.array(forms, f"<U{_WIDTH}").view(np.uint32).reshape(len(forms), _WIDTH)


def plain_hashes(points: Array) -> Array:
    plain = PLAIN[points]
    plain[KIND[points] == DIGIT] = ord("0")
    return plain.astype(np.uint64) @ _WEIGHTS


def describe(
    forms: list[str], form_ids: Array, glued: Array, bounds: Array, vocabulary: Vocabulary
) -> tuple[Array, Array, Array]:
    """A table of features, each token's row in it, and which tokens' capitals mean nothing.

    Row 0 stands for the edge of a sentence. `bounds` holds each sentence's first token and,
    last, the number of tokens. `glued` is true of a token with no space before it.
    """
    spelled = ["", "-", *wordlists.FUSED_ENDINGS.values(), *map(_SPELLINGS.get, forms, forms)]
    points = letters(spelled)
    table = _table(points, vocabulary)
    rows = form_ids + (len(spelled) - len(forms))
    # The nt of dont is read as n't.
    endings = [_ENDINGS.index(form) + 2 if form in wordlists.FUSED_ENDINGS else 0 for form in forms]
    fused = np.flatnonzero(glued & np.array(endings, bool)[form_ids])
    fused = fused[KIND[points[rows[fused - 1], 0]] >= LOWER]
    rows[fused] = np.array(endings, np.int32)[form_ids[fused]]
    is_dash = np.array([form in _HYPHENS for form in forms], bool)[form_ids]
    rows[is_dash & glued & np.append(glued[1:], False)] = 1

    # In a heading, or a sentence in capitals, each word is described by its lower-case twin.
    initials = KIND[points[:, 0]]
    is_long = KIND[points[:, 4]] >= LOWER
    has_lower = (KIND[points] == LOWER).any(axis=1)
    capitals, lower, small_long = (
        np.add.reduceat(test[rows].astype(np.int32), bounds[:-1])
        for test in (initials == UPPER, has_lower, (initials == LOWER) & is_long)
    )
    lengths = np.diff(bounds)
    is_title = (small_long == 0) & (capitals >= 3) & (2 * capitals > lengths)
    in_heading = np.repeat(is_title | ((lower == 0) & (capitals >= 2)), lengths)
    capitalised, twins = np.unique(rows[in_heading], return_inverse=True)
    rows[in_heading] = len(table) + twins
    table = np.concatenate([table, _table(PLAIN[points[capitalised]], vocabulary)])
    return table, rows, in_heading


def _look_up(points: Array, vocabulary: Vocabulary) -> tuple[Array, Array]:
    hashes = plain_hashes(points)
    found = np.searchsorted(vocabulary.hashes, hashes) % len(vocabulary.hashes)
    is_known = vocabulary.hashes[found] == hashes
    return vocabulary.words[found] * is_known, vocabulary.classes[found] * is_known


def _table(points: Array, vocabulary: Vocabulary) -> Array:
    table = np.zeros((len(points), 8), np.int32)
    table[:, WORD], table[:, CLASS] = _look_up(points, vocabulary)
    # An unknown word with a hyphen has the class of its last piece, marked as such.
    is_hyphen = PLAIN[points[:, 1:]] == ord("-")
    joined = np.flatnonzero(is_hyphen.any(axis=1) & (table[:, CLASS] == 0))
    places = _WIDTH - is_hyphen[joined, ::-1].argmax(axis=1)[:, None] + np.arange(_WIDTH)
    pieces = np.take_along_axis(points[joined], places % _WIDTH, 1) * (places < _WIDTH)
    table[joined, CLASS] = _look_up(pieces, vocabulary)[1] + _HYPHENATED

    kinds, length = KIND[points], np.count_nonzero(points, axis=1)
    shape = kinds[:, 0].astype(np.int32) * 4 + np.digitize(length, [2, 4, 8])
    for kind in (UPPER, LOWER, DIGIT, SYMBOL):
        shape = shape * 2 + (kinds[:, 1:] == kind).any(axis=1)
    table[:, SHAPE] = shape
    table[:, PREFIX] = PLAIN[points[:, 0]] * 131 + PLAIN[points[:, 1]]
    suffix = np.zeros(len(points), np.int32)
    for back in range(1, 5):
        letter = PLAIN[points[np.arange(len(points)), length - back]] * (length >= back)
        table[:, SUFFIX1 + back - 1] = suffix = suffix * 131 + letter.astype(np.int32)
    return table
