"""What stands around the board and needs the history: the streak, the result, and a large window's panels.

It is worked out in the background, after the first frame, and none of it is shown while a row is turning over.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from rich.text import Text

from ...core.game import CHALLENGE, DAILY, PRACTICE, Game
from ...daily import puzzles, today
from ...daily.puzzles import Choice
from ...daily.statistics import progress
from ...daily.statistics.progress import Farewell, Progress
from ...daily.streak import gaps
from ...daily.streak.record import Daily
from ...daily.wording import PASTE_TO_MEND
from ..paint.layout import Layout
from ..screen import DeskScreen
from ..stage import Compare, OpenGame, OpenLog
from ..widgets.lines import Panel, place
from . import summaries

if TYPE_CHECKING:
    from ...league.season import LeagueDay
    from .drill import Drillmaster
    from .result import Result

_SEASONED = 4  # dailies, after which the board no longer explains its hints


class _Figures(NamedTuple):
    streak: int | None
    progress: Progress | None
    dailies: Sequence[Daily]
    is_a_newcomer: bool
    has_a_league: bool
    farewell: Farewell | None
    gap: gaps.Gap | None  # that ended the streak, unless it is mended


class Sidelines:
    def __init__(self, screen: DeskScreen, redraw: Callable[[], None], is_typing: Callable[[], bool]) -> None:
        self.screen, self.stage, self.redraw, self.is_typing = screen, screen.stage, redraw, is_typing
        self.result: Result | None = None
        self.day_panel: Panel | None = None
        self.dailies: Sequence[Daily] = ()
        self.progress: Progress | None = None
        self.streak: int | None = None
        self.farewell = ""
        self.is_a_newcomer = False  # who has yet to learn of hints
        self.has_a_league = False
        self._to_offer: tuple[gaps.Gap, Farewell] | None = None
        self._offered: gaps.Gap | None = None
        self._known: object = None  # what the figures were last asked for
        self._result_is_for: object = None

    def forget(self) -> None:
        """The history has changed, so ask again."""
        self._known = self._result_is_for = self._to_offer = None

    def reset(self) -> None:
        self.progress, self.streak, self.farewell = None, None, ""
        self.forget()

    def keep_up(self, where: Layout, with_result: bool, drillmaster: "Drillmaster | None") -> None:
        """Ask for whatever has gone out of date, and draw what is known."""
        session = self.stage.session
        ended = session.game if session.game.over else None
        if (state := (session.game.id, ended, session.player.clock.today, bool(where.margin))) != self._known:
            self._known = state
            self.screen.in_background(partial(self._work_out, bool(where.margin)), self._take, group="figures")
        self._keep_up_result(where, ended if with_result else None, drillmaster)
        self._keep_up_day_panel(where)
        self._offer_to_mend()

    def _work_out(self, has_margins: bool) -> _Figures:
        session, desk = self.stage.session, self.stage.desk
        return _Figures(
            desk.record.streak(session.puzzle.variant, session.puzzle.lang) if session.category == DAILY else None,
            progress.of(session) if has_margins or session.game.over else None,
            today.grouped(desk.player, today.dailies(desk.player))[0] if has_margins else (),
            len(desk.history.latest_dailies(*session.puzzle[:2], _SEASONED)) < _SEASONED,
            desk.has_a_league(),
            farewell := progress.farewell(session),
            gaps.latest(desk.record, session.puzzle) if farewell else None,
        )

    def _take(self, found: _Figures) -> None:
        self.streak, self.progress, self.dailies, self.is_a_newcomer, self.has_a_league, farewell, gap = found
        occasions, is_over = self.stage.desk.occasions, self.stage.session.game.over
        is_to_be_asked = farewell and not is_over and farewell.occasion not in occasions
        self._to_offer = (gap, farewell) if gap and farewell and is_to_be_asked else None
        if self._to_offer:
            self.streak = None  # it may not have ended, so it is not shown as 0
        else:
            self._offered = None
            if farewell and occasions.is_first_time(farewell.occasion):
                self._say_farewell(farewell, gap, is_over)
        self.redraw()

    def _say_farewell(self, farewell: Farewell, gap: gaps.Gap | None, is_over: bool) -> None:
        if gap:  # the streak may yet go on, so nobody is told that it has ended
            self._remind_of(gap)
        elif is_over:
            self.farewell = farewell.words
        else:
            self.screen.toast(farewell.words, seconds=12)

    def _remind_of(self, gap: gaps.Gap) -> None:
        self.screen.toast(gap.offer(self.stage.desk.now().date(), self.stage.say), PASTE_TO_MEND, seconds=12)

    def _offer_to_mend(self) -> None:
        """Ask once at each start until it is answered, and again whenever the gap changes, as by an undo."""
        if not self._to_offer or self._to_offer[0] == self._offered:
            return
        from .missed_day import MissedDay

        (gap, farewell), top = self._to_offer, self.screen.app.screen
        if isinstance(top, MissedDay):
            if top.gap != gap:
                top.action_close()
                self.screen.ask(MissedDay(self.screen, gap, farewell))
        elif top is not self.screen:
            return  # until the board is back
        elif self.is_typing():  # a dialog would take their Enter
            self._remind_of(gap)
        else:
            self.screen.ask(MissedDay(self.screen, gap, farewell))
        self._offered = gap

    def _keep_up_result(self, where: Layout, game: Game | None, drillmaster: "Drillmaster | None") -> None:
        session = self.stage.session
        if (
            state := game and (game, session.outdated, self.stage.say, self.stage.contest)
        ) != self._result_is_for or not state:
            self._result_is_for = state
            if self.result:
                self.result.remove()
            self.result = self._new_result(game, drillmaster) if game else None
        if self.result:
            self.result.progress, self.result.farewell = self.progress, self.farewell
            place(self.result, where.panel)
            self.result.draw(where.panel.size)

    def _steps(self, game: Game) -> dict[str, Callable[[], object]]:
        """Return what the result offers: at most three things, of which the first is the obvious one."""
        screen, session, say, contest = self.screen, self.stage.session, self.stage.say, self.stage.contest
        puzzle = game.puzzle

        def action(name: str) -> Callable[[], object]:
            return partial(screen.app.call_later, screen.app.run_action, name)

        steps: dict[str, Callable[[], object]] = {}
        is_from_a_friend = contest.awaits_a_reply and not contest.rivals if contest else puzzle.kind == CHALLENGE
        if is_from_a_friend and not puzzle.variant.dodge:
            steps[say("Reply")] = action("invite(True)")
        if session.outdated:
            steps[say("Play today’s")] = partial(screen.request, OpenGame(Choice(puzzle.variant.name, puzzle.lang)))
        steps[say("Share")] = action("share")
        if contest and contest.rivals:
            steps[say("Compare")] = partial(screen.request, Compare(session))
        if puzzle.variant.has_advice and game.guesses:
            steps[say("Review")] = action("review")
        if puzzle.kind == PRACTICE:
            steps[say("Play again")] = partial(screen.request, OpenGame(puzzles.another_like(game)))
        if not puzzle.variant.dodge and not game.is_wordless:
            steps[say("Challenge")] = action("invite")
        elif game.is_wordless and puzzle.is_the_webs_game:
            steps[say("Add the words")] = partial(screen.request, OpenLog(puzzle.number))
        return dict(list(steps.items())[:3])

    def _new_result(self, game: Game, drillmaster: "Drillmaster | None") -> "Result":
        from .result import Result

        screen, result = self.screen, drillmaster.result() if drillmaster else Result(self.stage, self._steps(game))
        screen.mount(result)
        screen.set_focus(next(iter(result.buttons.choices)), scroll_visible=False)

        def take_league(day: "LeagueDay | None") -> None:
            result.league = day
            self.redraw()

        screen.in_background(partial(self._league, game), take_league, group="league")
        return result

    def _league(self, game: Game) -> "LeagueDay | None":
        desk = self.stage.desk
        if game.category != DAILY or not desk.has_a_league():
            return None
        from ...league.season import day_of_the_league

        return day_of_the_league(desk.leagues(), game)

    def _keep_up_day_panel(self, where: Layout) -> None:
        if where.margin and not self.day_panel:
            self.day_panel = Panel()
            self.screen.mount(self.day_panel)
        if self.day_panel:
            width = min(where.margin.width, 38)
            place(self.day_panel, where.margin._replace(x=where.margin.right - width, width=width))
            heading = Text.assemble(
                (self.stage.say("Today’s puzzles"), "bold"), ("  F3", self.stage.painter.look.muted)
            )
            rows = (summaries.day_row(self.stage, daily, width) for daily in self.dailies)
            self.day_panel.show(Text("\n\n").join([heading, *rows]) if self.dailies else Text())

    def glance(self, width: int) -> list[Text]:
        """Return the figures for a large window, while the game is being played."""
        if not self.progress or not self.progress.stats.played:
            return []
        stage, known = self.stage, self.progress
        heading = Text.assemble((stage.say("Statistics"), "bold"), ("  F2", stage.painter.look.muted))
        bars = summaries.histogram(stage, known, width, lit=False)
        return [
            heading,
            Text(),
            summaries.figures_line(stage, known),
            *bars,
            Text(),
            *summaries.trend(stage, known, width, 4),
        ]
