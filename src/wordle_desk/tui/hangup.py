"""End with the terminal. Once that has closed, Textual may wait for ever to write to it."""

import os
import sys
import threading
import time

from .background import MUST_FINISH

_LOOK_EVERY = 0.5  # seconds
_GRACE = 3  # for work that should finish, such as copying a result


def end_with_the_terminal() -> None:
    if sys.platform != "win32" and sys.__stdin__ and sys.__stdin__.isatty():  # Windows ends a console's programs itself
        threading.Thread(target=_watch, args=[sys.__stdin__.fileno()], daemon=True).start()


def _watch(terminal: int) -> None:
    while os.isatty(terminal):
        time.sleep(_LOOK_EVERY)
    deadline = time.monotonic() + _GRACE
    for thread in threading.enumerate():
        if thread.name == MUST_FINISH:
            thread.join(max(0, deadline - time.monotonic()))
    os._exit(0)  # every move is on the disk already
