"""Ask the web game for a day's word. This is the only code that uses the network, and only if the player chose it."""

import json
import os
import re
import ssl
import threading
import time
import urllib.request
from concurrent.futures import Future
from contextlib import suppress
from datetime import date
from http.client import HTTPException, HTTPResponse, InvalidURL
from urllib.error import URLError
from urllib.parse import urlsplit

import truststore

from .. import __version__
from ..core.text import Phrase, Refusal, quoted

ADDRESS = "https://www.nytimes.com/svc/wordle/v2/{date}.json"
PATIENCE = 8  # seconds in all, which leaves a command room to end within ten
LARGEST = 64_000  # bytes; a reply has about 130
_HEADERS = {"User-Agent": f"wordle-desk/{__version__}", "Accept": "application/json"}
_SIGN_IN = Phrase("a web page came in its place, as when a network wants you to sign in")


def fetch(day: date) -> str:
    """Return the day's word, or refuse with the cause. It makes one request."""
    address = (os.environ.get("WORDLE_WEB_URL") or ADDRESS).replace("{date}", day.isoformat())
    proxies = _proxies_for(address)
    reply: Future[tuple[int, bytes]] = Future()

    def ask() -> None:
        try:
            reply.set_result(_get(address, proxies, time.monotonic() + PATIENCE))
        except Exception as error:
            reply.set_exception(error)

    # A socket's time limit is for each read, and a name look-up has none. So a thread asks, and may be left behind.
    threading.Thread(target=ask, daemon=True).start()
    try:
        status, body = reply.result(PATIENCE)
    except (OSError, HTTPException, ValueError) as error:
        raise _no_word(_why_no_reply(error.reason if isinstance(error, URLError) else error, proxies)) from None
    return _solution(status, body, day)


def _no_word(cause: Phrase) -> Refusal:
    return Refusal("no_web_word", "The web game’s word could not be fetched: {cause}", cause=cause)


def _is_an_address(text: str) -> bool:
    with suppress(ValueError):
        parts = urlsplit(text)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and " " not in text
    return False


def _proxies_for(address: str) -> dict[str, str]:
    """Return the proxy that will be used, if any, by its scheme. A proxy can't reach this computer."""
    if not _is_an_address(address):
        raise _no_word(Phrase("WORDLE_WEB_URL is not a web address"))
    parts = urlsplit(address)
    proxy = urllib.request.getproxies().get(parts.scheme)
    if not proxy or parts.hostname in ("127.0.0.1", "::1", "localhost") or urllib.request.proxy_bypass(parts.netloc):
        return {}
    if not _is_an_address(proxy if "://" in proxy else f"http://{proxy}"):
        raise _no_word(Phrase("the proxy in {name} is not a web address", name=f"{parts.scheme}_proxy"))
    return {parts.scheme: proxy}


def _get(address: str, proxies: dict[str, str], deadline: float) -> tuple[int, bytes]:
    # With only these handlers, no redirect is followed and no cookie kept.
    opener = urllib.request.OpenerDirector()
    opener.add_handler(urllib.request.ProxyHandler(proxies))
    opener.add_handler(urllib.request.HTTPHandler())
    # The system's root certificates, since some Pythons come with none.
    opener.add_handler(urllib.request.HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)))
    response: HTTPResponse
    with opener.open(urllib.request.Request(address, headers=_HEADERS), timeout=PATIENCE) as response:
        body = b""
        while len(body) <= LARGEST and (piece := response.read1(LARGEST)):
            if time.monotonic() > deadline:
                raise TimeoutError
            body += piece
        return response.status, body


def _why_no_reply(error: object, proxies: dict[str, str]) -> Phrase:
    if isinstance(error, TimeoutError):
        return Phrase("no whole reply came within {n} {n:second|seconds}", n=PATIENCE)
    if isinstance(error, ssl.SSLCertVerificationError):
        return Phrase("this computer does not trust the server’s certificate: check its clock, and the network")
    if isinstance(error, ssl.SSLError):
        return Phrase("no secure connection could be made ({cause})", cause=error.strerror or error.reason)
    if isinstance(error, (ValueError, InvalidURL)):
        return Phrase("WORDLE_WEB_URL is not a web address")
    if isinstance(error, HTTPException):
        return Phrase("the reply was cut off or garbled")
    cause = getattr(error, "strerror", None) or str(error)
    return Phrase("there is no connection ({cause})", cause=": ".join([*(f"{one}_proxy" for one in proxies), cause]))


def _solution(status: int, body: bytes, day: date) -> str:
    if 300 <= status < 400 or status == 511:
        raise _no_word(_SIGN_IN)
    if status == 404:
        raise _no_word(Phrase("the server has no word for {date}", date=day))
    if status != 200:
        raise _no_word(Phrase("the server replied with error {n}", n=status))
    if re.match(rb"(\xef\xbb\xbf)?\s*<", body):
        raise _no_word(_SIGN_IN)
    if len(body) > LARGEST:
        raise _no_word(Phrase("the reply is larger than {n:,} bytes", n=LARGEST))
    try:
        reply = json.loads(body)
    except (ValueError, RecursionError):
        raise _no_word(Phrase("the reply was cut off or garbled")) from None
    if not isinstance(reply, dict) or "solution" not in reply or reply.get("status") == "ERROR":
        raise _no_word(Phrase("the server has no word for {date}", date=day))
    if reply.get("print_date") != day.isoformat():
        raise _no_word(Phrase("the reply is for another day ({date})", date=quoted(reply.get("print_date", "?"))))
    if not isinstance(solution := reply["solution"], str) or not re.fullmatch("[A-Za-z]{5}", solution):
        raise _no_word(Phrase("the word in the reply is not five letters"))
    return solution.lower()
