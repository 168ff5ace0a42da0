"""Grade your finished game turn by turn, or the words given: the last is the answer, unless --answer.

Example:
  wordle review crane moist slosh
"""

from argparse import ArgumentParser, Namespace

from ..core.hard_mode import NORMAL
from ..core.language import upper
from ..play import Desk, advice
from . import options, output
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
    n = max(5, len(graded.turns[0].guess))
    lines = [
        f"{'Guess':<{n}}  {'Clue':<{n}}  Before   After  Expected  {'Best':<{n}}  Skill        Luck",
        *(
            f"{upper(turn.guess):<{n}}  {turn.clue:<{n}}  {turn.before:>6,}  {turn.after:>6,}  "
            f"{turn.expected_left:>8,.1f}  {upper(turn.best):<{n}}  {_gauge(turn.skill)}  {_gauge(turn.luck)}"
            for turn in graded.turns
        ),
        f"\nSkill {graded.skill}/99 · Luck {graded.luck}/99",
    ]
    return Reply("\n".join(lines), graded._asdict() | {"turns": [turn._asdict() for turn in graded.turns]})
