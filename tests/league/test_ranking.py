"""The rules of a table, case by case. A player's days are written as scores: X is a loss, and . is no result."""

from datetime import date

import pytest

from wordle_desk.league.model import Result
from wordle_desk.league.standings import first_number, head_to_head, standings


def table(today=99, since=0, tries=6, **players):
    results = [
        Result(name, "wordle", "en", number, None if day == "X" else int(day))
        for name, days in players.items()
        for number, day in enumerate(days)
        if day != "."
    ]
    return standings(results[::-1], tries, today, since)


ORDERS = {
    "the greater edge": ({"a": "4", "b": "3"}, "b1 a2"),
    "edge before mean": ({"a": "2.", "b": "2.", "c": ".5", "d": ".6"}, "c1 a2 b2 d4"),
    "with the same edge, the lower mean": ({"a": "46.", "b": "4.2"}, "b1 a2"),
    "equals share a rank, by name": ({"B": "3", "a": "3", "c": "4"}, "a1 B1 c3"),
    "someone with no rival comes last": ({"a": ".1", "b": "3", "c": "X"}, "b1 c2 a3"),
    "no edge is better than a little less": ({"a": "3.", "b": "3.", "c": "..44", "d": "..43"}, "d1 a2 b2 c4"),
}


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
    assert [first_number(period, date(2022, 1, 12)) for period in ("week", "month", "all")] == [205, 196, 0]


def test_form_is_the_last_ten_and_taller_is_better():
    assert table(a="X111123456X")[0].form == "▇▇▇▇▆▅▄▃▂▁"


def test_head_to_head():
    rows = {row.name: row for row in table(a="3X6X2.3", b="46XX.24", c=".......1")}
    assert head_to_head(rows["a"], rows["b"], 6) == (("a", "b"), 5, (3, 1), 1, (5.2, 5.6))
    assert head_to_head(*table(a="334", b="455"), 6).means == (3.33, 4.67)
    assert head_to_head(rows["a"], rows["c"], 6) == (("a", "c"), 0, (0, 0), 0, None)
