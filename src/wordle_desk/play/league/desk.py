"""A league's desk: change it, read results into it, and draw up its tables with the user's own dailies."""

from collections.abc import Callable
from typing import NamedTuple

from ...core.game import DAILY, OWN, WON, Game
from ...core.hard_mode import NORMAL
from ...core.schedule import LAST_NUMBER
from ...core.text import Phrase, Refusal, quoted, whole_number
from ...core.variants import VARIANTS, WORDLE, Variant
from ...league import accounts, decisions, reading
from ...league.chats import PASTE, Chat
from ...league.model import (
    DEFAULT,
    DESK,
    LOSS,
    STRUCK,
    WEB,
    League,
    Result,
    ResultKey,
    clean_name,
    grid_of,
    pick_player,
    possible_scores,
    same_league,
)
from ...league.report import Table, changes
from ...league.share_reader import Skipped
from ...league.standings import PERIODS, span, standings
from ..desk import Desk
from .additions import Added as Added
from .additions import conflicts

ME = "You"


class Season(NamedTuple):
    """One game's results, read once, from which any period's table is drawn up."""

    desk: Desk
    whole: Table  # without rows
    latest: int  # the last puzzle that anyone posted: the user's own later dailies end nobody's streak

    def table(self, period: str = "all", since: int | None = None, until: int | None = None) -> Table:
        (first, last), name = span(period, self.desk.now().date()), PERIODS[period]
        if since is not None or until is not None:
            first, last = first if since is None else since, last if until is None else min(last, until)
            name = Phrase("{first:,} to {last:,}", first=first, last=last)
            name = Phrase("since {n:,}", n=first) if last == LAST_NUMBER else name
        rows = standings(
            self.whole.results, self.whole.variant.tries or 0, min(self.desk.today, self.latest), first, last
        )
        return self.whole._replace(period=name, rows=rows)


class LeagueDesk:
    def __init__(self, desk: Desk, name: str | None = None) -> None:
        self.desk, self.store = desk, desk.leagues()
        desk.copies.merge(self.store)
        self.names = names = self.store.names()
        self.name = same_league(clean_name(name) if name else next(iter(names), DEFAULT), names)

    def league(self) -> League:
        return self.store.league(self.name)

    def exists(self) -> bool:
        return self.name in self.store.names()

    def delete(self) -> None:
        self.store.delete(self.name)

    def change(self, move: Callable[[League], League]) -> League:
        return self.store.change(self.name, lambda league: decisions.dated(league, move(league), self.desk.now()))

    # The user's decisions. Each returns what it did to the players, in words.

    def rename(self, old: str, new: str) -> list[str]:
        return self._decide(lambda league: league.renamed(old, new))

    def merge(self, old: str, into: str) -> list[str]:
        return self._decide(lambda league: league.merged(old, into))

    def remove(self, name: str) -> list[str]:
        return self._decide(lambda league: league.without(name))

    def readmit(self, name: str) -> list[str]:
        return self._decide(lambda league: league.readmitted(name))

    def set_me(self, name: str | None) -> list[str]:
        """None says that the user is none of the chat's players."""
        return self._decide(lambda league: league._replace(me=ME) if name is None else league.with_me(name))

    def set_plays(self, plays: str) -> list[str]:
        return self._decide(lambda league: league._replace(plays=plays))

    def include_mine(self, are_included: bool) -> list[str]:
        return self._decide(lambda league: league._replace(include_mine=are_included))

    def correct(self, name: str, game: tuple[Variant, str], number: int, typed: str) -> list[str]:
        return self._decide(self.correction(name, game, number, typed))

    def _decide(self, move: Callable[[League], League]) -> list[str]:
        return changes(self.league(), self.change(move))

    # Results

    def add(
        self,
        chat: Chat,
        player: Callable[[], str],
        progress: Callable[[int, int], None] = lambda done, total: None,
        one_player: bool = False,
    ) -> Added:
        """Store a chat's results. `player` is asked whose they are if it is only share text, or is `one_player`'s."""
        read = self.read(chat, progress, one_player)
        if chat.source == PASTE or one_player:
            name = clean_name(player())
            read, chat = [one._replace(player=name) for one in read], Chat(PASTE, [], remarks=chat.remarks)
        added = Added(
            chat.source,
            [one for one in read if isinstance(one, Result)],
            0,
            [one for one in read if isinstance(one, Skipped)],
            remarks=chat.remarks,
        )
        posted = added.found

        def move(league: League) -> League:
            nonlocal added
            names, known = accounts.recognised(league, chat, posted)
            found = [one._replace(player=names[one.player]) if one.player in names else one for one in posted]
            grown = league._replace(accounts=known).with_results(found)
            stored = grown.results[len(league.results) :]
            removed = sum(league.shown(one.player) is None for one in found)
            added = added._replace(
                found=found, new=len(stored), conflicts=conflicts(grown, found), stored=stored, removed=removed
            )
            return grown

        if posted:
            self.change(move)
        return added

    def read(
        self, chat: Chat, progress: Callable[[int, int], None] = lambda done, total: None, one_player: bool = False
    ) -> list[Result | Skipped]:
        """Return what a chat holds, or refuse one that has no result or may be credited wrongly."""
        read = list(reading.results_in(chat, self.desk.today, progress, one_player and chat.source == PASTE))
        if chat.source == PASTE and not one_player:
            reading.require_one_persons("\n".join(message.text for message in chat.messages), read)
        if not read and chat.source == PASTE:
            raise Refusal("bad_file", "That is neither a chat export nor a share text: no result was found")
        if not read:
            count = len(chat.messages) + len(chat.others)
            raise Refusal(
                "no_results",
                "{source}: read {n:,} {n:message|messages}, but found no result",
                source=chat.source,
                n=count,
            )
        return read

    def undo(self, added: Added) -> None:
        stored = set(added.stored)
        self.change(lambda league: league._replace(results=[one for one in league.results if one not in stored]))

    def correction(self, name: str, game: tuple[Variant, str], number: int, typed: str) -> Callable[[League], League]:
        """Return the change that sets one result to a typed score, X or none."""
        (variant, lang), text = game, typed.strip().partition("/")[0]
        score = {LOSS.lower(): LOSS, STRUCK: STRUCK}.get(text.lower()) or str(whole_number(text))
        if score not in (*possible_scores(variant), STRUCK):
            raise Refusal(
                "bad_score", "{text} is not a score: give 1 to {n}, X or none", text=quoted(typed), n=variant.tries
            )
        if not 0 <= number <= self.desk.today + 1:
            raise Refusal("future_puzzle", "That puzzle is in the future: today's is number {n:,}", n=self.desk.today)

        def move(league: League) -> League:
            player = pick_player(name, list(dict.fromkeys([*league.players(), league.me or ME])))
            return league.corrected(player, variant.name, lang, number, score)

        return move

    def table(
        self,
        game: tuple[Variant, str] | None = None,
        period: str = "all",
        since: int | None = None,
        until: int | None = None,
    ) -> Table:
        return self.season(game).table(period, since, until)

    def season(self, game: tuple[Variant, str] | None = None) -> Season:
        """Return one game's results: by default English Wordle's, or the only kind that the league has."""
        league = self.league()
        results = list(league.standing())
        games = [(VARIANTS[name], lang) for name, lang in dict.fromkeys((one.game, one.lang) for one in results)]
        usual = (WORDLE, WORDLE.lang)
        variant, lang = game or (usual if usual in games or not games else games[0])
        results = [one for one in results if (one.game, one.lang) == (variant.name, lang)]
        my_games = self._my_games(league, variant, lang, results)
        mine = [_result(game, league.me or ME) for game in my_games]
        me = mine[0].player if mine else None
        same_words = league.plays == DESK or not any(game.puzzle.word == OWN for game in my_games)
        whole = Table(league, variant, lang, "", [], results + mine, me, games, self.names, same_words)
        return Season(self.desk, whole, max((one.number for one in results), default=LAST_NUMBER))

    def _my_games(self, league: League, variant: Variant, lang: str, results: list[Result]) -> list[Game]:
        """Return the user's own dailies that join the league, except those that they also posted or struck."""
        if league == League(league.name) and league.name not in self.names:
            return []
        me = league.me or ME
        posted = {result.number for result in results if result.player == me}
        posted |= {
            key.number for key in league.corrected_results() if key == ResultKey(me, variant.name, lang, key.number)
        }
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
        results = [one for one in league.standing() if one.key_for(me) == _result(game, me).key]
        merit = bool(results), _joins(game, league)
        if _joins(game, league) and all(one.player != me for one in results):
            results.append(_result(game, me))
        if merit[0] or puzzle.is_the_webs_game:
            days.append(
                (merit, LeagueDay(league.name, sorted(results, key=lambda one: (not one.score, one.score)), me))
            )
    return max(days, key=lambda pair: pair[0])[1] if days else None
