"""With clues, list the candidates and the best guesses for a puzzle played anywhere.
A mark is G (right), Y (elsewhere), or - . b x (absent); pasted squares work too.
With none, take the next hint for your game: it is counted, and shows in the share text.

Example:
  wordle hint crane=-Y--G
"""

import textwrap
from argparse import ArgumentParser, Namespace

from ... import coach
from ...coach import wording
from ...core.hard_mode import NORMAL
from ...core.language import upper
from ...core.text import Translator
from ...daily.logged import logbook
from ...desk import Desk
from .. import options, output
from ..output import Reply

SHOWN = 40


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("turns", nargs="*", metavar="GUESS=CLUE", help="each guess so far, with its colours")
    parser.add_argument("--all", action="store_true", help="every candidate; for your game, all three steps at once")
    parser.add_argument("--opening", action="store_true", help="the best first guesses, without taking a hint")
    options.add_puzzle(parser)


def run(args: Namespace, desk: Desk) -> Reply:
    if args.turns or args.opening:
        variant, language = options.game_and_language(args, desk)
        turns = coach.read_turns(args.turns, variant, language)
        say = options.translator(args, desk)
        if draft := logbook.draft_from(variant, language, turns, args.mode or NORMAL):
            output.note(
                say("If that was today’s web game, keep it for your streak: {command}", command=_logging(draft))
            )
        found = coach.advise(variant, language, turns, args.mode or NORMAL, args.length)
        first = found.suggestions[0].word if found.suggestions and not turns else language.opener
        why = wording.on_openers(language, len(first), first, say)
        return Reply(
            "\n\n".join(filter(None, [_described(found, args.all, say), textwrap.fill(why, 78)])), found.as_json()
        )
    session = desk.open(options.choice(args))
    found = coach.advise_game(session.game, session.language, coach.Effort(desk.home.cache))
    said = coach.take_hint(session, found, coach.STEPS if args.all else 1)
    return Reply("\n".join(said), found.as_json() | {"messages": said})


def _logging(draft: logbook.Draft) -> str:
    answer, mode = [] if draft.answer else ["--answer WORD"], [] if draft.mode == NORMAL else ["--hard"]
    return " ".join(["wordle log", *draft.guesses, *answer, *mode])


def _described(found: coach.Advice, everything: bool, say: Translator) -> str:
    words = found.candidates if everything else found.candidates[:SHOWN]
    more = " … " + say("(--all shows the rest)") if len(words) < len(found.candidates) else ""
    letters = "  ".join(
        f"{upper(letter).as_in(say.capitals)} {chance:.0%}" for letter, chance in list(found.letters.items())[:8]
    )
    best = [[one.word, f"{one.bits:.2f}", f"{one.expected_left:.1f}"] for one in found.suggestions]
    return "\n".join(
        [
            say("{n:,} {n:candidate|candidates} among all accepted words, likeliest first:", n=len(found.candidates)),
            textwrap.fill(" ".join(words) + more, 78, break_on_hyphens=False),
            *(["", say("Letters still to find: {letters}", letters=letters)] if letters else []),
            "",
            *output.table([[say("Best guesses"), say("bits"), say("expected left")], *best], figures={1, 2}),
        ]
    )
