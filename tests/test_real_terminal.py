"""The installed command, in a real terminal, with a real clipboard."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import pytest
from support import COMMAND, ROOT, answers, ask, process, require, win


@pytest.fixture
def display():
    require("Xvfb", "xclip", "tmux")
    reading, writing = os.pipe()
    with subprocess.Popen(["Xvfb", "-displayfd", str(writing), "-nolisten", "tcp"], pass_fds=[writing]) as server:
        os.close(writing)
        with os.fdopen(reading) as number:
            yield f":{number.readline().strip()}"
        server.terminate()


@pytest.fixture
def tmux(tmp_path_factory, display):
    socket, env = tmp_path_factory.mktemp("tmux") / "s", os.environ | {"DISPLAY": display, "LC_ALL": "C.UTF-8"}

    def call(*arguments):
        command = ["tmux", "-u", "-f", os.devnull, "-S", socket, *arguments]
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=30).stdout

    yield call
    call("kill-server")


def test_todays_puzzle_from_first_run_to_clipboard(tmux, display):
    def wait_for(text, window="one"):
        deadline = time.monotonic() + 60
        while text not in (shown := tmux("capture-pane", "-p", "-t", window)):
            assert time.monotonic() < deadline, shown
            time.sleep(0.05)

    tmux("new-session", "-d", "-s", "one", "-x", "80", "-y", "24", COMMAND)
    wait_for("Welcome to Wordle")
    tmux("send-keys", "-t", "one", "soare", "Enter")
    wait_for("S     O     A     R     E")

    # A second app and a command share the game, and each catches up.
    tmux("new-session", "-d", "-s", "two", "-x", "80", "-y", "24", COMMAND)
    wait_for("S     O     A     R     E", "two")
    tmux("send-keys", "-t", "two", "roate", "Enter")
    wait_for("R     O     A     T     E")
    ask("guess", "tarse")
    wait_for("T     A     R     S     E")

    tmux("send-keys", "-t", "one", answers()[0], "Enter")
    wait_for("Solved in 4.")
    tmux("send-keys", "-t", "one", "Enter")
    wait_for("Copied to the clipboard.")
    tmux("kill-server")  # the copy outlives the game
    paste = ["xclip", "-display", display, "-selection", "clipboard", "-o"]
    pasted = subprocess.run(paste, capture_output=True, timeout=30, check=True).stdout.decode()
    assert pasted == ask("share", "--no-copy")["text"]
    assert pasted.startswith(f"Wordle {ask('guess')['number']:,} 4/6\n\n")
    assert pasted.endswith("\n🟩🟩🟩🟩🟩\nwordle-desk’s own word")

    # Through a pipe it ends, though the clipboard's owner lives on.
    piped = subprocess.run([COMMAND, "share"], env=os.environ | {"DISPLAY": display}, capture_output=True, timeout=30)
    assert piped.stderr == b"Copied to the clipboard.\n"


def test_the_wheel_holds_every_file_and_plays_outside_the_checkout(tmp_path):
    ignored = shutil.ignore_patterns("__pycache__", "*.egg-info")
    for name in ("src", "wordlists"):
        shutil.copytree(ROOT / name, tmp_path / "clone" / name, ignore=ignored)
    for name in ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path / "clone")
    sources = [
        path for name in ("src", "wordlists") for path in (tmp_path / "clone" / name).rglob("*") if path.is_file()
    ]
    (tmp_path / "clone/build/lib/wordle_desk").mkdir(parents=True)
    (tmp_path / "clone/build/lib/wordle_desk/removed.py").touch()  # as an earlier release's install left it
    build = "from setuptools.build_meta import build_wheel; build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=tmp_path / "clone", capture_output=True, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert len([name for name in wheel.namelist() if ".dist-info" not in name]) == len(sources)
        wheel.extractall(tmp_path / "site")
    script = "import wordle_desk.__main__ as m, wordle_desk_words as w; print(m.__file__, w.__file__); exit(m.run())"
    env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    played = subprocess.run([sys.executable, "-c", script, "guess", "soare"], env=env, capture_output=True, text=True)
    assert played.stdout.count(str(tmp_path / "site")) == 2
    assert "Guess 2 of 6" in played.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="needs Wayland")
def test_the_copy_under_wayland():
    require("sway", "wl-copy")
    win()
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        env = {
            "XDG_RUNTIME_DIR": folder,
            "PATH": os.environ["PATH"],
            "WLR_BACKENDS": "headless",
            "WLR_RENDERER": "pixman",
        }
        Path(folder, "config").write_text("xwayland disable\n")
        command = ["sway", "--unsupported-gpu", "--config", f"{folder}/config"]
        nobody = {} if os.getuid() else {"user": 65534, "group": 65534}  # sway refuses to run as root
        os.chown(folder, nobody.get("user", -1), -1)
        with subprocess.Popen(command, env=env, cwd=folder, stderr=subprocess.DEVNULL, **nobody) as sway:
            try:
                while not (sockets := list(Path(folder).glob("wayland-?"))):
                    assert sway.poll() is None
                    time.sleep(0.05)
                env["WAYLAND_DISPLAY"] = sockets[0].name
                shared = process("share", "--json", env=env).json
                pasted = subprocess.run(["wl-paste", "--no-newline"], env=env, capture_output=True, timeout=30).stdout
            finally:
                sway.terminate()
    assert (shared["copied"], pasted.decode()) == (True, shared["text"])
