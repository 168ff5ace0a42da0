"""A day that counts by its score alone, and the line that says whose word a share text had."""

import runpy
from pathlib import Path

import pytest
from support import ROOT, answers, ask, league_results, on_day, refusal, run, win

import wordle_desk as wd

pytestmark = pytest.mark.usefixtures("clock")
LINE = "wordle-desk’s own word"
GRIDS = ["\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩", "\n\n🟨🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"]


def shared(*options):
    return ask("share", "--no-copy", *options)["text"]


def count(text, *options):
    return run("log", "--share", "-", *options, stdin=text)


@pytest.mark.parametrize(("typed", "text"), [("3", "3/6"), ("3/6*", "3/6*"), ("x", "X/6"), ("X/6", "X/6")])
def test_a_score_is_a_day_with_no_grid(typed, text):
    assert ask("log", "--score", typed, "--date", "2022-01-11")["counted"] == 1
    assert (shared("--number", 206), ask("stats")["played"]) == (f"Wordle 206 {text}\n", 1)


@pytest.mark.parametrize("typed", ["0", "7", "3/7", "three", "", "٣"])
def test_what_is_no_score_is_refused(typed):
    assert refusal("log", "--score", typed)["code"] == "bad_score"


def test_a_score_never_replaces_a_game_that_was_finished_here():
    win()
    assert (refusal("log", "--score", 4, "--force")["code"], ask("guess")["score"]) == ("played_here", 1)


@pytest.mark.parametrize("other", ["Wordle 207 4/6", f"Wordle 207 2/6{GRIDS[1]}"])
def test_another_grid_or_score_is_asked_about(other):
    count(f"Wordle 207 2/6{GRIDS[0]}")
    before, ran = shared(), count(other)
    assert (ran.code, "Replace that" in ran.err, shared()) == (1, True, before)
    count(other, "--force")
    assert shared().strip() == other


def test_a_grid_adds_to_its_score_unasked_and_a_score_takes_no_grid_away():
    ask("log", "--score", 2)
    count(text := f"Wordle 207 2/6{GRIDS[0]}")
    assert (ask("log", "--score", 2)["counted"], shared()) == (0, text)


def test_only_our_english_daily_has_the_line():
    win()
    for options in (["--game", "termo"], ["--lang", "es"], ["--number", 5]):
        ask("guess", *answers(**{options[0][2:]: options[1]}), *options)
        assert LINE not in shared(*options)
    ask("log", "--number", 206, "slosh")
    run("config", "ui_lang", "de")
    assert (shared().splitlines()[-1], shared("--words").splitlines()[-1]) == (LINE, LINE)
    assert LINE not in shared("--number", 206)


@pytest.mark.parametrize("setting", ["own", "web"])
@pytest.mark.parametrize("line", ["", f"\n{LINE}", "\nwordle-desk's own word"])
def test_a_pasted_day_keeps_the_line_or_its_lack(setting, line):
    run("config", "word", setting)
    count(f"Wordle 206 2/6{GRIDS[0]}{line}")
    ask("export", "all.json")
    assert (LINE in shared("--number", 206), ask("guess", "--number", 206)["word"]) == (
        bool(line),
        "own" if line else setting,
    )
    assert ask("import", "all.json")["report"] == ["Everything in it is already here: nothing changed."]


def test_the_line_belongs_to_the_result_above_it():
    texts = [
        f"Wordle 204 2/6{GRIDS[0]}",
        f"Wordle 205 2/6{GRIDS[0]}\n💡 1\n{LINE}",
        f"Wordle 206 2/6 {LINE}",
        "Wordle 207 2/6",
    ]
    assert [one.word for one in wd.read_results("\n".join(texts))] == [None, "own", "own", None]
    assert count("\n\n".join(texts), "--json").json["counted"] == 4


CHATS = runpy.run_path(str(ROOT / "scripts/sample_data.py"))["CHAT_FORMATS"]


@pytest.mark.parametrize("format", CHATS)
def test_every_chat_is_read_with_the_line(format):
    posts = [
        (on_day(n).date(), name, f"Wordle {n} 2/6{GRIDS[0]}\n{LINE}") for n in (205, 206) for name in ("Ana", "Ben")
    ]
    Path("chat").write_text(CHATS[format](posts), "utf-8")
    assert ask("league", "add", "chat")["new"] == 4
    ask("league", "plays", "desk")
    assert league_results() == {name: {"205": 2, "206": 2} for name in ("Ana", "Ben")}
    assert {one["word"] for one in ask("export", "-")["leagues"][0]["results"]} == {"own"}


def test_a_streak_that_waits_for_yesterday_says_so(clock):
    for day, guess in ((205, None), (206, "soare"), (207, None)):
        clock.move_to(on_day(day))
        ask("guess", guess or answers()[0])
    assert "holds only if you finish yesterday’s" in run("stats").out
