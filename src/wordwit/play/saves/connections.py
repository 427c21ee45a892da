"""Connections to the file: one for each transaction at a prompt, or one for a server's life."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from wordwit.play.saves.schema import Damaged, is_busy, is_current, migrate

PATIENCE = 10.0  # seconds to wait for another process's lock

# Found anywhere in the name of a file system: "nfs4", "smbfs", "fuse.sshfs". Folders that a virtual
# machine shares with its host, and all others behind FUSE, may be as far away.
_NETWORKS = (
    *("nfs", "smb", "cifs", "afp", "afs", "dav", "ceph", "lustre", "gfs", "gpfs", "ocfs"),
    *("fuse", "9p", "virtiofs", "vboxsf", "prl_fs", "drvfs"),
)


class Connections:
    """At rest the games are in one file, which can be copied, or read in a read-only folder.

    That costs each commit several waits for the disk, too many for a server. So while `busy`,
    a connection stays open and commits go to a write-ahead log.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.busy = False
        self._kept: Connection | None = None
        self._kept_file: int | None = None
        self._logging = False
        self._level = ""
        self._lock: Connection | None = None
        self._lock_path = Path(f"{path}.lock")

    @contextmanager
    def locked(self, alone: bool = False) -> Iterator[None]:
        """Every use of the file shares this lock, and whoever replaces the file has it `alone`.

        SQLite finds a file's journal by name, so it must not be renamed under a transaction.
        The lock is that of an empty database: it can be shared, on every system, and ends with
        its process.
        """
        try:
            self._take_lock(alone)
            yield
        finally:
            if self._lock and self.busy:
                self._lock.rollback()
            else:
                self._drop_lock()

    @contextmanager
    def open(self, flush: bool = True) -> Iterator[Connection]:
        """Without `flush`, a commit outlives the process but perhaps not a power cut."""
        if not self.busy:
            with closing(connect(self.path)) as connection:
                migrate(connection)
                yield connection
            return
        if self._kept_file != _identity(self.path):  # removed or set aside meanwhile
            self.drop()
        if self._kept is None:
            self._kept, self._kept_file = connect(self.path), _identity(self.path)
            migrate(self._kept)
            # A log needs memory that all its users share, which two computers do not.
            mode = "delete" if is_on_network(self.path.parent) else "wal"
            self._logging = _journal(self._kept, mode) == "wal"
        elif not is_current(self._kept):  # a newer version has been at it meanwhile
            migrate(self._kept)
        # Only a log keeps the file sound through a power cut without the flush.
        level = "NORMAL" if self._logging and not flush else "FULL"
        if level != self._level:
            self._kept.execute(f"PRAGMA synchronous = {level}")
            self._level = level
        yield self._kept

    def rest(self) -> None:
        self.busy = False
        with suppress(sqlite3.Error, OSError), self.locked():
            if self._kept and self._logging and self._kept_file == _identity(self.path):
                self._kept.execute("PRAGMA busy_timeout = 0")
                _journal(self._kept, "delete")
            self.drop()
        self.drop()

    def drop(self) -> None:
        if self._kept:
            self._kept.close()
        self._kept, self._logging, self._level = None, False, ""

    def _take_lock(self, alone: bool) -> None:
        path = self._lock_path
        try:
            size = path.stat().st_size
        except FileNotFoundError:
            size = 0
            self._drop_lock()
        try:
            if size:  # not by us, and SQLite would refuse to lock it
                path.write_bytes(b"")
            if self._lock is None:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._lock = sqlite3.connect(path, PATIENCE, 0, None, check_same_thread=False)
                self._lock.execute("PRAGMA journal_mode = OFF")
            self._lock.executescript("BEGIN EXCLUSIVE" if alone else "BEGIN; PRAGMA user_version")
        except sqlite3.Error as error:
            self._drop_lock()
            # Where no lock can be made, no file can be replaced either, and reading needs none.
            if alone or is_busy(error):
                raise

    def _drop_lock(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock = None


def connect(name: Path | str, uri: bool = False) -> Connection:
    connection = sqlite3.connect(
        name, PATIENCE, isolation_level=None, check_same_thread=False, uri=uri
    )
    # SQLite's own decoding would report damaged text as if the query were at fault.
    connection.text_factory = _text
    # On macOS a plain sync stops at the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    # What is deleted must neither stay readable nor come back in a recovery.
    connection.execute("PRAGMA secure_delete = ON")
    return connection


def is_on_network(folder: Path) -> bool:
    import psutil

    folder = folder.resolve()
    holders = [
        mount
        for mount in psutil.disk_partitions(all=True)
        if folder.is_relative_to(mount.mountpoint)
    ]
    if not holders:  # on Windows, \\server\share
        return folder.drive.startswith("\\\\")
    # Of two at one place, the later hides the earlier.
    mount = max(reversed(holders), key=lambda each: len(each.mountpoint))
    return "remote" in mount.opts.split(",") or any(name in mount.fstype for name in _NETWORKS)


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return None


def _journal(connection: Connection, mode: str) -> str | None:
    """The change fails while another process uses the file, which works in either mode."""
    with suppress(sqlite3.Error):
        return str(connection.execute(f"PRAGMA journal_mode = {mode}").fetchone()[0])
    return None


def _text(stored: bytes) -> str:
    try:
        return stored.decode()
    except UnicodeDecodeError:
        raise Damaged from None
