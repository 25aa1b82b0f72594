"""How much of the machine, or which cluster, a command may use."""

import dataclasses
import os
import re
from dataclasses import dataclass
from functools import cache

from pysem.errors import PysemError

MAX_THREADS = 1024
MIN_MEMORY = 500_000_000
LIBRARIES = 350_000_000  # bytes that Python, its libraries and the word lists take
_FOR_A_THREAD = 150_000_000


@dataclass(frozen=True)
class Compute:
    threads: int | None = None
    memory_limit: str | None = None
    scheduler: str | None = None
    # For questions from a browser: each stops after so many seconds, and can read no other file.
    time_limit: float | None = None

    def __post_init__(self) -> None:
        if self.threads is not None and not 1 <= self.threads <= MAX_THREADS:
            raise PysemError(f"--threads must be between 1 and {MAX_THREADS}")

        if self.memory_limit and _bytes(self.memory_limit) < MIN_MEMORY:
            raise PysemError(
                f"--memory-limit takes a size from 500MB, such as 4GB, not {self.memory_limit!r}"
            )

    @property
    def memory_bytes(self) -> int:
        """Without a limit, four fifths of what the machine or the container has."""
        return _bytes(self.memory_limit) if self.memory_limit else _machine()[1]

    @property
    def workers(self) -> int:
        """No more than the memory has room for."""
        room = (self.memory_bytes - LIBRARIES) // _FOR_A_THREAD
        return max(1, min(self.threads or _machine()[0], room))

    def locally(self) -> "Compute":
        return dataclasses.replace(self, scheduler=None)


@cache
def _machine() -> tuple[int, int]:
    """Its cores and its memory. DuckDB knows a container's limits."""
    import duckdb

    with duckdb.connect() as db:
        query = "select current_setting('threads'), current_setting('memory_limit')"
        [(cores, memory)] = db.execute(query).fetchall()
    if hasattr(os, "sched_getaffinity"):
        cores = min(cores, len(os.sched_getaffinity(0)))
    return cores, _bytes(memory)


def _bytes(text: str) -> int:
    """0 if it is no size."""
    size = re.fullmatch(r"(\d{1,9}\.?\d*) ?([mgt])(i?)b?", text.strip().lower())
    return (
        int(float(size[1]) * (1024 if size[3] else 1000) ** (2 + "mgt".index(size[2])))
        if size
        else 0
    )
