"""`pysem score`: a user's table of triples, with a plausibility for each."""

from collections.abc import Mapping
from typing import Any

from pysem.models import registry
from pysem.models.preferences.scoring import Question, score
from pysem.progress import log
from pysem.query.words import lemmas
from pysem.readers import side_tables, triples
from pysem.relations import kind_of
from pysem.store.database import Database
from pysem.store.session import Rows


def question(row: Mapping[str, Any]) -> Question:
    triple = triples.read_triple(row, counted=False)
    return triple.noun, triple.relation, triple.predicate


def score_table(db: Database, name: str | None, table: side_tables.Table) -> Rows:
    """The table's rows as they came, with a column `score` at the end."""
    model = registry.use(db, "preferences", name)
    rows = side_tables.read_table(table, triples.LAYOUT, lambda row: (row, question(row)))
    scores = score(db, model, _uninflected(db, [asked for _, asked in rows]))
    if unscored := scores.count(None):
        log.info(
            f"{unscored:,} row(s) have no score: {model.name} lacks that predicate and relation"
        )
    columns = list(dict.fromkeys(name for row, _ in rows for name in row))
    names = [f"given_{name}" if name.lower() == "score" else name for name in columns]
    scored = zip(rows, scores, strict=True)
    return Rows([*names, "score"], [(*map(row.get, columns), value) for (row, _), value in scored])


def _uninflected(db: Database, questions: list[Question]) -> list[Question]:
    kinds = [kind_of(relation).predicate_pos for _, relation, _ in questions]
    words = [word for noun, _, predicate in questions for word in (noun, predicate)]
    found = {pos: lemmas(db, words, [pos]) for pos in {"noun", *kinds}}
    return [
        (found["noun"].get(noun, noun), relation, found[pos].get(predicate, predicate))
        for (noun, relation, predicate), pos in zip(questions, kinds, strict=True)
    ]
