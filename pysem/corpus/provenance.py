"""The record of every file that was read. It keeps digests, so it gives no removed name away."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from pysem import disk
from pysem.store.session import Session


def note_read(db: Session, real_paths: Iterable[str], are_side_tables: bool = False) -> None:
    if digests := [digest(path) for path in real_paths]:
        paths = db.given({"digest": digests, "is_side_table": [are_side_tables] * len(digests)})
        db.insert("_read_paths", db.query("corpus/unnoted_paths", paths=paths))


def note_table(db: Session, table: object) -> None:
    """A command's table, which may be a file or rows from Python."""
    note_read(db, [disk.real(table)] if isinstance(table, Path) else [])


def was_read(db: Session, path: Path) -> bool:
    return bool(db.value("select 1 from _read_paths where digest = ?", digest(disk.real(path))))


def side_tables(db: Session) -> set[str]:
    """The digests of the tables that were given as --metadata or --lemmas."""
    return {row[0] for row in db.select("select digest from _read_paths where is_side_table").rows}


def digest(real_path: str) -> str:
    return hashlib.blake2b(real_path.encode(), digest_size=12).hexdigest()
