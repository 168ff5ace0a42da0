"""Days and months as players read them."""

from datetime import date

from .phrases import Phrase, Translator, Word

MONTHS = Phrase("January February March April May June July August September October November December")
SHORT_MONTHS = Phrase("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
SHORT_WEEKDAYS = Phrase("Mon Tue Wed Thu Fri Sat Sun")


def day_name(day: date, today: date, say: Translator) -> str:
    """Return "Fri 25 Dec", with the year if it is not this one."""
    return say(day_phrase(day, today))


def day_phrase(day: date, today: date) -> Phrase:
    weekday, month = Word(SHORT_WEEKDAYS, day.weekday()), Word(SHORT_MONTHS, day.month - 1)
    if day.year == today.year:
        return Phrase("{weekday} {day} {month}", weekday=weekday, day=day.day, month=month)
    return dated(day)


def dated(day: date) -> Phrase:
    """Return "25 Dec 2024"."""
    return Phrase("{day} {month} {year}", day=day.day, month=Word(SHORT_MONTHS, day.month - 1), year=day.year)
