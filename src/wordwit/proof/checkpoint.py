"""The progress of an unfinished proof. A finished one leaves nothing behind."""

import hashlib
import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from wordwit.advice.position import Position
from wordwit.errors import NoStrategy, Notice, tell
from wordwit.home import cache_folder

FORMAT = 2
SECONDS_BETWEEN_SAVES = 20


class Checkpoint:
    """A line of checksum, which covers the inputs too, then a line of JSON.

    `asked` is all that the proof depends on beside its position. `progress` gives what there is to
    save, which is empty until it is worth keeping.
    """

    def __init__(
        self, position: Position, asked: list[Any], progress: Callable[[], list[Any]]
    ) -> None:
        puzzle = position.puzzle
        mode = puzzle.mode
        rules = [puzzle.dictionary.fingerprint, puzzle.vocabulary, mode.scoring, mode.rule]
        inputs = json.dumps([FORMAT, *rules, mode.limit, position.rows, *asked]).encode()
        self._inputs = inputs + position.legal.tobytes()  # the familiar words have no fingerprint
        self._progress = progress
        self._saved = time.monotonic()
        self.path: Path = cache_folder() / "proofs" / self._checksum(b"").decode()[:24]

    @contextmanager
    def resumed(self) -> Iterator[list[Any]]:
        """Gives the progress that was saved, if any. If the proof is cut short, it saves again."""
        if saved := self._read():
            tell(Notice("proof-resumed"))
        try:
            yield saved
        except NoStrategy:
            self._discard()
            raise
        except BaseException:
            if self._save():
                tell(Notice("proof-saved"))
            raise
        self._discard()

    def save_now_and_then(self) -> None:
        if time.monotonic() - self._saved >= SECONDS_BETWEEN_SAVES:
            self._save()

    def _read(self) -> list[Any]:
        try:
            checksum, _, text = self.path.read_bytes().partition(b"\n")
        except OSError:
            return []
        return list(json.loads(text)) if checksum == self._checksum(text) else []

    def _save(self) -> bool:
        """Whether there was progress worth keeping, and it could be kept."""
        self._saved = time.monotonic()
        if not (progress := self._progress()):
            return False
        text = json.dumps(progress).encode()
        draft = self.path.with_suffix(".new")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(self._checksum(text) + b"\n" + text)
            draft.replace(self.path)
        except OSError:  # a full disk must not end the proof
            return False
        return True

    def _discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()

    def _checksum(self, text: bytes) -> bytes:
        return hashlib.sha256(self._inputs + text).hexdigest().encode()
