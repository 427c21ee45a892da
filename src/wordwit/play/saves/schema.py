"""The tables, as the steps that build them. Add steps; never edit one that has been released."""

import sqlite3
from contextlib import closing
from functools import cache
from itertools import chain
from sqlite3 import Connection

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    lang TEXT NOT NULL,
    length INTEGER NOT NULL,
    level TEXT NOT NULL,
    kind TEXT NOT NULL,
    setup TEXT NOT NULL,
    moves TEXT NOT NULL,
    state TEXT NOT NULL,
    counted INTEGER NOT NULL,
    daily TEXT,
    lists TEXT,
    changed TEXT NOT NULL
)""",
        "CREATE INDEX unfinished ON games (kind) WHERE state = 'playing'",
        "CREATE INDEX dailies ON games (daily) WHERE daily IS NOT NULL",
        "CREATE TABLE lists (key TEXT PRIMARY KEY, words BLOB NOT NULL)",
    ),
    # Each game belongs to a visitor, or with '' to the owner. Ids travel in exports, so two
    # people may hold the same one, and SQLite can change a key only by copying the table.
    (
        "ALTER TABLE games RENAME TO owners_games",
        """CREATE TABLE games (
    id TEXT NOT NULL,
    game TEXT NOT NULL,
    lang TEXT NOT NULL,
    length INTEGER NOT NULL,
    level TEXT NOT NULL,
    kind TEXT NOT NULL,
    setup TEXT NOT NULL,
    moves TEXT NOT NULL,
    state TEXT NOT NULL,
    counted INTEGER NOT NULL,
    daily TEXT,
    lists TEXT,
    changed TEXT NOT NULL,
    visitor TEXT NOT NULL,
    PRIMARY KEY (visitor, id)
)""",
        "INSERT INTO games SELECT *, '' FROM owners_games",
        "DROP TABLE owners_games",
        "CREATE INDEX unfinished ON games (visitor, kind) WHERE state = 'playing'",
        "CREATE INDEX dailies ON games (visitor, daily) WHERE daily IS NOT NULL",
        """CREATE TABLE keys (
    hash TEXT PRIMARY KEY,
    visitor TEXT NOT NULL,
    kind TEXT NOT NULL,
    made TEXT NOT NULL
)""",
        "CREATE INDEX keyholders ON keys (visitor)",
    ),
    # A cookie may stand for several visitors, and a second go at a daily puzzle is practice.
    (
        "ALTER TABLE keys RENAME TO single_keys",
        """CREATE TABLE keys (
    hash TEXT NOT NULL,
    visitor TEXT NOT NULL,
    kind TEXT NOT NULL,
    made TEXT NOT NULL,
    PRIMARY KEY (hash, visitor)
)""",
        "INSERT INTO keys SELECT * FROM single_keys",
        "DROP TABLE single_keys",
        "CREATE INDEX keyholders ON keys (visitor)",
        """UPDATE games SET counted = 0 WHERE state != 'playing' AND EXISTS (
    SELECT 1 FROM games AS first
    WHERE first.visitor = games.visitor AND first.daily = games.daily
    AND first.state != 'playing' AND first.counted
    AND (first.changed, first.id) < (games.changed, games.id)
)""",
    ),
)


class Newer(Exception):
    """A later version of wordwit wrote the file."""


class Damaged(Exception):
    """SQLite can read the file, but it does not hold what we wrote."""


def is_damage(error: Exception) -> bool:
    # Nothing that we write breaks a constraint, so a row that does was not left so by us.
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CONSTRAINT)
    return isinstance(error, Damaged) or _code(error) in codes


def is_busy(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_current(connection: Connection) -> bool:
    return bool(connection.execute("PRAGMA user_version").fetchone()[0] == len(MIGRATIONS))


def migrate(connection: Connection) -> None:
    """Bring the tables up to date, all the way or not at all."""
    if _version(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock: another process may just have done the same.
        for step in MIGRATIONS[_version(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _version(connection: Connection) -> int:
    try:
        version, columns = _layout(connection)
    except UnicodeDecodeError:  # SQLite's complaint quotes the damage
        raise Damaged from None
    except sqlite3.OperationalError as error:
        raise Damaged if error.sqlite_errorcode == sqlite3.SQLITE_ERROR else error from None
    if version > len(MIGRATIONS):
        raise Newer
    if not (columns >= _columns_after(MIGRATIONS[:version]) if version > 0 else not columns):
        raise Damaged
    return max(version, 0)


def _layout(connection: Connection) -> tuple[int, set[tuple[str, str]]]:
    """The version and the columns, in one query: another process may be making the tables."""
    rows = connection.execute(
        "SELECT user_version, tables.name, columns.name FROM pragma_user_version"
        " LEFT JOIN sqlite_master AS tables ON tables.type = 'table'"
        " LEFT JOIN pragma_table_info(tables.name) AS columns"
    ).fetchall()
    return rows[0][0], {(table, column) for _, table, column in rows if table}


@cache
def _columns_after(steps: tuple[tuple[str, ...], ...]) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        for statement in chain.from_iterable(steps):
            model.execute(statement)
        return _layout(model)[1]
