"""What both the app and the command say about a league, in the player's language."""

from collections.abc import Sequence
from datetime import date

from ...core.schedule import day_of
from ...core.text import Phrase, Refusal, Translator
from ...core.text.charts import sparkline
from ...league.recap import recap
from ...league.report import Table, isolated, ranked_name
from ...league.standings import Standing, contested, form_over_time
from ..wording import day_name

FORM = Phrase("Each player’s form over time. Taller is better than the others did on those days.")
_MOST_LINES, _MOST_NAMES = 20, 4


def _names(players: Sequence[str]) -> str:
    return ", ".join(map(isolated, players[:_MOST_NAMES])) + (
        f" +{len(players) - _MOST_NAMES}" if players[_MOST_NAMES:] else ""
    )


def recap_text(table: Table, today: date, say: Translator) -> str:
    """Return a message for the chat, in short lines, since chat apps keep no columns."""
    if not table.rows:
        raise Refusal("empty", "{heading}: no results.", heading=table.heading)
    winners, hardest, best, streak = recap(table.rows, table.variant.tries or 0)

    def day(number: int) -> str:
        return day_name(day_of(number), today, say)

    def place(row: Standing) -> str:
        figures = say("{mean:.1f} guesses a game, {n:,} played", mean=row.mean, n=row.played)
        return f"{ranked_name(row)}: {figures}"

    is_shared = len(winners) > 1
    lines = [
        f"🏆 {say(table.heading)}",
        say("A tie: {names}!" if is_shared else "{names} wins!", names=_names(winners)),
        "",
    ]
    lines += map(place, [row for row in table.rows if not row.provisional][:_MOST_LINES])
    if few := [row.name for row in table.rows if row.provisional]:
        lines.append(say("Too few games to rank: {names}", names=_names(few)))
    lines.append("")
    if hardest:
        lines.append(
            "😅 " + say("Hardest day: {day}, {mean:.1f} guesses on average", day=day(hardest[0]), mean=hardest[1])
        )
    if best:
        facts = {"names": _names(best.players), "n": best.figure, "day": day(best.number or 0)}
        lines.append("🎯 " + say("Best game: {names}, in {n} on {day}", **facts))
    if streak:
        lines.append("🔥 " + say("Longest streak: {names}, {n:,} days", names=_names(streak.players), n=streak.figure))
    lines += ["", say("The order allows for how hard each word was.")]
    if table.mine and not table.same_words:
        lines.append(say(table.notes[1]))
    return "\n".join(lines)


def form_charts(table: Table, width: int) -> dict[str, str]:
    """Return a line of blocks for each player, all on one scale. A span with no game is a dot."""
    gains = form_over_time(table.rows, table.variant.tries or 0, width)
    reach = max((abs(gain) for own in gains.values() for gain in own if gain is not None), default=0)
    reach = min(max(reach, 0.25), 1.5)
    lines = {name: sparkline(own, -reach, reach) for name, own in gains.items()}
    return {name: "".join(block * min(3, width // len(line)) for block in line) for name, line in lines.items()}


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
