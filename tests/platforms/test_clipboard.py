"""The clipboards of macOS and WSL through stand-ins that behave as their manuals say, and Windows' own."""

import ctypes
import os
import subprocess
import sys

import pytest
from support import ask, posix_only, process, stand_in, win, windows_only

SAVE = "pathlib.Path('clipboard').write_bytes"
SAVED = "pathlib.Path('clipboard').read_bytes()"
ITS_ENCODING = "('utf-8' if 'UTF-8' in os.environ['LC_ALL'] else 'mac_roman')"


@pytest.fixture
def share(tmp_path):
    """Return a function that shares a won game, with pyperclip made to take this for another system."""

    def run(system, **env):
        chosen = f"import pyperclip; pyperclip.determine_clipboard = pyperclip.{system}"
        (tmp_path / "bin/sitecustomize.py").write_text(chosen)
        env |= {"PATH": str(tmp_path / "bin"), "PYTHONPATH": str(tmp_path / "bin")}
        return process("share", "--json", env=env).json

    win()
    return run


@posix_only
@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_macos_gets_the_squares_in_any_locale(share, tmp_path, locale):
    stand_in(tmp_path / "bin", "pbcopy", f"{SAVE}(sys.stdin.buffer.read().decode({ITS_ENCODING}).encode())")
    stand_in(tmp_path / "bin", "pbpaste", f"sys.stdout.buffer.write({SAVED}.decode().encode({ITS_ENCODING}))")
    shared = share("init_osx_pbcopy_clipboard", LC_ALL=locale)
    assert shared["copied"]
    assert (tmp_path / "clipboard").read_bytes().decode() == shared["text"]


@posix_only
@pytest.mark.parametrize(("powershell", "is_confirmed"), [("time.sleep(4)", True), ("sys.exit('blocked')", False)])
def test_wsl_is_left_a_good_copy_whatever_powershell_does(share, tmp_path, powershell, is_confirmed):
    stand_in(tmp_path / "bin", "clip.exe", f"{SAVE}(sys.stdin.buffer.read().decode('utf-16-le').encode())")
    pasting = f"import base64; {powershell}; print(base64.b64encode({SAVED}).decode())"
    stand_in(tmp_path / "bin", "powershell.exe", pasting)
    shared = share("init_wsl_clipboard")
    assert shared["copied"] == is_confirmed
    assert (tmp_path / "clipboard").read_bytes().decode() == shared["text"].replace("\n", "\r\n")


@windows_only
def test_windows_gets_its_own_line_ends():
    if not hasattr(ctypes.windll.ntdll, "wine_get_version"):
        pytest.skip("only Wine without a screen has a clipboard that is nobody's")
    win()
    assert process("share", "--json", env={"PATH": os.environ["PATH"]}).json["copied"]
    paste = "import pyperclip, sys; sys.stdout.buffer.write(pyperclip.paste().encode())"
    pasted = subprocess.run([sys.executable, "-c", paste], input=b"", capture_output=True, timeout=60).stdout.decode()
    assert pasted == ask("share", "--no-copy")["text"].replace("\n", "\r\n")


@posix_only
@pytest.mark.parametrize("variable", ["SSH_CONNECTION", "SSH_TTY"])
def test_over_ssh_the_far_clipboard_is_no_copy(share, tmp_path, variable):
    stand_in(tmp_path / "bin", "pbcopy", f"{SAVE}(sys.stdin.buffer.read())")
    stand_in(tmp_path / "bin", "pbpaste", f"sys.stdout.buffer.write({SAVED})")
    assert [share("init_osx_pbcopy_clipboard", **{variable: value})["copied"] for value in ("", "far")] == [True, False]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems bring their own")
@pytest.mark.parametrize(("variable", "package"), [("DISPLAY", "xclip"), ("WAYLAND_DISPLAY", "wl-clipboard")])
def test_a_failed_copy_names_what_to_install(variable, package):
    win()
    assert f"needs {package}: install it" in process("share", env={variable: "none"}).err
