"""How much of the machine, or which cluster, a command may use."""

import os
from dataclasses import dataclass

from pysem.errors import PysemError

MAX_THREADS = 1024


@dataclass(frozen=True)
class Compute:
    threads: int | None = None
    memory_limit: str | None = None
    scheduler: str | None = None

    def __post_init__(self) -> None:
        if self.threads is not None and not 1 <= self.threads <= MAX_THREADS:
            raise PysemError(f"--threads must be between 1 and {MAX_THREADS}")

    @property
    def workers(self) -> int:
        if self.threads:
            return self.threads
        if hasattr(os, "sched_getaffinity"):
            return len(os.sched_getaffinity(0))
        return os.cpu_count() or 1
