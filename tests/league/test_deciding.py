"""Nobody wins a period that is not decided. Today is Monday 10 January 2022, puzzle 205; last week is 198 to 204."""

from pathlib import Path

import pytest
from league_support import FAMILY_RULES, from_day, post, table
from support import ask, league_results, on_day, run, win_days

from wordle_desk.core.schedule import day_of

OWN = "\nwordle-desk’s own word"


@pytest.fixture(autouse=True)
def monday(clock):
    clock.move_to(on_day(205))


def export(scores, *talk):
    """Add a chat in which each result was posted on its day. `talk` is (day, sender, text)."""
    posts = [(day, name, f"Wordle {day} {score}/6") for name, own in scores.items() for day, score in own.items()]
    lines = (f"{day_of(day):%Y-%m-%d}, 19:00 - {name}: {text}\n" for day, name, text in sorted([*posts, *talk]))
    Path("chat.txt").write_text("".join(lines), "utf-8")
    return run("league", "add", "chat.txt").out


def paste(name, text):
    return run("league", "add", "-", "--player", name, stdin=text).out


def last_week():
    recap = ask("league", "recap")
    weeks = {one["first"]: one["winners"] for one in ask("league", "champions")["weeks"]}
    assert (
        (198 in weeks)
        == recap["decided"]
        == ("wins!" in recap["text"])
        == ("🥇" in run("league", "grid", "--last-week").out)
    )
    return recap["decided"], recap["read_up_to"], recap["text"].split("\n\n")[0].splitlines()[1:]


ALL_BUT_BENS_SUNDAY = {"Ana": from_day(198, "3333333"), "Ben": from_day(198, "444444."), "Cy": from_day(198, "5555555")}


def test_a_week_of_only_ones_own_games_has_no_winner(clock):
    export({"Ana": from_day(191, "3333333"), "Ben": from_day(191, "4444444")})
    ask("league", "plays", "desk")
    win_days(clock, range(198, 206))
    said = ["Nobody leads yet.", "The chat is read up to Sun 2 Jan.", "Not read yet for Sun 9 Jan: Ana, Ben"]
    assert last_week() == (False, 197, said)
    text = run("league", "recap").out
    assert ("Me: 7 guesses in 7 games" in text, "1." in text.replace("1.00", ""), "Hardest" in text) == (
        True,
        False,
        False,
    )
    assert run("league", "grid", "--last-week").out.splitlines()[4].split() == [
        "You",
        *"1111111",
        "…",
        "+0.00",
        "◂",
        "you",
    ]


def test_an_export_from_sunday_evening_says_who_leads_and_who_is_missing():
    export(ALL_BUT_BENS_SUNDAY)
    assert last_week() == (False, 204, ["Ana leads.", "The chat is read up to Sun 9 Jan.", "Yet to post: Ben"])
    assert "3 Jan to 9 Jan is not decided." in run("league", "champions").out
    ask("league", "rules", "--rank-by", "total")
    assert "Ben: total 24, 1 without a result" in run("league", "recap").out


@pytest.mark.parametrize(
    ("then", "read_up_to"),
    [
        (lambda: export(ALL_BUT_BENS_SUNDAY, (205, "Gran", "good morning")), 205),
        (lambda: export(ALL_BUT_BENS_SUNDAY, (205, "Ana", "hello"), (205, "Cy", "hi")), 205),
        (lambda: paste("Ben", "Wordle 204 4/6"), 204),
        (lambda: paste("Ben", "Wordle 205 4/6"), 205),
        (lambda: run("league", "add", "-", stdin="Puzzle,Ana,Cy\n205,3,4"), 205),
    ],
)
def test_what_decides_it(then, read_up_to):
    export(ALL_BUT_BENS_SUNDAY)
    ask("league", "me", "Ana")
    then()
    decided, read, (outcome, *late) = last_week()
    assert (decided, read, outcome) == (True, read_up_to, "Ana wins!")
    assert late == (
        []
        if "204" in league_results()["Ben"] or "205" in league_results()["Ben"]
        else ["No result for Sun 9 Jan so far: Ben"]
    )


@pytest.mark.parametrize(
    ("then", "read_up_to"),
    [
        (lambda: export(ALL_BUT_BENS_SUNDAY, (205, "Ana", "good morning")), 204),
        (lambda: export(ALL_BUT_BENS_SUNDAY, (204, "Cy", "from Auckland: Wordle 205 3/6")), 204),
        (lambda: paste("Cy", "Wordle 205 4/6"), 205),
        (lambda: run("league", "add", "-", stdin="[2022-01-10, 08:00] Cy: Wordle 205 4/6"), 205),
    ],
)
def test_what_does_not(then, read_up_to):
    export(ALL_BUT_BENS_SUNDAY)
    then()
    ask("league", "me", "Ana")
    assert last_week()[:2] == (False, read_up_to)


def test_someone_from_the_week_before_is_waited_for_but_only_for_a_week(clock):
    export({"Ana": from_day(198, "3333333"), "Cy": from_day(198, "5555555"), "Ben": {195: 4}, "Gone": {190: 4}})
    assert last_week()[2][2] == "Yet to post: Ben"
    clock.move_to(on_day(211))
    paste("Ana", "Wordle 210 3/6")
    assert not last_week()[0]
    paste("Ana", "Wordle 211 3/6")
    assert last_week()[0]


def test_a_friend_who_is_a_day_ahead_leads_no_total_by_it():
    export({"Ana": from_day(198, "333"), "Jo": from_day(198, "444")}, (200, "Jo", "Wordle 201 4/6"))
    ask("league", "rules", "--rank-by", "total")
    assert (last_week()[2][0], "The totals are up to Wed 5 Jan." in run("league", "recap").out) == ("Ana leads.", True)


def test_one_player_alone_wins_nothing():
    export({"Ana": from_day(198, "33333333")})
    assert run("league", "recap").out.splitlines()[1:4] == [
        "Only Ana played.",
        "",
        "Ana: 21 guesses in 7 games · mean 3.00",
    ]
    assert (ask("league", "champions")["weeks"], "#1" in run("league", "player", "Ana").out) == ([], False)


def test_how_far_it_is_read_travels_in_an_export_without_a_removed_player(tmp_path, monkeypatch):
    export(ALL_BUT_BENS_SUNDAY | {"Zed": {200: 3}}, (205, "Cy", "morning"))
    ask("league", "remove", "Zed"), ask("export", "all.json")
    assert '"Zed":[' not in Path("all.json").read_text().replace(" ", "").replace("\\", "")
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    ask("import", "all.json")
    assert last_week()[:2] == (True, 205)


def test_undoing_an_addition_takes_back_how_far_it_reached():
    from wordle_desk import Desk
    from wordle_desk.league import chat_files

    export(ALL_BUT_BENS_SUNDAY)
    leagues = Desk().organiser()
    added = leagues.add(chat_files.from_text("Puzzle,Ana,Cy\n205,3,4"), str)
    assert last_week()[0]
    leagues.undo(added)
    assert last_week()[:2] == (False, 204)


def test_a_recap_names_all_who_share_a_feat_and_counts_a_loss_as_the_house_does():
    post({"Ana": from_day(197, "2X4X4443"), "Ben": from_day(197, "34244443")})
    ask("league", "rules", *FAMILY_RULES)
    lines = run("league", "recap").out.splitlines()
    assert "😅 Hardest day: Mon 3 Jan and Wed 5 Jan, 7.0 guesses on average" in lines
    assert "🎯 Best game: in 2, by Ben, Ana" in lines


def test_every_bar_of_a_players_form_has_as_many_days():
    post({"Ana": {142: "X"} | from_day(143, "3" * 63), "Ben": {200: 4}})
    chart = run("league", "player", "Ana").out.partition("7 days at a time")[2].splitlines()
    assert (chart[1].split()[0], chart[4].split()[0], chart[5].split()[:3]) == ("3.0", "3.5", ["9", "Nov", "2021"])


def test_a_conflict_is_shown_with_its_period():
    post({"Ana": [(20, 3), (20, 4), (204, 3)], "Ben": {204: 4}})
    told = [
        "conflict" in run("league", *options).err for options in ([], ["grid"], ["grid", "--week-of", "2021-07-09"])
    ]
    assert (told, len(ask("league", "conflicts")["conflicts"])) == ([False, False, True], 1)


def test_statistics_follow_a_correction():
    post({"Ana": {203: 4, 204: 1}, "Ben": {204: 4}})
    ask("league", "me", "Ana"), ask("log", "--from-league")
    ask("league", "set", "Ana", 204, 3)
    assert {score for score, n in ask("stats")["distribution"].items() if n} == {"3", "4"}
    ask("league", "set", "Ana", 204, "none")
    assert ask("stats")["played"] == 1
    ask("league", "set", "Ana", 204, 5)
    assert ask("stats")["played"] == 2


# Whose word


def test_our_word_is_stored_but_not_ranked_in_a_league_of_the_web_game():
    post({"Ana": from_day(200, "333"), "Ben": from_day(200, "444")})
    assert "not the web game’s: Ben 1." in paste("Ben", "Wordle 203 1/6" + OWN)
    assert "203" not in league_results()["Ben"]
    assert "two results" not in paste("Ben", "Wordle 203 5/6")
    assert (league_results()["Ben"]["203"], "web game’s: Ben 1." in run("league", "recap").out) == (5, True)
    assert ask("league", "plays", "desk")["players"] and league_results()["Ben"]["203"] == 1


def test_ones_own_count_with_mine_on_and_everyone_is_told():
    post({"Ana": from_day(200, "333"), "Ben": from_day(200, "444")})
    paste("Ana", "Wordle 203 1/6" + OWN), paste("Ben", "Wordle 203 1/6" + OWN)
    ask("league", "me", "Ana"), ask("league", "mine", "on")
    assert [name for name, row in table().items() if "203" in row["results"]] == ["Ana"]
    assert "Ana: includes wordle-desk games" in run("league", "recap").out


def test_until_someone_chooses_a_league_plays_what_most_of_its_last_ten_are():
    post({"Ana": from_day(180, "3" * 20)})
    plays = []
    for day in range(200, 206):
        paste("Ana", f"Wordle {day} 3/6{OWN}")
        plays.append(ask("league")["plays"])
    assert (plays, len(league_results()["Ana"])) == (["web"] * 5 + ["desk"], 26)
    ask("league", "plays", "web")
    assert (ask("league")["plays"], len(league_results()["Ana"])) == ("web", 20)
