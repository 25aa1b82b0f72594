"""Keep the counts of forms, words, triples and terms in step with the corpus.

A small change takes away the counts of the sentences that leave, and adds those of the sentences
that come. A row whose count changes is deleted and stored anew at the table's end, which costs far
less than an update. Once much has changed, all is counted again, and that sorts the tables.
"""

from typing import NamedTuple

from pysem.corpus import scope
from pysem.corpus.numbering import number_words
from pysem.parsing import wordlists
from pysem.store.database import Database
from pysem.store.session import Relation, stored, union

SENTENCE_TABLES = ("_tokens", "_occurrences", "_links", "_mentions", "_token_senses", "_sentences")
DRAFTS = {"_occurrences": "_new_occurrences", "_mentions": "_new_mentions"}
# All is counted again when the changes since the last time come to this share of the corpus, and
# to this many sentences and imported triples.
_MOST_SHARE, _MOST_ROWS = 0.25, 20_000
_NO_FORMS = Relation("(select * from _forms limit 0)")


class Before(NamedTuple):
    """The corpus as it was: its highest numbers, and its copies and deduplicated documents."""

    document: int
    sentence: int
    form: int
    word: int
    standings: Relation


class Lost(NamedTuple):
    """What the corpus had before a change, and may have no longer."""

    words: Relation  # and phrases, which it has in no mention
    forms: Relation  # in lower case
    has_any: bool  # false if no earlier sentence was touched, so that not even a triple is lost


def begin(db: Database) -> Before:
    db.script("schema/drafts")
    [(document, sentence, form, word)] = db.rows("counting/last_numbers").rows
    return Before(document, sentence, form, word, db.step("counting/standings"))


def follow(db: Database, before: Before, is_all_new: bool) -> Lost | None:
    """Count what has changed, and delete the text of the documents that have gone.

    None if all was counted again, so that anything may be lost.
    """
    shifted = db.step(
        "counting/shifted", earlier=before.standings, now=db.query("counting/standings")
    )
    touched = db.step("counting/touched_sentences", shifted=shifted, last=before.sentence)
    sizes = {"touched": touched, "shifted": shifted, "last": before.document}
    [(changed, whole, loses_imported)] = db.rows("counting/size_of_change", **sizes).rows
    is_large = is_all_new or not before.document or changed > max(_MOST_ROWS, _MOST_SHARE * whole)
    if is_large or loses_imported:  # their fractional counts cannot be taken away exactly
        recount(db)
        return None
    db.execute("update _file set changed_rows = ?", changed)
    return _Change(db, before, touched).count()


def recount(db: Database) -> None:
    """Count the corpus as it now stands."""
    db.delete(["_imported"], "document_id", db.step("counting/orphaned_imports"))
    db.delete([*SENTENCE_TABLES, *DRAFTS.values()], "sentence_id", db.step("counting/orphans"))
    db.replace("_repeats", _repeats(db, stored("_sentences")))
    forms = db.step("counting/counted_forms")
    if renamed := _decided(db, forms, forms):
        _rename(db, forms, renamed, db.step("counting/renamed_tokens", forms=renamed, first=0))
    _store_drafts(db)
    db.replace("_forms", forms)
    whole = scope.counted(db)
    counts = db.query("corpus/word_counts", form_counts=forms, imported=whole.imported)
    words = db.step("counting/counted_words", words=stored("_every_word"), counts=counts)
    db.replace("_words", words)
    db.replace("_triples", db.query("counting/sorted_triples", counts=whole.triples))
    count_terms(db)
    db.execute("delete from _new_forms; delete from _new_words; update _file set changed_rows = 0")


def count_terms(db: Database) -> None:
    db.replace("_terms", _terms(db, scope.counted(db).mentions))


class _Change:
    """`states` says of each touched sentence whether it was counted, and whether it now is."""

    def __init__(self, db: Database, before: Before, touched: Relation) -> None:
        self._db, self._before = db, before
        if _has_deduped(db):
            touched = db.step("counting/with_same_text", touched=touched)
        own = self._rows("_sentences", touched)
        repeats = db.keep([_repeats(db, db.step("counting/staying", sentences=own))])
        self._states = db.step(
            "counting/states", touched=touched, repeats=repeats, last=before.sentence
        )
        db.delete(["_repeats"], "sentence_id", touched)
        db.insert("_repeats", repeats)

    def count(self) -> Lost:
        db, before = self._db, self._before
        forms = self._count_forms()
        related = db.step("counting/related_forms", touched=forms)
        renamed = _decided(db, related, stored("_forms"))
        states, tokens = self._states, None
        if renamed:
            is_new = db.value(f"select min(form_id) > ? from {renamed.sql}", before.form)
            tokens = db.step(
                "counting/renamed_tokens", forms=renamed, first=before.sentence * is_new
            )
            states = db.step("counting/wider_states", states=states, tokens=tokens)

        earlier = db.step("counting/earlier_sentences", states=states, last=before.sentence)
        leaving = db.step(
            "counting/leaving_triples", occurrences=self._rows("_occurrences", earlier)
        )
        earlier_terms = db.step("counting/terms_of", mentions=self._rows("_mentions", earlier))
        if renamed and tokens:
            _rename(db, stored("_forms"), renamed, tokens)
        _store_drafts(db)
        for gone in self._halves(db.query("counting/gone", states=states)):
            db.delete(SENTENCE_TABLES, "sentence_id", gone)

        counted = db.step("counting/counted_sentences", states=states)
        imported = db.step("counting/new_imported", last=before.document)
        arriving = db.query(
            "corpus/triple_counts",
            occurrences=self._rows("_occurrences", counted),
            imported=imported,
        )
        self._count_triples(db.keep([union(leaving, arriving)]))
        doubted = db.keep([union(earlier_terms, self._count_words(forms, renamed, imported))])
        terms = db.query("counting/terms_of", mentions=self._rows("_mentions", counted))
        mentions = self._count_terms(db.keep([union(doubted, terms)]))
        words = db.step("counting/unmentioned", doubted=doubted, mentions=mentions)
        lost_forms = db.step("counting/lost_forms", forms=forms, last=before.form)
        return Lost(words, lost_forms, db.count(earlier) > 0)

    def _count_forms(self) -> Relation:
        db, tokens = self._db, self._rows("_tokens", self._states)
        forms = db.step("counting/recounted_forms", tokens=tokens)
        db.delete(["_forms", "_new_forms"], "form_id", forms)
        db.insert("_forms", db.query("counting/used_forms", forms=forms))
        return forms

    def _count_triples(self, changes: Relation) -> None:
        db = self._db
        earlier = db.step("counting/touched_triples", changes=changes)
        db.delete(["_triples"], "rowid", db.query("counting/rows_of", earlier=earlier))
        counts = db.query("counting/changed_triples", earlier=earlier, changes=changes)
        db.insert("_triples", db.query("counting/sorted_triples", counts=counts))

    def _count_terms(self, terms: Relation) -> Relation:
        """Rare phrases have no stored count, so these are counted in all their mentions."""
        db = self._db
        mentions = db.step("counting/mentions_of", terms=terms)
        db.delete(["_terms"], "term", terms)
        visible = db.query("corpus/visible", items=mentions, hidden=stored("_repeats"))
        db.insert("_terms", _terms(db, visible))
        return mentions

    def _count_words(
        self, forms: Relation, renamed: Relation | None, imported: Relation
    ) -> Relation:
        """Returns the words that are lost, each as a `term` to look for among the mentions."""
        db = self._db
        changes = [
            db.query("counting/word_changes", forms=forms),
            db.query("corpus/word_counts", form_counts=_NO_FORMS, imported=imported),
            *([db.query("counting/moved_counts", renamed=renamed)] if renamed else []),
        ]
        earlier = db.step("counting/changed_words", changes=union(*changes))
        words = db.step("counting/counted_words", words=earlier, counts=earlier)
        db.delete(["_words", "_new_words"], "word_id", earlier)
        db.insert("_words", words)
        return db.query("counting/lost_words", earlier=earlier, words=words, last=self._before.word)

    def _rows(self, table: str, sentences: Relation) -> Relation:
        """The table's rows in these sentences, with the sentences' other columns."""
        parts = [
            self._db.query("counting/rows_in", items=stored(table), sentences=half)
            for half in self._halves(sentences)
        ]
        return union(*parts)

    def _halves(self, sentences: Relation) -> list[Relation]:
        """The old and the new. Read apart, they spare a scan of all that lies between them."""
        last = self._before.sentence
        return [
            self._db.query("counting/half", sentences=sentences, last=last, is_new=is_new)
            for is_new in (False, True)
        ]


def _has_deduped(db: Database) -> bool:
    return bool(db.value("select count(options ->> 'dedupe') from _inputs"))


def _repeats(db: Database, sentences: Relation) -> Relation:
    return db.query("counting/repeats", sentences=sentences, has_deduped=_has_deduped(db))


def _terms(db: Database, mentions: Relation) -> Relation:
    return db.query("corpus/terms", mentions=mentions, vague_words=sorted(wordlists.VAGUE_WORDS))


def _decided(db: Database, forms: Relation, evidence: Relation) -> Relation | None:
    """The whole corpus settles guessed lemmas and the case of names. Returns what changes."""
    decided = db.step("counting/decided_forms", forms=forms, evidence=evidence)
    if not db.count(decided):
        return None
    words = number_words(db, db.query("counting/decided_words", decided=decided))
    return db.step("counting/renamed_forms", decided=decided, words=words)


def _rename(db: Database, forms: Relation, renamed: Relation, tokens: Relation) -> None:
    for table in ("_occurrences", DRAFTS["_occurrences"]):
        rows = db.step("counting/renamed_occurrences", occurrences=stored(table), tokens=tokens)
        db.update(table, "rowid", ["noun_id", "predicate_id"], rows)
    for table in ("_mentions", DRAFTS["_mentions"]):
        rows = db.step("counting/renamed_mentions", mentions=stored(table), tokens=tokens)
        db.update(table, "rowid", ["term", "first_id", "noun_id", "last_id"], rows)
    db.update(forms.sql, "form_id", ["lemma", "word_id"], renamed)


def _store_drafts(db: Database) -> None:
    for table, draft in DRAFTS.items():
        db.insert(table, stored(draft))
        db.drop(f"temp.{draft}")
