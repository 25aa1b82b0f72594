"""Questions for a thesaurus."""

from pysem import models
from pysem.errors import PysemError
from pysem.lookup import words
from pysem.progress import log
from pysem.store.database import Database
from pysem.store.session import Rows


def similar(
    db: Database, typed: str, name: str | None, pos: str | None, among: list[str] | None, limit: int
) -> Rows:
    model = models.find(db, "thesaurus", name)
    word = words.find(db, words.in_thesaurus(model), typed, pos)
    key = {"model": model.name, **word._asdict()}
    if among is not None:
        among = words.with_lemmas(db, among, [word.pos])
        if model.preset != "imported":
            db.run("lookup/similar_among", **key)
            db.shadow("lookup/similar_words")
    found = db.rows("lookup/similar", **key, among=among, limit=limit)
    if not found.rows:
        log.info(f"{word.word!r} has no neighbours" + (" in the list" if among is not None else ""))
    listed = [word.word, *(row[1] for row in found.rows)]
    shared = dict(db.rows("lookup/shared_attributes", **key, model_id=model.id, words=listed).rows)
    return Rows([*found.columns, "shared"], [(*row, shared.get(row[1], "")) for row in found.rows])


def diff(
    db: Database, first: str, second: str, name: str | None, pos: str | None, limit: int
) -> Rows:
    model = models.find(db, "thesaurus", name)
    if model.preset == "imported":
        raise PysemError(f"{model.name} is imported, so it has no attributes to compare")
    vocabulary = words.in_thesaurus(model)
    pos = pos or db.rows("lookup/common_pos", id=model.id, one=first, two=second).rows[0][0]
    word = words.find(db, vocabulary, first, pos)
    other = words.find(db, vocabulary, second, word.pos)
    if word == other:
        raise PysemError(f"both words are {word.word!r}; give two different ones")
    query = "select scale from _entries where model_id = ? and word = ? and pos = ?"
    scale = db.value(query, model.id, *other)
    key = {"model": model.name, **word._asdict(), "other": other.word}
    return db.rows("lookup/diff", **key, scale=scale, limit=limit)


def compare(db: Database, typed: str, first: str, second: str, pos: str | None, limit: int) -> Rows:
    one, two = (models.find(db, "thesaurus", name) for name in (first, second))
    if one.id == two.id:
        raise PysemError(f"both models are {first!r}; give two different ones")
    word = words.find(db, words.in_thesaurus(one), typed, pos)
    words.find(db, words.in_thesaurus(two), *word)
    return db.rows("lookup/compare", model=one.name, other=two.name, **word._asdict(), limit=limit)
