"""Leagues in exports and imports. See sync/parts.py."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Self, TypeVar

from ..core.text import Phrase
from ..core.variants import VARIANTS
from ..store import events
from ..store.events import REMOVAL, Event, Record
from . import batches, decisions
from .batches import RESULTS
from .decisions import SCORE
from .kept import HEARD, LEAGUES, TYPES, Leagues, Ledger, leagues_topic
from .model import LOSS, League, same_league
from .origins import READ

T = TypeVar("T")


def _without_the_removed(league: League) -> League:
    def stays(path: str) -> bool:
        return league.shown(path.split("/", 3)[3]) is not None

    return league._replace(
        results=[one for one in league.results if league.shown(one.player)],
        disputed=tuple(one for one in league.disputed if league.shown(one.player)),
        corrections={path: score for path, score in league.corrections.items() if stays(path)},
        far_off=tuple(filter(stays, league.far_off)),
        heard=_still_heard(league, league.heard),
    )


def _still_heard(league: League, heard: Mapping[str, T]) -> dict[str, T]:
    return {name: reach for name, reach in heard.items() if league.shown(name) is not None}


class CarriedLeagues:
    topics: tuple[str, ...] = (LEAGUES,)

    def __init__(self, leagues: Leagues) -> None:
        self._leagues = leagues

    def _league(self, name: str) -> League:
        return _without_the_removed(self._leagues.league(name))

    def shown(self) -> Record:
        def record(league: League) -> Record:
            results, disputed = (one._asdict() for one in league.results), [one._asdict() for one in league.disputed]
            return league._asdict() | {"plays": league.plays, "results": results, "disputed": disputed}

        return {"leagues": (record(self._league(name)) for name in self._leagues.names())}

    def carried(self, about: str, found: list[Event]) -> Iterable[Event]:
        ledger = Ledger(self._leagues.store, leagues_topic(about))
        league = ledger.decisions.league("")
        if about == ledger.topic:
            # The files that were read are this user's own business, and a removed player's scores are nobody's.
            scores = {
                event.id: key for key, own in ledger.decisions.by_key.items() if key.startswith(SCORE) for event in own
            }
            hidden = {id for id, key in scores.items() if not league.shown(key.split("/", 4)[4])}
            wanted = {event.id for event in ledger.alive if not event.key.startswith(READ)} - hidden
            kept = events.worth_carrying([one for one in found if one.id not in hidden], wanted, *TYPES)
            return [
                one.with_fields(value=_still_heard(league, one.value)) if one.type == HEARD else one for one in kept
            ]
        alive = events.live([*found, *ledger.endings], RESULTS)
        carried = events.worth_carrying(found, {event.id for event in alive if event.type == REMOVAL}, RESULTS)
        shown = defaultdict(list)
        for one in (one for one in ledger.posted(about) if league.shown(one.result.player)):
            shown[one.batch.id].append(one.row)
        for batch in (event for event in alive if event.type == RESULTS):
            rows = shown[batch.id]
            rows += [row for row in batch.value["results"] if row[1] not in VARIANTS]  # a newer release's
            if len(rows) == len(batch.value["results"]):
                carried.append(batch)
            elif rows:  # it keeps its time, and so its results keep their marks
                value = batches.value_of(batch.value["league"], rows, batch.value.get("accounts", {}))
                carried.append(batch.with_fields(value=value))
        return carried

    def take_older(self, held: Record) -> None:
        from . import older

        older.take(self._leagues, held)

    def take_edits(self, held: Record) -> None:
        from ..checking import each
        from .exported import checked_league

        shown = each(held.get("leagues", []), "leagues", checked_league)
        for name in set(self._leagues.names()) - {same_league(one.name, self._leagues.names()) for one in shown}:
            self._leagues.delete(name)
        for league in shown:
            self._leagues.change(league.name, partial(_as_edited, league))

    def before_an_import(self, theirs: Self) -> Callable[[bool], Iterable[str]]:
        before = {name: self._league(name) for name in self._leagues.names()}

        def report(is_a_trial: bool) -> Iterator[str]:
            for name in theirs._leagues.names() if not is_a_trial else ():
                if same_league(name, self._leagues.names()) not in self._leagues.names():
                    self._leagues.change(name, partial(_as_edited, theirs._league(name)))
            names = self._leagues.names()
            for name in (name for name in before if same_league(name, names) not in names):
                yield Phrase("League {name} was deleted on the other computer, and now here.", name=name)
            for name in names:
                yield from _changes(before.get(same_league(name, before)), self._league(name))

        return report


def _as_edited(edited: League, league: League) -> League:
    """A score that was edited is a correction, as from `league set`."""
    if edited._replace(name=league.name) == _without_the_removed(league):
        return league
    saved = {one.slot: one for one in league.results}
    changed = {
        one.path: str(one.score or LOSS) for one in edited.results if saved.get(one.slot, one).score != one.score
    }
    results = [saved.get(one.slot, one) for one in edited.results]
    return edited._replace(name=league.name, results=results, corrections={**edited.corrections, **changed})


def _changes(before: League | None, after: League) -> Iterator[Phrase]:
    had, has = ({one.slot for one in league.results} if league else set() for league in (before, after))
    if has - had or not before:
        yield Phrase("League {name}: {n:,} new {n:result|results}.", name=after.name, n=len(has - had))
    if undone := [key for key in had - has if after.shown(str(key[0]))]:
        yield Phrase(
            "League {name}: took back {n:,}, as was undone on the other computer.", name=after.name, n=len(undone)
        )
    for key, value in decisions.differing(before, after).items() if before else ():
        what = decisions.described(key, value)
        yield Phrase("League {name}: {what}, as was decided on the other computer.", name=after.name, what=what)
