"""Interrupting the kernel in the middle of a move."""

from __future__ import annotations

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Put off an interrupt until the block ends. A second one gets through.

    An interrupt on the edge of a `with` skips its clean-up for as long as the traceback lives, and a notebook
    keeps the last one: a lock would stay held, or a widget would stop updating its page.
    """
    handler = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(handler):
        yield
        return
    waiting = False

    def put_off(*_: object) -> None:
        nonlocal waiting
        waiting = True
        signal.signal(signal.SIGINT, handler)

    signal.signal(signal.SIGINT, put_off)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if waiting:
            handler(signal.SIGINT, None)
