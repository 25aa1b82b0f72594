"""Take documents out of the corpus."""

from pathlib import Path

from pysem.corpus import scope
from pysem.corpus.sources import Plan, exists
from pysem.errors import PysemError
from pysem.store.database import Database


def remove_documents(db: Database, places: list[str], where: str | None) -> int:
    """Remove the documents from these files or folders, or that match; with both, those in both."""
    plan, paths, sources = Plan(db), [], []
    for place in places:
        whole = Path(place).resolve()
        found = [path for path in plan.paths if Path(path).is_relative_to(whole)]
        # What has no path of its own: a table's row, or what came through stdin or from Python.
        named = [] if found else db.rows("corpus/named", given=place, path=str(whole)).rows
        if not place.strip() or not (found or named):
            raise PysemError(f"no document comes from {place!r}; the view `documents` lists them")
        paths += found
        sources += [source for (source,) in named]
    with db.transaction():
        if where:
            scope.choose_documents(db, where)
            ids = [plan.paths[path] for path in paths]
            db.run("corpus/doom_chosen", anywhere=not places, source_ids=ids, sources=sources)
        else:
            # A path that has gone still names the documents of the file that moved from it.
            moved = {plan.paths[path] for path in paths if not exists(path)}
            plan.vacate([*paths, *(path for path, at in plan.paths.items() if at in moved)])
            plan.store(db)
            db.run("corpus/doom_named", sources=sources)
        count = db.value("select count(distinct document_id) from doomed")
        if where and not count:
            raise PysemError(f"no document from there matches --where {where!r}")
        db.run("corpus/forget")
        if count:
            scope.recount(db)
    return int(count)
