"""Print where the files are. The variable WORDLE_HOME moves them all.

Example:
  wordle paths
"""

from argparse import ArgumentParser, Namespace

from ..play import Desk
from ..storage import paths
from .output import Reply


def configure(parser: ArgumentParser) -> None:
    """It has no options of its own."""


def run(args: Namespace, desk: Desk) -> Reply:
    places = (paths.home, paths.settings, paths.history, paths.leagues, paths.backups, paths.own_lists)
    found = {place.__name__: str(place()) for place in places}
    return Reply("\n".join(f"{name:<10} {path}" for name, path in found.items()), found)
