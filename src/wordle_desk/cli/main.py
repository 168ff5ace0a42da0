"""Find the command, run it, and turn whatever happens into an exit code."""

import errno
import os
import re
import sys
from collections.abc import Sequence

from ..core.text import Refusal, Translator
from ..desk import Desk
from . import options, output
from .commands import COMMANDS, command_and_parser
from .options import UsageError

_SPOKEN = ("guess", "log", "status", "today", "stats", "history", "review", "rivals", "league", "hint", "solve")
_ALSO_CALLED = {"statistics": "stats", "streak": "stats", "settings": "config", "leaderboard": "league"}
# Options may come before the command, so finding it means knowing which of them take a value. A test keeps this whole.
TAKE_A_VALUE = {
    "--against", "--allow-host", "--also", "--answer", "--as-of", "--challenge", "--chat", "--column", "--date",
    "--dates", "--day-column", "--encoding", "--from", "--game", "--guesses", "--host", "--lang", "--length", "--loss",
    "--miss", "--month-of", "--name", "--name-column", "--note", "--number", "--opener", "--player", "--port",
    "--rank-by", "--rival", "--score", "--share", "--since", "--sort", "--start", "--title", "--to", "--tries",
    "--turn", "--until", "--week-of", "--week-starts", "--width", "--word", "--year",
}  # fmt: skip


def split_command(arguments: Sequence[str]) -> tuple[str | None, list[str]]:
    """Return the command, which may come after options, and the other arguments."""
    # A leading space stops an equation such as -1+10=09 from being taken for an option.
    arguments = [f" {one}" if re.match(r"-[-+]*\d.*=", one) else one for one in arguments]
    for at, argument in enumerate(arguments):
        if not argument.startswith("-") and not TAKE_A_VALUE.intersection(arguments[:at][-1:]):
            if argument == "help":
                return split_command([*arguments[at + 1 :][:2], "--help"])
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


def _run(arguments: Sequence[str]) -> int:
    name, rest = split_command(arguments)
    command, parser = command_and_parser(name)
    if hasattr(command, "narrow_help") and {"-h", "--help"} & set(rest):
        command.narrow_help(parser, rest)
    args = parser.parse_intermixed_args(rest)
    # Each new shell asks for completions, and must neither wait for the history nor use up its notices.
    desk = (
        Desk.in_memory(own_lists=True)
        if name == "completion"
        else Desk(progress=output.progress, is_glancing=name == "status")
    )
    say = options.translator(args, desk)
    output.speak(say if desk.settings.speak else None)
    desk.listener = lambda notice: output.note(say(notice))
    for notice in desk.notices:
        desk.listener(notice)
    try:
        reply: output.Reply | int = command.run(args, desk)
    except Refusal as refusal:
        return _refuse(refusal, say, args.json)
    desk.pass_on_news()
    if isinstance(reply, int):
        return reply
    text = reply.text if reply.is_verbatim or args.json or name not in _SPOKEN else output.worded(reply.text)
    output.result(output.json_text(reply.json) if args.json else text)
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
