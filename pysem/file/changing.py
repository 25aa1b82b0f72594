"""One change to the corpus, with all that must follow from it, as one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager

from pysem import progress
from pysem.corpus import metadata, scope
from pysem.models import forgetting
from pysem.store.database import Database

_SIZE = "select sum(freq) from _words"


@contextmanager
def changing(db: Database, reparses: bool = False) -> Iterator[None]:
    """The block adds and deletes documents. What it changed is found by comparing sums."""
    with db.transaction():
        last = db.value("select coalesce(max(document_id), 0) from _documents")
        [before], size = db.rows("corpus/state", last_document=last).dicts(), db.value(_SIZE)
        yield
        db.replace("_copies", db.query("corpus/copies"))
        [after] = db.rows("corpus/state", last_document=last).dicts()
        changed = {name for name in before if reparses or before[name] != after[name]}
        if "stored" in changed:
            progress.status("counting")
            scope.recount(db)
            metadata.refresh_view(db)
        if "texts" in changed or size != db.value(_SIZE):
            db.execute("update _models set is_current = false")
        elif "described" in changed:
            db.execute("update _models set is_current = false where is_partial")
        # Words are lost with their text, and also when new text settles another lemma.
        if changed & {"earlier_documents", "texts"}:
            forgetting.forget_lost_words(db)
        unused = "digest not in (select coalesce(options ->> 'lemmas', '') from _inputs)"
        db.execute(f"delete from _corrections where {unused}")
