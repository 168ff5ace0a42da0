"""What the user has decided about a league, and when, so that between two computers the later decision stands."""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from .house_rules import USUAL
from .model import NAME, RULE, SCORE, UNDONE, League

_SETTINGS = ("plays", "me", "include_mine")
CHANGED = "changed"  # in `decided`, the time of the last change of any kind


class Difference(NamedTuple):
    key: str
    ours: Any
    theirs: Any
    is_taken: bool


def _decisions(league: League) -> dict[str, Any]:
    names = {NAME + name: shown for name, shown in league.names.items()}
    scores = {SCORE + key: score for key, score in league.corrections.items()}
    rules = {RULE + name: value for name, value in league.rules.items()}
    undone = {UNDONE + key: score for key, score in league.undone.items()}
    return {key: getattr(league, key) for key in _SETTINGS} | names | scores | rules | undone


def _undecided(key: str) -> Any:
    if key.startswith(RULE):
        return getattr(USUAL, key.removeprefix(RULE))
    return key.removeprefix(NAME) if key.startswith(NAME) else League._field_defaults.get(key)


def _with(league: League, decisions: Mapping[str, Any]) -> League:
    made = {key: value for key, value in decisions.items() if value != _undecided(key)}
    names, scores, rules, undone = (
        {key.removeprefix(kind): value for key, value in made.items() if key.startswith(kind)}
        for kind in (NAME, SCORE, RULE, UNDONE)
    )
    settings = {key: decisions[key] for key in _SETTINGS}
    return league._replace(names=names, corrections=scores, rules=rules, undone=undone, **settings)


def _differing(one: League, other: League) -> Iterator[tuple[str, Any, Any]]:
    first, second = _decisions(one), _decisions(other)
    for key in dict.fromkeys([*first, *second]):
        if (values := (first.get(key, _undecided(key)), second.get(key, _undecided(key))))[0] != values[1]:
            yield key, *values


def _time(league: League, key: str) -> datetime | None:
    return datetime.fromisoformat(league.decided[key]) if key in league.decided else None


def _is_later(theirs: League, ours: League, key: str) -> bool:
    their_time, our_time = _time(theirs, key), _time(ours, key)
    return their_time is not None and (our_time is None or their_time > our_time)


def last_change(league: League) -> datetime | None:
    return _time(league, CHANGED)


def following(last: datetime | None, now: datetime) -> datetime:
    """Return a time that follows the last, whatever the clock says."""
    return max(now, last + timedelta(microseconds=1)) if last else now


def dated(before: League, after: League, now: datetime) -> League:
    """Return the changed league with the time of each change."""
    keys = [*(key for key, _, _ in _differing(before, after)), *[CHANGED] * (after != before)]
    return after._replace(
        decided={**after.decided, **{key: following(_time(before, key), now).isoformat() for key in keys}}
    )


def merged(ours: League, theirs: League) -> tuple[League, list[Difference]]:
    """Return our league with their later decisions, and every difference between the two."""
    decisions, differences = _decisions(ours), []
    for key, our_value, their_value in _differing(ours, theirs):
        # A decision from before they were dated is taken only where there is none at all.
        fills_a_gap = key not in ours.decided and our_value == _undecided(key) and key not in ("plays", "include_mine")
        wins_a_tie = (
            key in ours.decided and _time(ours, key) == _time(theirs, key) and str(their_value) > str(our_value)
        )
        is_taken = _is_later(theirs, ours, key) or fills_a_gap or wins_a_tie
        differences.append(Difference(key, our_value, their_value, is_taken))
    decisions |= {one.key: one.theirs for one in differences if one.is_taken}
    times = {key: time for key, time in theirs.decided.items() if _is_later(theirs, ours, key)}
    league = _with(ours, decisions)._replace(decided={**ours.decided, **times})
    return _kept_together(_kept_together(league, ours), theirs), differences


def _kept_together(league: League, side: League) -> League:
    """Names that one computer has made one player stay one, under the name that was chosen last for any of them."""
    players: dict[str | None, list[str]] = {}
    for name in dict.fromkeys([*side.names, *(one.player for one in side.results)] if side.names else []):
        players.setdefault(side.shown(name), []).append(name)
    for player, names in players.items():
        shown = set(map(league.shown, names))
        still_holds = any(name in side.names and league.shown(name) == player for name in names)
        times = [(time, name) for name in names if (time := _time(league, NAME + name))]
        if player and still_holds and times and len(shown) > 1 and None not in shown:
            time, last = max(times)
            chosen = league.shown(last)
            decisions = _decisions(league) | {NAME + name: chosen for name in names}
            joined = _with(league, decisions | ({"me": chosen} if league.me in shown else {}))
            league = dated(league, joined, following(time, time))
    return league
