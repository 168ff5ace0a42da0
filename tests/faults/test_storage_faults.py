"""What can happen to a history, each on the real command."""

import ctypes
import io
import os
import random
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import partial
from pathlib import Path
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
from wordle_desk.desk import Desk
from wordle_desk.store import log, store
from wordle_desk.store.home import users_home
from wordle_desk.store.index import stamp_of
from wordle_desk.store.log import signature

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
    """Kills spread over six guesses."""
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


@pytest.mark.parametrize("has_a_cache", [True, False])
def test_many_processes_on_one_puzzle_lose_nothing_and_get_no_seventh_try(has_a_cache):
    if not has_a_cache:
        Path.home().touch()  # so that no folder can be made there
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
    for path in [] if fault is full_disk else [*home.rglob("*"), home]:
        path.chmod(0o500)
    ran = process("guess", "roate", preexec_fn=fault)
    assert (ran.code, ran.out) == (1, "")
    assert "The guess was not saved" in ran.err.splitlines()[-1]
    assert process("play", "--json", stdin="roate", preexec_fn=fault).json["error"]["code"] == "not_saved"
    assert process("stats", preexec_fn=fault).code == 0
    assert "Can't write" in process("config", "theme", "light", preexec_fn=fault).err
    for path in [home, *home.rglob("*")]:
        path.chmod(0o700)
    assert run("guess", "--json")[::2] == (0, "")
    assert ask("guess")["guesses"] == before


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
    assert "clock says 10 Dec 2026, but your last game was on 9 Jan 2022" in run("guess").err
    win()
    ask("export", "wrong.json")
    win_days(clock, [206])
    ran = run("stats", "--json")
    assert (ran.json["current_streak"], "so missed 10 Jan 2022" in ran.err, "wordle recount" in ran.err) == (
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


def logs(home):
    return sorted((home / "log").iterdir())


def bytes_in(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


@pytest.mark.parametrize("with_the_index", [False, True])
def test_no_flipped_byte_in_the_log_costs_anything_or_passes_in_silence(home, clock, with_the_index):
    win_days(clock, [205, 206, 207])
    sound, luck = bytes_in(home), random.Random(1)
    size = len(sound[logs(home)[0]])
    line_ends = [at for at, byte in enumerate(sound[logs(home)[0]]) if byte == 10][:-1]
    for at in [*line_ends, *luck.sample(range(size - 1), cases(8, 150))]:
        for path in logs(home):
            path.unlink() if path not in sound else path.write_bytes(sound[path])
        shutil.rmtree(users_home().index.parent)
        run("stats")
        data = bytearray(sound[path := luck.choice(logs(home))])
        data[at] ^= 1 << luck.randrange(8)
        path.write_bytes(data)
        if with_the_index:
            users_home().index.unlink()
        ran = run("stats", "--json")
        assert (ran.json["current_streak"], bool(ran.err), path.read_bytes()) == (3, at not in line_ends, data)


DAMAGE = {
    "rubbish": lambda data: b"rubbish" * 1000,
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "a page of zeros": lambda data: data[:4096] + bytes(4096) + data[8192:],
    "one letter": lambda data: data.replace(b'"number":206', b'"number":602'),
    "a table's name": lambda data: data.replace(b"records", b"recordz"),
}


@pytest.mark.parametrize("is_unnoticed", [False, True], ids=["by a program", "by the disk"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_index_costs_only_a_rebuild(home, clock, damage, is_unnoticed):
    win_days(clock, [205, 206, 207])
    index, before = users_home().index, bytes_in(home)
    index.write_bytes(DAMAGE[damage](index.read_bytes()))
    if is_unnoticed:
        stamp_of(index).write_text(signature(index.stat()))
    ran = run("stats", "--json")
    assert (ran.json["current_streak"], ran.err, bytes_in(home)) == (3, "", before)


def test_damage_that_changed_no_time_is_found_when_a_game_ends(home, clock, monkeypatch):
    monkeypatch.setattr(log, "signature", lambda facts: f"{facts.st_size} 0")
    win_days(clock, [205, 206])
    logs(home)[0].write_bytes(logs(home)[0].read_bytes().replace(b"205", b"502"))
    clock.move_to(on_day(207))
    assert "has damaged lines" in run("guess", *answers()).err


def test_the_cache_can_be_emptied_while_a_game_is_open(clock):
    win_days(clock, [206])
    clock.move_to(on_day(207))
    session = Desk().open()
    session.guess("soare")
    shutil.rmtree(users_home().index.parent)
    session.guess(*answers())
    assert (session.stats().streaks.current, len(ask("guess")["guesses"])) == (2, 2)


def test_with_no_cache_the_player_is_told_and_the_log_gains_no_file_for_each_command(home, clock):
    Path.home().touch()
    for word in MISSES:
        assert "can't be written, so each start is slower" in run("guess", word).err
    assert (ask("guess")["guesses"], len(logs(home)), run("status").err) == (MISSES, 2, "")


def test_status_uses_no_notice_up(home, clock):
    win()
    logs(home)[0].unlink()
    assert [bool(run(command).err) for command in ("status", "status", "stats", "stats")] == [False, False, True, False]


def test_a_home_that_was_wiped_is_not_filled_again_unasked(home, clock):
    win_days(clock, [206, 207])
    shutil.rmtree(home)
    assert run("status").err == ""
    ran = run("stats", "--json")
    assert (ran.json["played"], home.exists(), run("stats").err) == (0, False, "")
    ask("import", ran.err.split('"')[1])
    assert ask("stats")["current_streak"] == 2


def test_a_home_on_a_drive_that_was_unplugged_comes_back_without_a_word(home, clock):
    win()
    home.rename("unplugged")
    run("status")
    Path("unplugged").rename(home)
    ran = run("stats", "--json")
    assert (ran.json["played"], ran.err) == (1, "")


def test_a_long_rebuild_has_a_progress_bar(clock, monkeypatch):
    win()
    users_home().index.unlink()
    monkeypatch.setattr(store, "LONG", 100)
    bar = mock.MagicMock()
    Desk(progress=bar)
    bar.assert_called_once_with("Reading your games")


@pytest.mark.durable
def test_a_guess_is_flushed_in_both_files(home, monkeypatch):
    ask("guess", "soare")
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.append(os.fstat(descriptor).st_size))
    ask("guess", "roate")
    assert flushed == [path.stat().st_size for path in logs(home)]


@pytest.mark.parametrize(("files", "outcome"), [(1, "Another copy has"), (2, "If a game is missing")])
def test_damage_is_called_harmless_only_if_it_is(home, files, outcome):
    ask("guess", "soare")
    ask("guess", "roate")
    shutil.rmtree(users_home().index.parent)
    for path in logs(home)[:files]:
        path.write_bytes(path.read_bytes().replace(b"roate", b"roatx"))
    assert run("stats").err.count(outcome) == files


def test_commands_remind_of_a_wiped_home_on_five_days(home, clock):
    win()
    shutil.rmtree(home)
    told = []
    for day in range(207, 214):
        clock.move_to(on_day(day))
        told.append(sum("wordle import" in run("stats").err for _ in range(2)))
    assert told == [1] * 5 + [0] * 2
