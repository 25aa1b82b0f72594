"""Files on disk: writing one whole, and keeping away from an open database."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_open_databases: list[Path] = []


@contextmanager
def staged(path: Path, replace: bool = True) -> Iterator[Path]:
    """A scratch name beside `path`; what is written there takes its place in one step."""
    draft = path.with_name(f".{path.name[:100]}.{os.urandom(4).hex()}.partial")
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        if replace or not path.exists():
            with suppress(FileNotFoundError):
                shutil.copymode(path, draft)
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
        Path(f"{draft}.wal").unlink(missing_ok=True)


@contextmanager
def holding(database: Path) -> Iterator[None]:
    _open_databases.append(database)
    try:
        yield
    finally:
        _open_databases.remove(database)


def is_open_database(path: Path) -> bool:
    """Such a file must not be opened again: closing it would drop the whole process's lock."""
    for database in list(_open_databases):
        for own in (database, f"{database}.wal"):
            with suppress(OSError):
                if os.path.samefile(path, own):
                    return True
    return False


def absolute(path: str | Path) -> str:
    """The whole path as text, with its symbolic links left as they were given."""
    parts = Path(path).expanduser().parts
    climbed = max((at for at, part in enumerate(parts, 1) if part == ".."), default=0)
    start = os.path.realpath(Path(*parts[:climbed])) if climbed else ""
    return printable(os.path.abspath(Path(start, *parts[climbed:])))


def ancestors(path: str) -> Iterator[str]:
    """The folders above a path, and any archive that it lies in."""
    while (parent := os.path.dirname(path)) not in (path, ""):
        yield (path := parent)


def is_full(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def real(path: str | Path) -> str:
    return printable(os.path.realpath(path))


def printable(name: str) -> str:
    """A file name that is not UTF-8, with the odd bytes escaped."""
    return os.fsencode(name).decode("utf-8", "backslashreplace")
