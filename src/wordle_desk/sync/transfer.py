"""Move all that a user has to another computer, and bring in the web game's figures."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from .. import files
from ..core.text import Phrase, Refusal
from ..daily.baseline import Baseline
from ..daily.precedence import are_rivals, joined
from ..decoding import decode, encoding_of, parse_json, read_limited, remarks_on, too_large
from ..league.model import League
from ..race import kept
from ..store import connections
from ..web import web_statistics
from ..web.figures import import_baseline
from . import copies, export
from . import leagues as league_merging
from .belongings import Belongings
from .export import Export
from .merging import merge, takes_figures
from .races import set_aside


def everything(mine: Belongings) -> Export:
    mine.player.history.catch_up()
    (leagues := mine.leagues()).catch_up()
    lists = {code: mine.lists.saved(code) for code in mine.lists.codes()}
    for code in (code for code in lists if not lists[code]):
        mine.tell(Phrase("The list {name} is damaged, and is left out: add it again.", name=code))
    return Export(
        mine.player.history.all_games(),
        mine.player.history.baseline(),
        list(filter(None, lists.values())),
        [leagues.league(name) for name in leagues.names()],
        mine.player.preferences.chosen(),
        kept.read(mine.player.history),
    )


def in_ascii(mine: Belongings) -> Iterator[str]:
    """Yield the export in pieces, in ASCII, which no shell's redirection can garble."""
    return export.lines(everything(mine), in_ascii=True)


def export_to(mine: Belongings, path: Path, force: bool = False) -> Export:
    held = everything(mine)
    with files.writing(path):
        if path.exists() and not path.is_file():
            raise Refusal("bad_file", "{path} is not a file. For standard output, give -", path=path)
        if path.exists() and path.stat().st_size and not force and (loss := _would_lose(path, held, mine)):
            raise Refusal("bad_file", "{path} exists and {loss}: use --force to overwrite it", path=path, loss=loss)
        with files.replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
            file.writelines(export.lines(held))
    return held


def _would_lose(path: Path, held: Export, mine: Belongings) -> str:
    """Return what overwriting a file would lose, as when `export` is typed for `import` on a new computer."""
    try:
        with files.opened(path) as file:
            if path.stat().st_size > export.LARGEST:
                raise too_large(export.LARGEST)
            old = read(export.without_what_is_in(held, file), mine.player.clock.now())
    except Refusal:
        return Phrase("is not an export")
    if isinstance(old, Baseline):
        return Phrase("is not an export")
    missing, differing = _only_in(old, held, mine)
    if missing:
        return Phrase("holds {things} that this computer lacks (import it first)", things=" and ".join(missing))
    return (
        Phrase("holds {things} that differ from this computer's", things=" and ".join(differing)) if differing else ""
    )


def _only_in(old: Export, held: Export, mine: Belongings) -> tuple[list[str], list[str]]:
    """Return the kinds of thing that an import would take from an old export, and those in which ours would stand."""
    games, lists = {game.id: game for game in held.games}, {own.name: own for own in held.lists}
    ours = {league.name.casefold(): league for league in held.leagues}
    leagues = [(ours.get(league.name.casefold(), League(league.name)), league) for league in old.leagues]
    corrected = held.baseline.replaces if held.baseline else ()
    missing = {
        "games": any(game.id not in games or joined(games[game.id], game) != games[game.id] for game in old.games),
        "web figures": old.baseline is not None and takes_figures(mine, old.baseline),
        "lists": any(own.name not in lists for own in old.lists),
        "league results or decisions": any(league_merging.would_gain(*pair) for pair in leagues),
        "races": held.races.merged(old.races) != held.races,
        "settings": not old.settings.keys() <= held.settings.keys(),
    }
    differing = {
        "games": any(are_rivals(games.get(game.id, game), game) for game in old.games),
        "web figures": old.baseline is not None
        and old.baseline != held.baseline
        and old.baseline.mark not in corrected,
        "lists": any(lists.get(own.name) != own for own in old.lists),
        "races": bool(set_aside(old.races, held.races)),
        "league results": any(any(league_merging.other_scores(*pair)) for pair in leagues if pair[1].results),
    }
    return [name for name in missing if missing[name]], [name for name in differing if differing[name]]


def import_file(mine: Belongings, name: str, as_of: int | None = None) -> list[str]:
    """Merge an export, a history, leagues or the web game's statistics, and return what happened, as phrases."""
    remarks: list[str] = []
    with files.opened(name) as file:
        data = read_limited(file, export.LARGEST)
        is_database = data.startswith(connections.MAGIC) or name.endswith(".sqlite")
        if is_database:
            found: Export | Baseline = copies.contents(data, mine, remarks.append)
        else:
            remarks += remarks_on(encoding := encoding_of(data))
            found = read(data, mine.player.clock.now(), encoding)
    if isinstance(found, Baseline):
        return remarks + import_baseline(mine.player.record, found, as_of)
    if as_of is not None:
        raise Refusal("not_applicable", "--as-of dates the web game's figures, and that file is something else")
    return remarks + merge(mine, found)


def read(data: bytes, now: datetime, encoding: str | None = None) -> Export | Baseline:
    value = parse_json(web_statistics.unquoted(decode(data, encoding)))
    if isinstance(value, dict) and value.get("format") == export.FORMAT:
        return export.from_json(value)
    if figures := web_statistics.find(value):
        return web_statistics.baseline(figures, now)
    raise Refusal("bad_file", "That is neither an export from wordle-desk nor the web game's statistics")
