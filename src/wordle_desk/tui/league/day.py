"""How a league did on the day of a finished game, for the result."""

from rich.text import Text

from ...league.season import LeagueDay
from ...league.wording import league_name
from ..stage import Stage
from ..widgets.lines import packed

_PLAYERS = 8  # who are named


def scores(stage: Stage, day: LeagueDay, width: int) -> Text:
    say, muted = stage.say, stage.painter.look.muted
    name, results, me = say(league_name(day.league)), day.results, day.me
    if all(one.player == me for one in results):
        return Text(say("{league}: add today’s chat with F8", league=name), muted)
    shown = [
        Text.assemble((f"{say('you')} {one.score or 'X'}", "bold"))
        if one.player == me
        else Text(f"{one.player} {one.score or 'X'}")
        for at, one in enumerate(results)
        if at < _PLAYERS or one.player == me
    ]
    entries = [Text.assemble((f"{name}:", muted)), *(score + "," for score in shown[:-1]), shown[-1]]
    return Text("\n").join(packed(entries, " ", width))
