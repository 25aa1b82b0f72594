"""Open a pysem file, and say plainly why when that cannot be done."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import duckdb

from pysem.compute import Compute
from pysem.errors import PysemError
from pysem.store.session import Session

FORMAT_VERSION = 1
# The parts of --memory-limit that DuckDB may take; the rest is for parsing or for the search.
_USUAL_SHARE, _LEAN_SHARE = 0.75, 0.3
_ALL_CORES = Compute()


class Database(Session):
    def __init__(self, connection: duckdb.DuckDBPyConnection, path: Path, compute: Compute) -> None:
        super().__init__(connection)
        self.path, self.compute = path, compute
        self.has_committed = False

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block's changes are kept, or none. Scratch tables end with it."""
        self.connection.begin()
        try:
            yield
            self.drop_scratch()
            self.execute("update _file set snapshot_size = null where snapshot_size is not null")
            self.connection.commit()
        except BaseException:
            with suppress(duckdb.Error):
                self.connection.rollback()
            raise
        self.has_committed = True
        self.execute("checkpoint")  # so that the file is whole without its .wal

    def limit_memory(self, share: float) -> None:
        if limit := self.compute.memory_bytes:
            self.execute("set memory_limit = ?", f"{int(limit * share)}B")

    @contextmanager
    def leaving_memory(self) -> Iterator[None]:
        """Have DuckDB move its scratch tables to disk, while the search needs the memory."""
        self.limit_memory(_LEAN_SHARE)
        yield
        self.limit_memory(_USUAL_SHARE)

    def drop_scratch(self) -> None:
        for (statement,) in self.rows("schema/scratch").rows:
            self.execute(statement)


@contextmanager
def reading(path: Path, compute: Compute = _ALL_CORES) -> Iterator[Database]:
    with _connect(path, compute, read_only=True) as db:
        yield db


@contextmanager
def writing(
    path: Path, compute: Compute = _ALL_CORES, create: bool = False, wordnet: Path | None = None
) -> Iterator[Database]:
    """Take the file's lock. A file made here is removed again if nothing was stored in it."""
    from pysem.store import schema

    is_new = create and not path.exists()
    if is_new:
        with _explained(path):
            schema.create(path, wordnet)
    db = None
    try:
        with _connect(path, compute, read_only=False) as db:
            if wordnet and not is_new:
                schema.require_wordnet(db, wordnet)
            yield db
    except BaseException:
        if is_new and db and not db.has_committed:
            path.unlink(missing_ok=True)
            Path(f"{path}.wal").unlink(missing_ok=True)
        raise


def is_duckdb_file(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(12)[8:] == b"DUCK"


@contextmanager
def _connect(path: Path, compute: Compute, read_only: bool) -> Iterator[Database]:
    with _explained(path):
        if not path.exists():
            raise PysemError(f"there is no database {path}: make it with `pysem run`, or pass --db")
        if not is_duckdb_file(path):
            raise PysemError(f"{path} is not a pysem database; choose another file with --db")
        connection = duckdb.connect(path.resolve(), read_only=read_only)
        try:
            db = Database(connection, path, compute)
            _check_format(db)
            db.execute("set enable_progress_bar = false")
            if compute.threads:
                db.execute("set threads = ?", compute.threads)
            db.limit_memory(_USUAL_SHARE)
            yield db
        finally:
            with suppress(duckdb.Error):
                connection.close()


def _check_format(db: Database) -> None:
    try:
        version = db.value("select format_version from _file")
    except (duckdb.CatalogException, duckdb.BinderException):
        version = None
    if version is None:
        raise PysemError(f"{db.path} is a DuckDB file, but not pysem's; choose another with --db")
    if version > FORMAT_VERSION:
        raise PysemError(
            f"{db.path} has format {version}, and this pysem reads format {FORMAT_VERSION}:"
            " upgrade pysem"
        )


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    """Turn the failures of the disk, the lock and the memory into one line each."""
    try:
        yield
    except duckdb.OutOfMemoryException:
        raise PysemError("out of memory: raise --memory-limit or lower --threads") from None
    except (duckdb.OperationalError, duckdb.FatalException) as error:
        cause = str(error).split("\n")[0]
        if "lock" in cause.split() or "different configuration" in cause:
            holder = re.search(r"\(PID \d+\)", cause)
            raise PysemError(
                f"{path} is locked by another program {holder[0] if holder else 'or connection'}:"
                " close it first, or give it a copy from `pysem export snapshot`"
            ) from None
        raise PysemError(f"{path}: {cause}") from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise PysemError(f"{error.filename or path}: {error.strerror or error}") from None
