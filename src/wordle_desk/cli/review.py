"""Grade your finished game turn by turn, or the words given: the last is the answer, unless --answer.

Example:
  wordle review crane moist slosh
"""

from argparse import ArgumentParser, Namespace

from ..core.hard_mode import NORMAL
from ..core.language import upper
from ..play import Desk, advice
from . import columns, options, output
from .output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD")
    parser.add_argument("--answer", metavar="WORD", help="for a game that was lost")
    options.add_puzzle(parser)


def _gauge(score: int) -> str:
    return f"{score:>2} {output.bar(score, 99, 8):░<8}"


def run(args: Namespace, desk: Desk) -> Reply:
    if args.words:
        variant, language = options.game_and_language(args, desk)
        graded = advice.review_words(variant, language, args.words, args.answer, args.mode or NORMAL)
    elif args.answer:
        raise options.UsageError("--answer goes with the words that were guessed")
    else:
        session = desk.open(options.choice(args)._replace(mode=None), finished=True)
        graded = advice.review_game(session.game, session.language)
    say = options.translator(args, desk)
    rows = [
        [
            say("Guess"),
            say("Clue"),
            say("Before"),
            say("After"),
            say("Expected"),
            say("Best"),
            say("Skill"),
            say("Luck"),
        ]
    ]
    for turn in graded.turns:
        counts = [f"{turn.before:,}", f"{turn.after:,}", f"{turn.expected_left:,.1f}"]
        rows.append([upper(turn.guess), turn.clue, *counts, upper(turn.best), _gauge(turn.skill), _gauge(turn.luck)])
    lines = [
        *columns.table(rows, figures={2, 3, 4}),
        "",
        f"{say('Skill')} {graded.skill}/99 · {say('Luck')} {graded.luck}/99",
    ]
    return Reply("\n".join(lines), graded.as_json())
