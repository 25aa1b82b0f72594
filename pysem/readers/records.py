"""What a reader yields, and the limits that every reader keeps."""

from typing import NamedTuple

from pysem.errors import BadRecord
from pysem.parsing.batch import Sentence

MAX_TOKEN = 10_000  # characters
MAX_RECORD = 100_000_000  # characters in one row, JSON line, or HTML or Markdown file
MAX_GIVEN_SENTENCE = 10_000  # tokens in a sentence that comes tokenised


class Document(NamedTuple):
    """Begins a document; the passages and triples that follow belong to it."""

    source: str
    metadata: dict[str, str]
    cells: str = ""  # for a row of a table, the digest of its text and metadata
    id: str | None = None  # from --id-column


class Triple(NamedTuple):
    noun: str
    noun_pos: str
    relation: str
    predicate: str
    predicate_pos: str
    freq: float


# A reader yields a BadRecord when it can go on past it, and raises one when it cannot.
Record = Document | str | list[Sentence] | Triple | BadRecord
