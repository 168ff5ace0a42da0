import shutil
import sqlite3
from contextlib import closing

import pytest
from support import ROOT, ask, full_disk, posix_only, process, win

from wordle_desk.core.text import Refusal
from wordle_desk.daily.history import History
from wordle_desk.store import paths

NOW = len(History.migrations)


def version(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def later_release(*statements):
    return type("Later", (History,), {"migrations": (*History.migrations, statements)})(print, paths.users_home())


def test_a_migration_backs_up_first_and_keeps_every_game(home):
    win()
    games = History(print, paths.users_home()).all_games()
    assert later_release("CREATE TABLE more (x)").all_games() == games != []
    assert (version(home / "history.sqlite"), version(home / f"backups/history.format-{NOW}.sqlite")) == (NOW + 1, NOW)


def test_a_migration_that_fails_changes_nothing(home):
    win()
    before = (home / "history.sqlite").read_bytes()
    with pytest.raises(Refusal):
        later_release("DELETE FROM records", "NONSENSE").all_games()
    assert (home / "history.sqlite").read_bytes() == before


@pytest.fixture
def released(home):
    shutil.copytree(ROOT / "tests/released/1.0/home", home)
    return (home / "history.sqlite").read_bytes()


def test_format_1_keeps_a_copy_and_its_games_have_our_word(home, released):
    games = ask("export", "-")["games"]
    assert {(game["word"], game["logged"], game["amended"]) for game in games} == {("own", False, None)}
    assert (version(home / "history.sqlite"), version(home / "backups/history.format-1.sqlite")) == (NOW, 1)


@posix_only
def test_an_older_file_is_read_even_where_it_cannot_be_migrated(home, released):
    assert process("stats", "--json", preexec_fn=full_disk).json["played"] == 604
    assert "not saved" in process("guess", "soare", "--number", 1, preexec_fn=full_disk).err
    assert (home / "history.sqlite").read_bytes() == released
