"""Add the game to the desktop's application menu, or take it away.

Example:
  wordle launcher --remove
"""

from argparse import ArgumentParser, Namespace

from ... import launcher
from ...desk import Desk
from ..output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take the entry away")


def run(args: Namespace, desk: Desk) -> Reply:
    done, paths = ("removed", launcher.remove(desk.home)) if args.remove else ("added", launcher.install(desk.home))
    text = "\n".join(f"{done.capitalize()} {path}" for path in paths)
    return Reply(text or "There was no launcher to remove.", {done: list(map(str, paths))})
