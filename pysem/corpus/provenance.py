"""The record of every file that was read. It keeps digests, so it gives no removed name away."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from pysem import disk, ledger
from pysem.errors import PysemError
from pysem.readers.side_tables import is_metadata_of, lemma_corrections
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


def is_side_table(db: Session, path: Path) -> bool:
    """Whether the file has the --metadata or --lemmas of some input.

    Format 1 did not keep the paths of those tables, so they are known by what they say.
    """
    if path.name in ledger.listed(path.parent):
        return False
    described = db.select("select path, metadata from _inputs where metadata <> '{}'").rows
    with suppress(PysemError):
        if described and is_metadata_of(path, {p: json.loads(own) for p, own in described}):
            return True
    lemmas = {row[0] for row in db.select("select options ->> 'lemmas' from _inputs").rows}
    with suppress(PysemError):
        return any(lemmas) and lemmas_digest(lemma_corrections(path)) in lemmas
    return False


def lemmas_digest(corrections: Mapping[tuple[str, str], str]) -> str:
    return hashlib.sha256(repr(sorted(corrections.items())).encode()).hexdigest()


def side_tables(db: Session) -> set[str]:
    """The digests of the tables that were given as --metadata or --lemmas."""
    return {row[0] for row in db.select("select digest from _read_paths where is_side_table").rows}


def digest(real_path: str) -> str:
    return hashlib.blake2b(real_path.encode(), digest_size=12).hexdigest()
