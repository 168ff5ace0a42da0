"""The game itself: what each key does, and what is said about it."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region
from textual.timer import Timer

from ...core.game import DAILY, OWN, WON
from ...core.text import Phrase, Refusal
from ...daily import pastes, wording
from ...daily.entry import Entry
from ...daily.pastes import Pasted
from ...daily.puzzles import Choice
from ...daily.session import AFTER_MIDNIGHT, Session
from ...daily.sitting import NEW_DAY, Sitting
from ..paint import motion
from ..paint.keycaps import ENTER, ERASE
from ..paint.layout import Layout
from ..paint.motion import Animation
from ..screen import DeskScreen, typed
from ..stage import DATA_AT_RISK, Compare, OpenGame, ResultsPasted, Stage
from ..widgets.keyboard import Keyboard
from ..widgets.lines import Shortcut, Shortcuts, place
from .playfield import Playfield

if TYPE_CHECKING:
    from ...race.contest import Contest
    from ..race.trackside import Trackside
    from .drill import Drillmaster
    from .sidelines import Sidelines

FETCHING = Phrase("Fetching the web game’s word…")


class GameScreen(DeskScreen):
    AUTO_FOCUS = ""  # or a button that is being removed may take the focus, and swallow every shortcut
    BINDINGS = [Binding("up,pageup", "look_back(1)"), Binding("down,pagedown", "look_back(-1)")]

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.sidelines: Sidelines | None = None  # they come after the first frame
        self.trackside: Trackside | None = None  # and this with the first race
        self._is_fetching = False
        self.clock: Timer | None = None

    def compose(self) -> ComposeResult:
        self.field, self.shortcuts = Playfield(self.stage), Shortcuts()
        self.begin()
        yield from self.field.widgets
        yield self.shortcuts

    def begin(self) -> None:
        """Start afresh with the stage's session."""
        self.sitting = Sitting(self.session, self._new_day)
        self.animation, self.field.scrolled = Animation(), 0
        self.remark = self.aside = ""  # the first is by the row until the next key; the second is Jarvis's
        self.hints: list[str] = []  # of this turn
        self.held_keys: list[str] | None = None  # typed while a guess waits for the web game's word
        self.fetch_failure: Refusal | None = None
        self._was_warned = False
        self._is_racing = False
        self.drillmaster: Drillmaster | None = None
        if self.session.game.drill:
            from .drill import for_the_board

            self.drillmaster = for_the_board(self, self.draw)
        if self.sidelines:
            self.sidelines.reset()
            self.fetch_word()
        self.draw()

    def arrive(self) -> None:
        """Do what the first frame did not wait for."""
        from .sidelines import Sidelines

        self.sidelines = Sidelines(self, self.draw, lambda: bool(self.entry.tiles or self.session.game.taken))
        self.fetch_word()
        self.draw()
        self.show_the_note()

    def show_the_note(self) -> None:
        """A friend's note is news, where there is no room for it beside the board."""
        if (
            self.session.invited_by
            and (contest := self.stage.contest)
            and contest.noted
            and not self.field.notes.display
        ):
            from ...race.wording import note

            self.toast(note(contest), seconds=8)

    @property
    def entry(self) -> Entry:
        return self.sitting.entry

    def _new_day(self) -> None:
        self.hints, self.fetch_failure = [], None
        if code := self.session.invited_by:  # the race is still to be run, on what is now yesterday's word
            self.session.invited_by = None
            self.request(OpenGame(Choice(challenge=code)))
            return
        self.toast(NEW_DAY)
        self.fetch_word()

    def look_around(self) -> None:
        """Notice a guess made by another process, and midnight. Nothing is redrawn unless it changed."""
        with suppress(Refusal):  # the next move will say what is wrong
            self.session.catch_up()
            self.sitting.watch_the_date()
        self.stage.forget_the_contest()
        if not self.animation and self.sitting.should_offer_the_next():
            self.toast(Phrase("Today’s puzzle is ready."))
        self.draw()

    # Drawing

    def draw(self) -> None:
        field, window = self.field, self.app.size
        with_result = self.session.game.over and not self.animation
        where = field.layout(window, with_result)
        field.draw_board(where, window, self.entry.tiles, self.animation)
        if self.sidelines and not self.animation.is_turning:
            self.sidelines.keep_up(where, with_result, self.drillmaster)
        contest = self.stage.contest if self.sidelines else None
        field.draw_title(where, window, self.sidelines.streak if self.sidelines else None, contest, self.drillmaster)
        room = self._draw_race(contest, where, with_result)
        place(field.notes, room)
        if self.drillmaster and self.sidelines:
            self.drillmaster.keep_up(has_notes=bool(room))
        if room:
            field.notes.show(Text("\n").join(self._notes(where, room)))
        field.draw_bubble(where, window, self.remark)
        self.shortcuts.show(self._shortcuts(with_result))

    def _draw_race(self, contest: "Contest | None", where: Layout, with_result: bool) -> Region:
        """Return the room that it leaves for notes. A race that has just ended goes on to the comparison."""
        room, game = Region() if with_result else self.field.room_for_notes(where), self.session.game
        if with_result and self._is_racing and contest and self.is_active:
            self.request(Compare(self.session))
        self._is_racing = bool(contest and contest.rivals and not with_result)
        if self.trackside:
            self.trackside.display = self._is_racing
        if not (contest and self._is_racing):
            return room
        if not self.trackside:
            from ..race.trackside import Trackside

            self.trackside = Trackside(self.stage)
            self.mount(self.trackside)
        earned = game._replace(guesses=game.guesses[:-1]) if self.animation.is_turning else game
        return self.trackside.draw(contest, earned, where, self.app.size, room)

    def _notes(self, where: Layout, room: Region) -> list[Text]:
        say, look, session = self.say, self.painter.look, self.session
        notes = [Text(hint, "bold" if at == len(self.hints) else "") for at, hint in enumerate(self.hints, 1)]
        if self.drillmaster:
            return [*self.drillmaster.notes(), Text(), *notes]
        if self.aside and self.hints:
            notes.append(Text(self.aside, f"italic {look.muted}"))
        if self.fetch_failure and session.awaits_word:
            notes = [Text(say.refusal(self.fetch_failure)), Text(say("Your first guess will try again."), look.muted)]
        elif session.outdated:
            notes.append(Text(say("A new puzzle is ready: press F3.")))
        elif not notes and self.sidelines and self.stage.contest and self.stage.contest.noted:
            from ...race.wording import note

            notes.append(Text(note(self.stage.contest), "italic"))
        elif not notes and self._explains_hints():
            notes.append(Text(say(wording.HINT_WARNING), look.faint))
        glance = self.sidelines.glance(room.width) if self.sidelines and where.margin else []
        return [*glance, Text(), Text(), *notes] if glance and len(glance) + 8 <= room.height else notes

    def _explains_hints(self) -> bool:
        session = self.session
        is_a_newcomer = bool(self.sidelines and self.sidelines.is_a_newcomer)
        return (
            is_a_newcomer
            and session.puzzle.variant.has_advice
            and not (self.stage.contest and self.stage.contest.noted)
        )

    def _shortcuts(self, over: bool) -> list[Shortcut]:
        """Only the keys that this player has a use for now."""
        say, has_a_league = self.say, bool(self.sidelines and self.sidelines.has_a_league)
        offered = {
            Shortcut("F1", say("Help"), "app.help", has_a_league): True,
            Shortcut("F2", say("Stats"), "app.stats"): True,
            Shortcut("F3", say("Games"), "app.today", True): not over,
            Shortcut("F4", say("Settings"), "app.settings"): True,
            Shortcut("F5", say("Hint"), "app.hint", True): not over and self.session.puzzle.variant.has_advice,
            Shortcut("F8", say("League"), "app.league", not over): has_a_league,
            Shortcut("W", say("Copy in words"), "app.share(True)", True): over and self.desk.settings.speak,
            Shortcut("Ctrl+G", say("Give up"), "app.give_up"): not over and self.session.category != DAILY,
            Shortcut("Ctrl+N", say("Play another"), "app.another"): over,
            Shortcut("Ctrl+Q", say("Quit"), "app.quit"): True,
            Shortcut(":", say("More"), "app.palette"): True,
        }
        return [shortcut for shortcut, is_offered in offered.items() if is_offered]

    def restyle(self) -> None:
        self.draw()

    def on_resize(self) -> None:
        self.draw()

    def on_screen_resume(self) -> None:
        if self.sidelines and not self.fetch_failure:  # the web game's word may have been chosen meanwhile
            self.fetch_word()

    def action_look_back(self, rows: int) -> None:
        self.field.scrolled += rows
        self.draw()

    def on_mouse_scroll_up(self) -> None:
        self.action_look_back(1)

    def on_mouse_scroll_down(self) -> None:
        self.action_look_back(-1)

    def animate_row(self, animation: Animation) -> None:
        if self.desk.settings.motion:
            self.animation = animation
            self.clock = self.clock or self.set_interval(motion.FRAME, self.next_frame)

    def next_frame(self) -> None:
        self.animation.advance()
        self.draw()
        if not self.animation and self.clock:
            self.clock.stop()
            self.clock = None

    # Playing

    def tell(self, text: str) -> None:
        """Say something by the row, until the next key."""
        self.remark = text
        self.draw()

    def take_key(self, event: events.Key) -> bool:
        key = {"enter": ENTER, "backspace": ERASE, "delete": ERASE}.get(event.key) or typed(event)
        if key == ENTER and self.sidelines and self.sidelines.result:
            return self.sidelines.result.buttons.press_focused()
        if key.lower() == "w" and self.sidelines and self.sidelines.result:
            self.app.call_later(self.app.run_action, "share(True)")
            return True
        if key:
            self.press(key)
        return bool(key)

    def on_keyboard_pressed(self, event: Keyboard.Pressed) -> None:
        self.press(event.key)

    def press(self, key: str) -> None:
        if self.held_keys is not None:
            self.held_keys.append(key)
        elif not self.session.game.over:
            self.remark, self.field.scrolled = "", 0
            if key == ENTER:
                self.submit()
            elif key == ERASE:
                self.entry.erase()
            else:
                self.entry.type(key)
        self.draw()

    def submit(self) -> None:
        session, length = self.session, self.session.puzzle.length
        try:
            if not session.game.begun:
                with suppress(Refusal):  # the guess will say what is wrong
                    session.catch_up()
                    self.sitting.watch_the_date()
            if session.awaits_word and len(self.entry.tiles) == length:
                self.held_keys, self.remark = [], self.say(FETCHING)
                self.fetch_word()
                return
            self.sitting.submit()
        except Refusal as refusal:
            with suppress(Refusal):
                session.catch_up()
            if refusal.code in DATA_AT_RISK:
                self.refuse(refusal)
            else:
                self.remark = self.say.refusal(refusal)
            self.animate_row(Animation(len(session.game.guesses), after=motion.shake()))
        else:
            self.hints = []
            ending = motion.bounce(length) if session.game.status == WON else ()
            self.animate_row(Animation(len(session.game.guesses) - 1, motion.flip(length), ending))

    def take_paste(self, text: str) -> bool:
        """Type a pasted word. A challenge code opens its puzzle, and a result is counted or goes to the league."""
        text = text.replace("\r", "\n").strip()
        match pastes.meaning(text):
            case Pasted.CHALLENGE:
                self.request(OpenGame(Choice(challenge=text)))
            case Pasted.RESULT:
                self.request(ResultsPasted(text))
            case Pasted.WORD if not self.session.game.over and self.held_keys is None:
                self.tell("" if self.entry.paste(text) else self.say("Too many letters"))
        return True

    # The web game's word

    def fetch_word(self) -> None:
        """Ask for the word if it is awaited. One request is out at a time, and a guess that waits shares it."""
        if self.session.awaits_word and not self._is_fetching:
            self._is_fetching, asked = True, (self.session, self.session.puzzle.number)

            def refused(refusal: Refusal) -> None:
                if refusal.code == AFTER_MIDNIGHT:
                    self._word_came(asked)
                else:
                    self._no_word_came(refusal)

            self.in_background(self.session.fetch_word, lambda _: self._word_came(asked), refused, "word")

    def _word_came(self, asked_for: tuple[Session, int | None]) -> None:
        self._is_fetching, self.fetch_failure = False, None
        with self.refusals():
            self.session.catch_up()
            self.sitting.watch_the_date()
        if asked_for != (self.session, self.session.puzzle.number) and self.session.awaits_word:
            self.fetch_word()  # midnight has passed meanwhile
            return
        held, self.held_keys = self.held_keys, None
        for key in [] if held is None else [ENTER, *held]:
            self.press(key)
        self.draw()

    def _no_word_came(self, refusal: Refusal) -> None:
        from ..dialogs import Question

        self._is_fetching = False
        was_awaited, self.held_keys, self.fetch_failure = self.held_keys is not None, None, refusal
        self.tell("")
        if was_awaited and self.is_active:
            say = self.say
            ways_on = say(
                "No try was spent. Our word counts for your streak too, but it is not your friends’ word. "
                "To keep theirs, try later, or play on your phone and log the game here."
            )
            text = f"{say.refusal(refusal)}.\n\n{ways_on}"
            choices = {say("Try again"): lambda: self.press(ENTER), say("Play our word"): self._play_our_word}
            self.ask(Question(self.stage, text, choices))

    def _play_our_word(self) -> None:
        self.session.choose_word(OWN)
        self.press(ENTER)

    # Hints

    def take_hint(self) -> None:
        session, game = self.session, self.session.game
        game.puzzle.variant.require_advice()
        game.require_playing()
        has_notes = bool(self.field.notes.display)
        is_in_the_notes = has_notes and self._explains_hints()
        if not (is_in_the_notes or game.hints or self._was_warned or game.drill):  # elsewhere, the notes have said it
            self._was_warned = True
            self.tell(self.say("A hint adds 💡 to your share text. Ask again to take it."))
            return

        def think() -> Callable[[], list[str]]:
            from ... import coach

            found = coach.advise_game(game, session.language, coach.Effort(self.desk.home.cache))
            return lambda: coach.take_hint(session, found)

        def done(take: Callable[[], list[str]]) -> None:
            if session is self.session and session.game.guesses == game.guesses:
                *asides, hint = take()
                self.hints, self.aside = list(dict.fromkeys([*self.hints, hint])), "".join(asides)
                self.tell("" if has_notes else hint)

        self.in_background(think, done)
