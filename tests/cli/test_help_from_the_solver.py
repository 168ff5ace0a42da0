from pathlib import Path

import pytest
from support import MISSES, answers, ask, english, refusal, run, win

from wordle_desk.core import hard_mode
from wordle_desk.core.clues import score
from wordle_desk.core.pattern import check_turns, vowels


@pytest.mark.parametrize(
    ("arguments", "has", "lacks"),
    [
        (["...s.", "aroe"], "fussy", "those"),
        ([".[^r]..[^e]", "aos"], "refit", "three"),
        ([".[^ri].er", "aosbk"], "inner", "river"),
        (["ab..."], "about", "cabin"),
        (["i[^ri][^i]er", "aosbkfl"], "inner", "infer"),
        (["..e.t", "e"], "chest", "event"),  # no further copies
        (["[^e]....", "e"], "crane", "geese"),
    ],
)
def test_find(arguments, has, lacks):
    words = ask("find", *arguments)["words"]
    assert has in words
    assert lacks not in words


def test_finds_orders_and_commonest_letters():
    found = ask("find", "ab...")
    assert list(map(vowels, found["words"])) == sorted(map(vowels, found["words"]), reverse=True)
    assert found["commonest"][:2] == ["a", "b"]
    assert ask("find", "ab...", "--sort", "alphabet")["words"] == sorted(found["words"])
    assert "about" in ask("find", "ab...", "--sort", "common")["words"][:5]
    assert ask("find", "zzzzz") == {"words": [], "commonest": []}


@pytest.mark.parametrize("pattern", ["(a+)+", "a[^b...", "[ab]....", "ab", ".*...", "[^]...."])
def test_a_bad_pattern_is_refused(pattern):
    assert refusal("find", pattern)["code"] == "bad_pattern"


def test_every_way_to_write_a_clue():
    found = ask("hint", "crane=-Y--G")
    for clue in (".y..g", "bYxBg", "⬛🟨⬜\ufe0f⬛🟩", "⬛🟦⬛⬛🟧"):
        assert ask("hint", f"CRANE={clue}") == found
    assert set(found["candidates"]) == {word for word in english().guesses if score("crane", word) == "-Y--G"}
    assert found["candidates"][0] in english().answers
    assert set(found["suggestions"][0]) == {"word", "bits", "expected_left"}


def test_an_answer_that_is_only_a_guess_of_ours_is_still_found():
    turns = [f"{guess}={score(guess, 'soare')}" for guess in ("snare", "moist")]
    assert ask("hint", *turns)["suggestions"][0]["word"] == "soare"


@pytest.mark.parametrize(
    ("turns", "code", "reason"),
    [
        (["crane=G----", "moist=G----"], "contradiction", "1st letter can't be both C and M"),
        (["crane=G----", "civil=-----"], "contradiction", "1st letter both is and isn't C"),
        (["crane=Y----", "stock=-----"], "contradiction", "1 of C"),
        (["crane=GGGGY"], "contradiction", "no place is left for E"),
        (["speed=---Y-"], "contradiction", "yellow E can't come after"),
        (["qajaq=GGG--"], "no_candidates", "QAJAQ=GGG--"),
        (["crane=GG"], "bad_clue", "2 marks"),
        (["crane=GGZGG"], "bad_clue", "'z'"),
        (["crane"], "bad_clue", "crane=-Y--G"),
    ],
)
def test_clues_that_cannot_be_are_refused_with_the_reason(turns, code, reason):
    error = refusal("hint", *turns)
    assert error["code"] == code
    assert reason in error["message"]


def test_true_clues_never_contradict():
    words = english().guesses[::97]
    for at, answer in enumerate(words):
        assert check_turns([(guess, score(guess, answer)) for guess in words[at % 7 :: 11]]) is None


@pytest.mark.parametrize("mode", ["hard", "ultra"])
def test_suggestions_are_legal(mode):
    turn = "cacti", score("cacti", "catch")
    words = [one["word"] for one in ask("hint", "=".join(turn), f"--{mode}")["suggestions"]]
    assert "catch" in words
    assert "caput" not in words
    for word in words:
        hard_mode.check(word, [turn], mode)


def test_hints_come_a_step_at_a_time_and_are_counted():
    ask("guess", "fuzzy")
    steps = [run("hint").out for _ in range(4)]
    assert all(step.startswith("Jarvis: ") for step in steps)
    assert [" fit" in steps[0], "Try " in steps[1], "The best guess is" in steps[2]] == [True] * 3
    assert steps[3] == steps[2]
    run("config", "jarvis", "false")
    assert run("hint").out.startswith("The best guess is")
    win()
    assert run("share", "--no-copy").out.endswith("\n💡 3\n")
    assert refusal("hint")["code"] == "game_over"


def test_review_of_the_finished_game_equals_review_of_its_words():
    assert refusal("review")["code"] == "not_finished"
    ask("guess", *MISSES)
    graded = ask("review")
    assert graded == ask("review", *MISSES, "--answer", *answers())
    first = graded["turns"][0]
    assert list(first) == ["guess", "clue", "before", "after", "expected_left", "best", "skill", "luck"]
    assert first["before"] == len(english().answers)
    assert first["after"] == sum(score("soare", word) == first["clue"] for word in english().answers)
    assert [turn["before"] for turn in graded["turns"][1:]] == [turn["after"] for turn in graded["turns"][:-1]]
    assert ask("review", first["best"], "crane")["turns"][0]["skill"] == 99


def test_skill_is_the_same_for_an_answer_from_outside_our_list():
    assert len({ask("review", "fuzzy", answer)["turns"][0]["skill"] for answer in ("crane", "soare", "qqqqq")}) == 1


@pytest.mark.parametrize("game", ["sutom", "termo", "nerdle", "mini-nerdle", "absurdle"])
def test_following_hints_wins_each_standard_game(clock, game):
    state = ask("guess", "--game", game)
    while state["status"] == "playing":
        state = ask("guess", ask("hint", "--game", game)["suggestions"][0]["word"], "--game", game)
    assert state["status"] == "won"
    assert [turn["clue"] for turn in ask("review", "--game", game)["turns"]] == state["boards"][0]["clues"]


def test_solve_finds_an_opener_for_an_own_list():
    Path("words.txt").write_text("\n".join(english().answers[::40]))
    ask("lang", "add", "few", "words.txt")
    best = ask("solve", "--lang", "few")
    assert (
        best["total"]
        == sum(map(len, best["paths"].values()))
        < ask("solve", "--lang", "few", "--opener", "aback")["total"]
    )
    assert best["mean"] == round(best["total"] / len(best["paths"]), 4)


def test_solve_against_plays_as_hint_would():
    Path("words.txt").write_text("whiff\nmummy\nqqqqq\n")
    found = ask("solve", "--against", "words.txt")
    assert found["unknown"] == ["qqqqq"]
    for answer, path in found["paths"].items():
        turns = [f"{guess}={score(guess, answer)}" for guess in path]
        assert path == [ask("hint", "--opening", *turns[:at])["suggestions"][0]["word"] for at in range(len(path))]
        assert path[-1] == answer
