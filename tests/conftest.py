import gc
import os
import runpy
import signal
import sqlite3
import tempfile
from collections import Counter
from functools import partial, wraps

import pytest
import time_machine
from hypothesis import HealthCheck, settings
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.internal.conjecture import providers
from support import NOON, ROOT, cases
from web_server import WebGame

from wordle_desk import clipboard
from wordle_desk.core import schedule
from wordle_desk.page import data as page_data
from wordle_desk.solver import cores
from wordle_desk.solver.judge import Judge
from wordle_desk.words import wordlists

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
    max_examples=cases(40, 100),
)
settings.load_profile("seeded")
set_hypothesis_home_dir(ROOT / ".hypothesis")  # else each test's folder would get its tables of Unicode anew
# It would draw on the literals of whichever modules are loaded, so that the cases would depend on the tests' order.
providers._get_local_constants = lambda: providers._local_constants
gc.set_threshold(200_000)  # as the command does
ABOUT_THE_SCREEN = ("DISPLAY", "NO_COLOR", "COLUMNS", "LINES", "TERM_PROGRAM", "WT_SESSION")


HAVE_FAILED, RUNS = "sampled/have-failed", "sampled/runs"  # in pytest's cache


def pytest_configure(config):
    """Collection and wider fixtures run before `home` does, so they too get a folder that is nobody's."""
    folder = tempfile.TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    os.environ.update(dict.fromkeys(("WORDLE_HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"), folder.name))
    # A suite that is started in the background has Ctrl+C ignored, and the commands that it starts would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.environ.setdefault("SAMPLE", str(config.cache.get(RUNS, 0) if hasattr(config, "cache") else 0))
    # No address at all, so that only a test with a server of its own asks anything.
    os.environ["WORDLE_WEB_URL"] = "nowhere"
    os.environ["PYTHONPATH"] = str(guard := ROOT / "tests/loopback_only")
    runpy.run_path(str(guard / "sitecustomize.py"))


def pytest_collection_modifyitems(config, items):
    """Of a test that is marked `sampled(n)`, every nth case runs, and each run takes the next ones. CI runs them all.

    A case that has ever failed in this clone always runs.
    """
    seen, left_out = Counter(), []
    have_failed = config.cache.get(HAVE_FAILED, []) if hasattr(config, "cache") else []
    for item in items:
        if mark := item.get_closest_marker("sampled"):
            is_its_turn = (seen[item.function] + int(os.environ["SAMPLE"])) % cases(mark.args[0], 1) == 0
            left_out += [] if is_its_turn or item.nodeid in have_failed else [item]
            seen[item.function] += 1
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """A third of the tests' time is spent waiting, for the app's timers and for other programs."""
    return (os.cpu_count() or 1) + 2


def pytest_report_header():
    return f"SAMPLE={os.environ['SAMPLE']} runs these cases again"


def pytest_terminal_summary(terminalreporter, config):
    if hasattr(config, "cache"):
        failed = {report.nodeid for report in terminalreporter.stats.get("failed", [])}
        config.cache.set(HAVE_FAILED, sorted({*config.cache.get(HAVE_FAILED, []), *failed}))
        config.cache.set(RUNS, int(os.environ["SAMPLE"]) + 1)


def pytest_collection_finish():
    gc.freeze()


def pytest_sessionfinish():
    gc.freeze()  # pytest and Python would each look through every app that was ever made


@pytest.fixture(autouse=True, scope="session")
def built_in_lists_are_read_once():
    """Thousands of commands and apps would each read a list, sort its schedule, and rank its openers anew."""

    def remember(owner, name, key_of):
        work, known = getattr(owner, name), {}

        def remembered(*arguments):
            if (key := key_of(*arguments)) is None:
                return work(*arguments)
            return known[key] if key in known else known.setdefault(key, work(*arguments))

        setattr(owner, name, wraps(work)(remembered))

    def of_a_list(language, length):
        return None if language.own else (language.code, length)

    def of_a_schedule(game, language, answers):
        return None if language.own else (game, language.code, language.start, tuple(answers))

    def of_a_ranking(judge, standing, count):
        words, arrays = judge.solver.words.words, [array.tobytes() for board in standing.boards for array in board]
        return (hash(tuple(words)), *arrays, standing.tries_left, count) if len(words) > 5000 else None

    for name in ("words", "scheduled", "tiers", "familiar"):
        remember(wordlists, name, of_a_list)
    remember(page_data, "words", of_a_list)
    remember(schedule, "order", of_a_schedule)
    remember(Judge, "suggestions", of_a_ranking)


@pytest.fixture(autouse=cases(True, False))
def nothing_waits_for_the_disk(request, monkeypatch):
    """That only guards against a power cut. The commands that run as processes still wait, as does all of CI."""

    class Hasty(sqlite3.Connection):
        def execute(self, statement, *values):
            if statement == "PRAGMA synchronous = NORMAL":
                return self.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY")
            return super().execute(statement, *values)

    if not request.node.get_closest_marker("durable"):
        monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Hasty))
        monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(autouse=cases(True, False))
def only_tests_of_workers_start_any(request, monkeypatch):
    """The tests fill every core as it is, so a review's worker would only add its start. In CI, all have theirs."""
    if request.path.parent.name not in ("solver", "platforms"):
        monkeypatch.setattr(cores, "available", lambda: 1)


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
