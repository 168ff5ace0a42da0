"""The league in the app: whose a result is, finding an export, corrections and periods."""

import os
import shlex
import shutil
from pathlib import Path

import pytest
from support import CASES, ask, league_results, on_day, run
from tui_support import in_loop, new_app, paste, press, screen, text, toast, type_keys

from wordle_desk.play.league import chat_files
from wordle_desk.storage.leagues import Leagues

pytestmark = pytest.mark.usefixtures("ticking")


@pytest.mark.parametrize(("typed", "player"), [("Ann\n", "Ann"), ("anna\n", "Anna"), ("\n", "Anna"), ("Zoe\n", "Zoe")])
@pytest.mark.sampled(2)
@in_loop
async def test_a_pasted_result_goes_to_the_name_that_is_typed_and_can_be_undone(typed, player):
    run("league", "add", "-", "--player", "Anna", stdin="Wordle 200 3/6")
    async with new_app().run_test() as pilot:
        await paste(pilot, "Wordle 207 4/6")
        await type_keys(pilot, typed)
        assert (league_results()[player]["207"], f"{player}: Wordle 207 4/6" in toast(pilot.app)) == (4, True)
        await press(pilot, "u")
        assert (league_results(), toast(pilot.app)) == ({"Anna": {"200": 3}}, f"Took back 1 result: {player}.")


@in_loop
async def test_the_picker_offers_the_newest_export_and_a_conflict_is_corrected(monkeypatch, tmp_path):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path)
    for age, name in enumerate(["notes.txt", "WhatsApp Chat with Porch.txt", "WhatsApp Chat with Work.txt"]):
        os.utime(shutil.copy(CASES / "two-results.txt", name), (0, 1e9 - age))
    async with new_app(now=on_day(1487)).run_test() as pilot:
        await press(pilot, "f8", "a")
        assert list(pilot.app.screen.choices)[:3] == [
            "WhatsApp Chat with Porch.txt",
            "WhatsApp Chat with Work.txt",
            "notes.txt",
        ]
        await press(pilot, "enter")
        assert "Otto has two results" in toast(pilot.app)
        await press(pilot, "enter", "down", "down", "down", "enter", *"1486", "enter", "down", "down", "down", "enter")
        assert toast(pilot.app) == "Otto’s result is now Wordle 1,486 4/6."
        corrected = league_results()
        await press(pilot, "u", "t")
        assert league_results() == corrected
        assert "Nobody has a result for today yet" in text(pilot.app)


NAME = "Mum & Dad's (1) é#.txt"


@pytest.mark.parametrize(
    "as_dropped",
    [
        str,
        lambda path: f'"{path}" ',
        lambda path: shlex.quote(str(path)),
        lambda path: "& '" + str(path).replace("'", "''") + "'",
        lambda path: "".join(letter if letter.isalnum() else f"\\{letter}" for letter in str(path)),
        Path.as_uri,
    ],
)
def test_a_dropped_file_is_found_whatever_its_name(tmp_path, as_dropped):
    (tmp_path / NAME).touch()
    assert chat_files.dropped(as_dropped(tmp_path / NAME)) == tmp_path / NAME


@in_loop
async def test_after_a_chat_the_user_is_asked_which_player_they_are():
    ask("log", "slosh")
    Path(NAME).write_text("12/01/2022, 08:10 - Sam: Wordle 207 1/6")
    async with new_app().run_test() as pilot:
        await press(pilot, "f8")
        await paste(pilot, shlex.quote(NAME))
        assert screen(pilot.app) == "Pick"
        await press(pilot, "enter")
        assert league_results() == {"Sam": {"207": 1}}


@in_loop
async def test_changing_the_period_does_not_read_the_league_again(monkeypatch):
    run("league", "add", "-", "--player", "Anna", stdin="Wordle 200 3/6")
    async with new_app().run_test() as pilot:
        await press(pilot, "f8")
        monkeypatch.delattr(Leagues, "league")
        await press(pilot, "p")
        assert "No results in this period" in text(pilot.app)
        await press(pilot, "p", "f")
        assert all(said in text(pilot.app) for said in ("last week", "Anna", "form over time"))
