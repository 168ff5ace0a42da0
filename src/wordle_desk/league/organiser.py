"""What an organiser does with a league: change it, read results into it, and draw up its tables."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ..core.game import daily_id
from ..core.text import Refusal, quoted, whole_number
from ..core.variants import WORDLE, Variant
from ..daily.player import Player
from ..daily.share_text.result import Result, Skipped
from ..decoding import within_memory
from . import origins, own_days, reading
from .additions import Added
from .chats import PASTE, Chat, spreadsheets
from .chats.spreadsheets import Hints
from .house_rules import read_rule
from .joining import joined
from .kept import Leagues
from .model import DEFAULT, LOSS, STRUCK, League, clean_name, pick_player, possible_scores, same_league
from .origins import Origin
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
        return self._decide(lambda league: league._replace(chosen=plays))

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

    @within_memory()
    def sheet_readings(self, chat: Chat, hints: Hints = NO_HINTS) -> list[spreadsheets.Reading]:
        return list(spreadsheets.readings_of(chat, self.clock.today, hints, self.store.notes(self.name)))

    def knows(self, sheets: Sequence[spreadsheets.Reading]) -> bool:
        """Return whether the league has read sheets with all these headings."""
        notes = self.store.notes(self.name)
        keys = [spreadsheets.key_of(one.block) for one in sheets if not one.refusal]
        return bool(keys) and all(key in notes for key in keys)

    def understood(self, chat: Chat, hints: Hints = NO_HINTS) -> Chat:
        """Return the chat with its messages, which for a spreadsheet have yet to be worked out."""
        return spreadsheets.understood(chat, self.sheet_readings(chat, hints), hints) if chat.tables else chat

    @within_memory()
    def add(
        self,
        chat: Chat,
        player: Callable[[], str],
        progress: Callable[[int, int], None] = lambda done, total: None,
        one_player: bool = False,
        origin: Origin | None = None,
        is_a_trial: bool = False,
    ) -> Added:
        """Store a chat's results. `player` is asked whose they are if it is only share text, or is `one_player`'s."""
        chat, out_of_date = self.understood(chat), list[Result]()
        read, name, notes = self.read(chat, progress, one_player, out_of_date.append), None, chat.notes
        if chat.source == PASTE or one_player:
            name = clean_name(player())
            read, chat = [one._replace(player=name) for one in read], Chat(PASTE, [], remarks=chat.remarks)
            out_of_date = [one._replace(player=name) for one in out_of_date]
        posted = [one for one in read if isinstance(one, Result)]
        skipped = [one for one in read if isinstance(one, Skipped)]
        added = Added(chat.source, posted, 0, skipped, remarks=chat.remarks, league=self.name)
        added = added._replace(sheets=list(notes), is_a_trial=is_a_trial)
        heard = {} if name else reading.last_heard(chat, posted, self.clock.today)
        heard = heard if origin or len(heard) > 1 else {}  # one person's copied messages speak only for them

        def move(league: League) -> League:
            nonlocal added
            league, added = joined(league, added, chat, name, out_of_date, heard)
            return league

        if is_a_trial:
            move(self.league())
        if is_a_trial or not posted:
            return added
        league = self.change(move)
        for key, note in notes.items():
            self.store.note(self.name, key, note)
        added = added._replace(counted=own_days.keep_up(self.user, self.store, league))
        return self._remembering(added, origin or Origin(chat.source)) if origin or not name else added

    def _remembering(self, added: Added, origin: Origin) -> Added:
        now, last = (
            replace(origin, skipped=dict(added.skips)),
            origins.remembered(self.store, self.name).get(origin.chat),
        )
        if now != last:
            origins.remember(self.store, self.name, origin.chat, now)
        return added._replace(reading=now, last_reading=last)

    def newer_export(self) -> tuple[Path, Origin] | None:
        return origins.newer_export(self.store, self.name)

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
        if chat.source == PASTE and not one_player and not chat.is_checked:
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
        skipped = [one for one in read if isinstance(one, Skipped)]
        if (chat.is_checked or chat.source == spreadsheets.NAME) and len(skipped) == len(read):
            raise Refusal(
                "no_results", "No cell of that spreadsheet counts. The first: {reason}", reason=skipped[0].reason
            )
        return read

    def undo(self, added: Added) -> None:
        noted, stored = set(added.noted), {one.identity for one in added.stored}

        def move(league: League) -> League:
            return league._replace(
                results=[one for one in league.results if one.identity not in stored],
                heard=league.heard if added.heard_before is None else added.heard_before,
                disputed=tuple(one for one in league.disputed if one not in noted),
            )

        self.change(move)
        for key in added.sheets:  # it may be the reading that was wrong
            self.store.note(self.name, key, None)
        if added.counted:
            own_days.take_back(self.user, self.store, self.name, added.counted)
        if added.reading:  # a chat that was known keeps this file's time, so that it is not offered again
            told = added.last_reading.skipped if added.last_reading else {}
            earlier = replace(added.reading, skipped=told) if added.last_reading else None
            origins.remember(self.store, self.name, added.reading.chat, earlier)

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

        lines, league = self._decide(move), self.league()
        if pick_player(name, list(dict.fromkeys([*league.players(), league.me or ME]))) == league.me:
            lines += own_days.follow(self.user, self.store, league, daily_id(variant, lang, number))
        return lines

    def season(self, game: tuple[Variant, str] | None = None) -> Season:
        season = season_of(self.user.record, self.league(), game, self.names)
        return season._replace(whole=season.whole._replace(signature=self.user.settings.name))
