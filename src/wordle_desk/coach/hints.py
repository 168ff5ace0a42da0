"""A hint for the game in progress, in steps that are counted."""

from ..core.game import Game
from ..core.language import upper
from ..core.text import Translator
from ..daily import wording
from ..daily.session import Session
from . import jarvis
from .helper import Advice, GameAdvice

STEPS = 3  # how many words remain, a letter, the best guess


def facts(advice: Advice, game: Game, say: Translator) -> list[str]:
    """Return the three steps of a hint."""
    remaining, puzzle = _remaining(advice, game, say), game.puzzle
    unfound = [letter for letter in advice.letters if letter != puzzle.given]
    tested = advice.tested if isinstance(advice, GameAdvice) else "".join(one.word for one in advice.suggestions[:1])
    letter = next((letter for letter in unfound if letter in tested or not tested), None)
    if letter is None:
        useful = say("Try the letters that you have in other places." if unfound else "You have found every letter.")
    else:
        share = round(100 * advice.letters[letter])
        useful = say("Try {letter}: the chance that it's there is {n}%.", letter=upper(letter), n=share)
    if not advice.suggestions:
        return [remaining, useful, say("No word that we know would tell you more.")]
    return [remaining, useful, _best(advice, say)]


def _best(advice: Advice, say: Translator) -> str:
    """A word that can't be the answer looks like a mistake, unless the hint says what it is for."""
    best = advice.suggestions[0]
    said = say("The best guess is {word}.", word=upper(best.word))
    if not advice.candidates or best.word in advice.candidates:
        return said
    if round(best.expected_left, 6) == 1:
        return f"{said} {say('It can’t be the answer, but it tells these words apart.')}"
    return f"{said} {say('It can’t be the answer, but it tests the letters that matter.')}"


def _remaining(advice: Advice, game: Game, say: Translator) -> str:
    if not isinstance(advice, GameAdvice):
        return wording.remaining(len(advice.candidates), say)
    if game.puzzle.variant.boards == 1 and not advice.of_our_answers and len(advice.candidates) > 1:
        likely = say("Likely answers among them: {n:,}.", n=advice.likely)
        return f"{wording.remaining(len(advice.candidates), say, of_our_answers=False)} {likely}"
    if game.puzzle.variant.boards == 1:
        return wording.remaining(len(advice.candidates), say, advice.of_our_answers)
    each = " · ".join(str(advice.counts.get(at + 1, "✓")) for at in range(game.puzzle.variant.boards))
    if advice.of_our_answers:
        return say("Our answers that still fit, board by board: {counts}", counts=each)
    return say("Accepted words that still fit, board by board: {counts}", counts=each)


def take_hint(session: Session, advice: Advice, steps: int = 1) -> list[str]:
    """Count the next steps of this turn's hint, and return what to say: Jarvis's remark, then the facts."""
    turn, say = len(session.game.guesses), session.say
    first = min(session.game.hints.count(turn), STEPS - 1)
    last = min(first + steps, STEPS)
    shown = facts(advice, session.game, say)[first:last]
    remark = jarvis.quip(last - 1, turn) if session.game.hints else jarvis.INTRODUCTION

    def move(game: Game) -> Game:
        game.require_playing()
        return game._replace(hints=game.hints + (turn,) * (last - game.hints.count(turn)))

    session.change(move)
    return [f"Jarvis: {say(remark)}", *shown] if session.settings.jarvis else shown
