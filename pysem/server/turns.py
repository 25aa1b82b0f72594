"""DuckDB lets one process have a file for reading or for writing, but not for both."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Turns:
    """Many readers, or one writer. A writer that waits keeps new readers out."""

    def __init__(self) -> None:
        self._entrance, self._changed, self._readers = threading.Lock(), threading.Condition(), 0

    @contextmanager
    def reading(self) -> Iterator[None]:
        with self._entrance, self._changed:
            self._readers += 1
        try:
            yield
        finally:
            with self._changed:
                self._readers -= 1
                self._changed.notify_all()

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self._entrance:
            with self._changed:
                self._changed.wait_for(lambda: not self._readers)
            yield
