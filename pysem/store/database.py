"""Connect to a pysem file, and say plainly why when that cannot be done."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import duckdb

from pysem import disk
from pysem.compute import Compute
from pysem.errors import Locked, PysemError, TooSlow
from pysem.store.memory import Memory
from pysem.store.session import Session

# The schema of all that is private. DuckDB names a database after its file, and cannot tell a
# schema from a database of the same name; no file's name has a slash.
PRIVATE = '"pysem/private"'
STORAGE_VERSION = "v1.0.0"  # what DuckDB 1.x, and so most BI drivers, can read
NO_DOWNLOADS: dict[str, Any] = {"autoinstall_known_extensions": False}
_FOR_LONG_WORK = {
    "write_buffer_row_group_count": 1,  # or the commit would compress on one core
    "allocator_background_threads": True,  # which return freed memory sooner
}
_DAMAGE = re.compile(r"(?:\w+ Error: )?(?:Corrupt database|Serialization|Failed to deserialize)")
_OPEN_HERE = "different configuration"


class Database(Session):
    def __init__(self, connection: duckdb.DuckDBPyConnection, path: Path, compute: Compute) -> None:
        super().__init__(connection)
        self.path, self.compute = path, compute
        self.memory = Memory(self, compute)
        self.has_committed = False
        self.noted: set[str] = set()  # the notices that this command has given

    def use_private_schema(self) -> None:
        self.execute(f"set search_path = '{PRIVATE},main'")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block's changes are kept, or none."""
        self.connection.begin()
        self.is_changing = True
        try:
            yield
            self.execute("update _file set snapshot_size = null where snapshot_size is not null")
            self.execute("commit")
        except BaseException:
            with suppress(duckdb.Error):
                self.connection.rollback()
            raise
        finally:
            self.is_changing = False
        self.has_committed = True
        self.execute("checkpoint")  # so that the file is whole without its .wal


@contextmanager
def connected(path: Path, compute: Compute, read_only: bool) -> Iterator[Database]:
    """Any DuckDB file. Only DuckDB ever opens it: see `disk.is_open_database`."""
    with explained(path), disk.holding(path):
        if not path.exists():
            raise PysemError(f"there is no database {path}: make it with `pysem run`, or pass --db")
        connection = _connect(path, read_only)
        if not connection:
            raise PysemError(f"{path} is not a pysem database; choose another file with --db")
        try:
            db = Database(connection, path, compute)
            db.execute("set enable_progress_bar = false; set python_enable_replacements = false")
            limits = not read_only or compute.threads or compute.memory_limit
            with (
                _limited(db) if limits else nullcontext(),
                _confined(db, compute.time_limit) if compute.time_limit else nullcontext(),
            ):
                yield db
        finally:
            with suppress(duckdb.Error):
                connection.close()


@contextmanager
def _limited(db: Database) -> Iterator[None]:
    """The settings are put back, since the caller's own program may have the file open too."""
    names = ("threads", "memory_limit", *_FOR_LONG_WORK)
    earlier = {name: db.value("select current_setting(?)", name) for name in names}
    for name, value in _FOR_LONG_WORK.items():
        db.execute(f"set {name} = ?", value)
    db.memory.apply()
    try:
        yield
    finally:
        with suppress(duckdb.Error):
            for name, value in earlier.items():
                db.execute(f"set {name} = ?", value)


@contextmanager
def _confined(db: Database, seconds: float) -> Iterator[None]:
    db.execute("set enable_external_access = false")
    ended = threading.Event()

    def watch() -> None:
        wait = seconds
        while not ended.wait(wait):
            db.connection.interrupt()
            wait = 0.01  # an interrupt between two statements is lost

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    except duckdb.InterruptException:
        raise TooSlow(seconds) from None
    finally:
        ended.set()
        watcher.join()


def is_database(path: Path) -> bool:
    """Whether DuckDB takes the file for one of its own, be it locked or damaged."""
    try:
        connection = _connect(path, read_only=True)
    except duckdb.Error:
        return True
    if connection:
        connection.close()
    return bool(connection)


def _connect(path: Path, read_only: bool) -> duckdb.DuckDBPyConnection | None:
    """None if the file is no DuckDB database."""
    if not path.is_file():
        return None
    try:
        connection = duckdb.connect(path.resolve(), read_only=read_only, config=NO_DOWNLOADS)
    except duckdb.Error as error:
        if _OPEN_HERE in str(error):  # by the caller's own program, whose connection we can share
            connection = duckdb.connect(path.resolve(), read_only=read_only)
            return connection.execute("set autoinstall_known_extensions = false")
        if re.search(
            "not a valid DuckDB|[Ee]xtension|in-memory|^(Invalid Input|Binder)", str(error)
        ):
            return None
        raise
    # Given a CSV or Parquet file, DuckDB shows it as a view of a database in memory.
    if connection.execute("from pragma_database_size() where block_size > 0").fetchall():
        return connection
    connection.close()
    return None


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the failures of the disk, the lock and the memory into one line each."""
    try:
        yield
    except duckdb.OutOfMemoryException:
        raise PysemError("out of memory: raise --memory-limit or lower --threads") from None
    except duckdb.Error as error:
        cause = str(error).split("\n")[0]
        if not is_about_the_file(error):
            raise
        if "lock" in cause.split() or _OPEN_HERE in cause:
            holder = re.search(r"\(PID \d+\)", cause)
            raise Locked(path, holder[0] if holder else "or connection") from None
        if is_damage(error):
            cause = f"the file is damaged; restore a copy, or build it anew ({cause})"
        raise PysemError(f"{path}: {cause}") from None
    except BrokenPipeError:
        raise
    except OSError as error:
        name = error.filename if error.filename and ".partial" not in str(error.filename) else path
        raise PysemError(f"{name}: {error.strerror or error}") from None


def is_about_the_file(error: duckdb.Error) -> bool:
    """Whether the disk, the lock or the file is at fault, and not a statement."""
    kinds = (duckdb.OperationalError, duckdb.FatalException, duckdb.InternalError)
    return isinstance(error, kinds) or is_damage(error)


def is_damage(error: duckdb.Error) -> bool:
    return bool(_DAMAGE.match(str(error)))


def one_line(error: Exception) -> str:
    """DuckDB's message, without its picture of the query."""
    if extension := re.search(r"required extension '(\w+)", str(error)):
        return f"this needs DuckDB's extension {extension[1]}, and pysem downloads nothing"
    return " ".join(str(error).split("\n\nLINE")[0].split())
