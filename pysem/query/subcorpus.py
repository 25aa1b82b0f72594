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

    def size(self) -> int:
        """In tokens."""
        return int(self.db.rows("search/size", sentences=self.sentences).rows[0][0])


def subcorpus(db: Database, where: metadata.Where | None) -> Subcorpus:
    chosen = scope.choose(db, where) if where else stored("_documents")
    if not where:
        return Subcorpus(db, chosen, db.query("search/every_sentence"), True)
    counted = db.query("corpus/originals", chosen=chosen)
    return Subcorpus(db, chosen, db.query("search/sentences", counted=counted), False)
