"""The statistics that the web game keeps in a browser."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime

from msgspec import Struct
from msgspec.structs import astuple

from ..checking import Count, checked, wrong
from ..core.schedule import number_on
from ..core.text import Refusal, quoted, whole_number
from ..daily.baseline import Baseline
from ..decoding import looks_like_json, parse_json
from ..store.events import Record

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


class _Guesses(Struct, rename=lambda name: name.removeprefix("in_")):
    in_1: Count
    in_2: Count
    in_3: Count
    in_4: Count
    in_5: Count
    in_6: Count


class _Statistics(Struct, rename="camel"):
    games_played: Count
    current_streak: Count
    max_streak: Count
    guesses: _Guesses
    games_won: Count | None = None
    last_won_day_offset: Count | None = None


def _with_numbers(value: object) -> object:
    """Whoever typed the figures may have put them in quotes."""
    if isinstance(value, dict):
        return {name: _with_numbers(inner) for name, inner in value.items()}
    return typed if isinstance(value, str) and (typed := whole_number(value)) is not None else value


def baseline(figures: Record, now: datetime) -> Baseline:
    if _with_numbers(figures.get("gamesPlayed")) == 0:
        raise wrong("Those figures are empty: copy them while you are logged in to the web game")
    found, today = checked(_with_numbers(figures), _Statistics), number_on(now)
    last_won = found.last_won_day_offset or _printed_day(figures)  # an offset of 0 stands for none
    if last_won is not None and last_won > today + 1:
        raise wrong(
            "lastWonDayOffset is {last_won}, but today's puzzle is only number {today}", last_won=last_won, today=today
        )
    wins = astuple(found.guesses)
    won = sum(wins) if found.games_won is None else found.games_won
    taken = Baseline(found.games_played, won, found.current_streak, found.max_streak, wins, last_won, now)
    taken.check()
    return taken
