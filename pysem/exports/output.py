"""Where an export may go, and how it gets there whole."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from pysem import disk, ledger
from pysem.corpus import provenance
from pysem.errors import PysemError
from pysem.exports import reviewing, snapshot
from pysem.readers.finder import FORMAT_OF
from pysem.store.database import Database, is_database


@contextmanager
def output_file(
    db: Database, path: Path, is_snapshot: bool = False, inputs: Iterable[Path] = ()
) -> Iterator[Path]:
    """A scratch file that takes the place of `path` once it is complete.

    `inputs` are the files that this command has read.
    """
    target = path.resolve()
    if disk.is_open_database(target) or target == Path(f"{db.path.resolve()}.wal"):
        raise PysemError(f"{path} is the database itself; choose another --output")
    if str(path) == "-" or target.exists() and not target.is_file():
        raise PysemError(f"{path} is not a regular file; --output names the file to write")
    if not target.parent.is_dir():
        raise PysemError(f"cannot write {path}: there is no folder {path.parent}")
    if target.exists():
        was_read = provenance.was_read(db, target) or any(map(target.samefile, inputs))
        is_plain = not (was_read or is_database(target))
        if was_read or (is_plain and provenance.is_side_table(db, target)):
            raise PysemError(
                f"{path} is a source of the corpus, or a table that pysem has read;"
                " choose another --output"
            )
        if is_plain:
            reviewing.protect_unsaved(db, target)
        elif not (is_snapshot and snapshot.is_untouched(target)):
            raise PysemError(
                f"{path} is a database, which an export never replaces; remove it first"
            )
    try:
        with disk.staged(target) as draft:
            yield draft
        if target.suffix.lower() in FORMAT_OF:
            ledger.record(target)
    except OSError as error:
        raise PysemError(f"cannot write {path}: {error.strerror or error}") from None
    except (duckdb.OperationalError, duckdb.FatalException) as error:
        if ".partial" not in str(error):
            raise
        raise PysemError(f"cannot write {path}: {str(error).rpartition(': ')[2].strip()}") from None
