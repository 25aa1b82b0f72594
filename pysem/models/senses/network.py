"""The shipped network, which describes each use of a noun so that senses can be matched with it."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pysem.models.senses import kernels
from pysem.models.senses.text import Forms, Text
from pysem.models.vectors import FOLDER, Matrix, Table
from pysem.parsing.batch import Array
from pysem.resources import DATA
from pysem.store.database import Database
from pysem.store.session import Relation

UNSEEN_USES = 1  # that say nothing, in the mean over a word's uses, so that few uses say little
_USES_AT_ONCE = 512  # so that their vectors stay in the processor's cache


class Layer(NamedTuple):
    """The weights of the hidden layer, with a row of `words` for each row of `Forms.vectors`."""

    words: Matrix
    cues: Matrix
    gates: Matrix
    edges: Matrix
    shapes: Matrix


class Described(NamedTuple):
    """A row for each use."""

    near: Matrix
    wide: Matrix
    hidden: Matrix


class Network:
    def __init__(self, db: Database, folder: Path = FOLDER) -> None:
        with np.load(folder / "network.npz") as file:
            self._weights = dict(file)
        self.cues: list[str] = self._weights["cue_words"].tolist()
        self.profile_size = len(self._weights["kinds_by_use"])
        self._table = Table(folder / "concepts.parquet")
        self.concepts = _matched(db, db.given(self._table.numbered()))

    def layer(self, forms: Forms) -> Layer:
        words = forms.vectors @ self._weights["projection"]
        return Layer(words, *(self._weights[name] for name in Layer._fields[1:]))

    def keys(self, rows: Array) -> tuple[Matrix, Matrix]:
        """What a concept expects of the words around a use, and of the hidden layer."""
        keys = self._table.vectors(rows) * self._weights["key_scales"]
        for_words, for_hidden = np.hsplit(keys, [len(self._weights["projection"])])
        return np.ascontiguousarray(for_words), np.ascontiguousarray(for_hidden)

    def kinds_by_use(self, profiles: Matrix) -> Matrix:
        """The evidence for each kind, as a logarithm, from the mean of `near` and `hidden`."""
        return profiles @ self._weights["kinds_by_use"]

    def kinds_by_spelling(self, first: Matrix, last: Matrix, is_name: Array) -> Matrix:
        return spelling_features(first, last, is_name) @ self._weights["kinds_by_spelling"]


def spelling_features(first: Matrix, last: Matrix, is_name: Array) -> Matrix:
    """From the vectors of a word's first and last part. Names have weights of their own."""
    name = is_name[:, None].astype(np.float32)
    return np.hstack([(1 - name) * last, name * first, name * last, 1 - name, name])


def topics(text: Text, forms: Forms) -> Matrix:
    whole = np.zeros((len(text.documents), forms.vectors.shape[1]), np.float32)
    kernels.topics(text, forms, np.zeros(whole.shape[1], np.float32), whole)
    return whole


def describe(
    text: Text, forms: Forms, layer: Layer, topic: Matrix, tokens: Array
) -> Iterator[tuple[slice, Described]]:
    """A part of the tokens at a time."""
    for start in range(0, len(tokens), _USES_AT_ONCE):
        own = tokens[part := slice(start, start + _USES_AT_ONCE)]
        near, wide = np.zeros((2, len(own), topic.shape[1]), np.float32)
        hidden = np.zeros((len(own), layer.gates.shape[1]), np.float32)
        kernels.surroundings(text, forms, topic, own, near, wide)
        kernels.hidden_layer(text, forms, layer, own, hidden)
        yield part, Described(near, wide, hidden)


def _matched(db: Database, shipped: Relation) -> Relation:
    """The file's concepts, each with the row and the kind of the one in WordNet 3.0 that it is."""
    if db.value("select wordnet from _file") == "WordNet 3.0":
        return db.step("senses/same_concepts", shipped=shipped)
    import pyarrow.parquet as pq

    synsets, hypernyms = (
        db.given(pq.ParquetFile(DATA / f"wordnet/{name}.parquet").read())
        for name in ("synsets", "hypernyms")
    )
    return db.step("senses/like_concepts", shipped=shipped, synsets=synsets, hypernyms=hypernyms)
