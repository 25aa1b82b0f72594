"""The file that the operations work on."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Generic, TypeVar

from pysem.arguments import (
    PathName,
    optional_path,
)
from pysem.compute import Compute
from pysem.errors import PysemError
from pysem.file.opening import reading, writing
from pysem.store.database import Database
from pysem.store.session import Rows

Result = TypeVar("Result")


class Base(Generic[Result]):
    """`result` gives the rows of an answer the form that the caller wants."""

    def __init__(self, path: PathName, compute: Compute, result: Callable[[Rows], Result]) -> None:
        if str(path).startswith(":memory:") or not str(path).strip():
            raise PysemError(f"pysem keeps its data in a file, and {str(path)!r} names none")
        self.path = Path(path).expanduser()
        self._compute, self._result = compute, result

    def __fspath__(self) -> str:
        return str(self.path)

    def _reading(self) -> AbstractContextManager[Database]:
        return reading(self.path, self._compute)

    def _writing(
        self, create: bool = False, wordnet: PathName | None = None
    ) -> AbstractContextManager[Database]:
        return writing(self.path, self._compute, create, optional_path(wordnet))
