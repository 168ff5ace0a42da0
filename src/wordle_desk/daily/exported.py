"""Games and figures that come from outside, and are taken only if they could be true."""

from typing import Annotated

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import astuple

from ..checking import Count, Text, Time, checked, wrong
from ..core.clues import is_solved
from ..core.game import DAILY, OWN, WEB, Game, daily_id
from ..core.hard_mode import MODES
from ..core.text import quoted
from ..core.variants import VARIANTS
from .baseline import Baseline
from .records import game_from


class _Game(Struct, kw_only=True):
    id: Text
    game: Text
    lang: Text
    kind: Text
    number: Count | None = None
    answers: list[Text]
    tries: Count | None = None
    mode: Text
    guesses: list[Text]
    hints: list[Count]
    gave_up: bool
    begun: Time | None = None
    moved: Time | None = None
    word: Text = OWN
    logged: bool = False
    posted: Count | None = None
    grid: list[Text] = []
    said_own: bool = False


class _Figures(Struct, kw_only=True):
    played: Count
    won: Count
    current_streak: Count
    max_streak: Count
    distribution: Annotated[tuple[Count, ...], Meta(min_length=6, max_length=6)]
    last_won: Count | None = None
    imported: Time


def checked_game(record: object) -> Game:
    """Return the game in a record, if it could have been played."""
    found = checked(record, _Game)
    if found.game not in VARIANTS:
        raise wrong("{game} is not a game of this release", game=quoted(found.game))
    game = game_from(to_builtins(found))
    puzzle = game.puzzle
    if not puzzle.is_sound() or game.mode not in MODES:
        raise wrong("its answers, tries, number, language, kind, word or mode are not possible")
    if game.id != daily_id(puzzle.variant, puzzle.lang, puzzle.number or 0) and (
        puzzle.number is not None or not game.id.startswith(f"{puzzle.kind}/")
    ):
        raise wrong("its id does not match its puzzle")
    if not all(map(puzzle.fits, game.guesses)):
        raise wrong("a guess has the wrong length, or is not made of letters")
    if len(game.guesses) > (puzzle.tries or len(game.guesses)):
        raise wrong("it has more guesses than tries")
    if game.is_wordless and not _is_a_posted_day(game):
        raise wrong("a day with only a grid should be logged, with no guesses, and with a grid that fits its score")
    if game._replace(guesses=game.guesses[:-1], gave_up=False, posted=None).over:
        raise wrong("it has guesses after the winning one")
    if not bool(game.begun) == bool(game.moved) == bool(game.taken or game.gave_up):
        raise wrong("begun and moved should both be given once a game has a guess")
    if puzzle.word == WEB and not game.begun:
        raise wrong("a game takes the web game's word with its first guess, not before")
    if game.logged and not (game.over and puzzle.number is not None and game.category == DAILY):
        raise wrong("a logged game should be finished on its day")
    return game


def _is_a_posted_day(game: Game) -> bool:
    puzzle, solved = game.puzzle, [turn for turn, clue in enumerate(game.grid, 1) if is_solved(clue)]
    has_clues = all(len(clue) == puzzle.length and set(clue) <= set(puzzle.variant.emoji) for clue in game.grid)
    fits = not game.grid or (has_clues and len(game.grid) == game.taken and solved == [*filter(None, game.scores)])
    return fits and game.logged and not game.guesses and len(puzzle.answers) == 1 and game.taken <= (puzzle.tries or 0)


def checked_baseline(record: object) -> Baseline:
    """Return the web game's figures, if they can all be true."""
    baseline = Baseline(*astuple(checked(record, _Figures)))
    baseline.check()
    return baseline
