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
COMMANDS = {
    "play": "play in the full-screen app (the default), or with --plain line by line",
    "guess": "play words on the saved game, and print the board",
    "log": "record a daily that you played in the web game",
    "recount": "count a game from a wrong clock for the day that was missed",
    "share": "print and copy a finished game's grid",
    "stats": "statistics and streaks",
    "history": "your games, or those with a word in them",
    "today": "the day's puzzles, and how far you are with each",
    "challenge": "make a code for a word of your choice",
    "race": "invite a friend to race your finished game, or reply",
    "rivals": "your running score against each friend",
    "page": "write or serve the page that plays on a phone",
    "hint": "a hint for your game, or the best guesses after clues from elsewhere",
    "find": "words that match a pattern",
    "review": "skill and luck, turn by turn",
    "solve": "the strategy that needs the fewest guesses",
    "league": "standings for a group chat",
    "lang": "list the languages, or add your own words",
    "export": "write everything to one file",
    "import": "merge an export or a history, or the web game's statistics",
    "config": "show or change settings",
    "paths": "where the files are",
    "launcher": "add the game to the application menu",
    "completion": "Tab completion for bash, zsh or fish",
    "serve": "the HTTP API",
}
# Options may come before the command, so finding it means knowing which of them take a value. A test keeps this whole.
TAKE_A_VALUE = {
    "--against", "--also", "--answer", "--as-of", "--challenge", "--chat", "--column", "--date", "--dates",
    "--encoding", "--game",
    "--guesses", "--host", "--lang", "--length", "--loss", "--miss", "--month-of", "--name", "--note", "--number",
    "--opener", "--player", "--port", "--rank-by", "--rival", "--since", "--sort", "--start", "--title", "--tries",
    "--until", "--week-of", "--week-starts", "--width", "--word", "--year",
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
            if argument not in COMMANDS:
                raise UsageError("{word} is not a command. To play a word: wordle guess WORD", word=repr(argument[:40]))
            return argument, arguments[:at] + arguments[at + 1 :]
    return None, arguments


def command_and_parser(name: str | None) -> tuple[ModuleType, Parser]:
    command = import_module(f"{__package__}.{'import_' if name == 'import' else name or 'play'}")
    description, _, example = (command.__doc__ or "").partition("\n\nExample")
    commands = "" if name else "commands:\n" + "".join(f"  {one:<11}{does}\n" for one, does in COMMANDS.items()) + "\n"
    parser = Parser(
        prog=f"wordle {name}" if name else "wordle",
        usage=None if name else "wordle [COMMAND] [options]",
        description=description,
        epilog=f"{commands}example{example}",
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
    desk.listener = lambda notice: output.note(say(notice))
    for notice in desk.notices:
        desk.listener(notice)
    try:
        reply: output.Reply | int = command.run(args, desk)
    except Refusal as refusal:
        return _refuse(refusal, say, args.json)
    if isinstance(reply, int):
        return reply
    output.result(output.json_text(reply.json) if args.json else reply.text)
    return 0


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
