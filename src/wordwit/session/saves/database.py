"""The SQLite file, and playing on when it is damaged, too new or cannot be written."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from threading import Lock
from typing import TypeVar

from wordwit.errors import BadInput, Notice
from wordwit.session.saves.schema import Damaged, Newer, migrate

Result = TypeVar("Result")
Work = Callable[[Connection], Result]

PATIENCE = 10.0  # seconds to wait for another process's lock
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


class Database:
    """The file is opened anew for each transaction, so nothing is ever left to close or flush.

    `rescue` is given a damaged file and its successor, to copy what it can.
    """

    def __init__(
        self,
        path: Path,
        report: Callable[[Notice], None],
        rescue: Callable[[Connection, Connection], int],
    ) -> None:
        self.path, self._report, self._rescue = path, report, rescue
        self._stand_in: Connection | None = None
        # Threads queue here, which is fairer and quicker than polling SQLite's lock.
        self._lock = Lock()

    def run(self, work: Work[Result], *, writes: bool = False, lasting: bool = False) -> Result:
        """One transaction. Unless it must be `lasting`, memory stands in for an unusable file."""
        with self._lock:
            if lasting or self._stand_in is None:
                try:
                    return self._on_file(work, writes)
                except (Newer, Damaged, OSError, sqlite3.Error) as error:
                    problem = self._problem(error)
                    if lasting or _code(error) in _BUSY:
                        raise problem from error
                    self._report(Notice("not-saved", problem=problem))
                    self._stand_in = self._copy_in_memory()
            return _transaction(self._stand_in, work, writes)

    def _on_file(self, work: Work[Result], writes: bool) -> Result:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        before = _identity(self.path)
        try:
            return _once(self.path, work, writes)
        except (Damaged, sqlite3.Error) as error:
            if not _is_damage(error):
                raise
        if _identity(self.path) == before:  # or else another process has seen to it
            self._set_aside()
        return _once(self.path, work, writes)

    def _set_aside(self) -> None:
        names = (self.path.with_name(f"{self.path.name}.damaged-{n}") for n in count(1))
        aside = next(name for name in names if not name.exists())
        with suppress(FileNotFoundError):  # a journal would be replayed into the new file
            Path(f"{self.path}-journal").rename(f"{aside}-journal")
        self.path.rename(aside)
        with closing(_connect(f"{aside.absolute().as_uri()}?immutable=1", uri=True)) as damaged:
            rescued = _once(self.path, lambda new: self._rescue(damaged, new), writes=True)
        self._report(Notice("saves-damaged", path=aside, count=rescued))

    def _copy_in_memory(self) -> Connection:
        """What can be read stays in view, though nothing more can be written."""
        memory = _connect(":memory:")
        try:
            with closing(_connect(f"{self.path.absolute().as_uri()}?mode=ro", uri=True)) as file:
                file.backup(memory)
            migrate(memory)
            if memory.execute("PRAGMA quick_check").fetchone()[0] != "ok":
                raise Damaged
        except (Newer, Damaged, sqlite3.Error):
            memory.close()
            memory = _connect(":memory:")
            migrate(memory)
        return memory

    def _problem(self, error: Exception) -> BadInput:
        if isinstance(error, Newer):
            return BadInput("saves-newer", path=self.path)
        if _code(error) in _BUSY:
            return BadInput("saves-busy", path=self.path)
        reason = getattr(error, "strerror", None) or str(error)
        return BadInput("file-error", path=self.path, reason=reason)


def _connect(name: Path | str, uri: bool = False) -> Connection:
    return sqlite3.connect(name, PATIENCE, isolation_level=None, check_same_thread=False, uri=uri)


def _once(path: Path, work: Work[Result], writes: bool) -> Result:
    with closing(_connect(path)) as connection:
        migrate(connection)
        return _transaction(connection, work, writes)


def _transaction(connection: Connection, work: Work[Result], writes: bool) -> Result:
    # SQLite's own decoding would report damaged text as if the query were at fault.
    connection.text_factory = _text
    with connection:
        connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        return work(connection)


def _text(stored: bytes) -> str:
    try:
        return stored.decode()
    except UnicodeDecodeError:
        raise Damaged from None


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    return isinstance(error, Damaged) or _code(error) in _DAMAGE


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return None
