"""What both the app and the command line say about a game, in the player's language."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import groupby, islice, product

from ..core.clues import MARK_NAMES
from ..core.game import WEB, WON, Game
from ..core.language import upper
from ..core.share import result
from ..core.stats import Stats
from ..core.text import Phrase, Translator
from .session import Session

PRAISE = (
    Phrase("Perfect!"),
    Phrase("Brilliant!"),
    Phrase("Excellent!"),
    Phrase("Well played!"),
    Phrase("Nicely done!"),
    Phrase("Just in time!"),
)
MEANINGS = {
    "G": Phrase("is in the right place."),
    "Y": Phrase("is in the answer, but elsewhere."),
    "N": Phrase("differs from the answer's kana here only by voicing or size."),
    "C": Phrase("is in the same consonant row as the answer's kana here."),
    "V": Phrase("has the same vowel as the answer's kana here."),
    "-": Phrase("is not in the answer."),
}


def rules(session: Session) -> list[str]:
    puzzle = session.puzzle
    return [session.say(rule, tries=puzzle.tries or "∞", boards=puzzle.variant.boards) for rule in puzzle.variant.rules]


def examples(session: Session) -> Iterator[tuple[str, int, str]]:
    """Yield a word, a place in it and the mark there, for each mark. They say nothing about today's answer."""
    variant, words = session.puzzle.variant, session.words.answers
    for at, mark in enumerate(variant.emoji):
        start = len(words) * (2 * at + 1) // (2 * len(variant.emoji))
        for word, answer in islice(product(words[start:], words[::7]), 5000):
            place = variant.score(word, answer).find(mark, min(at, 2))
            if place >= 0 and word.count(word[place]) == 1:
                yield session.spelled(word), place, mark
                break


def verdict(session: Session) -> str:
    """Return praise for a win, or the answer after a loss."""
    game, say = session.game, session.say
    if game.status != WON:
        return say(
            "The answer was {word}.", word=", ".join(upper(session.spelled(word)) for word in game.puzzle.answers)
        )
    misses = len(game.guesses) - game.puzzle.variant.boards
    if misses and len(game.guesses) == game.puzzle.tries:
        return say(PRAISE[-1])
    return say(PRAISE[min(misses, len(PRAISE) - 2)])


def whose_word(game: Game, say: Translator) -> str:
    if game.logged:
        return say("logged from the web game")
    return say("the web game’s word") if game.puzzle.word == WEB else say("our own word")


def remaining(count: int, say: Translator) -> str:
    if not count:
        return say("No word that we know fits: the answer is one that our lists lack.")
    return say("Only one word fits.") if count == 1 else say("{n} words still fit.", n=count)


def spoken(letters: Sequence[str], marks: Sequence[str], say: Translator) -> str:
    """Return "C correct, R elsewhere, A N E absent"."""
    runs = groupby(zip(letters, marks, strict=True), key=lambda tile: tile[1])
    return ", ".join(f"{' '.join(upper(letter) for letter, _ in run)} {say(MARK_NAMES[mark])}" for mark, run in runs)


def figures(stats: Stats, say: Translator) -> list[tuple[str, int]]:
    return [
        (say("Played"), stats.played),
        (say("Win %"), stats.win_percent),
        (say("Current streak"), stats.streaks.current),
        (say("Max streak"), stats.streaks.longest),
    ]


def streak_ended(stats: Stats, say: Translator) -> str:
    return say("That ended a streak of {n}.", n=stats.streaks.ended) if stats.streaks.ended else ""


def countdown(left: timedelta, say: Translator) -> str:
    hours, minutes = divmod(-(-left // timedelta(minutes=1)), 60)
    return say("Next puzzle in {hours} h {minutes:02} min", hours=hours, minutes=minutes)


def copy_outcome(copied: bool, tried: Sequence[str], say: Translator) -> str:
    if copied:
        return say("Copied to the clipboard.")
    return say(
        "No copy could be confirmed (tried {ways}). Select the text to copy it.", ways=", ".join(map(say, tried))
    )


def turn(game: Game, say: Translator) -> str:
    return say("Guess {n} of {tries}", n=len(game.guesses) + 1, tries=game.puzzle.tries or "∞")


def progress(game: Game | None, say: Translator) -> str:
    """Return how far the player is with a puzzle."""
    if not game or not game.guesses:
        return say("not played")
    return result(game) if game.over else turn(game, say)
