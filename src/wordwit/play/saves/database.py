"""Running transactions, and playing on when the file is damaged, too new or cannot be written."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from threading import Lock

from wordwit.errors import BadInput, Notice
from wordwit.play.saves import recovery
from wordwit.play.saves.connections import Access, Result, Work, connect, locked, transaction
from wordwit.play.saves.kept_open import KeptOpen
from wordwit.play.saves.schema import Damaged, Newer, is_busy, is_damage, migrate

_TROUBLE = (Newer, Damaged, OSError, sqlite3.Error)


class Database:
    def __init__(self, path: Path, report: Callable[[Notice], None]) -> None:
        self.path, self._report = path, report
        self._keep_open: Callable[[], KeptOpen] | None = None
        self._kept: KeptOpen | None = None
        self._stand_in: Connection | None = None
        # Threads queue here, which is fairer and quicker than polling SQLite's lock.
        self._lock = Lock()

    def run(self, work: Work[Result], access: Access = "read", lasting: bool = False) -> Result:
        """One transaction. Unless it must be `lasting`, memory stands in for an unusable file."""
        with self._lock:
            if lasting or self._stand_in is None:
                try:
                    return self._despite_damage(work, access)
                except _TROUBLE as error:
                    problem = self._problem(error)
                    if is_busy(error):
                        raise problem from error
                    self._close()
                    if lasting:
                        return self._read_from_copy(work, access, problem)
                    self._report(Notice("not-saved", problem=problem))
                    self._stand_in = self._whole_copy() or self._partial_copy(error)
            return transaction(self._stand_in, work, access)

    @contextmanager
    def kept_open(self, log: bool) -> Iterator[None]:
        self._keep_open = partial(KeptOpen, self.path, log)
        try:
            yield
        finally:
            with self._lock:
                self._keep_open = None
                self._close()

    def _despite_damage(self, work: Work[Result], access: Access) -> Result:
        with _unless_damaged():
            if self._keep_open:
                if self._kept and access != "read" and self._kept.is_stale():
                    self._close()
                self._kept = self._kept or self._keep_open()
                return self._kept.run(work, access)
            with locked(self.path):
                return self._once(work, access)
        self._close()
        with locked(self.path, alone=True):
            if recovery.is_incomplete(self.path):
                self._report(recovery.complete(self.path))
            with _unless_damaged():  # another process may have seen to it meanwhile
                return self._once(work, access)
            self._report(recovery.recover(self.path))
            return self._once(work, access)

    def _once(self, work: Work[Result], access: Access) -> Result:
        with recovery.opened(self.path) as connection:
            return transaction(connection, work, access)

    def _close(self) -> None:
        kept, self._kept = self._kept, None
        if kept:
            kept.close()

    def _read_from_copy(self, work: Work[Result], access: Access, problem: BadInput) -> Result:
        """A file of an earlier format that cannot be written can still be exported."""
        if access == "read" and (copy := self._whole_copy()):
            with closing(copy), suppress(Damaged):
                return transaction(copy, work, access)
        raise problem

    def _whole_copy(self) -> Connection | None:
        """What can be read stays in view, though nothing more can be written."""
        memory = connect(":memory:")
        with suppress(*_TROUBLE, UnicodeDecodeError):
            with closing(_read_only(recovery.latest(self.path))) as file:
                file.backup(memory)
            migrate(memory)
            if memory.execute("PRAGMA quick_check").fetchone()[0] == "ok":
                return memory
        memory.close()
        return None

    def _partial_copy(self, error: Exception) -> Connection:
        memory = connect(":memory:")
        migrate(memory)
        if not isinstance(error, Newer):
            with suppress(OSError, sqlite3.Error):
                recovery.rescue(recovery.latest(self.path), memory)
        return memory

    def _problem(self, error: Exception) -> BadInput:
        if isinstance(error, Newer):
            return BadInput("saves-newer", path=self.path)
        if is_busy(error):
            return BadInput("saves-busy", path=self.path)
        reason = getattr(error, "strerror", None) or str(error)
        return BadInput("file-error", path=self.path, reason=reason)


@contextmanager
def _unless_damaged() -> Iterator[None]:
    try:
        yield
    except (Damaged, sqlite3.Error) as error:
        if not is_damage(error):
            raise


def _read_only(path: Path) -> Connection:
    """`immutable` needs no lock and makes no file, but would overlook a log or a journal."""
    in_use = any(Path(f"{path}{part}").exists() for part in ("-wal", "-journal"))
    return connect(f"{path.absolute().as_uri()}?mode=ro{'' if in_use else '&immutable=1'}", True)
