"""A module that has moved is still there, under its released name, for whatever a program may do with it."""

import pickle
import pkgutil
import re
import subprocess
import sys
from importlib import import_module
from unittest import mock

import pytest
from support import ROOT

import wordle_desk as wd
from wordle_desk.old_paths import MOVED
from wordle_desk.play.web.logbook import Draft


def python(script):
    return subprocess.check_output([sys.executable, "-c", script], text=True).strip()


@pytest.mark.parametrize("old", MOVED)
def test_it_is_the_very_same_module(old):
    assert import_module(old) is import_module(MOVED[old])
    assert import_module(old).__spec__.name == MOVED[old]


def test_it_is_an_attribute_of_its_package_without_being_imported():
    reached = [*MOVED, *(f"wordle_desk.play.advice.{name}" for name in ("helper", "hints", "reviews", "solvers"))]
    script = f"import wordle_desk.play.advice; print(*(one.__name__ for one in [{', '.join(reached)}]))"
    assert python(script).split() == [MOVED.get(name, name) for name in reached]
    assert not hasattr(wd.play, "nothing") and not hasattr(wd.play.advice, "nothing")


def test_a_pickle_of_release_1_1_loads():
    pickled = b"cwordle_desk.play.logbook\nDraft\n((Vcrane\ntNVhard\ntR."
    assert (type(draft := pickle.loads(pickled)), draft) == (Draft, (("crane",), None, "hard"))


def test_a_patch_on_an_old_path_reaches_the_package():
    game = wd.Desk.in_memory().open(wd.Choice(word="web"))
    with mock.patch("wordle_desk.play.fetched.FetchedWord.known", return_value="slosh"):
        game.guess("slosh")
    assert game.game.status == "won"


def test_the_package_uses_no_old_path():
    script = """import sys, pkgutil, wordle_desk as wd
for module in pkgutil.walk_packages(wd.__path__, "wordle_desk."):
    __import__(module.name)
print(sys.modules.keys() & wd.old_paths.MOVED.keys())"""
    assert python(script) == "set()"


def test_each_folder_is_installed_and_says_what_goes_in_it():
    listed = re.findall(r'^    "(wordle_desk\.[\w.]+)",', (ROOT / "pyproject.toml").read_text("utf-8"), re.M)
    folders = [one.name for one in pkgutil.walk_packages(wd.__path__, "wordle_desk.") if one.ispkg]
    assert [name for name in folders if name not in listed or not import_module(name).__doc__] == []
