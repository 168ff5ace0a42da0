"""Leagues, in a file of their own so that a big one never slows the daily game."""

import json
from collections.abc import Callable
from sqlite3 import Connection

from ..league.model import League, Result
from .database import Damaged, Database
from .home import Home
from .paths import USERS_HOME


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
    )

    def __init__(self, tell: Callable[[str], None], home: Home = USERS_HOME) -> None:
        super().__init__(home.leagues, tell, home)

    def verify(self, db: Connection) -> None:
        db.execute("SELECT league, player, game, lang, number, score, hard, grid FROM results LIMIT 1")
        try:
            for *_, names in db.execute("SELECT name, plays, me, include_mine, names FROM leagues"):
                json.loads(names)
        except ValueError:
            raise Damaged from None

    def names(self) -> list[str]:
        return self.read(lambda db: [name for (name,) in db.execute("SELECT name FROM leagues ORDER BY rowid")])

    def league(self, name: str, number: int | None = None) -> League:
        """Return the league, which is empty if there is none of that name yet; or only one puzzle of it."""
        return self.read(lambda db: _league(db, name, number))

    def change(self, name: str, move: Callable[[League], League]) -> League:
        def work(db: Connection) -> tuple[League, bool]:
            before = _league(db, name)
            after = move(before)
            if after != before:
                _put(db, before, after)
            return after, after != before

        league, changed = self.write(work)
        if changed:
            self.back_up()
        return league

    def delete(self, name: str) -> None:
        def work(db: Connection) -> None:
            db.execute("DELETE FROM leagues WHERE name = ?", (name,))
            db.execute("DELETE FROM results WHERE league = ?", (name,))

        self.write(work)
        self.back_up()


def _league(db: Connection, name: str, only: int | None = None) -> League:
    row = db.execute("SELECT plays, me, include_mine, names FROM leagues WHERE name = ?", (name,)).fetchone()
    if not row:
        return League(name)
    query = """SELECT player, game, lang, number, score, hard, grid FROM results
               WHERE league = ? AND number = coalesce(?, number) ORDER BY rowid"""
    results = [
        Result(player, game, lang, number, score, bool(hard), grid)
        for player, game, lang, number, score, hard, grid in db.execute(query, (name, only))
    ]
    return League(name, row[0], row[1], bool(row[2]), json.loads(row[3]), results)


def _put(db: Connection, before: League, after: League) -> None:
    db.execute(
        """INSERT INTO leagues VALUES (?, ?, ?, ?, ?) ON CONFLICT (name) DO UPDATE SET
           plays = excluded.plays, me = excluded.me, include_mine = excluded.include_mine, names = excluded.names""",
        (after.name, after.plays, after.me, after.include_mine, json.dumps(after.names)),
    )
    kept = len(before.results)
    if after.results[:kept] != before.results:
        db.execute("DELETE FROM results WHERE league = ?", (after.name,))
        kept = 0
    rows = ((after.name, *result) for result in after.results[kept:])
    db.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
