"""What can happen to a history, each on the real command."""

import ctypes
import io
import os
import random
import re
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from functools import partial
from unittest import mock
from zoneinfo import ZoneInfo

import pytest
from support import (
    COMMAND,
    MISSES,
    SAMPLES,
    answers,
    ask,
    cases,
    full_disk,
    on_day,
    posix_only,
    process,
    refusal,
    run,
    win,
    win_days,
)

from wordle_desk.cli.main import main
from wordle_desk.daily.puzzles import Choice
from wordle_desk.desk import Desk

PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

in_other_zones = pytest.mark.skipif(os.name == "nt", reason="only POSIX lets a process change its time zone")


def start_playing(*options):
    """Return a line-mode game that is waiting for its first guess."""
    child = subprocess.Popen([COMMAND, "play", "--plain", *map(str, options)], bufsize=0, **PIPES)
    assert child.stdout.readline().startswith(b"Wordle")
    return child


@posix_only
@pytest.mark.parametrize("batch", range(cases(1, 8)))
def test_killed_at_any_moment(batch):
    """Kills spread over six guesses and the backup that follows them."""
    luck, typed = random.Random(batch), "\n".join([*MISSES, ""]).encode()
    for number in range(cases(6, 25)):
        with start_playing("--number", number) as child:
            child.stdin.write(typed)
            acknowledged = 0
            for _ in range(luck.randrange(6) if number else 0):
                while not child.stdout.readline().startswith(b"Wordle"):
                    assert child.poll() in (None, 0)
                acknowledged += 1
            time.sleep(luck.random() * 0.01)
            child.kill()
            acknowledged += child.stdout.read().count(" · Guess".encode())
        ran = run("guess", "--number", number, "--json")
        assert ran.err == ""
        assert ran.json["guesses"] == MISSES[: max(acknowledged, len(ran.json["guesses"]))]


def test_many_processes_on_one_puzzle_lose_nothing_and_get_no_seventh_try():
    words = [*MISSES, "aahed", "abaca", "cakes", "baked"]
    with ThreadPoolExecutor(len(words)) as pool:
        replies = list(pool.map(lambda word: process("guess", word, "--number", 1, "--json"), words))
    accepted = [word for word, reply in zip(words, replies, strict=True) if reply.code == 0]
    assert sorted(ask("guess", "--number", 1)["guesses"]) == sorted(accepted)
    assert [reply.json["error"]["code"] for reply in replies if reply.code] == ["game_over"] * 4


def without_roots_privilege():
    if os.geteuid() == 0:
        assert ctypes.CDLL(None).prctl(24, 1) == 0  # drop CAP_DAC_OVERRIDE


@posix_only
@pytest.mark.parametrize("played_before", [False, True])
@pytest.mark.parametrize("fault", [full_disk, without_roots_privilege])
@pytest.mark.sampled(3)
def test_a_full_disk_or_a_read_only_folder(home, fault, played_before):
    before = ask("guess", *["soare"] * played_before)["guesses"]
    home.mkdir(exist_ok=True)
    home.chmod(0o700 if fault is full_disk else 0o500)
    ran = process("guess", "roate", preexec_fn=fault)
    assert (ran.code, ran.out, ran.err.count("\n")) == (1, "", 1)
    assert "The guess was not saved" in ran.err
    assert process("play", "--json", stdin="roate", preexec_fn=fault).json["error"]["code"] == "not_saved"
    assert process("stats", preexec_fn=fault).code == 0
    assert "Can't write" in process("config", "theme", "light", preexec_fn=fault).err
    home.chmod(0o700)
    assert run("guess", "--json")[::2] == (0, "")
    assert ask("guess")["guesses"] == before


DAMAGE = {
    "rubbish": lambda data: b"rubbish" * 1000,
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "a page of zeros": lambda data: data[:4096] + bytes(4096) + data[8192:],
    "one letter": lambda data: data.replace(b'"number":201', b'"number":102'),
    "a column's name": lambda data: data.replace(b"id TEXT", b"hd TEXT"),
    "a table's name": lambda data: data.replace(b"records", b"recordz"),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.sampled(2)
def test_a_damaged_history_is_set_aside_and_the_latest_backup_restored(home, clock, damage):
    win_days(clock, range(200, 208))
    assert len(list((home / "backups").iterdir())) == 7
    history = home / "history.sqlite"
    damaged = DAMAGE[damage](history.read_bytes())
    for time_over in (1, 2):
        history.write_bytes(damaged)
        ran = run("stats", "--json")
        assert ran.json["current_streak"] == 8
        assert "was damaged" in ran.err
        assert re.search("history-8-.*sqlite is restored", ran.err)
        assert (home / f"history.damaged-{time_over}.sqlite").read_bytes() == damaged
    assert run("stats").err == ""


@pytest.mark.parametrize("change", ["record = CAST(record AS BLOB)", "lang = 'em'", "id = 'wordle/en/5'"])
def test_a_changed_row_is_damage(home, clock, change):
    win_days(clock, [206, 207])
    with closing(sqlite3.connect(home / "history.sqlite")) as db:
        db.executescript(f"UPDATE records SET {change} WHERE rowid = 1")
    ran = run("stats", "--json")
    assert (ran.json["current_streak"], "is restored" in ran.err) == (2, True)


def test_line_mode_left_open_overnight_plays_the_new_day(clock):
    class Sleeper(io.BytesIO):
        def readinto(self, buffer):
            clock.move_to(on_day(208))
            return super().readinto(buffer)

    with mock.patch.object(sys, "stdin", io.TextIOWrapper(io.BufferedReader(Sleeper(b"soare\n")), "utf-8")):
        assert main(["play", "--plain", "--hard"]) == 0
    assert [ask("guess")[name] for name in ("number", "guesses", "category", "mode")] == [
        208,
        ["soare"],
        "daily",
        "hard",
    ]


def test_damage_that_is_found_on_the_winning_guess_does_not_cost_the_win(home, clock):
    win_days(clock, [201, 202])
    clock.move_to(on_day(203))
    ask("guess", "soare")
    history = home / "history.sqlite"
    history.write_bytes(DAMAGE["one letter"](history.read_bytes()))
    assert "is restored" in run("guess", *answers()).err
    assert (ask("stats")["current_streak"], len(ask("guess")["guesses"])) == (3, 2)


def test_damage_while_the_game_is_open_does_not_cost_the_win(home, clock):
    win_days(clock, [201, 202])
    clock.move_to(on_day(203))
    session = Desk(print).open(Choice())
    assert session.stats().streaks.current == 2
    history = home / "history.sqlite"
    history.write_bytes(DAMAGE["one letter"](history.read_bytes()))
    session.guess(*answers())
    assert ask("stats")["current_streak"] == 3


def test_a_damaged_backup_is_passed_over_and_a_missing_history_is_restored(home, clock):
    win_days(clock, [206, 207])
    next(home.glob("backups/history-2-*")).write_bytes(b"rubbish")
    (home / "history.sqlite").unlink()
    assert "was missing. The backup history-1-" in run("stats").err
    assert ask("stats")["won"] == 1


def test_with_no_backup_the_game_goes_on_and_says_so(home):
    ask("guess", "soare")
    (home / "history.sqlite").write_bytes(b"rubbish" * 100)
    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(lambda word: process("guess", word), MISSES[1:4]))
    assert sum("No backup was found" in reply.err for reply in replies) == 1
    assert sorted(ask("guess")["guesses"]) == sorted(MISSES[1:4])


def test_a_history_from_a_newer_release_is_refused_untouched(home):
    win()
    with closing(sqlite3.connect(home / "history.sqlite")) as db:
        db.executescript("ALTER TABLE records RENAME TO games; PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in home.rglob("*.*")}
    assert {refusal(*command)["code"] for command in (["stats"], ["guess", "soare"], ["export", "x"])} == {
        "newer_format"
    }
    assert {path: path.read_bytes() for path in home.rglob("*.*")} == before


def test_the_clock_set_back(clock):
    win_days(clock, [205, 206, 207])
    clock.move_to(on_day(206))
    assert refusal("guess", "soare")["code"] == "game_over"
    assert (ask("stats")["current_streak"], ask("guess", "--number", 207)["status"]) == (3, "won")
    win_days(clock, [208])
    assert [ask("stats")[name] for name in ("played", "current_streak")] == [4, 4]


@in_other_zones
def test_a_flight_across_the_date_line_and_back(clock):
    for day, zone in [
        (10, "America/Los_Angeles"),
        (12, "Australia/Sydney"),
        (12, "America/Los_Angeles"),
        (13, "America/Los_Angeles"),
    ]:
        clock.move_to(datetime(2022, 1, day, 9, tzinfo=ZoneInfo(zone)))
        run("guess", *answers())
    assert [ask("stats")[name] for name in ("played", "current_streak")] == [3, 3]


def test_an_old_archive_puzzle_is_no_sign_of_a_wrong_clock(clock):
    ask("guess", "soare", "--number", 5)
    assert run("guess", "soare").err == ""


@in_other_zones
def test_the_countdown_knows_that_the_clocks_change(clock):
    clock.move_to(datetime(2022, 3, 13, 0, 30, tzinfo=ZoneInfo("America/New_York")))
    assert "Next puzzle in 22 h 30 min" in run("stats").out


def test_a_day_under_a_clock_that_ran_ahead_is_warned_of_and_then_counted_for_the_missed_day(home, clock):
    win_days(clock, [203, 204])
    clock.move_to(on_day(2000))
    assert "clock says 2026-12-10, but your last game was on 2022-01-09" in run("guess").err
    win()
    ask("export", "wrong.json")
    win_days(clock, [206])
    ran = run("stats", "--json")
    assert (ran.json["current_streak"], "so missed 2022-01-10" in ran.err, "wordle recount" in ran.err) == (
        1,
        True,
        True,
    )
    assert ask("recount")["current_streak"] == 4
    ask("import", "wrong.json")
    assert (ask("stats")["played"], run("stats").err, refusal("recount")["code"]) == (4, "", "not_applicable")
    clock.move_to(on_day(2000.1))
    assert ask("guess", "soare")["guesses"] == ["soare"]
    ask("import", "wrong.json")
    assert ask("guess")["guesses"] == ["soare"]


def test_a_clock_set_back_is_offered_no_recount(clock):
    win_days(clock, range(200, 208))
    clock.move_to(on_day(203))
    assert (run("stats").err, refusal("recount")["code"]) == ("", "not_applicable")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory")
@pytest.mark.parametrize("piped", [False, True])
def test_a_small_file_needs_little_memory(piped):
    import resource

    chat = SAMPLES / "chat-whatsapp-ios.txt"
    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (250_000_000, 250_000_000))
    ran = process("league", "add", "-" if piped else chat, "--json", stdin=chat.read_text("utf-8"), preexec_fn=cap)
    assert ran.json["found"] == 7
