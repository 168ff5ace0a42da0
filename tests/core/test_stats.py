from datetime import timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import MISSES, made_game, on_day

from wordle_desk.core.text import Refusal
from wordle_desk.daily.baseline import Baseline
from wordle_desk.daily.streak.stats import statistics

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
        ("wwuw", (3, 2, 0)),  # but a record is a run of wins
        ("wwuw.", (1, 2, 0)),  # now it is a missed day
        ("wuw.", (1, 1, 0)),
        ("wwuww", (2, 2, 0)),
        ("wwuu.", (0, 2, 0)),
        ("wwul.", (0, 2, 0)),
        ("wwu.w", (1, 2, 0)),
        ("wwu..", (0, 2, 0)),
        ("wwwl..", (0, 3, 0)),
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


@pytest.mark.parametrize(
    ("hours", "skipped", "current"), [(11, 1, 2), (4.25, 1, 2), (4, 1, 1), (11, 2, 1), (-11, 1, 1)]
)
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


@pytest.mark.parametrize(
    ("past", "future", "current", "longest"),
    [
        ("wwl", "w", 0, 2),
        ("www", "l", 3, 3),
        ("..l", "w", 0, 1),
        ("wlw", "www", 1, 3),
        ("..l", "ww", 2, 2),  # most games are later than now, so it is now that the clock is wrong
        ("www", "wwwl", 3, 3),
        ("w" * 9 + "l", "w" * 7, 0, 9),
        ("w" * 9 + "l", "w" * 8, 8, 9),
    ],
)
def test_a_few_games_far_in_the_future_come_from_a_wrong_clock(past, future, current, longest):
    played = games(past) + games(future, first=900)
    for rows in (played, played[::-1]):
        assert streaks(rows, 200 + len(past))[:2] == (current, longest)


@pytest.mark.parametrize(("later", "current"), [("w", 1), ("ww", 2), (".w", 0), ("w.ww", 1)])
def test_days_that_follow_on_from_today_count_and_those_after_a_gap_do_not(later, current):
    assert streaks(games("wwwwl" + later), 204).current == current


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"max_streak": 580}, (533, 580, 0)),
        ({"current_streak": 0}, (1, 532, 0)),
        ({"current_streak": 0, "max_streak": 0}, (1, 1, 0)),
    ],
)
def test_the_imported_max_streak_is_kept(change, expected):
    assert streaks(games("w", first=207), 207, WEB._replace(**change)) == expected


def test_imported_figures_add_to_the_dailies_only():
    daily, archive = (statistics(games("wl", first=207), kind, 6, on_day(208), WEB) for kind in ("daily", "archive"))
    assert (daily.played, daily.won, daily.win_percent) == (602, 593, 99)
    assert daily.distribution == {1: 1, 2: 31, 3: 170, 4: 230, 5: 120, 6: 41}
    assert (archive.played, archive.win_percent, archive.streaks) == (0, 0, (0, 0, 0))


@pytest.mark.parametrize(
    ("day", "last_won", "current"), [("u", None, 533), ("u", 207, 533), ("l", 207, 533), ("l", None, 1)]
)
def test_a_game_here_on_the_web_streaks_last_day(day, last_won, current):
    assert streaks(games(day + "w", first=207), 209, WEB._replace(last_won=last_won)).current == current


def test_a_dead_web_streak_does_not_fill_the_day_of_its_import():
    assert streaks(games("w.w", first=206), 208, WEB._replace(current_streak=0)).current == 1


@pytest.mark.parametrize(("results", "expected"), [("wwlw", (1, 2, 0)), ("lwww", (3, 3, 0)), ("wwul", (0, 2, 2))])
def test_practice_runs_in_the_order_that_it_was_finished(results, expected):
    played = [
        game._replace(id=f"practice/{-at}", puzzle=game.puzzle._replace(kind="practice", number=None), begun=on_day(0))
        for at, game in enumerate(games(results))
    ]
    for rows in (played, played[::-1]):
        assert statistics(rows, "practice", 6, on_day(300)).streaks == expected


@pytest.mark.parametrize(("lost", "won"), [(203.1, 203.0), (202.9, 203.0), (205.0, 203.0), (205.0, 204.0)])
def test_a_record_does_not_depend_on_when_a_game_was_lost(lost, won):
    played = games("ww")
    played.append(made_game("crane", *MISSES, number=202, moved=on_day(lost)))
    played.append(made_game("crane", "crane", number=203, moved=on_day(won)))
    assert streaks(played, 210).longest == 2


@pytest.mark.parametrize(("days", "run"), [("wwww", 7), ("wwwww", 7), ("www", 3), ("wlww", 5)])
def test_the_web_streak_carries_on_the_wins_here_that_reach_it(days, run):
    assert streaks(games(days), 207, WEB._replace(current_streak=3, max_streak=3, last_won=206))[:2] == (run, run)


def test_a_win_that_came_too_late_is_a_missed_day():
    late = made_game("crane", "crane", number=202, moved=on_day(204))
    assert streaks([*games("ww.ww"), late], 204)[:2] == (2, 2)


def test_the_web_streak_outlasts_a_game_from_a_fast_clock():
    assert streaks(games("w", first=207) + games("w", first=900), 207, WEB).current == 533


@pytest.mark.parametrize(("day", "current"), [("w", 7), ("l", 2)])
def test_a_longer_streak_here_goes_on_through_the_web_streaks_last_day(day, current):
    assert streaks(games("wwwwww" + day), 206, WEB._replace(current_streak=2, last_won=206)).current == current


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"played": 591}, "There are more wins (592) than games played (591)"),
        ({"current_streak": 533}, "The current streak (533) is longer than the max streak (532)"),
        ({"max_streak": 593}, "The max streak (593) is longer than the number of wins (592)"),
    ],
)
def test_web_figures_must_be_possible(change, cause):
    perfect = WEB._replace(played=592, current_streak=592, max_streak=592)
    perfect.check()
    with pytest.raises(Refusal) as refused:
        WEB._replace(**change).check()
    assert (refused.value.code, str(refused.value)) == ("bad_file", cause)


BASELINES = st.none() | st.builds(
    lambda day, dated: WEB._replace(
        current_streak=2, max_streak=2, imported=on_day(day), last_won=day if dated else None
    ),
    st.integers(198, 205),
    st.booleans(),
)


@given(st.text("wlu.", max_size=9), st.text("wlu.", max_size=3), st.integers(195, 212), BASELINES, st.data())
def test_the_order_of_the_games_makes_no_difference(days, strays, today, baseline, data):
    played = games(days) + games(strays, first=data.draw(st.sampled_from([210, 900])))
    assert streaks(data.draw(st.permutations(played)), today, baseline) == streaks(played, today, baseline)


@given(
    st.lists(st.tuples(st.sampled_from([0, 0, 1, 1, 2]), st.sampled_from([0, 0, 1, 2]), st.sampled_from("wwwlu"))),
    BASELINES,
)
def test_a_max_streak_never_shrinks(moves, baseline):
    """Each move waits some days, then plays today's puzzle or an earlier one."""
    played, today, record = {}, 205, 0
    for minute, (wait, back, result) in enumerate(moves):
        today += wait
        now, before = on_day(today) + timedelta(minutes=minute), played.get(today - back)
        shown = [streaks(played.values(), now, baseline)]
        if not (before and before.over):
            (game,) = games(result, first=today - back)
            played[today - back] = game._replace(begun=before.begun if before else now, moved=now)
        for streak in [*shown, streaks(played.values(), now, baseline)]:
            assert streak.longest >= record
            record = streak.longest


def test_an_unplayed_today_joins_no_record():
    assert streaks(games("w.w"), 201)[:2] == (2, 1)
