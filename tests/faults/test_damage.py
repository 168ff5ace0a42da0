"""Flipped bits, anywhere in either database."""

import random
import shutil

import pytest
from support import MISSES, SAMPLES, answers, ask, cases, on_day, run, win


def flipped(data, at, mask):
    return data[:at] + bytes([data[at] ^ mask]) + data[at + 1 :]


def each_damaged(home, name, flips):
    """Yield with the home as it is now, but for each flip in turn."""
    saved = shutil.copytree(home, home.with_name("saved"))
    for at, mask in flips:
        shutil.rmtree(home)
        shutil.copytree(saved, home)
        (home / name).write_bytes(flipped((saved / name).read_bytes(), at, mask))
        yield at, mask


def scattered(data, count):
    """Return flips of the header's version and modes, and of bytes that are in use."""
    luck, used = random.Random(1), [at for at, byte in enumerate(data) if byte]
    header = [(at, mask) for at in (16, 18, 19, 47, 59, 60, 62, 63) for mask in (1, 4, 0x80, 0xFF)]
    return luck.sample(header, cases(8, len(header))) + [
        (at, 1 << luck.randrange(8)) for at in luck.sample(used, count)
    ]


@pytest.fixture
def unfinished(home, clock):
    """Five wins, and yesterday's game open, which no backup holds."""
    for day in range(201, 206):
        clock.move_to(on_day(day))
        win()
    clock.move_to(on_day(206))
    ask("guess", *MISSES[:2])
    clock.move_to(on_day(207))
    return home / "history.sqlite"


def test_no_flip_in_the_history_loses_a_sound_row_or_passes_in_silence(home, unfinished):
    data, games = unfinished.read_bytes(), ask("export", "-")["games"]
    row = data.index(b"wordle/en/206daily")
    its_own = range(row - 12, data.index(b"}", row) + 7)
    for at, mask in each_damaged(home, "history.sqlite", scattered(data, cases(12, 120))):
        ran = run("export", "-")
        if sorted(ran.json["games"], key=lambda game: game["id"]) != games:
            assert (at in its_own, ran.json["games"], "Wordle 206" in ran.err) == (True, games[:-1], True), (at, mask)
        else:
            assert "Lost" not in ran.err, (at, mask)
        assert run("guess", "soare").code == 0, (at, mask)


def test_yesterdays_unfinished_game_is_salvaged_and_keeps_the_streak(unfinished):
    unfinished.write_bytes(unfinished.read_bytes().replace(b'"number":201', b'"number":102'))
    assert "Every game is kept." in run("stats").err
    ask("guess", *answers(number=206), "--number", 206)
    win()
    assert ask("stats")["current_streak"] == 7


def test_with_no_backup_the_sound_rows_are_kept_and_the_lost_one_is_named(home, unfinished):
    shutil.rmtree(home / "backups")
    unfinished.write_bytes(unfinished.read_bytes().replace(b'"number":201', b'"number":102'))
    ran = run("stats", "--json")
    assert (ran.json["played"], "Lost, or back to an earlier move: Wordle 201." in ran.err) == (4, True)


def test_no_flip_in_the_leagues_changes_the_table(home, clock):
    clock.move_to(on_day(1010))
    ask("league", "add", SAMPLES / "chat-whatsapp-ios.txt")
    ask("league", "rename", "Ana", "Mum")
    table, exported = ask("league"), ask("export", "-")
    for flip in each_damaged(home, "leagues.sqlite", scattered((home / "leagues.sqlite").read_bytes(), cases(12, 120))):
        assert (ask("league"), ask("export", "-")) == (table, exported), flip
        assert run("league", "me", "Mum").code == 0, flip


def test_leagues_with_no_backup_lose_only_the_damaged_result(home, clock):
    for player in ("Ana", "Ben"):
        run("league", "add", "-", "--player", player, stdin="Wordle 200 3/6")
    shutil.rmtree(home / "backups")
    (home / "leagues.sqlite").write_bytes((home / "leagues.sqlite").read_bytes().replace(b"Ben", b"Bem"))
    ran = run("league", "--json")
    assert ([row["name"] for row in ran.json["players"]], "1 result is lost" in ran.err) == (["Ana"], True)
