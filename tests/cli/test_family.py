"""Every game and language, played through the command."""

import pytest
from support import GAMES, answers, ask, refusal, run

from wordle_desk.core.variants import VARIANTS
from wordle_desk.daily.puzzles import Choice
from wordle_desk.desk import Desk

pytestmark = pytest.mark.usefixtures("clock")
TITLES = {
    "wordle": "Wordle", "sutom": "Sutom", "termo": "Termo", "dueto": "Dueto", "quarteto": "Quarteto",
    "kotoba": "Kotoba", "nerdle": "Nerdle", "mini-nerdle": "Mini Nerdle", "absurdle": "Absurdle",
}  # fmt: skip


def misses(session, count):
    puzzle = session.puzzle
    words = (word for word in session.words.guesses if word.startswith(puzzle.given))
    return [next(word for word in words if sorted(word) not in map(sorted, puzzle.answers)) for _ in range(count)]


def shared(*options):
    heading, blank, *rest = run("share", "--no-copy", *options).out.splitlines()
    assert blank == ""
    return heading, rest


@pytest.mark.parametrize(("game", "lang"), GAMES)
@pytest.mark.sampled(2)
def test_a_win_and_a_loss(game, lang):
    variant, options = VARIANTS[game], ("--game", game, "--lang", lang)
    title = TITLES[game] + f" {lang.upper()}" * (lang != variant.lang)
    right = "🟥" if game == "sutom" else "🟩"

    session = Desk(print).open(Choice(game, lang))
    state = ask("guess", *misses(session, 1), *options)
    while state["status"] == "playing":  # Absurdle's answer moves
        state = ask("guess", *answers(game=game, lang=lang), *options)
    heading, rows = shared(*options)
    turns = len(state["guesses"])
    scores = "&".join(str(len(board["clues"])) for board in state["boards"])
    assert heading == (f"{title} 207 {scores}/{variant.tries}" if variant.daily else f"{title} {turns}/∞")
    assert len(rows) == turns + (not variant.daily or (game, lang) == ("wordle", "en"))
    assert rows[turns - 1].endswith(right * state["length"])
    assert set("".join(rows[:turns])) <= set("".join(variant.emoji.values()) + " \u3000")
    assert ask("stats", *options)["current_streak"] == 1
    assert ask("stats")["played"] == ((game, lang) == ("wordle", "en"))

    if variant.daily:
        session = Desk(print).open(Choice(game, lang, 206))
        played = run("play", "--plain", "--number", 206, *options, stdin="\n".join(misses(session, variant.tries)))
        heading, rows = shared("--number", 206, *options)
        assert heading == f"{title} 206 {'&'.join('X' * variant.boards)}/{variant.tries}"
        assert (len(rows), rows[-1]) == (variant.tries + 1, "Archive")
        assert played.out.endswith("\n".join(rows) + "\n")


@pytest.mark.parametrize(("game", "lang"), [pair for pair in GAMES if VARIANTS[pair[0]].daily])
@pytest.mark.sampled(3)
def test_a_practice_game_becomes_a_challenge(game, lang):
    options = ("--game", game, "--lang", lang, "--practice")
    words = [board["answer"] for board in ask("guess", "--give-up", *options)["boards"]]
    command = shared(*options)[1][-1].split()
    assert run("challenge", *words, *options[:4]).out.strip() == command[-1]
    assert ask("guess", *words, *command[1:])["status"] == "won"


def test_accents_may_be_left_out_and_are_shown():
    puzzle = "--challenge", run("challenge", "árbol", "--lang", "es").out.strip()
    state = ask("guess", "arbol", *puzzle)
    assert (state["guesses"], state["boards"][0]["answer"]) == (["árbol"], "árbol")
    assert "[[ Á ]]" in run("guess", *puzzle).out


def test_an_own_letter_never_matches_its_base():
    puzzle = "--challenge", run("challenge", "señor", "--lang", "es").out.strip()
    assert ask("guess", "tenor", *puzzle)["boards"][0]["clues"] == ["-G-GG"]


def test_messages_can_follow_the_language_played_or_be_pinned():
    assert refusal("guess", "zzzzz", "--lang", "de")["message"] == "Not in word list"
    run("config", "ui_lang", "auto")
    assert refusal("guess", "zzzzz", "--lang", "de")["message"] == "Nicht in der Wortliste"
    run("config", "ui_lang", "en")
    assert refusal("guess", "zzzzz", "--lang", "de")["message"] == "Not in word list"


def test_sutom_gives_the_first_letter_and_insists_on_it():
    puzzle = "--challenge", run("challenge", "maison", "--game", "sutom").out.strip()
    assert ask("guess", *puzzle)["first_letter"] == "m"
    assert refusal("guess", "raison", *puzzle)["code"] == "first_letter"
    assert "M       A       _       _       O       N" in run("guess", "marron", *puzzle).out


def test_an_equation_may_begin_with_a_sign():
    assert ask("guess", "-1+10=09", "--game", "nerdle")["guesses"] == ["-1+10=09"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["guess", "--game", "kotoba", "--lang", "en"],
        ["guess", "--game", "dueto", "--hard"],
        ["guess", "--game", "absurdle", "--number", "5"],
        ["hint", "--game", "kotoba"],
        ["review", "carro", "--game", "dueto"],
    ],
)
def test_what_does_not_apply_says_so(arguments):
    assert refusal(*arguments)["code"] == "not_applicable"
