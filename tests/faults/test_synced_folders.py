"""A home under Dropbox or Syncthing, and the backups that make it safe."""

import re
import shutil
import sqlite3
from pathlib import Path, PureWindowsPath
from unittest.mock import Mock

import pytest
from support import CASES, answers, ask, on_day, posix_only, refusal, run, win, win_days

from wordle_desk import Desk
from wordle_desk.daily.history import History
from wordle_desk.store import paths
from wordle_desk.store.backups import notes
from wordle_desk.store.connections import uri_of

CONFLICTS = [
    "history (Ana's conflicted copy 2022-01-12).sqlite",
    "history.sync-conflict-20220112-081500-ABCDEFG.sqlite",
    "history-LAPTOP.sqlite",
    "history 2.sqlite",
]


def test_an_older_history_that_replaces_a_newer_one_costs_nothing(home, clock):
    win_days(clock, [201, 202])
    older = (home / "history.sqlite").read_bytes()
    win_days(clock, range(203, 208))
    (home / "history.sqlite").write_bytes(older)
    ran = run("stats", "--json")
    assert (ran.json["current_streak"], "5 games added" in ran.err, "syncing program" in ran.err) == (7, True, True)
    assert run("stats").err == ""


def test_a_desk_that_is_open_meanwhile_notices(home, clock):
    win_days(clock, [206])
    older, desk = (home / "history.sqlite").read_bytes(), Desk()
    win_days(clock, [207])
    (home / "history.sqlite").write_bytes(older)
    assert (desk.open().game.status, len(desk.notices)) == ("won", 2)


@pytest.mark.parametrize("name", CONFLICTS)
def test_a_conflict_copy_is_merged_once_and_left_alone(home, clock, tmp_path, monkeypatch, name):
    win_days(clock, [205, 207])
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("WORDLE_HOME", str(tmp_path / "other"))
        win_days(clock, [206])
        clock.move_to(on_day(207.1))
        ask("guess", "soare", *answers())
    shutil.copy(tmp_path / "other/history.sqlite", home / name)
    before, ran = (home / name).read_bytes(), run("stats", "--json")
    assert ran.json["current_streak"] == 3
    for said in (f"Merged {name}", "1 game added", "Wordle 207 was played on both: kept this computer's 1/6"):
        assert said in ran.err
    assert (run("stats").err, (home / name).read_bytes()) == ("", before)


def test_a_copy_that_is_no_database_is_named_once(home, clock):
    win()
    (home / CONFLICTS[0]).write_text("half a download")
    assert ["not a history" in run("stats").err for _ in range(2)] == [True, False]


def test_leagues_are_merged_too_but_a_deleted_one_stays_deleted(home, clock):
    def add(player, *options):
        run("league", "add", "-", "--player", player, *options, stdin="Wordle 200 3/6")

    add("Ana")
    older = (home / "leagues.sqlite").read_bytes()
    add("Ben")
    add("Cy", "--name", "work")
    (home / "leagues.sqlite").write_bytes(older)
    ran = run("league", "--json")
    assert ([row["name"] for row in ran.json["players"]], "1 new result" in ran.err) == (["Ana", "Ben"], True)
    shutil.copy(home / "leagues.sqlite", "kept")
    ask("league", "delete", "--name", "work")
    shutil.copy("kept", home / "leagues (conflicted copy).sqlite")
    assert ask("league", "list")["leagues"] == ["family"]


def test_moving_the_folder_brings_nothing_back(home, clock, tmp_path, monkeypatch):
    run("league", "add", "-", "--player", "Ana", stdin="Wordle 200 3/6")
    ask("league", "delete", "--name", "family")
    run("league", "add", "-", "--player", "Ben", stdin="Wordle 200 3/6")
    shutil.copytree(home, tmp_path / "moved", copy_function=shutil.copyfile)  # with new times
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "moved"))
    ran = run("league", "--json")
    assert ([row["name"] for row in ran.json["players"]], ran.err) == (["Ben"], "")


def test_a_copy_that_cannot_be_read_yet_is_tried_again(home, clock, monkeypatch):
    win_days(clock, [206])
    older = (home / "history.sqlite").read_bytes()
    win_days(clock, [207])
    shutil.rmtree(home / "backups")
    (home / "history.sqlite").rename(home / CONFLICTS[0])
    (home / "history.sqlite").write_bytes(older)
    with monkeypatch.context() as locked:
        locked.setattr(Path, "read_bytes", Mock(side_effect=PermissionError("in use")))
        assert run("stats").err == f"{CONFLICTS[0]}: in use\n"
    assert ask("stats")["current_streak"] == 2


def test_the_first_releases_backups_undo_nothing_that_was_corrected_in_it(home, clock):
    shutil.copytree(CASES / "corrected-in-1.0", home)
    clock.move_to(on_day(207))
    ran, table = run("stats", "--json"), run("league", "--json")
    assert (ran.json["played"], ran.json["current_streak"], ran.err, table.err) == (600, 532, "", "")
    assert [row["name"] for row in table.json["players"]] == ["Ana", "Ben"]
    assert ask("league", "list")["leagues"] == ["family"]


def test_import_takes_either_database_and_leaves_it_as_it_was(home, clock, tmp_path, monkeypatch):
    win_days(clock, [206, 207])
    run("league", "add", "-", "--player", "Ana", stdin="Wordle 200 3/6")
    before = {path: path.read_bytes() for path in home.rglob("*.*")}
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    assert ask("import", home / "history.sqlite")["report"] == ["2 games added."]
    assert ask("import", home / "leagues.sqlite")["report"] == ["League family: 1 new result."]
    assert {path: path.read_bytes() for path in home.rglob("*.*")} == before
    (tmp_path / "x.sqlite").write_text("words")
    assert "not a history" in refusal("import", "x.sqlite")["message"]


def test_backups_are_kept_over_days_weeks_and_months_and_only_ours_are_deleted(home, clock):
    win_days(clock, [0])
    theirs = [
        home / "backups" / name for name in ("history-2026-12-10.sqlite", "history-20261210.sqlite", "history-0.sqlite")
    ]
    for path in theirs:
        shutil.copy(next(home.glob("backups/history-1-*")), path)
    for day in range(1, 130):
        clock.move_to(on_day(day))
        Desk().history.back_up()
    days = sorted(int(path.stem.split("-")[1]) - 1 for path in set((home / "backups").iterdir()) - set(theirs))
    # The last of June to September, of the weeks before, and the last seven days.
    assert days == [11, 42, 73, 103, 106, 113, 120, *range(123, 130)]
    assert all(path.exists() for path in theirs)


@pytest.mark.durable
def test_a_commit_is_made_to_survive_a_power_cut():
    assert History(print, paths.users_home()).write(lambda db: db.execute("PRAGMA synchronous").fetchone()) == (3,)


def test_a_damaged_note_stops_neither_backups_nor_merging(home, clock):
    win_days(clock, [206])
    history = home / "history.sqlite"
    history.write_bytes(
        older := re.sub(rb"(?<=\d{19})[0-9a-f]([0-9a-f]{31})", lambda found: b"\xff" + found[1], history.read_bytes())
    )
    clock.move_to(on_day(207))
    assert (b"\xff" in older, run("guess", *answers()).err) == (True, "")
    history.write_bytes(older)
    assert ask("stats")["played"] == 2


@posix_only
def test_a_file_that_is_replaced_during_a_write_is_written_anew(home, clock):
    win()
    shutil.copy(home / "history.sqlite", "arriving")

    def work(db):
        if Path("arriving").exists():
            Path("arriving").replace(home / "history.sqlite")
        db.execute("INSERT INTO notes VALUES ('mine', 'kept')")

    History(print, paths.users_home()).write(work)
    assert History(print, paths.users_home()).read(lambda db: notes(db, "mine")) == {"": "kept"}


@posix_only
def test_a_windows_network_path_is_a_uri_that_sqlite_takes():
    uri = uri_of(PureWindowsPath(r"\\nas\home\a b\history.sqlite"))
    assert uri == "file:////nas/home/a%20b/history.sqlite"
    with pytest.raises(sqlite3.OperationalError, match="unable to open"):  # and not "invalid uri authority"
        sqlite3.connect(f"{uri.replace('nas', '127.0.0.1')}?mode=ro", uri=True)
