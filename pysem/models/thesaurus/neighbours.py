"""Build a thesaurus: weigh each word's contexts, and find its neighbours."""

import time
from dataclasses import asdict
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from pysem import progress
from pysem.corpus.scope import HeldOut, scope
from pysem.models import registry
from pysem.models.presets import ThesaurusSettings
from pysem.models.thesaurus.contexts import Contexts, count_contexts
from pysem.models.thesaurus.kernel import Array, Compounds
from pysem.models.thesaurus.pruning import PrunedSearch
from pysem.models.thesaurus.search import CELLS_AT_ONCE, Lists, RowWriter, Search
from pysem.models.thesaurus.storing import finish, store_entries, store_neighbours
from pysem.store.database import Database
from pysem.store.session import Relation


def build_thesaurus(
    db: Database, name: str, settings: ThesaurusSettings, hold_out: HeldOut = None
) -> dict[str, Any]:
    """Within a transaction. Returns the facts of the build."""
    if settings.corpus_weight < 1:
        from pysem.models.thesaurus.blending import build_blend

        return build_blend(db, name, settings, hold_out, build_thesaurus)
    with registry.replacing(db, name, settings.kind, asdict(settings)) as (model_id, facts):
        progress.status(f"{name}: counting contexts")
        contexts = count_contexts(db, scope(db, settings.where, hold_out), settings)
        headwords, weights = contexts.headwords, _weigh(db, model_id, contexts, settings)
        del contexts  # the counts make room for the search
        progress.status(f"{name}: finding neighbours")
        started = time.perf_counter()
        with db.leaving_memory():
            facts |= _find_neighbours(db, model_id, headwords, weights, settings)
        progress.log.debug(f"{name}_search: done ({time.perf_counter() - started:.1f} s)")
        finish(db, model_id)
    return facts


def _weigh(
    db: Database, model_id: int, contexts: Contexts, settings: ThesaurusSettings
) -> Relation:
    """Store the attributes and the contexts. Returns the contexts with their weights."""
    headwords, counts, labels, texts = contexts
    totals = db.step("thesaurus/word_totals", headwords=headwords, counts=counts)
    counted = {"counts": counts, "word_totals": totals, "weight": settings.weight}
    attributes = db.step(
        "thesaurus/attributes", **counted, labels=labels, min_sharing=settings.min_sharing
    )
    named = db.query("thesaurus/named_attributes", attributes=attributes, texts=texts, id=model_id)
    db.insert("_attributes", named)
    weights = db.step("thesaurus/weights", **counted, attributes=attributes)
    db.insert("_contexts", db.query("thesaurus/contexts", weights=weights))
    return weights


def _find_neighbours(
    db: Database, model_id: int, headwords: Relation, weights: Relation, settings: ThesaurusSettings
) -> dict[str, Any]:
    words = db.arrays(db.query("thesaurus/masses", headwords=headwords, weights=weights))
    entries, masses = words["entry_id"], np.asarray(words["mass"])
    scales = np.ones(len(entries))
    facts: dict[str, Any] = {"words": len(entries), "search": "exact"}
    for first, last in db.rows("thesaurus/spans", headwords=headwords).rows:
        span = slice(first - entries[0], last - entries[0] + 1)
        is_large = 0 < settings.prune_from <= last - first
        prunes = settings.search == "pruned" or (settings.search == "auto" and is_large)
        search = (PrunedSearch if prunes else Search)(
            _matrix(db, weights, first, last), masses[span], db.compute
        )
        if settings.hub_neighbours:
            scales[span] = _hub_scales(search.best(settings.hub_neighbours), settings.hub_power)
        compounds = _compounds(db, headwords, first, last, settings.compound_factor)
        store_neighbours(db, first, search.best(settings.neighbours, scales[span], compounds))
        if isinstance(search, PrunedSearch):
            recall = min(search.recall, facts.get("recall_at_10", 1))
            facts |= {"search": "pruned", "recall_at_10": round(recall, 4)}
        del search
    store_entries(db, model_id, headwords, entry_id=entries, mass=masses, scale=scales)
    return facts


def _matrix(db: Database, weights: Relation, first: int, last: int) -> Any:
    """The weights of the entries from `first` to `last`."""

    def cells(first: int, last: int) -> Relation:
        return db.query("thesaurus/matrix", weights=weights, first=first, last=last)

    [(size, lowest, width)] = db.rows("thesaurus/matrix_size", matrix=cells(first, last)).rows
    writer = RowWriter(last - first + 1, size)
    entries = np.arange(first, last + 1, dtype=np.int32)
    for rows in filter(len, np.array_split(entries, size // CELLS_AT_ONCE + 1)):
        found = db.arrays(cells(int(rows[0]), int(rows[-1])))
        starts = np.searchsorted(found["entry_id"], np.append(rows, rows[-1] + 1))
        columns = found["attribute_id"] - lowest
        writer.add(csr_array((found["weight"], columns, starts), (len(rows), width)))
    return writer.matrix(width)


def _compounds(
    db: Database, headwords: Relation, first: int, last: int, factor: float
) -> Compounds:
    found = db.arrays(db.query("thesaurus/parts", headwords=headwords, first=first, last=last))
    parts = np.full((last - first + 1, found["place"].max(initial=-1) + 1), -1, np.int32)
    parts[found["entry_id"] - first, found["place"]] = found["part_id"] - first
    return Compounds(parts, float(factor))


def _hub_scales(nearest: Lists, power: float) -> Array:
    """A word that is close to many others says less by being close to one more."""
    mean = nearest.scores.sum(axis=1) / np.maximum((nearest.others >= 0).sum(axis=1), 1)
    return np.where(mean > 0, mean, 1) ** -power
