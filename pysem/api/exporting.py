"""The operations that write for other tools, and the review of synonyms."""

import os
from collections.abc import Sequence
from pathlib import Path

from pysem.api.base import Base, Result
from pysem.arguments import (
    PathName,
    TableLike,
    Words,
    as_table,
    as_words,
    row_limit,
)
from pysem.models.presets import parts_of_speech
from pysem.progress import log
from pysem.store.session import Rows


class Exporting(Base[Result]):
    def export(
        self,
        what: str,
        output: PathName,
        *,
        format: str | None = None,
        where: str | None = None,
        model: str | None = None,
        pos: str | Sequence[str] = "noun",
        threshold: float | None = None,
        limit: int = 3,
        words: Words = None,
        accepted_only: bool = False,
        inflections: bool = False,
        acronyms: bool = True,
    ) -> None:
        """Write a relation, or solr, elasticsearch, candidates, skos, wordnet_ic or snapshot."""
        from pysem.exports.candidates import SynonymOptions
        from pysem.exports.exporting import export

        switches = (accepted_only, inflections, acronyms)
        chosen = (parts_of_speech(pos), threshold, row_limit(limit))
        with self._reading() as db:  # the words are read within, in case they name the database
            options = SynonymOptions(model, *chosen, as_words(words), *switches)
            inputs = [Path(words).expanduser()] if isinstance(words, str | os.PathLike) else []
            written = export(db, what, Path(output).expanduser(), format, where, options, inputs)
        log.info(f"Wrote {written} to {output}")

    def candidates(
        self,
        *,
        model: str | None = None,
        pos: str | Sequence[str] = "noun",
        threshold: float | None = None,
        limit: int = 3,
        words: Words = None,
    ) -> Result:
        """The pairs that may be synonyms, best first. Fill in `decision`, and `review` them."""
        from pysem.exports.candidates import SynonymOptions, sheet
        from pysem.query.words import with_lemmas

        with self._reading() as db:
            kinds, listed = parts_of_speech(pos), as_words(words)
            listed = listed and with_lemmas(db, listed, kinds)
            options = SynonymOptions(model, kinds, threshold, row_limit(limit), listed)
            return self._result(sheet(db, options))

    def review(self, decisions: TableLike) -> Result:
        """Store accept and reject decisions: `word, other, decision`. Returns their counts."""
        from pysem.exports.reviewing import review

        with self._writing() as db:
            counts = review(db, as_table(decisions))
        return self._result(Rows(["decision", "pairs"], list(counts.items())))

    def report(
        self,
        output: PathName,
        *,
        thesaurus: str | None = None,
        preferences: str | None = None,
        words: int = 6000,
        title: str | None = None,
    ) -> None:
        """Write one HTML file with the workbench's pages for the commonest words."""
        from pysem.web.report import write_report

        with self._reading() as db:
            write_report(
                db, Path(output).expanduser(), thesaurus, preferences, row_limit(words), title
            )
        log.info(f"Wrote the report to {output}")
