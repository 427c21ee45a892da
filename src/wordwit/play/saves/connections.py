"""Connecting to the file of saved games, and the lock that keeps it in its place."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import Literal, TypeVar

from wordwit.play.saves.schema import Damaged, is_busy

Result = TypeVar("Result")
Work = Callable[[Connection], Result]
# A "move" need not wait for the disk, as a "write" does. An "erase" must leave no trace.
Access = Literal["read", "move", "write", "erase"]

PATIENCE = 10.0  # seconds to wait for another process's lock


def connect(name: Path | str, uri: bool = False) -> Connection:
    connection = sqlite3.connect(
        name, timeout=PATIENCE, isolation_level=None, check_same_thread=False, uri=uri
    )
    # SQLite's own decoding would report damaged text as if the query were at fault.
    connection.text_factory = _text
    # On macOS a plain sync stops at the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    # What is deleted must neither stay readable nor come back in a recovery.
    connection.execute("PRAGMA secure_delete = ON")
    return connection


def transaction(connection: Connection, work: Work[Result], access: Access) -> Result:
    with connection:
        connection.execute("BEGIN" if access == "read" else "BEGIN IMMEDIATE")
        return work(connection)


@contextmanager
def locked(path: Path, alone: bool = False) -> Iterator[None]:
    """Whoever has the file open shares this lock, and whoever replaces the file has it `alone`.

    SQLite finds a file's journal by name, so the file must not be renamed while it is open.
    The lock is that of an empty database: it can be shared, on every system, and ends with
    its process.
    """
    empty = Path(f"{path}.lock")
    path.parent.mkdir(parents=True, exist_ok=True)
    if empty.exists() and empty.stat().st_size:  # not by us, and SQLite would refuse to lock it
        empty.write_bytes(b"")
    with ExitStack() as held:
        try:
            lock = held.enter_context(closing(connect(empty)))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.executescript("BEGIN EXCLUSIVE" if alone else "BEGIN; PRAGMA user_version")
        except sqlite3.Error as error:
            # Where no lock can be made, no file can be replaced either, and reading needs none.
            if alone or is_busy(error):
                raise
        yield


def _text(stored: bytes) -> str:
    try:
        return stored.decode()
    except UnicodeDecodeError:
        raise Damaged from None
