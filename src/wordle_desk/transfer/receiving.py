"""Add the games of a transfer. It only adds: a finished game is never replaced, and all of it can be undone."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta, timezone

from ..core.game import OWN, WEB, Game, Puzzle, daily_id
from ..core.names import one_line
from ..core.schedule import day_of, number_on
from ..core.share import heading, result, title
from ..core.text import Phrase, Refusal
from ..core.variants import VARIANTS, WORDLE
from ..daily import puzzles
from ..daily.baseline import Baseline
from ..daily.logged import grids
from ..daily.player import Player
from ..daily.puzzles import Choice
from ..daily.streak.stats import streaks_of
from ..daily.versions import are_alike, has_the_guesses_of
from ..page.links import GAMES
from . import code
from .code import LOSS, SURELY_OURS, WEBS, Calendar, Figures

_MOST_NAMED = 5


@dataclass
class Arrival:
    """What a transfer holds, and what adding it would do. Neither names an answer."""

    holds: list[Phrase]
    days: list[tuple[Game, Game]] = field(default_factory=list)  # each as it is here, and as it would be
    figures: Baseline | None = None
    remarks: list[Phrase] = field(default_factory=list)

    @property
    def adds_something(self) -> bool:
        return bool(self.days or self.figures)


def look_at(player: Player, message: str) -> Arrival:
    transfer, now = code.read(message), player.clock.now()
    name = one_line(transfer.name)
    arrival = Arrival(
        [Phrase("The games of {name}.", name=name) if name else Phrase("Daily games from another device.")]
    )
    figures = _baseline(transfer.figures, now) if transfer.figures else None
    player.history.catch_up()
    differing, given_up = list[str](), list[str]()
    for calendar in transfer.calendars:
        try:
            games, unplayed = _games(player, calendar)
        except Refusal as refusal:
            if refusal.code == "bad_code":
                raise
            arrival.remarks.append(Phrase("Left out: {what}.", what=f"{calendar.game} {calendar.lang}"))
            continue
        variant, is_english = VARIANTS[calendar.game], calendar[:2] == (WORDLE.name, WORDLE.lang)
        facts = {"n": len(games), "streak": streaks_of(games, now, figures if is_english else None).current}
        arrival.holds.append(
            Phrase(
                "{game}: {n:,} {n:day|days}, and a streak of {streak:,}.", game=title(variant, calendar.lang), **facts
            )
        )
        saved = player.history.games_by_id(game.id for game in games)
        for game in games:
            before = saved.get(game.id) or Game(game.id, unplayed(game.puzzle.number or 0))
            if (game.puzzle.number or 0) > player.clock.today + 1:
                arrival.remarks.append(Phrase("Left out: {what}.", what=heading(game.puzzle)))
            elif _adds_to(before, game):
                arrival.days.append((before, game))
                if not has_the_guesses_of(game, before):
                    given_up.append(heading(game.puzzle))
            elif not before.over and not has_the_guesses_of(before, game):
                differing.append(heading(game.puzzle))
            elif before.over and game.over and (before.scores, before.category) != (game.scores, game.category):
                differing.append(f"{heading(game.puzzle)} {result(before)}")
    if differing:
        arrival.remarks.append(
            Phrase("These were played differently here, and stay as they are: {days}.", days=_named(differing))
        )
    if given_up:
        arrival.remarks.append(
            Phrase("The finished game takes the place of your unfinished one: {days}.", days=_named(given_up))
        )
    if figures:
        arrival.holds.append(Phrase("From the web game: {figures}.", figures=figures.described))
        arrival.figures = None if player.record.figures() else figures
    del arrival.remarks[_MOST_NAMED:-2]
    return arrival


def _named(days: list[str]) -> str:
    return ", ".join(days[:_MOST_NAMED]) + " …" * bool(days[_MOST_NAMED:])


def _adds_to(before: Game, game: Game) -> bool:
    if not before.over:
        return game.over or (has_the_guesses_of(game, before) and before.guesses != game.guesses)
    return before.is_wordless and game.over and not game.is_wordless and are_alike(before, game)


def _games(player: Player, calendar: Calendar) -> tuple[list[Game], Callable[[int], Puzzle]]:
    """Return the games, and what gives the puzzle of a day that is not played here."""
    variant, language = player.variant_and_language(Choice(calendar.game, calendar.lang))
    if variant not in GAMES:
        raise code.damaged()
    unplayed, now, offsets = puzzles.calendar(variant, language), player.clock.now(), dict(calendar.offsets)

    def game(number: int, answer: str, mode: str, word: str) -> Game:
        puzzle = Puzzle(
            variant, language.code, (answer,), variant.tries, number=number, word=WEB if word == WEBS else OWN
        )
        zone = timezone(timedelta(minutes=offsets[number])) if number in offsets else now.tzinfo
        played = datetime.combine(day_of(number), now.time() if number == number_on(now) else time(23, 59, 59), zone)
        if not puzzle.is_sound():
            raise code.damaged()
        return Game(daily_id(variant, language.code, number), puzzle, mode, begun=played, moved=played, logged=True)

    games = {}
    for day in calendar.days:
        made = game(day.number, "?" * language.length, day.mode, day.word)
        is_sure = day.word == SURELY_OURS and made.puzzle.is_the_webs_game
        games[day.number] = made._replace(posted=day.score % LOSS, said_own=is_sure)
    for one in calendar.worded:
        made = game(one.number, one.answer, *one.mode_and_word)._replace(guesses=tuple(one.guesses))
        scored = games.get(one.number)
        is_whole = all(map(made.puzzle.fits, one.guesses)) and one.answer not in one.guesses[:-1]
        if not is_whole or made.over != bool(scored) or (scored and scored.scores != made.scores):
            raise code.damaged()
        games[one.number] = made._replace(logged=made.over)
    return list(games.values()), unplayed


def _baseline(figures: Figures, now: datetime) -> Baseline:
    """Return a transfer's figures, dated no later than tomorrow by this clock, as from another time zone."""
    last = min(figures.last_day, number_on(now) + 1)
    when = now if last == number_on(now) else datetime.combine(day_of(last), time(23, 59, 59), now.tzinfo)
    counts = figures.played, figures.won, figures.current_streak, figures.max_streak, tuple(figures.distribution)
    found = Baseline(*counts, last if figures.is_dated else None, when)
    try:
        found.check()
    except Refusal:
        raise code.damaged() from None
    return found


def add(player: Player, arrival: Arrival) -> Arrival:
    """Return what was added, which is less if another window has played meanwhile."""
    with player.history.store.alone(is_writing=True):
        done = grids.carry_out(player, grids.Plan(arrival.days)).days
        if arrival.figures:
            player.history.set_baseline(arrival.figures)
    return Arrival(arrival.holds, done, arrival.figures, arrival.remarks)


def undo(player: Player, done: Arrival) -> int:
    if done.figures and done.figures == player.record.figures():
        player.history.set_baseline(None)
    return grids.undo(player, grids.Plan(done.days))


def outcome(player: Player, done: Arrival) -> list[Phrase]:
    if not done.adds_something:
        return (
            [*done.remarks, Phrase("Nothing was added.")]
            if done.remarks
            else [Phrase("Everything in it is already here: nothing changed.")]
        )
    puzzle = done.days[0][1].puzzle if done.days else None
    streak = player.record.streak(*(puzzle[:2] if puzzle else (WORDLE, WORDLE.lang)))
    added = Phrase("{n:,} {n:game|games} added.", n=len(done.days))
    return [added, Phrase("Your streak is {n:,}.", n=streak), *done.remarks]
