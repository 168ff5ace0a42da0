"""The whole site, as the name and the bytes of each file."""

import html
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Template

from ..core.digests import digest
from ..core.language import Language
from ..core.names import one_line
from ..core.text import Refusal
from ..core.variants import WORDLE
from ..words import catalogues, folders
from ..words.folders import Languages
from . import colours, data
from .data import STATIC
from .links import dailies

TITLE, LONGEST_TITLE = "Inkling", 40
_DESCRIPTION = "One word a day, in six tries. No account, and no tracking."
# Nothing but the site's own files may run, style it or be asked for.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"
)


def build(chosen: Sequence[Language], title: str | None = None, address: str = "") -> dict[str, bytes]:
    """A link's preview needs the `address` at which the site is published, to show its picture."""
    title = TITLE if title is None else one_line(title)
    if not 0 < len(title) <= LONGEST_TITLE:
        raise Refusal("bad_title", "A title has 1 to {n} characters", n=LONGEST_TITLE)
    files = {path.relative_to(STATIC).as_posix(): _published(path) for path in sorted(STATIC.rglob("*.*"))}
    icons = [{"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in (180, 512)]
    manifest = {"name": title, "description": _DESCRIPTION, "start_url": ".", "display": "browser", "icons": icons}
    written = {
        "colours.css": colours.style_sheet(),
        "icon.svg": colours.icon(),
        "manifest.json": _json(manifest),
        **{f"data/messages/{one}.json": _json(data.messages(one)) for one in catalogues.translated() if one != "en"},
        **{f"data/words/{one.code}/{name}": text for one in chosen for name, text in _word_files(one)},
    }
    files |= {name: text.encode() for name, text in written.items()}
    site, worker = (
        _json(data.site(chosen)).replace("<", "\\u003c"),
        files.pop("worker.js"),
    )  # no name can end the element
    digests = {name: digest(content, 8) for name, content in files.items()}
    release = digest(_json([digests, site, title, address, digest(worker)]).encode(), 16)
    index = Template(files["index.html"].decode()).substitute(
        policy=POLICY,
        title=html.escape(title),
        description=_DESCRIPTION,
        address=html.escape(address and address.removesuffix("index.html").rstrip("/") + "/"),
        release=release,
        preloads="".join(f'<link rel="modulepreload" href="{name}">' for name in files if name.endswith(".js")),
        site=site,
    )
    usual = [
        f"data/words/{chosen[0].code}/{name}" for name in ("language.json", "wordle.json", f"{chosen[0].length}.txt")
    ]
    needed = [name for name in files if name.endswith((".js", ".css", ".html", ".svg"))] + usual
    told = _json({"name": release, "needed": needed, "digests": digests})
    return files | {
        "index.html": index.encode(),
        "worker.js": worker.replace(b"""JSON.parse('"RELEASE"')""", told.encode()),
    }


def languages(known: Languages, usual: str, codes: Sequence[str] = ()) -> list[Language]:
    """By default the built-in ones, led by the player's own. A list of theirs is published only if they name it."""
    if not codes:
        built_in = [one for one in known.all(WORDLE.script) if not one.own]
        return sorted(built_in, key=lambda one: one.code != usual)
    chosen = [known.get(code) for code in dict.fromkeys(codes)]
    for language in (one for one in chosen if one.script != WORDLE.script):
        raise Refusal("not_applicable", "The page plays only Wordle and Termo, and not in {name}", name=language.name)
    return chosen


def _published(path: Path) -> bytes:
    """A script's JSDoc is only for the type checker, and would be an eighth of what a first game loads."""
    return re.sub(rb"(?s)/\*\*.*?\*/\s?", b"", path.read_bytes()) if path.suffix == ".js" else path.read_bytes()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _word_files(language: Language) -> Iterator[tuple[str, str]]:
    yield "language.json", _json(data.letters(language))
    yield from ((f"{length}.txt", data.words(language, length)) for length in language.lengths)
    yield from ((f"{game.name}.json", _json(data.days(game, language))) for game in dailies(language))
    if any(meanings := data.meanings(language)):
        yield from ((f"meanings/{at}.json", _json(some)) for at, some in enumerate(meanings))
    if not language.own:  # its sources' licences go wherever a list does
        yield "LICENSE.txt", (folders.folder(language.code) / "LICENSE").read_text("utf-8")
