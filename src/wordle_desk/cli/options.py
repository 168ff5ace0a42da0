"""The options that choose a puzzle, which mean the same on every command."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _MutuallyExclusiveGroup
from datetime import date
from pathlib import Path

from ..core.game import MOST_TRIES, SOURCES
from ..core.hard_mode import HARD, ULTRA
from ..core.language import LENGTHS, Language
from ..core.schedule import number_on
from ..core.text import Refusal, Translator, quoted, whole_number
from ..core.variants import VARIANTS, WORDLE, Variant
from ..daily.puzzles import UNLIMITED, Choice
from ..desk import Desk

PORT = "the port to listen on: 8000 by default, and 0 for any free one"


class UsageError(Refusal):
    def __init__(self, template: str, **fields: object) -> None:
        super().__init__("usage", template, **fields)


def number(text: str) -> int:
    if (value := whole_number(text.removeprefix("-"))) is None:
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number")
    return -value if text.startswith("-") else value


def port(text: str) -> int:
    if not 0 <= (value := number(text)) <= 65535:
        raise ArgumentTypeError("choose 0 to 65535")
    return value


def day(text: str) -> int:
    """Return a date's puzzle number."""
    try:
        return number_on(date.fromisoformat(text))
    except ValueError:
        raise ArgumentTypeError(f"{quoted(text)} is not a date such as 2024-03-15") from None


def path(text: str) -> Path:
    """Windows' shells leave a ~ for the program to expand."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises for an unknown user)


def length(text: str) -> int:
    if (value := number(text)) not in LENGTHS:
        raise ArgumentTypeError(f"choose {LENGTHS[0]} to {LENGTHS[-1]}")
    return value


def tries(text: str) -> int:
    if text.lower() == "unlimited":
        return UNLIMITED
    if not 1 <= (value := whole_number(text) or 0) <= MOST_TRIES:
        raise ArgumentTypeError(f"choose 1 to {MOST_TRIES}, or unlimited")
    return value


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument("--game", type=str.lower, choices=VARIANTS, metavar="NAME", help=", ".join(VARIANTS))
    parser.add_argument("--lang", type=str.lower, metavar="CODE", help="en es fr pt de it sl, or your own list's name")


def add_mode(parser: ArgumentParser) -> None:
    modes = parser.add_mutually_exclusive_group()
    modes.add_argument(
        "--hard",
        dest="mode",
        action="store_const",
        const=HARD,
        help="each guess must use the letters that were revealed",
    )
    modes.add_argument(
        "--ultra", dest="mode", action="store_const", const=ULTRA, help="each guess must fit every clue so far"
    )


def add_length(parser: ArgumentParser, help: str) -> None:
    parser.add_argument("--length", type=length, metavar="4..11", help=help)


def add_tries(parser: ArgumentParser) -> None:
    parser.add_argument("--tries", type=tries, metavar="N|unlimited", help="guesses allowed in practice or a challenge")


def add_day(parser: ArgumentParser) -> _MutuallyExclusiveGroup:
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--number", type=number, metavar="N", help="the daily puzzle with this number")
    which.add_argument("--date", dest="number", type=day, metavar="YYYY-MM-DD", help="the daily puzzle of this date")
    return which


def add_puzzle(parser: ArgumentParser, is_finished: bool = False) -> None:
    which = add_day(parser)
    practice = "your last finished practice game" if is_finished else "a random word, or your unfinished one"
    which.add_argument("--practice", action="store_true", help=practice)
    which.add_argument("--challenge", metavar="TEXT", help="a friend's puzzle: their code, link or whole message")
    parser.add_argument("--drill", action="store_true", help="practise one of your costly turns again")
    parser.add_argument("--turn", type=number, metavar="T", help="with --drill and --number: which turn of that game")
    parser.add_argument("--word", type=str.lower, choices=SOURCES, help="today's word: our own, or the web game's")
    add_length(parser, "letters in a practice word")
    add_tries(parser)
    add_game(parser)
    add_mode(parser)


def choice(args: Namespace) -> Choice:
    shaped = args.length is not None or args.tries is not None
    if shaped and args.number is not None:
        raise UsageError("--length and --tries are for practice: a day's puzzle has its own")
    if shaped and args.challenge is not None:
        raise UsageError("A challenge's length and tries are in its code: set them with wordle challenge")
    if args.turn is not None and not args.drill:
        raise UsageError("--turn goes with --drill")
    if args.drill and (shaped or args.practice or args.challenge is not None):
        raise UsageError("--drill takes no --practice, --challenge, --length or --tries")
    chosen = args.game, args.lang, args.number, args.practice or shaped, args.length, args.tries, args.challenge
    return Choice(*chosen, args.mode, word=args.word, drill=args.drill, turn=args.turn)


def game_and_language(args: Namespace, desk: Desk) -> tuple[Variant, Language]:
    return desk.player.variant_and_language(Choice(args.game, args.lang))


def translator(args: Namespace, desk: Desk) -> Translator:
    """Return the translator for any command. Where messages follow the game, the options may name one."""
    variant = VARIANTS[getattr(args, "game", None) or desk.settings.game]
    return desk.preferences.translator(
        getattr(args, "lang", None) or (desk.settings.lang if variant is WORDLE else variant.lang)
    )
