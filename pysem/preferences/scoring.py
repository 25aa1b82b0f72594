"""How plausible a noun is in a relation to a predicate."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from pysem.lookup.words import lemmas
from pysem.models import Model
from pysem.readers import side_tables, triples
from pysem.relations import predicate_pos
from pysem.store.arrow import columns_of
from pysem.store.database import Database
from pysem.store.session import Rows

Question = tuple[str, str, str]  # noun, relation, predicate


def question(row: Mapping[str, Any]) -> Question:
    triple = triples.read_triple(row, counted=False)
    return triple.noun, triple.relation, triple.predicate


def score_table(db: Database, model: Model, table: side_tables.Table) -> Rows:
    """The table's rows as they came, with a column `score` at the end."""
    rows = side_tables.read_table(table, triples.LAYOUT, lambda row: (row, question(row)))
    scores = score(db, model, _uninflected(db, [asked for _, asked in rows]))
    columns = list(dict.fromkeys(name for row, _ in rows for name in row))
    names = [f"given_{name}" if name.lower() == "score" else name for name in columns]
    scored = zip(rows, scores, strict=True)
    return Rows([*names, "score"], [(*map(row.get, columns), value) for (row, _), value in scored])


def _uninflected(db: Database, questions: list[Question]) -> list[Question]:
    kinds = [predicate_pos(relation) for _, relation, _ in questions]
    words = [word for noun, _, predicate in questions for word in (noun, predicate)]
    found = {pos: lemmas(db, words, [pos]) for pos in {"noun", *kinds}}
    return [
        (found["noun"].get(noun, noun), relation, found[pos].get(predicate, predicate))
        for (noun, relation, predicate), pos in zip(questions, kinds, strict=True)
    ]


def ask(db: Database, model: Model, questions: Sequence[Question]) -> None:
    """Fill `asked` and `asked_senses`."""
    columns = {"row_id": np.arange(len(questions))}
    with db.lend(questions=columns | columns_of(questions, "noun", "relation", "predicate")):
        db.run("preferences/asked", model_id=model.id)


def score(
    db: Database, model: Model, questions: Sequence[Question], method: str | None = None
) -> list[float]:
    """One score for each question, by `informed`, `clark_weir` (the 2002 method) or `resnik`.

    The method is that of the model's preset unless another is named.
    """
    ask(db, model, questions)
    method = method or model.preset
    if method == "informed":
        db.run("preferences/plausibility", model_id=model.id)
    else:
        from pysem.preferences.climbing import climbs, count_classes

        ranges = db.rows("preferences/even_split").rows
        db.run("preferences/class_totals")
        if method == "resnik":
            for first, last in ranges:
                count_classes(db, first, last, for_scoring=True)
                db.run("preferences/resnik")
        else:
            db.run("preferences/forks")
            test = (model.settings["alpha"] or 0.05, model.settings["statistic"] or "g2")
            for _ in climbs(db, ranges, *test, for_scoring=True):
                db.run("preferences/class_probability")
    found = dict(db.select("select row_id, score from scores").rows)
    db.drop_scratch()
    # Rounded, so that sums taken in another order make or break no tie.
    return [float(f"{found.get(row, 0):.9g}") for row in range(len(questions))]
