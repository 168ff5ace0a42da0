"""Scores as families keep them in spreadsheets. Today is 2026-12-27, puzzle 2017."""

# ruff: noqa: E501 (a sheet to a line)
import subprocess
import sys
import zipfile
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from league_support import from_day, post
from support import CASES, ask, league_results, on_day, refusal, run

from wordle_desk.league import chats
from wordle_desk.league.chats.spreadsheets import tables

TWO = {"Ana": {"2014": 3, "2015": None}, "Ben": {"2014": 4}}


@pytest.fixture(autouse=True)
def today(clock):
    clock.move_to(on_day(2017))


def add(text, *options):
    return run("league", "add", "-", *options, stdin=text.replace("¶", "\n"))


@pytest.mark.parametrize(
    ("name", "expected", "said"),
    [
        (
            "sheet-column-each.csv",
            {"Ines": {"2014": 3, "2015": 5, "2016": 4}, "Joss": {"2014": 4, "2016": 2}, "Kai": {"2014": None, "2015": 4, "2016": 3}},
            "Read as a column for each player, and puzzles by their numbers under 'number'.",
        ),
        (
            "sheet-by-date.csv",
            {"Ines": {"2014": 3, "2015": 5, "2016": 4}, "Joss": {"2014": None, "2016": 2}},
            "puzzles by their dates, day first. Left out: 'Total' (",
        ),
        ("sheet-row-each.csv", {"Ines": {"2015": 4, "2016": 3}, "Joss": {"2015": None}}, "its score under 'FinalScore'"),
        ("sheet-form-responses.tsv", {"Ines": {"2015": 3, "2016": 4}, "Joss": {"2015": 5}}, "in share text"),
    ],
)  # fmt: skip
def test_each_case(name, expected, said):
    ran = run("league", "add", CASES / name)
    assert (league_results(), said in ran.out, "Skipped" in ran.out) == (expected, True, False)


SHAPES = {
    "pasted": "Wordle\tAna\tBen¶2,014\t3\t4¶2,015\tX\t",
    "no heading over the puzzles": ",Ana,Ben¶#2014,3/6,4/6*¶#2015,X/6,-",
    "Markdown": "| Puzzle | Ana | Ben |¶|---|---|---|¶| 2014 | 3 | 4 |¶| 2015 | x | |",
    "a loss as a number": "No.,Ana,Ben¶2014,3.0,4.0¶2015,10,",
    "wide digits": "番号,Ana,Ben¶２０１４,３,４¶2015,Ｘ,",
    "a loss as a word": "No.,Ana,Ben¶2014,3,4¶2015,fail,n/a",
    "days across": "Name,2014,2015,Total¶Ana,3,X,10¶Ben,4,,4¶Average,3.5,7,7",
    "dates across": "Our Wordle,,¶,24 Dec 2026,25 Dec 2026¶Ana,3,X¶Ben,4,",
    "averages on top": "Our Wordle,,¶Date,Ana,Ben¶Average,5,4¶2026-12-24,3,4¶2026-12-25,X,",
    "golf": "Hole,Date,Par,Ana,Ben,Best,Winner¶1,12/24/26,4,3,4,3,Ana¶2,12/25/26,4,7,,7,Ana",
    "counted rows": "#,Date,Ana,Ben,Ana total,Max¶1,24.12.26,3,4,3,4¶2,25.12.26,X,,10,",
    "a weekday": "Day,Date,Ana,Ben¶Thu,24-Dec-26,3,4¶Fri,25-Dec-26,X,",
    "a French date": "Jour;Ana;Ben;Moyenne¶jeu. 24 déc. 2026;3;4;3,5¶ven. 25 déc. 2026;X;;7",
    "dates that lost their format": "Date,Ana,Ben¶46380,3,4¶46381,X,",
    "rows made ready": "Date,Ana,Ben,Sum¶24/12/2026,3,4,7¶25/12/2026,X,,0¶01/01/2027,,,0",
    "scores taken for dates": "Puzzle,Ana,Ben¶2014,03-Jun,6-Apr¶2015,X/6,",
    "two rows of headings": ",Ana,,Ben,¶Puzzle,Score,Points,Score,Points¶2014,3,4,4,3¶2015,X,0,,",
    "headings again": "Puzzle,Ana,Ben¶2014,3,4¶Puzzle,Ben,Ana¶2015,,X",
    "a row each": "puzzle_number,score,name¶2014,3,Ana¶2014,4,Ben¶2015,X,ana",
    "a row each, with an id": "id,Date,Player,Guesses,Fails¶501,2026-12-24,Ana,3,2¶502,2026-12-24,Ben,4,3¶503,2026-12-25,Ana,7,6",
    "a row each, with no headings": "2014,Ana,3¶2014,Ben,4¶2015,Ana,X",
    "a row each, with other games": "Who,Game,No,Score¶Ana,Wordle,2014,3¶Ben,Wordle,2014,4¶Ben,Worldle,2015,2¶Ana,Wordle,2015,X",
    "a form": 'Timestamp,Email Address,Your name,Paste it¶x,a@b.c,Ana,"Wordle 2,014 3/6"¶x,b@b.c,Ben,Wordle 2014 4/6¶x,a@b.c,Ana,Wordle 2015 X/6',
    "share text under names": "Ana\tBen¶Wordle 2,014 3/6\tWordle 2,014 4/6¶Wordle 2,015 X/6\t",
}  # fmt: skip


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape(shape):
    ran = add(SHAPES[shape])
    assert league_results() == TWO, ran


def test_max_may_be_a_person_and_an_unnamed_sum_is_none():
    add("Puzzle,Ana,Ben,Max¶2014,3,4,2")
    add("Puzzle,Ana,Ben,Us¶2001,2,3,5¶2002,3,3,6¶2003,1,3,4")
    add("Puzzle,Ana,Jo Best¶2002,3,3", "--column", "jo best")
    assert sorted(league_results()) == ["Ana", "Ben", "Jo Best", "Max"]


def test_what_is_no_score_or_has_no_day_is_told():
    out = add("Puzzle,Ana¶2oo9,5¶2010,3¶2011,0¶2012,4¶2013,ill¶2015,4¶2016,4¶2030,4").out
    for said in (
        "Skipped 2: a cell that is not a score.",
        "Ana: 2013: ill",
        "Skipped 1: in a row whose day",
        "not come yet",
    ):
        assert said in out


@pytest.mark.parametrize(
    ("text", "cause", "options", "expected"),
    [
        (
            "Date,Ana¶01/02/2026,3¶02/02/2026,4",
            "'01/02/2026' may have",
            ["--dates", "month-first"],
            {"1658": 3, "1689": 4},
        ),
        ("Date,Ana¶31 Dec,3¶1 Jan,4", "has no year", ["--year", "2025"], {"1656": 3, "1657": 4}),
        ("Hole,Ana¶1,3¶2,4", "counted from 1", ["--number", "2014"], {"2014": 3, "2015": 4}),
        ("Ana,Ben¶3,¶4,", "no column of puzzles", ["--number", "2014"], {"2014": 3, "2015": 4}),
        ("Name,Puzzle,Mine,Bot¶Ana,2014,3,4", "'Mine' or 'Bot'", ["--column", "mine"], {"2014": 3}),
        ("Date,Guesses¶2026-12-24,3", "whose it is", ["--player", "Ana"], {"2014": 3}),
    ],
)
def test_what_is_unclear_stores_nothing_and_names_the_option_that_settles_it(home, text, cause, options, expected):
    ran = add(text)
    assert (ran.code, cause in ran.err, options[0] in ran.err, home.exists()) == (1, True, True, False), ran
    add(text, *options)
    assert league_results() == {"Ana": expected}


@pytest.mark.parametrize("game", [[], ["--game", "dueto"], ["--lang", "es"]])
def test_a_grid_is_read_back(game):
    post(
        {
            "=1+1": from_day(3, "3X.4"),
            'Ben; "B", Jr': from_day(3, ".2.."),
            "Max": from_day(3, "X..."),
        }
    )
    before, grid = league_results(), run("league", "grid", "--csv", "--since", 0).out
    assert "2021-06-23,4," in grid
    add(grid, "--name", "copy", *game)
    assert {one["name"]: one["results"] for one in ask("league", "--name", "copy", *game)["players"]} == before


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("scores.xlsx")
    return "scores.xlsx"


def test_a_workbook_with_a_sheet_for_each_month_and_others():
    path = workbook(
        Nov=[["Date", "Ana"], [datetime(2026, 11, 2), 5]],
        Dec=[
            ["Our year"],
            [],
            ["Date", "Ana", "Ben", "Mean"],
            [datetime(2026, 12, 24, 8), 3, datetime(2026, 6, 4), "=1"],
        ],
        Stats=[["Player", "Mean"], ["Ana", 4]],
        Quordle=[["Date", "Ana"], [datetime(2026, 12, 25), 6]],
    )
    out = run("league", "add", path).out
    assert league_results() == {"Ana": {"1962": 5, "2014": 3}, "Ben": {"2014": 4}}
    assert ("Read 'Dec' as a column" in out, "Left out 'Stats'" in out, "Left out 'Quordle'" in out) == (True,) * 3
    assert ask("league", "add", path, "--chat", "nov")["found"] == 1


def test_the_limits_hold_and_damage_is_told(monkeypatch, home):
    path = workbook(Scores=[["Puzzle", "Ana"], *([2000 + day, 3] for day in range(9))])
    whole = Path(path).read_bytes()
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", " " * 2_000_000)
    monkeypatch.setattr(chats, "LARGEST", 1_000_000)
    assert refusal("league", "add", path)["code"] == "too_large"
    Path(path).write_bytes(whole)
    monkeypatch.setattr(tables, "MOST_CELLS", 15)
    assert "more than 15 cells" in refusal("league", "add", path)["message"]
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("xl/workbook.xml", "<")
    assert "workbook is damaged" in refusal("league", "add", path)["message"]
    Path(path).write_bytes(b"\xd0\xcf\x11\xe0" + bytes(99))
    assert "save it as .xlsx" in refusal("league", "add", path)["message"]
    assert not home.exists()


def test_only_a_workbook_loads_its_library():
    program = (
        "import sys, wordle_desk as wd; wd.Desk.in_memory().league().add('Puzzle,Ana\\n200,3'); print(*sys.modules)"
    )
    assert (
        "openpyxl"
        not in subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    )
