"""A greedy arc-hybrid dependency parser with spaCy's English labels."""

import numpy as np
from numba import njit

from pysem.parsing.batch import Array
from pysem.parsing.features import CLASS, SUFFIX2, WORD
from pysem.parsing.network import AT_ONCE, CLASSES, FORBIDDEN, classify, locate
from pysem.simd import compiled

_LEFT = """dep nsubj nsubjpass csubj expl aux auxpass det amod compound nmod poss nummod advmod
    npadvmod neg mark punct advcl ccomp prep dobj"""
_RIGHT = """dep dobj pobj pcomp prep agent dative attr acomp oprd conj cc prt relcl acl xcomp ccomp
    advcl advmod npadvmod neg appos case nsubj punct"""
# Action 0 shifts. The others attach the top of the stack, under their label, to the next word
# (before FIRST_RIGHT) or to the word beneath it.
LABELS = ["root", *_LEFT.split(), *_RIGHT.split()]
FIRST_RIGHT = 1 + len(_LEFT.split())

MASKS = np.full((8, CLASSES), FORBIDDEN, np.int32)
for _legal in range(8):
    for _bit, _actions in enumerate([slice(1), slice(1, FIRST_RIGHT), slice(FIRST_RIGHT, None)]):
        if _legal >> _bit & 1:
            MASKS[_legal, _actions] = 0

# The state has one row for each word, from 1; row 0 and those past the end stand for no word.
STATE_WIDTH = 16
FORM, KIND, ENDING, TAG, HEAD, LABEL, LEFTMOST, RIGHTMOST, LEFT_SET, RIGHT_SET, BELOW = range(11)
LOOKAHEAD = 5


@njit(nogil=True, _nrt=False)
def begin(state: Array, table: Array, rows: Array, tags: Array, start: int, length: int) -> None:
    for word in range(length + LOOKAHEAD):
        for column in range(STATE_WIDTH):
            state[word, column] = 0
    for word in range(length):
        row = rows[start + word]
        state[word + 1, FORM] = table[row, WORD]
        state[word + 1, KIND] = table[row, CLASS]
        state[word + 1, ENDING] = table[row, SUFFIX2]
        state[word + 1, TAG] = tags[start + word]


@njit(nogil=True, _nrt=False, forceinline=True)
def legal_moves(state: Array, top: int, front: int, length: int) -> int:
    """A row of `MASKS`; 0 when the parse is done."""
    has_next = front <= length
    return has_next + 2 * (has_next and top > 0) + 4 * (state[top, BELOW] > 0)


@njit(nogil=True, _nrt=False, forceinline=True)
def move(state: Array, top: int, front: int, action: int) -> tuple[int, int]:
    """Take an action, and return the new top of the stack and the next word."""
    if action == 0:
        state[front, BELOW] = top
        return front, front + 1
    below = state[top, BELOW]
    is_right = np.int64(action >= FIRST_RIGHT)
    head = below if is_right else front
    state[top, HEAD], state[top, LABEL] = head, action
    state[head, LEFTMOST + is_right] = top
    state[head, LEFT_SET + is_right] |= 1 << action
    return below, front


@njit(nogil=True, _nrt=False, forceinline=True)
def move_features(state: Array, s0: int, b0: int) -> tuple[int, ...]:
    s1 = state[s0, BELOW]
    s2 = state[s1, BELOW]
    s0_left, s0_right, b0_left = state[s0, LEFTMOST], state[s0, RIGHTMOST], state[b0, LEFTMOST]
    s1_right = state[s1, RIGHTMOST]
    tag_s0, tag_s1, tag_b0 = state[s0, TAG], state[s1, TAG], state[b0, TAG]
    return (
        state[s0, FORM],
        state[s1, FORM],
        state[s2, FORM],
        state[b0, FORM],
        state[b0 + 1, FORM],
        state[b0 + 2, FORM],
        state[s0_left, FORM],
        state[s0_right, FORM],
        state[b0_left, FORM],
        tag_s0 * 64 + min(b0 - s0, 6),
        tag_s1 * 64 + min(s0 - s1, 6),
        tag_s0 * 64 + tag_b0,
        tag_s1 * 64 + tag_s0,
        tag_b0 * 64 + state[b0 + 1, TAG],
        state[b0 + 1, TAG] * 64 + state[b0 + 2, TAG],
        state[b0 + 2, TAG] * 64 + state[b0 + 3, TAG],
        state[s2, TAG] * 64 + state[state[s2, BELOW], TAG],
        state[s0_left, LABEL] * 64 + state[s0_left, TAG],
        state[s0_right, LABEL] * 64 + state[s0_right, TAG],
        state[b0_left, LABEL] * 64 + state[b0_left, TAG],
        state[s1_right, LABEL] * 64 + state[s1_right, TAG],
        state[s0, LEFT_SET],
        state[s0, RIGHT_SET],
        state[s1, LEFT_SET],
        state[s1, RIGHT_SET],
        state[b0, LEFT_SET],
        state[s0, KIND],
        state[b0, KIND],
        state[s0, ENDING],
        state[b0 - 1, TAG] * 64 + state[max(s0 - 1, 0), TAG],
    )


@compiled
def parse(
    weights: Array,
    output: Array,
    masks: Array,
    places: Array,
    table: Array,
    rows: Array,
    spans: Array,
    tags: Array,
    states: Array,
    ends: Array,
    heads: Array,
    labels: Array,
) -> None:
    """Fill `heads` (positions from 1; 0 for the root) and `labels` (indexes into `LABELS`).

    Each turn has its state, and in `ends` the top of its stack, its next word and its legal moves.
    """
    count = 0
    for first in range(0, len(spans), AT_ONCE):
        own = spans[first : first + AT_ONCE]
        for turn in range(len(own)):
            begin(states[turn], table, rows, tags, own[turn, 0], own[turn, 1] - own[turn, 0])
            ends[turn, 0], ends[turn, 1] = 0, 1
        for _ in range(2 * (own[0, 1] - own[0, 0]) - 1):
            for turn in range(len(own)):
                state, top, front = states[turn], ends[turn, 0], ends[turn, 1]
                ends[turn, 2] = legal_moves(state, top, front, own[turn, 1] - own[turn, 0])
                if ends[turn, 2] > 1:
                    count = locate(weights, places, turn, move_features(state, top, front))
            for turn in range(len(own)):
                legal, action = ends[turn, 2], 0
                if legal > 1:
                    action = classify(weights, output, masks, places, legal, turn, count)
                if legal:
                    ends[turn, 0], ends[turn, 1] = move(
                        states[turn], ends[turn, 0], ends[turn, 1], action
                    )
        for turn in range(len(own)):
            for word in range(own[turn, 1] - own[turn, 0]):
                heads[own[turn, 0] + word] = states[turn, word + 1, HEAD]
                labels[own[turn, 0] + word] = states[turn, word + 1, LABEL]


def new_state(bounds: Array) -> Array:
    return np.zeros((np.diff(bounds).max(initial=0) + LOOKAHEAD, STATE_WIDTH), np.int64)
