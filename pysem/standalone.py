"""`pysem.parse`: one text's tokens and triples, with no file."""

from pathlib import Path
from typing import NamedTuple

import duckdb
import pandas as pd

from pysem.compute import Compute
from pysem.corpus import counting
from pysem.corpus.pipeline import parse_and_store
from pysem.corpus.writer import Writer
from pysem.errors import BadRecord, PysemError
from pysem.parsing.task import ParseSettings
from pysem.readers.formats import running_text
from pysem.store import sqlfiles, views
from pysem.store.database import NO_DOWNLOADS, Database


class Parse(NamedTuple):
    """The rows that the views of these names would have for a corpus of this text alone."""

    tokens: pd.DataFrame
    triples: pd.DataFrame


def parse(text: str) -> Parse:
    if not isinstance(text, str):
        raise PysemError(f"parse takes one string, not {type(text).__name__}")
    passages = list(running_text(text, "the text"))
    for passage in passages:
        if isinstance(passage, BadRecord):
            raise passage
    with duckdb.connect(config=NO_DOWNLOADS) as connection:
        db = Database(connection, Path(), Compute())
        db.script("schema/corpus")
        db.execute(f"create view _relations as {views.relations_query()}")
        owned = [(1, passage) for passage in passages if isinstance(passage, str)]
        counting.begin(db)
        writer = Writer(db, 0)
        writer.add_document((1, "the text", 1, None, None), {})
        parse_and_store(db, writer, owned, ParseSettings())
        counting.recount(db)
        tokens, triples = (
            db.select(f"from ({sqlfiles.expand(f'views/corpus/{view}', {})}) order by all")
            for view in Parse._fields
        )
    return Parse(*(pd.DataFrame(rows.rows, columns=rows.columns) for rows in (tokens, triples)))
