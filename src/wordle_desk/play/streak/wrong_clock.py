"""A clock that runs ahead: a warning before it costs a streak, and the way back once it has."""

from datetime import timedelta
from typing import NamedTuple

from ...core.game import DAILY, Game, daily_id
from ...core.language import Language
from ...core.schedule import day_of, number_on
from ...core.streaks import from_a_fast_clock
from ...core.text import Phrase, Refusal
from ...core.variants import Variant
from .. import puzzles
from ..desk import Desk
from ..session import Session

_SUSPICIOUS = 180  # days since the last game
_LOOK_BACK = 20  # games


def warning(session: Session) -> Phrase | None:
    """Return a warning, if today's game is not begun and today is long after the last game."""
    desk, puzzle = session.desk, session.puzzle
    if session.game.begun or puzzle.number != desk.today:
        return None
    baseline = desk.record.baseline(puzzle.variant, puzzle.lang)
    days = [number_on(game.begun) for game in _latest(desk, puzzle.variant, puzzle.lang) if game.begun]
    last = max([*days, *([baseline.last_day] if baseline else [])], default=desk.today)
    if desk.today - last < _SUSPICIOUS:
        return None
    return Phrase(
        "This computer’s clock says {today}, but your last game was on {last}. "
        "If the clock is wrong, set it before you guess, so that your streak goes on.",
        today=day_of(desk.today),
        last=day_of(last),
    )


def _latest(desk: Desk, variant: Variant, lang: str) -> list[Game]:
    return [game for game in desk.history.latest_dailies(variant, lang, _LOOK_BACK, verify=False) if game.begun]


class Stray(NamedTuple):
    """A game that was played under a clock that ran ahead, and the day that was missed for it."""

    game: Game
    missed: int

    @property
    def offer(self) -> Phrase:
        return Phrase(
            "You played while the clock said {wrong}, and so missed {day}. That game can count for the missed day.",
            wrong=day_of(self.game.puzzle.number or 0),
            day=day_of(self.missed),
        )


def stray(desk: Desk, variant: Variant, lang: str) -> Stray | None:
    """Return the first such game, once its day is over."""
    if not _ahead(_latest(desk, variant, lang), desk.today):  # the quick look that mostly ends it
        return None
    games = [game for game in desk.history.games(variant, lang, DAILY) if game.begun]  # in the order they were begun
    ahead, played = _ahead(games, desk.today), {game.puzzle.number for game in games}
    baseline = desk.record.baseline(variant, lang)
    last = baseline.last_day if baseline and baseline.last_day <= desk.today else None
    for game in games:
        number = game.puzzle.number or 0
        if number not in ahead:
            last = max(last or 0, number) if game.category == DAILY else last
        elif last is not None and game.over and game.category == DAILY and not game.logged:
            missed = next((day for day in range(last + 1, desk.today) if day not in played), None)
            return None if missed is None else Stray(game, missed)
    return None


def _ahead(games: list[Game], today: int) -> set[int]:
    return from_a_fast_clock({game.puzzle.number or 0 for game in games}, today)


def recount(desk: Desk, variant: Variant, language: Language) -> Phrase:
    """Count the game for the missed day. Its own day is left to be played when it comes."""
    if not (found := stray(desk, variant, language.code)):
        raise Refusal("not_applicable", "No game from a wrong clock is waiting to be counted for a missed day")
    game, missed = found
    assert game.begun
    when = game.begun + timedelta(days=missed - (game.puzzle.number or 0))
    moved = game._replace(
        id=daily_id(variant, language.code, missed), puzzle=game.puzzle._replace(number=missed), begun=when, moved=when
    )
    # The empty day names the sitting that it cancels, so that no older copy brings that back.
    emptied = Game(game.id, puzzles.daily(variant, language, game.puzzle.number or 0), amended=game.begun)
    desk.history.merge([moved, emptied], lambda saved, new: new)
    desk.history.back_up()
    streak = desk.record.streak(variant, language.code)
    return Phrase("That game now counts for {day}. Your streak is {n:,}.", day=day_of(missed), n=streak)
