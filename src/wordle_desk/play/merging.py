"""Merge another computer's export, by rules that both computers apply alike."""

import json
from collections import Counter
from functools import partial

from ..core.game import DAILY, Game
from ..core.share import heading, result
from ..core.stats import Baseline, statistics
from ..core.text import Phrase, Refusal
from ..core.variants import WORDLE
from ..league.model import League
from ..storage import own_lists, settings, wordlists
from ..storage.export import Export
from ..storage.leagues import Leagues
from ..storage.records import Record, baseline_record, game_record
from .desk import Desk
from .leagues import LeagueDesk

RULE = (
    "a game played on its day beats an archive game, a finished one an unfinished one, one played here a logged one, "
    "and then the first begun"
)


def preferred(one: Game, other: Game) -> Game:
    """Return which of two records of a puzzle stands. Both computers decide alike."""

    def precedence(game: Game) -> tuple[object, ...]:
        begun = game.begun.timestamp() if game.begun else 0
        claims = (
            not game.begun,
            game.category != DAILY,
            not game.over,
            game.logged,
            begun,
            -len(game.guesses),
            -len(game.hints),
        )
        return *claims, json.dumps(game_record(game))

    for earlier, later in ((one, other), (other, one)):
        if _amends(later, earlier):
            return later
    is_later_state = (later for earlier, later in ((one, other), (other, one)) if _continues(later, earlier))
    kept = next(is_later_state, None) or min(one, other, key=precedence)
    # A game played here remembers the removal of a logged one, which a third export may still hold.
    removals = [game.amended for game in (one, other) if game.amended and not game.logged]
    return kept._replace(amended=max(removals)) if removals and not kept.logged else kept


def _amends(later: Game, earlier: Game) -> bool:
    """Return whether a logged game has since been corrected or removed."""
    return earlier.logged and bool(later.amended and earlier.amended and later.amended > earlier.amended)


def _continues(later: Game, earlier: Game) -> bool:
    """Return whether it is the same sitting, carried on after an earlier export."""
    made = len(earlier.guesses)
    return (
        not earlier.over and earlier.begun == later.begun and later.guesses[:made] == earlier.guesses != later.guesses
    )


def merge(desk: Desk, theirs: Export) -> list[str]:
    """Return what happened, as phrases."""
    Leagues(desk.tell, desk.home).names()  # a file from a newer release is refused before anything changes
    report = _merge_games(desk, theirs.games) + _merge_baseline(desk, theirs.baseline)
    report += _merge_lists(desk, theirs) + _merge_leagues(desk, theirs) + _merge_settings(desk, theirs.settings)
    return report or [Phrase("Everything in it is already here: nothing changed.")]


def _were_rivals(one: Game, other: Game) -> bool:
    """Return whether the puzzle was played twice, so that one of the games is dropped."""
    if not one.guesses or not other.guesses or one.guesses == other.guesses:
        return False
    return not any(follows(a, b) for follows in (_continues, _amends) for a, b in ((one, other), (other, one)))


def _conflict(kept: Game, is_ours: bool) -> Phrase:
    return Phrase(
        "{puzzle} was played on both: kept {whose} {score}.",
        puzzle=heading(kept.puzzle),
        whose=Phrase("this computer's") if is_ours else Phrase("the imported"),
        score=result(kept) if kept.over else Phrase("unfinished game"),
    )


def _amendment(ours: Game, theirs: Game) -> Phrase | None:
    """Return what to say if one side corrected or removed what the other had logged."""
    puzzle = heading(ours.puzzle)
    if _amends(theirs, ours) and not theirs.logged:
        return Phrase("{puzzle}: the logged game was removed on the other computer, and now here.", puzzle=puzzle)
    if _amends(theirs, ours):
        return Phrase("{puzzle}: took the later correction, {score}.", puzzle=puzzle, score=result(theirs))
    if _amends(ours, theirs):
        return Phrase(
            "{puzzle}: the imported game has since been corrected or removed here, which stands.", puzzle=puzzle
        )
    return None


def _merge_games(desk: Desk, theirs: list[Game]) -> list[str]:
    conflicts: list[str] = []
    amendments: list[str] = []
    counts: Counter[str] = Counter()

    def keep(ours: Game | None, game: Game) -> Game:
        kept = preferred(ours, game) if ours else game
        if kept != ours:
            counts[Phrase("updated") if ours else Phrase("added")] += 1
        if ours and _were_rivals(ours, game):
            conflicts.append(_conflict(kept, kept.guesses == ours.guesses))
        if ours and (amendment := _amendment(ours, game)):
            amendments.append(amendment)
        return kept

    saved = {game.id: game for game in desk.history.all_games()}
    if any(game.id in saved and preferred(saved[game.id], game) != saved[game.id] for game in theirs):
        desk.history.back_up()  # a game that gives way is still in this copy
    desk.history.merge(theirs, keep)
    if counts.total():
        desk.history.back_up()
    totals = [Phrase("{n:,} {n:game|games} {what}.", n=count, what=what) for what, count in counts.items()]
    return [*totals, *amendments, *conflicts, *([Phrase("The rule: {rule}.", rule=RULE)] if conflicts else [])]


def _merge_baseline(desk: Desk, theirs: Baseline | None) -> list[str]:
    ours, games = desk.history.baseline(), desk.history.games(WORDLE, WORDLE.lang, DAILY)

    def merit(baseline: Baseline) -> tuple[object, ...]:
        streaks = statistics(games, DAILY, WORDLE.tries, desk.now(), baseline).streaks
        return (
            baseline.played,
            streaks.current,
            streaks.longest,
            baseline.imported,
            json.dumps(baseline_record(baseline)),
        )

    if not theirs or (ours and merit(ours) >= merit(theirs)):
        return []
    desk.history.set_baseline(theirs)
    desk.history.back_up()
    return [
        Phrase(
            "Took the web game's figures: {n:,} {n:game|games}, streak {streak:,}.",
            n=theirs.played,
            streak=theirs.current_streak,
        )
    ]


def _merge_lists(desk: Desk, theirs: Export) -> list[str]:
    report: list[str] = []
    for own in theirs.lists:
        if own.name not in wordlists.own_codes(desk.home):
            own_lists.save(own, desk.home)
            report.append(Phrase("Added the list {name}.", name=own.name))
        elif own_lists.saved(own.name, desk.home) != own:
            report.append(Phrase("The list {name} differs: kept this computer's.", name=own.name))
    return report


def _merge_leagues(desk: Desk, theirs: Export) -> list[str]:
    report: list[str] = []
    for league in theirs.leagues:
        ours = LeagueDesk(desk, league.name)
        before = ours.store.league(ours.name)
        after = ours.change(partial(_merged_league, theirs=league))
        if after != before:
            new = len(after.results) - len(before.results)
            report.append(Phrase("League {name}: {n:,} new {n:result|results}.", name=ours.name, n=new))
    return report


def _merged_league(ours: League, theirs: League) -> League:
    if ours == League(ours.name):
        return theirs._replace(name=ours.name)
    return ours._replace(me=ours.me or theirs.me, names={**theirs.names, **ours.names}).with_results(theirs.results)


def _merge_settings(desk: Desk, theirs: Record) -> list[str]:
    """Take the settings that this computer has not chosen for itself."""
    ours = settings.chosen(lambda _: None, desk.home)
    report: list[str] = []
    for key, value in theirs.items():
        if key not in ours:
            try:
                desk.configure(key, value)
                report.append(Phrase("Took the setting {key}.", key=key))
            except Refusal as refusal:
                report.append(Phrase("Left out a setting: {reason}.", reason=refusal.phrase))
    return report
