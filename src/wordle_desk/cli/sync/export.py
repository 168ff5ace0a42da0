"""Write your games, races, settings, own lists and leagues to one JSON file.

Example:
  wordle export wordle.json
"""

import sys
from argparse import ArgumentParser, Namespace

from ...core.text import counted
from ...desk import Desk
from ...sync import export, moving
from .. import options
from ..output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the file to write, or - for standard output")
    parser.add_argument(
        "--force", action="store_true", help="overwrite a file even if it holds something that you don't have"
    )


def run(args: Namespace, desk: Desk) -> Reply | int:
    if args.file == "-":
        sys.stdout.writelines(export.in_ascii(desk.belongings()))
        return 0
    counts = moving.export_to(desk.belongings(), options.path(args.file), args.force)
    counts = {noun: counts.get(f"{noun}s", 0) for noun in ("game", "list", "league")}
    text = f"Wrote {', '.join(counted(count, noun) for noun, count in counts.items())} to {args.file}."
    return Reply(text, {"file": args.file} | {f"{noun}s": count for noun, count in counts.items()})
