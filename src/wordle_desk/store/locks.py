"""One window at a time in a home. The lock is the operating system's: it needs no file, and ends with its holder."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..core.text import Refusal

PATIENCE = 60  # seconds, which is enough for another window to rebuild the index


def _busy(folder: Path) -> Refusal:
    return Refusal("unreadable", "Can't use {path}: {cause}", path=folder, cause="another window is holding it")


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    from ..core.digests import digest

    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateMutexW.restype = wintypes.HANDLE
    _TIMED_OUT = 0x102

    @contextmanager
    def held(folder: Path) -> Iterator[None]:
        name = f"wordle-desk-{digest(os.fsencode(os.path.normcase(folder.resolve())), 16)}"
        mutex = wintypes.HANDLE(_kernel.CreateMutexW(None, False, name))
        try:
            if _kernel.WaitForSingleObject(mutex, PATIENCE * 1000) == _TIMED_OUT:
                raise _busy(folder)
            yield
        finally:
            _kernel.ReleaseMutex(mutex)
            _kernel.CloseHandle(mutex)

else:
    import fcntl
    import time
    from contextlib import ExitStack, suppress

    @contextmanager
    def held(folder: Path) -> Iterator[None]:
        with ExitStack() as undoing:
            # A folder may not be there yet, or be on a drive with no locks. Two windows are then like two computers.
            with suppress(OSError):
                undoing.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                deadline = time.monotonic() + PATIENCE
                while not _take(descriptor):
                    if time.monotonic() > deadline:
                        raise _busy(folder)
                    time.sleep(0.002)
                undoing.callback(fcntl.flock, descriptor, fcntl.LOCK_UN)  # a forked worker would else keep it
            yield

    def _take(descriptor: int) -> bool:
        with suppress(BlockingIOError):
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
        return False
