"""Slow and plain answers, to compare the solver with."""

from functools import cache

from hypothesis import strategies as st

from wordle_desk.core import hard_mode
from wordle_desk.core.clues import score
from wordle_desk.core.text import Refusal


def word_lists(letters, lengths, least, most):
    word = lambda n: st.text(letters, min_size=n, max_size=n)  # noqa: E731
    return lengths.flatmap(lambda n: st.lists(word(n), min_size=least, max_size=most, unique=True))


def is_legal(guess, turns, mode):
    return _is_legal(guess, tuple(turns), mode)


@cache
def _is_legal(guess, turns, mode):
    try:
        hard_mode.check(guess, turns, mode)
    except Refusal:
        return False
    return True


def brute_force(answers, guesses, mode, tries=6, first=None):
    @cache
    def cost(candidates, allowed, tries, choices=None):
        if not tries:
            return float("inf")
        best = float("inf")
        for guess in choices or allowed:
            groups = {}
            for answer in candidates:
                if answer != guess:
                    groups.setdefault(score(guess, answer), []).append(answer)
            total = len(candidates)
            for clue, group in groups.items():
                legal = tuple(one for one in allowed if is_legal(one, [(guess, clue)], mode))
                total += cost(tuple(group), legal, tries - 1)
            best = min(best, total)
        return best

    return cost(tuple(answers), tuple(guesses), tries, first and (first,))


def check_strategy(paths, mode):
    """It must win in six, by legal guesses that depend only on the clues so far."""
    choices = {}
    for answer, path in paths.items():
        assert path[-1] == answer not in path[:-1]
        assert len(path) <= 6
        turns = []
        for guess in path:
            assert choices.setdefault(tuple(turns), guess) == guess
            assert is_legal(guess, turns, mode)
            turns.append((guess, score(guess, answer)))
