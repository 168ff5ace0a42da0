"""Two different scores from one player for one puzzle. The first stands, until the user settles it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.text import Phrase
from ..daily.share_text.result import Result
from .model import League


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


def conflicts(league: League, found: Sequence[Result]) -> list[Conflict]:
    """Return the results that differ from those that stand, unless the user has settled them."""
    standing = {result.key: result for result in league.on_the_days_of(found).standing()}
    settled = league.corrected_results()
    keyed = ((one.key_for(league.shown(one.player) or ""), one) for one in found)
    open_ones = (
        Conflict(standing[key], one.score)
        for key, one in keyed
        if key in standing and key not in settled and standing[key].word == one.word
    )
    return list(dict.fromkeys(one for one in open_ones if one.other != one.stands.score))


def waiting(league: League) -> list[Conflict]:
    """Return the conflicts that are still to be settled."""
    return conflicts(league, league.disputed)


def noting(league: League, found: Sequence[Result]) -> League:
    """Return the league remembering those of these results that are in conflict with its own."""
    scores = {(one.stands.key, one.other) for one in conflicts(league, found)}
    differing = (one for one in found if (one.key_for(league.shown(one.player) or ""), one.score) in scores)
    new = (one._replace(hard=False, grid="") for one in differing)
    return league._replace(disputed=tuple(dict.fromkeys([*league.disputed, *new])))
