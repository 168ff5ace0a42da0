"""Leagues as releases 1.0 to 1.2 kept them, turned into events. Nothing else knows their bookkeeping."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import Struct

from ..checking import Text, Time, checked, each
from ..core.digests import digest
from ..store import events
from ..store.events import REMOVAL, Event, Record, from_a_row, microseconds
from . import batches, decisions
from .batches import RESULTS
from .decisions import ACCOUNT, DECISION, NAME, RULE, SCORE, SETTINGS, TITLE
from .exported import checked_correction, checked_league
from .kept import DAYS, NOTE, PLACE, Leagues, Ledger, topic_of
from .model import LOSS, League
from .origins import READ
from .own_days import ANSWER

_LEAGUE = "league"  # a name that all of a league's rows have, so that its deletion ends them
_UNDONE = "undone/"


class _Bookkeeping(Struct):
    decided: dict[Text, Time] = {}  # when each decision was last made, and under "changed" when anything was
    undone: dict[Text, Text] = {}  # the score, by its path, of each result whose addition was undone
    notes: dict[Text, Text] = {}


def take(leagues: Leagues, held: Record) -> None:
    found = each(
        held.get("leagues", ()), "leagues", lambda record: (checked_league(record), checked(record, _Bookkeeping))
    )
    endings = [
        from_a_row(topic_of(name), REMOVAL, None, ends=_LEAGUE, dated=time + 1)
        for name, time in held.get("deleted", {}).items()
    ]
    leagues.store.append(endings, may_wait=True)
    for place, (league, books) in enumerate(found):
        ledger, times = (
            leagues.ledger(league.name),
            {key: microseconds(time) for key, time in books.decided.items()},
        )
        # One that was made again after its deletion may have decisions from before it, which an import brought back.
        since = max(
            (event.older.get("dated", 0) for event in ledger.endings if event.older.get("ends") == _LEAGUE), default=0
        )
        since = since if times.get("changed", 0) >= since else 0
        league = league._replace(chosen=league.plays) if "plays" in times else league
        new = [
            *_decisions(ledger.topic, league, times, since),
            *_results(ledger, league, times.get("changed", 0)),
            *_undone(ledger.topic, dict(map(checked_correction, books.undone.items())), times),
            *_notes(ledger, books.notes, place),
        ]
        leagues.store.append(new, may_wait=True)


def _decisions(topic: str, league: League, times: dict[str, int], since: int) -> Iterator[Event]:
    lasting: Record = {"names": [_LEAGUE], "dated": since}
    yield from_a_row(topic, DECISION, {"is": league.name}, TITLE, **lasting)
    yield from (from_a_row(topic, ACCOUNT, name, key, **lasting) for key, name in league.accounts.items())
    reverted = [key for key in times if key in SETTINGS or key.startswith((NAME, SCORE, RULE))]
    for key in dict.fromkeys([*decisions.differing(League(""), league), *reverted]):
        name, dated = digest(key.encode(), 12), max(times.get(key, 0), since)
        value = {"is": decisions.made_in(league).get(key, decisions.undecided(key))}
        if key.startswith(NAME) and value["is"] and league.shown(value["is"]) == value["is"]:
            value["with"] = [value["is"]]
        yield from_a_row(topic, DECISION, value, key, names=[_LEAGUE, name], ends=name, dated=dated)


def _results(ledger: Ledger, league: League, changed: int) -> Iterator[Event]:
    """The files are read again whenever they change, so only what the log lacks is added."""
    for about, value in batches.values(ledger.topic, league, league.results, league.disputed).items():
        alive = events.live([*ledger.store.events(about), *ledger.endings], RESULTS)
        known = [row for event in alive if event.type == RESULTS and not event.at for row in event.value["results"]]
        scores, firsts = {tuple(row[:5]) for row in known}, {one.result[:4] for one in ledger.posted(about)}
        rows = [
            [*row[:7], batches.DISPUTED] if tuple(row[:4]) in firsts else row
            for row in value["results"]
            if tuple(row[:5]) not in scores
        ]
        if rows:
            value = batches.value_of(league.name, rows, value.get("accounts", {}))
            yield from_a_row(about, RESULTS, value, names=[_LEAGUE], dated=changed)


def _undone(topic: str, undone: dict[str, str], times: dict[str, int]) -> Iterator[Event]:
    """A result that was added again is no longer undone, which is a later decision on the same path."""
    for path in dict.fromkeys([*undone, *(key.removeprefix(_UNDONE) for key in times if key.startswith(_UNDONE))]):
        game, lang, number, player = checked_correction((path, LOSS))[0].split("/", 3)
        score, name = undone.get(path, ""), digest(path.encode(), 12)
        marks = (
            [batches.mark_of([player, game, lang, int(number), int(score) if score.isdecimal() else None])]
            if score
            else []
        )
        rank: Record = {"names": [name], "ends": name, "dated": times.get(_UNDONE + path, 0)}
        yield from_a_row(batches.topic_of(topic, int(number)), REMOVAL, marks, **rank)


def _notes(ledger: Ledger, texts: dict[str, str], place: int) -> Iterator[Event]:
    notes: dict[str, Any] = {}
    for key, text in texts.items():
        with suppress(ValueError):  # a note has no checksum
            notes[ANSWER if key == "/own days" else READ + key] = json.loads(text)
    rows = [event for event in ledger.store.events(ledger.topic) if not event.at]
    earlier = events.by_key(events.live(rows, NOTE), NOTE)
    if isinstance(answer := notes.get(ANSWER), dict):
        days = dict.fromkeys(answer.pop("taken_back", ()), False) | dict.fromkeys(answer.pop("counted", ()), True)
        known = {pair for event in rows if event.type == DAYS for pair in event.value.items()}
        yield from [from_a_row(ledger.topic, DAYS, dict(new))] if (new := days.items() - known) else []
    for key, value in (notes | ({} if PLACE in earlier else {PLACE: place})).items():
        if key not in earlier or earlier[key][-1].value != value:
            yield from_a_row(ledger.topic, NOTE, value, key, events.in_place_of(earlier.get(key, ())))
