"""Which commands there are, and the parser of each."""

import argparse
import re
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from .. import __version__
from .options import UsageError

# Each command with its module, which has `configure(parser)`, `run(args, desk)` and a docstring with an example.
_GROUPS = {
    "the day's game": {
        "play": ("daily.play", "play in the full-screen app (the default), or with --plain line by line"),
        "guess": ("daily.guess", "play words on the saved game, and print the board"),
        "share": ("daily.share", "print and copy a finished game's grid"),
        "log": ("daily.log", "count a daily that you played elsewhere, by its score, grid or words"),
        "status": ("daily.status", "one line for a prompt or a status bar"),
        "today": ("daily.today", "the day's puzzles, and how far you are with each"),
    },
    "looking back": {
        "stats": ("daily.stats", "statistics and streaks"),
        "history": ("daily.history", "your games, or those with a word in them"),
        "review": ("coach.review", "skill and luck, turn by turn"),
    },
    "with friends": {
        "race": ("race.race", "invite a friend to race your finished game, or reply"),
        "challenge": ("race.challenge", "make a code for a word of your choice"),
        "rivals": ("race.rivals", "your running score against each friend"),
        "league": ("league.league", "standings for a group chat"),
        "page": ("page.page", "write or serve the page that plays on a phone"),
    },
    "the solver": {
        "hint": ("coach.hint", "a hint for your game, or the best guesses after clues from elsewhere"),
        "find": ("coach.find", "words that match a pattern"),
        "solve": ("coach.solve", "the strategy that needs the fewest guesses"),
    },
    "your data": {
        "transfer": ("transfer.transfer", "a message that carries your streak to a phone or another computer"),
        "export": ("sync.export", "write everything to one file"),
        "import": ("sync.import_", "add an export, a transfer, or the web game's statistics"),
        "recount": ("daily.recount", "count games from a wrong clock for the days that were missed"),
        "paths": ("sync.paths", "where the files are"),
    },
    "setting up": {
        "config": ("config", "show or change settings"),
        "lang": ("lists.lang", "list the languages, or add your own words"),
        "launcher": ("launcher.launcher", "add the game to the application menu"),
        "completion": ("completion", "Tab completion for bash, zsh or fish"),
        "serve": ("serve", "answer a chat bot over HTTP"),
    },
}
_MODULES = {name: module for group in _GROUPS.values() for name, (module, _) in group.items()}
COMMANDS = {name: does for group in _GROUPS.values() for name, (_, does) in group.items()}


class Parser(argparse.ArgumentParser):
    def short_usage(self) -> str:
        """Name the arguments alone, since the options are listed below. argparse's own line takes long to make."""
        shapes: dict[object, str] = {"?": "[{}]", "*": "[{} ...]", "+": "{} ..."}
        arguments = (
            shapes.get(one.nargs, "{}").format(one.metavar or "|".join(one.choices or ()))
            for one in self._actions
            if not one.option_strings
        )
        return " ".join([self.prog, *arguments, "[options]"])

    def format_help(self) -> str:
        """Fit the description's paragraphs to the window. Indented lines are tables, and stay as they are."""
        import shutil
        import textwrap

        width = min(shutil.get_terminal_size().columns - 2, 100)
        self.description = re.sub(
            r"^\S.*(\n\S.*)*",
            lambda found: textwrap.fill(found[0], width, break_on_hyphens=False),
            self.description or "",
            flags=re.M,
        )
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        raise UsageError("{reason} (see {command} --help)", reason=message[:300], command=self.prog)


def _listed() -> str:
    groups = (
        f"{title}:\n" + "".join(f"  {name:<12}{does}\n" for name, (_, does) in group.items())
        for title, group in _GROUPS.items()
    )
    return (
        "\n".join(groups)
        + "\nFor a command's options and an example: wordle help COMMAND. The options below are for playing."
    )


def command_and_parser(name: str | None) -> tuple[ModuleType, Parser]:
    command = import_module(f"{__package__}.{_MODULES[name or 'play']}")
    description, _, example = (command.__doc__ or "").partition("\n\nExample")
    parser = Parser(
        prog=f"wordle {name}" if name else "wordle",
        usage=None if name else "wordle [COMMAND] [options]",
        description=description if name else f"{description}\n\n{_listed()}",
        epilog=f"example{example}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # a new option must never change what an old command line means
    )
    parser.add_argument("--version", action="version", version=f"wordle-desk {__version__}")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    if hasattr(command, "configure"):  # else it has no options of its own
        command.configure(parser)
    parser.usage = parser.usage or parser.short_usage()
    return command, parser
