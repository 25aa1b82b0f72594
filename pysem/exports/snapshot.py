"""A compact copy of the database, for a BI tool to hold open."""

from pathlib import Path

import duckdb

from pysem.store.database import Database
from pysem.store.schema import STORAGE_VERSION
from pysem.store.session import Session, literal


def write_snapshot(db: Database, draft: Path) -> None:
    with duckdb.connect(draft, config={"storage_compatibility_version": STORAGE_VERSION}) as opened:
        copy = Session(opened)
        copy.execute("set enable_progress_bar = false")
        name = copy.value("select current_database()").replace('"', '""')
        copy.execute(f"attach {literal(str(db.path.resolve()))} as original (read_only)")
        copy.execute(f'copy from database original to "{name}"')
        copy.execute("detach original")
        copy.execute(
            "update _file set snapshot_tables = (select count(*) from information_schema.tables)"
        )
        copy.execute("checkpoint")
