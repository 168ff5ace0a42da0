"""The statistics that the web game keeps in a browser."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime

from ..core.schedule import number_on
from ..core.text import Refusal, quoted, whole_number
from ..daily.baseline import Baseline
from ..daily.records import Record, checked, checked_baseline, field, wrong
from ..decoding import looks_like_json, parse_json

_STREAKS = ("currentStreak", "maxStreak", "lastWonDayOffset", "lastWonPrintDate")


def unquoted(text: str) -> str:
    """Return JSON without the quotes that a browser's console puts round a string."""
    if in_quotes := re.fullmatch(r"\s*(['`])(\{.*\})\1;?\s*", text, re.S):
        return re.sub(r"\\([\\'`])", r"\1", in_quotes[2])
    if in_quotes := re.fullmatch(r'\s*"(\{".*\})"\s*', text, re.S):  # with those inside left as they are
        return in_quotes[1]
    return text


def find(value: object, depth: int = 8) -> Record | None:
    """Return the figures with the most games. A browser keeps a set for each account, and one for none."""

    def games(figures: Record) -> int:
        return whole_number(str(figures.get("gamesPlayed"))) or 0

    return max(_each_set(value, depth), key=games, default=None)


def _each_set(value: object, depth: int) -> Iterator[Record]:
    """Copied from a browser, the figures may be wrapped, or a string of JSON."""
    if not depth:
        return
    if isinstance(value, str) and "gamesPlayed" in value and looks_like_json(value):
        with suppress(Refusal):
            yield from _each_set(parse_json(value), depth - 1)
    elif isinstance(value, dict) and ("gamesPlayed" in value or "currentStreak" in value):
        yield value
    elif isinstance(value, dict) and isinstance(value.get("calculatedStats"), dict):
        yield _of_an_account(value)
    elif isinstance(value, (dict, list)):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _each_set(inner, depth - 1)


def _of_an_account(sets: Record) -> Record:
    """An account's live streaks stand apart from its counts. Its totals include the archive, so they come last."""
    live = sets["calculatedStats"]
    counts = (sets.get(name) for name in ("calculatedStats", "legacyStats", "totalStats"))
    base = next((one for one in counts if isinstance(one, dict) and one.get("gamesPlayed")), live)
    if "lastWonPrintDate" in live:
        base = {name: value for name, value in base.items() if name != "lastWonDayOffset"}
    return {**base, **{name: live[name] for name in _STREAKS if name in live}}


def _printed_day(figures: Record) -> int | None:
    if not (text := figures.get("lastWonPrintDate")):
        return None
    try:
        return max(0, number_on(date.fromisoformat(str(text))))
    except ValueError:
        raise wrong("lastWonPrintDate should be a date such as 2024-03-15, not {text}", text=quoted(text)) from None


def baseline(figures: Record, now: datetime) -> Baseline:
    today = number_on(now)

    def figure(record: Record, name: str) -> int:
        value = record.get(name)
        if isinstance(value, str) and (typed := whole_number(value)) is not None:
            value = typed
        return checked(value, int, name)

    if not figure(figures, "gamesPlayed"):
        raise wrong("Those figures are empty: copy them while you are logged in to the web game")
    guesses = field(figures, "guesses", dict)
    distribution = [figure({f"guesses.{n}": guesses.get(str(n))}, f"guesses.{n}") for n in range(1, 7)]
    # An offset of 0 stands for none.
    last_won = figure(figures, "lastWonDayOffset") if figures.get("lastWonDayOffset") else _printed_day(figures)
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
