import os
import runpy
import tempfile

import pytest
import time_machine
from hypothesis import HealthCheck, settings
from support import NOON, ROOT
from web_server import WebGame

from wordle_desk import clipboard

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
ABOUT_THE_SCREEN = ("DISPLAY", "NO_COLOR", "COLUMNS", "LINES", "TERM_PROGRAM", "WT_SESSION")


def pytest_configure(config):
    """Collection and wider fixtures run before `home` does, so they too get a folder that is nobody's."""
    folder = tempfile.TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    os.environ["WORDLE_HOME"] = folder.name
    # No address at all, so that only a test with a server of its own asks anything.
    os.environ["WORDLE_WEB_URL"] = "nowhere"
    os.environ["PYTHONPATH"] = str(guard := ROOT / "tests/loopback_only")
    runpy.run_path(str(guard / "sitecustomize.py"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real user's folders, screen and clipboard."""
    for name in list(os.environ):
        if name.startswith(("XDG_", "SSH_", "TMUX", "WAYLAND")) or name in ABOUT_THE_SCREEN:
            monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "user"))
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def copied(monkeypatch):
    """What reached the clipboard, which is a list."""
    texts = []
    monkeypatch.setattr(clipboard, "_run", lambda command, data: texts.append(data.decode()) is None)
    return texts


@pytest.fixture
def web(monkeypatch):
    """A stand-in for the web game's server, which the product is pointed at."""
    with WebGame() as server:
        monkeypatch.setenv("WORDLE_WEB_URL", server.address)
        yield server


@pytest.fixture
def clock():
    """It is noon on the day of puzzle 207."""
    with time_machine.travel(NOON, tick=False) as traveller:
        yield traveller


@pytest.fixture
def ticking():
    """The same day, for the app, whose timers need time to pass."""
    with time_machine.travel(NOON):
        yield


def pytest_addoption(parser):
    parser.addoption("--random-use", default="", help="another seed for the test that uses the app at random")
