"""What both the app and the command line say about a game, in the player's language."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import groupby, islice, product

from ..core.clues import ABSENT, ELSEWHERE, MARK_NAMES, RIGHT, Turn, placed
from ..core.game import WEB, WON, Game
from ..core.language import upper
from ..core.share import result
from ..core.text import Phrase, Translator
from .session import Session
from .streak.stats import Stats, has_streaks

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
DIFFICULTY = Phrase("Hard: you must use the letters found. Ultra: a guess must fit every clue.")
_SIGNS = {
    "+": Phrase("plus"),
    "-": Phrase("minus"),
    "*": Phrase("times"),
    "/": Phrase("divided by"),
    "=": Phrase("equals"),
}
REPEATS = Phrase("A repeated letter is marked only as often as the answer has it.")
PASTE_TO_MEND = Phrase("Paste your results here, now or any day.")
HINT_WARNING = Phrase("F5 gives a hint. Your share text then shows a 💡.")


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


def repeated_letter_example(session: Session) -> Turn | None:
    """Return a turn with each standard mark, in which a letter's first copy is yellow and its second grey."""
    score, words = session.puzzle.variant.score, session.words.answers
    doubled = [word for word in words if len(set(word)) == len(word) - 1]
    for word, answer in islice(product(doubled[len(doubled) * 4 // 5 :], words[::7]), 5000):
        clue = score(word, answer)
        twice = [mark for letter, mark in zip(word, clue, strict=True) if word.count(letter) == 2]
        if twice == [ELSEWHERE, ABSENT] and clue.count(RIGHT) == clue.count(ELSEWHERE) == 1:
            return word, clue
    return None


def verdict(session: Session) -> str:
    """Return praise for a win, or the answer after a loss."""
    game, say = session.game, session.say
    if game.status != WON and game.is_wordless:
        return say("Not solved.")
    if game.status != WON:
        return say("The answer was {word}.", word=upper(", ".join(map(session.spelled, game.puzzle.answers))))
    misses = game.taken - game.puzzle.variant.boards
    if misses and game.taken == game.puzzle.tries:
        return say(PRAISE[-1])
    return say(PRAISE[min(misses, len(PRAISE) - 2)])


def whose_word(game: Game, say: Translator) -> str:
    if game.is_wordless:
        return say("counted from its grid") if game.grid else say("counted from its score")
    if game.logged and game.puzzle.word == WEB:
        return say("logged from the web game")
    return say("the web game’s word") if game.puzzle.word == WEB else say("this app’s own word")


def remaining(count: int, say: Translator, of_our_answers: bool | None = None) -> str:
    """A game of ours counts only our answers. For any other, each word that we accept may be it."""
    if not count:
        return say("No word that we know fits: the answer is one that our lists lack.")
    if of_our_answers is None:
        return say("Only one word fits.") if count == 1 else say("{n} words still fit.", n=count)
    if of_our_answers:
        return say("Only one of our answers fits.") if count == 1 else say("{n:,} of our answers still fit.", n=count)
    return say("Only one accepted word fits.") if count == 1 else say("{n:,} accepted words still fit.", n=count)


def spoken(letters: Sequence[str], marks: Sequence[str], say: Translator) -> str:
    """Return "C correct, R elsewhere, A, N, E absent"."""
    runs = groupby(zip(letters, marks, strict=True), key=lambda tile: tile[1])
    return ", ".join(
        f"{spelled_out([one for one, _ in run], say)} {say(MARK_NAMES[mark])}".strip() for mark, run in runs
    )


def spelled_out(letters: Sequence[str], say: Translator) -> str:
    """Spell a word for a screen reader.

    Each letter gets a comma, or a voice takes A for the article. Signs are named, since a voice skips or misnames them.
    """
    names = [say(_SIGNS[one]) if one in _SIGNS else upper(one).as_in(say.capitals) for one in letters]
    return ", ".join(names) + ("," if names[-1:] == ["A"] else "")


def known_places(turns: Sequence[Turn], length: int, say: Translator) -> str:
    """Return what the clues say of each position: "Place 1: C. Place 2: not R, O." """
    fixed, parts = placed(turns), []
    for at in range(length):
        elsewhere = list(dict.fromkeys(guess[at] for guess, clue in turns if clue[at] == ELSEWHERE))
        known = say("not {letters}", letters=spelled_out(elsewhere, say)) if elsewhere else say("unknown")
        parts.append(
            say(
                "Place {n}: {known}.",
                n=at + 1,
                known=(spelled_out(fixed[at], say) if at in fixed else known).rstrip(","),
            )
        )
    return " ".join(parts)


def figures(stats: Stats, say: Translator) -> list[tuple[str, int]]:
    return [
        (say("Played"), stats.played),
        (say("Win %"), stats.win_percent),
        (say("Current streak"), stats.streaks.current),
        (say("Max streak"), stats.streaks.longest),
    ]


def shown_figures(stats: Stats, category: str, say: Translator) -> list[tuple[str, str]]:
    """Return the figures that mean something in a category, written out."""
    written = [(name, say("{n:,}", n=count)) for name, count in figures(stats, say)]
    if stats.is_a_lower_bound:
        forms = ("{}+", "–", "{}", "{}+")
        written = [(name, form.format(count)) for (name, count), form in zip(written, forms, strict=True)]
    mean = "–" if stats.mean is None else say("{n:.1f}", n=stats.mean)
    return [*written[: None if has_streaks(category) else 2], (say("Guesses per win"), mean)]


def on_the_scores(stats: Stats, say: Translator) -> str:
    """Say what the histogram and the mean count, if wins were brought without their scores."""
    known = sum(stats.distribution.values())
    return say("Known scores: {n:,} of {wins:,} wins", n=known, wins=stats.won) if known < stats.won else ""


def on_the_streak(stats: Stats, say: Translator) -> str:
    """Explain a streak that has just ended, or one that is longer than the record."""
    if stats.streaks.current > stats.streaks.longest:
        return say("The current streak holds only if you finish yesterday’s puzzle today.")
    return say("That ended a streak of {n}.", n=stats.streaks.ended) if stats.streaks.ended else ""


def hours_and_minutes(left: timedelta) -> tuple[int, int]:
    return divmod(-(-left // timedelta(minutes=1)), 60)


def countdown(left: timedelta, say: Translator) -> str:
    hours, minutes = hours_and_minutes(left)
    return say("Next puzzle in {hours} h {minutes:02} min", hours=hours, minutes=minutes)


def copy_outcome(copied: bool, tried: Sequence[str], say: Translator, missing: str | None = None) -> str:
    if copied:
        return say("Copied to the clipboard.")
    said = say(
        "The text may not have been copied (tried {ways}). Select it to copy it yourself.",
        ways=", ".join(map(say, tried)),
    )
    return f"{said} {say('The clipboard needs {program}: install it.', program=missing)}" if missing else said


def turn(game: Game, say: Translator) -> str:
    return say("Guess {n} of {tries}", n=game.taken + 1, tries=game.puzzle.tries or "∞")


def progress(game: Game | None, say: Translator) -> str:
    """Return how far the player is with a puzzle."""
    if not game or not game.taken:
        return say("not played")
    return result(game) if game.over else turn(game, say)
