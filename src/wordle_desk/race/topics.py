"""Where races are among the events. Any game asks whether it has one, so this loads nothing else."""

from ..core.game import Puzzle

RACES, FRIENDS = "race/", "friends"


def topic_of(puzzle: Puzzle) -> str:
    return f"{RACES}{puzzle.variant.name}/{puzzle.lang}/{' '.join(puzzle.answers)}/{puzzle.tries or 0}"
