"""Your running score against each friend who has raced you, and the latest races.

  wordle rivals rename OLD NEW     call a friend something else, or make two into one
  wordle rivals remove NAME        drop a friend and their races

Example:
  wordle rivals
"""

from argparse import ArgumentParser, Namespace

from ...desk import Desk
from ...race import rivals, wording
from .. import options, output
from ..output import Reply

_ARGUMENTS = {None: 0, "rename": 2, "remove": 1}
LATEST = 10


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=["rename", "remove"], metavar="ACTION", help="rename or remove")
    parser.add_argument("names", nargs="*", metavar="NAME", help="the friend, and for rename their new name")


def run(args: Namespace, desk: Desk) -> Reply:
    say = options.translator(args, desk)
    if len(args.names) != _ARGUMENTS[args.action]:
        raise options.UsageError("{usage}", usage="Say wordle rivals rename OLD NEW, or wordle rivals remove NAME")
    if args.action:
        output.note(
            say(
                rivals.rename(desk.player, *args.names)
                if args.action == "rename"
                else rivals.remove(desk.player, *args.names)
            )
        )
    meetings = rivals.meetings(desk.player)
    scores = rivals.scores(meetings)
    lines = [wording.running_score(score, say) for score in scores] or [say(wording.NO_RIVALS)]
    if meetings:
        latest = meetings[:LATEST]
        lines += [
            "",
            say("Latest races"),
            *output.table([[one.name, *wording.meeting(one, say)] for one in latest]),
        ]
        lines += [f"\n{say('To play it:')} wordle --challenge {one.code}" for one in latest if not one.mine][:1]
    return Reply("\n".join(lines), {"rivals": [score.as_json() for score in scores]})
