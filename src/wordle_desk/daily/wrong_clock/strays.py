"""Which games were played under a wrong clock, and on which days they really were."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from itertools import count, takewhile
from typing import NamedTuple

from ...core.game import DAILY, Game, daily_id
from ...core.schedule import day_of
from ...core.text import Phrase, Refusal
from ...core.text.dates import dated
from ...core.variants import Variant
from ..player import Player
from ..streak.stats import streaks_of

SOME_WEEKS = 30  # days: the longest that a clock is wrong unnoticed, and the least that shows it was behind


class Stray(NamedTuple):
    """A game that was played under a wrong clock, and the day that was missed for it."""

    game: Game
    missed: int
    more: int = 0  # games that would move with it

    @property
    def offer(self) -> Phrase:
        days = {"wrong": dated(day_of(number_of(self.game))), "day": dated(day_of(self.missed))}
        if self.more:
            return Phrase(
                "You played {n:,} games while the clock was wrong. They can count from {day} on, in place of {wrong}.",
                n=self.more + 1,
                **days,
            )
        return Phrase(
            "You played while the clock said {wrong}, and so missed {day}. That game can count for the missed day.",
            **days,
        )


def can_move(game: Game) -> bool:
    return bool(game.begun) and game.category == DAILY and not game.logged


def number_of(game: Game) -> int:
    return game.puzzle.number or 0


class Calendar:
    """One game's dailies, in the order that they were played, whatever the clock said."""

    def __init__(self, player: Player, variant: Variant, lang: str) -> None:
        self.now, self.today, self.baseline = (
            player.clock.now(),
            player.clock.today,
            player.record.baseline(variant, lang),
        )
        self.begun = [game for game in player.history.games(variant, lang, DAILY) if game.begun]
        self.counted = [game for game in self.begun if game.category == DAILY]
        oddities = player.history.oddities(variant, lang)
        self.recounted = {id for id in oddities if oddities[id].is_recounted}
        self.contested = {id for id in oddities if oddities[id].has_another_game}  # which stay taken if a game leaves
        self.movable = {
            number_of(game): game for game in self.counted if can_move(game) and game.id not in self.recounted
        }
        self.behind = player.occasions.begun_behind()

    def strays(self, is_asked: bool) -> list[Stray]:
        """Return the games that seem to be from a wrong clock. Unless the player asked, the evidence must be clear."""
        found = (self._placed(games) for games in self._suspects(is_asked) if any(game.over for game in games))
        return next(filter(None, found), [])

    def _suspects(self, is_asked: bool) -> Iterator[list[Game]]:
        """Yield each set of games that one wrong clock could explain."""
        ahead = [
            game
            for number, game in sorted(self.movable.items())
            if number > self.today and is_yet_to_come(game, self.now)
        ]
        todays = self.movable.get(self.today)
        yield ahead
        if ahead or (todays and is_yet_to_come(todays, self.now)):  # the clock may have been only a few days ahead
            before = self.run_through(number_of(ahead[0]) - 1 if ahead else self.today, -1)
            yield before[::-1] + ahead if len(before) < SOME_WEEKS else []
        yield from self._behind(1 if is_asked else SOME_WEEKS)
        if is_asked and todays and self.today - 1 not in map(number_of, self.begun):
            yield [todays]

    def run_through(self, number: int, step: int = 1, among: Mapping[int, Game] | None = None) -> list[Game]:
        """Return a day's game, and those of the days straight after it, or before."""
        games = self.movable if among is None else among
        return [games[day] for day in takewhile(games.__contains__, count(number, step))]

    def _behind(self, by: int) -> list[list[Game]]:
        """Return the games that were begun behind each day that the clock has since reached again, the last first."""
        runs: dict[int, list[Game]] = {}
        for number, game in sorted(self.movable.items()):
            if number + by <= (reached := self.behind.get(game.id, -1)) <= self.today:
                runs.setdefault(reached, []).append(game)
        return [run for _, run in sorted(runs.items(), reverse=True) if len(run) < SOME_WEEKS]

    def _placed(self, games: Sequence[Game]) -> list[Stray]:
        """Return the games in the gap that followed the day played before them: at whichever end serves the streak."""
        ids, first = {game.id for game in games}, number_of(games[0])
        before = [number_of(game) for game in takewhile(lambda game: game.id not in ids, self.counted)]
        before += [self.baseline.last_day] if self.baseline else []
        if (last := max((number for number in before if number <= self.today), default=None)) is None:
            return []
        taken = {number_of(game) for game in self.begun if game.id not in ids or game.id in self.contested}
        while last + 1 in taken:
            last += 1
        end = min([number for number in taken if number > last] + [self.today + (self.today in map(number_of, games))])
        gap, span = range(last + 1, end), number_of(games[-1]) - first + 1
        shifts = [gap.start - first, *([gap.stop - span - first] if span < len(gap) else [])]
        ways = [
            [Stray(one, day) for one in games if (day := number_of(one) + shift) in gap] for shift in shifts if shift
        ]
        best = max(ways, key=self._streaks_after, default=[])
        # A game whose date is plausible is moved only when that repairs the streak.
        is_current = last < first <= self.today
        return [] if is_current and self._streaks_after(best)[1] <= self._streaks_after([])[1] else best

    def _streaks_after(self, strays: Sequence[Stray]) -> tuple[int, int]:
        ids = {one.game.id for one in strays}
        games = [*(game for game in self.counted if game.id not in ids), *map(moved, strays)]
        streaks = streaks_of((game for game in games if number_of(game) <= self.today), self.now, self.baseline)
        return streaks.longest, streaks.current

    def moving(self, wrong: int, right: int) -> list[Stray]:
        """Return the run of games from one day on, as the player wants it. That can correct an earlier recount."""
        recounted = {number_of(game): game for game in self.counted if game.id in self.recounted}
        if not (games := self.run_through(wrong) or self.run_through(wrong, among=recounted)) or wrong == right:
            raise Refusal(
                "not_applicable", "No game that was played on {day} can be recounted", day=dated(day_of(wrong))
            )
        taken = set(map(number_of, self.begun)) - {number_of(game) for game in games if game.id not in self.contested}
        strays = [Stray(game, number_of(game) + right - wrong) for game in games]
        strays = list(takewhile(lambda one: 0 <= one.missed <= self.today and one.missed not in taken, strays))
        left = set(map(number_of, games[len(strays) :]))
        if not strays or any(one.missed in left for one in strays):
            raise Refusal("not_applicable", "From {day} on there is no room for those games", day=dated(day_of(right)))
        return strays


def is_yet_to_come(game: Game, now: datetime) -> bool:
    """Whether a game was played at a time that is still in the future. Times have zones, so travel is fine."""
    return game.moved is not None and game.moved > now + timedelta(hours=1)


def moved(stray: Stray) -> Game:
    game, missed = stray.game, stray.missed
    assert game.begun
    assert game.moved
    shift = timedelta(days=missed - number_of(game))
    return game._replace(
        id=daily_id(game.puzzle.variant, game.puzzle.lang, missed),
        puzzle=game.puzzle._replace(number=missed),
        begun=game.begun + shift,
        moved=max(game.begun, game.moved) + shift,
    )
