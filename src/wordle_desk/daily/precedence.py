"""Which of two records of one thing stands. Two computers decide alike, whichever imports from the other."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from ..core.game import DAILY, OWN, Game


def preferred(one: Game, other: Game) -> Game:
    """Return which of two records of a puzzle stands."""
    if one == other:
        return one
    first, second = sorted((one, other), key=_rank)
    pairs = ((first, second), (second, first))
    kept = next(
        (later for follows in (amends, _continues) for later, earlier in pairs if follows(later, earlier)), first
    )
    # Whichever stands remembers what has left the day, since a third copy may still hold that.
    removals = [game.amended for game in (first, second) if game.amended and not game.logged]
    return kept._replace(
        amended=kept.amended if kept.logged else max(removals, default=None),
        cancelled=tuple(sorted({*one.cancelled, *other.cancelled})),
    )


def joined(one: Game, other: Game) -> Game:
    """Return the record that stands, with the finished dailies that it has beaten. One returns if it leaves the day."""
    if one == other:
        return one
    versions = [*(game._replace(aside=()) for game in (one, other)), *sorted([*one.aside, *other.aside], key=_rank)]
    versions = _still_there(versions)
    kept, sittings = reduce(preferred, versions), dict[object, Game]()
    for game in (game for game in versions if game.over and game.category == DAILY and game.recounted is None):
        sittings[_sitting(game)] = preferred(sittings.get(_sitting(game), game), game)
    beaten = (game for key, game in sittings.items() if key != _sitting(kept) and not amends(kept, game))
    return kept._replace(aside=tuple(sorted(beaten, key=_rank)) if kept.puzzle.number is not None else ())


def _still_there(versions: Sequence[Game]) -> list[Game]:
    """Return those that have neither left the day nor been removed, each remembering all that have."""
    cancelled = tuple(sorted({mark for game in versions for mark in game.cancelled}))
    removed = max((game.amended for game in versions if game.amended and not game.logged), default=None)
    day = Game(versions[0].id, min(versions, key=_rank).puzzle._replace(word=OWN), amended=removed, cancelled=cancelled)
    there = (game for game in versions if not amends(day, game))
    return [game._replace(amended=game.amended if game.logged else removed, cancelled=cancelled) for game in there] or [
        day
    ]


def _sitting(game: Game) -> object:
    """A day has one logged game, however often it is corrected."""
    return game.logged or (game.begun, game.guesses)


def _rank(game: Game) -> tuple[object, ...]:
    is_recounted = game.recounted is not None
    claims = (not game.begun, game.category != DAILY, is_recounted, not game.over, game.logged, game.is_wordless)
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
        game.recounted or 0,
        (not game.grid, game.posted or 0, game.grid),
    )
    return *claims, begun, -len(game.guesses), -len(game.hints), anything_else


def amends(later: Game, earlier: Game) -> bool:
    """Return whether a logged game has since been corrected or removed, or a game moved to another day."""
    if earlier.logged:
        return bool(later.amended and earlier.amended and later.amended > earlier.amended)
    is_cancelled = earlier.mark in later.cancelled
    # The second is how release 1.1 marked the day that a game had left.
    return earlier.begun is not None and (is_cancelled or later.amended == earlier.begun != later.begun)


def _continues(later: Game, earlier: Game) -> bool:
    """Return whether it is the same sitting, carried on after an earlier export."""
    made = len(earlier.guesses)
    return (
        not earlier.over and earlier.begun == later.begun and later.guesses[:made] == earlier.guesses != later.guesses
    )


def are_alike(one: Game, other: Game) -> bool:
    """Compare as much as both records tell: the words, the grid, or only the score."""
    if not one.is_wordless and not other.is_wordless:
        return one.guesses == other.guesses
    return one.scores == other.scores and (one.clues == other.clues or not any(one.clues) or not any(other.clues))


def are_rivals(one: Game, other: Game) -> bool:
    """Return whether the puzzle was played twice, so that one of the games is dropped."""
    if not one.taken or not other.taken:
        return False
    if are_alike(one, other) and one.recounted == other.recounted:
        return False
    return not any(follows(a, b) for follows in (_continues, amends) for a, b in ((one, other), (other, one)))


def counted_again(games: Iterable[Game]) -> Iterator[Game]:
    """Yield each recounted game that counts for an earlier day too."""
    seen = set()
    for game in sorted((one for one in games if one.recounted is not None), key=lambda one: one.puzzle.number or 0):
        if (origin := (game.puzzle.variant.name, game.puzzle.lang, game.recounted)) in seen:
            yield game
        seen.add(origin)
