"""Each system's launcher, run where it can be, and with stand-ins where it can't."""

import ctypes
import os
import plistlib
import re
import shlex
import struct
import subprocess
from pathlib import Path

import pexpect
import pytest
from support import ask, posix_only, process, require, stand_in, windows_only

from wordle_desk import files, launcher
from wordle_desk.store.home import users_home

PNG = b"\x89PNG"


@pytest.fixture(autouse=True)
def awkward_folders(monkeypatch, tmp_path, home):
    """The home has an odd name, and the folder that the game starts in has modules of the user's."""
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "Zoë's 100% & $home"))
    for name in ("random", "json", "typing"):
        Path(f"{name}.py").write_text("raise SystemExit(9)")


def plays(command):
    subprocess.run(command, input=b"soare\n", capture_output=True, check=True, timeout=120)
    return ask("guess")["guesses"] == ["soare"]


@posix_only
def test_the_desktop_entry(monkeypatch, tmp_path):
    require("desktop-file-validate")
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / 'my "100%" $home'))
    entry, icon = map(Path, process("launcher", "--json").json["added"])
    assert subprocess.run(["desktop-file-validate", entry], capture_output=True, check=True).stdout == b""
    assert f"Icon={icon}\nTerminal=true" in entry.read_text()
    assert "<svg" in icon.read_text()
    command = next(line for line in entry.read_text().splitlines() if line.startswith("Exec="))[5:]
    assert plays(["sh", "-c", command.replace("\\\\", "\\").replace("%%", "%")])
    assert len(ask("launcher", "--remove")["removed"]) == 2
    assert not entry.exists()


@posix_only
def test_the_app_bundle(monkeypatch, tmp_path):
    applications = Path.home() / "Applications"
    files.write_text(applications / "Wordle Desk.command", "as release 1.0 left it")
    launcher.install(users_home(), "darwin")
    (bundle,) = applications.iterdir()
    facts = plistlib.loads((bundle / "Contents/Info.plist").read_bytes())
    icon = (bundle / "Contents/Resources" / facts["CFBundleIconFile"]).read_bytes()
    assert struct.unpack(">4sI4sI4s", icon[:20]) == (b"icns", len(icon), b"ic08", len(icon) - 8, PNG)
    assert struct.unpack(">II", icon[32:40]) == (256, 256)

    opening = "assert sys.argv[1:3] == ['-a', 'Terminal']; os.execv(sys.argv[3], sys.argv[3:])"
    stand_in(tmp_path / "bin", "open", opening)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}:{os.environ['PATH']}")
    assert plays([bundle / "Contents/MacOS" / facts["CFBundleExecutable"]])
    launcher.remove(users_home(), "darwin")
    assert list(applications.iterdir()) == []


@pytest.mark.sampled(3)
@posix_only
@pytest.mark.parametrize(("size", "asked"), [((24, 80), [b"34;100"]), ((24, 150), [b"34;150"]), ((50, 150), [])])
def test_it_asks_for_a_larger_window_but_never_a_smaller(size, asked):
    files.write_text(users_home().shown, "wordle")
    with pexpect.spawn(
        shlex.quote(str(launcher.install(users_home(), "darwin")[0])), dimensions=size, timeout=60
    ) as child:
        child.expect_exact("F1")
        assert re.findall(rb"\x1b\[8;([\d;]+)t", child.before) == asked


def test_the_files_for_windows():
    menu = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs")
    files.write_text(menu / "Wordle Desk.cmd", "as release 1.0 left it")
    script, icon, *_ = written = launcher.install(users_home(), "win32")
    assert not (menu / "Wordle Desk.cmd").exists()
    assert "Zoë's 100%% & $home\"\r\n" in script.read_bytes().decode()
    data = icon.read_bytes()
    assert struct.unpack("<3H8x2I4s", data[:26]) == (0, 1, 1, len(data) - 22, 22, PNG)
    assert launcher.remove(users_home(), "win32") == written
    assert not script.parent.exists()


@windows_only
def test_the_shortcut(monkeypatch, tmp_path):
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "Zoe's 100% & $home"))  # Wine's cmd ignores chcp
    script, icon, shortcut = map(Path, ask("launcher")["added"])
    assert shortcut.parts[-3:] == ("Start Menu", "Programs", "Wordle Desk.lnk")
    data = shortcut.read_bytes()
    assert data[:8] == b"L\0\0\0\x01\x14\x02\0"
    assert str(icon).encode("utf-16-le") in data
    assert str(script).encode("mbcs") in data
    assert ctypes.windll.shell32.ExtractIconExW(str(icon), -1, None, None, 0) == 1
    assert plays([script])
