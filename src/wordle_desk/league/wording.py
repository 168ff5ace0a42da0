"""What both the app and the command say about a league, in the player's language."""

from collections.abc import Sequence
from datetime import date

from ..core.schedule import day_of, number_on
from ..core.text import Phrase, Translator, isolated
from ..core.text.charts import columns, sparkline
from ..core.text.dates import MONTHS, SHORT_MONTHS, day_name, day_phrase
from ..core.text.phrases import Word
from .periods import ALL_TIME, MONTH, SPAN, WEEK, YEAR, Period, around
from .report import Table
from .standings import PERIODS, contested, equal_spans, form_over_time

FORM = Phrase("Each player’s form over time. Taller is better than the others did on those days.")
HOW_TO_EXPORT = (
    Phrase("WhatsApp: open the group, then ⋮ or its name, Export chat, Without media."),
    Phrase("Telegram Desktop: open the group, then ⋮, Export chat history."),
    Phrase("Discord, Slack and Messages: the manual’s page on the league has the steps."),
)
_MOST_NAMES, _MOST_AWAITED = 8, 20


def listed(texts: Sequence[str], most: int) -> str:
    shown = ", ".join(texts[:most])
    return Phrase("{first} and {n:,} more", first=shown, n=len(texts) - most) if texts[most:] else shown


def names(players: Sequence[str], most: int = _MOST_NAMES) -> str:
    return listed([isolated(name) for name in players], most)


def read_up_to(table: Table) -> Phrase:
    if table.reach.read_up_to is None:
        return Phrase("Nothing from anyone else has been read.")
    return Phrase("The chat is read up to {day}.", day=day_phrase(day_of(table.reach.read_up_to), day_of(table.today)))


def _awaited(table: Table, number: int, late: Sequence[str]) -> list[Phrase]:
    """Only a chat that has reached a day shows that someone had not posted by then."""
    is_reached = table.reach.read_up_to is not None and table.reach.read_up_to >= number
    who = names(late, _MOST_AWAITED)
    if not is_reached and late:
        return [
            Phrase("Not read yet for {day}: {names}", day=day_phrase(day_of(number), day_of(table.today)), names=who)
        ]
    return [Phrase("Yet to post: {names}", names=who)] if late else []


def how_far(table: Table) -> list[Phrase]:
    """Say of a period that is not decided how far the league is read, and who is missing."""
    span, read = table.span, table.reach.read_up_to
    if table.is_decided and table.reach.chat == span.last + 1 == table.today:  # the chat may yet hear from them
        late = [name for name in table.reach.missing(span, span.last) if any(row.name == name for row in table.rows)]
        day = day_phrase(day_of(span.last), day_of(table.today))
        return (
            [Phrase("No result for {day} so far: {names}", day=day, names=names(late, _MOST_AWAITED))] if late else []
        )
    if table.is_decided or (read is not None and read > span.last and not table.reach.missing(span, span.last)):
        return []
    number = span.last if span.last < table.today else max(span.first, read or 0)
    return [read_up_to(table), *_awaited(table, number, table.reach.missing(span, number) if span.unit != SPAN else ())]


def undecided_titles(table: Table) -> list[Phrase]:
    """Say how far the league is read, and which of the latest weeks and months therefore have no winner yet."""
    latest = (around(table.reach.read_up_to or table.today, unit, table.rules) for unit in (WEEK, MONTH))
    over = [
        one for last in latest for one in (last.beside(-1), last) if one.last < table.today and one.last in table.span
    ]
    played = (one for one in over if any(result.number in one for result in table.results))
    waiting = [one for one in played if not table.reach.decides(one, table.today)]
    return [
        read_up_to(table),
        *(Phrase("{period} is not decided.", period=dates(one, day_of(table.today))) for one in waiting),
    ]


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
    if not (late := table.yet_to_post(number)):
        return say("Everyone has posted.")
    if number < table.reach.chat:
        return say("No result from: {names}", names=names(late, _MOST_AWAITED))
    is_behind = (table.reach.read_up_to or 0) < number
    return " ".join(map(say, [*[read_up_to(table)] * is_behind, *_awaited(table, number, late)]))


def form_span(table: Table, width: int, today: date, say: Translator) -> tuple[str, str]:
    numbers = contested(table.rows)
    starts = equal_spans(numbers[0], numbers[-1], width)
    return day_name(day_of(starts[0]), today, say), day_name(day_of(numbers[-1]), today, say)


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
