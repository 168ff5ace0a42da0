"""A league's results as events. An addition makes one batch for each run of 32 puzzles, which is a topic of its own.

So a day's results are read without the years around them. A removal names each result by a mark, which tells nothing
of it, and which differs from one addition to the next.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from sys import intern
from typing import Any, NamedTuple

from ..core.digests import digest
from ..core.game import OWN
from ..core.variants import VARIANTS
from ..daily.share_text.result import Result
from ..store import events
from ..store.events import REMOVAL, Event, Record
from .accounts import family
from .model import League

RESULTS = "results"  # the type of an event
FAR_OFF, DISPUTED, OWN_WORD = "far off", "disputed", "own word"  # what a row may end with
_RUN = 32


class Posted(NamedTuple):
    result: Result  # under the name that the league keeps its player by
    remark: str
    batch: Event
    row: list[Any]

    @property
    def mark(self) -> str:
        return mark_of(self.row, self.batch.at, self.batch.n)


def mark_of(row: Sequence[Any], at: str = "", n: int = 0) -> str:
    return digest(" ".join(map(str, (at, n, *row[:5]))).encode(), 12)


def topic_of(league: str, number: int) -> str:
    return f"{league}/{number - number % _RUN:07}"


def posted_in(
    found: Sequence[Event], endings: Sequence[Event], relabelled: Mapping[tuple[str, str], str]
) -> Iterator[Posted]:
    """Yield the results of one topic that nothing has removed, in the order that they were added."""
    alive = events.live([*found, *endings], RESULTS)
    removed = {mark for event in alive if event.type == REMOVAL and event.value for mark in event.value}
    for batch in (event for event in alive if event.type == RESULTS):
        names = {name: relabelled.get((key, name), name) for name, key in batch.value.get("accounts", {}).items()}
        for row in (row for row in batch.value["results"] if row[1] in VARIANTS):
            player, game, lang = intern(names.get(row[0], row[0])), intern(row[1]), intern(row[2])
            result = Result(player, game, lang, *row[3:7])
            remarks = [remark for remark in row[7:] if remark != OWN_WORD]
            one = Posted(result._replace(word=OWN) if OWN_WORD in row[7:] else result, "".join(remarks[:1]), batch, row)
            if not removed or one.mark not in removed:
                yield one


def sorted_out(posted: Iterable[Posted]) -> tuple[list[Posted], list[Posted]]:
    """Return each player's first result for each puzzle, and the later ones that have another score."""
    first: dict[tuple[object, ...], Posted] = {}
    second: dict[tuple[object, ...], Posted] = {}
    for one in posted:
        result = one.result
        stands = None if one.remark == DISPUTED else first.setdefault(result.slot, one).result
        if not stands or stands.score != result.score:
            second.setdefault(result.identity, one)
        elif result.grid and not stands.grid:
            first[result.slot] = one
    return list(first.values()), list(second.values())


def values(topic: str, league: League, results: Iterable[Result], disputed: Iterable[Result]) -> dict[str, Record]:
    """Return the batches for some of a league's results, by topic."""
    far_off, rows = set(league.far_off), dict[str, list[list[Any]]]()
    for one in results:
        remark = [FAR_OFF] if far_off and one.path in far_off else []
        rows.setdefault(topic_of(topic, one.number), []).append(_row(one) + remark)
    for one in disputed:
        rows.setdefault(topic_of(topic, one.number), []).append([*_row(one), DISPUTED])
    accounts = {
        name: key for key, name in sorted(league.accounts.items(), key=lambda pair: family(pair[0]), reverse=True)
    }
    return {about: value_of(league.name, own, accounts) for about, own in rows.items()}


def _row(result: Result) -> list[Any]:
    return [*result[:7], *([OWN_WORD] if result.word else [])]


def value_of(title: str, rows: list[list[Any]], accounts: Mapping[str, str]) -> Record:
    own = {row[0]: accounts[row[0]] for row in rows if row[0] in accounts}
    return {"league": title, "results": rows} | ({"accounts": own} if own else {})


def removals(posted: Iterable[Posted], draft: Callable[..., Event]) -> list[Event]:
    marks: dict[str, set[str]] = {}
    for one in posted:
        marks.setdefault(one.batch.about, set()).add(one.mark)
    return [draft(about, REMOVAL, sorted(own)) for about, own in marks.items()]
