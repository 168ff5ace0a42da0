"""Invitation, race and reply through the commands."""

import json
import re
import shutil
from pathlib import Path

import pytest
from race_support import MISS, at, sent, tally
from support import MISSES, ROOT, answers, ask, on_day, process, refusal, run, win

from wordle_desk.core import challenge
from wordle_desk.core.variants import VARIANTS
from wordle_desk.race import invitation

pytestmark = pytest.mark.usefixtures("clock")
CRANE = "11B3BR3YTS6YPMXH"


def race(code, *guesses):
    return ask("guess", *guesses, "--challenge", code)


def test_invitation_race_and_reply_between_two_homes(copied):
    with at("Ana"):
        assert refusal("race")["code"] == "not_finished"
        ask("guess", "crane", "moist", "ultra")
        invited = ask("race")
    assert (copied, invited["copied"], invited["link"]) == ([invited["text"]], True, None)
    assert invited["text"].splitlines()[::2] == [
        "I solved Wordle 207 in 3. Can you beat me?",
        f"wordle --challenge {invited['code']}",
    ]
    with at("Ben"):
        assert race(invited["text"])["rivals"] == [{"name": "Ana", "clues": [], "guesses": None}]
        state = ask("guess", "soare")
        assert (state["rivals"], state["score"]) == ([{"name": "Ana", "clues": ["-YY--"], "guesses": None}], None)
        assert "moist" not in run("guess").out.lower().replace(" ", "").replace("'", "")
        ending = run("guess", "ultra").out
        assert all(part in ending for part in ("Ana 3/6", "' M '", "You beat Ana!  You 1 – 0 Ana", "Ana: Skill ≈"))
        assert (ask("stats")["current_streak"], ask("guess")["score"], tally()) == (1, 2, {"Ana": (1, 0, 0)})
        assert ask("share")["text"] == "Wordle 207 2/6\n\n⬛⬛🟨🟩⬛\n🟩🟩🟩🟩🟩\nwordle-desk’s own word"
        assert [turn["guess"] for turn in ask("review", "--rival", "ana")["turns"]] == ["crane", "moist", "ultra"]
        review = run("review", "--rival", "ana", "--all").out
        assert (re.findall(r"(?i)\byou\w*", review), bool(re.search("Ana +The solver’s game", review))) == ([], True)
        reply = ask("race")["text"]
    assert reply.startswith("Here is my reply! I solved Wordle 207 in 2.")
    with at("Ana"):
        assert race(reply)["rivals"] == [{"name": "Ben", "clues": ["--YG-", "GGGGG"], "guesses": ["soare", "ultra"]}]
        assert "Ben wins this one." in run("guess", "--challenge", reply).out
        race(sent("Cy", "crane soare *", challenge=invited["code"]))
        race(invited["code"])  # her own
        assert (tally(), ask("stats")["played"]) == ({"Cy": (0, 1, 0), "Ben": (0, 0, 1)}, 1)
        assert "Ben  Wordle 207  3/6 – 2/6  you lost" in run("rivals").out


def test_the_installed_command_races_too():
    code = sent("Ana", "crane *", challenge=challenge.packed("1", "ultra"))
    ran = process("--challenge", f"> Race me!\n> wordle --challenge {code[:20]}\n> {code[20:]}.", stdin="ultra")
    assert "You beat Ana!" in ran.out


@pytest.mark.sampled(2)
@pytest.mark.parametrize("game", [name for name, variant in VARIANTS.items() if not variant.dodge])
def test_every_game_with_an_answer_is_raced(game):
    miss = MISS.get(game, "")
    state = race(sent("Ana", f"{miss} *", game=game), *answers(game=game))
    assert (state["number"], len(state["rivals"][0]["clues"])) == (207, VARIANTS[game].boards + bool(miss))
    assert tally() == {"Ana": (1, 0, 0) if miss else (0, 1, 0)}
    assert "Ana " in run("guess", "--game", game).out


def test_absurdle_has_no_race():
    ask("guess", "--game", "absurdle", "--give-up")
    assert refusal("race", "--game", "absurdle")["code"] == "not_applicable"


@pytest.mark.parametrize(
    ("theirs", "mine", "score"),
    [(" ".join(MISSES), MISSES, (0, 1, 0)), ("", MISSES, (0, 1, 0)), ("", [*MISSES[1:], "crane"], (1, 0, 0))],
)
def test_giving_up_is_a_loss_and_two_losses_draw(theirs, mine, score):
    race(sent("Ana", theirs, challenge=CRANE), *mine)
    assert tally() == {"Ana": score}


def test_another_days_race_is_a_challenge_and_its_reply_finds_the_daily():
    with at("Ana"):
        ask("guess", *answers(number=206), "--number", 206)
        code = ask("race", "--number", 206)["code"]
    with at("Ben"):
        state = race(code, "soare", *answers(number=206))
        assert (state["category"], ask("guess", "--number", 206)["guesses"]) == ("challenge", [])
        reply = ask("race", "--challenge", code)
    with at("Ana"):
        assert (race(reply["code"])["number"], "Wordle 206" in reply["text"], tally()) == (
            206,
            True,
            {"Ben": (1, 0, 0)},
        )


def test_a_finished_game_of_any_kind_is_compared_but_a_word_from_long_ago_is_raced(clock):
    win()
    as_a_challenge = challenge.packed("1", "ultra")
    assert race(sent("Ana", "crane *", challenge=as_a_challenge))["category"] == "daily"
    clock.move_to(on_day(300))
    assert race(sent("Ben", "crane *", challenge=as_a_challenge))["status"] == "playing"


def test_a_reply_finds_the_practice_game_that_was_sent():
    with at("Ana"):
        ask("guess", "--practice", "--give-up")
        assert race(sent("Ben", "*", challenge=ask("race", "--practice")["code"]))["category"] == "practice"
        assert tally() == {"Ben": (0, 0, 1)}


def test_one_from_tomorrow_waits_for_its_day(clock):
    code = sent("Ana", "crane *", now=on_day(208))
    assert "Ana is a day ahead of you" in refusal("guess", "crane", "--challenge", code)["message"]
    assert (ask("guess")["rivals"], ask("export", "-")["games"]) == ([], [])
    assert refusal("guess", "--challenge", sent("Ben", "*", now=on_day(209)))["code"] == "future_puzzle"
    clock.move_to(on_day(208))
    assert [rival["name"] for rival in win()["rivals"]] == list(tally()) == ["Ana"]


def logged_by_ana(word):
    with at("Ana"):
        ask("log", "crane", word)
        return ask("race")["code"]


def test_the_web_games_word_is_never_taken_from_a_code(web):
    ran = run("guess", "--challenge", code := logged_by_ana("moist"), "--json")
    assert (ran.json["category"], "may be today’s word in the web game" in ran.err) == ("challenge", True)
    assert web.requests == []
    ask("config", "word", "web")
    assert (race(code)["category"], len(web.requests), ask("guess")["rivals"]) == ("challenge", 1, [])


def test_it_is_the_daily_if_the_word_that_is_fetched_is_the_same(web):
    ask("config", "word", "web")
    state = race(logged_by_ana(web.word), web.word)
    assert (state["category"], state["word"], len(web.requests), tally()) == ("daily", "web", 1, {"Ana": (1, 0, 0)})


def test_a_word_with_a_note_and_its_replies():
    with at("Ana"):
        assert ask("challenge", "crane") == {"code": CRANE, "link": None}
        assert refusal("challenge", "crane", "--note", "x" * 101)["code"] == "bad_note"
        code = ask("challenge", "crane", "--note", "Bet you [b]can't")["code"]
    with at("Ben"):
        assert "Ana: “Bet you [b]can't”" in run("guess", "--challenge", code).out
        state = race(code, "crane")
        assert (state["note"], state["rivals"], tally()) == ("Bet you [b]can't", [], {})
        reply = ask("race", "--challenge", code)["text"]
    with at("Ana"):
        race(sent("Cy", "", challenge=CRANE))
        state = race(reply)
        games = {rival["name"]: rival["guesses"] for rival in state["rivals"]}
        assert (state["status"], games) == ("watching", {"Cy": [], "Ben": ["crane"]})
        assert "1. Ben 1/6 · 2. Cy X/6" in run("--challenge", reply).out
        assert refusal("guess", "crane", "--challenge", reply)["code"] == "game_over"
        assert (tally(), ask("export", "-")["games"]) == ({}, [])
        race(CRANE, "crane")  # she tries her own word
        assert (race(reply)["status"], tally()) == ("watching", {})
    with at("Di"):
        assert race(reply)["status"] == "playing"


def test_a_friends_name_is_the_same_in_any_case():
    race(sent("Ana", "soare crane *"))
    race(sent("ANA", "*"), "ultra")
    assert {name.lower(): score for name, score in tally().items()} == {"ana": (1, 1, 0)}


def test_a_guess_that_our_list_lacks_is_fine_but_a_bad_code_stores_nothing(home):
    for text in ("ultra\nAna\n!crane", "ultra\nAna\nкошка!", "ultra,,suomi\nAna\n!"):
        assert refusal("guess", "--challenge", challenge.packed("2", text))["code"] in ("bad_code", "unknown_lang")
    assert not home.exists()
    assert race(challenge.packed("2", "ultra\nAna\nzzzzz!"), "ultra")["rivals"][0]["guesses"] == ["zzzzz", "ultra"]


def test_line_mode_speaks_a_rivals_row_for_each_guess():
    ask("config", "speak", "on")
    said = run("--plain", "--challenge", sent("Ana", "crane moist *"), stdin="soare\nultra").out
    assert "Ana, guess 1: absent, elsewhere, elsewhere, absent, absent\n" in said
    assert (
        said.index("SOARE") < said.index("Ana, guess 1") < said.index("ULTRA") < said.index("MOIST: M, O, I, S absent")
    )


def test_the_name_is_text_with_a_limit_and_may_be_left_out():
    win()
    ran = run("race", "--json")
    assert ("wordle config name NAME" in ran.err, invitation.read(ran.json["code"]).name) == (True, "")
    assert refusal("config", "name", "x" * 25)["code"] == "bad_name"
    assert run("config", "name", ' Zoë\x1b "K" ').out == 'name = Zoë "K"\n'
    assert invitation.read(ask("race")["code"]).name == 'Zoë "K"'
    race(sent("", "crane *"))
    ask("rivals", "rename", "a friend", "Mum")
    assert tally() == {"Mum": (1, 0, 0)}


def test_a_rename_remembers_the_old_name_and_a_removed_friend_starts_afresh():
    first = sent("Ann", "soare *")
    race(first, "ultra")
    assert run("rivals", "rename", "ann", "Mum").err == "Ann is now Mum.\n"
    race(sent("Ann", "*", challenge=CRANE), "soare", "crane")
    race(sent("Mum", "*", number=5), *answers(number=5))
    assert (tally(), ask("guess")["rivals"][0]["name"]) == ({"Mum": (1, 1, 1)}, "Mum")
    assert refusal("rivals", "remove", "Bob")["code"] == "unknown_friend"
    ask("rivals", "remove", "Mum")
    assert (tally(), ask("export", "-")["races"]["received"], ask("stats")["won"]) == ({}, [], 1)
    race(first)
    assert tally() == {"Ann": (1, 0, 0)}


@pytest.mark.parametrize("carried", ["export", "log"])
def test_races_merge_between_computers(clock, carried):
    def bring(source, target):
        with at(source):
            ask("export", "w.json", "--force")
        with at(target):
            return run("import", "w.json" if carried == "export" else max(Path(f"homes/{source}/log").iterdir())).out

    with at("a"):
        race(sent("Ann", "soare *"), "ultra")
        race(sent("Bob", "*"))
        ask("challenge", "zebra")
    assert "2 races added." in bring("a", "b")
    clock.shift(60)
    with at("a"):
        ask("rivals", "rename", "Ann", "Mum")
        race(sent("Cy", "*"))
    clock.shift(60)
    with at("b"):
        ask("rivals", "remove", "Bob")
        race(sent("Cy", "crane *"))
    report = bring("a", "b")
    assert "Ann is now Mum." in report
    bring("b", "a")
    ends = []
    for name in "ab":
        with at(name):
            ends.append((ask("export", "-")["races"], tally()))
    assert ends[0] == ends[1]
    assert (ends[0][1], len(ends[0][0]["chosen"])) == ({"Cy": (1, 1, 0), "Mum": (1, 0, 0)}, 1)


def test_an_export_with_races_is_not_overwritten_unawares_nor_read_if_one_is_wrong():
    with at("a"):
        race(sent("Ann", "*"))
        ask("export", "w.json")
    assert "1 race added" in refusal("export", "w.json")["message"]
    held = json.loads(Path("w.json").read_text("utf-8"))
    held["races"]["received"][0]["code"] = CRANE[:-1]
    Path("w.json").write_text(json.dumps(held))
    assert "In races: That challenge code is mistyped" in refusal("import", "w.json")["message"]


def test_the_files_of_release_1_1_are_migrated_and_take_a_race(home):
    shutil.copytree(ROOT / "tests/released/1.1/home", home)
    released = json.loads((ROOT / "tests/released/1.1/export.json").read_text("utf-8"))
    race(sent("Ann", "*", challenge=challenge.packed("1", "zebra")))
    assert (len(ask("history")["games"]), list(tally())) == (
        sum(bool(one["begun"]) for one in released["games"]),
        ["Ann"],
    )
