"""From a player's dailies to the message that carries them."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from ..core.game import DAILY, WEB, WON, Game, daily_id
from ..core.schedule import number_on
from ..core.text import Phrase, Refusal, Translator
from ..core.variants import WORDLE
from ..daily.player import Player
from ..daily.streak.stats import is_covered
from ..page.links import dailies
from . import code
from .code import ASSUMED_OURS, LOSS, SURELY_OURS, WEBS, Calendar, Day, Figures, Transfer, Worded

FITS_A_CHAT = 2000  # characters
TOO_LONG_FOR_A_CHAT = Phrase("It has {n:,} characters, which some chats cut short. If yours does, send it as a file.")
TOO_LONG_FOR_A_QR_CODE = Phrase("It is too long for a QR code.")
_WITH_WORDS = 3  # of the latest days


class Message(NamedTuple):
    code: str
    link: str | None
    text: str


def message(player: Player, say: Translator) -> Message:
    written, page = code.write(of(player)), player.settings.page
    link = f"{page}#{written}" if page else None
    if link:
        how = say("My daily games. To add them, open the link, or paste this message into wordle-desk:")
    else:
        how = say("My daily games. To add them, paste this message into wordle-desk or its phone page:")
    return Message(written, link, f"{how}\n{link or written}")


def of(player: Player) -> Transfer:
    """It has every game that the phone page can play, but for any that a wrong clock has put in the future."""
    player.history.catch_up()
    calendars, today = [], player.clock.today
    for language in player.languages.all(WORDLE.script):
        for variant in dailies(language):
            games = player.record.games(variant, language.code)
            counting = (game for game in games if game.begun and game.category == DAILY and _number(game) <= today + 1)
            if (calendar := _calendar(variant.name, language.code, sorted(counting, key=_number), player.clock.now()))[
                2:4
            ] != (
                [],
                [],
            ):
                calendars.append(calendar)
    figures = _figures(player, next((one.days for one in calendars if one[:2] == (WORDLE.name, WORDLE.lang)), ()))
    if not calendars and not figures:
        raise Refusal("not_applicable", "You have no daily games to move yet")
    return Transfer(player.settings.name, figures, calendars)


def _number(game: Game) -> int:
    return game.puzzle.number or 0


def _word(game: Game) -> str:
    is_in_doubt = game.puzzle.is_the_webs_game and not game.surely_had_our_word
    return WEBS if game.puzzle.word == WEB else ASSUMED_OURS if is_in_doubt else SURELY_OURS


def _calendar(name: str, lang: str, games: Sequence[Game], now: datetime) -> Calendar:
    today = number_on(now)
    finished = [game for game in games if game.over]
    days = [Day(_number(game), game.scores[0] or LOSS, game.mode, _word(game)) for game in finished]
    latest = [*finished[-_WITH_WORDS:], *(game for game in games if not game.over and _number(game) >= today - 1)]
    worded = [
        Worded(_number(game), game.puzzle.answers[0], list(game.guesses), code.style_of(game.mode, _word(game)))
        for game in latest
        if game.guesses
    ]
    times = {today: now} | {_number(game): game.begun or now for game in games if game.over or game in latest}
    minutes = {number: times[number].utcoffset() or timedelta() for number in sorted(times)}
    flights = (pair for pair in pairwise(minutes) if minutes[pair[1]] - minutes[pair[0]] > timedelta(hours=12))
    offsets = {number: minutes[number] // timedelta(minutes=1) for pair in flights for number in pair}
    return Calendar(name, lang, days, worded, list(offsets.items()))


def _figures(player: Player, days: Sequence[Day]) -> Figures | None:
    """Return the statistics that the transfer's days don't cover, so that both sides end up with the same.

    The receiver adds each day on top of them, unless it may be the web game's and is no later than their last day.
    """
    if not (figures := player.record.figures()):
        return None
    last, is_dated = figures.last_day, figures.last_won is not None
    game = player.history.game(daily_id(WORDLE, WORDLE.lang, last))
    if not is_dated and game and game.moved and game.over and game.category == DAILY:
        # Only this side knows the hour at which they were brought, and so whether that day's game came after them.
        was_before = is_covered(game, figures) or (game.status != WON and game.moved < figures.imported)
        last, is_dated = last if was_before else last - 1, True
    stats = player.record.stats(WORDLE, WORDLE.lang)
    on_top = Counter(day.score for day in days if day.word == SURELY_OURS or day.number > last)
    wins = [stats.distribution[score] - on_top[score] for score in range(1, LOSS)]
    played, won = stats.played - on_top.total(), stats.won - on_top.total() + on_top[LOSS]
    return Figures(played, won, figures.current_streak, figures.max_streak, wins, last, is_dated)
