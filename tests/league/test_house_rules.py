"""House rules, periods and champions. Puzzle 207 is today's, a Wednesday; 197 is a Sunday."""

import random
from collections import defaultdict
from datetime import date, timedelta
from decimal import ROUND_HALF_EVEN, Decimal

import pytest
from league_support import FAMILY_RULES, from_day, post, table
from support import answers, ask, cases, on_day, refusal, run, win_days

pytestmark = pytest.mark.usefixtures("clock")
DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]


def totals(*options):
    return [(name, row["rank"], row["total"], row["missed"]) for name, row in table(*options).items()]


def test_the_defaults():
    post({"Ana": {200: 3}})
    assert ask("league")["rules"] == {"week_starts": "mon", "rank_by": "rating", "loss": 7, "miss": None}


def test_a_loss_and_a_missed_day_cost_what_the_house_says():
    post({"A": from_day(204, "345"), "B": from_day(204, "2X3"), "C": from_day(204, "2.2")})
    ask("league", "rules", *FAMILY_RULES)
    assert totals("--week") == [("A", 1, 12, 0), ("C", 2, 14, 1), ("B", 3, 15, 0)]
    assert "Lowest total wins. A loss or a missed day counts 10. Weeks start on Sunday." in run("league").out
    assert [table()[name]["mean"] for name in "BC"] == [5, 2]
    ask("league", "rules", "--miss", "none")
    assert totals("--week") == [("A", 1, 12, 0), ("B", 2, 15, 0), ("C", 3, 4, 1)]


def test_playing_early_costs_nothing_and_a_day_that_nobody_posted_is_not_missed(clock):
    post({"Early": from_day(204, "3.36"), "Late": from_day(204, "4.3")})
    ask("league", "rules", *FAMILY_RULES)
    assert totals("--week") == [("Early", 1, 6, 0), ("Late", 2, 7, 0)]
    assert table("--week")["Early"]["results"]["207"] == 6
    clock.move_to(on_day(208))
    assert totals("--week") == [("Early", 1, 12, 0), ("Late", 2, 17, 1)]


def test_figures_are_compared_as_printed():
    post({"A": from_day(0, "3" * 200 + "4"), "B": from_day(0, "3" * 201)})
    for order in ("rating", "mean"):
        ask("league", "rules", "--rank-by", order)
        assert [row["rank"] for row in table().values()] == [1, 1]


def plain_table(scores, days, rules, today):
    """Return each player's rank, total and missed days, worked out as one would on paper."""
    posted = {day for own in scores.values() for day in own if day in days and day < today}
    rows, shared = {}, {day for day in days if sum(day in own for own in scores.values()) > 1}
    for name, own in scores.items():
        if costs := {day: rules["loss"] if own[day] == "X" else own[day] for day in own if day in days}:
            total = sum(costs.get(day, rules["miss"] or 0) for day in posted)
            mean = (Decimal(sum(costs.values()) / len(costs))).quantize(Decimal("0.01"), ROUND_HALF_EVEN)
            rows[name] = total, len(posted - costs.keys()), mean, len(shared & costs.keys())
    most = max((row[3] for row in rows.values()), default=0)
    needed = most / 2 if most <= 5 else 3 if most <= 9 else 4 if most <= 12 else 5
    if rules["rank_by"] == "total":
        merit = {name: (0 if rules["miss"] else row[1], row[0]) for name, row in rows.items()}
    else:
        merit = {name: (row[3] < needed, row[2]) for name, row in rows.items()}
    return {name: (1 + sum(other < merit[name] for other in merit.values()), *rows[name][:2]) for name in rows}


@pytest.mark.parametrize("seed", range(cases(6, 60)))
def test_totals_and_champions_agree_with_a_plain_calculation(seed):
    luck = random.Random(seed)
    scores = {
        f"P{at}": {day: luck.choice([2, 3, 3, 4, 4, 5, "X"]) for day in range(130, 209) if luck.random() < keenness}
        for at, keenness in enumerate(luck.choices([0.1, 0.5, 0.9], k=luck.randint(2, 6)))
    }
    rules = {"week_starts": luck.choice(DAYS), "rank_by": luck.choice(["total", "mean"])}
    rules |= {"loss": luck.randint(7, 12), "miss": luck.choice([None, 7, 10])}
    post(scores)
    ask("league", "rules", *(f"--{name.replace('_', '-')}={value or 'none'}" for name, value in rules.items()))
    periods = {"weeks": defaultdict(list), "months": defaultdict(list)}
    for number in range(100, 240):
        day = date(2021, 6, 19) + timedelta(number)
        periods["weeks"][day - timedelta((day.weekday() - DAYS.index(rules["week_starts"])) % 7)].append(number)
        periods["months"][day.replace(day=1)].append(number)
    champions = ask("league", "champions")
    for unit, option in (("weeks", "--week-of"), ("months", "--month-of")):
        titles = []
        for first, days in periods[unit].items():
            if (expected := plain_table(scores, days, rules, 207)) and days[0] <= 207:
                assert {name: tuple(figures) for name, *figures in totals(option, first)} == expected
                winners = sorted(name for name in expected if expected[name][0] == 1)
                titles += [(days[0], days[-1], winners)] if days[-1] < 207 and len(expected) > 1 else []
        assert [(one["first"], one["last"], sorted(one["winners"])) for one in champions[unit]] == titles


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--week-starts", "someday"], "A week starts on one of"),
        (["--rank-by", "luck"], "ranks by one of"),
        (["--loss", "6"], "more than the tries"),
        (["--loss", "7.5"], "more than the tries"),
        (["--loss", "9" * 5000], "more than the tries"),
        (["--miss=-1"], "A missed day costs"),
    ],
)
def test_a_bad_rule_changes_none(options, cause):
    post({"Ana": {200: 3}})
    before = ask("league", "rules")
    assert cause in refusal("league", "rules", "--week-starts", "sun", "--miss", 9, *options)["message"]
    assert ask("league", "rules") == before


@pytest.mark.parametrize(
    ("options", "code", "cause"),
    [
        (["--week-of", "2022-02-30"], 2, "date"),
        (["--week-of", "2030-01-01"], 1, "none on 2030-01-01"),
        (["--year", "2019"], 1, "There are puzzles from"),
        (["--year", "22"], 2, "not a year"),
        (["--month-of", "March"], 2, "not a month"),
        (["--since", "2022-01-10", "--until", "2022-01-01"], 1, "begins after it ends"),
        (["player", "Zoe"], 1, "To choose from: Ana"),
        (["--loss", "9"], 2, "wordle league rules"),
    ],
)
def test_a_bad_date_or_name_says_why(options, code, cause):
    post({"Ana": {200: 3}})
    assert cause in refusal("league", *options, code=code)["message"]


def test_periods_by_date():
    post({"Ana": from_day(195, "2345623456")})
    spans = {
        ("--week-of", "2022-01-02"): (195, 197),
        ("--year",): (196, 204),
        ("--year", 2021): (195, 195),
        ("--month-of", "2021-12"): (195, 195),
        ("--since", "2022-01-02", "--until", "2022-01-04"): (197, 199),
    }
    for options, (first, last) in spans.items():
        assert list(table(*options)["Ana"]["results"]) == list(map(str, range(first, last + 1)))
    ask("league", "rules", "--week-starts", "Sunday")
    assert list(table("--last-week")["Ana"]["results"]) == list(map(str, range(197, 204)))


def test_rules_travel_and_the_later_of_each_stands(clock, monkeypatch, tmp_path):
    def on(computer, day, *command):
        monkeypatch.setenv("WORDLE_HOME", str(tmp_path / computer))
        clock.move_to(on_day(day))
        return run(*command).out

    on("desk", 200, "league", "rules", "--loss", 10, "--miss", 10)
    on("laptop", 201, "league", "rules", "--miss", 8, "--week-starts", "sun")
    on("laptop", 202, "league", "rules", "--miss", "none")
    for computer in ("desk", "laptop"):
        on(computer, 203, "export", f"{computer}.json")
    for computer, other in (("desk", "laptop"), ("laptop", "desk")):
        assert "the rule miss is none" in on(computer, 204, "import", f"{other}.json")
        assert ask("league", "rules")["rules"] == {"week_starts": "sun", "rank_by": "rating", "loss": 10, "miss": None}


def test_the_week_is_players_by_days():
    post({"Ana": from_day(197, "3X44.25"), "Ben": from_day(197, "4444444")})
    ask("league", "rules", *FAMILY_RULES)
    ask("league", "me", "Ben")
    assert run("league", "grid", "--last-week").out.splitlines()[:5] == [
        "family · Wordle · 2 Jan to 8 Jan",
        "",
        "    Player  Sun  Mon  Tue  Wed  Thu  Fri  Sat  Total",
        "🥇  Ben       4    4    4    4    4    4    4     28  ◂ you",
        "🥈  Ana       3    X    4    4    ·    2    5     38",
    ]


def test_a_players_page_and_the_records():
    post({"Ana": from_day(183, "3" * 7 + "4" * 7 + "2" * 7), "Ben": from_day(183, "4" * 7 + "3" * 7 + "555555X")})
    ask("league", "rules", *FAMILY_RULES)
    champions, page = run("league", "champions").out, run("league", "player", "an").out
    assert "Weeks won: Ana 2, Ben 1" in champions
    assert "Best week: Ana, 14 in all, 2 Jan to 8 Jan" in champions
    assert page.splitlines()[-1].split() == ["Ben", "14", "0", "7", "3.00", "–", "4.24"]


def test_the_year_in_review_follows_the_rules():
    post({"Ana": from_day(130, "3" * 60 + "1....."), "Ben": from_day(130, "4" * 60 + "22226X.......3")})
    ask("league", "rules", *FAMILY_RULES)
    review = run("league", "recap", "--year", 2021).out
    expected = [
        "Ana wins!",
        "🥇 Ana: total 231, 5 missed",
        "Together: 127 games on 66 days.",
        "November 2021: Ana",
        "Solved in one: Ana 1",
    ]
    assert [line for line in expected if line not in review] == []
    assert "Most solved in two: Ben (4)" in review


def test_today_names_who_has_yet_to_post():
    post({"Ana": {207: 3}, "Ben": {206: 4}, "Long gone": {100: 4}})
    assert ask("league", "today")["yet_to_post"] == ["Ben"]
    assert run("league", "today").out.endswith("Yet to post: Ben\n")


def test_totals_begin_with_the_chat_and_take_no_archive_game(clock):
    win_days(clock, [200, 205])
    clock.move_to(on_day(207))
    ask("guess", *answers(number=206), "--number", 206)
    post({"Ana": {205: 3, 206: 4}})
    ask("league", "plays", "desk"), ask("league", "rules", "--rank-by", "total", "--miss", 7)
    rows = {row["name"]: (row["total"], row["missed"]) for row in ask("league")["players"]}
    assert rows == {"Ana": (7, 0), "You": (8, 1)}
