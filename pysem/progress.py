"""Messages about long work. They go to the `pysem` logger; the CLI shows them on stderr."""

import logging
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

log = logging.getLogger("pysem")
Item = TypeVar("Item")


class Status(NamedTuple):
    """What is happening now. On a terminal it is a bar, and the next message takes its place."""

    task: str
    done: float = 0
    total: float | None = None
    unit: str = ""

    def __str__(self) -> str:
        amount = f" {self.done:,.0f} of {self.total:,.0f} {self.unit}" if self.total else "..."
        return self.task + amount


def status(task: str, done: float = 0, total: float | None = None, unit: str = "") -> None:
    log.info(Status(task, done, total, unit))


def tracked(task: str, items: Sequence[Item], unit: str) -> Iterator[Item]:
    for done, item in enumerate(items):
        status(task, done, len(items), unit)
        yield item


@contextmanager
def stage(name: str) -> Iterator[list[str]]:
    """Announce a stage, and report its time with whatever it appends to the list."""
    started, outcome = time.perf_counter(), list[str]()
    status(name)
    yield outcome
    log.info(f"{name}: {'; '.join(outcome)} ({time.perf_counter() - started:.1f} s)")


@contextmanager
def quiet() -> Iterator[None]:
    """Without the messages that this thread gives meanwhile."""
    own = threading.get_ident()

    def is_anothers(record: logging.LogRecord) -> bool:
        return record.thread != own

    log.addFilter(is_anothers)
    try:
        yield
    finally:
        log.removeFilter(is_anothers)


def listing(names: Sequence[object], most: int = 5) -> str:
    """The first few names, and how many more there are."""
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(map(str, names[:most])) + more
