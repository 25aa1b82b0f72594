"""Take documents out of the corpus."""

from pathlib import Path

from pysem.corpus import scope
from pysem.errors import PysemError
from pysem.store.database import Database


def remove_documents(db: Database, paths: list[str], where: str | None) -> int:
    """Remove the documents from these files or folders, or that match; with both, those in both."""
    with db.transaction():
        db.execute("create temp table doomed as select document_id from _documents limit 0")
        for path in paths:
            found = db.rows("corpus/doom_path", given=path, path=str(Path(path).resolve()))
            if not found.rows[0][0]:
                raise PysemError(f"no document comes from {path}; the view `documents` lists them")
        if where:
            scope.choose_documents(db, where)
            if paths:
                db.execute("delete from doomed where document_id not in (from chosen_documents)")
            else:
                db.execute("insert into doomed from chosen_documents")
        count = db.value("select count(distinct document_id) from doomed")
        if not count:
            raise PysemError(f"no document from there matches --where {where!r}")
        db.run("corpus/forget")
        scope.recount(db)
    return int(count)


def forget_sources(db: Database, source_ids: list[int]) -> None:
    if source_ids:
        db.run("corpus/doom_sources", source_ids=source_ids)
        db.run("corpus/forget")
