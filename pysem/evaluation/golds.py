"""Gold standards: judging thesauruses against them, and adding the user's own."""

import re
from typing import Any

from pysem import models
from pysem.errors import PysemError
from pysem.readers import cells, side_tables, tables
from pysem.resources import word_list
from pysem.store.arrow import columns_of
from pysem.store.database import Database

SHIPPED = ("roget", "webster")
_NEEDED = {"topics": 1, "definitions": 2}


def judge(db: Database, model_id: int, golds: list[str] | None = None) -> None:
    golds = golds or [gold for (gold,) in db.select("select gold from _golds").rows]
    db.run("evaluation/judge", model_id=model_id, golds=golds)


def add_gold(db: Database, table: side_tables.Table, name: str) -> None:
    """From `word, topic` or `word, definition`. Every thesaurus, now or later, is judged by it."""
    stop_words = set(word_list("definition_stop_words"))
    kinds = set()

    def clues(given: dict[str, Any]) -> list[tuple[str, str, str]]:
        row = cells.by_key(given, {"headword": "word"})
        word = cells.word(row, "word").lower()
        kinds.add("topics" if "topic" in row else "definitions")
        if "topic" in row:
            return [(name, word, cells.word(row, "topic").lower())]
        tokens = re.findall(r"[^\W\d_]{4,}", cells.word(row, "definition").lower())
        return [(name, word, token) for token in tokens if token not in stop_words]

    layout = tables.Layout(
        "the columns word and topic, or word and definition",
        lambda keys: bool({"word", "headword"} & {*keys} and {"topic", "definition"} & {*keys}),
    )
    rows = sorted({clue for row in side_tables.read_table(table, layout, clues) for clue in row})
    if not rows or len(kinds) > 1:
        raise PysemError("the table should give a topic, or else a definition, for every word")
    with db.transaction():
        _delete(db, name)
        kind = kinds.pop()
        db.execute("insert into _golds values (?, ?, ?)", name, kind, _NEEDED[kind])
        db.append("_gold_entries", columns_of(rows, "gold", "word", "clue"))
        for model in models.every(db, "thesaurus"):
            judge(db, model.id, [name])


def remove_gold(db: Database, name: str) -> None:
    if not db.value("select count(*) from _golds where gold = ?", name):
        raise PysemError(f"there is no gold standard {name!r}")
    with db.transaction():
        _delete(db, name)


def _delete(db: Database, name: str) -> None:
    if name in SHIPPED:
        raise PysemError(f"{name} is a shipped gold standard; give your own another --name")
    db.execute("delete from _golds where gold = ?", name)
    db.execute("delete from _gold_entries where gold = ?", name)
    db.execute("delete from _judged where gold = ?", name)
