"""Open the game that the options choose, and say what the player should know before guessing."""

import sys
from argparse import Namespace

from ... import terminal
from ...core.text import Refusal
from ...core.variants import Variant
from ...daily import wording
from ...daily.player import Player
from ...daily.session import Session
from ...daily.wrong_clock import mending
from ...desk import Desk
from ...race import rivalry
from .. import options, output


def open_game(args: Namespace, desk: Desk) -> Session:
    session = desk.open(options.choice(args))
    if args.word not in (None, session.puzzle.word):
        say = session.say
        if session.game.begun and session.puzzle.is_the_webs_game:
            output.note(
                say("A game keeps the word that it began with: {whose}.", whose=wording.whose_word(session.game, say))
            )
        else:
            output.note(say("Only today’s English Wordle can have the web game’s word."))
    return session


def before_playing(session: Session, is_a_sitting: bool = False) -> None:
    """Mention a clock that may be wrong, and any game that can still be made to count."""
    puzzle = session.puzzle
    if warning := mending.warning(session):
        output.note(session.say(warning))
    if puzzle.number == session.player.clock.today and (not session.game.begun or session.game.over):
        offer_recount(session.player, puzzle.variant, puzzle.lang)
        if not warning and not session.game.begun and (is_a_sitting or terminal.is_terminal(sys.stderr)):
            _offer_to_mend(session)
    _offer_yesterday(session)
    if session.opened_because and (contest := rivalry.contest(session)):
        from ...race import deciding
        from ...race import wording as race_wording

        if session.opened_because == deciding.NAMESAKE:
            output.note(session.say(race_wording.NAMESAKE))
        if said := race_wording.on_opening(session, contest):
            output.note(f"{session.say(said)} {session.say('Play today’s puzzle')}: wordle")


def offer_recount(player: Player, variant: Variant, lang: str) -> None:
    if stray := mending.stray(player, variant, lang):
        output.note(
            f"{player.preferences.translator(lang)(stray.offer)} wordle recount --game {variant.name} --lang {lang}"
        )


def _offer_to_mend(session: Session) -> None:
    from ...daily.streak import gaps

    record, say = session.player.record, session.say
    gap = gaps.latest(record, session.puzzle)
    if gap and gap.days[-1] == record.clock.today - 1 and not record.streak(*session.puzzle[:2]):
        output.note(f"{say(gap.offer(record.clock.now().date(), say))} wordle log --score N --number {gap.days[0]}")


def _offer_yesterday(session: Session) -> None:
    if left := session.player.record.left_from_yesterday(session.puzzle):
        puzzle = left.puzzle
        command = f"wordle guess --number {puzzle.number} --game {puzzle.variant.name} --lang {puzzle.lang}"
        output.note(
            f"{session.say('Yesterday’s puzzle is unfinished. It still counts if you finish it today.')} {command}"
        )


def with_a_way_out(refusal: Refusal, how: str) -> Refusal:
    """Return a failed fetch's refusal, with what to do next."""
    return Refusal(
        refusal.code,
        "{reason}. No try was spent. Guess again to retry, or play our word, which counts for your streak: {how}",
        reason=refusal.phrase,
        how=how,
    )
