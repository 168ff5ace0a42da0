"""A plain sentence or two on a turn, made from its facts. The first rule that has something to say wins."""

from collections.abc import Callable, Iterator, Sequence

from ..core.clues import Turn, is_solved
from ..core.language import upper
from ..core.text import Phrase
from ..solver.review import BEST, ReviewedTurn
from . import faults
from .faults import GOOD

_LUCKY, _UNLUCKY = 85, 10
_FEW = 30  # candidates, which a player can keep in mind

Spell = Callable[[str], str]


def comment(turn: ReviewedTurn, known: Sequence[Turn], is_last_try: bool, spell: Spell) -> Phrase:
    """`known` is what came before it on its board."""

    def shown(word: str) -> str:
        return upper(spell(word))

    if len(turn.boards) > 1:
        return next(_on_several_boards(turn, shown))
    if turn.skill >= GOOD:
        return next(_praise(turn, bool(known), is_last_try, shown))
    if any(turn.guess == guess for guess, _ in known):
        return Phrase("This word had already been played.")
    reason = next(_reasons(turn, is_last_try, shown))
    cause = next(_causes(turn, known), None)
    return joined(cause, reason) if cause else reason


def joined(first: Phrase, second: Phrase) -> Phrase:
    return Phrase("{first} {second}", first=first, second=second)


def _praise(turn: ReviewedTurn, is_later: bool, is_last_try: bool, shown: Spell) -> Iterator[Phrase]:
    (split,) = turn.boards
    words, could_win = split.candidates, turn.guess in split.candidates
    if could_win and len(words) == 1:
        yield Phrase("Only one word was left, and this was it.")
    if could_win and len(words) == 2:
        yield Phrase("A coin toss between {one} and {other}.", one=shown(words[0]), other=shown(words[1]))
    if is_solved(split.clue):
        yield Phrase("It was the right one of {n:,} words.", n=len(words))
    if is_last_try:
        yield Phrase("It was one of {n:,} words that could have won.", n=len(words))
    if len(split.groups) == len(words):
        yield Phrase("It told all {n:,} words apart, so the next guess could not miss.", n=len(words))
    if is_later and not could_win and len(words) <= _FEW:
        yield Phrase("It could not win, but it tested the letters that mattered.")
    yield from _on_a_good_guess(turn)


def _causes(turn: ReviewedTurn, known: Sequence[Turn]) -> Iterator[Phrase]:
    """Yield what to say of a poor guess itself, before it is compared."""
    words = turn.boards[0].candidates
    if is_solved(turn.clue) and turn.best not in words:
        yield Phrase("It won, but it was a gamble: one chance in {n:,}.", n=len(words))
    if is_solved(turn.clue):
        yield Phrase("It won, with one chance in {n:,}.", n=len(words))
    if turn.guess not in words and turn.best in words and known and faults.fits(turn.guess, known):
        yield Phrase("It fitted the clues, but is not one of our answers.")
    if turn.guess not in words and (overlooked := faults.oversight(turn, known)):
        yield overlooked


def _reasons(turn: ReviewedTurn, is_last_try: bool, shown: Spell) -> Iterator[Phrase]:
    """Yield how the solver's word is better."""
    (split,), best = turn.boards, shown(turn.best)
    words = split.candidates
    if len(words) == 1:
        yield Phrase("Only {word} was left.", word=best)
    if is_last_try:
        yield Phrase("On the last try only a word that could win will do, such as {word}.", word=best)
    if turn.risky:
        yield Phrase("It could have lost the game, where {word} makes sure of a win.", word=best)
    if turn.chance is not None and turn.best_chance is not None and turn.chance < turn.best_chance:
        yield Phrase(
            "It can win with {n:,} of the {words:,} words, and {word} with {best:,}.",
            n=round(turn.chance * len(words)),
            words=len(words),
            word=best,
            best=round(turn.best_chance * len(words)),
        )
    if len(split.groups) == 1 and len(words) > 2:
        yield Phrase("It could reveal nothing: all {n:,} words give it the same clue.", n=len(words))
    if len(words) == 2:
        yield Phrase(
            "Only {one} and {other} were left, and either could win.", one=shown(words[0]), other=shown(words[1])
        )
    worst, best_worst = max(split.groups.values()), max(split.best_groups.values())
    if worst > best_worst == 1:
        yield Phrase(
            "It could leave {n:,} of the {words:,} words, where {word} tells them all apart.",
            n=worst,
            words=len(words),
            word=best,
        )
    if worst > best_worst and len(words) <= _FEW:
        yield Phrase(
            "It could leave {n:,} of the {words:,} words, and {word} {best:,} at most.",
            n=worst,
            words=len(words),
            word=best,
            best=best_worst,
        )
    yield from _on_the_words_left(turn, shown)
    if turn.guess not in words and turn.best in words:
        yield Phrase("It narrowed the words well, but {word} could also have won.", word=best)
    yield Phrase("{word} leaves words that are easier to tell apart.", word=best)


def _on_the_words_left(turn: ReviewedTurn, shown: Spell) -> Iterator[Phrase]:
    usual, best = (round(left, 1 if left < 10 else None) for left in (turn.expected_left, turn.best_left))
    if usual > best:
        yield Phrase(
            "It leaves about {n:,} words on average, and {word} about {best:,}.",
            n=usual,
            word=shown(turn.best),
            best=best,
        )


def _on_several_boards(turn: ReviewedTurn, shown: Spell) -> Iterator[Phrase]:
    poorly = next(_on_a_poor_guess(turn, shown)) if turn.skill < GOOD else None
    for split in (split for split in turn.boards if is_solved(split.clue)):
        n, board = len(split.candidates), split.board
        solved = Phrase("It solved board {board}, where {n:,} words were left.", board=board, n=n)
        if n == 1:
            solved = Phrase("Board {board} was down to this word, so the others got a clue for free.", board=board)
        yield joined(solved, poorly) if poorly else solved
    yield from [poorly] if poorly else _on_a_good_guess(turn)


def _on_a_poor_guess(turn: ReviewedTurn, shown: Spell) -> Iterator[Phrase]:
    for split in (split for split in turn.boards if list(split.candidates) == [turn.best]):
        word = shown(turn.best)
        yield Phrase("Board {board} was down to {word}, which would have cost no try.", board=split.board, word=word)
    if turn.best in turn.candidates and turn.guess not in turn.candidates:
        yield Phrase("It could solve no board, and {word} could.", word=shown(turn.best))
    yield from _on_the_words_left(turn, shown)
    yield Phrase("{word} was likelier to save a guess.", word=shown(turn.best))


def _on_a_good_guess(turn: ReviewedTurn) -> Iterator[Phrase]:
    usual = round(turn.expected_left)
    if turn.luck >= _LUCKY and turn.after < usual:
        yield Phrase(
            "A good guess and a lucky clue: it left {n:,} where about {usual:,} is usual.", n=turn.after, usual=usual
        )
    if turn.luck <= _UNLUCKY and turn.after > usual:
        yield Phrase(
            "A good guess but a poor clue: it left {n:,} where about {usual:,} is usual.", n=turn.after, usual=usual
        )
    if turn.skill == BEST:
        yield Phrase("As good as it gets: it cut {before:,} words to {after:,}.", before=turn.before, after=turn.after)
    yield Phrase("Close to the best: it cut {before:,} words to {after:,}.", before=turn.before, after=turn.after)
