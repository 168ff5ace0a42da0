from pathlib import Path

import pytest
from support import MISSES, answers, ask, cases, english, on_day, process, refusal, run, win

from wordle_desk import coach
from wordle_desk.coach.letters import vowels
from wordle_desk.core import hard_mode
from wordle_desk.core.clues import score
from wordle_desk.core.typed_clues import check_turns
from wordle_desk.core.variants import absurdle
from wordle_desk.solver import strategy
from wordle_desk.solver.values import Value, Valuer
from wordle_desk.store import cache
from wordle_desk.store.home import users_home
from wordle_desk.words import folders, wordlists


@pytest.mark.parametrize(
    ("arguments", "has", "lacks"),
    [
        (["...s.", "aroe"], "fussy", "those"),
        ([".[^r]..[^e]", "aos"], "refit", "three"),
        ([".[^ri].er", "aosbk"], "inner", "river"),
        (["ab..."], "about", "cabin"),
        (["i[^ri][^i]er", "aosbkfl"], "inner", "infer"),
        (["..e.t", "e"], "chest", "event"),  # no further copies
        (["[^e]....", "e"], "crane", "geese"),
    ],
)
def test_find(arguments, has, lacks):
    words = ask("find", *arguments)["words"]
    assert has in words
    assert lacks not in words


def test_finds_orders_and_commonest_letters():
    found = ask("find", "ab...")
    assert list(map(vowels, found["words"])) == sorted(map(vowels, found["words"]), reverse=True)
    assert found["commonest"][:2] == ["a", "b"]
    assert ask("find", "ab...", "--sort", "alphabet")["words"] == sorted(found["words"])
    assert "about" in ask("find", "ab...", "--sort", "common")["words"][:5]
    assert ask("find", "zzzzz") == {"words": [], "commonest": []}


@pytest.mark.parametrize("pattern", ["(a+)+", "a[^b...", "[ab]....", "ab", ".*...", "[^]...."])
def test_a_bad_pattern_is_refused(pattern):
    assert refusal("find", pattern)["code"] == "bad_pattern"


def test_every_way_to_write_a_clue():
    found = ask("hint", "crane=-Y--G")
    for clue in (".y..g", "bYxBg", "⬛🟨⬜\ufe0f⬛🟩", "⬛🟦⬛⬛🟧"):
        assert ask("hint", f"CRANE={clue}") == found
    assert set(found["candidates"]) == {word for word in english().guesses if score("crane", word) == "-Y--G"}
    assert found["candidates"][0] in english().answers
    assert set(found["suggestions"][0]) == {"word", "bits", "expected_left"}


def test_an_answer_that_is_only_a_guess_of_ours_is_still_found():
    turns = [f"{guess}={score(guess, 'soare')}" for guess in ("snare", "moist")]
    assert ask("hint", *turns)["suggestions"][0]["word"] == "soare"


@pytest.mark.parametrize(
    ("turns", "code", "reason"),
    [
        (["crane=G----", "moist=G----"], "contradiction", "1st letter can't be both C and M"),
        (["crane=G----", "civil=-----"], "contradiction", "1st letter both is and isn't C"),
        (["crane=Y----", "stock=-----"], "contradiction", "1 of C"),
        (["crane=GGGGY"], "contradiction", "no place is left for E"),
        (["speed=---Y-"], "contradiction", "yellow E can't come after"),
        (["qajaq=GGG--"], "no_candidates", "QAJAQ=GGG--"),
        (["crane=GG"], "bad_clue", "2 marks"),
        (["crane=GGZGG"], "bad_clue", "'z'"),
        (["crane"], "bad_clue", "crane=-Y--G"),
    ],
)
def test_clues_that_cannot_be_are_refused_with_the_reason(turns, code, reason):
    error = refusal("hint", *turns)
    assert error["code"] == code
    assert reason in error["message"]


def test_true_clues_never_contradict():
    words = english().guesses[::97]
    for at, answer in enumerate(words):
        assert check_turns([(guess, score(guess, answer)) for guess in words[at % 7 :: 11]]) is None


@pytest.mark.parametrize("mode", ["hard", "ultra"])
def test_suggestions_are_legal(mode):
    turn = "cacti", score("cacti", "catch")
    words = [one["word"] for one in ask("hint", "=".join(turn), f"--{mode}")["suggestions"]]
    assert "catch" in words
    assert "caput" not in words
    for word in words:
        hard_mode.check(word, [turn], mode)


def test_hints_come_a_step_at_a_time_and_are_counted():
    ask("guess", "fuzzy")
    steps = [run("hint").out for _ in range(4)]
    assert all(step.startswith("Jarvis: ") for step in steps)
    assert [" fit" in steps[0], "Try " in steps[1], "The best guess is" in steps[2]] == [True] * 3
    assert steps[3] == steps[2]
    run("config", "jarvis", "false")
    assert run("hint").out.startswith("The best guess is")
    win()
    assert run("share", "--no-copy").out.endswith("\n💡 3\nwordle-desk’s own word\n")
    assert refusal("hint")["code"] == "game_over"


def test_review_of_the_finished_game_equals_review_of_its_words():
    assert refusal("review")["code"] == "not_finished"
    ask("guess", *MISSES)
    graded = ask("review")
    assert graded == ask("review", *MISSES, "--answer", *answers())
    first = graded["turns"][0]
    assert list(first)[:8] == ["guess", "clue", "before", "after", "expected_left", "best", "skill", "luck"]
    assert first["before"] == len(english().answers)
    assert first["after"] == sum(score("soare", word) == first["clue"] for word in english().answers)
    assert [turn["before"] for turn in graded["turns"][1:]] == [turn["after"] for turn in graded["turns"][:-1]]
    assert ask("review", first["best"], "slosh")["turns"][0]["skill"] == 99


def test_skill_is_the_same_for_an_answer_from_outside_our_list():
    assert len({ask("review", "audio", answer)["turns"][0]["skill"] for answer in ("crane", "soare", "qqqqq")}) == 1


@pytest.mark.parametrize("game", ["sutom", "termo", "mini-nerdle"])
def test_following_hints_wins_each_standard_game(clock, game):
    state = ask("guess", "--game", game)
    while state["status"] == "playing":
        state = ask("guess", ask("hint", "--game", game)["suggestions"][0]["word"], "--game", game)
    assert state["status"] == "won"
    assert [turn["clue"] for turn in ask("review", "--game", game)["turns"]] == state["boards"][0]["clues"]


def test_solve_finds_an_opener_for_an_own_list():
    Path("words.txt").write_text("\n".join(english().answers[:: cases(150, 40)]))
    ask("lang", "add", "few", "words.txt")
    best = ask("solve", "--lang", "few")
    assert (
        best["total"]
        == sum(map(len, best["paths"].values()))
        < ask("solve", "--lang", "few", "--opener", "aback")["total"]
    )
    assert (best["proven"], ask("solve", "--lang", "few", "--width", 5)["proven"]) == (True, False)
    assert "not proven" in run("solve", "--lang", "few", "--width", 5).out
    assert best["mean"] == round(best["total"] / len(best["paths"]), 4)


def test_solve_against_plays_as_hint_would():
    Path("words.txt").write_text("whiff\nmummy\nqqqqq\n")
    found = ask("solve", "--against", "words.txt")
    assert found["unknown"] == ["qqqqq"]
    for answer, path in found["paths"].items():
        turns = [f"{guess}={score(guess, answer)}" for guess in path]
        assert path == [ask("hint", "--opening", *turns[:at])["suggestions"][0]["word"] for at in range(len(path))]
        assert path[-1] == answer


def test_two_processes_prove_what_one_does():
    shared = process("solve", "--lang", "de", "--opener", "raten", "--json")
    solver, _ = coach.solver_for(folders.built_in("de"), 5)
    alone = strategy.Planner(solver.words, solver.answers, solver.start().guesses).best("raten").paths
    assert [shared.json[name] for name in ("proven", "paths")] == [True, alone]


@pytest.mark.parametrize("game", ["dueto", "quarteto", "nerdle"])
@pytest.mark.sampled(3)
def test_following_hints_wins_on_several_boards_and_in_nerdle(game):
    state = ask("guess", "--game", game)
    while state["status"] == "playing":
        state = ask("guess", ask("hint", "--game", game)["suggestions"][0]["word"], "--game", game)
    assert state["status"] == "won"
    if len(state["boards"]) > 1:
        graded = ask("review", "--game", game)
        assert ({turn["skill"] for turn in graded["turns"]}, graded["turns"][0]["exact"]) == ({99}, False)
        assert [one["guess"] for one in graded["solver"]] == state["guesses"]
        assert graded["turns"][0]["clue"].split() == [board["clues"][0] for board in state["boards"]]


def test_absurdles_hints_win_in_four():
    for _ in range(4):
        state = ask("guess", ask("hint", "--game", "absurdle")["suggestions"][0]["word"], "--game", "absurdle")
    assert state["status"] == "won"
    turns = ask("review", "--game", "absurdle")["turns"]
    assert [(turn["to_go"], turn["skill"]) for turn in turns] == [(4, 99), (3, 99), (2, 99), (1, 99)]


def test_a_repeated_word_in_absurdle_is_scored_no_more_often_each_time(monkeypatch):
    calls = []
    monkeypatch.setattr(absurdle, "score", lambda *pair: calls.append(pair) or score(*pair))
    counts = []
    for repeats in (1, 50):
        absurdle.dodge("fuzzy", [("fuzzy", "-----")] * repeats, english().answers)
        counts.append(len(calls) - sum(counts))
    assert counts[0] == counts[1]


def test_an_optimal_guess_scores_99_and_the_turn_says_what_was_possible():
    _, second, _ = ask("review", "raise", "dumpy", "prime")["turns"]
    assert (second["skill"], second["exact"], second["to_go"]) == (99, True, second["best_to_go"])
    assert sorted(second["candidates"]) == [word for word in english().answers if score("raise", word) == "Y-G-G"]
    assert sum(second["boards"][0]["groups"].values()) == second["before"]


def test_on_the_last_try_only_a_guess_that_can_win_is_good():
    before = ["crane", "light", "might", "sight", "tight"]
    for guess, skill in (("fight", 99), ("ferms", 0)):
        last = ask("review", *before, guess, "--answer", "wight")["turns"][-1]
        assert (last["skill"], last["best"] in last["candidates"]) == (skill, True)
    hinted = ask("hint", *(f"{guess}={score(guess, 'fight')}" for guess in before))
    assert hinted["suggestions"][0]["word"] in hinted["candidates"]


@pytest.mark.parametrize(
    ("words", "turn", "said"),
    [
        ("crane moist renew", 1, "It could leave 7 of the 30 words, and RITES 6 at most."),
        ("crane crane renew", 1, "This word had already been played."),
        ("crane diner never sever fever --answer lever", 4, "A coin toss between FEVER and LEVER."),
        ("raise dumpy prime", 1, "It could not win, but it tested the letters that mattered."),
        ("raise dumpy prime", 2, "Only one word was left, and this was it."),
        ("raise dumpy crime prime", 2, "It could not win without the P that had been found. Only PRIME was left."),
        ("raise prime", 1, "It won, but it was a gamble: one chance in 16."),
        ("raise prise prime", 1, "It used the S that had been ruled out."),
    ],
)
def test_each_turn_gets_a_sentence_from_its_facts(words, turn, said):
    assert ask("review", *words.split())["turns"][turn]["comment"].startswith(said)


def test_the_review_in_words_shows_the_split_and_both_games():
    text = run("review", "raise", "dumpy", "prime", "--all").out
    for part in ("Of our answers, 16 could be it: crime", "--YY- ████ 1  < its clue", "The solver’s game", "2.56"):
        assert part in text


@pytest.mark.parametrize("lang", ["en", "es", "fr", "pt", "de", "it", "sl"])
@pytest.mark.sampled(4)
def test_advice_is_in_familiar_words(lang):
    language = folders.built_in(lang)
    words = wordlists.words(language, 5)
    familiar = {*words.answers, *wordlists.familiar(language, 5)}
    assert language.opener in familiar
    for answer in words.answers[::200]:
        found = ask("hint", f"{language.opener}={score(language.opener, answer)}", "--lang", lang)
        assert {language.fold(one["word"]) for one in found["suggestions"]} <= familiar


def test_each_count_of_words_says_what_it_counts():
    ask("guess", "crane")
    assert " of our answers still fit." in run("hint").out
    assert "among all accepted words" in run("hint", "crane=-Y--G").out


def test_an_opener_is_valued_once_and_a_damaged_cache_costs_nothing_else(monkeypatch):
    def review_afresh():
        monkeypatch.setattr(cache, "_in_memory", {})
        return ask("review", "--lang", "de", "raten", "wolke")

    first = review_afresh()
    with monkeypatch.context() as patched:
        patched.setattr(Valuer, "value", lambda *arguments: Value(0))
        assert review_afresh()["turns"][0] == first["turns"][0]
    users_home().cache.write_bytes(b"not a database" * 99)
    assert review_afresh() == first


def test_statistics_give_skill_and_luck_without_storing_them_as_history(clock):
    graded = []
    for day in (207, 208):
        clock.move_to(on_day(day))
        ask("guess", "crane", *answers())
        graded.append(ask("review"))
    before, stats = ask("export", "-"), ask("stats", "--skill")
    assert (stats["skill_trend"], stats["luck_trend"]) == tuple(
        [one[name] for one in graded] for name in ("skill", "luck")
    )
    assert (stats["skill"], ask("export", "-")) == (sum(stats["skill_trend"]) / 2, before)
