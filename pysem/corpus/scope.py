"""The part of the corpus that a build sees, and counting the whole of it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pysem.corpus import metadata
from pysem.errors import TooLittleData
from pysem.parsing import wordlists
from pysem.store.database import Database
from pysem.store.session import Relation, stored

# Triples to hide, as the columns noun_id, relation and predicate_id.
HeldOut = Mapping[str, Any] | None
_SENTENCES_AT_ONCE = 100_000
_NO_TRIPLES = Relation("(select * from _triples limit 0)")


class Scope(NamedTuple):
    tokens: Relation
    occurrences: Relation
    mentions: Relation
    links: Relation
    imported: Relation
    triples: Relation  # with their counts
    words: Relation  # likewise


def scope(db: Database, where: str | None = None, hold_out: HeldOut = None) -> Scope:
    """For the whole corpus, the counts are those that are stored."""
    if where or hold_out:
        return counted(db, where, hold_out)
    return counted(db)._replace(
        triples=stored("_triples"), words=db.query("corpus/stored_word_counts")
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
    words = db.query("corpus/word_counts", tokens=tokens, imported=imported)
    return Scope(tokens, occurrences, mentions, links, imported, triples, words)


def choose(db: Database, where: metadata.Where) -> Relation:
    """The documents that match, of which there must be one."""
    chosen = metadata.matching(db, where)
    if not db.count(chosen):
        raise TooLittleData(f"no document matches --where {where!r}")
    return chosen


def recount(db: Database) -> None:
    """Count the words, triples and terms of the corpus as it now stands."""
    has_deduped = db.value("select count(options ->> 'dedupe') > 0 from _inputs")
    db.replace("_repeats", db.query("corpus/repeats", has_deduped=has_deduped))
    count_forms(db)
    decide_words(db)
    whole = counted(db)
    db.replace("_words", db.step("corpus/counted_words", counts=whole.words))
    db.replace("_triples", db.query("corpus/sorted_triples", counts=whole.triples))
    count_terms(db)
    find_links(db)


def find_links(db: Database) -> None:
    """In the sentences that were stored since the last link."""
    first = db.value("select coalesce(max(sentence_id), 0) + 1 from _links")
    last = db.value("select coalesce(max(sentence_id), 0) from _sentences")
    for start in range(first, last + 1, _SENTENCES_AT_ONCE):
        span = {"first": start, "last": start + _SENTENCES_AT_ONCE - 1}
        db.insert(
            "_links", db.query("corpus/links", **span, question_words=wordlists.QUESTION_ADVERBS)
        )


def count_forms(db: Database) -> None:
    """No spelling outlives the last sentence that had it."""
    db.replace("_forms", db.step("corpus/counted_forms"))


def count_terms(db: Database) -> None:
    vague_words = sorted(wordlists.VAGUE_WORDS)
    terms = db.query("corpus/terms", mentions=counted(db).mentions, vague_words=vague_words)
    db.replace("_terms", terms)


def decide_words(db: Database) -> None:
    """Let the whole corpus settle guessed lemmas and the case of names, in every stored row."""
    decided = db.step("corpus/decided_forms")
    if not db.count(decided):
        return
    db.insert("_words", db.query("corpus/new_words", decided=decided))
    forms = db.step("corpus/renamed_forms", decided=decided)
    tokens = db.step("corpus/renamed_tokens", forms=forms)
    occurrences = db.step("corpus/renamed_occurrences", tokens=tokens)
    db.update("_occurrences", "rowid", ["noun_id", "predicate_id"], occurrences)
    mentions = db.step("corpus/renamed_mentions", tokens=tokens)
    db.update("_mentions", "rowid", ["term", "first_id", "noun_id", "last_id"], mentions)
    db.update("_forms", "form_id", ["lemma", "word_id"], forms)
