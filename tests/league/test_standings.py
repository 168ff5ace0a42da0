import csv

import pytest
from league_support import post, table
from support import ask, refusal, run, win

pytestmark = pytest.mark.usefixtures("clock")


def test_the_figures():
    post({"Ana": {205: 3, 206: "X", 207: 4}, "Ben": {205: 3, 206: 5}})
    ana, ben = table()["Ana"], table()["Ben"]
    assert ana == {
        "rank": 2, "played": 3, "won": 2, "win_percent": 67, "mean": 4.67, "edge": -1.0, "days_won": 1, "streak": 1,
        "form": "▅▁▄", "results": {"205": 3, "206": None, "207": 4}, "rating": -0.11, "provisional": False,
        "total": 10, "missed": 0,
    }  # fmt: skip
    assert (ben["rank"], ben["days_won"], ben["streak"]) == (1, 2, 2)
    assert ask("league", "versus", "an", "ben") == {
        "players": ["Ana", "Ben"], "shared": 2, "wins": [0, 1], "draws": 1, "means": [5.0, 4.0],
    }  # fmt: skip


def test_playing_only_easy_days_does_not_win_the_league():
    post({"Easy": {200: 3, 201: 3}, "Good": {200: 2, 201: 2, 202: 6, 203: 6}, "Alone": {1: 1}})
    assert list(table()) == ["Good", "Easy", "Alone"]


def test_a_friend_who_is_a_day_ahead_breaks_no_streak():
    post({"Mum": {206: 3}, "Oz": {207: 3, 208: 3}})
    assert [table()[name]["streak"] for name in ("Mum", "Oz")] == [1, 2]


def test_periods():
    post({"Ana": {195: 2, 196: 3, 204: 4, 205: 5}})  # 196 is the first of January, and 205 a Monday
    played = [table(*options)["Ana"]["played"] for options in ([], ["--month"], ["--week"], ["--since", 204])]
    assert played == [4, 3, 1, 2]


def test_renames_merges_and_removals_hold_when_the_chat_is_read_again():
    chat = {"+44 7700": {200: 3}, "Ana": {200: 5, 201: 4}, "Bot": {200: 1}}
    post(chat)
    for change in (["merge", "+44", "Ana"], ["rename", "Ana", "Mum"], ["remove", "Bot"]):
        ask("league", *change)
    assert post(chat)["new"] == 0
    assert {name: row["results"] for name, row in table().items()} == {"Mum": {"200": 3, "201": 4}}
    ask("league", "readmit", "Bot")
    assert (table()["Bot"]["results"], post(chat)["new"]) == ({"200": 1}, 0)
    assert refusal("league", "rename", "Mum", " ")["code"] == "bad_name"
    assert "merge" in refusal("league", "rename", "Mum", "Bot")["message"]
    assert "give their whole name" in refusal("league", "remove", "B")["message"]
    assert run("league", "remove", "bot").err.startswith("Removed Bot.\nThe results are hidden, not erased")
    assert refusal("league", "remove", "Nobody")["code"] == "unknown_player"


def test_own_dailies_join_a_league_of_our_game_and_a_web_league_only_if_asked():
    post({"Ana": {206: 3}})
    win()
    assert list(table()) == ["Ana"]
    ask("league", "mine", "on")
    assert "You" in table()
    assert "words differ" in run("league").out
    for change in (["mine", "off"], ["plays", "desk"], ["me", "ana"]):
        ask("league", *change)
    assert table()["Ana"]["results"] == {"206": 3, "207": 1}
    assert "🟩🟩🟩🟩🟩" in run("league", "today").out


def test_leagues_and_games_are_kept_apart():
    post({"Ana": {200: 3}})
    post({"Boss": {200: 6}}, "--name", "work")
    run("league", "add", "-", "--player", "Léa", stdin="Sutom 200 3/6\nWordle ES 200 2/6")
    assert [list(table(*options)) for options in ([], ["--name", "Work"], ["--game", "sutom"], ["--lang", "es"])] == [
        ["Ana"], ["Boss"], ["Léa"], ["Léa"],
    ]  # fmt: skip
    ask("league", "delete", "--name", "work")
    assert refusal("league", "--name", "work")["code"] == "unknown_league"


def test_names_stay_text(copied):
    post({name: {200: 3} for name in ["=cmd|' /C calc'!A0", "x[/b]", "\x1b[2Jesc\u202e", "דנה", "@a,b\n=1"]})
    out = run("league").out
    assert "x[/b]" in out
    assert "\u2068דנה\u2069" in out
    assert not set(out) & set("\x1b\u202e")
    names = [row[0] for row in csv.reader(run("league", "--csv").out.splitlines())]
    assert sorted(names[1:]) == ["'=cmd|' /C calc'!A0", "'@a,b =1", "[2Jesc", "x[/b]", "דנה"]
    assert run("league", "--copy").out == copied[0] + "\n"


@pytest.mark.parametrize("action", ["plays desk", "mine on", "me Ana", "add chat.json"])
def test_a_new_league_is_never_made_in_silence(action):
    post({"Ana": {200: 3}})
    made = "Made a new league, typo. You also have: family. To undo that: wordle league delete --name typo"
    assert made in run("league", "--name", "typo", *action.split()).err
    assert "Made" not in run("league", "--name", "typo", *action.split()).err


def test_last_week_last_month_and_until():
    post({"Ana": {195: 2, 197: 3, 198: 3, 204: 4, 205: 5}})
    spans = (["--last-week"], ["--last-month"], ["--until", 197], ["--since", 197, "--until", 198])
    assert [list(table(*span)["Ana"]["results"]) for span in spans] == [
        ["198", "204"],
        ["195"],
        ["195", "197"],
        ["197", "198"],
    ]


def test_the_recap_is_last_weeks_in_plain_lines_and_the_interfaces_language():
    post({"Ana": {198: 3, 199: 5, 200: 2, 207: 6}, "Ben": {198: 4, 199: "X", 200: 4}, "Cy": {200: 3}})
    assert run("league", "recap").out.splitlines() == [
        "🏆 family · Wordle · last week",
        "Ana wins!",
        "",
        "🥇 Ana: 10 guesses in 3 games · mean 3.33 · rating +0.25",
        "🥈 Ben: 15 guesses in 3 games · mean 5.00 · rating -0.25",
        "Too few games to rank: Cy",
        "",
        "😅 Hardest day: Tue 4 Jan, 6.0 guesses on average",
        "🎯 Best game: Ana, in 2 on Wed 5 Jan",
        "🔥 Longest streak: Ana, 3 days of this period",
        "",
        "Rating: how many guesses a day you save, beside an average player on the same words. "
        "In means and totals, a loss counts 7.",
    ]
    assert ask("league", "form", "--last-week")["form"]["Ana"] == [0.5, 1, 1]
    ask("config", "ui_lang", "de")
    assert "letzte Woche\nAna gewinnt!" in ask("league", "recap")["text"]


def test_today_says_when_the_latest_puzzle_is_an_old_one():
    post({"Ana": {200: 3}})
    assert "The latest is puzzle 200, of Wed 5 Jan." in run("league", "today").err


def test_the_users_own_later_dailies_end_nobodys_streak():
    post({"Ana": {199: 3, 200: 3}})
    ask("league", "plays", "desk")
    win()
    assert table()["Ana"]["streak"] == 2
