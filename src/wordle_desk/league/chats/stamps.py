"""Dates and times as chat apps write them, in any locale."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import cached_property
from itertools import pairwise

from ...core.schedule import FIRST_DAY, day_of, number_on

_DATE = r"\d{1,4}[^\w\n]{1,2}(?:\d{1,2}|[^\W\d]{3,10})[^\w\n]{1,2}\d{1,4}|\d{2,4}[年년] ?\d{1,2}[月월] ?\d{1,2}"
TIME = r"\d{1,2}(?:[:.]|\sh\s)\d{2}(?:[:.]\d{2})?"
_WORDS = r"[^\d\n\[\]]"  # AM, p. m., 오전, a comma
STAMP = rf"(?:{_DATE}){_WORDS}{{1,20}}{TIME}{_WORDS}{{0,20}}?|{TIME}{_WORDS}{{1,12}}(?:{_DATE})"
YEARLESS_STAMP = rf"\d{{1,2}}[/.-] ?\d{{1,2}}{_WORDS}{{1,8}}{TIME}{_WORDS}{{0,8}}?"

_MONTHS = "jan|ene|gen f[eé][bv] m[aä]r|mrz a[pbv]r ma[yigj] jun|juin|giu"
_MONTHS += " jul|juil|lug a[uv]g|ago|aoû se[pt] o[ckut]t nov d[eéi][cz]"
MONTH = re.compile("|".join(rf"\b({starts})" for starts in _MONTHS.split()), re.I)  # in the built-in languages
_YESTERDAY = re.compile(r"yesterday|ayer|hier|ontem|gestern|ieri|včeraj|昨日", re.I)
_ISO = re.compile(r"(\d{4})\D{1,3}(\d\d?)\D{1,3}(\d\d?)(?!\d)")
_CLOCK = re.compile(r"\d{1,2}(?::|\sh\s)\d{2}(?::\d{2})?|(?<![\d.])\d{1,2}\.\d{2}(?:\.\d{2})?\D*$")
DAY_FIRST, MONTH_FIRST = ORDERS = ("day first", "month first")


def day_at(seconds: int) -> str:
    """Return the stamp of a Unix time, in the user's zone: in UTC, a Sunday evening may be Monday."""
    return str(datetime.fromtimestamp(seconds, UTC).astimezone().date()) if 0 < seconds < 10**10 else ""


def without_time(stamp: str) -> str:
    clock = _CLOCK.search(stamp)
    is_the_date = clock and clock[0].count(".") > 1 and not re.search(r"\d", stamp[: clock.start()])  # 24.12.26
    return stamp if is_the_date else _CLOCK.sub(" ", stamp)


def hour(stamp: str) -> int | None:
    if not (clock := _CLOCK.search(stamp)):
        return None
    hours, half = int(re.split(r"\D", clock[0])[0]), re.search(r"(?<![a-z])([ap])\.?\s?m\b", stamp.lower())
    return hours % 12 + 12 * (half[1] == "p") if half else hours


def readings(stamp: str, today: int, order: str) -> list[int]:
    """Return the puzzle of a stamp's day; without a year, that day's in each year. None, if it is no date so read."""
    text = without_time(stamp.lower())
    numbers = [int(digits[:4]) for digits in re.findall(r"\d+", text)]
    if not numbers:  # an app writes only the time, or a word, for the last two days
        return [today - 1 if _YESTERDAY.search(text) else today] if stamp else []
    named = [found.lastindex or 1 for found in MONTH.finditer(text)]
    if iso := _ISO.match(text.strip()):
        month, day, years = int(iso[2]), int(iso[3]), [int(iso[1])]
    elif named:
        month, day, years = named[-1], numbers[0], numbers[1:2]  # mardi or martes may come first
    elif len(numbers) > 1:
        (day, month), years = numbers[:2] if order == DAY_FIRST else numbers[1::-1], numbers[2:3]
    else:
        return []
    found = []
    for year in years or range(FIRST_DAY.year, day_of(today).year + 1):
        with suppress(ValueError):
            found.append(number_on(date(year + 2000 if year < 100 else year, month, day)))
    return found


class Calendar:
    """Dates one chat's stamps. Whether 3/4 is in March or April is told from all of them together."""

    def __init__(self, stamps: Iterable[str], today: int) -> None:
        self._stamps, self._today, self._known = stamps, today, dict[str, list[int]]()

    def days(self, stamp: str) -> Sequence[int]:
        """Return each puzzle number that the stamp's day may have."""
        if (day := without_time(stamp)) not in self._known:
            self._known[day] = sorted({one for order in self._orders for one in readings(day, self._today, order)})
        return self._known[day]

    @cached_property
    def _orders(self) -> list[str]:
        """Prefer an order under which each stamp is a date that has come, and then one with far fewer jumps."""
        dates = list(dict.fromkeys(without_time(stamp) for stamp in self._stamps if stamp))
        days = {order: [readings(one, self._today, order) for one in dates] for order in ORDERS}
        faults = {
            order: sum(min(one, default=self._today + 2) > self._today + 1 for one in days[order]) for order in ORDERS
        }
        possible = [order for order in ORDERS if faults[order] == min(faults.values())]
        jumps = {order: sum(abs(b[0] - a[0]) for a, b in pairwise(filter(None, days[order]))) for order in possible}
        return [order for order in possible if jumps[order] <= 5 * min(jumps.values())]
