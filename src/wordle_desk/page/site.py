"""The whole site, as the name and the bytes of each file."""

import html
import json
from collections.abc import Iterator, Sequence
from string import Template

from ..core.language import Language
from ..core.names import one_line
from ..core.text import Refusal
from ..core.variants import WORDLE
from ..words import catalogues, folders
from ..words.folders import Languages
from . import colours, data
from .data import STATIC

TITLE, LONGEST_TITLE = "Inkling", 40
# Nothing but the site's own files may run, style it or be asked for.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"
)


def build(chosen: Sequence[Language], title: str | None = None) -> dict[str, bytes]:
    title = TITLE if title is None else one_line(title)
    if not 0 < len(title) <= LONGEST_TITLE:
        raise Refusal("bad_title", "A title has 1 to {n} characters", n=LONGEST_TITLE)
    code = {path.relative_to(STATIC).as_posix(): path.read_text("utf-8") for path in sorted(STATIC.rglob("*.*"))}
    manifest = {"name": title, "start_url": ".", "display": "browser", "icons": [{"src": "icon.svg", "sizes": "any"}]}
    files = code | {
        "index.html": _index(code, title, chosen),
        "colours.css": colours.style_sheet(),
        "icon.svg": colours.icon(),
        "manifest.json": _json(manifest),
        **{f"data/messages/{one}.json": _json(data.messages(one)) for one in catalogues.translated() if one != "en"},
        **{f"data/words/{one.code}/{name}": text for one in chosen for name, text in _word_files(one)},
    }
    return {name: text.encode() for name, text in files.items()}


def languages(known: Languages, usual: str, codes: Sequence[str] = ()) -> list[Language]:
    """By default the built-in ones, led by the player's own. A list of theirs is published only if they name it."""
    if not codes:
        built_in = [one for one in known.all(WORDLE.script) if not one.own]
        return sorted(built_in, key=lambda one: one.code != usual)
    chosen = [known.get(code) for code in dict.fromkeys(codes)]
    for language in (one for one in chosen if one.script != WORDLE.script):
        raise Refusal("not_applicable", "The page plays only Wordle and Termo, and not in {name}", name=language.name)
    return chosen


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _index(code: dict[str, str], title: str, chosen: Sequence[Language]) -> str:
    modules = (name for name in code if name.endswith(".js") and name != "worker.js")
    return Template(code["index.html"]).substitute(
        policy=POLICY,
        title=html.escape(title),
        preloads="".join(f'<link rel="modulepreload" href="{name}">' for name in modules),
        site=_json(data.site(chosen)).replace("<", "\\u003c"),  # so that no name can end the element
    )


def _word_files(language: Language) -> Iterator[tuple[str, str]]:
    yield "language.json", _json(data.letters(language))
    yield from ((f"{length}.txt", data.words(language, length)) for length in language.lengths)
    yield from ((f"{game.name}.json", _json(data.days(game, language))) for game in data.dailies(language))
    if not language.own:  # its sources' licences go wherever a list does
        yield "LICENSE.txt", (folders.folder(language.code) / "LICENSE").read_text("utf-8")
