"""Messages about long work. They go to the `pysem` logger; the CLI shows them on stderr."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

log = logging.getLogger("pysem")


def status(message: str) -> None:
    """Say what is happening now; on a terminal, the next message takes its place."""
    log.info(message, extra={"transient": True})


@contextmanager
def stage(name: str) -> Iterator[list[str]]:
    """Announce a stage, and report its time with whatever it appends to the list."""
    started, outcome = time.perf_counter(), list[str]()
    status(f"{name}...")
    yield outcome
    log.info(f"{name}: {'; '.join(outcome)} ({time.perf_counter() - started:.1f} s)")
