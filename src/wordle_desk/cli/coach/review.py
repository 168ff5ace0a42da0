"""Go through your finished game turn by turn, with its skill and luck.
To review a game from elsewhere, give its words. The last is taken for the answer, unless --answer names it.

Example:
  wordle review crane moist slosh
"""

import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size

from ... import coach
from ...coach import wording as review_wording
from ...coach.reviews import game_of
from ...coach.walkthrough import Walkthrough
from ...coach.wording import Group
from ...core.clues import MARK_NAMES
from ...core.hard_mode import NORMAL
from ...core.language import upper
from ...core.text import Refusal, Translator, quoted
from ...daily.session import Session
from ...desk import Desk
from ...race import rivalry
from ...race.contest import Rival
from ...solver.cores import Crew
from ...solver.review import BEST, ReviewedTurn, Split
from .. import options, output
from ..board import turn_in_words
from ..output import Reply

WIDTH, GROUPS = 78, 5


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="the guesses of a game from elsewhere, in order")
    parser.add_argument("--answer", metavar="WORD", help="for a game that was lost")
    parser.add_argument("--rival", metavar="NAME", help="that friend's game on the same puzzle instead of yours")
    parser.add_argument("--all", action="store_true", help="also each turn's chart of clues and guesses to go")
    options.add_puzzle(parser, is_finished=True)


def run(args: Namespace, desk: Desk) -> Reply:
    if args.words:
        variant, language = options.game_and_language(args, desk)
        game, rival = game_of(variant, language, args.words, args.answer, args.mode or NORMAL), None
    elif args.answer:
        raise options.UsageError("--answer goes with the words that were guessed")
    else:
        session = desk.open(options.choice(args)._replace(mode=None), finished=True)
        rival = _rival(session, args.rival)
        game, language = (rival or session).game, session.language
    say = options.translator(args, desk)
    with Crew(2) as crew, output.progress(say("Review")) as advance:
        for step, graded in enumerate(coach.walk_through(game, language, coach.Effort(desk.home.cache, crew=crew))):
            advance(len(game.guesses) + 1 if graded.is_final else step, len(game.guesses) + 1)
    lesson = [
        line
        for text in (say(graded.verdict), *review_wording.unlisted(graded, say))
        for line in textwrap.wrap(text, WIDTH)
    ]
    turns = (_turn(at, turn, graded, say, args.all) for at, turn in enumerate(graded.turns, 1))
    ending = _ending(graded, rival.name if rival else say("Your game"), say)
    worst = review_wording.worth_a_drill(graded, game) if game.puzzle.number is not None and not rival else None
    chosen = f"--number {game.puzzle.number} --turn {worst} --game {game.puzzle.variant.name} --lang {language.code}"
    offer = [[f"{say('Drill turn {n}', n=worst)}: wordle --drill {chosen}"]] if worst else []
    return Reply("\n\n".join(map("\n".join, [lesson, *turns, ending, *offer])), graded.as_json(say))


def _rival(session: Session, name: str | None) -> Rival | None:
    """Return whose game is meant, or None for the player's. On a word that they chose, there is only a friend's."""
    if name is None and not session.is_watching:
        return None
    session.game.require_over()
    rivals = contest.rivals if (contest := rivalry.contest(session)) else ()
    for rival in (rival for rival in rivals if name is None or rival.name.casefold() == name.strip().casefold()):
        return rival
    known = ", ".join(rival.name for rival in rivals) or "–"
    raise Refusal("unknown_friend", "{name} has not raced you. These have: {known}", name=quoted(name), known=known)


def _wrapped(text: str, most_lines: int | None = None) -> list[str]:
    return textwrap.wrap(
        text, WIDTH, initial_indent="   ", subsequent_indent="   ", max_lines=most_lines, placeholder=" …"
    )


def _turn(number: int, turn: ReviewedTurn, graded: Walkthrough, say: Translator, in_detail: bool) -> Iterator[str]:
    scores = f"{say('Skill')} {review_wording.skill(turn)} · {say('Luck')} {turn.luck}"
    if output.is_speaking():
        yield f"{number}. {'. '.join(turn_in_words(turn.guess, one.clue, say) for one in turn.boards)}. {scores}."
    else:
        yield f"{number}. {upper(turn.guess).as_in(say.capitals)}  {turn.clue}   {scores}"
    yield from _wrapped(say(turn.comment))
    is_one_of_several = len(graded.turns[0].boards) > 1
    for split in turn.boards:
        board = f"{say('Board {n}', n=split.board)}. " if is_one_of_several else ""
        if review_wording.is_worth_listing(split):
            words = " ".join(split.candidates[:40])
            yield from _wrapped(f"{board}{review_wording.possible(split, graded, say)} {words}", 2)
        if len(split.candidates) > 1 and in_detail:
            yield from _picture(turn, split, 2 if len(turn.boards) > 1 else GROUPS, say)
    yield from _wrapped(review_wording.advice(turn, say) if in_detail else review_wording.choice(turn, say))


def _picture(turn: ReviewedTurn, split: Split, count: int, say: Translator) -> Iterator[str]:
    """Yield a bar for each of the largest groups that the guess makes, beside those of the solver's word."""
    sides = [(turn.guess, *review_wording.largest_groups(split, count))]
    sides += [(turn.best, *review_wording.solvers_groups(split, count))] if turn.best != turn.guess else []
    largest = max(group.size for _, groups, _ in sides for group in groups)

    def chart(word: str, groups: Sequence[Group], others: int) -> Iterator[str]:
        yield from [upper(word).as_in(say.capitals)] if sides[1:] else []
        for clue, size, is_real in groups:
            clue = ", ".join(say(MARK_NAMES[mark]) for mark in clue) + ":" if output.is_speaking() else clue
            pointer = f"  < {say('its clue')}" if is_real else ""
            yield f"{clue} {output.bar(size, largest, 24 // len(sides))} {size:,}{pointer}"
        yield from [say("and {n:,} more {n:group|groups}", n=others)] if others else []

    charts = [list(chart(*side)) for side in sides]
    if output.is_speaking():
        yield from (f"     {line}" for lines in charts for line in lines)
        return
    width = max(map(cell_len, charts[0])) + 3
    for ours, *theirs in zip_longest(*charts, fillvalue=""):
        yield f"     {set_cell_size(ours, width)}{''.join(theirs)}".rstrip()


def _ending(graded: Walkthrough, title: str, say: Translator) -> Iterator[str]:
    yours = [(turn.guess, turn.clue) for turn in graded.turns]
    games = zip_longest(
        *(
            [f"{upper(guess).as_in(say.capitals)} {clue}" for guess, clue in game]
            for game in (yours, graded.solvers_game)
        ),
        fillvalue="",
    )
    if output.is_speaking():
        yield f"{say('The solver’s game')}: {', '.join(guess for guess, _ in graded.solvers_game)}."
    else:
        titles = [title, "", say("The solver’s game")]
        yield from output.table([titles, *([ours, "", theirs] for ours, theirs in games)])
    yield ""
    yield f"{say('Skill')} {graded.skill}/{BEST} · {say('Luck')} {graded.luck}/{BEST}"
    if not all(turn.exact for turn in graded.turns) and not output.is_speaking():
        yield say("≈ marks an estimate.")
