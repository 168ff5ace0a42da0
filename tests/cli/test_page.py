"""Writing and serving the phone page, and the links in invitations. What the page does is in tests/browser."""

import json
import re
import shutil
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

import pytest
from race_support import sent
from support import COMMAND, ask, refusal, require, run, win
from test_look import contrast

from wordle_desk import qr
from wordle_desk.page import colours
from wordle_desk.page import server as page_server

pytestmark = pytest.mark.usefixtures("clock")


def contents(folder="site"):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def test_running_it_again_updates_the_site_and_leaves_other_files_alone():
    ask("page", "site", "--lang", "de", "--lang", "it")
    Path("site/CNAME").write_text("mine")
    Path("site/data/words/it/notes.txt").write_text("mine")
    ask("page", "site", "--lang", "es", "--title", 'Mum & "Dad" </script>')
    ask("page", "fresh", "--lang", "es", "--title", 'Mum & "Dad" </script>')
    assert contents() == contents("fresh") | {"CNAME": b"mine", "data/words/it/notes.txt": b"mine"}
    index = Path("site/index.html").read_text("utf-8")
    assert "<title>Mum &amp; &quot;Dad&quot; &lt;/script&gt;</title>" in index
    assert all(part in index for part in ("default-src 'none'", 'content="noindex'))
    assert "data/words/es/LICENSE.txt" in contents()


@pytest.mark.parametrize("name", ["index.html", "data", "wordle-desk-page.json"])
def test_a_file_that_it_did_not_write_is_never_overwritten(name):
    Path("site").mkdir()
    Path("site", name).write_text("mine")
    assert "is not a file that this command wrote" in refusal("page", "site", "--lang", "de")["message"]
    assert contents() == {name: b"mine"}


def test_nor_is_one_that_was_edited_and_an_edited_record_reaches_nothing_outside():
    ask("page", "site", "--lang", "de")
    record = json.loads(Path("site/wordle-desk-page.json").read_text())
    shutil.copy("site/main.js", "outside.js")
    record["written"]["../outside.js"] = record["written"]["main.js"]
    Path("site/wordle-desk-page.json").write_text(json.dumps(record))
    ask("page", "site", "--lang", "de")
    assert Path("outside.js").exists()
    Path("site/style.css").write_text("mine")
    before = contents()
    assert ("style.css" in refusal("page", "site", "--lang", "es")["message"], contents()) == (True, before)


def test_a_list_of_ones_own_is_published_only_by_name_and_the_players_language_leads():
    Path("words.txt").write_text("koira")
    ask("lang", "add", "suomi", "words.txt")
    ask("config", "lang", "it")
    assert run("page", "site").out.startswith("Wrote the page to site, in Italiano, English, Deutsch")
    assert not [name for name, data in contents().items() if b"suomi" in data and name.endswith((".html", ".json"))]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["site", "--lang", "ja"], "not_applicable"),
        (["site", "--lang", "xx"], "unknown_lang"),
        (["site", "--title", " "], "bad_title"),
        (["site", "--port", "1"], "usage"),
        ([], "usage"),
    ],
)
def test_what_is_wrong_is_named_and_nothing_is_written(arguments, code):
    assert refusal("page", *arguments, code=2 if code == "usage" else 1)["code"] == code
    assert not Path("site").exists()


def test_it_serves_the_site_and_nothing_else():
    Path("secret.txt").write_text("mine")
    command = [COMMAND, "page", "--serve", "--lang", "de", "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            port = int(re.fullmatch(r"http://127.0.0.1:(\d+)/\n", server.stdout.readline())[1])

            def reply(path, method="GET", **headers):
                connection = HTTPConnection("127.0.0.1", port, timeout=30)
                connection.request(method, path, headers=headers)
                return connection.getresponse()

            assert (b"<title>Inkling" in reply("/?x").read(), reply("/", "HEAD").read()) == (True, b"")
            assert reply("/main.js").headers["Content-Type"] == "text/javascript; charset=utf-8"
            assert {reply(path).status for path in ("/secret.txt", "/../secret.txt", "/data/", "/ui")} == {404}
            hosts = ("localhost:80", "192.168.1.7:80", "[::1]:80", "desk.local", "other.test", "127.0.0.1.other.test")
            assert [reply("/", Host=host).status for host in hosts] == [200] * 4 + [400] * 2
            assert reply("/", "POST").status == 501
            assert refusal("page", "--serve", "--lang", "de", "--port", port)["code"] == "port_taken"
        finally:
            server.terminate()
        assert server.stderr.read().split("\n")[:15] == qr.lines(f"http://127.0.0.1:{port}/")


def test_serving_every_address_names_the_one_that_a_phone_can_reach(monkeypatch):
    monkeypatch.setattr(page_server, "_on_the_home_network", lambda: "192.168.1.7")
    with page_server.PageServer({}, "127.0.0.1", 0) as server:
        server.host = "0.0.0.0"
        assert server.address == f"http://192.168.1.7:{server.server_address[1]}/"


@pytest.mark.skipif(sys.platform != "linux", reason="needs zbar")
@pytest.mark.parametrize("is_page_light", [False, True])
def test_a_scanner_reads_the_qr_code(is_page_light):
    require("zbarimg")
    link = f"https://example.org/play/#{sent('Ana', 'crane moist soare *')}"
    lines = qr.lines(link, is_page_light)
    rows = [[(sign in halves) == is_page_light for sign in line] for line in lines for halves in ("▀█", "▄█")]
    dots = "\n".join(" ".join(str(int(is_dark)) for is_dark in row for _ in range(4)) for row in rows for _ in range(4))
    Path("code.pbm").write_text(f"P1 {4 * len(rows[0])} {4 * len(rows)}\n{dots}\n")
    assert (
        subprocess.run(["zbarimg", "-q", "--raw", "--nodbus", "code.pbm"], capture_output=True).stdout.decode()
        == link + "\n"
    )
    assert len(lines) <= 23


def test_with_a_page_invitations_carry_a_link_for_what_it_plays():
    assert run("config", "page", "Example.org/Play/#old").out == "page = https://Example.org/Play/\n"
    assert refusal("config", "page", "javascript://a b")["code"] == "bad_setting"
    win()
    invited = ask("race")
    assert invited["link"] == invited["text"].split("\n")[2] == f"https://Example.org/Play/#{invited['code']}"
    assert ask("guess", "--challenge", invited["link"])["status"] == "won"
    assert ask("challenge", "crane")["link"] == "https://Example.org/Play/#11B3BR3YTS6YPMXH"
    assert run("challenge", "crane").out == "11B3BR3YTS6YPMXH\n"
    assert ask("challenge", "sinal", "corte", "--game", "dueto")["link"] is None


@pytest.mark.parametrize(
    ("arguments", "has_advice", "elsewhere"),
    [
        ("crane", True, ["https://hellowordl.net/?challenge=Y3JhbmU"]),
        ("inbox", True, []),
        ("soare", True, []),
        ("perro --lang es", True, []),
        ("sinal corte --game dueto", False, []),
    ],
)
def test_without_one_a_line_says_how_to_get_links(arguments, has_advice, elsewhere):
    said = run("challenge", *arguments.split()).err
    assert ("wordle page --help" in said, re.findall(r"someone else’s site.* (\S+)", said)) == (has_advice, elsewhere)


@pytest.mark.parametrize("name", colours.LOOKS)
def test_the_pages_letters_can_be_read(name):
    look = colours.LOOKS[name]
    pairs = [(f"{mark}-ink", mark) for mark in ("right", "elsewhere", "absent")]
    pairs += [("ink", "key"), ("ink", "card"), ("ink", "page"), ("muted", "page")]
    least = 7 if "contrast" in name else 4.5
    assert [pair for pair in pairs if contrast(look[pair[0]], look[pair[1]]) < least] == []
