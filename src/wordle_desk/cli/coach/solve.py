"""Search for the strategy that needs the fewest guesses over all answers, never more than six.
From an opener, its total is proven to be the least, unless that would take too long.
With --all-openers, the best first guess of all is proven, in a few minutes.
With --against, play each word in a file as `hint` would, knowing only our own lists.

Example:
  wordle solve --opener salet
"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from ...core.hard_mode import NORMAL
from ...core.language import upper
from ...core.text import Refusal, counted
from ...desk import Desk
from ...lists import word_file
from ...solver.cores import Crew
from .. import options, output
from ..output import Reply

if TYPE_CHECKING:
    from ...coach.strategies import Strategist

_MOST_PROCESSES = 4  # for one opener, where each holds matrices of its own


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--opener", metavar="WORD", help="the first guess; without it, that is searched for too")
    parser.add_argument("--all-openers", action="store_true", help="prove which first guess is the best; needs 1 GB")
    parser.add_argument("--against", metavar="FILE", help="a list of answers to play")
    parser.add_argument(
        "--width", type=options.number, metavar="N", help="try only N guesses at each step, which proves nothing"
    )
    options.add_length(parser, "letters in a word")
    options.add_game(parser)
    options.add_mode(parser)


def run(args: Namespace, desk: Desk) -> Reply | int:
    if args.all_openers and (args.opener or args.against or args.width is not None):
        raise options.UsageError(
            "--all-openers tries every opener exactly, so it takes no --opener, --against or --width"
        )
    if args.width is not None and args.width < 1:
        raise options.UsageError("--width should be 1 or more")
    with Crew(1 if args.against else 2 if args.all_openers else _MOST_PROCESSES) as crew:
        return _solve(args, desk, crew)


def _solve(args: Namespace, desk: Desk, crew: Crew) -> Reply | int:
    from ...coach.strategies import Strategist  # and NumPy, while the workers load it too

    strategist = Strategist(*options.game_and_language(args, desk), args.mode or NORMAL, args.opener, args.length)
    if args.all_openers:
        return _all_openers(strategist, crew, args.json)
    if not args.against:
        with output.progress("Searching") as progress:
            paths, proven = strategist.plan(args.width, progress, crew)
        return _reply(paths or {}, proven, _standing(proven, args), None)
    listed = word_file.read(args.against, strategist.length)
    for line in listed.report():
        output.note(line)
    with output.progress("Playing") as progress:
        paths, unknown = strategist.against(listed.words, progress)
    return _reply(paths, False, "That is what following the hints takes.", unknown)


def _all_openers(strategist: "Strategist", crew: Crew, as_json: bool) -> Reply | int:
    from ...solver.strategy import DEEPEST, total

    shown = None
    with (
        suppress(KeyboardInterrupt),
        output.progress("Preparing") as progress,
        closing(strategist.all_openers(crew)) as standings,
    ):
        for shown in standings:
            best = f"{upper(next(iter(shown.paths.values()))[0])} {total(shown.paths):,}" if shown.paths else "none"
            progress(shown.checked, shown.openers, f"Best so far: {best}")
    if not (shown and shown.paths):
        if shown and shown.is_proven:
            raise Refusal("no_strategy", "No strategy always wins within {n} guesses, from any opener", n=DEEPEST)
        output.note("Stopped before any strategy was found.")
        return output.INTERRUPTED
    standing = f"Proven: none of the {counted(shown.openers, 'opener')} needs fewer."
    if not shown.is_proven:
        standing = f"Stopped after {shown.checked:,} of {shown.openers:,} openers: none of those needs fewer."
    reply = _reply(shown.paths, shown.is_proven, standing, None)
    reply = reply._replace(json=reply.json | {"checked": shown.checked, "openers": shown.openers})
    if shown.is_proven:
        return reply
    output.result(output.json_text(reply.json) if as_json else output.worded(reply.text))
    return output.INTERRUPTED


def _standing(proven: bool, args: Namespace) -> str:
    if proven:
        return f"Proven: no strategy {'from this opener ' if args.opener else ''}needs fewer."
    if args.width:
        return "That is not proven to be the least: without --width, the search is exact."
    if args.opener:
        return "That is not proven to be the least: the exact search ran out of its budget."
    return "That is not proven to be the least: only the likeliest openers were tried, and --all-openers tries all."


def _reply(paths: dict[str, list[str]], proven: bool, standing: str, unknown: list[str] | None) -> Reply:
    depths, guesses = Counter(map(len, paths.values())), sum(map(len, paths.values()))
    mean, worst = round(guesses / max(1, len(paths)), 4), max(depths, default=0)
    opener = next((path[0] for path in paths.values()), None)
    lines = [
        f"From {upper(opener or '-')}: {counted(guesses, 'guess', 'guesses')} for {counted(len(paths), 'answer')}, "
        f"mean {mean:.4f}, at worst {worst}.",
        standing,
        *(output.tally(n, depths[n], max(depths.values())) for n in range(1, worst + 1)),
        *([f"{counted(len(unknown), 'word')} not in our lists: {' '.join(unknown[:20])}"] if unknown else []),
    ]
    found: dict[str, object] = {
        "total": guesses,
        "mean": mean,
        "worst": worst,
        "opener": opener,
        "proven": proven,
        "paths": paths,
    }
    return Reply("\n".join(lines), found | ({} if unknown is None else {"unknown": unknown}))
