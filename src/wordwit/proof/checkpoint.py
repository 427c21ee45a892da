"""The progress of an unfinished proof. A finished one leaves nothing behind."""

import hashlib
import json
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from wordwit.advice.position import Position
from wordwit.home import cache_folder
from wordwit.proof.exact import Result
from wordwit.proof.parts import Part

FORMAT = 2
SECONDS_BETWEEN_SAVES = 20


class Checkpoint:
    """A line of checksum, which covers the inputs too, then a line of JSON."""

    def __init__(
        self, position: Position, opener: str | None, top: int | None, parts: Sequence[Part]
    ) -> None:
        puzzle = position.puzzle
        mode = puzzle.mode
        rules = [puzzle.dictionary.fingerprint, puzzle.vocabulary, mode.scoring, mode.rule]
        asked = json.dumps([FORMAT, *rules, mode.limit, position.rows, opener, top]).encode()
        self._inputs = asked + position.legal.tobytes()  # the familiar words have no fingerprint
        self._parts = parts
        self._saved = time.monotonic()
        self.path: Path = cache_folder() / "proofs" / self._checksum(b"").decode()[:24]

    def restore(self) -> bool:
        """Give the parts the progress that was saved, if there is any and it is undamaged."""
        try:
            checksum, _, text = self.path.read_bytes().partition(b"\n")
        except OSError:
            return False
        if checksum != self._checksum(text):
            return False
        for number, best, leaders, done in json.loads(text):
            part = self._parts[number]
            part.best, part.leaders, part.done = Result(*best), dict(leaders), set(done)
        return True

    def save(self) -> bool:
        """Whether there was progress worth keeping, and it could be kept."""
        self._saved = time.monotonic()
        progress = [
            [number, part.best, list(part.leaders.items()), sorted(part.done)]
            for number, part in enumerate(self._parts)
            if part.done
        ]
        if not progress:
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

    def save_now_and_then(self) -> None:
        if time.monotonic() - self._saved >= SECONDS_BETWEEN_SAVES:
            self.save()

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()

    def _checksum(self, text: bytes) -> bytes:
        return hashlib.sha256(self._inputs + text).hexdigest().encode()
