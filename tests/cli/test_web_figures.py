"""The web game's figures: as browsers give them, and corrected afterwards."""

import json
from pathlib import Path

import pytest
from support import CASES, SAMPLES, ask, on_day, refusal, run, win_days

from wordle_desk import Desk
from wordle_desk.core.schedule import day_of

pytestmark = pytest.mark.usefixtures("clock")
WEB = json.loads((SAMPLES / "web-statistics.json").read_text())


def figures():
    stats = ask("stats")
    return stats["played"], stats["current_streak"]


def bring(*options, **changes):
    Path("web.json").write_text(json.dumps(WEB | changes))
    return run("import", "web.json", *options).out


@pytest.mark.parametrize(
    ("name", "expected"),
    [("web-account-state.json", (800, 40)), ("web-from-console.txt", (800, 40)), ("web-two-keys.json", (801, 41))],
)
def test_figures_as_browsers_give_them(clock, name, expected):
    clock.move_to(on_day(2015))
    assert f"Your streak here was 0, and is now {expected[1]}." in run("import", CASES / name).out
    assert figures() == expected


@pytest.mark.parametrize("counts", ["legacyStats", "totalStats"])
def test_an_accounts_live_streaks_stand_beside_its_counts(counts):
    live = {"currentStreak": 44, "maxStreak": 540, "lastWonPrintDate": str(day_of(206))}
    sets = {counts: WEB | {"lastWonDayOffset": 100}, "calculatedStats": live}
    Path("web.json").write_text(json.dumps({"player": {"stats": {"wordle": sets}}}))
    ask("import", "web.json")
    assert (figures(), ask("stats")["max_streak"]) == ((600, 44), 540)


def test_stale_figures_say_so(clock):
    clock.move_to(on_day(2015))
    out = run("import", CASES / "web-stale.json").out
    assert "last win was on 30 Jun 2025, so that streak is over, or the figures are old" in out
    assert ("is now 0." in out, figures()) == (True, (900, 0))


def test_empty_figures_never_replace_real_ones():
    bring()
    empty = json.loads((CASES / "web-two-keys.json").read_text())["wordle-legacy-stats-ANON"]
    Path("empty.json").write_text(empty)
    assert "empty" in refusal("import", "empty.json")["message"]
    assert figures() == (600, 532)


@pytest.mark.parametrize(("correction", "streak"), [({"maxStreak": 540}, 537), ({"currentStreak": 530}, 535)])
def test_a_correction_keeps_its_date(clock, correction, streak):
    bring()
    win_days(clock, range(208, 213))
    assert "was 537, and is now 537" in run("import", CASES / "web-corrected.json").out
    bring(**correction)
    assert figures() == (605, streak)


def test_a_correction_does_not_bring_a_dead_streak_back(clock):
    bring()
    clock.move_to(on_day(215))
    ask("import", CASES / "web-corrected.json")
    assert figures() == (600, 0)


@pytest.mark.parametrize(("wrong_day", "shown"), [(20, "9 Jul 2021"), (3000, "5 Sep 2029")])
def test_an_import_under_a_wrong_clock_is_redone(clock, wrong_day, shown):
    clock.move_to(on_day(wrong_day))
    assert f"The last game in those figures was on {shown}." in bring()
    win_days(clock, [208, 209])
    assert "The last game in those figures was on 12 Jan 2022." in bring("--as-of", day_of(207))
    assert figures() == (602, 534)
    assert refusal("import", "web.json", "--as-of", day_of(210))["code"] == "bad_figure"


def test_a_correction_stands_against_an_older_export_whichever_way(monkeypatch, tmp_path):
    bring(gamesPlayed=6000)
    ask("export", "typo.json")
    bring()
    ask("export", "corrected.json")
    assert "nothing changed" in run("import", "typo.json").out
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    for name in ("typo.json", "corrected.json"):
        ask("import", name)
    assert figures() == (600, 532)


@pytest.mark.parametrize(("last_line", "expected"), [("", (600, 532)), ("\nwordle-desk's own word", (601, 533))])
def test_this_mornings_web_game_is_taken_to_be_among_undated_figures(last_line, expected):
    bring()
    said = run("log", "--share", "-", stdin=f"Wordle 207 3/6{last_line}").out
    assert (figures(), "import them again as last played on 2022-01-11" in said) == (expected, not last_line)
    bring("--as-of", day_of(206))
    assert figures() == (601, 533)


def test_a_day_that_the_figures_are_said_to_include_is_not_won_again_here():
    bring("--as-of", day_of(207))
    ask("guess", *Desk().open().puzzle.answers)
    assert figures()[1] == 532


def test_never_fewer_are_played_than_the_calendar_shows():
    guesses = {"1": 0, "2": 0, "3": 0, "4": 100, "5": 0, "6": 0, "fail": 0}
    bring(gamesPlayed=100, gamesWon=100, currentStreak=5, maxStreak=5, guesses=guesses)
    run("log", "--share", "-", stdin="\n\n".join(f"Wordle {n} 3/6" for n in range(1, 151)))
    assert (figures(), ask("stats")["distribution"]["3"]) == ((155, 5), 150)


def test_figures_from_under_a_slow_clock_are_offered_a_new_date(clock):
    clock.move_to(on_day(20))
    bring()
    clock.move_to(on_day(207))
    assert "--as-of 2022-01-12" in bring()
    bring("--as-of", "2022-01-12")
    assert (figures(), "--as-of" in bring()) == ((600, 532), False)
