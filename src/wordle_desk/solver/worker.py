"""One of the processes that `cores.py` starts. It says nothing of an error, since its parent does the job again."""

import io
import mmap
import os
import pickle
import sys
from queue import SimpleQueue
from threading import Thread
from typing import Any

# These load NumPy before a thread waits on the pipe, which on Windows would keep its libraries from loading.
from . import cores, openers, values  # noqa: F401

_JOBS = 2  # a file descriptor
_ARRAYS = os.dup(0)  # on Windows, mapping descriptor 0 itself gives fresh memory and not the file


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, place: cores.Place) -> Any:
        return cores.mapped(_ARRAYS, place, mmap.ACCESS_READ)


def _listen(messages: SimpleQueue[bytes]) -> None:
    """The pipe closes when the parent ends, however that happens, and so do we, even in the middle of a job."""
    with open(_JOBS, "rb") as pipe:
        while size := int.from_bytes(pipe.read(8)):
            messages.put(pipe.read(size))
    os._exit(0)


def serve() -> None:
    """A message is the work to do from now on, or a list with one job for it."""
    messages = SimpleQueue[bytes]()
    work: Any = None
    Thread(target=_listen, args=(messages,), daemon=True).start()
    while True:
        message = _Unpickler(io.BytesIO(messages.get())).load()
        work, result = (message, None) if callable(message) else (work, work(*message))
        pickle.dump(result, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    try:
        serve()
    finally:
        os._exit(1)
