"""The compiled arithmetic on each use of a noun. docs/methods.md says what it computes.

A noun's senses are numbered one after another, from `firsts[noun]` up to `firsts[noun + 1]`. The
evidence of a use has a byte for each of them: how many STEPs its log-likelihood is below the best.
"""

from typing import Any

import numpy as np

from pysem.simd import vectorised

WINDOW = 15  # tokens on each side
NEARNESS = 3  # a word this far away has half the weight
FADING = 0.85  # of a sentence's weight, for each sentence between it and the use
BESIDE = (-2, -1, 1, 2)  # the neighbouring tokens that the hidden layer reads
STEP = 1 / 16
LIKELIHOODS = np.exp(-STEP * np.arange(256))
LEAST_SHARE = 0.05  # a sense that is less likely than this gets no part of the use
SETTLED_SHARE = 0.7  # and one that is this likely is the use's, whatever its predicates take


@vectorised
def add_row(target: Any, row: int, weight: float, source: Any, other: int) -> None:
    for at in range(target.shape[1]):
        target[row, at] += weight * source[other, at]


@vectorised
def add_rows(target: Any, rows: Any, source: Any) -> None:
    for other, row in enumerate(rows):
        add_row(target, row, np.float32(1), source, other)


@vectorised
def dot(left: Any, row: int, right: Any, other: int) -> Any:
    total = np.float32(0)
    for at in range(left.shape[1]):
        total += left[row, at] * right[other, at]
    return total


@vectorised
def shorten(vectors: Any, row: int, slack: float) -> None:
    """To just under length 1; the more under, the fewer words it is the sum of."""
    factor = np.float32(1 / (np.sqrt(dot(vectors, row, vectors, row)) + slack))
    for at in range(vectors.shape[1]):
        vectors[row, at] *= factor


@vectorised
def topics(text: Any, forms: Any, before: Any, whole: Any) -> None:
    """Each sentence's words, and its document's fading on both sides. `before` is one row."""
    count, fading = len(text.documents), np.float32(FADING)
    for token in range(len(text.forms)):
        form = text.forms[token]
        if forms.weights[form]:
            add_row(
                whole, text.sentences[token], forms.weights[form], forms.vectors, forms.rows[form]
            )
    for sentence in range(count - 1, 0, -1):
        if text.documents[sentence] == text.documents[sentence - 1]:
            add_row(whole, sentence - 1, fading, whole, sentence)
    for sentence in range(count):
        later = min(sentence + 1, count - 1)
        goes_on = later > sentence and text.documents[sentence] == text.documents[later]
        kept = fading if goes_on else np.float32(0)
        for at in range(whole.shape[1]):
            whole[sentence, at] += before[at]
            before[at] = kept * (whole[sentence, at] - kept * whole[later, at])


@vectorised
def surroundings(text: Any, forms: Any, topic: Any, tokens: Any, near: Any, wide: Any) -> None:
    """For each of the tokens, the words near it and the topic around it. Begins from zeros."""
    for use, token in enumerate(tokens):
        sentence, own = text.sentences[token], text.forms[token]
        first = max(text.bounds[sentence], token - WINDOW)
        for other in range(first, min(text.bounds[sentence + 1], token + WINDOW + 1)):
            form = text.forms[other]
            if forms.weights[form] and forms.rows[form] != forms.rows[own]:
                weight = np.float32(forms.weights[form] / (1 + abs(other - token) / NEARNESS))
                add_row(near, use, weight, forms.vectors, forms.rows[form])
        add_row(wide, use, np.float32(1), topic, sentence)
        add_row(wide, use, -forms.weights[own], forms.vectors, forms.rows[own])
        shorten(near, use, 0.5)
        shorten(wide, use, 1.0)


@vectorised
def add_gated(hidden: Any, use: int, layer: Any, slot: int, row: int, cue: int) -> None:
    for at in range(hidden.shape[1]):
        hidden[use, at] += layer.gates[slot, at] * (layer.words[row, at] + layer.cues[cue, at])


@vectorised
def hidden_layer(text: Any, forms: Any, layer: Any, tokens: Any, hidden: Any) -> None:
    """From the tokens beside each use and those in a relation to it. Begins from zeros."""
    for use, token in enumerate(tokens):
        sentence = text.sentences[token]
        add_row(hidden, use, np.float32(1), layer.shapes, forms.shapes[text.forms[token]])
        for slot, distance in enumerate(BESIDE):
            if text.bounds[sentence] <= token + distance < text.bounds[sentence + 1]:
                form = text.forms[token + distance]
                add_gated(hidden, use, layer, slot, forms.rows[form], forms.cues[form])
            else:
                add_row(hidden, use, np.float32(1), layer.edges, slot)
        for link in range(text.link_bounds[token], text.link_bounds[token + 1]):
            form, slot = text.forms[text.others[link]], len(BESIDE) + text.roles[link]
            add_gated(hidden, use, layer, slot, forms.rows[form], forms.cues[form])
        for at in range(hidden.shape[1]):
            hidden[use, at] = max(hidden[use, at], np.float32(0))


@vectorised
def weigh(
    senses: Any, nouns: Any, words: Any, hidden: Any, named: Any, logs: Any, places: Any, out: Any
) -> None:
    """Each use's evidence, at its place in `out`. `named` is a sense that a compound points to."""
    for use, noun in enumerate(nouns):
        first, count = senses.firsts[noun], senses.firsts[noun + 1] - senses.firsts[noun]
        best = -np.inf
        for at in range(count):
            sense = first + at
            logs[at] = (
                dot(words, use, senses.word_keys, sense)
                + dot(hidden, use, senses.hidden_keys, sense)
                + senses.leanings[sense]
                + senses.compound_weight * (sense == named[use])
            )
            best = max(best, logs[at])
        for at in range(count):
            out[places[use] + at] = min(255, int((best - logs[at]) / STEP + 0.5))


@vectorised
def posterior(evidence: Any, place: int, priors: Any, first: int, count: int, out: Any) -> None:
    total = 0.0
    for at in range(count):
        out[at] = priors[first + at] * LIKELIHOODS[evidence[place + at]]
        total += out[at]
    for at in range(count):
        out[at] /= total


@vectorised
def count_senses(firsts: Any, nouns: Any, evidence: Any, priors: Any, own: Any, sums: Any) -> None:
    """Add each use's posterior to the sums of its senses."""
    place = 0
    for noun in nouns:
        first, count = firsts[noun], firsts[noun + 1] - firsts[noun]
        posterior(evidence, place, priors, first, count, own)
        for at in range(count):
            sums[first + at] += own[at]
        place += count


@vectorised
def list_senses(firsts: Any, nouns: Any, evidence: Any, priors: Any, own: Any, out: Any) -> int:
    """For each likely sense, fill `out` with the use, the sense, its share and its doubt."""
    place = size = 0
    for use, noun in enumerate(nouns):
        first, count = firsts[noun], firsts[noun + 1] - firsts[noun]
        posterior(evidence, place, priors, first, count, own)
        is_doubtful = True
        for at in range(count):
            is_doubtful &= own[at] < SETTLED_SHARE
        for at in range(count):
            if own[at] >= min(LEAST_SHARE, 0.99 / count):
                out[3][size] = is_doubtful
                out[0][size], out[1][size], out[2][size] = use, first + at, own[at]
                size += 1
        place += count
    return size
