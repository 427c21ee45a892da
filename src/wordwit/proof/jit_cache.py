"""Compiled kernels on disk. Each entry is one file, named by all that its code depends on.

An entry is never changed, only replaced whole, and it opens with a checksum of its key and its
code. So whatever happens to the folder, a kernel is either the right one or compiled again.
"""

import hashlib
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs

DAY = 24 * 60 * 60
KEEP_UNUSED = 30 * DAY
# A process that has held an entry for so many seconds may be suspended, so go on without it.
PATIENCE = 30

_CHECKSUM_BYTES = hashlib.sha256().digest_size


@dataclass(frozen=True)
class Entry:
    kernel: str
    key: str

    @property
    def _name(self) -> str:
        return f"{self.kernel}-{hashlib.sha256(self.key.encode()).hexdigest()[:32]}"

    def _checksum(self, code: bytes) -> bytes:
        return hashlib.sha256(self.key.encode() + code).digest()

    def read(self) -> bytes | None:
        for folder in _folders():
            path = folder / f"{self._name}.kernel"
            with suppress(OSError):
                stored = path.read_bytes()
                checksum, code = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
                if checksum == self._checksum(code):
                    with suppress(OSError):
                        os.utime(path)
                    return code
        return None

    def write(self, code: bytes) -> None:
        """Does nothing if it cannot: a full disk must not stop a game."""
        if folder := writable_folder():
            draft = folder / f"{self._name}.{secrets.token_hex(4)}.kernel-draft"
            with suppress(OSError):
                try:
                    draft.write_bytes(self._checksum(code) + code)
                    draft.replace(folder / f"{self._name}.kernel")
                finally:
                    draft.unlink(missing_ok=True)
            _drop_unused(folder)

    @contextmanager
    def reserved(self) -> Iterator[None]:
        """Waits for any process that is compiling this entry. That saves work, and no more."""
        from filelock import FileLock

        with ExitStack() as stack:
            if folder := writable_folder():
                with suppress(OSError, NotImplementedError):  # a timeout, or no locks here
                    stack.enter_context(FileLock(folder / f"{self._name}.kernel-lock", PATIENCE))
            yield


def _folders() -> list[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return [Path(chosen) / "wordwit"]
    users = platformdirs.user_cache_path("wordwit", appauthor=False)
    return [users / "kernels", Path(__file__).with_name("__pycache__")]


def writable_folder() -> Path | None:
    for folder in _folders():
        with suppress(OSError):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                return folder
    return None


def _drop_unused(folder: Path) -> None:
    """Older releases leave their entries behind, and killed processes their drafts."""
    for path in folder.glob("*.kernel*"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > KEEP_UNUSED:
                path.unlink()
