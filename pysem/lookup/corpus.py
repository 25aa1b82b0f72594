"""Questions for the corpus itself, which need no model."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pysem.corpus import scope
from pysem.errors import PysemError
from pysem.lookup import words
from pysem.progress import log
from pysem.relations import require_relation
from pysem.store.database import Database, reading
from pysem.store.session import Rows

SKETCH_GROUPS = 12
_LINES = {
    "word": "concordance",
    "pair": "collocation_lines",
    "term": "(select *, term as word from term_lines)",
}
_OPENING = 250_000  # sentences that are searched first, since a common word has enough lines there
_IDS_BY_NAME = 200  # with more lines than this, naming their sentences saves no time


def sketch(
    db: Database, typed: str, pos: str | None, relation: str | None, min_freq: float, limit: int
) -> Rows:
    word = words.find(db, words.in_corpus(with_terms=" " in str(typed)), typed, pos)
    if word.pos == "term":
        db.run("lookup/term_triples", term=word.word)
        db.shadow("lookup/sketches")
    options = {"relation": relation and require_relation(relation), "min_freq": min_freq}
    found = db.rows("lookup/sketch", **word._asdict(), **options, limit=limit, groups=SKETCH_GROUPS)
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
    word = words.find(db, words.in_corpus(with_terms=" " in str(typed)), typed, pos)
    link = {"relation": require_relation(relation)} if relation else {}
    if collocate:
        link["predicate" if word.pos == "term" else "collocate"] = _collocate(db, collocate)
    kind = "term" if word.pos == "term" else "pair" if link else "word"
    wanted = {"word": word.word}
    # A relation or a collocate says which part of speech is meant.
    if kind == "word" or (kind == "pair" and pos):
        wanted["pos"] = word.pos
    condition = _all_equal(wanted | link if kind == "pair" else wanted)
    if kind == "term" and link:
        condition += f""" and (sentence_id, position) in (
            select sentence_id, noun_position from occurrences where {_all_equal(link)}
            and noun_position - predicate_position not between 1 and {word.word.count(" ")})"""
    values = [*wanted.values(), *link.values(), limit]
    if limit <= _IDS_BY_NAME:
        # Finding the sentences first spares reading the text of all the others.
        ids = _first_sentences(db, f"kind = '{kind}' and {condition}", values)
        condition += f" and sentence_id in ({', '.join(map(str, sorted(ids or {0})))})"
    view = _LINES[kind]
    found = db.select(
        f"""select left_context, keyword, right_context, source, sentence_id from {view}
        where {condition} order by sentence_id, position limit ?""",
        *values,
    )
    if not found.rows:
        log.info("No sentence has that (imported triples have no lines)")
    return found


def _all_equal(columns: Iterable[str]) -> str:
    return " and ".join(f"{column} = ?" for column in columns)


def _first_sentences(db: Database, condition: str, values: list[Any]) -> set[int]:
    """Those of the first places that match. The last value is how many places are wanted."""
    query = f"""select sentence_id from _places anti join _repeats using (sentence_id)
        where sentence_id <= ? and {condition} order by sentence_id limit ?"""
    last = db.value("select coalesce(max(sentence_id), 0) from _sentences")
    for bound in sorted({min(_OPENING, last), last}):
        if len(found := db.select(query, bound, *values).rows) == values[-1]:
            break
    return {sentence_id for (sentence_id,) in found}


def _collocate(db: Database, typed: str) -> str:
    is_word = db.value("select count(*) from words where word = ?", typed)
    return typed if is_word else words.find(db, words.in_corpus(), typed).word


def terms(db: Database, containing: str | None, limit: int) -> Rows:
    forms = [containing.strip().lower()] if containing else []
    forms += [word for form in forms for word, _, _ in db.rows("lookup/forms", form=form).rows]
    return db.rows("lookup/terms", words=[f" {form} " for form in forms] or [" "], limit=limit)


def keywords(
    db: Database, against: Path | None, where: str | None, pos: str | None, limit: int
) -> Rows:
    if against:
        from pysem.store.arrow import columns_of

        with reading(against) as other:
            counts = other.select("select word, pos, freq from words")
        if not counts.rows:
            raise PysemError(f"the corpus of {against} is empty")
        with db.lend(counts=columns_of(counts.rows, *counts.columns)):
            db.execute("create temp table other_words as from counts")
        scope.use_corpus(db, where)
        db.run("lookup/other_counts")
    elif where:
        scope.choose_documents(db, where)
        if not db.value(
            "select count(*) from _documents anti join chosen_documents using (document_id)"
        ):
            raise PysemError(f"every document matches --where {where!r}, so there is no rest")
        db.run("lookup/chosen_counts")
        db.shadow("lookup/_group_counts")
    else:
        raise PysemError("say what to compare with: --against FILE, or --where CONDITION")
    db.shadow("lookup/keywords")
    return db.rows("lookup/keywords", pos=pos, limit=limit)
