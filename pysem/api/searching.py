"""Questions for the text itself. A query is a word, a phrase, a wildcard or a pattern."""

from pysem.api.base import Base, Result
from pysem.arguments import Names, PathName, as_list, optional_path, row_limit
from pysem.errors import PysemError
from pysem.file.opening import reading
from pysem.query import collocates, frequencies, hits, keywords, lines, preferences, sketches
from pysem.query.hits import Search
from pysem.query.subcorpus import subcorpus
from pysem.store.session import stored
from pysem.store.views import for_any_client


class Searching(Base[Result]):
    def lines(
        self,
        word: str,
        *,
        relation: str | None = None,
        with_word: str | None = None,
        role: str | None = None,
        pos: str | None = None,
        sense: str | None = None,
        model: str | None = None,
        form: str | None = None,
        near: str | None = None,
        window: int = 5,
        left: int | None = None,
        right: int | None = None,
        by: str = "lemma",
        where: str | None = None,
        sort: str | None = None,
        sample: int | None = None,
        seed: int = 0,
        good: bool = False,
        context: int = 0,
        metadata: Names = None,
        limit: int | None = None,
        offset: int = 0,
        sql: bool = False,
    ) -> Result | str:
        """The sentences that have a query, or one of a word's senses or collocations."""
        order = (sort, sample, seed, good, context, tuple(as_list(metadata)))
        page = lines.Page(
            row_limit(max(sample or 20, 1) if limit is None else limit), offset, *order
        )
        with self._reading() as db:
            part = subcorpus(db, where)
            found = hits.hits(db, Search(word, pos, sense, model, relation, role, with_word))
            if form:
                found = frequencies.in_form(part, found, form)
            if near:
                found = collocates.near(
                    part, found, collocates.Window(window, left, right, by), near
                )
            if sql:
                return for_any_client(lines.query(part, part.only(found), page))
            return self._result(lines.lines(part, found, page))

    def freq(
        self,
        query: str | None = None,
        *,
        by: str | None = None,
        bin: str | float | None = None,
        pos: str | None = None,
        sense: str | None = None,
        model: str | None = None,
        where: str | None = None,
        limit: int | None = None,
        sql: bool = False,
    ) -> Result | str:
        """A query's counts by form or by a key of the metadata; without a query, the word list."""
        grouping = (
            by,
            None if bin is None else str(bin),
            None if limit is None else row_limit(limit),
        )
        with self._reading() as db:
            part = subcorpus(db, where)
            if query is None:
                found = frequencies.word_list(part, pos, *grouping)
            else:
                own = part.only(hits.hits(db, Search(query, pos, sense, model)))
                found = frequencies.of_hits(part, own if sql else db.keep([own]), *grouping)
            if sql:
                return for_any_client(found)
            counts = frequencies.with_total(part, found)
        return self._result(counts if query is not None else counts._replace(totals=None))

    def count(self, query: str, *, where: str | None = None) -> int:
        """The number of a query's lines, and nothing else."""
        with self._reading() as db:
            return db.count(subcorpus(db, where).only(hits.hits(db, Search(query))))

    def collocates(
        self,
        query: str,
        *,
        window: int = 5,
        left: int | None = None,
        right: int | None = None,
        by: str = "lemma",
        measure: str = "log_dice",
        min_freq: int = 2,
        pos: str | None = None,
        sense: str | None = None,
        model: str | None = None,
        where: str | None = None,
        limit: int = 30,
        sql: bool = False,
    ) -> Result | str:
        """The words near a query, by logDice, MI, t-score or log-likelihood."""
        wanted = (collocates.Window(window, left, right, by), measure, min_freq, row_limit(limit))
        with self._reading() as db:
            part = subcorpus(db, where)
            own = part.only(hits.hits(db, Search(query, pos, sense, model)))
            found = collocates.collocates(part, own if sql else db.keep([own]), *wanted)
            return for_any_client(found) if sql else self._result(db.fetch(found))

    def ngrams(
        self,
        size: int = 2,
        *,
        containing: str | None = None,
        min_freq: int = 2,
        where: str | None = None,
        limit: int = 30,
    ) -> Result:
        """The commonest runs of 2 to 6 words."""
        with self._reading() as db:
            wanted = (size, containing, min_freq, row_limit(limit))
            return self._result(db.fetch(collocates.ngrams(subcorpus(db, where), *wanted)))

    def sketch(
        self,
        word: str,
        *,
        pos: str | None = None,
        relation: str | None = None,
        classes: bool = False,
        patterns: bool = False,
        sense: str | None = None,
        model: str | None = None,
        where: str | None = None,
        versus: str | None = None,
        sort: str = "score",
        min_freq: float | None = None,
        limit: int = 8,
    ) -> Result:
        """A word's collocates by relation; its `patterns`; or a predicate's WordNet `classes`."""
        if classes and (sense or where or versus or patterns):
            raise PysemError("--classes shows a whole model: leave out the options on the text")
        if versus and (patterns or not where):
            raise PysemError("--versus sets a second sketch beside that of --where")
        shown = sketches.Shown(relation, sort, min_freq, row_limit(limit))
        with self._reading() as db:
            if classes:
                return self._result(preferences.prefers(db, word, relation, model, shown.limit, 4))
            part, own = subcorpus(db, where), hits.headword(db, Search(word, pos, sense, model))
            if versus:
                found = sketches.side_by_side([part, subcorpus(db, versus)], own, shown)
            elif patterns:
                found = sketches.patterns(part, own, relation)
            else:
                found = sketches.sketch(part, own, shown)
        return self._result(found)

    def terms(
        self, word: str | None = None, *, where: str | None = None, limit: int = 30
    ) -> Result:
        """Multiword terms, best first; with `word`, those that have it."""
        with self._reading() as db:
            return self._result(keywords.terms(subcorpus(db, where), word, row_limit(limit)))

    def keywords(
        self,
        *,
        against: PathName | None = None,
        where: str | None = None,
        versus: str | None = None,
        pos: str | None = None,
        limit: int = 30,
    ) -> Result:
        """What marks this corpus against another file, or some documents against others."""
        theirs = None
        if other_path := optional_path(against):
            if versus:
                raise PysemError("--against and --versus both say what to compare with: give one")
            with reading(other_path) as other:
                theirs = other.arrow(keywords.counts(other, stored("_documents")))
            if not len(theirs):
                raise PysemError(f"the corpus of {against} is empty")
        with self._reading() as db:
            part = subcorpus(db, where)
            rest = keywords.other_side(db, where, versus) if theirs is None else db.given(theirs)
            return self._result(keywords.keywords(part, rest, pos, row_limit(limit)))
