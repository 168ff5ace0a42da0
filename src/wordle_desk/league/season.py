"""One game's results in a league, with the user's own dailies among them, and its table for any period."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from ..core.game import DAILY, OWN, WON, Game
from ..core.hard_mode import NORMAL
from ..core.schedule import FIRST_DAY, LAST_NUMBER, day_of, number_on
from ..core.text import Phrase, Refusal, quoted
from ..core.text.dates import day_phrase
from ..core.variants import VARIANTS, WORDLE, Variant
from ..daily.clock import Clock
from ..daily.share_text.result import Result, ResultKey, grid_of
from ..daily.streak.record import Record
from . import conflicts, periods
from .kept import Leagues
from .model import DESK, WEB, League
from .periods import SPAN, Period
from .reach import Reach
from .report import Table
from .standings import PERIODS, standings
from .wording import period_name

ME = "You"


class Season(NamedTuple):
    """One game's results, read once, from which any period's table is drawn up."""

    clock: Clock
    whole: Table  # without rows
    latest: int  # the last puzzle that anyone posted: the user's own later dailies end nobody's streak

    def period(self, name: str) -> Period:
        if name not in PERIODS:
            raise Refusal("bad_period", "{text} is not one of {known}", text=quoted(name), known=", ".join(PERIODS))
        return periods.named(name, self.clock.today, self.whole.rules)

    def around(self, day: date, unit: str) -> Period:
        """Return the week, month or year of a date."""
        if FIRST_DAY.year <= day.year and day <= self.clock.now().date():
            found = periods.around(number_on(day), unit, self.whole.rules)
            if found.last >= 0:
                return found
        raise Refusal(
            "bad_date", "There are puzzles from {first} to today, and none on {day}", first=FIRST_DAY, day=day
        )

    def table(
        self, period: str | Period = "all", since: int | date | None = None, until: int | date | None = None
    ) -> Table:
        whole, today = self.whole, self.clock.now().date()
        span = period if isinstance(period, Period) else self.period(period)
        name = period_name(span, today)
        if since is not None or until is not None:
            span, name = _narrowed(span, since, until, today)
        latest = min(self.clock.today, self.latest)
        rows = standings(whole.results, whole.tries, latest, span.first, span.last, whole.rules, whole.closed)
        return whole._replace(period=name, rows=rows, span=span)


def _narrowed(span: Period, since: int | date | None, until: int | date | None, today: date) -> tuple[Period, Phrase]:
    """Return a span and its name, which is in dates if either end was given as one."""
    first, last = (number_on(end) if isinstance(end, date) else end for end in (since, until))
    first, last = span.first if first is None else first, span.last if last is None else min(last, span.last)
    if not isinstance(since, date) and not isinstance(until, date):
        name = Phrase("{first:,} to {last:,}", first=first, last=last)
        return Period(SPAN, first, last), Phrase("since {n:,}", n=first) if last == LAST_NUMBER else name
    if first > min(last, number_on(today) + 1):
        raise Refusal("bad_date", "That period begins after it ends, or after today")
    start = day_phrase(day_of(max(first, 0)), today)
    name = Phrase("{first} to {last}", first=start, last=day_phrase(day_of(last), today))
    return Period(SPAN, first, last), Phrase("since {day}", day=start) if last == LAST_NUMBER else name


def season_of(record: Record, league: League, game: tuple[Variant, str] | None, leagues: Sequence[str]) -> Season:
    """Return one game's results: by default English Wordle's, or the only kind that the league has."""
    exists = league != League(league.name) or league.name in leagues
    as_stored, league = league, league._replace(chosen=league.plays)  # which is worked out once
    results = list(league.standing())
    games = [(VARIANTS[name], lang) for name, lang in dict.fromkeys((one.game, one.lang) for one in results)]
    usual = (WORDLE, WORDLE.lang)
    variant, lang = game or (usual if usual in games or not games else games[0])
    results = [one for one in results if (one.game, one.lang) == (variant.name, lang)]
    my_games = _my_games(record, league, variant, lang, results) if exists else []
    mine = [_result(game, league.me or ME) for game in my_games]
    me = (league.me or ME) if mine or any(one.word and one.player == league.me for one in results) else None
    has_our_word = any(game.puzzle.word == OWN for game in my_games) or any(one.word for one in results)
    same_words = league.plays == DESK or not has_our_word
    # Nobody misses a day that only the user is known to have played, before the chat began or since it was exported.
    posted, today = {one.number for one in results}, record.clock.today
    latest = max(posted, default=LAST_NUMBER)
    left_out = [
        one._replace(player=league.shown(one.player) or "")
        for one in league.of_another_word()
        if (one.game, one.lang) == (variant.name, lang)
    ]
    # If the user never posts, all that they have played is here, and they are not waited for.
    is_a_poster = any(one.player == league.me for one in results)
    reach = Reach.of(league, league.me or ME, [*results, *left_out, *(mine if is_a_poster else ())], today)
    closed = range(min(posted, default=0), min(today, max(min(latest, reach.read_up_to or latest) + 1, reach.chat)))
    waiting = [one for one in conflicts.waiting(league) if (one.stands.game, one.stands.lang) == (variant.name, lang)]
    whole = Table(as_stored, variant, lang, "", [], results + mine, me, games, list(leagues), same_words)
    known = whole._replace(closed=closed, conflicts=waiting, reach=reach, today=today, left_out=left_out)
    return Season(record.clock, known, latest)


def _my_games(record: Record, league: League, variant: Variant, lang: str, results: list[Result]) -> list[Game]:
    """Return the user's own dailies that join the league, except those that they also posted or struck."""
    me = league.me or ME
    posted = {result.number for result in results if result.player == me}
    posted |= {key.number for key in league.corrected_results() if key == ResultKey(me, variant.name, lang, key.number)}
    return [
        game
        for game in record.history.games(variant, lang, DAILY)
        if game.over and game.category == DAILY and game.puzzle.number not in posted and _joins(game, league)
    ]


def _joins(game: Game, league: League) -> bool:
    if game.puzzle.word == OWN:
        return league.plays == DESK or league.include_mine
    return league.plays == WEB


def _result(game: Game, player: str) -> Result:
    puzzle, score = game.puzzle, game.taken if game.status == WON else None
    return Result(
        player, puzzle.variant.name, puzzle.lang, puzzle.number or 0, score, game.mode != NORMAL, grid_of(game.clues)
    )


class LeagueDay(NamedTuple):
    league: str
    results: list[Result]  # best first
    me: str  # the user's name among them


def day_of_the_league(store: Leagues, game: Game) -> LeagueDay | None:
    """Return how a league did on a finished game's day: the first with others' results, best one that it joins."""
    puzzle, days = game.puzzle, []
    for league in (store.on_one_day(name, puzzle.number or 0) for name in store.names()):
        me = league.me or ME
        results = [one for one in league.standing() if one.key_for(me) == _result(game, me).key]
        joins = _joins(game, league)
        if joins and all(one.player != me for one in results):
            results.append(_result(game, me))
        if any(one.player != me for one in results):
            results.sort(key=lambda one: (not one.score, one.score))
            days.append((joins, LeagueDay(league.name, results, me)))
    return max(days, key=lambda pair: pair[0])[1] if days else None
