"""Add games from a file. What you have here is kept. The file can be:

  an export            from `wordle export`, on any computer
  a transfer           the message from `wordle transfer` or the phone page
  web statistics       the web game's figures as JSON, so that your streak goes on here
  another home's file  one of its log's files, or an older release's .sqlite file

Example:
  wordle import wordle.json
"""

from argparse import ArgumentParser, Namespace

from ...desk import Desk
from ...sync import moving
from .. import options
from ..output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the file to read, or - for standard input")
    parser.add_argument(
        "--as-of",
        type=options.day,
        metavar="YYYY-MM-DD",
        help="the day of the last game that the web game's figures include",
    )


def run(args: Namespace, desk: Desk) -> Reply:
    report = moving.import_file(desk.belongings(), args.file, args.as_of, desk.add_a_transfer)
    return Reply("\n".join(map(options.translator(args, desk), report)), {"report": report})
