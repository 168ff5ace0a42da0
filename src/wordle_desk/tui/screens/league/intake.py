"""Bring results into the league that is on the screen: from a file, a paste or a drop."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ....core.text import Phrase, Refusal, printable
from ....league.chats import PASTE, Chat
from ....league.model import clean_name
from ....play.league import chat_files
from ....play.league.desk import Added
from ..dialogs import Choices, Question, Search

if TYPE_CHECKING:
    from .screen import LeagueScreen


class Intake:
    def __init__(self, screen: "LeagueScreen") -> None:
        self.screen, self.stage = screen, screen.stage

    def choose_a_file(self, typed: str = "") -> None:
        say, offered = self.stage.say, chat_files.likely_exports()

        def choices(text: str) -> Choices:
            exact = chat_files.dropped(text)
            paths = [one for one in offered if text.casefold() in one.name.casefold()]
            found = {_label(one): partial(self._read, one) for one in filter(None, [exact, *paths])}
            for path in chat_files.completions(text) if text.strip() else ():
                into = partial(self.choose_a_file, f"{path}{os.sep}")
                found.setdefault(_label(path), into if path.is_dir() else partial(self._read, path))
            return found or ({say("Nothing has that name"): partial(self.choose_a_file, text)} if text else {})

        advice = say("The newest exports in Downloads. Or drop a file or folder here, or type its path.")
        self.screen.app.push_screen(picker := Search(self.stage, say("Add a chat"), advice, choices))
        picker.type(typed)

    def take_paste(self, text: str) -> None:
        if path := chat_files.dropped(text):
            self._read(path)
        else:
            self._in_background(lambda: chat_files.from_text(text))

    def _read(self, path: Path) -> None:
        self._in_background(lambda: chat_files.read([path]))

    def _in_background(self, read: Callable[[], Chat], player: str = "", one_player: bool = False) -> None:
        screen, chats = self.screen, list[Chat]()

        def work() -> Added | None:
            chats.append(chat := read())
            leagues = screen.leagues()
            if chat.source == PASTE and not player:
                leagues.read(chat)  # so that nobody is asked whose a shopping list is
                return None
            return leagues.add(chat, lambda: player, screen.show_progress, one_player)

        def done(added: Added | None) -> None:
            screen.remove_class("-reading")
            if added is None:
                self._ask_whose(chats[0])
            else:
                self._report(added)

        def refused(refusal: Refusal) -> None:
            screen.remove_class("-reading")
            say = self.stage.say
            if refusal.code != "unknown_chat":
                screen.toast(refusal.phrase, seconds=10)
                return
            text = say("That looks like a chat, but not one that can be read here. Export it from its app instead.")
            whose = partial(self._ask_whose, chats[0], one_player=True)
            screen.app.push_screen(
                Question(self.stage, text, {say("OK"): lambda: None, say("It is all one person’s"): whose})
            )

        screen.add_class("-reading")
        screen.in_background(work, done, refused, group="reading", must_finish=True)

    def _ask_whose(self, chat: Chat, one_player: bool = False) -> None:
        say, players = self.stage.say, self.screen.leagues().league().players()

        def choices(text: str) -> Choices:
            """What was typed comes first, so that a new name is never taken for the start of a known one."""
            name = clean_name(text) if text.strip() else ""
            close = sorted(
                (one for one in players if name.casefold() in one.casefold()), key=len if name else players.index
            )
            found = {one: one for one in close}
            if name and name.casefold() not in map(str.casefold, close):
                found = {say("Someone new: {name}", name=name): name} | found
            return {label: partial(self._in_background, lambda: chat, one, one_player) for label, one in found.items()}

        self.screen.app.push_screen(
            Search(self.stage, say("Whose result is this?"), say("Choose a player, or type a name."), choices)
        )

    def _report(self, added: Added) -> None:
        screen, lines = self.screen, added.report()
        if added.stored:
            self.stage.last_addition = screen.league_name, added
            lines.append(Phrase("U undoes this."))
        if added.conflicts:
            lines.append(Phrase("To correct one, choose the player and press Enter."))
        screen.changed(may_ask_who=added.source != PASTE)
        screen.toast(*lines, seconds=4 + 2 * len(lines))

    def undo(self) -> None:
        if self.stage.last_addition:
            (name, added), self.stage.last_addition = self.stage.last_addition, None
            self.screen.leagues(name).undo(added)
            players = ", ".join(list(dict.fromkeys(one.player for one in added.stored))[:8])
            self.screen.changed()
            self.screen.toast(
                Phrase("Took back {n:,} {n:result|results}: {names}.", n=len(added.stored), names=players)
            )


def _label(path: Path) -> str:
    return printable(f"{path.name or path}{os.sep if path.is_dir() else ''}")
