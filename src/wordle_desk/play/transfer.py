"""Move all that a user has to another computer, and bring in the web game's figures."""

import json
from datetime import datetime
from pathlib import Path

from ..core.decoding import decode, parse_json, read_limited
from ..core.stats import Baseline
from ..core.text import Refusal, counted
from ..storage import export, files, own_lists, settings, web_statistics, wordlists
from ..storage.export import Export
from ..storage.leagues import Leagues
from .desk import Desk
from .merging import merge


def everything(desk: Desk) -> Export:
    leagues, lists = Leagues(desk.tell), {code: own_lists.saved(code) for code in wordlists.own_codes()}
    for code in (code for code in lists if not lists[code]):
        desk.tell(f"The list {code} is damaged, and is left out: add it again.")
    return Export(
        desk.history.all_games(),
        desk.history.baseline(),
        list(filter(None, lists.values())),
        [leagues.league(name) for name in leagues.names()],
        settings.chosen(lambda _: None),
    )


def export_text(held: Export) -> str:
    return json.dumps(export.as_json(held), ensure_ascii=False, indent=1) + "\n"


def export_to(desk: Desk, path: Path, force: bool = False) -> Export:
    held = everything(desk)
    with files.writing(path):
        if path.exists() and not path.is_file():
            raise Refusal("bad_file", f"{path} is not a file. For standard output, give -")
        if path.exists() and path.stat().st_size and not force and (loss := _would_lose(path, held, desk)):
            raise Refusal("bad_file", f"{path} exists and {loss}: use --force to overwrite it")
    files.write_text(path, export_text(held))
    return held


def _would_lose(path: Path, held: Export, desk: Desk) -> str:
    """Return what overwriting a file would lose, as when `export` is typed for `import` on a new computer."""
    try:
        with files.opened(path) as file:
            old = read(read_limited(file, export.LARGEST), desk.now())
    except Refusal:
        return "is not an export"
    if isinstance(old, Baseline):
        return "is not an export"
    lost = {game.id for game in old.games} - {game.id for game in held.games}
    return "holds games that are not here (import it first)" if lost or (old.baseline and not held.baseline) else ""


def import_file(desk: Desk, name: str) -> list[str]:
    """Merge an export or the web game's statistics, and return what happened, in words."""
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


def import_baseline(desk: Desk, baseline: Baseline) -> list[str]:
    before = desk.history.baseline()
    if before and before.same_figures(baseline):
        return ["These figures are already here: nothing changed."]
    desk.history.set_baseline(baseline)
    desk.history.back_up()
    figures = f"{counted(baseline.played, 'game')} and a streak of {baseline.current_streak:,}"
    return [f"Took {figures} from the web game" + (", in place of the earlier figures." if before else ".")]
