"""Questions for a thesaurus."""

from collections.abc import Iterable
from contextlib import suppress

from pysem.errors import PysemError
from pysem.models import registry
from pysem.models.registry import Model
from pysem.progress import listing, log, quiet
from pysem.query import words
from pysem.store.database import Database
from pysem.store.session import Rows, stored


def similar(
    db: Database, typed: str, name: str | None, pos: str | None, among: list[str] | None, limit: int
) -> Rows:
    model = registry.use(db, "thesaurus", name)
    try:
        word = words.find(db, words.in_thesaurus(db, model), typed, pos)
    except PysemError as error:
        for other in registry.every(db, "thesaurus"):
            if other.is_blended and _known(db, other, [typed], pos):
                raise PysemError(f"{error}. --model {other.name} has neighbours for it") from None
        raise
    found = _lists(db, model, [word], among, limit)
    if not found.rows:
        log.info(f"{word.word!r} has no neighbours" + (" in the list" if among is not None else ""))
    return Rows(found.columns[2:], [row[2:] for row in found.rows])


def similar_to_each(
    db: Database,
    typed: Iterable[str],
    name: str | None,
    pos: str | None,
    among: list[str] | None,
    limit: int,
) -> Rows:
    """Words that the model lacks have no rows."""
    model, listed = registry.use(db, "thesaurus", name), list(dict.fromkeys(typed))
    known = _known(db, model, listed, pos)
    if lacking := [repr(word) for word in listed if word not in known]:
        log.warning(f"{model.name} lacks {len(lacking):,} of the words: {listing(lacking)}")
    return _lists(db, model, list(dict.fromkeys(known.values())), among, limit)


def _known(db: Database, model: Model, typed: list[str], pos: str | None) -> dict[str, words.Word]:
    vocabulary, spelled = words.in_thesaurus(db, model), [words.spelling(word) for word in typed]
    exact = db.rows("query/listed_words", among=vocabulary.words, words=spelled, pos=pos).rows
    as_typed, found = {word: words.Word(word, kind) for word, kind in exact}, {}
    for word, spelling in zip(typed, spelled, strict=True):
        with quiet(), suppress(PysemError):
            found[word] = as_typed.get(spelling) or words.find(
                db, vocabulary, word, pos, explains=False
            )
    return found


def _lists(
    db: Database, model: Model, listed: list[words.Word], among: list[str] | None, limit: int
) -> Rows:
    """Each row begins with its word and part of speech."""
    key = {"model": model.name, "words": [word.word for word in listed] or [""]}
    lists = stored("similar_words")
    if among is not None:
        among = words.with_lemmas(db, among, {word.pos for word in listed})
        lists = lists if model.is_imported else db.query("query/all_neighbours", **key)
    kinds = [word.pos for word in listed] or [""]
    found = db.step("query/similar", lists=lists, **key, kinds=kinds, among=among, limit=limit)
    source = registry.with_contexts(db, model)
    contexts = db.step("query/listed_contexts", lists=found, model_id=source.id)
    whole = db.rows("query/shared_attributes", lists=found, listed=contexts)
    if model.is_blended:
        return whole
    return Rows(whole.columns[:-1], [row[:-1] for row in whole.rows])


def topics(db: Database, typed: str | None, name: str | None, limit: int) -> Rows:
    model = registry.use(db, "thesaurus", name)
    word = typed and words.find(db, words.in_thesaurus(db, model), typed, "noun").word
    found = db.rows("query/topics", model=model.name, word=word, limit=limit)
    if not found.rows:
        log.info(f"{word!r} is in no topic" if word else f"{model.name} has too few nouns to group")
    return found


def diff(
    db: Database, first: str, second: str, name: str | None, pos: str | None, limit: int
) -> Rows:
    model = registry.use(db, "thesaurus", name)
    if model.is_imported or model.is_blended:
        how = "imported" if model.is_imported else "blended"
        raise PysemError(f"{model.name} is {how}, so it has no attributes to compare")
    vocabulary = words.in_thesaurus(db, model)
    pos = pos or db.rows("query/common_pos", id=model.id, one=first, two=second).rows[0][0]
    word = words.find(db, vocabulary, first, pos)
    other = words.find(db, vocabulary, second, word.pos)
    if word == other:
        raise PysemError(f"both words are {word.word!r}; give two different ones")
    pair = {**word._asdict(), "other": other.word}
    sides = db.step("query/diff", model_id=model.id, **pair, limit=limit)
    if model.settings["where"] or not model.is_current:
        return db.fetch(sides)
    return db.rows("query/diff_counts", sides=sides, **pair)


def compare(db: Database, typed: str, first: str, second: str, pos: str | None, limit: int) -> Rows:
    one, two = (registry.use(db, "thesaurus", name) for name in (first, second))
    if one.id == two.id:
        raise PysemError(f"both models are {first!r}; give two different ones")
    word = words.find(db, words.in_thesaurus(db, one), typed, pos)
    words.find(db, words.in_thesaurus(db, two), *word)
    return db.rows("query/compare", model=one.name, other=two.name, **word._asdict(), limit=limit)
