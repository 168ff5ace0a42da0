"""The app: which game is open, how it looks, and which screen is on top. It alone knows them all."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.screen import Screen

from ..core.text import Phrase, Refusal, printable
from ..daily import pastes
from ..daily.puzzles import Choice
from ..daily.session import Session
from ..desk import Desk
from ..store import set_aside
from ..store.mending import no_progress
from . import background
from .commands import COMMANDS
from .daily.game import FETCHING, GameScreen
from .paint import themes
from .paint.glyphs import SIMPLE_GLYPHS
from .paint.layout import TALL, WIDE
from .screen import DeskScreen, typed
from .stage import (
    DATA_AT_RISK,
    Compare,
    Configure,
    Copy,
    Invite,
    OpenGame,
    OpenLeague,
    OpenLog,
    OpenReview,
    OpenSlowly,
    Refused,
    ResultsPasted,
    Stage,
)


class WordleApp(App[None]):
    TITLE = "Wordle"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False  # ours takes each key at once, and is translated
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (TALL, "-tall")]
    BINDINGS = [
        Binding("ctrl+p", "palette", priority=True),
        *(Binding(command.keys, command.action, priority=True) for command in COMMANDS if command.keys),
    ]

    def __init__(self, desk: Desk, session: Session) -> None:
        # Without this, Textual would answer NO_COLOR with greys that can't be told apart.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self._disable_tooltips = True  # we have none, and each screen would mount a widget for them
        self.desk, self._watching = desk, session if session.is_watching else None
        session = self.desk.open() if session.is_watching else session  # which has no board of its own
        self.stage = Stage(desk, session, themes.apply(self, session))
        self._styled_for: str | None = self.theme  # which the first reading of the style sheets will use
        self.stylesheet.set_variables(self.get_css_variables())
        self.game_screen = GameScreen(self.stage)
        self.uncopied = ""  # share text that may not have reached the clipboard
        self._notices: list[str] = []  # waiting for a dialog to close
        self._has_offered = False  # to put back what was set aside. After Esc, the next start asks again

    @property
    def session(self) -> Session:
        return self.stage.session

    def get_default_screen(self) -> Screen[Any]:
        return self.game_screen

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, SIMPLE_GLYPHS] if self.stage.painter.is_simple else filters

    def get_css_variables(self) -> dict[str, str]:
        """Skip those of Textual's default theme, which it asks for before ours is chosen."""
        return super().get_css_variables() if hasattr(self, "stage") else {}

    def refresh_css(self, animate: bool = True) -> None:
        """Skip the one that choosing the first theme asks for: reading everything twice delays the first frame."""
        styled_for, self._styled_for = self._styled_for, None
        if styled_for != self.theme:
            super().refresh_css(animate)

    def on_mount(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            for ending in (signal.SIGTERM, signal.SIGHUP):  # leave the terminal as it was found
                asyncio.get_running_loop().add_signal_handler(ending, self.exit)
        self.set_interval(1, self.look_around)
        self.set_interval(2, self._look_for_arrivals)
        self.call_after_refresh(self._arrive)

    def _arrive(self) -> None:
        self.desk.history.defer = lambda job: background.start(
            self, job, lambda _: None, self.refuse, None, must_finish=True
        )
        self.desk.store.progress, self.desk.store.has_arrivals = no_progress, False
        if self._watching:
            self.on_compare(Compare(self._watching))
        elif not self._offer_what_was_set_aside():
            self._greet()
        self.show_notices(*self.desk.notices)
        self.desk.listener = lambda notice: self.call_later(self._queue_notice, notice)
        self.game_screen.arrive()

    def look_around(self) -> None:
        self.game_screen.look_around()
        self.show_notices()

    def _look_for_arrivals(self) -> None:
        """A syncing program may bring another computer's games at any time."""

        def done(_: None) -> None:
            if self.desk.store.has_arrivals:
                self.desk.store.has_arrivals = False
                self.on_history_changed()
            self._offer_what_was_set_aside()

        background.start(self, self.desk.catch_up, done, self.refuse, None, must_finish=True)

    def _offer_what_was_set_aside(self) -> bool:
        store, say = self.desk.store, self.stage.say

        def put_back() -> None:
            store.append(set_aside.lacking(store))
            store.home.set_aside.unlink(missing_ok=True)
            self._has_offered = False
            self.on_history_changed()

        def start_afresh() -> None:
            set_aside.leave(store, self.desk.occasions)
            self._greet()

        if self._has_offered or not set_aside.awaits_an_answer(store, self.desk.occasions):
            return False
        self._has_offered = True
        self._ask(say(set_aside.NEWS), {say("Put them back"): put_back, say("Start afresh"): start_afresh})
        return True

    async def on_event(self, event: events.Event) -> None:
        """Offer input to the top screen at once. Through queues, fast typing would reach a screen that has closed."""
        if not (isinstance(event, (events.Key, events.Paste)) and not event.is_forwarded and self._offer(event)):
            await super().on_event(event)

    def _offer(self, event: events.Key | events.Paste) -> bool:
        screen = self.screen if self.screen_stack else None
        if not isinstance(screen, DeskScreen):
            return False
        if isinstance(event, events.Key) and typed(event) in ("?", ":") and not screen.takes_any_text:
            (self.action_help if typed(event) == "?" else self.action_palette)()
            return True
        if isinstance(event, events.Paste) and pastes.is_a_transfer(event.text):
            from .transfer import receiving

            with self.game_screen.refusals():
                self.open(receiving.question(self.game_screen, event.text))
            return True
        if isinstance(event, events.Paste) and pastes.is_an_invitation(event.text.strip()):
            self.on_open_game(OpenGame(Choice(challenge=event.text)))
            return True
        is_taken = screen.take_key(event) if isinstance(event, events.Key) else screen.take_paste(event.text)
        # A screen may close, and leave the key to the one under it.
        return is_taken or (self.screen is not screen and self._offer(event))

    def _fatal_error(self) -> None:
        """Print a crash without its local variables, which hold the answer."""
        from rich.traceback import Traceback

        self.panic(Traceback(show_locals=False))

    # What screens ask for

    def on_open_game(self, message: OpenGame) -> None:
        with self.game_screen.refusals():
            if isinstance(game := message.game, Session):
                self._begin(game)
                return
            if game.drill:
                self.on_open_slowly(OpenSlowly(partial(self.desk.open, game)))
                return
            from ..race.opening import awaited_daily

            if game.challenge is not None and (daily := awaited_daily(self.desk.player, game.challenge)):
                self.game_screen.toast(FETCHING, seconds=8)
                background.start(self, daily.fetch_word, lambda _: self._open(game), self.refuse, "code")
            else:
                self._open(game)

    def on_open_slowly(self, message: OpenSlowly) -> None:
        """If the player has begun to play something else by then, it waits for the next time that they ask."""
        on_show = self.session.game

        def begin(session: Session) -> None:
            self.clear_notifications()
            if self.session.game == on_show:
                self._begin(session)

        if not any(worker.group == "opening" and not worker.is_finished for worker in self.workers):
            self.game_screen.toast(Phrase("Working it out…"), seconds=8)
            background.start(self, message.make, begin, self.refuse, "opening", must_finish=True)

    def _open(self, choice: Choice) -> None:
        try:
            self._begin(self.desk.open(choice))
        except Refusal as refusal:
            from ..race.opening import WOULD_SPOIL
            from .race import arrival

            if refusal.code != WOULD_SPOIL:
                raise
            self.open(arrival.before_spoiling(self.stage, choice.challenge or "", refusal, self.post_message))

    def _begin(self, session: Session) -> None:
        if session.is_watching:
            self.on_compare(Compare(session))
            return
        self.stage.session, self.stage.painter = session, themes.apply(self, session)
        self._close_overlays()
        self.game_screen.begin()
        self._greet()
        self.game_screen.show_the_note()

    def on_compare(self, message: Compare) -> None:
        from .race.compare import CompareScreen

        self.open(CompareScreen(self.stage, message.session))

    def on_open_review(self, message: OpenReview) -> None:
        from .coach.review import ReviewScreen

        self.push_screen(ReviewScreen(self.stage, message.session, message.turn))

    def on_invite(self, message: Invite) -> None:
        from .race.invitation import dialog

        with self.game_screen.refusals():
            self._close_dialog()
            self.push_screen(dialog(self.stage, message.make, self.post_message))

    def on_configure(self, message: Configure) -> None:
        with self.game_screen.refusals():
            self.desk.configure(message.key, message.value)
        with suppress(Refusal):  # this game may be past choosing; the next takes it
            if message.key == "mode":
                self.session.set_mode(self.desk.settings.mode)
            elif message.key == "word":
                self.session.choose_word(None)
        self.stage.painter = themes.apply(self, self.session)
        for screen in self.screen_stack:
            if isinstance(screen, DeskScreen):
                screen.restyle()

    def on_history_changed(self) -> None:
        if self.game_screen.sidelines:
            self.game_screen.sidelines.forget()
        self.game_screen.look_around()

    def on_open_league(self, message: OpenLeague) -> None:
        from .league.screen import LeagueScreen

        self.open(LeagueScreen(self.stage, message.pasted, message.player))

    def on_results_pasted(self, message: ResultsPasted) -> None:
        from .league.own_results import take_from_the_board

        take_from_the_board(self.game_screen, message.text, message.asked_for)

    def on_open_log(self, message: OpenLog) -> None:
        from .daily.log import LogScreen

        with self.game_screen.refusals():
            self.open(LogScreen(self.stage, message.number, message.draft))

    def on_refused(self, message: Refused) -> None:
        self.refuse(message.refusal)

    def on_copy(self, message: Copy) -> None:
        from .. import clipboard
        from ..daily.wording import copy_outcome
        from .dialogs import Uncopied

        text = self.uncopied = message.text

        def write(code: str) -> None:
            self.call_later(lambda: self._driver and self._driver.write(code))

        def tell(outcome: clipboard.Outcome) -> None:
            said = copy_outcome(*outcome, self.stage.say, clipboard.missing_program())
            if outcome.copied:
                self.uncopied = ""
                self.game_screen.toast(said)
            else:
                self._close_dialog()
                self.push_screen(Uncopied(self.stage, said, text))

        background.start(self, lambda: clipboard.copy(text, write), tell, self.refuse, "copy", must_finish=True)

    # Telling and asking

    def _greet(self) -> None:
        from .daily.greeting import greeting

        with self.game_screen.refusals():
            if not (self.session.invited_by and self._greet_a_racer()) and (overlay := greeting(self.game_screen)):
                self.open(overlay)

    def _greet_a_racer(self) -> bool:
        """Return whether the code that opened this game has something to show or to ask."""
        from .race import arrival

        if self.session.game.over and self.stage.contest and self.stage.contest.rivals:
            self.on_compare(Compare(self.session))
            return True
        if question := arrival.question(self.stage, self.post_message):
            self.open(question)
        return question is not None

    def _ask(self, question: str, choices: dict[str, Callable[[], object]]) -> None:
        from .dialogs import Question

        self.open(Question(self.stage, question, choices))

    def show_notices(self, *notices: str) -> None:
        """Tell of data that was at risk, in a dialog. If another is open, these wait for it."""
        from .dialogs import Question

        self._notices += (printable(self.stage.say(one)) for one in notices if set_aside.NEWS not in one)  # asked
        if self._notices and not self._has_dialog():
            text, self._notices = "\n\n".join(dict.fromkeys(self._notices)), []
            self.push_screen(Question(self.stage, text, {self.stage.say("OK"): lambda: None}))

    def _queue_notice(self, notice: str) -> None:
        """Several often come together, and should share a dialog."""
        self._notices += [] if set_aside.NEWS in notice else [printable(self.stage.say(notice))]
        self.set_timer(0.1, self.show_notices)

    def refuse(self, refusal: Refusal) -> None:
        if refusal.code in DATA_AT_RISK:
            self.show_notices(refusal.phrase)
        else:
            self.game_screen.toast(refusal.phrase)

    # Overlays

    def open(self, overlay: Screen[Any]) -> None:
        """Show an overlay in place of any others."""
        self.clear_notifications()
        self._close_overlays()
        self.push_screen(overlay)

    def _close_overlays(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def _has_dialog(self) -> bool:
        return len(self.screen_stack) > 1 and isinstance(self.screen, DeskScreen) and self.screen.is_a_dialog

    def _close_dialog(self) -> None:
        if self._has_dialog():
            self.pop_screen()

    def action_palette(self) -> None:
        from .palette import PaletteScreen

        self.open(PaletteScreen(self.stage))

    def action_help(self) -> None:
        from .daily.help import HelpScreen

        self.open(HelpScreen(self.stage))

    def action_stats(self) -> None:
        from .daily.statistics.screen import StatsScreen

        self.open(StatsScreen(self.stage))

    def action_today(self) -> None:
        from .daily.today import TodayScreen

        self.open(TodayScreen(self.stage))

    def action_another(self) -> None:
        from .daily.another import another

        with self.game_screen.refusals():
            self.open(another(self.game_screen))

    def action_new_game(self) -> None:
        from .daily.new_game import NewGameScreen

        self.open(NewGameScreen(self.stage))

    def action_settings(self, key: str = "") -> None:
        from .settings import SettingsScreen

        self.open(SettingsScreen(self.stage, key))

    def action_league(self) -> None:
        from .league.screen import LeagueScreen

        self.open(LeagueScreen(self.stage))

    def action_rivals(self) -> None:
        from .race.rivals import RivalsScreen

        self.open(RivalsScreen(self.stage))

    def action_invite(self, may_reply: bool = False) -> None:
        """Until the game is over, a challenge needs a word of the player's choice."""
        from ..race import sending
        from .daily.new_game import NewGameScreen

        if self.session.game.over and not self.session.game.drill:
            self.on_invite(Invite(partial(sending.of_a_game, self.session, may_reply)))
        else:
            self.open(NewGameScreen(self.stage, "make"))

    def action_transfer(self) -> None:
        from .transfer.sending import TransferScreen

        with self.game_screen.refusals():
            self.open(TransferScreen(self.stage))

    def action_log(self) -> None:
        self.on_open_log(OpenLog())

    def action_web_figures(self) -> None:
        from .web.figures import WebFiguresScreen

        self.open(WebFiguresScreen(self.stage))

    def action_share(self, in_words: bool = False) -> None:
        with self.game_screen.refusals():
            if isinstance(screen := self.screen, DeskScreen):
                self.on_copy(Copy(screen.session.share_text(in_words) if in_words else screen.text_to_share()))

    def action_undo(self) -> None:
        from . import counting

        with self.game_screen.refusals():
            if isinstance(self.screen, DeskScreen) and not self.screen.undo():
                counting.undo(self.screen)

    def action_hint(self) -> None:
        self._close_overlays()
        with self.game_screen.refusals():
            self.game_screen.take_hint()

    def action_review(self) -> None:
        from .coach.review import ReviewScreen

        chosen = self.screen.chosen_game() if isinstance(self.screen, DeskScreen) else None
        with self.game_screen.refusals():
            (chosen or self.session).puzzle.variant.require_advice()
            (chosen or self.session).game.require_over()
            (chosen or self.session).game.require_words()
            (self.push_screen if chosen else self.open)(ReviewScreen(self.stage, chosen))

    def action_drill(self) -> None:
        variant, lang = self.session.puzzle[:2]
        self.on_open_game(OpenGame(Choice(variant.name, lang, drill=True)))

    def action_helper(self) -> None:
        from .coach.helper import HelperScreen

        with self.game_screen.refusals():
            self.session.puzzle.variant.require_standard()
            self.open(HelperScreen(self.stage))

    def action_give_up(self) -> None:
        def give_up() -> None:
            self.session.give_up()
            self.game_screen.tell("")

        with self.game_screen.refusals():
            self.session.game.given_up(self.desk.now())  # refuses now, not after the question
            say = self.stage.say
            self._ask(say("Give up and see the answer?"), {say("Give up"): give_up, say("Play on"): lambda: None})
