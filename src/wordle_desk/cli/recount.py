"""Count a daily that was played while the clock ran ahead for the day that was missed.

Example:
  wordle recount
"""

from argparse import ArgumentParser, Namespace

from ..play import Desk
from ..play.streak import wrong_clock
from . import options
from .output import Reply


def configure(parser: ArgumentParser) -> None:
    options.add_game(parser)


def run(args: Namespace, desk: Desk) -> Reply:
    variant, language = options.game_and_language(args, desk)
    report = desk.preferences.translator(language.code)(wrong_clock.recount(desk, variant, language))
    return Reply(report, {"report": [report], "current_streak": desk.record.streak(variant, language.code)})
