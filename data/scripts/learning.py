"""Compiled epochs of stochastic gradient descent for the network in pysem.parsing.network."""

import numpy as np
from numba import literal_unroll, njit

from pysem.parsing import tagger, transitions
from pysem.parsing.batch import Array
from pysem.parsing.network import BIAS, CLASSES, HIDDEN, MULTIPLIER, ROW_BITS
from pysem.parsing.transitions import BELOW, FIRST_RIGHT

SCALE = 48  # a stored 8-bit weight is this many times the trained one
DROPOUT = 0.08  # share of the features left out of each step
TAG_MASKS, MOVE_MASKS = tagger.MASKS, transitions.MASKS
compiled = njit(fastmath=True, error_model="numpy")


@compiled
def step(
    weights: Array,
    output: Array,
    values: Array,
    mask: Array,
    is_right: Array,
    rate: float,
    work: Array,
) -> tuple[int, int]:
    """Raise the probability of the right classes. Returns the best class and the best right one."""
    hidden, blame, scores = work[0], work[1], work[2]
    hidden[:] = BIAS / SCALE
    noise = np.random.randint(0, 1 << 62)
    for slot in range(len(values)):
        key = np.uint64((values[slot] * 64 + slot) * MULTIPLIER)
        noise = noise * 6364136223846793005 + 1442695040888963407
        is_kept = (noise >> 40) & 1023 >= DROPOUT * 1024
        values[slot] = np.int64(key >> np.uint64(64 - ROW_BITS)) if is_kept else -1
        if is_kept:
            row = weights[values[slot]]
            for unit in range(HIDDEN):
                hidden[unit] += row[unit]
    for unit in range(HIDDEN):
        hidden[unit] = max(hidden[unit], np.float32(0))
        blame[unit] = 0
    best = best_right = -1
    for label in range(CLASSES):
        if mask[label] == 0:
            score = np.float32(0)
            for unit in range(HIDDEN):
                score += hidden[unit] * output[label, unit]
            scores[label] = score
            if best < 0 or score > scores[best]:
                best = label
            if is_right[label] and (best_right < 0 or score > scores[best_right]):
                best_right = label
    top, total, right = scores[best], np.float32(0), np.float32(1e-12)
    for label in range(CLASSES):
        is_close = mask[label] == 0 and (scores[label] > top - 9 or label == best_right)
        scores[label] = np.exp(max(scores[label] - top, np.float32(-20))) if is_close else 0
        total += scores[label]
        right += scores[label] * is_right[label]
    if right > 0.998 * total:
        return best, best_right
    for label in range(CLASSES):
        if scores[label] > 0:
            change = np.float32(rate * scores[label] * (is_right[label] / right - 1 / total))
            for unit in range(HIDDEN):
                blame[unit] += change * output[label, unit]
                output[label, unit] += np.float32(0.1) * change * hidden[unit]
    for unit in range(HIDDEN):
        blame[unit] *= hidden[unit] > 0
    limit = np.float32(127 / SCALE)
    for slot in range(len(values)):
        if values[slot] >= 0:
            row = weights[values[slot]]
            for unit in range(HIDDEN):
                row[unit] = min(limit, max(-limit, row[unit] + blame[unit]))
    return best, best_right


@compiled
def unpack(features: tuple[int, ...], values: Array) -> Array:
    slot = 0
    for value in literal_unroll(features):
        values[slot] = value
        slot += 1  # noqa: SIM113 (numba cannot enumerate a mixed tuple)
    return values[:slot]


@compiled
def learn_tags(
    weights: Array,
    output: Array,
    order: Array,
    rates: Array,
    seed: int,
    table: Array,
    rows: Array,
    bounds: Array,
    tags: Array,
    guesses: Array,
) -> float:
    np.random.seed(seed)
    work, values = np.zeros((3, HIDDEN), np.float32), np.zeros(64, np.int64)
    is_right, mask, errors = np.zeros(CLASSES, np.bool_), TAG_MASKS[0].copy(), 0
    for number, sentence in enumerate(order):
        start, end = bounds[sentence], bounds[sentence + 1]
        for at in range(start, end):
            found = unpack(tagger.tag_features(table, rows, guesses, at, start, end), values)
            is_right[tags[at]] = True
            guesses[at], _ = step(weights, output, found, mask, is_right, rates[number], work)
            is_right[tags[at]] = False
            errors += guesses[at] != tags[at]
    return errors / len(tags)


@compiled
def oracle(
    state: Array, top: int, front: int, legal: int, heads: Array, actions: Array, is_right: Array
) -> None:
    """Mark the actions that lose fewest arcs (Goldberg and Nivre 2013). Words count from 1."""
    shift = left = right = 1000
    below, head = state[top, BELOW], heads[top - 1]
    if legal & 1:
        shift, word = 0, top
        while word:
            shift += (heads[word - 1] == front) + (word != top and heads[front - 1] == word)
            word = state[word, BELOW]
        shift += heads[front - 1] == 0 and top > 0
    orphans = 0
    for word in range(front, len(heads) + 1):
        orphans += heads[word - 1] == top
    if legal & 2:
        left = orphans + (head == below or head > front)
    if legal & 4:
        right = orphans + (head >= front)
    least = min(shift, left, right)
    is_right[0] = shift == least
    for action in range(1, CLASSES):
        cost, target = (left, front) if action < FIRST_RIGHT else (right, below)
        is_right[action] = cost == least and (head != target or action == actions[top - 1])


@compiled
def learn_moves(
    weights: Array,
    output: Array,
    order: Array,
    rates: Array,
    seed: int,
    explore: bool,
    table: Array,
    rows: Array,
    bounds: Array,
    tags: Array,
    heads: Array,
    actions: Array,
    state: Array,
) -> float:
    np.random.seed(seed)
    work, values = np.zeros((3, HIDDEN), np.float32), np.zeros(64, np.int64)
    is_right, masks, errors = np.zeros(CLASSES, np.bool_), MOVE_MASKS.copy(), 0
    for number, sentence in enumerate(order):
        start, end = bounds[sentence], bounds[sentence + 1]
        transitions.begin(state, table, rows, tags, start, end - start)
        top, front = np.int64(0), np.int64(1)
        for _ in range(2 * (end - start) - 1):
            legal = transitions.legal_moves(state, top, front, end - start)
            action = np.int64(0)
            if legal != 1:
                oracle(state, top, front, legal, heads[start:end], actions[start:end], is_right)
                found = unpack(transitions.move_features(state, top, front), values)
                rate = rates[number]
                best, right = step(weights, output, found, masks[legal], is_right, rate, work)
                errors += best != right
                action = best if explore and np.random.random() < 0.8 else right
            top, front = transitions.move(state, top, front, action)
    return errors / len(tags)
