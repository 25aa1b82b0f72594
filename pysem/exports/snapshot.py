"""A compact copy of the database, for a BI tool to hold open."""

from pathlib import Path

import duckdb

from pysem.store.database import Database
from pysem.store.schema import STORAGE_VERSION
from pysem.store.session import Session, literal, quoted


def write_snapshot(db: Database, draft: Path) -> None:
    with duckdb.connect(draft, config={"storage_compatibility_version": STORAGE_VERSION}) as opened:
        copy = Session(opened)
        copy.execute("set enable_progress_bar = false")
        own = copy.value("select current_database()")
        source = quoted(f"{own} source")
        copy.execute(f"attach {literal(str(db.path.resolve()))} as {source} (read_only)")
        copy.execute(f"copy from database {source} to {quoted(own)}")
        copy.execute(f"detach {source}")
        copy.run("exports/fingerprint")
        copy.execute("update _file set snapshot_size = (from fingerprint)")
        copy.execute("checkpoint")
