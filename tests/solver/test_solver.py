import random
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import english

from wordle_desk.core import hard_mode
from wordle_desk.core.clues import score
from wordle_desk.core.text import Refusal
from wordle_desk.play import advice
from wordle_desk.solver import strategy
from wordle_desk.solver.matrix import WordArray, clue_of
from wordle_desk.solver.ranking import Solver
from wordle_desk.solver.review import review
from wordle_desk.storage import wordlists


def word_lists(letters, lengths, least, most):
    word = lambda n: st.text(letters, min_size=n, max_size=n)  # noqa: E731
    return lengths.flatmap(lambda n: st.lists(word(n), min_size=least, max_size=most, unique=True))


def is_legal(guess, turns, mode):
    try:
        hard_mode.check(guess, turns, mode)
    except Refusal:
        return False
    return True


@given(word_lists("abcñと", st.integers(4, 11), 1, 8))
def test_the_fast_scorer_equals_the_cores(words):
    array, length = WordArray(words), len(words[0])
    fast = [[clue_of(int(code), length) for code in row] for row in array.clues(array.all, array.all)]
    assert fast == [[score(guess, answer) for guess in words] for answer in words]
    stranger = "z" + words[0][:-1]
    assert [clue_of(int(code), length) for code in array.against(stranger, array.all)] == [
        score(stranger, one) for one in words
    ]


@given(word_lists("abc", st.just(5), 2, 20), st.sampled_from(hard_mode.MODES))
def test_the_solver_allows_what_the_core_allows(words, mode):
    array, turn = WordArray(words), (words[0], score(words[0], words[1]))
    assert [words[at] for at in array.allowed(array.all, turn, mode)] == [
        one for one in words if is_legal(one, [turn], mode)
    ]


def brute_force(answers, guesses, mode):
    @cache
    def cost(candidates, allowed, tries):
        if not tries:
            return float("inf")
        best = float("inf")
        for guess in allowed:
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

    return cost(tuple(answers), tuple(guesses), 6)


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


@pytest.mark.parametrize("mode", hard_mode.MODES)
@pytest.mark.parametrize("seed", range(6))
def test_the_search_equals_brute_force_on_small_lists(seed, mode):
    luck = random.Random(seed)
    # Words this alike need real strategy.
    alike = [word for word in english().answers if word.endswith(("ight", "atch", "ound")[seed % 3 :][:2])]
    answers = luck.sample(alike, min(len(alike), 8 + seed))
    guesses = list(dict.fromkeys(answers + luck.sample(english().answers, 8)))
    array, best = WordArray(guesses), brute_force(answers, guesses, mode)
    arguments = array, np.arange(len(answers)), array.all, mode
    if best == float("inf"):
        with pytest.raises(Refusal, match="within 6"):
            strategy.solve(*arguments, width=100)
    else:
        paths = strategy.solve(*arguments, width=100)
        check_strategy(paths, mode)
        assert strategy.total(paths) == best


@pytest.mark.parametrize(
    ("length", "opener", "mode"), [(5, "salet", "normal"), (5, "plant", "hard"), (11, "information", "normal")]
)
def test_a_strategy_for_our_own_lists(length, opener, mode):
    solver, words = advice.solver_for(wordlists.language("en"), length)
    paths = strategy.solve(solver.words, solver.answers, solver.words.all, mode, opener, width=10)
    check_strategy(paths, mode)
    assert tuple(paths) == words.answers
    assert strategy.total(paths) / len(paths) < 3.6


@settings(max_examples=30)
@given(word_lists("abcde", st.just(4), 3, 30))
def test_bits_and_expected_left_are_what_they_say(words):
    solver = Solver(words, words, {})
    for one in solver.suggest(solver.start()):
        sizes = np.unique([score(one.word, answer) for answer in words], return_counts=True)[1]
        assert one.expected_left == pytest.approx((sizes**2).sum() / len(words))
        assert one.bits == pytest.approx(-(sizes / len(words) * np.log2(sizes / len(words))).sum())


def test_skill_ignores_the_answer_and_luck_averages_fifty():
    words = english().answers[::15]
    solver = Solver(words, words, {})
    best = solver.suggest(solver.start())[0].word

    def first_turns(guess):
        return [review(solver, solver.start(), [(guess, score(guess, one))], one, "normal").turns[0] for one in words]

    good, poor = first_turns(best), first_turns("fuzzy")
    assert {turn.skill for turn in good} == {99}
    assert len({turn.skill for turn in poor}) == 1
    assert poor[0].skill < 70
    for turns in (good, poor):
        assert sum(turn.luck for turn in turns) / len(turns) == pytest.approx(49.5, abs=0.6)
