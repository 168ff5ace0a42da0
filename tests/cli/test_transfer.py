import json
import shutil
import tempfile
import unicodedata
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from league_support import post
from support import (
    CASES,
    MISSES,
    ROOT,
    SAMPLES,
    answers,
    ask,
    cases,
    league_results,
    made_game,
    on_day,
    refusal,
    run,
    win,
)

from wordle_desk.desk import Desk

pytestmark = pytest.mark.usefixtures("clock")
WEB = json.loads((SAMPLES / "web-statistics.json").read_text())


def exported():
    value = ask("export", "-")
    return value | {"games": sorted(value["games"], key=lambda game: game["id"])}


@st.composite
def games(draw):
    number = draw(st.integers(200, 207))
    guesses = [*MISSES[: draw(st.integers(0, 6))], *["crane"] * draw(st.booleans())][:6]
    when = on_day(number) + timedelta(hours=draw(st.sampled_from([0, 1, 30])))
    mode, hints = draw(st.sampled_from(["normal", "hard"])), (0,) * draw(st.integers(0, 2))
    return made_game("crane", *guesses, number=number, when=when, mode=mode, hints=hints)


@settings(max_examples=cases(6, 25))
@given(*[st.lists(games(), max_size=8, unique_by=lambda game: game.id)] * 2)
def test_two_computers_end_alike_and_importing_twice_changes_nothing(monkeypatch, tmp_path, ours, theirs):
    root = Path(tempfile.mkdtemp(dir=tmp_path))

    def at(name):
        monkeypatch.setenv("WORDLE_HOME", str(root / name))

    for name, played in (("a", ours), ("b", theirs)):
        at(name)
        Desk(print).history.merge(played, lambda saved, game: game)
        ask("export", root / f"{name}.json")
    original = exported()
    at("new")
    ask("import", root / "b.json")
    assert exported() == original

    ends = []
    for name, other in ("ab", "ba"):
        at(name)
        ask("import", root / f"{other}.json")
        ends.append((exported(), ask("stats")))
        ask("import", root / f"{other}.json")
        assert exported() == ends[-1][0]
    assert ends[0] == ends[1]


def test_everything_travels(monkeypatch, tmp_path):
    Path("words.txt").write_text("zebra apple")
    for command in (["lang", "add", "mine", "words.txt", "--in-order"], ["config", "theme", "light"]):
        ask(*command)
    ask("guess", "zebra", "--lang", "mine")
    ask("import", SAMPLES / "web-statistics.json")
    ask("guess", "soare", "--practice")
    Path("chat.txt").write_text("3/24/24, 8:10 AM - Ana: Wordle 200 4/6")
    ask("league", "add", "chat.txt")
    ask("league", "rename", "Ana", "Mum")
    before = exported()
    ask("export", "all.json")
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    assert run("import", "all.json")[::2] == (0, "")
    assert exported() == before
    assert all(before[part] for part in ("games", "lists", "leagues", "baseline", "settings"))
    assert "nothing changed" in run("import", "all.json").out


def test_where_both_played_the_first_begun_stands_and_the_user_is_told(monkeypatch, tmp_path, clock):
    ask("guess", "soare", *answers())
    ask("export", "first.json")
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    clock.shift(3600)
    win()
    out = run("import", "first.json").out
    assert "Wordle 207 has a game from each of two computers. It counts as 2/6, and the other (1/6) stays in" in out
    assert "The rule:" in out


@pytest.mark.parametrize("wrap", [lambda web: web, lambda web: {"game": {}, "stats": web}, json.dumps])
def test_a_532_day_streak_moves_here_and_becomes_533(clock, wrap):
    Path("web.json").write_text(json.dumps(wrap(WEB)), "utf-16")
    ask("import", "web.json")
    clock.move_to(on_day(208))
    win()
    stats = ask("stats")
    assert [stats[name] for name in ("played", "won", "current_streak", "max_streak")] == [601, 593, 533, 533]
    assert stats["distribution"]["1"] == 2
    clock.move_to(on_day(215))
    assert "nothing changed" in run("import", "web.json").out
    assert ask("stats")["current_streak"] == 0
    Path("web.json").write_text(json.dumps(WEB | {"gamesPlayed": 700}))
    ask("import", "web.json")
    assert ask("stats")["played"] == 701


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"gamesWon": 601}, "more wins"),
        ({"currentStreak": 533}, "longer than the max"),
        ({"gamesPlayed": -1}, "gamesPlayed"),
        ({"maxStreak": True}, "maxStreak"),
        ({"guesses": {"1": 1}}, "missing required field 2 - at guesses"),
        ({"lastWonDayOffset": 5000}, "lastWonDayOffset"),
    ],
)
def test_impossible_figures_are_refused(home, change, cause):
    Path("web.json").write_text(json.dumps(WEB | change))
    assert cause in refusal("import", "web.json")["message"]
    assert not home.exists()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda value: value.update(version=99), "newer release"),
        (lambda value: value["games"][1].update(guesses=MISSES * 2), "Entry 2 of games: it has more guesses"),
        (
            lambda value: value["games"][1].update(guesses=[*value["games"][1]["answers"], "crane"]),
            "guesses after the winning one",
        ),
        (lambda value: value["games"][1].update(begun="Tuesday"), "Invalid RFC3339 encoded datetime - at begun"),
        (lambda value: value["games"][1].update(guesses=["soared"]), "a guess has the wrong length"),
        (lambda value: value["games"][1].update(moved=None), "begun and moved should both be given"),
        (lambda value: value["games"][1].update(guesses=[], logged=True, posted=2, grid=["GGGGG"]), "a grid that fits"),
        (lambda value: value["leagues"][0]["results"][0].update(score=7), "7 is not a possible score"),
        (lambda value: value["leagues"][0]["results"][0].update(grid="GGNGG"), "'GGNGG' is not a grid"),
        (lambda value: value["games"][1].update(number=3), "id does not match"),
        (lambda value: value["games"][1].update(word="mine"), "word or mode are not possible"),
        (lambda value: value["games"][1].update(logged=True, guesses=["soare"]), "a logged game should be finished"),
        (lambda value: value["games"][1].update(word="web", guesses=[], begun=None, moved=None), "its first guess"),
        (lambda value: value["lists"].append({"name": "../x", "answers": ["apple"], "guesses": []}), "can't name"),
    ],
)
def test_a_wrong_export_is_refused_whole(clock, monkeypatch, tmp_path, spoil, cause):
    win()
    clock.shift(1)
    ask("guess", "soare", "--number", 1)
    paste("Ana")
    spoil(value := ask("export", "-"))
    Path("bad.json").write_text(json.dumps(value))
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    assert cause in refusal("import", "bad.json")["message"]
    assert not (tmp_path / "other").exists()


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: f"```json\n{text}```\n",
        lambda text: text.replace(": 6,", ": 6.0,"),
    ],
    ids=["decomposed", "fenced", "with decimal points"],
)
def test_an_export_that_another_program_saved_again(resave):
    released = ROOT / "tests/released/1.0/export.json"
    Path("again.json").write_text(resave(released.read_text("utf-8")), "utf-8")
    ask("import", "again.json")
    assert "nothing changed" in run("import", released).out


def test_export_does_not_overwrite_something_else(home):
    win()
    assert "--force" in refusal("export", min((home / "log").iterdir()))["message"]
    assert ask("export", "mine.json") == ask("export", "mine.json")


def test_export_typed_for_import_does_not_destroy_the_carried_copy(monkeypatch, tmp_path):
    win()
    ask("export", "carried.json")
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    assert "import it first" in refusal("export", "carried.json")["message"]
    ask("import", "carried.json")
    assert ask("export", "carried.json")["games"] == 1


def test_an_old_export_does_not_shorten_the_streak(clock):
    Path("typo.json").write_text(json.dumps(WEB | {"currentStreak": 53}))
    ask("import", "typo.json")
    ask("export", "old.json")
    clock.move_to(on_day(210))
    ask("import", SAMPLES / "web-statistics.json")
    win()
    assert "nothing changed" in run("import", "old.json").out
    assert ask("stats")["current_streak"] == 533


def test_a_league_merges_whatever_the_case_of_its_name(monkeypatch, tmp_path):
    run("league", "add", "-", "--player", "Ana", "--name", "Family", stdin="Wordle 5 3/6")
    ask("export", "all.json")
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    run("league", "add", "-", "--player", "Ben", stdin="Wordle 5 4/6")
    ask("import", "all.json")
    assert (len(ask("league", "list")["leagues"]), len(ask("league")["players"])) == (1, 2)


def paste(player, text="Wordle 200 3/6"):
    assert run("league", "add", "-", "--player", player, stdin=text).code == 0


def add_a_list(words):
    Path("words.txt").write_text(words)
    ask("lang", "add", "mine", "words.txt")


@pytest.mark.parametrize(
    ("there", "here", "loss"),
    [
        (win, lambda: ask("guess", "soare"), "1 game updated"),
        (lambda: ask("guess", "soare", *answers()), win, "1 game updated"),
        (lambda: add_a_list("apple"), win, "Added the list mine"),
        (lambda: add_a_list("apple"), lambda: add_a_list("lemon"), "Added the list mine-2"),
        (lambda: paste("Ana"), lambda: paste("Ben"), "1 new result"),
        (lambda: paste("Ana"), lambda: paste("Ana", "Wordle 200 5/6"), "Ana has two results"),
        (lambda: (paste("Ana"), ask("league", "me", "Ana")), lambda: paste("Ana"), "me is Ana"),
        (lambda: ask("import", SAMPLES / "web-statistics.json"), win, "Took 600 games"),
    ],
)
def test_export_overwrites_only_what_it_loses_nothing_from(monkeypatch, tmp_path, there, here, loss):
    there()
    ask("export", "carried.json")
    before = Path("carried.json").read_bytes()
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    here()
    assert loss in refusal("export", "carried.json")["message"]
    assert Path("carried.json").read_bytes() == before
    ask("export", "carried.json", "--force")


def test_export_overwrites_its_own_older_self(clock):
    for player in ("Ana", "Ben"):
        paste(player)
    ask("config", "theme", "light")
    ask("guess", "soare")
    ask("import", SAMPLES / "web-statistics.json")
    ask("export", "mine.json")
    win()
    for command in (["league", "remove", "Ben"], ["config", "theme", "dark"], ["import", CASES / "web-corrected.json"]):
        ask(*command)
    ask("export", "mine.json")
    assert json.loads(Path("mine.json").read_text("utf-8")) == ask("export", "-")


def test_every_difference_is_reported_with_the_side_that_stood(clock, monkeypatch, tmp_path):
    for side, theme, score, played in (("b", "dark", 5, 700), ("a", "light", 3, 600)):
        clock.shift(1)
        monkeypatch.setenv("WORDLE_HOME", str(tmp_path / side))
        Path("web.json").write_text(json.dumps(WEB | {"gamesPlayed": played}))
        ask("import", "web.json")
        ask("config", "theme", theme)
        paste("Ana", f"Wordle 200 {score}/6")
        ask("export", f"{side}.json")
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "b"))
    assert ask("import", "a.json")["report"] == [
        "Two computers have different figures from the web game. We use 700 games and a streak of 532, "
        "and keep 600 games and a streak of 532 in the log.",
        "League family: Ana has two results for Wordle 200: 5 stands, not 3.",
        "The setting theme differs: kept this computer's dark, not light.",
        "Where the two differ, this computer’s version counts: nothing changed.",
    ]


def removing_everything():
    """Return words that are only in what was removed."""
    ask("log", "fjord", "vixen", "--number", 206)
    ask("log", "--remove", "--number", 206)
    add_a_list("zebra")
    ask("lang", "remove", "mine")
    post({"Ana": {200: 3}, "Bot": {177: 1}})
    ask("league", "set", "Bot", 177, 2)
    ask("league", "remove", "Bot")
    run("league", "add", "-", "--player", "Quentin", "--name", "work", stdin="Wordle 5 3/6")
    ask("league", "delete", "--name", "work")
    return "fjord", "zebra", ",177,", "/177/", "Quentin"


def test_an_export_carries_each_removal_and_nothing_that_was_removed(home, monkeypatch, tmp_path):
    removed = removing_everything()
    ask("export", "after.json")
    logged = "".join(path.read_text("utf-8") for path in (home / "log").iterdir())
    assert [(word in logged, word in Path("after.json").read_text("utf-8")) for word in removed] == [(True, False)] * 5
    shown = exported()
    # The other computer gets the removals first, and then all that they removed.
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    ask("import", "after.json")
    shutil.copytree(home / "log", tmp_path / "other/log", dirs_exist_ok=True)
    assert exported() == shown


@pytest.mark.parametrize("where", ["home", "other"])
def test_an_edited_record_is_a_correction_and_a_deleted_one_removes_nothing(monkeypatch, tmp_path, where):
    (
        ask("log", "crane", "slosh", "--number", 205),
        ask("log", "moist", "--number", 206),
        paste("Ana"),
        add_a_list("apple"),
    )
    value = ask("export", "-")
    value["games"][0]["guesses"].insert(0, "soare")
    value["leagues"][0]["results"][0]["score"] = 5
    value["lists"][0]["answers"] = ["lemon"]
    del value["games"][1]
    Path("edited.json").write_text(json.dumps(value, sort_keys=True, indent=2))
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / where))
    assert "two computers" not in run("import", "edited.json").out
    assert "nothing changed" in run("import", "edited.json").out
    assert [game["score"] for game in ask("history")["games"]] == ([1, 3] if where == "home" else [3])
    assert (league_results()["Ana"], [one["answers"] for one in exported()["lists"]]) == ({"200": 5}, [["lemon"]])


def test_a_word_that_is_replaced_all_through_an_export_is_a_correction():
    ask("log", "crane", "slosh")
    ask("export", "mine.json")
    Path("mine.json").write_text(Path("mine.json").read_text("utf-8").replace("crane", "moist"), "utf-8")
    assert "Among them: 1 game updated" in refusal("export", "mine.json")["message"]
    assert (ask("import", "mine.json")["report"], ask("guess")["guesses"]) == (["1 game updated."], ["moist", "slosh"])


def test_an_import_brings_back_a_league_and_a_list():
    paste("Ana"), add_a_list("apple"), ask("league", "rules", "--loss", 9)
    ask("export", "mine.json")
    ask("league", "delete", "--name", "family"), ask("lang", "remove", "mine")
    assert ask("import", "mine.json")["report"] == ["Added the list mine.", "League family: 1 new result."]
    assert (league_results(), ask("league", "rules")["rules"]["loss"]) == ({"Ana": {"200": 3}}, 9)
