"""What shells do to a command's arguments, input and output."""

import os
import subprocess
from pathlib import Path

import pytest
from support import COMMAND, ask, process, run, win, windows_only

from wordle_desk.store.home import users_home


def test_json_is_ascii():
    win()
    ran = process("share", "--no-copy", "--json")
    assert ran.out.isascii()
    assert "🟩" in ran.json["text"]


def test_with_nothing_to_read_or_write_it_ends():
    with Path(os.devnull).open("r+") as nothing:
        assert subprocess.run([COMMAND], stdin=nothing, stdout=nothing, stderr=nothing, timeout=60).returncode == 0


def test_a_tilde_is_the_users_folder():
    Path.home().mkdir()
    (Path.home() / "words.txt").write_text("koira\n")
    assert run("lang", "add", "suomi", "~/words.txt").code == 0
    assert run("export", "~/w.json").code == run("import", "~/w.json").code == 0
    assert (Path.home() / "w.json").exists()


@windows_only
def test_a_damaged_index_that_another_program_holds_open_costs_nothing():
    win()
    users_home().index.write_bytes(b"damaged" * 1000)
    with users_home().index.open("rb"):
        assert [ask("stats")["won"] for _ in range(3)] == [1] * 3
    assert (ask("stats")["won"], run("stats").err) == (1, "")


@pytest.mark.parametrize(("encoding", "mark"), [("utf-8", ""), ("utf-8", "\ufeff"), ("cp850", "")])
def test_piped_guesses_are_in_the_streams_encoding(encoding, mark):
    typed, variables = f"{mark}señor\r\ndueño\r\n".encode(encoding), os.environ | {"PYTHONIOENCODING": encoding}
    subprocess.run([COMMAND, "--lang", "es"], input=typed, capture_output=True, timeout=60, env=variables)
    assert ask("guess", "--lang", "es")["guesses"][:1] == ["señor"]
