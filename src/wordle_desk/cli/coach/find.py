"""List the words that match a pattern: a letter is fixed, . is open, and [^ri] means that
r and i are in the word but not here. A letter that is also in ABSENT has no further copies.

Example:
  wordle find '.[^ri].er' aosbk
"""

import textwrap
from argparse import ArgumentParser, Namespace

from ...coach import finder
from ...core.text import counted
from ...desk import Desk
from .. import options
from ..output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("pattern", metavar="PATTERN", help="a letter, a dot or [^…] for each place")
    parser.add_argument("absent", nargs="?", default="", metavar="ABSENT", help="letters that are not in the word")
    parser.add_argument("--sort", choices=finder.SORTS, default="vowels", help="most vowels first, by default")
    options.add_game(parser)


def run(args: Namespace, desk: Desk) -> Reply:
    found = finder.find(options.game_and_language(args, desk)[1], args.pattern, args.absent, args.sort)
    if not found.words:
        return Reply("No word matches.", found._asdict())
    words = textwrap.fill(" ".join(found.words), 78, break_on_hyphens=False)
    summary = f"{counted(len(found.words), 'word')}. Commonest letter at each position: {' '.join(found.commonest)}"
    return Reply(f"{words}\n\n{summary}", found._asdict())
