"""Messages and progress bars on stderr."""

import logging
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pysem.cli.printing import printable
from pysem.progress import Status, log

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 5  # between progress lines when stderr is not a terminal


@contextmanager
def shown() -> Iterator[None]:
    """With PYSEM_DEBUG set, each SQL statement's time is shown too."""
    handler = _Messages()
    log.handlers, log.propagate = [handler], False
    log.setLevel(logging.DEBUG if os.environ.get("PYSEM_DEBUG") else logging.INFO)
    try:
        yield
    finally:
        handler.end_bar()


class _Messages(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._last = time.monotonic()
        self._bar: Progress | None = None

    def emit(self, record: logging.LogRecord) -> None:
        is_status = isinstance(record.msg, Status)
        if isinstance(record.msg, Status) and sys.stderr.isatty():
            self._show(record.msg)
        elif not is_status or time.monotonic() - self._last > _QUIET_SECONDS:
            self.end_bar()
            print(printable(record.getMessage()), file=sys.stderr, flush=True)
            self._last = time.monotonic()

    def end_bar(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None

    def _show(self, status: Status) -> None:
        self._bar = self._bar or _new_bar()
        name = printable(status.task)
        if [task.description for task in self._bar.tasks] != [name]:
            for task_id in self._bar.task_ids:
                self._bar.remove_task(task_id)
            self._bar.add_task(name, total=status.total, rate="")
        [task] = self._bar.tasks
        rate = f"{task.speed:,.1f} {status.unit}/s" if task.speed else ""
        self._bar.update(task.id, completed=status.done, total=status.total, rate=rate)


def _new_bar() -> "Progress":
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TextColumn("{task.fields[rate]}"),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    bar.start()
    return bar
