"""Every game that the user has played, their races, and the figures they brought from the web game."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from sqlite3 import Connection

from ..core.game import KINDS, Game, Puzzle, daily_id
from ..core.schedule import LAST_NUMBER
from ..core.share import title
from ..core.text import Phrase, Refusal, printable
from ..core.variants import VARIANTS, Variant
from ..store.backups import NOTES
from ..store.connections import Damaged, checksum
from ..store.database import Database
from ..store.home import Home
from .baseline import Baseline
from .precedence import joined
from .records import BASELINE, RACE, Record, baseline_from, baseline_record, game_from, game_record, races_on

_IS_A_GAME = f"kind NOT IN ('{BASELINE}', '{RACE}')"


class History(Database):
    migrations = (
        (
            """CREATE TABLE records (
                id TEXT PRIMARY KEY, kind TEXT NOT NULL, game TEXT NOT NULL, lang TEXT NOT NULL,
                record TEXT NOT NULL, checksum INTEGER NOT NULL)""",
            "CREATE INDEX by_game ON records (game, lang, kind)",
        ),
        # Games gain `word`, `logged` and `amended`. No row changes, but a release that would drop them must refuse.
        (),
        # Which backups and copies have been merged. The web game's figures gain `replaces`.
        (NOTES,),
        # Rows of the kind `race`, which an older release would take for games.
        (),
        # Games gain `posted` and `grid`, without which an older release would take such a day for unplayed.
        (),
        (),  # and `recounted` and `cancelled`, without which it could count a game for two days
    )

    reads_verify_themselves = True  # by each row's checksum

    def __init__(self, tell: Callable[[str], None], home: Home) -> None:
        super().__init__(home.history, tell, home)
        self._rows_verified = self._indexes_verified = False
        # A face that must not wait sets this, to run the slow checks after a game's last guess in the background.
        self.defer: Callable[[Callable[[], None]], object] | None = None

    def verify(self, db: Connection) -> None:
        for _ in _each_sound_row(db, "1"):
            pass
        self._rows_verified = True

    def verify_indexes(self, db: Connection) -> None:
        super().verify_indexes(db)
        self._indexes_verified = True

    def salvage(self, data: bytes, db: Connection) -> list[str]:
        from .salvage import id_of, salvaged

        records, unsound = salvaged(data, self.migrations)
        for record in records:
            if id_of(record) == BASELINE:
                _put_baseline(db, baseline_from(record))
            elif record["kind"] == RACE:
                _put_race(db, record)
            elif record["game"] in VARIANTS:
                game = game_from(record)
                _put_game(db, joined(_game(db, game.id) or game, game))
        if unsound is None:
            return [Phrase("Any move since the last backup that could not be read from it is lost.")]
        # A finished game can't have moved on since its backup, and what is no game is backed up at once.
        kept = {id for id in unsound if _sound_rows(db, "id = ?", id)}
        lost = [id for id in unsound if id not in kept or _may_have_moved_on(db, id)]
        if not lost:
            return [Phrase("Every game is kept.")]
        return [
            Phrase(
                "Lost, or back to an earlier move: {games}. The rest is kept.", games=", ".join(map(_name, lost[:20]))
            )
        ]

    def game(self, id: str) -> Game | None:
        return self.read(lambda db: _game(db, id))

    def games_by_id(self, ids: Iterable[str]) -> dict[str, Game]:
        rows = self.read(lambda db: [row for id in ids for row in _sound_rows(db, f"id = ? AND {_IS_A_GAME}", id)])
        return {game.id: game for game in _games(rows)}

    def games(self, variant: Variant, lang: str, kind: str) -> list[Game]:
        """Return the games of one kind, in the order they were started."""
        return self._listed("game = ? AND lang = ? AND kind = ?", variant.name, lang, kind)

    def latest_dailies(
        self, variant: Variant, lang: str, count: int, up_to: int = LAST_NUMBER, verify: bool = True
    ) -> list[Game]:
        """Return the dailies with the highest numbers, up to this one. Unless it verifies, damage may hide one."""
        prefix = daily_id(variant, lang, 0)[:-1]
        number = f"CAST(substr(id, {len(prefix) + 1}) AS INTEGER)"
        latest = f"SELECT rowid FROM records WHERE id > ? AND id < ? AND {number} <= ? ORDER BY {number} DESC LIMIT ?"

        def work(db: Connection) -> list[str]:
            if verify and not self._indexes_verified:
                self.verify_indexes(db)
            return _sound_rows(db, f"rowid IN ({latest})", prefix, f"{prefix}~", up_to, count)

        return _games(self.read(work))

    def games_unlike(self, other: "History") -> list[Game]:
        """Return the games that another history lacks, or has in another state."""
        theirs = other.read(lambda db: set(db.execute("SELECT id, checksum FROM records")))

        def work(db: Connection) -> list[str]:
            rows = db.execute(f"SELECT id, checksum FROM records WHERE {_IS_A_GAME} ORDER BY rowid").fetchall()
            return [text for row in rows if row not in theirs for text in _sound_rows(db, "id = ?", row[0])]

        return _games(self.read(work))

    def words_played(self, lang: str) -> list[str]:
        """Return the answers of the games in a language, oldest first."""
        games = self._listed(f"lang = ? AND {_IS_A_GAME}", lang)
        return [answer for game in games if not game.is_wordless for answer in game.puzzle.answers]

    def games_on(self, puzzle: Puzzle) -> list[Game]:
        """Return the games of any kind that have a puzzle's answers and tries."""
        where = f"game = ? AND lang = ? AND {_IS_A_GAME} AND instr(record, ?)"
        found = self._listed(where, puzzle.variant.name, puzzle.lang, f'"answers":{_json(puzzle.answers)}')
        return [game for game in found if game.puzzle.tries == puzzle.tries]

    def all_games(self) -> list[Game]:
        return self._listed(_IS_A_GAME)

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

        self.merge([finished], lambda saved, game: joined(saved or game, game))

    def merge(self, games: Iterable[Game], keep: Callable[[Game | None, Game], Game]) -> None:
        """Store each game, or whichever `keep` prefers of the saved one and it, all in one transaction."""

        def work(db: Connection) -> None:
            for game in games:
                saved = _game(db, game.id)
                if (kept := keep(saved, game)) != saved:
                    _put_game(db, kept)

        self.write(work)

    def race_records(self, *prefixes: str) -> list[Record]:
        """Return the rows about races whose ids begin in one of these ways. races.py says what they hold."""
        return self.read(lambda db: [record for prefix in prefixes for record in _beginning(db, prefix)])

    def has_races(self, puzzle: Puzzle) -> bool:
        return bool(self.race_records(races_on(puzzle)))

    def change_race_records(self, move: Callable[[list[Record]], list[Record]]) -> bool:
        """Replace all of those rows in one transaction, and return whether that changed any."""

        def work(db: Connection) -> bool:
            self.verify_whole(db)  # a recovery must come before the change, not undo it afterwards
            before = {record["id"]: record for record in _beginning(db, f"{RACE}/")}
            after = {record["id"]: record for record in move(list(before.values()))}
            db.executemany("DELETE FROM records WHERE id = ?", [(id,) for id in before.keys() - after.keys()])
            for record in (record for id, record in after.items() if record != before.get(id)):
                _put_race(db, record)
            return after != before

        return self.write(work)

    def baseline(self) -> Baseline | None:
        rows = self.read(lambda db: _sound_rows(db, "id = ?", BASELINE))
        return baseline_from(json.loads(rows[0])) if rows else None

    def set_baseline(self, baseline: Baseline) -> None:
        self.write(lambda db: _put_baseline(db, baseline))


def _each_sound_row(db: Connection, where: str, *values: str | int) -> Iterator[str]:
    query = f"SELECT checksum, id, kind, game, lang, record FROM records WHERE {where} ORDER BY rowid"
    for row in db.execute(query, values):
        if row[0] != checksum(*row[1:]):
            raise Damaged
        yield row[-1]


def _sound_rows(db: Connection, where: str, *values: str | int) -> list[str]:
    return list(_each_sound_row(db, where, *values))


def _beginning(db: Connection, prefix: str) -> list[Record]:
    """The prefix ends with a slash, and 0 is the character after that."""
    return list(map(json.loads, _sound_rows(db, "id > ? AND id < ?", prefix, f"{prefix[:-1]}0")))


def _games(rows: list[str]) -> list[Game]:
    """The rows are used up, so that a long history is not in memory twice."""
    rows.reverse()
    return [_known_game(json.loads(rows.pop())) for _ in range(len(rows))]


def _known_game(record: Record) -> Game:
    if record["game"] not in VARIANTS:
        raise Refusal("newer_format", "The history holds a game from a newer release. Upgrade wordle-desk")
    return game_from(record)


def _game(db: Connection, id: str) -> Game | None:
    return next(iter(_games(_sound_rows(db, "id = ?", id))), None)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _put(db: Connection, id: str, kind: str, game: str, lang: str, record: Record) -> None:
    text = _json(record)
    db.execute(
        """INSERT INTO records VALUES (?, ?, ?, ?, ?, ?)
           ON CONFLICT (id) DO UPDATE SET record = excluded.record, checksum = excluded.checksum""",
        (id, kind, game, lang, text, checksum(id, kind, game, lang, text)),
    )


def _put_game(db: Connection, game: Game) -> None:
    _put(db, game.id, game.puzzle.kind, game.puzzle.variant.name, game.puzzle.lang, game_record(game))


def _put_baseline(db: Connection, baseline: Baseline) -> None:
    _put(db, BASELINE, BASELINE, "wordle", "en", baseline_record(baseline))


def _put_race(db: Connection, record: Record) -> None:
    _put(db, record["id"], RACE, "wordle", "en", record)


def _may_have_moved_on(db: Connection, id: str) -> bool:
    return any(not game.over for game in _games(_sound_rows(db, f"id = ? AND {_IS_A_GAME}", id)))


def _name(id: str) -> str:
    """Return "Wordle 207" for a daily's id."""
    game, lang, number = [*printable(id).split("/"), "", ""][:3]
    return f"{title(VARIANTS[game], lang)} {int(number):,}" if game in VARIANTS and number.isdecimal() else game
