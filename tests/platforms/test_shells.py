"""What shells do to a command's arguments, input and output."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import COMMAND, ask, process, refusal, run, win, windows_only

from wordle_desk import terminal
from wordle_desk.cli.main import main
from wordle_desk.store import paths


def test_json_is_ascii():
    win()
    ran = process("share", "--no-copy", "--json")
    assert ran.out.isascii()
    assert ran.json["text"].endswith("🟩")


def test_with_nothing_to_read_or_write_it_ends():
    with Path(os.devnull).open("r+") as nothing:
        assert subprocess.run([COMMAND], stdin=nothing, stdout=nothing, stderr=nothing, timeout=60).returncode == 0


def test_a_tilde_is_the_users_folder():
    Path.home().mkdir()
    (Path.home() / "words.txt").write_text("koira\n")
    assert run("lang", "add", "suomi", "~/words.txt").code == 0
    assert run("export", "~/w.json").code == run("import", "~/w.json").code == 0
    assert (Path.home() / "w.json").exists()


def piping(monkeypatch, code_page, data, *arguments):
    Path("piped").write_bytes(data)
    monkeypatch.setattr(terminal, "code_page", lambda: code_page)
    with Path("piped").open() as piped, monkeypatch.context() as patch:
        patch.setattr(sys, "stdin", piped)
        piped.reconfigure(encoding="utf-8")
        assert main(arguments) == 0


@pytest.mark.parametrize("is_utf8", [False, True])
@pytest.mark.parametrize(
    ("code_page", "choice", "words"),
    [("cp850", ["--lang", "es"], ["señor", "dueño"]), ("cp932", ["--game", "kotoba"], ["ともだち", "ひまわり"])],
)
def test_guesses_in_the_consoles_code_page(monkeypatch, clock, code_page, choice, words, is_utf8):
    piping(monkeypatch, code_page, "\r\n".join(words).encode("utf-8" if is_utf8 else code_page), "play", *choice)
    assert ask("guess", *choice)["guesses"] == words


@pytest.mark.parametrize(("encoding", "options"), [("cp850", []), ("utf-16", []), ("cp1252", ["--encoding", "cp1252"])])
def test_a_file_in_the_consoles_code_page(monkeypatch, encoding, options):
    piping(monkeypatch, "cp850", "pöytä\r\n".encode(encoding), "lang", "add", "suomi", "-", *options)
    assert ask("guess", "pöytä", "--lang", "suomi")["status"] == "won"


@windows_only
def test_windows_names_its_code_page():
    code_page = ctypes.windll.kernel32.GetConsoleOutputCP() or ctypes.windll.kernel32.GetOEMCP()
    typed = "señor\r\n".encode(f"cp{code_page}")
    subprocess.run([COMMAND, "--lang", "es"], input=typed, capture_output=True, timeout=60)
    assert ask("guess", "--lang", "es")["guesses"] == ["señor"]


@windows_only
def test_a_list_that_is_held_open_is_removed_whole_or_not_at_all():
    Path("words.txt").write_text("koira\n")
    run("lang", "add", "suomi", "words.txt")
    folder = paths.own_lists() / "suomi"
    with (folder / "language.toml").open():
        if run("lang", "remove", "suomi").code:
            assert ask("guess", "koira", "--lang", "suomi")["status"] == "won"
        else:  # Wine lets the folder be renamed
            assert not folder.exists()
            assert refusal("guess", "--lang", "suomi")["code"] == "unknown_lang"


@windows_only
def test_a_recovery_that_is_blocked_leaves_no_heap_of_copies(home):
    win()
    paths.users_home().history.write_bytes(b"damaged" * 1000)
    with paths.users_home().history.open("rb"):
        for _ in range(3):
            run("stats")
    assert ask("stats")["won"] == 1
    assert len(list(home.glob("history.damaged-*"))) == 1
