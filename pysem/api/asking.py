"""Questions for the models, and about the file."""

from collections.abc import Iterable, Sequence
from typing import Any

from pysem.api.base import Base, Result
from pysem.arguments import (
    TableLike,
    Words,
    as_table,
    as_words,
    row_limit,
)
from pysem.query import file, neighbours, preferences, senses


class Asking(Base[Result]):
    def similar(
        self,
        word: str | Iterable[str],
        *,
        model: str | None = None,
        pos: str | None = None,
        among: Words = None,
        limit: int = 20,
    ) -> Result:
        """The nearest neighbours of a word or of several; with `among`, only those in a list."""
        with self._reading() as db:
            wanted = (model, pos, as_words(among), row_limit(limit))
            if isinstance(word, str) or not isinstance(word, Iterable):
                return self._result(neighbours.similar(db, word, *wanted))
            return self._result(neighbours.similar_to_each(db, word, *wanted))

    def topics(
        self, word: str | None = None, *, model: str | None = None, limit: int = 30
    ) -> Result:
        """Clusters of like nouns and terms, commonest first; with `word`, the one that has it."""
        with self._reading() as db:
            return self._result(neighbours.topics(db, word, model, row_limit(limit)))

    def diff(
        self,
        word: str,
        other: str,
        *,
        model: str | None = None,
        pos: str | None = None,
        limit: int = 10,
    ) -> Result:
        """The attributes that two words share, and those that set them apart."""
        with self._reading() as db:
            return self._result(neighbours.diff(db, word, other, model, pos, row_limit(limit)))

    def compare(
        self, word: str, model: str, other: str, *, pos: str | None = None, limit: int = 10
    ) -> Result:
        """A word's neighbours in two thesauruses."""
        with self._reading() as db:
            return self._result(neighbours.compare(db, word, model, other, pos, row_limit(limit)))

    def prefers(
        self,
        predicate: str,
        *,
        relation: str | None = None,
        model: str | None = None,
        trace: bool = False,
        concept: str | None = None,
        limit: int = 10,
    ) -> Result:
        """A predicate's preferred classes; with `trace`, their counts at each iteration."""
        with self._reading() as db:
            if trace or concept:
                return self._result(preferences.trace(db, predicate, relation, model, concept))
            return self._result(
                preferences.prefers(db, predicate, relation, model, row_limit(limit))
            )

    def senses(
        self,
        noun: str,
        *,
        predicate: str | None = None,
        relation: str | None = None,
        model: str | None = None,
    ) -> Result:
        """The senses of a noun that the corpus uses; or the places of a word that WordNet lacks."""
        with self._reading() as db:
            return self._result(senses.senses(db, noun, predicate, relation, model))

    def score(self, triples: TableLike, *, model: str | None = None) -> Result:
        """A table of `noun, relation, predicate` with a column `score` added."""
        from pysem.query.scores import score_table

        with self._reading() as db:
            return self._result(score_table(db, model, as_table(triples)))

    def sql(self, query: str, parameters: Sequence[Any] = ()) -> Result:
        """One read-only query."""
        with self._reading() as db:
            return self._result(file.query(db, query, parameters))

    def info(self) -> Result:
        """What the file holds."""
        with self._reading() as db:
            return self._result(file.info(db))

    def check(self) -> Result:
        """Each of the file's invariants, with the number of rows that break it."""
        from pysem.file.checking import check

        with self._reading() as db:
            return self._result(check(db))
