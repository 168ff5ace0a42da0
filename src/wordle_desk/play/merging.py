"""Merge another computer's export, by rules that both computers apply alike."""

import json
from collections import Counter
from functools import partial

from ..core.game import DAILY, Game
from ..core.share import heading, result
from ..core.stats import Baseline, statistics
from ..core.text import Refusal, counted
from ..core.variants import WORDLE
from ..league.model import League
from ..storage import own_lists, settings, wordlists
from ..storage.export import Export
from ..storage.leagues import Leagues
from ..storage.records import Record, baseline_record, game_record
from .desk import Desk
from .leagues import LeagueDesk

RULE = "a game played on its day beats an archive game, a finished one an unfinished one, and then the first begun"


def preferred(one: Game, other: Game) -> Game:
    """Return which of two records of a puzzle stands. Both computers decide alike."""

    def precedence(game: Game) -> tuple[object, ...]:
        begun = game.begun.timestamp() if game.begun else 0
        claims = (
            not game.begun,
            game.category != DAILY,
            not game.over,
            begun,
            -len(game.guesses),
            -len(game.hints),
        )
        return *claims, json.dumps(game_record(game))

    for earlier, later in ((one, other), (other, one)):
        if _continues(later, earlier):
            return later
    return min(one, other, key=precedence)


def _continues(later: Game, earlier: Game) -> bool:
    """Return whether it is the same sitting, carried on after an earlier export."""
    made = len(earlier.guesses)
    return (
        not earlier.over and earlier.begun == later.begun and later.guesses[:made] == earlier.guesses != later.guesses
    )


def merge(desk: Desk, theirs: Export) -> list[str]:
    """Return what happened, in words."""
    Leagues(desk.tell).names()  # a file from a newer release is refused before anything changes
    report = _merge_games(desk, theirs.games) + _merge_baseline(desk, theirs.baseline)
    report += _merge_lists(theirs) + _merge_leagues(desk, theirs) + _merge_settings(desk, theirs.settings)
    return report or ["Everything in it is already here: nothing changed."]


def _merge_games(desk: Desk, theirs: list[Game]) -> list[str]:
    report: list[str] = []
    counts: Counter[str] = Counter()

    def keep(ours: Game | None, game: Game) -> Game:
        kept = preferred(ours, game) if ours else game
        counts["added" if ours is None else "updated"] += kept != ours
        rivals = ours and ours.guesses and game.guesses and ours.guesses != game.guesses
        if ours and rivals and not _continues(ours, game) and not _continues(game, ours):
            whose = "this computer's" if kept is ours else "the imported"
            score = result(kept) if kept.over else "unfinished game"
            report.append(f"{heading(game.puzzle)} was played on both: kept {whose} {score}.")
        return kept

    saved = {game.id: game for game in desk.history.all_games()}
    if any(game.id in saved and preferred(saved[game.id], game) != saved[game.id] for game in theirs):
        desk.history.back_up()  # a game that gives way is still in this copy
    desk.history.merge(theirs, keep)
    if counts.total():
        desk.history.back_up()
    totals = [f"{counted(count, 'game')} {what}." for what, count in counts.items() if count]
    return totals + report + [f"The rule: {RULE}."] * bool(report)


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
    return [f"Took the web game's figures: {counted(theirs.played, 'game')}, streak {theirs.current_streak:,}."]


def _merge_lists(theirs: Export) -> list[str]:
    report = []
    for own in theirs.lists:
        if own.name not in wordlists.own_codes():
            own_lists.save(own)
            report.append(f"Added the list {own.name}.")
        elif own_lists.saved(own.name) != own:
            report.append(f"The list {own.name} differs: kept this computer's.")
    return report


def _merge_leagues(desk: Desk, theirs: Export) -> list[str]:
    report = []
    for league in theirs.leagues:
        ours = LeagueDesk(desk, league.name)
        before = ours.store.league(ours.name)
        after = ours.change(partial(_merged_league, theirs=league))
        if after != before:
            report.append(f"League {ours.name}: {counted(len(after.results) - len(before.results), 'new result')}.")
    return report


def _merged_league(ours: League, theirs: League) -> League:
    if ours == League(ours.name):
        return theirs._replace(name=ours.name)
    return ours._replace(me=ours.me or theirs.me, names={**theirs.names, **ours.names}).with_results(theirs.results)


def _merge_settings(desk: Desk, theirs: Record) -> list[str]:
    """Take the settings that this computer has not chosen for itself."""
    ours, report = settings.chosen(lambda _: None), []
    for key, value in theirs.items():
        if key not in ours:
            try:
                desk.configure(key, value)
                report.append(f"Took the setting {key}.")
            except Refusal as refusal:
                report.append(f"Left out a setting: {refusal}.")
    return report
