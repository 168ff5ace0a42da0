from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import MISSES, NOON, english, made_game, on_day

from wordle_desk.core import hard_mode
from wordle_desk.core.clues import score
from wordle_desk.core.text import Refusal
from wordle_desk.core.variants import VARIANTS
from wordle_desk.words import folders, wordlists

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
        ("abide", "speed", "ultra", "dived", "4th letter can't be E"),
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


SUTOM, DUETO = VARIANTS["sutom"], VARIANTS["dueto"]


@pytest.mark.parametrize(
    ("move", "code", "text"),
    [
        (lambda: made_game("crane").play("cat", WORDS, NOON), "too_short", "Not enough"),
        (lambda: made_game("crane").play("cranes", WORDS, NOON), "too_long", "Too many"),
        (lambda: made_game("crane", variant=SUTOM).play("moist", WORDS, NOON), "first_letter", "begin with C"),
        (lambda: made_game("crane", "crisp", mode="hard").play("moist", WORDS, NOON), "hard_mode", "1st letter"),
        (lambda: made_game("crane", "crane").given_up(on_day(300)), "game_over", "is over"),
        (lambda: made_game("crane", "moist").given_up(on_day(208)), "not_applicable", "can't be given up"),
        (lambda: made_game("crane").given_up(NOON), "not_applicable", "can't be given up"),
        (lambda: made_game("crane").require_over(), "not_finished", "Finish"),
        (lambda: made_game("crane", "moist").in_mode("hard"), "mode_locked", "before the first"),
        (lambda: made_game("crane moist", variant=DUETO).in_mode("hard"), "not_applicable", "one board"),
        (lambda: made_game("crane").in_mode("easy"), "bad_mode", "no mode 'easy'. Try: normal, hard, ultra"),
    ],
)
def test_each_refusal_has_its_code(move, code, text):
    with pytest.raises(Refusal, match=text) as refused:
        move()
    assert refused.value.code == code


def test_a_game_is_begun_by_its_first_move_and_moved_by_each():
    game = made_game("crane").play("moist", WORDS, on_day(207)).play("slate", WORDS, on_day(208))
    assert (game.begun, game.moved) == (on_day(207), on_day(208))
    ended, unplayed = game.given_up(on_day(209)), made_game("crane").given_up(on_day(209))
    assert (ended.status, ended.begun, ended.moved, unplayed.begun) == ("lost", on_day(207), on_day(209), on_day(209))


def test_only_a_given_first_letter_prompts():
    turns = [("chase", "G-G-G")]
    assert made_game("crane").puzzle.prompts(turns) == {}
    assert made_game("crane", variant=SUTOM).puzzle.prompts([]) == {0: "c"}


def test_ultra_in_kotoba_goes_by_its_own_marks():
    words = wordlists.words(folders.built_in("ja"), 4)
    game = made_game("ともだち", "どうぶつ", variant=VARIANTS["kotoba"], mode="ultra")
    assert game.play("ともだち", words, NOON).status == "won"
    with pytest.raises(Refusal, match="doesn't fit the clue for どうぶつ"):
        game.play("えいえん", words, NOON)


@pytest.mark.parametrize(
    ("change", "sound"),
    [
        *(({"tries": tries}, tries in (None, 1, 999)) for tries in (None, 0, 1, 999, 1000)),
        *(({"number": number}, number in (0, 2_000_000)) for number in (None, -1, 0, 2_000_000, 2_000_001)),
        *(({"answers": answers}, False) for answers in [("cat",), ("cr ne",), ("cr\tne",), ("crane", "moist")]),
        ({"variant": DUETO, "answers": ("crane", "crane")}, False),
        ({"variant": DUETO, "answers": ("crane", "cranes")}, False),
        ({"lang": "../en"}, False),
        ({"kind": "practice"}, False),
        ({"kind": "practice", "number": None}, True),
        ({"kind": "weekly", "number": None}, False),
    ],
)
def test_which_puzzles_could_have_been_made_here(change, sound):
    assert made_game("crane").puzzle._replace(**change).is_sound() == sound
