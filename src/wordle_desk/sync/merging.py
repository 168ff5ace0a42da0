"""Merge another computer's games, lists, leagues and settings, and report every difference."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from ..core.game import Game
from ..core.share import heading, result
from ..core.text import Phrase, Refusal
from ..core.variants import WORDLE
from ..daily.baseline import Baseline
from ..daily.precedence import amends, are_rivals, counted_again, joined, preferred
from ..daily.records import Record
from ..daily.streak.stats import streaks_of
from ..daily.wrong_clock.mending import emptied
from ..store import settings
from .belongings import Belongings
from .export import Export
from .leagues import merge_leagues
from .races import merge_races
from .report import Report

RULE = Phrase(
    "a game played on its day beats an archive game, a finished one an unfinished one, one played here a logged one, "
    "and then the first begun"
)


def merge(mine: Belongings, theirs: Export) -> list[str]:
    """Return what happened, as phrases."""
    report = merged(mine, theirs)
    if not report.lines:
        return [Phrase("Everything in it is already here: nothing changed.")]
    return report.lines + ([] if report.has_changes else [Phrase("This computer’s side stood: nothing changed.")])


def merged(mine: Belongings, theirs: Export, report: Report | None = None) -> Report:
    report = report or Report()
    if theirs.leagues:
        mine.leagues().names()  # a file from a newer release is refused before anything changes
    _merge_games(mine, theirs.games, report)
    _merge_baseline(mine, theirs.baseline, report)
    merge_races(mine, theirs.races, report)
    _merge_lists(mine, theirs, report)
    merge_leagues(mine, theirs.leagues, report)
    _merge_settings(mine, theirs.settings, report)
    return report


def _conflict(kept: Game, is_ours: bool) -> Phrase:
    return Phrase(
        "{puzzle} was played on both: kept {whose} {score}.",
        puzzle=heading(kept.puzzle),
        whose=Phrase("this computer's") if is_ours else Phrase("the imported"),
        score=result(kept) if kept.over else Phrase("unfinished game"),
    )


def _report_amendment(ours: Game, theirs: Game, report: Report) -> None:
    """Say if one side corrected or removed what the other had logged, or moved a game to another day."""
    puzzle = heading(ours.puzzle)
    if amends(theirs, ours) and not ours.logged:
        report.took(Phrase("{puzzle}: that game was counted for another day on the other computer.", puzzle=puzzle))
    elif amends(theirs, ours) and not theirs.logged:
        report.took(Phrase("{puzzle}: the logged game was removed on the other computer, and now here.", puzzle=puzzle))
    elif amends(theirs, ours):
        report.took(Phrase("{puzzle}: took the later correction, {score}.", puzzle=puzzle, score=result(theirs)))
    elif amends(ours, theirs):
        report.kept(
            Phrase("{puzzle}: the imported game has since been corrected or removed here, which stands.", puzzle=puzzle)
        )


def _gives_way(ours: Game, theirs: Game) -> bool:
    return joined(ours, theirs)._replace(amended=ours.amended, cancelled=ours.cancelled, aside=ours.aside) != ours


def _merge_games(mine: Belongings, theirs: Sequence[Game], report: Report) -> None:
    met: dict[str, tuple[Game | None, Game]] = {}  # by id, so that a transaction that is tried again counts once

    def keep(ours: Game | None, game: Game) -> Game:
        if ours != game:
            met[game.id] = ours, game
        return joined(ours, game) if ours else game

    if not theirs:
        return
    saved = mine.player.history.games_by_id(game.id for game in theirs)
    if any(game.id in saved and _gives_way(saved[game.id], game) for game in theirs):
        mine.player.history.back_up()  # a game that gives way is still in this copy
    mine.player.history.merge(theirs, keep)

    counts = Counter(bool(ours) for ours, game in met.values() if not ours or _gives_way(ours, game))
    if counts[False]:
        report.took(Phrase("{n:,} {n:game|games} added.", n=counts[False]))
    if counts[True]:
        report.took(Phrase("{n:,} {n:game|games} updated.", n=counts[True]))
    if any(game.recounted is not None for _, game in met.values()):
        _count_each_game_once(mine, report)
    if any(not ours or joined(ours, game) != ours for ours, game in met.values()):
        mine.player.history.back_up()
    pairs = [(ours, game) for ours, game in met.values() if ours]
    for ours, game in pairs:
        _report_amendment(ours, game, report)
    _report_rivals([(ours, game) for ours, game in pairs if are_rivals(ours, game)], report)


def _report_rivals(pairs: Sequence[tuple[Game, Game]], report: Report) -> None:
    is_by_the_rule = False
    for ours, theirs in pairs:
        kept = preferred(ours, theirs)
        if kept.recounted is None and (ours.recounted, theirs.recounted) != (None, None):
            report.lines.append(
                Phrase(
                    "{puzzle}: a recounted game is left out, since that day has a game of its own.",
                    puzzle=heading(kept.puzzle),
                )
            )
        else:
            is_ours = (kept.guesses, kept.posted, kept.grid) == (ours.guesses, ours.posted, ours.grid)
            report.lines.append(_conflict(kept, is_ours))
            is_by_the_rule = True
    if is_by_the_rule:
        report.lines.append(Phrase("The rule: {rule}.", rule=RULE))


def _count_each_game_once(mine: Belongings, report: Report) -> None:
    """Two computers may have recounted one game for different days. The earlier day keeps it."""
    for game in counted_again(mine.player.history.all_games()):
        mine.player.history.merge([emptied(mine.player, game)], lambda saved, empty: joined(saved or empty, empty))
        report.took(
            Phrase(
                "{puzzle}: that game was counted for another day on the other computer.", puzzle=heading(game.puzzle)
            )
        )


def takes_figures(mine: Belongings, theirs: Baseline) -> bool:
    """Return whether a merge would put these figures from the web game in place of ours."""
    ours, dailies = mine.player.history.baseline(), mine.player.record.games(WORDLE, WORDLE.lang)
    return not ours or preferred_figures(ours, theirs, dailies, mine.player.clock.now()) != ours


def _merge_baseline(mine: Belongings, theirs: Baseline | None, report: Report) -> None:
    def described(figures: Baseline) -> Phrase:
        return Phrase("{n:,} {n:game|games}, streak {streak:,}", n=figures.played, streak=figures.current_streak)

    if not theirs or (ours := mine.player.history.baseline()) == theirs:
        return
    if ours and not takes_figures(mine, theirs):
        report.kept(
            Phrase(
                "The web game's figures differ: kept this computer's ({ours}), not the imported ({theirs}).",
                ours=described(ours),
                theirs=described(theirs),
            )
        )
        return
    mine.player.history.set_baseline(theirs)
    mine.player.history.back_up()
    report.took(Phrase("Took the web game's figures: {figures}.", figures=described(theirs)))


def _merge_lists(mine: Belongings, theirs: Export, report: Report) -> None:
    for own in theirs.lists:
        if own.name not in mine.lists.codes():
            mine.lists.save(own)
            report.took(Phrase("Added the list {name}.", name=own.name))
        elif mine.lists.saved(own.name) != own:
            report.kept(Phrase("The list {name} differs: kept this computer's.", name=own.name))


def _merge_settings(mine: Belongings, theirs: Record, report: Report) -> None:
    """Take the settings that this computer has not chosen for itself."""
    ours = mine.player.preferences.chosen()
    for key, value in theirs.items():
        try:
            if (name := settings.known_key(key)) not in ours:
                mine.player.preferences.change(name, value)
                report.took(Phrase("Took the setting {key}.", key=name))
            elif mine.player.preferences.checked(name, value) != ours[name]:
                report.kept(
                    Phrase(
                        "The setting {key} differs: kept this computer's {ours}, not {theirs}.",
                        key=name,
                        ours=settings.shown(ours[name]),
                        theirs=settings.shown(value),
                    )
                )
        except Refusal as refusal:
            report.kept(Phrase("Left out a setting: {reason}.", reason=refusal.phrase))


def preferred_figures(one: Baseline, other: Baseline, dailies: Sequence[Game], now: datetime) -> Baseline:
    """Return the correction, if one replaced the other; else those with more games, then the longer streak."""

    def merit(figures: Baseline) -> tuple[object, ...]:
        streaks, is_correction = streaks_of(dailies, now, figures), bool({one.mark, other.mark} & set(figures.replaces))
        return is_correction, figures.played, streaks.current, streaks.longest, figures.imported, figures.mark

    return max(one, other, key=merit)
