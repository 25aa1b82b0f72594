"""Questions for the corpus itself, which need no model."""

from pysem.corpus import scope
from pysem.errors import PysemError
from pysem.progress import log
from pysem.query import words
from pysem.relations import require_relation
from pysem.store.database import Database
from pysem.store.session import Rows, stored

SKETCH_GROUPS = 12
_ANY_TERM: dict[str, str | None] = {"kind": "term", "pos": None}
_OPENING = 250_000  # sentences that are searched first, since a common word has enough lines there


def sketch(
    db: Database, typed: str, pos: str | None, relation: str | None, min_freq: float, limit: int
) -> Rows:
    word = words.find(db, words.in_corpus(db, with_terms=" " in str(typed)), typed, pos)
    is_term = word.pos == "term"
    found = db.rows(
        "query/sketch",
        collocations=db.query("query/term_sketch", term=word.word)
        if is_term
        else stored("sketches"),
        **word._asdict(),
        relation=relation and require_relation(relation),
        min_freq=min_freq,
        limit=limit,
        groups=SKETCH_GROUPS,
    )
    if not found.rows:
        log.info(f"The {word.pos} {word.word!r} has no such collocates")
    return found


def lines(
    db: Database,
    typed: str,
    pos: str | None,
    relation: str | None,
    collocate: str | None,
    limit: int,
) -> Rows:
    word = words.find(db, words.in_corpus(db, with_terms=" " in str(typed)), typed, pos)
    link = {
        "relation": relation and require_relation(relation),
        "collocate": collocate and _collocate(db, collocate),
    }
    is_linked = any(link.values())
    if word.pos == "term":
        step, wanted = ("query/term_places", {}) if is_linked else ("query/places", _ANY_TERM)
    else:
        # A relation or a collocate says which part of speech is meant.
        step, kind = "query/places", "pair" if is_linked else "word"
        wanted = {"kind": kind, "pos": word.pos if pos or not is_linked else None}
    last = db.value("select coalesce(max(sentence_id), 0) from _sentences")
    for bound in sorted({min(_OPENING, last), last}):
        places = db.step(step, word=word.word, **wanted, **link, last=bound, limit=limit)
        if db.count(places) == limit:
            break
    found = db.rows("query/lines", places=places)
    if not found.rows:
        log.info("No sentence has that (imported triples have no lines)")
    return found


def _collocate(db: Database, typed: str) -> str:
    is_word = db.value("select count(*) from words where word = ?", typed)
    return typed if is_word else words.find(db, words.in_corpus(db), typed).word


def terms(db: Database, containing: str | None, limit: int) -> Rows:
    forms = [containing.strip().lower()] if containing else []
    forms += [word for form in forms for word, _, _ in db.rows("query/forms", form=form).rows]
    return db.rows("query/terms", words=[f" {form} " for form in forms] or [" "], limit=limit)


def keywords(
    db: Database, against: Rows | None, where: str | None, pos: str | None, limit: int
) -> Rows:
    """`against` has the `words` of another file."""
    if against:
        from pysem.store.arrow import columns_of

        other = db.given(columns_of(against.rows, *against.columns))
        counts = db.query("query/counts_in_both", own=scope.scope(db, where).words, other=other)
    elif where:
        chosen = scope.choose(db, where)
        if db.count(chosen) == db.count(stored("_documents")):
            raise PysemError(f"every document matches --where {where!r}, so there is no rest")
        counts = db.query("query/counts_in_part", chosen=chosen)
    else:
        raise PysemError("say what to compare with: --against FILE, or --where CONDITION")
    return db.rows("query/keywords", counts=counts, pos=pos, limit=limit)
