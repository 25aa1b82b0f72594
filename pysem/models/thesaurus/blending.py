"""Join a corpus's thesaurus with the shipped vectors. The search indexes formulas/blend.sql."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from typing import Any, NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from pysem import progress, workers
from pysem.corpus.scope import HeldOut, scope
from pysem.errors import TooLittleData
from pysem.models import registry
from pysem.models.presets import COMBINED, ThesaurusSettings, restore
from pysem.models.thesaurus.contexts import number_headwords
from pysem.models.thesaurus.lists import Lists, empty_lists, offer
from pysem.models.thesaurus.storing import finish, store_entries, store_neighbours
from pysem.models.vectors import WordVectors
from pysem.parsing.batch import Array
from pysem.simd import compiled
from pysem.store import arrow
from pysem.store.database import Database

Build = Callable[[Database, str, ThesaurusSettings, HeldOut], object]
LEAST_OFFERED = 1000
_WORDS_AT_ONCE = 128
_SCRATCH = " the corpus's part"  # the name of a model that lasts only for the build


class _Words(NamedTuple):
    """Of one part of speech, numbered from 0. `columns` is -1 unless one is in `offered`."""

    lengths: Array
    trusts: Array
    sole_trusts: Array
    offered: Array  # those with a vector that may be neighbours
    columns: Array
    starts: Array  # of each word's list in the corpus
    others: Array
    scores: Array


def build_blend(
    db: Database, name: str, settings: ThesaurusSettings, hold_out: HeldOut, build: Build
) -> dict[str, Any]:
    """Within a transaction. `build` makes the corpus's part, unless the file has it."""
    with (
        _corpus_part(db, settings, hold_out, build) as base_id,
        registry.replacing(db, name, settings.kind, asdict(settings)) as (model_id, facts),
    ):
        progress.status(f"{name}: blending")
        shipped, counts = WordVectors(db), scope(db, settings.where, hold_out).words
        words = db.query(
            "blending/words",
            tagged=db.query("thesaurus/tagged_words", word_counts=counts, pos=list(settings.pos)),
            vector_words=shipped.words,
            base_id=base_id,
            least_offered=LEAST_OFFERED,
        )
        headwords = number_headwords(db, words, 1)
        trusts = db.step(
            "blending/trusts",
            headwords=headwords,
            half_trust_at=settings.half_trust_at,
            corpus_weight=settings.corpus_weight,
        )
        scores = db.step("blending/corpus_scores", headwords=headwords, base_id=base_id)
        own, listed = db.arrays(trusts), db.arrays(scores)
        vectors, has_vector = shipped.whole_numbers(own["vector_row"]), own["vector_row"] >= 0
        stored = {
            "entry_id": own["entry_id"][has_vector],
            "vector": arrow.rows(vectors[has_vector]),
        }
        ones = np.ones(len(vectors))
        store_entries(db, model_id, headwords, entry_id=own["entry_id"], mass=0 * ones, scale=ones)
        db.insert("_corpus_scores", scores)
        db.insert(
            "_blended_words",
            db.query("blending/stored_words", trusts=trusts, vectors=db.given(stored)),
        )
        for first, last in db.rows("thesaurus/spans", headwords=headwords).rows:
            span = slice(first - own["entry_id"][0], last - own["entry_id"][0] + 1)
            part = _words({key: own[key][span] for key in own}, vectors[span], listed)
            lists, shares = _search(db, part, vectors[span], settings.neighbours)
            store_neighbours(db, first, lists, corpus_share=shares)
        finish(db, model_id)
        facts |= {"words": len(vectors), "search": "exact"}
    return facts


@contextmanager
def _corpus_part(
    db: Database, settings: ThesaurusSettings, hold_out: HeldOut, build: Build
) -> Iterator[int | None]:
    """The id of a model with the same settings that learns from the corpus alone."""
    differing = ("preset", "standing", "neighbours", "corpus_weight", "half_trust_at")
    wanted = replace(settings, **{name: getattr(COMBINED, name) for name in differing})
    for model in registry.every(db, "thesaurus"):
        is_usable = model.is_current and not (hold_out or model.is_imported)
        if is_usable and model.built_at and restore(model.settings) == wanted:
            yield model.id
            return
    with suppress(TooLittleData):
        build(db, _SCRATCH, wanted, hold_out)
    model_id = db.value("select model_id from _models where model = ?", _SCRATCH)
    yield model_id
    if model_id:
        registry.delete(db, model_id)


def _words(own: dict[str, Array], vectors: Array, listed: dict[str, Array]) -> _Words:
    ids = own["entry_id"]
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors).astype(float))
    offered, columns = np.flatnonzero(own["is_offered"] & (lengths > 0)), np.full(len(ids), -1)
    columns[offered] = np.arange(len(offered))
    starts = np.searchsorted(listed["entry_id"], np.append(ids, ids[-1] + 1))
    lists = (starts, listed["other_id"] - ids[0], listed["score"] / 1000)
    return _Words(lengths, own["trust"], own["sole_trust"], offered, columns, *lists)


def _search(db: Database, words: _Words, vectors: Array, count: int) -> tuple[Lists, Array]:
    """With the corpus's share of each score, in hundredths."""
    job = (words, vectors, np.ascontiguousarray(vectors[words.offered].T), count)
    parts = np.array_split(np.arange(len(vectors)), len(vectors) // _WORDS_AT_ONCE + 1)
    with threadpool_limits(1), workers.pool(_search_part, job, db.compute.locally()) as pool:
        scores, others, shares = map(np.concatenate, zip(*pool.map(parts), strict=True))
    return Lists(scores, others), shares


def _search_part(rows: Array, job: tuple[_Words, Array, Array, int]) -> tuple[Array, Array, Array]:
    words, vectors, offered, count = job
    shape, has_vector = (len(rows), count), words.lengths[rows] > 0
    found = *empty_lists(*shape), np.zeros(shape, np.int8)
    products = vectors[rows[has_vector]] @ offered
    scratch = np.zeros(len(vectors))
    _blend(rows, np.cumsum(has_vector) - 1, products, words, scratch, *found)
    return found


@compiled
def _blend(
    rows: Array,
    places: Array,
    products: Array,
    words: _Words,
    from_corpus: Array,
    scores: Array,
    names: Array,
    shares: Array,
) -> None:
    """`products` has a row, at its place, for each word with a vector. `from_corpus` is zeros."""
    for row, word in enumerate(rows):
        length, floor = words.lengths[word], 0.0
        for at in range(words.starts[word], words.starts[word + 1]):
            other = words.others[at]
            if length and words.columns[other] >= 0:
                from_corpus[other] = min(words.trusts[word], words.trusts[other]) * words.scores[at]
            else:
                trust = min(words.sole_trusts[word], words.sole_trusts[other])
                from_corpus[other] = trust * words.scores[at]
                floor = offer(scores, names, row, from_corpus[other], other)
        for column in range(len(words.offered) if length else 0):
            other, product = words.offered[column], products[places[row], column]
            is_near = from_corpus[other] or product > floor * length * words.lengths[other]
            if is_near and other != word:
                cosine = product / (length * words.lengths[other])
                trust = min(words.trusts[word], words.trusts[other])
                floor = offer(scores, names, row, from_corpus[other] + (1 - trust) * cosine, other)
        for at, other in enumerate(names[row]):
            if other >= 0:
                shares[row, at] = int(100 * min(from_corpus[other] / scores[row, at], 1) + 0.5)
        for at in range(words.starts[word], words.starts[word + 1]):
            from_corpus[words.others[at]] = 0
