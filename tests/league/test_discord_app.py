"""The summaries of Discord's Wordle app: their days and their people. Today is 2026-12-27, puzzle 2017."""

import json

import pytest
from support import CASES, league_results, on_day, run

RULE = "=" * 62
ORLA, PIET = ({"id": id, "name": name.lower(), "nickname": name} for id, name in (("11", "Orla"), ("12", "Piet")))


@pytest.fixture(autouse=True)
def today(clock):
    clock.move_to(on_day(2017))


def summary(streak, lines):
    opening = f"**Your group is on a {streak} day streak!** 🔥 Here are yesterday's results:\n"
    return opening + lines if streak else f"Nobody got yesterday's Wordle... but today is a new day {lines} 🌞"


def add(*posts, mentions=(ORLA, PIET)):
    author = {"id": "9", "name": "Wordle", "isBot": True}
    messages = [
        {"timestamp": f"2026-12-{time}:00:00-05:00", "content": summary(*post), "author": author, "mentions": mentions}
        for time, *post in posts
    ]
    return run("league", "add", "-", stdin=json.dumps({"guild": {}, "messages": messages})).out


@pytest.mark.parametrize(
    ("name", "expected", "said"),
    [
        ("all-lost.json", {"Orla": [3, None, 5], "Piet": [4, None, 2]}, "6 new"),
        ("early-summary.json", {"Orla": [3, 3, 5], "Piet": [4, 4, 2]}, "6 new"),
        ("escaped-name.json", {"Quin_Z": [3, 5], "Piet": [4, 2]}, "2 players"),
        ("unknown.json", {"Piet": [4, 2]}, "Skipped 3: unnamed"),
    ],
)
def test_each_case(name, expected, said):
    assert said in run("league", "add", CASES / f"discord-{name}").out
    assert {player: list(scores.values()) for player, scores in league_results().items()} == expected
    assert max(league_results()["Piet"]) == ("2014" if "early" in name else "2016")


@pytest.mark.parametrize(
    ("posts", "days"),
    [
        ([("22T20", 30), ("23T21", 31), ("25T07", 32)], [2012, 2013, 2014]),  # one morning outweighs two evenings
        ([("20T07", 5), ("23T20", 9)], [2009, 2013]),  # some were deleted
        ([("20T07", 5), ("25T07", 1)], [2009, 2014]),
        ([("22T07", 5), ("22T20", 0), ("24T07", 1)], [2011, 2012, 2013]),
        ([("22T07", 0), ("22T21", 0)], [2011, 2012]),
        ([("22T07", 1), ("23T07", 1)], [2011, 2012]),
        ([("22T07", 4), ("22T08", 4)], [2011]),
        ([("22T15", 4), ("23T16", 5), ("23T23", 6)], [2011, 2012, 2013]),
    ],
)
def test_the_streak_dates_a_run(posts, days):
    assert "two results" not in add(*((time, streak, "3/6: @Orla" if streak else "@Orla") for time, streak in posts))
    assert list(map(int, league_results()["Orla"])) == days


def test_one_person_is_one_player_however_they_are_written():
    sam = {"id": "13", "name": "sam.w", "nickname": "*Sam* @work"}
    add(
        ("22T07", 1, "3/6: @*Sam* @work @Orla"),
        ("23T07", 2, r"3/6: <@13> @orla"),
        ("24T07", 3, r"3/6: @sam.w"),
        mentions=[sam, ORLA],
    )
    assert {player: len(scores) for player, scores in league_results().items()} == {"*Sam* @work": 3, "Orla": 2}


def test_several_people_are_never_one():
    out = add(("22T07", 1, "3/6: @Sam @Orla\n4/6: @Sam @Deleted User"), ("23T07", 2, "2/6: @Sam @unknown-user"))
    assert (list(league_results()), "Skipped 3: the summary names two" in out, "Skipped 2: unnamed" in out) == (
        ["Orla"],
        True,
        True,
    )


def test_a_user_name_and_a_display_name_are_offered_for_merging_until_they_are_one():
    out = run("league", "add", CASES / "discord-two-names.txt").out
    assert out.endswith("wordle league merge ana_1990 Ana\nTo merge them: wordle league merge bigben 'Ben K'\n")
    run("league", "merge", "ana_1990", "Ana")
    assert "ana_1990" not in run("league", "add", CASES / "discord-two-names.txt").out
