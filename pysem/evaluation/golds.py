"""The user's own gold standards."""

import re
from typing import Any

from pysem.corpus import provenance
from pysem.errors import PysemError
from pysem.models import registry
from pysem.models.thesaurus.judging import judge
from pysem.readers import cells, side_tables, tables
from pysem.resources import word_list
from pysem.store.arrow import columns_of
from pysem.store.database import Database

SHIPPED = ("roget", "webster")
_NEEDED = {"topics": 1, "definitions": 2}


def add_gold(db: Database, table: side_tables.Table, name: str) -> None:
    """From `word, topic` or `word, definition`. Every thesaurus, now or later, is judged by it."""
    stop_words = set(word_list("definition_stop_words"))
    kinds = set()

    def features(given: dict[str, Any]) -> list[tuple[str, str, str]]:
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
    rows = sorted(
        {entry for row in side_tables.read_table(table, layout, features) for entry in row}
    )
    if not rows or len(kinds) > 1:
        raise PysemError("the table should give a topic, or else a definition, for every word")
    with db.transaction():
        _delete(db, name)
        provenance.note_table(db, table)
        kind = kinds.pop()
        db.execute("insert into _golds values (?, ?, ?)", name, kind, _NEEDED[kind])
        db.insert("_gold_entries", columns_of(rows, "gold", "word", "feature"))
        for model in registry.every(db, "thesaurus"):
            judge(db, model.id, name)


def remove_gold(db: Database, name: str) -> bool:
    """Whether there was such a gold standard."""
    is_there = bool(db.value("select count(*) from _golds where gold = ?", name))
    with db.transaction():
        _delete(db, name)
    return is_there


def _delete(db: Database, name: str) -> None:
    if name in SHIPPED:
        raise PysemError(f"{name} is a shipped gold standard; give your own another --name")
    db.execute("delete from _golds where gold = ?", name)
    db.execute("delete from _gold_entries where gold = ?", name)
    db.execute("delete from _judged where gold = ?", name)
