"""Bytes into text, for each reader of users' files."""

import subprocess
import sys
from pathlib import Path

import pytest
from support import SAMPLES, ask, league_results, refusal, run, win

from wordle_desk import decoding

CHAT = "12/01/2022, 08:10 - Chloé: Wordle 207 4/6\n"
pytestmark = pytest.mark.usefixtures("clock")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("end", ["", "\x1a"])
def test_a_chat_is_read_and_an_encoding_that_is_not_unicode_is_named(encoding, end):
    Path("chat.txt").write_bytes((CHAT + end).encode(encoding))
    report = run("league", "add", "chat.txt").out
    assert league_results() == {"Chloé": {"207": 4}}
    assert ("Read as Windows-1252." in report, "Read as" in report) == (encoding == "cp1252",) * 2


def test_a_word_list_and_an_import_name_it_too():
    Path("words.txt").write_bytes("señor\ndueño\n".encode("cp1252"))
    assert "Read as Windows-1252" in ask("lang", "add", "few", "words.txt")["report"][1]
    figures = (SAMPLES / "web-statistics.json").read_text("utf-8").replace("{", '{"name": "Chloé", ', 1)
    Path("web.json").write_bytes(figures.encode("cp1252"))
    assert "Read as Windows-1252" in ask("import", "web.json")["report"][0]


def test_the_whole_file_is_looked_at():
    text = "plain talk\n" * 30_000 + "Chloé 🌻"
    assert decoding.decode(text.encode()) == text


def test_the_systems_own_code_page_is_read(monkeypatch):
    monkeypatch.setattr(decoding.locale, "getencoding", lambda: "cp1251")
    Path("words.txt").write_bytes("книга\nслово\n".encode("cp1251"))
    added = ask("lang", "add", "few", "words.txt")
    assert (added["first"], "Read as Windows-1251" in added["report"][1]) == (["книга", "слово"], True)


def test_a_start_with_the_files_that_we_wrote_does_not_load_the_detector(home):
    Path("words.txt").write_text("pöytä\n", "utf-8")
    ask("lang", "add", "suomi", "words.txt")
    win()
    ask("config", "name", "Chloé"), ask("config", "lang", "suomi")
    script = "import sys; from wordle_desk.cli.main import main; main(['guess']); sys.exit('chardet' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (done.returncode, b"SUOMI" in done.stdout) == (0, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_settings_are_read_however_an_editor_saved_them(home, encoding):
    home.mkdir()
    (home / "settings.toml").write_text('name = "Chloé"\n', encoding)
    assert ask("config", "name") == {"name": "Chloé"}


@pytest.mark.parametrize("lost", [1, 2, 3])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_chat_that_is_cut_off_inside_an_emoji_is_read(encoding, lost):
    Path("chat.txt").write_bytes(f"{CHAT}12/01/2022, 08:11 - Ben: well done 🎉".encode(encoding)[:-lost])
    ask("league", "add", "chat.txt")
    assert league_results() == {"Chloé": {"207": 4}}


WITH_A_STRAY_BYTE = {
    "chat.txt": "12/01/2022, 08:10 - {name}: Wordle 207 4/6\n12/01/2022, 08:11 - Ben: caf\udce9 au lait\n",
    "chat/chat.txt": "12/01/2022, 08:10 - {name}: Wordle 207 4/6\n12/01/2022, 08:11 - Ben: caf\udce9 au lait\n",
    "scores.csv": "Puzzle,{name},Notes\n207,4,caf\udce9 au lait\n",
    "chat/scores.csv": "Puzzle,{name},Notes\n207,4,caf\udce9 au lait\n",
}


def with_a_stray_byte(file, name):
    Path("chat").mkdir()
    Path(file).write_bytes(WITH_A_STRAY_BYTE[file].format(name=name).encode(errors="surrogateescape"))
    return file.partition("/")[0]


@pytest.mark.parametrize("name", ["José", "Nicolà", "Gran 🌻"])
@pytest.mark.parametrize("file", WITH_A_STRAY_BYTE)
def test_a_stray_byte_never_stores_a_garbled_name(file, name):
    assert "the file has a damaged byte" in refusal("league", "add", with_a_stray_byte(file, name))["message"]
    assert ask("league", "list") == {"leagues": []}


@pytest.mark.parametrize("file", WITH_A_STRAY_BYTE)
def test_a_stray_byte_does_no_harm_to_plain_names(file):
    assert "Read as Windows-1252. If letters look wrong" in run("league", "add", with_a_stray_byte(file, "Ana")).out
    assert league_results() == {"Ana": {"207": 4}}


@pytest.mark.parametrize(("name", "encoding"), [("Иван", "cp1251"), ("Łukasz", "cp1250"), ("Michał", "cp1250")])
def test_a_name_in_another_countrys_code_page_is_not_stored_garbled(name, encoding):
    Path("scores.csv").write_bytes(f"Puzzle,{name},Benjamin\n206,3,5\n207,4,2\n".encode(encoding))
    assert "save it as UTF-8" in refusal("league", "add", "scores.csv")["message"]
