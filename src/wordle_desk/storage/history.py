"""Every game that the user has played, and the figures they brought from the web game."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from sqlite3 import Connection
from zlib import crc32

from ..core.game import Game
from ..core.stats import Baseline
from ..core.text import Refusal
from ..core.variants import VARIANTS, Variant
from .database import Damaged, Database
from .home import Home
from .paths import USERS_HOME
from .records import Record, baseline_record, checked_baseline, game_from, game_record

_BASELINE = "baseline"  # the id and kind of its row


class History(Database):
    migrations = (
        (
            # SQLite can't tell that a stored byte has changed, hence the checksum.
            """CREATE TABLE records (
                id TEXT PRIMARY KEY, kind TEXT NOT NULL, game TEXT NOT NULL, lang TEXT NOT NULL,
                record TEXT NOT NULL, checksum INTEGER NOT NULL)""",
            "CREATE INDEX by_game ON records (game, lang, kind)",
        ),
        # Games gain `word`, `logged` and `amended`. No row changes, but a release that would drop them must refuse.
        (),
    )

    def __init__(self, tell: Callable[[str], None], home: Home = USERS_HOME) -> None:
        super().__init__(home.history, tell, home)
        self._rows_verified = False

    def verify(self, db: Connection) -> None:
        _sound_rows(db, "1")
        self._rows_verified = True

    def game(self, id: str) -> Game | None:
        return self.read(lambda db: _game(db, id))

    def games(self, variant: Variant, lang: str, kind: str) -> list[Game]:
        """Return the games of one kind, in the order they were started."""
        return self._listed("game = ? AND lang = ? AND kind = ?", variant.name, lang, kind)

    def all_games(self) -> list[Game]:
        return self._listed("kind != ?", _BASELINE)

    def _listed(self, where: str, *values: str) -> list[Game]:
        def work(db: Connection) -> list[Game]:
            if not self._rows_verified:  # damage could hide a row from the query; one screen makes many queries
                self.verify_whole(db)
            return _games(db, where, *values)

        return self.read(work)

    def has_played(self, variant: Variant) -> bool:
        query = "SELECT 1 FROM records WHERE game = ? AND kind != ? LIMIT 1"
        return self.read(lambda db: bool(db.execute(query, (variant.name, _BASELINE)).fetchone()))

    def change(self, game: Game, move: Callable[[Game], Game]) -> Game:
        """Apply a move to the game as it is saved now, which another process may have changed."""

        def work(db: Connection) -> Game:
            changed = move(_game(db, game.id) or game)
            if changed.over:  # a recovery must come before the result is written, not undo it afterwards
                self.verify_whole(db)
            _put_game(db, changed)
            return changed

        return self.write(work)

    def merge(self, games: Iterable[Game], keep: Callable[[Game | None, Game], Game]) -> None:
        """Store each game, or whichever `keep` prefers of the saved one and it, all in one transaction."""

        def work(db: Connection) -> None:
            for game in games:
                saved = _game(db, game.id)
                if (kept := keep(saved, game)) != saved:
                    _put_game(db, kept)

        self.write(work)

    def baseline(self) -> Baseline | None:
        records = self.read(lambda db: _records(db, "id = ?", _BASELINE))
        return checked_baseline(records[0]) if records else None

    def set_baseline(self, baseline: Baseline) -> None:
        self.write(lambda db: _put(db, _BASELINE, _BASELINE, "wordle", "en", baseline_record(baseline)))


def _checksum(columns: Iterable[str]) -> int:
    return crc32("\n".join(columns).encode())


def _sound_rows(db: Connection, where: str, *values: str) -> list[str]:
    query = f"SELECT checksum, id, kind, game, lang, record FROM records WHERE {where} ORDER BY rowid"
    rows = db.execute(query, values).fetchall()
    with suppress(TypeError):  # a column that is no longer text
        if all(row[0] == _checksum(row[1:]) for row in rows):
            return [row[-1] for row in rows]
    raise Damaged


def _records(db: Connection, where: str, *values: str) -> list[Record]:
    return list(map(json.loads, _sound_rows(db, where, *values)))


def _games(db: Connection, where: str, *values: str) -> list[Game]:
    records = _records(db, where, *values)
    if any(record["game"] not in VARIANTS for record in records):
        raise Refusal("newer_format", "The history holds a game from a newer release. Upgrade wordle-desk")
    return list(map(game_from, records))


def _game(db: Connection, id: str) -> Game | None:
    return next(iter(_games(db, "id = ?", id)), None)


def _put(db: Connection, id: str, kind: str, game: str, lang: str, record: Record) -> None:
    text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
    db.execute(
        """INSERT INTO records VALUES (?, ?, ?, ?, ?, ?)
           ON CONFLICT (id) DO UPDATE SET record = excluded.record, checksum = excluded.checksum""",
        (id, kind, game, lang, text, _checksum((id, kind, game, lang, text))),
    )


def _put_game(db: Connection, game: Game) -> None:
    _put(db, game.id, game.puzzle.kind, game.puzzle.variant.name, game.puzzle.lang, game_record(game))
