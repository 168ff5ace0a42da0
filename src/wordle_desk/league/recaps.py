"""A period's story: its feats and records as lines, and a message for the chat."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import combinations

from ..core.schedule import day_of
from ..core.text import Phrase, Refusal, Translator, isolated
from ..core.text.dates import day_name, day_phrase
from .honours import Honours, Title, honours, tally
from .house_rules import RATING, TOTAL
from .periods import ALL_TIME, WEEK, YEAR, Period
from .recap import day_means, extreme, recap, undisputed
from .report import OPEN_DAYS, Table, deciding_figure, medal
from .standings import Standing, form_over_time, head_to_head
from .wording import dates, how_far, listed, names

_MOST_LINES, _MOST_TALLIED = 20, 5
_LONG_RIVALRY = 20  # shared puzzles


def message(table: Table, today: date, say: Translator) -> str:
    """Its lines are short, since chat apps keep no columns."""
    if not table.rows:
        raise Refusal("empty", "{heading}: no results.", heading=table.heading)
    table = table.signed(table.signature or say("Me"))
    ranked = [_place(row, table, say) for row in table.rows if not row.provisional]
    if ranked[_MOST_LINES:]:
        ranked[_MOST_LINES:] = [say("{first} and {n:,} more", first="…", n=len(ranked) - _MOST_LINES)]
    if few := [row.name for row in table.rows if row.provisional]:
        ranked.append(say("Too few games to rank: {names}", names=names(few)))
    story = _year_in_review(table, today, say) if table.span.unit == YEAR else [list(feats(table, today, say))]
    paragraphs = [[f"🏆 {say(table.heading)}", *map(say, [outcome(table), *how_far(table)])], ranked, *story]
    paragraphs.append(list(map(say, _small_print(table, today))))
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _small_print(table: Table, today: date) -> Iterator[str]:
    plays = table.notes[1]
    if table.rows[1:]:
        yield table.rules.scoring(table.tries)
    if OPEN_DAYS in table.notes and table.is_ranked:
        yield Phrase("The totals are up to {day}.", day=day_phrase(day_of(table.closed.stop - 1), today))
    if table.mine and not table.same_words:
        yield plays
    yield from table.on_another_word


def outcome(table: Table) -> Phrase:
    if not table.is_ranked:
        is_alone = len(table.rows) == 1 and table.is_decided
        return (
            Phrase("Only {name} played.", name=names([table.rows[0].name])) if is_alone else Phrase("Nobody leads yet.")
        )
    first = [row.name for row in table.rows if row.rank == 1]
    if table.is_decided:
        return Phrase("A tie: {names}!" if first[1:] else "{names} wins!", names=names(first))
    return Phrase("{names} share the lead." if first[1:] else "{names} leads.", names=names(first))


def _place(row: Standing, table: Table, say: Translator) -> str:
    """The figures are those that a family can check by hand, and then the one that decides."""
    guesses = sum(score or table.rules.loss_in(table.tries) for score in row.results.values())
    figures = [say("{guesses:,} {guesses:guess|guesses} in {n:,} {n:game|games}", guesses=guesses, n=row.played)]
    figures.append(say("mean {n:.2f}", n=row.mean))
    if table.is_ranked and table.rules.rank_by == TOTAL:
        figures = [say(deciding_figure(row, table.rules, table.is_decided))]
    elif table.is_ranked and table.rules.rank_by == RATING:
        figures.append(say(deciding_figure(row, table.rules)))
    place = f"{medal(row, table) or f'{row.rank}.'} " if table.is_ranked else ""
    return f"{place}{isolated(row.name)}: {' · '.join(figures)}"


def _days(numbers: Sequence[int], today: date, say: Translator) -> str:
    days = [day_name(day_of(number), today, say) for number in numbers]
    return say("{one} and {other}", one=days[0], other=days[1]) if len(days) == 2 else say(listed(days, 1))


def feats(table: Table, today: date, say: Translator) -> Iterator[str]:
    hardest, best, streak = recap(table.rows, table.rules.loss_in(table.tries), table.conflicts, table.closed)
    if hardest:
        day = _days(hardest[0], today, say)
        yield "😅 " + say("Hardest day: {day}, {mean:.1f} guesses on average", day=day, mean=hardest[1])
    if best and best.number is None:
        yield "🎯 " + say("Best game: in {n}, by {names}", names=names(best.players), n=best.figure)
    elif best:
        day = _days([best.number or 0], today, say)
        yield "🎯 " + say("Best game: {names}, in {n} on {day}", names=names(best.players), n=best.figure, day=day)
    if streak and table.span != ALL_TIME:
        yield "🔥 " + say(
            "Longest streak: {names}, {n:,} days of this period", names=names(streak.players), n=streak.figure
        )
    elif streak:
        yield "🔥 " + say("Longest streak: {names}, {n:,} days", names=names(streak.players), n=streak.figure)


def titles(found: Honours, say: Translator) -> Iterator[str]:
    if found.weeks:
        yield "👑 " + say("Weeks won: {names}", names=_tallied(tally(found.weeks)))
    if found.months:
        yield "📅 " + say("Months won: {names}", names=_tallied(tally(found.months)))


def records(table: Table, found: Honours, today: date, say: Translator) -> Iterator[str]:
    if best := found.best_week:
        week = dates(Period(WEEK, best.number or 0, (best.number or 0) + 6), today)
        yield "⭐ " + say(
            "Best week: {names}, {n:,} in all, {week}", names=names(best.players), n=best.figure, week=week
        )
    if reign := found.longest_reign:
        yield "🏰 " + say("Most weeks won in a row: {names} ({n:,})", names=names(reign.players), n=reign.figure)
    yield from feats(table, today, say)


def winners_of(title: Title) -> str:
    return names([row.name for row in title.winners])


def _tallied(counts: Counter[str]) -> str:
    return listed([f"{isolated(name)} {n}" for name, n in (+counts).most_common()], _MOST_TALLIED)


def _year_in_review(table: Table, today: date, say: Translator) -> list[list[str]]:
    found, days = honours(table), {number for row in table.rows for number in row.results}
    games = sum(row.played for row in table.rows)
    together = say("Together: {games:,} {games:game|games} on {days:,} {days:day|days}.", games=games, days=len(days))
    months = [f"{say(dates(title.period, today))}: {winners_of(title)}" for title in found.months]
    highlights = list(records(table, found, today, say))
    if easiest := extreme(day_means(table.rows, table.rules.loss_in(table.tries), table.closed), min):
        day, mean = _days(easiest[0], today, say), easiest[1]
        highlights.append("🍰 " + say("Easiest day: {day}, {mean:.1f} guesses on average", day=day, mean=mean))
    return [[together, *titles(found, say)], months, highlights, list(_awards(table, say))]


def _awards(table: Table, say: Translator) -> Iterator[str]:
    """So that more than the winner have something to show."""

    def games_of(score: int) -> Counter[str]:
        return +Counter({row.name: list(undisputed(row, table.conflicts).values()).count(score) for row in table.rows})

    def leaders(counts: Counter[str]) -> dict[str, object]:
        most = max(counts.values())
        return {"names": names([name for name in counts if counts[name] == most]), "n": most}

    if ones := games_of(1):
        yield "🍀 " + say("Solved in one: {names}", names=_tallied(ones))
    if twos := games_of(2):
        yield "⚡ " + say("Most solved in two: {names} ({n:,})", **leaders(twos))
    if escapes := games_of(table.tries):
        yield "😮 " + say("Most escapes on the last guess: {names} ({n:,})", **leaders(escapes))
    yield "🗓️ " + say(
        "Most days played: {names} ({n:,})", **leaders(Counter({row.name: row.played for row in table.rows}))
    )
    regulars = [row for row in table.rows if row.played >= _LONG_RIVALRY][:_MOST_LINES]
    if (improved := _most_improved(regulars, table.tries)) and improved[0] >= 0.1:
        yield "📈 " + say("Most improved: {name}, by {n:.1f} guesses a day", name=isolated(improved[1]), n=improved[0])
    matches = [head_to_head(*pair, table.tries) for pair in combinations(regulars, 2)]
    if long_ones := [match for match in matches if match.shared >= _LONG_RIVALRY]:
        closest = min(long_ones, key=lambda match: (abs(match.wins[0] - match.wins[1]) / match.shared, -match.shared))
        (one, other), (wins, losses) = map(isolated, closest.players), closest.wins
        yield "🤝 " + say(
            "Closest rivals: {one} {wins} – {losses} {other}, in days won",
            one=one,
            other=other,
            wins=wins,
            losses=losses,
        )


def _most_improved(rows: Sequence[Standing], tries: int) -> tuple[float, str] | None:
    """Return who gained most on the others, from the first half of the period to the second."""
    halves = form_over_time(rows, tries, 2) if rows[1:] else {}
    gains = [(own[1] - own[0], name) for name, own in halves.items() if own[0] is not None and own[1] is not None]
    return max(gains, default=None)
