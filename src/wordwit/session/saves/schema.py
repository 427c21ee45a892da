"""The tables, as the steps that build them. Add steps; never edit one that has been released."""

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
)


class Newer(Exception):
    """A later version of wordwit wrote the file."""


class Damaged(Exception):
    """SQLite can read the file, but it does not hold what we wrote."""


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
    version, tables = connection.execute(
        "SELECT user_version, (SELECT group_concat(name) FROM sqlite_master WHERE type = 'table')"
        " FROM pragma_user_version"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise Newer
    ours = {"games", "lists"}.issubset((tables or "").split(","))
    if not (ours if version > 0 else version == 0 and tables is None):
        raise Damaged
    return int(version)
