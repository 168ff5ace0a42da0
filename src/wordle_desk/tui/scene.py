"""A game and the row being typed, as rows of tiles."""

from collections.abc import Sequence

from ..core.clues import ABSENT, Turn, is_solved, key_marks
from ..core.game import Game
from ..play import Session
from .tiles import GHOST, TYPED, Tile
from .widgets.board import Row


def keys(game: Game) -> list[dict[str, str]]:
    """Return the marks of the keys on each board. A solved board steps back while others are open."""
    spent = dict.fromkeys("".join(game.guesses), ABSENT)
    return [
        spent if solved and not game.over else key_marks(turns)
        for turns, solved in zip(game.boards, game.scores, strict=True)
    ]


def rows(session: Session, typed: Sequence[str], shown: range) -> list[Row]:
    game, length = session.game, session.puzzle.length
    boards, is_open = game.boards, not game.over

    def tiles(turns: Sequence[Turn], at: int) -> list[Tile]:
        if at < len(turns):
            return list(map(Tile, session.spelled(turns[at][0]), turns[at][1]))
        if at != len(game.guesses) or not is_open or (turns and is_solved(turns[-1][1])):
            return [Tile()] * length
        known = game.puzzle.prompts(turns)
        waiting = [Tile(known[place], GHOST) if place in known else Tile() for place in range(length)]
        return [*(Tile(letter, TYPED) for letter in typed), *waiting[len(typed) :]]

    last = game.puzzle.tries or len(game.guesses) + is_open
    asides = {shown[-1]: "↓" * (shown.stop < last), shown[0]: "↑" * (shown.start > 0)}
    return [Row([tiles(turns, at) for turns in boards], aside=asides.get(at, "")) for at in shown]
