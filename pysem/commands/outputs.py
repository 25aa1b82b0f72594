"""The commands that write files for people and for other tools."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from pysem.commands.base import Base, PathName, Result, TableLike, as_table, as_words, row_limit
from pysem.progress import log
from pysem.store.session import Rows


class Outputs(Base[Result]):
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
        words: PathName | Iterable[str] | None = None,
        accepted_only: bool = False,
        inflections: bool = False,
        acronyms: bool = False,
    ) -> None:
        """Write a relation, or solr, elasticsearch, candidates, skos, wordnet_ic or snapshot."""
        from pysem.exports.exporting import export
        from pysem.exports.synonyms import SynonymOptions
        from pysem.settings import parts_of_speech

        switches = (accepted_only, inflections, acronyms)
        chosen = (parts_of_speech(pos), threshold, row_limit(limit), as_words(words))
        with self._reading() as db:
            options = SynonymOptions(model, *chosen, *switches)
            written = export(db, what, Path(output).expanduser(), format, where, options)
        log.info(f"Wrote {written} to {output}")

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
    ) -> None:
        """Write one HTML file with the corpus's summary, charts and a word explorer."""
        from pysem.report.writing import write_report

        with self._reading() as db:
            write_report(db, Path(output).expanduser(), thesaurus, preferences, row_limit(words))
        log.info(f"Wrote the report to {output}")
