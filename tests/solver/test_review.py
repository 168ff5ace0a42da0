"""What the review says follows from its figures, and a sure win is kept."""

import importlib
import random
import re
from collections import defaultdict
from functools import cache

import pytest
from solver_support import is_legal
from support import ROOT, ask, cases, english, run

import wordle_desk as wd
from wordle_desk.core import hard_mode
from wordle_desk.core.clues import score
from wordle_desk.solver.judge import Judge, Standing
from wordle_desk.solver.ranking import Solver
from wordle_desk.solver.review import Reviewer
from wordle_desk.solver.sure import advise


def test_the_cases_that_were_once_wrong():
    def turn(words, at):
        return ask("review", *words.split())["turns"][at]

    assert "had found" not in turn("crane sloth found mound", 1)["comment"]
    assert turn("stare lemon rover homer foyer", 4)["comment"].startswith("It won, but it was a gamble")
    agreed = ask("review", "crane", "shake")
    assert (agreed["turns"][0]["best"], agreed["solver"][0]["guess"]) == ("crane", "crane")
    said = run("review", "crane", "slate", "words").out
    assert ("WORDS is not one of our answers" in said, "Of our answers and WORDS" in said) == (True, True)
    lost = run("review", "crane", "light", "might", "sight", "tight", "fight", "--answer", "wight", "--all").out
    assert "The chance of winning: 50%" in lost
    assert "Guesses to go" not in lost.partition("6. FIGHT")[2]
    assert (turn("plumb crane", 0)["skill"], turn("plumb crane", 0)["exact"]) == (77, True)


def test_one_game_has_one_story(clock):
    ask("log", "crane", "moist", "savor")
    assert ask("review") == ask("review", "crane", "moist", "savor")
    assert ask("review")["turns"][2]["candidates"] == ["savor"]


def test_the_web_games_hints_say_what_is_likely_and_agree_with_each_other(clock, web):
    web.word = "nymph"
    ask("guess", "--word", "web", "stare", "cloud")
    _, count, letter, best = ask("hint", "--all")["messages"]
    every, likely = map(int, re.findall(r"\d+", count))
    assert (0 < likely < every, letter.split()[1].rstrip(":") in best.split()[-1]) == (True, True)


def test_jarvis_is_introduced_with_a_games_first_hint():
    assert ["butler" in run("hint").out for _ in range(2)] == [True, False]


def sure_wins(guesses, mode):
    """Return a plain search for whether a guess wins in time, whichever of these words is the answer."""

    @cache
    def wins_with(guess, words, turns, tries):
        groups = defaultdict(list)
        for word in set(words) - {guess}:
            groups[guess, score(guess, word)].append(word)
        return all(can_win(tuple(sorted(group)), (*turns, turn), tries - 1) for turn, group in groups.items())

    def can_win(words, turns, tries):
        turns = turns if mode != "normal" else ()
        if len(words) <= tries or tries == 1:
            return len(words) <= tries
        allowed = [word for word in guesses if is_legal(word, turns, mode)]
        allowed.sort(key=lambda guess: -len({score(guess, word) for word in words}))  # only to find a win sooner
        return any(wins_with(word, words, turns, tries) for word in allowed)

    return wins_with


@pytest.mark.parametrize("mode", hard_mode.MODES)
@pytest.mark.parametrize("seed", range(cases(1, 30)))
def test_a_sure_win_is_kept_and_never_marked_down_for_a_risk(mode, seed):
    luck = random.Random(seed)
    family = luck.choice([".atch", ".ight", "sha.e", ".o.er", ".ound"])
    answers = [word for word in english().answers if re.fullmatch(family, word)][: luck.randint(4, 9)]
    answers += luck.sample(english().answers, 2)
    guesses = list(dict.fromkeys([*answers, *luck.sample(english().answers, 25)]))
    solver, wins_with = Solver(answers, guesses, {}), sure_wins(guesses, mode)
    start = solver.listed_only(solver.start())
    for tries in (2, 3, 4, 5):
        sure = {word for word in guesses if wins_with(word, tuple(answers), (), tries)}
        judge = Judge(solver, mode)
        advised = [judge.advised(Standing([start], tries), 1), advise(solver, start, 1, tries, mode)]
        assert not sure or {one[0].word for one in advised} <= sure
        for guess in guesses[::3]:
            *_, review = Reviewer(judge, solver.start(), answers[:1], tries).reviews([guess])
            turn = review.turns[0]
            assert (turn.risky, turn.best in sure) == (bool(sure) and guess not in sure, bool(sure))
            assert not turn.risky or turn.skill < 80


def test_hard_modes_trap_is_not_advised():
    words = ["leery", "gusto", "abbot", "attic"]
    turns = tuple((guess, score(guess, "attic")) for guess in words[:2])
    turn = ask("review", "--hard", *words)["turns"][2]
    wins_with = sure_wins([word for word in english().guesses if is_legal(word, turns, "hard")], "hard")
    assert (turn["best"] != "habit", wins_with(turn["best"], tuple(turn["candidates"]), turns, 4)) == (True, True)


PRAISE = "As good as|Close to the best|A good guess|was the right one|tested the letters|told all|coin toss|this was it"
REASON = (
    "leaves about|could leave|sure of a win|can win with|reveal nothing|was left|were left|last try|also have won"
    "|easier|already"
)


def check_a_turn(turn, known):
    said, words, (board,) = turn["comment"], turn["candidates"], turn["boards"]
    ruled_out = {letter for guess, _ in known for letter in guess} - {
        letter for guess, clue in known for letter, mark in zip(guess, clue, strict=True) if mark != "-"
    }
    assert bool(re.search(REASON, said) and not re.search(PRAISE, said)) == (turn["skill"] < 90)
    greens = {at: guess[at] for guess, clue in known for at, mark in enumerate(clue) if mark == "G"}
    may_be_a_try = greens and all(turn["guess"][at] == letter for at, letter in greens.items())
    if letter := re.search(r"used the (\w) that", said):
        assert letter[1].lower() in ruled_out & set(turn["guess"])
        assert may_be_a_try or not ruled_out & set(turn["best"])
    if letter := re.search(r"(?:without|with) the (\w) ", said):
        assert turn["guess"] not in words
        assert may_be_a_try or turn["best"] in words
    if figures := re.search(r"could leave (\d+) of the (\d+)", said):
        assert tuple(map(int, figures.groups())) == (max(board["groups"].values()), len(words))
    if figures := re.search(r"about ([\d.,]+) words on average, and \w+ about ([\d.,]*\d)", said):
        ours, theirs = (float(one.replace(",", "")) for one in figures.groups())
        assert ours > theirs
        assert (abs(ours - turn["expected_left"]) < 0.6, abs(theirs - turn["best_left"]) < 0.6) == (True, True)
    claims = {
        "could not win": turn["guess"] not in words,
        "could also have won": turn["best"] in words and turn["guess"] not in words,
        "told all": len(board["groups"]) == len(words),
        "reveal nothing": len(board["groups"]) == 1,
        "It won": set(turn["clue"]) == {"G"},
        "sure of a win": turn["risky"],
        "As good as it gets": turn["skill"] == 99,
        "lucky clue": turn["luck"] > 80,
        "poor clue": turn["luck"] < 20,
        "coin toss": len(words) == 2 and turn["guess"] in words,
    }
    assert [claim for claim, is_true in claims.items() if claim in said and not is_true] == []
    is_level = f"{turn['to_go']:.2f}" == f"{turn['best_to_go']:.2f}" and turn["chance"] == turn["best_chance"]
    assert turn["skill"] == 99 or not is_level or turn["risky"] or turn["to_go"] == 1


def check_a_verdict(review, is_won):
    cause, number, word = re.match(r"(.+) on turn (\d) decided it: (\w+)", review["verdict"]).groups()
    turn = review["turns"][int(number) - 1]
    fits = {
        "Skill": is_won and turn["skill"] >= 90,
        "A slip": turn["skill"] < 90,
        "Luck": is_won and turn["luck"] >= 50,
        "Bad luck": turn["luck"] <= 50,
    }
    assert (word.lower(), fits[cause]) == (turn["guess"], True)
    solver = review["solver"]
    assert review["verdict"].endswith(f"took {len(solver)}." if solver[-1]["clue"] == "GGGGG" else "lost.")
    for ours, theirs in zip(review["turns"], solver, strict=False):
        assert ours["best"] == theirs["guess"]
        if ours["best"] != ours["guess"]:
            break


@pytest.mark.parametrize("seed", range(cases(1, 20)))
def test_every_sentence_follows_from_its_figures(monkeypatch, seed):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    luck, human_game = random.Random(seed), importlib.import_module("sample_data").human_game
    for _ in range(cases(6, 100)):
        mode, answer = luck.choice(["normal", "normal", "hard", "ultra"]), luck.choice(english().answers)
        guesses = human_game(english(), luck, luck.choice(["crane", "audio", "stare"]), answer, mode)
        review = wd.review(guesses, answer=answer, mode=mode).as_json()
        for at, turn in enumerate(review["turns"]):
            check_a_turn(turn, [(one["guess"], one["clue"]) for one in review["turns"][:at]])
        check_a_verdict(review, guesses[-1] == answer)
