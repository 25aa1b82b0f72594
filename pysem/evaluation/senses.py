"""Score the senses that preference models choose, on tagged triples or on tagged text."""

import itertools
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial.distance import jensenshannon

from pysem.errors import PysemError
from pysem.evaluation.figures import Figure, accuracy, mean, store, with_column
from pysem.evaluation.sense_tags import is_conllu, tagged_tokens
from pysem.models.preferences.scoring import Question, ask
from pysem.models.registry import Model
from pysem.query.scores import question
from pysem.readers import cells, side_tables
from pysem.readers.side_tables import Table
from pysem.store.database import Database
from pysem.store.session import Relation, Rows

_NO_CHOICE = "the table has no noun with several senses in WordNet"
LEAST_TAGS = 10  # of a noun, for its tags to count as its distribution


def senses(db: Database, table: Table, dataset: str, chosen: list[Model]) -> Rows:
    """The share of ambiguous nouns given a right sense, beside two baselines."""
    if isinstance(table, Path) and is_conllu(table):
        tagged = tagged_tokens(db, table)
        figures = [each for model in chosen for each in on_text(db, tagged, dataset, model)]
    else:
        items = side_tables.read_table(table, with_column("concept", {"sense": "concept"}), _item)
        figures = [each for model in chosen for each in _on_triples(db, items, dataset, model)]
    return store(db, "senses", figures, table)


def _item(row: dict[str, Any]) -> tuple[Question, set[str]]:
    concepts = cells.word(cells.by_key(row, {"sense": "concept"}), "concept").lower()
    return question(row), set(concepts.replace(",", " ").replace(";", " ").split())


def _on_triples(
    db: Database, items: list[tuple[Question, set[str]]], dataset: str, model: Model
) -> list[Figure]:
    choices = db.rows("evaluation/sense_choices", asked=ask(db, model, [q for q, _ in items])).rows
    marks, seen = [], 0
    for row, group in itertools.groupby(choices, lambda choice: choice[0]):
        _, concepts, _, is_seen, estimates = zip(*group, strict=True)
        if len(concepts) > 1:
            right = np.array([concept in items[row][1] for concept in concepts])
            marks.append([_mark(right, np.array(estimates)), right[0], right.mean()])
            seen += any(is_seen)
    own, *others = _accuracies(model, dataset, [model.name, "first sense", "random sense"], marks)
    return [own._replace(covered=seen), *others]


def on_text(db: Database, tagged: Relation, dataset: str, model: Model) -> list[Figure]:
    """The choice at each token, the noun's commonest sense, and how far off its shares are."""
    marks, by_noun = [], defaultdict(list)
    choices = db.rows("evaluation/token_choices", tagged=tagged, model=model.name).rows
    for (_, noun), group in itertools.groupby(choices, lambda choice: choice[:2]):
        right, is_chosen, estimates, priors = np.array([choice[2:] for choice in group], float).T
        own = _mark(right, is_chosen if is_chosen.any() else estimates)
        marks.append([own, _mark(right, estimates), right[0], right.mean()])
        if right.any():
            by_noun[noun].append((right / right.sum(), estimates + 1e-9, priors))
    methods = [model.name, f"{model.name}, commonest sense", "first sense", "random sense"]
    figures = _accuracies(model, dataset, methods, marks)
    shares = [np.mean(own, axis=0) for own in by_noun.values() if len(own) >= LEAST_TAGS]
    for at, method in enumerate([model.name, "WordNet's counts"] if shares else [], 1):
        gaps = [jensenshannon(own[0], own[at], 2) ** 2 for own in shares]
        figures.append(mean(model, dataset, method, "js_divergence", gaps))
    return figures


def _mark(right: np.ndarray, weights: np.ndarray) -> float:
    """If a model ties between three senses and one is right, it scores a third."""
    return float(right[weights >= weights.max() * (1 - 1e-6)].mean())


def _accuracies(
    model: Model, dataset: str, methods: list[str], marks: list[list[float]]
) -> list[Figure]:
    if not marks:
        raise PysemError(_NO_CHOICE)
    columns = np.array(marks, float).T.tolist()
    return [accuracy(model, dataset, *own) for own in zip(methods, columns, strict=True)]
