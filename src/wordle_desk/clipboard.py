"""Copy text without hanging, and without claiming a copy that was not read back.

pyperclip can hang, can return as if it had copied, and leaves children that hold our pipes open.
So it runs in a child of its own, with a time limit: this file, as a script.
"""

import os
import shutil
import subprocess
import sys
import time
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

PATIENCE = 3.0  # seconds for each program
_PATIENCE_WITH_WINDOWS = 10.0  # under WSL, reading back starts PowerShell


class Outcome(NamedTuple):
    copied: bool  # it was read back
    tried: tuple[str, ...]


def copy(text: str, write_to_terminal: Callable[[str], object] | None = None) -> Outcome:
    """Try the system's clipboard, then the ways that can't be checked: clip.exe, tmux and the terminal."""
    from .core.text import Phrase  # as a script, this file has no package

    # -P keeps this package's folder off the child's import path.
    copied = _run([sys.executable, "-P", __file__], text.encode())
    # Over SSH, the clipboard that was reached is the far machine's, where the player can't paste.
    tried: list[str] = [Phrase("the far computer’s clipboard") if _is_over_ssh() else Phrase("the system clipboard")]
    if copied and not _is_over_ssh():
        return Outcome(True, tuple(tried))
    # Only UTF-16 keeps the emoji, and a byte-order mark would be copied with them.
    if not copied and shutil.which("clip.exe") and _run(["clip.exe"], _with_its_line_ends(text).encode("utf-16-le")):
        tried.append("clip.exe")
    if os.environ.get("TMUX") and _run(["tmux", "load-buffer", "-w", "-"], text.encode()):
        tried.append("tmux")
    if write_to_terminal:
        write_to_terminal(f"\x1b]52;c;{b64encode(text.encode()).decode()}\a")
        tried.append(Phrase("the terminal (OSC 52)"))
    return Outcome(False, tuple(tried))


def missing_program() -> str | None:
    """Return the package that a Linux desktop needs for its clipboard, if it lacks that."""
    if sys.platform != "linux" or _is_over_ssh() or _is_windows_clipboard():
        return None
    if os.environ.get("WAYLAND_DISPLAY"):
        return None if shutil.which("wl-copy") else "wl-clipboard"
    if shutil.which("xclip") or shutil.which("xsel"):
        return None
    return "xclip" if os.environ.get("DISPLAY") else "xclip / wl-clipboard"


def _is_over_ssh() -> bool:
    return any(os.environ.get(name) for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"))


def _is_windows_clipboard() -> bool:
    return sys.platform == "win32" or bool(shutil.which("clip.exe"))


def _with_its_line_ends(text: str) -> str:
    return text.replace("\n", "\r\n") if _is_windows_clipboard() else text


def _run(command: list[str], data: bytes) -> bool:
    quiet = subprocess.DEVNULL
    try:
        # A session of its own lets the clipboard's owner outlive this terminal, and lets us end all of a hung one.
        child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, start_new_session=True)
    except OSError:
        return False
    try:
        child.communicate(data, timeout=_PATIENCE_WITH_WINDOWS if _is_windows_clipboard() else PATIENCE)
    except subprocess.TimeoutExpired:
        pass
    finally:
        if child.poll() is None:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(child.pid, 9)
            child.kill()
            child.wait()
    return child.returncode == 0


def _copy_and_read_back() -> bool:
    import pyperclip

    text = sys.stdin.buffer.read().decode()
    if shutil.which("pbcopy"):  # in another locale it garbles the squares, and pbpaste garbles them back
        os.environ["LC_ALL"] = "en_US.UTF-8"
    pyperclip.copy(_with_its_line_ends(text))
    for _ in range(10):  # the program that holds the text may need a moment to start
        if pyperclip.paste().replace("\r\n", "\n") == text:
            return True
        time.sleep(0.03)
    return False


if __name__ == "__main__":
    sys.exit(not _copy_and_read_back())
