"""One change to the corpus, with all that must follow from it, as one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager

from pysem import progress
from pysem.corpus import counting, metadata
from pysem.models import forgetting
from pysem.store.database import Database

_SIZE = "select sum(freq) from _words"


@contextmanager
def changing(db: Database, reparses: bool = False) -> Iterator[None]:
    """The block adds and deletes documents. What it changed is found by comparing sums."""
    with db.transaction():
        earlier, size = counting.begin(db), db.value(_SIZE)
        [before] = db.rows("corpus/state").dicts()
        yield
        db.replace("_copies", db.query("corpus/copies"))
        [after] = db.rows("corpus/state").dicts()
        changed = {name for name in before if reparses or before[name] != after[name]}
        if "stored" in changed:
            progress.status("counting")
            lost = counting.follow(db, earlier, is_all_new=reparses)
            metadata.refresh_view(db)
            # Words are lost with their text, and also when new text settles another lemma.
            forgetting.forget_lost_words(db, lost)
        if "texts" in changed or size != db.value(_SIZE):
            db.execute("update _models set is_current = false")
        elif "described" in changed:
            db.execute("update _models set is_current = false where is_partial")
        unused = "digest not in (select coalesce(options ->> 'lemmas', '') from _inputs)"
        db.execute(f"delete from _corrections where {unused}")
