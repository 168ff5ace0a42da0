"""A history is found wherever another platformdirs or Python put it."""

import os
import shutil
from functools import partial
from pathlib import Path

import platformdirs
import pytest
from support import ROOT, SAMPLES, ask, on_day, posix_only, run, win

from wordle_desk.store import whereabouts

SUPPORT, CONFIG, XDG = "Library/Application Support", ".config", "xdg"
STORE = "Packages/PythonSoftwareFoundation.Python.3.{}_qbz5n2kfra8p0/LocalCache/Local"


def folder(root):
    return Path.home() / root / "wordle-desk"


@pytest.fixture
def lived_in(monkeypatch, clock):
    def play(root, *days):
        monkeypatch.setenv("WORDLE_HOME", str(folder(root)))
        run("config", "motion", "false")
        for day in days:
            clock.move_to(on_day(day))
            win()

    return play


@pytest.fixture
def now_on(monkeypatch, clock):
    """Return a function that chooses the system, and the folder that platformdirs names there."""
    find = whereabouts.find

    def choose(platform, usual):
        monkeypatch.delenv("WORDLE_HOME", raising=False)
        monkeypatch.setattr(platformdirs, "user_config_path", lambda *_, **__: folder(usual))
        monkeypatch.setattr(whereabouts, "find", partial(find, platform))
        clock.move_to(on_day(207))

    return choose


@pytest.mark.parametrize("new_one_has", [None, (), (207,)], ids=["no folder", "no game", "one game"])
@pytest.mark.parametrize(("before", "usual"), [(SUPPORT, XDG), (XDG, SUPPORT), (CONFIG, SUPPORT)])
def test_macos(lived_in, now_on, monkeypatch, before, usual, new_one_has):
    lived_in(before, 204, 205, 206)
    if new_one_has is not None:
        lived_in(usual, *new_one_has)
    if before != CONFIG:  # the Dock starts it without the shell's variables
        monkeypatch.setenv("XDG_CONFIG_HOME", str(Path.home() / XDG))
    now_on("darwin", usual)
    assert run("stats", "--json").json["current_streak"] == 3 + len(new_one_has or ())
    assert ask("paths")["home"] == str(folder(before))
    assert run("stats").err == ""


def test_what_the_stores_pythons_kept_moves_to_a_folder_that_outlives_them(lived_in, now_on):
    lived_in(STORE.format(11), 203, 204)
    Path("words.txt").write_text("koira\nkissa\n")
    run("lang", "add", "suomi", "words.txt")
    run("config", "theme", "light")
    ask("league", "add", SAMPLES / "chat-slack.json")
    table = ask("league", "--since", 0)
    lived_in(STORE.format(12), 205, 206)
    (folder(STORE.format(12)) / "settings.toml").unlink()
    assert os.environ["LOCALAPPDATA"] == str(Path.home())

    now_on("win32", "")
    assert f"What was in {folder(STORE.format(11))} is here now" in run("stats").err
    (Path.home() / "Packages").rename("uninstalled")
    assert ask("paths")["home"] == str(folder(""))
    assert (ask("stats")["current_streak"], ask("config")["theme"]) == (4, "light")
    assert ask("guess", "--lang", "suomi")["length"] == 5
    assert ask("league", "--since", 0) == table


def test_an_older_releases_damaged_history_is_still_the_home(now_on):
    shutil.copytree(ROOT / "tests/released/1.0/home", folder(SUPPORT))
    shutil.copytree(ROOT / "tests/released/1.2/home", folder(CONFIG))
    (folder(CONFIG) / "history.sqlite").write_bytes(b"")
    now_on("darwin", SUPPORT)
    assert [ask("paths")["home"] for _ in range(2)] == [str(folder(CONFIG))] * 2


def test_a_new_user_gets_the_usual_folder(now_on):
    now_on("darwin", XDG)
    assert ask("paths")["home"] == str(folder(XDG))


def test_linux_obeys_its_variable_alone(lived_in, now_on):
    lived_in(CONFIG, 206)
    now_on("linux", XDG)
    assert ask("stats")["played"] == 0


@posix_only
def test_one_folder_under_two_names_is_not_merged_with_itself(lived_in, now_on):
    lived_in(SUPPORT, 206)
    (Path.home() / CONFIG).symlink_to(Path.home() / SUPPORT)
    now_on("darwin", SUPPORT)
    assert run("stats").err == ""
