"""The corpus as the arrays that the kernels read."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pysem.corpus.scope import Scope
from pysem.models.vectors import Matrix, WordVectors
from pysem.parsing.batch import PARTS_OF_SPEECH, Array
from pysem.relations import RELATIONS
from pysem.store.database import Database

KINDS = [relation.name.partition("_")[0] for relation in RELATIONS]
SENTENCES_AT_ONCE = 20_000
# How much a word says of the topic: by its part of speech, and less the commoner it is in English.
_POS_WEIGHTS = {"noun": 1, "name": 0.7, "verb": 1, "adj": 1, "adv": 0.5}
_HALF_WEIGHT_RATE = 500


class Forms(NamedTuple):
    """The first five have an item for each form_id."""

    nouns: Array  # the word_id of a noun or a name, and otherwise -1
    rows: Array  # in `vectors`
    weights: Array
    cues: Array  # from 1: the part of speech, or after those, the function word
    shapes: Array  # 1 if it is inflected, plus 2 for a name
    vectors: Matrix
    shipped_rows: Array  # of each of the vectors


class Text(NamedTuple):
    """A stretch of sentences. Its tokens are numbered from 0, in reading order."""

    sentence_ids: Array
    documents: Array  # of each sentence
    bounds: Array  # each sentence's first token, and then the number of tokens
    sentences: Array  # each token's sentence, from 0
    forms: Array  # each token's form_id
    link_bounds: Array  # where each token's links begin, as in `bounds`
    roles: Array  # each link's kind of relation; for its predicate, plus the number of kinds
    others: Array  # the token at its other end

    def token(self, sentence_ids: Array, positions: Array) -> Array:
        return self.bounds[np.searchsorted(self.sentence_ids, sentence_ids)] + positions - 1


class Reader:
    """Reads a part of the corpus. An imported triple is a sentence of two words to it."""

    def __init__(self, db: Database, corpus: Scope) -> None:
        self._db = db
        self._made_up = made_up = db.step("senses/imported_sentences", imported=corpus.imported)
        self._sentences = db.query("senses/every_sentence", made_up=made_up)
        self._tokens = db.query("senses/every_token", tokens=corpus.tokens, made_up=made_up)
        self.occurrences = db.query(
            "senses/every_occurrence", occurrences=corpus.occurrences, made_up=made_up
        )

    def forms(self, words: WordVectors, cues: Sequence[str]) -> Forms:
        lists = {"parts": list(PARTS_OF_SPEECH), "cues": list(cues)}
        query = self._db.query(
            "senses/forms", made_up=self._made_up, vector_words=words.words, **lists
        )
        found = self._db.arrays(query)
        rows, own_rows = np.unique(found["vector_row"], return_inverse=True)
        by_pos = np.array([_POS_WEIGHTS.get(pos, 0) for pos in PARTS_OF_SPEECH])[found["pos"]]
        weights = by_pos / (1 + found["rate"] / _HALF_WEIGHT_RATE) * (found["vector_row"] >= 0)

        def by_id(values: Array, kind: type) -> Array:
            spread: Array = np.zeros(found["form_id"].max(initial=0) + 1, kind)
            spread[found["form_id"]] = values
            return spread

        return Forms(
            by_id(found["word_id"], np.int32),
            by_id(own_rows, np.int32),
            by_id(weights, np.float32),
            by_id(found["cue"], np.int16),
            by_id(found["shape"], np.uint8),
            words.at(rows),
            rows,
        )

    def stretches(self) -> Iterator[Text]:
        ranges = self._db.rows(
            "senses/stretches", sentences=self._sentences, size=SENTENCES_AT_ONCE
        )
        for first, last in ranges.rows:
            yield self._text(first, last)

    def _text(self, first: int, last: int) -> Text:
        db, span = self._db, {"first": first, "last": last}
        sentences = db.arrays(db.query("senses/sentences", sentences=self._sentences, **span))
        tokens = db.arrays(db.query("senses/between", items=self._tokens, **span))
        links = db.arrays(
            db.query("senses/links", occurrences=self.occurrences, kinds=KINDS, **span)
        )
        ids = sentences["sentence_id"]
        numbers = np.zeros(last - first + 1, np.int32)
        numbers[ids - first] = np.arange(len(ids))
        own = numbers[tokens["sentence_id"] - first]
        lengths = np.bincount(own, minlength=len(ids))
        bounds = np.append(0, np.cumsum(lengths))
        forms = np.zeros(bounds[-1], np.int32)
        forms[bounds[own] + tokens["position"] - 1] = tokens["form_id"]

        starts = bounds[numbers[links["sentence_id"] - first]] - 1
        nouns, predicates = starts + links["noun_position"], starts + links["predicate_position"]
        kinds = links["kind"].astype(np.int64)
        # One number has a link's token, role and other end, so that one sort orders them all.
        keys = np.append(
            nouns << 34 | kinds << 29 | predicates,
            predicates << 34 | (kinds + len(KINDS)) << 29 | nouns,
        )
        keys.sort()
        return Text(
            ids,
            sentences["document_id"],
            bounds,
            np.repeat(np.arange(len(ids), dtype=np.int32), lengths),
            forms,
            np.append(0, np.cumsum(np.bincount(keys >> 34, minlength=len(forms)))),
            (keys >> 29 & 31).astype(np.uint8),
            (keys & (1 << 29) - 1).astype(np.int32),
        )
