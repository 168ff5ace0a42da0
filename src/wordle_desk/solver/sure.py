"""Keeping a sure win, which matters more than a low mean: a loss ends a streak."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from ..core.clues import score
from ..core.hard_mode import NORMAL
from .exact import Budget, OutOfWork, Proof
from .matrix import Array
from .narrow import count_parts
from .ranking import TRIES, Position, Solver, Suggestion

WORK = 100_000
_MOST_CANDIDATES = 60  # more than that are split soon enough, or are no sure win that a short search would find


def choices(solver: Solver, position: Position, rare_too: bool) -> list[Array]:
    """Return the familiar guesses, and then perhaps those that are advised only if no familiar one is sure to win."""
    candidates, guesses = position
    familiar = np.concatenate([solver.advisable(candidates), guesses[solver.is_familiar[guesses]]])
    return [familiar, np.concatenate([familiar, solver.polite(candidates), solver.polite(guesses)])][: 1 + rare_too]


def best_of_two_tries(solver: Solver, position: Position, favourite: str, rare_too: bool = True) -> tuple[str, int]:
    """Return the guess after which most candidates can be won, one for each clue, and how many those are."""
    candidates, words, found = position.candidates, solver.words, []
    for guesses in choices(solver, position, rare_too and len(candidates) <= 3**words.length):
        guesses = np.append(words.index[favourite], guesses)
        wins = count_parts(words.clues(candidates, guesses)).astype(int)
        best = int((2 * wins + np.isin(guesses, candidates)).argmax())
        found.append((words.words[guesses[best]], int(wins[best])))
        if wins[best] == len(candidates):
            return found[-1]
    return found[0]


def best_sure_guess(
    solver: Solver, position: Position, mode: str, tries: int, favourite: str, budget: Budget, rare_too: bool = True
) -> str | None:
    """Return the best guess that is sure to win, if there is one."""
    if tries == 2:
        word, wins = best_of_two_tries(solver, position, favourite, rare_too)
        return word if wins == len(position.candidates) else None
    proof = Proof(solver.words, *position, mode, budget)
    found = (proof.best_within(one, favourite, tries) for one in choices(solver, position, rare_too))
    return next(filter(None, found), None)


def kept(
    solver: Solver, position: Position, mode: str, tries: int | None, ranked: Sequence[Suggestion]
) -> list[Suggestion]:
    """Return ranked guesses behind one that is sure to win: with any candidate, or else with any likely one."""
    pools: list[Callable[[Position], Position]] = [lambda whole: whole, solver.likely_only, solver.listed_only]
    for pool in (narrowed(position) for narrowed in pools if tries and tries > 1 and ranked):
        if tries and len(pool.candidates) <= _MOST_CANDIDATES and (word := _sure(solver, pool, mode, tries, ranked)):
            others = [one for one in ranked if one.word != word]
            return [solver.evaluate_word(word, position.candidates), *others][: len(ranked)]
    return list(ranked)


def _sure(solver: Solver, position: Position, mode: str, tries: int, ranked: Sequence[Suggestion]) -> str | None:
    """The first of the ranked guesses stays if it will do, since they allow for which words are likelier."""
    words, (candidates, guesses), budget = solver.words, position, Budget(WORK)
    first = ranked[0].word

    def is_in_time(clue: str, group: Array) -> bool:
        if len(group) < tries:
            return True
        legal = words.allowed(guesses, (first, clue), mode)
        return tries > 2 and Proof(words, group, legal, mode, budget).is_possible(tries - 1)

    with suppress(OutOfWork):
        if all(is_in_time(*one) for one in words.groups(first, candidates).items()):
            return first
        position = position._replace(guesses=np.union1d(guesses, words.index[first]))
        return best_sure_guess(solver, position, mode, tries, first, budget)
    return None


def advise(solver: Solver, position: Position, count: int, tries_left: int | None, mode: str) -> list[Suggestion]:
    """Return the best guesses, led by one that is sure to win, if a short search finds one."""
    return kept(solver, position, mode, tries_left, solver.suggest_within(position, count, tries_left))


def play_out(
    solver: Solver,
    answers: Sequence[str],
    mode: str = NORMAL,
    opener: str | None = None,
    progress: Callable[[int, int], None] = lambda done, steps: None,
) -> dict[str, list[str]]:
    """Return the guesses that following the first suggestion makes, for each answer."""
    paths: dict[str, list[str]] = {}

    def follow(position: Position, hidden: Sequence[str], path: list[str]) -> None:
        guess = opener if opener and not path else advise(solver, position, 1, TRIES - len(path), mode)[0].word
        groups: dict[str, list[str]] = {}
        for answer in hidden:
            if answer == guess:
                paths[answer] = [*path, guess]
            else:
                groups.setdefault(score(guess, answer), []).append(answer)
        for clue, group in groups.items():
            follow(solver.after(position, [(guess, clue)], mode), group, [*path, guess])
            if not path:
                progress(len(paths), len(answers))

    follow(solver.start(), answers, [])
    return {answer: paths[answer] for answer in answers}
