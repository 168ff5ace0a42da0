"""The app: which game is open, how it looks, and the keys that work everywhere."""

import asyncio
import os
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.screen import Screen

from ..core.language import upper
from ..core.text import Phrase, Refusal, printable
from ..look import FULL, NONE, SIXTEEN, look_for
from ..play import Choice, Session
from ..play.sitting import NEW_DAY
from . import font, screens
from .layout import TALL, WIDE
from .screens.base import DeskScreen
from .screens.game import GameScreen
from .themes import theme_for
from .tiles import Painter

# What the command palette lists: an action, its name, and its key.
COMMANDS = (
    ("help", Phrase("How to play"), "f1"),
    ("stats", Phrase("Statistics and archive"), "f2"),
    ("today", Phrase("Today’s puzzles"), "f3"),
    ("new_game", Phrase("New game: practice or a challenge"), "ctrl+n"),
    ("share", Phrase("Share"), "ctrl+s"),
    ("settings", Phrase("Settings"), "f4"),
    ("hint", Phrase("Hint"), "f5"),
    ("review", Phrase("Review"), "f6"),
    ("helper", Phrase("Helper for a puzzle played elsewhere"), "f7"),
    ("league", Phrase("League"), "f8"),
    ("give_up", Phrase("Give up"), "ctrl+g"),
    ("web_figures", Phrase("Bring your statistics from the web game"), ""),
    ("quit", Phrase("Quit"), "ctrl+q,ctrl+c"),
)


class WordleApp(App[None]):
    TITLE = "Wordle"
    CSS_PATH = "app.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (TALL, "-tall")]
    BINDINGS = [Binding(keys, action, priority=True) for action, _, keys in COMMANDS if keys]

    def __init__(self, session: Session) -> None:
        # Without this, Textual would answer NO_COLOR with greys that can't be told apart.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.session, self.desk = session, session.desk
        self.uncopied = ""  # share text that may not have reached the clipboard
        self.game_screen = GameScreen()
        self.restyle()

    def get_default_screen(self) -> Screen[Any]:
        return self.game_screen

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for action, name, keys in COMMANDS:
            label = " · ".join(dict.fromkeys([self.session.say(name), name])) + (
                f" ({keys.split(',')[0].title()})" if keys else ""
            )
            yield SystemCommand(label, "", getattr(self, f"action_{action}"))

    def on_mount(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            for ending in (signal.SIGTERM, signal.SIGHUP):  # leave the terminal as it was found
                asyncio.get_running_loop().add_signal_handler(ending, self.exit)
        self.set_interval(1, self._look_around)
        self.call_after_refresh(self._arrive)

    def _arrive(self) -> None:
        self._greet()
        if self.desk.notices:
            self.show_notice(*self.desk.notices)
        self.desk.listener = lambda notice: self.call_later(self.show_notice, notice)

    async def on_event(self, event: events.Event) -> None:
        """Offer input to the top screen at once. Through queues, fast typing would reach a screen that has closed."""
        screen = self.screen if isinstance(event, (events.Key, events.Paste)) and self.screen_stack else None
        if isinstance(screen, DeskScreen) and not event.is_forwarded:
            if isinstance(event, events.Key) and screen.take_key(event):
                return
            if isinstance(event, events.Paste) and screen.take_paste(event.text):
                return
        await super().on_event(event)

    def _fatal_error(self) -> None:
        """Print a crash without its local variables, which hold the answer."""
        from rich.traceback import Traceback

        self.panic(Traceback(show_locals=False))

    # The look

    def restyle(self) -> None:
        settings, variant, language = self.desk.settings, self.session.puzzle.variant, self.session.language
        few_colours = self.console.color_system in ("standard", "windows")
        colour = NONE if self.no_color else SIXTEEN if few_colours else FULL
        look = look_for(settings.light, settings.high_contrast, colour)
        self.register_theme(theme_for(look, settings.light))
        self.theme = look.name
        self.animation_level = "full" if settings.motion else "none"
        self.painter = Painter(
            look_for(settings.light, settings.high_contrast, colour, variant.colours),
            settings.marks,
            variant.round_marks,
            font.LETTERS.issuperset(upper("".join(language.alphabet))) and not language.shows_accents,
        )

    def configure(self, key: str, value: object) -> None:
        with self.refusals():
            self.desk.configure(key, value)
        if key == "mode":
            with suppress(Refusal):  # this game may be past choosing; the next takes it
                self.session.set_mode(self.desk.settings.mode)
        self.restyle()
        self.game_screen.draw()

    # The open game

    def open_game(self, choice: Choice) -> None:
        with self.refusals():
            self._switch(self.desk.open(choice))
            self._close_overlays()
            self._greet(results=False)

    def _switch(self, session: Session) -> None:
        self.session = session
        self.restyle()
        self.game_screen.begin()

    def _choice(self, number: int) -> Choice:
        return Choice(self.session.puzzle.variant.name, self.session.puzzle.lang, number)

    def _greet(self, results: bool = True) -> None:
        with self.refusals():
            if self.desk.is_new_to(self.session.puzzle.variant):
                self.action_help()
            elif left := self.desk.left_from_yesterday(self.session):
                question = self.session.say("Yesterday’s puzzle is unfinished. It still counts if you finish it today.")
                self._offer(question, left.puzzle.number or 0)
            elif results and self.session.game.over:
                self.action_stats()

    def _offer(self, question: str, number: int) -> None:
        self.push(screens.Confirm(question, self.session.say("Play"), lambda: self.open_game(self._choice(number))))

    def _look_around(self) -> None:
        """Notice a guess made by another process, and midnight. Nothing is redrawn unless it changed."""
        with suppress(Refusal):  # the next move will say what is wrong
            self.session.catch_up()
            self.game_screen.sitting.watch_the_date()
        if not self.game_screen.frames and self.game_screen.sitting.should_offer_the_next():
            self._offer(self.session.say(NEW_DAY), self.desk.today)
        self.game_screen.draw()

    # Overlays

    def push(self, overlay: Screen[Any]) -> None:
        self.clear_notifications()
        self.push_screen(overlay)

    def open(self, overlay: Screen[Any]) -> None:
        """Show an overlay in place of any others."""
        self._close_overlays()
        self.push(overlay)

    def _close_overlays(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def show_notice(self, *lines: str) -> None:
        text = "\n\n".join(printable(self.session.say(line)) for line in lines)
        if getattr(self.screen, "notice", None) != text:  # a held key would pile them up
            self.push(screens.Notice(text))

    def refuse(self, refusal: Refusal) -> None:
        reason = self.session.say.refusal(refusal)
        (self.game_screen.tell if self.screen is self.game_screen else self.show_notice)(reason)

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """Show the reason for a refusal in this block."""
        try:
            yield
        except Refusal as refusal:
            self.refuse(refusal)

    def write_to_terminal(self, text: str) -> None:
        if self._driver:
            self._driver.write(text)

    def action_command_palette(self) -> None:
        self.clear_notifications()
        super().action_command_palette()

    def action_help(self) -> None:
        self.open(screens.HelpScreen())

    def action_stats(self) -> None:
        with self.refusals():
            self.open(screens.StatsScreen(self.session.stats(), self.session.calendar()))

    def action_today(self) -> None:
        with self.refusals():
            self.open(screens.TodayScreen(self.desk.dailies()))

    def action_new_game(self) -> None:
        self.open(screens.NewGameScreen())

    def action_settings(self) -> None:
        self.open(screens.SettingsScreen())

    def action_league(self) -> None:
        self.open(screens.LeagueScreen())

    def action_web_figures(self) -> None:
        self.open(screens.WebFiguresScreen())

    def action_share(self) -> None:
        with self.refusals():
            if text := getattr(self.screen, "share_text", self.session.share_text)():
                self.push(screens.ShareScreen(text))

    def action_hint(self) -> None:
        self._close_overlays()
        self.game_screen.take_hint()

    def action_review(self) -> None:
        with self.refusals():
            self.session.puzzle.variant.require_standard()
            self.session.game.require_over()
            self.open(screens.ReviewScreen())

    def action_helper(self) -> None:
        with self.refusals():
            self.session.puzzle.variant.require_standard()
            self.open(screens.HelperScreen())

    def action_give_up(self) -> None:
        def give_up() -> None:
            self.session.give_up()
            self.game_screen.draw()
            self.action_stats()

        with self.refusals():
            self.session.game.given_up(self.desk.now())  # refuses now, not after the question
            say = self.session.say
            self.open(screens.Confirm(say("Give up and see the answer?"), say("Give up"), give_up))
