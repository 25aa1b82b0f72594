"""Score models on human ratings, on sense tags, and on pairs held out from the corpus."""

import dataclasses
import itertools
import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import stats

from pysem.corpus import provenance
from pysem.errors import PysemError
from pysem.evaluation.split import Split, draw
from pysem.models import registry
from pysem.models.preferences.estimating import build_preferences
from pysem.models.preferences.scoring import Question, ask, score
from pysem.models.presets import choose, restore
from pysem.models.registry import Model
from pysem.models.thesaurus.neighbours import build_thesaurus
from pysem.query.scores import question
from pysem.readers import cells, side_tables, tables, triples
from pysem.readers.side_tables import Table
from pysem.store.arrow import columns_of
from pysem.store.database import Database
from pysem.store.session import Rows

_RATING = dict.fromkeys(["score", "similarity", "plausibility", "simlex999", "mean"], "rating")
_PAIR = {"word_1": "word1", "word": "word1", "word_2": "word2", "other": "word2"}
_TRIAL = "held out"  # begins the names of the models that a pseudo-disambiguation builds and drops


class Figure(NamedTuple):
    model: Model
    dataset: str
    method: str
    measure: str
    value: float
    low: float
    high: float
    items: int
    covered: int


def ratings(db: Database, table: Table, dataset: str, chosen: list[Model], pos: str) -> Rows:
    """Spearman's ρ with ratings of word pairs, on the pairs that every chosen model has."""

    def pair(row: dict[str, Any]) -> tuple[str, str, float]:
        one, two = (cells.word(row, column) for column in ("word1", "word2"))
        fold = str if pos == "name" else str.lower
        return fold(one), fold(two), cells.number(row, "rating")

    pairs = side_tables.read_columns(table, ["word1", "word2", "rating"], _PAIR | _RATING, pair)
    given = db.given({"row_id": np.arange(len(pairs)), **columns_of(pairs, "word", "other")})
    scores = [
        dict(db.rows("evaluation/pair_scores", pairs=given, model_id=model.id, pos=pos).rows)
        for model in chosen
    ]
    scored = [(model, found) for model, found in zip(chosen, scores, strict=True) if found]
    shared = [row for row in range(len(pairs)) if scored and all(row in f for _, f in scored)]
    if len(shared) < 3:
        raise PysemError(f"the models have only {len(shared)} of the pairs as {pos}s; 3 are needed")
    human = [pairs[row][2] for row in shared]
    figures = [
        _spearman(model, dataset, model.name, human, [found[row] for row in shared], len(pairs))
        for model, found in scored
    ]
    return _store(db, "ratings", figures, table)


def plausibility(db: Database, table: Table, dataset: str, chosen: list[Model]) -> Rows:
    """Spearman's ρ with ratings of triples, for each relation, beside two baselines.

    All three are measured on the triples that the model gives a score.
    """
    layout = _with_column("rating", _RATING)
    rated = side_tables.read_table(
        table,
        layout,
        lambda row: (question(row), cells.number(cells.by_key(row, _RATING), "rating")),
    )
    questions = [asked for asked, _ in rated]
    figures = []
    for model in chosen:
        counted = db.rows("evaluation/conditional", asked=ask(db, model, questions)).rows
        methods: dict[str, list[Any]] = {
            model.name: score(db, model, questions),
            "conditional probability": [row[1] for row in counted],
            "noun frequency": [row[2] for row in counted],
        }
        for relation in sorted({relation for _, relation, _ in questions}):
            items = [row for row, asked in enumerate(questions) if asked[1] == relation]
            rows = [row for row in items if methods[model.name][row] is not None]
            human, name = [rated[row][1] for row in rows], f"{dataset} {relation}"
            figures += [
                _spearman(model, name, method, human, [found[row] for row in rows], len(items))
                for method, found in methods.items()
            ]
    return _store(db, "plausibility", figures, table)


def senses(db: Database, table: Table, dataset: str, chosen: list[Model]) -> Rows:
    """The share of ambiguous nouns given a right sense.

    If a model ties between three senses and one is right, it scores a third.
    """

    def tagged(row: dict[str, Any]) -> tuple[Question, set[str]]:
        concepts = cells.word(cells.by_key(row, {"sense": "concept"}), "concept").lower()
        return question(row), set(concepts.replace(",", " ").replace(";", " ").split())

    items = side_tables.read_table(table, _with_column("concept", {"sense": "concept"}), tagged)
    figures = []
    for model in chosen:
        asked = ask(db, model, [triple for triple, _ in items])
        marks: dict[str, list[float]] = {model.name: [], "first sense": [], "random sense": []}
        seen = 0
        choices = db.rows("evaluation/sense_choices", asked=asked).rows
        for row, group in itertools.groupby(choices, lambda choice: choice[0]):
            _, concepts, _, is_seen, estimates = zip(*group, strict=True)
            if len(concepts) > 1:
                right = np.array([concept in items[row][1] for concept in concepts])
                best = np.array(estimates) >= max(estimates) * (1 - 1e-6)
                for method, mark in zip(marks, (right[best], right[:1], right), strict=True):
                    marks[method].append(float(mark.mean()))
                seen += is_seen[0]
        if not marks[model.name]:
            raise PysemError("the table has no noun with several senses in WordNet")
        for method, found in marks.items():
            figure = _accuracy(model, dataset, method, found)
            figures.append(figure._replace(covered=seen) if method == model.name else figure)
    return _store(db, "senses", figures, table)


def pseudo(db: Database, chosen: list[Model], count: int, seed: int) -> Rows:
    """Rebuild each model without some verb-object pairs; can it tell them from false ones?"""
    split = draw(db, count, seed)
    questions = [(noun, "obj", verb) for noun, *verbs in split.items for verb in verbs]
    dataset = f"{len(split.items)} pairs, seed {seed}"

    def figure(model: Model, method: str, scores: list[float | None]) -> Figure:
        true, false = np.nan_to_num(np.array(scores, float), nan=-np.inf).reshape(-1, 2).T
        return _accuracy(model, dataset, method, ((true > false) + 0.5 * (true == false)).tolist())

    db.connection.begin()
    try:
        even = choose("preferences", "clark_weir", iterations=0)
        baseline = _trial(db, even, split)
        baselines = {
            "Clark and Weir 2002": score(db, baseline, questions),
            "Resnik": score(db, baseline, questions, "resnik"),
        }
        figures = []
        for model in chosen:
            settings = restore(model.settings)
            if settings.scoring == "class_probability":  # which begins from the even split
                settings = dataclasses.replace(settings, iterations=0)
            own = {model.name: score(db, _trial(db, settings, split), questions)}
            figures += [figure(model, method, found) for method, found in (own | baselines).items()]
    finally:
        db.connection.rollback()
    return _store(db, "pseudo", figures)


def _trial(db: Database, settings: Any, split: Split) -> Model:
    if settings.thesaurus:
        stored = [m for m in registry.every(db, "thesaurus") if m.name == settings.thesaurus]
        if stored and stored[0].is_imported:
            raise PysemError(f"pairs cannot be held out of the imported {settings.thesaurus}")
        thesaurus = restore(stored[0].settings) if stored else choose("thesaurus", None)
        settings = dataclasses.replace(settings, thesaurus=f"{_TRIAL} thesaurus")
        build_thesaurus(db, settings.thesaurus, thesaurus, split.held_out)
    build_preferences(db, _TRIAL, settings, split.held_out)
    return registry.find(db, "preferences", _TRIAL)


def _with_column(column: str, aliases: dict[str, str]) -> tables.Layout:
    return tables.Layout(
        f"the columns noun, relation, predicate and {column}",
        lambda keys: triples.has_triples(keys) and column in {aliases.get(k, k) for k in keys},
    )


def _spearman(
    model: Model,
    dataset: str,
    method: str,
    human: Sequence[float],
    scores: Sequence[float],
    items: int,
) -> Figure:
    """The interval is Fisher's, with the variance that Fieller and others give for ranks."""
    is_defined = len(set(human)) > 1 and len(set(scores)) > 1
    rho = float(stats.spearmanr(human, scores)[0]) if is_defined else 0.0
    margin = 1.96 * math.sqrt(1.06 / (len(human) - 3)) if len(human) > 3 else math.inf
    centre = math.atanh(max(-0.999999, min(0.999999, rho)))
    low, high = min(rho, math.tanh(centre - margin)), max(rho, math.tanh(centre + margin))
    return Figure(model, dataset, method, "spearman", rho, low, high, items, len(human))


def _accuracy(model: Model, dataset: str, method: str, marks: list[float]) -> Figure:
    size, value = len(marks), sum(marks) / len(marks)
    low, high = stats.binomtest(round(sum(marks)), size).proportion_ci(method="wilson")
    return Figure(model, dataset, method, "accuracy", value, low, high, size, size)


def _store(db: Database, task: str, figures: Iterable[Figure], table: Table = ()) -> Rows:
    rows = [(f.model.name, f.model.id, task, *f[1:]) for f in figures]
    with db.transaction():
        provenance.note_table(db, table)
        for model_id, _, dataset in {row[1:4] for row in rows}:
            query = "delete from _results where model_id = ? and task = ? and dataset = ?"
            db.execute(query, model_id, task, dataset)
        for row in rows:
            db.execute("insert into _results values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *row[1:])
    columns = db.select("from results limit 0").columns
    return Rows(columns, [(name, *rest) for name, _, *rest in rows])
