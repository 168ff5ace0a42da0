"""The rows that are in sight, as the board draws them."""

from collections.abc import Sequence

from ..play import Session, board
from .tiles import Tile
from .widgets.board import Row


def rows(session: Session, typed: Sequence[str], shown: range) -> list[Row]:
    game = session.game
    last = game.puzzle.tries or len(game.guesses) + (0 if game.over else 1)
    asides = {shown[-1]: "↓" if shown.stop < last else "", shown[0]: "↑" if shown.start > 0 else ""}
    return [
        Row([[Tile(*tile) for tile in tiles] for tiles in boards], aside=asides.get(at, ""))
        for at, boards in zip(shown, board.rows(session, shown, typed), strict=True)
    ]
