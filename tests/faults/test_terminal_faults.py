"""Clipboards, pipes and terminals that misbehave, each on the real command."""

import io
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pexpect
import pytest
from support import COMMAND, SAMPLES, ask, cases, posix_only, process, win

from wordle_desk import files
from wordle_desk.store.home import users_home

pytestmark = posix_only


@pytest.mark.parametrize(
    "program", [None, "exit 0", "exit 1", "exec /bin/sleep 60"], ids=["none", "stale", "failing", "hanging"]
)
def test_a_copy_that_did_not_happen_is_never_claimed(tmp_path, program):
    win()
    env = {}
    if program:
        (tmp_path / "xclip").write_text(f"#!/bin/sh\n{program}\n")
        (tmp_path / "xclip").chmod(0o755)
        env = {"PATH": str(tmp_path), "DISPLAY": ":999"}
    ran = process("share", env=env)
    assert ran.code == 0
    assert ran.out.endswith("🟩🟩🟩🟩🟩\nwordle-desk’s own word\n")
    assert ran.err.startswith("The text may not have been copied (tried the system clipboard)")


@pytest.mark.parametrize("arguments", [["stats"], ["find", "....."], ["play"], ["--help"]])
def test_a_closed_pipe(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([COMMAND, *arguments], stdout=writing, stderr=subprocess.PIPE, input=b"soare\n", timeout=30)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_stdout():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([COMMAND, "stats"], stdout=full, stderr=subprocess.PIPE, timeout=30)
    assert (done.returncode, done.stderr) == (1, b"No space left on device: standard output\n")


def test_a_stdout_that_cannot_encode_emoji():
    win()
    ask("league", "add", SAMPLES / "chat-slack.json")
    ascii_only = {"PYTHONIOENCODING": "ascii"}
    assert process("share", "--no-copy", env=ascii_only).out.endswith(" 1/6\n\nGGGGG\nwordle-desk's own word\n")
    assert "🟩" in process("share", "--no-copy", "--json", env=ascii_only).json["text"]
    assert "Chloe ?" in process("league", env=ascii_only).out


def in_terminal(*arguments, size=(24, 80), command=COMMAND, **env):
    files.write_text(users_home().shown, "wordle")
    child = pexpect.spawn(command, list(arguments), env=os.environ | {"PATH": ""} | env, dimensions=size, timeout=60)
    child.logfile_read, child.delaybeforesend = io.BytesIO(), None
    return child


def ended(child):
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus, child.logfile_read.getvalue()


@pytest.mark.parametrize("key", ["c", "d"])
def test_a_dumb_terminal_gets_line_mode_and_is_left_quietly(key):
    child = in_terminal(TERM="dumb")
    child.expect_exact("> ")
    child.sendline("soare")
    child.expect_exact("> ")
    child.sendcontrol(key)
    code, output = ended(child)
    assert (code, b"\x1b" in output, b"Traceback" in output) == (0, False, False)
    assert ask("guess")["guesses"] == ["soare"]


@pytest.mark.parametrize(
    ("env", "colour"), [({}, b"\x1b[1;38;2;"), ({"COLORTERM": ""}, b"\x1b[1;"), ({"NO_COLOR": "1"}, b" ' ")]
)
def test_colour_on_a_terminal(env, colour):
    output = ended(in_terminal("guess", "fuzzy", **env))[1]
    assert colour in output
    assert (b"\x1b" in output) != ("NO_COLOR" in env)


@pytest.mark.parametrize("way_out", ["\x03", "\x11", signal.SIGTERM], ids=["ctrl+c", "ctrl+q", "terminated"])
@pytest.mark.sampled(3)
def test_a_tiny_window_plays_and_the_terminal_is_left_as_it_was(way_out):
    child = in_terminal(size=(5, 20))
    child.expect_exact("F1")
    if way_out == "\x03":
        child.send("\x1b[200~" + "lorem ipsum " * cases(8_500, 85_000) + "\x1b[201~" + "\x7f" * 5)
    child.send("zzzzz\r")
    child.expect_exact("Not in word list")
    child.send("\x7f" * 5 + "soare\rq")
    child.expect_exact(" Q ")
    child.kill(way_out) if way_out == signal.SIGTERM else child.send(way_out)
    child.expect_exact("\x1b[?1049l")
    child.expect(pexpect.EOF)
    assert child.getecho()
    code, output = ended(child)
    assert (code, b"Traceback" in output) == (0, False)
    for mode in (b"?1049", b"?1000", b"?2004"):  # the other screen, the mouse, bracketed paste
        assert output.rindex(mode + b"l") > output.rindex(mode + b"h")
    assert output.rindex(b"?25h") > output.rindex(b"?25l")
    assert ask("guess")["guesses"] == ["soare"]


def test_a_crash_fails_and_keeps_the_answer_to_itself():
    code = ask("challenge", "fjord")["code"]
    crash = (
        "from wordle_desk.core.game import Game; Game.play = lambda game, *_: 1 / 0; import wordle_desk.__main__ as m"
    )
    child = in_terminal("-c", f"{crash}; exit(m.run())", "--challenge", code, command=sys.executable)
    child.expect_exact("F1")
    child.send("soare\r")
    status, output = ended(child)
    assert (status, b"ZeroDivisionError" in output, b"fjord" in output) == (1, True, False)


def test_the_app_starts_without_tls_and_can_load_it_later():
    script = """import sys, wordle_desk.__main__ as m
m.run()
print("loaded:", {"ssl", "hashlib", "numpy"} & set(sys.modules))
import urllib.request
print("later:", hasattr(urllib.request, "HTTPSHandler"))"""
    child = in_terminal("-c", script, command=sys.executable)
    child.expect_exact("F1")
    child.send("\x11")
    assert ended(child)[1].endswith(b"loaded: set()\r\nlater: True\r\n")


@pytest.mark.parametrize("ignore_sighup", [False, True])
def test_the_app_ends_with_its_terminal_however_much_it_had_to_draw(ignore_sighup):
    files.write_text(users_home().shown, "wordle")
    child = pexpect.spawn(COMMAND, env=os.environ | {"PATH": ""}, timeout=60, ignore_sighup=ignore_sighup)
    child.expect_exact("F1")
    child.send("\x1bOP\x1bOQ\x1bOR\x1bOS" * 3)
    child.ptyproc.fileobj.close()
    try:
        for _ in range(600):
            if not child.isalive():
                break
            time.sleep(0.1)
        assert not child.isalive()
    finally:
        child.kill(signal.SIGKILL)
