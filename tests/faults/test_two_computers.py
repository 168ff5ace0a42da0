"""Two computers and their clocks, through the real command. Both begin as copies of a folder with a win on day 200."""

import os
import shutil
import subprocess
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from league_support import post
from support import MISSES, SAMPLES, answers, ask, cases, league_results, on_day, posix_only, refusal, require, run, win


class Computers:
    def __init__(self, clock, monkeypatch):
        self.clock, self.monkeypatch = clock, monkeypatch

    def __call__(self, name, day):
        self.monkeypatch.setenv("WORDLE_HOME", str(Path(name).absolute()))
        self.clock.move_to(on_day(day))

    def win(self, name, *days):
        for day in days:
            self(name, day)
            win()

    def part(self):
        shutil.copytree("a", "b", dirs_exist_ok=True)


@pytest.fixture
def at(clock, monkeypatch):
    computers = Computers(clock, monkeypatch)
    computers.win("a", 200)
    computers.part()
    return computers


def copy_newer(source, target):
    for file in (path for path in Path(source).rglob("*") if path.is_file()):
        copy = Path(target, file.relative_to(source))
        if not copy.exists() or copy.stat().st_mtime < file.stat().st_mtime:
            copy.parent.mkdir(exist_ok=True)
            shutil.copy2(file, copy)


def copy_all(source, target):
    shutil.copytree(source, target, dirs_exist_ok=True)


def rsync(source, target):
    require("rsync")
    subprocess.run(["rsync", "--archive", "--update", f"{source}/", target], check=True)


def figures():
    stats = ask("stats")
    return stats["played"], stats["current_streak"], stats["max_streak"]


def days():
    return {game["number"]: game["score"] for game in ask("history")["games"]}


@pytest.mark.parametrize(
    "sync", [copy_newer, copy_all, pytest.param(rsync, marks=pytest.mark.skipif(os.name != "posix", reason="no rsync"))]
)
def test_a_sync_that_keeps_no_conflict_copy_loses_nothing(at, sync):
    for name, day, rule in (("a", 201, ("--loss", 9)), ("b", 202, ("--week-starts", "sun"))):
        at.win(name, day)
        post({name.upper(): {200: 3}})
        ask("league", "rules", *rule)
        run("log", "--share", "-", stdin=f"Wordle {day - 3} 4/6")
    sync("b", "a")
    sync("a", "b")
    for name in "ab":
        at(name, 202)
        rules = ask("league", "rules")["rules"]
        assert (figures(), {"A", "B"} <= set(league_results())) == ((5, 5, 5), True)
        assert (rules["loss"], rules["week_starts"]) == (9, "sun")


@pytest.mark.parametrize("what", ["practice", "word"])
def test_whatever_is_finished_or_chosen_outlasts_an_older_history(at, what):
    older = Path("a/history.sqlite").read_bytes()
    ask(*(["guess", "--practice", *MISSES] if what == "practice" else ["challenge", "crane"]))
    before = ask("export", "-")
    assert len(before["games"]) + len(before["races"]["chosen"]) == 2
    Path("a/history.sqlite").write_bytes(older)
    assert ask("export", "-") == before


@pytest.mark.sampled(2)
@pytest.mark.parametrize("games_between_syncs", [1, 3])
def test_the_folder_stops_growing_under_a_sync_that_never_deletes(at, games_between_syncs):
    counts, span = [], cases(54, 120)
    for day in range(201, 201 + span):
        at.win(name := "ab"[day // games_between_syncs % 2], day)
        if (day + 1) % games_between_syncs == 0:
            copy_newer(name, other := "ab".replace(name, ""))
            copy_newer(other, name)
        counts.append(len(os.listdir("a/backups")))  # noqa: PTH208
    assert (figures(), counts[-1] <= counts[span * 2 // 3] + 4 < 60) == ((span + 1,) * 3, True), counts


@pytest.mark.sampled(3)
@pytest.mark.parametrize(
    "wrong", [[202], [203], [201 + 365], [201 - 180], range(566, 575), range(21, 30), range(202, 211), range(204, 213)],
    ids=str,
)  # fmt: skip
def test_a_clock_that_was_wrong_either_way_is_mended(at, wrong):
    at.win("a", *wrong)
    at("a", 201 + len(wrong) - 0.2)
    assert ask("recount")["current_streak"] == 1 + len(wrong)
    assert (sorted(days()), refusal("recount")["code"]) == (list(range(200, 201 + len(wrong))), "not_applicable")
    win()
    assert figures() == (2 + len(wrong),) * 3


@pytest.mark.parametrize("wrong", [21, 198, 566])
def test_a_clock_that_can_be_noticed_is_before_the_first_guess(at, wrong):
    at("a", wrong)
    assert "but your last game was on 2022-01-05" in run("guess").err


@pytest.mark.parametrize(
    ("wrong", "offer"), [([21], "and so missed 2022-01-06"), (range(566, 575), "You played 9 games")]
)
def test_what_plainly_came_of_a_wrong_clock_is_offered(at, wrong, offer):
    at.win("a", *wrong)
    at("a", 201 + len(wrong))
    assert (offer in run("guess").err, "If the clock is wrong" in run("guess").err) == (True, False)


def test_a_missed_day_or_old_games_from_elsewhere_are_no_wrong_clock(at):
    at.win("elsewhere", 100, 101, 102)
    at("a", 200)
    ask("import", "elsewhere/history.sqlite")
    at.win("a", 205, 206)
    assert (run("guess").err, refusal("recount")["code"]) == ("", "not_applicable")


@posix_only
def test_a_traveller_who_has_played_tomorrows_is_offered_nothing(at):
    at.win("a", 202)
    at.clock.move_to(datetime(2022, 1, 8, 7, tzinfo=ZoneInfo("Asia/Tokyo")))
    win()
    at.clock.move_to(datetime(2022, 1, 7, 16, tzinfo=ZoneInfo("America/Los_Angeles")))
    assert run("stats").err == ""


def test_a_slow_clock_that_is_set_right_on_a_day_with_a_game(at):
    at.win("a", 21, 22, 23, 203)
    assert ask("recount")["current_streak"] == 4


def test_the_player_can_name_the_days(at):
    at.win("a", 202, 203, 204)
    assert refusal("recount", "--from", "2022-01-07", "--to", "2022-01-05")["code"] == "not_applicable"
    assert ask("recount", "--from", "2022-01-07", "--to", "2022-01-06")["current_streak"] == 4
    assert sorted(days()) == [200, 201, 202, 203]
    ask("export", "first.json")
    for wrong, right in (("06", "07"), ("07", "06"), ("06", "07")):
        ask("recount", "--from", f"2022-01-{wrong}", "--to", f"2022-01-{right}")
        ask("export", f"{right}.json", "--force")
    for file in ("first.json", "06.json"):
        ask("import", file)
    assert sorted(days()) == [200, 202, 203, 204]


def test_an_imported_streak_is_carried_on_by_a_recounted_game(at):
    at("new", 207)
    ask("import", SAMPLES / "web-statistics.json")
    at.win("new", 573)
    at("new", 209)
    assert ask("recount")["current_streak"] == 533


def test_a_recounted_game_gives_way_to_a_real_one_and_is_named(at):
    at.win("b", 201)
    at("a", 205)
    ask("guess", *MISSES)
    at("a", 202)
    ask("recount")
    for name, other in ("ba", "ab"):
        at(name, 202)
        assert "a recounted game is left out" in run("import", f"{other}/history.sqlite").out or name == "a"
        assert (days(), figures()) == ({200: 1, 201: 1}, (2, 2, 2))


@pytest.mark.parametrize("name", "ab")
def test_the_day_that_a_game_has_left_can_be_logged_anywhere(at, name):
    at.win("a", 205)
    ask("export", "before.json")
    at("a", 202)
    ask("recount")
    at(name, 205)
    ask("log", "crane", "slosh")
    for file in ("a/history.sqlite", "before.json"):
        ask("import", file)
    assert days() == {200: 1, 201: 1, 205: 2}


def test_a_game_that_both_computers_recount_counts_once(at):
    at.win("a", 205)
    at.part()
    for name, right in (("a", "2022-01-07"), ("b", "2022-01-06")):
        at(name, 203)
        ask("recount", "--from", "2022-01-10", "--to", right)
    for name, other in ("ab", "ba"):
        at(name, 203)
        ask("import", f"{other}/history.sqlite")
        assert days() == {200: 1, 201: 1}


def test_a_race_moves_with_its_game(at):
    at("friend", 566)
    ask("guess", "soare", *answers())
    ask("config", "name", "Ana")
    code = ask("race", "--no-copy")["code"]
    at("a", 566)
    ask("guess", "--challenge", code, *answers())
    at("a", 202)
    ask("recount")
    assert ask("rivals")["rivals"] == [{"name": "Ana", "won": 1, "drawn": 0, "lost": 0}]


@pytest.mark.parametrize(("added", "leagues"), [(202, ["family"]), (200.5, [])], ids=["later", "earlier"])
def test_a_league_that_was_deleted_on_one_and_added_to_on_the_other(at, added, leagues):
    post({"Ana": {200: 3}})
    at.part()
    at("a", 201)
    ask("league", "delete", "--name", "family")
    at("b", added)
    post({"Ben": {200: 4}})
    for name, other in ("ab", "ba"):
        shutil.copy(f"{other}/leagues.sqlite", f"{name}/leagues (conflicted copy).sqlite")
    for name in "ab":
        at(name, 203)
        ran = run("league", "list", "--json")
        assert (ran.json["leagues"], "deleted" in ran.err) == (leagues, True)
        assert not leagues or {"Ana", "Ben"} <= set(league_results())


def test_a_deleted_league_stays_deleted_when_its_file_is_replaced_and_comes_back_by_import(at):
    post({"Ana": {200: 3}})
    shutil.copy("a/leagues.sqlite", "older.sqlite")
    ask("league", "delete", "--name", "family")
    shutil.copy("older.sqlite", "a/leagues.sqlite")
    assert ask("league", "list")["leagues"] == []
    ask("import", "older.sqlite")
    shutil.copy(sorted(Path("a/backups").glob("leagues-2-*"))[0], "a/leagues.sqlite")
    assert ask("league", "list")["leagues"] == ["family"]


@pytest.mark.parametrize("second", [("merge", "Annie", "Ann"), ("rename", "Annie", "Anne")])
def test_names_that_one_computer_made_one_player_stay_one(at, second):
    post({"Ann": {198: 3}, "Annie": {199: 4}})
    at.part()
    ask("league", "merge", "Ann", "Annie")
    at("b", 201)
    ask("league", *second)
    for name, other in ("ab", "ba"):
        at(name, 202)
        ask("import", f"{other}/leagues.sqlite")
        assert {player: found for player, found in league_results().items() if player != "You"} == {
            second[2]: {"198": 3, "199": 4}
        }


def test_two_scores_for_one_result_are_named_and_then_agreed(at):
    for name, score in (("a", 5), ("b", 3)):
        at(name, 201)
        post({"Ana": {200: score}})
    for name, other, said in (("a", "b", "kept this computer's 5"), ("b", "a", "took the other computer's 5, not 3")):
        at(name, 202)
        assert said in run("import", f"{other}/leagues.sqlite").out
        assert (league_results()["Ana"], len(ask("league", "conflicts")["conflicts"])) == ({"200": 5}, 1)


def test_a_game_that_begins_just_as_a_recounted_one_did_is_another_game(at):
    at.win("a", 205)
    ask("export", "before.json")
    at("a", 202)
    ask("recount")
    at.win("a", 205)
    ask("import", "before.json")
    assert days() == {200: 1, 201: 1, 205: 1}
