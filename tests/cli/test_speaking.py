"""What a screen reader is given, and what `--help` says."""

import re
import subprocess

import pytest
from league_support import from_day, post
from support import answers, ask, require, run

from wordle_desk.cli.commands import COMMANDS

pytestmark = pytest.mark.usefixtures("clock")


def sounds(text):
    require("espeak-ng")
    return subprocess.run(["espeak-ng", "-q", "-x", "-v", "en"], input=text, capture_output=True, text=True).stdout


@pytest.fixture
def speaking():
    ask("config", "speak", "true")


def test_a_voice_says_the_letter_a_and_not_the_article(speaking):
    line = next(line for line in run("guess", "audio").out.splitlines() if line.startswith("AUDIO"))
    assert re.findall(r"'eI|a#", sounds(line.partition(":")[2]))[:1] == ["'eI"]
    assert "a#" in sounds("A U absent")


def test_a_voice_says_an_equations_minus(speaking):
    assert "m'aIn@s" in sounds(run("guess", "--game", "nerdle", "9*8-7=65").out)


def test_what_is_known_of_each_place_is_summed_up(speaking):
    said = run("play", "--plain", stdin="soare\n/keys\n").out
    assert "Place 1: unknown. Place 2: unknown. Place 3: not A. Place 4: R. Place 5: unknown." in said


@pytest.mark.parametrize(
    "command",
    ["guess", "stats", "stats --months", "review --all", "history", "today", "status", "rivals", "league",
     "league grid", "league today", "league champions", "league player Ana", "league form"],
)  # fmt: skip
def test_no_command_is_left_as_signs_and_blocks(speaking, command):
    post({"Ana": from_day(190, "34X.5345434543454"), "Ben": from_day(190, "444444444444444444")})
    ask("guess", "soare", *answers())
    ran = run(*command.split())
    assert (ran.code, re.findall(r"[\u2500-\u25ff⬛🟩🟨·≈]|\b[GY-]{5}\b|\d/6", ran.out)) == (0, []), ran.out


def test_a_result_in_words_is_still_read_by_a_league():
    ask("guess", "soare", *answers())
    text = ask("share", "--no-copy", "--words")["text"]
    assert text.endswith(
        "Row 1: absent, absent, elsewhere, correct, absent.\nRow 2: all correct.\nwordle-desk’s own word"
    )
    assert run("league", "add", "-", "--player", "Ana", "--json", stdin=text).json["new"] == 1


def test_help_has_every_command_in_a_group_before_the_options():
    text = run("help").out
    commands = text[text.index("the day's game:") : text.index("options:")]
    assert (re.findall(r"^  (\w+)  ", commands, re.M), text) == (list(COMMANDS), run("--help").out)
    assert run("help", "log").out == run("log", "--help").out


@pytest.mark.parametrize(("typed", "meant"), [("stat", "stats"), ("leage", "league"), ("settings", "config")])
def test_a_mistyped_command_gets_a_suggestion(typed, meant):
    assert run(typed).err.rstrip().endswith(f"Did you mean: wordle {meant}")
    assert "wordle guess WORD" in run("crane").err
