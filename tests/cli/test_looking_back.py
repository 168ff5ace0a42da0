"""The history, and the statistics over months."""

import pytest
from support import answers, ask, english, made_game, on_day, run

from wordle_desk.desk import Desk

pytestmark = pytest.mark.usefixtures("clock")


def keep(*games):
    Desk(print).history.merge(games, lambda saved, game: game)


def test_the_history_is_latest_first_and_gives_no_open_answer_away():
    keep(made_game("mound", "crane", "mound", number=190), made_game("slosh", *["moist"] * 6, number=200))
    playing = ask("guess", "crane")
    assert [one["number"] for one in ask("history")["games"]] == [207, 200, 190]
    assert ask("history")["games"][0] == playing
    found = {word: [one["number"] for one in ask("history", word)["games"]] for word in ("CRANE", "slosh", *answers())}
    assert list(found.values()) == [[207, 190], [200], []]
    assert (answers()[0] in run("history").out.lower(), ask("history", "--game", "termo")["games"]) == (False, [])
    assert run("history", "mound").out.split() == ["26", "Dec", "2021", "Wordle", "190", "2/6", "MOUND", "crane"]


def test_openers_and_months():
    keep(
        made_game("mound", "crane", "mound", number=190),
        made_game("slosh", "crane", "moist", "slosh", number=200),
        made_game("slosh", *["crane"] * 6, number=201),
        made_game("paper", "stare", "paper", number=202),
    )
    found, review = ask("stats", "--openers", "--months"), ask("review", "stare", "paper")
    assert [(one["word"], one["played"], one["mean"]) for one in found["openers"]] == [
        ("crane", 3, 4),
        ("stare", 1, 2),
    ]
    assert found["openers"][1]["skill"] == review["turns"][0]["skill"]
    solvers = len(review["solver"]) + len(ask("review", "crane", "moist", "slosh")["solver"])
    solvers += len(ask("review", *["crane"] * 6, "--answer", "slosh")["solver"])
    run("log", "--score", 1, "--number", 203)
    assert ask("stats", "--months")["months"][0] == {
        "month": "2022-01", "played": 4, "won": 3, "mean": 3.25,
        "compared": 3, "compared_mean": 4, "solver": round(solvers / 3, 2),
    }  # fmt: skip
    assert "Dec 2021" in run("stats", "--months").out


@pytest.mark.parametrize(("games", "expected"), [(19, []), (20, ["The same second word, whatever the clue"])])
def test_a_habit_is_named_once_there_are_games_enough(games, expected):
    words = english().answers[::50][:games]
    keep(
        *(
            made_game(word, "crane", "fuzzy", word, number=180 + at, when=on_day(180 + at))
            for at, word in enumerate(words)
        )
    )
    habits = ask("stats", "--skill")["habits"]
    assert [one["name"] for one in habits[:1]] == expected
    assert ("See FUZZY on turn 2" if expected else "Habits need 20 games") in " ".join(
        run("stats", "--skill").out.split()
    )
