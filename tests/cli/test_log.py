"""Dailies that were played in the web game."""

import json
from pathlib import Path

import pytest
from support import MISSES, SAMPLES, ask, on_day, refusal, run, win

from wordle_desk.store.home import users_home

pytestmark = pytest.mark.usefixtures("clock")
WEB = json.loads((SAMPLES / "web-statistics.json").read_text())


def figures():
    return [ask("stats")[name] for name in ("played", "current_streak")]


def test_a_logged_game_is_todays_daily(web):
    ask("config", "word", "web")
    state = ask("log", "Crane,", "MOIST", "slosh")
    assert [state[name] for name in ("number", "status", "word", "logged", "category")] == [
        207,
        "won",
        "web",
        True,
        "daily",
    ]
    assert (ask("guess"), figures(), web.requests) == (state, [1, 1], [])
    assert "Wordle 207 · 3/6 · logged from the web game" in run("guess").out
    assert refusal("guess", "ultra")["code"] == "game_over"
    assert ask("share", "--no-copy")["text"] == "Wordle 207 3/6\n\n⬛⬛⬛⬛⬛\n⬛🟨⬛🟩⬛\n🟩🟩🟩🟩🟩"
    assert [turn["guess"] for turn in ask("review")["turns"]] == state["guesses"]


def test_a_weeks_holiday_does_not_end_a_streak(clock):
    win()
    clock.move_to(on_day(215))
    win()
    for number in range(208, 214):
        ask("log", "slosh", "--number", number)
    assert figures() == [8, 1]
    ask("log", "slosh", "--date", "2022-01-19")
    assert figures() == [9, 9]
    assert "Archive" not in ask("share", "--no-copy", "--number", 210)["text"]


def test_a_loss_needs_its_answer_and_hard_mode_its_star():
    assert "log it again with --answer" in run("log", *MISSES).err
    assert ask("log", *MISSES, "--answer", "slosh")["status"] == "lost"
    ask("log", "crane", "crush", "--hard", "--answer", "crush")
    assert ask("share", "--no-copy")["text"].startswith("Wordle 207 2/6*")


def test_words_that_our_lists_lack_are_taken():
    assert "Accepted, though not in our lists: ZZZZZ QZILL." in run("log", "crane", "zzzzz", "qzill").err
    assert len(ask("review")["turns"]) == 3


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ("crane slos", "bad_length", "'slos' does not have 5 letters"),
        ("cranes", "bad_length", "5 letters"),
        ("cr4ne", "not_a_word", "letters of English"),
        ("slosh crane slosh", "game_over", "over once SLOSH"),
        (" ".join([*MISSES, "slosh"]), "too_large", "more than 6"),
        ("crane --answer slosh", "not_finished", "A lost game has 6 guesses"),
        ("moist crane slosh --hard", "hard_mode", "CRANE is against hard mode: 4th letter must be S"),
        ("crane --number 208", "future_puzzle", "future"),
        ("--remove", "not_logged", "No game is logged for puzzle 207"),
        ("salir canto --lang es", "not_logged", "log the day’s score first"),
        ("", "usage", "Give the words"),
        ("crane --remove", "usage", "--remove alone"),
    ],
)
def test_what_is_no_game_is_refused_and_stores_nothing(arguments, code, cause):
    error = run("log", *arguments.split(), "--json").json["error"]
    assert (error["code"], cause in error["message"], ask("export", "-")["games"]) == (code, True, [])


@pytest.mark.parametrize("change", [["slosh"], ["--remove"]])
def test_a_game_played_here_can_be_neither_replaced_nor_removed(change):
    state = ask("guess", "crane")
    assert (refusal("log", *change)["code"], ask("guess")) == ("played_here", state)


def test_a_logged_game_is_corrected_and_removed_and_then_the_day_can_be_played():
    ask("hint")
    ask("log", "crane", "slush")
    assert "replaces the game that was logged: CRANE SLUSH" in run("log", "crane", "moist", "slosh").err
    assert (figures(), ask("guess")["hints"]) == ([1, 1], 0)
    assert run("log", "--remove").out == "Removed Wordle 207, which was CRANE MOIST SLOSH.\n"
    users_home().index.unlink()
    assert figures() == [0, 0]
    state = win()
    assert (state["word"], state["logged"], figures()) == ("own", False, [1, 1])


@pytest.mark.parametrize(
    ("given", "logs", "expected"),
    [
        ({}, "205 206", [600, 532]),
        ({}, "206 207", [600, 532]),
        ({"lastWonDayOffset": 207}, "206 207", [600, 532]),
        ({"lastWonDayOffset": 204}, "204 205 206 207", [603, 535]),
    ],
)
def test_a_day_that_the_web_figures_cover_is_not_counted_twice(given, logs, expected):
    Path("web.json").write_text(json.dumps(WEB | given))
    ask("import", "web.json")
    notes = [run("log", "slosh", "--number", number).err for number in logs.split()]
    assert figures() == expected
    assert sum(ask("stats")["distribution"].values()) == expected[0] - 8
    assert sum("your figures from the web game already include" in note for note in notes) == len(notes) - (
        expected[0] - 600
    )


def test_figures_imported_after_a_logged_game_hold_it_even_once_it_is_corrected(clock):
    ask("log", "slosh")
    clock.shift(60)
    ask("import", SAMPLES / "web-statistics.json")
    clock.shift(60)
    ask("log", "crane", "slosh")
    assert figures() == [600, 532]


def test_the_loss_that_ended_the_web_streak_is_covered():
    Path("web.json").write_text(json.dumps(WEB | {"currentStreak": 0, "lastWonDayOffset": 205}))
    ask("import", "web.json")
    ask("log", *MISSES, "--answer", "slosh", "--number", 206)
    assert figures() == [600, 0]


@pytest.mark.sampled(3)
@pytest.mark.parametrize(
    ("here", "there", "guesses"),
    [
        ("log slosh", "", "slosh"),
        ("log slosh", "log crane slosh", "crane slosh"),
        ("log slosh", "sync; log crane slosh", "crane slosh"),
        ("log slosh", "sync; log --remove", ""),
        ("log slosh", "sync; back; log --remove", ""),  # whatever its clock says
        ("log slosh", "sync; log --remove; guess crane", "crane"),
        ("log slosh; log --remove", "log moist", "moist"),
        ("log slosh", "guess crane ultra", "crane ultra"),
        ("guess crane ultra", "log slosh", "crane ultra"),
        ("guess crane", "log slosh", "slosh"),
        ("guess crane", "log slosh; log --remove", "crane"),
        ("log slosh", "later; guess ultra --number 207", "slosh"),  # an archive game would end the streak
    ],
)
def test_two_computers_agree_on_the_later_decision(monkeypatch, tmp_path, clock, here, there, guesses):
    def at(name):
        monkeypatch.setenv("WORDLE_HOME", str(tmp_path / name))

    for name, steps in (("here", here), ("there", there)):
        at(name)
        for step in filter(None, steps.split("; ")):
            clock.shift({"back": -3600, "later": 200_000}.get(step, 60))
            if step not in ("back", "later"):
                ask(*{"sync": "import here.json"}.get(step, step).split())
        ask("export", f"{name}.json")
    held = []
    for name, other in (("here", "there"), ("there", "here")):
        at(name)
        for file in (other, name):  # an old export undoes nothing
            ask("import", f"{file}.json")
        assert ask("guess", "--number", 207)["guesses"] == guesses.split()
        held.append(ask("export", "-"))
    assert held[0] == held[1]


def test_an_import_says_what_was_corrected_or_removed(monkeypatch, tmp_path):
    for name, change in (("first", ["slosh"]), ("corrected", ["crane", "slosh"]), ("removed", ["--remove"])):
        ask("log", *change)
        ask("export", name)
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    assert [ask("import", name)["report"][0] for name in ("first", "corrected", "removed", "first")] == [
        "1 game added.",
        "1 game updated.",
        "Wordle 207: the logged game was removed on the other computer, and now here.",
        "Wordle 207: the imported game is left out, since you corrected or removed it here.",
    ]


@pytest.mark.parametrize(
    ("clues", "offer"),
    [
        ("crane=----- slosh=GGGGG", "wordle log crane slosh\n"),
        ("qzill=GGGGG --hard", "wordle log qzill --hard\n"),
        (" ".join(["crane=-----"] * 6), "crane --answer WORD\n"),
        ("crane=-----", None),
        ("perro=GGGGG --lang es", None),
        ("puzzle=GGGGGG", None),
    ],
)
def test_the_helper_offers_to_log_a_game_that_it_saw_to_the_end(clues, offer):
    said = run("hint", *clues.split()).err
    assert offer in said if offer else "wordle log" not in said
