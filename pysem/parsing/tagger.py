"""A greedy left-to-right tagger for Penn Treebank tags."""

from typing import Any

import numpy as np
from numba import njit

from pysem.parsing.batch import Array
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
from pysem.parsing.network import AT_ONCE, CLASSES, FORBIDDEN, classify, locate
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
MASKS = np.full((1, CLASSES), FORBIDDEN, np.int32)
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
    places: Array,
    table: Array,
    rows: Array,
    spans: Array,
    tags: Array,
) -> None:
    """Fill `tags` with indexes into `TAGS`. `spans` is from `longest_first`."""
    count = 0
    for first in range(0, len(spans), AT_ONCE):
        own, turns = spans[first : first + AT_ONCE], min(AT_ONCE, len(spans) - first)
        for word in range(own[0, 1] - own[0, 0]):
            while own[turns - 1, 0] + word == own[turns - 1, 1]:
                turns -= 1
            for turn in range(turns):
                start, end = own[turn, 0], own[turn, 1]
                features = tag_features(table, rows, tags, start + word, start, end)
                count = locate(weights, places, turn, features)
            for turn in range(turns):
                tags[own[turn, 0] + word] = classify(weights, output, masks, places, 0, turn, count)


def longest_first(bounds: Array) -> Array:
    """Where each sentence begins and ends. Those that take turns are then alike in length."""
    order = np.argsort(-np.diff(bounds), kind="stable")
    return np.stack([bounds[order], bounds[order + 1]], axis=1).astype(np.int64)
