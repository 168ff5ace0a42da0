"""A daily that was played elsewhere, and typed in or pasted afterwards."""

from collections.abc import Sequence
from datetime import datetime, time

from ...core import hard_mode
from ...core.game import OWN, Game, Puzzle
from ...core.language import upper
from ...core.schedule import day_of
from ...core.text import Refusal
from ..share_text.result import Result


def with_words(saved: Game, puzzle: Puzzle, guesses: Sequence[str], mode: str, now: datetime) -> Game:
    """Return the day's game as these guesses make it, in place of no game or of one that was logged."""
    _require_no_play_here(saved)
    played = saved.begun or _on_its_day(puzzle, now)
    game = Game(saved.id, puzzle, mode, tuple(guesses), (), False, played, played, True)
    _require_a_whole_game(game)
    return game


def _on_its_day(puzzle: Puzzle, now: datetime) -> datetime:
    end_of_its_day = datetime.combine(day_of(puzzle.number or 0), time(23, 59, 59), now.tzinfo)
    return now if now.date() == end_of_its_day.date() else end_of_its_day


def from_a_result(saved: Game, result: Result, usual_word: str, now: datetime) -> Game:
    """Return the day as its share text, or only its score, tells it."""
    word = usual_word if saved.puzzle.is_the_webs_game and not result.word else OWN
    puzzle = saved.puzzle._replace(answers=("?" * saved.puzzle.length,), word=word)
    mode, played = hard_mode.HARD if result.hard else hard_mode.NORMAL, _on_its_day(puzzle, now)
    game = Game(saved.id, puzzle, mode, begun=played, moved=played, logged=True)
    return game._replace(posted=result.score or 0, grid=tuple(result.clues[0]), said_own=result.word == OWN)


def removed(saved: Game, ours: Puzzle) -> Game:
    """Return the day as unplayed."""
    _require_no_play_here(saved)
    if not saved.logged:
        raise Refusal("not_logged", "No game is logged for puzzle {n:,}", n=ours.number)
    return Game(saved.id, ours)


def _require_no_play_here(saved: Game) -> None:
    if saved.begun and not saved.logged:
        raise Refusal(
            "played_here", "Puzzle {n:,} was played here, so it can't be logged or removed", n=saved.puzzle.number
        )


def _require_a_whole_game(game: Game) -> None:
    (answer,), (turns,), tries = game.puzzle.answers, game.boards, game.puzzle.tries or 0
    if len(turns) < len(game.guesses):
        raise Refusal("game_over", "The game was over once {word} was guessed", word=upper(answer))
    if len(turns) > tries:
        raise Refusal("too_large", "That is more than {n} guesses", n=tries)
    if not game.over:
        raise Refusal("not_finished", "A lost game has {n} guesses, and a won game ends with its answer", n=tries)
    for at, guess in enumerate(game.guesses):
        try:
            hard_mode.check(guess, turns[:at], game.mode)
        except Refusal as refusal:
            raise Refusal(
                refusal.code, "{word} is against hard mode: {reason}", word=upper(guess), reason=refusal.phrase
            ) from None
