"""The part of the corpus that a build sees."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pysem.corpus import metadata
from pysem.errors import TooLittleData
from pysem.store.database import Database
from pysem.store.session import Relation, stored

# Triples to hide, as the columns noun_id, relation and predicate_id.
HeldOut = Mapping[str, Any] | None
_NO_TRIPLES = Relation("(select * from _triples limit 0)")


class Scope(NamedTuple):
    tokens: Relation
    occurrences: Relation
    mentions: Relation
    links: Relation
    imported: Relation
    triples: Relation  # with their counts
    words: Relation  # likewise
    forms: Relation  # likewise


def scope(db: Database, where: str | None = None, hold_out: HeldOut = None) -> Scope:
    """For the whole corpus, the counts are those that are stored."""
    if where or hold_out:
        return counted(db, where, hold_out)
    return counted(db)._replace(
        triples=stored("_triples"),
        words=db.query("corpus/stored_word_counts"),
        forms=db.query("corpus/stored_form_counts"),
    )


def counted(db: Database, where: str | None = None, hold_out: HeldOut = None) -> Scope:
    chosen = db.keep([choose(db, where)]) if where else stored("_documents")
    part = {
        "counted": db.query("corpus/originals", chosen=chosen),
        "held_out": db.given(hold_out) if hold_out else _NO_TRIPLES,
    }
    hidden = db.step("corpus/hidden_sentences", **part) if where or hold_out else stored("_repeats")
    tokens, occurrences, mentions, links = (
        db.query("corpus/visible", items=stored(table), hidden=hidden)
        for table in ("_tokens", "_occurrences", "_mentions", "_links")
    )
    imported = db.query("corpus/imported_triples", **part)
    triples = db.query("corpus/triple_counts", occurrences=occurrences, imported=imported)
    form_counts = db.query("corpus/form_counts", tokens=tokens)
    words = db.query("corpus/word_counts", form_counts=form_counts, imported=imported)
    return Scope(tokens, occurrences, mentions, links, imported, triples, words, form_counts)


def choose(db: Database, where: metadata.Where) -> Relation:
    """The documents that match, of which there must be one."""
    chosen = metadata.matching(db, where)
    if not db.count(chosen):
        raise TooLittleData(f"no document matches --where {where!r}")
    return chosen
