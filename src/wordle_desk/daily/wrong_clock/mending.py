"""A wrong clock: a warning before it costs a streak, and the way back once it has."""

from ...core.game import Game, daily_id
from ...core.language import Language
from ...core.schedule import day_of, number_on
from ...core.text import Phrase, Refusal
from ...core.text.dates import dated
from ...core.variants import Variant
from ..player import Player
from ..session import Session
from .strays import SOME_WEEKS, Calendar, Stray, can_move, is_yet_to_come, moved

_SUSPICIOUS = 180  # days since the last game
_LOOK_BACK = 20  # games


def warning(session: Session) -> Phrase | None:
    """Return a warning, if today's game is not begun and today is long after the last game, or before it."""
    player, puzzle = session.player, session.puzzle
    if session.game.begun or puzzle.number != player.clock.today:
        return None
    baseline = player.record.baseline(puzzle.variant, puzzle.lang)
    latest = player.history.latest_dailies(puzzle.variant, puzzle.lang, _LOOK_BACK)  # as they were stored
    days = [*([baseline.last_day] if baseline else []), *(number_on(game.begun) for game in latest if game.begun)]
    last = max(days, default=player.clock.today)
    is_behind = bool(days) and days[-1] > player.clock.today + 1  # a traveller may have played tomorrow's
    if (
        is_behind
        and (found := stray(player, puzzle.variant, puzzle.lang))
        and player.clock.today - found.missed < SOME_WEEKS
    ):
        return None  # it was wrong then, and that is offered for mending
    if player.clock.today - last < _SUSPICIOUS and not is_behind:
        return None
    return Phrase(
        "This computer’s clock says {today}, but your last game was on {last}. "
        "If the clock is wrong, set it before you guess, so that your streak goes on.",
        today=dated(day_of(player.clock.today)),
        last=dated(day_of(last)),
    )


def stray(player: Player, variant: Variant, lang: str) -> Stray | None:
    """Return the first game that is plainly from a wrong clock, once the day that was missed for it is over."""
    latest = filter(can_move, player.history.latest_dailies(variant, lang, _LOOK_BACK))
    is_ahead = any(is_yet_to_come(game, player.clock.now()) for game in latest)
    was_behind = any(
        0 <= player.clock.today - day <= 2 * SOME_WEEKS for day in player.occasions.begun_behind().values()
    )
    if not is_ahead and not was_behind:
        return None  # the quick look that mostly ends it
    strays = Calendar(player, variant, lang).strays(is_asked=False)
    return strays[0]._replace(more=len(strays) - 1) if strays else None


def recount(
    player: Player, variant: Variant, language: Language, days: tuple[int, int] | None = None, is_asked: bool = True
) -> Phrase:
    """Count games from a wrong clock for the days that were missed. `days` are the clock's day and the true one."""
    player.history.catch_up()
    calendar = Calendar(player, variant, language.code)
    if not (strays := calendar.moving(*days) if days else calendar.strays(False) or calendar.strays(is_asked)):
        raise Refusal(
            "not_applicable",
            "No game from a wrong clock is waiting to be counted for a missed day. To name one: --from DATE --to DATE",
        )

    player.history.recount([(one.game, moved(one)) for one in strays])
    player.rivalry.follow(player.history, {one.game.id: moved(one).id for one in strays})
    facts = {"day": dated(day_of(strays[0].missed)), "n": player.record.streak(variant, language.code)}
    if strays[1:]:
        return Phrase(
            "Those games now count for {day} to {last}. Your streak is {n:,}.",
            last=dated(day_of(strays[-1].missed)),
            **facts,
        )
    return Phrase("That game now counts for {day}. Your streak is {n:,}.", **facts)


def tomorrows_game(session: Session) -> Game | None:
    """Return tomorrow's game, if it was played at a time that is yet to come and today's could take its place."""
    player, puzzle = session.player, session.puzzle
    game = player.history.game(daily_id(puzzle.variant, puzzle.lang, player.clock.today + 1))
    if session.game.begun or not game or not can_move(game) or not is_yet_to_come(game, player.clock.now()):
        return None
    return game
