"""How far a league is read, and so whether a period is decided. Mostly it has heard only part of the story."""

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..daily.share_text.result import Result
from .model import League
from .periods import Period

Heard = dict[str, tuple[int, int]]  # as in `League`
_GRACE = 7  # days after its end, by when nobody is still to post


def furthest(every: Iterable[Mapping[str, Sequence[int]]]) -> Heard:
    found = Heard()
    for heard in every:
        for name, (day, puzzle) in heard.items():
            before = found.get(name, (day, puzzle))
            found[name] = max(before[0], day), max(before[1], puzzle)
    return found


class Reach(NamedTuple):
    """Only what others have sent is evidence: the user's own dailies come in whether the chat is read or not."""

    read_up_to: int | None = None
    chat: int = -1  # the last day of a chat or a sheet. A pasted result speaks only for its sender
    days: Mapping[str, Sequence[int]] = {}  # the puzzles of one game that each who posts has a result for, in order
    me: str = ""

    @classmethod
    def of(cls, league: League, me: str, results: Iterable[Result], today: int) -> "Reach":
        def is_another(name: str) -> bool:
            return league.shown(name) not in (me, None)

        chat = max((day for name, (day, _) in league.heard.items() if is_another(name)), default=-1)
        # A result that came in a chat has its message's date: a friend further east posts tomorrow's puzzle today.
        pasted = (
            one.number
            for one in league.results
            if one.number > chat and one.number > league.heard.get(one.player, (0, -1))[1] and is_another(one.player)
        )
        latest, days = min(max(pasted, default=chat), today), dict[str, list[int]]()
        for one in results:
            days.setdefault(one.player, []).append(one.number)
        return cls(latest if latest >= 0 else None, chat, {name: sorted(own) for name, own in days.items()}, me)

    def missing(self, period: Period, day: int) -> list[str]:
        """Return who played in a period or the one before, and has posted nothing for a day or after it."""
        since = period.beside(-1).first
        return sorted((name for name, days in self.days.items() if since <= days[-1] < day), key=str.casefold)

    def decides(self, period: Period, today: int) -> bool:
        others = (days for name, days in self.days.items() if name != self.me)
        if today <= period.last or all(bisect(days, period.first - 1) == bisect(days, period.last) for days in others):
            return False
        is_long_ago = (self.read_up_to or 0) >= period.last + _GRACE
        return self.chat > period.last or is_long_ago or not self.missing(period, period.last)
