"""Find the command, run it, and turn whatever happens into an exit code."""

import argparse
import errno
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from .. import __version__
from ..core.text import Refusal, Translator
from ..play import Desk
from . import options, output
from .options import UsageError

# Each module has `configure(parser)`, `run(args, desk)`, and a docstring that ends with an example.
_GROUPS = {
    "the day's game": {
        "play": "play in the full-screen app (the default), or with --plain line by line",
        "guess": "play words on the saved game, and print the board",
        "share": "print and copy a finished game's grid",
        "log": "count a daily that you played elsewhere, by its grid or its words",
        "status": "one line for a prompt or a status bar",
        "today": "the day's puzzles, and how far you are with each",
    },
    "looking back": {
        "stats": "statistics and streaks",
        "history": "your games, or those with a word in them",
        "review": "skill and luck, turn by turn",
    },
    "with friends": {
        "race": "invite a friend to race your finished game, or reply",
        "challenge": "make a code for a word of your choice",
        "rivals": "your running score against each friend",
        "league": "standings for a group chat",
        "page": "write or serve the page that plays on a phone",
    },
    "the solver": {
        "hint": "a hint for your game, or the best guesses after clues from elsewhere",
        "find": "words that match a pattern",
        "solve": "the strategy that needs the fewest guesses",
    },
    "your data": {
        "export": "write everything to one file",
        "import": "merge an export or a history, or the web game's statistics",
        "recount": "count games from a wrong clock for the days that were missed",
        "paths": "where the files are",
    },
    "setting up": {
        "config": "show or change settings",
        "lang": "list the languages, or add your own words",
        "launcher": "add the game to the application menu",
        "completion": "Tab completion for bash, zsh or fish",
        "serve": "the HTTP API",
    },
}
COMMANDS = {name: does for group in _GROUPS.values() for name, does in group.items()}
_SPOKEN = ("guess", "log", "status", "today", "stats", "history", "review", "rivals", "league", "hint", "solve")
_ALSO_CALLED = {"statistics": "stats", "streak": "stats", "settings": "config", "leaderboard": "league"}
# Options may come before the command, so finding it means knowing which of them take a value. A test keeps this whole.
TAKE_A_VALUE = {
    "--against", "--also", "--answer", "--as-of", "--challenge", "--chat", "--column", "--date", "--dates",
    "--encoding", "--from", "--to",
    "--game", "--guesses", "--host", "--lang", "--length", "--loss", "--miss", "--month-of", "--name",
    "--note", "--number", "--opener", "--player", "--port", "--rank-by", "--rival", "--share", "--since", "--sort",
    "--start", "--title", "--tries", "--until", "--week-of", "--week-starts", "--width", "--word", "--year",
}  # fmt: skip


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError("{reason} (see {command} --help)", reason=message[:300], command=self.prog)


def split_command(arguments: Sequence[str]) -> tuple[str | None, list[str]]:
    """Return the command, which may come after options, and the other arguments."""
    # A leading space stops an equation such as -1+10=09 from being taken for an option.
    arguments = [f" {one}" if re.match(r"-[-+]*\d.*=", one) else one for one in arguments]
    for at, argument in enumerate(arguments):
        if not argument.startswith("-") and not TAKE_A_VALUE.intersection(arguments[:at][-1:]):
            if argument == "help":
                return split_command([*arguments[at + 1 :][:1], "--help"])
            if argument not in COMMANDS:
                raise _not_a_command(argument[:40])
            return argument, arguments[:at] + arguments[at + 1 :]
    return None, arguments


def _not_a_command(word: str) -> UsageError:
    from difflib import get_close_matches

    names = [name for name in COMMANDS if name.startswith(word.lower()) or word.lower().startswith(name)]
    names += [name for alias, name in _ALSO_CALLED.items() if alias == word.lower()]
    if close := get_close_matches(word.lower(), names or COMMANDS, 1, 0 if names else 0.75):
        return UsageError("{word} is not a command. Did you mean: wordle {command}", word=repr(word), command=close[0])
    return UsageError(
        "{word} is not a command. To play a word: wordle guess WORD. For the rest: wordle help", word=repr(word)
    )


def _listed() -> str:
    groups = (
        f"{title}:\n" + "".join(f"  {name:<12}{does}\n" for name, does in group.items())
        for title, group in _GROUPS.items()
    )
    return "\n".join(groups) + "\nEach has options of its own: wordle help COMMAND. Those below are play's."


def command_and_parser(name: str | None) -> tuple[ModuleType, Parser]:
    command = import_module(f"{__package__}.{'import_' if name == 'import' else name or 'play'}")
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
    command.configure(parser)
    return command, parser


def _run(arguments: Sequence[str]) -> int:
    name, rest = split_command(arguments)
    command, parser = command_and_parser(name)
    args = parser.parse_intermixed_args(rest)
    # Each new shell asks for completions, and must neither wait for the history nor use up its notices.
    desk = Desk.in_memory(own_lists=True) if name == "completion" else Desk()
    say = options.translator(args, desk)
    output.speak(say if desk.settings.speak else None)
    desk.listener = lambda notice: output.note(say(notice))
    for notice in desk.notices:
        desk.listener(notice)
    try:
        reply: output.Reply | int = command.run(args, desk)
    except Refusal as refusal:
        return _refuse(refusal, say, args.json)
    if isinstance(reply, int):
        return reply
    output.result(output.json_text(reply.json) if args.json else _for_people(name, reply))
    return 0


def _for_people(name: str | None, reply: output.Reply) -> str:
    return reply.text if reply.is_verbatim or name not in _SPOKEN else output.worded(reply.text)


def _refuse(refusal: Refusal, say: Translator, as_json: bool) -> int:
    if as_json:
        output.result(output.json_text({"error": {"code": refusal.code, "message": say.refusal(refusal)}}))
    else:
        output.note(say.refusal(refusal))
    return 2 if isinstance(refusal, UsageError) else 1


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    output.prepare_streams()
    try:
        try:
            return _run(arguments)
        except Refusal as refusal:
            return _refuse(refusal, Translator({}), "--json" in arguments)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python flushes once more as it exits, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A closed pipe's reader has all that it wanted. Windows calls that an invalid argument.
        if isinstance(error, BrokenPipeError) or (error.errno == errno.EINVAL and not error.filename):
            return 0
        output.note(f"{error.strerror or error}: {error.filename or 'standard output'}")
        return 1
