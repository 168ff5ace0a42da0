"""The rules of a table, case by case. A player's days are written as scores: X is a loss, and . is no result."""

import importlib

import numpy as np
import pytest
from support import ROOT

from wordle_desk.daily.share_text.result import Result
from wordle_desk.league import periods
from wordle_desk.league.rating import AVERAGE_GAMES
from wordle_desk.league.recap import recap
from wordle_desk.league.standings import form_over_time, head_to_head, standings


def table(today=99, since=0, tries=6, **players):
    results = [
        Result(name, "wordle", "en", number, None if day == "X" else int(day))
        for name, days in players.items()
        for number, day in enumerate(days)
        if day != "."
    ]
    return standings(results[::-1], tries, today, since)


ORDERS = {
    "the greater rating": ({"a": "4", "b": "3"}, "b1 a2"),
    "rating before mean": ({"a": "2.", "b": "2.", "c": ".5", "d": ".6"}, "c1 a2 b2 d4"),
    "the same rating is a tie, with the lower mean first": ({"a": "46.", "b": "4.2"}, "b1 a1"),
    "equals share a rank, by name": ({"B": "3", "a": "3", "c": "4"}, "a1 B1 c3"),
    "someone with no rival comes last": ({"a": ".1", "b": "3", "c": "X"}, "b1 c2 a3"),
    "two lucky games don't top the regulars": ({"a": "4444444", "b": "4544454", "c": "22"}, "a1 b2 c3"),
    "beating the strong counts for more": (
        {"a": "333", "b": "...333", "strong": "444...333", "weak": "...444555"}, "a1 strong2 b3 weak4",
    ),
}  # fmt: skip


@pytest.mark.parametrize("rule", ORDERS)
def test_the_order(rule):
    players, expected = ORDERS[rule]
    assert " ".join(f"{row.name}{row.rank}" for row in table(**players)) == expected


@pytest.mark.parametrize(
    ("ours", "theirs", "won"),
    [("3", "4", 1), ("3", "3", 1), ("4", "3", 0), ("6", "X", 1), ("X", "X", 0), ("3", ".3", 0), ("33", "44", 2)],
)
def test_a_day_is_won_by_the_best_who_solved_it_against_someone(ours, theirs, won):
    assert next(row.days_won for row in table(a=ours, b=theirs) if row.name == "a") == won


def test_edge_is_the_mean_gain_on_the_others_and_a_loss_costs_one_more_than_the_tries():
    rows = table(a="3X2", b="442", c="6.3")
    assert [(row.name, row.edge, row.mean, row.won, row.win_percent) for row in rows] == [
        ("b", 1.33, 3.33, 3, 100), ("a", -0.17, 4.0, 2, 67), ("c", -1.75, 4.5, 2, 100),
    ]  # fmt: skip
    assert table(tries=9, a="X")[0].mean == 10
    assert [str(row.edge) for row in table(a="3" * 300 + "4", b="3" * 301)] == ["0.0", "0.0"]
    assert standings([Result("a", "wordle", "en", 0, 3)], 6, 0)[0].played == 1


@pytest.mark.parametrize(
    ("ours", "theirs", "today", "streak"),
    [
        ("333", "333", 2, 3),
        ("33.", "333", 2, 2),  # the latest may still come
        ("3..", "333", 2, 0),
        ("3X3", "333", 2, 1),
        ("33X", "333", 2, 0),
        ("333", "3", 50, 3),  # an old export
        ("3..", "333", 1, 1),  # a friend is a day ahead
    ],
)
def test_streaks(ours, theirs, today, streak):
    assert next(row.streak for row in table(today, a=ours, b=theirs) if row.name == "a") == streak


def test_a_period_limits_the_figures_but_not_the_streak():
    (row,) = table(since=2, a="3345", b="11")
    assert (row.played, row.results, row.streak, row.edge) == (2, {2: 4, 3: 5}, 4, None)
    assert [row.name for row in table(since=1, a="33")] == ["a"]
    assert table() == []
    assert [periods.named(period, 207).first for period in ("week", "month", "all")] == [205, 196, 0]


def test_form_is_the_last_ten_and_taller_is_better():
    assert table(a="X111123456X")[0].form == "▇▇▇▇▆▅▄▃▂▁"


def test_head_to_head():
    rows = {row.name: row for row in table(a="3X6X2.3", b="46XX.24", c=".......1")}
    assert head_to_head(rows["a"], rows["b"], 6) == (("a", "b"), 5, (3, 1), 1, (5.2, 5.6))
    assert head_to_head(*table(a="334", b="455"), 6).means == (3.33, 4.67)
    assert head_to_head(rows["a"], rows["c"], 6) == (("a", "c"), 0, (0, 0), 0, None)


def test_the_ratings_are_the_least_squares_fit():
    players = {"a": "3X2.45", "b": "442.3.", "c": "6.3525", "d": "...44."}
    games = [
        (at, day, 7 if score == "X" else int(score))
        for at, days in enumerate(players.values())
        for day, score in enumerate(days)
        if score != "."
    ]
    terms = np.zeros((len(games) + 4, 10))
    for row, (player, day, _) in enumerate(games):
        terms[row, [player, 4 + day]] = -1, 1
    terms[len(games) :, :4] = np.eye(4) * AVERAGE_GAMES**0.5
    fitted = np.linalg.lstsq(terms, [score for *_, score in games] + [0] * 4)[0]
    assert {row.name: row.rating for row in table(**players)} == pytest.approx(
        dict(zip(players, fitted, strict=False)), abs=0.006
    )


@pytest.mark.parametrize(("days", "games", "provisional"), [(7, 2, True), (7, 3, False), (99, 4, True), (99, 5, False)])
def test_too_few_games_for_the_period_is_provisional(days, games, provisional):
    assert table(a="4" * days, b="4" * days, c="5" * games)[-1].provisional == provisional


def test_the_rating_finds_the_true_order_more_often_than_the_edge(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    found = importlib.import_module("simulated_leagues").compared(days=30, groups=150)
    assert all(found["rating"][measure] > found["edge"][measure] for measure in found["edge"])


def test_last_week_and_last_month():
    assert [(one.first, one.last) for one in (periods.named("last-week", 207), periods.named("last-month", 207))] == [
        (198, 204),
        (165, 195),
    ]


def test_what_a_recap_tells():
    found = recap(table(a="3X42.4", b="4X4244", c="..2..."), 7)
    assert found == (([1], 7), (["a", "b", "c"], 2, None), (["b"], 4, None))


def test_form_over_time_is_the_gain_on_each_days_mean():
    assert form_over_time(table(a="43355", b="455..", c="...55"), 6, 2) == {
        "a": [1, 0],
        "b": [-1, None],
        "c": [None, 0],
    }
