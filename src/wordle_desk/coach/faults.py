"""Why a guess was worse than the solver's. A probe is blamed only for what the solver's word is free of."""

from collections.abc import Iterator, Sequence
from itertools import chain

from ..core.clues import ABSENT, ELSEWHERE, Turn, placed, revealed, score
from ..core.language import upper
from ..core.text import Phrase
from ..solver.review import ReviewedTurn

GOOD = 90  # skill
_FEW = 10  # candidates, among which the chance of winning at once matters
OPENER, GAMBLE, OVERSIGHT, HESITATION, UNLIKELY_WORD, WEAK_SPLIT = KINDS = (
    "opener", "gamble", "oversight", "hesitation", "unlikely word", "weak split",
)  # fmt: skip


def known_before(turn: ReviewedTurn, earlier: Sequence[ReviewedTurn]) -> list[Turn]:
    board = turn.boards[0].board
    return [(one.guess, split.clue) for one in earlier for split in one.boards if split.board == board]


def fits(word: str, known: Sequence[Turn]) -> bool:
    return all(score(guess, word) == clue for guess, clue in known)


def wasted_letters(word: str, known: Sequence[Turn]) -> Iterator[Phrase]:
    """Yield a sentence for each tile whose colour could have been foreseen."""
    found = [letter for turn in known for letter in revealed(*turn)]
    for guess, clue in known:
        for letter, mark, now in zip(guess, clue, word, strict=True):
            if mark == ELSEWHERE and now == letter:
                yield Phrase("It put the {letter} in a place that was ruled out.", letter=upper(letter))
            if mark == ABSENT and letter in word and letter not in found:
                yield Phrase("It used the {letter} that had been ruled out.", letter=upper(letter))


def unused_letters(word: str, known: Sequence[Turn]) -> Iterator[Phrase]:
    """Yield a sentence for each letter that the word would need, in order to win. A probe does well to leave them."""
    for letter in (letter for turn in known for letter in revealed(*turn) if letter not in word):
        yield Phrase("It could not win without the {letter} that had been found.", letter=upper(letter))
    for letter in (letter for at, letter in placed(known).items() if word[at] != letter):
        yield Phrase("It could not win with the {letter} out of its place.", letter=upper(letter))


def _was_meant_to_win(word: str, known: Sequence[Turn]) -> bool:
    """A probe has no reason to keep every green letter in its place, and most of the others that were found."""
    greens, found = placed(known), {letter for turn in known for letter in revealed(*turn)}
    keeps_the_greens = bool(greens) and all(word[at] == letter for at, letter in greens.items())
    return keeps_the_greens and len(found.intersection(word)) > max(1, len(found) / 2)


def oversight(turn: ReviewedTurn, known: Sequence[Turn]) -> Phrase | None:
    """Return what a guess that could not win overlooked. Among a few words, a probe needs letters to fill it."""
    is_few, best_could_win = turn.before <= _FEW, turn.best in turn.candidates
    is_a_try = _was_meant_to_win(turn.guess, known)
    blames_waste = is_a_try or ((best_could_win or not is_few) and not any(wasted_letters(turn.best, known)))
    wasted = wasted_letters(turn.guess, known) if blames_waste else ()
    unused = unused_letters(turn.guess, known) if is_a_try or (best_could_win and is_few) else ()
    return next(chain(wasted, unused), None)


def kind_of(turn: ReviewedTurn, known: Sequence[Turn]) -> str:
    """Return the habit that a turn on one board shows, if it cost anything."""
    words = turn.boards[0].candidates
    if not known:
        return OPENER
    if turn.guess in words:
        return WEAK_SPLIT if turn.best in words else GAMBLE
    if fits(turn.guess, known):
        return UNLIKELY_WORD if turn.best in words else GAMBLE
    if oversight(turn, known) and (_was_meant_to_win(turn.guess, known) or any(wasted_letters(turn.guess, known))):
        return OVERSIGHT
    return HESITATION if turn.best in words and turn.expected_left <= turn.best_left else WEAK_SPLIT
