"""`wordle transfer`, and what `wordle import` makes of one."""

import random
import textwrap
from contextlib import suppress

import pytest
from race_support import at
from support import MISSES, SAMPLES, ask, cases, exported, made_game, refusal, run, win, win_days
from transfer_cases import any_history, desk_with, spoiled

from wordle_desk import Refusal
from wordle_desk.core.variants import WORDLE
from wordle_desk.daily.exported import checked_game
from wordle_desk.transfer import code, receiving, sending

pytestmark = pytest.mark.usefixtures("clock")


def take(text):
    return run("import", "-", "--json", stdin=text).json


def figures(desk):
    stats = desk.record.stats(WORDLE, "en")
    return stats.played, stats.won, stats.distribution, stats.streaks[:2]


def text_of(desk):
    return sending.message(desk.player, desk.preferences.translator("en")).text


def test_it_says_whose_it_is_adds_once_and_is_never_a_race(clock, copied):
    with at("Ana"):
        assert refusal("transfer")["code"] == "not_applicable"
        ask("import", SAMPLES / "web-statistics.json", "--as-of", "2022-01-05")
        win_days(clock, range(201, 207))
        clock.shift(86400)
        ask("guess", "soare", "--hard")
        ask("config", "page", "https://example.org/word/")
        sent, stats = ask("transfer"), ask("stats")
    assert (copied, sent["link"], sent["copied"]) == ([sent["text"]], f"https://example.org/word/#{sent['code']}", True)
    assert "wordle import" in refusal("guess", "--challenge", sent["text"])["message"]
    assert take(textwrap.fill(sent["text"], 40, initial_indent="> ", subsequent_indent="> ") + "\nLove, Ana")[
        "report"
    ] == [
        "The games of Ana.",
        "Wordle: 7 days, and a streak of 538.",
        "From the web game: 600 games and a streak of 532.",
        "7 games added.",
        "Your streak is 538.",
    ]
    assert (ask("stats"), take(sent["code"])["report"][-1]) == (
        stats,
        "Everything in it is already here: nothing changed.",
    )
    state = win()
    assert [state[name] for name in ("guesses", "mode")] == [["soare", "ultra"], "hard"]


def test_a_finished_day_is_never_replaced_and_never_loses_its_words():
    with at("Ana"):
        for number, score in ((206, 2), (207, 4)):
            ask("log", "--score", score, "--number", number)
        sent = ask("transfer")["text"]
    ask("log", "--number", 206, "crane", "slosh")
    win()
    assert "played differently here, and stay as they are: Wordle 207 1/6." in take(sent)["report"][2]
    assert ask("guess", "--number", 206)["guesses"] == ["crane", "slosh"]
    back = ask("transfer")["text"]
    with at("Ana"):
        take(back)
        assert (ask("guess", "--number", 206)["guesses"], ask("guess")["score"]) == (["crane", "slosh"], 4)


@pytest.mark.parametrize("seed", range(cases(3, 20)))
def test_both_sides_show_the_same_and_undoing_leaves_nothing(seed):
    luck = random.Random(seed)
    for _ in range(10):
        here, there = any_history(luck, 30, 300), desk_with([], 300)
        before, done = figures(here), receiving.add(there.player, receiving.look_at(there.player, text_of(here)))
        assert figures(there) == before
        assert not receiving.look_at(here.player, text_of(there)).adds_something
        receiving.undo(there.player, done)
        assert (there.history.all_games(), there.record.figures()) == ([], None)


def test_three_years_fit_in_2000_characters_and_more_is_never_cut():
    assert len(text_of(any_history(random.Random(1), 1096, 1500))) + 60 <= 2000  # with a page's address
    games = [made_game("crane", *MISSES[: n % 5], "crane", number=n) for n in range(4000)]
    assert len(code.read(text_of(desk_with(games, 4000))).calendars[0].days) == 4000


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda code: code[:-3], "cut short"),
        (lambda code: code[:-9] + code[-9:].translate(str.maketrans("0123456789AB", "123456789AB0")) + "Z", "damaged"),
        (lambda code: code.replace("games-1", "games-2"), "newer release"),
        (lambda code: "games-1-200001-" + "0" * 200_001, "limit of 200,000"),
    ],
)
def test_a_bad_one_is_refused_with_the_cause(home, change, cause):
    with at("Ana"):
        win()
        sent = ask("transfer")["code"]
    assert (cause in take(change(sent))["error"]["message"], home.exists()) == (True, False)


def test_no_spoiled_code_does_more_than_be_refused_or_added():
    luck, whole, taken = random.Random(2), text_of(any_history(random.Random(2), 9, 207)), 0
    for _ in range(cases(200, 2000)):
        desk = desk_with([], 207)
        with suppress(Refusal):
            receiving.add(desk.player, receiving.look_at(desk.player, spoiled(luck, whole)))
            taken += 1
        for record in exported(desk)["games"]:
            checked_game(record)
    assert taken > 10
