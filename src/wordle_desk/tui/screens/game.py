"""The game itself: title, board, a line for messages, keyboard and key hints."""

from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import chain

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.timer import Timer

from ...core.game import DAILY, WON
from ...core.hard_mode import NORMAL
from ...core.share import heading
from ...core.text import Refusal
from ...look import NONE, cells
from ...play import Choice, board, pastes, wording
from ...play.entry import Entry
from ...play.pastes import Pasted
from ...play.sitting import NEW_DAY, Sitting
from .. import layout, motion, scene, screens
from ..widgets.board import Board
from ..widgets.keyboard import ENTER, ERASE, Keyboard, key_rows
from ..widgets.lines import Line, Shortcut, Shortcuts
from .base import DeskScreen, typed

REMARK_WIDTH = 23


class GameScreen(DeskScreen):
    AUTO_FOCUS = None
    BINDINGS = [Binding("up,pageup", "look_back(1)"), Binding("down,pagedown", "look_back(-1)")]

    def compose(self) -> ComposeResult:
        self.heading, self.message, self.hints = Line(id="heading"), Line(id="message"), Shortcuts()
        self.board, self.keyboard = Board(self.wordle.painter), Keyboard(self.wordle.painter)
        self.frames: deque[motion.Frame] = deque()
        self.clock: Timer | None = None
        self.begin()
        yield self.heading
        yield Vertical(self.board, self.message, self.keyboard, id="table")
        yield self.hints

    def begin(self) -> None:
        """Start afresh with the app's session."""
        self.sitting = Sitting(self.session, lambda: self.tell(self.say(NEW_DAY)))
        self.note = self.hint = ""  # a note lasts until the next key, a hint until the next guess
        self.scrolled = self.moving_row = self.frames_after_flip = 0
        self.frames.clear()
        self.draw()

    @property
    def entry(self) -> Entry:
        return self.sitting.entry

    # Drawing

    def draw(self) -> None:
        session, painter, say = self.session, self.wordle.painter, self.say
        game, puzzle, keys = session.game, session.puzzle, key_rows(session.language.keyboard)
        boards, wide = puzzle.variant.boards, max(map(cells, session.language.alphabet)) > 1
        key_room = 0 if boards == 1 else 2 if painter.marks or painter.look.colour == NONE else 1
        fit = layout.fit(self.app.size, boards, puzzle.length, puzzle.tries, list(map(len, keys)), wide, key_room)

        latest = max(0, len(game.guesses) + (not game.over) - fit.rows)
        self.scrolled = max(0, min(self.scrolled, latest))
        shown = range(latest - self.scrolled, latest - self.scrolled + fit.rows)
        rows = scene.rows(session, self.entry.tiles, shown)
        if self.frames and self.moving_row in shown:
            rows[self.moving_row - shown.start] = self.frames[0](rows[self.moving_row - shown.start])
        self.board.show(rows, painter, fit.tile)

        # While a row is turning over, nothing else may give its clue away.
        turning = len(self.frames) > self.frames_after_flip
        known = len(game.guesses) - turning
        self.keyboard.show(keys, board.keys(game._replace(guesses=game.guesses[:known])), painter, fit.key)
        details = [say(name) for name in (game.mode, session.category) if name not in (NORMAL, puzzle.kind)]
        if not game.over and fit.rows < (puzzle.tries or fit.rows + 1):
            details.append(wording.turn(game, say))
        self.heading.show(" · ".join([heading(puzzle), *details]))
        self.message.show(self.note or ("" if turning else self._standing_message()))
        self.hints.show(self._shortcut_bar(game.over and not turning))

    def _standing_message(self) -> str:
        if self.session.outdated:
            return self.say("A new puzzle is ready: press F3.")
        return wording.verdict(self.session) if self.session.game.over else self.hint

    def _shortcut_bar(self, over: bool) -> list[Shortcut]:
        say, puzzle, counts = self.say, self.session.puzzle, self.session.category == DAILY
        now = [Shortcut("^S", say("Share"), "app.share")] if over else []
        if puzzle.variant.standard:
            now.append(Shortcut("F6", say("Review"), "app.review") if over else Shortcut("F5", say("Hint"), "app.hint"))
        if not counts:
            now.insert(
                0,
                Shortcut("^N", say("New game"), "app.new_game")
                if over
                else Shortcut("^G", say("Give up"), "app.give_up"),
            )
        first, later = (now, []) if over or not counts else ([], now)
        return [
            Shortcut("F1", say("Help"), "app.help"),
            *first,
            Shortcut("F2", say("Stats"), "app.stats"),
            Shortcut("F3", say("Today"), "app.today"),
            Shortcut("F4", say("Settings"), "app.settings"),
            *later,
            Shortcut("^Q", say("Quit"), "app.quit"),
            Shortcut("^P", say("More"), "app.command_palette"),
        ]

    def on_resize(self) -> None:
        self.draw()

    def action_look_back(self, rows: int) -> None:
        self.scrolled += rows
        self.draw()

    def on_mouse_scroll_up(self) -> None:
        self.action_look_back(1)

    def on_mouse_scroll_down(self) -> None:
        self.action_look_back(-1)

    def play_frames(self, row: int, flip: Iterable[motion.Frame], after: Iterable[motion.Frame]) -> None:
        self.frames.clear()
        if self.desk.settings.motion:
            later = list(after)
            self.frames.extend(chain(flip, later))
            self.moving_row, self.frames_after_flip = row, len(later)
            self.clock = self.clock or self.set_interval(motion.FRAME, self._next_frame)
        self.draw()

    def _next_frame(self) -> None:
        if self.frames:
            self.frames.popleft()
            self.draw()
            if not self.frames and self.session.game.over and self.is_active:
                self.wordle.action_stats()
        if not self.frames and self.clock:
            self.clock.stop()
            self.clock = None

    # Playing

    def tell(self, text: str) -> None:
        """Say something until the next key. What is too long for the line gets a box."""
        if cell_len(text) > self.size.width:
            self.wordle.show_notice(text)
        else:
            self.note = text
        self.draw()

    def press(self, key: str) -> None:
        self.note, self.scrolled = "", 0
        if self.session.game.over:
            if key == ENTER and not self.frames:
                self.wordle.action_stats()
        elif key == ENTER:
            self.submit()
        elif key == ERASE:
            self.entry.erase()
        else:
            self.entry.type(key)
        self.draw()

    def submit(self) -> None:
        session = self.session
        try:
            self.sitting.submit()
        except Refusal as refusal:
            with suppress(Refusal):
                session.catch_up()
            self.tell(self.say.refusal(refusal))
            self.play_frames(len(session.game.guesses), (), motion.shake())
            return
        game, length = session.game, session.puzzle.length
        self.hint = ""
        ending = motion.bounce(length) if game.status == WON else motion.rest() if game.over else ()
        self.play_frames(len(game.guesses) - 1, motion.flip(length), ending)
        if game.over and not self.frames and self.is_active:
            self.wordle.action_stats()

    def take_key(self, event: events.Key) -> bool:
        key = {"enter": ENTER, "backspace": ERASE, "delete": ERASE}.get(event.key) or typed(event)
        if key == "?":
            self.wordle.action_help()
        elif key:
            self.press(key)
        return bool(key)

    def on_keyboard_pressed(self, event: Keyboard.Pressed) -> None:
        self.press(event.key)

    def take_paste(self, text: str) -> bool:
        """Type a pasted word. A challenge code opens its puzzle, and a friend's result goes to the league."""
        text = text.replace("\r", "\n").strip()
        match pastes.meaning(text):
            case Pasted.CHALLENGE:
                self.wordle.open_game(Choice(challenge=text))
            case Pasted.RESULT:
                self.wordle.open(screens.LeagueScreen(text))
            case Pasted.WORD if not self.session.game.over:
                self.tell("" if self.entry.paste(text) else self.say("Too many letters"))
        return True

    def take_hint(self) -> None:
        session, game = self.session, self.session.game

        def think() -> Callable[[], list[str]]:
            from ...play import advice

            found = advice.advise_game(game, session.language)
            return lambda: advice.take_hint(session, found)

        def done(take: Callable[[], list[str]]) -> None:
            if session is self.session and session.game.guesses == game.guesses:
                *remarks, self.hint = take()
                self.app.clear_notifications()
                for remark in remarks if self.board.margin >= REMARK_WIDTH else ():  # never over the tiles
                    self.notify(remark, markup=False, timeout=6)
                self.tell(self.hint)

        self.in_background(think, done)
