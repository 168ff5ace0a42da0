"""What a drill says beside the board, and its result. The board itself is the usual one."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text

from ...coach.drills import DrillSession
from ...core.text import Phrase
from ...daily.puzzles import Choice
from ..screen import DeskScreen
from ..stage import OpenGame
from .result import Choices, Lines, Result


class Drillmaster:
    """Keeps up with the open drill. Judging is done in the background."""

    def __init__(self, screen: DeskScreen, session: DrillSession, redraw: Callable[[], None]) -> None:
        self.screen, self.session, self.redraw = screen, session, redraw
        self.verdict: Sequence[Phrase] = ()
        self.summing_up: Sequence[Phrase] = ()
        self._asked_for: object = None

    def keep_up(self, has_notes: bool) -> None:
        session = self.session
        if (
            state := (len(session.game.guesses) > session.drill.given, session.game.over, has_notes)
        ) == self._asked_for:
            return
        self._asked_for = state

        def take(found: tuple[Sequence[Phrase], Sequence[Phrase]]) -> None:
            self.verdict, self.summing_up = found
            if not has_notes and not session.game.over and session is self.screen.session:
                self.screen.toast(*self.verdict or [session.task], seconds=20)
            self.redraw()

        self.screen.in_background(lambda: (session.verdict(), session.summing_up()), take, group="drill")

    def notes(self) -> list[Text]:
        say = self.screen.say
        if len(self.session.game.guesses) == self.session.drill.given and not self.session.game.over:
            return [Text(say(self.session.task))]
        return [self.paragraph(self.verdict or [Phrase("Working it out…")])]

    def paragraph(self, sentences: Sequence[Phrase]) -> Text:
        first, *rest = map(self.screen.say, sentences)
        return Text.assemble((first, "bold"), *(f" {line}" for line in rest))

    def result(self) -> "DrillResult":
        return DrillResult(self)

    def steps(self) -> Choices:
        screen, say, (variant, lang) = self.screen, self.screen.say, self.session.puzzle[:2]
        more = partial(screen.request, OpenGame(Choice(variant.name, lang, drill=True)))
        done = partial(screen.request, OpenGame(Choice(variant.name, lang)))
        if self.session.ends_a_sitting:
            return {say("Done"): done, say("Five more"): more}
        return {say("Next drill"): more, say("Done"): done}


class DrillResult(Result):
    """The verdict, the words and the summing-up stand where a game has its meaning, histogram and streak."""

    def __init__(self, master: Drillmaster) -> None:
        super().__init__(master.screen.stage, master.steps())
        self.master = master

    def _verdict(self) -> Text:
        """A win gets no praise, since it may have been the very gamble that the drill is to cure."""
        game = self.master.session.game
        return Text(self.stage.say("Solved in {n}.", n=game.taken)) if all(game.scores) else super()._verdict()

    def _answers(self, width: int, most: int) -> Lines:
        return self._wrapped(self.master.notes()[0], width, 9) if self.master.verdict else []

    def _histogram(self, width: int, is_large: bool) -> Lines:
        words = " ".join(map(self.stage.say, self.master.session.words_that_fitted))
        return self._wrapped(Text(words, self.stage.painter.look.muted), width, 4) if words else []

    def _streak(self, width: int) -> Lines:
        return self._wrapped(self.master.paragraph(said), width, 6) if (said := self.master.summing_up) else []


def for_the_board(screen: DeskScreen, redraw: Callable[[], None]) -> Drillmaster | None:
    return Drillmaster(screen, screen.session, redraw) if isinstance(screen.session, DrillSession) else None
