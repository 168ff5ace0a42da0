"""Print a code that a friend plays with `wordle --challenge CODE`. The code does not show the word.

Example:
  wordle challenge puzzle --tries 8
"""

from argparse import ArgumentParser, Namespace

from ...core.names import checked_note
from ...daily import puzzles
from ...desk import Desk
from ...page import links
from ...race import sending
from .. import options, output
from ..output import Reply
from .race import advise_on_links, ask_for_a_name


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD", help="the answer; Dueto needs two, and Quarteto four")
    parser.add_argument("--any-word", action="store_true", help="allow a word that is not in the list, such as a name")
    parser.add_argument("--note", metavar="TEXT", help="a line for your friend, signed with your name")
    options.add_length(parser, "not needed, since the word has its own length")
    options.add_tries(parser)
    options.add_game(parser)


def run(args: Namespace, desk: Desk) -> Reply:
    variant, language = options.game_and_language(args, desk)
    puzzle = puzzles.challenge(variant, language, args.words, args.tries, args.any_word)
    if args.length not in (None, puzzle.length):
        raise options.UsageError("The word has {length} letters, not {asked}", length=puzzle.length, asked=args.length)
    if variant.dodge:
        output.note(f"{variant.title} keeps no answer: your friend meets the same host, and the word sets its length.")
    if args.note is not None:
        checked_note(args.note)  # refuses now, not after the question
        ask_for_a_name(desk, options.translator(args, desk))
    sent = sending.of_a_word(desk.player, puzzle, args.note)
    link = links.link(desk.settings.page, sent)
    if not args.json:
        output.result(sent.code)  # alone, for a script that takes it
        if link:
            output.note(link)
        advise_on_links(desk, sent, options.translator(args, desk))
    return Reply("", {"code": sent.code, "link": link})
