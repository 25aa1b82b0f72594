"""What pysem can do to a file. The command line only gives these operations a form.

Each opens the file, works, and closes it, so no lock is held between calls. Heavy imports wait
inside the operations that need them, which keeps look-ups quick to start.
"""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar, Unpack

from pysem.arguments import (
    AddArguments,
    Names,
    PathName,
    Paths,
    TableLike,
    Words,
    as_list,
    as_rows,
    as_table,
    as_words,
    in_memory,
    optional_path,
    row_limit,
    table_name,
)
from pysem.compute import Compute
from pysem.errors import PysemError
from pysem.evaluation.hit_rates import hit_rates, summary
from pysem.file.opening import reading, writing
from pysem.models import registry, scheduling
from pysem.models.presets import PRESETS, ThesaurusSettings, choose, parts_of_speech
from pysem.progress import log, stage
from pysem.query import corpus, file, neighbours, preferences, senses
from pysem.store.database import Database
from pysem.store.session import Rows

if TYPE_CHECKING:
    import pandas

    from pysem.query.matrix import Matrix

Result = TypeVar("Result")


class Operations(Generic[Result]):
    """`result` gives the rows of an answer the form that the caller wants."""

    def __init__(self, path: PathName, compute: Compute, result: Callable[[Rows], Result]) -> None:
        if str(path).startswith(":memory:") or not str(path).strip():
            raise PysemError(f"pysem keeps its data in a file, and {str(path)!r} names none")
        self.path = Path(path).expanduser()
        self._compute, self._result = compute, result

    def __fspath__(self) -> str:
        return str(self.path)

    def add(
        self,
        paths: Paths = (),
        **options: Unpack[AddArguments],
    ) -> Result:
        """Read files, folders or `texts` into the corpus. Returns one row of counts."""
        with self._writing(True, options.pop("wordnet", None)) as db:
            counts = _add(db, paths, {**options})
        if counts is None:
            raise PysemError("nothing to add: name files or folders, or give --sample")
        return self._result(Rows(list(counts), [tuple(counts.values())]))

    def run(
        self,
        paths: Paths = (),
        presets: Names = None,
        **options: Unpack[AddArguments],
    ) -> Result:
        """`add`, then build what is missing or behind. Returns the hit rates over all nouns."""
        if unknown := [name for name in as_list(presets) if name not in PRESETS]:
            raise PysemError(f"--preset is one of {', '.join(PRESETS)}, not {unknown[0]!r}")
        with self._writing(True, options.pop("wordnet", None)) as db:
            if _add(db, paths, {**options}) is None and not db.value(
                "select count(*) from _documents"
            ):
                raise PysemError("the corpus is empty: name files or folders, or give --sample")
            scheduling.catch_up(db, as_list(presets) or None)
            return self._result(summary(db))

    def build_thesaurus(
        self,
        preset: str | None = None,
        name: str | None = None,
        *,
        weight: str | None = None,
        window: int | None = None,
        min_freq: int | None = None,
        neighbours: int | None = None,
        pos: Names = None,
        spelling: bool | None = None,
        search: str | None = None,
        where: str | None = None,
    ) -> Result:
        """Build a thesaurus from a preset and changes to it. Returns its row of `models`."""
        sizes = {"window": window, "min_freq": min_freq, "neighbours": neighbours}
        others = {
            "weight": weight,
            "pos": pos,
            "spelling": spelling,
            "search": search,
            "where": where,
        }
        return self._build("thesaurus", preset, name, **sizes, **others)

    def build_preferences(
        self,
        preset: str | None = None,
        name: str | None = None,
        *,
        alpha: float | None = None,
        statistic: str | None = None,
        iterations: int | None = None,
        tolerance: float | None = None,
        refind_tops: bool | None = None,
        thesaurus: str | None = None,
        where: str | None = None,
    ) -> Result:
        """Learn what each predicate takes. Returns the model's row of `models`."""
        climb = {"alpha": alpha, "statistic": statistic, "refind_tops": refind_tops}
        loop = {"iterations": iterations, "tolerance": tolerance}
        return self._build(
            "preferences", preset, name, **climb, **loop, thesaurus=thesaurus, where=where
        )

    def import_model(
        self,
        source: TableLike,
        name: str,
        *,
        pos: str = "noun",
        min_freq: int = 10,
        neighbours: int = 50,
    ) -> Result:
        """Bring in word2vec vectors, or a table of `word, neighbour[, score]`, as a thesaurus."""
        from pysem.models.thesaurus.importing import import_model

        wanted = ThesaurusSettings("imported", min_freq=min_freq, neighbours=neighbours, pos=(pos,))
        with self._writing() as db:
            log.info(f"{name}: {import_model(db, as_table(source), name, wanted):,} words")
            return self._model_row(db, name)

    def remove(
        self,
        paths: PathName | Iterable[PathName] = (),
        *,
        where: str | None = None,
        model: str | None = None,
        gold: str | None = None,
    ) -> None:
        """Take out the documents from some paths or that match `where`; or a model; or a gold."""
        places = [os.fspath(path) for path in as_list(paths)]
        if sum(map(bool, (places or where, model, gold))) != 1:
            raise PysemError("say what to remove: paths or --where, or --model, or --gold")
        with self._writing() as db:
            if model or gold:
                from pysem.evaluation.golds import remove_gold

                if registry.remove(db, model) if model else remove_gold(db, str(gold)):
                    log.info(f"Removed {model or gold}")
                else:
                    log.warning(
                        f"There is no {'model' if model else 'gold standard'} {model or gold!r}"
                    )
                return
            from pysem.corpus.removing import remove_documents
            from pysem.file.changing import changing

            with changing(db):
                count = remove_documents(db, places, where)
            log.info(f"Removed {count:,} document(s)")

    def reparse(self, *, parser: str | None = None, lemmas: PathName | None = None) -> None:
        """Parse the stored sentences anew, without their files. `run` then rebuilds the models."""
        from pysem.corpus.options import AddOptions
        from pysem.corpus.reparsing import reparse
        from pysem.file.changing import changing

        options = AddOptions(parser=parser, lemmas=optional_path(lemmas))
        with self._writing() as db, stage("reparse") as outcome, changing(db, reparses=True):
            outcome.append(f"{reparse(db, options):,} sentences")

    def _build(self, kind: str, preset: str | None, name: str | None, **options: Any) -> Result:

        settings = choose(kind, preset, **options)
        if settings.where and name is None:
            raise PysemError("a model of part of the corpus needs its own --name")
        name = settings.preset if name is None else name
        with self._writing() as db:
            scheduling.build(db, name, settings)
            return self._model_row(db, name)

    def _model_row(self, db: Database, name: str) -> Result:
        return self._result(db.select("select * from models where model = ?", name))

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

    def sketch(
        self,
        word: str,
        *,
        pos: str | None = None,
        relation: str | None = None,
        classes: bool = False,
        sense: str | None = None,
        model: str | None = None,
        min_freq: float = 0,
        limit: int = 8,
    ) -> Result:
        """A word's collocates by relation; with `classes`, a predicate's by WordNet class."""
        if model and not (classes or sense):
            raise PysemError(
                "a sketch comes from the corpus; --model goes with --classes or --sense"
            )
        if classes and sense:
            raise PysemError(
                "--classes is for a predicate and --sense for a noun: give one of them"
            )
        with self._reading() as db:
            if classes:
                return self._result(
                    preferences.prefers(db, word, relation, model, row_limit(limit), groups=4)
                )
            own = senses.in_sense(db, word, pos, sense, model) if sense else word
            return self._result(corpus.sketch(db, own, pos, relation, min_freq, row_limit(limit)))

    def lines(
        self,
        word: str,
        *,
        relation: str | None = None,
        with_word: str | None = None,
        pos: str | None = None,
        sense: str | None = None,
        model: str | None = None,
        limit: int = 20,
    ) -> Result:
        """The sentences behind a word, a term, or one of a word's senses or collocations."""
        if model and not sense:
            raise PysemError("lines come from the corpus; --model goes with --sense")
        with self._reading() as db:
            own = senses.in_sense(db, word, pos, sense, model) if sense else word
            return self._result(corpus.lines(db, own, pos, relation, with_word, row_limit(limit)))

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
        other_words = None
        if other_path := optional_path(against):
            with reading(other_path) as other:
                other_words = other.select("select word, pos, freq from words")
            if not other_words.rows:
                raise PysemError(f"the corpus of {against} is empty")
        with self._reading() as db:
            found = corpus.keywords(db, other_words, where, pos, row_limit(limit))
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
        from pysem.file.checking import check

        with self._reading() as db:
            return self._result(check(db))

    def evaluate(
        self,
        *,
        ranks: str | None = None,
        model: Names = None,
        gold: str | None = None,
        pos: str = "noun",
    ) -> Result:
        """Hit rates by frequency band, each tested against the best of the other models."""
        with self._reading() as db:
            return self._result(hit_rates(db, ranks, as_list(model), gold, pos))

    def evaluate_gold(
        self, table: TableLike, name: str | None = None, *, pos: str = "noun"
    ) -> Result:
        """Store a gold standard (`word, topic` or `word, definition`), and score by it."""
        from pysem.evaluation.golds import add_gold

        name = name or table_name(table).split(".")[0]
        with self._writing() as db:
            registry.find(db, "thesaurus", None)
            add_gold(db, as_table(table), name)
            return self._result(hit_rates(db, "all", [], name, pos))

    def evaluate_ratings(
        self, table: TableLike, *, model: Names = None, pos: str = "noun"
    ) -> Result:
        """Correlate thesauruses with ratings of word pairs: `word1, word2, rating`."""
        from pysem.evaluation.bench import ratings

        with self._writing() as db:
            chosen = registry.use_several(db, "thesaurus", as_list(model))
            return self._result(ratings(db, as_table(table), table_name(table), chosen, pos))

    def evaluate_plausibility(self, table: TableLike, *, model: Names = None) -> Result:
        """Correlate `score` with ratings of triples: `noun, relation, predicate, rating`."""
        from pysem.evaluation.bench import plausibility

        with self._writing() as db:
            chosen = registry.use_several(db, "preferences", as_list(model))
            return self._result(plausibility(db, as_table(table), table_name(table), chosen))

    def evaluate_senses(self, table: TableLike, *, model: Names = None) -> Result:
        """Check the chosen senses against CoNLL-U, or `noun, relation, predicate, concept`."""
        from pysem.evaluation.senses import senses

        with self._writing() as db:
            chosen = registry.use_several(db, "preferences", as_list(model))
            return self._result(senses(db, as_table(table), table_name(table), chosen))

    def evaluate_pseudo(self, *, model: Names = None, pairs: int = 3000, seed: int = 0) -> Result:
        """Pseudo-disambiguation of held-out verb-object pairs, beside two baselines."""
        from pysem.evaluation.bench import pseudo

        with self._writing() as db:
            chosen = registry.use_several(db, "preferences", as_list(model) or [None])
            return self._result(pseudo(db, chosen, pairs, seed))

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
    ) -> None:
        """Write one HTML file with the corpus's summary, charts and a word explorer."""
        from pysem.web.report import write_report

        with self._reading() as db:
            write_report(db, Path(output).expanduser(), thesaurus, preferences, row_limit(words))
        log.info(f"Wrote the report to {output}")

    def _reading(self) -> AbstractContextManager[Database]:
        return reading(self.path, self._compute)

    def _writing(
        self, create: bool = False, wordnet: PathName | None = None
    ) -> AbstractContextManager[Database]:
        return writing(self.path, self._compute, create, optional_path(wordnet))


class Corpus(Operations["pandas.DataFrame"]):
    """A pysem file. It holds no lock between calls, so there is nothing to close."""

    def __init__(
        self,
        path: PathName,
        *,
        threads: int | None = None,
        memory_limit: str | None = None,
        scheduler: str | None = None,
    ) -> None:
        super().__init__(path, Compute(threads, memory_limit, scheduler), _data_frame)

    def matrix(self, model: str | None = None, *, pos: str = "noun") -> "Matrix":
        """A thesaurus's `weights` as a SciPy sparse array, with its `words` and `attributes`."""
        from pysem.query.matrix import matrix

        with self._reading() as db:
            return matrix(db, model, pos)

    def __enter__(self) -> "Corpus":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def __repr__(self) -> str:
        return f"pysem.open({str(self.path)!r})"


def _data_frame(rows: Rows) -> "pandas.DataFrame":
    import pandas

    return pandas.DataFrame(rows.rows, columns=rows.columns)


def _add(db: Database, paths: Any, options: dict[str, Any]) -> dict[str, int] | None:
    """None if there was nothing to add."""
    texts = options.pop("texts", None)
    if in_memory(paths):
        paths, texts = (), paths
    places = [Path(path).expanduser() for path in as_list(paths)]
    sample, nltk = options.pop("sample", False), as_list(options.pop("nltk", None))
    if not (places or sample or nltk or texts is not None):
        return None

    from pysem.corpus.adding import Wanted, add
    from pysem.corpus.options import AddOptions
    from pysem.file.changing import changing
    from pysem.readers.corpora import from_memory

    wanted = Wanted(places, sample, nltk, [] if texts is None else [from_memory(as_rows(texts))])
    options |= {name: optional_path(options.get(name)) for name in ("metadata", "lemmas")}
    with stage("add") as outcome, changing(db):
        added = add(db, wanted, AddOptions(**options))
        outcome.append(added.summary())
    return asdict(added)
