"""One plain sentence on a turn, made from its facts. The first rule that has something to say wins."""

from collections.abc import Callable, Iterator, Sequence

from ...core.clues import ABSENT, ELSEWHERE, Turn, is_solved, placed, revealed
from ...core.language import upper
from ...core.text import Phrase
from ...solver.review import BEST, ReviewedTurn

_GOOD = 90  # skill
_LUCKY, _UNLUCKY = 85, 10

Spell = Callable[[str], str]


def comment(turn: ReviewedTurn, earlier: Sequence[ReviewedTurn], is_last_try: bool, spell: Spell) -> Phrase:
    def shown(word: str) -> str:
        return upper(spell(word))

    rules = _on_several_boards if len(turn.boards) > 1 else _on_one_board
    return next(rules(turn, earlier, is_last_try, shown))


def _on_one_board(
    turn: ReviewedTurn, earlier: Sequence[ReviewedTurn], is_last_try: bool, shown: Spell
) -> Iterator[Phrase]:
    (split,) = turn.boards
    words, could_win = split.candidates, turn.guess in split.candidates
    if could_win and len(words) == 1:
        yield Phrase("Only one word was left, and you found it.")
    if could_win and len(words) == 2:
        yield Phrase("A coin toss between {one} and {other}.", one=shown(words[0]), other=shown(words[1]))
    if is_solved(split.clue):
        yield Phrase("You picked the right one of {n:,} words.", n=len(words))
    if any(turn.guess == one.guess for one in earlier):
        yield Phrase("You had already played this word.")
    if not could_win and turn.skill < _GOOD:
        known = [(one.guess, other.clue) for one in earlier for other in one.boards if other.board == split.board]
        yield from _oversights(turn.guess, known)
    if is_last_try and not could_win:
        yield Phrase("On the last try only a word that could win will do, such as {word}.", word=shown(turn.best))
    if is_last_try:
        yield Phrase("It was one of {n:,} words that could have won.", n=len(words))
    if len(words) == 1:
        yield Phrase("Only {word} was left.", word=shown(words[0]))
    if len(words) == 2:
        yield Phrase(
            "It could not win, though only {one} and {other} were left.", one=shown(words[0]), other=shown(words[1])
        )
    if len(split.groups) == 1:
        yield Phrase("It could tell you nothing: all {n:,} words give it the same clue.", n=len(words))
    if len(split.groups) == len(words):
        yield Phrase("It told all {n:,} words apart, so the next guess could not miss.", n=len(words))
    if earlier and not could_win and turn.skill >= _GOOD and len(words) <= 30:
        yield Phrase("It could not win, but it tested the letters that mattered.")
    if not could_win and turn.best in words and turn.expected_left <= turn.best_left and turn.skill < BEST:
        yield Phrase("It narrowed the words well, but {word} could also have won.", word=shown(turn.best))
    yield from _on_the_odds(turn, shown)


def _oversights(guess: str, known: Sequence[Turn]) -> Iterator[Phrase]:
    found = [letter for turn in known for letter in revealed(*turn)]
    for letter in (letter for letter in found if letter not in guess):
        yield Phrase("It ignored the {letter} that you had found.", letter=upper(letter))
    for letter in (letter for at, letter in placed(known).items() if guess[at] != letter):
        yield Phrase("It moved the {letter} that was already in its place.", letter=upper(letter))
    for word, clue in known:
        for letter, mark, now in zip(word, clue, guess, strict=True):
            if mark == ELSEWHERE and now == letter:
                yield Phrase("It put the {letter} where you knew that it was not.", letter=upper(letter))
            if mark == ABSENT and letter in guess and letter not in found:
                yield Phrase("It used the {letter} that you had ruled out.", letter=upper(letter))


def _on_several_boards(
    turn: ReviewedTurn, earlier: Sequence[ReviewedTurn], is_last_try: bool, shown: Spell
) -> Iterator[Phrase]:
    for split in (split for split in turn.boards if is_solved(split.clue)):
        if len(split.candidates) == 1:
            yield Phrase("Board {board} was down to this word, so the others got a clue for free.", board=split.board)
        yield Phrase(
            "It solved board {board}, where {n:,} words were left.", board=split.board, n=len(split.candidates)
        )
    for split in (split for split in turn.boards if len(split.candidates) == 1 and turn.skill < BEST):
        word = shown(split.candidates[0])
        yield Phrase("Board {board} was down to {word}, which would have cost no try.", board=split.board, word=word)
    yield from _on_the_odds(turn, shown)


def _on_the_odds(turn: ReviewedTurn, shown: Spell) -> Iterator[Phrase]:
    usual, best_left = round(turn.expected_left), round(turn.best_left)
    if turn.skill < _GOOD and usual > best_left:
        yield Phrase(
            "It leaves about {n:,} words on average, and {word} about {best:,}.",
            n=usual,
            word=shown(turn.best),
            best=best_left,
        )
    if turn.skill < _GOOD:
        yield Phrase("{word} leaves words that are easier to tell apart.", word=shown(turn.best))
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
