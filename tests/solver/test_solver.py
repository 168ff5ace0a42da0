import random
import weakref
from collections import Counter
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from solver_support import brute_force, check_strategy, is_legal, word_lists
from support import cases, english

from wordle_desk import coach
from wordle_desk.core import hard_mode
from wordle_desk.core.clues import score
from wordle_desk.core.text import Refusal
from wordle_desk.core.variants.absurdle import dodge
from wordle_desk.solver import strategy
from wordle_desk.solver.dodging import shortest_win
from wordle_desk.solver.exact import IMPOSSIBLE, Budget, Proof
from wordle_desk.solver.judge import Judge
from wordle_desk.solver.matrix import WordArray, clue_of
from wordle_desk.solver.parts import PartCounter
from wordle_desk.solver.ranking import Solver
from wordle_desk.solver.review import Reviewer
from wordle_desk.words import folders, wordlists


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


def small_lists(seed):
    """Return answers so alike that they need real strategy, and the guesses."""
    luck = random.Random(seed)
    alike = [word for word in english().answers if word.endswith(("ight", "atch", "ound")[seed % 3 :][:2])]
    answers = luck.sample(alike, min(len(alike), 8 + seed))
    return answers, list(dict.fromkeys(answers + luck.sample(english().answers, 8)))


@cache
def fewest_guesses(seed, mode):
    return brute_force(*small_lists(seed), mode)


@pytest.mark.parametrize("width", [None, 100], ids=["exact", "narrow"])
@pytest.mark.parametrize("mode", hard_mode.MODES)
@pytest.mark.parametrize("seed", range(cases(2, 6)))
def test_the_search_equals_brute_force_on_small_lists(seed, mode, width):
    answers, guesses = small_lists(seed)
    array, best = WordArray(guesses), fewest_guesses(seed, mode)
    planner = strategy.Planner(array, np.arange(len(answers)), array.all, mode, width)
    if best == float("inf"):
        with pytest.raises(Refusal, match="within 6"):
            planner.best(None)
    else:
        paths, proven = planner.best(None)
        check_strategy(paths, mode)
        assert (strategy.total(paths), proven) == (best, width is None)


@settings(max_examples=cases(40, 150))
@given(word_lists("abc", st.just(4), 3, 14), st.integers(3, 12), st.sampled_from(hard_mode.MODES), st.integers(1, 4))
def test_the_proof_equals_brute_force_with_few_tries(words, count, mode, tries):
    array, answers = WordArray(words), words[:count]
    proof = Proof(array, np.arange(len(answers)), array.all, mode, Budget(10**9))
    assert proof.total(tries) == min(brute_force(answers, words, mode, tries), IMPOSSIBLE)


@pytest.mark.parametrize(("length", "rows"), [(5, 8), (5, 40), (5, 65), (5, 700), (8, 40), (8, 300)])
def test_parts_are_counted_rightly_by_every_method(length, rows):
    words = english().answers if length == 5 else wordlists.answers(folders.built_in("en"), length)
    array = WordArray(words)
    clues = array.clues(array.all[:rows], array.all)
    for some in (list(range(rows)), list(range(0, rows, 3))):
        for columns in (None, array.all[::50]):
            expected = [len(set(column)) for column in clues[some].T[slice(None) if columns is None else columns]]
            assert PartCounter(clues).count(some, columns).tolist() == expected


def test_past_its_budget_the_narrow_search_answers_without_a_proof(monkeypatch):
    solver, words = coach.solver_for(folders.built_in("de"), 5)
    planner = strategy.Planner(solver.words, solver.answers, solver.words.all)
    exact = planner.best("raten")
    monkeypatch.setattr(strategy, "WORK", 1000)
    narrow = planner.best("raten")
    check_strategy(narrow.paths, "normal")
    assert (exact.proven, narrow.proven, tuple(narrow.paths)) == (True, False, words.answers)
    assert strategy.total(exact.paths) <= strategy.total(narrow.paths)


def test_mini_nerdles_optimum_is_proven_and_meets_an_independent_bound():
    solver, words = coach.solver_for(folders.built_in("math"), 6)
    paths, proven = strategy.Planner(solver.words, solver.answers, solver.words.all).best(None)
    check_strategy(paths, "normal")

    def groups(guess, answers):
        return Counter(score(guess, answer) for answer in answers)

    def least_after(opener, clue):
        """k words take 2k - 1 guesses if one of them tells the rest apart, and else at least 2k."""
        group = [answer for answer in words.answers if score(opener, answer) == clue]
        return 2 * len(group) - any(len(groups(guess, group)) == len(group) for guess in group)

    hopeful = [opener for opener in words.answers if 3 * 206 - len(groups(opener, words.answers)) - 1 < 544]
    bounds = [205 + sum(least_after(one, clue) for clue in groups(one, words.answers)) for one in hopeful]
    assert (strategy.total(paths), proven, min(bounds)) == (544, True, 544)


@pytest.mark.parametrize("mode", hard_mode.MODES)
@pytest.mark.sampled(3)
def test_the_review_values_each_guess_as_brute_force_does(mode):
    answers, guesses = small_lists(0)
    solver, familiar = Solver(answers, guesses, {}, guesses[-3:]), [*answers, *guesses[-3:]]
    totals = {guess: brute_force(answers, guesses, mode, 9, guess) for guess in guesses}
    best = min(totals[guess] for guess in familiar)
    for guess, total in totals.items():
        turn = reviewed(solver, guess, answers[0], mode)
        assert (turn.exact, turn.best in familiar, totals[turn.best]) == (True, True, best)
        assert (turn.to_go, turn.best_to_go) == pytest.approx((total / len(answers), best / len(answers)))
        assert (turn.skill == 99) == (total <= best)


def shortest_against_the_dodger(candidates, guesses, turns=(), mode="normal"):
    """Breadth first, through the game's own host."""
    frontier = [tuple(turns)]
    for length in range(1, 9):
        following = {}
        for known in frontier:
            for guess in (one for one in guesses if is_legal(one, known, mode)):
                answer = dodge(guess, known, candidates)
                if answer == guess:
                    return length
                after = (*known, (guess, score(guess, answer)))
                left = tuple(one for one in candidates if all(score(g, one) == clue for g, clue in after))
                following[left, tuple(one for one in guesses if is_legal(one, after, mode))] = after
        frontier = following.values()
    return None


@pytest.mark.parametrize("mode", hard_mode.MODES)
@pytest.mark.parametrize("seed", range(cases(2, 4)))
def test_the_win_against_a_dodging_host_is_the_shortest(seed, mode):
    luck = random.Random(seed)
    answers = luck.sample(english().answers, (4, 12, 22, 32)[seed % 4])
    guesses = list(dict.fromkeys(answers + luck.sample(english().guesses, 10)))
    solver = Solver(answers, guesses, {}, ())
    win, is_shortest = shortest_win(solver, solver.listed_only(solver.start()), mode)
    turns = []
    for guess in win:
        assert is_legal(guess, turns, mode)
        turns.append((guess, score(guess, dodge(guess, turns, answers))))
    assert (turns[-1][1], is_shortest) == ("GGGGG", True)
    assert len(win) == shortest_against_the_dodger(answers, guesses, mode=mode)


@pytest.mark.parametrize(
    ("length", "opener", "mode"), [(5, "salet", "normal"), (5, "plant", "hard"), (11, "information", "normal")]
)
@pytest.mark.sampled(3)
def test_a_strategy_for_our_own_lists(length, opener, mode):
    solver, words = coach.solver_for(folders.built_in("en"), length)
    paths = strategy.Planner(solver.words, solver.answers, solver.words.all, mode, 10).best(opener).paths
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
    words = english().answers[:: cases(70, 40)]
    solver = Solver(words, words, {})
    best = reviewed(solver, words[0], words[0]).best

    def first_turns(guess):
        return [reviewed(solver, guess, one) for one in words]

    good, poor = first_turns(best), first_turns("fuzzy")
    assert {turn.skill for turn in good} == {99}
    assert len({turn.skill for turn in poor}) == 1
    assert poor[0].skill < 70
    for turns in (good, poor):
        assert sum(turn.luck for turn in turns) / len(turns) == pytest.approx(49.5, abs=0.6)


def test_a_proof_is_freed_as_soon_as_it_is_dropped():
    """A strategy makes one for each clue, so those that waited for the collector would triple its memory."""
    array = WordArray(["bat", "cat", "hat", "hob", "mat"])
    proof = Proof(array, array.all, array.all, "normal", Budget(10**6))
    assert sorted(proof.paths(6)) == array.words
    dropped = weakref.ref(proof)
    del proof
    assert dropped() is None


def reviewed(solver, guess, answer, mode="normal"):
    *_, graded = Reviewer(Judge(solver, mode), solver.start(), [answer]).reviews([guess])
    return graded.turns[0]
