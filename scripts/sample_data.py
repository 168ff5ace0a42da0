"""Made-up histories and chats, for the benchmark and the screenshots."""

import itertools
import json
import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from pathlib import Path

import openpyxl

from wordle_desk.core import hard_mode
from wordle_desk.core.clues import score
from wordle_desk.core.game import Game, Puzzle, daily_id
from wordle_desk.core.language import Words
from wordle_desk.core.schedule import day_of
from wordle_desk.core.share import share_text
from wordle_desk.core.text import Refusal
from wordle_desk.core.variants import VARIANTS, WORDLE
from wordle_desk.daily.history import without_its_id
from wordle_desk.daily.share_text.result import Result
from wordle_desk.daily.versions import GAME, GAMES
from wordle_desk.desk import Desk
from wordle_desk.store import events
from wordle_desk.store.log import Log
from wordle_desk.words import folders, wordlists

Posts = Iterable[tuple[date, str, str]]  # days, names and texts


def made_up_game(desk: Desk, number: int, words: tuple[str, ...], luck: random.Random) -> Game:
    tries = luck.choices(range(2, 8), [6, 25, 36, 21, 9, 3])[0]
    *misses, answer = luck.sample(words, tries)
    when = desk.now() + timedelta(days=number - desk.today)
    puzzle, guesses = Puzzle(WORDLE, "en", (answer,), 6, number=number), (*misses, answer)[:6]
    return Game(daily_id(WORDLE, "en", number), puzzle, guesses=guesses, begun=when, moved=when)


def fill_history(desk: Desk, numbers: list[int]) -> None:
    words, luck = wordlists.answers(folders.built_in("en"), 5), random.Random(7)
    desk.history.merge([made_up_game(desk, number, words, luck) for number in numbers], lambda saved, game: game)


def chat(desk: Desk, players: list[str], days: int, format: str = "WhatsApp") -> str:
    """Return an export in which each player posts each day, and talks too."""
    words, luck = wordlists.answers(folders.built_in("en"), 5), random.Random(11)
    return CHAT_FORMATS[format](
        (day_of(number), player, text)
        for number in range(desk.today - days + 1, desk.today + 1)
        for player in players
        for text in (share_text(made_up_game(desk, number, words, luck)), "that was a hard one")
    )


def _each(template: str, head: str = "", line_end: str = "\n") -> Callable[[Posts], str]:
    return lambda posts: (
        head + "".join(template.format(name, text.replace("\n", line_end), day=day) for day, name, text in posts)
    )


def _discord_html(posts: Posts) -> str:
    group = "<div class=chatlog__message-group><b class=chatlog__author>{}</b><p class=chatlog__content>{}</div>"
    return re.sub("[⬛🟨🟩]", r"<img class=chatlog__emoji alt=\g<0> src=x.svg>", _each(group)(posts))


CHAT_FORMATS: dict[str, Callable[[Posts], str]] = {
    "WhatsApp": _each("{day.month}/{day.day}/{day:%y}, 8:10 AM - {}: {}\n"),
    "Telegram JSON": lambda posts: json.dumps(
        {"messages": [{"from": name, "from_id": name, "text": text} for _, name, text in posts]}
    ),
    "Telegram HTML": _each(
        '<div class="message default"><div class="body"><div class="from_name">{}</div>'
        '<div class="text">{}</div></div></div>',
        line_end="<br>",
    ),
    "Discord JSON": lambda posts: json.dumps(
        {"messages": [{"author": {"name": name}, "content": text} for _, name, text in posts]}
    ),
    "Discord HTML": _discord_html,
    "Discord text": _each(
        "[{day.month}/{day.day}/{day.year} 8:10 AM] {}\n{}\n\n", "=" * 62 + "\nGuild: Porch\nChannel: puzzles\n\n"
    ),
    "Discord CSV": _each('"","{}","{day}","{}"\n', "AuthorID,Author,Date,Content\n"),
    "Discord, copied": _each("{} — {day.month}/{day.day}/{day:%y}, 8:10 AM\n{}\n"),
    "Slack": lambda posts: json.dumps([{"ts": "1", "user": name, "text": text} for _, name, text in posts]),
    "Messenger": lambda posts: json.dumps(
        {"messages": [{"sender_name": name, "content": text.encode().decode("latin-1")} for _, name, text in posts]}
    ),
    "Messages, copied": _each("{}:\n\t{}\n\n"),
    "form's responses": _each('{day}\t{}\t"{}"\n'),
    "iMessage": _each("{day:%b %d, %Y}  8:10:02 AM\n{}\n{}\n\n"),
}


def human_game(words: Words, luck: random.Random, opener: str, answer: str, mode: str = "normal") -> list[str]:
    """Return the guesses of someone who mostly plays a word that fits, and now and then probes or slips."""
    guesses, fitting = [opener], list(words.answers)
    while guesses[-1] != answer and len(guesses) < 6:
        turns = [(guess, score(guess, answer)) for guess in guesses]
        fitting = [word for word in fitting if score(guesses[-1], word) == turns[-1][1]] or [answer]
        whim = luck.choice(words.answers if luck.random() < 0.8 else words.guesses)
        try:
            hard_mode.check(whim, turns, mode)
            guesses.append(whim if luck.random() < 0.2 else luck.choice(fitting))
        except Refusal:
            guesses.append(luck.choice(fitting))
    return guesses


def fill_like_a_human(desk: Desk, numbers: range) -> None:
    words, luck, games = desk.open().words, random.Random(3), []
    for game in (made_up_game(desk, number, words.answers, luck) for number in numbers):
        opener, mode = luck.choice(["adieu", "stare", "crane", "audio"]), luck.choice(["normal", "normal", "hard"])
        games.append(
            game._replace(mode=mode, guesses=tuple(human_game(words, luck, opener, *game.puzzle.answers, mode)))
        )
    desk.history.merge(games, lambda saved, game: game)


def write_spreadsheet(path: Path, players: list[str], days: int) -> None:
    """Write a column for each player, as CSV or as a workbook."""
    luck, workbook = random.Random(11), openpyxl.Workbook(write_only=True)
    rows = [["Puzzle", *players], *([200 + day, *(luck.randint(2, 7) for _ in players)] for day in range(days))]
    if path.suffix == ".csv":
        path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
        return
    sheet = workbook.create_sheet()
    for row in rows:
        sheet.append(row)
    workbook.save(path)


def every_game(desk: Desk, numbers: list[int]) -> list[Game]:
    """Play twelve games on each of these days, and lose now and then."""
    pairs = [(WORDLE, lang) for lang in ("en", "es", "fr", "pt", "de", "it", "sl")]
    pairs += [(VARIANTS[name], VARIANTS[name].lang) for name in ("termo", "dueto", "quarteto", "kotoba", "nerdle")]
    games, luck = [], random.Random(5)
    for variant, lang in pairs:
        language, tries = folders.built_in(lang), variant.tries or 0
        words = wordlists.answers(language, language.length)
        for number in numbers:
            misses = tries if luck.random() < 0.03 else luck.randrange(1, tries - variant.boards + 1)
            drawn, when = luck.sample(words, misses + variant.boards), desk.now() + timedelta(days=number - desk.today)
            puzzle = Puzzle(variant, lang, tuple(drawn[misses:]), tries, number=number)
            games.append(
                Game(daily_id(variant, lang, number), puzzle, guesses=tuple(drawn[:tries]), begun=when, moved=when)
            )
    return games


def fill_every_game(desk: Desk, numbers: list[int]) -> None:
    desk.history.merge(every_game(desk, numbers), lambda saved, game: game)


def write_log(desk: Desk, numbers: list[int]) -> None:
    """Write those games guess by guess, as three computers would that take turns by the day."""
    lines, counts = defaultdict[int, list[bytes]](list), itertools.count(1)
    for game in sorted(every_game(desk, numbers), key=lambda game: game.puzzle.number or 0):
        moves: list[events.Event] = []
        for taken in range(1, len(game.guesses) + 1):
            value, at = without_its_id(game._replace(guesses=game.guesses[:taken])), game.moved or desk.now()
            facts = {"at": at.isoformat(timespec="milliseconds"), "n": next(counts)}
            moves.append(events.sealed(GAMES + game.id, GAME, value, replaces=events.in_place_of(moves), **facts))
        lines[(game.puzzle.number or 0) % 3] += (event.line + b"\n" for event in moves)
    Log(desk.home.log).append({f"{name}{end}.jsonl": b"".join(lines[name]) for name in lines for end in ("", ".twin")})


def fill_league(desk: Desk, players: int, days: int) -> None:
    luck, grids = random.Random(3), [" ".join(["-Y--G"] * misses + ["GGGGG"]) for misses in range(6)]
    scores = ((number, player, luck.randint(2, 6)) for number in range(days) for player in range(players))
    results = [
        Result(f"Player {at} 🌻", "wordle", "en", day, score, False, grids[score - 1]) for day, at, score in scores
    ]
    desk.organiser().change(lambda league: league._replace(results=results))
