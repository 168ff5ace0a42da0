"""Practice in any game, and challenges to and from friends."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.widgets import OptionList

from ...core.game import PRACTICE
from ...core.hard_mode import NORMAL
from ...core.names import checked_note
from ...core.text import Phrase, Refusal
from ...core.variants import VARIANTS
from ...daily import puzzles, today, wording
from ...daily.puzzles import UNLIMITED, Choice
from ...daily.session import Session
from ...race import invitation, sending
from ..dialogs import Ask
from ..overlay import Overlay
from ..stage import Invite, OpenGame, Stage
from ..widgets.dials import Dial, Dials
from ..widgets.lines import Panel, Shortcut

TRIES = (*range(1, 21), 25, 30, 50, 100)


class NewGameScreen(Overlay):
    def __init__(self, stage: Stage, first: str = "practice") -> None:
        super().__init__(stage)
        self.first = first  # the row that is highlighted

    def heading(self) -> str:
        return self.say("New game")

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("Enter", self.say("Choose"), "focused.select"),
            Shortcut("← →", self.say("Change"), "focused.turn(1)"),
        ]

    def body(self) -> ComposeResult:
        puzzle, self.dials = self.session.puzzle, Dials()
        self.preferred_language = puzzle.lang if puzzle.variant.script == "letters" else self.desk.settings.lang
        self.values: dict[str, Any] = {
            "game": puzzle.variant.name,
            "lang": puzzle.lang,
            "length": puzzle.length,
            "tries": puzzle.tries or UNLIMITED,
            "mode": self.desk.settings.mode,
        }
        self.explanation = Panel(id="explanation")
        yield from (self.dials, self.explanation)

    def on_mount(self) -> None:
        self._show()
        self.dials.highlighted = [dial.key for dial in self.dials.dials].index(self.first)

    def _show(self) -> None:
        say, values, variant = self.say, self.values, VARIANTS[self.values["game"]]
        languages = {language.code: language for language in self.desk.languages.all(variant.script)}
        language = languages.get(values["lang"]) or languages[variant.lang]

        def dial(key: str, label: str, choices: dict[Any, str], usual: object) -> Dial:
            if values[key] not in choices:
                values[key] = usual
            return Dial(key, label, choices, values[key])

        tries = {n: str(n) for n in TRIES if n >= variant.boards} | {UNLIMITED: "∞"}
        usual_length = puzzles.usual_length(variant, language)
        self.dials.show(
            [
                Dial("practice", say("Practise with a random word")),
                Dial("daily", say("Play today’s puzzle")),
                Dial("accept", say("Play a friend’s challenge…")),
                Dial("make", say("Challenge a friend…")),
                dial("game", say("Game"), {name: one.title for name, one in VARIANTS.items()}, None),
                dial("lang", say("Language"), {code: one.name for code, one in languages.items()}, variant.lang),
                dial("length", say("Length"), {n: str(n) for n in language.lengths}, usual_length),
                dial("tries", say("Tries"), tries, variant.tries or UNLIMITED),
                dial("mode", say("Difficulty"), {mode: say(mode) for mode in variant.modes}, NORMAL),
            ]
        )
        self._explain()

    def _explain(self) -> None:
        variant, key = VARIANTS[self.values["game"]], self.dials.dials[self.dials.highlighted or 0].key
        summary = f"{variant.title}: {self.say(variant.summary)}"
        self.explanation.show(self.say(wording.DIFFICULTY) if key == "mode" else summary)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._explain()

    def on_dials_turned(self, event: Dials.Turned) -> None:
        self.values[event.key] = event.value
        if event.key == "game":
            self.values |= {"lang": self._language_for(event.value), "length": None, "tries": None}
        elif event.key == "lang":
            self.preferred_language = event.value
        self._show()

    def _language_for(self, game: str) -> str:
        """A game keeps the language that was chosen, if it can be played in it."""
        variant = VARIANTS[game]
        suited = [one.code for one in self.desk.languages.all() if today.suits(variant, one)]
        return self.preferred_language if self.preferred_language in suited else variant.lang

    def _practice(self, choice: Choice) -> Session:
        """An unfinished game of this kind resumes, unless it is the one that is being left."""
        is_open = self.session.puzzle.kind == PRACTICE and not self.session.game.over
        try:
            return self.desk.open(choice._replace(practice=True, fresh=is_open))
        except Refusal as refusal:
            if refusal.code != "mode_locked":
                raise
            return self.desk.open(choice._replace(practice=True, fresh=True))

    def _daily(self, choice: Choice) -> Session:
        session = self.desk.open(Choice(choice.game, choice.lang))
        if not session.game.guesses and choice.mode:
            session.set_mode(choice.mode)
        elif session.game.mode != choice.mode and not session.game.over:
            self.toast(Phrase("Hard and ultra mode are chosen before the first guess"))
        return session

    def on_dials_chosen(self, event: Dials.Chosen) -> None:
        choice, say = Choice(**self.values), self.say

        def accept(code: str) -> None:
            invitation.read(code)
            self.request(OpenGame(Choice(challenge=code)))

        def make(words: str) -> None:
            variant, language = self.desk.player.variant_and_language(choice)
            puzzle = puzzles.challenge(variant, language, words.split(), choice.tries, any_word=False)

            def send(note: str) -> None:
                checked_note(note)
                self.action_close()
                self.request(Invite(partial(sending.of_a_word, self.desk.player, puzzle, note)))

            self.ask(Ask(self.stage, say("A note for your friend, if you like:"), send, may_be_empty=True))

        with self.refusals():
            if event.key in ("practice", "daily"):
                self.request(OpenGame(self._practice(choice) if event.key == "practice" else self._daily(choice)))
            elif event.key == "accept":
                self.ask(Ask(self.stage, say("Paste the code:"), accept))
            else:
                boards = VARIANTS[self.values["game"]].boards
                several = say("The {n} words for your friend, one for each board:", n=boards)
                self.ask(Ask(self.stage, say("The word for your friend:") if boards == 1 else several, make))
