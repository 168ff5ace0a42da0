"""Two different scores from one player for one puzzle. The first stands, until the user settles it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..core.text import Phrase
from ..daily.share_text.result import Result, ResultKey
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
    keyed = ((one.key_for(league.shown(one.player) or ""), one.score) for one in found)
    open_ones = (Conflict(standing[key], score) for key, score in keyed if key in standing and key not in settled)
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


def agreed(league: League, theirs: League) -> League:
    """Return the league with another computer's differing scores noted, or taken if it has already kept them over ours.

    So whichever computer meets a difference first keeps its own score, and the two agree once each has heard the other.
    """

    def scores(results: Iterable[Result]) -> set[tuple[ResultKey, int | None]]:
        return {(one.key_for(league.shown(one.player) or ""), one.score) for one in results}

    ours = league.on_the_days_of(theirs.results).first_results()
    we_passed_over, they_passed_over = scores(league.disputed), scores(theirs.disputed)
    taken, dropped = [], []
    for key, other in league._replace(results=theirs.results).first_results().items():
        if (own := ours[key]).score == other.score:
            is_taken = own.player == other.player and (other.grid, other.hard) > (own.grid, own.hard)
        else:
            is_undecided = (key, other.score) in we_passed_over
            is_taken = (key, own.score) in they_passed_over and not (is_undecided and str(own.score) < str(other.score))
        if is_taken:
            taken.append(other)
            dropped.append(own)
    if taken:
        replaced = {one.key for one in taken}
        league = league._replace(results=[*taken, *(one for one in league.results if one.key not in replaced)])
    return noting(league, [*theirs.results, *theirs.disputed, *dropped])
