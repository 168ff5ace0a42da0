import sqlite3
from contextlib import closing

import pytest
from support import win

from wordle_desk.core.text import Refusal
from wordle_desk.storage.history import History


def version(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def later_release(*statements):
    return type("Later", (History,), {"migrations": (*History.migrations, statements)})(print)


def test_a_migration_backs_up_first_and_keeps_every_game(home):
    win()
    games = History(print).all_games()
    assert later_release("CREATE TABLE more (x)").all_games() == games != []
    assert (version(home / "history.sqlite"), version(home / "backups/history.format-1.sqlite")) == (2, 1)


def test_a_migration_that_fails_changes_nothing(home):
    win()
    before = (home / "history.sqlite").read_bytes()
    with pytest.raises(Refusal):
        later_release("DELETE FROM records", "NONSENSE").all_games()
    assert (home / "history.sqlite").read_bytes() == before
