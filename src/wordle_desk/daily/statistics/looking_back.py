"""A player's games over months: found by a word, and grouped by opener and by month. It needs no solver."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from statistics import fmean
from typing import Generic, TypeVar

from ...core.game import DAILY, WON, Game
from ...core.language import Language, Words
from ...core.schedule import day_of
from ...core.text import Refusal
from ..player import Player
from ..puzzles import Choice
from ..session import Session

Key = TypeVar("Key", str, date)


def day_played(game: Game) -> date:
    """A daily goes by its puzzle's day, however late it was logged."""
    if game.puzzle.number is not None and game.category == DAILY:
        return day_of(game.puzzle.number)
    return game.moved.date() if game.moved else date.min


class Shelf:
    """Every game that was begun, latest first."""

    def __init__(self, player: Player) -> None:
        self._player, self._words = player, dict[tuple[str, int], Words]()
        self.language = cache(self._language)

    @cached_property
    def games(self) -> list[Game]:
        self._player.history.catch_up()
        begun = (game for game in self._player.history.all_games() if game.taken or game.over)
        return sorted(begun, key=lambda one: (day_played(one), one.moved and one.moved.timestamp()), reverse=True)

    def _language(self, lang: str) -> Language:
        try:
            return self._player.variant_and_language(Choice(lang=lang))[1]
        except Refusal:  # a list that is damaged
            return Language(lang, lang, (), ())

    def with_word(self, text: str, is_whole: bool = True) -> list[Game]:
        """Return the games with a word, or with one that begins so. An unfinished game's answer stays a secret."""
        wanted = {lang: self.language(lang).fold(text.strip()) for lang in {game.puzzle.lang for game in self.games}}
        is_it = str.__eq__ if is_whole else str.startswith

        def has_it(game: Game) -> bool:
            word = wanted[game.puzzle.lang]
            if any(is_it(guess, word) for guess in game.guesses):
                return True
            return any(is_it(answer, word) for answer in game.puzzle.answers) and game.over

        return list(filter(has_it, self.games)) if text.strip() else self.games

    def session(self, game: Game) -> Session:
        """Games of one list share its words, which take long to read."""
        puzzle = game.puzzle
        session = Session(self._player, game, self.language(puzzle.lang))
        if not session.language.own:
            key = puzzle.lang, puzzle.length
            session.words = self._words[key] = self._words.get(key) or session.words
        return session


def cost(game: Game) -> int:
    """Return the guesses that a finished game took. A loss counts one more than the tries, as in the league."""
    return game.taken if game.status == WON else (game.puzzle.tries or game.taken) + 1


def mean_cost(games: Iterable[Game]) -> float:
    return round(fmean(map(cost, games)), 2)


@dataclass(frozen=True)
class Tally(Generic[Key]):
    key: Key  # an opener, or the first day of a month
    games: Sequence[Game]

    @property
    def wins(self) -> list[Game]:
        return [game for game in self.games if game.status == WON]

    @property
    def mean(self) -> float:
        return mean_cost(self.games)

    @property
    def with_words(self) -> list[Game]:
        """The games that the solver can play too."""
        return [game for game in self.games if game.guesses]

    def as_json(self) -> dict[str, object]:
        return {"played": len(self.games), "won": len(self.wins), "mean": self.mean}


def _tallies(games: Iterable[Game], key: Callable[[Game], Key]) -> list[Tally[Key]]:
    groups: dict[Key, list[Game]] = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return [Tally(*group) for group in groups.items()]


def by_opener(finished: Sequence[Game]) -> list[Tally[str]]:
    """Return the most played first, and of those the latest."""
    tallies = _tallies((game for game in reversed(finished) if game.guesses), lambda game: game.guesses[0])
    return sorted(tallies, key=lambda one: -len(one.games))


def by_month(finished: Sequence[Game]) -> list[Tally[date]]:
    """Return the latest first."""
    return sorted(_tallies(finished, lambda game: day_played(game).replace(day=1)), key=lambda one: one.key)[::-1]
