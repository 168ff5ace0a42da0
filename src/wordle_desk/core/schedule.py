"""The calendar: a date gives a number, and a number gives the answers."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from .digests import by_digest
from .language import Language

FIRST_DAY = date(2021, 6, 19)
LAST_NUMBER = 2_000_000  # keeps any number that we are handed within Python's dates


def number_on(day: date) -> int:
    """Return the puzzle number of a local date, or of the date of a local time."""
    return day.toordinal() - FIRST_DAY.toordinal()


def day_of(number: int) -> date:
    return FIRST_DAY + timedelta(days=number)


def order(game: str, language: Language, answers: Sequence[str]) -> list[str]:
    """Return the answers in the order they are played. Released: this must never change."""
    if language.start is not None:
        return list(answers)
    return by_digest(answers, f"{game}/{language.code}/")


def in_turn(number: int, boards: int, language: Language, ordered: Sequence[str]) -> tuple[str, ...]:
    first = (number - (language.start or 0)) * boards
    return tuple(ordered[(first + board) % len(ordered)] for board in range(boards))


class Replacement(NamedTuple):
    first: int  # the puzzle from which it holds
    old: str
    new: str


def replaced(answers: Sequence[str], number: int, replacements: Iterable[Replacement]) -> tuple[str, ...]:
    """Return a day's answers with the replacements that hold by then. No other day moves."""
    for first, old, new in sorted(replacements):
        answers = [new if answer == old and number >= first else answer for answer in answers]
    return tuple(answers)
