"""A greedy left-to-right tagger for Penn Treebank tags."""

from typing import Any

import numpy as np
from numba import njit

from pysem.parsing.features import (
    CLASS,
    PREFIX,
    SHAPE,
    SUFFIX1,
    SUFFIX2,
    SUFFIX3,
    SUFFIX4,
    WORD,
)
from pysem.parsing.network import CLASSES, FORBIDDEN, classify
from pysem.parsing.scanner import Array
from pysem.simd import compiled

_TAGS = {
    "other": "EDGE X UH",
    "noun": "NN NNS",
    "name": "NNP NNPS",
    "verb": "VB VBD VBG VBN VBP VBZ",
    "aux": "MD",
    "adj": "JJ JJR JJS",
    "adv": "RB RBR WRB",
    "part": "RP TO POS",
    "adp": "IN",
    "det": "DT PDT WDT",
    "num": "CD",
    "conj": "CC",
    "pron": "PRP PRP$ WP EX",
    "punct": ", . : HYPH -LRB- -RRB- `` '' $",
}
POS_OF_TAG = {tag: pos for pos, tags in _TAGS.items() for tag in tags.split()}
TAGS = list(POS_OF_TAG)
MASKS = np.full((1, CLASSES), FORBIDDEN, np.float32)
MASKS[0, 1 : len(TAGS)] = 0


@njit(nogil=True, _nrt=False, forceinline=True)
def tag_features(
    table: Array, rows: Array, tags: Array, at: int, start: int, end: int
) -> tuple[Any, ...]:
    here = rows[at]
    back, tag1 = (rows[at - 1], np.int64(tags[at - 1])) if at > start else (0, 0)
    back2, tag2 = (rows[at - 2], np.int64(tags[at - 2])) if at > start + 1 else (0, 0)
    tag3 = np.int64(tags[at - 3]) if at > start + 2 else 0
    next1 = rows[at + 1] if at + 1 < end else 0
    next2 = rows[at + 2] if at + 2 < end else 0
    next3 = rows[at + 3] if at + 3 < end else 0
    return (
        table[here, WORD],
        table[here, CLASS],
        table[here, SHAPE] * 2 + (at == start),
        table[here, PREFIX],
        table[here, SUFFIX1],
        table[here, SUFFIX2],
        table[here, SUFFIX3],
        table[here, SUFFIX4],
        tag1,
        tag1 * 64 + tag2,
        tag2 * 64 + tag3,
        table[back, WORD],
        table[back, SHAPE],
        table[back2, WORD],
        table[next1, WORD],
        table[next1, CLASS],
        table[next1, SHAPE],
        table[next1, SUFFIX2],
        table[next2, WORD],
        table[next2, CLASS],
        table[next2, SHAPE],
        table[next3, CLASS],
        table[rows[start], SHAPE] * 64 + min(at - start, 6) * 8 + min(end - at, 6),
    )


@compiled
def tag(
    weights: Array,
    output: Array,
    masks: Array,
    table: Array,
    rows: Array,
    bounds: Array,
    tags: Array,
) -> None:
    """Fill `tags` with indexes into `TAGS`."""
    for sentence in range(len(bounds) - 1):
        start, end = bounds[sentence], bounds[sentence + 1]
        for at in range(start, end):
            features = tag_features(table, rows, tags, at, start, end)
            tags[at] = classify(weights, output, masks, 0, features)
