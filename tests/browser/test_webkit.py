"""The page in WebKit, which is what an iPhone runs. It has no touch here, and runs on today's clock."""

import os
import subprocess
from datetime import datetime
from pathlib import Path

import pytest
from race_support import sent
from selenium import webdriver
from selenium.webdriver.support.ui import WebDriverWait
from support import answers, ask, made_game, require, run

from wordle_desk import Desk


@pytest.fixture
def webkit(host):
    require("WebKitWebDriver", "Xvfb")
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-nolisten", "tcp"]
    with (
        subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as screen,
        os.fdopen(reading) as number,
    ):
        try:
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
            options.add_argument("--automation")
            # It is only ever sent to the test's own host, and the page's policy lets it ask no other.
            env = os.environ | {"DISPLAY": f":{number.readline().strip()}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService("/usr/bin/WebKitWebDriver", env=env | {"no_proxy": "*"})
            with webdriver.WebKitGTK(options, service) as browser:
                yield Visitor(browser, host.address)
        finally:
            screen.terminate()


class Visitor:
    def __init__(self, browser, address):
        self.browser, self.address = browser, address

    def wait(self, script, *arguments):
        return WebDriverWait(self.browser, 40, 0.1).until(lambda _: self.browser.execute_script(script, *arguments))

    def shows(self, text):
        self.wait("return document.body.textContent.includes(arguments[0])", text)

    def open(self, code=""):
        self.browser.get("about:blank")
        self.browser.get(f"{self.address}#{code}")
        self.wait("return !!document.querySelector('.keyboard, .result')")

    def press(self, label):
        finding = """return [...document.querySelectorAll('button')]
            .findLast((one) => [one.dataset.key, one.title, one.textContent].includes(arguments[0]))"""
        self.wait(finding, label).click()

    def play(self, word):
        for key in [*word, "Enter"]:
            self.press(key)

    def message(self):
        return self.wait("return document.querySelector('dialog textarea')?.value")


def test_a_daily_a_race_and_a_transfer(webkit):
    now, desk, (answer,) = datetime.now().astimezone(), Desk(), answers()
    desk.history.merge([made_game("crane", "crane", number=desk.today - n) for n in (1, 2)], lambda _, game: game)
    webkit.open(ask("transfer")["code"])
    webkit.press("Add these games")
    webkit.shows("Your streak is 2.")

    webkit.open(sent("Ana", "crane *", now))
    webkit.shows("Race with Ana")
    webkit.play(answer)
    webkit.shows("You beat Ana!")
    webkit.press("Share")
    assert webkit.message().startswith(f"Wordle {desk.today:,} 1/6")

    webkit.open()
    webkit.press("Statistics")
    webkit.press("Move your streak")
    assert "Your streak is 3." in run("import", "-", stdin=webkit.message()).out
