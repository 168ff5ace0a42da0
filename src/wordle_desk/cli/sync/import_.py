"""Merge a file from `wordle export`, a file of another computer's log, or an older release's .sqlite file.
Or add the games of a message from `wordle transfer` or the phone page.
Or take the web game's statistics as a baseline.

Example:
  wordle import wordle.json
"""

from argparse import ArgumentParser, Namespace

from ...desk import Desk
from ...sync import moving
from .. import options
from ..output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="or - for standard input")
    parser.add_argument(
        "--as-of",
        type=options.day,
        metavar="YYYY-MM-DD",
        help="the day of the last game that the web game's figures include",
    )


def run(args: Namespace, desk: Desk) -> Reply:
    report = moving.import_file(desk.belongings(), args.file, args.as_of, desk.add_a_transfer)
    return Reply("\n".join(map(options.translator(args, desk), report)), {"report": report})
