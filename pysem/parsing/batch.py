"""What goes into a front end, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import compress
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
PARTS_OF_SPEECH = (
    *("noun", "name", "verb", "adj", "adv", "aux", "pron"),
    *("det", "adp", "num", "conj", "part", "punct", "other"),
)
POS_CODES = {pos: code for code, pos in enumerate(PARTS_OF_SPEECH)}
# A user's lemmas, by lower-case form and part of speech; an empty part of speech means any.
Corrections = Mapping[tuple[str, str], str]
# Form, lemma, part of speech; the word that the token is counted as: its lemma, a phrase that it
# heads (New York, give up), or nothing when it is a lesser part of a name; its Penn tag, if known;
# and what to count it as instead if the corpus never has the lemma, where that is only a guess.
Entry = tuple[str, str, str, str, str, str]
ENTRY_FIELDS = ("form", "lemma", "pos", "word", "tag", "fallback")


class Token(NamedTuple):
    """A token as a file gives it; None where the file does not say."""

    form: str
    lemma: str | None = None
    pos: str | None = None
    tag: str | None = None
    head: int | None = None
    deprel: str | None = None
    space_after: bool = True


class Sentence(NamedTuple):
    tokens: list[Token]
    text: str | None = None


@dataclass
class Parsed:
    """The sentences of a batch of passages, with one array element for each token."""

    texts: list[str]
    passages: Array  # for each sentence, the index of its passage in the batch
    bounds: Array  # each sentence's first token and, last, the number of tokens
    entries: list[Entry]
    entry_ids: Array
    heads: Array  # positions from 1; 0 for the root
    labels: list[str]
    label_ids: Array
    start_chars: Array
    entry_pos: Array = field(init=False)

    def __post_init__(self) -> None:
        self.entry_pos = _pos_codes(self.entries)

    def sentence_of_token(self) -> Array:
        return np.repeat(np.arange(len(self.texts), dtype=np.int32), np.diff(self.bounds))

    def parents(self) -> Array:
        """Each token's head as an index into the batch; a root is its own."""
        own = np.arange(len(self.heads), dtype=np.int32)
        first = np.repeat(self.bounds[:-1].astype(np.int32), np.diff(self.bounds))
        return np.where(self.heads > 0, first + self.heads - 1, own)

    def has_label(self, *labels: str) -> Array:
        return np.array([label in labels for label in self.labels], bool)[self.label_ids]

    def replace_entries(self, tokens: list[int], entries: list[Entry]) -> None:
        known: dict[Entry, int] = {}
        first = len(self.entries)
        self.entry_ids[tokens] = [known.setdefault(entry, first + len(known)) for entry in entries]
        self.entries += known
        self.entry_pos = np.append(self.entry_pos, _pos_codes(self.entries[first:]))

    def drop_unused_entries(self) -> None:
        is_used = np.zeros(len(self.entries), bool)
        is_used[self.entry_ids] = True
        self.entries = list(compress(self.entries, is_used.tolist()))
        self.entry_pos = self.entry_pos[is_used]
        self.entry_ids = (np.cumsum(is_used, dtype=np.int32) - 1).take(self.entry_ids)

    def select(self, keep: Array) -> "Parsed":
        """The batch with only the sentences that `keep` marks."""
        lengths = np.diff(self.bounds)
        tokens = np.repeat(keep, lengths)
        return Parsed(
            [text for text, kept in zip(self.texts, keep, strict=True) if kept],
            self.passages[keep],
            np.append(0, np.cumsum(lengths[keep])),
            self.entries,
            self.entry_ids[tokens],
            self.heads[tokens],
            self.labels,
            self.label_ids[tokens],
            self.start_chars[tokens],
        )


def _pos_codes(entries: list[Entry]) -> Array:
    return np.fromiter(map(POS_CODES.get, map(itemgetter(2), entries)), np.uint8, len(entries))


def corrected(entry: Entry, corrections: Corrections) -> Entry:
    form, _, pos, _, tag, _ = entry
    if lemma := corrections.get((form.lower(), pos)) or corrections.get((form.lower(), "")):
        lemma = lemma if pos == "name" else lemma.lower()
        return form, lemma, pos, lemma, tag, ""
    return entry
