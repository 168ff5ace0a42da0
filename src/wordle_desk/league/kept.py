"""Leagues as events. Each has a topic for its decisions and notes, and under that the topics of its results."""

import unicodedata
from collections.abc import Callable, Iterator
from typing import Any

from ..core.text import Phrase
from ..daily.share_text.result import Result
from ..store import events, news
from ..store.events import REMOVAL, Event
from ..store.index import Index
from ..store.store import Store
from . import batches, conflicts, decisions
from .batches import DISPUTED, FAR_OFF, Posted
from .decisions import ACCOUNT, DECISION, TITLE, Decisions
from .model import LATELY, League, may_have_either_word
from .reach import furthest

LEAGUES = "league/"
# The types of events: a thing to remember, days that were counted or taken back, and how far a chat has reached.
NOTE, DAYS, HEARD = "note", "own days", "heard"
TYPES = (DECISION, ACCOUNT, NOTE, DAYS, HEARD)
PLACE = "place"  # the note of where an older release listed a league


def topic_of(name: str) -> str:
    return LEAGUES + unicodedata.normalize("NFC", name.casefold()).replace("%", "%25").replace("/", "%2F")


def leagues_topic(about: str) -> str:
    """Return the league's own topic, given that or one of its results'."""
    return "/".join(about.split("/")[:2])


class Ledger:
    """One league's events as they are now. Its results are read only when they are asked for."""

    def __init__(self, store: Store, topic: str) -> None:
        self.store, self.topic = store, topic
        self.alive = events.live(store.events(topic), *TYPES)
        self.decisions = Decisions(self.alive)
        self.endings = [event for event in self.alive if event.type == REMOVAL and event.older]

    def result_topics(self, first: int = 0, last: int = 10**6) -> list[str]:
        ends = batches.topic_of(self.topic, max(first, 0)), batches.topic_of(self.topic, last)
        return [about for about in self.store.topics(f"{self.topic}/") if ends[0] <= about <= ends[1]]

    def posted(self, *topics: str) -> Iterator[Posted]:
        for about in topics or self.result_topics():
            yield from batches.posted_in(self.store.events(about), self.endings, self.decisions.relabelled)

    def title(self) -> str | None:
        """Return its name, if it exists. What a deletion had not seen lives on, without the decision that named it."""
        if TITLE in self.decisions.by_key:
            return self.decisions.league("").name
        named = (event.value["league"] for event in self.alive if event.type == DECISION and "league" in event.value)
        return next(named, None) or next((one.batch.value["league"] for one in self.posted()), None)

    def league(self, name: str, topics: list[str] | None = None) -> League:
        results, disputed, far_off = list[Result](), list[Result](), list[str]()
        for about in self.result_topics() if topics is None else topics:
            first, second = batches.sorted_out(self.posted(about))
            results += (one.result for one in first)
            disputed += (one.result._replace(hard=False, grid="") for one in second)
            far_off += (one.result.path for one in first if one.remark == FAR_OFF)
        heard = furthest(event.value for event in self.alive if event.type == HEARD)
        return self.decisions.league(name)._replace(
            results=results, disputed=tuple(disputed), far_off=tuple(far_off), heard=heard
        )

    def plays(self) -> str:
        """Return what the league plays, from no more of its results than that takes."""
        league = self.decisions.league("")
        for about in reversed(self.result_topics()):
            if league.chosen or sum(map(may_have_either_word, league.results)) >= LATELY:
                break
            league = league._replace(results=[*self.league("", [about]).results, *league.results])
        return league.plays

    def notes(self) -> dict[str, Any]:
        return {
            key: found[-1].value
            for key, found in events.by_key(self.alive, NOTE).items()
            if found[-1].value is not None
        }

    def seniority(self) -> tuple[object, ...]:
        """The league that was made first is the usual one, whatever the clock said."""
        made = [(event.n, event.order) for event in self.alive if event.type == DECISION]
        n, order = min(made, default=(2**62, ()))
        return n, self.notes().get(PLACE, 0), order, self.topic


class Leagues:
    def __init__(self, store: Store, catch_up: Callable[[], object] = lambda: None) -> None:
        self.store, self.catch_up = store, catch_up

    def ledger(self, name: str) -> Ledger:
        return Ledger(self.store, topic_of(name))

    def names(self) -> list[str]:
        ledgers = [Ledger(self.store, topic) for topic in dict.fromkeys(map(leagues_topic, self.store.topics(LEAGUES)))]
        return [title for ledger in sorted(ledgers, key=Ledger.seniority) if (title := ledger.title())]

    def league(self, name: str) -> League:
        """Return the league, which is empty if there is none of that name yet."""
        return self.ledger(name).league(name)

    def on_one_day(self, name: str, number: int) -> League:
        """Return the league with only one puzzle's results, which is quick however old it is."""
        ledger = self.ledger(name)
        league = ledger.league(name, ledger.result_topics(number, number))
        return league._replace(chosen=ledger.plays(), results=[one for one in league.results if one.number == number])

    def change(self, name: str, move: Callable[[League], League]) -> League:
        """Store the difference that a move makes. It takes no lock, since two windows merge as two computers do."""
        self.store.look()
        ledger = self.ledger(name)
        before = ledger.league(name)
        if (after := move(before)) != before:
            self.store.append(_differences(ledger, before, after, self.store.drafter()))
        return after

    def delete(self, name: str) -> None:
        ledger, draft = self.ledger(name), self.store.drafter()
        made = events.in_place_of(event for event in ledger.alive if event.type != REMOVAL)
        self.store.append([*batches.removals(ledger.posted(), draft), draft(ledger.topic, REMOVAL, replaces=made)])

    def notes(self, name: str) -> dict[str, Any]:
        return self.ledger(name).notes()

    def note(self, name: str, key: str, value: object) -> None:
        ledger = self.ledger(name)
        if ledger.notes().get(key) != value:
            replaces = events.in_place_of(events.by_key(ledger.alive, NOTE).get(key, ()))
            self.store.append([self.store.drafter()(ledger.topic, NOTE, value, key=key, replaces=replaces)])

    def own_days(self, name: str) -> dict[str, bool]:
        """Return the ids of the user's days that were counted from a league, as True, or taken back again."""
        changes = sorted((event for event in self.ledger(name).alive if event.type == DAYS), key=lambda event: event.n)
        return {id: is_counted for event in changes for id, is_counted in event.value.items()}

    def note_own_days(self, name: str, days: dict[str, bool]) -> None:
        if changed := dict(days.items() - self.own_days(name).items()):
            self.store.append([self.store.drafter()(topic_of(name), DAYS, changed)])

    def settle(self, index: Index, topics: list[str]) -> None:
        """Tell the user where two computers differ."""
        for topic in dict.fromkeys(map(leagues_topic, topics)):
            ledger = Ledger(self.store, topic)
            for key, said in _collisions(ledger, [one for one in topics if one.startswith(f"{topic}/")]):
                news.add(index, key, Phrase("League {name}: {what}", name=ledger.title(), what=said))


def _collisions(ledger: Ledger, topics: list[str]) -> Iterator[tuple[str, Phrase]]:
    for event, stands, other in ledger.decisions.collisions():
        yield (
            event.id,
            Phrase(
                "two computers differ. The later decision stands: {stands}. On the other, {other}.",
                stands=stands,
                other=other,
            ),
        )
    for event in ledger.decisions.refused:
        yield (
            event.id,
            Phrase(
                "two computers gave two players the name {name}, so {player} is not renamed.",
                name=event.value["is"],
                player=decisions.undecided(event.key),
            ),
        )
    for *others, last in events.by_key(ledger.alive, NOTE).values():
        answers = {one.id: one.value.get("is_yes") for one in (*others, last) if isinstance(one.value, dict)}
        if {True, False} <= set(answers.values()):
            yield others[0].id, Phrase("two computers differ on counting what you post. The later answer stands.")
    for about in topics:
        if sum(event.type == batches.RESULTS for event in ledger.store.events(about)) > 1:
            first, second = batches.sorted_out(ledger.posted(about))
            league = ledger.decisions.league("")._replace(results=[one.result for one in first])
            for one in (one for one in second if one.remark != DISPUTED):
                yield from ((one.mark, found.described) for found in conflicts.conflicts(league, [one.result]))


def _differences(ledger: Ledger, before: League, after: League, draft: Callable[..., Event]) -> Iterator[Event]:
    if TITLE not in ledger.decisions.by_key:
        yield draft(ledger.topic, DECISION, {"is": after.name}, key=TITLE)
    for key in decisions.differing(before, after):
        value = decisions.as_a_value(key, before, after) | {"league": after.name}
        yield draft(
            ledger.topic, DECISION, value, key=key, replaces=events.in_place_of(ledger.decisions.by_key.get(key, ()))
        )
    for key, name in sorted(after.accounts.items() - before.accounts.items()):
        yield draft(
            ledger.topic, ACCOUNT, name, key=key, replaces=events.in_place_of(ledger.decisions.bindings.get(key, ()))
        )
    if furthest([before.heard, after.heard]) != after.heard:  # an addition is undone
        earlier = events.in_place_of(event for event in ledger.alive if event.type == HEARD)
        yield draft(ledger.topic, HEARD, dict(after.heard), replaces=earlier)
    elif further := dict(sorted(after.heard.items() - before.heard.items())):
        yield draft(ledger.topic, HEARD, further)
    has_only_grown = after.results[: len(before.results)] == before.results
    had, has = (set() if has_only_grown else set(league.results) for league in (before, after))
    new = after.results[len(before.results) :] if has_only_grown else [one for one in after.results if one not in had]
    disputed = [one for one in after.disputed if one not in before.disputed]
    if gone := {one.identity for one in (had - has) | (set(before.disputed) - set(after.disputed))}:
        yield from batches.removals((one for one in ledger.posted() if one.result.identity in gone), draft)
    for about, value in batches.values(ledger.topic, after, new, disputed).items():
        yield draft(about, batches.RESULTS, value)
