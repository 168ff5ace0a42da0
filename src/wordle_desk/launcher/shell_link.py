"""Have Windows' shell write a shortcut, through its COM interfaces."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import UUID

_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
_I_SHELL_LINK = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
_I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
_IN_PROCESS = 1
# Each method's place in its interface's table.
_QUERY_INTERFACE, _RELEASE, _SAVE, _SET_DESCRIPTION, _SET_ICON_LOCATION, _SET_PATH = 0, 2, 6, 7, 17, 20


def _call(interface: ctypes.c_void_p, method: int, *arguments: object) -> None:
    """A failure raises OSError."""
    if sys.platform != "win32":
        raise NotImplementedError
    table = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p))).contents
    signature = ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * (1 + len(arguments)))
    signature(table[method])(interface, *arguments)


@contextmanager
def _interface() -> Iterator[ctypes.c_void_p]:
    """Yield a pointer to be filled, and release what it was given."""
    pointer = ctypes.c_void_p()
    try:
        yield pointer
    finally:
        if pointer:
            _call(pointer, _RELEASE)


def shortcut(target: Path, icon: Path, description: str) -> bytes:
    if sys.platform != "win32":
        raise NotImplementedError
    com = ctypes.OleDLL("ole32")
    com.CoInitialize(None)
    with _interface() as link, _interface() as file, TemporaryDirectory() as folder:
        com.CoCreateInstance(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK, ctypes.byref(link))
        _call(link, _SET_PATH, str(target))
        _call(link, _SET_ICON_LOCATION, str(icon), 0)
        _call(link, _SET_DESCRIPTION, description)
        _call(link, _QUERY_INTERFACE, _I_PERSIST_FILE, ctypes.byref(file))
        _call(file, _SAVE, str(saved := Path(folder, "shortcut.lnk")), 0)
        return saved.read_bytes()
