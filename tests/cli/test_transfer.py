import json
import tempfile
import unicodedata
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import CASES, MISSES, ROOT, SAMPLES, answers, ask, cases, made_game, on_day, refusal, run, win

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
    assert "Wordle 207 was played on both: kept the imported 2/6." in out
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
        (lambda value: value["games"][1].update(number=3), "id does not match"),
        (lambda value: value["games"][1].update(word="mine"), "word or mode are not possible"),
        (lambda value: value["games"][1].update(logged=True), "a logged game should be finished"),
        (lambda value: value["games"][1].update(word="web", guesses=[], begun=None, moved=None), "its first guess"),
        (lambda value: value["lists"].append({"name": "../x", "answers": ["apple"], "guesses": []}), "can't name"),
    ],
)
def test_a_wrong_export_is_refused_whole(monkeypatch, tmp_path, spoil, cause):
    win()
    ask("guess", "soare", "--number", 1)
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
    assert "--force" in refusal("export", home / "history.sqlite")["message"]
    assert ask("export", "mine.json") == ask("export", "mine.json")


def test_export_typed_for_import_does_not_destroy_the_carried_copy(monkeypatch, tmp_path):
    win()
    ask("export", "carried.json")
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    assert "import it first" in refusal("export", "carried.json")["message"]
    ask("import", "carried.json")
    assert ask("export", "carried.json")["games"] == 1


def test_an_old_export_neither_shortens_the_streak_nor_evicts_backups(home, clock):
    Path("typo.json").write_text(json.dumps(WEB | {"currentStreak": 53}))
    ask("import", "typo.json")
    ask("export", "old.json")
    clock.move_to(on_day(210))
    ask("import", SAMPLES / "web-statistics.json")
    win()
    backups = set((home / "backups").iterdir())
    assert "nothing changed" in run("import", "old.json").out
    assert (ask("stats")["current_streak"], set((home / "backups").iterdir())) == (533, backups)


def test_an_edited_or_damaged_list_does_not_block_the_move(home, monkeypatch, tmp_path):
    Path("words.txt").write_text("zebra apple")
    for name in ("edited", "damaged"):
        ask("lang", "add", name, "words.txt")
    (home / "wordlists/edited/answers.txt").write_text("Zebra\ncan't\nzebra\n")
    (home / "wordlists/damaged/language.toml").write_text('name = "x"\nkeyboard = ["a"]\nlengths = 5')
    assert "The list damaged is damaged" in run("export", "all.json").err
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    assert ask("import", "all.json")["report"] == ["Added the list edited."]


def test_a_league_merges_whatever_the_case_of_its_name(monkeypatch, tmp_path):
    run("league", "add", "-", "--player", "Ana", "--name", "Family", stdin="Wordle 5 3/6")
    ask("export", "all.json")
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    run("league", "add", "-", "--player", "Ben", stdin="Wordle 5 4/6")
    ask("import", "all.json")
    assert (ask("league", "list")["leagues"], len(ask("league")["players"])) == (["family"], 2)


def paste(player, text="Wordle 200 3/6"):
    assert run("league", "add", "-", "--player", player, stdin=text).code == 0


def add_a_list(words):
    Path("words.txt").write_text(words)
    ask("lang", "add", "mine", "words.txt")


@pytest.mark.parametrize(
    ("there", "here", "loss"),
    [
        (win, lambda: ask("guess", "soare"), "games that this computer lacks"),
        (lambda: ask("guess", "soare", *answers()), win, "games that"),
        (lambda: add_a_list("apple"), win, "lists that this computer lacks"),
        (lambda: add_a_list("apple"), lambda: add_a_list("lemon"), "lists that differ"),
        (lambda: paste("Ana"), lambda: paste("Ben"), "league results or decisions"),
        (lambda: paste("Ana"), lambda: paste("Ana", "Wordle 200 5/6"), "league results that differ"),
        (lambda: (paste("Ana"), ask("league", "me", "Ana")), lambda: paste("Ana"), "league results or decisions"),
        (lambda: ask("import", SAMPLES / "web-statistics.json"), win, "web figures"),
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


def test_every_difference_is_reported_with_the_side_that_stood(monkeypatch, tmp_path):
    for side, theme, score, played in (("a", "light", 3, 600), ("b", "dark", 5, 700)):
        monkeypatch.setenv("WORDLE_HOME", str(tmp_path / side))
        Path("web.json").write_text(json.dumps(WEB | {"gamesPlayed": played}))
        ask("import", "web.json")
        ask("config", "theme", theme)
        paste("Ana", f"Wordle 200 {score}/6")
        ask("export", f"{side}.json")
    assert ask("import", "a.json")["report"] == [
        "The web game's figures differ: kept this computer's (700 games, streak 532), "
        "not the imported (600 games, streak 532).",
        "League family: Ana’s Wordle 200 differs: kept this computer's 5, not 3.",
        "The setting theme differs: kept this computer's dark, not light.",
        "This computer’s side stood: nothing changed.",
    ]


@pytest.mark.parametrize(
    ("do", "undo", "done", "said"),
    [
        ("remove Ana", "readmit Ana", ["Ben"], "Ana is removed"),
        ("rename Ana Mum", "rename Mum Ana", ["Ben", "Mum"], "Ana is shown as Mum"),
    ],
)
def test_the_later_decision_on_a_player_stands_and_is_reported(monkeypatch, tmp_path, do, undo, done, said):
    def players():
        return sorted(row["name"] for row in ask("league")["players"])

    for side in "ab":
        monkeypatch.setenv("WORDLE_HOME", str(tmp_path / side))
        for player in ("Ana", "Ben"):
            paste(player)
    ask("league", *do.split())
    ask("export", "done.json")
    ask("league", *undo.split())
    paste("Ana")
    ask("export", "undone.json")
    assert (f"In the import, {said}." in run("import", "done.json").out, players()) == (True, ["Ana", "Ben"])
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "a"))
    assert (f"{said}, as was decided later" in run("import", "done.json").out, players()) == (True, done)
    assert ("Ana is neither" in run("import", "undone.json").out, players()) == (True, ["Ana", "Ben"])
