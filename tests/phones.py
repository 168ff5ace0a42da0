"""Play the phone page by touch."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler
from socketserver import ThreadingTCPServer

from playwright.sync_api import expect
from support import NOON

PLAIN_HOST = "kitchen.test"  # unlike 127.0.0.1, a browser does not trust it over plain http


class Phone:
    def __init__(self, chromium, address, now=NOON, size=(320, 568), script="", is_plain=False, **options):
        self.address, self.faults = address.replace("127.0.0.1", PLAIN_HOST) if is_plain else address, []
        usual = {"timezone_id": "UTC", "locale": "en-GB", "reduced_motion": "reduce", "service_workers": "block"}
        viewport = {"width": size[0], "height": size[1]}
        self.context = chromium.new_context(viewport=viewport, is_mobile=True, has_touch=True, **usual | options)
        self.context.set_default_timeout(20_000)
        expect.set_options(timeout=20_000)
        self.context.clock.set_fixed_time(now)
        self.context.add_init_script(script or ";")
        self.context.on("weberror", lambda error: self.faults.append(error.error.message))
        self.context.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
        self.context.on("request", lambda one: one.url.startswith(self.address) or self.faults.append(one.url))
        self.page = self.context.new_page()

    def open(self, link=""):
        """Open the page, with the code of a link or of a whole message."""
        self.page.goto("about:blank")
        self.page.goto(self.address + (f"#{link.rpartition('#')[2]}" if link else ""))
        self.page.locator(".keyboard, .result, .problem").wait_for()
        return self

    def tap(self, label):
        self.page.get_by_role("button", name=label, exact=True).last.tap()

    def type(self, word):
        for key in [*word, "Enter"]:
            self.page.locator(f'[data-key="{key}"]').tap()

    def play(self, *words):
        for word in words:
            made = len(self.rows())
            self.type(word)
            self.page.locator(".mine .row:not(.turning) .tile[data-mark]:first-child").nth(made).wait_for()
            expect(self.page.locator(".turning")).to_have_count(0)
            assert len(self.rows()) == made + 1, self.text()

    def rows(self, board=".mine"):
        """Return each marked row of a board, as its letters and its clue."""
        rows = self.page.locator(f"{board} .row").evaluate_all(
            "rows => rows.map(row => [row.textContent, [...row.children].map(tile => tile.dataset.mark).join('')])"
        )
        return [(letters, clue) for letters, clue in rows if clue and "typed" not in clue]

    def shows(self, *texts):
        for text in texts:
            expect(self.page.locator("body")).to_contain_text(text)

    def text(self):
        return self.page.locator("body").inner_text()

    def message(self):
        """Return the text in the dialog, and close it."""
        text = self.page.locator("dialog textarea").input_value()
        self.page.keyboard.press("Escape")
        return text

    def sign(self, name):
        self.page.locator("dialog input").last.fill(name)
        self.page.keyboard.press("Enter")


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        """Stay quiet."""


@contextmanager
def hosting(folder):
    """Any plain file server will do, with the site under a path."""
    with type("Host", (ThreadingTCPServer,), {"daemon_threads": True, "request_queue_size": 64})(
        ("127.0.0.1", 0), partial(Quiet, directory=folder)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        server.address = f"http://127.0.0.1:{server.server_address[1]}/family/play/"
        yield server
        server.shutdown()
