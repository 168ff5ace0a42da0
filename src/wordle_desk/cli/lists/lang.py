"""List the languages, turn a file of words into one, or remove one of your own.

Example:
  wordle lang add spelling words.txt --in-order --also en
"""

from argparse import ArgumentParser, Namespace

from ...core.text import counted
from ...desk import Desk
from ...lists import adding
from .. import options
from ..output import Reply

SHOWN = 6


def configure(parser: ArgumentParser) -> None:
    parser.usage = "wordle lang [add NAME ANSWERS [options] | remove NAME]"
    parser.add_argument("action", nargs="?", choices=["add", "remove"], help="with neither, list the languages")
    parser.add_argument("name", nargs="?", type=str.lower, metavar="NAME", help="what to give to --lang")
    parser.add_argument(
        "answers", nargs="?", metavar="ANSWERS", help="a file of words, a CSV, a JSON array or a Hunspell .dic"
    )
    parser.add_argument("--guesses", metavar="FILE", help="more words to accept")
    parser.add_argument("--also", type=str.lower, metavar="CODE", help="accept this language's words too")
    options.add_length(parser, "which words to take (5)")
    parser.add_argument("--in-order", action="store_true", help="play the words in the file's order, one a day")
    parser.add_argument("--start", type=options.day, metavar="YYYY-MM-DD", help="the first word's day (today)")
    parser.add_argument("--capitalised", "--capitalized", action="store_true", help="let capitalised words be answers")
    parser.add_argument("--ignore-accents", action="store_true", help="accents and other marks may be left out")
    parser.add_argument("--encoding", metavar="NAME", help="if it is not UTF-8, UTF-16 or Windows-1252")
    parser.add_argument("--column", metavar="N|NAME|all", help="which column of a table, or part of each line, to take")
    parser.add_argument("--replace", action="store_true", help="replace your list of this name")


def run(args: Namespace, desk: Desk) -> Reply:
    if args.action is None:
        return _listing(desk)
    if not args.name or (args.action == "add") != bool(args.answers):
        raise options.UsageError("Say wordle lang add NAME ANSWERS, or wordle lang remove NAME")
    if args.action == "remove":
        desk.lists.remove(args.name)
        return Reply(f"Removed the list {args.name}. Its games and statistics stay.", {"removed": args.name})
    if args.start is not None and not args.in_order:
        raise options.UsageError("--start goes with --in-order")
    own, skipped, report = adding.add(
        desk.lists,
        desk.languages,
        args.name,
        args.answers,
        args.guesses,
        length=args.length or 5,
        start=args.start,
        default_start=desk.today if args.in_order else None,
        also=args.also,
        capitalised=args.capitalised,
        encoding=args.encoding,
        replace=args.replace,
        column=args.column,
        ignore_accents=args.ignore_accents,
    )
    answers, guesses = len(own.answers), len(own.answers) + len(own.guesses)
    first, more = own.answers[:SHOWN], " …" if own.answers[SHOWN:] else ""
    done = f"{own.name} has {counted(answers, 'answer')} and accepts {counted(guesses, 'word')}."
    return Reply(
        "\n".join([*report, f"It begins: {', '.join(first)}{more}", f"{done} Play it with: wordle --lang {own.name}"]),
        {
            "name": own.name,
            "answers": answers,
            "guesses": guesses,
            "skipped": skipped,
            "first": first,
            "report": report,
        },
    )


def _listing(desk: Desk) -> Reply:
    found = adding.listing(desk.languages)
    lines = (f"{one.code:<8} {one.answers:>7,} answers  {'your own' if one.own else one.name}" for one in found)
    return Reply("\n".join(lines), {"languages": [one._asdict() for one in found]})
