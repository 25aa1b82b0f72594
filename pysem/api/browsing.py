"""The questions that only the workbench in a browser asks."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pysem.api.base import Base, Result
from pysem.query import browsing, words


class Browsing(Base[Result]):
    @contextmanager
    def state(self) -> Iterator[tuple[int, int]]:
        """Holds the file for reading. What it gives changes whenever the file does."""
        with self._reading():
            found = self.path.stat()
            yield found.st_mtime_ns, found.st_size

    def overview(self) -> dict[str, Any]:
        with self._reading() as db:
            return browsing.overview(db)

    def suggest(self, word: str) -> Result:
        with self._reading() as db:
            return self._result(db.rows("browsing/suggestions", typed=words.spelling(word).lower()))

    def entries(self, word: str, pos: str | None = None) -> Result:
        with self._reading() as db:
            return self._result(browsing.entries(db, word, pos))

    def classes(self, word: str, model: str | None = None) -> Result:
        with self._reading() as db:
            return self._result(browsing.classes(db, word, model))

    def passage(self, sentence_id: int) -> Result:
        with self._reading() as db:
            return self._result(db.rows("browsing/passage", id=min(sentence_id, 2**31 - 5)))
