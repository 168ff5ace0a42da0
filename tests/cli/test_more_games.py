"""Practice, challenges, line mode, and own lists."""

from pathlib import Path

import pytest
from support import MISSES, answers, ask, on_day, process, refusal, run


@pytest.mark.parametrize("length", range(4, 12))
def test_practice_resumes_until_it_ends_and_never_touches_the_streak(length):
    options = "--practice", "--length", length
    assert ask("guess", *options)["length"] == length
    word = answers(practice=True)
    assert ask("guess", *word, *options)["status"] == "won"
    assert ask("guess", *options)["guesses"] == []
    assert run("share", "--no-copy", *options).out.startswith("Wordle practice 1/6\n")
    assert (ask("stats")["played"], ask("stats", "--practice")["won"]) == (0, 1)


def test_no_limit_and_giving_up():
    state = ask("guess", *MISSES * 3, "--practice", "--tries", "unlimited")
    assert (state["tries"], state["number"], state["status"], len(state["guesses"])) == (None, None, "playing", 18)
    assert ask("guess", "--practice", "--give-up")["status"] == "lost"
    assert run("share", "--no-copy", "--practice").out.startswith("Wordle practice X/∞\n")
    assert refusal("guess", "--give-up")["code"] == "not_applicable"
    assert ask("guess", "--give-up", "--number", 5)["status"] == "lost"


def test_a_challenge_travels_to_another_computer(tmp_path):
    code = process("challenge", "Puzzle", "--tries", 2).out.removesuffix("\n")
    friend = {"WORDLE_HOME": str(tmp_path / "friend")}
    played = process("--challenge", code.lower(), stdin="muzzle\npuzzle\n", env=friend)
    assert played.out.endswith(f"Wordle challenge 2/2\n\n⬛🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩🟩\nwordle --challenge {code}\n")
    assert refusal("guess", "--challenge", code[:-1])["code"] == "bad_code"


def test_a_challenge_word_is_checked_unless_any_is_allowed():
    assert refusal("challenge", "zzyzx")["code"] == "not_a_word"
    code = ask("challenge", "zzyzx", "--any-word")["code"]
    assert ask("hint", "--challenge", code)["candidates"].count("zzyzx") == 1
    assert ask("guess", "zzyzx", "--challenge", code)["status"] == "won"


def test_line_mode_is_chosen_without_a_terminal_and_saves_at_the_end_of_input():
    ran = process(stdin="\ufeffsoare\r\nzzzzz\n\n" + "x" * 1_000_000 + "\nroate")
    assert (ran.code, ran.err) == (0, "Not in word list\nToo many letters\n")
    assert "\x1b" not in ran.out
    assert ask("guess")["guesses"] == ["soare", "roate"]


def test_line_mode_speaks():
    run("config", "speak", "true")
    code = ask("challenge", "curly")["code"]
    out = run("play", "--plain", "--challenge", code, stdin="crane\n/keys\n/hint\n/help\ncurly\n").out
    assert "CRANE: C correct, R elsewhere, A, N, E absent\n" in out
    assert "C correct, R elsewhere, A, E, N absent, B, D, F" in out
    assert "words still fit." in out
    assert "🟩🟩🟩🟩🟩\nSolved on guess 2.\n💡 1\n" in out


def add(text, *options, name="mine"):
    Path("words.txt").write_text(text, "utf-8")
    return run("lang", "add", name, "words.txt", *options)


def test_an_own_list_is_a_language_with_its_own_letters_and_statistics(clock):
    assert "Skipped 1 entry: not 5 letters long" in add("koira\npöytä\ntalo\nTurku\n", "--in-order").out
    assert ask("guess", "PÖYTÄ", "turku", "koira", "--lang", "mine")["boards"][0]["clues"][::2] == ["-----", "GGGGG"]
    assert "P  Ä" in run("guess", "--lang", "mine", "--number", 1).out
    assert run("share", "--no-copy", "--lang", "mine").out.startswith("Wordle MINE 207 3/6\n")
    assert (ask("stats", "--lang", "mine")["won"], ask("stats")["won"]) == (1, 0)
    assert [one["answers"] for one in ask("lang")["languages"] if one["own"]] == [2]


def test_in_order_goes_a_word_a_day_and_then_round_again(clock):
    add("zebra\napple\nmango\n", "--in-order", "--start", "2022-01-10")
    clock.move_to(on_day(209))
    add("zebra\napple\nmango\n", "--in-order", "--replace")  # keeps its start
    assert [answers(lang="mine", number=number)[0] for number in range(205, 210)] == [
        "zebra", "apple", "mango", "zebra", "apple",
    ]  # fmt: skip


def test_the_options_of_an_own_list():
    Path("more.txt").write_text("zzzzzz")
    add("banana\ncherry\nLondon\n", "--length", 6, "--capitalised", "--guesses", "more.txt", "--also", "en")
    assert ask("lang")["languages"][-1]["answers"] == 3
    assert ask("guess", "zzzzzz", "puzzle", "--lang", "mine")["guesses"] == ["zzzzzz", "puzzle"]
    assert "--replace" in add("apple").err
    assert add("apple", "--replace").code == 0
    assert ask("guess", "--lang", "mine")["length"] == 6  # a saved game keeps its answer
    assert run("guess", "--lang", "mine").code == run("lang", "remove", "mine").code == 0
    assert refusal("guess", "--lang", "mine", "--number", 1)["code"] == "unknown_lang"


@pytest.mark.parametrize(
    "name", ["en", "EN", "math", "../up", "/tmp/x", "a/b", "..", "", "nul", "archive", "2024", "nl-nl"]
)
def test_a_name_cannot_take_a_language_or_leave_the_folder(home, name):
    assert add("apple", name=name).code != 0
    assert not home.exists()


@pytest.mark.parametrize(("text", "cause"), [("", "No word"), ("cat\ndog", "--length"), ('["a",', "JSON")])
def test_a_file_with_no_words_names_the_cause(home, text, cause):
    assert cause in add(text).err
    assert not home.exists()
