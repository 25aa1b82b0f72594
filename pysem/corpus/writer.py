"""Store documents, parsed batches and imported triples, numbering them as they come."""

from array import array
from itertools import repeat
from typing import Any

import numpy as np
import pyarrow as pa

from pysem.corpus.extraction import Extracted
from pysem.parsing.batch import Entry
from pysem.parsing.scanner import Array
from pysem.readers.records import Triple
from pysem.store.arrow import columns_of
from pysem.store.database import Database

_BUFFERED_ROWS = 20_000
_COLUMNS = {
    "_documents": ("document_id", "input_id", "source", "number", "key", "version"),
    "_metadata": ("document_id", "key", "value"),
    "_imported": ("document_id", "noun_id", "relation", "predicate_id", "freq"),
    "_labels": ("label_id", "deprel"),
    "_words": ("word_id", "word", "pos"),
}


class Writer:
    def __init__(self, db: Database, last_document: int) -> None:
        self.db, self._last_document = db, last_document
        self._last_sentence = db.value("select coalesce(max(sentence_id), 0) from _sentences")
        self._pending: dict[str, list[tuple[Any, ...]]] = {table: [] for table in _COLUMNS}
        # Keys are joined strings, which take a third of the memory of tuples.
        words = db.select("select concat_ws(chr(0), word, pos), word_id from _words")
        self._words: dict[str, int] = dict(words.rows)
        self._labels: dict[str, int] = dict(db.select("select deprel, label_id from _labels").rows)
        forms = db.rows("corpus/known_forms").rows
        self._forms: dict[str, int] = {key: form_id for key, form_id, _ in forms}
        self._word_of_form = array("i", [-1]) * (max(self._forms.values(), default=-1) + 1)
        for _, form_id, word_id in forms:
            self._word_of_form[form_id] = word_id
        self._next_word = max(self._words.values(), default=-1) + 1

    def add_document(self, columns: tuple[Any, ...], metadata: dict[str, str]) -> int:
        """`columns` are those of `_documents` after the first."""
        self._last_document += 1
        self._put("_documents", (self._last_document, *columns))
        for key, value in metadata.items():
            self._put("_metadata", (self._last_document, key, value))
        return self._last_document

    def add_triple(self, triple: Triple, document_id: int) -> None:
        noun = self._word_id(triple.noun, triple.noun_pos)
        predicate = self._word_id(triple.predicate, triple.predicate_pos)
        self._put("_imported", (document_id, noun, triple.relation, predicate, triple.freq))

    def add_batch(self, batch: Extracted, document_ids: list[int]) -> None:
        parsed = batch.parsed
        forms = self._form_ids(parsed.entries)
        words = np.frombuffer(self._word_of_form, np.int32).take(forms).take(parsed.entry_ids)
        first = self._last_sentence + 1
        within = parsed.sentence_of_token()
        sentence_ids = within + np.int32(first)
        positions = (np.arange(1, len(within) + 1) - parsed.bounds[within]).astype(np.int16)
        sentences = {
            "sentence_id": np.arange(first, first + len(parsed.texts)),
            "document_id": np.array(document_ids)[parsed.passages],
            "text": parsed.texts,
            "size": np.diff(parsed.bounds),
        }
        self.db.insert("_sentences", sentences)
        tokens = {
            "sentence_id": sentence_ids,
            "position": positions,
            "form_id": forms.take(parsed.entry_ids),
            "head": parsed.heads,
            "label_id": np.array([*map(self._label_id, parsed.labels)], np.int32)[parsed.label_ids],
            "start_char": parsed.start_chars,
        }
        self.db.insert("_tokens", tokens)
        self._add_occurrences(batch.occurrences, sentence_ids, positions, words)
        store_mentions(self.db, batch, sentence_ids, positions, words)
        self._last_sentence += len(parsed.texts)

    def flush(self) -> None:
        for table in _COLUMNS:
            self._flush(table)

    def _add_occurrences(
        self, found: pa.Table, sentence_ids: Array, positions: Array, words: Array
    ) -> None:
        nouns, predicates = _numbers(found, "noun"), _numbers(found, "predicate")
        columns = {
            "sentence_id": sentence_ids[nouns],
            "noun_position": positions[nouns],
            "relation": found["relation"],
            "predicate_position": positions[predicates],
            "noun_id": words[nouns],
            "predicate_id": words[predicates],
        }
        whole = self.db.query("corpus/whole_occurrences", found=self.db.given(columns))
        self.db.insert("_occurrences", whole)

    def _form_ids(self, entries: list[Entry]) -> Array:
        keys = list(map("\0".join, entries))
        ids = np.fromiter(map(self._forms.get, keys, repeat(-1)), np.int32, len(keys))
        unknown, first = np.flatnonzero(ids < 0).tolist(), len(self._word_of_form)
        new = {keys[at]: entries[at] for at in unknown}
        self._forms.update(zip(new, range(first, first + len(new)), strict=True))
        ids[unknown] = [self._forms[keys[at]] for at in unknown]
        word_ids = [
            self._word_id(word, pos) if word else -1 for _, _, pos, word, *_ in new.values()
        ]
        self._word_of_form.extend(word_ids)
        names = ("form", "lemma", "pos", "parsed_word", "tag", "fallback")
        columns = columns_of(list(new.values()), *names)
        columns["parsed_lemma"] = columns["lemma"]
        numbers = {"form_id": np.arange(first, first + len(new)), "word_id": np.array(word_ids)}
        self.db.insert("_forms", columns | numbers)
        return ids

    def _word_id(self, word: str, pos: str) -> int:
        word_id = self._words.setdefault(f"{word}\0{pos}", self._next_word)
        if word_id == self._next_word:
            self._next_word += 1
            self._put("_words", (word_id, word, pos))
        return word_id

    def _label_id(self, label: str) -> int:
        if label not in self._labels:
            self._labels[label] = len(self._labels)
            self._put("_labels", (self._labels[label], label))
        return self._labels[label]

    def _put(self, table: str, row: tuple[Any, ...]) -> None:
        rows = self._pending[table]
        rows.append(row)
        if len(rows) >= _BUFFERED_ROWS:
            self._flush(table)

    def _flush(self, table: str) -> None:
        if rows := self._pending[table]:
            self.db.insert(table, columns_of(rows, *_COLUMNS[table]))
            rows.clear()


def store_mentions(
    db: Database, batch: Extracted, sentence_ids: Array, positions: Array, words: Array
) -> None:
    """The arrays have an element for each token of the batch."""
    firsts, nouns, lasts = (
        _numbers(batch.mentions, n) for n in ("first_token", "noun", "last_token")
    )
    columns = {
        "sentence_id": sentence_ids[nouns],
        "position": positions[nouns],
        "word_count": lasts - firsts + 1,
        "words_after": lasts - nouns,
        "term": batch.mentions["term"],
        "first_id": words[firsts],
        "noun_id": words[nouns],
        "last_id": words[lasts],
        "in_prose": batch.is_prose[np.searchsorted(batch.parsed.bounds, nouns, "right") - 1],
    }
    db.insert("_mentions", columns)


def _numbers(table: pa.Table, column: str) -> Array:
    return np.concatenate([np.zeros(0, np.int32), *map(np.from_dlpack, table[column].chunks)])
