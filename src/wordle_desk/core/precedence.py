"""Which of two records of one thing stands. Two computers decide alike, whichever imports from the other."""

from collections.abc import Sequence
from datetime import datetime

from .game import DAILY, Game
from .stats import Baseline, streaks_of


def preferred(one: Game, other: Game) -> Game:
    """Return which of two records of a puzzle stands."""
    if one == other:
        return one
    for earlier, later in ((one, other), (other, one)):
        if amends(later, earlier):
            return later
    is_later_state = (later for earlier, later in ((one, other), (other, one)) if _continues(later, earlier))
    kept = next(is_later_state, None) or min(one, other, key=_rank)
    # A game played here remembers the removal of a logged one, which a third export may still hold.
    removals = [game.amended for game in (one, other) if game.amended and not game.logged]
    return kept._replace(amended=max(removals)) if removals and not kept.logged else kept


def _rank(game: Game) -> tuple[object, ...]:
    claims = (not game.begun, game.category != DAILY, not game.over, game.logged, game.is_wordless)
    begun, moved, amended = (time.timestamp() if time else 0 for time in (game.begun, game.moved, game.amended))
    puzzle = game.puzzle
    anything_else = (
        puzzle.answers,
        puzzle.tries or 0,
        game.mode,
        game.guesses,
        game.hints,
        moved,
        puzzle.word,
        amended,
        (not game.grid, game.posted or 0, game.grid),
    )
    return *claims, begun, -len(game.guesses), -len(game.hints), anything_else


def amends(later: Game, earlier: Game) -> bool:
    """Return whether a logged game has since been corrected or removed, or a game moved to another day."""
    if earlier.logged:
        return bool(later.amended and earlier.amended and later.amended > earlier.amended)
    return earlier.begun is not None and later.amended == earlier.begun != later.begun


def _continues(later: Game, earlier: Game) -> bool:
    """Return whether it is the same sitting, carried on after an earlier export."""
    made = len(earlier.guesses)
    return (
        not earlier.over and earlier.begun == later.begun and later.guesses[:made] == earlier.guesses != later.guesses
    )


def are_rivals(one: Game, other: Game) -> bool:
    """Return whether the puzzle was played twice, so that one of the games is dropped."""
    if not one.taken or not other.taken:
        return False
    if (one.scores == other.scores) if one.is_wordless or other.is_wordless else (one.guesses == other.guesses):
        return False
    return not any(follows(a, b) for follows in (_continues, amends) for a, b in ((one, other), (other, one)))


def preferred_figures(one: Baseline, other: Baseline, dailies: Sequence[Game], now: datetime) -> Baseline:
    """Return the correction, if one replaced the other; else those with more games, then the longer streak."""

    def merit(figures: Baseline) -> tuple[object, ...]:
        streaks, is_correction = streaks_of(dailies, now, figures), bool({one.mark, other.mark} & set(figures.replaces))
        return is_correction, figures.played, streaks.current, streaks.longest, figures.imported, figures.mark

    return max(one, other, key=merit)
