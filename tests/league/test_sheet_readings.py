"""A sheet is read rightly, or refused with nothing stored. 2024-03-24 is puzzle 1009."""

# ruff: noqa: E501 (a sheet to a line)
import csv
import io
import random
import zipfile
from pathlib import Path

import openpyxl
import pytest
from support import CASES, ask, cases, league_results, on_day, refusal, run

import wordle_desk as wd
from wordle_desk.core.schedule import day_of


@pytest.fixture(autouse=True)
def today(clock):
    clock.move_to(on_day(2017))


def scores(first=1009, **players):
    return {
        name.replace("_", " "): {str(first + at): None if one == "X" else int(one) for at, one in enumerate(own)}
        for name, own in players.items()
    }


def add(text, *options):
    return run("league", "add", "-", *options, stdin=text.replace("¶", "\n"))


@pytest.mark.parametrize(
    ("name", "expected"),
    {
        "names-like-headings.csv": scores(Ana="354", Doris_Day="436", Max="5X2", Mean_Dean="445"),
        "flag-as-player.csv": scores(Ana="4354", Ben="5434"),
        "loss-column.csv": scores(Ana="X3", Ben="6X"),
        "odd-cell.csv": scores(Ana="3X442", Ben="44533"),
        "date-once.csv": scores(Ana="34", Ben="42", Cy="5X"),
        "puzzle-date.csv": scores(Ana="34", Ben="52"),
        "discord-share.json": scores(Ana="3", Ben="2"),
        "next-games-archive.txt": scores(Ana="3", Ben="2"),
        "eastern-digits.txt": scores(Amal="3", Ben="2"),
        "words-as-players.csv": scores(Ana="35", Ben="42"),
        "row-per-guess.csv": scores(Ana="2", Ben="3"),
        "side-by-side.csv": {
            name: own | scores(986, Ana="534", Ben="264")[name]
            for name, own in scores(957, Ana="342", Ben="445").items()
        },
    }.items(),
)
def test_an_ordinary_file_needs_no_option(name, expected):
    ask("league", "add", CASES / name)
    assert league_results() == expected


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("swapped-dates.csv", "swapped day and month"),
        ("points.csv", "'Points' is headed as points"),
        ("teams-copy.txt", "looks like a chat"),
        ("sms-backup.xml", "looks like a chat"),
    ],
)
def test_a_refusal_has_the_true_cause(home, name, cause):
    assert (cause in refusal("league", "add", CASES / name, "--player", "Ana")["message"], home.exists()) == (
        True,
        False,
    )


def test_teams_with_dates_is_not_taken_for_whatsapp():
    text = (CASES / "teams-copy.txt").read_text("utf-8").replace("[9:", "[3/24/2024 9:")
    assert "not one that we can read" in add(text).err


def test_ones_own_remarks_are_no_names():
    assert ask("log", "--share", CASES / "own-remarks.txt") and ask("stats")["played"] == 4


def test_a_share_through_discords_app_in_html():
    page = """<html><div class="chatlog__message-group"><div class="chatlog__reply">
    <div class="chatlog__reply-author" title="ana">Ana</div><div class="chatlog__reply-content"> used /share </div></div>
    <span class="chatlog__author" title="Wordle#2092" data-user-id="9">Wordle</span><span class="chatlog__author-tag">BOT</span>
    <div class="chatlog__content">Wordle 1009 3/6</div></div>"""
    add(page)
    assert league_results() == scores(Ana="3")


WEEK = "¶".join(f"{1009 + at},{3 + at % 3},{4 + at % 2},{1 + at % 2}" for at in range(7))


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ((CASES / "swapped-dates.csv").read_text(), ["--dates", "day-first"], scores(629, Ana="3454243", Ben="4423645")),
        (f"Puzzle,Ana,Ben,Coffees¶{WEEK}", ["--column", "Ana", "--column", "Ben"], scores(Ana="3453453", Ben="4545454")),
        ("Puzzle,Team,Friend,Score¶1009,Red,Ana,3¶1009,Blue,Ben,4", ["--name-column", "friend"], scores(Ana="3", Ben="4")),
        ("Played,Checked,Ana¶2024-03-24,2024-03-30,3", ["--day-column", "Played"], scores(Ana="3")),
        ("Wordle,Date,Ana¶808,2024-03-24,3¶809,2024-03-25,4", ["--day-column", "2"], scores(Ana="34")),
        ("Date,Ana¶23 Mar,-¶24 Mar,3", ["--year", "2024"], scores(Ana="3")),
        (",Sun,Mon,Tue¶Ana,3,4,5¶Ben,4,4,2", ["--number", "1009"], scores(Ana="345", Ben="442")),
        ("Player,Hole 1,Hole 2,Hole 3,Hole 4,Wins¶Par,4,4,4,4,¶Ana,3,4,5,X,2", ["--number", "1009"], scores(Ana="345X")),
        ("Name,24/3,25/3,26/3,27/3¶Ana,3,4,5,3¶Ben,4,4,2,5", ["--year", "2024"], scores(Ana="3453", Ben="4425")),
        ("#,Day,Ana¶1,Thu,3¶2,Fri,4¶3,Mon,5", ["--number", "1006"], {"Ana": {"1006": 3, "1007": 4, "1010": 5}}),
        ("Puzzle,Ana,Ben¶1009,1,3¶1010,4,1¶1011,3,4¶1012,1,3¶1013,4,4", ["--column", "Ana", "--column", "Ben"], scores(Ana="14314", Ben="31434")),
        ("Hole,Ana¶1,3¶2,4", ["--number", "1009"], scores(Ana="34")),
    ],
)  # fmt: skip
def test_a_doubt_names_its_option_and_is_not_raised_again(home, text, options, expected):
    ran = add(text)
    assert (ran.code, options[0] in ran.err, home.exists()) == (1, True, False), ran
    trial = add(text, *options, "--dry-run")
    assert ("By player: Ana" in trial.out, "nothing is stored" in trial.out, home.exists()) == (True, True, False)
    add(text, *options)
    assert (add(text).code, league_results()) == (0, expected)


def test_next_weeks_sheet_is_read_as_last_weeks_was():
    add("Date,Ana,Ben,Cy¶25/03,3,4,", "--year", 2024)
    add("Date,Ana,Ben,Cy¶01/04,1,4,5¶02/04,1,,")
    assert league_results() == {
        "Ana": {"1010": 3, "1017": 1, "1018": 1},
        "Ben": {"1010": 4, "1017": 4},
        "Cy": {"1017": 5},
    }


def test_every_filled_cell_is_accounted_for():
    out = add(
        "Our year¶Date,Ana,Ben,Total,Note¶2024-03-24,3,4,7,hi¶2023-03-25,3,4,7,¶2024-03-26,ill,2,,¶soon,9,,,¶Total,6,10,,"
    ).out
    for said in (
        "'Total' (not a player’s guesses); 'Note' (no scores)",
        "titles or totals (2)",
        "Ana: 2024-03-26: ill",
        "Ben: 2023-03-25: 4",
        "Ana: soon: 9",
    ):
        assert said in out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Date,Name,Score¶2024-03-24,Ana,-1¶2024-03-24,Ben,+2¶2024-03-25,Ana,1", "No column of it holds scores"),
        ("Week commencing,Name,Mon,Tue,Wed¶2024-03-25,Ana,3,4,5", "a row for each week"),
        ("Puzzle,Ana¶3009,3¶3010,4", "has not come yet"),
        ("Date,Score¶" + "¶".join(f"2024-03-24,{n}" for n in "3456"), "several scores for one player"),
    ],
)
def test_what_is_no_sheet_of_guesses_is_refused(home, text, cause):
    assert (cause in add(text, "--player", "Ana").err, home.exists()) == (True, False)


def test_a_slip_of_the_finger_is_told_and_not_stored():
    out = add("Puzzle,Ana¶1009,3¶1100,4¶1011,33¶1012,4").out
    assert (league_results(), "Ana: 1100: 4" in out, "Ana: 1011: 33?" in out) == (
        {"Ana": {"1009": 3, "1012": 4}},
        True,
        True,
    )


@pytest.mark.parametrize(
    ("days", "stored"),
    [
        ("2024-03-22 2024-03-23 2024-03-24 2023-03-25", [1007, 1008, 1009]),
        ("2023-03-22 2024-03-23 2024-03-24 2024-03-25", [1008, 1009, 1010]),
        ("2024-03-25 2024-03-24 2024-03-23 2024-08-22", [1008, 1009, 1010]),
        ("2024-03-22 2024-03-23 2024-03-24 2024-01-25", [1007, 1008, 1009]),
        ("2024-03-22 2024-03-23 2024-03-24 2024-05-25", [1007, 1008, 1009, 1071]),  # after a pause
        ("2024-01-22 2024-03-23 2024-03-24 2024-03-25", [947, 1008, 1009, 1010]),
    ],
)
@pytest.mark.parametrize("layout", ["Date,Ana,Ben {},3,4", "Date,Name,Score {0},Ana,3¶{0},Ben,4"])
def test_a_mistyped_day_in_the_first_or_last_row_is_told_and_a_pause_is_none(days, stored, layout):
    heading, row = layout.split()
    out = add("¶".join([heading, *map(row.format, days.split())])).out
    assert [sorted(map(int, own)) for own in league_results().values()] == [stored, stored]
    assert ("months from its neighbours" in out) == (len(stored) == 3)


def test_a_column_that_was_ruled_out_stays_out_when_a_player_joins():
    add("Puzzle,Ana,Coffees¶1009,3,3")
    assert "wordle league remove Coffees" in add("Puzzle,Ana,Coffees¶1009,3,3", "--column", "Ana").out
    assert "By player: Ana 1, Eve 1." in add("Puzzle,Ana,Eve,Coffees¶1010,3,4,3").out


def test_a_player_whose_name_is_one_of_our_words_can_be_added():
    add("Puzzle,Ana,Win¶1009,3,4", "--column", "Win")
    assert league_results() == scores(Ana="3", Win="4")


def test_a_workbook_with_a_sheet_for_each_player():
    book = openpyxl.Workbook()
    for name, own in {"Ana": "34", "Ben": "52"}.items():
        sheet = book.create_sheet(name)
        for row in [("Puzzle", "Score"), *enumerate(own, 1009)]:
            sheet.append(row)
    book.save("tabs.xlsx")
    ask("league", "add", "tabs.xlsx")
    assert league_results() == scores(Ana="34", Ben="52")


def test_a_column_that_is_not_there_is_told():
    assert "It has no column 'Who'. It has: 'Puzzle', 'Ana'" in add("Puzzle,Ana¶1009,3", "--name-column", "Who").err


def test_a_workbooks_carriage_returns_and_its_strict_kind():
    book = openpyxl.Workbook()
    book.active.append(["Name", "Result"])
    book.active.append(["Ana", "Wordle 1,009 2/6_x000D_\n_x000D_\n⬛🟨🟩⬛⬛_x000D_\n🟩🟩🟩🟩🟩"])
    book.save("form.xlsx")
    ask("league", "add", "form.xlsx")
    assert len(ask("league", "today", "--number", 1009)["results"][0]["grid"].split()) == 2
    with zipfile.ZipFile("strict.xlsx", "w") as archive:
        archive.writestr("xl/workbook.xml", '<workbook xmlns="http://purl.oclc.org/ooxml/spreadsheetml/main"/>')
    assert "Strict Open XML: save it as" in refusal("league", "add", Path("strict.xlsx"))["message"]


# A known league, written in many layouts

NAMES = [
    "Ana",
    "Ben",
    "Cy",
    "Doris Day",
    "Mean Dean",
    "Jo Best",
    "Max",
    "May",
    "Zoë 🌻",
    "O'Neil, Jr",
    "=1+Al",
    "Dan",
    "Randle",
]
WORDS = "crane slate audio towel model pious nymph glyph stare irate mourn blimp vouch dwarf".split()  # noqa: SIM905
DAYS = {
    "Date": lambda n: str(day_of(n)),
    "Day": lambda n: f"{day_of(n):%a %d %b %Y}",
    "Puzzle": str,
    "Wordle #": "{:,}".format,
    "": lambda n: f"#{n}",
}
IN_FIGURES = {"Fecha": lambda n: f"{day_of(n):%d/%m/%Y}", "When": lambda n: f"{day_of(n):%m/%d/%y}"}


def written(luck, is_usual):
    """Return a league's results, and a sheet of them."""
    first, n_days = luck.randint(300, 1900), luck.choice([2, 3, 7, 7, 30, 90])
    players, days = luck.sample(NAMES, luck.randint(2, 6)), range(first, first + n_days)
    known = {
        name: {day: luck.choices([1, 2, 3, 4, 5, 6, None], [0.3, 6, 24, 34, 23, 10, 3])[0] for day in days if day == first or luck.random() < 0.9}
        for name in players
    }  # fmt: skip
    loss, blank, form = (
        luck.choice(["X", "x", "7", "fail", "6.5", "F", "10"]),
        luck.choice(["", "-", "n/a"]),
        luck.choice(["{}", "{}/6", "{}.0"]),
    )
    heading, day_text = luck.choice([*DAYS.items(), *([] if is_usual else IN_FIGURES.items())])

    def cell(name, day):
        return blank if day not in known[name] else form.format(score) if (score := known[name][day]) else loss

    def costs(day):
        return [known[name][day] or 7 for name in players if day in known[name]] or [0]

    strays = {
        "Word": lambda day: WORDS[day % len(WORDS)],
        "Notes": lambda day: luck.choice(["", "", "phew", "so hard"]),
        "Weekday": lambda day: f"{day_of(day):%a}",
        "Total": lambda day: sum(costs(day)),
        "Average": lambda day: round(sum(costs(day)) / len(costs(day)), 2),
        "Best": lambda day: min(costs(day)),
        "Par": lambda day: 4,
        "Winner": lambda day: luck.choice(players),
    }
    if not is_usual:
        strays |= {
            "Plural": lambda day: day % 2,
            "Opener": lambda day: luck.choice(WORDS),
            "Minutes": lambda day: luck.randint(11, 90),
            "Hard mode": lambda day: luck.choice(["yes", "no"]) if n_days > 7 else "yes",
            "Mood": lambda day: luck.choice(["good", "bad"]),
            "Points": lambda day: luck.randint(1, 6),
        }
    strays = luck.sample(sorted(strays.items()), luck.randint(0, 3))
    layout = luck.choice(["wide", "tall", "sideways", "once"] + ([] if is_usual else ["side by side", "sections"]))
    if layout in ("tall", "once"):
        headings = [
            heading,
            luck.choice(["Name", "Player"] + ([] if is_usual else ["Friend"])),
            luck.choice(["Score", "Guesses"]),
        ]
        rows = [[*headings, *(name for name, _ in strays)]]
        for day in days:
            for at, name in enumerate(name for name in players if day in known[name]):
                when = "" if at and layout == "once" else day_text(day)
                rows.append([when, name, cell(name, day), *(make(day) for _, make in strays)])
        order = luck.sample(range(len(rows[0])), len(rows[0]))
        rows = [[row[at] for at in order] for row in rows]
    else:
        columns = [*((name, lambda day, name=name: cell(name, day)) for name in players), *strays]
        luck.shuffle(columns)
        top = [heading, *(name for name, _ in columns)]
        body, half = [[day_text(day), *(make(day) for _, make in columns)] for day in days], n_days // 2
        rows = [top, *body[:: luck.choice([1, -1])]]
        if layout == "sideways":
            rows = list(zip(*rows, strict=True))
        elif layout == "sections":
            rows = [top, *body[:half], [], top, *body[half:]]
        elif layout == "side by side":
            left = [*body[:half], *[[""] * len(top)] * (n_days % 2)]
            rows = [[*one, "", *other] for one, other in zip([top, *left], [top, *body[half:]], strict=True)]
    text = io.StringIO()
    csv.writer(text, delimiter=luck.choice(",;\t")).writerows([["Our league", ""]] * luck.randint(0, 1) + rows)
    return {name: {str(day): score for day, score in own.items()} for name, own in known.items()}, text.getvalue()


@pytest.mark.parametrize("is_usual", [True, False])
@pytest.mark.parametrize("batch", range(cases(2, 20)))
def test_a_known_league_is_read_rightly_or_refused_and_usual_layouts_are_never_refused(batch, is_usual):
    for seed in range(50 * batch, 50 * batch + 50):
        known, text = written(random.Random(seed), is_usual)
        league = wd.Desk.in_memory().league()
        try:
            league.add(text)
        except wd.Refusal as refused:
            assert not is_usual or "'Max' is always the most" in str(refused), (seed, str(refused), text[:600])
            known = {}
        assert {one["name"]: one["results"] for one in league.standings().as_json()["players"]} == known, (
            seed,
            text[:600],
        )
