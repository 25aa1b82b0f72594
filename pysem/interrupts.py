"""Keep a Ctrl-C from being lost.

One that lands while compiled code has called back into Python comes out as that library's own
error, or not at all.
"""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType


@contextmanager
def watching_ctrl_c(cancel: Callable[[], None] = lambda: None) -> Iterator[threading.Event]:
    """The event is set by Ctrl-C, and any error after it leaves as `KeyboardInterrupt`.

    `cancel` is called first. For a connection it is `interrupt`, without which DuckDB 2.0 can wait
    for ever on a recursive query.
    """
    pressed, handler = threading.Event(), signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield pressed
        return

    def note(number: int, frame: FrameType | None) -> None:
        try:
            handler(number, frame)
        except KeyboardInterrupt:
            pressed.set()
            cancel()
            raise

    signal.signal(signal.SIGINT, note)
    try:
        yield pressed
    except Exception:
        if pressed.is_set():
            raise KeyboardInterrupt from None
        raise
    finally:
        signal.signal(signal.SIGINT, handler)
