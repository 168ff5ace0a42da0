"""Leagues, in a file of their own so that a big one never slows the daily game."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import groupby
from sqlite3 import Connection
from sys import intern
from typing import Any

from ..core.text import Phrase
from ..core.variants import VARIANTS
from ..daily.share_text.result import Result
from ..store.backups import NOTES, notes
from ..store.connections import Damaged, checksum, readable_rows, version_of, with_a_new_first_page
from ..store.database import Database
from ..store.home import Home
from .decisions import CHANGED, following, last_change
from .model import League

_LEAGUE = "name, plays, me, include_mine, names, facts"
_RESULT = "league, player, game, lang, number, score, hard, grid"
# The league's fields that share one column of JSON, with its number of results.
_IN_FACTS = ("decided", "accounts", "corrections", "rules", "disputed", "far_off", "undone")
DELETED, _READ = "deleted/", "read/"
_UNDATED = datetime.min.replace(tzinfo=UTC)


class Leagues(Database):
    migrations = (
        (
            """CREATE TABLE leagues (
                name TEXT PRIMARY KEY, plays TEXT NOT NULL, me TEXT, include_mine INTEGER NOT NULL,
                names TEXT NOT NULL)""",
            """CREATE TABLE results (
                league TEXT NOT NULL, player TEXT NOT NULL, game TEXT NOT NULL, lang TEXT NOT NULL,
                number INTEGER NOT NULL, score INTEGER, hard INTEGER NOT NULL, grid TEXT NOT NULL)""",
        ),
        (
            NOTES,
            "ALTER TABLE leagues ADD COLUMN facts TEXT",
            "ALTER TABLE leagues ADD COLUMN checksum INTEGER",
            "ALTER TABLE results ADD COLUMN checksum INTEGER",
            """UPDATE leagues SET facts = '{"size": ' || (SELECT count(*) FROM results WHERE league = name) || '}'""",
            "UPDATE leagues SET checksum = checksum(name, plays, me, include_mine, names, facts)",
            "UPDATE results SET checksum = checksum(league, player, game, lang, number, score, hard, grid)",
        ),
        # The facts gain accounts and corrections. No row changes, but a release that would drop them must refuse.
        (),
        (),  # likewise for house rules and disputed results
        (),  # and for results that were far off or undone
    )

    def __init__(self, tell: Callable[[str], None], home: Home) -> None:
        super().__init__(home.leagues, tell, home)

    def verify(self, db: Connection) -> None:
        if version_of(db) < 2:
            _verify_format_1(db)
            return
        sizes = {name: json.loads(facts)["size"] for name, *_, facts in _sound_rows(db, _LEAGUE, "leagues")}
        for name, *_ in _sound_rows(db, _RESULT, "results"):
            sizes[name] = sizes.get(name, 0) - 1
        if any(sizes.values()):
            raise Damaged

    def salvage(self, data: bytes, db: Connection) -> list[str]:
        with with_a_new_first_page(data, self.migrations) as damaged:
            leagues, is_whole = _still_sound(damaged, _LEAGUE, "leagues")
            results = _still_sound(damaged, _RESULT, "results")[0]
        rows, lost = {row[0]: row for row in leagues}, 0
        found = {name: list(map(_result, group)) for name, group in groupby(sorted(results, key=_name), _name)}
        for name in dict.fromkeys([*rows, *found]):
            restored = _league(db, name)
            known = set(restored.results)
            results_now = [*restored.results, *(one for one in found.get(name, ()) if one not in known)]
            _put(db, restored, (_from_row(rows[name]) if name in rows else restored)._replace(results=results_now))
            if name in rows:
                lost += max(0, json.loads(rows[name][-1])["size"] - len(results_now))
            is_whole &= name in rows or restored != League(name)
        if lost:
            return [Phrase("{n:,} {n:result is|results are} lost: add the chat again.", n=lost)]
        return [
            Phrase("Every result is kept.") if is_whole else Phrase("Any change since the last backup may be lost.")
        ]

    def names(self) -> list[str]:
        return self.read(lambda db: [name for name, *_ in _sound_rows(db, _LEAGUE, "leagues")])

    def deletion(self, name: str) -> datetime | None:
        """Return when a league of this name was last deleted. What was last changed before then is gone."""
        return self.read(lambda db: _deletion(db, name))

    def league(self, name: str, number: int | None = None, since: int | None = None) -> League:
        """Return the league, which is empty if there is none of that name yet; or one puzzle of it, or the latest."""
        return self.read(lambda db: _league(db, name, number, since))

    def readings(self, name: str) -> dict[str, str]:
        """Return what was noted of each chat that was read into a league. It is a convenience, and is not exported."""
        return self.read(lambda db: notes(db, _readings_of(name)))

    def note_reading(self, name: str, chat: str, text: str | None) -> None:
        def work(db: Connection) -> None:
            db.execute("DELETE FROM notes WHERE key = ?", (key := _readings_of(name) + chat,))
            db.executemany("INSERT INTO notes VALUES (?, ?)", [(key, text)] if text else [])

        self.write(work)

    def change(self, name: str, move: Callable[[League], League]) -> League:
        def work(db: Connection) -> tuple[League, bool]:
            before = _league(db, name)
            after = move(before)
            if after != before:
                if (deleted := _deletion(db, name)) and changed_at(after) <= deleted:  # it is made anew
                    after = after._replace(
                        decided={**after.decided, CHANGED: following(deleted, self._now()).isoformat()}
                    )
                self.verify_whole(db)  # a recovery must come before the change, not undo it afterwards
                _put(db, before, after)
            return after, after != before

        league, changed = self.write(work)
        if changed:
            self.back_up()
        return league

    def _now(self) -> datetime:
        return self.now().astimezone()

    def delete(self, name: str, when: datetime | None = None) -> None:
        """With a time, it is another computer's deletion, which spares a league that has been changed since."""

        def work(db: Connection) -> None:
            changed = changed_at(_league(db, name, only=-1))
            time = when or following(max(changed, _deletion(db, name) or _UNDATED), self._now())
            db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", (DELETED + name, time.isoformat()))
            if changed <= time:
                db.execute("DELETE FROM leagues WHERE name = ?", (name,))
                db.execute("DELETE FROM results WHERE league = ?", (name,))
                db.execute("DELETE FROM notes WHERE instr(key, ?) = 1", (_readings_of(name),))

        self.write(work)
        self.back_up()


def changed_at(league: League) -> datetime:
    return last_change(league) or _UNDATED


def time_in(note: str) -> datetime | None:
    """Release 1.1 gave a deletion no time."""
    with suppress(ValueError, TypeError):
        return datetime.fromisoformat(note).astimezone(UTC)
    return None


def _deletion(db: Connection, name: str) -> datetime | None:
    found = [note for other, note in notes(db, DELETED).items() if other.casefold() == name.casefold()]
    is_gone = bool(found) and not db.execute("SELECT 1 FROM leagues WHERE name = ?", (name,)).fetchone()
    return max(filter(None, map(time_in, found)), default=_UNDATED if is_gone else None)


def _readings_of(league: str) -> str:
    return f"{_READ}{league}\n"  # a name may have a slash, but is one line


def _verify_format_1(db: Connection) -> None:
    """It has no checksums, but much damage leaves a value that we would never have written."""
    try:
        is_sound = all(isinstance(json.loads(names), dict) for (names,) in db.execute("SELECT names FROM leagues"))
    except (ValueError, TypeError):
        raise Damaged from None
    kinds = (str, str, str, str, int, int | None, int, str)
    rows = db.execute(f"SELECT {_RESULT} FROM results")
    if not is_sound or not all(all(map(isinstance, row, kinds)) and row[2] in VARIANTS for row in rows):
        raise Damaged


def _sound_rows(db: Connection, columns: str, table: str, where: str = "1", *values: object) -> Iterator[list[Any]]:
    for stored, *row in db.execute(f"SELECT checksum, {columns} FROM {table} WHERE {where} ORDER BY rowid", values):
        if stored != checksum(*row):
            raise Damaged
        yield row


def _still_sound(damaged: Connection, columns: str, table: str) -> tuple[list[list[Any]], bool]:
    """Return the rows that can be read from either end of a damaged table, and whether it could be read through."""
    query = f"SELECT checksum, {columns} FROM {table} NOT INDEXED ORDER BY rowid"
    rows, is_whole = readable_rows(damaged, query)
    rows += [] if is_whole else readable_rows(damaged, f"{query} DESC")[0][::-1]
    return [row for stored, *row in dict.fromkeys(rows) if stored == checksum(*row)], is_whole


def _name(row: list[Any]) -> str:
    return str(row[0])


def _result(row: list[Any]) -> Result:
    _, player, game, lang, number, score, hard, grid = row
    return Result(intern(player), intern(game), intern(lang), number, score, bool(hard), grid)


def _from_row(row: list[Any]) -> League:
    name, plays, me, include_mine, names, facts = row
    others = {key: value for key, value in json.loads(facts).items() if key in _IN_FACTS}
    others["far_off"] = tuple(others.get("far_off", ()))
    others["disputed"] = tuple(Result(*one) for one in others.get("disputed", ()))
    return League(name, plays, me, bool(include_mine), json.loads(names), **others)


def _league(db: Connection, name: str, only: int | None = None, since: int | None = None) -> League:
    # Every league's row is read, since a damaged name would hide it from a search.
    row = next((row for row in _sound_rows(db, _LEAGUE, "leagues") if row[0] == name), None)
    if not row:
        return League(name)
    wanted = "league = ? AND number = coalesce(?, number) AND number >= coalesce(?, number)"
    results = list(map(_result, _sound_rows(db, _RESULT, "results", wanted, name, only, since)))
    if only is None and since is None and len(results) != json.loads(row[-1])["size"]:
        raise Damaged
    return _from_row(row)._replace(results=results)


def _with_checksums(rows: Iterable[tuple[object, ...]]) -> Iterator[tuple[object, ...]]:
    return ((*row, checksum(*row)) for row in rows)


def _put(db: Connection, before: League, after: League) -> None:
    facts = {"size": len(after.results)} | {key: getattr(after, key) for key in _IN_FACTS}
    row = after.name, after.plays, after.me, int(after.include_mine), json.dumps(after.names), json.dumps(facts)
    changes = ", ".join(f"{column} = excluded.{column}" for column in [*_LEAGUE.split(", ")[1:], "checksum"])
    db.executemany(
        f"INSERT INTO leagues VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (name) DO UPDATE SET {changes}",
        _with_checksums([row]),
    )
    kept = len(before.results)
    if after.results[:kept] != before.results:
        db.execute("DELETE FROM results WHERE league = ?", (after.name,))
        kept = 0
    rows = ((after.name, *one[:5], int(one.hard), one.grid) for one in after.results[kept:])
    db.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", _with_checksums(rows))
