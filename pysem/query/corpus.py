"""Questions for the corpus itself, which need no model."""

import re
from typing import Any

from pysem.corpus import scope
from pysem.errors import PysemError
from pysem.progress import log
from pysem.query import words
from pysem.query.senses import InSense
from pysem.relations import require_relation
from pysem.store.database import Database
from pysem.store.session import ALL_ROWS, Rows, stored

SKETCH_GROUPS = 12
_OPENING = 250_000  # sentences that are searched first, since a common word has enough lines there


def sketch(
    db: Database,
    typed: str | InSense,
    pos: str | None,
    relation: str | None,
    min_freq: float,
    limit: int,
) -> Rows:
    if isinstance(typed, InSense):
        word = typed.noun
        collocations = db.query("query/part_sketch", places=typed.places, **word._asdict())
    else:
        word = words.find(db, words.in_corpus(db, with_terms=" " in str(typed)), typed, pos)
        collocations = stored("sketches")
        if word.pos == "term":
            collocations = db.query("query/term_sketch", term=word.word)
    found = db.rows(
        "query/sketch",
        collocations=collocations,
        **word._asdict(),
        relation=relation and require_relation(relation),
        min_freq=min_freq,
        limit=limit,
        groups=limit if limit == ALL_ROWS else SKETCH_GROUPS,
    )
    if not found.rows:
        log.info(f"The {word.pos} {word.word!r} has no such collocates")
    elif (collocations := found.rows[0][-1]) > len(found.rows):
        shown, relations = len({row[:2] for row in found.rows}), found.rows[0][-2]
        log.info(
            f"Showing {len(found.rows):,} of {collocations:,} collocates, in {shown} of"
            f" {relations} relations; -n 0 shows all"
        )
    return Rows(found.columns[:-2], [row[:-2] for row in found.rows])


def lines(
    db: Database,
    typed: str | InSense,
    pos: str | None,
    relation: str | None,
    collocate: str | None,
    limit: int,
) -> Rows:
    link = {
        "relation": relation and require_relation(relation),
        "collocate": collocate and _collocate(db, collocate),
    }
    if isinstance(typed, InSense):
        own = {"places": typed.places, "word": typed.noun.word, "limit": limit}
        kept = db.rows("query/lines", places=db.step("query/sense_lines", **own, **link))
        if not kept.rows:
            log.info(f"No use of {typed.noun.word!r} has that; `pysem senses` gives the counts")
        return kept
    last = db.value("select coalesce(max(sentence_id), 0) from _sentences")

    def first(step: str, **values: Any) -> Rows:
        for bound in sorted({min(_OPENING, last), last}):
            places = db.step(step, **values, last=bound, limit=limit)
            if db.count(places) == limit:
                break
        return db.rows("query/lines", places=places)

    is_linked = bool(relation or collocate)
    try:
        among = words.in_corpus(db, with_terms=" " in str(typed))
        word = words.find(db, among, typed, pos, shows_forms=not (pos or is_linked))
    except PysemError:
        # What is no word of the corpus may still be in its text: a phrase, or a part of a name.
        parts = words.spelling(typed).lower().split()
        found = None if pos or is_linked or not parts else first("query/phrase_places", words=parts)
        if not (found and found.rows):
            raise
        return _widened(found, len(parts))
    if word.pos == "term" and is_linked:
        found = first("query/term_places", word=word.word, **link)
    elif word.pos == "term" or pos or is_linked:
        # A relation or a collocate says which part of speech is meant.
        kind = "term" if word.pos == "term" else "pair" if is_linked else "word"
        wanted = {"kind": kind, "pos": word.pos if pos and kind != "term" else None}
        found = first("query/places", word=word.word, **wanted, **link)
    else:
        found = first("query/form_places", **word._asdict(), typed=words.spelling(typed))
    if not found.rows and collocate and not relation:  # two words of which neither is a noun
        found = first("query/linked_places", word=word.word, other=collocate)
    if not found.rows:
        log.info("No sentence has that (imported triples have no lines)")
    return found


def _widened(found: Rows, size: int) -> Rows:
    """With the whole phrase as the keyword."""
    rest = re.compile(rf"(?:\s*(?:\w[\w'’-]*|\S)){{0,{size - 1}}}")
    rows = []
    for left, keyword, right, *source in found.rows:
        more = rest.findall(right)[0]
        rows.append((left, keyword + more, right[len(more) :], *source))
    return found._replace(rows=rows)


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
