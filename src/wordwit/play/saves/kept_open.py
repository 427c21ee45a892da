"""The one connection of a server.

At rest the games are in one file, which can be copied, or read in a read-only folder. That costs
each commit several waits for the disk, too many for a server, so its commits go to a log.
"""

import os
import sqlite3
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from wordwit.play.saves import connections, recovery
from wordwit.play.saves.connections import Access, Result, Work, transaction
from wordwit.play.saves.schema import Damaged, is_current

REST = 100  # rebuilding the file stops all play, so it waits this many times as long as it took


class KeptOpen:
    def __init__(self, path: Path, log: bool) -> None:
        with ExitStack() as held:
            held.enter_context(connections.locked(path))
            self._connection = held.enter_context(recovery.opened(path))
            self._path, self._file = path, path.stat()
            self._logging = log and self._journal("WAL") == "wal"
            self._held = held.pop_all()
        self._level = ""
        self._log_holds_deleted = self._logging  # a server that was killed may have left some
        self._file_holds_deleted, self._rested_at = False, 0.0

    def is_stale(self) -> bool:
        """Whether somebody has removed the file, or a newer version has been at it."""
        with suppress(FileNotFoundError):
            same = os.path.samestat(self._file, self._path.stat())
            return not (same and is_current(self._connection))
        return True

    def run(self, work: Work[Result], access: Access) -> Result:
        # Only a log keeps the file sound through a power cut without waiting for the disk.
        level = "NORMAL" if self._logging and access == "move" else "FULL"
        if access != "read" and level != self._level:
            self._connection.execute(f"PRAGMA synchronous = {level}")
            self._level = level
        result = transaction(self._connection, work, access)
        if access == "erase":
            self._file_holds_deleted = self._log_holds_deleted = True
        if self._file_holds_deleted and time.monotonic() >= self._rested_at:
            self._rebuild()
        if self._log_holds_deleted:
            self._empty_log()
        return result

    def close(self) -> None:
        with self._held, suppress(sqlite3.Error, OSError, Damaged):
            if self.is_stale():
                return
            self._connection.execute("PRAGMA busy_timeout = 0")
            if self._file_holds_deleted:
                self._rebuild()
            if self._logging:
                self._journal("DELETE")

    def _rebuild(self) -> None:
        """SQLite overwrites a deleted row, but not the copies left where it had lain before."""
        started = time.monotonic()
        with suppress(sqlite3.OperationalError):  # for want of room; it is tried again
            self._connection.execute("VACUUM")
            self._file_holds_deleted, self._log_holds_deleted = False, True
        self._rested_at = started + REST * (time.monotonic() - started)

    def _empty_log(self) -> None:
        """It cannot be done while another process reads, and no move should wait for that."""
        execute = self._connection.execute
        execute("PRAGMA busy_timeout = 0")
        with suppress(sqlite3.OperationalError):
            (self._log_holds_deleted, *_) = execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        execute(f"PRAGMA busy_timeout = {connections.PATIENCE * 1000:.0f}")

    def _journal(self, mode: str) -> str | None:
        """The change fails while another process uses the file, which works in either mode."""
        with suppress(sqlite3.Error):
            return str(self._connection.execute(f"PRAGMA journal_mode = {mode}").fetchone()[0])
        return None
