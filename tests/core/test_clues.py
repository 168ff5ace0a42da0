from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_desk.core.clues import is_solved, key_marks, revealed, score

pairs = st.integers(4, 11).flatmap(lambda n: st.tuples(*[st.text("abcd", min_size=n, max_size=n)] * 2))


@pytest.mark.parametrize(
    ("guess", "answer", "clue"),
    [
        ("added", "dread", "YY-YG"),
        ("balsa", "float", "-YY--"),
        ("geese", "those", "---GG"),
        ("hello", "alley", "-YGY-"),
        ("hello", "lilac", "--GY-"),
        ("speed", "erase", "Y-YY-"),
        ("pöytä", "koira", "-----"),
    ],
)
def test_examples(guess, answer, clue):
    assert score(guess, answer) == clue


@given(pairs)
def test_greens_are_exactly_the_matching_places(pair):
    clue = score(*pair)
    assert [mark == "G" for mark in clue] == [a == b for a, b in zip(*pair, strict=True)]
    assert is_solved(clue) == (pair[0] == pair[1])


@given(pairs)
def test_each_shared_copy_is_revealed_once(pair):
    assert Counter(revealed(pair[0], score(*pair))) == Counter(pair[0]) & Counter(pair[1])


@given(pairs)
def test_yellows_come_before_greys_of_the_same_letter(pair):
    for letter in set(pair[0]):
        marks = "".join(mark for one, mark in zip(pair[0], score(*pair), strict=True) if one == letter and mark != "G")
        assert "-Y" not in marks


def test_a_key_keeps_its_best_mark():
    marks = key_marks([("geese", "---GG"), ("ethos", "YYYYY")])
    assert (marks["e"], marks["s"], marks["t"], marks["g"]) == ("G", "G", "Y", "-")
