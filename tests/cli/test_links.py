"""A link always opens the right game."""

import pytest
from link_cases import TABLE, crossed, of_the_table
from race_support import at, sent, tally
from support import answers, ask, made_game, on_day, refusal, run

from wordle_desk import Desk
from wordle_desk.core import challenge
from wordle_desk.race import invitation
from wordle_desk.race.deciding import decide

pytestmark = pytest.mark.usefixtures("clock")


def opened(code, *guesses):
    return ask("guess", *guesses, "--challenge", code)


@pytest.mark.parametrize("row", TABLE, ids=lambda row: row["case"])
def test_the_table(row):
    assert list(decide(*of_the_table(row))) == row["opens"]


def test_three_things_always_hold():
    for link, known in crossed():
        _, id, why = decide(link, known)
        game = next((one for one in known.games if one.id == id), None)
        is_shown = game and game.over
        still_open = [known.daily, *(one.answer for one in known.games if one.number and not one.over)]
        assert bool(is_shown and link.answer in still_open) == (why == "spoils"), (link, known)
        begun = [
            one.id for one in known.games if one.answer == link.answer and link.number in (one.number or 0, *one.raced)
        ]
        assert id in begun or not begun or game.answer is None, (link, known)
        assert not game or game.answer in (link.answer, None), (link, known)


def test_a_link_that_is_opened_again_after_midnight_goes_on_with_the_game(clock):
    code, (answer,) = sent("Mum", "crane moist *"), answers()
    clock.move_to(on_day(207.497))
    opened(code, "soare", "roate", "tarse")
    clock.move_to(on_day(207.502))
    assert (opened(code, answer)["score"], ask("stats")["current_streak"], tally()) == (4, 1, {"Mum": (0, 0, 1)})
    assert len(invitation.read(ask("race", "--challenge", code)["code"]).game.guesses) == 4


def test_an_older_daily_says_which_day_it_was(clock):
    code = sent("Mum", "crane *")
    clock.move_to(on_day(209))
    assert "This was the puzzle of Wed 12 Jan" in run("guess", "--challenge", code).err


def test_a_challenge_on_todays_word_neither_takes_its_race_nor_gives_it_away(clock):
    word, code = challenge.packed("1", "ultra"), sent("Mum", "crane *")
    clock.move_to(on_day(187))
    opened(word, "ultra")
    clock.move_to(on_day(207))
    assert [opened(code)[name] for name in ("number", "guesses")] == [207, []]
    assert refusal("guess", "--challenge", word)["code"] == "would_spoil"
    opened(code, "ultra")
    assert opened(word)["status"] == "won"


def test_a_day_that_is_known_by_its_score_is_raced():
    ask("log", "--score", 4)
    assert "Mum wins this one." in run("guess", "--challenge", sent("Mum", "crane *")).out
    assert (tally(), ask("stats")["played"]) == ({"Mum": (0, 0, 1)}, 1)


def test_a_race_of_several_has_one_result_and_namesakes_are_both_shown():
    opened(sent("Ben", "crane moist *"), "soare", "roate", "tarse", "ultra")
    opened(sent("Ben", "soare moist *"))
    said = run("guess", "--challenge", sent("Mum", "crane *")).out
    assert (said.count("wins this one"), "1. Mum 2/6 · 2. Ben 3/6 · 2. Ben (2) 3/6 · 4. You 4/6" in said) == (1, True)


def test_the_note_is_that_of_the_link_just_opened():
    codes = {}
    for name, note in (("Ana", "first"), ("Ben", "second"), ("Ben", "third")):
        with at(name):
            codes[note] = ask("challenge", "zebra", "--note", note)["code"]
    assert [opened(code)["note"] for code in codes.values()] == list(codes)


def test_your_own_link_is_your_game_whatever_you_are_now_called():
    ask("config", "name", "Ana")
    ask("guess", "crane", "ultra")
    code = ask("race")["code"]
    ask("config", "name", "Anna")
    assert (opened(code)["rivals"], tally()) == ([], {})


def test_an_unsigned_challenge_gets_a_reply_and_its_setter_no_command():
    with at("Ana"):
        code = ask("challenge", "zebra")["code"]
    assert "To reply: wordle race --challenge" in run("guess", "zebra", "--challenge", code).out
    invited = ask("race", "--challenge", code, "--invite")["code"]
    assert [invitation.read(one).reply for one in (ask("race", "--challenge", code)["code"], invited)] == ["c", ""]
    with at("Ana"):
        assert "To reply" not in run("guess", "--challenge", invited).out


def test_a_reply_links_to_the_page_that_the_race_came_from_and_to_nothing_else():
    opened(f"Beat me! https://example.org/word/?fbclid=abc#{sent('Mum', 'crane *')}", "ultra")
    reply = ask("race")
    assert (reply["link"], "paste this message into wordle-desk" in reply["text"]) == (
        f"https://example.org/word/#{reply['code']}",
        True,
    )
    assert ask("race", "--invite")["link"] is None


def test_hello_wordl_gets_neither_todays_web_word_nor_a_longer_one():
    web = made_game("crane", "crane")
    Desk().history.merge([web._replace(puzzle=web.puzzle.with_web_word("crane"))], lambda saved, game: game)
    said = run("race", "--no-copy").err
    assert ("today’s word in the web game" in said, "hellowordl" in said) == (True, False)
    assert ["hellowordl" in run("challenge", word).err for word in ("crane", "internet")] == [True, False]


def test_replies_that_are_pasted_together_all_join_the_race():
    message = f"Ben: {sent('Ben', 'crane *')}\nCy: {sent('Cy', 'crane moist *')}"
    opened(message, *answers())
    assert tally() == {"Ben": (1, 0, 0), "Cy": (1, 0, 0)}


def test_import_says_where_a_race_goes(tmp_path):
    (tmp_path / "race.txt").write_text(sent("Ben", "crane *"))
    assert "wordle --challenge" in refusal("import", tmp_path / "race.txt")["message"]
