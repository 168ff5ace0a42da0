"""Against a real server, started by the command."""

import os
import subprocess
import sys

import httpx
import pytest
from support import COMMAND, MISSES, answers, ask, refusal

from wordle_desk.core.clues import score


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    home = tmp_path_factory.mktemp("api") / "home"
    command, env = (
        [COMMAND, "serve", "--port", "0", "--allow-host", "Bot.test"],
        os.environ | {"WORDLE_HOME": str(home)},
    )
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=env) as server:
        try:
            address = server.stderr.readline().split()[2]
            assert address.startswith("http://127.0.0.1:")
            with httpx.Client(base_url=address, trust_env=False, timeout=30) as client:
                yield client
        finally:
            server.terminate()
    assert not home.exists()


def test_play(served):
    (answer,) = answers(number=207)
    reply = served.post("/play", json={"number": 207, "guesses": ["crane", "zzzzz"], "jarvis": True}).json()
    written = "".join(
        {"G": letter, "Y": "*"}.get(mark, "-") for letter, mark in zip("crane", score("crane", answer), strict=True)
    )
    assert (reply["correct"], reply["results"], reply["messages"]) == (False, [written], ["'zzzzz': Not in word list"])
    assert reply["jarvis"]["word"].upper() in reply["jarvis"]["messages"][-1]
    won = served.post("/play", json={"number": 207, "guesses": ["zzzzz", *MISSES[:5], answer]}).json()
    assert (won["correct"], won["results"][-1]) == (True, answer)
    assert not served.post("/play", json={"number": 207, "guesses": [*MISSES, answer]}).json()["correct"]


def test_other_games(served):
    words = list(answers(game="dueto", number=5))
    assert served.post("/play", json={"game": "dueto", "number": 5, "guesses": words, "jarvis": True}).json()["correct"]
    assert served.post("/play", json={"game": "absurdle", "guesses": ["arson"]}).json()["results"] == ["-----"]


def test_hint_and_find_answer_as_the_commands_do(served):
    assert served.post("/hint", json={"clues": ["crane=-Y--G"]}).json() == ask("hint", "crane=-Y--G")
    as_curl_sends_it = served.post("/find", content='{"pattern": "...s.", "absent": "aroe"}')
    assert as_curl_sends_it.json() == ask("find", "...s.", "aroe")
    assert set(served.get("/openapi.json").json()["paths"]) == {"/play", "/hint", "/find"}


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/play", b'{"number": 99999}', 400, "future"),
        ("/play", b'{"number": -1}', 400, "first puzzle"),
        ("/play", b'{"guesses": "crane"}', 422, "guesses"),
        ("/play", b'{"lang": "../en"}', 400, "no language"),
        ("/play", b'{"game": "chess"}', 400, "no game"),
        ("/play", b'{"guesses": ["\\ud800"]}', 422, "guesses"),
        ("/play", b"{", 422, "JSON"),
        ("/play", b"\xff\xfe\xff", 400, "body"),
        ("/play", b"[" * 10_000, 400, "body"),
        ("/play", b" " * 20_000, 413, "16,000"),
        ("/hint", b'{"clues": ["crane=GGGGY"]}', 400, "contradict"),
        ("/find", b"{}", 422, "pattern"),
        ("/nowhere", b"{}", 404, "Not Found"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_gets_a_4xx_that_names_the_cause(served, path, body, status, cause):
    reply = served.post(path, content=body)
    assert reply.status_code == status
    assert cause in reply.json()["error"]["message"]


@pytest.mark.parametrize(
    ("host", "status"), [("localhost:8000", 200), ("bot.test", 200), ("other.test", 400), ("localhost.other.test", 400)]
)
def test_only_loopback_names_and_those_that_were_allowed_are_answered(served, host, status):
    assert served.post("/find", json={"pattern": "cran."}, headers={"Host": host}).status_code == status


@pytest.mark.parametrize("name", ["*", "https://bot.test", "bot.test:80"])
def test_what_is_no_host_name_is_refused(name):
    assert "not a host name" in refusal("serve", "--allow-host", name, code=2)["message"]


def test_a_port_in_use_is_one_clear_line(served):
    assert refusal("serve", "--port", served.base_url.port)["code"] == "port_taken"


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.delitem(sys.modules, "wordle_desk.api.server", raising=False)
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert "install --force '.[api]'" in refusal("serve")["message"]
