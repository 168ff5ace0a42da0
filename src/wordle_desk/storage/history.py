"""Every game that the user has played, and the figures they brought from the web game."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from sqlite3 import Connection
from zlib import crc32

from ..core.game import KINDS, Game, daily_id
from ..core.schedule import LAST_NUMBER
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

    reads_verify_themselves = True  # by each row's checksum

    def __init__(self, tell: Callable[[str], None], home: Home = USERS_HOME) -> None:
        super().__init__(home.history, tell, home)
        self._rows_verified = self._indexes_verified = False

    def verify(self, db: Connection) -> None:
        for _ in _each_sound_row(db, "1"):
            pass
        self._rows_verified = True

    def verify_indexes(self, db: Connection) -> None:
        super().verify_indexes(db)
        self._indexes_verified = True

    def game(self, id: str) -> Game | None:
        return self.read(lambda db: _game(db, id))

    def games(self, variant: Variant, lang: str, kind: str) -> list[Game]:
        """Return the games of one kind, in the order they were started."""
        return self._listed("game = ? AND lang = ? AND kind = ?", variant.name, lang, kind)

    def latest_dailies(self, variant: Variant, lang: str, count: int, up_to: int = LAST_NUMBER) -> list[Game]:
        """Return the dailies with the highest numbers, up to this one."""
        prefix = daily_id(variant, lang, 0)[:-1]
        number = f"CAST(substr(id, {len(prefix) + 1}) AS INTEGER)"
        latest = f"SELECT rowid FROM records WHERE id > ? AND id < ? AND {number} <= ? ORDER BY {number} DESC LIMIT ?"

        def work(db: Connection) -> list[str]:
            if not self._indexes_verified:
                self.verify_indexes(db)
            return _sound_rows(db, f"rowid IN ({latest})", prefix, f"{prefix}~", up_to, count)

        return _games(self.read(work))

    def all_games(self) -> list[Game]:
        return self._listed("kind != ?", _BASELINE)

    def _listed(self, where: str, *values: str | int) -> list[Game]:
        def work(db: Connection) -> list[str]:
            if not self._rows_verified:  # damage could hide a row from the query; one screen makes many queries
                self.verify_whole(db)
            return _sound_rows(db, where, *values)

        return _games(self.read(work))  # outside the transaction, which would hold up a guess

    def has_played(self, variant: Variant, kinds: Sequence[str] = KINDS) -> bool:
        query = f"SELECT 1 FROM records WHERE game = ? AND kind IN ({', '.join('?' for _ in kinds)}) LIMIT 1"
        return self.read(lambda db: bool(db.execute(query, (variant.name, *kinds)).fetchone()))

    def change(self, game: Game, move: Callable[[Game], Game], verify: bool = True) -> Game:
        """Apply a move to the game as it is saved now, which another process may have changed.

        Before a result is written, the whole file is verified. Whoever can't wait for that must `secure` it afterwards.
        """

        def work(db: Connection) -> Game:
            changed = move(_game(db, game.id) or game)
            if verify and changed.over:  # a recovery must come before the result is written, not undo it afterwards
                self.verify_whole(db)
            _put_game(db, changed)
            return changed

        return self.write(work)

    def secure(self, finished: Game) -> None:
        """Verify the whole file, and put a result back if the recovery from damage undid it."""
        self.read(self.verify_whole)

        def keep(saved: Game | None, game: Game) -> Game:
            if saved and saved.amended != game.amended:  # the later decision on a logged game
                return max((saved, game), key=lambda one: one.amended.timestamp() if one.amended else 0)
            return (
                saved if saved and len(saved.guesses) >= len(game.guesses) and saved.gave_up >= game.gave_up else game
            )

        self.merge([finished], keep)

    def merge(self, games: Iterable[Game], keep: Callable[[Game | None, Game], Game]) -> None:
        """Store each game, or whichever `keep` prefers of the saved one and it, all in one transaction."""

        def work(db: Connection) -> None:
            for game in games:
                saved = _game(db, game.id)
                if (kept := keep(saved, game)) != saved:
                    _put_game(db, kept)

        self.write(work)

    def baseline(self) -> Baseline | None:
        rows = self.read(lambda db: _sound_rows(db, "id = ?", _BASELINE))
        return checked_baseline(json.loads(rows[0])) if rows else None

    def set_baseline(self, baseline: Baseline) -> None:
        self.write(lambda db: _put(db, _BASELINE, _BASELINE, "wordle", "en", baseline_record(baseline)))


def _checksum(columns: Iterable[str]) -> int:
    return crc32("\n".join(columns).encode())


def _each_sound_row(db: Connection, where: str, *values: str | int) -> Iterator[str]:
    query = f"SELECT checksum, id, kind, game, lang, record FROM records WHERE {where} ORDER BY rowid"
    try:
        for row in db.execute(query, values):
            if row[0] != _checksum(row[1:]):
                raise Damaged
            yield row[-1]
    except TypeError:  # a column that is no longer text
        raise Damaged from None


def _sound_rows(db: Connection, where: str, *values: str | int) -> list[str]:
    return list(_each_sound_row(db, where, *values))


def _games(rows: Iterable[str]) -> list[Game]:
    records = list(map(json.loads, rows))
    if any(record["game"] not in VARIANTS for record in records):
        raise Refusal("newer_format", "The history holds a game from a newer release. Upgrade wordle-desk")
    return list(map(game_from, records))


def _game(db: Connection, id: str) -> Game | None:
    return next(iter(_games(_sound_rows(db, "id = ?", id))), None)


def _put(db: Connection, id: str, kind: str, game: str, lang: str, record: Record) -> None:
    text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
    db.execute(
        """INSERT INTO records VALUES (?, ?, ?, ?, ?, ?)
           ON CONFLICT (id) DO UPDATE SET record = excluded.record, checksum = excluded.checksum""",
        (id, kind, game, lang, text, _checksum((id, kind, game, lang, text))),
    )


def _put_game(db: Connection, game: Game) -> None:
    _put(db, game.id, game.puzzle.kind, game.puzzle.variant.name, game.puzzle.lang, game_record(game))
