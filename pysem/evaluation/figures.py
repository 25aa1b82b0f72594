"""A figure of the bench with its interval, and storing it."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scipy import stats

from pysem.corpus import provenance
from pysem.models.registry import Model
from pysem.readers import tables, triples
from pysem.readers.side_tables import Table
from pysem.store.database import Database
from pysem.store.session import Rows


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


def with_column(column: str, aliases: dict[str, str]) -> tables.Layout:
    return tables.Layout(
        f"the columns noun, relation, predicate and {column}",
        lambda keys: triples.has_triples(keys) and column in {aliases.get(k, k) for k in keys},
    )


def spearman(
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


def accuracy(model: Model, dataset: str, method: str, marks: list[float]) -> Figure:
    size, value = len(marks), sum(marks) / len(marks)
    low, high = stats.binomtest(round(sum(marks)), size).proportion_ci(method="wilson")
    return Figure(model, dataset, method, "accuracy", value, low, high, size, size)


def mean(model: Model, dataset: str, method: str, measure: str, values: list[float]) -> Figure:
    """Of values from 0 to 1."""
    size, value = len(values), float(sum(values) / len(values))
    margin = 1.96 * float(stats.sem(values)) if size > 1 else 1
    low, high = max(0, value - margin), min(1, value + margin)
    return Figure(model, dataset, method, measure, value, low, high, size, size)


def store(db: Database, task: str, figures: Iterable[Figure], table: Table = ()) -> Rows:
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
