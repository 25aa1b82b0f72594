"""What every command shares: the file, the machine's limits, and the form of results."""

import os
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from pysem.compute import Compute
from pysem.errors import PysemError
from pysem.store.database import Database, reading, writing
from pysem.store.session import Rows

if TYPE_CHECKING:
    import pandas

    from pysem.readers.side_tables import Table

Result = TypeVar("Result")
PathName: TypeAlias = str | os.PathLike[str]
TableLike: TypeAlias = "PathName | pandas.DataFrame | Iterable[Mapping[str, Any]]"
_ALL_ROWS = 2**31 - 1


class Base(Generic[Result]):
    def __init__(
        self,
        path: PathName,
        *,
        threads: int | None = None,
        memory_limit: str | None = None,
        scheduler: str | None = None,
    ) -> None:
        self.path = Path(path).expanduser()
        self._compute = Compute(threads, memory_limit, scheduler)

    def __fspath__(self) -> str:
        return str(self.path)

    def _result(self, rows: Rows) -> Result:
        raise NotImplementedError

    def _reading(self) -> AbstractContextManager[Database]:
        return reading(self.path, self._compute)

    def _writing(
        self, create: bool = False, wordnet: PathName | None = None
    ) -> AbstractContextManager[Database]:
        return writing(self.path, self._compute, create, optional_path(wordnet))


def optional_path(path: PathName | None) -> Path | None:
    return None if path is None else Path(path).expanduser()


def row_limit(limit: int | None) -> int:
    """0 stands for no limit."""
    limit = limit or 0
    if limit < 0:
        raise PysemError("--limit is a number of rows, or 0 for all")
    return min(limit, _ALL_ROWS) or _ALL_ROWS


def as_list(values: Any) -> list[Any]:
    """One value, several, or None."""
    if values is None:
        return []
    return [values] if isinstance(values, str | os.PathLike) else list(values)


def as_table(table: TableLike) -> "Table":
    if isinstance(table, str | os.PathLike):
        return Path(table).expanduser()
    if hasattr(table, "to_dict"):
        frame: Any = table
        return list(
            frame.astype(object).where(frame.notna(), None).rename(columns=str).to_dict("records")
        )
    return list(table)


def as_words(words: PathName | Iterable[str] | None) -> list[str] | None:
    """The words of a file, or the words themselves."""
    if isinstance(words, str | os.PathLike):
        from pysem.readers.side_tables import word_list

        return word_list(Path(words).expanduser())
    return None if words is None else list(words)


def table_name(table: TableLike) -> str:
    return Path(table).name if isinstance(table, str | os.PathLike) else "table"
