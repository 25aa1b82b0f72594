"""The part of the corpus that a build sees, as the temporary views `corpus_*`."""

from collections.abc import Mapping
from typing import Any

import duckdb

from pysem.errors import PysemError, TooLittleData
from pysem.store.database import Database
from pysem.store.session import literal, quoted

# Triples to hide, as the columns noun_id, relation and predicate_id.
HeldOut = Mapping[str, Any] | None

# A phrase with one of these says which or how many, and names no kind of thing.
_VAGUE_WORDS = """other others such many much more most less least few fewer several same own last
next first second third only certain various whole very former latter following past recent
present different particular further additional numerous respective said
aforesaid mere enough"""


def use_corpus(db: Database, where: str | None = None, hold_out: HeldOut = None) -> None:
    db.run("corpus/whole")
    if where:
        choose_documents(db, where)
        db.run("corpus/part")
    if hold_out:
        with db.lend(held_out=hold_out):
            db.run("corpus/hold_out")
    db.run("corpus/counts" if where or hold_out else "corpus/stored_counts")


def recount(db: Database) -> None:
    db.execute("delete from _repeats")
    if db.value("select bool_or(is_deduped) from _sources"):
        db.run("corpus/find_repeats")
    db.run("corpus/whole")
    db.run("corpus/counts")
    db.run("corpus/recount", vague_words=_VAGUE_WORDS.split())


def choose_documents(db: Database, where: str) -> None:
    """Fill `chosen_documents` by a SQL condition on `source`, `document_id` and the metadata."""
    keys = db.rows("corpus/metadata_keys").rows
    columns = "".join(
        f", any_value(value) filter (where lower(key) = {literal(key)})"
        f"::{'double' if is_number else 'varchar'} as {quoted(key)}"
        for key, is_number in keys
    )
    # A key of the user's named source or document_id hides pysem's own.
    own = [name for name in ("source", "document_id") if name not in dict(keys)]
    described = (
        f"select document_id as _pysem_id {''.join(f', {name}' for name in own)} {columns}"
        " from _documents left join _metadata using (document_id) group by all"
    )
    try:
        chosen = db.connection.sql(described).filter(duckdb.SQLExpression(where))
        chosen.select("_pysem_id as document_id").query(
            "matching", "create or replace temp table chosen_documents as from matching"
        )
    except (duckdb.ProgrammingError, duckdb.DataError) as error:
        names = ", ".join([*own, *(key for key, _ in keys)])
        cause = str(error).split("\n")[0]
        raise PysemError(f"--where {where!r}: {cause} (it can use: {names})") from None
    if not db.value("select count(*) from chosen_documents"):
        raise TooLittleData(f"no document matches --where {where!r}")
