"""Print where the files are. The variable WORDLE_HOME moves the home, which holds the settings and the log.

Example:
  wordle paths
"""

from argparse import Namespace

from ...desk import Desk
from ..output import Reply


def run(args: Namespace, desk: Desk) -> Reply:
    places = ("settings", "log", "index")
    found = {"home": str(desk.home.folder)} | {place: str(getattr(desk.home, place)) for place in places}
    return Reply("\n".join(f"{name:<10} {path}" for name, path in found.items()), found)
