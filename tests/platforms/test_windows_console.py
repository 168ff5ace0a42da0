"""The game on Textual's real Windows driver, in a real console."""

import ctypes
import struct
import subprocess
import sys
from pathlib import Path

import pytest
from support import COMMAND, ask, windows_only

from wordle_desk import files, terminal
from wordle_desk.store.home import users_home

pytestmark = windows_only
F4 = "\x1bOS"


def in_a_console(*command, keys=()):
    typed = "".join(f"{line}\n" for line in keys).encode()
    console = [sys.executable, Path(__file__).with_name("console.py"), *command]
    unseen = subprocess.CREATE_NO_WINDOW
    ran = subprocess.run(console, input=typed, capture_output=True, timeout=120, creationflags=unseen)
    assert ran.returncode == 0, ran.stderr.decode()


@pytest.mark.parametrize(
    ("escape", "palette", "leave"),
    [("\x1b", "\x10", "\x11"), ("\x1b[27u", "\x1b[112;5u", "\x1b[113;5u"), ("\x1b[27;129u", ":", "\x1b[99;133u")],
    ids=["old keys", "kitty", "kitty with Num Lock"],
)
def test_overlays_close_and_the_game_quits(monkeypatch, escape, palette, leave):
    monkeypatch.setenv("TEXTUAL_DISABLE_KITTY_KEY", "1")  # as some people have it set
    files.write_text(users_home().shown, "wordle")
    in_a_console(COMMAND, keys=["soare\r", F4, escape, "roate\r", palette, "zz", escape, "tarse\r", leave])
    assert ask("guess")["guesses"] == ["soare", "roate", "tarse"]


def test_commands_have_colour_without_windows_terminals_variable(monkeypatch):
    monkeypatch.delenv("COLORTERM")
    asking = "from wordle_desk.cli import output; open('found', 'w').write(output.colour())"
    in_a_console(sys.executable, "-c", asking)
    assert Path("found").read_text() == "full"


@pytest.mark.parametrize(("kind", "is_old"), [("ConsoleWindowClass", True), ("PseudoConsoleWindow", False)])
def test_the_old_console_is_known_by_its_window(monkeypatch, kind, is_old):
    """Wine's console has a class of its own, so an unseen window of Windows' class stands in."""
    user, name = ctypes.WinDLL("user32"), ctypes.create_unicode_buffer(kind)
    procedure = ctypes.cast(user.DefWindowProcW, ctypes.c_void_p).value
    assert user.RegisterClassW(struct.pack("@IP2i6P", 0, procedure, *[0] * 7, ctypes.addressof(name)))
    window = user.CreateWindowExW(0, name, None, 0, 0, 0, 0, 0, ctypes.c_void_p(-3), None, None, None)
    monkeypatch.setattr(terminal._kernel, "GetConsoleWindow", lambda: window)
    assert window
    assert terminal.draws_blocks_badly() == is_old
