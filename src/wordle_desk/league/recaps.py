"""A period's story: its feats and records as lines, and a message for the chat."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import combinations

from ..core.schedule import day_of, number_on
from ..core.text import Phrase, Refusal, Translator, isolated
from ..core.text.dates import day_name
from .honours import Honours, Title, honours, tally
from .house_rules import MEAN, RATING
from .periods import SPAN, WEEK, YEAR, Period
from .recap import day_means, recap, undisputed
from .report import OPEN_DAYS, Table, deciding_figure, ranked_name
from .standings import Standing, form_over_time, head_to_head
from .wording import dates, names

_MOST_LINES, _MOST_TALLIED = 20, 5
_LONG_RIVALRY = 20  # shared puzzles


def message(table: Table, today: date, say: Translator) -> str:
    """Its lines are short, since chat apps keep no columns."""
    if not table.rows:
        raise Refusal("empty", "{heading}: no results.", heading=table.heading)
    ranked = [_place(row, table, say) for row in table.rows if not row.provisional][:_MOST_LINES]
    if few := [row.name for row in table.rows if row.provisional]:
        ranked.append(say("Too few games to rank: {names}", names=names(few)))
    story = _year_in_review(table, today, say) if table.span.unit == YEAR else [list(feats(table, today, say))]
    paragraphs = [[f"🏆 {say(table.heading)}", _outcome(table, today, say)], ranked, *story]
    paragraphs.append(list(map(say, _small_print(table))))
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _small_print(table: Table) -> Iterator[str]:
    rules, plays, *others = table.notes
    yield Phrase("The order allows for how hard each word was.") if table.rules.rank_by == RATING else rules
    if OPEN_DAYS in others:
        yield OPEN_DAYS
    if table.mine and not table.same_words:
        yield plays


def _outcome(table: Table, today: date, say: Translator) -> str:
    if table.is_undecided:
        return say("Nobody leads yet.")
    winners = [row.name for row in table.rows if row.rank == 1]
    if winners[1:]:
        return say("A tie: {names}!", names=names(winners))
    is_under_way = table.span.unit != SPAN and number_on(today) in table.span
    return say("{names} leads." if is_under_way else "{names} wins!", names=names(winners))


def _place(row: Standing, table: Table, say: Translator) -> str:
    figures = [say(deciding_figure(row, table.rules))]
    if table.rules.rank_by == RATING:
        figures.append(say("{mean:.1f} guesses a game, {n:,} played", mean=row.mean, n=row.played))
    elif table.rules.rank_by == MEAN:
        figures.append(say("{n:,} played", n=row.played))
    return f"{ranked_name(row)}: {' · '.join(figures)}"


def feats(table: Table, today: date, say: Translator) -> Iterator[str]:
    hardest, best, streak = recap(table.rows, table.tries, table.conflicts)
    if hardest:
        day = day_name(day_of(hardest[0]), today, say)
        yield "😅 " + say("Hardest day: {day}, {mean:.1f} guesses on average", day=day, mean=hardest[1])
    if best:
        day = day_name(day_of(best.number or 0), today, say)
        yield "🎯 " + say("Best game: {names}, in {n} on {day}", names=names(best.players), n=best.figure, day=day)
    if streak:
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
        yield "🏰 " + say("Most weeks won in a row: {names}, {n:,}", names=names(reign.players), n=reign.figure)
    yield from feats(table, today, say)


def winners_of(title: Title) -> str:
    return names([row.name for row in title.winners])


def _tallied(counts: Counter[str]) -> str:
    most = (+counts).most_common()
    more = f" +{len(most) - _MOST_TALLIED}" if most[_MOST_TALLIED:] else ""
    return ", ".join(f"{isolated(name)} {n}" for name, n in most[:_MOST_TALLIED]) + more


def _year_in_review(table: Table, today: date, say: Translator) -> list[list[str]]:
    found, days = honours(table, number_on(today)), day_means(table.rows, table.tries)
    games = sum(row.played for row in table.rows)
    together = say("Together: {games:,} {games:game|games} on {days:,} {days:day|days}.", games=games, days=len(days))
    months = [f"{say(dates(title.period, today))}: {winners_of(title)}" for title in found.months]
    highlights = list(records(table, found, today, say))
    if shared := [number for number, (players, _) in days.items() if players > 1]:
        easiest = min(shared, key=lambda number: (days[number][1], -days[number][0]))
        day, mean = day_name(day_of(easiest), today, say), days[easiest][1]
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
        yield "⚡ " + say("Most solved in two: {names}, {n:,}", **leaders(twos))
    if escapes := games_of(table.tries):
        yield "😮 " + say("Most escapes on the last guess: {names}, {n:,}", **leaders(escapes))
    yield "🗓️ " + say(
        "Most days played: {names}, {n:,}", **leaders(Counter({row.name: row.played for row in table.rows}))
    )
    regulars = [row for row in table.rows if row.played >= _LONG_RIVALRY][:_MOST_LINES]
    if (improved := _most_improved(regulars, table.tries)) and improved[0] >= 0.1:
        yield "📈 " + say("Most improved: {name}, by {n:.1f} guesses a day", name=isolated(improved[1]), n=improved[0])
    matches = [head_to_head(*pair, table.tries) for pair in combinations(regulars, 2)]
    if long_ones := [match for match in matches if match.shared >= _LONG_RIVALRY]:
        closest = min(long_ones, key=lambda match: (abs(match.wins[0] - match.wins[1]) / match.shared, -match.shared))
        (one, other), (wins, losses) = map(isolated, closest.players), closest.wins
        yield "🤝 " + say(
            "Closest rivals: {one} {wins} – {losses} {other}", one=one, other=other, wins=wins, losses=losses
        )


def _most_improved(rows: Sequence[Standing], tries: int) -> tuple[float, str] | None:
    """Return who gained most on the others, from the first half of the period to the second."""
    halves = form_over_time(rows, tries, 2) if rows[1:] else {}
    gains = [(own[1] - own[0], name) for name, own in halves.items() if own[0] is not None and own[1] is not None]
    return max(gains, default=None)
