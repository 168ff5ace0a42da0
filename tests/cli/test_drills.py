"""Drills, and advice that is fair. Today is puzzle 207."""

import json
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from support import ask, exported, made_game, on_day, refusal, run

import wordle_desk as wd
from wordle_desk.coach import form, lessons
from wordle_desk.core.clues import score

TRAPPED = ("crane", "signs", "hound", "mound", "found", "pound")  # and the answer was WOUND
LEFT = {"bound", "found", "mound", "pound", "wound"}  # before MOUND


def played(*games):
    wd.Desk().history.merge(games, lambda saved, game: game)


def drill(*arguments):
    return ask("guess", "--drill", *arguments)


def finish():
    return drill("--give-up")


@pytest.fixture
def trapped():
    played(made_game("wound", *TRAPPED, number=200))


def test_a_turn_is_given_again_and_judged_as_its_review_is(trapped):
    state = drill("--number", 200, "--turn", 4)
    assert (state["category"], state["given"], state["guesses"]) == ("drill", 3, list(TRAPPED[:3]))
    assert (state["boards"], state["drill"]["skill"]) == (
        [{"clues": ["---G-", "---G-", "-GGGG"], "answer": None}],
        None,
    )
    assert "5 words still fit, and you have 3 tries." in state["drill"]["messages"][0]
    judged = drill("mound")["drill"]
    assert (judged["skill"], judged["passed"]) == (ask("review", "--number", 200)["turns"][3]["skill"], False)
    assert judged["messages"][0] == f"Not passed: MOUND scores {judged['skill']} for skill."
    assert "BLIMP" in judged["messages"][1]


def test_the_answer_is_any_that_fits_even_todays_and_the_verdict_is_the_same_whichever():
    desk = wd.Desk.in_memory()
    today = desk.open().puzzle.answers[0]
    desk.history.merge(
        [made_game(today, "fuzzy", "mamma", "jiffy", "vivid", "civic", today, number=200)], lambda _, game: game
    )
    desk.history.merge([made_game("wound", *TRAPPED, number=201)], lambda _, game: game)
    answers, verdicts = Counter(), set()
    for _ in range(60):
        game = desk.open(wd.Choice(drill=True, number=201, turn=4))
        game.guess("blimp")
        verdicts.add((*game.as_json()["drill"]["messages"][:2], game.as_json()["drill"]["passed"]))
        game.give_up()
        answers[game.as_json()["boards"][0]["answer"]] += 1
    said = ("Passed: BLIMP scores 99 for skill.", "As good as the best: at worst it leaves 2 of the 5 words.")
    assert (set(answers), verdicts) == (LEFT, {(*said, True)})
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr("random.choice", lambda words: today if today in words else None)
        assert desk.open(wd.Choice(drill=True, number=200, turn=3)).puzzle.answers == (today,)


def test_the_next_is_a_costly_turn_and_never_from_an_unfinished_game(trapped):
    played(made_game("watch", "crane", "match", "patch", "batch", number=201))
    seen = []
    for _ in range(3):
        seen.append(drill()["guesses"])
        assert drill()["guesses"] == seen[-1]  # which stays open
        finish()
    assert sorted(map(len, seen)) == [1, 2, 3]
    assert all(guesses == list(TRAPPED[: len(guesses)]) for guesses in seen)
    assert "a trap · 4 of 5" in run("guess", "--drill").out
    finish()
    out = run("guess", "--drill", "--give-up").out
    assert ("You passed 0 of 5." in out, "mean skill" in out, "The solver would play" in out) == (True, False, True)
    assert refusal("guess", "--drill", "--number", 201, "--turn", 2)["code"] == "not_finished"


def test_one_that_was_failed_comes_back_on_a_later_day_and_one_that_was_passed_rests(trapped, clock):
    drill("--number", 200, "--turn", 4, "hound", "--give-up")
    drill("--number", 200, "--turn", 4, "blimp", "--give-up")  # which it was just told
    drill("--number", 200, "--turn", 2, "gusto", "--give-up")
    assert drill()["given"] == 2  # neither of those, today
    finish()
    clock.move_to(on_day(208))
    again = drill()
    assert (again["guesses"], again["drill"]["place"]) == (list(TRAPPED[:3]), 1)
    assert drill("blimp", "--give-up")["drill"]["passed"]
    clock.move_to(on_day(209))
    later = [(drill()["guesses"], finish())[0] for _ in range(3)]
    assert list(TRAPPED[:3]) not in later
    assert ["crane"] not in later


@pytest.mark.parametrize(
    "options",
    [[], ["--hard"], ["--ultra"], ["--game", "sutom"], ["--game", "nerdle"]]
    + [["--lang", code] for code in ("es", "fr", "pt", "de", "it", "sl")],
)
@pytest.mark.sampled(4)
def test_a_new_player_gets_a_trap_that_the_hint_solves_well(options):
    state = drill(*options)
    advice = ask("hint", "--drill", *options)
    assert (state["given"] > 0, len(advice["candidates"]) >= 3) == (True, True)
    assert state["mode"] == ({"--hard": "hard", "--ultra": "ultra"}.get(options[0], "normal") if options else "normal")
    judged = drill(*options, advice["suggestions"][0]["word"])["drill"]
    assert (judged["skill"] >= 90, judged["passed"]) == (True, False)  # since it was hinted


def test_no_family_of_look_alikes_is_asked_twice_in_two_sittings():
    families = [(set(ask("hint", "--drill")["candidates"]), finish())[0] for _ in range(10) if drill()]
    assert all(len(one & other) < 3 for one, other in combinations(families, 2))


def test_with_two_tries_left_a_drill_counts_wins():
    played(made_game("watch", "adieu", "story", "match", "batch", "patch", "catch", number=200))
    assert drill("--number", 200)["given"] == 3  # where the sure win was given up
    finish()
    drill("--number", 200, "--turn", 5)
    assert "it can win with 4 of the 5 words" in drill("whelp")["drill"]["messages"][1]


def test_the_review_of_a_drill_grades_no_row_that_was_given(trapped):
    drill("--number", 200, "--turn", 4, "hound", "--give-up")
    review = ask("review", "--drill")
    assert (review["skill"], "turn 4" in review["verdict"]) == (review["turns"][3]["skill"], True)


def test_hard_mode_holds_in_a_drill():
    played(made_game("wound", *TRAPPED[:1], "blunt", "hound", "mound", "wound", number=200, mode="hard"))
    assert drill("--number", 200, "--turn", 3)["mode"] == "hard"
    assert refusal("guess", "--drill", "blimp")["code"].startswith("hard")


def test_a_drill_counts_nowhere_and_is_not_shared_but_travels(trapped, tmp_path, monkeypatch):
    def everything():
        return [ask(*command.split()) for command in ("stats", "stats --practice", "history", "today", "status")]

    before, games = everything(), exported(wd.Desk())["games"]
    drill("--number", 200, "--turn", 4, "blimp", "--give-up")
    assert (everything(), exported(wd.Desk())["games"]) == (before, games)
    assert [refusal(name, "--drill")["message"] for name in ("share", "race")] == ["A drill can’t be shared"] * 2
    assert ask("review", "--drill")["turns"][3]["guess"] == "blimp"
    drill(), ask("export", "all.json")
    state = drill()
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    assert "1 game added" in run("import", "all.json").out
    assert (drill(), "drill/" in json.dumps(json.loads(Path("all.json").read_text())["games"])) == (state, False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--number", 200, "--turn", 7], "turns 1 to 6"),
        (["--number", 199, "--turn", 2], "not played puzzle 199"),
        (["--number", 198, "--turn", 3], "at least three words"),
        (["--game", "dueto"], "has no drills"),
    ],
)
def test_what_cannot_be_drilled_says_why(trapped, options, cause):
    played(made_game("lucky", "crane", "bulky", "lucky", number=198))
    assert cause in refusal("guess", "--drill", *options)["message"]


def test_line_mode_says_the_verdict_once_and_has_no_share_text(trapped):
    out = run("--plain", "--drill", "--number", 200, "--turn", 4, stdin="signs\ncrane\n/giveup\n").out
    assert (out.count("Last time you played MOUND"), "⬛" in out, "The words were: bound found" in out) == (
        1,
        False,
        True,
    )
    assert out.count("SIGNS scores") == 2  # at once, and at the end


@pytest.mark.parametrize(
    ("late", "said"),
    [([0, 1, *range(10, 20)], "rarer: 2 times in your last 10 games, and 10"), (range(20), "no clear change")],
)
def test_a_habit_says_whether_it_is_getting_rarer(late, said):
    graded = [
        form.Graded(
            made_game("wound", "crane", f"w{at:04}", number=200 - at),
            0,
            0,
            [("opener", 0), ("gamble", 0.5 * (at in late))],
        )
        for at in range(20)
    ]
    assert said in lessons.habits(graded)[0].trend


# Advice that is fair


def test_nobody_is_blamed_for_a_win_that_only_a_rare_word_makes_sure_of():
    review = ask("review", *TRAPPED, "--answer", "wound")
    assert ("UPBOW" in json.dumps(review).upper(), review["turns"][4]["risky"], "sure win" in review["verdict"]) == (
        False,
    ) * 3
    assert wd.hint([f"{word}={score(word, 'wound')}" for word in TRAPPED[:4]]).suggestions[0].word == "upbow"


def test_making_sure_of_a_win_is_not_what_marks_a_guess_down():
    """ABBOT takes 84 guesses for its 28 words, or 86 if none may lose. TWIST takes 72, and is sure too."""
    turn = ask("review", "--hard", "leery", "gusto", "abbot", "attic")["turns"][2]
    assert (turn["to_go"], turn["best"], turn["risky"]) == (3, "twist", False)


def test_a_risk_is_named_before_the_clue_that_was_to_be_expected():
    review = ask("review", "--hard", "crane", "shake", "shape", "shade", "shave", "shame")
    assert review["verdict"].startswith("A slip on turn 2 decided it: SHAKE gave up a sure win")


@pytest.mark.parametrize(
    ("words", "turn", "blamed"),
    [
        ("stare point fight sight tight", 4, "used the S"),
        ("adieu stone those chose whose", 3, "used the T"),
        ("crane moist light might night", 3, "without the N"),
    ],
)
def test_a_try_at_the_answer_is_told_the_clue_that_it_forgot(words, turn, blamed):
    assert blamed in ask("review", *words.split())["turns"][turn - 1]["comment"]


def test_a_probe_among_a_few_words_is_not_blamed_for_its_filling():
    assert "ruled out" not in ask("review", "trade", "pound", "chasm", "wound")["turns"][2]["comment"]


def test_when_none_of_our_answers_fits_any_word_that_does_is_a_fair_try():
    review = ask("review", "--hard", "crane", "pilot", "jolly", "folly", "holly", "golly", "--answer", "dolly")
    assert (review["turns"][5]["skill"], review["unlisted"]) == (99, ["dolly", "golly"])


def test_a_hint_says_why_it_is_a_word_that_cannot_win():
    played(made_game("wound", *TRAPPED[:3], number=200))
    hint = ask("hint", "--all", "--number", 200)
    assert hint["suggestions"][0]["word"] not in hint["candidates"]
    assert hint["messages"][-1].partition(". ")[2].startswith("It can’t be the answer, but it")


def test_the_groups_of_both_words_stand_side_by_side():
    lines = run("review", *TRAPPED, "--answer", "wound", "--all").out.splitlines()
    at = next(at for at, line in enumerate(lines) if line.split() == ["MOUND", "BLIMP"])
    assert [word for word in lines[at + 1].split() if word.isdecimal()] == ["4", "2"]


def test_the_opening_hint_says_why_a_review_has_another_opener():
    assert "CRANE is best" in run("hint", "--opening").out.replace("\n", " ")
    assert "is best" not in run("hint", "crane=-Y--G").out


def test_a_month_is_worked_out_once(trapped, monkeypatch):
    months = ask("stats", "--months")
    monkeypatch.setattr(form, "kept", None)
    monkeypatch.setattr("wordle_desk.store.cache._in_memory", {})
    assert ask("stats", "--months") == months
