"""Lists as people keep them, and games that outlive their list."""

from pathlib import Path

import pytest
from support import CASES, ask, refusal, run

pytestmark = pytest.mark.usefixtures("clock")
NINE = ["apple", "bread", "grape", "lemon", "mango", "melon", "peach", "olive", "onion"]


def add(text, *options, name="words.txt"):
    Path(name).write_text(text, "utf-8")
    return run("lang", "add", "mine", name, "--in-order", "--replace", *options)


def taken():
    return ask("export", "-")["lists"][0]["answers"]


@pytest.mark.parametrize(
    ("name", "count"),
    [("list-with-meanings.txt", 3), ("list-by-week.txt", 9), ("list-by-date.csv", 4), ("list-with-comments.txt", 5)],
)
def test_the_words_are_found_and_the_first_are_shown(name, count):
    assert "It begins: apple, bread, grape" in run("lang", "add", "mine", CASES / name).out
    assert taken() == NINE[:count]


@pytest.mark.parametrize(
    ("text", "name", "column", "first", "chosen"),
    [
        ("apple,pomme\nbread,miche", "a.csv", "2", ["apple", "bread"], ["pomme", "miche"]),
        ("English,French\napple,pomme\nbread,miche", "a.csv", "french", ["apple", "bread"], ["pomme", "miche"]),
        ("apple,pomme\nbread,miche", "a.csv", "all", ["apple", "bread"], ["apple", "pomme", "bread", "miche"]),
        ("apple: pomme\nbread: miche", "a.txt", "2", ["apple", "bread"], ["pomme", "miche"]),
    ],
)
def test_where_it_is_ambiguous_the_choice_is_said_and_can_be_changed(text, name, column, first, chosen):
    assert ("--column" in add(text, name=name).out, taken()) == (True, first)
    add(text, "--column", column, name=name)
    assert (taken(), add(text, "--column", "9", name=name).code) == (chosen, 1)


def test_a_script_that_cannot_be_played_is_refused_by_name():
    assert "Devanagari" in add("नमस्ते\nकिताब\nपरिवार\nअजगरमन").err


@pytest.mark.parametrize("change", ["lemon mango", "banana orange --length 6", "книга слово", None])
def test_a_begun_game_and_the_statistics_outlive_their_list(change):
    add("pöytä bread grape")
    ask("guess", "bread", "--lang", "mine")
    if change:
        words, flag, length = change.partition("--length ")
        assert add(words, *([flag.strip(), length] if flag else [])).code == 0
    else:
        ask("lang", "remove", "mine")
        assert refusal("guess", "--lang", "mine", "--practice")["code"] == "unknown_lang"
    assert "Ö" in run("guess", "--lang", "mine").out
    assert ask("guess", "grape", "pöytä", "--lang", "mine")["status"] == "won"
    assert ask("stats", "--lang", "mine")["current_streak"] == 1
    assert ask("share", "--no-copy", "--lang", "mine")["text"].startswith("Wordle MINE 207 3/6")
