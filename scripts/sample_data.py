"""Made-up histories and chats, for the benchmark and the screenshots."""

import random
from datetime import timedelta

from wordle_desk.core.game import Game, Puzzle, daily_id
from wordle_desk.core.share import share_text
from wordle_desk.core.variants import WORDLE
from wordle_desk.play import Desk
from wordle_desk.storage import wordlists


def made_up_game(desk: Desk, number: int, words: tuple[str, ...], luck: random.Random) -> Game:
    tries = luck.choices(range(2, 8), [6, 25, 36, 21, 9, 3])[0]
    *misses, answer = luck.sample(words, tries)
    when = desk.now() + timedelta(days=number - desk.today)
    puzzle, guesses = Puzzle(WORDLE, "en", (answer,), 6, number=number), (*misses, answer)[:6]
    return Game(daily_id(WORDLE, "en", number), puzzle, guesses=guesses, begun=when, moved=when)


def fill_history(desk: Desk, numbers: list[int]) -> None:
    words, luck = wordlists.answers(wordlists.language("en"), 5), random.Random(7)
    desk.history.merge([made_up_game(desk, number, words, luck) for number in numbers], lambda saved, game: game)


def chat(desk: Desk, players: list[str], days: int) -> str:
    """Return a WhatsApp export in which each player posts each day, and talks too."""
    words, luck = wordlists.answers(wordlists.language("en"), 5), random.Random(11)
    return "".join(
        f"3/24/24, 8:10 AM - {player}: {text}\n"
        for number in range(desk.today - days + 1, desk.today + 1)
        for player in players
        for text in (share_text(made_up_game(desk, number, words, luck)), "that was a hard one")
    )
