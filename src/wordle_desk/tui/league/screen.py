"""The league's screen: which view and period are on show, and the keys that move between them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Size
from textual.widgets import OptionList

from ...core.digests import digest
from ...core.schedule import day_of
from ...core.share import title
from ...core.text import Refusal, printable
from ...core.text.dates import day_name
from ...core.variants import Variant
from ...daily.logged import grids
from ...daily.logged.grids import Plan
from ...league import own_days, periods, recaps, wording
from ...league.almanac import Almanac
from ...league.conflicts import Conflict
from ...league.organiser import Organiser
from ...league.origins import Origin
from ...league.periods import ALL_TIME, Period, one_day
from ...league.standings import PERIODS
from ...league.wording import league_name
from .. import counting
from ..dialogs import Ask
from ..stage import HistoryChanged, Stage
from ..widgets.lines import Shortcut, Shortcuts
from ..widgets.tabs import Tabs
from . import own_results
from .house_rules import HouseRulesDialog
from .intake import IntakeScreen
from .menus import Decision, LeaguesMenu, conflicts_menu, needs_a_word, which_word, who_is_the_user
from .pages import CHAMPIONS, EMPTY, FORM, TABLE, TODAY, VIEWS, WEEK, Page, Pages
from .player import PlayerScreen
from .sheet import PageView

_FRAME = Size(2, 5)  # the border, the tabs with a blank line, and the shortcuts


class LeagueScreen(IntakeScreen):
    BINDINGS = [
        Binding("a", "add"),
        Binding("p", "period"),
        Binding("w", f"view({VIEWS.index(WEEK)})"),
        Binding("t", f"view({VIEWS.index(TODAY)})"),
        Binding("f", "form"),
        Binding("tab", "next_view(1)"),
        Binding("shift+tab", "next_view(-1)"),
        Binding("left", "step(-1)"),
        Binding("right", "step(1)"),
        Binding("g", "go_to"),
        Binding("r", "rules"),
        Binding("n", "newer"),
        Binding("s", "settle"),
        Binding("c", "app.share"),
        Binding("l", "leagues"),
        Binding("u", "undo"),
    ]

    def __init__(self, stage: Stage, pasted: str = "", player: str = "") -> None:
        super().__init__(stage)
        self.pasted, self.view, self.named_period = (pasted, player), WEEK, "all"
        self.game: tuple[Variant, str] | None = None
        self.almanac: Almanac | None = None
        self.newer: tuple[Path, Origin] | None = None
        self.periods: dict[str, Period] = {}  # by view
        self.visited: dict[str, Period] = {}  # those that the player has gone to, which outlast a change
        self.page: Page | None = None
        self._is_drawing, self._drawn = False, ""

    def heading(self) -> str:
        whole = self.almanac.whole if self.almanac else None
        return (
            f"{self.say(league_name(whole.league.name))} · {title(whole.variant, whole.lang)}"
            if whole
            else self.say("League")
        )

    def shortcuts(self) -> Sequence[Shortcut]:
        say, has_results = self.say, self.almanac and self.almanac.whole.results
        adding = [Shortcut("A", say("Add"), "screen.add")]
        adding += [Shortcut("U", say("Undo"), "screen.undo")] if self.stage.last_addition else []
        rare = [Shortcut("R", say("Rules"), "screen.rules"), Shortcut("L", say("Leagues"), "screen.leagues")]
        if not has_results:
            return [*adding, *rare]
        return [
            *([Shortcut("Enter", say("Open"), "focused.select", True)] if self.page and self.page.rows else []),
            Shortcut("C", say("Copy a recap"), "app.share"),
            *adding,
            *rare,
            Shortcut("G", say("Go to…"), "screen.go_to", True),
            Shortcut("P", say("Period"), "screen.period", True),
            Shortcut("Tab", say("Next view"), "screen.next_view(1)", True),
        ]

    def body(self) -> ComposeResult:
        self.tabs, self.chores, self.sheet = Tabs(), Shortcuts(), PageView()
        self.chores.id = "chores"
        yield from (self.tabs, self.sheet)

    def foot(self) -> ComposeResult:
        yield from (self.progress, self.chores)

    def on_mount(self) -> None:
        self.switch(None)
        if self.pasted[0]:
            self.call_after_refresh(self.take_paste, *self.pasted)

    def action_close(self) -> None:
        self.app.clear_notifications()  # they name keys that only this screen has
        super().action_close()

    def on_resize(self, event: events.Resize) -> None:
        self._show()

    # Which league

    def switch(self, name: str | None, game: tuple[Variant, str] | None = None, may_ask_who: bool = False) -> None:
        self.visited = self.visited if (name, game) == (self.league_name, self.game) else {}
        self.league_name, self.game, self.almanac, self.page = name, game, None, None

        def read() -> tuple[Almanac, tuple[Path, Origin] | None]:
            leagues = self.leagues(name)
            return Almanac(leagues.season(game)), leagues.newer_export()

        def done(found: tuple[Almanac, tuple[Path, Origin] | None]) -> None:
            self.almanac, self.newer = almanac, _ = found
            whole, week = almanac.whole, almanac.usual_week
            self.league_name = whole.league.name
            self.periods = {WEEK: week, CHAMPIONS: week, TODAY: one_day(almanac.latest)}
            self.periods |= dict.fromkeys((TABLE, FORM), almanac.season.period(self.named_period)) | self.visited
            if self.periods[WEEK] != week:  # the day on which weeks start may have changed
                self.periods[WEEK] = almanac.week_of(min(max(self.periods[WEEK].first + 3, 0), whole.today))
            self._show()
            if may_ask_who and whole.mine and not whole.league.me and self.is_active:
                self.ask(who_is_the_user(self.stage, whole, self.decide))
            elif self.is_active and needs_a_word(whole.league) and self._is_yet_to_be_asked():
                self.ask(which_word(self.stage, whole.league, self.decide))
            elif whole.league.me:
                self._mind_own_days()

        self.in_background(read, done)

    def _is_yet_to_be_asked(self) -> bool:
        return self.desk.occasions.is_first_time(f"plays/{digest(str(self.league_name).encode(), 12)}")

    def _mind_own_days(self) -> None:
        """Count what the player has posted, or offer to. A league's results also come from other computers."""

        def look() -> tuple[Organiser, Plan | None, Plan | None]:
            leagues = self.leagues()
            known = self.desk.player, leagues.store, leagues.league()
            return leagues, own_days.keep_up(*known), own_days.offer(*known)

        def done(found: tuple[Organiser, Plan | None, Plan | None]) -> None:
            leagues, counted, offer = found
            if counted:
                counting.tell(self, counted, partial(grids.undo, self.desk.player, counted))
            elif offer and self.is_active:
                self.ask(own_results.league_offer(self, leagues, offer))

        self.in_background(look, done, group="own days", must_finish=True)

    def changed(self, may_ask_who: bool = False) -> None:
        self.switch(self.league_name, self.game, may_ask_who)
        self.request(HistoryChanged())

    def decide(self, decision: Decision) -> None:
        if lines := decision(self.leagues()):
            self.toast(*lines)
        self.stage.last_addition = None  # "Undo" would now be taken to mean this change
        self.changed()

    # Drawing

    def _show(self) -> None:
        """Label the screen at once, and draw up its page in the background: one at a time, however fast keys come."""
        if not (almanac := self.almanac):
            return
        view, period = self.view, self.periods[self.view]
        steps = [view == CHAMPIONS or almanac.beside(period, step) is not None for step in (-1, 1)]
        self.tabs.display = bool(almanac.whole.results)
        self.tabs.show([self.say(one) for one in VIEWS], VIEWS.index(view), self._period_name(), steps)
        self.chores.show(chores := self._chores())
        self.chores.display = bool(chores)
        self.relabel()
        if self._is_drawing:
            return
        window = self.app.size
        room = window - _FRAME - Size(0, bool(chores))

        def done(page: Page) -> None:
            self._is_drawing = False
            if (almanac, view, period, window) != (self.almanac, self.view, self.periods[self.view], self.app.size):
                self._show()
                return
            self.page = page
            self.sheet.show(page, room, is_the_same_view=self._drawn == view)
            self._drawn = view
            self.relabel()

        self._is_drawing = True
        self.in_background(lambda: Pages(self.stage, almanac, room).page(view, period), done, group="page")

    def _period_name(self) -> str:
        say, period, today = self.say, self.periods[self.view], self.desk.now().date()
        if self.view == CHAMPIONS:
            return say("Months") if period.unit == periods.MONTH else say("Weeks")
        if self.view == TODAY:
            return day_name(day_of(period.first), today, say)
        return say(wording.dates(period, today) if self.view == WEEK else wording.period_name(period, today))

    def _chores(self) -> list[Shortcut]:
        say, chores = self.say, []
        if self.newer:
            name = Text(printable(self.newer[0].name))
            name.truncate(max(8, self.app.size.width - 58), overflow="ellipsis")
            chores.append(Shortcut("N", say("Read the newer {file}", file=name.plain), "screen.newer"))
        if waiting := len(self._conflicts()):
            chores.append(Shortcut("S", say("Settle {n:,} {n:conflict|conflicts}", n=waiting), "screen.settle"))
        return chores

    def _conflicts(self) -> list[Conflict]:
        """Return those of the period on show."""
        period = ALL_TIME if self.view == CHAMPIONS else self.periods[self.view]
        return self.almanac.whole._replace(span=period).due_conflicts if self.almanac else []

    def text_to_share(self) -> str:
        if not self.almanac or not self.almanac.whole.results:
            raise Refusal("empty", EMPTY)
        period, chosen = self.periods[self.view], self._chosen()
        if self.view == TODAY:
            period = self.almanac.week_of(period.first)
        table = self.almanac.table(chosen if isinstance(chosen, Period) else period)
        return recaps.message(table, self.desk.now().date(), self.say)

    def _chosen(self) -> str | Period | None:
        at = self.sheet.rows.highlighted
        return self.page.opens[at] if self.page and self.page.rows and at is not None else None

    # Views and periods

    def _visit(self, chosen: dict[str, Period]) -> None:
        self.periods, self.visited = self.periods | chosen, self.visited | chosen

    def _choose(self, period: Period) -> None:
        """The table and the form are two views of one period."""
        self._visit({TABLE: period, FORM: period})

    def _go_to(self, period: Period) -> None:
        if not self.almanac:
            return
        if period.unit in (periods.MONTH, periods.YEAR) or period == ALL_TIME:
            self._choose(period)
            self.view = FORM if self.view == FORM else TABLE
        else:
            self._visit({WEEK: self.almanac.week_of(max(period.first, 0)), TODAY: one_day(max(period.first, 0))})
            self.view = TODAY if self.view == TODAY else WEEK
        self._show()

    def action_view(self, at: int) -> None:
        self.view = VIEWS[at]
        self._show()

    def action_next_view(self, step: int) -> None:
        self.action_view((VIEWS.index(self.view) + step) % len(VIEWS))

    def action_form(self) -> None:
        self.action_view(VIEWS.index(TABLE if self.view == FORM else FORM))

    def action_period(self) -> None:
        names = list(PERIODS)
        self.named_period = names[(names.index(self.named_period) + 1) % len(names)]
        if self.almanac:
            self._choose(self.almanac.season.period(self.named_period))
        self.action_view(VIEWS.index(FORM if self.view == FORM else TABLE))

    def action_step(self, step: int) -> None:
        if not self.almanac:
            return
        period = self.periods[self.view]
        if self.view == CHAMPIONS:  # only the unit matters
            self.periods[CHAMPIONS] = self.almanac.season.period("week" if period.unit == periods.MONTH else "month")
        elif (other := self.almanac.beside(period, step)) and self.view in (TABLE, FORM):
            self._choose(other)
        elif other:
            self._visit({self.view: other})
        self._show()

    def action_go_to(self) -> None:
        if almanac := self.almanac:
            question = self.say("A date such as 2024-03-15, a month such as 2024-03, or a year:")
            self.ask(Ask(self.stage, question, lambda text: self._go_to(almanac.typed(text))))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if isinstance(chosen := self._chosen(), Period):
            self._go_to(chosen)
        elif chosen and self.almanac and self.page:
            players = [one for one in self.page.opens if isinstance(one, str)]
            self.ask(PlayerScreen(self.stage, self.almanac, players, chosen, self.decide))

    # Chores

    def action_newer(self) -> None:
        if self.newer:
            self.read_newer(*self.newer)

    def action_settle(self) -> None:
        if self.almanac and (waiting := self._conflicts() or self.almanac.whole.conflicts):
            self.ask(conflicts_menu(self.stage, waiting, self.decide, self.ask))

    def action_rules(self) -> None:
        if self.almanac:
            self.ask(HouseRulesDialog(self.stage, self.almanac.whole, self.decide))

    def action_leagues(self) -> None:
        if self.almanac:
            self.ask(LeaguesMenu(self.stage, self.almanac.whole, self.decide, self.switch))
