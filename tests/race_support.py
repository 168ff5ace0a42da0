"""Friends, each with a home of their own."""

import os
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from support import NOON, ask

import wordle_desk as wd

MISS = {"kotoba": "doubutsu", "nerdle": "9*8-7=65", "mini-nerdle": "4*7=28", "dueto": "sinal", "quarteto": "sinal"}


@contextmanager
def at(name):
    """Run commands and apps in a friend's home."""
    with mock.patch.dict(os.environ, WORDLE_HOME=str(Path("homes", name).absolute())):
        if not Path("homes", name).exists():
            ask("config", "name", name)
        yield


def sent(name, guesses, now=NOON, **choice):
    """Return the code of a friend's game. * is each answer."""
    desk = wd.Desk.in_memory(lambda: now)
    desk.configure("name", name)
    game = desk.open(wd.Choice(**choice))
    for guess in guesses.split():
        for word in game.puzzle.answers if guess == "*" else [guess]:
            game.guess(word)
    if not game.game.over:
        game.give_up()
    return game.race_code()


def tally():
    return {one["name"]: (one["won"], one["drawn"], one["lost"]) for one in ask("rivals")["rivals"]}
