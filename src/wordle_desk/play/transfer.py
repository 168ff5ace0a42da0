"""Move all that a user has to another computer, and bring in the web game's figures."""

import json
from collections import Counter
from pathlib import Path

from ..core.decoding import decode, parse_json, read_limited
from ..core.game import DAILY, Game
from ..core.share import heading, result
from ..core.stats import Baseline
from ..core.text import Refusal, counted
from ..league.model import League
from ..storage import export, files, own_lists, settings, web_statistics, wordlists
from ..storage.export import Export
from ..storage.leagues import Leagues
from ..storage.records import Record, game_record
from .desk import Desk

RULE = "a game played on its day beats an archive game, a finished one an unfinished one, and then the first begun"


def everything(desk: Desk) -> Export:
    leagues = Leagues(desk.tell)
    return Export(
        desk.history.all_games(),
        desk.history.baseline(),
        [own_lists.load(code) for code in wordlists.own_codes()],
        [leagues.league(name) for name in leagues.names()],
        settings.chosen(lambda _: None),
    )


def export_text(held: Export) -> str:
    return json.dumps(export.as_json(held), ensure_ascii=False, indent=1) + "\n"


def export_to(desk: Desk, path: Path, force: bool = False) -> Export:
    held = everything(desk)
    with files.writing(path):
        if path.exists() and not path.is_file():
            raise Refusal("bad_file", f"{path} is not a file. For standard output, give -")
        if path.exists() and not force:
            with path.open("rb") as file:
                head = file.read(100)
            if head and f'"{export.FORMAT}"'.encode() not in head:
                raise Refusal("bad_file", f"{path} exists and is not an export: use --force to overwrite it")
    files.write_text(path, export_text(held))
    return held


def import_file(desk: Desk, name: str) -> list[str]:
    """Merge an export or the web game's statistics, and return what happened, in words."""
    with files.opened(name) as file:
        found = read(read_limited(file, export.LARGEST), desk.today)
    return import_baseline(desk, found) if isinstance(found, Baseline) else merge(desk, found)


def read(data: bytes, today: int) -> Export | Baseline:
    value = parse_json(decode(data))
    if isinstance(value, dict) and value.get("format") == export.FORMAT:
        return export.from_json(value)
    if figures := web_statistics.find(value):
        return web_statistics.baseline(figures, today)
    raise Refusal("bad_file", "That is neither an export from wordle-desk nor the web game's statistics")


def import_baseline(desk: Desk, baseline: Baseline) -> list[str]:
    before = desk.history.baseline()
    if before and before.same_figures(baseline):
        return ["These figures are already here: nothing changed."]
    desk.history.set_baseline(baseline)
    desk.history.back_up()
    figures = f"{counted(baseline.played, 'game')} and a streak of {baseline.current_streak:,}"
    return [f"Took {figures} from the web game" + (", in place of the earlier figures." if before else ".")]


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
    leagues = Leagues(desk.tell)
    leagues.names()  # a file from a newer release is refused before anything changes
    report = _merge_games(desk, theirs) + _merge_lists(theirs)
    for league in theirs.leagues:
        before = leagues.league(league.name)
        after = leagues.change(league.name, lambda ours, league=league: _merged_league(ours, league))  # type: ignore[misc]
        if after != before:
            report.append(f"League {league.name}: {counted(len(after.results) - len(before.results), 'new result')}.")
    return report + _merge_settings(desk, theirs.settings) or ["Everything in it is already here: nothing changed."]


def _merge_games(desk: Desk, theirs: Export) -> list[str]:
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

    desk.history.back_up()  # a game that loses to the imported one is still in this copy
    desk.history.merge(theirs.games, keep)
    if report:
        report.append(f"The rule: {RULE}.")
    report[:0] = [f"{counted(count, 'game')} {what}." for what, count in counts.items() if count]
    ours = desk.history.baseline()
    latest = max(filter(None, [ours, theirs.baseline]), key=_recency, default=None)
    if latest and latest != ours:
        desk.history.set_baseline(latest)
        report.append(f"Took the web game's figures: {counted(latest.played, 'game')}.")
    if counts.total() or latest != ours:
        desk.history.back_up()
    return report


def _recency(baseline: Baseline) -> tuple[int, int, str]:
    return baseline.played, -baseline.imported, repr(baseline)


def _merge_lists(theirs: Export) -> list[str]:
    report = []
    for own in theirs.lists:
        if own.name not in wordlists.own_codes():
            own_lists.save(own)
            report.append(f"Added the list {own.name}.")
        elif own_lists.load(own.name) != own:
            report.append(f"The list {own.name} differs: kept this computer's.")
    return report


def _merged_league(ours: League, theirs: League) -> League:
    if ours == League(ours.name):
        return theirs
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
