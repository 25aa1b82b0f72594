"""Run one task function over many inputs: on threads, on processes or on a Dask cluster."""

import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from pysem.compute import Compute
from pysem.errors import PysemError
from pysem.interrupts import deferring_ctrl_c
from pysem.progress import log

Item = TypeVar("Item")
Shared = TypeVar("Shared")
Result = TypeVar("Result")
Submit = Callable[[Any], Any]
_own = threading.local()


class Pool:
    """Applies `task(item, shared)` to items. `size` tasks run at once."""

    def __init__(self, submit: Submit, size: int, name: str) -> None:
        self._submit, self.size, self._name = submit, size, name

    def map(self, items: Iterable[Any]) -> Iterator[Any]:
        """Results in the order of the items, which are read only a little ahead."""
        running: deque[Any] = deque()
        for item in items:
            running.append(self._submit(item))
            # With one worker, the caller's own work takes turns with it.
            if len(running) > (2 * self.size if self.size > 1 else 0):
                yield self._result(running.popleft())
        while running:
            yield self._result(running.popleft())

    def _result(self, future: Any) -> Any:
        started = time.perf_counter()
        result = future.result()
        log.debug("%7.3f s  waiting for %s", time.perf_counter() - started, self._name)
        return result


@contextmanager
def pool(
    task: Callable[[Item, Shared], Result],
    shared: Shared,
    compute: Compute,
    holds_gil: bool = False,
) -> Iterator[Pool]:
    """Compiled tasks release the GIL and run on threads, which die with the command."""
    name = task.__module__
    if compute.scheduler:
        with _cluster(compute.scheduler) as client:
            # Wrapped as a task, `shared` is sent once, and made anew if its worker is lost.
            remote = client.submit(_unwrap, _Opaque(shared), pure=False)
            size = max(2, sum(client.nthreads().values()))
            yield Pool(
                lambda item: client.submit(_remotely, task, _Opaque(item), remote, pure=False),
                size,
                name,
            )
    elif holds_gil and compute.workers > 1:
        from loky import ProcessPoolExecutor

        processes = ProcessPoolExecutor(
            compute.workers,
            initializer=_exit_with,
            initargs=(os.getpid(),),
            env={"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"},
        )
        try:
            yield Pool(lambda item: processes.submit(task, item, shared), compute.workers, name)
        finally:
            processes.shutdown(kill_workers=True)
    else:
        ended = threading.Event()
        threads = ThreadPoolExecutor(
            compute.workers, initializer=setattr, initargs=(_own, "ended", ended)
        )
        try:
            yield Pool(lambda item: threads.submit(task, item, shared), compute.workers, name)
        finally:
            ended.set()
            with deferring_ctrl_c():  # or Python could end while a thread is in compiled code
                threads.shutdown(cancel_futures=True)


def is_abandoned() -> bool:
    """Whether the task that asks may give up, since Ctrl-C or an error has ended its pool."""
    return hasattr(_own, "ended") and _own.ended.is_set()


class _Opaque:
    """Keeps Dask from searching a value for futures and task keys."""

    def __init__(self, value: Any) -> None:
        self.value = value


def _unwrap(opaque: _Opaque) -> Any:
    return opaque.value


def _remotely(task: Callable[[Any, Any], Any], item: _Opaque, shared: Any) -> Any:
    return task(item.value, shared)


@contextmanager
def _cluster(address: str) -> Iterator[Any]:
    import warnings

    try:
        from distributed import Client
    except ImportError:
        raise PysemError('--scheduler needs Dask: pip install ".[cluster]"') from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError):
        raise PysemError(f"no Dask scheduler answers at {address}") from None
    with client, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sending large graph")
        try:
            client.wait_for_workers(1, timeout=30)
        except TimeoutError:
            raise PysemError(f"the Dask scheduler at {address} has no workers") from None
        yield client


def _exit_with(parent: int) -> None:
    """End this worker process when its parent is gone, however that came about."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
