"""Which puzzle each of Discord's summaries is about.

The app posts when the first member plays, in any time zone, so a summary may come on the evening of its own day. Its
streak counter says which are of consecutive days, and those that came in the morning date the whole run.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from .messages import SUMMARY, Message
from .stamps import Calendar, hour

_MORNING = range(4, 13)
_REPEATED_WITHIN = 3  # hours


@dataclass(frozen=True)
class _Summary:
    stamp: str
    streak: int | None
    puzzle: int  # that of the day before its date
    hour: int | None

    def continues(self, last: "_Summary") -> bool:
        if self.streak is None or last.streak is None:
            return False
        days, counted = self.puzzle - last.puzzle, self.streak - last.streak
        if counted:
            return counted > 0 and abs(days - counted) <= 1
        return days == 0 and abs((self.hour or 0) - (last.hour or 0)) <= _REPEATED_WITHIN


def puzzles(messages: Iterable[Message], calendar: Calendar) -> dict[tuple[str, str, int | None], int]:
    """Return the puzzle for each room, stamp and streak. A date that can be read in two ways has none."""
    rooms: dict[str, list[_Summary]] = defaultdict(list)
    for room, stamp, streak in dict.fromkeys(
        (one.room, one.stamp, one.streak) for one in messages if one.kind == SUMMARY
    ):
        if len(days := calendar.days(stamp or "today")) == 1:
            rooms[room].append(_Summary(stamp, streak, days[0] - 1, hour(stamp)))
    return {(room, one.stamp, one.streak): puzzle for room in rooms for one, puzzle in _dated(rooms[room])}


def _dated(summaries: list[_Summary]) -> Iterator[tuple[_Summary, int]]:
    runs: list[list[_Summary]] = []
    for one in sorted(summaries, key=lambda one: (one.puzzle, one.hour or 0)):
        if not runs or not one.continues(runs[-1][-1]):
            runs.append([])
        runs[-1].append(one)
    last = None
    for run in runs:
        in_the_morning = [one for one in run if one.hour in _MORNING]
        votes = Counter(one.puzzle - (one.streak or 0) for one in in_the_morning or run)
        start = max(votes, key=lambda start: (votes[start], start))
        if not in_the_morning and run[0].streak is not None and start + run[0].streak == last:
            start += 1  # that puzzle has had its summary
        last = start + (run[-1].streak or 0)
        yield from ((one, start + (one.streak or 0)) for one in run)
