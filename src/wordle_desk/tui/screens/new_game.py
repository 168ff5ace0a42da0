"""Practice in any game, and challenges to and from friends."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult

from ...core import challenge
from ...core.game import PRACTICE
from ...core.hard_mode import NORMAL
from ...core.variants import VARIANTS
from ...play import UNLIMITED, Choice, puzzles
from ..widgets.dials import Dial, Dials
from ..widgets.lines import Shortcut
from .dialogs import Ask
from .overlay import Overlay
from .share import ShareScreen

TRIES = (*range(1, 21), 25, 30, 50, 100)


class NewGameScreen(Overlay):
    def heading(self) -> str:
        return self.say("New game")

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("Enter", self.say("Choose"), "focused.select"),
            Shortcut("← →", self.say("Change"), "focused.turn(1)"),
        ]

    def body(self) -> ComposeResult:
        puzzle, self.dials = self.session.puzzle, Dials()
        self.values: dict[str, Any] = {
            "game": puzzle.variant.name,
            "lang": puzzle.lang,
            "length": puzzle.length,
            "tries": puzzle.tries or UNLIMITED,
            "mode": self.desk.settings.mode,
        }
        yield self.dials

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        say, values, variant = self.say, self.values, VARIANTS[self.values["game"]]
        languages = {language.code: language for language in self.desk.languages(variant.script)}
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

    def on_dials_turned(self, event: Dials.Turned) -> None:
        self.values[event.key] = event.value
        if event.key == "game":
            self.values |= {"lang": VARIANTS[event.value].lang, "length": None, "tries": None}
        self._show()

    def on_dials_chosen(self, event: Dials.Chosen) -> None:
        app, choice = self.wordle, Choice(**self.values)

        def accept(code: str) -> None:
            challenge.decode(code)
            app.open_game(Choice(challenge=code))

        def make(words: str) -> None:
            variant, language = app.desk.variant_and_language(choice)
            puzzle = puzzles.challenge(variant, language, words.split(), choice.tries, any_word=False)
            app.push_screen(ShareScreen(challenge.command(puzzle)))

        if event.key == "practice":
            # An unfinished game of this shape resumes, unless it is the one that is being left.
            is_open = self.session.puzzle.kind == PRACTICE and not self.session.game.over
            app.open_game(choice._replace(practice=True, fresh=is_open))
        elif event.key == "daily":
            app.open_game(Choice(choice.game, choice.lang))
        elif event.key == "accept":
            app.push_screen(Ask(self.say("Paste the code:"), accept))
        else:
            app.push_screen(Ask(self.say("The word for your friend (one for each board):"), make))
