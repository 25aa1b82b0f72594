"""Build a thesaurus: weigh each word's contexts, and find its neighbours."""

import itertools
import time
from dataclasses import asdict
from typing import Any

import numpy as np

from pysem import progress
from pysem.corpus.scope import HeldOut, scope
from pysem.models import registry
from pysem.models.presets import ThesaurusSettings
from pysem.models.thesaurus.contexts import Contexts, count_contexts
from pysem.models.thesaurus.lists import Compounds, Lists, Sparse
from pysem.models.thesaurus.pruning import PrunedSearch
from pysem.models.thesaurus.search import Search, memory_needed
from pysem.models.thesaurus.storing import finish, store_entries, store_neighbours
from pysem.parsing.batch import Array
from pysem.store.database import Database
from pysem.store.session import Relation

_CELLS_AT_ONCE = 2_000_000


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
        headwords = contexts.headwords
        _weigh(db, model_id, contexts, settings)
        del contexts  # the counts make room for the search
        progress.status(f"{name}: finding neighbours")
        started = time.perf_counter()
        facts |= _find_neighbours(db, model_id, headwords, settings)
        progress.log.debug(f"{name}_search: done ({time.perf_counter() - started:.1f} s)")
        finish(db, model_id)
    return facts


def _weigh(db: Database, model_id: int, contexts: Contexts, settings: ThesaurusSettings) -> None:
    """Store the attributes and the contexts."""
    headwords, counts, labels, texts = contexts
    totals = db.step("thesaurus/word_totals", headwords=headwords, counts=counts)
    counted = {"counts": counts, "word_totals": totals, "weight": settings.weight}
    attributes = db.step(
        "thesaurus/attributes", **counted, labels=labels, min_sharing=settings.min_sharing
    )
    named = db.query("thesaurus/named_attributes", attributes=attributes, texts=texts, id=model_id)
    db.insert("_attributes", named)
    # In parts, each of which is sorted in memory, and outweighs the reading of the attributes.
    size = max(_CELLS_AT_ONCE, 2 * db.count(attributes))
    for pos_id, first, last in db.rows(
        "thesaurus/entry_ranges", word_totals=totals, size=size
    ).rows:
        part = {"pos_id": pos_id, "first": first, "last": last}
        db.insert(
            "_contexts", db.query("thesaurus/weights", **counted, **part, attributes=attributes)
        )


def _find_neighbours(
    db: Database, model_id: int, headwords: Relation, settings: ThesaurusSettings
) -> dict[str, Any]:
    facts: dict[str, Any] = {"words": db.count(headwords), "search": "exact"}
    for first, last in db.rows("thesaurus/spans", headwords=headwords).rows:
        is_large = 0 < settings.prune_from <= last - first
        prunes = settings.search == "pruned" or (settings.search == "auto" and is_large)
        compounds = _compounds(db, headwords, first, last, settings.compound_factor)
        cells = db.count(db.query("thesaurus/matrix", first=first, last=last))
        need = memory_needed(last - first + 1, cells, settings.neighbours, prunes)
        with db.memory.reserving("the search for neighbours", *need) as compute:
            rows, masses = _matrix(db, first, last)
            search = (PrunedSearch if prunes else Search)(rows, masses, compute)
            scales = np.ones(len(masses))
            if settings.hub_neighbours:
                scales = _hub_scales(search.best(settings.hub_neighbours), settings.hub_power)
            lists = search.best(settings.neighbours, scales, compounds)
            if isinstance(search, PrunedSearch):
                recall = min(search.recall, facts.get("recall_at_10", 1))
                facts |= {"search": "pruned", "recall_at_10": round(recall, 4)}
            del search, rows
        store_neighbours(db, first, lists)
        entries = np.arange(first, last + 1)
        store_entries(db, model_id, headwords, entry_id=entries, mass=masses, scale=scales)
    return facts


def _matrix(db: Database, first: int, last: int) -> tuple[Sparse, Array]:
    """The weights of the entries from `first` to `last`, and the mass of each."""

    def cells(row: int, end: int) -> Relation:
        return db.query("thesaurus/matrix", first=first + row, last=first + end - 1)

    sizes, masses = np.zeros(last - first + 1, np.int64), np.zeros(last - first + 1)
    found = db.arrays(db.query("thesaurus/matrix_rows", matrix=cells(0, len(sizes))))
    sizes[found["entry_id"] - first] = found["size"]
    highest = int(found["highest"].max(initial=0))
    lowest = int(found["lowest"].min(initial=highest))
    factors = db.arrays(db.query("thesaurus/factors", first=lowest, last=highest))["factor"]

    starts = np.append(0, np.cumsum(sizes))
    columns, weights = np.empty(starts[-1], np.int32), np.empty(starts[-1], np.float32)
    edges = np.flatnonzero(np.diff(starts[:-1] // _CELLS_AT_ONCE, prepend=-1)).tolist()
    for row, end in itertools.pairwise([*edges, len(sizes)]):
        found, span = db.arrays(cells(row, end)), slice(starts[row], starts[end])
        columns[span] = found["attribute_id"] - lowest
        weights[span] = found["strength"] * factors.take(columns[span])
        filled = row + np.flatnonzero(sizes[row:end])
        masses[filled] = np.add.reduceat(weights[span], starts[filled] - starts[row], dtype=float)
    return (starts, columns, weights), masses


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
