"""How much of the machine, or which cluster, a command may use."""

import os
import re
from dataclasses import dataclass

from pysem.errors import PysemError

MAX_THREADS = 1024
MIN_MEMORY = 500_000_000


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

        if self.memory_limit and self.memory_bytes < MIN_MEMORY:
            raise PysemError(
                f"--memory-limit takes a size from 500MB, such as 4GB, not {self.memory_limit!r}"
            )

    @property
    def memory_bytes(self) -> int:
        """0 if there is no limit."""
        size = re.fullmatch(
            r"(\d{1,9}\.?\d*) ?([mgt])(i?)b?", (self.memory_limit or "").strip().lower()
        )
        return (
            int(float(size[1]) * (1024 if size[3] else 1000) ** (2 + "mgt".index(size[2])))
            if size
            else 0
        )

    @property
    def workers(self) -> int:
        if self.threads:
            return self.threads
        if hasattr(os, "sched_getaffinity"):
            return len(os.sched_getaffinity(0))
        return os.cpu_count() or 1
