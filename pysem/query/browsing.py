"""What the workbench asks beside the questions that have commands."""

from contextlib import suppress
from typing import Any

from pysem.errors import PysemError
from pysem.models import registry
from pysem.query import hits, preferences, words
from pysem.store.database import Database
from pysem.store.session import Relation, Rows
from pysem.store.sqlfiles import quoted

MOST_KEYS = 30
CLASSES, RELATIONS = 5, 3  # of a predicate


def overview(db: Database) -> dict[str, Any]:
    """What the corpus is, and how good its models are."""
    models = [
        {"model": own.name, "kind": own.kind, "is_current": own.is_current}
        | {
            "where": own.settings.get("where"),
            "size": own.facts.get("words") or own.facts.get("pairs"),
        }
        for own in registry.every(db)
    ]
    columns = db.select("describe document_details").rows[2 : 2 + MOST_KEYS]
    return {
        "title": db.path.stem,
        "size": db.rows("browsing/size").dicts()[0],
        "sources": db.rows("browsing/sources").dicts(),
        "keys": [_key(db, name, kind) for name, kind, *_ in columns],
        "commonest": db.rows("browsing/commonest").dicts(),
        "models": models,
        "rates": db.rows("browsing/rates").dicts(),
        "results": db.select("from results order by task, dataset, value desc").dicts(),
    }


def _key(db: Database, name: str, kind: str) -> dict[str, Any]:
    values = Relation(f"(select {quoted(name)} as value from document_details)")
    [facts] = db.rows("browsing/key", given=values).dicts()
    return {"key": name, "is_ordered": kind not in ("VARCHAR", "BOOLEAN"), **facts}


def entries(db: Database, typed: str, pos: str | None) -> Rows:
    """The word that is meant, and then the others that it could be. None for another query."""
    found = Rows(["word", "pos", "freq"], [])
    query = words.spelling(typed)
    if not hits.is_word(query):
        return found
    with suppress(PysemError):
        word = words.find(db, words.in_corpus(db, " " in query), query, pos, explains=False)
        own = db.rows("browsing/entries", **word._asdict(), typed=query.lower())
        # The parser may take `look at` for a phrasal verb once, but it is mostly a phrase.
        is_phrase = " " in query and word.pos == "verb" and not pos
        if is_phrase and db.count(hits.hits(db, hits.Search(query))) > 3 * own.rows[0][2]:
            return found
        return own
    hits.hits(db, hits.Search(query, pos))  # says why, unless the text has it in some other way
    return found


def classes(db: Database, predicate: str, model: str | None) -> Rows:
    found = preferences.prefers(db, predicate, None, model, CLASSES, RELATIONS)
    return found._replace(totals={"parents": parents(db, [r["concept"] for r in found.dicts()])})


def parents(db: Database, concepts: list[str]) -> dict[str, list[str]]:
    """One parent, with its words, for each of the concepts and all above them."""
    found = db.rows("browsing/parents", concepts=concepts or [""]).rows
    return {concept: above for concept, *above in found}
