import re

import pytest
from support import MISSES, answers, ask, on_day, process, refusal, run, win

from wordle_desk import __version__
from wordle_desk.cli.commands import COMMANDS, command_and_parser
from wordle_desk.cli.league.actions import ACTIONS
from wordle_desk.cli.main import TAKE_A_VALUE

pytestmark = pytest.mark.usefixtures("clock")


def code_for(word, *options):
    return "--challenge", run("challenge", word, *options).out.strip()


def test_a_guess_a_call_on_one_saved_game():
    first = ask("guess", "SOARE")
    assert {key: first[key] for key in ("game", "lang", "number", "status", "tries", "length", "guesses")} == {
        "game": "wordle", "lang": "en", "number": 207, "status": "playing", "tries": 6,
        "length": 5, "guesses": ["soare"],
    }  # fmt: skip
    assert first["boards"][0]["answer"] is None
    assert ask("guess") == first
    last = win()
    assert (last["status"], last["boards"][0]["answer"]) == ("won", answers()[0])
    assert refusal("guess", "crane")["code"] == "game_over"
    assert ask("stats") | {"distribution": None} == {
        "played": 1, "won": 1, "current_streak": 1, "max_streak": 1, "ended_streak": 0, "distribution": None,
        "mean": 2.0,
    }  # fmt: skip
    assert ask("stats")["distribution"] == {"1": 0, "2": 1, "3": 0, "4": 0, "5": 0, "6": 0}


def test_a_refused_word_stops_the_list_and_words_after_the_end_are_ignored():
    assert refusal("guess", "soare", "zzzzz", "roate") == {"code": "not_a_word", "message": "Not in word list"}
    assert ask("guess", *answers(), "zzzzz")["guesses"] == ["soare", *answers()]


def test_the_board_without_colour():
    out = run("guess", "crane", *code_for("cider")).out
    assert "[[ C ]] {{ R }}  ' A '   ' N '  {{ E }}" in out
    assert " Q  W {E}{R} T" in out
    assert "Z  X [C] V  B  #  M" in out
    assert "\x1b" not in out


def test_a_loss_shows_the_answer_its_meaning_and_the_streak_that_ended(clock):
    win()
    clock.move_to(on_day(208))
    out = run("guess", *MISSES).out
    assert f"The answer was {answers()[0].upper()}.\n{answers()[0].upper()}: " in out
    assert "That ended a streak of 1." in out


def test_hard_mode_belongs_to_the_game():
    puzzle = code_for("cynic")
    ask("guess", "--hard", *puzzle)
    ask("guess", "cecum", *puzzle)
    assert refusal("guess", "candy", *puzzle)["code"] == "hard_mode"
    run("config", "mode", "ultra")
    assert ask("guess", "cecum", *puzzle)["mode"] == "hard"
    assert refusal("guess", "--ultra", *puzzle)["code"] == "mode_locked"
    assert ask("guess")["mode"] == "ultra"


def test_share_prints_and_copies_in_the_themes_colours(copied):
    assert refusal("share")["code"] == "not_finished"
    win("--hard")
    assert run("share", "--no-copy") == (0, "Wordle 207 1/6*\n\n🟩🟩🟩🟩🟩\nwordle-desk’s own word\n", "")
    run("config", "high_contrast", "true")
    assert "Copied" in run("share").err
    assert copied == ["Wordle 207 1/6*\n\n🟧🟧🟧🟧🟧\nwordle-desk’s own word"]


def test_a_past_day_is_an_archive_game_and_a_future_one_is_refused():
    assert ask("guess", *answers(number=206), "--date", "2022-01-11")["status"] == "won"
    assert run("share", "--no-copy", "--number", 206).out.endswith("\nArchive\n")
    assert (ask("stats")["played"], ask("stats", "--archive")["played"]) == (0, 1)
    assert (
        refusal("guess", "--number", 208)["code"] == refusal("guess", "--date", "2030-01-01")["code"] == "future_puzzle"
    )
    assert refusal("guess", "--date", "2020-01-01")["code"] == "bad_number"


def test_yesterdays_unfinished_game_is_offered_and_still_counts(clock):
    ask("guess", "soare")
    clock.move_to(on_day(208))
    assert "wordle guess --number 207" in run("guess").err
    win()
    ask("guess", *answers(number=207), "--number", 207)
    assert ask("stats")["current_streak"] == 2
    assert run("guess").err == ""


def test_today_lists_each_puzzle_and_shares_them_together():
    win()
    ask("guess", *answers(game="termo"), "--game", "termo")
    done = {one["game"]: one["current_streak"] for one in ask("today")["puzzles"] if one["status"] == "won"}
    assert done == {"wordle": 1, "termo": 1}
    assert (
        ask("share", "--all")["text"]
        == "Wordle 207 1/6\n\n🟩🟩🟩🟩🟩\nwordle-desk’s own word\n\nTermo 207 1/6\n\n🟩🟩🟩🟩🟩"
    )


@pytest.mark.parametrize(
    "arguments",
    [
        ["crane"],
        ["guess", "--number", "x"],
        ["guess", "--hard", "--ultra"],
        ["guess", "--length", "3"],
        ["stats", "--no"],
    ],
)
def test_wrong_usage_exits_2(arguments):
    assert refusal(*arguments, code=2)["code"] == "usage"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_with_an_example(command):
    ran = run(command, "--help")
    assert ran.code == 0
    assert "example:\n  wordle " in ran.out


def test_each_action_of_the_league_has_its_own_help_and_no_option_is_left_out():
    helps = {name: run("help", "league", name).out for name in ACTIONS}
    assert all(f"example:\n  wordle league {name}" in text for name, text in helps.items())
    assert ("--dry-run" in helps["add"], "--rank-by" in helps["add"], "--dry-run" in helps["rules"]) == (
        True,
        False,
        False,
    )
    assert run("league", "add", "--help").out == helps["add"]
    known = {option for one in command_and_parser("league")[1]._actions for option in one.option_strings}
    assert known - set(re.findall(r"-[-\w]+", " ".join(helps.values()))) == {"--version"}


def test_options_may_come_before_the_command():
    assert run("--json", "--lang", "es", "guess").json["lang"] == "es"
    run("league", "add", "-", "--player", "Ana", "--name", "stats", stdin="Wordle 5 3/6")
    assert ask("--name", "stats", "--since", 1, "league")["league"] == "stats"


def test_every_option_that_takes_a_value_is_known_before_the_command_is():
    actions = [action for name in COMMANDS for action in command_and_parser(name)[1]._actions]
    assert {option for action in actions if action.nargs != 0 for option in action.option_strings} == TAKE_A_VALUE
    assert not {option for action in actions if action.nargs == 0 for option in action.option_strings} & TAKE_A_VALUE


def test_version_and_paths(home, monkeypatch):
    assert run("--version").out == f"wordle-desk {__version__}\n"
    assert (list(ask("paths")), ask("paths")["log"]) == (["home", "settings", "log", "index"], str(home / "log"))
    monkeypatch.delenv("WORDLE_HOME")
    assert ask("paths")["home"].endswith("wordle-desk")


def test_a_guess_loads_none_of_the_heavy_libraries():
    ran = process("guess", "soare", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in ran.err.splitlines()}
    assert "sqlite3" in imported
    assert not imported & {"textual", "numpy", "rich", "fastapi", "tomlkit", "pyperclip"}


def test_an_archive_has_no_streak_to_show():
    assert ask("stats", "--archive")["mean"] is None
    said = run("guess", *answers(number=5), "--number", 5).out + run("stats", "--archive").out
    assert ("Guesses per win 1.0" in said, "streak" in said) == (True, False)


def test_line_mode_has_statistics_and_names_its_boards():
    ran = run("play", "--game", "dueto", stdin="carro\n/keys\n/stats\n/nonsense\n")
    assert "\nBoard 2: " in ran.out
    assert "Dueto\nPlayed 0 · " in ran.out
    assert "'/nonsense' is not a command here" in ran.err
