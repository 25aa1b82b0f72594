"""Ctrl-C while compiled code works.

Raised from within DuckDB or numba, `KeyboardInterrupt` may turn into another error, be lost, or
crash the process. So the work is asked to stop, and it is raised afterwards.
"""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def deferring_ctrl_c(stop: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Within the block Ctrl-C only calls `stop`; it is raised when the block ends."""
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    is_pressed = False

    def note(*_: object) -> None:
        nonlocal is_pressed
        is_pressed = True
        stop()

    signal.signal(signal.SIGINT, note)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        if is_pressed:
            raise KeyboardInterrupt from None
