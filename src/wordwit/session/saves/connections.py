"""Connections to the file: one for each transaction at a prompt, or one for a server's life."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from wordwit.session.saves.schema import Damaged, is_current, migrate

PATIENCE = 10.0  # seconds to wait for another process's lock


class Connections:
    """At rest there is just the one file, which can be copied, or read in a read-only folder.

    That costs each commit several waits for the disk, too many for a server. So while `busy`,
    a connection stays open and commits go to a write-ahead log.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.busy = False
        self._kept: Connection | None = None
        self._kept_file: int | None = None
        self._logging = False

    @contextmanager
    def open(self, flush: bool = True) -> Iterator[Connection]:
        """Without `flush`, a commit outlives the process but perhaps not a power cut."""
        if self._kept_file != identity(self.path):  # removed or set aside meanwhile
            self.drop()
        if not self.busy:
            with closing(connect(self.path)) as connection:
                migrate(connection)
                yield connection
            return
        if self._kept is None:
            self._kept, self._kept_file = connect(self.path), identity(self.path)
            migrate(self._kept)
            self._logging = _journal(self._kept, "wal")
        elif not is_current(self._kept):  # a newer version has been at it meanwhile
            migrate(self._kept)
        # Only a log keeps the file sound through a power cut without the flush.
        level = "NORMAL" if self._logging and not flush else "FULL"
        self._kept.execute(f"PRAGMA synchronous = {level}")
        yield self._kept

    def rest(self) -> None:
        if self._kept and self._logging and self._kept_file == identity(self.path):
            self._kept.execute("PRAGMA busy_timeout = 0")
            _journal(self._kept, "delete")
        self.drop()
        self.busy = False

    def drop(self) -> None:
        if self._kept:
            self._kept.close()
        self._kept, self._logging = None, False


def connect(name: Path | str, uri: bool = False) -> Connection:
    connection = sqlite3.connect(
        name, PATIENCE, isolation_level=None, check_same_thread=False, uri=uri
    )
    # SQLite's own decoding would report damaged text as if the query were at fault.
    connection.text_factory = _text
    return connection


def identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return None


def _journal(connection: Connection, mode: str) -> bool:
    """The change fails while another process uses the file, which works in either mode."""
    with suppress(sqlite3.Error):
        return bool(connection.execute(f"PRAGMA journal_mode = {mode}").fetchone()[0] == mode)
    return False


def _text(stored: bytes) -> str:
    try:
        return stored.decode()
    except UnicodeDecodeError:
        raise Damaged from None
