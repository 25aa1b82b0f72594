"""Count the words that stand near each headword, and those on each side of it.

The corpus is laid out as one array. The uses of a headword are then visited together, so its counts
are made in a plain array and never sorted. A join and a `group by` took five times as long.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from pysem import workers
from pysem.interrupts import deferring_ctrl_c
from pysem.parsing.batch import Array
from pysem.simd import compiled
from pysem.store.database import Database
from pysem.store.session import Relation

NEAR, AFTER, BEFORE = range(3)  # the labels' numbers; `after:of` has `of` just before the headword
# In the array, a token is twice its text's number, plus 1 for a content word; or one of these.
_EDGE, _PASSED_OVER = -2, -4
_SENTENCES_AT_ONCE = 100_000
_CELLS_AT_ONCE = 2_000_000
_FOR_A_TOKEN, _FOR_A_CELL = 11, 30  # bytes


class _Job(NamedTuple):
    tokens: Array
    starts: Array  # of each headword's uses
    lasts: Array  # the last token of each use
    sizes: Array  # and how many tokens it has
    width: int
    has_sides: bool
    text_count: int


def count_by_word_order(
    db: Database, tokens: Relation, forms: Relation, terms: Relation, width: int, has_sides: bool
) -> Iterator[Relation]:
    """Rows of `entry_id, label_id, text_id, freq`. `forms` and `terms` name the headwords."""
    need = _FOR_A_TOKEN * db.value("select coalesce(sum(size), 0) from _sentences")
    with db.memory.reserving("counting contexts", need, _FOR_A_CELL * _CELLS_AT_ONCE) as compute:
        job, first_entry = _lay_out(db, tokens, forms, terms, width, has_sides)
        most = np.minimum(np.diff(job.starts) * 2 * (width + has_sides), 3 * job.text_count)
        firsts = np.flatnonzero(np.diff(np.cumsum(most) // _CELLS_AT_ONCE, prepend=-1))
        spans = zip(firsts, [*firsts[1:], len(most)], np.add.reduceat(most, firsts), strict=True)
        with workers.pool(_count, job, compute.locally()) as pool:  # it is too large to send
            for counts in pool.map(spans):
                yield db.given(counts | {"entry_id": counts["entry_id"] + first_entry})
        del job


def _lay_out(
    db: Database, tokens: Relation, forms: Relation, terms: Relation, width: int, has_sides: bool
) -> tuple[_Job, int]:
    """Also returns the `entry_id` of the first headword."""
    sentences, known, phrases = (
        db.arrays(own) for own in (db.query("thesaurus/sentence_sizes"), forms, terms)
    )
    # An edge stands before each sentence, and after the last. Hidden sentences are all edges.
    edges = np.zeros(sentences["sentence_id"].max(initial=0) + 2, np.int64)
    edges[sentences["sentence_id"] + 1] = sentences["size"] + 1
    edges = np.cumsum(edges)
    places = np.zeros(db.value("select coalesce(max(form_id), 0) + 1 from _forms"), np.int32)
    places[known["form_id"]] = np.arange(2, len(known["form_id"]) + 2)  # 0 is passed over
    laid_out = np.ones(edges[-1] + 1, np.int32)  # 1 is an edge
    for first in range(0, len(edges), _SENTENCES_AT_ONCE):
        span = {"first": first, "last": first + _SENTENCES_AT_ONCE - 1}
        own = db.arrays(db.query("thesaurus/token_places", tokens=tokens, **span))
        laid_out[edges.take(own["sentence_id"]) + own["position"]] = places.take(own["form_id"])

    named = np.concatenate([known["entry_id"][known["entry_id"] >= 0], phrases["entry_id"]])
    first_entry, last_entry = (named.min(), named.max()) if len(named) else (0, 0)
    entries = np.append([-1, -1], np.maximum(known["entry_id"] - first_entry, -1)).astype(np.int32)
    codes = np.append([_PASSED_OVER, _EDGE], 2 * known["text_id"] + known["is_content"])
    starts = np.zeros(last_entry - first_entry + 3, np.int64)
    term_uses = (
        phrases["entry_id"] - first_entry,
        edges.take(phrases["sentence_id"]) + phrases["last_position"],
        phrases["last_position"] - phrases["first_position"] + 1,
    )
    with deferring_ctrl_c():  # numba may be loading them
        _count_uses(laid_out, entries, term_uses[0], starts)
        np.cumsum(starts, out=starts)
        lasts = np.empty(starts[-1], np.uint32 if len(laid_out) < 2**32 else np.int64)
        sizes = np.ones(starts[-1], np.int8)
        _list_uses(laid_out, entries, codes.astype(np.int32), *term_uses, starts, lasts, sizes)
    text_count = int(known["text_id"].max(initial=0)) + 1
    return _Job(laid_out, starts[:-1], lasts, sizes, width, has_sides, text_count), first_entry


@compiled
def _count_uses(tokens: Array, entries: Array, term_entries: Array, starts: Array) -> None:
    """An entry's count goes two places on, so that `_list_uses` leaves its start in its own."""
    for form in tokens:
        starts[entries[form] + 2] += entries[form] >= 0
    for entry in term_entries:
        starts[entry + 2] += 1


@compiled
def _list_uses(
    tokens: Array,
    entries: Array,
    codes: Array,
    term_entries: Array,
    term_lasts: Array,
    term_sizes: Array,
    starts: Array,
    lasts: Array,
    sizes: Array,
) -> None:
    """Sort the uses by entry, and put each token's code in place of its form."""
    for at, form in enumerate(tokens):
        tokens[at] = codes[form]
        if entries[form] >= 0:
            lasts[starts[entries[form] + 1]] = at
            starts[entries[form] + 1] += 1
    for at, entry in enumerate(term_entries):
        lasts[starts[entry + 1]], sizes[starts[entry + 1]] = term_lasts[at], term_sizes[at]
        starts[entry + 1] += 1


def _count(span: tuple[int, int, int], job: _Job) -> dict[str, Any]:
    first, end, most = span
    found: dict[str, Array] = {
        "entry_id": np.empty(most, np.int32),
        "label_id": np.empty(most, np.int16),
        "text_id": np.empty(most, np.int32),
        "freq": np.empty(most, np.float64),
    }
    counts, seen = np.zeros(3 * job.text_count + 1, np.int32), np.empty(most + 2, np.int32)
    size = _count_around(first, end, *job, counts, seen, *found.values())
    return {name: column[:size] for name, column in found.items()}


@compiled
def _count_around(
    first: int,
    end: int,
    tokens: Array,
    starts: Array,
    lasts: Array,
    sizes: Array,
    width: int,
    has_sides: bool,
    text_count: int,
    counts: Array,
    seen: Array,
    entries: Array,
    labels: Array,
    texts: Array,
    freqs: Array,
) -> int:
    """`counts` has a stretch for each label, and a last place for what does not count."""
    size, nowhere = 0, 3 * text_count
    for entry in range(first, end):
        distinct, counts[nowhere] = 0, 1
        for use in range(starts[entry], starts[entry + 1]):
            last = np.int64(lasts[use])
            # An adverb may be a headword, but it has no place among the content words.
            reach = width * (tokens[last] & 1)
            for label in (AFTER, BEFORE):
                step, at = (1, last + 1) if label == BEFORE else (-1, last - sizes[use])
                while tokens[at] == _PASSED_OVER:
                    at += step
                if has_sides and tokens[at] != _EDGE:
                    seen[distinct] = key = label * text_count + (tokens[at] >> 1)
                    distinct += counts[key] == 0
                    counts[key] += 1
                left = reach
                while left and tokens[at] != _EDGE:
                    is_content = tokens[at] & 1
                    seen[distinct] = key = tokens[at] >> 1 if is_content else nowhere
                    distinct += counts[key] == 0
                    counts[key] += is_content
                    left -= is_content
                    at += step
        for key in seen[:distinct]:
            entries[size], freqs[size] = entry, counts[key]
            labels[size], texts[size] = divmod(key, text_count)
            counts[key] = 0
            size += 1
    return size
