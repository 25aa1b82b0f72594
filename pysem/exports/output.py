"""Where an export may go, and how it gets there whole."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pysem.errors import PysemError
from pysem.store.database import Database, is_duckdb_file, reading
from pysem.store.schema import staged


@contextmanager
def output_file(db: Database, path: Path, is_snapshot: bool = False) -> Iterator[Path]:
    """A scratch file that takes the place of `path` once it is complete."""
    target, own = path.resolve(), db.path.resolve()
    if target in (own, Path(f"{own}.wal")) or (target.exists() and target.samefile(own)):
        raise PysemError(f"{path} is the database itself; choose another --output")
    if db.value("select count(*) from _paths where path = ?", str(target)) and target.exists():
        raise PysemError(f"{path} is a source of the corpus; choose another --output")
    if str(path) == "-" or target.exists() and not target.is_file():
        raise PysemError(f"{path} is not a regular file; --output names the file to write")
    if not target.parent.is_dir():
        raise PysemError(f"cannot write {path}: there is no folder {path.parent}")
    if is_duckdb_file(target) and not (is_snapshot and _is_snapshot(target)):
        raise PysemError(f"{path} is a database, which an export never replaces; remove it first")
    with staged(target) as draft:
        yield draft


def _is_snapshot(path: Path) -> bool:
    """A snapshot may replace an earlier one to which nothing has been written since."""
    try:
        with reading(path) as db:
            db.run("exports/fingerprint")
            return bool(db.value("select snapshot_size = (from fingerprint) from _file"))
    except PysemError:
        return False
