"""Made-up histories to carry, and codes that are not as they were written."""

import json
from base64 import b32encode
from datetime import timedelta, timezone
from zlib import crc32

from support import MISSES, made_game, on_day

from wordle_desk import Desk
from wordle_desk.core import challenge
from wordle_desk.daily.baseline import Baseline


def desk_with(games, today, figures=None):
    desk = Desk.in_memory(lambda: on_day(today))
    desk.history.merge(games, lambda saved, game: game)
    if figures:
        desk.history.set_baseline(figures)
    return desk


def any_history(luck, days, today):
    """Wins, losses, gaps and unfinished days, in every mode, with either word, some by their score, and a flight."""
    games, flight = [], luck.randrange(today - days, today + days)
    for number in range(today - days + 1, today + 1):
        when = on_day(number).replace(tzinfo=timezone(timedelta(hours=-8 if flight - 3 < number < flight else 8)))
        guesses = [*MISSES[: luck.randrange(7)], "crane"][:6] if luck.random() < 0.97 else MISSES[:2]
        game = made_game("crane", *guesses, number=number, when=when, mode=luck.choice(["normal", "hard", "ultra"]))
        if luck.random() < 0.3:
            game = game._replace(puzzle=game.puzzle.with_web_word("crane"), logged=game.over and luck.random() < 0.7)
        if game.over and luck.random() < 0.2:
            posted = {"posted": game.scores[0] or 0, "guesses": (), "mode": "hard", "logged": True}
            game = game._replace(puzzle=game.puzzle._replace(answers=("?????",)), **posted)
        games += [game] if luck.random() < 0.93 and number != flight else []
    last, streak = today - luck.randrange(days + 2), luck.choice([0, 3, 40])
    figures = Baseline(600, 592, streak, 50, (1, 30, 170, 230, 120, 41), luck.choice([None, last]), on_day(last))
    return desk_with(games, today, luck.choice([None, figures]))


def sealed(header, bits=b""):
    data = json.dumps(header).encode() + b"\n" + bits
    checksum = crc32(data).to_bytes(4)
    digits = b32encode(checksum + challenge.masked(data, checksum)).decode().rstrip("=")
    return f"games-1-{len(digits)}-" + digits.translate(
        str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", challenge.DIGITS)
    )


def spoiled(luck, code):
    """Return a code that is cut or mistyped, or one with a sound checksum and something odd inside."""
    at = luck.randrange(len(code))
    if luck.random() < 0.3:
        return luck.choice([code[:at], code[:at] + luck.choice("0U9z-") + code[at + 1 :], code[:at] + code[at + 1 :]])
    odd = [None, -1, 0, 7, 10**7, 1.5, "", "x" * 30, "crane", "__proto__", "\ud800", [], [[]], {}, True]

    def changed(value):
        if luck.random() < 0.06:
            return luck.choice(odd)
        return [changed(one) for one in value] if isinstance(value, list) else value

    calendar = ["wordle", "en", 205, 2, [[206, "crane", ["moist", "crane"], 0]], [[205, 600]]]
    header = ["Ana", [9, 8, 2, 3, [0, 1, 2, 3, 1, 1], 204, True], [calendar]]
    return sealed(changed(header), luck.choice([b"\x64", b"\x64", luck.randbytes(luck.randrange(3))]))
