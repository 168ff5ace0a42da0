"""A wrong clock: a warning before it costs a streak, and the way back once it has."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import pairwise, takewhile
from typing import NamedTuple

from ...core.game import DAILY, Game, daily_id
from ...core.language import Language
from ...core.precedence import joined
from ...core.schedule import day_of, number_on
from ...core.stats import streaks_of
from ...core.text import Phrase, Refusal
from ...core.tuples import tuple_ends_with
from ...core.variants import Variant
from .. import puzzles
from ..desk import Desk
from ..puzzles import Choice
from ..session import Session

_SUSPICIOUS = 180  # days since the last game
_SOME_WEEKS = (
    30  # days: the longest that a clock is taken to be wrong unnoticed, and the least that shows it was behind
)
_LOOK_BACK = 20  # games


def warning(session: Session) -> Phrase | None:
    """Return a warning, if today's game is not begun and today is long after the last game, or before it."""
    desk, puzzle = session.desk, session.puzzle
    if session.game.begun or puzzle.number != desk.today:
        return None
    baseline = desk.record.baseline(puzzle.variant, puzzle.lang)
    latest = desk.history.latest_dailies(puzzle.variant, puzzle.lang, _LOOK_BACK, verify=False)  # as they were stored
    days = [*([baseline.last_day] if baseline else []), *(number_on(game.begun) for game in latest if game.begun)]
    last = max(days, default=desk.today)
    is_behind = bool(days) and days[-1] > desk.today + 1  # a traveller may have played tomorrow's
    if is_behind and (found := stray(desk, puzzle.variant, puzzle.lang)) and desk.today - found.missed < _SOME_WEEKS:
        return None  # it was wrong then, and that is offered for mending
    if desk.today - last < _SUSPICIOUS and not is_behind:
        return None
    return Phrase(
        "This computer’s clock says {today}, but your last game was on {last}. "
        "If the clock is wrong, set it before you guess, so that your streak goes on.",
        today=day_of(desk.today),
        last=day_of(last),
    )


@tuple_ends_with("missed")
class Stray(NamedTuple):
    """A game that was played under a wrong clock, and the day that was missed for it."""

    game: Game
    missed: int
    more: int = 0  # games that would move with it

    @property
    def offer(self) -> Phrase:
        days = {"wrong": day_of(_number(self.game)), "day": day_of(self.missed)}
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


def _can_move(game: Game) -> bool:
    return bool(game.begun) and game.category == DAILY and not game.logged and game.recounted is None


def _number(game: Game) -> int:
    return game.puzzle.number or 0


class _Calendar:
    """One game's dailies, in the order that they were stored, which is the only witness besides the clock."""

    def __init__(self, desk: Desk, variant: Variant, lang: str) -> None:
        self.now, self.today, self.baseline = desk.now(), desk.today, desk.record.baseline(variant, lang)
        self.begun = [game for game in desk.history.games(variant, lang, DAILY) if game.begun]
        self.counted = [game for game in self.begun if game.category == DAILY]
        self.movable = {_number(game): game for game in self.counted if _can_move(game)}

    def strays(self, is_asked: bool) -> list[Stray]:
        """Unless the player asks, only what speaks of a wrong clock by itself is returned."""
        found = (self._placed(games) for games in self._suspects(is_asked) if any(game.over for game in games))
        return next(filter(None, found), [])

    def _suspects(self, is_asked: bool) -> Iterator[list[Game]]:
        """Yield each set of games that one wrong clock could explain."""
        ahead = [game for number, game in sorted(self.movable.items()) if number > self.today]
        todays = self.movable.get(self.today)
        yield ahead
        if ahead or (todays and _is_yet_to_come(todays, self.now)):  # the clock may have been only a few days ahead
            before = self.run_through(_number(ahead[0]) - 1 if ahead else self.today, -1)
            yield before[::-1] + ahead if len(before) < _SOME_WEEKS else []
        yield from self._behind(1 if is_asked else _SOME_WEEKS)
        if is_asked and todays and self.today - 1 not in map(_number, self.begun):
            yield [todays]

    def run_through(self, number: int, step: int = 1) -> list[Game]:
        """Return a day's game, and those of the days straight after it, or before."""
        days = range(number, number + step * len(self.movable), step)
        return [self.movable[day] for day in takewhile(self.movable.__contains__, days)]

    def _behind(self, by: int) -> list[list[Game]]:
        """Return the runs of games that were begun after a game of a later day, the last run first."""
        runs: list[list[Game]] = [[]]
        reached = -1
        for game in (game for game in self.counted if _number(game) <= self.today):
            if _number(game) + by <= reached and _number(game) in self.movable:
                runs[-1].append(game)
            else:
                reached = max(reached, _number(game))
                runs += [[]] if runs[-1] else []
        if by == 1 and self.baseline and self.counted and reached + _SOME_WEEKS <= self.baseline.last_day:
            runs.append(self.run_through(_number(self.counted[-1]), -1))
        return [sorted(run, key=_number) for run in reversed(runs) if run]

    def _placed(self, games: Sequence[Game]) -> list[Stray]:
        """Return the games in the gap that followed the day played before them: at whichever end serves the streak."""
        ids, first = {game.id for game in games}, _number(games[0])
        before = [_number(game) for game in takewhile(lambda game: game.id not in ids, self.counted)]
        before += [self.baseline.last_day] if self.baseline else []
        if (last := max((number for number in before if number <= self.today), default=None)) is None:
            return []
        taken = {_number(game) for game in self.begun if game.id not in ids or game.aside}
        while last + 1 in taken:
            last += 1
        end = min([number for number in taken if number > last] + [self.today + (self.today in map(_number, games))])
        gap, span = range(last + 1, end), _number(games[-1]) - first + 1
        if first <= last and span > len(gap):
            return []  # old games that came from another computer
        shifts = [gap.start - first, *([gap.stop - span - first] if span < len(gap) else [])]
        ways = [[Stray(one, day) for one in games if (day := _number(one) + shift) in gap] for shift in shifts if shift]
        best = max(ways, key=self._streaks_after, default=[])
        # What is no game of the future or the past moves only if that mends the streak.
        is_current = last < first <= self.today
        return [] if is_current and self._streaks_after(best)[1] <= self._streaks_after([])[1] else best

    def _streaks_after(self, strays: Sequence[Stray]) -> tuple[int, int]:
        ids = {one.game.id for one in strays}
        games = [*(game for game in self.counted if game.id not in ids), *map(_moved, strays)]
        streaks = streaks_of((game for game in games if _number(game) <= self.today), self.now, self.baseline)
        return streaks.longest, streaks.current

    def moving(self, wrong: int, right: int) -> list[Stray]:
        """Return the run of games from one day on, as the player wants it."""
        if not (games := self.run_through(wrong)) or wrong == right:
            raise Refusal("not_applicable", "No game that was played on {day} can be recounted", day=day_of(wrong))
        taken = set(map(_number, self.begun)) - {_number(game) for game in games if not game.aside}
        strays = [Stray(game, _number(game) + right - wrong) for game in games]
        strays = list(takewhile(lambda one: 0 <= one.missed <= self.today and one.missed not in taken, strays))
        left = set(map(_number, games[len(strays) :]))
        if not strays or any(one.missed in left for one in strays):
            raise Refusal("not_applicable", "From {day} on there is no room for those games", day=day_of(right))
        return strays


def _is_yet_to_come(game: Game, now: datetime) -> bool:
    return game.moved is not None and game.moved > now + timedelta(hours=1)


def _moved(stray: Stray) -> Game:
    game, missed = stray.game, stray.missed
    assert game.begun
    assert game.moved
    shift = timedelta(days=missed - _number(game))
    return game._replace(
        id=daily_id(game.puzzle.variant, game.puzzle.lang, missed),
        puzzle=game.puzzle._replace(number=missed),
        begun=game.begun + shift,
        moved=max(game.begun, game.moved) + shift,
        recounted=game.mark,
        aside=(),
    )


def emptied(desk: Desk, game: Game) -> Game:
    """Return a game's day without it, to be played when it comes."""
    variant, language = desk.variant_and_language(Choice(game.puzzle.variant.name, game.puzzle.lang))
    cancelled = tuple(sorted({*game.cancelled, game.mark}))
    return Game(game.id, puzzles.daily(variant, language, _number(game)), amended=game.amended, cancelled=cancelled)


def stray(desk: Desk, variant: Variant, lang: str) -> Stray | None:
    """Return the first game that is plainly from a wrong clock, once the day that was missed for it is over."""
    latest = filter(_can_move, desk.history.latest_dailies(variant, lang, _LOOK_BACK, verify=False))
    stored = filter(_can_move, desk.history.dailies_last_stored(variant, lang, _LOOK_BACK))
    is_ahead = any(_number(game) > desk.today or _is_yet_to_come(game, desk.now()) for game in latest)
    if not is_ahead and not any(_number(one) >= _number(then) + _SOME_WEEKS for one, then in pairwise(stored)):
        return None  # the quick look that mostly ends it
    strays = _Calendar(desk, variant, lang).strays(is_asked=False)
    return strays[0]._replace(more=len(strays) - 1) if strays else None


def recount(
    desk: Desk, variant: Variant, language: Language, days: tuple[int, int] | None = None, is_asked: bool = True
) -> Phrase:
    """Count the games of a wrong clock for the days that were missed. `days` are what it first said, and the truth."""
    desk.copies.merge()
    calendar = _Calendar(desk, variant, language.code)
    if not (strays := calendar.moving(*days) if days else calendar.strays(False) or calendar.strays(is_asked)):
        raise Refusal("not_applicable", "No game from a wrong clock is waiting to be counted for a missed day")

    def keep(saved: Game | None, game: Game) -> Game:
        """A day keeps its own memory of what has left it."""
        if game.recounted is None:
            return joined(saved or game, game)
        if saved and saved.begun:
            raise Refusal("moved_on", "This game has moved on in another window")
        return game._replace(amended=(saved and saved.amended) or None, cancelled=saved.cancelled if saved else ())

    desk.history.merge([*(emptied(desk, one.game) for one in strays), *map(_moved, strays)], keep)
    _move_races(desk, {one.game.id: _moved(one).id for one in strays})
    desk.history.back_up()
    facts = {"day": day_of(strays[0].missed), "n": desk.record.streak(variant, language.code)}
    if strays[1:]:
        return Phrase(
            "Those games now count for {day} to {last}. Your streak is {n:,}.", last=day_of(strays[-1].missed), **facts
        )
    return Phrase("That game now counts for {day}. Your streak is {n:,}.", **facts)


def _move_races(desk: Desk, new_ids: dict[str, str]) -> None:
    from ...storage import races

    races.change(desk.history, lambda known: known.also_against(new_ids))
