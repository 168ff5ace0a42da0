"""Write an export, or merge a file: an export, a log, or a database of an older release."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, time
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from .. import files
from ..core.schedule import FIRST_DAY
from ..core.text import Phrase, Refusal
from ..daily import pastes
from ..decoding import decode, encoding_of, parse_json, read_limited, remarks_on
from ..store import events, older_databases, settings
from ..store.events import REMOVAL, Event, Record
from ..store.log import sound_lines
from ..web import web_statistics
from ..web.figures import import_baseline
from . import export, older
from .export import Belongings

_LAST_OLDER_VERSION = 9


def export_to(mine: Belongings, path: Path, force: bool = False) -> dict[str, int]:
    """Return how many games, lists and leagues were written."""
    counts: dict[str, int] = {}
    with files.writing(path):
        if path.exists() and not path.is_file():
            raise Refusal("bad_file", "{path} is not a file. For standard output, give -", path=path)
        if path.exists() and path.stat().st_size and not force and (loss := _would_lose(path, mine)):
            raise Refusal("bad_file", "{path} exists and {loss}", path=path, loss=loss)
        with files.replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
            file.writelines(export.pieces(mine, counts))
    return counts


def _would_lose(path: Path, mine: Belongings) -> str:
    """Return what overwriting a file would lose, as when `export` is typed for `import` on a new computer."""
    if export.is_all_here(path, mine):
        return ""
    try:
        with files.opened(path) as file:
            value = parse_json(decode(read_limited(file, export.LARGEST)))
        theirs = _from_an_export(value, mine.blank())
    except Refusal:
        return Phrase("is not an export: use --force to overwrite it")
    trial = mine.blank()
    mine.store.copy_to(trial.store)
    trial.store.news()  # which is old
    differences = [*_merge(trial, theirs, is_a_trial=True), *trial.store.news()]
    differences += [f"The setting {key}" for key in value["settings"].keys() - mine.preferences.chosen().keys()]
    if not differences:
        return ""
    return Phrase(
        "holds things that this computer lacks: import it first, or use --force to overwrite it. Among them: {what}",
        what=differences[0].rstrip("."),
    )


def import_file(
    mine: Belongings, name: str, as_of: int | None = None, add_a_transfer: Callable[[str], list[str]] | None = None
) -> list[str]:
    """Merge a file, or take a transfer or the web game's statistics from it. Return what happened, as phrases."""
    remarks, chosen, figures = list[str](), Record(), None
    with files.opened(name) as file:
        data = read_limited(file, export.LARGEST)
        if data.startswith(older_databases.MAGIC) or name.endswith(".sqlite"):
            theirs = _from_a_database(data, mine.blank(), remarks.append)
        elif ".jsonl" in name or data.startswith(b'{"id":"'):
            theirs = _from_a_log(data, mine.blank())
        else:
            remarks += remarks_on(encoding := encoding_of(data))
            text = decode(data, encoding)
            if add_a_transfer and not text.lstrip().startswith("{") and pastes.is_a_transfer(text):
                return add_a_transfer(text)
            if '":' not in text and pastes.is_an_invitation(text.strip()):
                raise Refusal("bad_file", "That is a friend's race or challenge. Open it with: wordle --challenge CODE")
            value = parse_json(web_statistics.unquoted(text))
            if not _is_an_export(value) and (found := web_statistics.find(value)):
                figures = web_statistics.baseline(found, mine.store.now())
            else:
                theirs, chosen = _from_an_export(value, mine.blank()), value["settings"]
    if figures:
        return remarks + import_baseline(mine.record, figures, as_of)
    if as_of is not None:
        raise Refusal("not_applicable", "--as-of dates the web game's figures, and that file is something else")
    changes, (taken, kept) = _merge(mine, theirs), _merge_settings(mine, chosen)
    report = [*changes, *mine.store.news(), *taken, *kept]
    if changes or taken:
        return remarks + report
    stood = Phrase("Where the two differ, this computer’s version counts: nothing changed.")
    return [*remarks, *report, stood if report else Phrase("Everything in it is already here: nothing changed.")]


class _Arrival(NamedTuple):
    """The contents of an imported file. They are loaded in memory first, so a bad file changes nothing."""

    belongings: Belongings
    events: Sequence[Event]


def _merge(mine: Belongings, theirs: _Arrival, is_a_trial: bool = False) -> list[str]:
    with mine.store.alone(is_writing=True):
        mine.store.look()
        parts = zip(mine.parts, theirs.belongings.parts, strict=True)
        reports = [ours.before_an_import(other) for ours, other in parts]
        mine.store.append(theirs.events)
        return [line for report in reports for line in report(is_a_trial)]


def _merge_settings(mine: Belongings, theirs: Record) -> tuple[list[str], list[str]]:
    """Take the settings that this computer has not chosen for itself. Return what was taken, and what was not."""
    ours, taken, kept = mine.preferences.chosen(), list[str](), list[str]()
    for key, value in theirs.items():
        try:
            if (name := settings.known_key(key)) not in ours:
                mine.preferences.change(name, value)
                taken.append(Phrase("Took the setting {key}.", key=name))
            elif mine.preferences.checked(name, value) != ours[name]:
                both = {"ours": settings.shown(ours[name]), "theirs": settings.shown(value)}
                kept.append(
                    Phrase("The setting {key} differs: kept this computer's {ours}, not {theirs}.", key=name, **both)
                )
        except Refusal as refusal:
            kept.append(Phrase("Left out a setting: {reason}.", reason=refusal.phrase))
    return taken, kept


def _from_a_database(data: bytes, blank: Belongings, remark: Callable[[str], None]) -> _Arrival:
    if not (kind := older_databases.kind_of(data)):
        raise Refusal("bad_file", "That is not a history or leagues database")
    if not (database := older_databases.read(data, kind)).is_whole:
        remark(older.DAMAGED)
    held = database.as_an_export()
    for part in blank.parts:
        part.take_older(held)
    return _Arrival(blank, list(blank.carried()))


def _from_a_log(data: bytes, blank: Belongings) -> _Arrival:
    if not (found := [events.read(line) for written in BytesIO(data) for line in sound_lines(written)]):
        raise Refusal("bad_file", "That is not a log of wordle-desk, or all of it is damaged")
    blank.store.append(found)
    return _Arrival(blank, found)


def _is_an_export(value: object) -> bool:
    return isinstance(value, dict) and value.get("format") == export.FORMAT


def _from_an_export(value: Any, blank: Belongings) -> _Arrival:
    if not _is_an_export(value):
        raise Refusal("bad_file", "That is neither an export from wordle-desk nor the web game's statistics")
    from .exported import checked_events, checked_version

    version = checked_version(value)
    if version <= _LAST_OLDER_VERSION:
        for part in blank.parts:
            part.take_older(
                {name: value[name] for name in value if name not in ("folders", "deleted")} | {"is_foreign": True}
            )
        return _Arrival(blank, list(blank.carried()))
    sound, spoiled = checked_events(value.pop("events", []))
    blank.store.append(sound)
    # The corrections are dated by the file, so that a second import makes the very same ones.
    latest = max((event for event in sound if event.at), key=lambda event: event.order, default=None)
    blank.store.now = lambda: datetime.fromisoformat(latest.at) if latest else datetime.combine(FIRST_DAY, time(), UTC)
    for part in blank.parts:
        part.take_edits(value)
    # A record that was deleted from the file is only left out: it removes nothing here.
    given = {event.id for event in sound}
    taken = [event for event in blank.carried() if event.id in given or event.type != REMOVAL or event.older]
    # An edit that ran through the events too has made new ones from the records. They replace those that it spoiled.
    edited = {event.about for event in taken if event.id not in given}
    taken += [events.sealed(about, REMOVAL, replaces=[id]) for about, id in spoiled if about in edited]
    return _Arrival(blank, taken)
