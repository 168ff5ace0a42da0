"""Reading a chat again, conflicts, and names that are nearly a player's."""

import os
from pathlib import Path

import pytest
from league_support import chat_of, post, table
from support import ask, run

import wordle_desk as wd

pytestmark = pytest.mark.usefixtures("clock")
TWICE = {"Ana": [(200, 1), (200, 4), (201, 3)], "Ben": [(200, 3), (201, 3), (900, 3)]}


@pytest.fixture
def download(monkeypatch, tmp_path):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path)

    def save(name, scores, time):
        Path(name).write_text(chat_of(scores))
        os.utime(name, (time, time))
        return name

    return save


def test_a_newer_export_is_offered_until_it_is_read_and_only_its_news_is_told(download):
    first = run("league", "add", download("Porch.json", TWICE, 1e9)).out
    assert ("Ana has two results" in first, "Skipped 1" in first) == (True, True)
    download("Work.json", {"Boss": {200: 3}}, 1e9 + 9)
    assert "newer" not in run("league").err
    download("Porch (2).json", TWICE | {"Cy": {202: 4}}, 1e9 + 5)
    assert "There is a newer export: wordle league add " in run("league").err
    assert run("league", "add", "Porch (2).json").out.splitlines() == [
        "Telegram: found 6 results from 3 players; 1 new, 4 repeated or already here."
    ]
    assert "newer" not in run("league").err


def test_a_conflict_waits_and_is_no_record_until_it_is_settled():
    post(TWICE)
    post(TWICE)
    assert [(one["stands"], one["other"]) for one in ask("league", "conflicts")["conflicts"]] == [(1, 4)]
    assert "1 conflict to settle" in run("league").err
    assert " 1! " in run("league", "grid", "--last-week").out
    assert "in 1 on" not in run("league", "recap").out
    ask("league", "set", "Ana", 200, 1)
    assert (ask("league", "conflicts")["conflicts"], post(TWICE)["conflicts"]) == ([], [])
    assert "Best game: Ana, in 1 on" in run("league", "recap").out


def test_a_conflict_travels_in_an_export(monkeypatch, tmp_path):
    post(TWICE)
    waiting = ask("league", "conflicts")
    ask("export", "all.json")
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    ask("import", "all.json")
    assert ask("league", "conflicts") == waiting


def test_a_name_that_begins_a_players_is_said_to_be_new():
    post({"Anna": {200: 3}})
    said = run("league", "add", "-", "--player", "Ann", stdin="Wordle 201 4/6").out
    assert "Made a new player, Ann. If that is Anna, merge them." in said
    assert "Made" not in run("league", "add", "-", "--player", "anna", stdin="Wordle 202 4/6").out
    assert {name: row["played"] for name, row in table().items()} == {"Anna": 2, "Ann": 1}


def test_an_empty_league_says_how_to_export_a_chat():
    assert "Export chat" in run("league").out


def test_a_bot_gets_what_the_commands_give():
    league = wd.Desk().league("family")
    Path("chat.json").write_text(chat_of(TWICE))
    assert league.add(Path("chat.json")).as_json()["new"] == 4
    assert league.add(chat_of({"Cy": {200: 5}})).as_json()["new"] == 1
    assert league.add("Wordle 202 4/6", player="Di").as_json()["new"] == 1
    assert league.standings("last-week").as_json() == ask("league", "--last-week")
    assert league.recap() + "\n" == run("league", "recap").out
    for wrong in (lambda: league.add("chat.json", player="Di"), lambda: league.standings("fortnight")):
        with pytest.raises(wd.Refusal):
            wrong()


def test_a_bot_reads_results_and_leaves_the_talk():
    found = wd.read_results("Did you get Wordle 200 3/6?\r\nWordle 206 X/6*\r\nWorldle #12 1/6")
    assert [(one.game, one.lang, one.number, one.score, one.hard) for one in found] == [
        ("wordle", "en", 206, None, True)
    ]
    assert wd.Desk.in_memory().league("family").standings().as_json()["players"] == []
