"""Every game that the player has played, and the figures that they brought from the web game."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..core.game import DAILY, DRILL, KINDS, Game, Puzzle
from ..core.schedule import LAST_NUMBER
from ..core.share import heading, result
from ..core.text import Phrase, Refusal
from ..core.variants import VARIANTS, Variant
from ..store import events, news
from ..store.events import REMOVAL, Event
from ..store.index import Index
from ..store.store import Store
from . import versions
from .baseline import Baseline
from .records import baseline_from, baseline_record, brief_record, game_from
from .versions import GAME, GAMES, RECOUNTS, Version

FIGURES = "figures"  # their topic, and the type of its events
Draft = Callable[..., Event]


class Oddity(NamedTuple):
    """What is unusual about a day. The search for a wrong clock uses it."""

    is_recounted: bool = False
    has_another_game: bool = False  # finished on its day, which stands if this one leaves


def _shelf(variant: Variant, lang: str, kind: str) -> str:
    return f"{GAMES}{variant.name}/{lang}/{kind}"


class History:
    def __init__(self, store: Store, catch_up: Callable[[], object], tell: Callable[[str], None]) -> None:
        self.store, self.tell = store, tell
        self.catch_up = catch_up  # takes in what a sync has brought
        # A face that must not wait sets this, to run the slow check after a game's last guess in the background.
        self.defer: Callable[[Callable[[], None]], object] = store.afterwards

    # Reading. The index has a record of the game that stands for each puzzle.

    def _games(self, where: str, *values: object) -> list[Game]:
        return list(map(game_from, self.store.records(where, *values)))

    def game(self, id: str) -> Game | None:
        return next(iter(self._games("id = ?", GAMES + id)), None)

    def games_by_id(self, ids: Iterable[str]) -> dict[str, Game]:
        with self.store.alone():
            return {game.id: game for game in map(self.game, ids) if game}

    def games(self, variant: Variant, lang: str, kind: str) -> list[Game]:
        """Return the games of one kind, in the order of their last moves, whatever the clock said."""
        return self._games("shelf = ?", _shelf(variant, lang, kind))

    def latest_dailies(self, variant: Variant, lang: str, count: int, up_to: int = LAST_NUMBER) -> list[Game]:
        """Return the dailies with the highest numbers, up to this one."""
        latest = "SELECT rowid FROM records WHERE shelf = ? AND number <= ? ORDER BY number DESC LIMIT ?"
        return self._games(f"rowid IN ({latest})", _shelf(variant, lang, DAILY), up_to, count)

    def words_played(self, lang: str) -> list[str]:
        """Return the answers of the games in a language, oldest first."""
        games = self._on_shelves(_shelf(variant, lang, kind) for variant in VARIANTS.values() for kind in KINDS)
        return [answer for game in games if not game.is_wordless for answer in game.puzzle.answers]

    def games_on(self, puzzle: Puzzle) -> list[Game]:
        """Return the games of any kind that have a puzzle's answers and tries."""
        shelves = (_shelf(puzzle.variant, puzzle.lang, kind) for kind in KINDS)
        found = self._on_shelves(shelves, containing=f'"answers":["{puzzle.answers[0]}"')
        return [game for game in found if (game.puzzle.answers, game.puzzle.tries) == (puzzle.answers, puzzle.tries)]

    def _on_shelves(self, shelves: Iterable[str], containing: str = "{") -> list[Game]:
        names = list(shelves)
        return self._games(f"shelf IN ({', '.join('?' * len(names))}) AND instr(text, ?)", *names, containing)

    def all_games(self) -> list[Game]:
        """Drills are no part of the history."""
        return self._games("shelf GLOB ? AND shelf NOT GLOB ?", f"{GAMES}*", f"*/{DRILL}")

    def has_played_a_daily(self, variant: Variant) -> bool:
        first = f"SELECT rowid FROM records WHERE shelf GLOB '{_shelf(variant, '*', DAILY)}' LIMIT 1"
        return bool(self._games(f"rowid IN ({first})"))

    def oddities(self, variant: Variant, lang: str) -> dict[str, Oddity]:
        found = self.store.records("shelf = ?", f"odd {_shelf(variant, lang, DAILY)}")
        return {id: Oddity(*facts) for id, *facts in found}

    def was_removed(self, id: str) -> bool:
        return any(event.type == REMOVAL for event in events.live(self.store.events(GAMES + id), GAME))

    # Writing

    def events_of(self, id: str) -> list[Event]:
        return self.store.events(GAMES + id) + self.store.events(versions.recounts_of(id))

    def change(self, id: str, unsaved: Callable[[], Game], move: Callable[[Game], Game]) -> Game:
        """Apply a move to a game as it is saved now, which another window may have changed."""
        with self.store.alone(is_writing=True):
            moved = move(self.game(id) or unsaved())
            self.merge([moved], lambda saved, new: new)
            return self.game(id) or moved

    def merge(self, games: Iterable[Game], keep: Callable[[Game | None, Game], Game | None]) -> None:
        """Store each game, or whichever `keep` picks of the saved game and the new one.

        Storing a game with no guesses removes the saved game.
        """
        with self.store.alone(is_writing=True):
            draft, new = self.store.drafter(), []
            for game in games:
                if (kept := keep(saved := self.game(game.id), game)) and kept != saved:
                    new.append(self._event(draft, kept))
            self.store.append(new)

    def _event(self, draft: Draft, game: Game) -> Event:
        found = self.events_of(game.id)
        stands = next(iter(versions.ranked(game.id, found)), None)
        replaces = events.in_place_of(_superseded(game.id, found, stands))
        if stands and stands.game.begun and game == Game(game.id, game.puzzle, game.mode):
            return draft(GAMES + game.id, REMOVAL, replaces=replaces)
        if stands and stands.is_recounted and versions.is_a_state_of(game, stands.game):
            return draft(
                stands.event.about,
                GAME,
                stands.event.value | brief_record(game),
                key=stands.event.key,
                replaces=replaces,
            )
        return draft(GAMES + game.id, GAME, without_its_id(game), replaces=replaces)

    def recount(self, moves: Sequence[tuple[Game, Game]]) -> None:
        """Move games to other days. Each pair is a game as it is now, and as it should be."""
        with self.store.alone(is_writing=True):
            draft, new, leaving = self.store.drafter(), [], {game.id for game, _ in moves}
            for game, moved in moves:
                found = self.events_of(game.id)
                stands, there = next(iter(versions.ranked(game.id, found)), None), self.game(moved.id)
                if not stands or stands.game != game or (there and there.begun and there.id not in leaving):
                    raise Refusal("moved_on", "This game has moved on in another window")
                origin = stands.event.key if stands.is_recounted else str(versions.mark_of(game))
                elsewhere = (event for event in found if event.key == origin)  # as another computer recounted it
                value = brief_record(moved) | {"left": sorted({game.id, *stands.event.value.get("left", ())})}
                replaces = events.in_place_of([*_superseded(game.id, found, stands), *elsewhere])
                new.append(draft(versions.recounts_of(game.id), GAME, value, key=origin, replaces=replaces))
            self.store.append(new)

    # Keeping the records up with the events

    def settle(self, index: Index, topics: list[str]) -> None:
        recounts: dict[str, list[Event]] = {}
        for id in dict.fromkeys(id for topic in topics for id in self.ids_in(topic)):
            if (topic := versions.recounts_of(id)) not in recounts:
                recounts[topic] = self.store.events(topic)
            _settle(index, id, versions.ranked(id, self.store.events(GAMES + id) + recounts[topic]))
        for topic in (topic for topic in topics if topic.startswith(RECOUNTS)):
            alive = versions.readable(events.live(recounts.get(topic, ()), GAME))
            for game, event in (one for one in alive if versions.counts_earlier(one, alive)):
                said = Phrase(
                    "{puzzle}: that game was counted for another day on the other computer.",
                    puzzle=heading(game.puzzle),
                )
                news.add(index, event.id, said)

    def ids_in(self, topic: str) -> Iterator[str]:
        """Yield the ids of the games that a topic has a say in."""
        if topic.startswith(GAMES):
            yield topic.removeprefix(GAMES)
        for game, event in versions.readable(self.store.events(topic)) if topic.startswith(RECOUNTS) else ():
            yield from (game.id, *event.value.get("left", ()))

    # The web game's figures

    def baselines(self) -> Mapping[Baseline, Event]:
        """Return the figures that nothing has replaced: one set, unless two computers each brought some in."""
        found = {}
        for event in events.live(self.store.events(FIGURES), FIGURES):
            with suppress(KeyError, TypeError, ValueError, AttributeError):  # a removal, or a newer release's
                found[baseline_from(event.value)] = event
        return found

    def set_baseline(self, baseline: Baseline | None) -> None:
        with self.store.alone(is_writing=True):
            replaces = events.in_place_of(events.live(self.store.events(FIGURES), FIGURES))
            type, value = (FIGURES, baseline_record(baseline)) if baseline else (REMOVAL, None)
            self.store.append([self.store.drafter()(FIGURES, type, value, replaces=replaces)])


def without_its_id(game: Game) -> events.Record:
    """Return a game as its event has it, whose topic is the id."""
    return {name: value for name, value in brief_record(game).items() if name != "id"}


def _superseded(id: str, found: Sequence[Event], stands: Version | None) -> list[Event]:
    """Return the events that a change to a puzzle's game replaces. Another computer's rival game is none of them."""
    alive = events.live(found, GAME)

    def is_superseded(game: Game) -> bool:
        if not stands or not game.begun:
            return True
        return versions.is_a_state_of(stands.game, game) or (stands.game.logged and game.logged)

    games = (event for game, event in versions.readable(alive) if game.id == id and is_superseded(game))
    return [*games, *(event for event in alive if event.type == REMOVAL and event.at)]


def _settle(index: Index, id: str, ranked: Sequence[Version]) -> None:
    index.drop("id = ?", f"odd {id}")
    if not ranked:
        index.drop("id = ?", GAMES + id)
        return
    game, event = stands = ranked[0]
    shelf, beaten = _shelf(game.puzzle.variant, game.puzzle.lang, game.puzzle.kind), versions.beaten(ranked)
    index.put(GAMES + id, shelf, brief_record(game), game.puzzle.number, event.n)
    has_another = any(one.game.over and one.game.category == DAILY and not one.is_recounted for one in ranked[1:])
    if stands.is_recounted or has_another:
        index.put(f"odd {id}", f"odd {shelf}", [id, stands.is_recounted, has_another])
    for other in beaten:
        news.add(index, other.event.id, _collision(stands, other))
        if not other.is_recounted and not (other.game.logged and game.logged):
            news.add(index, f"rule {other.event.id}", Phrase("The rule: {rule}.", rule=versions.RULE))


def _collision(stands: Version, other: Version) -> Phrase:
    puzzle = heading(stands.game.puzzle)
    if other.is_recounted and not stands.is_recounted:
        return Phrase("{puzzle}: a recounted game is left out, since that day has a game of its own.", puzzle=puzzle)
    score, loser = (result(one.game) if one.game.over else Phrase("unfinished game") for one in (stands, other))
    return Phrase(
        "{puzzle} has a game from each of two computers. It counts as {score}, "
        "and the other ({other}) stays in the log.",
        puzzle=puzzle,
        score=score,
        other=loser,
    )
