"""What reading a chat into a league did."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...core.share import title
from ...core.text import Phrase
from ...core.tuples import tuple_ends_with
from ...core.variants import VARIANTS, WORDLE
from ...league.chats import PASTE, discord_app
from ...league.model import League, Result
from ...league.share_reader import CONTRADICTION, Skipped

_MOST_LISTED = 20


class Conflict(NamedTuple):
    stands: Result  # under the name that the player is shown by
    other: int | None  # the score that was posted too

    def as_json(self) -> dict[str, object]:
        player, game, lang, number, score, *_ = self.stands
        return {"player": player, "game": game, "lang": lang, "number": number, "stands": score, "other": self.other}

    @property
    def described(self) -> Phrase:
        return Phrase(
            "{player} has two results for {puzzle}: {stands} stands, not {other}.",
            player=self.stands.player,
            puzzle=self.stands.puzzle,
            stands=self.stands.score or "X",
            other=self.other or "X",
        )


def conflicts(league: League, found: Iterable[Result]) -> list[Conflict]:
    """Return the results that differ from those that stand, unless the user has settled them."""
    standing, settled = {result.key: result for result in league.standing()}, league.corrected_results()
    keyed = ((one.key_for(league.shown(one.player) or ""), one.score) for one in found)
    open_ones = (Conflict(standing[key], score) for key, score in keyed if key in standing and key not in settled)
    return list(dict.fromkeys(one for one in open_ones if one.other != one.stands.score))


@tuple_ends_with("skipped")
class Added(NamedTuple):
    source: str
    found: list[Result]
    new: int
    skipped: list[Skipped]
    conflicts: Sequence[Conflict] = ()
    stored: Sequence[Result] = ()  # the new ones
    removed: int = 0  # of those found, how many are a removed player's
    remarks: Sequence[str] = ()  # on how the file was read

    def report(self) -> list[str]:
        games = Counter(title(VARIANTS[result.game], result.lang) for result in self.found)
        lines: list[str] = [self._summary(), *self.remarks]
        if self.source in (PASTE, discord_app.NAME):  # whose and which day's they are was not in the text
            lines += [
                Phrase("{player}: {result}", player=one.player, result=one.heading) for one in self.found[:_MOST_LISTED]
            ]
        if set(games) - {WORDLE.title}:
            lines.append(Phrase("By game: {games}.", games=_tally(games)))
        if self.removed:
            lines.append(
                Phrase("Skipped {n:,}: {reason}.", n=self.removed, reason=Phrase("from a player who was removed"))
            )
        for reason, n in Counter(one.reason for one in self.skipped).items():
            names = Counter(one.game for one in self.skipped if one.reason == reason and one.game)
            cause = Phrase("{reason} ({names})", reason=reason, names=_tally(names)) if names else reason
            lines.append(Phrase("Skipped {n:,}: {reason}.", n=n, reason=cause))
        lines += [f"  {one.player}: {one.heading}" for one in self.skipped if one.reason == CONTRADICTION][
            :_MOST_LISTED
        ]
        return lines + [one.described for one in self.conflicts[:_MOST_LISTED]]

    def _summary(self) -> Phrase:
        return Phrase(
            "{source}: found {n:,} {n:result|results} from {players:,} {players:player|players}; "
            "{new:,} new, {old:,} repeated or already here.",
            source=Phrase("Share text") if self.source == PASTE else self.source,
            n=len(self.found),
            players=len({result.player for result in self.found}),
            new=self.new,
            old=len(self.found) - self.new - self.removed - len(self.conflicts),
        )


def _tally(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {n:,}" for name, n in counts.most_common(_MOST_LISTED))
