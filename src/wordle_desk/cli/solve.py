"""Search for the strategy that needs the fewest guesses over all answers, never more than six.
With --against, play each word in a file as `hint` would, knowing only our own lists.

Example:
  wordle solve --opener salet
"""

from argparse import ArgumentParser, Namespace
from collections import Counter

from ..core.hard_mode import NORMAL
from ..core.language import upper
from ..core.text import Refusal, counted
from ..play import Desk, advice
from ..solver import strategy
from ..storage import word_file, wordlists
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
    variant, language = options.game_and_language(args, desk)
    variant.require_standard()
    if variant.gives_first_letter:
        raise Refusal("not_applicable", f"{variant.title} has no one opener, since its first letter is given")
    if args.width is not None and args.width < 1:
        raise options.UsageError("--width should be 1 or more")
    opener = advice.read_words([args.opener], variant, language)[0] if args.opener else None
    length = args.length or (len(opener) if opener else wordlists.daily_lengths(variant, language)[0])
    (solver, words), mode = advice.solver_for(language, length), args.mode or NORMAL
    if opener and opener not in words:
        raise Refusal("not_a_word", f"{upper(opener)} is not in the list of {length}-letter words")

    unknown = None
    if args.against:
        listed = word_file.read(args.against, length)
        for line in listed.report():
            output.note(line)
        hidden = list(dict.fromkeys(map(language.fold, listed.words)))
        unknown = [word for word in hidden if word not in words]
        paths = solver.play_out([word for word in hidden if word in words], mode, opener)
    else:
        with output.progress("Searching") as progress:
            guesses = solver.start().guesses
            paths = strategy.solve(solver.words, solver.answers, guesses, mode, opener, args.width, progress)
    return _reply(paths, unknown)


def _reply(paths: strategy.Paths, unknown: list[str] | None) -> Reply:
    depths, total = Counter(map(len, paths.values())), strategy.total(paths)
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
