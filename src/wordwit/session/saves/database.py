"""Transactions, and playing on when the file is damaged, too new or cannot be written."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from threading import Lock
from typing import Literal, TypeVar

from wordwit.errors import BadInput, Notice
from wordwit.session.saves.connections import Connections, connect, identity
from wordwit.session.saves.rows import rescue
from wordwit.session.saves.schema import Damaged, Newer, migrate

Result = TypeVar("Result")
Work = Callable[[Connection], Result]
# A "move" need not wait for the disk, as a "write" does.
Access = Literal["read", "move", "write"]

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


class Database:
    def __init__(self, path: Path, report: Callable[[Notice], None]) -> None:
        self.path, self._report = path, report
        self._connections = Connections(path)
        self._stand_in: Connection | None = None
        # Threads queue here, which is fairer and quicker than polling SQLite's lock.
        self._lock = Lock()

    def run(self, work: Work[Result], access: Access = "read", lasting: bool = False) -> Result:
        """One transaction. Unless it must be `lasting`, memory stands in for an unusable file."""
        with self._lock:
            if lasting or self._stand_in is None:
                try:
                    return self._despite_damage(work, access)
                except (Newer, Damaged, OSError, sqlite3.Error) as error:
                    self._connections.drop()
                    problem = self._problem(error)
                    if lasting or _code(error) in _BUSY:
                        raise problem from error
                    self._report(Notice("not-saved", problem=problem))
                    self._stand_in = self._copy_in_memory()
            return _transaction(self._stand_in, work, access)

    @contextmanager
    def busy(self) -> Iterator[None]:
        self._connections.busy = True
        try:
            yield
        finally:
            with self._lock:
                self._connections.rest()

    def _despite_damage(self, work: Work[Result], access: Access) -> Result:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        before = identity(self.path)
        try:
            return self._on_file(work, access)
        except (Damaged, sqlite3.Error) as error:
            if not (isinstance(error, Damaged) or _code(error) in _DAMAGE):
                raise
        self._connections.drop()
        if identity(self.path) == before:  # or else another process has seen to it
            self._set_aside()
        return self._on_file(work, access)

    def _on_file(self, work: Work[Result], access: Access) -> Result:
        with self._connections.open(flush=access != "move") as connection:
            return _transaction(connection, work, access)

    def _set_aside(self) -> None:
        names = (self.path.with_name(f"{self.path.name}.damaged-{n}") for n in count(1))
        aside = next(name for name in names if not name.exists())
        for companion in ("-journal", "-wal", "-shm"):  # they would be taken for the new file's
            with suppress(FileNotFoundError):
                Path(f"{self.path}{companion}").rename(f"{aside}{companion}")
        self.path.rename(aside)
        with closing(_read_only(aside)) as damaged:
            rescued = self._on_file(lambda new: rescue(damaged, new), "write")
        self._report(Notice("saves-damaged", path=aside, count=rescued))

    def _copy_in_memory(self) -> Connection:
        """What can be read stays in view, though nothing more can be written."""
        memory = connect(":memory:")
        try:
            with closing(_read_only(self.path)) as file:
                file.backup(memory)
            migrate(memory)
            if memory.execute("PRAGMA quick_check").fetchone()[0] != "ok":
                raise Damaged
        except (Newer, Damaged, OSError, UnicodeDecodeError, sqlite3.Error):
            memory.close()
            memory = connect(":memory:")
            migrate(memory)
        return memory

    def _problem(self, error: Exception) -> BadInput:
        if isinstance(error, Newer):
            return BadInput("saves-newer", path=self.path)
        if _code(error) in _BUSY:
            return BadInput("saves-busy", path=self.path)
        reason = getattr(error, "strerror", None) or str(error)
        return BadInput("file-error", path=self.path, reason=reason)


def _read_only(path: Path) -> Connection:
    """`immutable` needs no lock and makes no file, but would overlook a log."""
    how = "mode=ro" if Path(f"{path}-wal").exists() else "mode=ro&immutable=1"
    return connect(f"{path.absolute().as_uri()}?{how}", uri=True)


def _transaction(connection: Connection, work: Work[Result], access: Access) -> Result:
    with connection:
        connection.execute("BEGIN" if access == "read" else "BEGIN IMMEDIATE")
        return work(connection)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
