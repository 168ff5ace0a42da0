from datetime import timedelta, timezone

import pytest
from support import MISSES, made_game, on_day

from wordle_desk.core.stats import Baseline, statistics

WEB = Baseline(600, 592, 532, 532, (1, 30, 170, 230, 120, 41), None, on_day(207) - timedelta(hours=1))


def games(days, first=200):
    """w is a win, l a loss, u unfinished and . a day without a game."""
    guesses = {"w": ["moist", "crane"], "l": MISSES, "u": ["moist"]}
    return [made_game("crane", *guesses[day], number=first + at) for at, day in enumerate(days) if day != "."]


def streaks(played, today, baseline=None):
    return statistics(played, "daily", 6, today if not isinstance(today, int) else on_day(today), baseline).streaks


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ("www.w", (1, 3, 0)),
        ("www.", (3, 3, 0)),  # today is still unplayed
        ("www..", (0, 3, 0)),
        ("wwwl", (0, 3, 3)),
        ("wwwl.", (0, 3, 3)),
        ("wwwlw", (1, 3, 0)),
        ("wwu.", (2, 2, 0)),  # yesterday's can still be finished
        ("wwuw", (3, 3, 0)),
        ("wwu..", (0, 2, 0)),
        (".", (0, 0, 0)),
    ],
)
def test_streaks_on_the_last_of_these_days(days, expected):
    assert streaks(games(days), 199 + len(days)) == expected


def test_the_figures():
    stats = statistics(games("wwlu"), "daily", 6, on_day(203))
    assert (stats.played, stats.won, stats.win_percent) == (3, 2, 67)
    assert stats.distribution == {1: 0, 2: 2, 3: 0, 4: 0, 5: 0, 6: 0}


@pytest.mark.parametrize(
    ("begun", "finished", "category"), [(207, 208, "daily"), (207, 209, "archive"), (208, 208, "archive")]
)
def test_only_a_game_begun_on_its_day_and_finished_by_the_next_counts(begun, finished, category):
    game = made_game("crane", "crane", begun=on_day(begun), moved=on_day(finished))
    assert [statistics([game], kind, 6, on_day(209)).played for kind in ("daily", "archive")] == [
        category == "daily",
        category == "archive",
    ]


@pytest.mark.parametrize(("hours", "skipped", "current"), [(11, 1, 2), (4, 1, 1), (11, 2, 1), (-11, 1, 1)])
def test_one_day_lost_to_the_date_line_is_forgiven(hours, skipped, current):
    before = on_day(200).replace(tzinfo=timezone(timedelta(hours=-8)))
    after = on_day(201 + skipped).replace(tzinfo=timezone(timedelta(hours=hours)))
    played = [made_game("crane", "crane", number=200, when=before)]
    assert streaks(played, after).current == current - 1
    played.append(made_game("crane", "crane", number=201 + skipped, when=after))
    assert streaks(played, after).current == current


@pytest.mark.parametrize("today", [203, 201, 150])
def test_a_clock_set_back_keeps_the_streak(today):
    assert streaks(games("wwwww"), today).current == 5


def test_a_game_from_a_clock_that_ran_ahead_does_not_hide_the_streak():
    assert streaks(games("www") + games("w", first=900), 203).current == 3


@pytest.mark.parametrize(
    ("days", "today", "current"),
    [("", 207, 532), ("", 208, 532), ("", 209, 0), ("w", 207, 533), (".w", 208, 533), ("ww", 208, 534), ("l", 207, 0)],
)
def test_the_web_streak_is_alive_on_the_day_of_the_import(days, today, current):
    assert streaks(games(days, first=207), today, WEB)[:2] == (current, max(532, current))


@pytest.mark.parametrize(("last_won", "current"), [(206, 533), (207, 532), (205, 1)])
def test_the_web_games_last_win_dates_its_streak(last_won, current):
    assert streaks(games("w", first=207), 207, WEB._replace(last_won=last_won)).current == current


def test_a_loss_here_before_the_import_does_not_end_the_web_streak():
    assert streaks(games("lw", first=207), 208, WEB._replace(imported=on_day(207) + timedelta(hours=1))).current == 533


def test_days_won_in_both_games_count_once():
    assert streaks(games("wwwwwww"), 207, WEB).current == 532


def test_the_web_streak_survives_the_date_line():
    left = WEB._replace(imported=on_day(207).replace(tzinfo=timezone(timedelta(hours=-8))))
    landed = on_day(209).replace(tzinfo=timezone(timedelta(hours=11)))
    assert streaks([made_game("crane", "crane", number=209, when=landed)], landed, left).current == 533


def test_a_win_from_a_clock_that_ran_ahead_is_no_streak_after_a_loss():
    assert streaks(games("w", first=900) + games("wwl"), 203).current == 0
