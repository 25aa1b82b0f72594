"""Score models on human ratings, and on pairs held out from the corpus."""

import dataclasses
from typing import Any

import numpy as np

from pysem.errors import PysemError
from pysem.evaluation.figures import Figure, accuracy, spearman, store, with_column
from pysem.evaluation.split import Split, draw
from pysem.models import registry
from pysem.models.preferences.estimating import build_preferences
from pysem.models.preferences.scoring import ask, score
from pysem.models.presets import choose, restore
from pysem.models.registry import Model
from pysem.models.thesaurus.neighbours import build_thesaurus
from pysem.query.scores import question
from pysem.readers import cells, side_tables
from pysem.readers.side_tables import Table
from pysem.store.arrow import columns_of
from pysem.store.database import Database
from pysem.store.session import Rows

_RATING = dict.fromkeys(["score", "similarity", "plausibility", "simlex999", "mean"], "rating")
_PAIR = {"word_1": "word1", "word": "word1", "word_2": "word2", "other": "word2"}
_TRIAL = "held out"  # begins the names of the models that a pseudo-disambiguation builds and drops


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
        spearman(model, dataset, model.name, human, [found[row] for row in shared], len(pairs))
        for model, found in scored
    ]
    return store(db, "ratings", figures, table)


def plausibility(db: Database, table: Table, dataset: str, chosen: list[Model]) -> Rows:
    """Spearman's ρ with ratings of triples, for each relation, beside two baselines.

    All three are measured on the triples that the model gives a score.
    """
    layout = with_column("rating", _RATING)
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
                spearman(model, name, method, human, [found[row] for row in rows], len(items))
                for method, found in methods.items()
            ]
    return store(db, "plausibility", figures, table)


def pseudo(db: Database, chosen: list[Model], count: int, seed: int) -> Rows:
    """Rebuild each model without some verb-object pairs; can it tell them from false ones?"""
    split = draw(db, count, seed)
    questions = [(noun, "obj", verb) for noun, *verbs in split.items for verb in verbs]
    dataset = f"{len(split.items)} pairs, seed {seed}"

    def figure(model: Model, method: str, scores: list[float | None]) -> Figure:
        true, false = np.nan_to_num(np.array(scores, float), nan=-np.inf).reshape(-1, 2).T
        return accuracy(model, dataset, method, ((true > false) + 0.5 * (true == false)).tolist())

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
    return store(db, "pseudo", figures)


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
