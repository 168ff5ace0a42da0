"""What reading a chat into a league did."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..core.share import title
from ..core.text import Phrase
from ..core.variants import VARIANTS, WORDLE
from ..daily.share_text.result import Result, Skipped
from ..daily.share_text.share_reader import CONTRADICTION
from .chats import PASTE, discord_app, spreadsheets
from .chats.messages import NO_DAY, NO_SCORE
from .conflicts import Conflict
from .origins import Origin
from .report import of_another_word
from .wording import listed

if TYPE_CHECKING:
    from ..daily.logged.grids import Plan

_MOST_LISTED, _MOST_DOUBTED = 20, 5
_LISTED = (CONTRADICTION, NO_SCORE, NO_DAY)  # since the user may want to mend these
_REMOVED = Phrase("from a player who was removed")


class Added(NamedTuple):
    source: str
    found: list[Result]
    new: int
    skipped: list[Skipped]
    conflicts: Sequence[Conflict] = ()
    stored: Sequence[Result] = ()  # the new ones
    removed: int = 0  # of those found, how many are a removed player's
    remarks: Sequence[str] = ()  # on how the file was read
    league: str = ""
    noted: Sequence[Result] = ()  # the second results that the league had not seen before
    namesake: tuple[str, str] | None = None  # a player who was made, and an older one whose name begins with theirs
    reading: Origin | None = None
    last_reading: Origin | None = None  # of the same chat
    out_of_date: Sequence[Result] = ()  # those of the new ones that were posted months from their day
    likely_pairs: Sequence[tuple[str, str]] = ()  # an author, and a name in Discord's summaries that may be theirs
    counted: "Plan | None" = None  # the user's own results, if they count for their statistics too
    no_players: Sequence[str] = ()  # columns that are left out now, but were stored before
    of_another_word: Sequence[Result] = ()  # the new ones that don't count, since they had our word
    heard_before: Mapping[str, tuple[int, int]] | None = None  # how far the league was read, if it is further now
    sheets: Sequence[str] = ()  # the keys of the notes on how they were read
    is_a_trial: bool = False

    @property
    def new_conflicts(self) -> list[Conflict]:
        noted = {(one.key_for(""), one.score) for one in self.noted}
        return [one for one in self.conflicts if (one.stands.key_for(""), one.other) in noted]

    @property
    def skips(self) -> Counter[str]:
        """How many were skipped, by cause."""
        return Counter(map(_cause, self.skipped)) + Counter({_REMOVED: self.removed})

    @property
    def by_player(self) -> Phrase:
        return Phrase("By player: {players}.", players=tally(Counter(one.player for one in self.found)))

    def as_json(self) -> dict[str, object]:
        return {
            "league": self.league,
            "source": self.source,
            "found": len(self.found),
            "new": self.new,
            "skipped": [one._asdict() for one in self.skipped],
            "conflicts": [one.as_json() for one in self.conflicts],
        }

    def report(self) -> list[str]:
        """Return what happened. Of a chat that was read before, only what is new."""
        games = Counter(title(VARIANTS[result.game], result.lang) for result in self.stored)
        lines: list[str] = [self._summary(), *self.remarks]
        if self.source in (PASTE, discord_app.NAME):  # whose and which day's they are was not in the text
            lines += [
                Phrase("{player}: {result}", player=one.player, result=one.heading)
                for one in self.stored[:_MOST_LISTED]
            ]
        elif self.source == spreadsheets.NAME or self.is_a_trial:
            lines.append(self.by_player)
        if self.of_another_word:
            lines.append(of_another_word(self.of_another_word))
        if self.namesake:
            made, older = self.namesake
            lines.append(Phrase("Made a new player, {name}. If that is {other}, merge them.", name=made, other=older))
        if set(games) - {WORDLE.title}:
            lines.append(Phrase("By game: {games}.", games=tally(games)))
        return lines + self._skipped_lines() + [one.described for one in self.new_conflicts[:_MOST_LISTED]]

    def doubts(self) -> list[str]:
        """Return what was stored, but may want mending."""
        lines: list[str] = [
            Phrase("{name} has the same scores as {other}. If they are one person, merge them.", name=name, other=other)
            for name, other in self.likely_pairs
        ]
        lines += [
            Phrase(
                "{player} posted {result} months from its day. It counts, but may be another site’s.",
                player=one.player,
                result=one.heading,
            )
            for one in self.out_of_date[:_MOST_DOUBTED]
        ]
        lines += [
            Phrase("{name} is still in the league. If that is no player, remove them.", name=name)
            for name in self.no_players
        ]
        if self.out_of_date[_MOST_DOUBTED:]:
            lines.append(Phrase("Likewise for {n:,} more.", n=len(self.out_of_date) - _MOST_DOUBTED))
        return lines

    def _skipped_lines(self) -> list[str]:
        is_a_sequel = self.last_reading and self.new < len(self.found)
        told = Counter(self.last_reading.skipped if self.last_reading and is_a_sequel else {}) & self.skips
        lines: list[str] = []
        if removed := self.removed - told[_REMOVED]:
            lines.append(Phrase("Skipped {n:,}: {reason}.", n=removed, reason=_REMOVED))
        fresh = []
        for one in self.skipped:  # a chat grows at its end, so those that were told come first
            told[_cause(one)] -= 1
            fresh += [one] if told[_cause(one)] < 0 else []
        for reason, n in Counter(one.reason for one in fresh).items():
            names = Counter(one.game for one in fresh if one.reason == reason and one.game)
            cause = Phrase("{reason} ({names})", reason=reason, names=tally(names)) if names else reason
            lines.append(Phrase("Skipped {n:,}: {reason}.", n=n, reason=cause))
        return lines + [f"  {one.player}: {one.heading}" for one in fresh if one.reason in _LISTED][:_MOST_LISTED]

    def _summary(self) -> Phrase:
        return Phrase(
            "{source}: found {n:,} {n:result|results} from {players:,} {players:player|players}; "
            "{new:,} new, {old:,} repeated or already here.",
            source=(spreadsheets.NAME if self.sheets else Phrase("Share text"))
            if self.source == PASTE
            else self.source,
            n=len(self.found),
            players=len({result.player for result in self.found}),
            new=self.new,
            old=len(self.found) - self.new - self.removed - len(self.conflicts),
        )


def _cause(skipped: Skipped) -> str:
    return f"{skipped.reason}/{skipped.game}"


def tally(counts: Counter[str]) -> str:
    return listed([f"{name} {n:,}" for name, n in counts.most_common()], _MOST_LISTED)
