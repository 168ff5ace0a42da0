"""The files of releases 1.0 to 1.2 open whole, with no step from the player, and are left as they were."""

import json
import os
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from zlib import crc32

import pytest
from support import CASES, ROOT, ask, cases, league_results, on_day, refusal, run

from wordle_desk.store.home import users_home

RELEASES = {name: ROOT / "tests/released" / name / "home" for name in ("1.0", "1.1", "1.2")}
each_release = pytest.mark.parametrize("release", RELEASES)


@pytest.fixture(autouse=True)
def at(clock, monkeypatch):
    """Move to a computer, whose home begins as a release's."""

    def move(name, release=None):
        monkeypatch.setenv("WORDLE_HOME", str(Path(name).absolute()))
        return shutil.copytree(RELEASES[release], Path(name)) if release else Path(name)

    clock.move_to(on_day(1010))
    return move


def shown():
    return {name: value for name, value in ask("export", "-").items() if name not in ("events", "checksum")}


def older_files(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file() and path.parent.name != "log"}


def lines(home):
    return {line for path in home.glob("log/*") for line in path.read_bytes().splitlines()}


def as_release_1_2_would(home, id, **changes):
    """Change a row of the history, or add a logged game."""
    with closing(sqlite3.connect(home / "history.sqlite")) as db, db:
        found = db.execute("SELECT record FROM records WHERE id = ?", [id]).fetchone()
        record = json.loads(found[0]) if found else LOGGED | {"id": id, "number": int(id.split("/")[2])}
        row = id, "daily", "wordle", "en", json.dumps(record | changes)
        db.execute("REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?)", [*row, crc32("\n".join(row).encode())])


NOON = "2023-01-01T12:00:00+00:00"
LOGGED = {
    "game": "wordle", "lang": "en", "kind": "daily", "answers": ["slosh"], "tries": 6, "mode": "normal", "hints": [],
    "guesses": ["crane", "slosh"], "gave_up": False, "begun": NOON, "moved": NOON, "word": "web", "logged": True,
    "amended": NOON,
}  # fmt: skip
DAY = "wordle/en/561"


def guesses_of_the_day():
    return next((game["guesses"] for game in shown()["games"] if game["id"] == DAY), None)


@each_release
def test_they_are_left_as_they_were_and_can_then_be_deleted(at, release):
    before = older_files(home := at("a", release))
    first, log = shown(), lines(home)
    shutil.rmtree(users_home().index.parent)
    assert (shown(), lines(home), older_files(home), run("stats").err) == (first, log, before, "")
    for path in before:
        path.unlink() if path.name != "settings.toml" else None
    shutil.rmtree(users_home().index.parent)
    assert shown() == first


@each_release
def test_two_computers_that_upgrade_apart_double_nothing_and_revive_nothing(at, clock, release):
    at("a", release)
    league = ask("league", "list")["leagues"][0]
    ask("lang", "remove", "suomi")
    ask("league", "delete", "--name", league)
    expected, log = shown(), lines(Path("a"))
    clock.move_to(on_day(1011))
    at("b", release)
    assert shown() != expected
    shutil.copytree("a/log", "b/log", dirs_exist_ok=True)
    assert (shown(), lines(Path("b"))) == (expected, log)


@each_release
def test_a_kill_during_the_upgrade_loses_nothing(at, release):
    at("whole", release)
    expected, (file, _) = shown(), sorted(Path("whole/log").iterdir())
    for end in random.Random(1).sample(range(file.stat().st_size), cases(2, 25)):
        (at(f"killed at {end}", release) / "log").mkdir()
        Path(f"killed at {end}/log", file.name).write_bytes(file.read_bytes()[:end])
        assert shown() == expected


def test_a_home_that_cannot_be_written_still_opens_and_is_upgraded_later(at):
    at("whole", "1.2")
    expected = shown()
    (at("a", "1.2") / "log").touch()  # so that no folder can be made there
    assert (shown(), refusal("guess", "soare", "--number", 1)["code"]) == (expected, "not_saved")
    Path("a/log").unlink()
    assert (shown(), lines(Path("a"))) == (expected, lines(Path("whole")))


@pytest.mark.parametrize("name", ["history.sqlite", "leagues.sqlite"])
@pytest.mark.parametrize("fate", ["missing", "rubbish", "a conflict copy", "beside a stale journal"])
def test_backups_and_conflict_copies_stand_in(at, name, fate):
    at("whole", "1.2")
    expected, path = (ask("stats"), league_results()), at("a", "1.2") / name
    match fate:
        case "missing":
            path.unlink()
        case "rubbish":
            path.write_bytes(b"rubbish" * 1000)
        case "a conflict copy":
            path.rename(path.with_stem(f"{path.stem} (Ana's conflicted copy)"))
            shutil.rmtree("a/backups")
        case _:
            Path(f"{path}-journal").write_bytes(journal_that_empties(path))
            shutil.rmtree("a/backups")
    before = older_files(Path("a"))
    assert ("It is damaged" in run("stats").err) == (fate == "rubbish")
    assert ((ask("stats"), league_results()), older_files(Path("a"))) == (expected, before)


def journal_that_empties(path):
    """Return the journal of a write that was cut short on a computer whose tables were empty."""
    shutil.copyfile(path, "other.sqlite")
    with closing(sqlite3.connect("other.sqlite", isolation_level=None)) as db:
        table = "records" if path.stem == "history" else "results"
        db.executescript(f"PRAGMA synchronous = OFF; CREATE TEMP TABLE was AS SELECT * FROM {table};")
        db.executescript(f"DELETE FROM {table}; BEGIN; INSERT INTO {table} SELECT * FROM was;")
        return Path("other.sqlite-journal").read_bytes()


def test_what_release_1_0_corrected_is_not_undone_by_its_backups(at, clock):
    shutil.copytree(CASES / "corrected-in-1.0", at("a"))
    clock.move_to(on_day(207))
    ran = run("stats", "--json")
    assert (ran.json["played"], ran.json["current_streak"], ran.err) == (600, 532, "")
    assert (list(league_results()), ask("league", "list")["leagues"]) == (["Ana", "Ben"], ["family"])


def test_a_computer_that_is_still_on_1_2_logs_corrects_and_removes_a_day(at):
    home, found = at("a", "1.2"), []
    for changes in (
        {},
        {"guesses": ["moist", "slosh"], "amended": "2023-01-02T12:00:00+00:00"},
        {"guesses": [], "logged": False, "begun": None, "moved": None, "amended": "2023-01-03T12:00:00+00:00"},
    ):
        as_release_1_2_would(home, DAY, **changes)
        shutil.copyfile(home / "history.sqlite", home / f"backups/history-{20 + len(found)}-0a1b2c3d.sqlite")
        found.append(guesses_of_the_day())
    assert found == [["crane", "slosh"], ["moist", "slosh"], None]
    assert run("stats").err == ""


def test_a_computer_that_is_still_on_1_2_goes_on_with_a_game(at):
    home = at("a", "1.2")
    run("stats")
    for guesses in (["crane"], ["crane", "moist"], ["crane", "moist", "slosh"]):
        as_release_1_2_would(home, DAY, guesses=guesses, logged=False, amended=None)
        assert (run("stats").err, guesses_of_the_day()) == ("", guesses)


def test_a_day_that_is_removed_here_stays_so_when_the_older_file_changes(at):
    as_release_1_2_would(home := at("a", "1.2"), DAY)
    ask("log", "--remove", "--number", 561)
    as_release_1_2_would(home, "wordle/en/562")
    assert [game["number"] for game in shown()["games"] if game["number"] in (561, 562)] == [562]


def test_a_list_follows_what_1_2_makes_of_it_and_a_damaged_one_is_named(at):
    folder = at("a", "1.2") / "wordlists/suomi"
    first = shown()["lists"][0]["answers"]
    # The last is an older copy, which a sync has put back.
    for answers, written, expected in [(first[:1], 2, first[:1]), (first, 3, first), (first[:1], 2, first)]:
        (folder / "answers.txt").write_text("\n".join(answers), "utf-8")
        os.utime(folder / "language.toml", (2e9 + written,) * 2)
        assert ("each added" in run("stats").err, [one["answers"] for one in shown()["lists"]]) == (False, [expected])
    (folder / "answers.txt").write_bytes(b"\0")
    assert ("suomi" in run("stats").err, len(shown()["lists"])) == (True, 1)


def test_a_mirror_of_a_computer_that_is_still_on_1_2_costs_nothing(at):
    at("a", "1.2")
    ask("guess", "soare", "--number", 1)
    ask("lang", "remove", "suomi")
    expected = shown()
    shutil.rmtree("a/log")
    assert ("They are put back" in run("stats").err, shown()) == (True, expected)


@each_release
def test_import_takes_either_database(at, release):
    at("whole", release)
    expected = shown()
    at("a")
    for name in ("history.sqlite", "leagues.sqlite"):
        ask("import", RELEASES[release] / name)
    assert [shown()[part] for part in ("games", "baseline")] == [expected[part] for part in ("games", "baseline")]
    assert [len(one["results"]) for one in shown()["leagues"]] == [len(one["results"]) for one in expected["leagues"]]
    Path("x.sqlite").write_text("words")
    assert "not a history" in refusal("import", "x.sqlite")["message"]
