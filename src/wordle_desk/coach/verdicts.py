"""A game's lesson: the turn that decided it, whether by skill or luck, and how the solver did on the same word.

A game's length is what the best play takes on average, plus what each guess wasted, less what each clue gave. The
largest of those terms decided it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..core.clues import Turn, is_solved
from ..core.language import upper
from ..core.text import Phrase
from ..solver.review import BEST, ReviewedTurn
from .faults import GOOD

_DECISIVE, _RISKED, _WASTED = 0.35, 0.6, 0.9  # guesses; a risk counts for more than a coin toss
_LUCKY, _UNLUCKY, _FAIR = 60, 40, 75
SKILL, SLIP = Phrase("Skill on turn {n} decided it"), Phrase("A slip on turn {n} decided it")
LUCK, BAD_LUCK = Phrase("Luck on turn {n} decided it"), Phrase("Bad luck on turn {n} decided it")


@dataclass(frozen=True)
class Lesson:
    cause: Phrase
    at: int  # the turn, from 0
    detail: Phrase
    weight: float = 0  # in guesses


def is_a_win(last_clues: str) -> bool:
    return all(map(is_solved, last_clues.split()))


def verdict(turns: Sequence[ReviewedTurn], solvers_game: Sequence[Turn], given: int = 0) -> Phrase:
    """The first turns may have been `given`, and then the player had no hand in them."""
    lesson, is_solved_too = lesson_of(turns[given:]), is_a_win(solvers_game[-1][1])
    cause = lesson.cause.with_fields(n=given + lesson.at + 1)
    solver = Phrase("The solver took {n}.", n=len(solvers_game)) if is_solved_too else Phrase("The solver lost.")
    return Phrase("{cause}: {detail}. {solver}", cause=cause, detail=lesson.detail, solver=solver)


def lesson_of(turns: Sequence[ReviewedTurn]) -> Lesson:
    is_won = is_a_win(turns[-1].clue)
    lesson = max(_terms(turns, is_won), key=lambda term: term.weight, default=None)
    if is_won and (not lesson or (lesson.weight < _DECISIVE and all(turn.skill >= GOOD for turn in turns[1:]))):
        return _by_good_play(turns) or lesson or _lucky(turns, len(turns) - 1)
    return lesson or _unlucky(turns, min(range(len(turns)), key=lambda at: turns[at].luck))


def _terms(turns: Sequence[ReviewedTurn], is_won: bool) -> Iterator[Lesson]:
    """Yield what each turn cost or gave, where the figure beside it shows that too."""
    for at, turn in enumerate(turns):
        word, cost, is_last = upper(turn.guess), 1 - turn.skill / BEST, at + 1 == len(turns)
        weight = 2 * cost if cost >= _WASTED else cost  # there is more to learn from that than from any luck
        if turn.risky:
            weight = max(weight, _RISKED) if is_won else len(turns) + at
            yield Lesson(SLIP, at, Phrase("{word} gave up a sure win", word=word), weight)
        elif turn.skill < GOOD:
            yield Lesson(SLIP, at, Phrase("{word} scored only {n} for skill", word=word, n=turn.skill), weight)
        if is_last and not is_won:
            yield from [_unlucky(turns, at, 1 / turn.before)] if turn.guess in turn.candidates else []
            continue
        gain = turn.to_go - 1 - (0 if is_last else turns[at + 1].best_to_go)
        if is_won and gain > 0 and turn.luck >= _LUCKY:
            yield _lucky(turns, at, gain)
        elif gain < 0 and _had_bad_luck(turn):
            yield _unlucky(turns, at, -gain)


def _had_bad_luck(turn: ReviewedTurn) -> bool:
    """A poor guess has itself to blame, and so has one that got the clue that most words give."""
    return turn.luck <= _UNLUCKY and turn.skill >= _FAIR and 2 * turn.after <= turn.before


def _lucky(turns: Sequence[ReviewedTurn], at: int, weight: float = 0) -> Lesson:
    turn, word = turns[at], upper(turns[at].guess)
    if is_a_win(turn.clue):
        return Lesson(LUCK, at, Phrase("{word} was the right one of {n:,}", word=word, n=turn.before), weight)
    return Lesson(LUCK, at, Phrase("{word} left only {n:,} {n:word|words}", word=word, n=turn.after), weight)


def _unlucky(turns: Sequence[ReviewedTurn], at: int, weight: float = 0) -> Lesson:
    turn, word = turns[at], upper(turns[at].guess)
    if turn.guess in turn.candidates and (turn.after == 1 or at + 1 == len(turns)):
        return Lesson(BAD_LUCK, at, Phrase("{word} was the wrong one of {n:,}", word=word, n=turn.before), weight)
    return Lesson(BAD_LUCK, at, Phrase("{word} still left {n:,} {n:word|words}", word=word, n=turn.after), weight)


def _by_good_play(turns: Sequence[ReviewedTurn]) -> Lesson | None:
    """The opener is a habit, so the credit goes to the best later guess, if one had work to do."""
    good = [at for at, turn in enumerate(turns) if turn.skill >= GOOD and turn.before > max(2, turn.after)]
    if not good:
        return None
    at = max(good, key=lambda at: (at > 0, turns[at].skill, turns[at].before / turns[at].after))
    turn = turns[at]
    facts = {"word": upper(turn.guess), "before": turn.before, "after": turn.after}
    return Lesson(SKILL, at, Phrase("{word} cut {before:,} words to {after:,}", **facts))
