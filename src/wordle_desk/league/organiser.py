"""What an organiser does with a league: change it, read results into it, and draw up its tables."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from ..core.text import Refusal, quoted, whole_number
from ..core.variants import WORDLE, Variant
from ..daily.player import Player
from ..daily.share_text.result import Result, Skipped
from ..decoding import within_memory
from . import accounts, conflicts, own_days, reading, readings
from .additions import Added
from .chats import PASTE, Chat, spreadsheets
from .chats.spreadsheets import Hints
from .house_rules import read_rule
from .kept import Leagues
from .model import DEFAULT, LOSS, STRUCK, League, clean_name, pick_player, possible_scores, same_league
from .readings import Reading
from .report import changes
from .season import ME, Season, season_of

NO_HINTS = Hints()


class Organiser:
    def __init__(self, store: Leagues, user: Player, name: str | None = None) -> None:
        self.store, self.user, self.clock = store, user, user.clock
        store.catch_up()
        self.names = names = self.store.names()
        self.name = same_league(clean_name(name) if name else next(iter(names), DEFAULT), names)

    def league(self) -> League:
        return self.store.league(self.name)

    def exists(self) -> bool:
        return self.name in self.store.names()

    def delete(self) -> None:
        self.store.delete(self.name)

    def change(self, move: Callable[[League], League]) -> League:
        return self.store.change(self.name, move)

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

    def set_rules(self, typed: Mapping[str, object], variant: Variant = WORDLE) -> list[str]:
        """Change all of these house rules, or refuse and change none."""
        rules = {name: read_rule(name, value, variant.tries or 0) for name, value in typed.items()}
        self.change(lambda league: league.with_rules(rules))
        return []

    def _decide(self, move: Callable[[League], League]) -> list[str]:
        return changes(self.league(), self.change(move))

    # Results

    def understood(self, chat: Chat, hints: Hints = NO_HINTS) -> Chat:
        """Return the chat with its messages, which for a spreadsheet have yet to be worked out."""
        with within_memory():
            return spreadsheets.understood(chat, self.clock.today, hints)._replace(encodings=chat.encodings)

    @within_memory()
    def add(
        self,
        chat: Chat,
        player: Callable[[], str],
        progress: Callable[[int, int], None] = lambda done, total: None,
        one_player: bool = False,
        origin: Reading | None = None,
    ) -> Added:
        """Store a chat's results. `player` is asked whose they are if it is only share text, or is `one_player`'s."""
        chat, out_of_date = self.understood(chat), list[Result]()
        read, name = self.read(chat, progress, one_player, out_of_date.append), None
        if chat.source == PASTE or one_player:
            name = clean_name(player())
            read, chat = [one._replace(player=name) for one in read], Chat(PASTE, [], remarks=chat.remarks)
            out_of_date = [one._replace(player=name) for one in out_of_date]
        posted = [one for one in read if isinstance(one, Result)]
        skipped = [one for one in read if isinstance(one, Skipped)]
        added = Added(chat.source, posted, 0, skipped, remarks=chat.remarks, league=self.name)

        def move(league: League) -> League:
            nonlocal added
            names, known = accounts.recognised(league, chat, posted)
            if name:
                names, namesake = _among_the_players(name, league)
                added = added._replace(namesake=namesake)
            names = {old: new for old, new in names.items() if old != new}

            def as_known(results: list[Result]) -> list[Result]:
                return [one._replace(player=names[one.player]) if one.player in names else one for one in results]

            found = as_known(posted)
            grown = league._replace(accounts=known).with_results(found)
            stored = grown.results[len(league.results) :]
            differing = conflicts.conflicts(grown, found) if len(stored) < len(found) or league.corrections else []
            grown = conflicts.noting(grown, found) if differing else grown
            pairs = ([grown.shown(names.get(one, one)) for one in pair] for pair in accounts.likely_pairs(chat, posted))
            far_off = list(filter(set(as_known(out_of_date)).__contains__, stored)) if out_of_date else []
            grown = grown._replace(
                far_off=(*league.far_off, *(one.path for one in far_off)),
            )
            added = added._replace(
                found=found,
                new=len(stored),
                conflicts=differing,
                stored=stored,
                removed=sum(league.shown(one.player) is None for one in found),
                noted=grown.disputed[len(league.disputed) :],
                out_of_date=far_off,
                likely_pairs=[(author, shown) for author, shown in pairs if author and shown and author != shown],
            )
            return grown

        if posted:
            league = self.change(move)
            added = added._replace(counted=own_days.keep_up(self.user, self.store, league))
        return self._remembering(added, origin or Reading(chat.source)) if posted and (origin or not name) else added

    def _remembering(self, added: Added, origin: Reading) -> Added:
        now, last = (
            replace(origin, skipped=dict(added.skips)),
            readings.remembered(self.store, self.name).get(origin.chat),
        )
        if now != last:
            readings.remember(self.store, self.name, origin.chat, now)
        return added._replace(reading=now, last_reading=last)

    def newer_export(self) -> tuple[Path, Reading] | None:
        return readings.newer_export(self.store, self.name)

    def are_strangers(self, chat: Chat) -> bool:
        """Return whether a league with players has none of a chat's. Telegram names all its exports alike."""
        league = self.league()
        known = {*(one.player for one in league.results), *league.names}
        return bool(known) and known.isdisjoint(message.sender for message in chat.messages) and bool(chat.messages)

    def read(
        self,
        chat: Chat,
        progress: Callable[[int, int], None] = lambda done, total: None,
        one_player: bool = False,
        out_of_date: Callable[[Result], None] = lambda result: None,
    ) -> list[Result | Skipped]:
        """Return what a chat holds, or refuse one that has no result or may be credited wrongly."""
        chat, ignore_names = self.understood(chat), one_player and chat.source == PASTE
        read = list(reading.results_in(chat, self.clock.today, progress, ignore_names, out_of_date))
        reading.require_ungarbled({one.player for one in read if isinstance(one, Result)}, chat.encodings)
        if chat.source == PASTE and not one_player:
            reading.require_one_persons("\n".join(message.text for message in chat.messages), read)
        if not read and chat.source == PASTE:
            raise Refusal("bad_file", "That is neither a chat export nor a share text: no result was found")
        if not read:
            count = len(chat.messages) + len(chat.others) + sum(chat.left_out.values())
            raise Refusal(
                "no_results",
                "{source}: read {n:,} {n:message|messages}, but found no result",
                source=chat.source,
                n=count,
            )
        return read

    def undo(self, added: Added) -> None:
        noted, stored = set(added.noted), {one[:5] for one in added.stored}

        def move(league: League) -> League:
            return league._replace(
                results=[one for one in league.results if one[:5] not in stored],
                disputed=tuple(one for one in league.disputed if one not in noted),
            )

        self.change(move)
        if added.counted:
            own_days.take_back(self.user, self.store, self.name, added.counted)
        if added.reading:  # a chat that was known keeps this file's time, so that it is not offered again
            told = added.last_reading.skipped if added.last_reading else {}
            earlier = replace(added.reading, skipped=told) if added.last_reading else None
            readings.remember(self.store, self.name, added.reading.chat, earlier)

    def correct(self, name: str, game: tuple[Variant, str], number: int, typed: str) -> list[str]:
        """Set one result to a typed score, X or none."""
        (variant, lang), text = game, typed.strip().partition("/")[0]
        score = {LOSS.lower(): LOSS, STRUCK: STRUCK}.get(text.lower()) or str(whole_number(text))
        if score not in (*possible_scores(variant), STRUCK):
            raise Refusal(
                "bad_score", "{text} is not a score: give 1 to {n}, X or none", text=quoted(typed), n=variant.tries
            )
        if not 0 <= number <= self.clock.today + 1:
            raise Refusal("future_puzzle", "That puzzle is in the future: today's is number {n:,}", n=self.clock.today)

        def move(league: League) -> League:
            player = pick_player(name, list(dict.fromkeys([*league.players(), league.me or ME])))
            return league.corrected(player, variant.name, lang, number, score)

        return self._decide(move)

    def season(self, game: tuple[Variant, str] | None = None) -> Season:
        return season_of(self.user.record, self.league(), game, self.names)


def _among_the_players(name: str, league: League) -> tuple[dict[str, str], tuple[str, str] | None]:
    """Return the league's own spelling of a typed name; or else that name and a player whose name it begins."""
    known = list(dict.fromkeys([*league.players(), *league.names]))
    if name in known:
        return {}, None
    if same := next((one for one in known if one.casefold() == name.casefold()), None):
        return {name: same}, None
    return {}, next(((name, one) for one in league.players() if one.casefold().startswith(name.casefold())), None)
