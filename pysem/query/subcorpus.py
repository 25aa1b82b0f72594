"""The part of the corpus that a question is about."""

from typing import NamedTuple

from pysem.corpus import filters, metadata, scope
from pysem.store.database import Database
from pysem.store.session import Relation, stored


class Subcorpus(NamedTuple):
    db: Database
    chosen: Relation  # the documents
    sentences: Relation
    is_whole: bool

    def only(self, items: Relation) -> Relation:
        """Those of the rows whose sentences it has."""
        if self.is_whole:
            return self.db.query("corpus/visible", items=items, hidden=stored("_repeats"))
        return self.db.query("search/within", items=items, sentences=self.sentences)

    @property
    def forms(self) -> Relation:
        """The rows of `_forms`, with the counts of this part."""
        if self.is_whole:
            return stored("_forms")
        return self.db.query("search/form_counts", tokens=self.only(stored("_tokens")))

    def has_key(self, key: str) -> bool:
        return bool(self.db.value("select count(*) from _metadata_keys where key = lower(?)", key))

    def column(self, key: str) -> str:
        return filters.column(self.db, key)[0]

    def totals(self, total: int) -> dict[str, float]:
        """A count of hits, with its rate in this part's tokens."""
        [(size,)] = self.db.rows("search/size", sentences=self.sentences).rows
        return {"total": total, "per_million": 1e6 * total / max(size, 1)}


def subcorpus(db: Database, where: metadata.Where | None) -> Subcorpus:
    if not where:
        return Subcorpus(db, stored("_documents"), db.query("search/every_sentence"), True)
    chosen = scope.choose(db, where)
    counted = db.query("corpus/originals", chosen=chosen)
    return Subcorpus(db, chosen, db.query("search/sentences", counted=counted), False)
