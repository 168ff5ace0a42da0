"""Read results into a league, and draw up its tables with the user's own dailies."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..core.game import DAILY, OWN, WON, Game
from ..core.hard_mode import NORMAL
from ..core.share import title
from ..core.text import Phrase, Refusal
from ..core.variants import VARIANTS, WORDLE, Variant
from ..league import chats, decisions, share_reader
from ..league.chats import PASTE, Chat
from ..league.model import DEFAULT, DESK, WEB, League, Result, clean_name, grid_of, same_league
from ..league.report import Table
from ..league.share_reader import CONTRADICTION, Skipped
from ..league.standings import PERIODS, first_number, standings
from ..storage import files
from .desk import Desk

ME = "You"


class Added(NamedTuple):
    source: str
    found: list[Result]
    new: int
    skipped: list[Skipped]

    def report(self) -> list[str]:
        games = Counter(title(VARIANTS[result.game], result.lang) for result in self.found)
        lines: list[str] = [
            Phrase(
                "{source}: found {n:,} {n:result|results} from {players:,} {players:player|players}; "
                "{new:,} new, {old:,} repeated or already here.",
                source=self.source[0].upper() + self.source[1:],
                n=len(self.found),
                players=len({result.player for result in self.found}),
                new=self.new,
                old=len(self.found) - self.new,
            )
        ]
        if set(games) - {WORDLE.title}:
            lines.append(Phrase("By game: {games}.", games=", ".join(f"{name} {n:,}" for name, n in games.items())))
        reasons = Counter(one.reason for one in self.skipped)
        lines += [Phrase("Skipped {n:,}: {reason}.", n=n, reason=reason) for reason, n in reasons.items()]
        return lines + [f"  {one.player}: {one.heading}" for one in self.skipped if one.reason == CONTRADICTION][:20]


def read_chat(name: str | Path, room: str | None = None) -> Chat:
    with files.opened(name) as file:
        return chats.read(file, room)


def require_readable(name: str | Path) -> None:
    with files.opened(name):
        return


class LeagueDesk:
    def __init__(self, desk: Desk, name: str | None = None) -> None:
        self.desk, self.store = desk, desk.leagues()
        desk.merge_copies(self.store)
        self.names = names = self.store.names()
        wanted = clean_name(name) if name else next(iter(names), DEFAULT)
        self.name = same_league(wanted, names)

    def change(self, move: Callable[[League], League]) -> League:
        return self.store.change(self.name, lambda league: decisions.dated(league, move(league), self.desk.now()))

    def add(
        self,
        chat: Chat,
        player: Callable[[], str],
        progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> Added:
        """Store a chat's results. `player` is asked whose they are if it is only pasted share text."""
        read: list[Result | Skipped] = []
        today = self.desk.today
        for done, message in enumerate(chat.messages):
            read += share_reader.read(message.sender, message.text, today)
            if done % 1000 == 0:
                progress(done, len(chat.messages))
        if chat.source == PASTE:
            if not read:
                raise Refusal("bad_file", "That is neither a chat export nor a share text: no result was found")
            name = clean_name(player())
            read = [one._replace(player=name) for one in read]
        found, new = [one for one in read if isinstance(one, Result)], 0

        def move(league: League) -> League:
            nonlocal new
            grown = league.with_results(found)
            new = len(grown.results) - len(league.results)
            return grown

        if found:
            self.change(move)
        return Added(chat.source, found, new, [one for one in read if isinstance(one, Skipped)])

    def table(self, game: tuple[Variant, str] | None = None, period: str = "all", since: int | None = None) -> Table:
        """Return one game's table: by default English Wordle's, or the only kind that the league has."""
        league = self.store.league(self.name)
        results = list(league.standing())
        games = [(VARIANTS[name], lang) for name, lang in dict.fromkeys((one.game, one.lang) for one in results)]
        usual = (WORDLE, WORDLE.lang)
        variant, lang = game or (usual if usual in games or not games else games[0])
        results = [one for one in results if (one.game, one.lang) == (variant.name, lang)]
        my_games = self._my_games(league, variant, lang, results)
        mine = [_result(game, league.me or ME) for game in my_games]
        first = first_number(period, self.desk.now().date()) if since is None else since
        span = PERIODS[period] if since is None else f"since {since:,}"
        rows = standings(results + mine, variant.tries or 0, self.desk.today, first)
        me = mine[0].player if mine else None
        same_words = league.plays == DESK or not any(game.puzzle.word == OWN for game in my_games)
        return Table(league, variant, lang, span, rows, results + mine, me, games, self.names, same_words)

    def _my_games(self, league: League, variant: Variant, lang: str, results: list[Result]) -> list[Game]:
        """Return the user's own dailies that join the league, except those that they also posted."""
        if league == League(league.name) and league.name not in self.names:
            return []
        posted = {result.number for result in results if result.player == (league.me or ME)}
        return [
            game
            for game in self.desk.history.games(variant, lang, DAILY)
            if game.over and game.category == DAILY and game.puzzle.number not in posted and _joins(game, league)
        ]


def _joins(game: Game, league: League) -> bool:
    if game.puzzle.word == OWN:
        return league.plays == DESK or league.include_mine
    return league.plays == WEB


def _result(game: Game, player: str) -> Result:
    puzzle, score = game.puzzle, len(game.guesses) if game.status == WON else None
    return Result(
        player, puzzle.variant.name, puzzle.lang, puzzle.number or 0, score, game.mode != NORMAL, grid_of(game.clues)
    )


class LeagueDay(NamedTuple):
    league: str
    results: list[Result]  # best first
    me: str  # the user's name among them


def day_of_the_league(desk: Desk, game: Game) -> LeagueDay | None:
    """Return how a league did on a finished game's day: the first with results, preferring one that it joins."""
    store, puzzle, days = desk.leagues(), game.puzzle, []
    for league in (store.league(name, puzzle.number) for name in store.names()):
        me = league.me or ME
        results = [one for one in league.standing() if (one.game, one.lang) == (puzzle.variant.name, puzzle.lang)]
        merit = bool(results), _joins(game, league)
        if _joins(game, league) and all(one.player != me for one in results):
            results.append(_result(game, me))
        if merit[0] or puzzle.is_the_webs_game:
            days.append(
                (merit, LeagueDay(league.name, sorted(results, key=lambda one: (not one.score, one.score)), me))
            )
    return max(days, key=lambda pair: pair[0])[1] if days else None
