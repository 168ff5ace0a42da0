"""The half of the league's screen that takes results in: from a file, a paste or a drop."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.widgets import ProgressBar

from ...core.text import Phrase, Refusal, printable
from ...league import chat_files, origins, own_days
from ...league.additions import Added
from ...league.chats import PASTE, Chat
from ...league.organiser import Organiser
from ...league.origins import Origin
from .. import counting
from ..dialogs import Choices, Question, Search
from ..overlay import Overlay
from ..stage import Stage
from . import own_results
from .columns import ColumnsScreen


class IntakeScreen(Overlay):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.league_name: str | None = None
        self.progress = ProgressBar(show_eta=False)

    def leagues(self, name: str | None = None) -> Organiser:
        return self.desk.organiser(name or self.league_name)

    def changed(self, may_ask_who: bool = False) -> None:
        """Show the league as it is now."""
        raise NotImplementedError

    def _show_progress(self, done: int, total: int) -> None:
        self.call_later(self.progress.update, total=total, progress=done)

    def action_add(self, typed: str = "") -> None:
        say, offered = self.say, chat_files.likely_exports()

        def choices(text: str) -> Choices:
            exact = chat_files.dropped(text)
            paths = [one for one in offered if text.casefold() in one.name.casefold()]
            found = {_label(one): partial(self._read, one) for one in filter(None, [exact, *paths])}
            for path in chat_files.completions(text) if text.strip() else ():
                into = partial(self.action_add, f"{path}{os.sep}")
                found.setdefault(_label(path), into if path.is_dir() else partial(self._read, path))
            return found or ({say("Nothing has that name"): partial(self.action_add, text)} if text else {})

        advice = say("The newest exports in Downloads. Or drop a file or folder here, or type its path.")
        self.ask(picker := Search(self.stage, say("Add a chat or a spreadsheet"), advice, choices))
        picker.type(typed)

    def take_paste(self, text: str, player: str = "") -> bool:
        if not self.is_composed:
            return True
        if path := chat_files.dropped(text):
            self._read(path)
        else:
            self._take_in(lambda: chat_files.from_text(text), player)
        return True

    def _read(self, path: Path) -> None:
        self._take_in(lambda: chat_files.read([path], with_talk=False), origin=origins.origin_of(path))

    def read_newer(self, path: Path, origin: Origin) -> None:
        """Read an export that was only recognised by its name, so it may be another chat's."""

        def check() -> tuple[Chat, bool]:
            chat = chat_files.read([path], origin.room, with_talk=False)
            return chat, self.leagues().are_strangers(chat)

        def checked(found: tuple[Chat, bool]) -> None:
            say, (chat, are_strangers) = self.say, found
            add = partial(self._take_in, lambda: chat, origin=origin)
            if not are_strangers:
                add()
                return
            text = say("Nobody in {file} is in this league. Add it all the same?", file=printable(path.name))
            self.ask(Question(self.stage, text, {say("Go back"): lambda: None, say("Add"): add}))

        self.in_background(check, checked, group="reading")

    def _take_in(
        self, read: Callable[[], Chat], player: str = "", one_player: bool = False, origin: Origin | None = None
    ) -> None:
        chats = list[Chat]()

        def work() -> Added | None:
            chats.append(read())
            leagues = self.leagues()
            if chats[0].tables and not leagues.knows(leagues.sheet_readings(chats[0])):
                return None
            chats[0] = chat = leagues.understood(chats[0])
            if chat.source == PASTE and not player:
                leagues.read(chat)  # so that nobody is asked whose a shopping list is
                return None
            return leagues.add(chat, lambda: player, self._show_progress, one_player, origin)

        def done(added: Added | None) -> None:
            self.remove_class("-reading")
            if chats[0].tables:
                self._check_the_sheet(chats[0], player, origin)
            elif added is None:
                self._ask_whose(chats[0])
            else:
                self._report(added)

        def refused(refusal: Refusal) -> None:
            self.remove_class("-reading")
            say = self.say
            if refusal.code in ("unclear_dates", "unclear_sheet"):
                self._check_the_sheet(chats[0], player, origin)
                return
            if refusal.code != "unknown_chat":
                self.toast(refusal.phrase, seconds=10)
                return
            text = say("That looks like a chat, but not one that can be read here. Export it from its app instead.")
            whose = partial(self._ask_whose, chats[0], one_player=True)
            self.ask(Question(self.stage, text, {say("OK"): lambda: None, say("It is all one person’s"): whose}))

        self.add_class("-reading")
        self.in_background(work, done, refused, group="reading", must_finish=True)

    def _check_the_sheet(self, chat: Chat, player: str, origin: Origin | None) -> None:
        def agreed(understood: Chat) -> None:
            self._take_in(lambda: understood, player, origin=origin)

        self.ask(ColumnsScreen(self.stage, self.leagues(), chat, agreed))

    def _ask_whose(self, chat: Chat, one_player: bool = False) -> None:
        def theirs(name: str) -> None:
            self._take_in(lambda: chat, name, one_player)

        def mine() -> None:
            counting.count(self, chat_files.one_persons_text(chat, self.desk.today), self.changed)

        self.ask(own_results.whose(self.stage, self.leagues().league().players(), mine, theirs))

    def _report(self, added: Added) -> None:
        lines = [*added.report(), *added.doubts(), *own_days.news(self.desk.player, added.counted)]
        if added.stored:
            self.stage.last_addition = self.league_name, added
            lines.append(Phrase("U undoes this."))
        self.changed(may_ask_who=added.source != PASTE)
        self.toast(*lines, seconds=4 + 2 * len(lines))

    def action_undo(self) -> None:
        with self.refusals():
            if self.stage.last_addition:
                self.undo()

    def undo(self) -> bool:
        if not self.stage.last_addition:
            return False
        (name, added), self.stage.last_addition = self.stage.last_addition, None
        self.leagues(name).undo(added)
        players = ", ".join(list(dict.fromkeys(one.player for one in added.stored))[:8])
        self.changed()
        self.toast(Phrase("Took back {n:,} {n:result|results}: {names}.", n=len(added.stored), names=players))
        return True


def _label(path: Path) -> str:
    return printable(f"{path.name or path}{os.sep if path.is_dir() else ''}")
