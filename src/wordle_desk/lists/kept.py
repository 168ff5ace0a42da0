"""The player's own lists, as events: a small one for each list, which points to a large one with its words."""

from functools import cache, partial
from itertools import count
from typing import NamedTuple

from ..core import orthography
from ..core.digests import digest
from ..core.language import Language, OwnWords
from ..core.text import Phrase, Refusal, quoted
from ..store import events, news
from ..store.events import REMOVAL, Event, Record
from ..store.index import Index
from ..store.store import Store
from ..words import folders
from ..words.keyboards import keyboard
from .own_lists import OwnList

LISTS, WORDS = "lists", "words/"  # the topic of every list, and how that of one list's words begins
LIST = "list"  # the type of an event


class _Named(NamedTuple):
    """One list, which several computers may each have added."""

    events: list[Event]

    @property
    def facts(self) -> Record:
        found: Record = self.events[0].value
        return found


def described(own: OwnList) -> tuple[Record, Event]:
    """Return the value of a list's event, and the event with its words, which is the same wherever it is made."""
    words = {"answers": own.answers, "guesses": sorted(set(own.guesses) - set(own.answers))}
    mark = digest(" ".join([*own.answers, "", *words["guesses"]]).encode(), 16)
    keys = keyboard(orthography.plain(own.spelling).fold(" ".join(own.answers + own.guesses)).split())
    facts = {"words": mark, "length": len(own.answers[0]), "keyboard": keys, "start": own.start}
    return facts | {"spelling": list(own.spelling)}, events.sealed(WORDS + mark, "words", words)


class OwnLists:
    def __init__(self, store: Store) -> None:
        self.store = store

    def _by_name(self) -> dict[str, _Named]:
        """If two computers added different lists of one name, the first keeps it, and the next becomes `ours-2`."""
        with self.store.alone():
            claims = events.by_key(events.live(self.store.events(LISTS), LIST), LIST)
            here = set(self.store.topics(WORDS))  # a sync may not have brought them yet
        found: dict[str, _Named] = {}
        for name, added in sorted(claims.items()):
            spare = (other for n in count(2) if (other := f"{name[:29]}-{n}") not in claims and other not in found)
            for event in (event for event in added if WORDS + event.value["words"] in here):
                same = (one for one in found.values() if (one.events[0].key, one.facts) == (name, event.value))
                if twin := next(same, None):
                    twin.events.append(event)
                else:
                    found[next(spare) if name in found else name] = _Named([event])
        return {name: found[name] for name in sorted(found) if not folders.is_built_in(name)}

    def codes(self) -> list[str]:
        return list(self._by_name())

    def language(self, code: str) -> Language:
        facts = self._by_name()[code].facts
        words = cache(partial(self._words, facts["words"]))

        def listed(name: str) -> list[str]:
            found: list[str] = (
                words()["answers"] if name == "answers" else sorted(words()["answers"] + words()["guesses"])
            )
            return found

        length, own = facts["length"], OwnWords(digest(repr(facts).encode(), 16), listed)
        plain = Language(code, code, facts["keyboard"], [length], length, start=facts["start"], own=own)
        return orthography.spelled_by(facts["spelling"], plain)

    def _words(self, mark: str) -> Record:
        found: Record = self.store.events(WORDS + mark)[0].value
        return found

    def saved(self, name: str) -> OwnList | None:
        if not (named := self._by_name().get(name)):
            return None
        words = self._words(named.facts["words"])
        return OwnList(name, words["answers"], words["guesses"], named.facts["start"], tuple(named.facts["spelling"]))

    def save(self, own: OwnList) -> None:
        own.check()
        facts, words = described(own)
        self._replace(own.name, LIST, facts, words)

    def remove(self, name: str) -> None:
        if name not in self.codes():
            raise Refusal("unknown_lang", "You have no list named {name}", name=quoted(name))
        self._replace(name, REMOVAL, None)

    def _replace(self, name: str, type: str, value: Record | None, *first: Event) -> None:
        with self.store.alone(is_writing=True):
            lists, draft = self._by_name(), self.store.drafter()
            before = lists[name].events if name in lists else []
            # The lists that gave way to a namesake keep the names that the player knows them by.
            renamed = [
                draft(LISTS, LIST, one.facts, key=other, replaces=events.in_place_of(one.events))
                for other, one in lists.items()
                if other not in (name, one.events[0].key)
            ]
            last = draft(LISTS, type, value, key=name if value else "", replaces=events.in_place_of(before))
            self.store.append([*first, *renamed, last])

    def settle(self, index: Index, topics: list[str]) -> None:
        for name, one in self._by_name().items():
            if name != one.events[0].key:
                said = Phrase(
                    "Two computers each added a list named {name}. Both are kept, and one is now {other}.",
                    name=one.events[0].key,
                    other=name,
                )
                news.add(index, one.events[0].id, said)
