"""What both the app and the command say about a league, in the player's language."""

from collections.abc import Sequence
from datetime import date

from ..core.schedule import day_of, number_on
from ..core.text import Phrase, Translator, isolated
from ..core.text.charts import columns, sparkline
from ..core.text.dates import MONTHS, SHORT_MONTHS, day_name, day_phrase
from ..core.text.phrases import Word
from .periods import ALL_TIME, MONTH, YEAR, Period
from .report import Table
from .standings import PERIODS, contested, form_over_time

FORM = Phrase("Each player’s form over time. Taller is better than the others did on those days.")
HOW_TO_EXPORT = (
    Phrase("WhatsApp: open the group, then ⋮ or its name, Export chat, Without media."),
    Phrase("Telegram Desktop: open the group, then ⋮, Export chat history."),
    Phrase("Discord, Slack and Messages: the manual’s page on the league has the steps."),
)
_MOST_NAMES = 4


def names(players: Sequence[str]) -> str:
    more = f" +{len(players) - _MOST_NAMES}" if players[_MOST_NAMES:] else ""
    return ", ".join(map(isolated, players[:_MOST_NAMES])) + more


def dates(period: Period, today: date) -> Phrase:
    """Return such as "20 Dec to 26 Dec", "March 2025" or "2025"."""
    first, last = day_of(period.first), day_of(period.last)
    if period.unit == YEAR:
        return Phrase("{year}", year=first.year)
    if period.unit == MONTH:
        return Phrase("{month} {year}", month=Word(MONTHS, first.month - 1), year=first.year)
    start, end = (
        Phrase("{day} {month}", day=one.day, month=Word(SHORT_MONTHS, one.month - 1)) for one in (first, last)
    )
    return Phrase("{first} to {last}", first=start, last=end if last.year == today.year else day_phrase(last, today))


def period_name(period: Period, today: date) -> Phrase:
    if period == ALL_TIME:
        return PERIODS["all"]
    if number_on(today) in period:
        return PERIODS[period.unit]
    is_the_last = number_on(today) in period.beside(1) and period.unit != YEAR
    return PERIODS[f"last-{period.unit}"] if is_the_last else dates(period, today)


def scaled_form(table: Table, width: int, height: int = 1) -> tuple[dict[str, str], Phrase]:
    """Return a chart of blocks for each player, and the scale that they share. A span with no game is a dot."""
    gains = form_over_time(table.rows, table.tries, width)
    reach = max((abs(gain) for own in gains.values() for gain in own if gain is not None), default=0)
    reach = min(max(reach, 0.25), 1.5)

    def chart(own: Sequence[float | None]) -> str:
        wide = [gain for gain in own for _ in range(min(2 + height, width // len(own)))]
        return "\n".join(columns(wide, -reach, reach, height)) if height > 1 else sparkline(wide, -reach, reach)

    scale = Phrase("The top is {n:.1f} guesses better than the day’s mean, and the bottom as much worse.", n=reach)
    return {name: chart(own) for name, own in gains.items()}, scale


def waiting_for(table: Table, number: int, say: Translator) -> str:
    late = table.yet_to_post(number)
    shown = ", ".join(map(isolated, late[:20])) + (f" +{len(late) - 20}" if late[20:] else "")
    return say("Yet to post: {names}", names=shown) if late else say("Everyone has posted.")


def form_span(table: Table, today: date, say: Translator) -> tuple[str, str]:
    numbers = contested(table.rows)
    return day_name(day_of(min(numbers)), today, say), day_name(day_of(max(numbers)), today, say)


def latest_day(table: Table, today: int, now: date, say: Translator) -> tuple[int, str]:
    """Return today's puzzle if anyone has played it; else the latest that someone has, and a line that says so."""
    number = max((result.number for result in table.results if result.number <= today), default=today)
    if number == today:
        return today, ""
    day = day_name(day_of(number), now, say)
    return number, say("Nobody has a result for today yet. The latest is puzzle {n:,}, of {day}.", n=number, day=day)


def league_name(name: str) -> str:
    """The league that nobody has named is stored in English, and shown in the player's language."""
    return Phrase("family") if name == "family" else name


NOT_ERASED = Phrase("The results are hidden, not erased: they stay in your log. An export leaves them out.")
