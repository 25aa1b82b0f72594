"""The terms of a part of the corpus, and the words that mark it."""

from pysem.corpus import metadata, scope
from pysem.errors import PysemError
from pysem.parsing.wordlists import VAGUE_WORDS
from pysem.query import words
from pysem.query.subcorpus import Subcorpus
from pysem.store.database import Database
from pysem.store.session import Relation, Rows, stored


def terms(part: Subcorpus, containing: str | None, limit: int) -> Rows:
    db, counted = part.db, stored("_terms")
    if not part.is_whole:
        mentions = part.only(db.query("search/term_mentions"))
        counted = db.query("corpus/terms", mentions=mentions, vague_words=sorted(VAGUE_WORDS))
    forms = [containing.strip().lower()] if containing else []
    forms += [word for form in forms for word, _, _ in db.rows("query/forms", form=form).rows]
    spaced = [f" {form} " for form in forms] or [" "]
    return db.rows("search/terms", counted=counted, words=spaced, limit=limit)


def counts(db: Database, chosen: Relation) -> Relation:
    """Of each word and term in some documents."""
    return db.query("search/side_counts", chosen=chosen)


def keywords(part: Subcorpus, other: Relation, pos: str | None, limit: int) -> Rows:
    """`other` has the `counts` to compare with."""
    words.require_pos(pos)
    own = counts(part.db, part.chosen)
    return part.db.rows("search/keywords", own=own, other=other, pos=pos, limit=limit)


def other_side(
    db: Database, where: metadata.Where | None, versus: metadata.Where | None
) -> Relation:
    """A document that lacks a key of the condition meets neither it nor its opposite."""
    if not where:
        raise PysemError("say what to compare with: --against FILE, or --where CONDITION")
    if versus:
        return counts(db, scope.choose(db, versus))
    rest = metadata.matching(db, where, is_opposite=True)
    if not db.count(rest):
        raise PysemError(
            f"every document with that key matches --where {where!r}: there is no rest"
        )
    return counts(db, rest)
