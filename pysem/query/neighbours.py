"""Questions for a thesaurus."""

from pysem.errors import PysemError
from pysem.models import registry
from pysem.progress import log
from pysem.query import words
from pysem.store.database import Database
from pysem.store.session import Rows, stored


def similar(
    db: Database, typed: str, name: str | None, pos: str | None, among: list[str] | None, limit: int
) -> Rows:
    model = registry.use(db, "thesaurus", name)
    word = words.find(db, words.in_thesaurus(db, model), typed, pos)
    key = {"model": model.name, **word._asdict()}
    lists = stored("similar_words")
    if among is not None:
        among = words.with_lemmas(db, among, [word.pos])
        lists = lists if model.is_imported else db.query("query/all_neighbours", **key)
    found = db.rows("query/similar", lists=lists, **key, among=among, limit=limit)
    if not found.rows:
        log.info(f"{word.word!r} has no neighbours" + (" in the list" if among is not None else ""))
    listed = [word.word, *(row[1] for row in found.rows)]
    contexts = db.step("query/listed_contexts", model_id=model.id, pos=word.pos, words=listed)
    shared = dict(db.rows("query/shared_attributes", listed=contexts, word=word.word).rows)
    return Rows([*found.columns, "shared"], [(*row, shared.get(row[1], "")) for row in found.rows])


def diff(
    db: Database, first: str, second: str, name: str | None, pos: str | None, limit: int
) -> Rows:
    model = registry.use(db, "thesaurus", name)
    if model.is_imported:
        raise PysemError(f"{model.name} is imported, so it has no attributes to compare")
    vocabulary = words.in_thesaurus(db, model)
    pos = pos or db.rows("query/common_pos", id=model.id, one=first, two=second).rows[0][0]
    word = words.find(db, vocabulary, first, pos)
    other = words.find(db, vocabulary, second, word.pos)
    if word == other:
        raise PysemError(f"both words are {word.word!r}; give two different ones")
    return db.rows("query/diff", model_id=model.id, **word._asdict(), other=other.word, limit=limit)


def compare(db: Database, typed: str, first: str, second: str, pos: str | None, limit: int) -> Rows:
    one, two = (registry.use(db, "thesaurus", name) for name in (first, second))
    if one.id == two.id:
        raise PysemError(f"both models are {first!r}; give two different ones")
    word = words.find(db, words.in_thesaurus(db, one), typed, pos)
    words.find(db, words.in_thesaurus(db, two), *word)
    return db.rows("query/compare", model=one.name, other=two.name, **word._asdict(), limit=limit)
