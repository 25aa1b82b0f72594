"""The phrases in a batch of trees that may be terms, of two to four words.

They are a noun with the modifiers that stand just before it, and a noun with `of` and a bare noun
phrase after it.
"""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pysem.corpus.extraction.trees import Columns, Trees
from pysem.parsing import wordlists
from pysem.parsing.batch import Array
from pysem.store import arrow

_MOST_MODIFIERS = 3


def mentions(trees: Trees) -> Columns:
    is_noun = trees.has_pos("noun")
    distance = trees.head - np.arange(trees.size, dtype=np.int32)
    modifies = trees.has_role("adjective", "compound") & (distance >= 1)
    modifies &= trees.has_pos("noun", "name", "adj", "verb") & (distance <= _MOST_MODIFIERS)
    is_modified = np.roll(modifies & (distance == 1), 1) & is_noun

    spans = []  # the first token, the noun and the last token
    nouns = np.flatnonzero(is_modified)
    for back in range(1, _MOST_MODIFIERS + 1):
        nouns = nouns[modifies[nouns - back]]  # a sentence's last token is no modifier
        spans.append((nouns - back, nouns, nouns))

    lasts, nouns, prepositions = trees.phrases
    is_bare = is_noun[lasts] & is_noun[nouns] & (nouns + 2 == lasts - is_modified[lasts])
    is_bare &= trees.is_among(trees.lowered, [wordlists.TERM_PREPOSITION])[prepositions]
    is_bare &= ~trees.is_among(trees.field("lemma"), wordlists.PARTITIVES)[nouns]
    spans.append((nouns[is_bare], nouns[is_bare], lasts[is_bare]))
    has_room = is_bare & is_modified[nouns] & (lasts == nouns + 2)
    spans.append((nouns[has_room] - 1, nouns[has_room], lasts[has_room]))

    firsts, nouns, lasts = np.concatenate(spans, axis=1)
    order = np.argsort(nouns, kind="stable")
    firsts, nouns, lasts = firsts[order], nouns[order], lasts[order]
    return {
        "sentence_id": trees.sentence[nouns],
        "position": trees.position[nouns],
        "word_count": (lasts - firsts + 1).astype(np.int16),
        "term": _terms(trees, firsts, nouns, lasts),
        "first_id": trees.entry[firsts],
        "noun_id": trees.entry[nouns],
        "words_after": (lasts - nouns).astype(np.int16),
        "last_id": trees.entry[lasts],
        "in_prose": _are_prose(trees)[trees.sentence[nouns]],
    }


def _terms(trees: Trees, firsts: Array, nouns: Array, lasts: Array) -> pa.Array:
    """A term has the lemma of its noun, and its other words in lower case."""
    sizes, count = lasts - firsts + 1, len(trees.lowered)
    others = arrow.texts([wordlists.TERM_PREPOSITION, " "])
    known = pa.concat_arrays([trees.lowered, trees.field("lemma"), others])
    tokens = arrow.ranges(firsts, sizes)
    after_noun = tokens - np.repeat(nouns, sizes)
    words = np.where(after_noun == 1, 2 * count, trees.entry[tokens] + count * (after_noun == 0))
    ends = arrow.array(np.append(0, np.cumsum(sizes)).astype(np.int32))
    return pc.binary_join(pa.ListArray.from_arrays(ends, known.take(arrow.array(words))), others[1])


def _are_prose(trees: Trees) -> Array:
    """A sentence of prose has a verb, and under a quarter of its tokens are numbers."""
    sizes = np.diff(trees.parsed.bounds)
    verbs, numbers = (
        np.bincount(trees.sentence[trees.has_pos(*kinds)], minlength=len(sizes))
        for kinds in (("verb", "aux"), ("num",))
    )
    return (verbs > 0) & (4 * numbers < sizes)
