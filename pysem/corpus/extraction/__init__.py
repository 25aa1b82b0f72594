"""The task that takes a batch of passages to the finished columns of the tables of sentences.

It works on whole arrays, with an element for each token of the batch. The same rules in SQL took
ten times as long, since each step from a word to its head is a join there.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from pysem.corpus.extraction.links import links
from pysem.corpus.extraction.mentions import mentions
from pysem.corpus.extraction.occurrences import occurrences
from pysem.corpus.extraction.trees import Columns, Trees
from pysem.parsing.batch import Array, Parsed
from pysem.parsing.task import ParseSettings, Passage, parse
from pysem.store import arrow

# What each column of numbers refers to.
_REFERENCES = {
    "document_id": "passages",
    "sentence_id": "sentences",
    "label_id": "labels",
    **dict.fromkeys(["form_id", "head_form_id", "dependent_form_id"], "forms"),
    **dict.fromkeys(["noun_id", "predicate_id", "first_id", "last_id"], "words"),
}


class Extracted(NamedTuple):
    """Passages, sentences and labels are numbered within the batch, and words by their entry."""

    entries: pa.Table
    labels: list[str]
    tables: dict[str, Columns]

    @property
    def sentence_count(self) -> int:
        return len(self.tables["_sentences"]["size"])

    def renumbered(self, table: str, numbers: Mapping[str, Array]) -> Columns:
        """`numbers` has the file's number for each of the batch's passages, sentences and so on."""
        return {
            name: numbers[_REFERENCES[name]].take(values) if name in _REFERENCES else values
            for name, values in self.tables[table].items()
        }


def extract(passages: list[Passage], settings: ParseSettings) -> Extracted:
    return from_trees(parse(passages, settings))


def from_trees(parsed: Parsed) -> Extracted:
    parsed.drop_unused_entries()
    trees = Trees(parsed)
    sentences = {
        "sentence_id": np.arange(len(parsed.texts), dtype=np.int32),
        "document_id": parsed.passages,
        "text": arrow.texts(parsed.texts),
        "size": np.diff(parsed.bounds).astype(np.int16),
    }
    tokens = {
        "sentence_id": trees.sentence,
        "position": trees.position,
        "form_id": parsed.entry_ids,
        "head": parsed.heads,
        "label_id": parsed.label_ids,
        "start_char": parsed.start_chars,
    }
    tables = {
        "_sentences": sentences,
        "_tokens": tokens,
        "_occurrences": occurrences(trees),
        "_mentions": mentions(trees),
        "_links": links(trees),
    }
    return Extracted(trees.entries, parsed.labels, tables)
