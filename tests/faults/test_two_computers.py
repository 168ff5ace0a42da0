"""Two computers and their clocks, through the real command. Both begin as copies of a folder with a win on day 200."""

import json
import shutil
import subprocess
from datetime import datetime
from itertools import permutations
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from league_support import post
from support import (
    CASES,
    MISSES,
    SAMPLES,
    answers,
    ask,
    cases,
    league_results,
    on_day,
    posix_only,
    refusal,
    require,
    run,
    win,
)

from wordle_desk import Desk
from wordle_desk.store import events
from wordle_desk.store.home import users_home
from wordle_desk.sync import moving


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


def carried_from(name):
    moving.export_to(Desk(home=name, is_glancing=True).belongings(), Path("carried.json"), force=True)
    return "carried.json"


def figures():
    stats = ask("stats")
    return stats["played"], stats["current_streak"], stats["max_streak"]


def days():
    return {game["number"]: game["score"] for game in ask("history")["games"]}


def copy_all(source, target):
    shutil.copytree(source, target, dirs_exist_ok=True)


def copy_newer(source, target):
    """As on a drive that keeps times to the second."""
    for file in (path for path in Path(source).rglob("*") if path.is_file()):
        copy = Path(target, file.relative_to(source))
        if not copy.exists() or int(copy.stat().st_mtime) <= int(file.stat().st_mtime):
            shutil.copy2(file, copy)


def rsync(*options):
    def sync(source, target):
        require("rsync")
        subprocess.run(["rsync", "--archive", *options, f"{source}/", target], check=True)

    return pytest.param(sync, marks=[posix_only, pytest.mark.sampled(4)], id=" ".join(["rsync", *options]))


each_sync = pytest.mark.parametrize(
    "sync", [copy_all, copy_newer, rsync(), rsync("--update"), rsync("--delete"), rsync("--update", "--delete")]
)


def exchange(at, day, sync=copy_all):
    """Sync both ways, as a player would who opens the game in between. Return what each computer said."""
    said = {"a": "", "b": ""}
    for _ in range(2):
        for source, target in ("ab", "ba"):
            sync(source, target)
            at(target, day)
            said[target] += run("stats").err
    return said


def on_both(at, day, look):
    found = []
    for name in "ab":
        at(name, day)
        found.append(look())
    assert found[0] == found[1]
    return found[0]


def add_a_list(words, *options):
    Path("words.txt").write_text(words)
    ask("lang", "add", "ours", "words.txt", *options)


def lists():
    return {one["name"]: one["answers"] for one in ask("export", "-")["lists"]}


@each_sync
def test_a_guess_that_was_cut_short_costs_no_day_on_the_other_computer(at, sync):
    at.win("a", 201)
    at.part()
    at("a", 202)
    ask("guess", "soare")
    for path in Path("a/log").iterdir():
        path.write_bytes(path.read_bytes()[:-40])
    shutil.rmtree(users_home().index.parent)
    at.win("b", *range(202, 207))
    exchange(at, 206, sync)
    assert on_both(at, 206, figures) == (7, 7, 7)


@each_sync
def test_a_look_at_the_status_costs_no_unfinished_game(at, sync):
    at.win("a", 201, 202, 203)
    at.part()
    at("a", 204)
    ask("guess", "soare")
    at("b", 205)
    before = {path: path.stat().st_mtime_ns for path in Path("b").rglob("*")}
    for command in ("status", "stats", "today", "history", "guess", "league", "rivals", "lang", "config"):
        ask(command)
    assert {path: path.stat().st_mtime_ns for path in Path("b").rglob("*")} == before
    exchange(at, 205, sync)
    at("b", 205)
    assert ask("guess", *answers(number=204), "--number", 204)["score"] == 2
    assert figures() == (5, 5, 5)


@pytest.mark.parametrize("days_slow", [0, 1])
def test_a_removal_spares_the_grid_that_it_had_not_seen(at, days_slow):
    at("a", 203.9 + days_slow)
    run("log", "--share", "-", stdin="Wordle 201 6/6")
    ask("log", "--remove", "--number", 201)
    at("b", 204.3)
    run("log", "--share", "-", stdin="Wordle 201 3/6")
    exchange(at, 205)
    assert on_both(at, 205, days) == {200: 1, 201: 3}


@each_sync
def test_pulling_and_then_pushing_each_day_loses_no_game(at, sync):
    for day in range(201, 216):
        at.win("a", day)
        sync("b", "a")
        sync("a", "b")
    run("stats")
    sync("a", "b")
    assert figures() == (16, 16, 16)
    least = sum(
        len(line) + 1 for line in {one for path in Path("a/log").iterdir() for one in path.read_bytes().splitlines()}
    )
    assert sum(path.stat().st_size for path in Path("a/log").iterdir()) <= 3 * 2 * least


def test_an_answer_on_counting_and_a_house_rule_both_hold(at):
    at("a", 202)
    post({"Ana": {201: 3}})
    ask("league", "me", "Ana")
    at.part()
    ask("log", "--from-league")
    at("b", 202.1)
    ask("league", "rules", "--loss", 9)
    exchange(at, 202.2)
    post({"Ana": {202: 4}})
    assert (figures(), ask("league", "rules")["rules"]["loss"]) == ((3, 3, 3), 9)


@each_sync
def test_two_lists_of_one_name_are_both_kept_and_one_that_is_removed_stays_so(at, sync):
    add_a_list("apple")
    at("b", 200.1)
    add_a_list("lemon")
    said = exchange(at, 201, sync)
    assert [text.count("one is now ours-2") for text in said.values()] == [1, 1]
    assert on_both(at, 201, lists) == {"ours": ["apple"], "ours-2": ["lemon"]}
    ask("lang", "remove", "ours")
    exchange(at, 201, sync)
    assert on_both(at, 201, lists) == {"ours-2": ["lemon"]}
    assert ask("guess", "lemon", "--lang", "ours-2")["status"] == "won"


def test_a_league_that_was_deleted_under_a_fast_clock_keeps_what_is_added_elsewhere(at):
    post({"Ana": {200: 3}})
    at.part()
    at("a", 231)
    ask("league", "delete", "--name", "family")
    at("b", 202)
    post({"Ben": {200: 4}})
    exchange(at, 203)
    assert on_both(at, 203, league_results) == {"Ben": {"200": 4}}


def test_three_exports_give_the_same_figures_in_any_order(at):
    for streak, day in ((490, 210), (495, 205), (500, 200)):
        at(str(streak), day)
        Path("web.json").write_text(
            json.dumps(json.loads((SAMPLES / "web-statistics.json").read_text()) | {"currentStreak": streak})
        )
        ask("import", "web.json")
        at.win(str(streak), day + 1)
        ask("export", f"{streak}.json")
    found = set()
    for order in permutations(("490", "495", "500")):
        at("".join(order), 211)
        for name in order:
            ask("import", f"{name}.json")
        found.add(figures())
    assert found == {(603, 491, 532)}


def test_a_list_is_replaced_whole_or_not_at_all_wherever_the_writing_stops(at):
    add_a_list("apple grape")
    sizes = {path: path.stat().st_size for path in Path("a/log").iterdir()}
    add_a_list("lemon melon", "--replace")
    (first, size), (twin, _) = sorted(sizes.items())
    written, found = first.read_bytes(), []
    for end in [*range(size, len(written), cases(60, 7)), len(written)]:
        at(name := f"killed at {end}", 200)
        Path(name, "log").mkdir(parents=True)
        Path(name, "log", first.name).write_bytes(written[:end])
        Path(name, "log", twin.name).write_bytes(written[:size])
        found.append(lists()["ours"])
    assert found == [["apple", "grape"]] * (len(found) - 1) + [["lemon", "melon"]]


def test_what_a_newer_release_wrote_is_kept_and_passed_over(at):
    (game,) = users_events("game/wordle/en/200")
    newer = [
        events.sealed("puzzles/crossword", "solved", {"minutes": 4}, n=9),
        events.sealed(game.about, "annotated", {"text": "lucky"}, replaces=[game.id]),
        events.sealed("game/hexle/en/201", "game", {"game": "hexle", "number": 201, "answers": ["abc"]}),
        game.with_fields(value=game.value | {"mood": "good"}, device="watch", replaces=[game.id]),
        events.sealed("league/family", "decision", {"is": "golf", "league": "family"}, key="rule/scoring"),
        events.sealed(
            "league/family/0000192",
            "results",
            {"league": "family", "results": [["Ana", "hexle", "en", 200, 3, False, ""]]},
        ),
    ]
    for name in ("newer.jsonl", "newer.twin.jsonl"):
        Path("a/log", name).write_bytes(b"".join(event.line + b"\n" for event in newer))
    at.win("a", 201)
    post({"Ben": {200: 4}})
    assert (figures(), run("stats").err, list(league_results())) == ((2, 2, 2), "", ["Ben"])
    ask("export", "all.json")
    at("fresh", 201)
    ask("import", "all.json")
    assert {event.id for event in newer} <= {event["id"] for event in ask("export", "-")["events"]}


def users_events(topic):
    return Desk().store.events(topic)


def test_two_computers_that_met_one_account_under_two_names_have_one_player(at):
    for name, chat in (("a", "nickname-1.json"), ("b", "nickname-2.json")):
        at(name, 2000 + (name == "b"))
        ask("league", "add", CASES / chat)
    exchange(at, 2002)
    apart = on_both(at, 2002, league_results)
    at("one", 2002)
    for chat in ("nickname-1.json", "nickname-2.json"):
        ask("league", "add", CASES / chat)
    assert apart == league_results()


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
    assert "but your last game was on 5 Jan 2022" in run("guess").err


@pytest.mark.parametrize(
    ("wrong", "offer"), [([21], "and so missed 6 Jan 2022"), (range(566, 575), "You played 9 games")]
)
def test_what_plainly_came_of_a_wrong_clock_is_offered(at, wrong, offer):
    at.win("a", *wrong)
    at("a", 201 + len(wrong))
    assert (offer in run("guess").err, "If the clock is wrong" in run("guess").err) == (True, False)


def test_a_missed_day_or_old_games_from_elsewhere_are_no_wrong_clock(at):
    at.win("elsewhere", 100, 101, 102)
    at("a", 200)
    ask("import", carried_from("elsewhere"))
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
        assert "a recounted game is left out" in run("import", carried_from(other)).out or name == "a"
        assert (days(), figures()) == ({200: 1, 201: 1}, (2, 2, 2))


@pytest.mark.parametrize("name", "ab")
def test_the_day_that_a_game_has_left_can_be_logged_anywhere(at, name):
    at.win("a", 205)
    ask("export", "before.json")
    at("a", 202)
    ask("recount")
    at(name, 205)
    ask("log", "crane", "slosh")
    for file in (carried_from("a"), "before.json"):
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
        ask("import", carried_from(other))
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


@pytest.mark.parametrize("second", [("merge", "Annie", "Ann"), ("rename", "Annie", "Anne")])
def test_names_that_one_computer_made_one_player_stay_one(at, second):
    post({"Ann": {198: 3}, "Annie": {199: 4}})
    at.part()
    ask("league", "merge", "Ann", "Annie")
    at("b", 201)
    ask("league", *second)
    for name, other in ("ab", "ba"):
        at(name, 202)
        ask("import", carried_from(other))
        assert {player: found for player, found in league_results().items() if player != "You"} == {
            second[2]: {"198": 3, "199": 4}
        }


def test_two_scores_for_one_result_are_named_and_then_agreed(at):
    for name, score in (("a", 5), ("b", 3)):
        at(name, 201 + (name == "b"))
        post({"Ana": {200: score}})
    assert [text.count("5 stands, not 3") for text in exchange(at, 202).values()] == [1, 1]
    assert on_both(at, 202, lambda: (league_results()["Ana"], len(ask("league", "conflicts")["conflicts"]))) == (
        {"200": 5},
        1,
    )


def test_a_game_that_begins_just_as_a_recounted_one_did_is_another_game(at):
    at.win("a", 205)
    ask("export", "before.json")
    at("a", 202)
    ask("recount")
    at.win("a", 205)
    ask("import", "before.json")
    assert days() == {200: 1, 201: 1, 205: 1}


def test_two_players_who_are_given_one_name_on_two_computers_stay_two(at):
    post({"Ana": {200: 3}, "Ben": {200: 4}})
    at.part()
    ask("league", "rename", "Ben", "Dad")
    at("b", 201)
    ask("league", "rename", "Ana", "Dad")
    assert [text.count("Ana is not renamed") for text in exchange(at, 202).values()] == [1, 1]
    assert [on_both(at, 202, league_results)[name] for name in ("Ana", "Dad")] == [{"200": 3}, {"200": 4}]
    ask("league", "merge", "Ana", "Dad")
    assert "Ana" not in league_results()


def test_an_imported_namesake_is_not_said_to_replace_a_list(at):
    add_a_list("apple")
    at("b", 201)
    add_a_list("lemon")
    assert "was replaced" not in run("import", carried_from("a")).out
