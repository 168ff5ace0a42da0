"""What the board and the keyboard show, however a face draws them."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.clues import ABSENT, Turn, is_solved, key_marks
from ..core.game import Game
from .session import Session

EMPTY, TYPED, PROMPT = "empty", "typed", "prompt"  # what a tile is before it has a mark


class Tile(NamedTuple):
    letter: str = ""
    state: str = EMPTY  # or a mark


def rows(session: Session, shown: range, typed: Sequence[str] = ()) -> list[list[list[Tile]]]:
    """Return each of these rows, as its tiles on each board."""
    game, length = session.game, session.puzzle.length
    boards, open_row = game.boards, None if game.over else len(game.guesses)

    def tiles(turns: Sequence[Turn], at: int) -> list[Tile]:
        if at < len(turns):
            return list(map(Tile, session.spelled(turns[at][0]), turns[at][1]))
        if at != open_row or (turns and is_solved(turns[-1][1])):
            return [Tile()] * length
        known = game.puzzle.prompts(turns)
        waiting = [Tile(known[place], PROMPT) if place in known else Tile() for place in range(length)]
        return [*(Tile(letter, TYPED) for letter in typed), *waiting[len(typed) :]]

    return [[tiles(turns, at) for turns in boards] for at in shown]


def played(session: Session, game: Game) -> list[list[list[Tile]]]:
    """Return each board of a game on the same puzzle, as its rows of tiles."""
    return [[list(map(Tile, session.spelled(guess), clue)) for guess, clue in turns] for turns in game.boards]


def keys(game: Game) -> list[dict[str, str]]:
    """Return the marks of the keys on each board. A solved board steps back while others are open."""
    spent = dict.fromkeys("".join(game.guesses), ABSENT)
    return [
        spent if solved and not game.over else key_marks(turns)
        for turns, solved in zip(game.boards, game.scores, strict=True)
    ]
