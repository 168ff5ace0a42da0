"""Search for the strategy that needs the fewest guesses over all answers, never more than six.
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
from ..play.strategies import Strategist
from . import options, output
from .output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--opener", metavar="WORD", help="the first guess; without it, that is searched for too")
    parser.add_argument("--against", metavar="FILE", help="a list of answers to play")
    parser.add_argument("--width", type=options.number, metavar="N", help="guesses tried at each node (10; hard, 120)")
    options.add_length(parser, "letters in a word")
    options.add_game(parser)
    options.add_mode(parser)


def run(args: Namespace, desk: Desk) -> Reply:
    if args.width is not None and args.width < 1:
        raise options.UsageError("--width should be 1 or more")
    strategist = Strategist(*options.game_and_language(args, desk), args.mode or NORMAL, args.opener, args.length)
    if not args.against:
        with output.progress("Searching") as progress:
            return _reply(strategist.best(args.width, progress), None)
    listed = strategist.read_answers(args.against)
    for line in listed.report():
        output.note(line)
    return _reply(*strategist.against(listed.words))


def _reply(paths: dict[str, list[str]], unknown: list[str] | None) -> Reply:
    depths, total = Counter(map(len, paths.values())), sum(map(len, paths.values()))
    mean, worst = round(total / max(1, len(paths)), 4), max(depths, default=0)
    opener = next((path[0] for path in paths.values()), None)
    lines = [
        f"From {upper(opener or '-')}: {counted(total, 'guess', 'guesses')} for {counted(len(paths), 'answer')}, "
        f"mean {mean:.4f}, at worst {worst}.",
        *(f"{n:>2} {output.bar(depths[n], max(depths.values()), 30)} {depths[n]:,}" for n in range(1, worst + 1)),
        *([f"{counted(len(unknown), 'word')} not in our lists: {' '.join(unknown[:20])}"] if unknown else []),
    ]
    found: dict[str, object] = {
        "total": total,
        "mean": mean,
        "worst": worst,
        "opener": opener,
        "paths": paths,
    }
    return Reply("\n".join(lines), found | ({} if unknown is None else {"unknown": unknown}))
