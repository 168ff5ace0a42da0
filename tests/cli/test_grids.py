"""`log --share`, `log --from-league` and `status`."""

import json
import shutil
from pathlib import Path

import pytest
from league_support import from_day, post
from support import (
    CASES,
    ROOT,
    SAMPLES,
    answers,
    ask,
    cases,
    league_results,
    on_day,
    process,
    refusal,
    run,
    win,
    win_days,
)

pytestmark = pytest.mark.usefixtures("clock")
GRID = "⬛🟨⬛⬛⬛\n🟩🟩⬛🟩⬛\n🟩🟩🟩🟩🟩"


def share(text, *options):
    return run("log", "--share", "-", *options, stdin=text)


def figures(*options):
    stats = ask("stats", *options)
    return stats["played"], stats["current_streak"]


def test_a_grid_counts_for_streak_histogram_and_sharing(clock):
    win_days(clock, [204, 205])
    clock.move_to(on_day(207))
    assert share(f"Wordle 206 3/6*\n\n{GRID}").out == "Counted Wordle 206: 3/6*. Your streak is 3.\n"
    assert (figures(), ask("stats")["distribution"]["3"]) == ((3, 3), 1)
    assert ask("share", "--number", 206, "--no-copy")["text"] == f"Wordle 206 3/6*\n\n{GRID}"
    assert share(f"Wordle 206 3/6*\n\n{GRID}").out == "Days that were counted already: 1.\n"


def test_a_file_may_hold_years_with_remarks_between(clock):
    clock.move_to(on_day(1500))
    days = cases(50, 1201)
    grids = (f"Wordle {n:,} 3/6\n\n{GRID}" for n in range(1501 - days, 1501))
    Path("mine.txt").write_text("\n\nphew\n".join(grids), "utf-16")
    assert (ask("log", "--share", "mine.txt")["counted"], figures()) == (days, (days, days))


def test_whose_word_a_grid_had():
    ask("config", "word", "web")
    share("Wordle 205 3/6\nWordle ES 205 4/6")
    share("Wordle 206 3/6", "--word", "own")
    words = {(game["lang"], game["number"]): game["word"] for game in ask("export", "-")["games"]}
    assert words == {("en", 205): "web", ("en", 206): "own", ("es", 205): "own"}


def test_the_phone_pages_share_text_counts_in_its_own_language(home, monkeypatch, tmp_path):
    ask("guess", "--lang", "de", *answers(lang="de"))
    words, text = answers(lang="de"), ask("share", "--lang", "de", "--no-copy", "--words")["text"]
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "desk"))
    share(text)
    assert (figures("--lang", "de"), figures()) == ((1, 1), (0, 0))
    assert ask("log", "--lang", "de", *words)["score"] == 1


def test_there_is_no_review_until_the_words_are_added():
    share(f"Wordle 207 3/6\n\n{GRID}", "--word", "web")
    assert (refusal("review")["code"], ask("guess")["boards"][0]["answer"]) == ("no_words", None)
    assert "other colours" in run("log", "crane", "moist", "slosh").err
    assert (len(ask("review")["turns"]), figures()) == (3, (1, 1))


def test_a_finished_game_is_never_replaced():
    win()
    ran = share("Wordle 207 4/6", "--force", "--json")
    assert (ran.code, ran.json["error"]["code"], ask("guess")["score"]) == (1, "played_here", 1)


@pytest.mark.parametrize("number", [207, 200], ids=["unfinished", "archive"])
def test_it_asks_before_it_replaces_a_game_that_does_not_count(number):
    ask("guess", "--number", number, *(["crane"] if number == 207 else answers(number=number)))
    ran = share(f"Wordle {number} 4/6")
    assert (ran.code, "replace the unfinished or archive game" in ran.err, figures()[0]) == (1, True, 0)
    assert (share(f"Wordle {number} 4/6", "--force").code, figures()[0]) == (0, 1)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Wordle 208 3/6", "has not come yet"),
        (f"Wordle 206 3/6\n\n{GRID}\nArchive", "archive"),
        (f"Wordle 206 4/6\n\n{GRID}", "contradict"),
        ("milk, eggs", "no result was found"),
        ((CASES / "whatsapp-copied.txt").read_text("utf-8"), "several people"),
    ],
    ids=["future", "archive", "contradiction", "nothing", "chat"],
)
def test_what_cannot_count_is_refused_with_the_reason(text, reason):
    ran = share(text)
    assert (ran.code, reason in ran.err, figures()) == (1, True, (0, 0)), ran


def test_days_that_imported_figures_cover_count_once():
    ask("import", SAMPLES / "web-statistics.json")
    before = figures()
    assert ("your figures from the web game already include" in share("Wordle 200 3/6").out, figures()) == (
        True,
        before,
    )


def test_a_day_travels_merges_and_stays_removed(home, monkeypatch, tmp_path):
    share(f"Wordle 206 3/6\n\n{GRID}\nWordle 207 X/6")
    ask("export", "first.json")
    assert share("Wordle 207 X/6", "--remove").out == "Took back 1 day.\n"
    ask("import", "first.json")
    assert figures() == (1, 1)
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "laptop"))
    win()
    ask("import", "first.json")
    assert (figures(), ask("share", "--number", 206, "--no-copy")["text"]) == ((2, 2), f"Wordle 206 3/6\n\n{GRID}")


@pytest.mark.parametrize(
    ("grid", "is_another_game"), [(GRID, False), ("", False), (GRID.replace("⬛🟨", "🟨🟨"), True)]
)
def test_a_merge_names_another_grid_of_the_same_score(grid, is_another_game, monkeypatch, tmp_path):
    share(f"Wordle 206 3/6\n\n{GRID}")
    ask("export", "first.json")
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "laptop"))
    share(f"Wordle 206 3/6\n\n{grid}")
    said = run("import", "first.json").out
    assert ("Wordle 206 has a game from each of two computers." in said) == is_another_game, said


def test_a_league_keeps_up_and_has_each_day_once():
    post({"Ana": from_day(203, "345"), "Ben": from_day(203, "444")})
    assert refusal("log", "--from-league")["code"] == "no_player"
    ask("league", "me", "Ana")
    assert figures() == (0, 0)
    assert ask("log", "--from-league")["counted"] == 3
    ask("log", "--number", 204, "--remove")
    post({"Ana": from_day(203, "3452")})
    games = {game["number"]: game["word"] for game in ask("history")["games"]}
    assert games == {203: "web", 205: "web", 206: "web"}
    assert league_results() == {
        "Ana": {"203": 3, "204": 4, "205": 5, "206": 2},
        "Ben": dict.fromkeys(["203", "204", "205"], 4),
    }
    ask("league", "me", "Ben")
    post({"Ben": from_day(207, "2")})
    assert ask("status")["status"] == "unplayed"


def test_a_result_far_from_its_messages_date_is_not_counted():
    messages = [{"from": "Ana", "date": "2022-01-11T09:00:00", "text": f"Wordle {n} 3/6"} for n in (20, 206)]
    Path("chat.json").write_text(json.dumps({"type": "group", "messages": messages}))
    ask("league", "add", "chat.json")
    ask("league", "me", "Ana")
    assert ("Wordle 20 3/6 (it was posted months from its day)" in run("log", "--from-league").out, figures()) == (
        True,
        (1, 1),
    )


def test_a_home_of_1_1_takes_a_grid_and_keeps_all_that_it_had(home, clock):
    shutil.copytree(ROOT / "tests/released/1.1/home", home)
    clock.move_to(on_day(3000))
    before = ask("export", "-")
    share("Wordle 3,000 3/6")
    after = ask("export", "-")
    assert [game["posted"] for game in after["games"] if game not in before["games"]] == [3]
    assert (len(after["games"]), after["leagues"]) == (len(before["games"]) + 1, before["leagues"])


def test_status_follows_the_day(clock):
    win_days(clock, [205, 206])
    clock.move_to(on_day(207))
    seen = []
    for words in ([], ["crane"], answers()):
        ask("guess", *words)
        seen.append((run("status").out.strip(), ask("status")["status"], run("status", "--check")[:2]))
    assert seen == [
        ("Wordle: not played · 🔥 2", "unplayed", (1, "")),
        ("Wordle: Guess 2 of 6 · 🔥 2", "playing", (1, "")),
        ("Wordle: 2/6 · 🔥 3", "won", (0, "")),
    ]


def test_status_writes_nothing(home):
    assert (process("status", "--check").code, home.exists()) == (1, False)


def test_days_that_were_counted_for_the_wrong_player_give_way_to_mine():
    post({"Mum": from_day(202, "6X5.5"), "Sam": from_day(204, "333")})
    ask("league", "me", "Mum")
    ask("log", "--from-league")
    assert "counting yours takes back: 4. wordle log --from-league" in run("league", "me", "Sam").err
    ask("log", "--from-league")
    assert {game["number"]: game["score"] for game in ask("history")["games"]} == {204: 3, 205: 3, 206: 3}


def test_what_was_taken_back_from_a_league_can_be_counted_again():
    post({"Sam": from_day(204, "333")})
    ask("league", "me", "Sam")
    ask("log", "--from-league")
    assert (ask("log", "--from-league", "--remove"), figures()) == ({"removed": 3}, (0, 0))
    post({"Sam": from_day(207, "4")})
    assert (figures(), ask("log", "--from-league")["counted"]) == ((0, 0), 4)
    ask("log", "--number", 205, "--remove")
    assert [ask("log", "--from-league", *force)["counted"] for force in ([], ["--force"])] == [0, 1]


def test_line_mode_offers_to_mend_a_missed_day(clock):
    win_days(clock, [204, 205])
    clock.move_to(on_day(207))
    assert "Tue 11 Jan: did you play on a phone? If so, your streak of 2 goes on." in run("play", "--plain").err
