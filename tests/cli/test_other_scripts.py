"""Users' lists in Greek, Hebrew, Turkish and more, and Hunspell's dictionaries."""

from pathlib import Path

import pytest
from support import CASES, ask, refusal, run

from wordle_desk import Desk
from wordle_desk.lists.own_lists import OwnList

pytestmark = pytest.mark.usefixtures("clock")


def add(words, *options):
    """Add a list whose first word is today's."""
    path = CASES / words
    if not path.suffix:
        (path := Path("words.txt")).write_text(words.replace(" ", "\n"), "utf-8")
    return run("lang", "add", "mine", path, "--in-order", *options)


def clues(*guesses):
    return ask("guess", "--lang", "mine", *guesses)["boards"][0]["clues"]


def test_a_final_sigma_is_a_sigma():
    add("list-greek.txt")
    assert clues("ΣΚΑΛΑ", "τοποσ") == ["YY---", "--GGG"]
    board = run("guess", "--lang", "mine").out
    assert ("ς" in board, board.partition("_ ")[2].count("Σ")) == (False, 1)
    assert ask("guess", "--lang", "mine", "ΚΗΠΟΣ")["boards"][0]["answer"] == "κηπος"


def test_hebrews_final_forms_and_its_direction():
    assert "drawn from the left" in add("שולחן נרקיס").out
    assert clues("נרקיס", "שולחנ") == ["Y----", "GGGGG"]


@pytest.mark.parametrize("words", ["list-turkish.txt", "SINIR SİNİR KİTAP KAPAK"])
def test_turkish_keeps_its_two_is_apart(words):
    assert "has 4 answers" in add(words).out
    assert "{{ İ }}" not in run("guess", "--lang", "mine", "sinir", "--hard").out.replace("' İ '", "")
    assert "[[ S ]]  ' İ '  [[ N ]]" in run("guess", "--lang", "mine").out
    assert "[[ S ]] [[ I ]] [[ N ]]" in run("guess", "--lang", "mine", "SINIR").out


def test_messages_have_turkish_capitals_too():
    add("kitap sinir sınır")
    assert "must be İ" in refusal("guess", "--lang", "mine", "--hard", "SİNİR", "SINIR")["message"]


def test_one_turkish_name_does_not_make_a_list_turkish():
    add("think İzmir " + " ".join(f"word{letter}" for letter in "abcdefghjklmnopqrstuv"))
    assert clues("THINK") == ["GGGGG"]


@pytest.mark.parametrize(
    ("words", "guesses", "expected"),
    [
        ("list-greek-accents.txt", ["ΚΑΡΤΑ", "ζάρια"], ["-GG-G", "GGGGG"]),
        ("актёр актер район раион", ["раион", "актер"], ["YY---", "GGGGG"]),
        ("район раион", ["раион"], ["GG-GG"]),
        ("łódka", ["LODKA"], ["GGGGG"]),
        ("שֻׁולְחָן", ["שולחן"], ["GGGGG"]),
    ],
)
def test_accents_can_be_ignored(words, guesses, expected):
    add(words, "--ignore-accents")
    assert clues(*guesses) == expected


def test_otherwise_they_count():
    add("list-greek-accents.txt")
    assert refusal("guess", "--lang", "mine", "ΚΑΡΤΑ")["code"] == "not_a_word"


def test_a_list_that_is_stored_keeps_its_letters_until_it_is_replaced_and_each_travels(monkeypatch, tmp_path):
    Desk().lists.save(OwnList("mine", ["κηπος", "σκαλα"], [], 207))
    ask("export", "old.json")
    assert (clues("σκαλα"), "--replace" in add("κηπος σκαλα").err) == (["-Y---"], True)
    add("κηπος σκαλα", "--replace")
    ask("export", "new.json")
    for export, clue in (("old", "-Y---"), ("new", "YY---")):
        monkeypatch.setenv("WORDLE_HOME", str(tmp_path / export))
        ask("import", f"{export}.json")
        assert ask("guess", "--lang", "mine", "--number", 205, "σκαλα")["boards"][0]["clues"] == [clue]


def test_hunspell():
    assert "It begins: broom, cider, flint, ladle, yonks, whelk\n" in add("list-hunspell.dic").out
    Path("sl.aff").write_text("SET ISO8859-2\nFLAG long\nAF 2\nAF AaBb\nAF BbCc\nONLYINCOMPOUND Cc\n")
    Path("sl.dic").write_bytes("4\nžabar/1\tpo:noun\nkosov/2\nčopič st:x\nhiša\n".encode("iso8859-2"))
    assert ask("lang", "add", "frogs", "sl.dic")["first"] == ["žabar", "čopič"]


def test_what_cant_be_played_or_drawn_well_is_explained():
    assert "a tile holds a whole syllable" in add("list-korean.txt").err
    assert "drawn from the left" in add("list-arabic.txt").out
