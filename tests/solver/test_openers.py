"""The proof over all openers, and the workers that share it."""

import os
import random
import select
import signal
import subprocess
import sys
import time
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from solver_support import brute_force, check_strategy, word_lists
from support import COMMAND, ask, cases, english, process, refusal, run

from wordle_desk.solver import openers
from wordle_desk.solver.exact import IMPOSSIBLE, Budget, Proof
from wordle_desk.solver.matrix import WordArray
from wordle_desk.solver.openers import Contest
from wordle_desk.solver.strategy import total

with_workers = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="finding the workers needs Linux, and two cores"
)


@pytest.fixture(autouse=True)
def even_small_parts_are_shared(monkeypatch):
    monkeypatch.setattr(openers, "_WORTH_SHARING", 2)


def contest_of(words, count):
    array = WordArray(words)
    return array, Contest(array, array.all[:count], array.all)


def add_list(answers, guesses):
    Path("a.txt").write_text("\n".join(answers))
    Path("g.txt").write_text("\n".join(guesses))
    ask("lang", "add", "mine", "a.txt", "--guesses", "g.txt")


@given(word_lists("abcd", st.integers(4, 6), 1, 14), st.integers(1, 11))
def test_the_best_opener_is_brute_forces_and_the_first_of_equals(words, count):
    array, contest = contest_of(words, count)
    with mock.patch.object(openers, "likely_openers", lambda *_: words[::-1][:5]):  # so that a later one is met first
        *_, found = contest.standings(array.all)
    totals = {word: brute_force(words[:count], words, "normal", first=word) for word in words}
    check_strategy(found.paths, "normal")
    assert (found.is_proven, list(found.paths), total(found.paths)) == (True, words[:count], min(totals.values()))
    assert found.paths[words[0]][0] == min(totals, key=totals.get)


@pytest.mark.parametrize("seed", range(cases(2, 12)))
def test_no_bound_ever_exceeds_a_true_total(seed):
    """The words share a letter, so that their parts are hard, and their bounds are not just 2k - 1."""
    luck = random.Random(seed)
    alike = [word for word in english().answers if word[4] == "eryt"[seed % 4]]
    words = list(dict.fromkeys([*luck.sample(alike, 150), *luck.sample(english().guesses, 60)]))
    array, contest = contest_of(words, 150)
    raised = 0
    for column in luck.sample(range(len(words)), 12):
        parts, _ = contest.bounds(column, 0)
        true = [Proof(array, part.astype(int), array.all, "normal", Budget(IMPOSSIBLE)).total(5) for part in parts]
        for limit in (*range(440, 560, 10), IMPOSSIBLE):
            bounds = contest.bounds(column, limit)[1]
            assert all(np.less_equal(bounds, true))
        raised += sum(bound > 2 * len(part) for bound, part in zip(bounds, parts, strict=True))
        exact = 150 + sum(true)
        if exact < IMPOSSIBLE:
            assert (contest.strategy_below(column, exact), total(contest.strategy_below(column, exact + 1))) == (
                None,
                exact,
            )
    assert raised


def test_the_result_is_the_same_with_and_without_workers():
    luck = random.Random(1)
    add_list(luck.sample(english().answers, 120), luck.sample(english().guesses, 200))
    command = ("solve", "--lang", "mine", "--all-openers", "--json")
    alone = (
        process(*command, preexec_fn=lambda: os.sched_setaffinity(0, [0])) if sys.platform == "linux" else run(*command)
    )
    found = process(*command).json
    assert (found, found["proven"], found["checked"]) == (alone.json, True, found["openers"])
    assert found["total"] == ask("solve", "--lang", "mine", "--opener", found["opener"])["total"]


def test_what_cannot_be_proven_is_refused_with_the_reason(monkeypatch):
    assert "only in normal mode" in refusal("solve", "--all-openers", "--hard")["message"]
    assert "no --opener" in refusal("solve", "--all-openers", "--opener", "salet", code=2)["message"]
    monkeypatch.setattr(openers, "PartCounter", None)  # so it is refused before that is made
    assert "and the limit is 1,000 MB" in refusal("solve", "--all-openers", "--length", 8)["message"]


def test_a_list_that_no_opener_finishes_in_six_says_so():
    add_list([f"{letter}aaaa" for letter in "bcdfghjk"], ["baaaa"])
    assert refusal("solve", "--lang", "mine", "--all-openers")["code"] == "no_strategy"


def test_ctrl_c_says_what_has_been_shown(monkeypatch):
    add_list(english().answers[:60], english().guesses[:60])
    standings = Contest.standings

    def interrupted(contest, columns):
        for standing in standings(contest, columns):
            yield standing
            if standing.checked == 3:
                raise KeyboardInterrupt

    monkeypatch.setattr(Contest, "standings", interrupted)
    ran, as_json = (run("solve", "--lang", "mine", "--all-openers", *more) for more in ([], ["--json"]))
    assert (ran.code, "Stopped after 3 of " in ran.out) == (130, True)
    assert (as_json.json["proven"], as_json.json["checked"], len(as_json.json["paths"])) == (False, 3, 60)


def solving():
    """Return a `solve` whose workers have begun, and their ids."""
    command = [COMMAND, "solve", "--json", "--opener", "salet"]
    child = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    while len(workers := Path(f"/proc/{child.pid}/task/{child.pid}/children").read_text().split()) < 1:
        assert child.poll() is None
        time.sleep(0.005)
    return child, list(map(int, workers))


@with_workers
@pytest.mark.parametrize("after", [0, 0.25])
@pytest.mark.sampled(2)
def test_a_killed_worker_costs_only_time(after):
    child, workers = solving()
    time.sleep(after)
    for worker in workers:
        os.kill(worker, signal.SIGKILL)
    out, err = child.communicate(timeout=60)
    assert ('"total": 7732' in out, '"proven": true' in out, err) == (True, True, "")


@with_workers
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL", "SIGINT"])
def test_no_worker_outlives_the_command_or_says_anything(ending):
    child, workers = solving()
    ends = list(map(os.pidfd_open, workers))
    # Python itself may lose a Ctrl+C that comes in the middle of an import, so wait until the workers are briefed.
    while "wchar: 0\n" in Path(f"/proc/{child.pid}/io").read_text():
        assert child.poll() is None
        time.sleep(0.005)
    child.send_signal(getattr(signal, ending))
    assert child.communicate(timeout=60) == ("", "")
    assert all(select.select([end], [], [], 60)[0] for end in ends)
    list(map(os.close, ends))
