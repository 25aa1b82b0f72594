"""Build a thesaurus: count contexts, weigh them, and find each word's neighbours."""

import time
from dataclasses import asdict
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from pysem import models, progress
from pysem.corpus.scope import HeldOut, use_corpus
from pysem.errors import TooLittleData
from pysem.evaluation.golds import judge
from pysem.settings import EXACT_WORDS, ThesaurusSettings
from pysem.store.database import Database
from pysem.thesaurus import lexicon
from pysem.thesaurus.kernel import Array
from pysem.thesaurus.pruning import PrunedSearch
from pysem.thesaurus.search import CELLS_AT_ONCE, Lists, RowWriter, Search

HUB_NEIGHBOURS = 30
HUB_POWER = 0.75
_CENTRES_AT_ONCE = 8_000_000


def build_thesaurus(
    db: Database, name: str, settings: ThesaurusSettings, hold_out: HeldOut = None
) -> dict[str, Any]:
    """Within a transaction. Returns the facts of the build."""
    with models.replacing(db, name, "thesaurus", asdict(settings)) as (model_id, facts):
        use_corpus(db, settings.where, hold_out)
        progress.status(f"{name}: counting contexts...")
        _count_contexts(db, settings)
        least_words = 2 if settings.preset == "combined" else 1
        db.run(
            "thesaurus/weights", model_id=model_id, weight=settings.weight, min_words=least_words
        )
        progress.status(f"{name}: finding neighbours...")
        started = time.perf_counter()
        with db.leaving_memory():
            facts |= _find_neighbours(db, model_id, settings)
        progress.log.debug(f"{name}_search: done ({time.perf_counter() - started:.1f} s)")
        judge(db, model_id)
    return facts


def choose_headwords(db: Database, min_freq: int) -> None:
    """Number the words in `candidates`."""
    db.run("thesaurus/headwords")
    if not db.value("select count(*) from headwords"):
        if not db.value("select count(*) from _documents"):
            raise TooLittleData("the corpus is empty: add text with `pysem add`")
        raise TooLittleData(f"no word is seen {min_freq} times: add text, or lower --min-freq")


def store_neighbours(db: Database, first_entry: int, lists: Lists) -> None:
    words, places = np.nonzero(lists.others >= 0)
    columns = {
        "entry_id": words + first_entry,
        "rank": places + 1,
        "neighbour_id": lists.others[words, places] + first_entry,
        "score": lists.scores[words, places],
    }
    db.append("_neighbours", columns)


def _count_contexts(db: Database, settings: ThesaurusSettings) -> None:
    wanted = {"pos": list(settings.pos), "min_freq": settings.min_freq}
    db.run("thesaurus/tagged_words", **wanted)
    if settings.preset == "window":
        forms = [form for (form,) in db.rows("thesaurus/window_forms").rows]
        if not forms and db.value("select count(*) from _imported"):
            raise TooLittleData("the preset window needs running text; the corpus has only triples")
        with db.lend(readings=lexicon.readings(db, forms)):
            db.run("thesaurus/window_words", **wanted)
    elif settings.preset == "combined":
        db.run("thesaurus/terms", **wanted)
    choose_headwords(db, settings.min_freq)
    db.run(f"thesaurus/{settings.preset}", spelling=settings.spelling)
    if settings.window:
        parts = db.value("select count(*) from centres") // _CENTRES_AT_ONCE + 1
        for part in range(parts):
            db.run("thesaurus/near", width=settings.window, part=part, parts=parts)


def _find_neighbours(db: Database, model_id: int, settings: ThesaurusSettings) -> dict[str, Any]:
    words = db.execute("select entry_id, mass from masses order by entry_id").fetchnumpy()
    entries, masses = words["entry_id"], np.asarray(words["mass"])
    scales = np.ones(len(entries))
    facts: dict[str, Any] = {"words": len(entries), "search": "exact"}
    spans = db.select("select min(entry_id), max(entry_id) from masses group by pos order by 1")
    for first, last in spans.rows:
        span = slice(first - entries[0], last - entries[0] + 1)
        gains = settings.preset == "combined" and last - first >= EXACT_WORDS
        prunes = settings.search == "pruned" or (settings.search == "auto" and gains)
        search = (PrunedSearch if prunes else Search)(
            _matrix(db, first, last), masses[span], db.compute
        )
        if settings.preset == "combined":
            scales[span] = _hub_scales(search.best(HUB_NEIGHBOURS))
        lists = search.best(settings.neighbours, scales[span])
        store_neighbours(db, first, lists)
        if isinstance(search, PrunedSearch):
            recall = min(search.recall, facts.get("recall_at_10", 1))
            facts |= {"search": "pruned", "recall_at_10": round(recall, 4)}
        del search
    with db.lend(measured={"entry_id": entries, "mass": masses, "scale": scales}):
        db.run("thesaurus/store_entries", model_id=model_id)
    return facts


def _matrix(db: Database, first: int, last: int) -> Any:
    """The weights of the entries from `first` to `last`."""
    [(cells, lowest, width)] = db.rows("thesaurus/matrix_size", first=first, last=last).rows
    writer = RowWriter(last - first + 1, cells)
    for rows in np.array_split(
        np.arange(first, last + 1, dtype=np.int32), cells // CELLS_AT_ONCE + 1
    ):
        if len(rows):
            found = db.run("thesaurus/matrix", first=int(rows[0]), last=int(rows[-1])).fetchnumpy()
            starts = np.searchsorted(found["entry_id"], np.append(rows, rows[-1] + 1))
            columns = found["attribute_id"] - lowest
            writer.add(csr_array((found["weight"], columns, starts), (len(rows), width)))
    return writer.matrix(width)


def _hub_scales(nearest: Lists) -> Array:
    """A word that is close to many others says less by being close to one more."""
    mean = nearest.scores.sum(axis=1) / np.maximum((nearest.others >= 0).sum(axis=1), 1)
    return np.where(mean > 0, mean, 1) ** -HUB_POWER
