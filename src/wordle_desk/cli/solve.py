"""Search for the strategy that needs the fewest guesses over all answers, never more than six.
From an opener, its total is proven to be the least, unless that would take too long.
With --against, play each word in a file as `hint` would, knowing only our own lists.

Example:
  wordle solve --opener salet
"""

from argparse import ArgumentParser, Namespace
from collections import Counter

from ..core.hard_mode import NORMAL
from ..core.language import upper
from ..core.text import counted
from ..play import Desk
from ..play.advice.strategies import Strategist
from . import options, output
from .output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--opener", metavar="WORD", help="the first guess; without it, that is searched for too")
    parser.add_argument("--against", metavar="FILE", help="a list of answers to play")
    parser.add_argument("--width", type=options.number, metavar="N", help="try only N guesses a node, with no proof")
    options.add_length(parser, "letters in a word")
    options.add_game(parser)
    options.add_mode(parser)


def run(args: Namespace, desk: Desk) -> Reply:
    if args.width is not None and args.width < 1:
        raise options.UsageError("--width should be 1 or more")
    strategist = Strategist(*options.game_and_language(args, desk), args.mode or NORMAL, args.opener, args.length)
    if not args.against:
        with output.progress("Searching") as progress:
            paths, proven = strategist.plan(args.width, progress, on_two_cores=True)
        return _reply(paths or {}, proven, _standing(proven, args), None)
    listed = strategist.read_answers(args.against)
    for line in listed.report():
        output.note(line)
    with output.progress("Playing") as progress:
        paths, unknown = strategist.against(listed.words, progress)
    return _reply(paths, False, "That is what following the hints takes.", unknown)


def _standing(proven: bool, args: Namespace) -> str:
    if proven:
        return f"Proven: no strategy {'from this opener ' if args.opener else ''}needs fewer."
    if args.width:
        return "That is not proven to be the least: without --width, the search is exact."
    if args.opener:
        return "That is not proven to be the least: the exact search ran out of its budget."
    return "That is not proven to be the least: only the likeliest openers were tried."


def _reply(paths: dict[str, list[str]], proven: bool, standing: str, unknown: list[str] | None) -> Reply:
    depths, total = Counter(map(len, paths.values())), sum(map(len, paths.values()))
    mean, worst = round(total / max(1, len(paths)), 4), max(depths, default=0)
    opener = next((path[0] for path in paths.values()), None)
    lines = [
        f"From {upper(opener or '-')}: {counted(total, 'guess', 'guesses')} for {counted(len(paths), 'answer')}, "
        f"mean {mean:.4f}, at worst {worst}.",
        standing,
        *(output.tally(n, depths[n], max(depths.values())) for n in range(1, worst + 1)),
        *([f"{counted(len(unknown), 'word')} not in our lists: {' '.join(unknown[:20])}"] if unknown else []),
    ]
    found: dict[str, object] = {
        "total": total,
        "mean": mean,
        "worst": worst,
        "opener": opener,
        "proven": proven,
        "paths": paths,
    }
    return Reply("\n".join(lines), found | ({} if unknown is None else {"unknown": unknown}))
