"""A player's figures and the day's games, as lines of text. The game screen and the overlays share them."""

from statistics import fmean
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size
from rich.style import Style
from rich.text import Text

from ...core.clues import ELSEWHERE, RIGHT
from ...core.game import WON
from ...daily import wording
from ...daily.statistics.progress import Progress
from ...daily.streak.record import Daily
from ...daily.streak.stats import has_streaks
from ..stage import Stage
from ..widgets import charts

if TYPE_CHECKING:
    from ...coach.form import Form


def figures_line(stage: Stage, progress: Progress) -> Text:
    """Return "Streak 21 · best 28", or how many were played where the category has no streaks."""
    say, stats, muted = stage.say, progress.stats, stage.painter.look.muted
    current, longest, _ = stats.streaks
    parts = [(say("Played"), stats.played)]
    if has_streaks(progress.category):
        parts = [(say("Streak"), current), (say("best"), longest)][: 1 if stats.is_a_lower_bound else 2]
    shown = [Text.assemble((f"{name} ", muted), (say("{n:,}", n=figure), "bold")) for name, figure in parts]
    return Text.assemble((" · ", muted)).join(shown)


def histogram(stage: Stage, progress: Progress, width: int, height: int = 12, lit: bool = True) -> list[Text]:
    game = stage.session.game
    possible = {n: wins for n, wins in progress.stats.distribution.items() if n >= game.puzzle.variant.boards}
    return charts.histogram(stage.painter, possible, game.taken if lit and game.status == WON else None, width, height)


def trend(stage: Stage, progress: Progress, width: int, height: int) -> list[Text]:
    """Return a heading, and a chart of the latest games."""
    say, column = stage.say, 3 if width >= 90 else 2
    count = max(1, (width - 3) // column)
    latest, before = progress.trend[-count:], progress.trend[-2 * count : -count]
    if len(latest) < 2:
        return []
    heading = Text.assemble((say("Last {n} games", n=len(latest)), "bold"))
    worst = stage.session.puzzle.variant.tries or max(score or 1 for score in latest)
    if len(before) == len(latest):
        now, was = (fmean(score or worst + 1 for score in scores) for scores in (latest, before))
        means = say("mean {now:.1f}, was {before:.1f}", now=now, before=was)
        loss = f" (× = {worst + 1})" * (None in latest + before)
        heading.append(f"  {means}{loss}", stage.painter.look.muted)
    return [heading, *charts.trend(stage.painter, latest, worst, height, column)]


def form(stage: Stage, found: "Form", width: int, is_final: bool) -> list[Text]:
    """Return mean skill and luck, each with its trend. The means wait until every game is in them."""
    from ...coach.form import sparkline, summary

    say, look = stage.say, stage.painter.look
    rows = [(say("Skill"), found.skills, RIGHT), (say("Luck"), found.lucks, ELSEWHERE)]
    widest = max(cell_len(name) for name, _, _ in rows)
    labels = [
        Text.assemble((set_cell_size(name, widest + 1), look.muted), (summary(scores) if is_final else "…", "bold"))
        for name, scores, _ in rows
    ]
    taken = max(label.cell_len for label in labels) + 1
    return [
        Text.assemble(
            label,
            " " * (taken - label.cell_len),
            (sparkline(scores, max(4, width - taken), 50 if mark == RIGHT else 0), Style(color=look.marks[mark].fill)),
        )
        for label, (_, scores, mark) in zip(labels, rows, strict=True)
    ]


def day_row(stage: Stage, daily: Daily, width: int, plain: bool = False) -> Text:
    """Return one of the day's games: how far it is, its name and language, and its streak."""
    game, muted = daily.game, "" if plain else stage.painter.look.muted
    is_begun = game is not None and bool(game.taken)
    sign = " " if daily.variant.daily else "∞"
    if game and is_begun:
        sign = "✓" if game.status == WON else "×" if game.over else "…"
    language = "" if daily.language.script == "equations" else daily.language.name
    state = wording.progress(game, stage.say) if is_begun and width >= 46 else ""
    return Text.assemble(
        f"{sign} ",
        (set_cell_size(daily.variant.title, 12), "bold"),
        (set_cell_size(language, 12), muted),
        set_cell_size(state, max(0, min(width - 32, 15))),
        f"🔥 {daily.streak}" if daily.streak else "",
        no_wrap=True,
    )
