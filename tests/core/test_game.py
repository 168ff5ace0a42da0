from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import MISSES, NOON, english, made_game

from wordle_desk.core import hard_mode
from wordle_desk.core.clues import score
from wordle_desk.core.text import Refusal
from wordle_desk.core.variants import VARIANTS

WORDS = english()


def reason(game, guess):
    with pytest.raises(Refusal) as refused:
        game.play(guess, WORDS, NOON)
    return str(refused.value)


@pytest.mark.parametrize(
    ("answer", "first", "mode", "guess", "expected"),
    [
        ("cynic", "cecum", "hard", "candy", "Guess must contain C 2 times"),
        ("catch", "cacti", "hard", "caput", "Guess must contain C 2 times"),
        ("drill", "crawl", "hard", "abc", "Not enough letters"),
        ("drill", "crawl", "hard", "abcdef", "Too many letters"),
        ("drill", "crawl", "hard", "zzzzz", "Not in word list"),
        ("drill", "brawl", "hard", "moist", "2nd letter must be R"),
        ("drill", "large", "hard", "rough", "Guess must contain L"),
        ("drill", "crawl", "ultra", "crawl", "Guess can't contain C"),
        ("drill", "large", "ultra", "lurid", "1st letter can't be L"),
        ("those", "geese", "ultra", "tense", "Too many copies of E"),
    ],
)
def test_the_first_broken_rule_is_named(answer, first, mode, guess, expected):
    assert reason(made_game(answer, first, mode=mode), guess) == expected


def test_hard_mode_allows_greys_again_and_a_yellow_in_place():
    game = made_game("drill", "large", mode="hard")
    assert game.play("large", WORDS, NOON).guesses == ("large", "large")


@pytest.mark.parametrize(
    ("earlier", "mode", "guess", "expected"),
    [
        ("crane moody", "ultra", "chill", "2nd letter must be R"),
        ("about lymph", "ultra", "stall", "Guess can't contain A"),
        ("about lymph", "ultra", "swill", None),
        ("about lymph", "hard", "stall", None),
        ("rough lymph", "hard", "stall", "Guess must contain R"),
        ("rough lymph", "normal", "eject", None),
        ("dough spill", "hard", "about", "1st letter must be D"),
        ("dough spill", "hard", "dwell", "3rd letter must be I"),
        ("lolly", "ultra", "slyly", "Guess can't contain Y"),
    ],
)
def test_every_earlier_clue_binds(earlier, mode, guess, expected):
    game = made_game("drill", *earlier.split(), mode=mode)
    if expected:
        assert reason(game, guess) == expected
    else:
        assert game.play(guess, WORDS, NOON).guesses[-1] == guess


SHORT_WORDS = st.text("abc", min_size=4, max_size=4)


@given(st.lists(SHORT_WORDS, max_size=3), SHORT_WORDS)
def test_ultra_allows_exactly_the_candidates(earlier, answer):
    turns = [(word, score(word, answer)) for word in earlier]
    for guess in map("".join, product("abc", repeat=4)):
        try:
            hard_mode.check(guess, turns, "ultra")
            allowed = True
        except Refusal:
            allowed = False
        assert allowed == all(score(word, guess) == clue for word, clue in turns)


def test_six_misses_lose_and_there_is_no_seventh():
    game = made_game("crane", *MISSES)
    assert game.status == "lost"
    assert reason(game, "crane") == "This game is over"


def test_the_answer_is_accepted_even_if_the_list_has_lost_it():
    assert made_game("zzzzz").play(" ZZZZZ ", WORDS, NOON).status == "won"


def test_the_mode_is_fixed_by_the_first_guess():
    assert made_game("crane").in_mode("hard").mode == "hard"
    with pytest.raises(Refusal, match="before the first guess"):
        made_game("crane", "moist").in_mode("hard")


def test_a_solved_board_stops():
    game = made_game("crane moist", "crane", "slate", variant=VARIANTS["dueto"], tries=7)
    assert (game.scores, list(map(len, game.boards)), game.status) == ([1, None], [1, 2], "playing")
