"""A compact copy of the database, for a BI tool to hold open."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from pysem.compute import Compute
from pysem.errors import PysemError
from pysem.store.database import PRIVATE, STORAGE_VERSION, Database, connected
from pysem.store.migrations import format_of
from pysem.store.sqlfiles import literal, quoted

_COPY = "pysem/snapshot"  # a name that no file gives to its database


def write_snapshot(db: Database, draft: Path) -> None:
    options = f"read_write, storage_version {literal(STORAGE_VERSION)}"
    copy = quoted(_COPY)
    db.execute(f"attach {literal(str(draft))} as {copy} ({options})")
    try:
        db.execute(f"copy from database {quoted(_name(db))} to {copy}")
        db.execute(f"update {copy}.{PRIVATE}._file set snapshot_size = ?", _fingerprint(db, _COPY))
        db.execute(f"checkpoint {copy}")
    finally:
        db.execute(f"detach {copy}")


def is_untouched(path: Path) -> bool:
    """Whether the file is a snapshot to which nothing has been written since."""
    try:
        with connected(path, Compute(), read_only=True) as db:
            return _is_untouched(db)
    except (PysemError, duckdb.Error):
        return False


@contextmanager
def staying_untouched(db: Database) -> Iterator[None]:
    """Around a transaction that is not the user's: a snapshot may still be replaced after it."""
    was_untouched = _is_untouched(db)
    yield
    if was_untouched:
        db.execute(f"update {PRIVATE}._file set snapshot_size = ?", _fingerprint(db, _name(db)))
        db.execute("checkpoint")


def _is_untouched(db: Database) -> bool:
    schema = PRIVATE if format_of(db) > 1 else "main"
    size = db.value(f"select snapshot_size from {schema}._file")
    return bool(size == _fingerprint(db, _name(db)))


def _name(db: Database) -> str:
    return str(db.value("select current_database()"))


def _fingerprint(db: Database, database: str) -> int:
    return int(db.rows("exports/fingerprint", database=database).rows[0][0])
