"""The league in the app: whose a result is, finding an export, corrections and periods."""

import os
import shlex
import shutil
from pathlib import Path

import pytest
from league_support import FAMILY_RULES, chat_of, from_day, post
from support import CASES, ask, league_results, on_day, run
from tui_support import in_loop, lines, new_app, paste, press, screen, text, toast, type_keys

from wordle_desk.league import chat_files
from wordle_desk.league.kept import Leagues

pytestmark = pytest.mark.usefixtures("ticking")


@pytest.mark.parametrize(("typed", "player"), [("Ann\n", "Ann"), ("anna\n", "Anna"), ("Zoe\n", "Zoe")])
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
        await press(pilot, "enter", "enter", *["down"] * 3, "enter", *"1486", "enter", *["down"] * 3, "enter")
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


def family():
    post({"Ana": from_day(190, "3333333" + "4444444" + "345"), "Ben": from_day(190, "4444444" + "3333333" + "2X3")})


def row_of(app, name):
    return next(line for line in lines(app) if name in line).strip("│ ").split()


@in_loop
async def test_the_rules_are_changed_and_the_weeks_turned(copied):
    family()
    async with new_app().run_test() as pilot:
        await press(pilot, "f8", "r", "right", "down", "left", "down", *["right"] * 3, "enter")
        assert ask("league")["rules"] == {"week_starts": "sun", "rank_by": "total", "loss": 10, "miss": None}
        assert row_of(pilot.app, "Ben")[:6] == ["2", "Ben", "2", "X", "3", "15"]
        await press(pilot, "left", "c")
        assert ("2 Jan to 8 Jan" in text(pilot.app), row_of(pilot.app, "Ben")[0]) == (True, "🥇")
        assert copied[0] + "\n" == run("league", "recap").out
        await press(pilot, *["left"] * 5)
        assert "26 Dec to 1 Jan" in text(pilot.app)


@in_loop
async def test_a_champion_leads_to_the_week_and_a_date_to_its_period():
    family()
    ask("league", "rules", *FAMILY_RULES)
    async with new_app().run_test() as pilot:
        await press(pilot, "f8", "tab", "tab", "tab")
        assert "Weeks won: Ana 1, Ben 1" in text(pilot.app)
        await press(pilot, "enter")
        assert row_of(pilot.app, "Ben")[-1] == "21"
        await press(pilot, "g", *"2031", "enter")
        assert "There are puzzles from" in text(pilot.app) + toast(pilot.app)
        await press(pilot, "escape", "g", *"2021-12", "enter")
        assert ("last month" in text(pilot.app), row_of(pilot.app, "Ana")[:3]) == (True, ["1", "Ana", "18"])


@in_loop
async def test_one_key_reads_a_newer_export_and_another_settles_its_conflicts(monkeypatch, tmp_path):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path)
    post({"Ana": {205: 3, 206: 3}})
    Path("chat (1).json").write_text(chat_of({"Ana": {205: 4, 206: 5}, "Ben": {206: 2}}))
    os.utime("chat (1).json", (0, 4e9))
    async with new_app().run_test() as pilot:
        await press(pilot, "f8")
        assert "Read the newer chat (1).json" in text(pilot.app)
        await press(pilot, "n", "s", "enter", "right", "enter", "enter")
        assert league_results() == {"Ana": {"205": 4, "206": 3}, "Ben": {"206": 2}}
        assert ask("league", "conflicts")["conflicts"] == []
        Path("chat (2).json").write_text(chat_of({"Boss": {205: 4}}))
        os.utime("chat (2).json", (0, 4.1e9))
        await press(pilot, "escape", "f8", "n")
        assert "Nobody in chat (2).json is in this league" in text(pilot.app)


@in_loop
async def test_pasted_cells_are_read_once_the_order_of_their_dates_is_known():
    async with new_app().run_test() as pilot:
        await press(pilot, "f8")
        await paste(pilot, "Date\tAna\tBen\r07/08/2021\t3\tX")
        assert (screen(pilot.app), league_results()) == ("ColumnsScreen", {})
        await press(pilot, "enter", "d", "enter")
        assert league_results() == {"Ana": {"49": 3}, "Ben": {"49": None}}


@in_loop
async def test_on_monday_the_newer_export_leaves_last_week_on_show_to_be_copied(monkeypatch, tmp_path, clock):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path)
    post({"Ana": from_day(198, "3333333"), "Ben": from_day(198, "444444")})
    Path("chat.json").write_text(chat_of({"Ana": from_day(198, "33333333"), "Ben": from_day(198, "444444")}))
    os.utime("chat.json", (0, 4e9))
    async with new_app(now=on_day(205)).run_test() as pilot:
        await press(pilot, "f8")
        assert "The chat is read up to Sun 9 Jan. Yet to post: Ben" in text(pilot.app)
        await press(pilot, "n")
        assert pilot.app.screen.text_to_share().startswith("🏆 family · Wordle · last week\nAna wins!")


@in_loop
async def test_a_sheet_is_shown_before_it_is_stored_and_next_weeks_is_not():
    async with new_app().run_test() as pilot:
        await press(pilot, "f8")
        await paste(pilot, "Puzzle,Ana,Bot\n200,3,4\n201,4,3")
        assert ("By player: Ana 2, Bot 2." in text(pilot.app), league_results()) == (True, {})
        await press(pilot, "down", "down", "left")
        assert "By player: Ana 2." in text(pilot.app)
        await press(pilot, "enter")
        await paste(pilot, "Puzzle,Ana,Bot\n202,5,4")
        assert league_results() == {"Ana": {"200": 3, "201": 4, "202": 5}}


@in_loop
async def test_a_sheet_in_doubt_is_not_stored_until_the_player_has_settled_it():
    async with new_app().run_test() as pilot:
        await press(pilot, "f8")
        await paste(pilot, "Date,Ana\n1/2,3")
        await press(pilot, "enter")
        assert ("has no year" in text(pilot.app), league_results()) == (True, {})
        await press(pilot, "y")
        await type_keys(pilot, "2022\n")
        await press(pilot, "enter")
        assert league_results() == {"Ana": {"197": 3}}


@in_loop
async def test_the_app_asks_once_which_word_a_league_plays():
    run("league", "add", "-", "--player", "Ana", stdin="Wordle 200 3/6\nwordle-desk’s own word")
    async with new_app().run_test() as pilot:
        await press(pilot, "f8")
        assert "Some results here had" in text(pilot.app)
        await press(pilot, "escape", "escape", "f8")
        assert "Some results here had" not in text(pilot.app)
