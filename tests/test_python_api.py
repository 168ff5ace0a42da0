"""What `import wordle_desk` offers. The manual's examples are run by test_docs.py."""

import copy
import inspect
import io
import json
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import ROOT, SAMPLES, answers, ask, exported

import wordle_desk as wd
from wordle_desk import coach, library
from wordle_desk.cli.options import UsageError
from wordle_desk.daily import today
from wordle_desk.league import chats
from wordle_desk.lists import adding
from wordle_desk.sync import moving

pytestmark = pytest.mark.usefixtures("clock")


def test_playing_loads_neither_textual_nor_numpy():
    script = """import sys, wordle_desk as wd
wd.Desk.in_memory().open().guess("crane"), wd.score("speed", "erase"), wd.hint, wd.review
print({"textual", "numpy", "rich"} & set(sys.modules))"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def documented(prefix):
    return set(re.findall(rf"(?<![\w.-]){prefix}\.(\w+)", (ROOT / "docs/python.md").read_text("utf-8")))


def test_the_manual_lists_what_is_exported():
    assert documented("wd") == set(wd.__all__) == set(library.__all__)
    assert all(inspect.getdoc(getattr(wd, name)) for name in wd.__all__)


def test_each_member_that_the_manual_lists_is_there():
    desk = wd.Desk.in_memory()
    for prefix, owner in {"desk": desk, "game": desk.open()}.items():
        assert len(documented(prefix)) > 2
        assert [name for name in documented(prefix) if not hasattr(owner, name)] == []


def test_the_json_is_the_commands():
    def sent(value):
        return json.loads(json.dumps(value.as_json()))

    game = wd.Desk.in_memory().open(wd.Choice(number=207))
    game.guess("crane")
    assert sent(game) == ask("guess", "crane")
    assert sent(wd.hint(["crane=-Y--G"], mode="hard")) == ask("hint", "crane=-Y--G", "--hard")
    assert sent(wd.hint("perro=-Y--G", lang="es")) == ask("hint", "perro=-Y--G", "--lang", "es")
    assert sent(wd.review(["crane", "moist"], answer="slosh")) == ask("review", "crane", "moist", "--answer", "slosh")


def use_everything(desk):
    desk.configure("theme", "light")
    game = desk.open(wd.Choice(number=207))
    coach.take_hint(game, coach.advise_game(game.game, game.language))
    game.guess("ultra")
    desk.organiser().add(chats.read(io.BytesIO(b"Wordle 5 3/6")), lambda: "Ana")
    moving.import_file(desk.belongings(), str(SAMPLES / "web-statistics.json"))
    assert [desk.occasions.is_first_time("sutom") for _ in range(2)] == [True, False]
    assert (game.stats().streaks.current, today.dailies(desk.player)[0].streak) == (533, 533)
    assert desk.open().share_text() == "Wordle 207 1/6\n\n🟩🟩🟩🟩🟩\n💡 1\nwordle-desk’s own word"
    held = exported(desk)
    assert (held["settings"], len(held["leagues"][0]["results"])) == ({"theme": "light"}, 1)


def test_a_desk_in_memory_and_the_solver_touch_no_file(tmp_path, monkeypatch):
    wd.hint(["crane=-Y--G"]), wd.review(["crane", "moist", "slosh"])
    monkeypatch.setattr("wordle_desk.desk.users_home", lambda: pytest.fail("looked for the user's home"))
    use_everything(wd.Desk.in_memory())
    assert list(tmp_path.iterdir()) == []
    assert wd.Desk.in_memory().open().game.guesses == ()


def test_a_desk_keeps_to_its_home(tmp_path, monkeypatch):
    monkeypatch.setattr("wordle_desk.desk.users_home", lambda: pytest.fail("looked for the user's home"))
    use_everything(wd.Desk(home="here"))
    moving.import_file(wd.Desk(home="there").belongings(), str(ROOT / "tests/released/1.0/export.json"))
    assert wd.Desk(home="there").lists.codes() == ["suomi"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["here", "there", "user"]  # which has the cache


def test_two_homes_with_lists_of_one_name_stay_apart(tmp_path):
    desks = {word: wd.Desk(home=tmp_path / word) for word in ("apple", "lemon")}
    for word in [*desks, "grape"]:
        desk = desks.get(word, desks["apple"])
        Path("words.txt").write_text(word)
        adding.add(desk.lists, desk.languages, "fruit", "words.txt", replace=True)
        game = desk.open(wd.Choice(lang="fruit"))
        assert coach.advise_game(game.game, game.language).candidates == [word]
    with pytest.raises(wd.Refusal, match="no language or list"):
        wd.Desk().open(wd.Choice(lang="fruit"))


def test_a_desk_in_memory_serves_threads_and_a_refusal_changes_nothing():
    desk = wd.Desk.in_memory()

    def play(word):
        try:
            desk.open().guess(word)
        except wd.Refusal as refusal:
            return refusal.code

    with ThreadPoolExecutor(4) as pool:
        codes = list(pool.map(play, ["zzzzz", *["crane"] * 7]))
    assert (codes[1:].count("game_over"), desk.open().game.guesses) == (1, ("crane",) * 6)


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: wd.score("cat", "crane"), "too_short"),
        (lambda: wd.score("cranes", "crane"), "too_long"),
        (lambda: wd.hint(["crane"]), "bad_clue"),
        (lambda: wd.hint([], mode="easy"), "bad_mode"),
        (lambda: wd.review([]), "not_applicable"),
        (lambda: wd.review(["crane"], lang="xx"), "unknown_lang"),
        (lambda: wd.Desk.in_memory().open(wd.Choice(mode="easy")), "bad_mode"),
        (lambda: wd.Desk.in_memory().open(wd.Choice(number=208)), "future_puzzle"),
        (lambda: wd.Desk.in_memory().open().share_text(), "not_finished"),
    ],
)
def test_a_refusal_has_its_code_and_pickles(call, code):
    with pytest.raises(wd.Refusal) as refused:
        call()
    for refusal in (refused.value, UsageError("{n} words", n=2)):
        for again in (pickle.loads(pickle.dumps(refusal)), copy.deepcopy(refusal)):
            assert (type(again), str(again), vars(again)) == (type(refusal), str(refusal), vars(refusal))
    assert refused.value.code == code


def test_no_repr_shows_an_answer():
    desk, (answer,) = wd.Desk.in_memory(), answers()
    game = desk.open()
    game.guess("crane")
    shown = [
        game,
        game.game,
        game.puzzle,
        desk,
        today.dailies(desk.player),
        desk.store.events("game/", "game/~"),
        vars(game),
        vars(desk),
    ]
    shown += [coach.advise_game(game.game, game.language), wd.review(["crane", answer])]
    before = repr(shown)
    game.guess(answer)
    assert answer not in (before + repr([game, game.game])).lower()
