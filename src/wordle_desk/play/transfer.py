"""Move all that a user has to another computer, and bring in the web game's figures."""

import json
from datetime import datetime
from pathlib import Path
from typing import Any

from ..core.decoding import decode, parse_json, read_limited
from ..core.stats import Baseline
from ..core.text import Phrase, Refusal
from ..storage import export, files, own_lists, settings, web_statistics, wordlists
from ..storage.export import Export
from ..storage.leagues import Leagues
from .desk import Desk
from .merging import merge
from .web_figures import import_baseline as import_baseline


def everything(desk: Desk) -> Export:
    leagues = Leagues(desk.tell, desk.home)
    lists = {code: own_lists.saved(code, desk.home) for code in wordlists.own_codes(desk.home)}
    for code in (code for code in lists if not lists[code]):
        desk.tell(Phrase("The list {name} is damaged, and is left out: add it again.", name=code))
    return Export(
        desk.history.all_games(),
        desk.history.baseline(),
        list(filter(None, lists.values())),
        [leagues.league(name) for name in leagues.names()],
        settings.chosen(lambda _: None, desk.home),
    )


def as_json(desk: Desk) -> dict[str, Any]:
    return export.as_json(everything(desk))


def export_text(held: Export) -> str:
    return json.dumps(export.as_json(held), ensure_ascii=False, indent=1) + "\n"


def export_to(desk: Desk, path: Path, force: bool = False) -> Export:
    held = everything(desk)
    with files.writing(path):
        if path.exists() and not path.is_file():
            raise Refusal("bad_file", "{path} is not a file. For standard output, give -", path=path)
        if path.exists() and path.stat().st_size and not force and (loss := _would_lose(path, held, desk)):
            raise Refusal("bad_file", "{path} exists and {loss}: use --force to overwrite it", path=path, loss=loss)
    files.write_text(path, export_text(held))
    return held


def _would_lose(path: Path, held: Export, desk: Desk) -> str:
    """Return what overwriting a file would lose, as when `export` is typed for `import` on a new computer."""
    try:
        with files.opened(path) as file:
            old = read(read_limited(file, export.LARGEST), desk.now())
    except Refusal:
        return Phrase("is not an export")
    if isinstance(old, Baseline):
        return Phrase("is not an export")
    lost = {game.id for game in old.games} - {game.id for game in held.games}
    if lost or (old.baseline and not held.baseline):
        return Phrase("holds games that are not here (import it first)")
    return ""


def import_file(desk: Desk, name: str) -> list[str]:
    """Merge an export or the web game's statistics, and return what happened, as phrases."""
    with files.opened(name) as file:
        found = read(read_limited(file, export.LARGEST), desk.now())
    return import_baseline(desk, found) if isinstance(found, Baseline) else merge(desk, found)


def read(data: bytes, now: datetime) -> Export | Baseline:
    value = parse_json(decode(data))
    if isinstance(value, dict) and value.get("format") == export.FORMAT:
        return export.from_json(value)
    if figures := web_statistics.find(value):
        return web_statistics.baseline(figures, now)
    raise Refusal("bad_file", "That is neither an export from wordle-desk nor the web game's statistics")
