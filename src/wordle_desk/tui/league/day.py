"""How a league did on the day of a finished game, for the result."""

from rich.text import Text

from ...league.season import LeagueDay
from ...league.wording import league_name
from ..stage import Stage


def scores(stage: Stage, day: LeagueDay, width: int) -> Text:
    """Return one line, with as many of the others' scores as fit."""
    say, muted = stage.say, stage.painter.look.muted
    others = [f"{one.player} {one.score or 'X'}" for one in day.results if one.player != day.me]
    line = Text.assemble((f"{say(league_name(day.league))}: ", muted), ", ".join(others), no_wrap=True)
    while line.cell_len > width and "," in line.plain:
        line = line[: line.plain.rindex(",")].append(" …")
    line.truncate(width, overflow="ellipsis")
    return line
