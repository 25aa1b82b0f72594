"""The commands that only read. A `limit` of 0 gives every row."""

from collections.abc import Iterable, Sequence
from typing import Any

from pysem import models
from pysem.commands.base import (
    Base,
    PathName,
    Result,
    TableLike,
    as_table,
    as_words,
    optional_path,
    row_limit,
)
from pysem.errors import PysemError
from pysem.lookup import classes, corpus, file, neighbours


class Lookup(Base[Result]):
    def similar(
        self,
        word: str,
        *,
        model: str | None = None,
        pos: str | None = None,
        among: PathName | Iterable[str] | None = None,
        limit: int = 20,
    ) -> Result:
        """A word's nearest neighbours; with `among`, only those in a word list."""
        with self._reading() as db:
            found = neighbours.similar(db, word, model, pos, as_words(among), row_limit(limit))
        return self._result(found)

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
                return self._result(classes.trace(db, predicate, relation, model, concept))
            return self._result(classes.prefers(db, predicate, relation, model, row_limit(limit)))

    def senses(
        self,
        noun: str,
        *,
        predicate: str | None = None,
        relation: str | None = None,
        model: str | None = None,
    ) -> Result:
        """The senses of a noun that the corpus uses, and with which predicates."""
        with self._reading() as db:
            return self._result(classes.senses(db, noun, predicate, relation, model))

    def score(self, triples: TableLike, *, model: str | None = None) -> Result:
        """A table of `noun, relation, predicate` with a column `score` added."""
        from pysem.preferences.scoring import score_table

        with self._reading() as db:
            found = score_table(db, models.find(db, "preferences", model), as_table(triples))
        return self._result(found)

    def sketch(
        self,
        word: str,
        *,
        pos: str | None = None,
        relation: str | None = None,
        classes: bool = False,
        model: str | None = None,
        min_freq: float = 0,
        limit: int = 8,
    ) -> Result:
        """A word's collocates by relation; with `classes`, a predicate's by WordNet class."""
        if model and not classes:
            raise PysemError("a sketch comes from the corpus; --model goes with --classes")
        with self._reading() as db:
            if classes:
                return self._result(
                    _by_class(db, word, relation, model, row_limit(limit), groups=4)
                )
            return self._result(corpus.sketch(db, word, pos, relation, min_freq, row_limit(limit)))

    def lines(
        self,
        word: str,
        *,
        relation: str | None = None,
        with_word: str | None = None,
        pos: str | None = None,
        limit: int = 20,
    ) -> Result:
        """The sentences behind a word, a term, or one of a word's collocations."""
        with self._reading() as db:
            return self._result(corpus.lines(db, word, pos, relation, with_word, row_limit(limit)))

    def terms(self, word: str | None = None, *, limit: int = 30) -> Result:
        """Multiword terms, best first; with `word`, those that have it."""
        with self._reading() as db:
            return self._result(corpus.terms(db, word, row_limit(limit)))

    def keywords(
        self,
        *,
        against: PathName | None = None,
        where: str | None = None,
        pos: str | None = None,
        limit: int = 30,
    ) -> Result:
        """What marks this corpus against another file, or some documents against the rest."""
        with self._reading() as db:
            found = corpus.keywords(db, optional_path(against), where, pos, row_limit(limit))
        return self._result(found)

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
        from pysem.store.checking import check

        with self._reading() as db:
            return self._result(check(db))


_by_class = classes.prefers  # `sketch` has an argument named like the module
