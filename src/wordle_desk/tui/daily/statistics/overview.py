"""The statistics' first view: the figures, the trend and the calendar."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from ....core.game import DAILY
from ....core.schedule import day_of, number_on
from ....core.share import title
from ....core.text import Phrase, Refusal
from ....core.text.dates import day_name
from ....daily import wording
from ....daily.clock import until_tomorrow
from ....daily.puzzles import Choice
from ....daily.statistics import progress
from ....daily.statistics.progress import Progress
from ... import background
from ...dialogs import Question
from ...overlay import Overlay
from ...paint.layout import TALL, WIDE
from ...stage import OpenGame, OpenLog
from ...widgets import charts
from ...widgets.calendar import IMPORTED, MONTH_WIDTH, Calendar, legend
from ...widgets.lines import Panel, Shortcut
from .. import summaries

if TYPE_CHECKING:
    from ....coach.form import Form

SOLVING = "solving"  # the group of workers, in which one view's takes over from another's
_WIDEST = 160
_AT_FIRST = Phrase("After two games, your trend, skill and luck appear here. The calendar opens any past day.")
_LARGE = (118, 38)  # the least window for large figures, and two months


class OverviewScreen(Overlay):
    AUTO_FOCUS = ""
    calendar: Calendar | None = None
    known: Progress | None = None

    def heading(self) -> str:
        puzzle, category = self.session.puzzle, self.session.counted_with
        name = f"{self.say('Statistics')} · {title(puzzle.variant, puzzle.lang)}"
        return name if category == DAILY else f"{name} · {self.say(category)}"

    def overview_shortcuts(self) -> list[Shortcut]:
        say = self.say
        shortcuts = [Shortcut("Ctrl+S", say("Share"), "app.share")] if self.session.game.over else []
        if self.calendar and self.focused is not self.calendar:
            shortcuts.append(Shortcut("Tab", say("Calendar"), "app.focus_next"))
        elif self.calendar:
            game = self.calendar.games.get(number_on(self.calendar.day))
            if not (game and game.over and game == self.session.game):
                label = say("Show this day") if game and game.over else say("Play this day")
                shortcuts.append(Shortcut("Enter", label, "screen.pick"))
            if self.session.puzzle.is_the_webs_game and not (game and game.begun and not game.logged):
                shortcuts.append(Shortcut("L", say("Log it"), "screen.log"))
        if self.session.puzzle.is_the_webs_game:
            shortcuts.append(Shortcut("I", say("Import a streak"), "app.web_figures", True))
        return shortcuts

    def overview(self) -> ComposeResult:
        (width, height), number = self.app.size, self.session.puzzle.number
        self.is_large = width >= _LARGE[0] and height >= _LARGE[1]
        self.set_class(self.is_large, "-large")
        self.figures = Static(id="figures")
        self.bars, self.trend, self.form, self.day = (Panel(classes="fitted") for _ in range(4))
        yield self.figures
        with Horizontal(classes="columns spaced"):
            with Vertical(classes="column"):
                yield self.bars
                if not self.is_large:
                    yield self.trend
                yield self.form
            if number is not None:
                months = 3 if width >= _WIDEST and self.is_large else 2 if self.is_large else 1
                self.calendar = Calendar(day_of(number), self.desk.now().date(), self.painter, self.say, months)
                self.key = Static(legend(self.painter, self.say, MONTH_WIDTH * self.calendar.months), id="legend")
                yield Vertical(self.calendar, self.day, self.key, id="days")
        if self.is_large:
            yield self.trend

    def on_mount(self) -> None:
        session = self.session
        if self.calendar and self.app.size.width >= WIDE:  # else it is out of sight, and Tab reaches it
            self.calendar.focus(scroll_visible=False)
        self.in_background(lambda: progress.of(session), self.show)
        self.set_interval(1, self.on_calendar_moved)

    def show(self, known: Progress) -> None:
        say, (window, height) = self.say, self.app.size
        whole = window - 3 if window < WIDE else min(window - 6, _WIDEST)
        width = whole - (MONTH_WIDTH + 3) * self.calendar.months - 1 if self.calendar and window >= WIDE else whole
        self.known = known
        if self.calendar and self.session.puzzle.is_the_webs_game and not known.stats.streaks.current:
            self._go_to_a_missed_day(self.calendar, known)
        self.figures.update(self._figures(known, whole))
        beside_a_scrollbar = width - 2 * (window < WIDE)
        bars = summaries.histogram(
            self.stage, known, beside_a_scrollbar, 12 if self.is_large else 6 if height < 30 else 9
        )
        counted = wording.on_the_scores(known.stats, say)
        self.bars.show(
            Text("\n\n" if self.is_large and len(bars) <= 6 else "\n").join(
                [
                    Text(say("Wins, by guesses needed"), "bold"),
                    *bars,
                    *[Text(counted, self.painter.look.muted)] * bool(counted),
                ]
            )
        )
        trend = summaries.trend(
            self.stage, known, whole if self.is_large else width, 12 if self.is_large else 4 if height >= TALL else 3
        ) or [Text(say(_AT_FIRST), self.painter.look.muted)]
        why = wording.on_the_streak(known.stats, say) if known.stats.streaks.current else ""
        self.trend.show(Text("\n").join([Text(), *([Text(why)] if why else trend)]))
        self._form_width = width
        if self.calendar:
            self.calendar.games, self.calendar.imported = known.days, known.imported
            self.key.update(legend(self.painter, say, MONTH_WIDTH * self.calendar.months, bool(known.imported)))
            self.calendar.refresh()
        self.on_calendar_moved()

    def fill_in_the_form(self) -> None:
        if self.known and self.session.puzzle.variant.has_advice:
            show = partial(self._show_form, self._form_width)
            background.follow(self, partial(self._grade, self.known), show, self.refuse, SOLVING)

    def _grade(self, known: Progress, is_wanted: Callable[[], bool]) -> Iterator["Form"]:
        from ....coach import Effort, form

        with suppress(Refusal):  # such as a list that is gone: the other figures still stand
            yield from form.grading(known.finished, self.session.language, Effort(self.desk.home.cache, is_wanted))

    def _show_form(self, width: int, found: "Form") -> None:
        from ....coach.form import latest

        is_final = self.known is not None and len(found.skills) == len(latest(self.known.finished))
        heading = Text(self.say("Last {n} games with their words", n=len(found.skills)), self.painter.look.muted)
        self.form.show(
            Text("\n").join(
                [*[Text()] * (self.app.size.height > 24), heading, *summaries.form(self.stage, found, width, is_final)]
            )
        )

    def _go_to_a_missed_day(self, calendar: Calendar, known: Progress) -> None:
        missed = progress.first_missed(known.days, self.desk.today)
        if missed is not None and number_on(calendar.day) == self.desk.today:
            calendar.day = day_of(missed)

    def _figures(self, known: Progress, width: int) -> Table:
        figures, muted = wording.shown_figures(known.stats, known.category, self.say), self.painter.look.muted
        table = Table.grid(expand=True, padding=(0, 1))
        if width < WIDE - 6:
            for name, figure in figures:
                table.add_row(Text(name, muted), Text(figure, "bold", justify="right"))
            return table
        for name, _ in figures:
            table.add_column(justify="center", ratio=max(10, cell_len(name) + 2) if width < 90 else 1)
        is_in_dots = self.is_large and not self.painter.is_simple and not known.stats.is_a_lower_bound
        table.add_row(*(charts.large(figure) if is_in_dots else Text(figure, "bold") for _, figure in figures))
        if self.is_large:
            table.add_row()
        table.add_row(*(Text(name, muted) for name, _ in figures))
        return table

    def on_calendar_moved(self) -> None:
        if not self.calendar or not self.known:
            return
        say, day, today = self.say, self.calendar.day, self.desk.now().date()
        game = self.known.days.get(number_on(day))
        is_imported = number_on(day) in self.known.imported and not (game and game.over)
        state = say(IMPORTED) if is_imported else wording.progress(game, say)
        lines = [Text.assemble((day_name(day, today, say), "bold"), f" · {state}")]
        is_done_today = (todays := self.known.days.get(self.desk.today)) is not None and todays.over
        lines.append(
            Text(
                wording.countdown(until_tomorrow(self.desk.now()), say) if is_done_today else "",
                self.painter.look.muted,
            )
        )
        self.day.show(Text("\n").join(lines))
        self.relabel()

    def on_descendant_focus(self) -> None:
        self.relabel()

    def action_pick(self) -> None:
        if self.calendar:
            self.calendar.action_pick()

    def action_log(self) -> None:
        if self.calendar and self.session.puzzle.is_the_webs_game:
            self.request(OpenLog(number_on(self.calendar.day)))

    def on_calendar_picked(self, event: Calendar.Picked) -> None:
        puzzle = self.session.puzzle
        if event.number == puzzle.number:
            self.action_close()
            return
        play = partial(self.request, OpenGame(Choice(puzzle.variant.name, puzzle.lang, event.number)))
        days = self.known.days if self.known else self.session.calendar()
        if puzzle.is_the_webs_game and progress.may_mend_a_streak(event.number, days, self.desk.today):
            say = self.say
            text = say(
                "If you played this day in the web game, log it: that counts for your streak. "
                "A game played here now does not, and the day can’t be logged afterwards."
            )
            choices = {say("Log it"): partial(self.request, OpenLog(event.number)), say("Play it here"): play}
            self.ask(Question(self.stage, text, choices))
        else:
            play()
