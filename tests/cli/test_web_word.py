"""Today's word from the web game, against a server of our own."""

import ssl
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest
import trustme
from support import COMMAND, MISSES, answers, ask, english, on_day, posix_only, process, refusal, run, win

from wordle_desk import Choice, Desk, __version__
from wordle_desk.store.home import users_home
from wordle_desk.web import fetching

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def chosen(web):
    ask("config", "word", "web")
    return web


def test_by_default_nothing_is_asked(web):
    assert (win()["word"], ask("config", "word"), web.requests) == ("own", {"word": "own"}, [])
    loaded = process("guess", "soare", env={"PYTHONPROFILEIMPORTTIME": "1"}).err
    assert "sqlite3" in loaded
    assert "socket" not in loaded


def test_one_honest_request_a_day_and_then_it_plays_offline(chosen, clock):
    assert "Wordle 207 · Guess 1 of 6 · the web game’s word" in run("guess").out
    ((path, headers),) = chosen.requests
    assert path == "/v2/2022-01-12.json"
    assert set(headers) == {"Host", "User-Agent", "Accept", "Accept-Encoding", "Connection"}
    assert headers["User-Agent"] == f"wordle-desk/{__version__}"
    chosen.stop()
    assert ask("guess", "crane")["boards"] == [{"clues": ["-YY--"], "answer": None}]
    state = run("play", "--json", stdin="savor\n").json
    assert [state[name] for name in ("status", "word", "logged", "category")] == ["won", "web", False, "daily"]
    assert ask("share", "--no-copy")["text"] == "Wordle 207 2/6\n\n⬛🟨🟨⬛⬛\n🟩🟩🟩🟩🟩"


def test_it_is_one_streak_whichever_word_a_day_had(chosen, clock):
    ask("guess", "savor")
    clock.move_to(on_day(208))
    ask("guess", *answers(word="own"), "--word", "own")
    clock.move_to(on_day(209))
    chosen.word = "CRANE"
    ask("guess", "crane")
    assert ask("stats")["current_streak"] == 3
    assert [path for path, _ in chosen.requests] == ["/v2/2022-01-12.json", "/v2/2022-01-14.json"]


@pytest.mark.parametrize(("first", "then"), [("own", "web"), ("web", "own")])
def test_a_begun_game_keeps_its_word_and_an_unbegun_one_follows(web, first, then):
    ask("config", "word", then)
    ask("guess", "--hard")
    ask("hint")
    ask("config", "word", first)
    begun = ask("guess", "crane")
    assert (begun["word"], begun["mode"], begun["hints"]) == (first, "hard", 1)
    ask("config", "word", then)
    ran = run("guess", "--word", then, "--json")
    assert (ran.json, "keeps the word that it began with" in ran.err) == (begun, True)
    assert ("this app’s own word" if first == "own" else "the web game’s word") in run("guess").out


@pytest.mark.parametrize(
    "options", ["--number 206", "--lang es", "--game termo", "--practice", "--game dueto --lang en"]
)
def test_everything_else_keeps_our_words(chosen, options):
    ran = run("guess", "--word", "web", "--json", *options.split())
    assert (ran.json["word"], chosen.requests) == ("own", [])
    assert "Only today’s English Wordle" in ran.err


def test_looking_around_asks_nothing_and_stores_no_word(chosen):
    for command in ("stats", "today", "hint", "share", "review", "league"):
        run(command)
    assert chosen.requests == []
    ask("guess")
    assert [(game["word"], game["answers"]) for game in ask("export", "-")["games"]] == [("own", ["ultra"])]


def test_yesterdays_game_keeps_the_web_word_and_a_past_day_is_never_asked_for(chosen, clock):
    ask("guess", "crane")
    clock.move_to(on_day(208))
    left_open = Desk().open(Choice())
    assert ask("guess", "savor", "--number", 207)["status"] == "won"
    clock.move_to(on_day(209))
    left_open.guess("crane")
    assert (left_open.puzzle.word, left_open.category, len(chosen.requests)) == ("own", "archive", 1)


FAULTS = {
    "an error": (lambda reply: reply.send(b"<h1>Sorry</h1>", 503), "error 503"),
    "not found": (lambda reply: reply.send(b'{"status": "ERROR"}', 404), "no word for 2022-01-12"),
    "no word": (lambda reply: reply.send(b'{"status": "ERROR", "results": []}'), "no word for 2022-01-12"),
    "a sign-in page": (lambda reply: reply.send(b"\n<!DOCTYPE html>" + b" " * 100_000), "sign in"),
    "a redirect": (lambda reply: reply.send(b"", 302, Location="/login"), "sign in"),
    "another day": (lambda reply: reply.send_word(print_date="2022-01-11"), "another day ('2022-01-11')"),
    "too large": (lambda reply: reply.send_word(editor="x" * 64_000), "larger than 64,000 bytes"),
    "cut short": (lambda reply: reply.send(b'{"solution": "sav', **{"Content-Length": 99}), "cut off"),
    "not HTTP": (lambda reply: reply.wfile.write(b"hello\r\n"), "garbled"),
    "hung up": (lambda reply: None, "cut off"),
    "not text": (lambda reply: reply.send(b"\xff\xfe\xfd"), "garbled"),
    "too deep": (lambda reply: reply.send(b"[" * 50_000), "garbled"),
    "a list": (lambda reply: reply.send(b"[]"), "no word"),
    "silence": (lambda reply: reply.trickle(b""), "within 1 second"),
    "trickling headers": (lambda reply: reply.trickle(b"HTTP/1.0 200 OK\r\nServer:"), "within 1 second"),
    "a trickling body": (lambda reply: reply.trickle(b"HTTP/1.0 200 OK\r\n\r\n"), "within 1 second"),
    **{
        f"the word {word!r}": (lambda reply, word=word: reply.send_word(solution=word), "not five letters")
        for word in ("four", "sixsix", "sav0r", "savor\n", "naïve", 12345, None)
    },
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failed_fetch_names_its_cause_spends_no_try_and_can_be_tried_again(chosen, monkeypatch, fault):
    sound, (chosen.behave, cause) = chosen.behave, FAULTS[fault]
    with monkeypatch.context() as patch:
        if "second" in cause:
            patch.setattr(fetching, "PATIENCE", 1)
        error = refusal("guess", "crane")
    assert (error["code"], len(chosen.requests)) == ("no_web_word", 1)
    assert cause in error["message"]
    chosen.behave = sound
    assert ask("guess", "savor")["guesses"] == ["savor"]


@pytest.mark.parametrize(
    ("address", "cause"),
    [(None, "no connection"), ("https", "no secure connection"), ("file:///{date}", "not a web address")],
)
def test_with_no_network_our_word_counts_for_the_streak(chosen, monkeypatch, address, cause):
    if address:
        monkeypatch.setenv("WORDLE_WEB_URL", chosen.address.replace("http", address) if address == "https" else address)
    else:
        chosen.stop()
    for ran in (run("guess", "crane"), run("play", stdin="crane\nmoist\n")):
        assert (ran.code, cause in ran.err, ran.err.endswith("--word own\n")) == (1, True, True)
    assert ask("guess")["guesses"] == []
    assert ask("guess", "ultra", "--word", "own")["status"] == "won"
    assert ask("stats")["current_streak"] == 1


@posix_only
def test_line_mode_shows_the_board_first_and_offers_our_word(chosen):
    chosen.behave = FAULTS["an error"][0]
    with pexpect.spawn(COMMAND, ["play", "--plain"], timeout=60, encoding="utf-8") as child:
        for expected, line in [
            ("> ", "crane"),
            ("streak: /own", "/own"),
            ("own word", "soare"),
            ("2 of 6", ""),
        ]:
            child.expect_exact(expected)
            child.sendline(line)
    assert len(chosen.requests) == 1


def test_a_proxy_is_not_asked_for_this_computer(chosen, monkeypatch):
    monkeypatch.setenv("http_proxy", chosen.address.partition("/v2")[0])
    ask("guess", "savor")
    assert chosen.requests[0][0].startswith("/v2/")


def test_a_damaged_copy_of_the_word_is_fetched_again(chosen, home):
    ask("guess")
    users_home().web_word.write_bytes(b"2022-01-12 sa\0\xff")
    assert (ask("guess", "savor")["status"], len(chosen.requests)) == ("won", 2)


@pytest.mark.parametrize("word", ["drill", "brill", "zrill"], ids=["an answer", "only a guess", "in no list"])
def test_a_hint_knows_only_the_clues(chosen, word):
    chosen.word = word
    ask("guess", "quill")
    hint = ask("hint", "--all")
    assert hint.pop("messages")[-1].startswith("The best guess is")
    assert hint == ask("hint", "quill=--GGG")
    assert ask("guess", word)["status"] == "won"
    turns = ask("review")["turns"]
    assert (turns[0]["after"], turns[1]["after"]) == (len({*hint["candidates"]} & {*english().answers} | {word}), 1)


@pytest.mark.parametrize("mode", [[], ["--hard"], ["--ultra"]])
def test_hints_go_on_when_no_word_of_ours_fits(chosen, mode):
    chosen.word = "qzill"
    ask("guess", "quill", *mode)
    ran = run("hint", "--all", "--json")
    assert (ran.json["candidates"], "qzill" in ran.out.lower()) == ([], False)
    assert "one that our lists lack" in ran.json["messages"][1]
    assert bool(ran.json["suggestions"]) == (not mode)
    assert ask("guess", *[one["word"] for one in ran.json["suggestions"][:1]], "qzill")["status"] == "won"


def test_a_lost_game_shows_the_web_word_and_travels(chosen, monkeypatch, tmp_path):
    state = ask("guess", *MISSES)
    ask("export", "all.json")
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    ask("import", "all.json")
    assert (ask("guess"), state["boards"][0]["answer"], len(chosen.requests)) == (state, "savor", 1)


@pytest.mark.parametrize(
    ("plays", "mine", "joined"),
    [("web", "off", "207 206"), ("web", "on", "207 206 208"), ("desk", "off", "208"), ("desk", "on", "208")],
)
def test_a_league_takes_the_dailies_that_had_its_word(chosen, clock, plays, mine, joined):
    ask("guess", "savor")
    ask("log", "crane", "--number", 206)
    assert ask("league")["players"] == []
    clock.move_to(on_day(208))
    ask("guess", *answers(word="own"), "--word", "own")
    Path("chat.txt").write_text("1/12/22, 8:10 AM - Ana: Wordle 207 4/6")
    for change in (["add", "chat.txt"], ["plays", plays], ["mine", mine]):
        ask("league", *change)
    rows = {row["name"]: row for row in ask("league")["players"]}
    assert set(rows["You"]["results"]) == set(joined.split())
    assert ("words differ" in run("league").out) == ((plays, mine) == ("web", "on"))


@pytest.mark.parametrize("event", ['"socket.connect", None, ("192.0.2.1", 443)', '"socket.getaddrinfo", "a.invalid"'])
def test_the_suite_refuses_to_leave_loopback(event):
    """It only announces the event, as a socket would first, so nothing is asked even if the guard fails."""
    script = f"import sys; sys.audit({event})"
    with pytest.raises(RuntimeError, match="keep to loopback"):
        exec(script)
    assert b"keep to loopback" in subprocess.run([sys.executable, "-c", script], capture_output=True).stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system's store can't be stood in for")
def test_a_python_with_no_root_certificates_uses_the_systems(chosen, monkeypatch):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path("system.pem")
    chosen.socket = context.wrap_socket(chosen.socket, server_side=True)
    monkeypatch.setenv("WORDLE_WEB_URL", chosen.address.replace("http", "https"))
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, "none")
    assert "does not trust the server’s certificate" in refusal("guess", "savor")["message"]
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", ["system.pem"])
    assert ask("guess", "savor")["status"] == "won"


@pytest.mark.parametrize("proxy", ["http://127.0.0.1:port", "http://[", "http://", "socks5://127.0.0.1:1"])
def test_a_malformed_proxy_is_named(chosen, monkeypatch, proxy):
    monkeypatch.setenv("WORDLE_WEB_URL", "https://127.0.0.2/{date}")
    monkeypatch.setenv("https_proxy", proxy)
    monkeypatch.setenv("no_proxy", "")
    assert refusal("guess", "crane")["message"].count("the proxy in https_proxy is not a web address") == 1


def test_midnight_during_the_fetch_spends_no_try_on_another_word(chosen, clock):
    chosen.behave = lambda reply: (clock.move_to(on_day(208)), reply.send_word())
    assert "Midnight has passed" in refusal("guess", "crane")["message"]
    assert [game["guesses"] for game in ask("export", "-")["games"] if game["guesses"]] == []
