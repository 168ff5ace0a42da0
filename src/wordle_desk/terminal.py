"""What the terminal can do. Windows' variables don't say, so there the console itself is asked."""

import os
import sys
from typing import TextIO

if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _ESCAPE_CODES = 0x4  # ENABLE_VIRTUAL_TERMINAL_PROCESSING
    _kernel = ctypes.WinDLL("kernel32")
    _kernel.GetConsoleWindow.restype = wintypes.HWND

    def _handle(stream: TextIO) -> wintypes.HANDLE:
        return wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))

    def _mode(stream: TextIO) -> int | None:
        mode = wintypes.DWORD()
        return mode.value if _kernel.GetConsoleMode(_handle(stream), ctypes.byref(mode)) else None

    def is_terminal(stream: TextIO) -> bool:
        return stream.isatty() and _mode(stream) is not None  # Windows calls NUL a terminal too

    def _turn_on_escape_codes(stream: TextIO) -> bool:
        return bool(_kernel.SetConsoleMode(_handle(stream), (_mode(stream) or 0) | _ESCAPE_CODES))

    def _is_the_old_console() -> bool:
        """Windows Terminal and VS Code hide a window of another class behind their own."""
        name = ctypes.create_unicode_buffer(64)
        ctypes.WinDLL("user32").GetClassNameW(wintypes.HWND(_kernel.GetConsoleWindow()), name, len(name))
        return name.value == "ConsoleWindowClass"

else:

    def is_terminal(stream: TextIO) -> bool:
        return stream.isatty()

    def _turn_on_escape_codes(stream: TextIO) -> bool:
        return True

    def _is_the_old_console() -> bool:
        return False


def takes_escape_codes(stream: TextIO) -> bool:
    return is_terminal(stream) and os.environ.get("TERM") not in ("dumb", "unknown") and _turn_on_escape_codes(stream)


def has_every_colour() -> bool:
    """Of a terminal that takes escape codes. On Windows, each that does has them all."""
    said = os.environ.get("COLORTERM") in ("truecolor", "24bit") or os.environ.get("WT_SESSION")
    return bool(said) or sys.platform == "win32"


def draws_blocks_badly() -> bool:
    """The old console's fonts lack the thin blocks, and macOS Terminal leaves gaps between all blocks."""
    return os.environ.get("TERM_PROGRAM") == "Apple_Terminal" or _is_the_old_console()


def ask_for_room(columns: int, lines: int) -> None:
    """Ask for a window of at least this size. Many terminals decline."""
    size = os.get_terminal_size(sys.stdout.fileno())
    if size.columns < columns or size.lines < lines:
        print(f"\x1b[8;{max(lines, size.lines)};{max(columns, size.columns)}t", end="", flush=True)
