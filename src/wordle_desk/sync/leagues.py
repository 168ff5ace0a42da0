"""Merge another computer's leagues: every result of both, and the later of each decision."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import timedelta
from pathlib import Path
from typing import Any

from ..core.text import Phrase
from ..daily.share_text.result import Result
from ..league import accounts, conflicts, decisions
from ..league.decisions import Difference
from ..league.kept import Leagues, changed_at, time_in
from ..league.model import NAME, RULE, SCORE, UNDONE, League, same_league
from .belongings import Belongings
from .report import Report

_MOST_LISTED = 20  # differing results
_WORDS = {True: "on", False: "off", None: "–"}


def merged(ours: League, theirs: League) -> tuple[League, list[Difference]]:
    if ours == League(ours.name):
        return theirs._replace(name=ours.name), []
    theirs = accounts.aligned(theirs, ours)
    league, differences = decisions.merged(ours._replace(accounts={**theirs.accounts, **ours.accounts}), theirs)
    results = theirs._replace(undone=league.undone).without_the_undone().results
    league = league.without_the_undone().with_results(results)
    league = league._replace(far_off=tuple(dict.fromkeys([*ours.far_off, *theirs.far_off])))
    return conflicts.agreed(league, theirs._replace(results=results)), differences


def merge_deletions(
    store: Leagues, deletions: Mapping[str, str], theirs: Sequence[League], copy: Path, report: Report
) -> list[League]:
    """Delete what a copy says was deleted, and return its leagues but those deleted here. A later change saves one."""
    for name, note in deletions.items():
        name, time = same_league(name, store.names()), time_in(note)
        if time and time > (store.deletion(name) or time - timedelta(1)):
            was_here = name in store.names()
            store.delete(name, time)
            if was_here and name not in store.names():
                report.took(Phrase("League {name} was deleted on the other computer, and now here.", name=name))
            elif was_here and name not in (league.name for league in theirs):
                report.kept(
                    Phrase("League {name} was deleted on the other computer, but changed here since.", name=name)
                )
    standing = []
    for league in theirs:
        deleted, name = store.deletion(league.name), league.name
        if deleted and changed_at(league) <= deleted:
            report.kept(
                Phrase(
                    "League {name} is left out, since it was deleted. To bring it back, import {path}.",
                    name=name,
                    path=copy,
                )
            )
            continue
        if deleted and name not in deletions and same_league(name, store.names()) not in store.names():
            report.took(Phrase("League {name} was deleted here, but changed on the other computer since.", name=name))
        standing.append(league)
    return standing


def would_gain(ours: League, theirs: League) -> bool:
    """Return whether a merge would bring results or decisions. Scores that differ are `other_scores`."""
    league = merged(ours, theirs)[0]
    times = {key: time for key, time in ours.decided.items() if key == decisions.CHANGED}
    times |= {key: time for key, time in league.decided.items() if key != decisions.CHANGED}
    return league._replace(disputed=ours.disputed, decided=times) != ours


def other_scores(league: League, theirs: League) -> Iterator[tuple[Result, Result]]:
    """Yield each result that stands in a merged league, with the other computer's if that differs."""
    standing = {result.key: result for result in league.on_the_days_of(theirs.results).standing()}
    for result in league._replace(results=accounts.aligned(theirs, league).results).standing():
        if result.key in standing and standing[result.key].score != result.score:
            yield standing[result.key], result


def merge_leagues(mine: Belongings, leagues: Sequence[League], report: Report) -> None:
    for theirs in leagues:
        _merge(mine, theirs, report)


def _merge(mine: Belongings, theirs: League, report: Report) -> None:
    store = mine.leagues()
    name, before, differences = same_league(theirs.name, store.names()), League(""), list[Difference]()

    def move(ours: League) -> League:
        nonlocal before, differences
        before, (league, differences) = ours, merged(ours, theirs)
        return league

    after = store.change(name, move)
    undone = len(before.results) - len(before._replace(undone=after.undone).without_the_undone().results)
    if undone:
        report.took(Phrase("League {name}: took back {n:,}, as was undone on the other computer.", name=name, n=undone))
    if left_out := len(theirs.results) - len(theirs._replace(undone=after.undone).without_the_undone().results):
        report.kept(Phrase("League {name}: left out {n:,} whose addition was undone here.", name=name, n=left_out))
    theirs = accounts.aligned(theirs, after)
    for player, n in Counter(one.player for one in theirs.results if not after.shown(one.player)).items():
        report.kept(
            Phrase("League {name}: left out {n:,} of {player}, who was removed.", name=name, n=n, player=player)
        )
    if (new := len(after.results) - len(before.results) + undone) or (before == League(name) != after):
        report.took(Phrase("League {name}: {n:,} new {n:result|results}.", name=name, n=new))
    for key, ours, other, is_taken in (one for one in differences if not one.key.startswith(UNDONE)):
        facts = {"name": name, "ours": _described(key, ours), "theirs": _described(key, other)}
        if is_taken:
            report.took(Phrase("League {name}: {theirs}, as was decided later on the other computer.", **facts))
        else:
            report.kept(Phrase("League {name}: {ours}, as was decided here. In the import, {theirs}.", **facts))
    _report_scores(after, before, Phrase("took the other computer's"), report.took)
    _report_scores(after, theirs, Phrase("kept this computer's"), report.kept)


def _report_scores(league: League, side: League, what: Phrase, tell: Callable[[str], None]) -> None:
    """Name each of one side's scores in whose place another stands."""
    scores = list(other_scores(league, side))
    for stands, result in scores[:_MOST_LISTED]:
        facts = {
            "player": stands.player,
            "puzzle": stands.puzzle,
            "stands": stands.score or "X",
            "other": result.score or "X",
        }
        tell(
            Phrase(
                "League {name}: {player}’s {puzzle} differs: {what} {stands}, not {other}.",
                name=league.name,
                what=what,
                **facts,
            )
        )
    if scores[_MOST_LISTED:]:
        tell(Phrase("League {name}: likewise for {n:,} more.", name=league.name, n=len(scores) - _MOST_LISTED))


def _described(key: str, value: Any) -> Phrase:
    if key.startswith(SCORE):
        game, lang, number, player = key.removeprefix(SCORE).split("/", 3)
        puzzle = Result(player, game, lang, int(number), None).puzzle
        return Phrase("{player}’s {puzzle} is {score}", player=player, puzzle=puzzle, score=value or "as posted")
    if key.startswith(RULE):
        return Phrase(
            "the rule {rule} is {value}", rule=key.removeprefix(RULE).replace("_", "-"), value=value or "none"
        )
    if not key.startswith(NAME):
        return Phrase("{setting} is {value}", setting=key.removeprefix("include_"), value=_WORDS.get(value, value))
    player = key.removeprefix(NAME)
    if value is None:
        return Phrase("{player} is removed", player=player)
    if value == player:
        return Phrase("{player} is neither removed nor renamed", player=player)
    return Phrase("{player} is shown as {shown}", player=player, shown=value)
