"""Type in a daily that was played in the web game; correct it; or remove it."""

import re
from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from ...core.clues import score
from ...core.hard_mode import HARD, NORMAL
from ...core.language import upper
from ...core.schedule import day_of
from ...core.share import heading, result
from ...core.text import Phrase, Refusal
from ...core.text.dates import day_name
from ...daily import pastes
from ...daily.board import TYPED
from ...daily.logged import grids
from ...daily.logged.logbook import Draft, Page
from ...daily.pastes import Pasted
from ...daily.session import Session
from ...daily.share_text.result import Result
from .. import counting
from ..dialogs import Choices, Question
from ..overlay import Overlay
from ..paint.cells import SMALL, SPACED
from ..paint.layout import TALL, WIDE, Grid
from ..paint.tiles import Row, Tile
from ..screen import typed
from ..stage import HistoryChanged, OpenGame, Stage
from ..widgets.board import Board
from ..widgets.lines import Panel, Shortcut

TRIES, LENGTH = 6, 5


class LogScreen(Overlay):
    def __init__(self, stage: Stage, number: int | None = None, draft: Draft | None = None) -> None:
        super().__init__(stage)
        self.words, self.typing, self.mode, self.problem = list[str](), "", NORMAL, ""
        self.page = Page(stage.desk.player, number)
        self._fill(draft or self.page.draft)

    def _fill(self, draft: Draft | None) -> None:
        """The words are the guesses, and after six of them the answer of a lost game."""
        self.words = list(draft.guesses) if draft else []
        self.mode = HARD if draft and draft.mode != NORMAL else NORMAL
        self.is_known_lost = draft is not None and draft.answer not in draft.guesses
        self.typing = (draft.answer or "") if draft and self.is_known_lost else ""

    def heading(self) -> str:
        return self.say("Log a game played in the web game")

    def shortcuts(self) -> Sequence[Shortcut]:
        say = self.say
        removal = [Shortcut("Del", say("Remove"), "screen.remove")] if self.page.game.logged else []
        return [
            Shortcut("Enter", say("Save") if self._draft() or self._is_a_score else say("Next"), "screen.enter"),
            Shortcut("← →", say("Day"), "screen.move(-1)"),
            *removal,
            Shortcut("Tab", say("Hard mode: off") if self.mode == NORMAL else say("Hard mode: on"), "screen.mode"),
        ]

    def body(self) -> ComposeResult:
        self.day, self.board, self.advice = (
            Panel(classes="fitted centred"),
            Board(self.painter),
            Panel(classes="fitted"),
        )
        yield self.day
        yield Horizontal(
            Vertical(self.board, id="rows"), Vertical(self.advice, classes="column"), classes="columns spaced"
        )

    def on_mount(self) -> None:
        self._show()

    @property
    def _is_a_score(self) -> bool:
        """Whether what is typed is such as 3, 3/6 or X/6, and no word."""
        return not self.words and bool(re.fullmatch(r"[0-9].*|x(/.*)?", self.typing))

    def _draft(self) -> Draft | None:
        """Return the game that Enter would save now."""
        if len(self.words) == TRIES and len(self.typing) == LENGTH:
            return Draft(self.words, self.typing, self.mode)
        return Draft(self.words, None, self.mode) if self.words and not self.typing and not self.is_known_lost else None

    def _show(self) -> None:
        if not self.is_composed:
            return
        say, game, draft = self.say, self.page.game, self._draft()
        day = day_name(day_of(game.puzzle.number or 0), self.desk.now().date(), say)
        self.day.show(Text.assemble("‹ ", (f"{say(heading(game.puzzle))} · {day}", "bold"), " ›"))
        answer = (draft.answer or draft.guesses[-1]) if draft else None
        rows = [list(map(Tile, word, score(word, answer) if answer else [TYPED] * LENGTH)) for word in self.words]
        rows.append([Tile(letter, TYPED) for letter in self.typing])
        rows += [[]] * (TRIES - len(rows))
        is_roomy = self.app.size.height >= TALL and self.app.size.width >= WIDE
        padded = [Row([row + [Tile()] * (LENGTH - len(row))]) for row in rows]
        self.board.show(padded, self.painter, Grid(SPACED if is_roomy else SMALL, len(padded), 1))
        self.advice.show(Text(self.problem, "bold") if self.problem else Text(say(self._next_step(draft))))
        self.relabel()

    def _next_step(self, draft: Draft | None) -> Phrase:
        if self.page.game.begun and not self.page.game.logged:
            return Phrase("This day was played here. ← and → choose another.")
        if self._is_a_score:
            return Phrase("Enter counts the day with that score.")
        if self.page.game.is_wordless and not self.words:
            score = result(self.page.game)
            return Phrase("This day counts as {score}. Type its guesses, to be able to review it.", score=score)
        if draft and self.page.game.logged and tuple(draft.guesses) == self.page.game.guesses:
            return Phrase("This day is logged already. To correct it, erase with Backspace and type again.")
        if len(self.words) == TRIES and not self.typing:
            if self.is_known_lost:
                return Phrase("Type the answer.")
            return Phrase("If the last word won, Enter saves the game. If you lost, type the answer.")
        if draft and draft.answer:
            return Phrase("Enter saves the game.")
        if draft:
            return Phrase("Type your next guess. If the last word won, Enter saves the game.")
        return Phrase(
            "Type your score, such as 3. Or type your guesses, with Enter after each. The day counts for your streak."
        )

    def take_key(self, event: events.Key) -> bool:
        actions: Choices = {
            "enter": self.action_enter,
            "backspace": self._erase,
            "left": partial(self.action_move, -1),
            "right": partial(self.action_move, 1),
            "tab": self.action_mode,
            "delete": self.action_remove,
        }
        if event.key not in actions and not typed(event):
            return super().take_key(event)
        self.problem = ""
        actions.get(event.key, partial(self._type, typed(event)))()
        self._show()
        return True

    def take_paste(self, text: str) -> bool:
        if pastes.meaning(text := text.replace("\r", "\n").strip()) == Pasted.RESULT:
            self._count(text)
        else:
            self._type(text[:100] + " ")
        self._show()
        return True

    def _type(self, text: str) -> None:
        language = self.page.session.language
        for letter in language.fold(text):
            if len(self.typing) == LENGTH and len(self.words) < TRIES:
                self.words, self.typing = [*self.words, self.typing], ""
            is_of_a_score = not self.words and letter in ("0123456789/*" if self._is_a_score else "0123456789")
            is_of_a_score &= self._is_a_score or not self.typing
            if (letter in language.alphabet or is_of_a_score) and len(self.typing) < LENGTH:
                self.typing += letter

    def _erase(self) -> None:
        if self.words and not self.typing:
            self.typing, self.is_known_lost = self.words.pop(), False
        self.typing = self.typing[:-1]

    def action_move(self, days: int) -> None:
        number = (self.page.game.puzzle.number or 0) + days
        if 0 <= number <= self.desk.today:
            with self.refusals():
                is_untouched = not self.typing and self.words == list(
                    self.page.game.guesses if self.page.game.logged else ()
                )
                self.page = Page(self.desk.player, number)
                if is_untouched:  # else what was typed comes along
                    self._fill(self.page.draft)
            self._show()

    def action_mode(self) -> None:
        self.mode = HARD if self.mode == NORMAL else NORMAL
        self._show()

    def action_enter(self) -> None:
        say = self.say
        if self._is_a_score:
            try:
                found = self.page.scored(self.typing)
                self._count(found._replace(hard=found.hard or self.mode == HARD))
            except Refusal as refusal:
                self.problem = say.refusal(refusal)
        elif draft := self._draft():
            try:
                if self.page.is_unlike_its_grid(draft):
                    question = say("Those words don’t match this day’s grid ({score}).", score=result(self.page.game))
                    ways: Choices = {say("Go back"): lambda: None, say("Log it"): partial(self._save, draft)}
                    self.ask(Question(self.stage, question, ways))
                elif unknown := self.page.unknown_words(draft):
                    question = say(
                        "Our lists don’t have {words}. Log the game anyway?", words=", ".join(map(upper, unknown))
                    )
                    choices: Choices = {say("Log it"): partial(self._save, draft), say("Go back"): lambda: None}
                    self.ask(Question(self.stage, question, choices))
                else:
                    self._save(draft)
            except Refusal as refusal:
                self.problem = say.refusal(refusal)
        elif len(self.typing) == LENGTH:
            self._type(" ")
        elif self.typing:
            self.problem = say("Not enough letters")
        self._show()

    def _count(self, results: str | Result) -> None:
        def leave() -> None:
            day = Page(self.desk.player, self.page.game.puzzle.number).session
            self._leave(day) if day.game.logged and self.is_active else None

        counting.count(self, results, leave)

    def _save(self, draft: Draft) -> None:
        session = self.page.log(draft)
        news = [Phrase("Logged {puzzle}: {score}.", puzzle=heading(session.puzzle), score=result(session.game))]
        self.toast(*news, *grids.among_the_figures(self.desk.player, [session.game]))
        self._leave(session)

    def _leave(self, changed: Session) -> None:
        """Today's game comes onto the board. After a past day, the next may be waiting to be logged too."""
        if changed.puzzle.number == self.desk.today:
            self.request(OpenGame(changed))
        else:
            self.request(HistoryChanged())
            self.page = Page(self.desk.player, (changed.puzzle.number or 0) + (1 if changed.game.logged else 0))
            self._fill(self.page.draft)
            self._show()
            if changed.game.logged and (self.page.game.begun or self.page.game.puzzle.number == self.desk.today):
                self.action_close()

    def action_remove(self) -> None:
        if self.page.game.logged:
            say = self.say
            question = say("Remove the logged game of {puzzle}?", puzzle=heading(self.page.game.puzzle))
            choices = {say("Remove"): lambda: self._leave(self.page.remove()), say("Go back"): lambda: None}
            self.ask(Question(self.stage, question, choices))
