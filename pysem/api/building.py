"""The operations that change the corpus or build a model."""

import os
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any, Unpack

from pysem.api.base import Base, Result
from pysem.arguments import (
    AddArguments,
    Names,
    PathName,
    Paths,
    TableLike,
    as_list,
    as_rows,
    as_table,
    in_memory,
    optional_path,
)
from pysem.errors import PysemError
from pysem.evaluation.hit_rates import summary
from pysem.models import registry, scheduling
from pysem.models.presets import PRESETS, ThesaurusSettings, choose
from pysem.progress import log, stage
from pysem.store.database import Database
from pysem.store.session import Rows


class Building(Base[Result]):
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
            if _add(db, paths, {**options}, for_models=True) is None and not db.value(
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


def _add(
    db: Database, paths: Any, options: dict[str, Any], for_models: bool = False
) -> dict[str, int] | None:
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
        added = add(db, wanted, AddOptions(**options), for_models)
        outcome.append(added.summary())
    return asdict(added)
