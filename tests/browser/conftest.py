"""A real Chromium, as a phone, and the site on loopback. `make test-page` runs these."""

import shutil
import tempfile
from pathlib import Path

import pytest
from phones import PLAIN_HOST, Phone, hosting
from playwright.sync_api import sync_playwright
from support import require

from wordle_desk import Desk
from wordle_desk.lists import adding
from wordle_desk.page import published, site

OWN_WORDS = "pöytä koira kissa ääliö"


@pytest.fixture(scope="session")
def chromium():
    require("chromium")
    # It can look up no name but one, which stands for a host on the home network.
    only_loopback = f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        arguments = [only_loopback, "--no-proxy-server", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=arguments)


@pytest.fixture(scope="session")
def publisher():
    """The desk that wrote the site, which has a list of its own."""
    with tempfile.TemporaryDirectory() as folder:
        desk = Desk(home=folder)
        Path(folder, "words.txt").write_text(OWN_WORDS, "utf-8")
        adding.add(desk.lists, desk.languages, "suomi", f"{folder}/words.txt", start=205)
        yield desk


@pytest.fixture(scope="session")
def written(publisher):
    folder = publisher.home.folder / "host"
    codes = ["en", "es", "fr", "pt", "de", "it", "sl", "suomi"]
    published.write(folder / "family/play", site.build(site.languages(publisher.languages, "en", codes), "<b>Ours</b>"))
    return folder


@pytest.fixture
def host(written):
    with hosting(written) as server:
        yield server


@pytest.fixture
def phone(chromium, host):
    """Return a new phone. None of them may meet an error, or ask for anything outside the site."""
    phones = []
    yield lambda **options: phones.append(Phone(chromium, host.address, **options)) or phones[-1]
    for one in phones:
        one.context.close()
    assert [fault for one in phones for fault in one.faults] == []
