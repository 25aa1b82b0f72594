"""Share the memory limit between DuckDB, which can spill to disk, and all that lies outside it."""

import dataclasses
from collections.abc import Iterator
from contextlib import contextmanager

from pysem.compute import LIBRARIES, MAX_THREADS, Compute
from pysem.errors import TooLittleMemory
from pysem.store.session import Session

# The least that DuckDB must be left with, to store text and to build a model.
TO_STORE, TO_BUILD = 150_000_000, 450_000_000
_FOR_A_CHARACTER = 4  # of the corpus, in the model that needs most
_FOR_A_DUCKDB_THREAD = 110_000_000
_DUCKDB_SHARE = 0.75  # of what is left; its allocator keeps the rest


class Memory:
    def __init__(self, db: Session, compute: Compute) -> None:
        self._db, self._compute, self._reserved = db, compute, 0

    @property
    def room(self) -> int:
        """The bytes that nothing has claimed."""
        return self._compute.memory_bytes - LIBRARIES - self._reserved

    def require(self, size: int, purpose: str, later: int = 0) -> None:
        """`later` is what the work may need further on. A refusal names enough for both."""
        if size > self.room:
            least = LIBRARIES + self._reserved + max(size, later)
            raise TooLittleMemory(purpose, least, self._compute.memory_limit)

    def require_for_models(self, characters: int = 0) -> None:
        """With so many characters still to be added."""
        if self.room < TO_BUILD:
            stored = self._db.value("select coalesce(sum(length(text)), 0) from _sentences")
            later = TO_BUILD + _FOR_A_CHARACTER * (stored + characters)
            self.require(TO_BUILD, "building a model", later)

    @contextmanager
    def reserving(self, purpose: str, size: int, each: int = 0) -> Iterator[Compute]:
        """Within the block, DuckDB leaves `size` bytes free, and `each` for every worker.

        Gives the workers that there is room for.
        """
        self.require(size + each + TO_STORE, purpose)
        further = (self.room - size - each - TO_STORE) // 2  # DuckDB keeps the other half
        count = min(self._compute.workers, 1 + further // each if each else MAX_THREADS)
        self._reserved += size + count * each
        try:
            self.apply()
            yield dataclasses.replace(self._compute, threads=count)
        finally:
            self._reserved -= size + count * each
        self.give_back()
        self.apply()

    def apply(self) -> None:
        limit = int(max(self.room, TO_STORE) * _DUCKDB_SHARE)
        threads = max(1, min(self._compute.workers, limit // _FOR_A_DUCKDB_THREAD))
        self._db.execute(f"set threads = {threads}; set memory_limit = '{limit}B'")

    def give_back(self) -> None:
        """Return freed memory to the system, since DuckDB, Arrow and NumPy each keep their own."""
        import pyarrow as pa

        pa.default_memory_pool().release_unused()
        pa.system_memory_pool().release_unused()
