"""The statistics that the web game keeps in a browser."""

from datetime import datetime

from ..core.decoding import looks_like_json, parse_json
from ..core.schedule import number_on
from ..core.stats import Baseline
from ..core.text import whole_number
from .records import Record, checked, checked_baseline, field, wrong


def find(value: object, depth: int = 4) -> Record | None:
    """Return the object with the figures. Copied from a browser, it may be wrapped, or a string of JSON."""
    if isinstance(value, str) and depth and "gamesPlayed" in value and looks_like_json(value):
        return find(parse_json(value), depth - 1)
    if not isinstance(value, dict) or not depth:
        return None
    if "gamesPlayed" in value or "currentStreak" in value:
        return value
    return next(filter(None, (find(inner, depth - 1) for inner in value.values())), None)


def baseline(figures: Record, now: datetime) -> Baseline:
    today = number_on(now)

    def figure(record: Record, name: str) -> int:
        value = record.get(name)
        if isinstance(value, str) and (typed := whole_number(value)) is not None:
            value = typed
        return checked(value, int, name)

    guesses = field(figures, "guesses", dict)
    distribution = [figure({f"guesses.{n}": guesses.get(str(n))}, f"guesses.{n}") for n in range(1, 7)]
    last_won = None if figures.get("lastWonDayOffset") is None else figure(figures, "lastWonDayOffset")
    if last_won is not None and last_won > today + 1:
        raise wrong(
            "lastWonDayOffset is {last_won}, but today's puzzle is only number {today}", last_won=last_won, today=today
        )
    return checked_baseline(
        {
            "played": figure(figures, "gamesPlayed"),
            "won": figure(figures, "gamesWon") if "gamesWon" in figures else sum(distribution),
            "current_streak": figure(figures, "currentStreak"),
            "max_streak": figure(figures, "maxStreak"),
            "distribution": distribution,
            "last_won": last_won,
            "imported": now.isoformat(),
        }
    )
